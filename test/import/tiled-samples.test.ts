import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eachCell, tileIn } from '../../src/import/tiled/cells.js';
import { gather } from '../../src/import/tiled/faults.js';
import { readMap } from '../../src/import/tiled/map.js';
import { readTiled } from '../../src/import/tiled/read.js';

const samples = process.env.HEXCOUNTER_SAMPLES;

describe.skipIf(!samples)('real Tiled maps, from HEXCOUNTER_SAMPLES', () => {
  const filesIn = (name) => {
    const folder = join(samples, 'tiled', name);
    return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
  };

  // The cells, the flipped ones among them and the sum of their numbers are those that an independent decoder found.
  test.each([
    ['tiled', 'hexagonal-mini.tmx', 'y odd', 1, 400, 0, 3421],
    ['tiled', 'test_hexagonal_tile_60x60x30.tmx', 'x odd', 1, 14, 12, 14],
    ['bevy_ecs_tiled', 'infinite_flat_top_even.tmx', 'x even', 2, 117, 0, 699],
    ['bevy_ecs_tiled', 'infinite_pointy_top_odd.tmx', 'y odd', 2, 161, 0, 892],
    ['flame', 'flat_hex_even.tmx', 'x even', 1, 25, 3, 167],
    ['flame', 'pointy_hex_even.tmx', 'y even', 1, 25, 3, 154],
    ['pytiled_parser', 'map.tmx', 'y odd', 1, 100, 0, 800],
    ['pytiled_parser', 'map.json', 'y odd', 1, 100, 0, 800],
  ])('%s/%s', (folder, entry, stagger, ...figures) => {
    const files = filesIn(folder);
    const map = gather(entry, (faults) => readMap((path) => files[path], faults)).right;
    const layers = map.layers.filter(({ chunks }) => chunks.length > 0);
    const [gids, topmost] = [[], new Map()];
    eachCell(
      layers.flatMap(({ chunks }) => chunks),
      (x, y, gid) => {
        gids.push(gid);
        topmost.set(`${x},${y}`, `tile-${tileIn(gid)}`);
      },
    );
    const sum = gids.reduce((total, gid) => total + tileIn(gid), 0);
    expect([layers.length, gids.length, gids.filter((gid) => gid !== tileIn(gid)).length, sum]).toEqual(figures);

    const { layout, legend, rows } = readTiled(files, entry, { firstColumn: 0, firstRow: 0 }).right;
    expect(`${layout.hexes === 'flat' ? 'x' : 'y'} ${layout.shifted}`).toBe(stagger);
    const hexes = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) =>
        mark === '_' ? [] : [[`${x + (layout.firstColumn ?? 1)},${y + (layout.firstRow ?? 1)}`, legend[mark]]],
      ),
    );
    expect(new Map(hexes)).toEqual(topmost);
  });

  test('a map saved in both formats gives one board', () => {
    const [xml, json] = ['map.tmx', 'map.json'].map((entry) => readTiled(filesIn('pytiled_parser'), entry).right);
    expect(xml.rows).toHaveLength(10);
    expect(JSON.stringify(json)).toBe(JSON.stringify(xml));
  });
});
