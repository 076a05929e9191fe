import { asl, charts, componentsFor, piecesOf, policies, sketchMap, unit } from 'hexcounter/asl';
import {
  beginFire,
  beginMove,
  byTable,
  excessOver,
  fireChances,
  killChances,
  overstacks,
  reach,
  reduceFire,
  reduceMovement,
  reduceStacking,
  resolveKill,
  whyNot,
} from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';
import { at, axis, german, russian } from './positions.js';

const ground = {
  terrain: { woods: 'D5 D8', marsh: 'E4', 'stone-building': 'C4', 'wooden-building': 'H6' },
  storeys: { C4: 1 },
  levels: { D3: 1 },
  walls: ['D4-C5'],
};
const map = right(sketchMap(ground));
const piece = (id, type, hex?, more?) => ({
  id,
  side: type.startsWith('german') ? 'axis' : 'allied',
  type,
  hex,
  ...more,
});
const in36ths = (outcomes, keyOf) =>
  Object.fromEntries(outcomes.map((each) => [keyOf(each), Math.round(36 * each.probability)]));

describe('movement', () => {
  const policy = right(policies.movement(map, 'german-4-6-7'));
  const squad = beginMove('The squad', 'D4', 4);
  const walk = (...path) => reduceMovement(policy, squad, { type: 'move', path });

  test('A4.13 A4.131 A4.133 it pays for terrain, walls, climbs and stairs', () => {
    const costs = Object.fromEntries(reach(policy, squad).map(({ hex, cost }) => [hex, cost]));
    expect(costs).toMatchObject({ E5: 1, D5: 2, C5: 2, D3: 2, C4: 2, C4h1: 3, E4: 4 });
    expect(right(walk('C4', 'C4h1', 'C4')).state).toMatchObject({ hex: 'C4', spent: 4 });
  });

  test('A4.1 A4.11 A4.13 it refuses a leap, a step too many, and a step beyond a marsh', () => {
    expect(walk('C4h1').left.rule).toBe('A4.1');
    expect(walk('D5', 'D6', 'D7', 'D8').left.rule).toBe('A4.11');
    expect(walk('E4', 'F4').left.rule).toBe('A4.13');
    expect(whyNot(policy, squad, 'D9').rule).toBe('A4.11');
  });

  test('A4.134 a Minimum Move may cost more than the unit has', () => {
    expect(reach(policy, beginMove('The squad', 'D4', 1)).map(({ hex }) => hex)).toContain('D5');
  });
});

describe('stacking', () => {
  const policy = right(policies.stacking(map));
  const several = (count, type, hex = 'C4') =>
    Array.from({ length: count }, (_, i) => piece(`${type} ${hex} ${i}`, `german-${type}`, hex));

  test('A5.1 a fourth squad overstacks, and each storey counts apart', () => {
    const state = { pieces: [...several(3, '4-6-7'), piece('late', 'german-4-6-7', 'C4h1')] };
    expect(overstacks(policy.limits, state.pieces)).toEqual([]);
    const { events } = right(reduceStacking(policy, state, { type: 'move', piece: 'late', to: 'C4' }));
    expect(events).toEqual([{ type: 'overstacked', rule: 'A5.1', side: 'axis', hex: 'C4' }]);
  });

  test('A5.5 four SMC weigh nothing, and five a half-squad', () => {
    const excess = (smc) => excessOver(policy.limits, [...several(3, '4-6-7'), ...several(smc, '8-0')]);
    expect([excess(4), excess(5)]).toEqual([0, 0.5]);
  });

  test('a piece of an unknown type is not passed over', () => {
    expect(overstacks(policy.limits, [piece('x', 'german-tiger', 'D4')])).toMatchObject([
      { rule: 'A1.1', pieces: ['x'] },
    ]);
  });
});

describe('fire', () => {
  const policy = right(policies.fire(map));
  const field = beginFire([
    piece('a', 'german-4-6-7', 'H4', { weapons: [{ id: 'mg', type: 'german-lmg' }] }),
    piece('l', 'german-9-1', 'H4'),
    piece('b', 'russian-4-4-7', 'H6'),
    piece('screened', 'russian-4-4-7', 'H8'),
    piece('far', 'russian-4-4-7', 'GG4'),
    piece('smc', 'russian-8-0', 'H5'),
    piece('junk', 'russian-t34', 'H5'),
  ]);
  const shot = { firers: ['a', 'l'], target: 'b' };
  const rolled = (...dice) => {
    const { state } = right(reduceFire(policy, field, { type: 'fire', ...shot }));
    return right(reduceFire(policy, state, { type: 'roll', dice })).state.pieces.find(({ id }) => id === 'b');
  };

  test('A7.3 it adds firepower and DRM as a game does', () => {
    const odds = right(fireChances(policy, field, shot));
    expect(odds.totals).toEqual({ firepower: 7, column: 6, roll: 1 });
    const units = [
      german('a', '4-6-7', 'H4', { weapons: [{ id: 'mg', type: 'german-lmg' }] }),
      german('l', '9-1', 'H4'),
      russian('b', '4-4-7', 'H6'),
    ];
    const preview = at({ ...ground, units }).preview(axis('fire', { firers: ['a', 'mg', 'l'], target: 'H6' }));
    expect(odds.modifiers).toEqual(preview.modifiers);
  });

  test('A7.302 A7.304 A7.8 the four dice pin, break and reduce', () => {
    // On the 6 column a Final 5 is a 1MC, and a Final 3 is a K/2.
    expect(rolled(1, 3, 2, 4)).toMatchObject({ type: 'russian-4-4-7', pinned: true });
    expect(rolled(1, 3, 3, 4)).toMatchObject({ type: 'russian-4-4-7', broken: true });
    expect(rolled(1, 1, 1, 2)).toEqual(piece('b', 'russian-2-3-7', 'H6'));
    expect(rolled(1, 1, 6, 6)).toBeUndefined();
  });

  test('A10.3 a broken squad that fails is reduced, and a broken half-squad is eliminated', () => {
    const hit = { cell: 'NMC', check: 11 };
    expect(policy.affect(piece('b', 'russian-4-4-7', 'H6', { broken: true }), hit).effect).toBe('reduced');
    expect(policy.affect(piece('b', 'russian-2-3-7', 'H6', { broken: true }), hit).target).toBeNull();
  });

  test.each([
    [['a'], 'screened', 'A6.2', /blocked in H6/],
    [['a'], 'far', 'A7.22', /range of 25 hexes/],
    [['a'], 'smc', 'A17.11', /SMC/],
    [['a'], 'junk', 'A1.1', /junk names the type "russian-t34"/],
    [['junk'], 'a', 'A1.1', /^junk names the type/],
    [['l'], 'b', 'A7.5', /^l has no firepower/],
  ])('%j may not fire at %s (%s)', (firers, target, rule, message) => {
    expect(fireChances(policy, field, { firers, target }).left).toMatchObject({
      rule,
      message: expect.stringMatching(message),
    });
  });
});

