// Timing. Each figure is a median of rounds in which the two things compared take turns, so a change in the machine's
// speed falls on both.
import { createRequire } from 'node:module';
import { performance } from 'node:perf_hooks';

const ROUNDS = 5;
const SAMPLE_MS = 300;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Microseconds an item, where each call of `work` returns how many it did. */
export function cost(work, ms = SAMPLE_MS) {
  const start = performance.now();
  let done = 0;
  do done += work();
  while (performance.now() - start < ms);
  return ((performance.now() - start) * 1000) / done;
}

/** The median cost of each kind of work, and of its ratio to the first, after a round to warm up. */
export function sideBySide(works, ms = SAMPLE_MS) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => works.map((work) => cost(work, ms))).slice(1);
  return works.map((_, i) => ({
    us: median(rounds.map((round) => round[i])),
    times: median(rounds.map((round) => round[i] / round[0])),
  }));
}

/** Microseconds for one call. */
export function timed(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1000;
}

process.env.NODE_ENV = 'production';
const { Client } = createRequire(import.meta.url)('boardgame.io/client');
const PIECES = 200;

/** boardgame.io moves each of 200 pieces once, by a move that has no rules. */
export function peerMoves() {
  const setup = () => ({ pieces: Array.from({ length: PIECES }, (_, id) => ({ id, x: id % 50, y: 0, steps: 2 })) });
  const client = Client({ game: { setup, moves: { push: ({ G }, id) => void G.pieces[id].x++ } }, debug: false });
  client.start();
  for (let id = 0; id < PIECES; id++) client.moves.push(id);
  return PIECES;
}

/** A line of the report. `holds` says whether the figure meets its target. */
export const finding = (work, game, figure, target, holds) => ({ work, game, figure, target, holds });

export const rounded = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 10 ? 3 : 2));
