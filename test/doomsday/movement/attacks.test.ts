import { brigade, type Counter, division, type Mode, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { type Game, pass } from '../support.js';
import { attack, column, costs, deploy, down, listed, move, moving, takeMode, until } from './support.js';
import type { Attack } from '../../../src/games/doomsday/terms.js';

const A = division('A', '0502');
const B = division('B', '0902');
const X = brigade('X', '0402', { spent: true });

describe('declaring an attack', () => {
  const TABLE: [Attack, Mode, number][] = [
    ['meeting', 'cross-country', 1],
    ['meeting', 'road-column', 1 / 2],
    ['hasty', 'cross-country', 2],
    ['hasty', 'road-column', 1],
    ['prepared', 'cross-country', 3],
    ['prepared', 'road-column', 2],
    ['deliberate', 'cross-country', 5],
  ];

  test.each(TABLE)('7.4.3 a %s attack in %s costs %d, and nothing for the hex attacked', (kind, mode, cost) => {
    const trial = moving([A, X], { hexsides: { canal: '0502|0402' } });
    expect(trial.preview(attack('A', '0402', kind, mode)).totals).toMatchObject({ cost, left: 5 - cost });
  });

  test('7.4.3 just those seven are listed, and a deliberate attack is not for a road column', () => {
    const trial = moving([A, X]);
    expect(listed(trial, 'attack')).toEqual(TABLE.map(([kind, mode]) => attack('A', '0402', kind, mode)));
    trial.when(attack('A', '0402', 'deliberate', 'road-column')).expectRefusal('7.4.3', 'road column');
  });

  test('7.4.3 the cost must be paid from what the move has left', () => {
    moving([A, brigade('X', '0505')])
      .when(move('A', '0503 0504'), attack('A', '0505', 'prepared'))
      .expectRefusal('7.4.3', 'needs 3 movement points, and has 2 of 5 left')
      .when(attack('A', '0505', 'hasty'))
      .expectEvents({ type: 'points-spent', rule: '7.4.3', cost: 2, left: 0 });
  });

  test('7.4.3 a deliberate attacker must not have moved, even from one adjacent hex to another', () => {
    moving([A, X])
      .when(move('A', '0503'), attack('A', '0402', 'deliberate'))
      .expectRefusal('7.4.3', 'must begin next to');
  });

  test('7.4.3 the attacker is in a mode, and moves no further, though it may pay to deploy', () => {
    const trial = moving([A, X], { terrain: { city: '0502' } });
    const declared = trial.when(attack('A', '0402', 'hasty')).expectUnit('A', { mode: 'cross-country' });
    declared.when(move('A', '0602')).expectRefusal('7.4.3', 'has declared an attack');
    expect(declared.legal()).toEqual([deploy('A', 'city'), pass('pact')]);
  });

  test('7.4.3 a unit that paid the price of a road column stays in it', () => {
    moving([A, B, X], { terrain: { city: '0502' } }, ['A', 'B'])
      .when(attack('A', '0402', 'hasty', 'road-column'), deploy('A', 'city'))
      .expectRefusal('7.4.3');
  });

  test('7.7.1 an attacker cannot slip away by bonus movement', () => {
    const trial = moving([A, B, X, division('C', '0502')], {}, ['A', 'B']);
    until(trial.when(attack('A', '0402', 'hasty'), move('B', '0903')), '7.6')
      .when(move('A', '0602'))
      .expectRefusal('7.7.1');
  });
});

const FOE = brigade('X', '0503', { spent: true, size: 1 });
const UNAIDED = { helicopter: 0, engineer: 0 };

const facing = (units: Counter[], more: Sketch = {}, options = {}) =>
  moving([...units, B], { chit: { advance: 2 }, values: { ussr: UNAIDED, us: UNAIDED }, ...more }, ['A', 'B'], options);

/** A wins a meeting engagement, eliminates the defender and advances. */
const winning = (trial: Game, hex = '0503', mode?: Mode) =>
  trial
    .dice(5, 2)
    .when(attack('A', hex, 'meeting', mode))
    .when({ type: 'eliminate-all', side: 'nato' }, { type: 'advance', side: 'pact', unit: 'A' });

describe('fighting in mid-move', () => {
  test('7.4.4 a meeting engagement and its exploitation are over before the other units move', () => {
    const exploiting = winning(facing([A, FOE])).expectUnit('X', null);
    expect(exploiting.decision).toMatchObject({ kind: 'movement', rule: '7.7.12', units: ['A'] });
    const resumed = exploiting.when(move('B', '0903')).expectRefusal('7.7.12').when(pass('pact'));
    expect(resumed.decision).toMatchObject({ kind: 'movement', rule: '7.4.1', units: ['B'] });
    resumed.when(move('A', '0504')).expectRefusal('7.4.1', 'has finished').when(move('B', '0903')).expectAccepted();
  });

  test('7.6 a unit that has fought a meeting engagement has no bonus movement', () => {
    until(winning(facing([A, FOE])).when(pass('pact'), takeMode('B', 'cross-country')), '7.6')
      .when(move('A', '0504'))
      .expectRefusal('7.6', 'meeting engagement');
  });

  test('7.4.2 7.4.3 a unit that advanced in support still has its move, in that mode and with no deliberate attack', () => {
    const units = [A, division('C', '0502'), FOE, brigade('Y', '0504', { snafus: ['radio-out'] }), B];
    const advanced = winning(moving(units, { chit: {}, values: { ussr: UNAIDED, us: UNAIDED } }, ['A', 'B', 'C'])).when(
      { type: 'advance', side: 'pact', unit: 'C' },
    );
    advanced.when(attack('C', '0504', 'deliberate')).expectRefusal('7.4.3', 'must begin next to');
    advanced
      .when(column('C', '0502'))
      .expectRefusal('7.4.2')
      .when(attack('C', '0504', 'prepared'))
      .expectAccepted();
  });

  const supported = () =>
    moving(
      [A, division('C', '0502'), FOE, brigade('Y', '0402', { snafus: ['radio-out'] }), B],
      { chit: { advance: 2 }, values: { ussr: UNAIDED, us: UNAIDED } },
      ['A', 'B', 'C'],
    );

  test('7.4.2 7.4.3 a supporter that exploits back to its own hex has moved all the same', () => {
    const back = winning(supported()).when({ type: 'advance', side: 'pact', unit: 'C' }, move('C', '0502'));
    const resumed = back.when(pass('pact'));
    resumed.when(attack('C', '0402', 'deliberate')).expectRefusal('7.4.3', 'must begin next to');
    resumed.when(column('C', '0602')).expectRefusal('7.4.2', 'cannot change its mode');
    back.when(deploy('C'), pass('pact'), move('C', '0602')).expectRefusal('7.4.2', 'has deployed');
  });

  test('7.7.10 a supporter that retreats is spent, and has no move', () => {
    supported()
      .dice(2, 5)
      .when(attack('A', '0503', 'meeting'), { type: 'retreat', side: 'pact', unit: 'C', path: ['0601'] })
      .when(move('C', '0701'))
      .expectRefusal('7.7.10', 'has retreated');
  });

  const brush = (die: 6 | 10) => ({ type: 'brush-aside', side: 'pact', unit: 'A', hex: '0503', die }) as const;

  test.each([
    [6, 4],
    [10, 3],
  ] as const)('7.7.4.1 after brushing size 0 aside with a D%d, a unit goes on with %d points', (die, left) => {
    const trial = facing([A, { ...FOE, size: 0 }]);
    expect(listed(trial.when(takeMode('A', 'cross-country')), 'brush-aside')).toHaveLength(2);
    const cleared = trial.dice(4).when(brush(die)).expectUnit('X', null).expectUnit('A', { hex: '0502' });
    expect(cleared.preview(move('A', '0503')).totals).toEqual({ cost: 1, left: left - 1 });
  });

  test('7.7.4.1 the points for the die must be there', () => {
    facing([division('A', '0505'), { ...FOE, size: 0 }])
      .when(move('A', '0506 0505 0504'), brush(10))
      .expectRefusal('7.7.4.1', 'needs 2 movement points, and has 1 of 5 left');
  });
});

describe('exploitation', () => {
  test("7.7.12 the chit's points are spent by the normal rules, in the unit's mode", () => {
    const trial = winning(facing([A, FOE], { terrain: { forest: '0504' } }));
    trial.when(move('A', down('05', 4, 6))).expectRefusal('7.7.12', 'has 0 of 2 left');
    trial.when(column('A', '0504')).expectRefusal('7.4.2');
    trial.when(move('A', '0504'), deploy('A', 'forest')).expectUnit('A', { hex: '0504', terrain: 'forest' });
    const road = winning(facing([A, FOE], { routes: { road: down('05', 3, 9) } }), '0503', 'road-column');
    road.when(move('A', down('05', 4, 7))).expectUnit('A', { hex: '0507' });
  });

  test('3.4.3 there is no one-hex move in exploitation', () => {
    winning(facing([A, FOE], { hexsides: { canal: '0503|0504' } }))
      .when(move('A', '0504'))
      .expectRefusal('7.7.12', 'needs 3 movement points, and has 2 of 2 left');
  });

  test('11.3 low morale adds 1 to each hex of exploitation, and to no other move', () => {
    const trial = facing([{ ...A, lowMorale: true }, FOE]);
    expect(costs(trial, move('A', '0501'))).toEqual([1]);
    expect(costs(winning(trial), move('A', '0504'))).toEqual([2]);
  });

  test('13.1.2 a unit that is low on fuel advances, but does not exploit', () => {
    const trial = winning(facing([{ ...A, snafus: ['low-fuel'] }, FOE])).expectUnit('A', { hex: '0503' });
    expect(trial.decision).toMatchObject({ rule: '7.4.1', units: ['B'] });
  });

  test('7.7.12 an exploiting unit does not attack, unless the reading allows it a meeting engagement', () => {
    const units = [A, FOE, { ...FOE, id: 'Y', name: 'Y', hex: '0505' }];
    const closing = (options = {}) => winning(facing(units, { chit: { advance: 4 } }, options)).when(move('A', '0504'));
    closing()
      .when(attack('A', '0505', 'meeting'))
      .expectRefusal('7.7.12', 'cannot attack');
    const allowed = closing({ readings: { exploitation: 'may-attack' } });
    expect(listed(allowed, 'attack')).toEqual([attack('A', '0505', 'meeting', 'cross-country')]);
    allowed.when(attack('A', '0505', 'hasty')).expectRefusal('7.7.12', 'only a meeting engagement');
    winning(allowed, '0505').expectUnit('Y', null).expectUnit('A', { hex: '0505' });
  });
});
