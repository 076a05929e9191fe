import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { expectComplaint, hexcounter, scratch } from '../cli/support.js';

const { folder, file } = scratch();
const mine = join(folder, 'new', 'mine');

beforeAll(async () => {
  expect(await hexcounter('export', 'barbarossa', 'teaching', mine)).toMatchObject({ status: 0, err: '' });
});

test('play and simulate give for the folder what they give for the bundled scenario', async () => {
  const play = (scenario) => hexcounter('play', 'barbarossa', scenario, '--seed', '1', '--bots', 'random');
  const simulate = (scenario) => hexcounter('simulate', 'barbarossa', scenario, '--games', '1', '--bots', 'random');
  const bundled = await play('teaching');
  expect(bundled.out).toContain('Result:');
  expect(await play(mine)).toEqual(bundled);
  expect(await play(join(mine, 'scenario.json'))).toEqual(bundled);
  expect(await simulate(mine)).toEqual(await simulate('teaching'));
}, 60_000);

test('export writes nothing where one of its files exists', async () => {
  const units = file('units.csv', 'my evening');
  expectComplaint(await hexcounter('export', 'barbarossa', 'teaching', folder), 'units.csv: it exists already');
  expect(readdirSync(folder).sort()).toEqual(['new', 'units.csv']);
  expect(readFileSync(units, 'utf8')).toBe('my evening');
  expectComplaint(await hexcounter('export', 'barbarossa', 'teaching', units), 'cannot write in it');
});

test('bad arguments get one line', async () => {
  expectComplaint(await hexcounter('export', 'barbarossa', 'teaching'), 'name a game, a scenario and a folder');
  expectComplaint(await hexcounter('export', 'barbarossa', 'teching', mine), 'did you mean "teaching"?');
  expectComplaint(await hexcounter('export', 'barbarossa', 'teaching', mine, 'more'), 'one too many');
  expectComplaint(await hexcounter('play', 'asl', mine), 'it is a scenario of barbarossa, not of asl');
  expectComplaint(await hexcounter('play', 'asl', join(folder, 'new')), 'scenario.json: the folder does not have');
});

test('a problem names the file on the disk', async () => {
  const leaders = join(mine, 'leaders.csv');
  writeFileSync(leaders, readFileSync(leaders, 'utf8').replace('starting', 'startnig'));
  expectComplaint(await hexcounter('play', 'barbarossa', mine), `${leaders}: row 2, column D (set): expected`);
});
