import { Command, doomsday, Event, reach, snafuCup, supply, View, whyNot, zoc } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { mutate, right } from '../support/play.js';
import { forGames, playFrom } from './random.js';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const context = (state, command) =>
  `${JSON.stringify(command)} at ${doomsday.pending(state)[0].kind}\n${doomsday.diagram(state)}`;

test('listed commands are accepted and previewed, and are listed once', () => {
  forGames(15, 400, (moments) => {
    for (const { state, options, random } of moments) {
      expect(new Set(options.map((each) => JSON.stringify(each))).size).toBe(options.length);
      for (let i = 0; i < 3; i++) {
        const command = options[random(options.length)];
        right(doomsday.apply(state, command));
        const { outcomes } = right(doomsday.preview(state, command));
        const total = outcomes.reduce((all, { probability }) => all + probability, 0);
        if (outcomes.length > 0 && Math.abs(total - 1) > 1e-9) expect.fail(`${total}: ${context(state, command)}`);
      }
    }
  });
});

test('every game ends without repeating a position', () => {
  forGames(20, 20_000, (moments, _, start) => {
    const seen = new Set();
    let last = start;
    for (const { state, command, result } of moments) {
      const { scenario, dice, agenda, ...position } = (last = result.state);
      const key = JSON.stringify([position, agenda.tasks, agenda.answers]);
      if (seen.has(key)) expect.fail(`repeated after ${context(state, command)}`);
      seen.add(key);
    }
    expect(doomsday.outcome(last)).toBeDefined();
  });
});

test('1.2.1 8.2.2 9.1.1 no track leaves its limits, and its events tell of every change', () => {
  const limits = { infrastructure: [2, 15], supply: [0, 15], replacements: [0, 15], victoryPoints: [0, 21] };
  forGames(40, 20_000, (moments, _, start) => {
    const told = viaJson(start.tracks);
    for (const { state, command, result } of moments) {
      for (const { side, track, from, to } of result.events.filter(({ type }) => type === 'track-moved')) {
        const [least, most] = limits[track];
        if (from !== told[side][track] || to < least || to > most) expect.fail(`${track}: ${context(state, command)}`);
        told[side][track] = to;
      }
      if (JSON.stringify(told) !== JSON.stringify(result.state.tracks)) expect(result.state.tracks).toEqual(told);
      for (const [nation, values] of Object.entries(result.state.support)) {
        for (const [asset, value] of Object.entries(values)) {
          if (value < 0 || value > state.support[nation][asset]) expect.fail(`${asset}: ${context(state, command)}`);
        }
      }
    }
  });
});

test('a save at any moment opens, and plays on the same', () => {
  forGames(12, 900, (moments) => {
    for (const { state, command, result, random } of moments) {
      expect(result.events.filter((event) => !Event.is(event))).toEqual([]);
      expect(Command.is(command)).toBe(true);
      if (random(4) > 0) continue;
      const loaded = right(doomsday.load(doomsday.save(state)));
      const again = right(doomsday.apply(loaded, viaJson(command)));
      if (JSON.stringify(again) !== JSON.stringify(result)) expect(viaJson(again)).toEqual(viaJson(result));
    }
  });
});

test("a state imagined from a side's view gives it the same view and commands", () => {
  forGames(6, 600, (moments, scenario) => {
    for (const { state, command, random } of moments) {
      if (command.side === 'chance' || random(6) > 0) continue;
      const view = viaJson(doomsday.view(state, command.side));
      const imagined = right(doomsday.imagine(scenario, view, 'guess'));
      const known = (each) => JSON.stringify([doomsday.view(each, command.side), doomsday.legal(each, command.side)]);
      expect(View.is(view)).toBe(true);
      expect(known(imagined)).toBe(known(state));
    }
  });
});

test('a damaged save is either refused or plays on', () => {
  forGames(10, 500, (moments) => {
    for (const { state, random } of moments) {
      if (random(5) > 0) continue;
      const damaged = viaJson(state);
      const { units, hqs, support, airfields, aircraft, ...rest } = damaged;
      // Most of a state is counters and figures, so half of the damage is aimed at the work in progress.
      mutate(
        random(2)
          ? damaged
          : Object.values(rest).filter((part) => typeof part === 'object' && part !== damaged.scenario),
        random,
      );
      const loaded = doomsday.load(JSON.stringify(damaged));
      if (loaded._tag === 'Left') expect(loaded.left.every(({ code, message }) => code && message)).toBe(true);
      else {
        for (const { result } of playFrom(loaded.right, 1, 25)) {
          expect(result.events.map(doomsday.describe).join()).not.toMatch(/undefined|NaN|Not an event/);
        }
      }
    }
  });
});

test('no function throws on the wrong kind of thing', () => {
  const state = right(doomsday.setup(doomsday.scenarios['fulda-gap'], { seed: 'x' }));
  const junk = [undefined, null, 7, 'nato', [], [null], {}, { units: [{}] }, { game: 'doomsday', dice: {} }];
  const given = [...junk, doomsday.view(state, 'nato'), state, state.scenario];
  const members = Object.values(doomsday).filter((member) => typeof member === 'function');
  for (const call of [...members, reach, whyNot, supply, zoc, snafuCup]) {
    for (const first of given) {
      for (const rest of given) expect(() => call(first, rest, rest, rest), `${call}`).not.toThrow();
    }
  }
});
