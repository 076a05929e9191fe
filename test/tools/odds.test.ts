import { asl } from 'hexcounter/asl';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { odds } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { at, axis, german, russian } from '../asl/positions.js';
import { right } from '../support/play.js';

/** Each value's share of 36. */
const of36 = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ value, probability }) => [value, Number((probability * 36).toFixed(9))]));

const fire = axis('fire', { firers: ['a'], target: 'D3' });
const aimed = (...targets) =>
  at({ phase: 'prep-fire', units: [german('a', '4-6-7', 'D1'), german('b', '4-6-7', 'A1'), ...targets] }).state;

/** The moment at which a squad of morale 7 is about to check, after this roll on the 4 column. */
function checking(dice) {
  const fired = right(asl.apply(aimed(russian('r', '4-4-7', 'D3')), fire)).state;
  return [fired, { type: 'roll', side: 'chance', dice }];
}

// A roll of 2 goes on to Heat of Battle, which the published figures leave out, so this reads the check itself.
const keep = ({ type }) => type === 'morale-check';
const fate = ({ units }, [{ passed }]) => (!passed ? 'broken' : units.allied[0]?.pinned ? 'pinned' : 'unharmed');

test('morale 7 breaks on 15 rolls of 36 in a normal check, and pins on 6', () => {
  expect(of36(right(odds(asl, ...checking([4, 2]), fate, { keep })))).toEqual({ broken: 15, pinned: 6, unharmed: 15 });
});

test('morale 7 breaks on 26 rolls of 36 in a 2MC', () => {
  expect(of36(right(odds(asl, ...checking([2, 1]), fate, { keep }))).broken).toBe(26);
});

test('equal outcomes merge, so three checks take far fewer branches than their rolls', () => {
  const state = aimed(...['r', 's', 't'].map((id) => russian(id, '4-4-7', 'D3')));
  const { outcomes, branches } = right(
    odds(asl, state, fire, ({ units }) => units.allied.filter(({ broken }) => broken).length),
  );
  expect(outcomes.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(1, 12);
  expect(branches).toBeLessThan(36 ** 4 / 20);
});

const battle = () =>
  given(barbarossa, { phase: 'axis-combat', units: [infantry('IX', '0304'), rifles('5th', '0404')] }).when({
    type: 'attack',
    side: 'axis',
    units: ['IX'],
    hexes: ['0404'],
  }).state;
const resolve = { type: 'end-phase', side: 'axis' };

test('a measure may read the events that it keeps, and a seeded state is rolled every way', () => {
  const seeded = right(barbarossa.fork(battle(), { seed: 'any' })).state;
  const keep = ({ type }) => type === 'combat-resolved';
  const dice = right(odds(barbarossa, seeded, resolve, (_, [{ die }]) => die, { keep }));
  expect(of36(dice)).toEqual({ 1: 6, 2: 6, 3: 6, 4: 6, 5: 6, 6: 6 });
});

test('a command that leaves nothing to chance has one outcome', () => {
  const { state } = given(barbarossa, { units: [infantry('IX', '0304'), rifles('5th', '0808')] });
  const move = { type: 'move', side: 'axis', unit: 'IX', path: ['0305'] };
  expect(right(odds(barbarossa, state, move, ({ units }) => units.axis[0].hex))).toEqual({
    outcomes: [{ value: '0305', probability: 1 }],
    branches: 0,
  });
});

test('it refuses past its limit, and passes on the refusal of the command', () => {
  const count = () => 0;
  expect(odds(asl, aimed(russian('r', '4-4-7', 'D3')), fire, count, { limit: 40 }).left).toMatchObject({
    code: 'too-many-branches',
    message: expect.stringContaining('more than 40 branches'),
  });
  expect(odds(barbarossa, battle(), { ...resolve, side: 'soviet' }, count).left.code).toBe('not-pending');
  expect(odds(barbarossa, {}, resolve, count).left.code).toBe('malformed');
  expect(odds(barbarossa, battle(), resolve, count, { limit: NaN }).left.code).toBe('malformed');
});
