import { army, brigade, corps, type Counter, division, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { activating, hqOf, pass, position } from '../support.js';
import {
  attack,
  column,
  costs,
  deploy,
  down,
  listed,
  move,
  moving,
  natoMove,
  natoMoving,
  takeMode,
  terrain,
  until,
} from './support.js';

const A = division('A', '0502');

describe('bonus movement', () => {
  const B = division('B', '0902');
  /** B is always entitled to it, and keeps the segment open. */
  const bonus = (units: Counter[], first = move('A', '0503'), more: Sketch = {}) =>
    until(moving([...units, B], more, ['A', 'B']).when(first, takeMode('B', 'cross-country')), '7.6');

  test('7.6 a unit in either mode has 3 more points, and may deploy with them', () => {
    const trial = bonus([A], move('A', down('05', 3, 7)), { terrain: { city: '0508' } });
    trial.when(move('A', down('05', 8, 11))).expectRefusal('7.6', 'has 0 of 3 left');
    trial.when(move('A', down('05', 8, 10))).expectUnit('A', { hex: '0510' });
    trial.when(move('A', '0508'), deploy('A', 'city')).expectUnit('A', { terrain: 'city' });
    const road = bonus([A], column('A', '0503'), { routes: { road: '0503 0504' } });
    expect(costs(road, move('A', '0504'))).toEqual([1 / 2]);
  });

  test('7.6 a deployed unit has none', () => {
    until(moving([A, B], {}, ['A', 'B']).when(move('B', '0903')), '7.6')
      .when(move('A', '0503'))
      .expectRefusal('7.6', 'is deployed');
  });

  test('7.6 a unit in an enemy zone has none, unless a friend negates the zone', () => {
    bonus([A, brigade('X', '0403')])
      .when(move('A', '0502'))
      .expectRefusal('7.6', 'is in an enemy zone');
    bonus([A, brigade('X', '0403'), division('C', '0503')])
      .when(move('A', '0502'))
      .expectAccepted();
  });

  test('7.6 it enters no enemy zone but a negated one, and makes no attack', () => {
    bonus([A, brigade('X', '0505')])
      .when(move('A', '0504'))
      .expectRefusal('7.6', 'cannot enter an enemy zone');
    bonus([A, brigade('X', '0505'), division('C', '0504')])
      .when(move('A', '0504'), attack('A', '0505', 'meeting'))
      .expectRefusal('7.6', 'cannot attack');
  });

  test('13.1.2 a unit that is low on fuel has no bonus movement', () => {
    bonus([{ ...A, snafus: ['low-fuel'] }])
      .when(move('A', '0504'))
      .expectRefusal('13.1.2');
  });
});

describe('reserve movement', () => {
  /** NATO answers an idle activation with V Corps, in 0305, and the brigade R. */
  const reserves = (units: Counter[], more: Sketch = {}) =>
    activating(
      moving([division('A', '0802'), corps('V', '0305'), ...units], more).when(pass('pact')),
      'nato',
      'V',
      'R',
    );
  const R = brigade('R', '0306');

  test('7.5.3 reserves are spent before they move, and have 5 points', () => {
    reserves([R])
      .expectUnit('R', { spent: true, hex: '0306' })
      .when(natoMove('R', down('03', 7, 12)))
      .expectRefusal('7.5.1', 'has 0 of 5 left')
      .when(natoMove('R', down('03', 7, 11)))
      .expectUnit('R', { hex: '0311', mode: 'cross-country' });
  });

  test('7.5.3 reserves go cross-country, and may deploy with the points that are left', () => {
    reserves([R], { terrain: { city: '0309:0310' } })
      .when(column('R', '0307', 'nato'))
      .expectRefusal('7.5.3')
      .when(natoMove('R', down('03', 7, 9)), deploy('R', 'city', 'nato'))
      .expectUnit('R', { terrain: 'city' });
  });

  test('7.5.4 a reserve may pay to enter an enemy zone, but declares no attack', () => {
    const trial = reserves([R, division('X', '0308')]);
    expect(costs(trial, natoMove('R', '0307'))).toEqual([2]);
    trial.when(natoMove('R', '0307'), { ...attack('R', '0308', 'meeting'), side: 'nato' }).expectRefusal('7.5.4');
  });

  test('7.5.4 NATO goes no further east than its easternmost unit or HQ', () => {
    for (const foremost of [brigade('F', '0415'), corps('F', '0415')]) {
      reserves([R, foremost])
        .when(natoMove('R', '0406 0506'))
        .expectRefusal('7.5.4', 'east')
        .when(natoMove('R', '0406'))
        .expectAccepted();
    }
  });

  test('7.5.4 the garrison of Berlin does not count', () => {
    reserves([R, brigade('F', '0915')], { regions: { berlin: '0915' } })
      .when(natoMove('R', '0406'))
      .expectRefusal('7.5.4');
  });

  test('7.5.4 the Warsaw Pact goes no further west than its westernmost unit or HQ', () => {
    const units = [brigade('N', '0202'), army('HQ', '0805'), division('R', '0806'), division('F', '0710')];
    activating(natoMoving(units).when(pass('nato')), 'pact', 'HQ', 'R')
      .when(move('R', '0706 0606'))
      .expectRefusal('7.5.4', 'west')
      .when(move('R', '0706'))
      .expectAccepted();
  });

  test('7.4.5 7.5.4 the HQ of the reserves has 5 points in road column, and the same limit', () => {
    const trial = reserves([R], { routes: { road: down('03', 5, 20) } }).when(pass('nato'));
    trial.when(natoMove('V', '0405')).expectRefusal('7.5.4');
    trial.when(natoMove('V', down('03', 6, 16))).expectRefusal('7.5.1', 'has 0 of 5 left');
    expect(hqOf(trial.when(natoMove('V', down('03', 6, 15))), 'V')?.hex).toBe('0315');
  });
});

describe('an HQ on the move', () => {
  const setOut = (units: Counter[] = [], more: Sketch = {}) => until(moving([A, ...units], more), '7.10');

  test('7.4.5 an HQ always moves in road column, and never deploys', () => {
    const trial = setOut([], { routes: { autobahn: '0701 0702' } });
    expect(costs(trial, move('HQ', '0702 0703'))).toEqual([1 / 3, 1]);
    trial
      .when(move('HQ', '0702', 'cross-country'))
      .expectRefusal('7.4.5')
      .when(deploy('HQ'))
      .expectRefusal('7.4.5');
  });

  test('7.10 an HQ has 10 points', () => {
    setOut()
      .when(move('HQ', down('07', 2, 12)))
      .expectRefusal('7.10', 'has 0 of 10 left');
    expect(setOut().preview(move('HQ', down('07', 2, 11))).totals).toEqual({ cost: 10, left: 0 });
  });

  test('3.7.3 3.2.1 an HQ pays for an enemy zone, and cannot attack', () => {
    const trial = setOut([brigade('X', '0704')]);
    expect(costs(trial, move('HQ', '0702 0703'))).toEqual([1, 2]);
    trial.when(move('HQ', '0702 0703'), attack('HQ', '0704', 'meeting')).expectRefusal('3.2.1');
  });

  test('12.3 an HQ does not displace an enemy HQ, and so cannot enter its hex', () => {
    setOut([corps('V', '0703')])
      .when(move('HQ', '0702 0703'))
      .expectRefusal('12.3');
  });
});

test('13.4 a unit that is out of contact has 5 points, no attack and no bonus movement', () => {
  const units = [
    division('A', '0502', { outOfContact: true }),
    brigade('X', '0402'),
    division('B', '0901'),
    army('HQ', '0902'),
  ];
  const trial = position({ units, charts: { terrain } }).when({ type: 'activate', side: 'pact', unit: 'A' });
  const alone = trial.decision?.kind === 'movement' ? trial : trial.when(pass('pact'));
  expect(listed(alone, 'attack')).toEqual([]);
  alone.when(attack('A', '0402', 'hasty')).expectRefusal('13.4', 'out of contact');
  alone.when(move('A', down('06', 2, 7))).expectRefusal('7.1', 'has 0 of 5 left');
  alone.when(move('A', down('06', 2, 6)), pass('pact')).expectPending('pact', 'hq-activation');
});
