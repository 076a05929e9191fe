// A scenario's own rules, given as data.
import { reach } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { field } from './moving.js';
import { de, su } from './plain.js';

const shot = german.fire('A', 'B');
const under = (...special) =>
  field([de.infantry('A', '0305'), su.infantry('B', '0307')], {
    turn: 2,
    regions: { north: '0101:1005', south: '0106:1010' },
    special,
  });
const dice = (pool, when) => ({ type: 'dice', label: 'Dusk', pool, dice: 'B', when });
const mud = { type: 'cost', label: 'Mud', points: 1, when: { regions: ['north'] } };
const orders = (action, when) => ({ type: 'prohibition', label: 'Orders', action, when });

test('a special rule adds dice to the pool that it names, under its own label', () => {
  expect(under().preview(shot).totals).toMatchObject({ attackDice: 1, defenceDice: 2 });
  expect(under(dice('attack')).preview(shot).totals).toMatchObject({ attackDice: 2, defenceDice: 2 });
  const { totals, modifiers } = under(dice('defence')).preview(shot);
  expect(totals).toMatchObject({ attackDice: 1, defenceDice: 3 });
  expect(modifiers.filter(({ rule }) => rule === 'special')).toMatchObject([{ label: 'Dusk' }]);
});

test('special dice count in close combat too', () => {
  const close = (...special) =>
    field([de.infantry('A', '0305'), su.infantry('B', '0306')], { special })
      .draws(...Array(5 + special.length).fill('-'))
      .when(german.move('A', '0306'))
      .events.find(({ type, target }) => type === 'dice-rolled' && target === 'B').attack;
  expect(close(dice('attack', { sides: ['german'] }))).toBe(`${close()}B`);
});

test.each([
  ['turns', 2, 3],
  ['sides', 'soviet', 'german'],
  ['arms', 'infantry', 'vehicle'],
  ['cards', 'su-rifle:B', 'de-rifle:A'],
  ['units', 'B', 'A'],
  ['regions', 'south', 'north'],
  ['terrain', 'clear', 'forest'],
])('a special rule can depend on %s', (fact, holds, fails) => {
  const count = (value) => under(dice('defence', { [fact]: [value] })).preview(shot).totals.defenceDice;
  expect([count(holds), count(fails)]).toEqual([3, 2]);
});

test('a special cost is paid for each hex entered where it holds', () => {
  const costs = Object.fromEntries(reach(under(mud).state, 'A').map(({ hex, cost }) => [hex, cost]));
  expect([costs['0304'], costs['0306'], costs['0303']]).toEqual([2, 1, undefined]);
});

test('a prohibition bars the action that it names, and no other', () => {
  under(orders('fast'), mud)
    .when(german.activate('A', 'fast'))
    .expectRefusal('special', 'Orders')
    .when(german.activate('A', 'normal'))
    .expectPending('german', 'activation');
});

test('a prohibition of fire bars reaction fire too', () => {
  const advance = german.move('A', '0306');
  under().when(advance).expectPending('soviet', 'reaction').when(soviet.decline);
  under(orders('fire', { sides: ['soviet'] }))
    .when(advance)
    .expectPending('german', 'activation');
});
