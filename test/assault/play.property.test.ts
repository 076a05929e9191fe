import fc from 'fast-check';
import { assault, Command, Event, reach, sight, View, whyNot } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { mutate, randomFrom, right, settings } from '../support/play.js';
import { forGames, LABELS, optionsOf, playFrom, positions } from './positions.js';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const unitsOf = (state) => [...state.units.german, ...state.units.soviet];
const other = (side) => (side === 'german' ? 'soviet' : 'german');

test('listed commands are accepted, and are listed once', () => {
  forGames(25, 150, (moments) => {
    for (const { state, options, random } of moments) {
      expect(new Set(options.map((each) => JSON.stringify(each))).size).toBe(options.length);
      for (let i = 0; i < 12; i++) right(assault.apply(state, options[random(options.length)]));
    }
  });
});

test('a single pick that is accepted is listed', () => {
  let accepted = 0;
  forGames(40, 150, (moments) => {
    const earlier = [];
    for (const { state, command, options, random } of moments) {
      const { side, kind } = assault.pending(state)[0];
      earlier.push(options[random(options.length)]);
      // These decisions also take whole commands, which activate or select first.
      const isWhole = ({ type }) =>
        (['support', 'action'].includes(kind) && ['move', 'fire'].includes(type)) ||
        (type === 'place' && !state.selected[side]);
      const listed = new Set(optionsOf(state).map((each) => JSON.stringify(Object.entries(each).sort())));
      for (let tries = 0; tries < 15 && side !== 'chance' && command.side === side; tries++) {
        const guess = { ...earlier[random(earlier.length)], side };
        for (const field of ['unit', 'target'])
          if (field in guess && random(2))
            guess[field] = unitsOf(state)[random(unitsOf(state).length || 1)]?.id ?? 'nobody';
        if (isWhole(guess) || assault.apply(state, guess)._tag === 'Left') continue;
        accepted++;
        if (!listed.has(JSON.stringify(Object.entries(guess).sort())))
          expect.fail(`${JSON.stringify(guess)} is not listed for ${kind}`);
      }
    }
  });
  expect(accepted).toBeGreaterThan(1000);
});

test('every game ends without repeating a position, and between goes no hex is overstacked', () => {
  forGames(30, 50_000, (moments, _, start) => {
    const seen = new Set();
    let last = start;
    for (const { result } of moments) {
      const { scenario, dice, agenda, ...position } = (last = result.state);
      const key = JSON.stringify([position, agenda.tasks, agenda.answers]);
      expect(seen.has(key)).toBe(false);
      seen.add(key);
      if (!['support', 'action'].includes(assault.pending(last)[0]?.kind)) continue;
      const standing = unitsOf(last).filter(({ carrier }) => carrier === null);
      for (const { side, hex, melee, flight, id } of standing) {
        const here = standing.filter((each) => each.hex === hex);
        const isEngaged = here.some((each) => each.side !== side);
        const isSound =
          here.filter((each) => each.side === side).length <= (isEngaged ? 2 : 1) &&
          isEngaged === (melee !== null) &&
          flight === null;
        if (!isSound) expect.fail(`${id} in ${hex}\n${assault.diagram(last)}`);
      }
      expect(
        unitsOf(last).filter(({ carrier }) => carrier !== null && !standing.some(({ id }) => id === carrier)),
      ).toEqual([]);
    }
    expect(assault.outcome(last)).toBeDefined();
  });
});

