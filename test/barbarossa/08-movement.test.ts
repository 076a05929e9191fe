import { armour, infantry, leader, reach, rifles, tanks, whyNot } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { position, RAIL, ROLL, row, SEA } from './plain-charts.js';

describe('any move', () => {
  test('8.0 a unit moves from each hex to a neighbour', () => {
    position({ units: [infantry('IX', '0305')] })
      .when(axis.move('IX', '0505'))
      .expectRefusal('8.0', 'neighbouring')
      .when(axis.move('IX', '0405 0505'))
      .expectUnit('IX', { hex: '0505' });
  });

  test('8.0 a unit may stop with points left, or not move at all', () => {
    position({ units: [infantry('IX', '0305', { movement: 5 }), infantry('X', '0307')] })
      .when(axis.move('IX', '0405'), axis.endPhase)
      .expectState({ phase: 'axis-combat' })
      .expectUnit('IX', { hex: '0405' })
      .expectUnit('X', { hex: '0307' });
  });

  test('8.0 a unit moves once in a phase, and afresh in the next', () => {
    position({ units: [armour('XL', '0305')] })
      .when(axis.move('XL', '0405'), axis.stop, axis.move('XL', '0505'))
      .expectRefusal('8.0', 'already moved')
      .when(axis.endPhase, axis.endPhase, axis.move('XL', '0505'))
      .expectUnit('XL', { hex: '0505' });
  });

  test('8.0 a side moves only its own units', () => {
    position({ units: [infantry('IX', '0305'), rifles('5th', '0705')] })
      .when(axis.move('5th', '0805'))
      .expectRefusal('8.0')
      .when(axis.move('IX', '0405'))
      .expectAccepted();
  });

  test('8.0 a unit may enter the hex of a friend, but not of an enemy', () => {
    position({ units: [armour('XL', '0305'), infantry('IX', '0405'), rifles('5th', '0505')] })
      .when(axis.move('XL', '0405'), axis.move('XL', '0505'))
      .expectRefusal('8.0', 'enemy');
  });

  test('8.0 the points that one unit leaves do not pass to another', () => {
    position({ units: [infantry('IX', '0305', { movement: 5 }), infantry('X', '0305', { movement: 2 })] })
      .when(axis.move('IX', '0405'), axis.move('X', '0405 0505'), axis.move('X', '0605'))
      .expectRefusal('8.1.1');
  });

  test('8.0 unspent points are not saved for the next turn', () => {
    position({ units: [infantry('IX', '0205', { movement: 3 })] })
      .dice(ROLL.clear, 1)
      .when(axis.move('IX', '0305'), ...Array(3).fill(axis.endPhase), ...Array(3).fill(soviet.endPhase))
      .expectState({ turn: 4 })
      .when(axis.move('IX', '0405 0505 0605'), axis.move('IX', '0705'))
      .expectRefusal('8.1.1');
  });

  test('8.0 neither side may move off the map', () => {
    const units = [infantry('IX', '0205'), rifles('5th', '0905')];
    position({ units }).when(axis.move('IX', '0105'), axis.move('IX', '0005')).expectRefusal('1.3.4');
    position({ phase: 'soviet-movement', units })
      .when(soviet.move('5th', '1005'), soviet.move('5th', '1105'))
      .expectRefusal('1.3.4');
  });

  test('8.0 a unit keeps to one way of moving', () => {
    position({ routes: { railway: row('0105', '1005') }, units: [infantry('IX', '0305')] })
      .when(axis.move('IX', '0405', RAIL), axis.move('IX', '0505', { mode: 'normal' }))
      .expectRefusal('8.0', 'mode')
      .when(axis.move('IX', '0505', RAIL))
      .expectUnit('IX', { hex: '0505' });
  });
});

