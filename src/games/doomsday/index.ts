/**
 * The Doomsday Project: the game, its types with their codecs, the queries that a UI draws, and counters for sketches.
 *
 * @module doomsday
 */
export { doomsday } from './game.js';

export type { Capability, Charts, ChitFace, TerrainRow } from './charts.js';
export type { RuleId } from './citations.js';
export { Command, type PlayerCommand } from './commands.js';
export type { Aircraft, AircraftCounter, Counter, Force, Hq, HqCounter, Unit, UnitCounter } from './counters.js';
export { charts } from './data/charts.js';
export { Event } from './events.js';
export { Options } from './options.js';
export type { Readings } from './readings.js';
export { type Arrival, Scenario, type SpecialRule } from './scenario.js';
export { type Outcome, State } from './state.js';
export { type Attack, type Mode, MP, type Nation, type Phase, type Side } from './terms.js';
export type { Doomsday, Result } from './types.js';
export { View } from './view.js';

export type { Combat } from './rules/combat/terms.js';
export type { SnafuCup } from './rules/losses/cup.js';
export type { Bill, SnafuMarker } from './rules/losses/terms.js';
export type { Place, Target, Warhead } from './rules/weapons/terms.js';

export { control, snafuCup, zoc } from './queries.js';
export { type BrokenLink, supply, type SupplyStatus } from './rules/communications/report.js';
export { reach, whyNot } from './rules/movement/reach.js';

export { type Contender, piecesOf, policies } from './policies.js';

export { aircraft, army, armyGroup, brigade, cadre, corps, division } from './pieces.js';
export type { Sketch } from './sketch.js';
