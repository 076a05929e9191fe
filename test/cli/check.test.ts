import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { barbarossa } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { exportScenario } from '../../src/import/folder/export.js';
import { right } from '../support/play.js';
import { edited, FOUR_GAMES } from '../support/scenarios.js';
import { expectComplaint, hexcounter, scratch } from './support.js';

const { folder, file } = scratch();
const { teaching } = barbarossa.scenarios;
const json = (name, value) => file(name, JSON.stringify(value));

async function check(...args) {
  const { status, out, err } = await hexcounter('check', ...args);
  expect(err).toBe('');
  return { status, lines: out.replaceAll(join(folder, '/'), '').split('\n') };
}
const sound = (name, kind) => ({ status: 0, lines: [`${name}: ${kind}, with no problems`] });

describe.each(FOUR_GAMES)('$id', ({ id, game, small }) => {
  test('a scenario and a save are told apart by their content', async () => {
    expect(await check(json('a.tmx', small))).toEqual(sound('a.tmx', `a scenario of ${id}`));
    const save = game.save(right(game.setup(small, { seed: '1' })));
    expect(await check(file('b', Buffer.from(`\uFEFF${save}`, 'utf16le')))).toEqual(sound('b', `a save of ${id}`));
  });
});

test('every problem is listed, with its file, its path and the nearest name', async () => {
  const faulty = edited(teaching, (s) => {
    s.game = 'barbarosa';
    s.counters.units[1].hex = '9999';
  });
  expect(await check(json('mine.json', faulty), json('other.json', teaching))).toEqual({
    status: 1,
    lines: [
      'mine.json: game: expected "barbarossa", found "barbarosa"; did you mean "barbarossa"?',
      'mine.json: counters.units[1].hex: there is no hex "9999" on the map',
      'mine.json: 2 problems',
      'other.json: a scenario of barbarossa, with no problems',
    ],
  });
  const [found] = JSON.parse((await check(join(folder, 'mine.json'), '--json')).lines.join(''));
  expect(found.problems.map(({ code }) => code)).toEqual(['malformed', 'no-such-hex']);
});

test("a record's save and options are checked", async () => {
  const save = right(barbarossa.setup(teaching, { seed: '1' }));
  const options = { seed: '1' };
  const record = { kind: 'record', format: 1, game: 'barbarossa', options, moves: [], undone: [], orders: {}, save };
  expect(await check(json('r', record))).toEqual(sound('r', 'a record of barbarossa'));
  expect((await check(json('r', { ...record, save: { ...save, turn: 0 } }))).lines[0]).toMatch(/^r: save.turn: /);
  expect((await check(json('r', { ...record, options: { sead: '1' } }))).lines[0]).toMatch(/did you mean "seed"/);
});

test('a folder, its map and a board are checked, and a fault in a sheet is named by its row', async () => {
  const files = exportScenario(teaching).right;
  mkdirSync(join(folder, 'own'));
  for (const [name, contents] of Object.entries(files)) file(`own/${name}`, contents);
  expect(await check(join(folder, 'own'))).toEqual(sound('own', "a scenario's folder"));
  const map = `own/${Object.keys(files).find((name) => /\.tm[xj]$/.test(name))}`;
  expect(await check(join(folder, map))).toEqual(sound(map, 'a Tiled map'));
  expect(await check(json('board', teaching.board))).toEqual(sound('board', 'a board'));

  const [sheet, text] = Object.entries(files).find(([name, text]) => name.endsWith('.csv') && /,german,/.test(text));
  file(`own/${sheet}`, text.replace(',german,', ',germna,'));
  for (const path of ['own', 'own/scenario.json']) {
    const { status, lines } = await check(join(folder, path));
    expect(status).toBe(1);
    expect(lines[0]).toMatch(new RegExp(`^own/${sheet}: row \\d+.*did you mean "german"`));
  }
});

test.each([
  ['', 'this is not a scenario'],
  ['id,name\n1,2', 'to check a sheet, name its folder'],
  ['{"game": "asl", ', 'not JSON, or cut short'],
  ['[1]', 'this is JSON, but not a scenario'],
  ['{"game": "chess"}', 'game: expected one of "barbarossa", "assault", "asl", "doomsday", found "chess"'],
  ['['.repeat(100_000), 'nested more than 64 deep'],
  ['<map orientation="orthogonal"/>', /hexagonal/i],
  ['PK\u0003\u0004', /zip|archive/],
])('what is nothing that we read is a problem (%#)', async (contents, cause) => {
  const { status, lines } = await check(file('odd', contents));
  expect(status).toBe(1);
  expect(lines[0]).toMatch(cause);
});

test('bad arguments are not problems of a file', async () => {
  expectComplaint(await hexcounter('check'), 'name a file or a folder');
  expectComplaint(await hexcounter('check', join(folder, 'absent')), 'cannot read it');
});

const samples = process.env.HEXCOUNTER_SAMPLES;
test.skipIf(!samples)('a real VASL board is sound, and its cliffs get a note', async () => {
  const { status, lines } = await check(join(samples, 'vasl', 'bd02'));
  expect(status).toBe(0);
  expect(lines.at(-1)).toMatch(/a VASL board, with no problems$/);
  expect(lines.join('\n')).toMatch(/^note: .*Cliff is not modelled/m);
});