describe('points and terrain', () => {
  test('8.1.1 a unit may spend its whole allowance and no more', () => {
    position({ units: [infantry('IX', '0205', { movement: 5 })] })
      .when(axis.move('IX', row('0305', '0705')), axis.move('IX', '0805'))
      .expectRefusal('8.1.1', '0 of 5');
  });

  test('8.1.1 an allowance of two reaches the eighteen hexes within two', () => {
    const { state } = position({ units: [infantry('IX', '0505', { movement: 2 })] });
    const costs = reach(state, 'IX').map(({ cost }) => cost);
    expect(costs.toSorted()).toEqual([...Array(6).fill(1), ...Array(12).fill(2)]);
  });

  test.each([
    ['Axis infantry', infantry('A', '0405'), 2],
    ['Axis cavalry', infantry('A', '0405', { kind: 'cavalry' }), 2],
    ['Axis armour', armour('A', '0405'), 3],
  ])('8.1.2 the chart gives the cost of the hex entered for %s', (_, unit, cost) => {
    position({ terrain: { hills: '0505' }, units: [unit] })
      .when(axis.move('A', '0505 0605'))
      .expectEvents({ type: 'moved', to: '0505', cost }, { type: 'moved', to: '0605', cost: 1 });
  });

  test.each([
    ['Soviet rifles', rifles('S', '0605'), 4],
    ['Soviet cavalry', rifles('S', '0605', { kind: 'cavalry' }), 4],
    ['Soviet tanks', tanks('S', '0605'), 5],
    ['a leader', leader('S', '0605', 1), 5],
  ])('8.1.2 the chart gives the cost of the hex entered for %s', (_, unit, cost) => {
    position({ phase: 'soviet-movement', terrain: { hills: '0505' }, units: [unit] })
      .when(soviet.move('S', '0505'))
      .expectEvents({ type: 'moved', cost });
  });

  test('8.1.2 a river adds to the cost of a hex, and a road replaces both', () => {
    const costWith = (routes) =>
      position({
        terrain: { hills: '0505' },
        hexsides: { river: '0405|0505' },
        routes,
        units: [infantry('IX', '0405')],
      }).preview(axis.move('IX', '0505')).totals.cost;
    expect(costWith({})).toBe(3);
    expect(costWith({ 'second-class-road': '0405 0505' })).toBe(1);
  });

  test('8.1.4 a unit enters a later hex only if it can pay in full', () => {
    const toHills = (movement) =>
      position({ terrain: { hills: '0505' }, units: [infantry('IX', '0305', { movement })] }).when(
        axis.move('IX', '0405 0505'),
      );
    toHills(3).expectUnit('IX', { hex: '0505' });
    toHills(2).expectRefusal('8.1.1', 'needs 2');
  });

  test('8.1.4 a unit may always afford its first hex, and then goes no further', () => {
    position({ terrain: { hills: '0505' }, units: [infantry('IX', '0405', { movement: 1 })] })
      .when(axis.move('IX', '0505'))
      .expectEvents({ type: 'moved', rule: '8.1.4', to: '0505' })
      .when(axis.move('IX', '0605'))
      .expectRefusal('8.1.1');
  });
});

