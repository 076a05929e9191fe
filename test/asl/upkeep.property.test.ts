// The indexes by marker, and the lists that pass over what cannot be allowed, are set beside the plain way.
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { distance } from '../../src/games/asl/map/index.js';
import { prospectOf } from '../../src/games/asl/rules/concealment/gain.js';
import { sees } from '../../src/games/asl/rules/sight.js';
import {
  bearersOf,
  boardOf,
  isBorne,
  markedWith,
  ownUnit,
  placeOf,
  standingOf,
  unitsWith,
} from '../../src/games/asl/rules/units.js';
import { randomFrom, right } from '../support/play.js';
import { forGames, playFrom } from './random.js';

const isInPlay = ({ offboard, guard }) => !offboard && guard === undefined;
const LASTING = ['broken', 'dm', 'berserk', 'melee', 'concealed', 'hidden', 'guard', 'unarmed', 'mounted', 'offboard'];
const stance = (unit) => [unit.id, unit.type, unit.location, ...LASTING.filter((marker) => marker in unit)].join();
const sorted = (commands) => commands.map((each) => JSON.stringify(each, Object.keys(each).sort())).sort();

function expectListedAsAccepted(state, options, types, candidates) {
  const accepted = candidates.filter((command) => asl.apply(state, command)._tag === 'Right');
  expect(sorted(options.filter(({ type }) => types.includes(type)))).toEqual(sorted(accepted));
}

test('the index of markers agrees with a search of the list, in whatever order the states come', () => {
  const calm = unitsWith('broken', ({ dm }) => !dm);
  forGames(8, 200, (moments) => {
    const states = [...moments].map(({ state }) => state);
    const random = randomFrom(states.length);
    for (const state of states.flatMap((each) => (random(4) ? [each] : [states[random(states.length)], each]))) {
      for (const marker of ['broken', 'guard', 'concealed', 'moved', 'melee']) {
        const bearers = asl.sides.map((side) => state.units[side].filter((unit) => marker in unit));
        expect(asl.sides.map((side) => markedWith(state, side, marker))).toEqual(bearers);
        expect(isBorne(state, marker)).toBe(bearers.flat().length > 0);
      }
      for (const side of asl.sides) {
        expect(standingOf(state, side).map(stance)).toEqual(state.units[side].map(stance));
        expect(bearersOf(state, side)).toEqual(state.units[side].filter(({ weapons }) => weapons.length > 0));
        expect(calm(state, side)).toEqual(
          state.units[side].filter((unit) => unit.broken && !unit.dm && isInPlay(unit)),
        );
      }
    }
  });
});

test('the upkeep that is kept from one action to the next is what would be found afresh', () => {
  forGames(6, 150, (moments) => {
    for (const { state, command, result } of [...moments]) {
      // A scenario of its own has rosters of its own, so nothing that was due before is taken over.
      const afresh = right(asl.apply({ ...state, scenario: { ...state.scenario } }, command));
      expect(afresh.events).toEqual(result.events);
    }
  });
});

test('a handle that two units share for a moment is still found once one of them gives it up', () => {
  forGames(1, 0, (_, __, start) => {
    const [one, other] = start.units.axis;
    for (const handles of ['ab', 'bb', 'ba', 'aa', 'ab', 'bb', 'ab']) {
      const axis = [one, other].map((unit, i) => ({ ...unit, handle: handles[i] }));
      const state = { ...start, units: { ...start.units, axis } };
      for (const name of 'ab') {
        expect(ownUnit(state, 'axis', name)?.handle).toBe(handles.includes(name) ? name : undefined);
      }
    }
  });
});

test('A2.9 the placings that are listed are just those that are accepted', () => {
  const postures = [{}, { concealed: true }, { hidden: true }].flatMap((each) => [each, { ...each, entrenched: true }]);
  const start = right(asl.setup(asl.scenarios['height-above-orlevka'], { seed: 'placings' }));
  const placing = [...playFrom(start, 3, 140)].filter(
    ({ state, options }) => !state.muster?.unpossessed && options.some(({ type }) => type === 'place'),
  );
  expect(placing.length).toBeGreaterThan(30);
  for (const { state, options } of placing.filter((_, i) => i % 4 === 0)) {
    const { side } = state.muster;
    const candidates = boardOf(state).places.flatMap(({ label }) =>
      postures.map((posture) => ({ type: 'place', side, location: label, ...posture })),
    );
    expectListedAsAccepted(state, options, ['place'], candidates);
  }
});

test('A3.1 the actions of a Rally Phase that are listed are just those that are accepted', () => {
  forGames(25, 150, (moments) => {
    for (const { state, options, random } of moments) {
      const [{ kind, side }] = asl.pending(state);
      if (kind !== 'rally' || random(3) > 0) continue;
      const ids = state.units[side].map(({ id }) => id);
      const weapons = [
        ...state.units[side].flatMap((unit) => unit.weapons),
        ...state.weapons.map(({ weapon }) => weapon),
      ];
      const led = (command) => [command, ...ids.map((leader) => ({ ...command, leader }))];
      const candidates = ids.flatMap((unit) => [
        ...led({ type: 'rally', side, unit }),
        ...led({ type: 'deploy', side, unit }),
        ...ids.flatMap((other) => led({ type: 'recombine', side, unit, other })),
        ...[...weapons, ...state.horses].map(({ id }) => ({ type: 'recover', side, unit, weapon: id })),
        ...weapons.map(({ id }) => ({ type: 'transfer', side, weapon: id, to: unit })),
      ]);
      expectListedAsAccepted(state, options, ['rally', 'deploy', 'recombine', 'recover', 'transfer'], candidates);
    }
  });
});

test('A12.153 the units that are listed to Mop Up are just those that are accepted', () => {
  const start = right(asl.setup(asl.scenarios['market-square'], { seed: 'mopping' }));
  let listed = 0;
  for (const { state, options } of playFrom(start, 5, 900)) {
    const [{ kind, side }] = asl.pending(state);
    if (state.phase !== 'prep-fire' || (kind !== 'fire' && kind !== 'mopping-up')) continue;
    const candidates = state.units[side].flatMap(({ id }) => [
      { type: 'mop-up', side, units: [id] },
      { type: 'mop-up', side, units: [id], more: true },
    ]);
    expectListedAsAccepted(state, options, ['mop-up'], candidates);
    listed += options.filter(({ type }) => type === 'mop-up').length;
  }
  expect(listed).toBeGreaterThan(0);
});

test('A12.121 a unit is denied a "?" just while an unbroken enemy sees it, whatever was asked before', () => {
  forGames(15, 200, (moments) => {
    for (const { state } of moments) {
      const posts = state.units.allied.filter((unit) => isInPlay(unit) && !unit.broken && !unit.hidden);
      for (const unit of state.units.axis) {
        const prospect = prospectOf(state, unit);
        if (prospect.code === 'not-eligible' || prospect.code === 'is-guard') continue;
        const lines = posts.map((post) => [placeOf(state, post), placeOf(state, unit)]);
        expect(prospect.code === 'watched').toBe(lines.some((line) => distance(...line) <= 16 && sees(state, ...line)));
      }
    }
  });
});
