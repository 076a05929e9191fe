import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import { openHistory } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { readJson } from '../../src/cli/files.js';
import { commandLine, expectComplaint, hexcounter, scratch } from './support.js';
import { TOYS } from './toy.js';

const { folder, file } = scratch();
const atRandom = (...args) => hexcounter('play', ...args, '--bots', 'random');
const teaching = await atRandom('barbarossa', 'teaching', '--seed', '1');

const SMALL = [
  [barbarossa, 'teaching', /map, counters and set-up, terrain chart, results tables, weather table/],
  [assault, Object.keys(assault.scenarios)[0], /maps.*dice faces.*unit cards/],
  [asl, Object.keys(asl.scenarios)[0], /scenario, boards/],
  [doomsday, 'fulda-gap', /map.*counters and set-up.*combat chits/],
].map(([game, scenario, standIns]) => ({ id: game.id, game, scenario, standIns }));

test.each(SMALL)(
  'a game of $id is played to its end, every line citing its rule, and closes with the result and the stand-ins',
  async ({ game, scenario, standIns }) => {
    const record = join(folder, `${game.id}.json`);
    const { status, out, err } = await hexcounter('play', game.id, scenario, '--seed', '1', '--record', record);
    expect({ status, err }).toEqual({ status: 0, err: '' });
    const lines = out.split('\n').filter(Boolean);
    const ruleOf = (line) => (/^\[(.+?)\] /.exec(line) ?? /^== .* \[(.+)\]$/.exec(line))?.[1];
    expect(lines.length).toBeGreaterThan(50);
    expect(lines.slice(1, -2).filter((line) => !Object.hasOwn(game.rules, ruleOf(line)))).toEqual([]);
    expect(lines.at(-1)).toMatch(/^Stand-in data/);
    expect(lines.at(-1)).toMatch(standIns);

    const history = openHistory(game, readFileSync(record, 'utf8')).right;
    const ending = history.moves().at(-1).events.at(-1);
    expect(ending).toMatchObject(game.outcome(history.state));
    expect(lines.at(-2)).toBe(`Result: ${game.describe(ending)}`);
    expect(await hexcounter('replay', record)).toEqual({ status, out, err });
  },
);

test('the log calls counters by their names', async () => {
  const { out } = await atRandom('doomsday', 'fulda-gap', '--seed', '1');
  expect(out).toContain('57th Guards Motor Rifle Division');
  expect(out).not.toContain('57GMRD');
});

test('a seed gives one game', async () => {
  expect(await atRandom('barbarossa', 'teaching', '--seed', '1')).toEqual(teaching);
  expect((await atRandom('barbarossa', 'teaching', '--seed', '2')).out.slice(100)).not.toBe(teaching.out.slice(100));
});

test('without a seed, the one that was made up is shown, and gives the game again', async () => {
  const { out } = await atRandom('barbarossa', 'teaching');
  expect((await atRandom('barbarossa', 'teaching', '--seed', /seed (\w+)/.exec(out)[1])).out).toBe(out);
});

test('Barbarossa can be set up freely and played', async () => {
  const { out } = await atRandom('barbarossa', 'teaching', '--seed', '1', '--free-set-up');
  expect(out).toMatch(/\[2\.1\.1\] .* is placed in[^]*\[2\.2\.2\] .* is placed in[^]*Result:/);
});

test('a brief log has the combats and not the steps', async () => {
  const { out } = await atRandom('barbarossa', 'teaching', '--seed', '1', '--brief');
  const has = (log) => [/ moves from /, /a roll of \d gives/].map((words) => words.test(log));
  expect([has(teaching.out), has(out)]).toEqual([
    [true, true],
    [false, true],
  ]);
});

test.each([
  [[], true],
  [['--bots', 'plain'], true],
  [['--bots', 'red=random'], true],
  [['--bots', 'red=random, blue=plain'], true],
  [['--bots', 'blue=random'], false],
  [['--bots', 'random'], false],
])("with %j, it is %s that Blue has the game's own bot", async (bots, isPlain) => {
  const errs = [];
  for (const seed of '12345678') {
    const record = join(folder, `${bots.join('')}-${seed}.json`);
    errs.push(
      (await commandLine({ games: TOYS })('play', 'toy', 'bot-crash', '--seed', seed, '--record', record, ...bots)).err,
    );
  }
  expect(errs.some((err) => err.includes('the bot is broken'))).toBe(isPlain);
});

