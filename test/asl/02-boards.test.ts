import { describe, expect, test } from 'vitest';
import { farmland } from '../../src/games/asl/data/boards/farmland.js';
import { hills } from '../../src/games/asl/data/boards/hills.js';
import { town } from '../../src/games/asl/data/boards/town.js';
import { terrainChart } from '../../src/games/asl/data/terrain.js';
import { checkMap, mapOf, sketchMap } from '../../src/games/asl/map/index.js';
import { mutate, randomFrom, right } from '../support/play.js';

const SIDES = [0, 1, 2, 3, 4, 5];
const sketched = (sketch = {}) => mapOf(right(sketchMap(sketch)));
const boardOf = (id, sketch = {}) => ({ ...right(sketchMap(sketch)).boards[0].board, id });
const dataOf = (...boards) => ({ boards, terrain: terrainChart });
const labels = (places) => places.map((place) => place?.label);
const around = (map, hex) => labels(SIDES.map((side) => map.beside(map.place(hex), side)));
const range = (map, a, b) => map.range(map.place(a), map.place(b));
const crossing = (map, a, b) => map.crossing(map.place(a), map.place(b));
const bypasses = (map, hex) => SIDES.map((side) => map.bypass(map.place(hex), side));
const [one, two] = [boardOf('1'), boardOf('2')];

function joined(...boards) {
  expect(checkMap(dataOf(...boards))).toEqual([]);
  return mapOf(dataOf(...boards));
}

describe('the board configuration', () => {
  test('A2.2 columns run from A to GG, and B, D and the like have a row 0', () => {
    const map = sketched();
    expect(around(map, 'D4')).toEqual(['D3', 'E4', 'E5', 'D5', 'C5', 'C4']);
    expect(around(map, 'AA5')).toEqual(['AA4', 'BB4', 'BB5', 'AA6', 'Z5', 'Z4']);
    expect(['B0', 'GG10', 'FF10', 'A0', 'A11', 'HH1'].filter(map.place)).toEqual(['B0', 'GG10', 'FF10']);
    expect(map.places.map(({ index }) => index)).toEqual([...Array(17 * 10 + 16 * 11).keys()]);
  });

  test('A2.1 range is counted in hexes, and a crop does not change it', () => {
    for (const crop of [{}, { columns: ['B', 'GG'] }, { rows: [1, 5] }]) {
      const map = joined({ board: one, crop });
      expect([range(map, '1E1', '1J3'), range(map, '1E1', '1I4'), range(map, '1E1', '1E1')]).toEqual([5, 5, 0]);
    }
    const cropped = joined({ board: one, crop: { columns: ['B', 'Q'], rows: [2, 5] } });
    expect(['1A3', '1B3', '1Q3', '1R3', '1C1', '1C2', '1C5', '1C6'].filter(cropped.place).join()).toBe(
      '1B3,1Q3,1C2,1C5',
    );
    expect(cropped.place('1Q5').edges).toEqual(['east', 'south']);
  });

  test('A2.1 boards join side by side, either way up', () => {
    expect(around(joined({ board: one }, { board: two }), '1I10')[3]).toBe('2I1');
    expect(around(joined({ board: two }, { board: one }), '1I1')[0]).toBe('2I10');
    const turned = joined({ board: one }, { board: two, turned: true });
    expect(around(turned, '1I10')[3]).toBe('2Y10');
    expect(around(turned, '2D4')).toEqual(['2D5', '2C5', '2C4', '2D3', '2E4', '2E5']);
    expect(range(turned, '1Q1', '2Q1')).toBe(19);
  });

  test('A2.1 boards join end to end, and four make a square', () => {
    const [three, four] = [boardOf('3'), boardOf('4')];
    const map = joined({ board: one }, { board: three }, { board: two, across: 1 }, { board: four, turned: true });
    expect(range(map, '1A5', '2GG5')).toBe(64);
    expect(map.place('3GG3')).toBe(map.place('4GG8'));
    expect(labels(map.places.filter(({ edges }) => edges.length > 1))).toEqual(['1A1', '3A10', '2GG1', '4A1']);
  });

  test('A2.2 a joined half-hex takes the one name that is printed, and answers to both', () => {
    const upright = joined({ board: one }, { board: two });
    expect(upright.place('2B0')).toBe(upright.place('1B10'));
    expect(upright.place('2B0').label).toBe('1B10');
    expect(joined({ board: one, turned: true }, { board: two, turned: true }).place('1B0').label).toBe('2B10');
  });

  test('A2.2 with two printed names or none, it belongs to the northern or eastern board', () => {
    expect(joined({ board: one }, { board: two, turned: true }).place('2FF10').label).toBe('1B10');
    expect(joined({ board: two, down: 1 }, { board: one, turned: true, down: 0 }).place('2FF0').label).toBe('1B0');
    expect(joined({ board: one }, { board: two, across: 1 }).place('1GG4').label).toBe('2A4');
  });

  test('A2.3 a half-hex is playable, and a joined one lies on both boards', () => {
    const map = joined({ board: one }, { board: two });
    expect(map.place('1B0')).toMatchObject({ boards: ['1'], mf: 1, edges: ['north'] });
    expect(labels(map.crossings(map.place('1B0')).map(({ to }) => to))).toEqual(['1C1', '1B1', '1A1']);
    expect(map.place('1B10')).toMatchObject({ boards: ['1', '2'], edges: [] });
  });

  test('A2.3 Open Ground joined to other terrain is that terrain', () => {
    const map = joined({ board: one }, { board: boardOf('2', { terrain: { woods: 'D0' } }) });
    expect(map.place('1D10')).toMatchObject({ terrain: ['woods'], mf: 2, tem: 1 });
    expect(map.sight(map.place('1D9'), map.place('2D1')).blocked).toEqual({ rule: 'A6.2', hex: '1D10' });
  });

  test('A2.3 buildings that meet in a half-hex are one building', () => {
    const built = (id, hexes) => boardOf(id, { terrain: { 'stone-building': hexes }, buildings: [hexes] });
    const map = joined({ board: built('1', ['D9', 'D10']) }, { board: built('2', ['D0', 'D1']) });
    expect(['1D9', '1D10', '2D1'].map((hex) => map.place(hex).building)).toEqual(['1D9', '1D9', '1D9']);
  });

  test('A2.6 a road that reaches the edge leads off the map, unless another board lies there', () => {
    const roads = [
      ['I1', 'I2', 'I3'],
      ['I9', 'I10'],
      ['A5', 'B5'],
    ];
    const map = joined({ board: boardOf('1', { roads }) }, { board: two });
    expect(labels(map.places.filter(({ roadOffMap }) => roadOffMap))).toEqual(['1A5', '1I1']);
    expect(crossing(map, '1I10', '2I1').road).toBe(false);
  });
});

