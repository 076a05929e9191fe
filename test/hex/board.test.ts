import fc from 'fast-check';
import { describeProblem, NOWHERE, parseBoard } from 'hexcounter';
import { describe, expect, test } from 'vitest';
import { boardData, boardOf, check, clearRows, DIRECTIONS, labelsOf } from './boards.js';

describe('a board', () => {
  const board = boardOf({
    rows: ['. f . .', '. . ~ _', '. . . .'],
    hexsides: { river: ['0101|0201  0102|0201'], ridge: ['0103|0102'] },
    routes: { road: ['0101 0201 0302', '0103 0203'], railway: [] },
    regions: { west: ['0101:0202 0303', '0101'], east: ['0403:0301'] },
    places: { Minsk: '0202' },
  });
  const { hex } = board;
  const marked = (has, name) =>
    board.hexes.flatMap((from) =>
      DIRECTIONS.filter((way) => has(name, from, way)).map(
        (way) => `${board.label(from)}>${board.label(board.neighbour(from, way))}`,
      ),
    );

  test('reads terrain a character a hex, without the spaces', () => {
    expect([board.columns, board.rows]).toEqual([4, 3]);
    expect(['0101', '0201', '0302'].map(hex).map(board.terrain)).toEqual(['clear', 'forest', 'lake']);
  });

  test('has no hex at a blank', () => {
    expect(hex('0402')).toBe(NOWHERE);
    expect(board.hexes).toHaveLength(11);
    expect(labelsOf(board, board.neighbours(hex('0403')))).toEqual(['0303']);
  });

  test('has a hexside feature from both sides, and nowhere else', () => {
    expect(marked(board.hasHexside, 'river').sort()).toEqual(['0101>0201', '0102>0201', '0201>0101', '0201>0102']);
    expect(marked(board.hasHexside, 'ridge').sort()).toEqual(['0102>0103', '0103>0102']);
    expect(marked(board.hasHexside, 'wall')).toEqual([]);
  });

  test('has a route both ways along each run, and does not join one run to the next', () => {
    expect(marked(board.hasRoute, 'road').sort().join(' ')).toBe(
      '0101>0201 0103>0203 0201>0101 0201>0302 0203>0103 0302>0201',
    );
    expect(marked(board.hasRoute, 'railway')).toEqual([]);
  });

  test('tells whether a route enters a hex at all', () => {
    const entered = board.hexes.filter((each) => board.hasRoute('road', each));
    expect(labelsOf(board, entered)).toEqual(['0101', '0103', '0201', '0203', '0302']);
  });

  test('makes regions of hexes and of rectangles, from any two corners and without their holes', () => {
    expect(labelsOf(board, board.regions.get('west'))).toEqual(['0101', '0102', '0201', '0202', '0303']);
    expect(labelsOf(board, board.regions.get('east'))).toEqual(['0301', '0302', '0303', '0401', '0403']);
  });

  test('finds places by name and names by hex', () => {
    expect(board.places.get('Minsk')).toBe(hex('0202'));
    expect(['0202', '0101'].map(hex).map(board.placeName)).toEqual(['Minsk', undefined]);
  });
});

test('a mark may be a character outside the basic plane', () => {
  const board = boardOf({ legend: { '🌲': 'forest', '.': 'clear' }, rows: ['🌲.'] });
  expect(board.hexes.map(board.terrain)).toEqual(['forest', 'clear']);
});