describe('close combat', () => {
  const policy = right(policies.closeCombat());
  const attack = { attackers: [piece('a', 'german-4-6-7')], defenders: [piece('b', 'russian-4-4-7')] };

  test('A11.11 at 1:1 a DR below 5 eliminates, and a 5 is a Partial Kill', () => {
    const odds = right(killChances(policy, attack));
    expect(odds).toMatchObject({ odds: '1:1', kill: 5 });
    expect(in36ths(odds.outcomes, ({ effects }) => effects.b)).toEqual({ eliminated: 6, 'partial-kill': 4, none: 26 });
    expect(right(killChances(right(policies.closeCombat('red')), attack)).kill).toBe(7);
  });

  test('A11.141 A11.16 A11.19 leaders, the broken and the concealed count', () => {
    const led = {
      attackers: [...attack.attackers, piece('l', 'german-9-1')],
      defenders: [
        piece('b', 'russian-4-4-7', undefined, { broken: true }),
        piece('c', 'russian-2-3-7', undefined, { concealed: true }),
      ],
    };
    const result = right(resolveKill(policy, led, [2, 3]));
    expect(result).toMatchObject({ attack: 2.5, defence: 6, odds: '1:4', kill: 3 });
    expect(result.effects).toEqual({ b: 'eliminated', c: 'none' });
  });

  test('bad attacks and bad dice are refused', () => {
    expect(killChances(policy, { ...attack, defenders: [] }).left.code).toBe('malformed');
    expect(killChances(policy, { ...attack, defenders: attack.attackers }).left.code).toBe('repeated-id');
    expect(killChances(policy, { ...attack, defenders: [piece('f', 'german-4-6-7')] }).left.code).toBe('wrong-side');
    expect(killChances(policy, { ...attack, defenders: [piece('f', 'russian-t34')] }).left.code).toBe('no-such-type');
    expect(resolveKill(policy, attack, [7, 1]).left.message).toBe('Die 1 has 6 faces');
    expect(resolveKill(policy, attack, 'two').left.code).toBe('malformed');
  });
});

test('A7.3 A7.37 the charts are tables that the systems read', () => {
  const cell = (table, firepower) => byTable({ table, firers: [{ firepower }] }).read([3, 4]).cell;
  expect([cell(charts.fire, 7), cell(charts.incrementalFire, 7), cell(charts.fire, 36)]).toEqual(['NMC', 'NMC', 'K/4']);
  expect(charts.closeCombat.kill[charts.closeCombat.odds.indexOf('3:2')]).toBe(6);
});

test('the policies take a bundled map, and name what is wrong with their arguments', () => {
  const { map: printed, components } = asl.scenarios['market-square'];
  expect(right(policies.fire(printed, components)).board.size).toBeGreaterThan(100);
  const pathOf = ({ left }) => left[0].path;
  expect(pathOf(policies.movement(map, 'russian-4-4-7', componentsFor('german')))).toBe('type');
  expect(pathOf(policies.stacking())).toBe('map');
  expect(pathOf(policies.fire(map, {}))).toMatch(/^components/);
  expect(pathOf(policies.closeCombat('green'))).toBe('colour');
});

describe('piecesOf', () => {
  test('gives the units of a sketch as the policies take them', () => {
    const units = [unit('a', 'german-4-6-7', 'D4', { pinned: true }), unit('b', 'russian-4-4-7', 'D5')];
    const scenario = right(asl.sketch({ units }));
    const pieces = right(piecesOf(scenario));
    expect(pieces).toEqual([piece('a', 'german-4-6-7', 'D4', { pinned: true }), piece('b', 'russian-4-4-7', 'D5')]);
    // Halved for being pinned (A7.8), and doubled at Point Blank range (A7.21).
    const shot = fireChances(right(policies.fire(scenario.map)), beginFire(pieces), { firers: ['a'], target: 'b' });
    expect(right(shot).totals.firepower).toBe(4);
  });

  test('gives the problems of what is not a scenario', () => {
    expect(piecesOf(null)).toMatchObject({ left: [{ code: 'malformed' }] });
  });
});
