import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asl } from 'hexcounter/asl';
import { barbarossa } from 'hexcounter/barbarossa';
import { aslBot, barbarossaBot } from 'hexcounter/bots';
import { playMatch } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { valuesOf, wordsOf } from '../support/svg.js';
import { expectComplaint, hexcounter, scratch } from './support.js';

const { folder, file } = scratch();
const render = async (...args) => {
  const { status, out, err } = await hexcounter('render', ...args);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  return out;
};

function playUntil(game, scenario, bot, isFound, options = {}) {
  const bots = Object.fromEntries(game.sides.map((side) => [side, bot]));
  const start = game.setup(scenario, { seed: '1', ...options }).right;
  if (isFound(start)) return start;
  for (const { state } of playMatch(game, start, bots, '1')) if (isFound(state)) return state;
  throw new Error('the game never came to that');
}

const { teaching } = barbarossa.scenarios;

test('a scenario is the same picture by its name, its file, its folder and a save of its start', async () => {
  const picture = await render('barbarossa', 'teaching');
  const start = barbarossa.setup(teaching, { seed: 'other' })['right'];
  expect(valuesOf(picture, 'data-unit')).toEqual(expect.arrayContaining(start.units.axis.map(({ id }) => id)));
  const json = file('teaching.json', JSON.stringify(teaching));
  await hexcounter('export', 'barbarossa', 'teaching', join(folder, 'own'));
  const save = file('start.json', barbarossa.save(start));
  for (const args of [[json], ['barbarossa', json], [save]]) expect(await render(...args)).toBe(picture);
  for (const path of ['own', 'own/scenario.json'])
    expect(wordsOf(await render(join(folder, path)))).toEqual(wordsOf(picture));
});

test('a record is drawn at its last move', async () => {
  const record = join(folder, 'record.json');
  await hexcounter('play', 'barbarossa', 'teaching', '--seed', '1', '--record', record);
  expect(wordsOf(await render(record))).toContain('Result');
});

test('a scenario that is set up in play shows its map and the forces to come', async () => {
  const words = wordsOf(await render('asl', 'market-square'));
  expect(words).toEqual(expect.arrayContaining(['The Market Square', '1Q5', '4-6-7']));
});

test('--out never overwrites', async () => {
  const taken = file('map.svg', 'mine');
  expect(await render('barbarossa', 'teaching', '--out', taken)).toBe(`Wrote ${join(folder, 'map.2.svg')}`);
  expect(readFileSync(taken, 'utf8')).toBe('mine');
  expect(readFileSync(join(folder, 'map.2.svg'), 'utf8')).toBe(`${await render('barbarossa', 'teaching')}\n`);
});

test('no secret is drawn or named unasked', async () => {
  const scenario = asl.scenarios['market-square'];
  const countersOf = (state, viewer) => asl.scene(scenario, asl.view(state, viewer))['right'].counters;
  const state = playUntil(asl, scenario, aslBot, (each) => each.phase === 'movement', { freeSight: true });
  const seen = countersOf(state, 'spectator');
  const hidden = countersOf(state, 'allied').find(({ id }) => !seen.some((each) => each.id === id));
  const save = file('secret.json', asl.save(state));
  expect(valuesOf(await render(save, '--as', 'allied'), 'data-unit')).toContain(hidden.id);
  expect(valuesOf(await render(save), 'data-unit')).not.toContain(hidden.id);
  expectComplaint(await hexcounter('render', save, '--reach', hidden.id), 'is to be seen on the map');
  const concealed = seen.find(({ emblem }) => emblem === 'unknown');
  expectComplaint(await hexcounter('render', save, '--reach', concealed.id), 'is concealed');

  // The same view with other secrets behind it gives the same picture.
  const other = file('other.json', asl.save(asl.guess(state, 'spectator', 'other')['right']));
  expect(await render(other, '--sight', hidden.hex)).toBe(await render(save, '--sight', hidden.hex));
});

test('overlays are drawn together, and explained in the legend', async () => {
  const state = playUntil(barbarossa, teaching, barbarossaBot, ({ phase }) => phase === 'axis-first-movement');
  const save = file('moving.json', barbarossa.save(state));
  const { counters } = barbarossa.scene(teaching, barbarossa.view(state, 'axis'))['right'];
  const { id, name } = counters.find(
    ({ id }) => barbarossa.overlay(state, 'axis', { type: 'reach', units: [id] })['right']?.hexes.length,
  );
  const picture = await render(save, '--reach', id, '--zoc', 'soviet', '--supply', 'axis');
  expect(wordsOf(picture)).toEqual(expect.arrayContaining(['In reach', 'Zone of control', 'In supply']));
  expect(await render(save, '--reach', name, '--as', 'axis')).toBe(await render(save, '--reach', id, '--as', 'axis'));
});

test('A6.11 a line may be checked on a scenario, and not in a game under way', async () => {
  expect(wordsOf(await render('asl', 'market-square', '--sight', '1Q2,1Q5'))).toContain('In sight');
  const save = file('begun.json', asl.save(asl.setup(asl.scenarios['market-square'], { seed: '1' })['right']));
  expectComplaint(await hexcounter('render', save, '--sight', '1Q2,1Q5'), '[A6.11]');
});

test.each([
  [[], 'name a file, a folder or a game'],
  [['barbarosa'], 'did you mean "barbarossa"?'],
  [['asl', 'a', 'b'], '"b" is one too many'],
  [['asl', '--as', 'german'], '--as needs axis, allied, spectator or referee, not "german"'],
  [['asl', '--zoc', 'axis'], '--zoc means nothing in asl'],
  [['asl', '--sight', '1Q2,'], '--sight needs a hex, or two'],
  [['asl', '--sight', '9Z9'], '9Z9'],
  [['barbarossa', 'teaching', '--supply', 'nato'], '--supply needs axis or soviet'],
  [['asl', '--out', folder], 'it is a folder'],
  [['asl', '--out', join(folder, 'absent', 'map.svg')], 'cannot write in it'],
  [[file('list.json', '[]')], 'list.json: it names no game'],
  [[file('short.json', '{"game":')], 'short.json: not JSON'],
  [[file('chess.json', '{"game":"chess"}')], 'there is no game "chess"'],
])('bad arguments %# are told in a line', async (args, message) => {
  expectComplaint(await hexcounter('render', ...args), message);
});
