import { armour, barbarossa, charts, infantry, leader, piecesOf, policies, rifles } from 'hexcounter/barbarossa';
import {
  beginCombat,
  beginMove,
  combatOdds,
  reduceCloseCombat,
  reduceMovement,
  reduceStacking,
  reduceSupply,
  reduceZoc,
} from 'hexcounter/systems';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { terrainChart } from './combat.js';

const sketch = (units, more) => right(barbarossa.sketch({ units, charts: { terrain: terrainChart }, ...more }));

test('7.1.1 movement stops infantry in a zone, and 8.1.3 keeps armour out of a forest', () => {
  const scenario = sketch([infantry('IX', '0304'), armour('XL', '0306'), rifles('5th', '0307')], {
    terrain: { forest: '0206' },
  });
  const move = (unit, hex, path) =>
    reduceMovement(right(policies.movement(scenario, unit)), beginMove(unit, hex, 5), { type: 'move', path });
  expect(right(move('IX', '0304', ['0305', '0306'])).state).toMatchObject({ spent: 2, halted: { rule: '7.1.1' } });
  expect(move('XL', '0306', ['0206']).left.rule).toBe('8.1.3');
});

test('7.1.3 a zone does not cross the sea', () => {
  const scenario = sketch([rifles('5th', '0505')], { terrain: { sea: '0504' } });
  const [piece] = right(piecesOf(scenario));
  const [{ hexes }] = right(reduceZoc(right(policies.zoc(scenario)), { pieces: [] }, { type: 'place', piece })).events;
  expect(hexes).toHaveLength(5);
  expect(hexes).not.toContain('0504');
});

test('6.1 a third combat unit overstacks', () => {
  const scenario = sketch([infantry('A', '0304'), infantry('B', '0304'), infantry('C', '0305')]);
  const moved = reduceStacking(
    right(policies.stacking(scenario)),
    { pieces: right(piecesOf(scenario)) },
    { type: 'move', piece: 'C', to: '0304' },
  );
  expect(right(moved).events).toEqual([{ type: 'overstacked', rule: '6.1', side: 'axis', hex: '0304' }]);
});

const cut = (policy, pieces, side) =>
  right(reduceSupply(right(policy), { pieces, unsupplied: [] }, { type: 'check', side })).state.unsupplied;

test('12.2, 15.4 and 16.5.4 supply reaches eight hexes, and four in snow but for Finns', () => {
  const units = [infantry('near', '0505'), infantry('far', '0905'), infantry('beyond', '1005')];
  const [clear, snow] = [sketch(units), sketch(units, { weather: 'snow' })];
  const pieces = right(piecesOf(clear));
  expect(cut(policies.supply(clear), pieces, 'axis')).toEqual(['beyond']);
  expect(cut(policies.supply(snow), pieces, 'axis')).toEqual(['far', 'beyond']);
  expect(cut(policies.supply(snow, 'finnish'), pieces, 'axis')).toEqual(['beyond']);
});

test('4.2 lines go by the pieces that the system holds', () => {
  const scenario = sketch([rifles('5th', '0505'), infantry('A', '0201'), infantry('B', '0209')]);
  const pieces = right(piecesOf(scenario));
  const ring = pieces.map((piece) => ({ ...piece, hex: { A: '0504', B: '0506' }[piece.id] ?? piece.hex }));
  expect([pieces, ring].map((each) => cut(policies.lines(scenario), each, 'soviet'))).toEqual([[], ['5th']]);
});

test.each([
  [
    '0/0R',
    [
      { type: 'retreat', unit: '5th', path: ['0504', '0604'] },
      { type: 'advance', unit: 'XL', path: ['0404'] },
    ],
  ],
  [
    '0/2',
    [
      { type: 'lose', unit: '5th' },
      { type: 'lose', unit: '5th' },
      { type: 'advance', unit: 'XL', path: ['0404', '0504'] },
    ],
  ],
])('10.4 to 10.7 a combat with the result %s runs to its end', (result, commands) => {
  const scenario = sketch([armour('XL', '0304'), rifles('5th', '0404'), leader('HQ', '0905', 9)], {
    result,
    terrain: { city: '0404' },
  });
  const [attacker, defender] = right(piecesOf(scenario));
  const [policy, begun] = [right(policies.closeCombat(scenario, ['XL'])), beginCombat([attacker], [defender])];
  expect(combatOdds(policy, begun)).toMatchObject({ ratio: '3-1', column: 0 });
  expect(combatOdds(right(policies.closeCombat(scenario, ['XL'], true)), begun).column).toBe(1);
  const ended = [{ type: 'roll', die: 1 }, ...commands].reduce(
    (state, command) => right(reduceCloseCombat(policy, state, command)).state,
    begun,
  );
  expect(ended.stage).toBe('over');
});

test('bad arguments are named', () => {
  const scenario = sketch([infantry('IX', '0304')]);
  const faults = [
    policies.movement(scenario, 'X'),
    policies.movement(scenario, 'IX', 'sea'),
    policies.supply(scenario, 'swiss'),
    policies.closeCombat(scenario, []),
  ];
  expect(faults.map(({ left }) => left[0].path)).toEqual(['unit', 'mode', 'nation', 'attackers']);
  expect(policies.zoc(null).left[0].code).toBe('malformed');
});

test('the charts are those of the campaign', () => expect(charts).toEqual(barbarossa.scenarios.campaign.charts));
