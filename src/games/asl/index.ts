/**
 * Advanced Squad Leader, chapter A: the game, its types with their codecs, the queries that a UI draws, its policies
 * and charts, a fire calculator, and units for sketches.
 *
 * @module asl
 */
export { asl } from './game.js';

export type { RuleId } from './citations.js';
export { Command, type PlayerCommand } from './commands.js';
export type { Components, Nation, UnitType, WeaponType } from './components.js';
export { boards } from './data/boards.js';
export { componentsFor } from './data/components.js';
export { terrainChart } from './data/terrain.js';
export { Event } from './events.js';
export {
  type Board,
  type Locations,
  type MapData,
  type MapSketch,
  type Place,
  sketchMap,
  type Terrain,
  type Way,
} from './map/index.js';
export { Options } from './options.js';
export type { Readings } from './readings.js';
export { Scenario, type SpecialRule, type Standing } from './scenario.js';
export { type Outcome, State, type Unit, type Weapon } from './state.js';
export type { Phase, Side } from './terms.js';
export type { Asl, Result } from './types.js';
export { type SeenUnit, View } from './view.js';

export { reach, type Reached, whyNot } from './rules/movement/reach.js';
export { type LineOfSight, sight } from './queries.js';

export { charts, policies } from './policies/index.js';
export type { Fighter } from './policies/bench.js';
export { calculateFire, type Fates, type FireAnswer, FireQuestion } from './policies/calculator.js';
export type { CloseCombat } from './policies/close-combat.js';
export type { Fate, Hit } from './policies/fates.js';
export type { Fire } from './policies/fire.js';
export type { Counter, Fighting, Firing, Movement, Policies, Stacking } from './rules/house.js';

export { type Sketch, unit } from './sketch.js';

export type { Horse, HorseSize } from './rules/cavalry/terms.js';
export type { Area, Force } from './rules/set-up/terms.js';
export { type Progress, type Prospect, type Score, score } from './rules/victory/score.js';
export type { Condition, Control, Goal, Provision, Tally, Victory } from './rules/victory/terms.js';
