// The shortcuts of moving, routing and setting up, each beside the plain way of getting the same answer.
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { isRefusal } from '../../src/core/citation.js';
import { costsFrom } from '../../src/games/asl/map/index.js';
import { stackFor } from '../../src/games/asl/rules/movement/declarations.js';
import { mustGoOn } from '../../src/games/asl/rules/movement/onward.js';
import { positionsFrom, searchPositions } from '../../src/games/asl/rules/movement/positions.js';
import { stridesFrom } from '../../src/games/asl/rules/movement/ways.js';
import { aimsOf, mfBetween } from '../../src/games/asl/rules/rout/aims.js';
import {
  barsHeading,
  courseOf,
  currentCourse,
  isCover,
  leastCost,
  mfAfoot,
} from '../../src/games/asl/rules/rout/course.js';
import { canGoOn, stridesOf } from '../../src/games/asl/rules/rout/strides.js';
import { freshSurvey, isIgnorable, isThreatened } from '../../src/games/asl/rules/rout/survey.js';
import { POSTURES } from '../../src/games/asl/rules/set-up/placing.js';
import { boardOf, placeOf } from '../../src/games/asl/rules/units.js';
import { right } from '../support/play.js';
import { move, moving } from './04-moves.js';
import { german } from './positions.js';
import { forGames, optionsOf, playFrom } from './random.js';

const wordsFor = (commands) => commands.map((command) => JSON.stringify(Object.entries(command).sort())).sort();

/** Those of the candidates that `apply` takes are just the listed commands of their types. Returns those types. */
function expectListed(state, options, types, candidates) {
  const listed = options.filter(({ type }) => types.includes(type));
  expect(wordsFor(listed)).toEqual(wordsFor(candidates.filter((command) => asl.preview(state, command).right)));
  return listed.map(({ type }) => type);
}

const each = (commands, variants) => commands.flatMap((command) => variants.map((more) => ({ ...command, ...more })));

function movesAndThrows(state, side, stack) {
  const board = boardOf(state);
  const near = board.within(placeOf(state, stack[0]), 2).map(({ label }) => label);
  // To declare Assault Movement again is the same command as to go on with it.
  const paces = stack[0].march?.assault ? [{}] : [{}, { assault: true }];
  const manners = [...paces, { minimum: true }];
  const moves = stridesFrom(state, stack).flatMap((stride) =>
    Object.keys(stride).join() === 'to'
      ? each([{ type: 'move', side, path: [stride.to] }], [...manners, ...near.map((dash) => ({ dash }))])
      : each([{ type: 'move', side, path: [stride] }], manners),
  );
  const throws = stack.flatMap(({ id }) => near.map((to) => ({ type: 'smoke', side, unit: id, to })));
  return [...moves, ...each(each(throws, [{}, { wp: true }]), paces)];
}

test('the picks, moves, grenades and advances that are listed are those that are allowed', () => {
  const met = new Set();
  forGames(12, 200, (moments) => {
    for (const { state, options, random } of moments) {
      const [{ kind, side }] = asl.pending(state);
      if ((kind !== 'move' && kind !== 'advance') || random(2)) continue;
      const picks = state.units[side].flatMap(({ id, weapons }) => [
        { type: 'select', side, counter: id },
        ...weapons.map((weapon) => ({ type: 'drop', side, weapon: weapon.id })),
      ]);
      const stack = kind === 'move' && stackFor(state, side);
      const advances = boardOf(state).places.map(({ label }) => ({ type: 'advance', side, to: label }));
      const steps = !stack
        ? [...each(advances, [{}, { foxhole: true }]), { type: 'advance', side, exit: true }]
        : isRefusal(stack)
          ? []
          : movesAndThrows(state, side, stack);
      const types = ['select', 'drop', 'move', 'smoke', 'advance'];
      for (const type of expectListed(state, options, types, [...picks, ...steps])) met.add(type);
    }
  });
  expect([...met].sort()).toEqual(['advance', 'drop', 'move', 'select', 'smoke']);
}, 120_000);

test('A4.61 declaring Assault Movement again changes nothing', () => {
  const { state } = moving([german('a', '9-2', 'F2')], { terrain: { woods: 'F3' } }).when(
    move('a', [{ to: 'F3', bypass: ['G3'] }], { assault: true }),
  );
  const onward = { type: 'move', side: 'axis', path: ['F3'] };
  expect(right(asl.apply(state, { ...onward, assault: true }))).toEqual(right(asl.apply(state, onward)));
});

test('the search for reach leaves out no Location, and no cheaper way to one', () => {
  const ends = (positions) => {
    const cheapest = new Map();
    for (const { stance, picks } of positions) {
      const [unit] = stance.stack;
      if (!mustGoOn(unit) && !cheapest.has(unit.location)) cheapest.set(unit.location, [stance.spent, picks]);
    }
    return [...cheapest];
  };
  let spared = 0;
  forGames(12, 120, (moments) => {
    for (const { state, random } of moments) {
      const [{ kind, side }] = asl.pending(state);
      if (kind !== 'move' || random(2)) continue;
      const { id } = state.units[side][random(state.units[side].length)] ?? { id: 'nobody' };
      const stack = [stackFor(state, side), stackFor(state, side, [id])].find((named) => !isRefusal(named));
      if (!stack) continue;
      const [pruned, whole] = [positionsFrom(state, stack), searchPositions(state, stack, false)];
      expect(ends(pruned)).toEqual(ends(whole));
      spared += whole.length - pruned.length;
    }
  });
  expect(spared).toBeGreaterThan(0);
}, 120_000);

