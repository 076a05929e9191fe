import { expect, test } from 'vitest';
import { expectComplaint, hexcounter, scratch } from '../cli/support.js';
import { boardIn, CLEAR, layer, object, objects, tiles, tmx } from './tiled-support.js';

const { folder, file } = scratch();
const map = file('map.tmx', tmx(CLEAR));

test('import prints the board, whatever the file is called, with its tileset beside it', async () => {
  file('land.tsx', `<tileset name="land">${tiles}</tileset>`);
  const other = file('other.json', tmx(CLEAR, {}, '<tileset firstgid="1" source="../../tiles/land.tsx"/>'));
  const printed = await hexcounter('import', map);
  expect({ ...printed, out: JSON.parse(printed.out) }).toEqual({ status: 0, err: '', out: boardIn(tmx(CLEAR)) });
  expect(await hexcounter('import', other)).toEqual(printed);
});

test('import takes a legend, and keeps its notes out of the JSON', async () => {
  const noted = file('noted.tmx', tmx(layer(Array(9).fill(6)) + objects('Doodles', object({}))));
  const { out, err } = await hexcounter('import', noted, '--legend', file('legend.json', '{ "land:5": "sea" }'));
  expect(JSON.parse(out).legend).toEqual({ s: 'sea' });
  expect(err).toContain('note: ' + noted + ': layer "Doodles": its objects are not read');
});

test.each([
  [[], "name a map's file"],
  [[map, 'more.tmx'], '"more.tmx" is one too many'],
  [['nowhere.tmx'], 'nowhere.tmx: there is no such file'],
  [[folder], 'it is not a file'],
  [[file('square.tmx', tmx(CLEAR, { orientation: 'orthogonal' }))], 'Orientation to Hexagonal'],
  [[map, '--legend', file('list.json', '[]')], 'list.json: legend: expected an object'],
])('import complains of bad arguments and files (%#)', async (args, message) =>
  expectComplaint(await hexcounter('import', ...args), message),
);
