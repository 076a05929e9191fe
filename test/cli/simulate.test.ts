import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { barbarossa } from 'hexcounter/barbarossa';
import { expect, test } from 'vitest';
import { buildWorker, commandLine, expectComplaint, hexcounter, scratch } from './support.js';
import { TOYS } from './toy.js';

const { folder, file } = scratch();
const toyWorker = await buildWorker(new URL('toy.ts', import.meta.url), folder, 'toy');
const toys = commandLine({ games: TOYS, worker: toyWorker });
const duels = (...args) => toys('simulate', 'toy', '--games', '25', '--workers', '1', ...args);

test("a real game gives the same result on one thread and on the package's workers", async () => {
  const worker = await buildWorker(new URL('../../src/cli/worker.ts', import.meta.url), folder, 'worker');
  const args = ['simulate', 'barbarossa', 'teaching', '--games', '4', '--bots', 'random'];
  const alone = await hexcounter(...args, '--workers', '1');
  expect(await commandLine({ worker })(...args, '--workers', '2')).toEqual(alone);
  expect(alone).toMatchObject({ status: 0, err: '' });

  const rows = [...alone.out.split('Title\n')[1].matchAll(/^(\S+) +\d+ +[1-4] {2}(.+)$/gm)];
  expect(rows.length).toBeGreaterThan(20);
  expect(rows.map(([, , title]) => title)).toEqual(rows.map(([, rule]) => barbarossa.rules[rule].title));
  const all = Object.keys(barbarossa.rules).length;
  expect(alone.out).toContain(`${all - rows.length} of the ${all} rules never came up.`);
});

test('the result is the same for any number of workers, and differs with the seed', async () => {
  const alone = await duels('--json');
  expect(await duels('--json', '--workers', '3')).toEqual(alone);
  expect(JSON.parse((await duels('--json', '--seed', '2')).out).tally).not.toEqual(JSON.parse(alone.out).tally);
});

test('the report agrees with the same games played one at a time', async () => {
  const wins = { red: 0, blue: 0, ties: 0 };
  for (let number = 1; number <= 25; number++) {
    const record = join(folder, `${number}.json`);
    await toys('play', 'toy', '--seed', `1/${number}`, '--record', record);
    wins[JSON.parse(readFileSync(record, 'utf8')).save.outcome.winner ?? 'ties']++;
  }
  const { out } = await duels();
  for (const side of ['red', 'blue']) {
    expect(out).toMatch(new RegExp(`^${side} +${wins[side]} +${wins[side] * 4}\\.0% +[\\d.]+% to [\\d.]+%$`, 'm'));
    expect(out).toContain(` ${wins[side]}  ${side} wins [2] The duel`);
  }
  expect(out).toContain('Commands per game: 2.0 on average, from 2 to 2');
  expect(out).toMatch(/^2 +50 +25 {2}The duel$/m);
  expect(out).toContain('1 of the 3 rules never came up.');
});

test('win rates by bot are shown when sides are swapped', async () => {
  const table = /^Bot +Wins.*\nplain .*\nrandom /m;
  expect((await duels('--bots', 'blue=random', '--swap-sides')).out).toMatch(table);
  expect((await duels('--bots', 'blue=random')).out).not.toMatch(table);
});

test('progress goes to a terminal alone, and is wiped at the end', async () => {
  const shown = [];
  const watched = commandLine({ games: TOYS, progress: (line) => shown.push(line) });
  const args = ['simulate', 'toy', '--games', '2', '--workers', '1'];
  expect(await watched(...args)).toEqual(await toys(...args));
  expect(shown.map((line) => line.split(',')[0])).toEqual(['0 of 2 games', '1 of 2 games', '2 of 2 games', '']);
});

const shardFile = async (name, shard, ...args) => file(name, (await duels('--json', '--shard', shard, ...args)).out);
const [a, b, c] = [await shardFile('a', '1/3'), await shardFile('b', '2/3'), await shardFile('c', '3/3')];

test('shards merge, in any order, to the very output of the unsharded run', async () => {
  expect(await toys('merge', c, a, b, '--json')).toEqual(await duels('--json'));
  expect(await toys('merge', b, c, a)).toEqual(await duels());
});

