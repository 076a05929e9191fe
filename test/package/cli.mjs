// Uses the installed hexcounter command.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { barbarossa } from 'hexcounter/barbarossa';

const hexcounter = (words) =>
  execFileSync('npx', ['--no', '--', 'hexcounter', ...words.split(' ')], { encoding: 'utf8', maxBuffer: 2 ** 28 });

const { version } = JSON.parse(readFileSync('node_modules/hexcounter/package.json', 'utf8'));
assert.equal(hexcounter('--version'), `${version}\n`);

const log = hexcounter('play barbarossa --seed 1 --record game.json');
const lines = log.split('\n').filter(Boolean);
const uncited = lines.slice(1, -2).filter((line) => !Object.hasOwn(barbarossa.rules, /\[([\d.]+)\]/.exec(line)?.[1]));
assert.deepEqual(uncited, []);
assert.match(log, /^== Turn 1, end phase\.[^]*^Result: The game ends .*\nStand-in data.*\n$/m);
assert.equal(hexcounter('play barbarossa teaching --seed 1'), hexcounter('play barbarossa teaching --seed 1'));
assert.equal(hexcounter('replay game.json'), log);

const picture = hexcounter('render game.json --zoc soviet');
assert.match(picture, /^<svg [^]*>Moscow<[^]*data-unit=[^]*>Zone of control<[^]*<\/svg>\n$/);
assert.equal(hexcounter('render game.json --zoc soviet --out game.svg'), 'Wrote game.svg\n');
assert.equal(readFileSync('game.svg', 'utf8'), picture);

const simulate = 'simulate barbarossa teaching --games 4 --json';
const whole = hexcounter(`${simulate} --workers 1`);
assert.equal(JSON.parse(whole).tally.finished, 4);
for (const shard of [1, 2]) writeFileSync(`${shard}.json`, hexcounter(`${simulate} --workers 2 --shard ${shard}/2`));
assert.equal(hexcounter('merge 1.json 2.json --json'), whole);
console.log(`The command plays, replays, renders, simulates and merges. ${lines.at(-2)}`);
