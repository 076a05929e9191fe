/**
 * Assault: Red Horizon '41: the game, its types with their codecs, the queries that a UI draws, and units for sketches.
 *
 * @module assault
 */
export { assault } from './game.js';

export type { RuleId } from './citations.js';
export { Command, type PlayerCommand } from './commands.js';
export { Event } from './events.js';
export { Options } from './options.js';
export type { Readings } from './readings.js';
export { Scenario, type SpecialRule } from './scenario.js';
export { type Outcome, State, type Unit } from './state.js';
export type { Action, Card, Phase, Side } from './terms.js';
export type { Assault, Refusal, Result } from './types.js';
export { View } from './view.js';

export { type LineOfSight, reach, type Reached, sight, whyNot } from './queries.js';

export type { Components as Charts } from './components.js';
export { components as charts } from './data/components.js';
export { piecesOf, policies } from './policies.js';

export { type Sketch, type SketchUnit, unit } from './sketch.js';