test('no unit changes without an event that says so, and no card is lost or doubled', () => {
  forGames(40, 400, (moments, scenario, start) => {
    const cardsOf = ({ cards, neutral }) =>
      [
        ...neutral,
        ...Object.values(cards).flatMap(({ hand, deck, discards }) => [...hand, ...deck.known, ...discards]),
      ].sort();
    const summary = ({ hex, damage, marker, morale, melee, immobilised }) => ({
      hex,
      damage,
      marker,
      morale,
      melee,
      immobilised,
    });
    for (const { state, result } of moments) {
      expect(cardsOf(result.state)).toEqual(cardsOf(start));
      if (state.battle !== result.state.battle) continue;
      const told = new Map(unitsOf(state).map((unit) => [unit.id, { ...summary(unit), carrier: unit.carrier }]));
      for (const { type, unit, ...event } of result.events) {
        if (type === 'placed' && !told.has(unit))
          told.set(unit, { damage: 0, marker: null, morale: null, melee: null, immobilised: false, ...event });
        if (type === 'marked') Object.assign(told.get(unit), event);
        if (type === 'boarded') told.get(unit).carrier = event.carrier;
        if (type === 'moved') told.get(unit).carrier = null;
        if (type === 'moved')
          for (const [id, each] of told) if (id === unit || each.carrier === unit) each.hex = event.to;
        if (type === 'eliminated' || type === 'exited') expect(told.delete(unit)).toBe(true);
      }
      expect(Object.fromEntries(unitsOf(result.state).map((unit) => [unit.id, summary(unit)]))).toEqual(
        Object.fromEntries([...told].map(([id, each]) => [id, summary(each)])),
      );
    }
  });
});

test('a save at any moment opens, and plays on the same', () => {
  forGames(20, 200, (moments) => {
    for (const { state, command, result, random } of moments) {
      expect(Command.is(command) && result.events.every(Event.is)).toBe(true);
      if (state.scenario.title !== 'A sketch' && random(10) > 0) continue;
      const loaded = right(assault.load(assault.save(state)));
      expect(JSON.stringify(right(assault.apply(loaded, viaJson(command))))).toBe(JSON.stringify(result));
    }
  });
});

test("other secrets make no difference to a side's view, its commands, or who is asked next", () => {
  forGames(25, 150, (moments, scenario) => {
    for (const { state, command, result, random } of moments) {
      if (scenario.title !== 'A sketch' && random(6) > 0) continue;
      for (const viewer of [...assault.sides, 'spectator']) {
        const view = viaJson(assault.view(state, viewer));
        const imagined = right(assault.imagine(scenario, view, `guess ${random(99)}`));
        const known = (each) => JSON.stringify([assault.view(each, viewer), assault.legal(each, viewer)]);
        expect(View.is(view)).toBe(true);
        expect(known(imagined)).toBe(known(state));
        if (viewer !== command.side) continue;
        expect(assault.preview(imagined, command)).toEqual(assault.preview(state, command));
        // With the dice in the host's hands, nothing but a secret could make the two games part.
        const [real, guessed] = [state, imagined].map((each) =>
          right(assault.apply({ ...each, dice: { type: 'manual' } }, command)),
        );
        if (
          [real, result].some(({ events }) => events.some(({ type }) => type === 'hand-shown')) ||
          real.state.screened !== state.screened ||
          real.state.faceDown.length < state.faceDown.length
        )
          continue;
        const told = (each) => JSON.stringify([assault.view(each.state, viewer), assault.redact(each.events, viewer)]);
        expect(told(guessed)).toBe(told(real));
      }
    }
  });
});

test("no view or event gives away the other side's cards, unused points or screened units", () => {
  forGames(25, 250, (moments) => {
    for (const { result } of moments) {
      for (const side of assault.sides) {
        const view = assault.view(result.state, other(side));
        const events = assault.redact(result.events, other(side));
        expect([view.cards[side].hand, view.cards[side].deck, view.commandPoints[side].unused, view.neutral]).toEqual([
          null,
          null,
          null,
          undefined,
        ]);
        expect(
          events.filter(
            (event) =>
              event.side === side &&
              (['point-allocated', 'formation-laid'].includes(event.type) ||
                (event.type === 'card-drawn' && event.card)),
          ),
        ).toEqual([]);
        if (view.agenda.awaiting?.rule === '6.2.1')
          expect(view.agenda.awaiting.values).toEqual([{ value: 'secret', weight: 1 }]);
        const screened = view.screened
          ? view.reserve.filter((recruit) => recruit.side === side).map(({ id }) => id)
          : [];
        expect(
          [
            ...view.units[side].map(({ id }) => id),
            ...events.filter(({ type }) => type === 'placed').map(({ unit }) => unit),
          ].filter((id) => screened.includes(id)),
        ).toEqual([]);
      }
    }
  });
});

