import { describe, expect, test } from 'vitest';
import { axis, german, russian } from './positions.js';
import { broken, declining, destinations, DM, ended, pass, rout, routing, steps } from './routs.js';

const squad = (id, location, more?) => german(id, '4-6-7', location, more);
const NO_QUARTER = { noQuarter: ['allied'] };

describe('direction', () => {
  const forest = (third, more?) =>
    routing({
      terrain: { woods: 'L2 K3 L3 M4 N3 N4' },
      units: [broken('r', 'L2'), squad('a', 'M2'), squad('b', 'K2'), squad('c', third)],
      ...more,
    });

  test('A10.5-1 it finds an enemy beside its first cover, and must go on', () => {
    expect(steps(forest('K4'))).toEqual(['L3']);
    const found = forest('K4').when(rout('r', 'L3'));
    found.when(pass).expectRefusal('A10.5', 'ADJACENT');
    expect(steps(found)).toEqual(['M4']);
    const clear = found.when(rout('r', 'M4'));
    expect(steps(clear)).toEqual(['N3', 'N4']);
    ended(clear).expectUnit('r', { location: 'M4' });
  });

  test('A10.5-2 with nowhere clear of the enemy it is taken prisoner or eliminated', () => {
    ended(forest('L3')).expectUnit('r', { unarmed: true, guard: 'a' });
    ended(forest('L3', NO_QUARTER)).expectUnit('r', null);
    ended(forest('L4').when(rout('r', 'L3'))).expectUnit('r', { guard: 'c' });
    ended(forest('L4', NO_QUARTER).when(rout('r', 'L3'))).expectUnit('r', null);
  });

  test('A10.51 it may not near even a broken enemy, nor stay beside the same one', () => {
    const start = routing({ units: [broken('r', 'E5'), squad('g', 'E4', DM)] });
    start.when(rout('r', 'D4')).expectRefusal('A10.51', 'ADJACENT to g');
    start.when(rout('r', 'E6 E7 D6')).expectAccepted();
    start.when(rout('r', 'D5 D6 E6')).expectRefusal('A10.51', 'closer to g');
    expect(steps(start)).toEqual(['D5', 'E6', 'F5']);
  });

  test('A10.5-14 an enemy once seen still binds it, and one never seen does not', () => {
    const from = (hex) =>
      routing({ terrain: { 'wooden-building': 'K4' }, units: [broken('r', hex), squad('g', 'K1', DM)] });
    from('K7').when(rout('r', 'K6 K5')).expectUnit('r', { location: 'K5' });
    from('M6').when(rout('r', 'L6 K7 K6')).expectRefusal('A10.51', 'closer to g');
  });

  test('A10.5-19 it goes to the nearest cover in MF, and on only through cover', () => {
    const start = routing({ terrain: { woods: 'P5 Q5 P6 Q6 Q7' }, walls: ['P5-Q6'], units: [broken('r', 'P5')] });
    expect(destinations(start)).toEqual(['P6', 'Q5']);
    start.when(rout('r', 'Q6', { to: 'Q6' })).expectRefusal('A10.51', /make for (Q5 or P6|P6 or Q5)/);
    expect(steps(start.when(rout('r', 'Q5')))).toEqual(['Q6']);
    expect(steps(start.when(rout('r', 'P6')))).toEqual(['Q6', 'Q7']);
    start.when(rout('r', 'Q5 Q6 Q7')).expectUnit('r', { location: 'Q7' });
    start.when(rout('r', 'Q5 R5')).expectRefusal('A10.51', 'only into woods or a building');
  });

  test('A10.51 it declares its destination and must reach it, though not by the shortest way', () => {
    const start = routing({ terrain: { woods: 'E2 E8' }, units: [broken('r', 'E5')] });
    const away = start
      .when(rout('r', 'D5', { to: 'E8' }))
      .expectEvents({ type: 'destination-declared', location: 'E8' });
    away.when(pass).expectRefusal('A10.51', 'toward E8');
    away.when(rout('r', 'D4')).expectRefusal('A10.51', 'make for E8');
    away.when(rout('r', 'D6 D7 E8')).expectUnit('r', { location: 'E8' });
    start.when(rout('r', 'F5 F6 F7 E8')).expectEvents({ type: 'destination-declared', location: 'E8' });
  });

  test('A10.51 an enemy newly seen makes it declare another destination', () => {
    const open = routing({
      terrain: { woods: 'E8 I4' },
      units: [broken('r', 'E5'), squad('g', 'B9', { concealed: true, cx: true })],
    });
    const turned = declining(open, 'rout-watch').when(rout('r', 'F5', { to: 'E8' }), axis('reveal', { unit: 'g' }));
    expect(destinations(turned)).toEqual(['I4']);
    turned.when(rout('r', 'G5 H4 I4')).expectEvents({ type: 'destination-declared', location: 'I4' });
  });

  test('A10.51 cover no farther from an enemy may be ignored, and passed through', () => {
    const start = routing({ terrain: { woods: 'E5 D4 B5' }, units: [broken('r', 'E5'), squad('g', 'E1', DM)] });
    expect(destinations(start)).toEqual(['B5', 'D4']);
    start.when(rout('r', 'D4 C5 B5')).expectUnit('r', { location: 'B5' });
    ended(start.when(rout('r', 'D4'))).expectUnit('r', { location: 'D4' });
    start.when(rout('r', 'D4', { to: 'B5' }), pass).expectRefusal('A10.51');
  });

  const block = {
    terrain: { 'stone-building': 'M2 N1' },
    buildings: [['M2', 'N1']],
    storeys: { 'M2 N1': 2 },
    stairs: ['M2'],
  };

  test('A10.51-1 upper storeys are not ADJACENT to an enemy in the street', () => {
    const start = routing({ ...block, units: [broken('r', 'M2'), squad('g', 'M3')] });
    ended(start.when(rout('r', 'M2h1'))).expectUnit('r', { location: 'M2h1' });
    ended(start.when(rout('r', 'M2h1 N1h1'))).expectUnit('r', { location: 'N1h1' });
    ended(start.when(rout('r', 'M2h1 M2h2 N1h2'))).expectUnit('r', { location: 'N1h2' });
  });

  test('A10.51 it may ignore the building that it starts in', () => {
    routing({ ...block, terrain: { ...block.terrain, woods: 'P0' }, units: [broken('r', 'M2')] })
      .when(rout('r', 'N1 O1 P0'))
      .expectEvents({ type: 'destination-declared', location: 'P0' })
      .expectUnit('r', { location: 'P0' });
  });
});

