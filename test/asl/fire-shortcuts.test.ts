// The shortcuts by which picks and attacks are listed, set beside the checks of the commands themselves.
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { underHouseRules } from '../../src/core/house.js';
import { barsAttack } from '../../src/games/asl/rules/fire/aiming.js';
import { groupOf } from '../../src/games/asl/rules/fire/muster.js';
import { attacksOf } from '../../src/games/asl/rules/fire/targets.js';
import { boardOf } from '../../src/games/asl/rules/units.js';
import { randomFrom, right } from '../support/play.js';
import { at, axis, german, russian } from './positions.js';
import { forGames, playFrom } from './random.js';
import { shoot } from './shots.js';

const partsOf = (state, side) =>
  state.units[side].flatMap(({ id, weapons }) => [id, ...weapons.map((each) => each.id)]);

const picksIn = (state, side) =>
  asl.legal(state, side).flatMap(({ type, counter }) => (type === 'select' ? [counter] : []));

const isFiring = ({ state }) => ['fire', 'first-fire'].includes(asl.pending(state)[0].kind);

test('A7.5 the picks that are listed are those that are accepted, in whatever order the states of a phase come', () => {
  const start = right(asl.setup(asl.scenarios['height-above-orlevka'], { seed: 'picks' }));
  const states = [...playFrom(start, 3, 900)].filter(isFiring).map(({ state }) => state);
  const random = randomFrom(states.length);
  expect(states.length).toBeGreaterThan(100);
  for (const state of states.flatMap((each, i) => [states[Math.max(0, i - random(8))], each])) {
    const [{ side }] = asl.pending(state);
    const isAccepted = (counter) => 'right' in asl.apply(state, { type: 'select', side, counter });
    expect(picksIn(state, side)).toEqual(partsOf(state, side).filter(isAccepted));
  }
});

test('A7.3 each firer is offered just the Locations at which it may fire, weak or strong', () => {
  forGames(12, 100, (moments) => {
    for (const { state } of [...moments].filter(isFiring)) {
      const [{ side }] = asl.pending(state);
      for (const group of partsOf(state, side).flatMap((name) => groupOf(state, side, [name]) ?? [])) {
        const attacks = attacksOf(state, group);
        expect(attacks.filter((attack) => barsAttack(state, group, attack))).toEqual([]);
        const allowed = boardOf(state).places.filter(({ label }) => !barsAttack(state, group, { target: label }));
        expect(allowed.filter(({ label }) => !attacks.some(({ target }) => target === label))).toEqual([]);
      }
    }
  });
});

test('A7.3 what holds only by the book lists the picks and attacks that reckoning each in full does', () => {
  // A swap that changes nothing turns off every shortcut that rests on the book's firepower.
  const same = { name: 'Same', fire: (policy) => policy };
  const housed = asl.withHouseRules(same);
  let attacks = 0;
  forGames(20, 120, (moments, _, start) => {
    const scenario = underHouseRules(start.scenario, [same]);
    for (const { state } of [...moments].filter(isFiring)) {
      const [{ side }] = asl.pending(state);
      const listed = asl.legal(state, side);
      expect(housed.legal({ ...state, scenario }, side)).toEqual(listed);
      attacks += listed.filter(({ type }) => type === 'fire').length;
    }
  });
  expect(attacks).toBeGreaterThan(0);
}, 120_000);

test('A7.55 a unit cannot be picked once its Location has attacked its only target without it', () => {
  const units = [german('a', '4-6-7', 'D4'), german('b', '4-6-7', 'D4'), russian('r', '4-4-7', 'D7')];
  const trial = at({ phase: 'prep-fire', attacker: 'axis', units });
  expect(picksIn(trial.state, 'axis')).toEqual(['a', 'b']);
  expect(picksIn(shoot(trial, 'a', 'D7').state, 'axis')).toEqual([]);
});

test('A7.23 A7.4 fire too weak for a hidden unit may still be aimed at cover in which a Guard is in Melee', () => {
  const units = [
    german('a', '2-4-7', 'D1', { pinned: true }),
    german('g', '4-6-7', 'D4', { melee: true }),
    russian('p', '4-4-7', 'D4', { guard: 'g', melee: true }),
    russian('r', '4-4-7', 'A1', { hidden: true }),
  ];
  const trial = at({ phase: 'prep-fire', attacker: 'axis', terrain: { woods: 'D3 D4' }, units });
  // Pinned, its 2 FP are 1 against those in view, and only a half against a Location that looks empty.
  const { state } = trial.when(axis('select', { counter: 'a' }));
  expect(asl.legal(state, 'axis').flatMap(({ target }) => target ?? [])).toEqual(['D4']);
});

test('a draft that shares its units with the finished state is not read once it is revoked', () => {
  const units = [german('a', '4-6-7', 'D4'), russian('r', '4-4-7', 'D7')];
  const { state } = at({ phase: 'prep-fire', attacker: 'axis', units });
  // Immer drafts the parts that a reducer has left alone, but gives back those that it has assigned as they are.
  const { proxy, revoke } = Proxy.revocable({ ...state, scenario: { ...state.scenario } }, {});
  const fire = axis('fire', { firers: ['a'], target: 'Z9' });
  expect(asl.apply(proxy, fire).left.rule).toBe('A7.4');
  revoke();
  expect(asl.apply(state, fire).left.rule).toBe('A7.4');
});