describe('prohibited terrain', () => {
  const forestRoad = (hex) =>
    position({
      terrain: { forest: '0505' },
      routes: { 'second-class-road': '0405 0505 0605' },
      units: [armour('XL', hex)],
    });

  test.each(['forest', 'swamp', 'mountain'])('8.1.3 roadless %s is closed to armour and open to infantry', (name) => {
    position({ terrain: { [name]: '0505' }, units: [armour('XL', '0405'), infantry('IX', '0405')] })
      .when(axis.move('XL', '0505'))
      .expectRefusal('8.1.3')
      .when(axis.move('IX', '0505'))
      .expectUnit('IX', { hex: '0505' });
  });

  test('8.1.3 armour enters a forest only over a hexside that the road crosses', () => {
    forestRoad('0404')
      .when(axis.move('XL', '0505'))
      .expectRefusal('8.1.3', 'enter')
      .when(axis.move('XL', '0405 0505'))
      .expectUnit('XL', { hex: '0505' });
  });

  test('8.1.3 armour leaves a forest only over a hexside that the road crosses', () => {
    forestRoad('0505')
      .when(axis.move('XL', '0604'))
      .expectRefusal('8.1.3', 'leave')
      .when(axis.move('XL', '0605'))
      .expectUnit('XL', { hex: '0605' });
  });

  test('8.1.3 no unit enters the sea or a lake, or crosses a hexside of either', () => {
    const shore = position({
      terrain: { sea: '0404', lake: '0405' },
      hexsides: { sea: '0505|0604', lake: '0505|0605' },
      units: [infantry('IX', '0505')],
    });
    for (const hex of ['0404', '0405', '0604', '0605'])
      shore.when(axis.move('IX', hex)).expectRefusal('8.1.3', 'water');
    shore.when(axis.move('IX', '0504')).expectUnit('IX', { hex: '0504' });
  });

  test('8.1.3-1 a railway does not open a forest to armour', () => {
    const wooded = position({
      terrain: { forest: '0505' },
      routes: { railway: row('0105', '1005') },
      units: [armour('XL', '0405'), infantry('IX', '0405')],
    });
    wooded.when(axis.move('XL', '0505')).expectRefusal('8.1.3');
    expect(whyNot(wooded.state, 'XL', '0505', 'rail')).toMatchObject({ rule: '8.1.3' });
    expect(whyNot(wooded.state, 'IX', '0505', 'rail')).toBeUndefined();
  });

  test('8.1.3-2 armour that the thaw finds in a swamp gets out by road or not at all', () => {
    const thawed = (routes) =>
      position({
        turn: 9,
        phase: 'axis-second-movement',
        weather: 'frozen',
        terrain: { swamp: '0505' },
        routes,
        units: [armour('XL', '0405')],
      })
        .dice(ROLL.spring, 1)
        .when(axis.move('XL', '0505'), axis.endPhase, ...Array(3).fill(soviet.endPhase))
        .expectState({ phase: 'axis-first-movement', weather: 'spring' });
    expect(reach(thawed({}).state, 'XL')).toEqual([]);
    thawed({ 'second-class-road': '0505 0605' })
      .when(axis.move('XL', '0405'))
      .expectRefusal('8.1.3')
      .when(axis.move('XL', '0605'))
      .expectUnit('XL', { hex: '0605' });
  });

  test('8.1.6 armour may attack a hex that it could not enter', () => {
    position({
      phase: 'axis-combat',
      terrain: { forest: '0505' },
      units: [armour('XL', '0405'), rifles('5th', '0505')],
    })
      .dice(1)
      .when(axis.attack('XL', '0505'), axis.endPhase)
      .expectEvents({ type: 'combat-resolved', attackers: { units: ['XL'] }, hexes: ['0505'] });
  });

  test.each(['poland', 'east-prussia', 'romania', 'hungary', 'finland'])(
    '8.1.5 a Soviet unit may go one hex into %s, and along the border, but no deeper',
    (country) => {
      position({
        phase: 'soviet-movement',
        regions: { poland: '', [country]: '0101:0410' },
        units: [tanks('1st', '0505')],
      })
        .when(soviet.move('1st', '0405 0406'), soviet.move('1st', '0306'))
        .expectRefusal('8.1.5');
    },
  );

  test.each(['first-class-road', 'second-class-road'])(
    '8.1.3 armour may set up in a forest only where a %s runs',
    (road) => {
      position({
        terrain: { forest: '0104 0105' },
        routes: { [road]: '0105 0205' },
        regions: { north: '0103:0105' },
        units: [armour('XL', { area: 'north' })],
      })
        .when(axis.place('XL', '0104'))
        .expectRefusal('8.1.3')
        .when(axis.place('XL', '0105'))
        .expectUnit('XL', { hex: '0105' });
    },
  );

  test('8.1.5 a coast is no border, and opens no second hex of an Axis country', () => {
    position({
      phase: 'soviet-movement',
      regions: { poland: '0101:0410' },
      terrain: { sea: '0205' },
      units: [tanks('1st', '0505')],
    })
      .when(soviet.move('1st', '0405'))
      .when(soviet.move('1st', '0305'))
      .expectRefusal('8.1.5');
  });
});

