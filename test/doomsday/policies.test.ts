import { houseBar, houseModifier } from 'hexcounter';
import {
  army,
  brigade,
  corps,
  division,
  doomsday,
  MP,
  piecesOf,
  policies,
  reach,
  supply,
  zoc,
} from 'hexcounter/doomsday';
import {
  atMost,
  beginMove,
  chains,
  opposedRollChances,
  reduceMovement,
  reduceStacking,
  zone,
} from 'hexcounter/systems';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';
import { activating } from './support.js';

const units = [
  division('D', '0705', { hq: 'A' }),
  division('E', '0706'),
  army('A', '0905'),
  brigade('B', '0505'),
  corps('V', '0205'),
];
const sketch = { units, routes: { autobahn: '0505 0605 0705 0805 0905 1005' }, sites: { sourceRange: 1 }, chit: {} };
const scenario = right(doomsday.sketch(sketch));
const pieces = right(piecesOf(scenario));
const piece = (id) => pieces.find((each) => each.id === id);

describe('without a game', () => {
  test('a column pays a third on the autobahn, and 1 more to enter a zone', () => {
    const policy = right(policies.movement(scenario, 'D', 'road-column'));
    expect(
      right(reduceMovement(policy, beginMove('D', '0705', 5 * MP), { type: 'move', path: ['0605'] })).state.spent,
    ).toBe(8);
  });

  test('a unit has a zone in six hexes, and two spent divisions are one too many', () => {
    expect(zone(right(policies.zoc(scenario)), [piece('B')])).toHaveLength(6);
    const spent = ['D', 'E'].map((id) => ({ ...piece(id), spent: true }));
    const { events } = right(
      reduceStacking(right(policies.stacking(scenario)), { pieces: spent }, { type: 'move', piece: 'E', to: '0705' }),
    );
    expect(events).toEqual([{ type: 'overstacked', rule: '3.5.1', side: 'pact', hex: '0705' }]);
  });

  test('a division traces through its army', () => {
    expect(chains(right(policies.supply(scenario, 'pact')))(piece('D'))).toEqual([piece('A')]);
  });

  test('with equal dice the defender wins the ties, and an elite winner may reach a spread of 6', () => {
    const chances = (attacker) => opposedRollChances(right(policies.closeCombat(attacker, { faces: 6, modifier: 0 })));
    const lost = chances({ faces: 6, modifier: 0 }).filter(({ value }) => value.winner === 'defender');
    expect(lost.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(21 / 36);
    // The defender's die makes it elite on a 6 and poor on a 1; the attacker's 1 makes it poor.
    const six = chances({ faces: 6, modifier: 20, qualities: ['elite'] }).find(({ value }) => value.spread === 6);
    expect(six.probability).toBeCloseTo((5 / 6) * (4 / 6));
  });

  test('bad arguments are named', () => {
    expect(policies.movement(scenario, 'X').left[0].path).toBe('unit');
    expect(policies.movement(scenario, 'D', 'rail').left[0].path).toBe('mode');
    expect(policies.supply(scenario, 'axis').left[0].path).toBe('side');
    expect(policies.closeCombat({ faces: 8, modifier: 0 }, null).left.map(({ path }) => path)).toEqual([
      'attacker.faces',
      'defender',
    ]);
  });
});

describe('house rules', () => {
  const under = (swaps) => given(doomsday.withHouseRules({ name: 'Ours', ...swaps }), sketch);
  const move = (unit, ...path) => ({ type: 'move', side: 'pact', unit, path });

  test('movement', () => {
    const movement = (policy) => ({
      ...policy,
      step: (from, way, to) =>
        policy.board.label(to) === '0704' ? houseBar('Ours', 'keeps out') : policy.step(from, way, to) + MP,
    });
    const moving = activating(under({ movement }), 'pact', 'A', 'D');
    moving.when(move('D', '0704')).expectRefusal('house', 'keeps out');
    expect(moving.preview(move('D', '0804')).modifiers).toEqual([houseModifier('Ours', 'cost', 'add', 1)]);
    expect(reach(moving.state, 'D').map(({ hex }) => hex)).not.toContain('0704');
    expect(reach(JSON.parse(JSON.stringify(moving.state)), 'D')).toEqual([]);
  });

  test('zones of control', () => {
    const { state } = under({
      zoc: (policy, _, side) => (side === 'nato' ? { ...policy, projects: () => false } : policy),
    });
    expect([zoc(state, 'nato').length, zoc(state, 'pact').length > 0]).toEqual([0, true]);
  });

  test('stacking', () => {
    const stacking = (policy) => ({ ...policy, limits: [atMost('house', 'one unit', 1, () => 1)] });
    activating(under({ stacking }), 'pact', 'A', 'D')
      .when(move('D', '0706'))
      .passUntil({ units: { pact: [{ spent: true }, {}] } })
      .expectEvents({ type: 'overstacked', rule: 'house', units: ['D', 'E'] });
  });

  test('lines of communication', () => {
    const cutOff = (trial) => supply(trial.state, 'nato').find(({ unit }) => unit === 'V').cutOff;
    const far = { ...sketch, units: [...units.slice(0, -1), corps('V', '0605')] };
    const longer = (policy) => ({
      ...policy,
      links: (force) =>
        [...policy.links(force)].map((link) => ({ ...link, network: { ...link.network, range: 9 * MP } })),
    });
    expect(cutOff(given(doomsday, far))).toBe(true);
    expect(cutOff(given(doomsday.withHouseRules({ name: 'Ours', supply: longer }), far))).toBe(false);
  });

  test('combat', () => {
    const bonus = houseModifier('Ours', 'defence', 'add', 2);
    const attack = { type: 'attack', side: 'pact', unit: 'D', hex: '0505', attack: 'meeting' };
    const near = (trial) => activating(trial, 'pact', 'A', 'D').when(move('D', '0605'));
    const housed = near(under({ closeCombat: ({ modifiers }) => ({ modifiers: [...modifiers, bonus] }) }));
    expect(housed.preview(attack).modifiers).toContainEqual(bonus);
    housed
      .when(attack)
      .passUntil({ combat: { defender: { drms: [{ rule: 'house' }] } } })
      .dice(3, 2)
      .when({ type: 'choose-die', side: 'nato', die: 6 })
      .expectEvents({ type: 'combat-decided', attack: 4, defence: 4, winner: 'nato' });
  });
});
