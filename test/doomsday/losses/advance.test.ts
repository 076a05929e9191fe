import { brigade, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { HEX, pair } from '../combat/support.js';
import { pass } from '../support.js';
import { beaten, giveUp, repulsed, retreat, size } from './support.js';

const advance = (unit: string) => ({ type: 'advance', side: 'pact', unit }) as const;
const move = (unit: string, ...path: string[]) => ({ type: 'move', side: 'pact', unit, path }) as const;
const join = (unit: string) => ({ type: 'join-combat', side: 'pact', unit }) as const;

/** The defender is gone, and `80` has supported the attack from 0604. */
const supported = (marks = {}, sketch = {}, also = ['80']) =>
  beaten(1, { ...sketch, units: [...pair(), division('80', '0604', marks)] }, { also, orders: [join('80')] }).when(
    giveUp(),
  );

describe('advance after combat', () => {
  test('7.7.11 a winning attacker may advance into the hex once it is empty, or stay', () => {
    for (const payment of [giveUp(), retreat('1', '0404')]) {
      const won = beaten(1).when(payment).expectPending('pact', 'advance');
      won
        .when(advance('79'))
        .expectUnit('79', { hex: HEX })
        .expectState({ captured: ['0605', '0905', HEX] });
      won.when(pass('pact')).expectUnit('79', { hex: '0605' });
    }
  });

  test('7.7.11 nobody advances while a defender holds the hex', () => {
    beaten(1).when(size('1'), advance('79')).expectRefusal('7.7.11');
    beaten(1, { units: [...pair(), brigade('2', HEX)] })
      .when(retreat('1', '0404'), advance('79'))
      .expectRefusal('7.7.11');
  });

  test('7.7.11.1 the declarer and its activated supporters advance, whatever the stacking', () => {
    const trial = supported({}, { chit: { advance: 1 } });
    expect(trial.legal()).toEqual([advance('79'), advance('80'), pass('pact')]);
    trial.when(advance('80'), advance('80')).expectRefusal('7.7.11.1', 'already');
    trial.when(advance('80'), advance('79')).expectUnit('79', { hex: HEX }).expectUnit('80', { hex: HEX });
  });

  test('7.7.11.1 neither an HQ nor a unit that stayed out of the combat advances', () => {
    const trial = beaten(1, { units: [...pair(), division('80', '0604')] }, { also: ['80'] }).when(giveUp());
    trial.when(advance('80')).expectRefusal('7.7.11.1', 'not in the combat');
    trial.when(advance('8GA')).expectRefusal('7.7.11.1', 'HQ');
    trial.when(advance('nobody')).expectRefusal('7.7.11.1', 'no unit');
  });

  test('7.7.11.1 a road column advances as it is', () => {
    const column = { type: 'take-mode', side: 'pact', unit: '80', mode: 'road-column' } as const;
    const units = [...pair(), division('80', '0605')];
    beaten(1, { units, chit: { advance: 1 } }, { also: ['80'], orders: [column] })
      .when(giveUp(), advance('80'))
      .expectUnit('80', { hex: HEX, mode: 'road-column' });
  });

  test('7.4.6 a deployed, activated supporter goes cross-country to advance, and leaves its terrain', () => {
    supported({ terrain: 'forest' }, { terrain: { forest: '0604' } })
      .when(advance('80'))
      .expectUnit('80', { hex: HEX, mode: 'cross-country', terrain: undefined });
  });

  test('7.7.11.2 7.4.6 a supporter that was not activated stays deployed where it is', () => {
    const trial = supported({}, {}, []);
    expect(trial.legal()).toEqual([advance('79'), pass('pact')]);
    trial.when(advance('80')).expectRefusal('7.7.11.2').expectUnit('80', { hex: '0604', mode: undefined });
  });

  test('7.7.11.3 a defender does not move after a combat, even one that it has won', () => {
    const won = repulsed(1).when({ type: 'eliminate-all', side: 'pact' });
    expect(won.legal('nato')).toEqual([]);
    won.when({ type: 'advance', side: 'nato', unit: '1' }).expectRefusal('7.7.11');
    beaten(1).when(retreat('1', '0404'), advance('1')).expectRefusal('7.7.11.3');
  });

  test('13.1.2 a unit with No Fuel does not advance', () => {
    supported({ snafus: ['no-fuel'] })
      .when(advance('80'))
      .expectRefusal('13.1.2');
  });

  test('12.3 an advance displaces an HQ that the defenders left behind', () => {
    beaten(1, { units: [...pair(), corps('VII', HEX)] })
      .when(giveUp(), advance('79'))
      .expectEvents({ type: 'hq-displaced', hq: 'VII' });
  });
});

describe('exploitation', () => {
  const exploiting = (points: number, marks = {}) =>
    supported(marks, { chit: { advance: points } }).when(advance('80'), pass('pact'));

  test("7.7.12 a unit that advanced may move for the chit's points, the advance being free", () => {
    const trial = exploiting(2).expectPending('pact', 'movement');
    expect(trial.decision).toMatchObject({ rule: '7.7.12', units: ['80'] });
    trial.when(move('80', '0404', '0304')).expectUnit('80', { hex: '0304' });
    expect(() => trial.when(move('80', '0404', '0304', '0303')).expectAccepted()).toThrow('refused');
  });

  test('7.7.12 a unit that did not advance does not exploit', () => {
    exploiting(2).when(move('79', '0606')).expectRefusal('7.7.12');
  });

  test('7.7.12 a chit with no points gives no exploitation', () => {
    expect(exploiting(0).expectUnit('80', { hex: HEX }).decision?.rule).not.toBe('7.7.12');
  });

  test('13.1.2 a unit with Low Fuel advances, but does not exploit', () => {
    expect(exploiting(2, { snafus: ['low-fuel'] }).expectUnit('80', { hex: HEX }).decision?.rule).not.toBe('7.7.12');
  });
});
