// Every answer is a function of its arguments alone, whatever the caches have seen or handed out before.
import * as asl from 'hexcounter/asl';
import * as assault from 'hexcounter/assault';
import * as barbarossa from 'hexcounter/barbarossa';
import * as doomsday from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { forGames as aslGames } from '../asl/random.js';
import { forGames as assaultGames } from '../assault/positions.js';
import { forGames as barbarossaGames } from '../barbarossa/positions.js';
import { forGames as doomsdayGames } from '../doomsday/random.js';
import { mutate, randomFrom, randomPlay, right } from '../support/play.js';

const isData = (value) => typeof value === 'object' && value !== null;
const withoutScenario = (value) => JSON.stringify(value, (key, part) => (key === 'scenario' ? undefined : part));
const viaJson = (state) => ({ ...JSON.parse(withoutScenario(state)), scenario: state.scenario });

function frozen(data) {
  if (isData(data) && !Object.isFrozen(data)) Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}

/** With every object's keys the other way round, as a database may give them back. */
function reordered(data) {
  if (!isData(data)) return data;
  if (Array.isArray(data)) return data.map(reordered);
  const entries = Object.entries(data).map(([key, part]) => [key, key === 'scenario' ? part : reordered(part)]);
  return Object.fromEntries(entries.reverse());
}

/** Overwrites all of some data in place, but for a state inside it. */
function wreck(data) {
  if (!isData(data)) return;
  for (const key of Object.keys(data).filter((each) => each !== 'state')) {
    wreck(data[key]);
    Reflect.set(data, key, 'wrecked');
  }
  if (Array.isArray(data)) Reflect.set(data, data.length, 'wrecked');
}

/** A stand-in for an immer draft: every part of it is a proxy, and none can be read after `revoke`. */
function draftOf(state) {
  const drafts = new Map();
  const draft = (data) => {
    if (!isData(data)) return data;
    const copy = () => (Array.isArray(data) ? data.map(draft) : Object.fromEntries(Object.entries(data).map(entry)));
    if (!drafts.has(data)) drafts.set(data, Proxy.revocable(copy(), {}));
    return drafts.get(data).proxy;
  };
  const entry = ([key, part]) => [key, draft(part)];
  return { state: draft(state), revoke: () => drafts.forEach(({ revoke }) => revoke()) };
}

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, part]) => [key, change(part, key)]));

/** Immer hands back what was not changed, so a finished state shares parts with its draft. */
const PARTS_LENT = {
  'the top': (state, lend) => lend({ ...state }),
  'each field': (state, lend) =>
    mapValues(state, (part, key) => (isData(part) && key !== 'scenario' ? lend(part) : part)),
  'each field but the units': (state, lend) =>
    mapValues(state, (part, key) => (isData(part) && key !== 'scenario' && key !== 'units' ? lend(part) : part)),
  'each list of units': (state, lend) => ({ ...state, units: mapValues(state.units, lend) }),
  'each unit': (state, lend) => ({ ...state, units: mapValues(state.units, (units) => units.map(lend)) }),
};

const bySide = (api, state, side, unit, hex) => [
  api.zoc(state, side),
  api.supply(state, side),
  api.reach(state, unit),
  api.whyNot(state, unit, hex),
];

