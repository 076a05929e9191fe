import { asl, reach } from 'hexcounter/asl';
import { givenScenario } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';
import { advance, advancing, allowance, costs, end, move, moving, south } from './04-moves.js';
import { east, freely, horse, horseOf, order, ride, rider, riding, sizes } from './13-horses.js';
import { allied, at, axis, german, russian, weapon } from './positions.js';

const inRow5 = (units = [rider('a', '4-6-7', 'A5')], more?) =>
  moving(units, { horses: [horse('h', 'squad', 'A5')], ...more });
const problems = (sketch) =>
  (asl.setup(right(asl.sketch(sketch)), { seed: 's' }).left ?? []).map(({ path, message }) => `${path}: ${message}`);

describe('horse counters', () => {
  test('A13.1 a unit on horses is Cavalry, and is Infantry again as soon as it dismounts', () => {
    expect(allowance(riding(), 'a')).toBe(12);
    const afoot = freely(riding(), order('dismount', 'a'));
    expect(horseOf(afoot, 'a')).toBeUndefined();
    expect(afoot.preview(move('a', 'D2')).totals).toMatchObject({ allowance: 4, left: 2 });
  });

  test('A13.2 A5.1 Cavalry stacks as Infantry does, and riderless horses count for nothing', () => {
    const herd = [1, 2, 3, 4, 5].map((i) => horse(`h${i}`, 'squad', 'D2'));
    const troop = (count) => [1, 2, 3].slice(0, count).map((i) => rider(`r${i}`, '4-6-7', 'D2', { mounted: `h${i}` }));
    const entering = (count) => riding(troop(count), { horses: [horse('h', 'squad', 'D1'), ...herd] });
    expect(costs(entering(2), move('a', 'D2'))).toEqual([1]);
    expect(costs(entering(3), move('a', 'D2'))).toEqual([2]);
  });

  test.each([
    ['squad', ['4-6-7', '8-0', '8-0', '8-0', '8-0', '8-0'], true],
    ['squad', ['4-6-7', '2-4-7'], false],
    ['half-squad', ['2-4-7', '8-0', '8-0', '8-0', '8-0'], true],
    ['half-squad', ['2-4-7', '8-0', '8-0', '8-0', '8-0', '8-0'], false],
    ['half-squad', ['4-6-7'], false],
    ['smc', ['8-0', '8-0'], true],
    ['smc', ['8-0', '8-0', '8-0'], false],
  ])('A13.32 a counter for a %s under %j: %s', (size, types, fits) => {
    const units = types.map((type, i) => rider(`r${i}`, type, 'D1'));
    expect(problems({ units, horses: [horse('h', size, 'D1')] })).toEqual(
      fits ? [] : ['start.horses[0].size: it has more riders than it can carry'],
    );
  });

  test('A13.1 a scenario is told of riders without horses, and of horses indoors', () => {
    expect(problems({ units: [rider('a', '4-6-7', 'D1')] })).toEqual([
      expect.stringMatching(/^start.units\[0\].mounted/),
    ]);
    expect(problems({ terrain: { 'stone-building': 'D1' }, horses: [horse('h', 'smc', 'D1')] })).toEqual([
      'start.horses[0].location: horses cannot enter that Location',
    ]);
  });

  test("A13.32 a half-squad splits a squad's counter, and a SMC takes a horse of his own from it", () => {
    const mounted = (type) =>
      moving([german('a', type, 'D1')], { horses: [horse('h', 'squad', 'D1')] })
        .when(order('mount', 'a'))
        .expectEvents({ type: 'horses-placed', from: 'h' });
    expect(sizes(mounted('2-4-7'))).toEqual(['half-squad', 'half-squad']);
    expect(sizes(mounted('8-0'))).toEqual(['squad', 'smc']);
    expect(horseOf(mounted('8-0'), 'a').size).toBe('smc');
  });

  test("A13.32 a SMC shares a MMC's counter, and gets his own when either rides off", () => {
    const units = [german('a', '4-6-7', 'D1'), german('l', '8-0', 'D1')];
    const both = moving(units, { horses: [horse('h', 'squad', 'D1')] }).when(order('mount', 'a l'));
    expect(sizes(both)).toEqual(['squad']);
    expect(horseOf(ride(both, 'l', 'D2'), 'l')).toMatchObject({ size: 'smc', location: 'D2' });
    expect(horseOf(ride(both, 'l', 'D2'), 'a')).toMatchObject({ size: 'squad', location: 'D1' });
    expect(horseOf(ride(both, 'a', 'D2'), 'l')).toMatchObject({ size: 'smc', location: 'D1' });
  });

  test('A13.32 two SMC on one horse go together', () => {
    const pair = moving([rider('l', '8-0', 'D1'), rider('m', '7-0', 'D1')], { horses: [horse('h', 'smc', 'D1')] });
    expect(sizes(ride(pair, 'l', 'D2').expectUnit('m', { location: 'D2' }))).toEqual(['smc']);
  });

  test('A13.32 the counter Deploys and Recombines with its riders', () => {
    const leader = german('l', '8-0', 'D1');
    const deployed = at({
      phase: 'rally',
      units: [rider('a', '4-6-7', 'D1'), leader],
      horses: [horse('h', 'squad', 'D1')],
    })
      .dice([1, 2])
      .when(axis('deploy', { unit: 'a', leader: 'l' }));
    expect(deployed.state.units.axis.flatMap(({ id }) => horseOf(deployed, id) ?? [])).toEqual(deployed.state.horses);
    expect(sizes(deployed)).toEqual(['half-squad', 'half-squad']);
    const joined = at({
      phase: 'rally',
      units: [rider('a', '2-4-7', 'D1'), rider('b', '2-4-7', 'D1', { mounted: 'i' }), leader],
      horses: [horse('h', 'half-squad', 'D1'), horse('i', 'half-squad', 'D1')],
    }).when(axis('recombine', { unit: 'a', other: 'b', leader: 'l' }));
    expect(sizes(joined.expectEvents({ type: 'horses-removed', horse: 'i', fate: 'joined' }))).toEqual(['squad']);
  });

  test('A13.32 led counters may be joined', () => {
    const horses = ['h', 'i'].map((id) => horse(id, 'half-squad', 'D1', { ledBy: 'a' }));
    const trial = moving([german('a', '2-4-7', 'D1')], { horses });
    expect(sizes(trial.when(axis('join-horses', { horse: 'h', other: 'i' })))).toEqual(['squad']);
    trial.when(axis('join-horses', { horse: 'h', other: 'h' })).expectRefusal('A13.32');
  });

  test('A13.1 a cavalry force sets up mounted or leading its horses, and the enemy does not see it do so', () => {
    const units = [
      { id: 'a', type: 'german-4-6-7' },
      { id: 'l', type: 'german-8-0' },
    ];
    const forces = [{ id: 'troop', side: 'axis', cavalry: true, units, setUp: [{ columns: ['C', 'D'] }] }];
    const sketch = right(asl.sketch({ terrain: { 'stone-building': 'D4' }, scenario: { forces, start: {} } }));
    const trial = givenScenario(asl, sketch);
    trial.when(axis('place', { unit: 'a', location: 'D4' })).expectRefusal('A2.9');
    const placed = trial.when(
      axis('place', { unit: 'a', location: 'D1' }),
      axis('place', { unit: 'l', location: 'D2', dismounted: true }),
    );
    expect(horseOf(placed, 'a')).toMatchObject({ size: 'squad', location: 'D1' });
    expect(placed.state.horses[1]).toMatchObject({ size: 'smc', location: 'D2', ledBy: 'l' });
    expect(asl.view(placed.state, 'allied').horses).toEqual([]);
  });
});

