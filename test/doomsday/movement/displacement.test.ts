import { army, brigade, corps, type Counter, division, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { type Game, hqOf } from '../support.js';
import { costs, move, moving, natoMove, natoMoving } from './support.js';

const A = division('A', '0807');
const overrun = (others: Counter[] = [], more: Sketch = {}, hq = corps('V', '0808')) =>
  moving([A, hq, ...others], more).when(move('A', '0808'));
const displace = (hex: string) => ({ type: 'displace', side: 'nato', hq: 'V', hex }) as const;
const refuges = (trial: Game) => trial.legal().flatMap((command) => (command.type === 'displace' ? [command.hex] : []));

describe('displacing an HQ', () => {
  test('12.3 the unit pays nothing more, and goes on once the owner has placed the HQ, which is spent', () => {
    expect(costs(moving([A, corps('V', '0808')]), move('A', '0808'))).toEqual([1]);
    const trial = overrun().expectPending('nato', 'displacement').when(displace('0308'));
    expect(hqOf(trial, 'V')).toMatchObject({ hex: '0308', spent: true });
    trial.when(move('A', '0809 0810 0811 0812')).expectUnit('A', { hex: '0812' });
  });

  test('12.3 the HQ goes at least five hexes, and as far as its owner likes', () => {
    overrun().when(displace('0408')).expectRefusal('12.3', 'at least 5 hexes').when(displace('0108')).expectAccepted();
  });

  test('1.1 12.3 NATO flees west, which is by the north-west and south-west hexes', () => {
    const trial = overrun();
    expect(
      refuges(trial)
        .filter((hex) => hex.startsWith('03'))
        .sort(),
    ).toEqual(['0306', '0307', '0308', '0309', '0310', '0311']);
    for (const hex of ['0815', '0312', '1015']) trial.when(displace(hex)).expectRefusal('12.3', 'must go west');
  });

  test('1.1 12.3 the Warsaw Pact flees east, which is by the north-east and south-east hexes', () => {
    const trial = natoMoving([brigade('N', '0504'), army('HQ', '0505')]).when(natoMove('N', '0505'));
    expect(refuges(trial.expectPending('pact', 'displacement')).sort()).toEqual([
      '1002',
      '1003',
      '1004',
      '1005',
      '1006',
      '1007',
    ]);
  });

  test('12.3 it does not end in an enemy zone, unless a friend negates it', () => {
    const trial = overrun([division('X', '0208'), brigade('F', '0309')]);
    trial.when(displace('0308')).expectRefusal('12.3', 'enemy zone').when(displace('0309')).expectAccepted();
    expect(refuges(trial)).not.toContain('0308');
    trial.when(displace('0208')).expectRefusal('12.3');
  });

  test('12.3 it keeps to the rules of movement, and with no refuge it leaves the map to return as a reinforcement', () => {
    const trapped = [
      overrun([], { terrain: { lake: '0601:0620' } }),
      overrun([division('X', '0708'), division('Y', '0709')]),
      moving([division('A', '0402'), corps('V', '0403')]).when(move('A', '0403')),
    ];
    for (const trial of trapped) {
      expect(trial.expectEvents({ type: 'hq-displaced', to: null }).state.boxes.reinforcements).toEqual(['V']);
      expect(hqOf(trial, 'V')).toBeUndefined();
    }
  });

  test('12.3 a single refuge is taken without asking, and junk is refused', () => {
    const trial = overrun([], { terrain: { lake: '0101:0220 0301:0310' } }).expectPending('pact', 'movement');
    expect(hqOf(trial, 'V')?.hex).toBe('0311');
    overrun()
      .when(displace('nowhere'))
      .expectRefusal('12.3')
      .when({ ...displace('0308'), hq: 'HQ' })
      .expectRefusal('12.3');
  });

  test('19.1 displacing a French HQ brings France into the war', () => {
    const campaign = { victory: { france: true } };
    expect(overrun([], campaign, corps('V', '0808', { nation: 'france' })).state.franceEntered).toBe(2);
    expect(overrun([], campaign).state.franceEntered).toBeNull();
  });
});