test('a record never takes the place of a file, and bad arguments leave none', async () => {
  const kept = file('kept.json', 'mine');
  expectComplaint(await atRandom('barbarossa', 'teaching', '--record', kept), 'kept.json: it exists already');
  expect(readFileSync(kept, 'utf8')).toBe('mine');
  await atRandom('barbarossa', 'kursk', '--record', join(folder, 'none.json'));
  expect(existsSync(join(folder, 'none.json'))).toBe(false);
});

const json = JSON.stringify(barbarossa.scenarios.teaching, null, 2);

test.each([
  ['UTF-8', json],
  ['UTF-8 with a byte-order mark and CRLF', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(json, 'utf16le').swap16()],
])('a scenario file in %s plays as the bundled one does', async (_, content) => {
  expect(await atRandom('barbarossa', file('own.json', content), '--seed', '1')).toEqual(teaching);
});

test('a scenario file may be in Windows-1252', () => {
  expect(readJson(file('latin.json', Buffer.from('{"title":"Königsberg"}', 'latin1')))).toEqual({
    title: 'Königsberg',
  });
});

test.each([
  [[], 'no command given'],
  [['fly'], 'there is no command "fly"'],
  [['play'], 'name a game; the games are: barbarossa'],
  [['play', 'chess'], 'there is no game "chess"'],
  [
    ['play', 'barbarossa', 'kursk'],
    '"kursk" is neither a file nor a scenario of barbarossa, which has campaign and teaching',
  ],
  [['play', 'barbarossa', 'teaching', 'campaign'], '"campaign" is one too many'],
  [['play', 'barbarossa', '--sede', '1'], "Unknown option '--sede'"],
  [['play', 'barbarossa', '--seed'], 'argument missing'],
  [['play', 'barbarossa', '--seed', ''], '--seed needs some text'],
  [['play', 'barbarossa', folder], 'scenario.json: the folder does not have this file'],
  [['play', 'barbarossa', file('cut.json', json.slice(0, 99))], 'cut.json: not JSON, or cut short'],
  [['play', 'barbarossa', file('comma.json', '{\n"a": 1,\n}')], 'comma.json: not JSON, or cut short on line 3'],
  [['play', 'barbarossa', file('nan.json', '{\n"a": NaN,\n"b": 1\n}')], 'nan.json: not JSON'],
  [['play', 'barbarossa', file('damaged.json', Buffer.from('{"title":"K\x81\xff"}', 'latin1'))], 'save it as UTF-8'],
  [
    ['play', 'barbarossa', file('late.json', json.replace('"turn": 1', '"turn": 9'))],
    'late.json: start.turn: the game ends after turn 3',
  ],
  [['play', 'barbarossa', '--bots', 'clever'], 'there is no bot "clever", only plain and random'],
  [['play', 'barbarossa', '--bots', 'german=plain'], 'barbarossa has no side "german", only axis and soviet'],
  [['play', 'barbarossa', '--bots', 'axis=plain,axis=random'], 'names axis twice'],
  [['play', 'barbarossa', '--bots', 'plain,random'], 'SIDE=BOT for each side'],
  [['play', 'barbarossa', '--record', join(folder, 'nowhere', 'game.json')], 'nowhere: cannot write in it'],
  [['--version', 'play'], '--version takes no arguments, found "play"'],
  [['help', 'fly'], 'there is no command "fly"'],
])('bad arguments %# get one line and a failing status', async (args, message) => {
  expectComplaint(await hexcounter(...args), message);
});

test('--help names the commands, the games and their scenarios', async () => {
  const { status, out } = await hexcounter('--help');
  expect(status).toBe(0);
  expect(out).toMatch(
    /play .*\n {2}simulate .*\n {2}merge .*\n {2}replay [^]*barbarossa: campaign, teaching[^]*doomsday: /,
  );
});

test.each(['play', 'simulate', 'merge', 'replay'])('%s has its own help', async (command) => {
  const help = await hexcounter(command, '--help');
  expect(help).toMatchObject({ status: 0, err: '', out: expect.stringContaining(`Usage: hexcounter ${command} `) });
  expect(await hexcounter('help', command)).toEqual(help);
});