describe('riding', () => {
  test('A13.34 horses have 12 MF', () => {
    const far = ride(inRow5(), 'a', east(12));
    expect(horseOf(far, 'a').location).toBe('M5');
    far.when(move('a', 'N5')).expectRefusal('A4.11');
    expect(Math.max(...reach(inRow5().state, 'a').map(({ cost }) => cost))).toBe(12);
  });

  test('A13.3 Cavalry pays from its own column, and passes a building only by Bypass', () => {
    const { cavalry } = riding().state.scenario.map.terrain;
    expect(cavalry).toMatchObject({ origin: 'stand-in', open: 1 });
    expect(costs(riding([], { terrain: { woods: 'D2' } }), move('a', 'D2'))).toEqual([cavalry.woods]);
    const town = riding([], { terrain: { 'stone-building': 'D2' } });
    town.when(move('a', 'D2')).expectRefusal('A13.3');
    const around = town.when(move('a', [{ to: 'D2', bypass: ['E2', 'E3'] }]));
    around.when(move('a', 'D2')).expectRefusal('A13.3');
    around.when(move('a', 'D3')).expectUnit('a', { location: 'D3' });
  });

  test('A13.3 A4.12 Cavalry has no leader bonus, but a mounted leader gives it to Infantry, at his own costs', () => {
    expect(allowance(riding([rider('l', '8-0', 'D1')]), 'a l')).toBe(12);
    const terrain = { woods: 'D2 D3 D4' };
    const mixed = moving([german('a', '4-6-7', 'D1'), rider('l', '8-0', 'D1')], {
      horses: [horse('h', 'smc', 'D1')],
      terrain,
    });
    ride(mixed, 'a l', south(3))
      .expectUnit('a', { march: { spent: 6 } })
      .expectUnit('l', { march: { spent: 3 * mixed.state.scenario.map.terrain.cavalry.woods } });
  });

  test('A13.3 A4.134 a Minimum Move makes rider and horses CX, and pins neither', () => {
    const special = [{ label: 'Mire', when: { hex: ['D2'] }, add: { to: 'cost', value: 12 } }];
    const trial = riding([], { scenario: { special } }).when(move('a', 'D2', { minimum: true }));
    expect(trial.expectUnit('a', { cx: true }).state.units.axis[0].pinned).toBeUndefined();
    expect(horseOf(trial, 'a').cx).toBe(true);
  });

  test('A13.5 A4.61 A4.5 Cavalry has no Assault Movement or Double Time, nor has one who dismounted', () => {
    riding()
      .when(move('a', 'D2', { assault: true }))
      .expectRefusal('A4.61');
    riding()
      .when(move('a', 'D2', { doubleTime: true }))
      .expectRefusal('A4.5');
    const afoot = riding().when(order('dismount', 'a'), axis('release-horses', { horse: 'h' }));
    afoot.when(move('a', 'D2', { assault: true })).expectRefusal('A4.61');
    afoot.when(move('a', 'D2', { doubleTime: true })).expectRefusal('A4.5');
  });

  test('A13.35 A12.15 Cavalry rides through the Disrupted, is barred by a Known enemy, and is turned back by a "?"', () => {
    const facing = (more) => riding([russian('r', '4-4-7', 'D2', more)], { terrain: { brush: 'D2' } });
    facing({}).when(move('a', 'D2')).expectRefusal('A13.35');
    ride(facing({ broken: true, disrupted: true }), 'a', 'D2').expectUnit('a', { location: 'D2' });
    const bounced = facing({ concealed: true }).when(move('a', 'D2'));
    bounced.expectEvents({ type: 'revealed', unit: 'r' }, { type: 'forced-back', location: 'D1' });
    expect(horseOf(bounced, 'a').location).toBe('D1');
  });

  test('A13.33 Cavalry carries only its IPC, dismantled if it can be, and Recovers nothing', () => {
    const carrying = (...weapons) =>
      moving([german('a', '4-6-7', 'D1', { weapons })], { horses: [horse('h', 'squad', 'D1')] }).when(
        order('mount', 'a'),
      );
    const mmg = weapon('mmg', 'german-mmg', { dismantled: true });
    carrying(weapon('mmg', 'german-mmg')).expectRefusal('A13.33', 'dismantled');
    carrying(mmg).expectEvents({ type: 'mounted' });
    carrying(mmg, { ...mmg, id: 'second' }).expectRefusal('A13.33', 'IPC');
    riding([], { weapons: [{ ...mmg, location: 'D1' }] })
      .when(axis('recover', { unit: 'a', weapon: 'mmg' }))
      .expectRefusal('A13.33');
  });

  test('A13.33 Cavalry may be handed a weapon but cannot assemble it, and a mounted SMC lends no IPC', () => {
    const mmg = weapon('mmg', 'german-mmg', { dismantled: true });
    const horses = [horse('h', 'squad', 'D1')];
    at({ phase: 'rally', units: [rider('a', '4-6-7', 'D1'), german('b', '4-6-7', 'D1', { weapons: [mmg] })], horses })
      .when(axis('transfer', { weapon: 'mmg', to: 'a' }))
      .expectUnit('a', { weapons: [{ id: 'mmg' }] });
    at({ units: [rider('a', '4-6-7', 'D1', { weapons: [mmg] })], horses })
      .when(axis('handle-weapon', { weapon: 'mmg', action: 'assemble' }))
      .expectRefusal('A13.33');
    const laden = german('a', '4-6-7', 'D1', { weapons: [weapon('hmg', 'german-hmg')] });
    const led = (leader, more?) => allowance(moving([laden, leader], more), 'a l');
    expect(led(rider('l', '8-0', 'D1'), { horses: [horse('h', 'smc', 'D1')] })).toBe(led(german('l', '8-0', 'D1')) - 1);
  });

  test('A20.53 a mounted Guard goes at the pace of its prisoners', () => {
    const escort = riding([russian('p', '4-4-7', 'D1', { guard: 'a' })], { terrain: { woods: 'D2' } });
    expect(escort.preview(move('a', 'D2')).totals).toMatchObject({ cost: 2, allowance: 4 });
    escort.when(order('gallop', 'a')).expectRefusal('A20.53');
  });

  test('A2.6 horses leave the map with their riders', () => {
    const gone = inRow5().when(move('a', [{ exit: true }]));
    expect(sizes(gone.expectEvents({ type: 'horses-removed', horse: 'h', fate: 'exited' }))).toEqual([]);
  });
});

