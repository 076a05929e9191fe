// The games, and random play of them.
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import seedrandom from 'seedrandom';

export const GAMES = { barbarossa, assault, asl, doomsday };

export function right(result) {
  if (result._tag === 'Left') throw new Error(JSON.stringify(result.left).slice(0, 500));
  return result.right;
}

const bySize = (game) =>
  Object.values(game.scenarios).toSorted((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
export const largestOf = (game) => bySize(game).at(-1);

/** Picks evenly among the legal commands until the game ends or `most` are made, and returns them. */
export function playOut(game, start, seed, most = Infinity, narrow = (legal) => legal) {
  const random = seedrandom.alea(seed);
  const commands = [];
  for (let state = start; commands.length < most && !game.outcome(state);) {
    const [decision] = game.pending(state);
    const legal = narrow(game.legal(state, decision.side), decision);
    commands.push(legal[Math.floor(random() * legal.length)]);
    state = right(game.apply(state, commands.at(-1))).state;
  }
  return commands;
}

export function record(game, scenario, seed, most) {
  const start = right(game.setup(scenario, { seed }));
  return { start, commands: playOut(game, start, seed, most) };
}

export const replay = (game, { start, commands }) =>
  commands.reduce((state, command) => right(game.apply(state, command)).state, start);

/** The state before each command. */
export function statesOf(game, { start, commands }) {
  let state = start;
  return commands.map((command) => {
    const before = state;
    state = right(game.apply(state, command)).state;
    return before;
  });
}