describe('Locations', () => {
  const block = {
    terrain: { 'stone-building': 'E4 E5 E6', woods: 'E5', 'wooden-building': 'F4' },
    buildings: [['E4', 'E5', 'E6']],
    storeys: { E4: 2, E5: 2, F4: 1 },
  };
  const exits = (map, label) => labels(map.crossings(map.place(label)).map(({ to }) => to));

  test('A2.2-1 an upper level is named by h and its number', () => {
    const map = joined({ board: boardOf('1', { ...block, levels: { E4: 1 } }) });
    expect(map.place('1E4h1')).toMatchObject({ hex: '1E4', storey: 1, level: 2, building: '1E4' });
    expect(map.place('1E4h1').ground).toBe(map.place('1E4'));
    expect(map.place('1E4h3')).toBeUndefined();
  });

  test('A2.4-1 a building in woods costs 4 MF and gives +3', () => {
    const map = sketched({ terrain: { 'wooden-building': 'I9', woods: 'I9' } });
    expect(map.place('I9')).toMatchObject({ mf: 4, tem: 3, terrain: ['woods', 'wooden-building'] });
  });

  test('A2.4 a cost of all MF stays so, and the TEM of shellholes is not cumulative', () => {
    const map = sketched({ terrain: { marsh: 'C3', brush: 'C3', shellholes: 'C4 C5', crag: 'C4' } });
    expect([map.place('C3').mf, map.place('C4').tem, map.place('C5').tem]).toEqual(['all', 1, 1]);
  });

  test('A2.4 the figures come from the scenario’s own chart', () => {
    const data = right(sketchMap({ terrain: { woods: 'C3' } }));
    const terrain = { ...terrainChart, woods: { ...terrainChart.woods, mf: 3, tem: 2 } };
    expect(mapOf({ ...data, terrain }).place('C3')).toMatchObject({ mf: 3, tem: 2 });
  });

  test.each([
    [3, 'open', 1, false],
    [5, 'open', 1.5, false],
    [6, 'grain', 1.5, true],
    [9, 'grain', 1.5, true],
    [10, 'open', 1, false],
  ])('in month %i a grainfield is %s at %d MF', (month, terrain, mf, concealing) => {
    expect(sketched({ terrain: { grain: 'C3' }, month }).place('C3')).toMatchObject({
      terrain: [terrain],
      mf,
      concealing,
    });
  });

  test('A2.8 each storey is a Location, with only the building for terrain', () => {
    const map = sketched(block);
    expect(labels(map.storeys(map.place('E5h1')))).toEqual(['E5', 'E5h1', 'E5h2']);
    expect(map.place('E5h2')).toMatchObject({ terrain: ['stone-building'], mf: 2, tem: 3, level: 2 });
  });

  test('A2.8 A.8 an upper storey leads only to the same storey of its building, and up or down the stairs', () => {
    expect(exits(sketched(block), 'E5h1')).toEqual(['E4h1', 'E5', 'E5h2']);
    const map = sketched({ ...block, stairs: ['E4'] });
    expect(exits(map, 'E5h1')).toEqual(['E4h1']);
    expect(crossing(map, 'E4h1', 'E4h2')).toMatchObject({ direction: null, climb: 0 });
    expect(crossing(map, 'E4', 'E4h2')).toBeUndefined();
    expect(exits(map, 'F4h1')).toEqual(['F4']);
  });

  test('A2.8 rowhouses are joined only at ground level, round the outside', () => {
    const map = sketched({ ...block, buildings: [], rowhouses: [['E4', 'E5+E6']] });
    expect(map.place('E6')).toMatchObject({ building: 'E4', house: 'E5' });
    expect(['E4', 'E6', 'F4', 'D4'].map((hex) => crossing(map, 'E5', hex).rowhouse)).toEqual([
      true,
      false,
      false,
      false,
    ]);
    expect(crossing(map, 'E5h1', 'E4h1')).toBeUndefined();
  });

  test('A.6 a unit IN a gully is a level below the ground around it', () => {
    const map = sketched({ terrain: { gully: 'C3 F5', woods: 'F5' }, levels: { F5: 2 } });
    expect(map.place('C3')).toMatchObject({ level: -1, mf: 2, tem: 0 });
    expect(map.place('F5')).toMatchObject({ level: 1, mf: 4, tem: 1 });
    expect([crossing(map, 'C3', 'C2').climb, crossing(map, 'C2', 'C3').climb]).toEqual([1, -1]);
  });

  test('A4.131 A4.132 a crossing knows its wall and its road, from both sides', () => {
    const map = sketched({ walls: ['D4-D5'], hedges: ['E4-D4'], roads: [['C4', 'D4', 'D3']] });
    expect(crossing(map, 'D5', 'D4')).toMatchObject({ direction: 0, hexside: 'wall', road: false });
    expect(SIDES.map((side) => map.hexside(map.place('D4'), side))).toEqual([null, 'hedge', null, 'wall', null, null]);
    expect([crossing(map, 'D4', 'C4').road, crossing(map, 'C4', 'D3').road]).toEqual([true, false]);
  });
});