describe('mounting and dismounting', () => {
  const mounted = () =>
    freely(
      moving([german('l', '8-0', 'A5')], { horses: [horse('h', 'smc', 'B5')] }),
      move('l', 'B5'),
      order('mount', 'l'),
    );

  test("A13.31-1 a SMC who walks a hex and mounts has 6 of the horse's 12 MF left", () => {
    expect(mounted().preview(move('l', 'C5')).totals).toMatchObject({ allowance: 12, cost: 1, left: 5 });
  });

  test('A13.31-2 a Gallop then leaves 10 of 16, of which he may ride 4 and still dismount', () => {
    const galloping = mounted().when(order('gallop', 'l'));
    expect(galloping.preview(move('l', 'C5')).totals).toMatchObject({ allowance: 16, cost: 1, left: 9 });
    const after = (mf) => ride(galloping, 'l', east(mf + 1).slice(1)).when(order('dismount', 'l'));
    after(4).expectEvents({ type: 'dismounted' }).when(move('l', 'F6')).expectRefusal('A4.11');
    after(5).expectRefusal('A13.31');
  });

  test('A13.31-3 Cavalry that Gallops from the start may ride 15 MF and still dismount', () => {
    const after = (mf) => ride(inRow5().when(order('gallop', 'a')), 'a', east(mf)).when(order('dismount', 'a'));
    after(15).expectEvents({ type: 'dismounted' });
    after(16).expectRefusal('A13.31');
  });

  test('A13.31 horses that have moved or lost a rider cannot be mounted in that phase, nor any in the Advance Phase', () => {
    const trial = riding([german('b', '4-6-7', 'D2')]);
    const left = freely(trial, move('a', 'D2'), order('dismount', 'a'), end);
    left.when(order('mount', 'b')).expectRefusal('A13.31', 'has moved');
    const late = advancing([german('a', '4-6-7', 'D1')], { horses: [horse('h', 'squad', 'D1')] });
    expect(asl.apply(late.state, order('mount', 'a'))._tag).toBe('Left');
  });

  test('A4.11 whoever has ridden has 4 MF of his own, and no leader bonus', () => {
    const afoot = riding([rider('l', '8-0', 'D1')]).when(order('dismount', 'a l'));
    expect([allowance(afoot, 'l'), allowance(afoot, 'a l')]).toEqual([4, 4]);
    const raw = moving([rider('a', '4-3-6', 'D1')], { horses: [horse('h', 'squad', 'D1')] });
    expect(allowance(raw.when(order('dismount', 'a')), 'a')).toBe(4);
  });

  test('A13.31 A8.1 the MF of dismounting draws fire', () => {
    riding([russian('r', '4-4-7', 'D4')])
      .when(order('dismount', 'a'))
      .expectPending('allied', 'first-fire');
  });
});

