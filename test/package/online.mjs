// Runs examples/online, copied here, against the installed package: its server, and two bots through its lobby.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const children = [];
process.on('exit', () => children.forEach((child) => child.kill()));

function start(script, ...args) {
  const options = { stdio: ['pipe', 'pipe', 'inherit'], timeout: 300_000 };
  const child = spawn(process.execPath, [`online/${script}`, ...args], options);
  children.push(child);
  let said = '';
  child.stdout.on('data', (text) => (said += text));
  const ended = once(child, 'close');
  async function says(pattern) {
    while (!pattern.test(said)) {
      const isOver = await Promise.race([once(child.stdout, 'data').then(() => false), ended.then(() => true)]);
      assert(!isOver || pattern.test(said), `${script} ended without saying ${pattern}:\n${said}`);
    }
    return pattern.exec(said)[1];
  }
  return { child, says, ended };
}

const server = start('server.js', '--port=0');
const url = await server.says(/The lobby is at (http:\/\/127\.0\.0\.1:\d+)\n/);
const client = (...args) => start('client.js', 'assault', `--server=${url}`, ...args);

// A player gives one command at the terminal and leaves, and a bot comes back to that seat.
const player = client('--scenario=infantry-training');
const seat = (await player.says(/You come back with (.*)\n/)).split(' ');
const opponent = client(seat[0], '--bot');
await player.says(/^(1\. )/m);
player.child.stdin.end('none\n1\n');
await player.says(/(Type a number)[^]*^1\. /m);
await player.ended;

const bots = [opponent, client(...seat, '--bot')];
const [one, other] = await Promise.all(bots.map(({ says }) => says(/(Game over.*)\n/)));
assert.equal(one, other);
for (const { ended } of bots) assert.equal((await ended)[0], 0);
server.child.kill();
console.log(`Two clients play on boardgame.io's server. ${one}`);