describe('Bypass', () => {
  test('A4.3 an obstacle is Bypassed along each hexside that it does not touch', () => {
    const terrain = { 'stone-building': 'D4 D5 E4', woods: 'K4 K3' };
    const map = sketched({ terrain, buildings: [['D4', 'D5']] });
    expect(bypasses(map, 'D4')).toEqual(['open', 'open', 'open', null, 'open', 'open']);
    expect(bypasses(map, 'K4')).toEqual([null, 'open', 'open', 'open', 'open', 'open']);
  });

  test('A4.3 only buildings and woods are Bypassed, and not woods in a gully or beside rubble', () => {
    const terrain = { brush: 'C2', woods: 'C4 C6', gully: 'C4', 'stone-rubble': 'C6', 'stone-building': 'F4' };
    const map = sketched({ terrain, storeys: { F4: 1 } });
    for (const label of ['C2', 'C4', 'C6', 'C8', 'F4h1']) expect(bypasses(map, label)).toEqual(Array(6).fill(null));
  });

  test('A4.31-2 a building in woods is Bypassed through whichever terrain lies along the hexside', () => {
    const terrain = { 'wooden-building': 'I9', woods: 'I9 I8 I10 H8 H9' };
    expect(bypasses(sketched({ terrain }), 'I9')).toEqual(['woods', 'open', 'open', 'woods', 'woods', 'woods']);
  });
});