describe('the Gallop', () => {
  test('A13.36 it adds 8 MF at the start and 4 later, and makes the horses CX, but not the rider', () => {
    const early = riding().when(order('gallop', 'a'));
    expect(allowance(early, 'a')).toBe(20);
    expect([horseOf(early, 'a').cx, early.state.units.axis[0].cx]).toEqual([true, undefined]);
    expect(ride(riding(), 'a', 'D2').when(order('gallop', 'a')).preview(move('a', 'D3')).totals.allowance).toBe(16);
  });

  test('A13.36 CX horses or riders cannot Gallop, and horses recover by resting for a turn', () => {
    const next = (trial, turn) => trial.passUntil({ turn, attacker: 'axis', phase: 'movement' });
    const second = next(riding().when(order('gallop', 'a')), 2);
    second.when(order('gallop', 'a')).expectRefusal('A13.36', 'CX horses');
    next(second, 3).when(order('gallop', 'a')).expectEvents({ type: 'gallop-declared', mf: 8 });
    inRow5([rider('a', '4-6-7', 'A5', { cx: true })])
      .when(order('gallop', 'a'))
      .expectRefusal('A13.36');
  });

  test.each(['woods', 'marsh', 'crag', 'graveyard'])('A13.36 there is no Gallop into %s', (terrain) => {
    riding([], { terrain: { [terrain]: 'D2' } })
      .when(order('gallop', 'a'), move('a', 'D2'))
      .expectRefusal('A13.36');
  });

  test('A13.36 a Gallop may follow a road through woods, but not Bypass or take two levels at once', () => {
    const galloping = (more) => riding([], more).when(order('gallop', 'a'));
    expect(costs(galloping({ terrain: { woods: 'D2' }, roads: [['D1', 'D2', 'D3']] }), move('a', 'D2'))).toEqual([1]);
    galloping({ terrain: { 'stone-building': 'D2' } })
      .when(move('a', [{ to: 'D2', bypass: ['E2', 'E3'] }]))
      .expectRefusal('A13.36');
    galloping({ levels: { D2: 2 } })
      .when(move('a', 'D2'))
      .expectRefusal('A13.36');
  });
});

