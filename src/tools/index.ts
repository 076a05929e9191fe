/**
 * Tools that work for any game: history, exact odds, the seats of bots, and simulation.
 *
 * @module tools
 */
export { type GameFile, readGameFile } from './history/file.js';
export { beginHistory, type Denial, type History, openHistory, resumeHistory } from './history/history.js';
export type { StandingOrder } from './history/orders.js';
export { type Copy, type GameRecord, type Move, readRecord } from './history/record.js';
export type { Divergence } from './history/replay.js';

export { type Distribution, type Measure, odds, type OddsOptions } from './odds.js';

export { askBot, type Bot, randomBot, type Seat, seatAt } from './bot.js';
export { type Fault, playMatch, type Turn } from './match.js';

export type { Played, Simulation } from './simulation/game.js';
export { type Interval, wilson } from './simulation/interval.js';
export { mergeResults } from './simulation/merge.js';
export { type Player, type Replayed, type ReplayOptions, replayRecord } from './simulation/recorded.js';
export { readResult, type Shard, type SimulationResult } from './simulation/result.js';
export { prepareSimulation, simulate, type SimulateOptions, type SimulationRun } from './simulation/run.js';
export { addTallies, type Tally } from './simulation/tally.js';