describe('bearings', () => {
  const map = sketched();
  const at = map.place;

  test('A7.7-1 a line enters by a hexside, or exactly by a hexspine', () => {
    const from = ['U2', 'S5', 'T1', 'T6', 'U1', 'V1', 'X3', 'P3', 'S2', 'T3'];
    expect(from.map((hex) => map.bearing(at('T3'), at(hex)))).toEqual([1, 7, 0, 6, 0, 2, 3, 9, 11, null]);
  });

  test('A9.21 a Covered Arc is the wedge between two hex rows, with both of them', () => {
    const targets = ['K2', 'L3', 'L1', 'N3', 'O5', 'K7', 'J3', 'K5'];
    expect(targets.map((hex) => map.arcs(at('K5'), at(hex)).join(''))).toEqual('05 0 0 01 1 23 5 012345'.split(' '));
  });

  test('A9.221-1 an Alternate Hex Grain keeps to the left or the right of each hexspine', () => {
    const clock = map.bearing(at('L8'), at('J5'));
    expect(labels(map.grain(at('L8'), clock, 'left', 4))).toEqual(['K8', 'K7', 'J6', 'J5']);
    expect(labels(map.grain(at('L8'), clock, 'right', 4))).toEqual(['L7', 'K7', 'K6', 'J5']);
  });

  test('A9.22 a Hex Grain runs straight, and stops with the map', () => {
    expect(labels(map.grain(at('X3'), 4, 'left', 4))).toEqual(['Y4', 'Z4', 'AA5', 'BB5']);
    expect(labels(map.grain(at('X3'), 0, 'right', 9))).toEqual(['X2', 'X1', 'X0']);
  });
});

describe('faults in a map', () => {
  const plain = { origin: 'stand-in', id: '1', rows: ['.', '. .', '.', '. .', '.'] };
  const faults = (...boards) => checkMap(dataOf(...boards)).map(({ path, message }) => `${path}: ${message}`);
  const built = ['.', 'S S', '.', 'S .', '.'];

  test.each([
    [{ rows: ['.', '. .', '. .'] }, 'rows[2]: this line has 2 hexes, and should have 1'],
    [{ rows: ['.', '. .', '.', '. .'] }, 'rows: a board has two lines for each row'],
    [{ rows: ['.', '. x', '.'] }, 'rows[1]: C1 is "x"'],
    [{ rows: ['.', '. SH', '.'] }, 'rows[1]: C1 cannot be wooden-building and stone-building'],
    [{ roads: ['A1 C1'] }, 'roads[0]: A1 and C1 are not neighbours'],
    [{ roads: ['A1'] }, 'roads[0]: a road needs two hexes'],
    [{ walls: ['A1-A9'] }, 'walls[0]: there is no hex "A9"'],
    [{ walls: ['A1'] }, 'walls[0]: "A1" is not a hexside'],
    [{ walls: ['A1-A2'], hedges: ['A2-A1'] }, 'hedges[0]: A2-A1 already has a wall'],
    [{ storeys: { A1: 1 } }, 'storeys.A1: A1 has no building'],
    [{ gullies: ['A1'] }, 'gullies[0]: A1 has no gully'],
    [{ rows: built, buildings: ['A1 C1'] }, 'buildings[0]: C1 does not touch the rest of its building'],
    [{ rows: built, buildings: ['A1 A2', 'A2'] }, 'buildings[1]: A2 is already part of a building'],
    [{ shapes: { A1: [{ terrain: 'woods', points: Array(3).fill([0, 0]) }] } }, 'shapes.A1[0].points: an outline must'],
    [{ artwork: { width: 9, rows: ['4. 4w'] } }, 'artwork.rows[0]: this row has 8 pixels, and the width is 9'],
    [{ artwork: { width: 9, rows: ['4. w5'] } }, 'artwork.rows[0]: "w5" is not a run'],
    [{ id: '1A' }, 'id: expected an id'],
  ])('a board with %j is refused at its place', (change, fault) => {
    expect(faults({ board: { ...plain, ...change } })).toEqual([expect.stringContaining(`boards[0].board.${fault}`)]);
  });

  test.each([
    [{ board: one }, '.board.id: "1" is given twice'],
    [{ board: boardOf(undefined) }, '.board.id: each board needs an id'],
    [{ board: two, down: 0 }, ': another board already lies 0 across and 0 down'],
    [{ board: two, crop: { rows: [4, 10] } }, ': it is cut off'],
    [{ board: two, crop: { columns: ['Q', 'A'] } }, '.crop: this leaves no hexes'],
    [{ board: two, crop: { columns: ['A', 'HH'] } }, '.crop.columns[1]: there is no column "HH"'],
    [{ board: boardOf('2', { columns: 8 }), turned: true }, ': its hexes do not line up'],
  ])('a second board that does not fit is refused (%#)', (second, fault) => {
    expect(faults({ board: one }, second)).toEqual([expect.stringContaining(`boards[1]${fault}`)]);
  });

  test('a sketch’s faults are named by its own fields', () => {
    const paths = (sketch) => sketchMap(sketch).left.map(({ path }) => path);
    expect(paths({ columns: 5, terrain: { woods: 'F1' }, levels: { A0: 1 } })).toEqual([
      'terrain.woods[0]',
      'levels.A0',
    ]);
    expect(paths({ terrain: { wood: 'A1' } })).toEqual(['terrain.wood']);
    expect(paths({ walls: ['D4-D6'], storeys: { D4: 1 } })).toEqual(['storeys.D4', 'walls[0]']);
    expect(paths(null)).toEqual(['']);
  });

  test('a sketch lists the hexes of each terrain in a line or several, with rectangles', () => {
    const map = sketched({ terrain: { woods: ['C3:B2', ' F5  F5'], 'stone-building': 'F5 H7:H7', brush: '' } });
    const having = (name) => labels(map.places.filter(({ terrain }) => terrain.includes(name))).sort();
    expect(['woods', 'stone-building', 'brush'].map(having)).toEqual([
      ['B2', 'B3', 'C2', 'C3', 'F5'],
      ['F5', 'H7'],
      [],
    ]);
  });

  test.each([
    [{ woods: ['D4', 'D5:D99'] }, 'terrain.woods[1]', 'there is no hex "D99"'],
    [{ woods: 'D4:D5:D6' }, 'terrain.woods[0]', 'write two corners'],
    [{ woods: 4 }, 'terrain.woods', 'text'],
    [{ D5: 'woods' }, 'terrain.D5', 'stone-building'],
    [{ 'stone-building': 'D5', gully: 'D5' }, 'terrain', 'D5 cannot be stone-building and gully'],
  ])('the terrain %j of a sketch is refused at its place', (terrain, path, words) => {
    expect(sketchMap({ terrain }).left).toMatchObject([{ path, message: expect.stringContaining(words) }]);
  });

  test('a damaged map is either refused or usable', () => {
    const random = randomFrom(7);
    const board = {
      ...plain,
      rows: built,
      buildings: ['A1 A2'],
      storeys: { A1: 1 },
      walls: ['B1-C1'],
      roads: ['B0 B1'],
    };
    const sound = dataOf({ board }, { board: { ...plain, id: '2' }, turned: true, across: 1, crop: { rows: [0, 2] } });
    let usable = 0;
    for (let i = 0; i < 400; i++) {
      const data = structuredClone(sound);
      mutate(i % 2 ? data : data.boards, random);
      if (checkMap(data).length > 0) continue;
      const map = mapOf(data);
      for (const place of map.places) expect(map.sight(map.places[0], place).through.length).toBeLessThan(9);
      usable++;
    }
    expect(usable).toBeGreaterThan(20);
  });
});

