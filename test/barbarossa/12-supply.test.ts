import { armour, infantry, rifles, supply, supplyCentre } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { position, ROLL, row } from './plain-charts.js';

const statusOf = ({ state }, id = 'IX') => supply(state, 'axis').find(({ unit }) => unit === id);

/** What IX Corps pays to reach a source from a hex, or `null` if it is out of supply. */
const costFrom = (hex, { units = [], ...sketch } = {}) =>
  statusOf(position({ columns: 24, units: [infantry('IX', hex), ...units], ...sketch })).supply?.cost ?? null;

describe('sources', () => {
  test.each(['poland', 'east-prussia', 'romania', 'hungary', 'finland'])(
    '12.1 every hex of %s is a source',
    (country) => {
      const regions = { poland: '', [country]: '0101:0410' };
      expect(['0405', '1205', '1305'].map((hex) => costFrom(hex, { regions }))).toEqual([0, 8, null]);
    },
  );

  test('12.1 a supply centre is a source, however far it is from home', () => {
    const depot = { terrain: { town: '1405' }, units: [supplyCentre('North', '1405')] };
    expect(['2205', '2305'].map((hex) => costFrom(hex, depot))).toEqual([8, null]);
  });

  test('12.1 a supply centre with no line to an Axis country is no source', () => {
    // On three rows, a unit in 0602 and its zone close the whole column.
    const withEnemyIn = (hex) =>
      costFrom('1602', {
        rows: 3,
        terrain: { town: '1402' },
        units: [supplyCentre('North', '1402'), rifles('5th', hex)],
      });
    expect(['0603', '0602'].map(withEnemyIn)).toEqual([2, null]);
  });

  test('12.1 the line of a supply centre may cross terrain that supply could not', () => {
    const terrain = { town: '1405', forest: '0501:0510' };
    expect(costFrom('1605', { terrain, units: [supplyCentre('North', '1405')] })).toBe(2);
  });

  test('12.1 a captured city is no source', () => {
    expect(costFrom('1505', { places: { Smolensk: '1405' }, control: ['1405'] })).toBeNull();
  });

  const LENINGRAD = { columns: 24, places: { Leningrad: '1405' }, militia: { Leningrad: 'raised' } };

  test('12.5 Leningrad supplies the Axis, out to the usual range, if the Axis controls it', () => {
    expect(['2205', '2305'].map((hex) => costFrom(hex, { ...LENINGRAD, control: ['1405'] }))).toEqual([8, null]);
    expect(costFrom('1505', LENINGRAD)).toBeNull();
  });

  test('12.5 Leningrad becomes a source in the turn after it is taken', () => {
    const taken = position({ ...LENINGRAD, units: [infantry('IX', '1305')] }).when(
      axis.move('IX', '1405 1505'),
      ...Array(3).fill(axis.endPhase),
      ...Array(2).fill(soviet.endPhase),
    );
    expect(statusOf(taken).cutOff).toBe(true);
    expect(statusOf(taken.dice(ROLL.clear, 1).when(soviet.endPhase)).cutOff).toBe(false);
  });

  test('12.5 Leningrad ceases to be a source when the Soviets win it back', () => {
    const nextTurnAfter = (path) =>
      position({
        ...LENINGRAD,
        phase: 'soviet-movement',
        control: ['1405'],
        units: [infantry('IX', '1805'), rifles('5th', '1305')],
      })
        .dice(ROLL.clear, 1)
        .when(soviet.move('5th', path), ...Array(3).fill(soviet.endPhase));
    expect(statusOf(nextTurnAfter('1205')).cutOff).toBe(false);
    expect(statusOf(nextTurnAfter('1405 1305 1205')).cutOff).toBe(true);
  });
});

describe('range', () => {
  test('12.2 supply reaches eight movement points and no further', () => {
    expect(['0905', '1005'].map((hex) => costFrom(hex))).toEqual([8, null]);
  });

  test('12.2 infantry counts its supply at the costs of mechanised units', () => {
    const terrain = { hills: '0401:0410' };
    expect(['0705', '0805'].map((hex) => costFrom(hex, { terrain }))).toEqual([8, null]);
  });

  test('12.2 supply is counted from the unit to the source, so its own hex is free', () => {
    expect(costFrom('0905', { terrain: { hills: '0905' } })).toBe(8);
  });

  test.each(['first-class-road', 'second-class-road'])('12.2 supply runs along a %s at the strategic rate', (road) => {
    const routes = { [road]: row('0105', '2405') };
    expect(['1705', '1805'].map((hex) => costFrom(hex, { routes }))).toEqual([8, null]);
  });

  test('12.2 one supply path may mix road and open country', () => {
    const routes = { 'first-class-road': row('0105', '0905') };
    expect(['1305', '1405'].map((hex) => costFrom(hex, { routes }))).toEqual([8, null]);
  });

  // The sea leaves only the road along row 2, where an enemy in 0501 covers 0502 alone.
  const causeway = (...units) =>
    costFrom('0902', {
      rows: 2,
      terrain: { sea: '0201:0401 0601:2401' },
      routes: { 'first-class-road': row('0102', '2402') },
      units,
    });

  test('12.2 supply passes an enemy zone only where a friend stands, at the normal rate in and out', () => {
    expect(causeway()).toBe(4);
    expect(causeway(rifles('5th', '0501'))).toBeNull();
    expect(causeway(rifles('5th', '0501'), infantry('X', '0502'))).toBe(5);
  });

  test('12.2 a unit in an enemy zone pays the normal rate for its first hex', () => {
    const routes = { 'first-class-road': row('0105', '2405') };
    expect(costFrom('0905', { routes, units: [rifles('5th', '1005')] })).toBe(4.5);
  });

  test.each(['forest', 'swamp', 'mountain'])(
    '12.2-1 infantry in a %s is in supply only if a road leads out',
    (name) => {
      const terrain = { [name]: '0305' };
      expect(statusOf(position({ terrain, units: [infantry('IX', '0305')] }))).toMatchObject({
        cutOff: true,
        supply: null,
      });
      expect(costFrom('0305', { terrain, routes: { 'second-class-road': '0205 0305' } })).toBe(1.5);
    },
  );

  test('12.2 Soviet units need a line only, at any distance and through any terrain', () => {
    const { state } = position({ columns: 24, terrain: { forest: '0301:0510' }, units: [rifles('5th', '0305')] });
    expect(supply(state, 'soviet')).toMatchObject([{ cutOff: false }]);
  });
});

