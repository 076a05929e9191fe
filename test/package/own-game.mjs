// Plays the example game, compiled against the installed package, to its end.
import assert from 'node:assert/strict';
import { playMatch, randomBot } from 'hexcounter/tools';
import { game } from './own-game/game.js';

const start = game.setup(game.scenarios.millRace, { seed: '1' }).right;
const turns = [...playMatch(game, start, { red: randomBot, blue: randomBot }, '1')];
assert.equal(game.outcome(turns.at(-1).state).rule, '1.3');
console.log(`Mill Race ends after ${turns.length} commands`);