describe('costs', () => {
  const costs = (sketch, order, more?) =>
    routing({ units: [broken('r', 'E5', more)], ...sketch })
      .preview(order)
      .steps.map(({ cost }) => cost);

  test('A10.5 A24.7 a rout pays for hills, walls, roads and SMOKE', () => {
    expect(costs({ levels: { E6: 1 }, hedges: ['E6-E7'] }, rout('r', 'E6 E7'))).toEqual([2, 2]);
    expect(costs({ smoke: [{ location: 'E6', drm: 2 }] }, rout('r', 'E6 E7'))).toEqual([2, 1]);
    const road = { terrain: { woods: 'E6' }, roads: [['E5', 'E6', 'E7']] };
    expect([costs(road, rout('r', 'E6')), costs(road, rout('r', 'E6', { bare: ['E6'] }))]).toEqual([[2], [1]]);
  });

  test('A5.11 it pays to overstack a Location', () => {
    const crowd = ['a', 'b', 'c'].map((id) => russian(id, '4-4-7', 'E6'));
    expect(costs({ units: [broken('r', 'E5'), ...crowd] }, rout('r', 'E6 E7'))).toEqual([2, 1]);
  });

  test('A7.7 Encirclement doubles only the first Location', () => {
    expect(
      costs({ encircled: [{ location: 'E5', side: 'allied' }], terrain: { brush: 'E6 E7' } }, rout('r', 'E6 E7')),
    ).toEqual([4, 2]);
  });

  test('A10.5 special rules raise its costs and bar its way', () => {
    const special = [
      { label: 'Mud', when: { terrain: ['open'] }, add: { to: 'cost', value: 1 } },
      { label: 'Mines', when: { hex: ['E4'] }, forbid: 'enter' },
    ];
    expect(costs({ scenario: { special } }, rout('r', 'E6'))).toEqual([2]);
    routing({ scenario: { special }, units: [broken('r', 'E5')] })
      .when(rout('r', 'E4'))
      .expectRefusal('special');
  });

  test('A10.5-13 it leaves a foxhole and enters a building for 3 MF, with no Interdiction', () => {
    routing({
      terrain: { 'wooden-building': 'R3' },
      foxholes: [{ location: 'R2', squads: 1 }],
      units: [broken('r', 'R2', { entrenched: true }), squad('a', 'R1'), squad('b', 'S2')],
    })
      .when(rout('r', 'R3'))
      .expectEvents({ type: 'routed', mf: 3 })
      .expectUnit('r', { location: 'R3', entrenched: undefined });
  });
});

describe('Low Crawl', () => {
  test('A10.52 it is one Location toward cover, takes all MF, and is not Interdicted', () => {
    const start = routing({ terrain: { woods: 'E8' }, units: [broken('r', 'E5'), squad('g', 'E2')] });
    const crawled = start
      .when(rout('r', 'E6', { lowCrawl: true }))
      .expectEvents({ type: 'routed', rule: 'A10.52', mf: 6 });
    ended(crawled).expectUnit('r', { location: 'E6' });
    start.when(rout('r', 'E6 E7', { lowCrawl: true })).expectRefusal('A10.52');
    start.when(rout('r', 'D5', { lowCrawl: true })).expectRefusal('A10.52', 'E8');
    start
      .dice([1, 2])
      .when(rout('r', 'E6'), rout('r', 'E7', { lowCrawl: true }))
      .expectRefusal('A10.52');
  });

  test("A10.52 it may not enter a marsh, nor leave an enemy's Location", () => {
    const marsh = routing({ terrain: { marsh: 'E6' }, units: [broken('r', 'E5')] });
    marsh.when(rout('r', 'E6', { lowCrawl: true })).expectRefusal('A10.52', 'marsh');
    marsh.when(rout('r', 'E6')).expectEvents({ type: 'routed', mf: 6 });
    routing({ units: [broken('r', 'E5'), squad('g', 'E5', DM)] })
      .when(rout('r', 'E6', { lowCrawl: true }))
      .expectRefusal('A10.52', "enemy's Location");
  });
});