describe.each([town, farmland, hills])('the $name board', (board) => {
  const map = joined({ board });
  const exits = ['A5', 'A6', 'I1', 'I10', 'Q1', 'Q10', 'Y1', 'Y10', 'GG5', 'GG6'].map((hex) => board.id + hex);

  test('is a stand-in with level Open Ground all round its edge', () => {
    const rim = map.places.filter(({ edges }) => edges.length > 0);
    expect(board.origin).toBe('stand-in');
    expect(rim).toHaveLength(82);
    for (const place of rim) expect(place).toMatchObject({ terrain: ['open'], level: 0 });
  });

  test('has one network of roads, which leaves where every other board’s does', () => {
    expect(labels(map.places.filter(({ roadOffMap }) => roadOffMap))).toEqual(exits);
    const reached = new Set([map.place(exits[0])]);
    for (const from of reached) for (const { to, road } of map.crossings(from)) if (road) reached.add(to);
    expect(reached.size).toBe(map.places.filter(({ road }) => road).length);
  });

  test('has no Location out of reach, no step of two levels, and no wall across a road', () => {
    const reached = new Set([map.places[0]]);
    for (const from of reached) for (const { to } of map.crossings(from)) reached.add(to);
    expect(reached.size).toBe(map.places.length);
    const odd = ({ climb, road, hexside }) => Math.abs(climb) > 1 || (road && hexside);
    expect(labels(map.places.filter((place) => map.crossings(place).some(odd)))).toEqual([]);
  });

  test('meets another board’s roads when turned', () => {
    const pair = joined({ board: { ...town, id: '9' } }, { board, turned: true });
    expect(crossing(pair, '9I10', `${board.id}Y10`).road).toBe(true);
  });
});
