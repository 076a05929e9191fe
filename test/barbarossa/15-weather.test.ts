import { armour, infantry, leader, rifles, supply, supplyCentre, zoc } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { position, ROLL, row, STRATEGIC } from './plain-charts.js';

const FINN = { nation: 'finnish' };

const axisAllowance = (weather, more) =>
  position({ weather, finnsFree: true, units: [infantry('IX', '0305', { movement: 5, ...more })] }).preview(
    axis.move('IX', '0405'),
  ).totals.allowance;

const sovietAllowance = (weather) =>
  position({
    weather,
    phase: 'soviet-movement',
    units: [rifles('5th', '0705', { movement: 7 }), leader('HQ', '0705', 1)],
  }).preview(soviet.move('5th', '0605')).totals.allowance;

/** How many hexes east of the border supply reaches, along a row that has a corps in each. */
function supplyDepth(weather, more, routes) {
  const units = row('0205', '2005')
    .split(' ')
    .map((hex) => infantry(hex, hex, more));
  const { state } = position({ weather, columns: 20, finnsFree: true, routes, units });
  return supply(state, 'axis').filter(({ cutOff }) => !cutOff).length;
}

/** The net shift of a combat between Axis corps in 0405 and a Soviet corps in 0505, which is in command. */
function shiftOf(side, sketch, corps = [infantry('IX', '0405')]) {
  const phase = side === axis ? 'axis-combat' : 'soviet-combat';
  const attack =
    side === axis ? axis.attack(corps.map(({ id }) => id).join(' '), '0505') : soviet.attack('5th', '0405');
  const units = [...corps, rifles('5th', '0505'), leader('HQ', '0605', 1)];
  return position({ phase, finnsFree: true, units, ...sketch }).preview(attack).totals.shift;
}

const rolled = (forecast, sketch) =>
  position({ phase: 'start', ...sketch })
    .dice(ROLL[forecast], 1)
    .when(axis.begin);

/** The weather in each phase of the two player turns. */
function weatherByPhase(trial) {
  const found = {};
  for (let now = trial, left = 6; left > 0; left--) {
    found[now.state.phase] = now.state.weather;
    if (left > 1) now = now.when(now.decision.decline);
  }
  return found;
}

const weatherOf = (beforeSecondMove, secondMove, sovietTurn) => ({
  'axis-first-movement': beforeSecondMove,
  'axis-combat': beforeSecondMove,
  'axis-second-movement': secondMove,
  'soviet-movement': sovietTurn,
  'leader-withdrawal': sovietTurn,
  'soviet-combat': sovietTurn,
});

describe('when the weather comes', () => {
  test('15.0 the die and the turn pick the weather from the table', () => {
    const turns = Array(10).fill('clear:0 clear:0 clear:0 clear:0 clear:0 clear:0');
    turns[4] = 'clear:0 snow:0 clear:0 clear:0 clear:0 clear:0';
    const weatherOn = (turn, die) =>
      position({ turn, phase: 'start', charts: { weather: { origin: 'stand-in', turns } } })
        .dice(die, 1)
        .when(axis.begin).state.weather;
    expect([1, 2, 3].map((die) => weatherOn(5, die))).toEqual(['clear', 'snow', 'clear']);
    expect([4, 6].map((turn) => weatherOn(turn, 2))).toEqual(['clear', 'clear']);
  });

  test('15.0 each turn rolls its own weather', () => {
    position({ phase: 'soviet-combat', weather: 'mud' })
      .dice(ROLL.clear, 1)
      .when(soviet.endPhase)
      .expectState({ turn: 4, weather: 'clear' });
  });

  test('15.0 full mud lasts through both player turns', () => {
    expect(weatherByPhase(rolled('mud'))).toEqual(weatherOf('mud', 'mud', 'mud'));
  });

  test('15.0 late mud begins with the second Axis movement phase', () => {
    expect(weatherByPhase(rolled('late-mud'))).toEqual(weatherOf('clear', 'mud', 'mud'));
  });

  test('15.0 late mud covers the Soviet player turn even when that comes first', () => {
    expect(weatherByPhase(rolled('late-mud', { turn: 7 }))).toEqual(weatherOf('clear', 'mud', 'mud'));
  });

  test('15.5 spring begins with the first Axis movement phase, after the Soviets have moved', () => {
    const thaw = rolled('spring', { turn: 10, weather: 'snow' });
    expect(weatherByPhase(thaw)).toEqual(weatherOf('spring', 'spring', 'snow'));
  });

  test('15.5 supply loses the road rate as spring comes, though no unit has moved since the start phase', () => {
    const sketch = {
      columns: 20,
      routes: { 'first-class-road': row('0105', '1305') },
      units: [infantry('IX', '1305', { movement: 6 })],
    };
    const allowanceIn = (forecast) => rolled(forecast, sketch).preview(axis.move('IX', '1405')).totals.allowance;
    expect(['clear', 'spring'].map(allowanceIn)).toEqual([6, 3]);
  });
});

