/**
 * Shin Barbarossa: the game, its types with their codecs, the queries that a UI draws, and counters for sketches.
 *
 * @module barbarossa
 */
export { barbarossa } from './game.js';

export type { RuleId } from './citations.js';
export { Command, type PlayerCommand } from './commands.js';
export { Event } from './events.js';
export { Options } from './options.js';
export type { Readings } from './readings.js';
export { Scenario, type SpecialRule } from './scenario.js';
export { type Outcome, State, type Unit } from './state.js';
export type { Mode, Phase, Side } from './terms.js';
export type { Barbarossa, Reckoning, Refusal, Result } from './types.js';
export { View } from './view.js';

export type { Reached } from '../../systems/movement/reach.js';
export { allowance, commandRange, control, reach, score, strength, supply, whyNot, zoc } from './queries.js';
export type { SupplyStatus, ZoneHex } from './queries.js';
export type { Score } from './rules/victory.js';

export { charts } from './data/charts.js';
export { piecesOf, policies } from './policies.js';
export type { Charts, Counter } from './scenario.js';

export { armour, infantry, leader, type LeaderPiece, rifles, supplyCentre, tanks, untried } from './pieces.js';
export type { Sketch } from './sketch.js';