test('a rout has the same steps with a kept survey as with a new one, and can go on just when it has any', () => {
  const answers = new Set();
  forGames(25, 250, (moments) => {
    for (const { state } of moments) {
      if (state.phase !== 'rout') continue;
      const broken = asl.sides.flatMap((side) => state.units[side]).filter((unit) => unit.broken && !unit.guard);
      for (const course of state.rout ? [currentCourse(state)] : broken.map((unit) => courseOf(state, unit))) {
        if (!course) continue;
        const plain = stridesOf({ ...course, survey: freshSurvey() });
        expect(stridesOf(course)).toEqual(plain);
        expect(canGoOn(course)).toBe(plain.length > 0);
        answers.add(plain.length > 0);
      }
    }
  });
  expect(answers.size).toBe(2);
}, 120_000);

test('A10.51 the searches that stop early give the distances and destinations of a whole one', () => {
  let due = 0;
  forGames(25, 250, (moments) => {
    for (const { state, random } of moments) {
      if (state.phase !== 'rout' || state.rout) continue;
      for (const unit of state.units[state.attacker].filter(({ broken, guard }) => broken && !guard)) {
        const course = courseOf(state, unit);
        const { board, place, rout } = course;
        const whole = costsFrom(board, place, rout.allowance, (from, way) =>
          barsHeading(course, from, way.to, false) ? Infinity : leastCost(course, from, way),
        );
        const cover = [...whole].filter(
          ([to, mf]) => to !== place && mf <= mfAfoot(course) && isCover(to) && !isThreatened(course, to),
        );
        const least = cover.find(([to]) => !isIgnorable(course, to))?.[1];
        const near = cover.filter(([, mf]) => mf <= (least ?? Infinity)).map(([to]) => to.label);
        expect(aimsOf(course).choices.map((aim) => aim?.label)).toEqual(least ? near : [undefined, ...near]);
        if (least) due++;
        for (const to of board.places) {
          const limit = random(rout.allowance + 1);
          const within = (mf = Infinity) => (mf <= limit ? mf : Infinity);
          expect(within(mfBetween(course, place, to, limit))).toBe(within(whole.get(to)));
        }
      }
    }
  });
  expect(due).toBeGreaterThan(0);
}, 120_000);

/**
 * Special rules that never apply. They turn off every shortcut that holds only by the book, and the kept berserk steps.
 */
const IDLE = ['cost', 'allowance'].map((to) => ({ label: 'Idle', when: { turn: [99] }, add: { to, value: 1 } }));

function expectSameInFull(moments) {
  const met = new Set();
  let scenario;
  for (const { state, command, options, result } of moments) {
    const [{ kind }] = asl.pending(state);
    if (!['move', 'advance', 'rout', 'rout-on'].includes(kind)) continue;
    scenario ??= { ...state.scenario, special: [...(state.scenario.special ?? []), ...IDLE] };
    expect(optionsOf({ ...state, scenario })).toEqual(options);
    const inFull = right(asl.apply({ ...state, scenario }, command));
    expect([inFull.events, inFull.state.units]).toEqual([result.events, result.state.units]);
    if (result.state.units[state.attacker].some(({ march }) => march?.goals)) met.add('charge');
    if (options.some(({ path }) => path?.[0].bypass)) met.add('bypass');
  }
  return met;
}

test('what holds only by the book gives the moves, advances and routs that weighing each in full does', () => {
  forGames(30, 200, expectSameInFull);
}, 120_000);

test('A15.431 and so it does for a crowd of the berserk in a town', () => {
  const start = right(asl.setup(asl.scenarios['market-square'], { seed: 'berserk' }));
  const { state } = [...playFrom(start, 7, 400)].find((moment) => asl.pending(moment.state)[0].kind === 'move');
  const shown = (side) =>
    state.units[side]
      .filter(({ type }) => type !== 'dummy')
      .map(({ concealed, hidden, ...unit }) =>
        side === state.attacker && !unit.broken && !unit.offboard ? { ...unit, berserk: true } : unit,
      );
  const wild = { ...state, units: { axis: shown('axis'), allied: shown('allied') } };
  expect([...expectSameInFull(playFrom(wild, 3, 60))].sort()).toEqual(['bypass', 'charge']);
}, 120_000);

test.each(['the-customs-post', 'ride-through-the-rye'])('in %s, the placings listed are those allowed', (name) => {
  const start = right(asl.setup(asl.scenarios[name], { seed: name }));
  let tried = 0;
  for (const { state, options, random } of playFrom(start, 7, 60)) {
    const [{ kind, side }] = asl.pending(state);
    const listed = options.filter(({ type }) => type === 'place');
    if (kind !== 'set-up' || listed.length === 0) continue;
    const { places } = boardOf(state);
    const some = new Set([
      ...state.units[side].map(({ location }) => location),
      ...state.foxholes.map(({ location }) => location),
      ...[1, 2, 3, 4].flatMap(() => [listed[random(listed.length)].location, places[random(places.length)].label]),
    ]);
    const placings = [...some].map((location) => ({ type: 'place', side, location }));
    const among = listed.filter(({ location }) => some.has(location));
    tried += expectListed(state, among, ['place'], each(placings, [...POSTURES, { dismantled: true }])).length;
  }
  expect(tried).toBeGreaterThan(50);
});

test('a command that its caller alters and sends again is read afresh', () => {
  const { state } = moving([german('a', '4-6-7', 'D1')]);
  const command = move('a', 'D2');
  const arrival = () => right(asl.apply(state, command)).state.units.axis[0].location;
  expect(arrival()).toBe('D2');
  command.path[0] = 'E1';
  expect(arrival()).toBe('E1');
});
