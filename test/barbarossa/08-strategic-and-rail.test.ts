import { armour, infantry, leader, rifles, tanks } from 'hexcounter/barbarossa';
import { describe, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { position, RAIL, ROLL, row, STRATEGIC } from './plain-charts.js';

describe('strategic movement', () => {
  const highway = (sketch) => position({ routes: { 'first-class-road': row('0105', '1005') }, ...sketch });

  test('8.2.1 a strategic move goes twice as far along a road as a normal one', () => {
    const road = highway({ units: [infantry('IX', '0205', { movement: 3 })] });
    road.when(axis.move('IX', row('0305', '0505')), axis.move('IX', '0605')).expectRefusal('8.1.1');
    road
      .when(axis.move('IX', row('0305', '0805'), STRATEGIC), axis.move('IX', '0905', STRATEGIC))
      .expectRefusal('8.1.1');
  });

  test('8.2.1 a strategic move replaces the normal one, and cannot follow or precede it', () => {
    const road = highway({ units: [infantry('IX', '0205')] });
    road.when(axis.move('IX', '0305'), axis.move('IX', '0405', STRATEGIC)).expectRefusal('8.0', 'mode');
    road
      .when(axis.move('IX', '0305', STRATEGIC), axis.stop, axis.move('IX', '0405'))
      .expectRefusal('8.0', 'already moved');
  });

  test('8.2.2 off the road, a strategic move pays for terrain and heeds its prohibitions', () => {
    highway({ terrain: { hills: '0404', forest: '0403' }, units: [armour('XL', '0305')] })
      .when(axis.move('XL', '0404', STRATEGIC))
      .expectEvents({ type: 'moved', cost: 3 })
      .when(axis.move('XL', '0403', STRATEGIC))
      .expectRefusal('8.1.3');
  });

  test('8.2.2 a strategic move has the same halved allowance as a normal one', () => {
    highway({ phase: 'soviet-movement', units: [rifles('5th', '0905', { movement: 6 })] })
      .when(soviet.move('5th', row('0805', '0305'), STRATEGIC), soviet.move('5th', '0205', STRATEGIC))
      .expectRefusal('8.1.1', '0 of 3');
  });

  test.each([
    ['infantry behind a river', infantry],
    ['German armour', armour],
  ])('8.2.2 %s may leave a zone by normal movement, but not strategically', (_, corps) => {
    highway({ hexsides: { river: '0405|0505' }, units: [corps('IX', '0405'), rifles('5th', '0505')] })
      .when(axis.move('IX', '0305', STRATEGIC))
      .expectRefusal('8.2.2', 'starts in')
      .when(axis.move('IX', '0305'))
      .expectUnit('IX', { hex: '0305' });
  });

  test('8.2.2 a strategic move stays out of enemy zones, even where a friend stands', () => {
    for (const friends of [[], [infantry('X', '0405')]]) {
      highway({ units: [infantry('IX', '0205'), rifles('5th', '0505'), ...friends] })
        .when(axis.move('IX', '0305', STRATEGIC), axis.move('IX', '0405', STRATEGIC))
        .expectRefusal('8.2.2', '5th Rifle Corps');
    }
  });

  test('8.2.2-1 a strategic move may enter towns and cities that the enemy controls', () => {
    highway({ terrain: { town: '0405', city: '0505' }, control: [], units: [infantry('IX', '0305')] })
      .when(axis.move('IX', '0405 0505', STRATEGIC))
      .expectUnit('IX', { hex: '0505' });
  });

  test.each([
    ['armour', axis, armour('A', '0405'), 0.5],
    ['tanks', soviet, tanks('A', '0405'), 0.5],
    ['a leader', soviet, leader('A', '0405', 1), 0.5],
    ['Axis infantry', axis, infantry('A', '0405'), 1],
    ['Axis cavalry', axis, infantry('A', '0405', { kind: 'cavalry' }), 1],
    ['Soviet rifles', soviet, rifles('A', '0405'), 1],
    ['Soviet cavalry', soviet, rifles('A', '0405', { kind: 'cavalry' }), 1],
  ])('8.2.3 the cost of each class of road for %s', (_, side, unit, secondClass) => {
    position({
      phase: side === axis ? 'axis-first-movement' : 'soviet-movement',
      routes: { 'first-class-road': '0405 0505', 'second-class-road': '0505 0605' },
      units: [unit],
    })
      .when(side.move('A', '0505 0605', STRATEGIC))
      .expectEvents({ type: 'moved', to: '0505', cost: 0.5 }, { type: 'moved', to: '0605', cost: secondClass });
  });

  test('8.2.3 the half rate is for following a road, not for joining one', () => {
    highway({ units: [armour('XL', '0404')] })
      .when(axis.move('XL', '0405 0505', STRATEGIC))
      .expectEvents({ type: 'moved', to: '0405', cost: 1 }, { type: 'moved', to: '0505', cost: 0.5 });
  });

  test('8.2.4 armour moves strategically in the first movement phase only', () => {
    const during = (phase) =>
      highway({ phase, units: [armour('XL', '0305')] }).when(axis.move('XL', '0405', STRATEGIC));
    during('axis-first-movement').expectUnit('XL', { hex: '0405' });
    during('axis-second-movement').expectRefusal('8.2.4');
  });
});

describe('rail movement', () => {
  const line = (sketch) => position({ routes: { railway: row('0105', '1005') }, ...sketch });
  const sovietLine = (...units) => line({ phase: 'soviet-movement', units });
  const inEachColumn = (make, count) => Array.from({ length: count }, (_, i) => make(`U${i}`, `0${i + 2}05`));
  const oneHexEast = (side, count) => Array.from({ length: count }, (_, i) => side.move(`U${i}`, `0${i + 3}05`, RAIL));

  test('8.3.1 only a unit that starts on a railway may take a train', () => {
    line({ units: [infantry('IX', '0304'), infantry('X', '0305')] })
      .when(axis.move('IX', '0305', RAIL))
      .expectRefusal('8.3.1')
      .when(axis.move('X', '0405', RAIL))
      .expectUnit('X', { hex: '0405' });
  });

  test('8.3.1 a unit cannot walk to a railway and take a train in one phase', () => {
    line({ units: [infantry('IX', '0304')] })
      .when(axis.move('IX', '0305'), axis.move('IX', '0405', RAIL))
      .expectRefusal('8.0', 'mode');
  });

  test('8.3.2 the Axis has two rail points a turn', () => {
    line({ units: inEachColumn(infantry, 3) })
      .when(...oneHexEast(axis, 3))
      .expectRefusal('8.3.2', 'U2');
  });

  test('8.3.2 the Soviets have five rail points a turn', () => {
    sovietLine(...inEachColumn(rifles, 6))
      .when(...oneHexEast(soviet, 6))
      .expectRefusal('8.3.2', 'U5');
  });

  test('8.3.2 each turn brings the same rail points, whatever was left', () => {
    line({ phase: 'soviet-combat', railPoints: { axis: 0, soviet: 4 } })
      .dice(ROLL.clear, 1)
      .when(soviet.endPhase)
      .expectState({ turn: 4, railPoints: { axis: 2, soviet: 5 } });
  });

  test.each([
    ['armour', axis, armour('A', '0405'), { axis: 0, soviet: 5 }],
    ['infantry', axis, infantry('A', '0405'), { axis: 1, soviet: 5 }],
    ['tanks', soviet, tanks('A', '0405'), { axis: 2, soviet: 3 }],
    ['rifles', soviet, rifles('A', '0405'), { axis: 2, soviet: 4 }],
    ['cavalry', soviet, rifles('A', '0405', { kind: 'cavalry' }), { axis: 2, soviet: 4 }],
    ['a leader', soviet, leader('A', '0405', 1), { axis: 2, soviet: 4 }],
  ])('8.3.3 the rail points left after carrying %s', (_, side, unit, railPoints) => {
    line({ phase: side === axis ? 'axis-first-movement' : 'soviet-movement', units: [unit] })
      .when(side.move('A', '0505 0605 0705', RAIL))
      .expectState({ railPoints });
  });

  test('8.3.3 a last rail point carries infantry but not armour', () => {
    line({ railPoints: { axis: 1, soviet: 5 }, units: [armour('XL', '0305'), infantry('IX', '0305')] })
      .when(axis.move('XL', '0405', RAIL))
      .expectRefusal('8.3.3')
      .when(axis.move('IX', '0405', RAIL))
      .expectUnit('IX', { hex: '0405' });
  });

  test('8.3.4 a train goes any distance, whatever the terrain', () => {
    line({
      columns: 30,
      terrain: { hills: '0501:0910' },
      routes: { railway: row('0105', '3005') },
      units: [infantry('IX', '0105', { movement: 1 })],
    })
      .when(axis.move('IX', row('0205', '3005'), RAIL))
      .expectUnit('IX', { hex: '3005' });
  });

  test('8.3.4 a unit that starts in an enemy zone cannot take a train, even with a friend there', () => {
    const withEnemyIn = (hex) =>
      line({ units: [armour('XL', '0405'), infantry('IX', '0405'), rifles('5th', hex)] }).when(
        axis.move('XL', '0305', RAIL),
      );
    withEnemyIn('0505').expectRefusal('8.3.4', 'starts in');
    withEnemyIn('0605').expectUnit('XL', { hex: '0305' });
  });

  test('8.3.4 a train can neither leave the rails nor hop to a line alongside', () => {
    line({ routes: { railway: [row('0105', '1005'), row('0106', '1006')] }, units: [infantry('IX', '0305')] })
      .when(axis.move('IX', '0405', RAIL), axis.move('IX', '0404', RAIL))
      .expectRefusal('8.3.4', 'keep to the railway')
      .when(axis.move('IX', '0406', RAIL))
      .expectRefusal('8.3.4', 'keep to the railway');
  });

  test('8.3.4 a train stops short of an enemy zone', () => {
    line({ units: [infantry('IX', '0205'), rifles('5th', '0504')] })
      .when(axis.move('IX', '0305 0405', RAIL), axis.move('IX', '0505', RAIL))
      .expectRefusal('8.3.4', '5th Rifle Corps');
  });

  test.each(['town', 'city'])('8.3.4 only the side that controls a %s may run trains into it', (kind) => {
    const held = (control, phase, unit) => line({ terrain: { [kind]: '0505' }, control, phase, units: [unit] });
    const eastward = (control) =>
      held(control, 'axis-first-movement', infantry('IX', '0405')).when(axis.move('IX', '0505', RAIL));
    const westward = (control) =>
      held(control, 'soviet-movement', rifles('5th', '0605')).when(soviet.move('5th', '0505', RAIL));
    eastward(['0505']).expectUnit('IX', { hex: '0505' });
    eastward([]).expectRefusal('8.3.4', 'controls');
    westward([]).expectUnit('5th', { hex: '0505' });
    westward(['0505']).expectRefusal('8.3.4', 'controls');
  });

  test('8.3.4 a captured town takes no trains until the next turn', () => {
    line({ terrain: { town: '0505' }, units: [infantry('IX', '0405'), infantry('X', '0405')] })
      .when(axis.move('IX', '0505'), axis.move('X', '0505', RAIL))
      .expectRefusal('8.3.4', 'controls')
      .dice(ROLL.clear, 1)
      .when(...Array(3).fill(axis.endPhase), ...Array(3).fill(soviet.endPhase), axis.move('X', '0505', RAIL))
      .expectUnit('X', { hex: '0505' });
  });

  test('8.3.4 a train cannot run off the map', () => {
    sovietLine(rifles('5th', '0905'))
      .when(soviet.move('5th', '1005', RAIL), soviet.move('5th', '1105', RAIL))
      .expectRefusal('1.3.4');
  });

  test('8.3.5 armour goes by rail in the first movement phase only', () => {
    const during = (phase) => line({ phase, units: [armour('XL', '0305')] }).when(axis.move('XL', '0405', RAIL));
    during('axis-first-movement').expectUnit('XL', { hex: '0405' });
    during('axis-second-movement').expectRefusal('8.3.5');
  });
});

test('8.1.3-1 a train takes infantry through a roadless forest, and armour only beside a road', () => {
  const railway = row('0105', '1005');
  const through = (unit, roads = {}) =>
    position({ terrain: { forest: '0505' }, routes: { railway, ...roads }, units: [unit] }).when(
      axis.move(unit.id, '0505 0605', RAIL),
    );
  through(infantry('IX', '0405')).expectUnit('IX', { hex: '0605' });
  through(armour('XL', '0405')).expectRefusal('8.1.3');
  through(armour('XL', '0405'), { 'second-class-road': '0405 0505 0605' }).expectUnit('XL', { hex: '0605' });
});

test.each([
  ['tanks', tanks('A', '0605')],
  ['a leader', leader('A', '0605', 1)],
])('8.1.3-1 a train takes %s through a forest only beside a road', (_, unit) => {
  const through = (roads) =>
    position({
      phase: 'soviet-movement',
      terrain: { forest: '0505' },
      routes: { railway: row('0105', '1005'), ...roads },
      units: [unit],
    }).when(soviet.move('A', '0505 0405', RAIL));
  through({}).expectRefusal('8.1.3');
  through({ 'second-class-road': '0405 0505 0605' }).expectUnit('A', { hex: '0405' });
});

test('8.1.3 a train runs into a lake hex only while it is frozen', () => {
  const ride = (weather) =>
    position({
      weather,
      terrain: { lake: '0505' },
      routes: { railway: row('0105', '1005') },
      units: [infantry('IX', '0405')],
    }).when(axis.move('IX', '0505', RAIL));
  ride('clear').expectRefusal('8.1.3', 'water');
  ride('frozen').expectUnit('IX', { hex: '0505' });
});

test('5.4.1 tanks arrive only as far as a train could take tanks', () => {
  const start = position({
    phase: 'soviet-reinforcement',
    terrain: { forest: '0705' },
    routes: { railway: row('0105', '1005') },
    units: [tanks('1st', { arrives: 3 }), rifles('5th', { arrives: 3 })],
  });
  start.when(soviet.place('1st', '0605')).expectRefusal('5.4.1');
  start.when(soviet.place('1st', '0805')).expectUnit('1st', { hex: '0805' });
  start.when(soviet.place('5th', '0605')).expectUnit('5th', { hex: '0605' });
});
