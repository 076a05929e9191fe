import { asl, Command, Event, reach, score, sight, View, whyNot } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { mutate, right } from '../support/play.js';
import { forGames, playFrom } from './random.js';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const unitsOf = (state) => [...state.units.axis, ...state.units.allied];
const other = (side) => (side === 'axis' ? 'allied' : 'axis');
const context = (state, command) =>
  `${JSON.stringify(command)} at ${asl.pending(state)[0].kind}\n${asl.diagram(state)}`;

test('listed commands are accepted and previewed, and are listed once', () => {
  forGames(20, 150, (moments) => {
    for (const { state, options, random } of moments) {
      expect(new Set(options.map((each) => JSON.stringify(each))).size).toBe(options.length);
      for (let i = 0; i < 4; i++) {
        const command = options[random(options.length)];
        right(asl.apply(state, command));
        const { outcomes } = right(asl.preview(state, command));
        if (outcomes.length > 0)
          expect(outcomes.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(1, 9);
      }
    }
  });
});

test('every game ends without repeating a position', () => {
  forGames(30, 20_000, (moments, _, start) => {
    const seen = new Set();
    let last = start;
    for (const { state, command, result } of moments) {
      const { scenario, dice, agenda, ...position } = (last = result.state);
      const key = JSON.stringify([position, agenda.tasks, agenda.answers]);
      if (seen.has(key)) expect.fail(`repeated after ${context(state, command)}`);
      seen.add(key);
    }
    expect(asl.outcome(last)).toBeDefined();
  });
});

test('a save at any moment opens, and plays on the same', () => {
  forGames(6, 150, (moments) => {
    for (const { state, command, result } of moments) {
      expect(result.events.filter((event) => !Event.is(event))).toEqual([]);
      expect(Command.is(command)).toBe(true);
      const loaded = right(asl.load(asl.save(state)));
      expect(JSON.stringify(right(asl.apply(loaded, viaJson(command))))).toBe(JSON.stringify(result));
    }
  });
});

test("A12.1 other secrets make no difference to a side's view, its commands or their previews", () => {
  forGames(12, 120, (moments, scenario) => {
    for (const { state, command, options, random } of moments) {
      for (const viewer of [...asl.sides, 'spectator']) {
        const view = viaJson(asl.view(state, viewer));
        const imagined = right(asl.imagine(scenario, view, `guess ${random(99)}`));
        const known = (each) => JSON.stringify([asl.view(each, viewer), asl.legal(each, viewer)]);
        expect(View.is(view)).toBe(true);
        if (known(imagined) !== known(state)) {
          expect(JSON.parse(known(imagined)), `${viewer}: ${context(state, command)}`).toEqual(
            JSON.parse(known(state)),
          );
        }
        if (viewer !== command.side) continue;
        for (const each of [command, options[random(options.length)]]) {
          expect(asl.preview(imagined, each), context(state, each)).toEqual(asl.preview(state, each));
        }
      }
    }
  });
});

test('A12.11 A12.3 no view or event names a unit that has always been concealed', () => {
  forGames(30, 250, (moments, _, start) => {
    const secret = new Set(unitsOf(start).flatMap(({ id, concealed }) => (concealed ? id : [])));
    for (const { state, command, result } of moments) {
      for (const event of result.events) if (event.type === 'revealed') secret.delete(event.unit);
      for (const id of secret) {
        const enemy = other(id.split('-')[0]);
        const told = JSON.stringify([asl.view(result.state, enemy), asl.redact(result.events, enemy)]);
        const at = told.search(new RegExp(`${id}(?![-/\\d])`));
        if (at >= 0) expect.fail(`${told.slice(Math.max(0, at - 300), at + 60)}\n${context(state, command)}`);
      }
    }
  });
});

test('no man or weapon appears or vanishes without an event that names it', () => {
  const census = (state) =>
    new Map([
      ...unitsOf(state).map(({ id, type, handle }) => [id, { type, handle }]),
      ...[
        ...unitsOf(state).flatMap(({ weapons }) => weapons),
        ...state.weapons.map(({ weapon }) => weapon),
        ...state.placedCharges,
        ...state.setCharges,
      ].map(({ id, type }) => [id, { type }]),
    ]);
  const WHY = /eliminated|reduced|replaced|split|recombined|dummy-removed|weapon-lost|left-map|created/;
  forGames(30, 600, (moments) => {
    for (const { state, command, result } of moments) {
      const [before, after] = [census(state), census(result.state)];
      const told = JSON.stringify(result.events.filter(({ type }) => WHY.test(type)));
      const handles = (id) =>
        result.events.flatMap((event) => (event.type === 'handle-given' && event.unit === id ? event.handle : []));
      for (const id of new Set([...before.keys(), ...after.keys()])) {
        if (before.get(id)?.type === after.get(id)?.type) continue;
        const names = [id, before.get(id)?.handle, after.get(id)?.handle, ...handles(id)];
        if (!names.some((name) => told.includes(`"${name}"`))) expect.fail(`${id} after ${context(state, command)}`);
      }
    }
  });
});

test('a damaged save is either refused or plays on', () => {
  forGames(10, 40, (moments) => {
    for (const { state, random } of moments) {
      const damaged = viaJson(state);
      mutate(damaged, random);
      const loaded = asl.load(JSON.stringify(damaged));
      if (loaded._tag === 'Left') expect(loaded.left.every(({ code, message }) => code && message)).toBe(true);
      else {
        for (const { result } of playFrom(loaded.right, 1, 25)) {
          expect(result.events.map(asl.describe).join()).not.toMatch(/undefined|NaN|Not an event/);
        }
      }
    }
  });
});

test('no function throws on the wrong kind of thing', () => {
  const state = right(asl.setup(asl.scenarios['market-square'], { seed: 'x' }));
  const junk = [undefined, null, 7, 'axis', [], [null], {}, { units: [{}] }, { game: 'asl', dice: {} }];
  const given = [...junk, asl.view(state, 'axis'), state, state.scenario];
  for (const call of [
    ...Object.values(asl).filter((member) => typeof member === 'function'),
    reach,
    whyNot,
    sight,
    score,
  ]) {
    for (const first of given)
      for (const rest of given) expect(() => call(first, rest, rest, rest), `${call}`).not.toThrow();
  }
});