describe('allowances, supply and odds', () => {
  test.each([
    ['15.1', 'clear'],
    ['15.3', 'frozen'],
    ['15.5', 'spring'],
  ])('%s %s weather changes no allowance, supply range or odds', (_, weather) => {
    expect([axisAllowance(weather), sovietAllowance(weather)]).toEqual([5, 7]);
    expect(supplyDepth(weather)).toBe(8);
    expect([shiftOf(axis, { weather }), shiftOf(soviet, { weather })]).toEqual([0, 0]);
  });

  test('15.2 mud halves the allowances of both sides, rounding up', () => {
    expect([axisAllowance('mud'), axisAllowance('mud', FINN), sovietAllowance('mud')]).toEqual([3, 3, 4]);
  });

  test('15.2 mud halves the move of a supply centre, and late mud does not', () => {
    const moving = (forecast) =>
      rolled(forecast, {
        terrain: { town: '0205 0305' },
        units: [supplyCentre('North', '0205', { movement: 8 })],
      }).when(axis.move('North', '0305'));
    moving('mud').expectEvents({ type: 'move-begun', allowance: 4 });
    moving('late-mud').expectEvents({ type: 'move-begun', allowance: 8 });
  });

  test('15.2 mud halves the Axis supply range, for the Finns too', () => {
    expect([supplyDepth('mud'), supplyDepth('mud', FINN)]).toEqual([4, 4]);
    expect(supplyDepth('mud', {}, { 'first-class-road': row('0105', '2005') })).toBe(8);
  });

  test('15.2 late mud both slows armour and shortens its supply for the second move', () => {
    rolled('late-mud', { units: [armour('XL', '0505', { movement: 8 })] })
      .when(axis.move('XL', '0605'), axis.endPhase, axis.endPhase, axis.move('XL', '0705'))
      .expectEvents({ type: 'move-begun', allowance: 8 }, { type: 'move-begun', allowance: 2 });
  });

  test('15.2 mud shifts no odds', () => {
    expect([shiftOf(axis, { weather: 'mud' }), shiftOf(soviet, { weather: 'mud' })]).toEqual([0, 0]);
  });

  test('15.4 snow halves Axis allowances and leaves Soviet ones alone', () => {
    expect([axisAllowance('snow'), sovietAllowance('snow')]).toEqual([3, 7]);
  });

  test('15.4 snow halves the Axis supply range', () => {
    expect(supplyDepth('snow')).toBe(4);
  });

  test('15.4 snow costs the Axis a column in attack and in defence', () => {
    expect([shiftOf(axis, { weather: 'snow' }), shiftOf(soviet, { weather: 'snow' })]).toEqual([-1, 1]);
  });

  test('15.4 Finns keep their allowance and their supply range in snow', () => {
    expect([axisAllowance('snow', FINN), supplyDepth('snow', FINN)]).toEqual([5, 8]);
  });

  test('15.4 Finns lose no column in snow, unless Germans fight beside them', () => {
    const finns = infantry('II', '0405', FINN);
    const shifts = (...corps) => [axis, soviet].map((side) => shiftOf(side, { weather: 'snow' }, corps));
    expect(shifts(finns)).toEqual([0, 0]);
    expect(shifts(finns, infantry('IX', '0405'))).toEqual([-1, 1]);
  });

  test('15.5 neither side moves strategically in spring', () => {
    const units = [infantry('IX', '0305'), rifles('5th', '0705')];
    position({ weather: 'spring', units })
      .when(axis.move('IX', '0405', STRATEGIC))
      .expectRefusal('15.5')
      .when(axis.move('IX', '0405'))
      .expectAccepted();
    position({ weather: 'spring', phase: 'soviet-movement', units })
      .when(soviet.move('5th', '0605', STRATEGIC))
      .expectRefusal('15.5');
  });

  test.each(['clear', 'mud', 'frozen', 'snow'])('15.5 strategic movement is allowed in %s weather', (weather) => {
    position({ weather, routes: { 'first-class-road': '0305 0405' }, units: [infantry('IX', '0305')] })
      .when(axis.move('IX', '0405', STRATEGIC))
      .expectEvents({ type: 'moved', cost: 0.5 });
  });

  test('15.5 in spring, supply pays the normal rate along a road', () => {
    const road = { 'first-class-road': row('0105', '2005') };
    expect([supplyDepth('clear', {}, road), supplyDepth('spring', {}, road)]).toEqual([16, 8]);
  });
});