const startOf = (position, options) =>
  right(assault.setup(right(assault.sketch(position)), { dice: 'manual', ...options }));

test('10.2 a line of sight is the same from both ends', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const state = startOf(position);
      const summary = ({ right: { blocked, hindrances } }) =>
        `${blocked !== null} ${[...hindrances.map(({ dice }) => dice).join('')].sort()}`;
      const oneWay = LABELS.flatMap((from) =>
        LABELS.filter((to) => from < to && summary(sight(state, from, to)) !== summary(sight(state, to, from))),
      );
      expect(oneWay).toEqual([]);
    }),
    settings(30),
  );
});

/** The chance of each result, by playing a shot through every face of every die. */
function countOut(state, command) {
  const before = unitsOf(state).find(({ id }) => id === command.target);
  const chances = new Map();
  let budget = 4000;
  const visit = ({ state: now, events }, probability) => {
    const [decision] = assault.pending(now);
    if (budget-- < 0) return;
    if (now.fights.length > 0) {
      const answers =
        decision.side === 'chance' ? assault.chances(now) : [{ command: decision.decline, probability: 1 }];
      for (const answer of answers) visit(right(assault.apply(now, answer.command)), probability * answer.probability);
      return;
    }
    const told = events.find(
      ({ type, rule, unit }) =>
        unit === before.id && ['marked', 'eliminated'].includes(type) && ['10.7.3', '7.4'].includes(rule),
    );
    const key =
      told?.type === 'eliminated'
        ? 'eliminated'
        : `${(told?.damage ?? before.damage) - before.damage} ${told?.morale ?? null} ${told?.immobilised ?? false}`;
    chances.set(key, (chances.get(key) ?? 0) + probability);
  };
  visit(right(assault.apply(state, command)), 1);
  return budget < 0 ? undefined : chances;
}

test('10.7 the preview of a shot agrees with a full count of the dice', () => {
  let counted = 0;
  fc.assert(
    fc.property(positions, fc.nat(), (position, seed) => {
      const state = startOf({ ...position, phase: seed % 4 ? 'action' : 'support' }, { cards: false });
      const [{ side }] = assault.pending(state);
      const shots = state.units[side].flatMap(({ id }) =>
        state.units[other(side)].map((target) => ({ type: 'fire', side, unit: id, target: target.id })),
      );
      const isSmall = ({ right: shown }) => shown && shown.totals.attackDice + shown.totals.defenceDice <= 4;
      const small = shots.filter((shot) => isSmall(assault.preview(state, shot)));
      const shot = small[seed % small.length];
      const chances = shot && countOut(state, shot);
      if (!chances) return;
      counted++;
      const { outcomes } = right(assault.preview(state, shot));
      const keyOf = ({ eliminated, damage, morale, immobilised }) =>
        eliminated ? 'eliminated' : `${damage} ${morale} ${immobilised}`;
      expect(outcomes.map(({ result }) => keyOf(result)).sort()).toEqual([...chances.keys()].sort());
      for (const { result, probability } of outcomes) expect(probability).toBeCloseTo(chances.get(keyOf(result)), 10);
    }),
    settings(60),
  );
  expect(counted).toBeGreaterThan(15);
});

