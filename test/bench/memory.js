// What kept states take, and what finished games leave behind.
import { largestOf, record, right } from './games.js';
import { finding, rounded } from './measure.js';

const MB = 1e6;
const [KEPT, FINISHED] = [1000, 1000];
/** The engine goes on compiling code for a long while, which this much allows for. */
const MOST_GROWTH = 2;

function used() {
  for (let pass = 0; pass < 3; pass++) globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MB;
}

/** Each state is asked for its commands and its view, as a UI would, so that whatever is cached for it counts. */
function keep(game, played) {
  const states = [];
  for (const { start, commands } of played) {
    let state = start;
    for (const command of commands.slice(0, KEPT - states.length)) {
      game.legal(state, command.side);
      game.view(state, command.side);
      states.push((state = right(game.apply(state, command)).state));
    }
  }
  return states;
}

/** The bundled scenario whose random games are the shortest. */
const briefestOf = (game) =>
  Object.values(game.scenarios)
    .map((scenario) => ({ scenario, length: record(game, scenario, 'brief').commands.length }))
    .reduce((one, other) => (other.length < one.length ? other : one)).scenario;

export function memory(game) {
  const played = ['a', 'b', 'c'].map((seed) => record(game, largestOf(game), seed, KEPT));
  keep(game, played);
  const empty = used();
  const states = keep(game, played);
  const taken = used() - empty;
  const kept = states.splice(0).length;

  const scenario = briefestOf(game);
  const finish = (from, count) => {
    for (let number = from; number < from + count; number++) record(game, scenario, `game ${number}`);
  };
  // The first games fill the caches that go by the map, which then stay as they are.
  finish(0, FINISHED);
  const before = used();
  finish(FINISHED, FINISHED);
  const grown = used() - before;
  return [
    finding(`${kept.toLocaleString('en')} states kept`, game.id, `${rounded(taken)} MB`, 'under 20 MB', taken < 20),
    finding(
      'Growth over 1,000 finished games',
      game.id,
      `${grown.toFixed(1)} MB`,
      `none, within ${MOST_GROWTH} MB`,
      grown < MOST_GROWTH,
    ),
  ];
}