describe('halved allowances', () => {
  // The sea in column 7 cuts the corps off from the east edge.
  const CUT_OFF = { terrain: { sea: '0701:0710' } };
  const corps = (sketch, movement, ...others) =>
    position({ phase: 'soviet-movement', units: [rifles('5th', '0605', { movement }), ...others], ...sketch });
  const allowanceOf = (trial) => trial.preview(soviet.move('5th', '0505')).totals.allowance;
  const hq = leader('HQ', '0603', 2);

  test('8.1.7 a Soviet unit with no line has half its allowance', () => {
    expect(allowanceOf(corps({}, 6, hq))).toBe(6);
    corps(CUT_OFF, 6, hq)
      .when(soviet.move('5th', '0505 0405 0305'))
      .expectEvents({ type: 'move-begun', allowance: 3, modifiers: [{ rule: '8.1.7' }] })
      .when(soviet.move('5th', '0205'))
      .expectRefusal('8.1.1');
  });

  test('8.1.7 an Axis unit with no line has half its allowance, rounded up', () => {
    const behind = (sea) =>
      position({ terrain: { sea }, units: [infantry('IX', '0505', { movement: 5 })] }).when(axis.move('IX', '0605'));
    behind('0301:0310').expectEvents({ type: 'move-begun', allowance: 3 });
    behind('0301:0304 0306:0310').expectEvents({ type: 'move-begun', allowance: 5 });
  });

  test('8.1.8 a corps one hex beyond command has half its allowance', () => {
    expect(allowanceOf(corps({}, 6, leader('HQ', '0603', 2)))).toBe(6);
    corps({}, 6, leader('HQ', '0602', 2))
      .when(soviet.move('5th', '0505 0405 0305'))
      .expectEvents({ type: 'move-begun', allowance: 3, modifiers: [{ rule: '8.1.8' }] })
      .when(soviet.move('5th', '0205'))
      .expectRefusal('8.1.1');
  });

  test('8.1.8 a leader needs no command for its own move', () => {
    position({ phase: 'soviet-movement', units: [leader('HQ', '0605', 0)] })
      .when(soviet.move('HQ', '0505'))
      .expectEvents({ type: 'move-begun', modifiers: [] });
  });

  test('8.1.9 any two halvings leave a quarter, and all three an eighth', () => {
    expect(allowanceOf(corps(CUT_OFF, 16))).toBe(4);
    expect(allowanceOf(corps({ weather: 'mud' }, 16))).toBe(4);
    expect(allowanceOf(corps({ ...CUT_OFF, weather: 'mud' }, 16, hq))).toBe(4);
    expect(allowanceOf(corps({ ...CUT_OFF, weather: 'mud' }, 16))).toBe(2);
  });

  test('8.1.9 even a quarter of a point is rounded up', () => {
    expect(allowanceOf(corps(CUT_OFF, 5))).toBe(2);
  });

  test('8.1.9-1 mud, no line and no command leave one point of six', () => {
    corps({ ...CUT_OFF, weather: 'mud' }, 6)
      .when(soviet.move('5th', '0505'))
      .expectEvents({ type: 'move-begun', allowance: 1 })
      .when(soviet.move('5th', '0405'))
      .expectRefusal('8.1.1');
  });
});

describe('the sea move', () => {
  const ports = (units, more) =>
    position({ phase: 'soviet-movement', places: { Odessa: '0405', Sevastopol: '0809' }, units, ...more });
  const sail = (unit, hex = '0809') => soviet.move(unit, hex, SEA);

  test('8.1.10 a unit sails from Odessa to Sevastopol, and that is its whole move', () => {
    ports([rifles('5th', '0405')])
      .when(sail('5th'))
      .expectUnit('5th', { hex: '0809' })
      .when(soviet.move('5th', '0909', { mode: 'normal' }))
      .expectRefusal('8.0');
  });

  test('8.1.10 a unit may sail out of a zone that it could not walk out of', () => {
    ports([rifles('5th', '0405'), infantry('IX', '0305')])
      .when(soviet.move('5th', '0505'))
      .expectRefusal('7.1.6')
      .when(sail('5th'))
      .expectUnit('5th', { hex: '0809' });
  });

  test('8.1.10 one unit sails in each turn', () => {
    ports([rifles('5th', '0405'), rifles('6th', '0405')])
      .when(sail('5th'), sail('6th'))
      .expectRefusal('8.1.10', 'already')
      .dice(ROLL.clear, 1)
      .when(...Array(3).fill(soviet.endPhase), ...Array(3).fill(axis.endPhase), sail('6th'))
      .expectUnit('6th', { hex: '0809' });
  });

  test('8.1.10 no other voyage is allowed', () => {
    const fleet = ports([rifles('5th', '0405'), rifles('6th', '0505'), rifles('7th', '0809')]);
    fleet.when(sail('5th', '0909')).expectRefusal('8.1.10');
    fleet.when(sail('6th')).expectRefusal('8.1.10');
    fleet.when(sail('7th', '0405')).expectRefusal('8.1.10');
    fleet.when(sail('5th')).expectAccepted();
  });

  test('8.1.10 the Axis has no sea move', () => {
    ports([infantry('IX', '0405')], { phase: 'axis-first-movement' })
      .when(axis.move('IX', '0809', SEA))
      .expectRefusal('8.1.10', 'Soviet');
  });

  test('8.1.10 an Axis unit in Sevastopol closes it, and one beside it does not', () => {
    const withEnemyIn = (hex) => ports([rifles('5th', '0405'), infantry('IX', hex)]).when(sail('5th'));
    withEnemyIn('0809').expectRefusal('8.0', 'enemy');
    withEnemyIn('0808').expectUnit('5th', { hex: '0809' });
  });
});
