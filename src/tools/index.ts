/**
 * Tools that work for any game: history, exact odds, and the seats of bots.
 *
 * @module tools
 */
export { beginHistory, type Denial, type History, openHistory } from './history/history.js';
export { StandingOrder } from './history/orders.js';
export type { Copy, GameRecord, Move } from './history/record.js';
export type { Divergence } from './history/replay.js';

export { type Distribution, MOST_BRANCHES, odds, type OddsOptions } from './odds.js';

export { askBot, type Bot, randomBot, type Seat, seatAt } from './bot.js';
export { type Fault, playMatch, type Turn } from './match.js';