describe('ice', () => {
  const RIVER = { hexsides: { river: '0405|0505' } };
  const SWAMP = { terrain: { swamp: '0505' } };
  const LAKES = [{ hexsides: { lake: '0405|0505' } }, { terrain: { lake: '0505' } }];
  const crossing = (weather, ground, corps = infantry) =>
    position({ weather, ...ground, units: [corps('IX', '0405')] }).when(axis.move('IX', '0505'));

  test.each([
    ['15.1', 'clear'],
    ['15.2', 'mud'],
    ['15.5', 'spring'],
  ])('%s rivers, swamps and lakes have their full effect in %s weather', (_, weather) => {
    crossing(weather, RIVER).expectEvents({ type: 'moved', cost: 2 });
    crossing(weather, SWAMP).expectEvents({ type: 'moved', cost: 3 });
    crossing(weather, SWAMP, armour).expectRefusal('8.1.3');
    for (const lake of LAKES) crossing(weather, lake).expectRefusal('8.1.3');
    expect([shiftOf(axis, { weather, ...RIVER }), shiftOf(axis, { weather, ...SWAMP })]).toEqual([-1, -1]);
  });

  for (const [rule, weather] of [
    ['15.3', 'frozen'],
    ['15.4', 'snow'],
  ]) {
    test(`${rule} in ${weather} weather, rivers, swamps and lakes are crossed like clear ground`, () => {
      for (const ground of [RIVER, SWAMP, ...LAKES]) {
        crossing(weather, ground).expectEvents({ type: 'moved', cost: 1 });
        crossing(weather, ground, armour).expectEvents({ type: 'moved', cost: 1 });
      }
    });

    test(`${rule} in ${weather} weather, rivers and swamps do not help a defender`, () => {
      const inTheOpen = shiftOf(axis, { weather });
      for (const ground of [RIVER, SWAMP]) expect(shiftOf(axis, { weather, ...ground })).toBe(inTheOpen);
    });

    test(`${rule} in ${weather} weather, a river no longer lets a unit slip out of a zone`, () => {
      const leaving = (season) =>
        position({ weather: season, ...RIVER, units: [infantry('IX', '0405'), rifles('5th', '0505')] }).when(
          axis.move('IX', '0305'),
        );
      leaving(weather).expectRefusal('7.1.6');
      leaving('clear').expectAccepted();
    });

    test(`${rule} in ${weather} weather, zones cross a lake but not the sea`, () => {
      const { state } = position({
        weather,
        hexsides: { lake: '0405|0505', sea: '0404|0505' },
        units: [rifles('5th', '0505')],
      });
      const hexes = zoc(state, 'soviet').map(({ hex }) => hex);
      expect(hexes.toSorted()).toEqual(['0405', '0504', '0506', '0604', '0605']);
    });

    test(`${rule} in ${weather} weather, supply crosses swamp and lake but not forest`, () => {
      const isCutOffBehind = (name) =>
        supply(
          position({ weather, terrain: { [name]: '0301:0310' }, units: [infantry('IX', '0405')] }).state,
          'axis',
        )[0].cutOff;
      expect(['swamp', 'lake', 'forest'].map(isCutOffBehind)).toEqual([false, false, true]);
    });
  }
});