test('a shard saved by PowerShell merges too', async () => {
  const saved = file('utf16', Buffer.from(`\uFEFF${readFileSync(a, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(await toys('merge', saved, b, c)).toEqual(await duels());
});

test.each([
  [[], "name the shards' files"],
  [[a, c], 'shard 2/3 is missing'],
  [[b], 'shards 1/3 and 3/3 are missing'],
  [[a, b, b, c], `it overlaps ${b}: both are shard 2/3`],
  [[a, b, await shardFile('seed', '3/3', '--seed', 'x')], `its seed is "x", and that of ${a} is "1"`],
  [[a, b, await shardFile('bots', '3/3', '--bots', 'random')], 'its choice of bots is'],
  [[a, b, await shardFile('half', '2/2')], 'its number of shards is 2'],
  [[a, file('report', (await duels()).out)], 'report: not JSON'],
  [[a, file('list', '[]')], 'list: expected the result of a simulation, found a list of 0'],
  [[a, join(folder, 'lost')], 'lost: cannot read it'],
])('merge refuses bad files %#', async (files, message) => {
  expectComplaint(await toys('merge', ...files), message);
});

test.each([
  ['crash', 'a crash: TypeError: the duel is broken'],
  ['dead-end', 'a dead end: There is no legal command for blue in the bid decision (1)'],
  ['bot-crash', 'a crash: Error: the bot is broken'],
  ['bot-cheat', "a refused command: A bot's command was refused (1): A bid is 0 or 1"],
])('a %s leaves a record that replay reproduces, and the run goes on', async (flaw, fault) => {
  const records = join(folder, flaw, 'records');
  const { status, out, err } = await duels(flaw, '--records', records, '--workers', '2', '--json');
  const { finished, faults } = JSON.parse(out).tally;
  expect([status, finished + faults.length, finished > 0, faults.length > 0]).toEqual([1, 25, true, true]);
  expect(readdirSync(records).sort()).toEqual(faults.map(({ game }) => `toy-1-${game}.record.json`).sort());
  expect(err.split('\n')).toHaveLength(faults.length);

  const [{ game }] = faults;
  const record = join(records, `toy-1-${game}.record.json`);
  expect(err).toContain(`game ${game} (seed 1/${game}) stopped at ${fault}; see hexcounter replay ${record}`);
  expect(await toys('replay', record)).toEqual({
    status: 1,
    out: `${flaw}, seed 1/${game}\n[1]       bid 1`,
    err: `hexcounter: ${record}: reproduced, after 1 command, ${fault}`,
  });
  expect(await toys('merge', file(`${flaw}.json`, out))).toMatchObject({
    status: 1,
    out: expect.stringContaining(fault),
  });
});

test('the record of a fault never takes the place of a file, whatever the seed', async () => {
  const records = join(folder, 'twice');
  await duels('crash', '--records', records, '--seed', '../up');
  const names = readdirSync(records);
  for (const name of names) file(join('twice', name), 'mine');
  await duels('crash', '--records', records, '--seed', '../up');
  expect([names.length > 0, readdirSync(records).length]).toEqual([true, 2 * names.length]);
  expect(names.map((name) => readFileSync(join(records, name), 'utf8'))).toEqual(names.map(() => 'mine'));
});

test('a thread that dies costs one game, and the run goes on', async () => {
  const { status, out, err } = await duels('dead-worker', '--workers', '2', '--json');
  expect([status, JSON.parse(out).tally.finished]).toEqual([1, 24]);
  expect(err).toMatch(/^hexcounter: game 2 \(seed 1\/2\) stopped at a crash: Its worker failed: .*it left no record$/);
});

// With many, some are still failing while the pool closes.
test.each(['2', '8'])('%s workers that cannot start end the run with a message', async (workers) => {
  const stranded = commandLine({ games: TOYS, worker: new URL('missing.mjs', toyWorker) });
  const { status, out, err } = await stranded('simulate', 'toy', '--games', '25', '--workers', workers);
  expect({ status, out }).toEqual({ status: 2, out: '' });
  expect(err).toContain('cannot run workers; try --workers 1');
});

test.each([
  [[], 'name a game'],
  [['toy'], 'say how many games'],
  ...['0', '1.5', '1e3', 'many', '99999999999'].map((n) => [['toy', '--games', n], '--games needs a whole number']),
  [['toy', '--games', '-1'], "Option '--games' argument is ambiguous"],
  [['toy', '--games', '2', '--workers', '0'], '--workers needs a whole number'],
  ...['0/2', '3/2', '1/0', '2', '1/2/3'].map((part) => [['toy', '--games', '2', '--shard', part], '--shard needs I/N']),
  [['toy', '--games', '2', '--bots', 'clever'], 'there is no bot "clever"'],
  [['toy', '--games', '2', '--records', a], 'cannot write in it'],
  [['toy', file('null.json', 'null'), '--games', '2'], 'null.json: expected an object, found null'],
])('simulate refuses bad arguments %#', async (args, message) => {
  expectComplaint(await toys('simulate', ...args), message);
});
