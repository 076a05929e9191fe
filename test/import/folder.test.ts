import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { asl } from '../../src/games/asl/game.js';
import { assault } from '../../src/games/assault/game.js';
import { barbarossa } from '../../src/games/barbarossa/game.js';
import { doomsday } from '../../src/games/doomsday/game.js';
import { aslToMap, mapToAsl } from '../../src/import/folder/asl-board.js';
import { exportScenario, inspectScenario, readScenario, readVaslBoard, writeTiled } from '../../src/import/index.js';
import { asPlayed, compiledAsl, faultsOf, read, rowsOf, typed, withJson } from './folder-support.js';

const teaching = exportScenario(barbarossa.scenarios.teaching).right;
const training = exportScenario(assault.scenarios['infantry-training']).right;
const square = exportScenario(asl.scenarios['market-square']).right;
const fulda = exportScenario(doomsday.scenarios['fulda-gap']).right;
const FOLDERS = Object.entries({ teaching, training, square, fulda });
const without = (files, name) => Object.fromEntries(Object.entries(files).filter(([each]) => each !== name));

describe('typing over the stand-ins', () => {
  test('Barbarossa', () => {
    let files = typed(teaching, 'results-axis.csv', [3, '3-1', '1 / 2r']);
    files = typed(files, 'weather.csv', [2, '1', 'Late Mud: 2']);
    files = { ...files, 'terrain.csv': files['terrain.csv'].replace('road,1,1', 'Road,½,"0,5"') };
    const { charts } = read(files);
    expect(charts.results.axis[1].split(' ')[6 - 1]).toBe('1/2R');
    expect(charts.weather.turns[0]).toMatch(/^late-mud:2 /);
    expect(charts.terrain.road).toEqual([0.5, 0.5, 1, 1]);
  });

  test('Assault', () => {
    const dice = typed(training, 'dice.csv', [2, 'face 1', 'cc']);
    const { components } = read(typed(dice, 'units.csv', [2, 'traits', 'Scout; Tank Busters'], [2, 'defence', 'r y']));
    expect(components.dice.R[0]).toBe('CC');
    expect(components.units.cards[0]).toMatchObject({ traits: ['scout', 'tank-busters'], defence: 'RY' });
  });

  test('ASL', () => {
    const files = typed(square, 'fire-table.csv', [2, '2', 'k/2']);
    const { forces, components } = read({
      ...files,
      'units.csv': `${files['units.csv']}Rearguard,extra,RUSSIAN-4-4-7,,x`,
    });
    expect(components.fire.rows[0]).toMatch(/^1KIA K\/2 /);
    expect(forces[0].units.at(-1)).toEqual({ id: 'extra', type: 'russian-4-4-7', fanatic: true });
  });

  test('Doomsday', () => {
    const files = typed(
      fulda,
      'units.csv',
      [2, 'hq', 'v corps'],
      [2, 'primary', 'm60'],
      [2, 'hex', '23,3'],
      [2, 'terrain', ''],
    );
    const { counters, charts } = read(typed(files, 'equipment.csv', [2, 'us', '9']));
    expect(counters.units[0]).toMatchObject({ hq: 'V-Corps', primary: 'M60', hex: '23.30' });
    expect(charts.support.nations.us.equipment.M1).toBe(9);
  });

  test.each(FOLDERS)('%s is the same when a German spreadsheet has saved every sheet', (_, files) => {
    const resave = (csv) => {
      const [header, ...rows] = rowsOf(csv).map((row) =>
        row.map((cell) =>
          cell.replace(/^'/, '').replace(/^[\d.]+$/, (figure) => `${Number(figure)}`.replace('.', ',')),
        ),
      );
      const text = Papa.unparse([['Tabelle 1'], [], header.map((each) => each.toUpperCase()), ...rows], {
        delimiter: ';',
      });
      return Buffer.from(`\ufeff${text}`, 'utf16le');
    };
    const saved = Object.entries(files).map(([name, contents]) =>
      name.endsWith('.csv') ? [name.toUpperCase().replace('CSV', 'txt'), resave(contents)] : [name, contents],
    );
    expect(read(Object.fromEntries(saved))).toEqual(read(files));
  });

  test('what no sheet can hold stays in the JSON', () => {
    const scenario = JSON.parse(JSON.stringify(assault.scenarios['infantry-training']).replaceAll('de-mg34', 'mg, 34'));
    const files = exportScenario(scenario).right;
    expect(files['formations.csv']).toBeUndefined();
    expect(asPlayed(read(files))).toEqual(asPlayed(scenario));
  });
});

describe('problems', () => {
  test('all come at once, each at its file, row and column', () => {
    const [, [firstId]] = rowsOf(teaching['units.csv']);
    let files = typed(
      teaching,
      'units.csv',
      [2, 'nation', 'germna'],
      [3, 'hex', '9999'],
      [4, 'id', firstId],
      [5, 'movement', '0'],
    );
    files = typed(files, 'results-axis.csv', [3, '3-1', ''], [4, '1-1', '2-Jan']);
    files = { ...files, 'map.tmx': files['map.tmx'].replace('value="forest"', 'value="forrest"') };
    expect(faultsOf(withJson(files, (json) => (json.start.wether = 'mud'))).sort()).toEqual([
      expect.stringMatching(/^map.tmx: hex \d{4}: there is no terrain "forrest".*did you mean "forest"/),
      'results-axis.csv: row 3, column G (3-1): this cell is empty',
      expect.stringMatching(
        /^results-axis.csv: row 4, column E \(1-1\): "2-Jan" is a spreadsheet's date for 1\/2 or 2\/1/,
      ),
      expect.stringMatching(/^scenario.json: start.wether: unknown field/),
      expect.stringMatching(/^units.csv: row 2, column C \(nation\): .*did you mean "german"/),
      'units.csv: row 3, column J (hex): there is no hex "9999" on the map',
      `units.csv: row 4, column A (id): "${firstId}" is given twice`,
      'units.csv: row 5, column I (movement): expected a whole number from 1 to 99, found 0',
    ]);
  });

  const lessRow = (files, file, row) => ({ ...files, [file]: Papa.unparse(rowsOf(files[file]).toSpliced(row - 1, 1)) });
  test.each([
    [lessRow(teaching, 'results-soviet.csv', 4), /^results-soviet.csv: : there is no row for die 3$/],
    [lessRow(teaching, 'terrain.csv', 8), /^terrain.csv: : there is no row for terrain road$/],
    [lessRow(training, 'dice.csv', 2), /^dice.csv: : there is no row for die R$/],
    [lessRow(square, 'fire-table.csv', 5), /^fire-table.csv: : there is no row for DR 3$/],
    [typed(teaching, 'terrain.csv', [8, 'defence', '1']), /row 8, column F \(defence\): this row has no use/],
    [typed(teaching, 'units.csv', [1, 'movement', 'notes']), /^units.csv: row 1: the header has no column "movement"/],
    [typed(training, 'units.csv', [2, 'defence front', 'R']), /row 2, column L \(defence front\): another cell/],
    [typed(training, 'formations.csv', [2, 'units', 'de-rifel']), /row 2, column H \(units\): .*"de-rifle"\?$/],
    [typed(square, 'fire-table.csv', [1, '6', '3']), /^fire-table.csv: row 1, column E: each column must exceed/],
    [
      typed(square, 'close-combat.csv', [3, 'kill', '']),
      /^close-combat.csv: row 3, column B \(kill\): this cell is empty/,
    ],
    [typed(square, 'unit-types.csv', [2, 'name', '8/3/2008']), /row 2, column B \(name\): .* turned into a date/],
    [
      typed(square, 'units.csv', [3, 'type', 'russian-4-4-9']),
      /^units.csv: row 3, column C \(type\): .*did you mean "russian-4-4-7"/,
    ],
    [typed(fulda, 'schedule.csv', [2, 'hex', '']), /^schedule.csv: row 2, column C \(hex\): expected some text/],
    [without(fulda, 'hqs.csv'), /^hqs.csv: : scenario.json lists this sheet/],
    [{ ...without(teaching, 'weather.csv'), 'weather.xlsx': '' }, /save weather.xlsx as CSV$/],
    [{ ...teaching, 'units.tsv': '' }, /units.tsv too; keep only/],
    [without(teaching, 'map.tmx'), /^map.tmx: : scenario.json names this file/],
    [without(teaching, 'scenario.json'), /^scenario.json: : the folder does not have/],
    [withJson(teaching, (json) => (json.game = 'barbarosa')), /^scenario.json: game: .*did you mean "barbarossa"/],
    [withJson(teaching, (json) => delete json.title), /^scenario.json: title: expected some text/],
    [
      withJson(teaching, (json) => (json.victory.lastTurn = 30)),
      /^weather.csv: : the game's length needs 30/,
      /^hitler/,
    ],
  ])('one slip gives one problem: %#', (files, ...messages) =>
    expect(faultsOf(files)).toEqual(messages.map((message) => expect.stringMatching(message))),
  );

  test('a file that is not read gets a note', () => {
    const { notes } = inspectScenario({ ...teaching, 'units (1).csv': '', 'units.ods': '', 'readme.txt': '' }).right;
    expect(notes.map(({ file }) => file)).toEqual(['units (1).csv', 'units.ods']);
  });

  test('what is no folder, or no scenario, does not throw', () => {
    for (const value of [
      undefined,
      null,
      3,
      [],
      { game: 'asl' },
      { 'scenario.json': 7 },
      { 'scenario.json': '{"game":"asl"}' },
    ]) {
      expect(readScenario(value).left.length).toBeGreaterThan(0);
      expect(exportScenario(value).left.length).toBeGreaterThan(0);
    }
  });

  test('a scenario that cannot be exported gives the place and the cause', () => {
    const scenario = JSON.parse(JSON.stringify(barbarossa.scenarios.teaching));
    scenario.counters.units[2].hex = '9999';
    const { left } = exportScenario(scenario);
    expect(left).toMatchObject([{ path: 'counters.units[2].hex', message: expect.stringContaining('9999') }]);
    expect(left).toEqual(barbarossa.setup(scenario, { seed: '1' }).left);
    expect(exportScenario({ ...scenario, game: 'barbarosa' }).left).toMatchObject([
      { path: 'game', message: expect.stringContaining('did you mean "barbarossa"') },
    ]);
    expect(exportScenario(undefined).left).toEqual([
      { code: 'malformed', path: '', message: 'expected a scenario, found nothing' },
    ]);
  });

  test.each(FOLDERS)(
    'no mutation of %s throws',
    (_, files) => {
      const names = Object.keys(files).filter((name) => /csv|json/.test(name));
      const put = fc.constantFrom('', ',', '"', '\n', '-1', '1e9', '__proto__', 'null', '[]', '{}', '1-Mar', '99');
      const edit = fc.tuple(fc.constantFrom('scenario.json', ...names), fc.nat(), put);
      const mutated = (now, [name, at, word]) => {
        const words = now[name].split(/([,\n]|: )/);
        return { ...now, [name]: words.with(at % words.length, word).join('') };
      };
      fc.assert(
        fc.property(fc.array(edit, { minLength: 1, maxLength: 5 }), (edits) => {
          const { left, right } = readScenario(edits.reduce(mutated, files));
          expect(right?.game ?? left[0].file).toBeTruthy();
        }),
        { seed: 8, numRuns: 15 },
      );
    },
    60_000,
  );
});

describe('ASL boards', () => {
  const [{ board }] = asl.scenarios['market-square'].map.boards;
  const drawn = (change) => {
    const map = aslToMap(board);
    change(map);
    return { ...square, ...writeTiled(map, 'board-1').right };
  };

  test('levels and roads that are drawn are played', () => {
    const files = drawn(({ regions, routes }) => {
      Object.assign(regions, { 'level 1': ['C2 C3'], 'level 2': ['C3'] });
      routes.road.push('C2 C1');
    });
    const { cells } = compiledAsl(read(files).map.boards[0].board);
    const [c1, c2, c3] = ['C1', 'C2', 'C3'].map((name) =>
      cells.map((each) => JSON.parse(each)).find(([cell]) => cell.name === name),
    );
    expect([c1, c2, c3].map(([{ level }]) => level)).toEqual([0, 1, 2]);
    expect(c1[1], 'a road that ends on the edge leads off it').toEqual([0, 3]);
  });

  test('a road that only leaves the board is kept', () => {
    const stubbed = { ...board, roads: [...board.roads, 'C10'] };
    expect(compiledAsl(mapToAsl(aslToMap(stubbed)).right).cells).toEqual(compiledAsl(stubbed).cells);
  });

  test('a layer that means nothing is refused', () =>
    expect(faultsOf(drawn(({ regions }) => (regions.stair = ['K3'])))).toEqual([
      'board-1.tmx: layer "region: stair": a board has no "stair"; did you mean "stairs"?',
    ]));

  const samples = process.env.HEXCOUNTER_SAMPLES;
  test.skipIf(!samples)(
    'a VASL board takes the place of a map, and is exported with its artwork',
    () => {
      const bd01 = readFileSync(join(samples, 'vasl', 'bd01'));
      const real = compiledAsl(readVaslBoard('bd01', bd01).right.board);
      const files = withJson({ ...square, bd01 }, (json) => {
        json.map.boards[0].board = 'bd01';
        json.victory.conditions[0].all[0].count[0].in = [{ columns: ['Q', 'Y'] }];
      });
      const scenario = read(files);
      expect(compiledAsl(scenario.map.boards[0].board)).toEqual(real);
      expect(compiledAsl(read(exportScenario(scenario).right).map.boards[0].board)).toEqual(real);
    },
    120_000,
  );
});
