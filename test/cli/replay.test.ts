import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { barbarossa } from 'hexcounter/barbarossa';
import { beginHistory } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { toy } from '../core/toy.js';
import { commandLine, expectComplaint, hexcounter, scratch } from './support.js';
import { gamesWith, TOYS } from './toy.js';

const { folder, file } = scratch();
const toys = commandLine({ games: TOYS });
const duel = join(folder, 'duel.json');
const played = await toys('play', 'toy', '--seed', 'secret', '--record', duel);
const lines = played.out.split('\n');

function edited(name, edit, source = duel) {
  const record = JSON.parse(readFileSync(source, 'utf8'));
  edit(record);
  return file(name, JSON.stringify(record));
}

test("--side shows neither the other side's secrets nor the seed", async () => {
  const seenBy = async (side) => (await toys('replay', duel, '--side', side)).out.split('\n');
  expect(await seenBy('red')).toEqual(['sound, as red saw it', lines[1], ...lines.slice(3)]);
  expect(await seenBy('spectator')).toEqual(['sound, as spectator saw it', ...lines.slice(3)]);
});

test('--to stops after so many commands', async () => {
  expect((await toys('replay', duel, '--to', '1')).out).toBe(
    `${lines[0]}\n${lines[1]}\n\nStopped after 1 command of 2.`,
  );
  expect(await toys('replay', duel, '--to', '2')).toEqual(played);
});

test('--brief gives the log that play gives', async () => {
  const record = join(folder, 'brief.json');
  const brief = await hexcounter('play', 'barbarossa', 'teaching', '--bots', 'random', '--brief', '--record', record);
  expect(await hexcounter('replay', record, '--brief')).toEqual(brief);
});

test("a history's record of an unfinished game with manual dice is replayed", async () => {
  const begun = beginHistory(barbarossa, barbarossa.scenarios.campaign, { dice: 'manual' }).right;
  const history = begun
    .apply({ type: 'begin', side: 'axis' })
    .right.apply({ type: 'roll', side: 'chance', dice: [4] }).right;
  const { status, out } = await hexcounter('replay', file('manual.json', JSON.stringify(history.record())));
  expect(status).toBe(0);
  expect(out).toMatch(/, manual dice\n[^]*weather[^]*The record ends after 2 commands, before the game does\./);
});

test.each([
  [
    'is refused',
    (record) => (record.moves[1].command.amount = 5),
    /Move 2, .*"amount":5}, is refused \(1\): A bid is 0 or 1$/,
  ],
  ['has other events', (record) => (record.moves[0].events[0].amount = 7), /Move 1, .* plays differently.*bid 7/],
  ['ends in another state', (record) => (record.save.rolls = 9), /but save\.rolls has 9, and the game now gives 2$/],
])('a record that %s is played up to the difference, which is named', async (name, edit, message) => {
  const { status, out, err } = await toys('replay', edited(name, edit));
  expect([status, played.out.startsWith(out), out.includes('Result')]).toEqual([1, true, false]);
  expect(err).toMatch(message);
});

test('a recorded command that now crashes is named', async () => {
  const games = gamesWith({ apply: () => JSON.parse('{') });
  const { status, err } = await commandLine({ games })('replay', duel);
  expect(status).toBe(1);
  expect(err).toMatch(/Move 1, {"type":"bid".*}, crashes: SyntaxError/);
});

async function faultOf(flaw) {
  await toys('simulate', 'toy', flaw, '--games', '9', '--workers', '1', '--records', join(folder, flaw));
  return join(folder, flaw, readdirSync(join(folder, flaw))[0]);
}

test('a fault that has been mended is said to be gone, and one that has changed is told apart', async () => {
  const crash = await faultOf('crash');
  expect(await commandLine({ games: gamesWith({ apply: toy().apply }) })('replay', crash)).toMatchObject({
    status: 0,
    out: expect.stringContaining("The record's fault no longer occurs. It was a crash: TypeError"),
  });
  const { status, err } = await commandLine({ games: gamesWith({ legal: () => [] }) })('replay', crash);
  expect(status).toBe(1);
  expect(err).toMatch(/there is now a dead end: .*; the record has a crash: TypeError/);
});

test("a fault in a user's own bot is not passed off as gone", async () => {
  const own = edited('own.json', (record) => (record.fault.bots.blue = 'mine'), await faultOf('bot-crash'));
  expect(await toys('replay', own)).toMatchObject({ status: 1, err: expect.stringContaining('needs the bot "mine"') });
});

test.each([
  [[], "name a record's file"],
  [[duel, duel], 'is one too many'],
  [[duel, '--to', '3'], '--to needs a whole number from 0 to 2'],
  [[duel, '--side', 'green'], '--side needs red, blue, spectator or referee, not "green"'],
  [[join(folder, 'lost.json')], 'lost.json: cannot read it'],
  [[file('empty.json', '')], 'empty.json: not JSON'],
  [[file('save.json', JSON.stringify(JSON.parse(readFileSync(duel, 'utf8')).save))], 'found a save'],
  [[edited('chess.json', (record) => (record.game = 'chess'))], 'chess.json: there is no game "chess"'],
  [[edited('newer.json', (record) => (record.format = 2))], 'upgrade it'],
  [[edited('bare.json', (record) => delete record.save.scenario)], 'bare.json: cannot set it up'],
])('replay refuses bad arguments %#', async (args, message) => {
  expectComplaint(await toys('replay', ...args), message);
});