describe('led horses', () => {
  const lead = (id) => axis('lead-horses', { unit: 'a', horse: id });
  const among = (type, kinds, more?) =>
    moving([german('a', type, 'D1')], { horses: kinds.map((size, i) => horse(`h${i}`, size, 'D1')), ...more });

  test("A13.7-1 a SMC leads three SMC's counters, and a half-squad a squad's and a half-squad's", () => {
    among('8-0', ['smc', 'smc', 'smc', 'smc'])
      .when(lead('h0'), lead('h1'), lead('h2'), lead('h3'))
      .expectRefusal('A13.7');
    among('2-4-7', ['squad', 'half-squad', 'smc']).when(lead('h0'), lead('h1'), lead('h2')).expectRefusal('A13.7');
  });

  test('A13.7 horses move only when led, at Infantry cost, and keep their leader out of buildings', () => {
    const trial = among('4-6-7', ['squad', 'squad'], { terrain: { woods: 'D2', 'stone-building': 'D3' } }).when(
      lead('h0'),
    );
    trial.when(move('a', 'D2', { assault: true })).expectRefusal('A13.7');
    const there = trial.when(move('a', 'D2')).expectEvents({ type: 'moved', mf: 2 });
    expect(there.state.horses.map(({ location }) => location)).toEqual(['D2', 'D1']);
    there.when(move('a', 'D3')).expectRefusal('A13.7');
    there.when(axis('release-horses', { horse: 'h0' }), move('a', 'D3')).expectUnit('a', { location: 'D3' });
  });

  test('A13.7 horses do not move in the Advance Phase, ridden or led', () => {
    const horses = [horse('h', 'squad', 'D1'), horse('i', 'squad', 'D1', { ledBy: 'b' })];
    const trial = advancing([rider('a', '4-6-7', 'D1'), german('b', '4-6-7', 'D1')], { horses });
    trial.when(advance('a', 'D2')).expectRefusal('A13.7');
    trial.when(advance('b', 'D2')).expectEvents({ type: 'horses-released', horse: 'i', location: 'D1' });
  });

  test("A13.7 the enemy's horses bar nobody, and are captured by Recovery", () => {
    const horses = [horse('h', 'squad', 'D2', { side: 'allied' })];
    const there = moving([german('a', '4-6-7', 'D1')], { horses }).when(move('a', 'D2'));
    there.when(order('mount', 'a')).expectRefusal('A13.32');
    there.when(lead('h')).expectRefusal('A13.7', 'capture');
    const recover = axis('recover', { unit: 'a', weapon: 'h' });
    there.dice(6).when(recover).expectNoEvent({ type: 'horses-captured' });
    there
      .dice(5)
      .when(recover, order('mount', 'a'))
      .expectEvents({ type: 'mf-spent', mf: 1 }, { type: 'horses-captured', side: 'axis' }, { type: 'mounted' });
    at({ phase: 'rally', units: [german('a', '4-6-7', 'D2')], horses })
      .dice(1)
      .when(recover)
      .expectEvents({ type: 'horses-captured' });
  });

  test('A13.7 a unit may destroy the horses that it leads, in place of its fire', () => {
    const trial = at({ units: [german('a', '2-4-7', 'D1')], horses: [horse('h', 'squad', 'D1', { ledBy: 'a' })] });
    expect(asl.apply(trial.state, allied('destroy-horses', { horse: 'h' }))._tag).toBe('Left');
    expect(sizes(trial.when(axis('destroy-horses', { horse: 'h' })).expectUnit('a', { fired: 'prep' }))).toEqual([]);
  });
});

describe('concealment', () => {
  const covered = (terrain, enemy) =>
    moving([rider('a', '4-6-7', 'A5', { concealed: true }), russian('r', '4-4-7', enemy)], {
      horses: [horse('h', 'squad', 'A5')],
      terrain,
    });

  test('A12.2 Cavalry in the open loses its "?" at any range, and in cover when it moves within 16 hexes', () => {
    expect(covered({}, 'Y5').state.units.axis[0].concealed).toBeUndefined();
    const hiding = covered({ brush: 'A5 A6' }, 'E5').expectUnit('a', { concealed: true });
    hiding.when(move('a', 'A6')).expectEvents({ type: 'revealed', unit: 'a' });
  });

  test('A12.2 a "?" shows that it is mounted, but not on what', () => {
    const seen = asl.view(covered({ brush: 'A5' }, 'E5').state, 'allied');
    expect([seen.horses, seen.units.axis[0].mounted]).toEqual([[], '?']);
  });
});