describe.each([
  { game: barbarossa.barbarossa, forGames: barbarossaGames, ask: (...about) => bySide(barbarossa, ...about) },
  { game: doomsday.doomsday, forGames: doomsdayGames, ask: (...about) => bySide(doomsday, ...about) },
  {
    game: assault.assault,
    forGames: assaultGames,
    ask: (state, _, unit, hex) => [assault.reach(state, unit), assault.whyNot(state, unit, hex)],
  },
  {
    game: asl.asl,
    forGames: aslGames,
    ask: (state, _, unit, hex) => [asl.reach(state, unit), asl.whyNot(state, unit, hex)],
  },
])('$game.id', ({ game, forGames, ask }) => {
  function answers(state, given) {
    const command = structuredClone(given);
    const side = command.side === 'chance' ? game.sides[0] : command.side;
    const unit = command.unit ?? command.units?.[0] ?? state.units[side][0]?.id;
    const other = game.sides.find((each) => each !== side);
    const { hex, location = hex } = state.units[other][0] ?? {};
    return [
      command,
      game.pending(state),
      game.legal(state, side),
      game.chances(state),
      game.preview(state, command),
      game.apply(state, command),
      game.apply(state, { ...command, side: other }),
      ask(state, side, unit, location),
    ];
  }

  /** Moments of several games whose units have the same ids, each with its answers as they were in play. */
  let kept;
  function recorded() {
    if (kept) return kept;
    kept = [];
    forGames(8, 120, (moments) => {
      for (const { state, command } of moments)
        kept.push({ state, command, expected: withoutScenario(answers(state, command)) });
    });
    return kept;
  }

  /** Visits moments in no order, and holds what `reach` gives for each to the record. */
  function revisit(count, reach) {
    const random = randomFrom(count);
    for (let i = 0; i < count; i++) {
      const { state, command, expected } = recorded()[random(recorded().length)];
      expect(withoutScenario(reach(state, command, random))).toBe(expected);
    }
  }

  test('a state answers the same in any order, frozen or through JSON', () => {
    revisit(400, (state, command, random) => answers(random(2) ? frozen(viaJson(state)) : state, command));
  });

  test('the order of the keys of a state makes no difference', () => {
    const plain = (value) => JSON.parse(withoutScenario(value));
    for (const scenario of Object.values(game.scenarios)) {
      const start = right(game.setup(scenario, { seed: 'keys' }));
      for (const { state, command, options, result } of randomPlay(game).playFrom(start, 5, 250)) {
        const stored = reordered(state);
        expect(plain(game.legal(stored, command.side))).toEqual(plain(options));
        expect(plain(right(game.apply(stored, reordered(command))))).toEqual(plain(result));
      }
    }
  }, 120_000);

  test('a caller may overwrite a command that was applied, and whatever was returned', () => {
    revisit(401, (original, command) => {
      const state = viaJson(original);
      const first = answers(state, command);
      const next = first[5].right.state;
      const before = withoutScenario(next);
      wreck(first);
      expect(withoutScenario(next)).toBe(before);
      return answers(state, command);
    });
  });

  test('a fork to other readings keeps nothing that was worked out under the first', () => {
    revisit(200, (state, command, random) => {
      const first = answers(state, command);
      const choose = ([name, { answers: all }]) => [name, Object.keys(all).at(-random(2))];
      const readings = Object.fromEntries(Object.entries(game.readings).map(choose));
      const forked = right(game.fork(state, { readings })).state;
      expect(withoutScenario(answers(forked, command))).toBe(withoutScenario(answers(viaJson(forked), command)));
      return first;
    });
  });

  test('a damaged save leaves no trace', () => {
    revisit(40, (state, command, random) => {
      const saved = game.save(state);
      const damaged = JSON.parse(saved);
      mutate(random(2) ? damaged : damaged.units, random);
      game.load(JSON.stringify(damaged));
      return answers(right(game.load(saved)), command);
    });
  });

  test('a state that was edited in place spoils no other', () => {
    revisit(300, (state, command, random) => {
      const edited = viaJson(state);
      answers(edited, command);
      const units = edited.units[game.sides[random(2)]];
      const last = random(2) ? units.pop() : units.at(-1);
      for (const key of ['hex', 'location']) if (units[0]?.[key]) units[0][key] = last[key];
      // A look at another moment of the same game makes the caches work their lists out again.
      const others = recorded().filter((each) => each.state.scenario === state.scenario);
      const other = others[random(others.length)];
      expect(withoutScenario(answers(other.state, other.command))).toBe(other.expected);
      return answers(viaJson(state), command);
    });
  });

  test.each(Object.keys(PARTS_LENT))(
    'a state of which only %s was a draft spoils none that shares the rest',
    (part) => {
      revisit(402, (original, command) => {
        const state = viaJson(original);
        const revokers = [];
        const lend = (data) => (revokers.push(Proxy.revocable(data, {})), revokers.at(-1).proxy);
        answers(PARTS_LENT[part](state, lend), command);
        for (const { revoke } of revokers) revoke();
        return answers(state, command);
      });
    },
  );

  test('a draft that has been revoked spoils no other state', () => {
    revisit(400, (state, command) => {
      const draft = draftOf(state);
      answers(draft.state, command);
      draft.revoke();
      return answers(state, command);
    });
  });
});