describe('being out of supply', () => {
  const corpsIn = (hex) => infantry('IX', hex, { strengths: [8, 4], movement: 8 });
  const enemyIn = (hex, strength) => rifles('5th', hex, { strengths: [strength] });

  test('12.3 a unit with a line but no supply has half its allowance', () => {
    const allowanceIn = (hex, to) => position({ units: [corpsIn(hex)] }).preview(axis.move('IX', to)).totals.allowance;
    expect([allowanceIn('0905', '0904'), allowanceIn('1005', '1004')]).toEqual([8, 4]);
  });

  // The Soviets have no leader, which is worth a column to the Axis in each of these combats (10.4.7).
  test('12.3 a unit out of supply attacks a column worse', () => {
    const attacking = (from, to) =>
      position({ columns: 14, phase: 'axis-combat', units: [corpsIn(from), enemyIn(to, 2)] })
        .dice(1)
        .when(axis.attack('IX', to), axis.endPhase);
    attacking('0905', '1005').expectEvents({ type: 'combat-resolved', ratio: '4-1', column: '5-1' });
    attacking('1005', '1105').expectEvents({ type: 'combat-resolved', ratio: '4-1', column: '4-1' });
  });

  test('12.3 a unit out of supply defends a column worse', () => {
    const defending = (hex, from) =>
      position({ columns: 14, phase: 'soviet-combat', units: [corpsIn(hex), enemyIn(from, 24)] }).preview(
        soviet.attack('5th', hex),
      ).totals.shift;
    expect([defending('0905', '1005'), defending('1005', '1105')]).toEqual([-1, 0]);
  });

  test('12.3-1 lacking both a line and supply is no worse than lacking one', () => {
    const marooned = { columns: 14, terrain: { sea: '0301:0310' } };
    const moving = position({ ...marooned, units: [corpsIn('1005')] });
    expect(statusOf(moving)).toMatchObject({ line: null, supply: null });
    moving.when(axis.move('IX', '1004')).expectEvents({ type: 'move-begun', allowance: 4 });
    position({ ...marooned, phase: 'axis-combat', units: [corpsIn('1005'), enemyIn('1105', 2)] })
      .dice(1)
      .when(axis.attack('IX', '1105'), axis.endPhase)
      .expectEvents({ type: 'combat-resolved', ratio: '4-1', column: '4-1' });
  });

  test('12.4 armour keeps its allowance as it outruns supply, and is halved in the next movement phase', () => {
    position({ columns: 24, units: [armour('XL', '0905', { movement: 8 })] })
      .when(axis.move('XL', row('1005', '1705')), axis.endPhase, axis.endPhase, axis.move('XL', '1805'))
      .expectEvents({ type: 'move-begun', allowance: 8 }, { type: 'move-begun', allowance: 4 });
  });

  test('12.4 supply that is restored during a movement phase comes too late for that phase', () => {
    const reopened = position({
      rows: 3,
      units: [corpsIn('0901'), infantry('X', '0501'), rifles('5th', '0602')],
    }).when(axis.move('X', '0601'));
    expect(statusOf(reopened).cutOff).toBe(false);
    reopened.when(axis.move('IX', '0902')).expectEvents({ type: 'move-begun', allowance: 4 });
  });

  test('12.4 supply for a combat is judged as it is rolled, after the combats before it', () => {
    // The 6th closes the corridor behind IX Corps until X Corps destroys it.
    const corridor = position({
      rows: 3,
      phase: 'axis-combat',
      result: '0/1',
      units: [corpsIn('0802'), enemyIn('0902', 2), infantry('X', '0302'), rifles('6th', '0402', { strengths: [2] })],
    });
    const [front, rear] = [axis.attack('IX', '0902'), axis.attack('X', '0402')];
    corridor
      .dice(1)
      .when(front, rear, axis.endPhase)
      .expectEvents({ type: 'combat-resolved', hexes: ['0902'], column: '4-1' });
    corridor
      .dice(1, 1)
      .when(rear, front, axis.endPhase, axis.decline)
      .expectEvents({ type: 'combat-resolved', hexes: ['0902'], column: '5-1' });
  });

  test.each(['mud', 'snow'])('12.4 in %s, a combat goes by the halved supply range', (weather) => {
    const isCutOffIn = (hex, target) =>
      position({ weather, phase: 'axis-combat', units: [infantry('IX', hex), rifles('5th', target)] })
        .dice(1)
        .when(axis.attack('IX', target), axis.endPhase)
        .events.find(({ type }) => type === 'combat-resolved')
        .modifiers.some(({ rule }) => rule === '10.4.6');
    expect([isCutOffIn('0505', '0605'), isCutOffIn('0605', '0705')]).toEqual([false, true]);
  });
});
