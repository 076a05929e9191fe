// npm run bench [-- GAME... PART...] measures the built package, and prints a Markdown table. It reports and never fails.
import { cpus } from 'node:os';
import { rates, slowest } from './commands.js';
import { GAMES } from './games.js';
import { memory } from './memory.js';
import { length, size } from './scale.js';
import { searches } from './searches.js';

const PARTS = { rates, searches, slowest, size, length, memory };

const asked = process.argv.slice(2);
const stranger = asked.find((name) => !Object.hasOwn(GAMES, name) && !Object.hasOwn(PARTS, name));
if (stranger) {
  console.error(
    `There is no game or part "${stranger}". Name any of: ${Object.keys({ ...GAMES, ...PARTS }).join(', ')}`,
  );
  process.exit(2);
}

function chosen(all) {
  const named = Object.keys(all).filter((name) => asked.includes(name));
  return named.length > 0 ? named.map((name) => all[name]) : Object.values(all);
}

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| Work | Game | Measured | Target | Met |\n| --- | --- | --- | --- | --- |');
for (const part of chosen(PARTS)) {
  for (const { work, game, figure, target, holds } of chosen(GAMES).flatMap(part)) {
    console.log(`| ${work} | ${game} | ${figure} | ${target} | ${holds ? 'yes' : 'no'} |`);
  }
}
