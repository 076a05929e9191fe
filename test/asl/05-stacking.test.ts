import { expect, test } from 'vitest';
import { advance, costs, end, move, moving } from './04-moves.js';
import { german } from './positions.js';

const several = (count, type, location = 'D2') =>
  Array.from({ length: count }, (_, i) => german(`${type}.${i}`, type, location));
const entering = (there, type = '4-6-7', more?) =>
  costs(moving([german('a', type, 'D1'), ...there], more), move('a', 'D2'))[0];

test('A5.1 three squads and four SMC stack freely, and more may stack at a price', () => {
  expect(entering([...several(2, '4-6-7'), ...several(4, '8-0')])).toBe(1);
  expect(entering(several(3, '4-6-7'))).toBe(2);
});

test('A5.1 each storey has its own limit', () => {
  const house = { terrain: { 'stone-building': 'D2' }, storeys: { D2: 1 }, stairs: ['D2'] };
  expect(entering(several(3, '4-6-7', 'D2h1'), '4-6-7', house)).toBe(2);
});

test('A5.1 a foxhole holds no more than it was dug for', () => {
  const trial = moving(
    [german('a', '4-6-7', 'D2'), german('l', '8-0', 'D2'), german('b', '2-4-7', 'D2', { entrenched: true })],
    {
      foxholes: [{ location: 'D2', squads: 1 }],
    },
  );
  trial.when(move('a', { foxhole: 'enter' })).expectRefusal('A5.1');
  trial.when(move('l', { foxhole: 'enter' })).expectUnit('l', { entrenched: true });
});

test('A5.11 A5.11-1 each squad over the limit, rounded up, adds 1 MF', () => {
  const waiting = [german('a', '4-6-7', 'D1'), german('b', '4-6-7', 'D1'), german('c', '2-4-7', 'D1')];
  const trial = moving([...several(2, '4-6-7'), ...several(1, 'crew-2-2-8'), ...waiting], {
    terrain: { 'stone-building': 'D2' },
  });
  expect(costs(trial, move('a', 'D2'))).toEqual([3]);
  const fourth = trial.when(move('a', 'D2'), end).passUntil({ phase: 'advance' }).when(advance('b', 'D2'));
  fourth.expectEvents({ type: 'advanced', mf: 4 }).expectUnit('b', { cx: true });
  expect(costs(fourth, advance('c', 'D2'))).toEqual([4]);
});

test('A5.5 two half-squads or crews make a squad, and five SMC a half-squad', () => {
  expect(entering([...several(2, '2-4-7'), ...several(2, 'crew-2-2-8')])).toBe(1);
  expect(entering([...several(3, '2-4-7'), ...several(2, 'crew-2-2-8')])).toBe(2);
  expect(entering([...several(3, '4-6-7'), ...several(3, '8-0')], '8-0')).toBe(1);
  expect(entering([...several(3, '4-6-7'), ...several(4, '8-0')], '8-0')).toBe(2);
});
