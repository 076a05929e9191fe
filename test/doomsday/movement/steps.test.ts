import { brigade, control, corps, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import { column, costs, deploy, down, listed, move, moving, stepsListed, takeMode, terrain, until } from './support.js';

const A = division('A', '0502');

describe('the cost of a step', () => {
  test('3.4.1 every hex costs 1, whatever its terrain and in either mode', () => {
    const trial = moving([A], { terrain: { city: '0503', forest: '0504' } });
    expect(costs(trial, move('A', '0503 0504 0505'))).toEqual([1, 1, 1]);
    expect(costs(trial, column('A', '0503 0504 0505'))).toEqual([1, 1, 1]);
  });

  test('3.4.1 a unit goes from hex to hex, and never into an enemy unit', () => {
    moving([A, brigade('X', '0503')])
      .when(move('A', '0503'))
      .expectRefusal('3.4.1', 'A cannot enter a hex that holds an enemy unit')
      .when(move('A', '0504'))
      .expectRefusal('3.4.1', 'neighbouring hex');
  });

  test('3.4.1 a river adds its cost, but not to a column on a bridge', () => {
    const ground = { hexsides: { 'minor-river': '0502|0503' }, routes: { road: '0502 0503' } };
    expect(costs(moving([A], ground), move('A', '0503'))).toEqual([2]);
    expect(costs(moving([A], ground), column('A', '0503'))).toEqual([1 / 2]);
    const unbridged = moving([A], { ...ground, charts: { terrain: { ...terrain, bridges: false } } });
    expect(costs(unbridged, column('A', '0503'))).toEqual([3 / 2]);
  });

  test('7.4.2 13.4 only a road column pays 1/2 on a road and 1/3 on an autobahn', () => {
    const trial = moving([A], { routes: { road: '0502 0503', autobahn: '0503 0504' } });
    expect(costs(trial, column('A', '0503 0504 0505'))).toEqual([1 / 2, 1 / 3, 1]);
    expect(costs(trial, move('A', '0503 0504 0505', 'cross-country'))).toEqual([1, 1, 1]);
  });

  test('7.4.1 five points are five hexes, and a path of six is refused whole', () => {
    moving([A])
      .when(move('A', down('05', 3, 8)))
      .expectRefusal('7.4.1', 'A needs 1 movement point, and has 0 of 5 left')
      .expectUnit('A', { hex: '0502' })
      .when(move('A', down('05', 3, 7)))
      .expectUnit('A', { hex: '0507' });
  });

  test('7.4.1 five points are exactly fifteen hexes of autobahn', () => {
    const trial = moving([A], { routes: { autobahn: down('05', 2, 20) } });
    expect(trial.preview(column('A', down('05', 3, 17))).totals).toEqual({ cost: 5, left: 0 });
    trial.when(column('A', down('05', 3, 18))).expectRefusal('7.4.1', 'needs 1/3 movement points, and has 0 of 5 left');
    trial.when(column('A', `${down('05', 3, 16)} 0616`)).expectRefusal('7.4.1', 'has 1/3 of 5 left');
  });

  test('3.7.3 3.7.1 each hex in an enemy zone costs 1 more, however many exert it, and stops nobody', () => {
    const trial = moving([A, brigade('X', '0403'), brigade('Y', '0603')]);
    const path = move('A', '0503 0504 0505');
    expect(costs(trial, path)).toEqual([2, 2, 1]);
    expect(trial.preview(path).modifiers).toMatchObject([
      { rule: '3.7.3', value: 1 },
      { rule: '3.7.3', value: 1 },
    ]);
  });

  test('3.7.1 an HQ, a routed unit and a unit with no ammunition have no zone', () => {
    const toothless = [
      corps('X', '0403'),
      brigade('X', '0403', { morale: 'routed' }),
      brigade('X', '0403', { snafus: ['no-ammo'] }),
    ];
    for (const enemy of toothless) expect(costs(moving([A, enemy]), move('A', '0503'))).toEqual([1]);
  });

  test('3.7.1 a zone does not cross a hexside that its unit could not', () => {
    const trial = moving([A, brigade('X', '0403')], { hexsides: { lake: '0403|0503' } });
    expect(costs(trial, move('A', '0503 0504'))).toEqual([1, 2]);
  });

  test('3.7.2 a friend that stands still negates the zone, and the mover does not', () => {
    const trial = moving([A, division('B', '0503'), brigade('X', '0403')]);
    expect(costs(trial, move('A', '0503 0504 0503'))).toEqual([1, 2, 1]);
    expect(costs(moving([division('A', '0503'), brigade('X', '0403')]), move('A', '0504 0503'))).toEqual([2, 2]);
  });

  test('18.1 leaving chemicals costs 3 more, and clears all but a persistent marker', () => {
    const trial = moving([A], { chemicals: [{ hex: '0502' }] });
    expect(costs(trial, move('A', '0503 0504'))).toEqual([4, 1]);
    expect(trial.when(move('A', '0503')).state.chemicals).toEqual([]);
    const lasting = moving([A], { chemicals: [{ hex: '0503', persistent: true }] });
    expect(costs(lasting, move('A', '0503 0504'))).toEqual([1, 4]);
    expect(lasting.when(move('A', '0503 0504')).state.chemicals).toHaveLength(1);
  });

  test('a scenario may add a cost or forbid a step, under its own label', () => {
    const trial = moving([A], {
      regions: { mines: '0503', jam: '0602' },
      special: [
        { type: 'cost', label: 'Mines', points: 2, when: { regions: ['mines'] } },
        { type: 'prohibition', label: 'Jam', action: 'road-column', when: { regions: ['jam'] } },
      ],
    });
    expect(trial.preview(move('A', '0503'))).toMatchObject({ steps: [{ cost: 3 }], modifiers: [{ label: 'Mines' }] });
    trial.when(column('A', '0602')).expectRefusal('special', 'Jam').when(move('A', '0602')).expectAccepted();
  });

  test('17.0 nobody enters Switzerland or Austria', () => {
    const trial = moving([A], { regions: { switzerland: '0503', austria: '0402' } });
    trial.when(move('A', '0503')).expectRefusal('17.0').when(move('A', '0402')).expectRefusal('17.0');
    expect(stepsListed(trial).sort()).toEqual(['0401', '0501', '0601', '0602']);
  });

  test('3.9 a side controls each hex that it has entered, and none by its zone', () => {
    const trial = moving([A]).when(move('A', '0503 0504'));
    expect(trial.state.captured).toEqual(expect.arrayContaining(['0503', '0504']));
    expect(trial.state.captured).not.toContain('0505');
    const after = until(trial, '7.10').when(move('HQ', '0702'));
    after.expectEvents({ type: 'control-changed', rule: '3.9', hex: '0702', side: 'pact' });
  });

  test('3.9 `control` names the controller of any hex on the map', () => {
    const { state } = moving([A]).when(move('A', '0503'));
    expect(['0503', '0505', '9999'].map((hex) => control(state, hex))).toEqual([
      { controller: 'pact' },
      { controller: 'nato' },
      undefined,
    ]);
  });

  test('3.9 a force that a scenario sets up across the border controls its hex, and keeps it on leaving', () => {
    const { state } = moving([A, brigade('X', '0210'), brigade('Y', '1010')], { captured: ['0210', '0310'] }).when(
      move('A', '0503'),
    );
    expect(state.captured.toSorted()).toEqual(['0310', '0502', '0503', '0701', '1010']);
  });

  test('a step reads in real points', () => {
    const { events } = moving([A], { routes: { autobahn: '0502 0503' } }).when(column('A', '0503'));
    expect(events.map(doomsday.describe)).toContain('A moves from 0502 to 0503 for 1/3 MP, and has 4 2/3 left.');
  });
});

describe('the one-hex move', () => {
  const river = { hexsides: { 'major-river': '0502|0503 0501|0401' } };

  test('3.4.3 a unit may give up all its movement to go one hex that it cannot pay for', () => {
    const trial = moving([A], river);
    expect(trial.preview(move('A', '0503')).steps).toEqual([{ hex: '0503', cost: 5, rule: '3.4.3' }]);
    trial.when(move('A', '0503')).expectUnit('A', { hex: '0503' }).when(move('A', '0504')).expectRefusal('7.4.1');
    trial.when(move('A', '0501 0401')).expectRefusal('7.4.1', 'needs 6 movement points, and has 4 of 5 left');
  });

  test('3.4.3 it may enter an enemy zone or leave one, but not go from one to another', () => {
    moving([A, brigade('X', '0402')], river)
      .when(move('A', '0503'))
      .expectRefusal('3.4.3', 'one enemy zone to another');
    moving([A, brigade('X', '0403')], river)
      .when(move('A', '0503'))
      .expectAccepted();
    moving([A, brigade('X', '0401')], river)
      .when(move('A', '0503'))
      .expectAccepted();
    moving([A, brigade('X', '0402'), division('B', '0503')], river)
      .when(move('A', '0503'))
      .expectAccepted();
  });

  test('3.4.3 it does not lead into prohibited terrain, or where the unit could not deploy', () => {
    moving([A], { terrain: { lake: '0503' } })
      .when(move('A', '0503'))
      .expectRefusal('3.4.3', 'prohibited');
    moving([A], { ...river, terrain: { marsh: '0503' } })
      .when(move('A', '0503'))
      .expectRefusal('3.4.3', 'deploy');
    moving([A], { terrain: { marsh: '0503' } })
      .when(move('A', '0503'))
      .expectAccepted();
  });
});

describe('modes and deploying', () => {
  const woods = { terrain: { 'forest+city': '0502:0507', marsh: '0602' } };

  test('7.7.4.2-5 a unit with no marker is deployed, in the clear whatever its hex holds', () => {
    const trial = moving([A], woods).when(deploy('A')).expectRefusal('7.4.2', 'A is deployed in clear terrain already');
    trial.when(deploy('A', 'forest')).expectEvents({ type: 'points-spent', cost: 1, left: 4 });
  });

  test('3.4.2 13.4 a unit is in one mode at a time: moving takes off its terrain marker, and deploying its mode', () => {
    const moved = moving([division('A', '0502', { terrain: 'city' })], woods).when(column('A', '0503'));
    moved.expectUnit('A', { mode: 'road-column', terrain: undefined });
    moved.when(deploy('A', 'forest')).expectUnit('A', { mode: undefined, terrain: 'forest' });
    moved.when(deploy('A')).expectUnit('A', { mode: undefined, terrain: undefined });
  });

  test('7.4.2 a mode is free, and once chosen it holds for the activation', () => {
    const trial = moving([A]).when(takeMode('A', 'road-column'));
    expect(trial.preview(move('A', down('05', 3, 7))).totals).toEqual({ cost: 5, left: 0 });
    trial.when(move('A', '0503', 'cross-country')).expectRefusal('7.4.2', 'cannot change its mode');
    trial.when(takeMode('A', 'road-column')).expectRefusal('7.4.2');
    until(trial, '7.6')
      .when(move('A', '0503', 'cross-country'))
      .expectRefusal('7.4.2');
  });

  test('7.4.2 a unit deploys in either terrain of its hex, if it has the points', () => {
    const trial = moving([A], woods);
    expect(listed(trial, 'deploy')).toEqual([deploy('A', 'city'), deploy('A', 'forest')]);
    expect(trial.preview(deploy('A', 'city')).totals).toEqual({ cost: 2, left: 3 });
    const tired = trial.when(move('A', down('05', 3, 6)));
    expect(listed(tired, 'deploy')).toEqual([deploy('A'), deploy('A', 'forest')]);
    tired.when(deploy('A', 'city')).expectRefusal('7.4.2', 'needs 2 movement points, and has 1 of 5 left');
  });

  test('7.4.2 a unit cannot deploy in terrain that is not there, or that the chart forbids', () => {
    moving([A], woods)
      .when(deploy('A', 'marsh'))
      .expectRefusal('7.4.2', 'finds no terrain')
      .when(move('A', '0602'), deploy('A', 'marsh'))
      .expectRefusal('7.4.2', 'cannot deploy in marsh');
  });

  test('7.4.2 a unit that has deployed moves no further', () => {
    moving([A, division('B', '0602')], woods, ['A', 'B'])
      .when(move('A', '0503'), deploy('A', 'forest'), move('A', '0504'))
      .expectRefusal('7.4.2', 'A has deployed');
  });

  test('13.1.2 a unit that is low on fuel cannot form road column', () => {
    const trial = moving([division('A', '0502', { snafus: ['low-fuel'] })]);
    trial
      .when(column('A', '0503'))
      .expectRefusal('13.1.2')
      .when(move('A', down('05', 3, 7)))
      .expectAccepted();
    expect(trial.legal()).not.toContainEqual(expect.objectContaining({ mode: 'road-column' }));
  });

  test('13.1.2 a unit with no fuel neither moves nor spends a point', () => {
    const trial = moving([division('A', '0502', { snafus: ['no-fuel'] }), division('B', '0601')], woods, ['A', 'B']);
    trial
      .when(move('A', '0503'))
      .expectRefusal('13.1.2', 'A has no fuel')
      .when(deploy('A', 'forest'))
      .expectRefusal('13.1.2');
    expect(trial.decision?.units).toEqual(['B']);
  });
});

describe('one unit at a time', () => {
  const pair = () => moving([A, division('B', '0602'), division('C', '0402'), brigade('X', '0110')], {}, ['A', 'B']);
  const select = (unit: string) => ({ type: 'select-mover', side: 'pact', unit }) as const;

  test('7.4.1 a unit finishes its move before the next begins', () => {
    pair()
      .when(move('B', '0603'), move('B', '0604'), move('A', '0503'), move('B', '0605'))
      .expectRefusal('7.4.1', 'B has finished its move');
  });

  test('7.4.1 only activated units move, and not their HQ', () => {
    const trial = pair();
    for (const id of ['C', 'HQ', 'X', 'nobody']) trial.when(move(id, '0702')).expectRefusal('7.4.1');
    trial.when(move('A', 'nowhere')).expectRefusal('1.1', 'There is no hex "nowhere"');
  });

  test('7.4.1 the list names the units first, and then the steps of the one chosen', () => {
    expect(pair().legal()).toEqual([select('A'), select('B'), pass('pact')]);
    const chosen = pair().when(select('A'));
    expect(listed(chosen, 'move')).toHaveLength(12);
    expect(listed(chosen, 'select-mover')).toEqual([select('B')]);
    chosen.when(select('A')).expectRefusal('7.4.1', 'moving already');
  });

  test('a path has the same effect as its steps', () => {
    const whole = pair().when(move('A', '0503 0504'));
    const stepped = pair().when(move('A', '0503'), move('A', '0504'));
    expect([whole.state, whole.events]).toEqual([stepped.state, stepped.events]);
  });
});
