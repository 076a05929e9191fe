/**
 * The rule systems, each usable without a game: a policy says what the game's rules are, and a pure reducer applies
 * commands to a plain state.
 *
 * @module systems
 */
export type { Piece, PieceCommand, Reduced } from './pieces.js';

export { beginMove, reduceMovement } from './movement/movement.js';
export type {
  MovementCommand,
  MovementEvent,
  MovementPolicy,
  MovementState,
  NetworkPolicy,
} from './movement/movement.js';
export { reach, type Reached, whyNot } from './movement/reach.js';

export { controllers, reduceZoc, zone } from './zoc/zoc.js';
export type { Controlled, ZocCommand, ZocEvent, ZocPolicy, ZocState } from './zoc/zoc.js';

export { atMost, excessOver, overstacks, reduceStacking, unmixed } from './stacking/stacking.js';
export type {
  Overstack,
  StackingCommand,
  StackingEvent,
  StackingLimit,
  StackingPolicy,
  StackingState,
} from './stacking/stacking.js';

export { type ChainPolicy, chains, type Link } from './supply/chain.js';
export { isSupplied, reduceSupply, traceSupply } from './supply/supply.js';
export type { SupplyCommand, SupplyEvent, SupplyNetwork, SupplyPolicy, SupplyState } from './supply/supply.js';

export { beginFire, fireChances, reduceFire } from './fire/fire.js';
export type {
  Aim,
  Effect,
  FireCommand,
  FireEvent,
  FireFigures,
  FireOdds,
  FirePolicy,
  FireState,
  Shot,
} from './fire/fire.js';
export { type Band, bandAt, barsShot } from './fire/range.js';
export { byTable, NO_EFFECT, parseFireTable } from './fire/table.js';
export type { Firepower, FireTable, FireTableData, TableResult, TableShot } from './fire/table.js';
export { bySymbols, type SymbolShot } from './fire/pools.js';
export { addMarks, cancel, marksOf, mergeChances, NO_MARKS, opposedChances, poolChances } from './fire/symbols.js';
export type { Chance, Face as DieFace, Mark, Marks, Single, SymbolDie } from './fire/symbols.js';
export type { Volley } from './fire/volley.js';

export { beginCombat, type CloseCombatEvent, combatOdds, reduceCloseCombat } from './close-combat/close-combat.js';
export { combatCommands } from './close-combat/choices.js';
export type { CloseCombatCommand, CloseCombatPolicy, CloseCombatState, Combatant } from './close-combat/state.js';
export { columnName, combatChances, parseResultsTable, reckonOdds } from './close-combat/table.js';
export type { CombatResult, Odds, ResultsTable } from './close-combat/table.js';
export { killChances, resolveKill } from './close-combat/kill.js';
export type {
  Fighter,
  KillAttack,
  KillEffect,
  KillEffects,
  KillFigures,
  KillOdds,
  KillPolicy,
  KillTable,
} from './close-combat/kill.js';
export { type Stepped, strengthOf } from './close-combat/losses.js';
export type { Ground } from './close-combat/retreat.js';
export { mixedRollChances, opposedRollChances, resolveOpposedRoll } from './close-combat/opposed.js';
export type { Contestant, OpposedDice, OpposedResult, OpposedRoll } from './close-combat/opposed.js';
