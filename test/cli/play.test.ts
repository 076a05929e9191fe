import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { afterAll, expect, test } from 'vitest';
import { run } from '../../src/cli/run.js';

function hexcounter(...args) {
  const [out, err] = [[], []];
  const status = run(args, { print: (line) => out.push(line), complain: (line) => err.push(line) });
  return { status, out: out.join('\n'), err: err.join('\n') };
}

const folder = mkdtempSync(join(tmpdir(), 'hexcounter-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const teaching = hexcounter('play', 'barbarossa', 'teaching', '--seed', '1');

test('the campaign is played for ten turns, every line citing its rule, and ends with the result and the stand-ins', () => {
  const { status, out } = hexcounter('play', 'barbarossa', '--seed', '1');
  const lines = out.split('\n').filter(Boolean);
  expect(status).toBe(0);
  expect(out).toContain('== Turn 10, end phase.');
  expect(lines.slice(1, -2).filter((line) => !Object.hasOwn(barbarossa.rules, /\[([\d.]+)\]/.exec(line)?.[1]))).toEqual(
    [],
  );
  expect(lines.at(-2)).toMatch(/^Result: The game ends on \d+ victory point/);
  expect(lines.at(-1)).toMatch(
    /^Stand-in data.*map, counters and set-up, terrain chart, results tables, weather table, Hitler order table\.$/,
  );
});

test.each(Object.keys(assault.scenarios))(
  "Assault's %s is played to a result, with the stand-ins named",
  (scenario) => {
    const { status, out } = hexcounter('play', 'assault', scenario, '--seed', '1', '--brief');
    expect(status).toBe(0);
    expect(out).toMatch(/\nResult: The game ends in a .*\nStand-in data.*maps.*dice faces.*unit cards/);
  },
);

test.each(Object.keys(asl.scenarios))("ASL's %s is played to a result, with shots that tell", (scenario) => {
  const { status, out } = hexcounter('play', 'asl', scenario, '--seed', '1', '--brief');
  expect(status).toBe(0);
  expect(out).toMatch(/ FP at [^]*\nResult: .*\nStand-in data.*scenario, boards/);
});

test('a seed gives one game', () => {
  expect(hexcounter('play', 'barbarossa', 'teaching', '--seed', '1')).toEqual(teaching);
  expect(hexcounter('play', 'barbarossa', 'teaching', '--seed', '2').out.slice(100)).not.toBe(teaching.out.slice(100));
});

test('without a seed, the one that was made up is shown, and gives the game again', () => {
  const { out } = hexcounter('play', 'barbarossa', 'teaching');
  expect(hexcounter('play', 'barbarossa', 'teaching', '--seed', /seed (\w+)/.exec(out)[1]).out).toBe(out);
});

test.each(['campaign', 'teaching'])('%s can be set up freely and played', (scenario) => {
  const { out } = hexcounter('play', 'barbarossa', scenario, '--seed', '1', '--free-set-up');
  expect(out).toMatch(/\[2\.1\.1\] .* is placed in[^]*\[2\.2\.2\] .* is placed in[^]*Result:/);
});

test('a brief log has the combats and not the steps', () => {
  const { out } = hexcounter('play', 'barbarossa', 'teaching', '--seed', '1', '--brief');
  expect([/ moves from /, /a roll of \d gives/].map((words) => words.test(out))).toEqual([false, true]);
});

const json = JSON.stringify(barbarossa.scenarios.teaching, null, 2);

test.each([
  ['UTF-8', json],
  ['UTF-8 with a byte-order mark and CRLF', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${json}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(json, 'utf16le').swap16()],
])('a scenario file in %s plays as the bundled one does', (_, content) => {
  expect(hexcounter('play', 'barbarossa', file('own.json', content), '--seed', '1')).toEqual(teaching);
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
  [['play', 'barbarossa', folder], 'cannot read it'],
  [['play', 'barbarossa', file('cut.json', json.slice(0, 99))], 'cut.json: not JSON, or cut short'],
  [['play', 'barbarossa', file('comma.json', '{\n"a": 1,\n}')], 'comma.json: not JSON, or cut short on line 3'],
  [['play', 'barbarossa', file('nan.json', '{\n"a": NaN,\n"b": 1\n}')], 'nan.json: not JSON'],
  [['play', 'barbarossa', file('latin.json', Buffer.from('{"title":"Königsberg"}', 'latin1'))], 'save it as UTF-8'],
  [
    ['play', 'barbarossa', file('late.json', json.replace('"turn": 1', '"turn": 9'))],
    'late.json: start.turn: the game ends after turn 3',
  ],
])('bad arguments %# get one line and a failing status', (args, message) => {
  const { status, out, err } = hexcounter(...args);
  expect({ status, out, lines: err.split('\n').length }).toEqual({ status: 2, out: '', lines: 1 });
  expect(err).toContain(message);
});

test.each([[['--help']], [['play', '--help']]])('%j shows the usage', (args) => {
  expect(hexcounter(...args)).toMatchObject({
    status: 0,
    out: expect.stringContaining('barbarossa: campaign, teaching'),
  });
});