describe('a bad board', () => {
  test.each([
    [{ origin: 'guess' }, 'malformed', 'origin', 'found "guess"'],
    [{ layout: { hexes: 'square' } }, 'malformed', 'layout.hexes', '"flat", "pointy", found "square"'],
    [{ layout: { shifted: undefined } }, 'malformed', 'layout.shifted', 'found nothing'],
    [{ layout: { firstRow: 1.5 } }, 'malformed', 'layout.firstRow', 'whole number'],
    [{ layout: { firstColumn: NaN } }, 'malformed', 'layout.firstColumn', 'found NaN'],
    [{ layout: { labels: 'letters', firstColumn: 0 } }, 'malformed', 'layout.firstColumn', 'start at 1'],
    [{ rivers: {} }, 'malformed', 'rivers', 'unknown field'],
    [{ legend: { '.': 3 } }, 'malformed', 'legend..', 'found 3'],
    [{ legend: { '.': 'clear', _: 'sea' } }, 'malformed', 'legend', '"_" cannot stand for a terrain'],
    [{ legend: { '.': 'clear', '..': 'sea' } }, 'malformed', 'legend', '".." cannot stand for a terrain'],
    [{ legend: { '.': 'clear', ' ': 'sea' } }, 'malformed', 'legend', '" " cannot stand for a terrain'],
    [{ rows: [] }, 'malformed', 'rows', 'a list of 1 to 1000'],
    [{ rows: clearRows(1, 1001) }, 'malformed', 'rows', 'found a list of 1001'],
    [{ rows: clearRows(1001, 1) }, 'malformed', 'rows[0]', '1 to 1000 hexes'],
    [{ rows: ['  '] }, 'malformed', 'rows[0]', '1 to 1000 hexes'],
    [{ rows: ['__', '__'] }, 'malformed', 'rows', 'no hexes'],
    [{ rows: ['...', '..'] }, 'ragged-row', 'rows[1]', 'has 2 hexes, and the first has 3'],
    [{ rows: ['...', '.x.'] }, 'unknown-terrain', 'rows[1]', '"x" is not in the legend'],
    [{ hexsides: { river: '0101|0102' } }, 'malformed', 'hexsides.river', 'expected a list'],
    [{ hexsides: { river: ['0101'] } }, 'malformed', 'hexsides.river[0]', '"0101" is not a hexside'],
    [{ hexsides: { river: ['0101|0102|0103'] } }, 'malformed', 'hexsides.river[0]', 'is not a hexside'],
    [{ hexsides: { river: ['0101|0909'] } }, 'no-such-hex', 'hexsides.river[0]', '"0909"'],
    [{ hexsides: { river: ['0101|0102', '0101|0103'] } }, 'not-adjacent', 'hexsides.river[1]', '0101 and 0103'],
    [{ hexsides: { river: ['0101|0101'] } }, 'not-adjacent', 'hexsides.river[0]', '0101 and 0101'],
    [{ routes: { road: ['0101'] } }, 'malformed', 'routes.road[0]', 'two hexes or more'],
    [{ routes: { road: ['0101 0102 0104'] } }, 'not-adjacent', 'routes.road[0]', '0102 and 0104'],
    [{ rows: ['._.'], routes: { road: ['0101 0201 0301'] } }, 'no-such-hex', 'routes.road[0]', '"0201"'],
    [{ regions: { west: ['0101:0909'] } }, 'no-such-hex', 'regions.west[0]', '"0909"'],
    [{ regions: { west: ['0101:0202:0303'] } }, 'malformed', 'regions.west[0]', 'is not a rectangle'],
    [{ places: { Minsk: '0909' } }, 'no-such-hex', 'places.Minsk', '"0909"'],
  ])('case %# gets one problem, with its place and cause', (data, code, path, cause) => {
    expect(parseBoard(boardData(data)).left).toEqual([{ code, path, message: expect.stringContaining(cause) }]);
  });

  test('gets all the faults of its lists at once', () => {
    const { left } = parseBoard(boardData({ routes: { road: ['0101 0303'] }, places: { Minsk: 'M', Kiev: 'K' } }));
    expect(left.map(describeProblem)).toEqual([
      'routes.road[0]: 0101 and 0303 are not neighbours',
      'places.Minsk: there is no hex "M" on the map',
      'places.Kiev: there is no hex "K" on the map',
    ]);
  });

  test('is refused whatever it is, and nothing is thrown', () => {
    check(fc.property(fc.anything(), (junk) => parseBoard(junk).left.length > 0));
  });

  test('with junk in one field is either taken or refused at that field', () => {
    const fields = fc.constantFrom('origin', 'layout', 'rows', 'hexsides', 'routes', 'regions', 'places');
    const lists = fc.dictionary(fc.string(), fc.array(fc.string({ unit: fc.constantFrom('01', '02', '|', ':', ' ') })));
    check(
      fc.property(fields, fc.oneof(fc.anything(), lists), (field, junk) => {
        const { left = [] } = parseBoard({ ...boardData(), [field]: junk });
        expect(left.filter(({ path }) => !path.startsWith(field))).toEqual([]);
      }),
      300,
    );
  });
});