test('reach is just where listed steps and turns can end, and whyNot explains the rest', () => {
  fc.assert(
    fc.property(positions, fc.nat(), (position, seed) => {
      const units = position.units.filter(({ id }) => id.startsWith('de')).map(({ morale, ...rest }) => rest);
      const spare = {
        id: 'spare',
        card: 'su-truck',
        hex: LABELS.find((hex) => units.every((each) => each.hex !== hex)),
      };
      const terrain = { brush: position.terrain.brush, road: position.terrain.road, river: position.terrain.rocks };
      const state = startOf(
        { ...position, terrain, units: [...units, spare], phase: 'action', initiative: 'german' },
        { cards: false },
      );
      const { id, hex: from, card } = state.units.german.filter(({ carrier }) => !carrier).at(seed % 2);
      const begun = right(assault.apply(state, { type: 'activate', side: 'german', unit: id, action: 'normal' })).state;
      if (assault.pending(begun)[0].side === 'chance' || !card) return;
      const [seen, ends] = [new Map([['', begun]]), new Set()];
      for (const now of seen.values()) {
        const mover = now.units.german.find((each) => each.id === id);
        const listed = assault.pending(now)[0]?.kind === 'activation' ? assault.legal(now, 'german') : undefined;
        if (mover && (!listed || listed.some(({ type }) => type === 'stop' || type === 'board'))) ends.add(mover.hex);
        for (const pick of listed?.filter(({ type }) => type === 'move' || type === 'turn') ?? []) {
          if (pick.path?.[0] === spare.hex) ends.add(spare.hex);
          if (pick.path?.[0] === spare.hex) continue;
          const next = right(assault.apply(now, pick)).state;
          const { hex, facing } = next.units.german.find((each) => each.id === id);
          const key = JSON.stringify([hex, facing, next.activation && { ...next.activation, path: 0 }]);
          if (!seen.has(key)) seen.set(key, next);
        }
      }
      ends.delete(from);
      expect(
        reach(state, id)
          .map(({ hex }) => hex)
          .sort(),
      ).toEqual([...ends].sort());
      expect(LABELS.filter((hex) => hex !== from && !whyNot(state, id, hex)?.rule).sort()).toEqual([...ends].sort());
    }),
    settings(12),
  );
});

function expectRefusedOrPlayable(result, seed) {
  if (result._tag === 'Left') return expect(result.left.every(({ code, message }) => code && message)).toBe(true);
  for (const { result: next } of playFrom(result.right, seed, 50))
    expect(next.events.map(assault.describe).join()).not.toMatch(/undefined|NaN|Not an event/);
}

test('a damaged save is either refused or plays on', () => {
  forGames(15, 60, (moments, scenario) => {
    for (const { state, random } of moments) {
      if (scenario.title !== 'A sketch' && random(6) > 0) continue;
      const damaged = viaJson(state);
      mutate(damaged, random);
      expectRefusedOrPlayable(assault.load(JSON.stringify(damaged)), 1);
    }
  });
});

test('a damaged scenario is either refused or plays', () => {
  fc.assert(
    fc.property(positions, fc.nat(), (position, seed) => {
      const damaged = viaJson(seed % 2 ? right(assault.sketch(position)) : assault.scenarios['break-that-front']);
      mutate(seed % 3 ? damaged.battles : damaged, randomFrom(seed));
      expectRefusedOrPlayable(assault.setup(damaged, { seed: 'x' }), seed);
    }),
    settings(150),
  );
});

test('no function throws on the wrong kind of thing', () => {
  const state = right(assault.setup(assault.scenarios['infantry-training'], { seed: 'x' }));
  const junk = [
    undefined,
    null,
    7,
    'german',
    [],
    [null],
    {},
    { units: 7 },
    { units: [{}] },
    assault.view(state, 'german'),
    state,
    state.scenario,
  ];
  for (const call of [
    ...Object.values(assault).filter((member) => typeof member === 'function'),
    reach,
    whyNot,
    sight,
  ]) {
    for (const first of junk)
      for (const second of junk) expect(() => call(first, second, second), `${call}`).not.toThrow();
  }
});
