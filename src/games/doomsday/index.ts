/**
 * The Doomsday Project: the game, its types with their codecs, the queries that a UI draws, and counters for sketches.
 *
 * @module doomsday
 */
export { doomsday } from './game.js';

export type { RuleId } from './citations.js';
export { Command, type PlayerCommand } from './commands.js';
export { Event } from './events.js';
export { Options } from './options.js';
export type { Readings } from './readings.js';
export { Scenario, type SpecialRule } from './scenario.js';
export { type Outcome, State } from './state.js';
export type { Aircraft, Force, Hq, Unit } from './counters.js';
export { type Mode, MP, type Phase, type Side } from './terms.js';
export type { Doomsday, Modifier, Refusal, Result } from './types.js';
export { View } from './view.js';

export type { Reached } from '../../systems/movement/reach.js';
export type { Controlled as ZoneHex } from '../../systems/zoc/zoc.js';
export { control, snafuCup, zoc } from './queries.js';
export { type BrokenLink, supply, type SupplyStatus } from './rules/communications/report.js';
export type { SnafuCup } from './rules/losses/cup.js';
export { reach, whyNot } from './rules/movement/reach.js';

export type { Charts } from './charts.js';
export { charts } from './data/charts.js';
export { type Contender, piecesOf, policies } from './policies.js';

export type { AircraftCounter, Counter, HqCounter, UnitCounter } from './counters.js';
export { aircraft, army, armyGroup, brigade, cadre, corps, division } from './pieces.js';
export type { Sketch } from './sketch.js';
