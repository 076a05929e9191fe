import { aircraft, brigade, cadre, corps, type Counter, division, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { hqOf, pass } from '../support.js';
import {
  attack,
  column,
  costs,
  deploy,
  down,
  listed,
  move,
  moving,
  natoMoving,
  stepsListed,
  until,
} from './support.js';

const A = division('A', '0502');

describe('fallout', () => {
  test('10.3.5 a unit passes through fallout, but does nothing that ends its move there', () => {
    const inside = moving([A, division('B', '0902'), brigade('X', '0403')], { fallout: ['0503'] }, ['A', 'B']).when(
      move('A', '0503'),
    );
    for (const ending of [pass('pact'), deploy('A'), move('B', '0903'), attack('A', '0403', 'hasty')])
      inside.when(ending).expectRefusal('10.3.5', 'A cannot end its move in fallout');
    expect(new Set(inside.legal().map(({ type }) => type))).toEqual(new Set(['move']));
    inside.when(move('A', '0603'), pass('pact')).expectAccepted();
  });

  test('10.3.5 a step into fallout is neither listed nor allowed if the unit could not come out', () => {
    const trial = moving([A], { fallout: ['0507', '0606'] }).when(move('A', down('05', 3, 5)));
    expect(stepsListed(trial.when(move('A', '0506')))).not.toContain('0507');
    trial.when(move('A', '0506 0507')).expectRefusal('10.3.5');
    const inside = moving([A], { fallout: ['0506', '0507'] }).when(move('A', down('05', 3, 6)));
    expect(stepsListed(inside).sort()).toEqual(['0405', '0406', '0505', '0605', '0606']);
  });

  test('10.3.5 the one-hex move does not end in fallout', () => {
    moving([A], { fallout: ['0503'], hexsides: { 'major-river': '0502|0503' } })
      .when(move('A', '0503'))
      .expectRefusal('10.3.5');
  });

  test('10.3.5 a hex with fallout has no roads', () => {
    const trial = moving([A], { fallout: ['0503'], routes: { road: down('05', 2, 5) } });
    expect(costs(trial, column('A', '0503 0504 0505'))).toEqual([1, 1, 1 / 2]);
  });

  test('10.3.5 an HQ that enters fallout is displaced, and its move is over', () => {
    const trial = until(moving([A], { columns: 14, fallout: ['0702'] }), '7.10');
    trial.when(move('HQ', '0702 0703')).expectRefusal('10.3.5');
    const fled = trial.when(move('HQ', '0702')).when({ type: 'displace', side: 'pact', hq: 'HQ', hex: '1202' });
    expect(hqOf(fled, 'HQ')).toMatchObject({ hex: '1202', spent: true });
    expect(fled.decision?.kind).not.toBe('movement');
  });
});

describe('interdiction', () => {
  const raid: Sketch = {
    terrain: { city: '0503' },
    models: { Raider: { tactical: 3 } },
    aircraft: [aircraft('F', 'us', 'Raider', { box: 'interdiction' })],
  };
  const interdict = (target: string) => ({ type: 'interdict', side: 'nato', aircraft: 'F', target }) as const;
  const stay = { type: 'stay-in-column', side: 'pact', unit: 'A' } as const;
  const hit = (more: Sketch = {}) =>
    moving([A, division('B', '0902')], { ...raid, ...more }, ['A', 'B'])
      .when(column('A', '0503 0504'))
      .dice(3)
      .when(interdict('A'));

  test('10.4.2 each hex that a road column enters gives the enemy a chance, and cross-country gives none', () => {
    const first = moving([A], raid)
      .when(column('A', '0503 0504'))
      .expectPending('nato', 'interdiction')
      .expectUnit('A', { hex: '0503' });
    first.when(pass('nato')).expectPending('nato', 'interdiction').expectUnit('A', { hex: '0504' });
    moving([A], raid).when(move('A', '0503 0504')).expectPending('pact', 'movement');
    expect(moving([A], raid).preview(column('A', '0503')).assumes).toMatchObject([{ rule: '10.4.2' }]);
  });

  test('10.4.2 an interdicted column must deploy, which ends its move, or lose a size', () => {
    expect(hit().legal()).toEqual([deploy('A'), deploy('A', 'city'), stay]);
    hit()
      .when(deploy('A', 'city'))
      .expectUnit('A', { hex: '0503', mode: undefined, terrain: 'city', sizeLoss: undefined })
      .when(move('A', '0504'))
      .expectRefusal('7.4.2');
    hit()
      .when(stay, move('A', down('05', 4, 7)))
      .expectUnit('A', { hex: '0507', sizeLoss: 1, mode: 'road-column' });
    hit().when(deploy('B')).expectRefusal('10.4.2');
  });

  test('10.4.2 a column that is missed goes on unharmed, and one that is hit in fallout cannot deploy', () => {
    moving([A], raid)
      .when(column('A', '0503'))
      .dice(4)
      .when(interdict('A'))
      .expectPending('pact', 'movement')
      .expectUnit('A', { sizeLoss: undefined });
    hit({ fallout: ['0503'] })
      .expectPending('pact', 'movement')
      .expectUnit('A', { sizeLoss: 1 });
  });

  test('10.4.2 an HQ is open to interdiction once, as it sets out, and if hit it stays', () => {
    const trial = until(
      moving([A, division('B', '0902'), { ...corps('Z', '1001'), nation: 'ussr', kind: 'army' }], raid),
      '7.10',
    );
    expect(trial.legal()).toEqual([{ type: 'select-mover', side: 'pact', unit: 'HQ' }, pass('pact')]);
    const setOut = trial.when(move('HQ', '0702 0703')).expectPending('nato', 'interdiction');
    expect(hqOf(setOut.when(pass('nato')).expectPending('pact', 'movement'), 'HQ')?.hex).toBe('0703');
    const stopped = setOut.dice(3).when(interdict('HQ')).expectPending('pact', 'hq-activation');
    expect(hqOf(stopped, 'HQ')).toMatchObject({ hex: '0701', interdicted: true });
  });
});

describe('engineers', () => {
  const bridge = { type: 'bridge-river', side: 'pact', unit: 'A', hex: '0503' } as const;
  const at = (river: string, others: Counter[] = [], more: Sketch = {}) =>
    moving([A, ...others], { hexsides: { [river]: '0502|0503' }, values: { ussr: { engineer: 6 } }, ...more });

  test.each([
    ['minor-river', 1],
    ['canal', 1],
    ['major-river', 2],
  ])('16.4.2 with engineers, the hex beyond a %s costs %d', (river, cost) => {
    at(river)
      .dice(6)
      .when(bridge)
      .expectEvents({ type: 'moved', to: '0503', cost, left: 5 - cost });
  });

  test('16.4.2 after a failure the value falls, there is no second try, and the full cost may be paid', () => {
    const failed = at('canal').dice(7).when(bridge).expectUnit('A', { hex: '0502' });
    expect(failed.state.support.ussr.engineer).toBe(5);
    failed.when(bridge).expectRefusal('16.4.2', 'one attempt');
    expect(listed(failed, 'bridge-river')).toEqual([]);
    expect(costs(failed, move('A', '0503'))).toEqual([3]);
  });

  test('16.4.2 crossing into an enemy zone adds 2 to the roll', () => {
    const trial = at('canal', [brigade('X', '0504')]);
    expect(trial.preview(bridge)).toMatchObject({
      modifiers: [{ rule: '16.4.2', value: 2 }],
      totals: { cost: 2 },
      outcomes: [{ probability: 0.4 }, { probability: 0.6 }],
    });
    trial.dice(5).when(bridge).expectUnit('A', { hex: '0502' });
    trial.dice(4).when(bridge).expectUnit('A', { hex: '0503' });
  });

  test('16.4.2 there is no roll without a river to pay for, the points to cross, or engineers', () => {
    at('canal')
      .when({ ...bridge, hex: '0602' })
      .expectRefusal('16.4.2', 'no river');
    at('canal', [], { routes: { road: '0502 0503' } })
      .when({ ...bridge, mode: 'road-column' })
      .expectRefusal('16.4.2');
    at('major-river').when(move('A', '0501 0502 0501 0502'), bridge).expectRefusal('7.4.1', 'needs 2 movement points');
    at('canal', [], { values: { ussr: { engineer: 0 } } })
      .when(bridge)
      .expectRefusal('16.0', 'no engineer support');
  });
});

describe('detachments', () => {
  const regiment = (id: string) => division(id, { kind: 'regiment', size: 3, box: 'available' });
  const battalion = (id: string, more = {}) => brigade(id, { kind: 'battalion', size: 1, box: 'available', ...more });
  const detach = (counter: string, side: 'pact' | 'nato' = 'pact') =>
    ({ type: 'detach', side, unit: 'A', counter }) as const;

  test('14.1-1 a Soviet division gives up 1 size for a spent regiment of size 3', () => {
    moving([A, regiment('R')])
      .when(detach('R'))
      .expectUnit('R', { hex: '0502', size: 3, spent: true, sizeLoss: undefined })
      .expectUnit('A', { size: 6, sizeLoss: 1 });
  });

  test('14.1 it may do so at any point of its move, for no points, and the regiment does not move', () => {
    moving([A, regiment('R')])
      .when(move('A', '0503 0504'), detach('R'), move('A', down('05', 5, 7)))
      .expectUnit('R', { hex: '0504' })
      .when(move('R', '0505'))
      .expectRefusal('7.4.1');
  });

  test('14.1 only what is in the available box can be made, and never at the price of the parent', () => {
    const trial = moving([
      A,
      regiment('R'),
      regiment('S'),
      regiment('T'),
      battalion('Bn'),
      { ...regiment('Gone'), box: 'removed' },
    ]);
    expect(listed(trial, 'detach')).toEqual(['R', 'S', 'T'].map((id) => detach(id)));
    for (const id of ['Bn', 'Gone', 'nothing']) trial.when(detach(id)).expectRefusal('14.1', 'available box');
    trial.when(detach('R'), detach('S'), detach('T')).expectRefusal('14.1', 'no size to spare');
  });

  test('14.1 no other Warsaw Pact unit detaches', () => {
    for (const other of [{ nation: 'poland' }, { size: 4 }] as const)
      moving([
        { ...A, ...other },
        { ...regiment('R'), ...other },
      ])
        .when(detach('R'))
        .expectRefusal('14.1', 'neither');
  });

  test.each(['us', 'west-germany', 'uk'] as const)(
    '14.1 a cadre of %s detaches a battalion of its own nation',
    (nation) => {
      const units = [
        cadre('A', '0302', { nation, division: '1' }),
        battalion('Bn', { nation }),
        battalion('Other', { nation: 'france' }),
      ];
      natoMoving(units, {}, corps('V', '0301', { nation }))
        .when(detach('Other', 'nato'))
        .expectRefusal('14.1')
        .when(detach('Bn', 'nato'))
        .expectUnit('Bn', { hex: '0302', spent: true })
        .expectUnit('A', { sizeLoss: 1 });
    },
  );

  test('14.1 a brigade does not detach, and nor does a Dutch cadre', () => {
    natoMoving([brigade('A', '0302'), battalion('Bn')])
      .when(detach('Bn', 'nato'))
      .expectRefusal('14.1');
    const nation = 'netherlands';
    natoMoving(
      [cadre('A', '0302', { nation, division: '1' }), battalion('Bn', { nation })],
      {},
      corps('V', '0301', { nation }),
    )
      .when(detach('Bn', 'nato'))
      .expectRefusal('14.1');
  });
});
