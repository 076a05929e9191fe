/**
 * Advanced Squad Leader, chapter A: the game, its types with their codecs, the queries that a UI draws, its policies
 * and charts, a fire calculator, and units for sketches.
 *
 * @module asl
 */
export { asl } from './game.js';

export type { RuleId } from './citations.js';
export { Command, type CommandOf, type PlayerCommand } from './commands.js';
export { Event } from './events.js';
export { Options } from './options.js';
export type { Readings } from './readings.js';
export { Scenario, type SpecialRule } from './scenario.js';
export { type Outcome, State, type Unit, type Weapon } from './state.js';
export type { BySide, Phase, Side } from './terms.js';
export type { Asl, Refusal, Result } from './types.js';
export { type SeenUnit, View } from './view.js';

export { type LineOfSight, sight } from './queries.js';
export { reach, type Reached, whyNot } from './rules/movement/reach.js';
export type { Hindrance } from './rules/sight.js';
export { type Progress, type Prospect, type Score, score } from './rules/victory/score.js';

export type { Locations, Place, Way } from './map/index.js';
export type { Fighter } from './policies/bench.js';
export { calculateFire, type FireAnswer, type FireQuestion } from './policies/calculator.js';
export type { Fate, Hit } from './policies/fates.js';
export { type Charts, charts, piecesOf, policies } from './policies/index.js';
export type { Counter, Movement } from './rules/house.js';

export type { Components } from './components.js';
export { boards } from './data/boards.js';
export { componentsFor } from './data/components.js';
export { terrainChart } from './data/terrain.js';
export type { TerrainChart } from './map/chart.js';
export { type Board, type MapData, type MapSketch, sketchMap, type Terrain } from './map/index.js';

export type { Standing as SketchUnit } from './scenario.js';
export { type Sketch, unit } from './sketch.js';
