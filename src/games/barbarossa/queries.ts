// What a UI draws. None of these uses anything that a player may not know.
import { agendaOf } from '../../core/agenda.js';
import { refusal } from '../../core/citation.js';
import { quote } from '../../core/codec.js';
import { stateTest } from '../../core/is-state.js';
import { idsOf } from '../../core/lists.js';
import { labelled, NOWHERE } from '../../hex/grid.js';
import { strengthOf } from '../../systems/close-combat/losses.js';
import type { MovementState } from '../../systems/movement/movement.js';
import * as movement from '../../systems/movement/reach.js';
import { type Controlled, zone } from '../../systems/zoc/zoc.js';
import type { RuleId } from './citations.js';
import { supposing } from './copy.js';
import { claimantOf, controllerOf } from './rules/control.js';
import { commands, withAntiArmourZones } from './rules/leaders/command.js';
import { linesOf } from './rules/lines.js';
import { barsEnding, barsMode, barsMover, checkMove, refuse } from './rules/movement/checks.js';
import {
  allowance as reckonAllowance,
  type Mover,
  moverOf,
  newMover,
  policyOf,
  progressOf,
} from './rules/movement/mover.js';
import { stepsIn } from './rules/movement/options.js';
import { MOVEMENT_RULES } from './rules/movement/phase.js';
import { reachOf } from './rules/movement/reach.js';
import { supplyOf, verdictOn } from './rules/supply.js';
import { findUnit, isGermanArmour, isSupplyCentre } from './rules/units.js';
import { type Score, score as scoreNow } from './rules/victory.js';
import { zocPolicy } from './rules/zoc.js';
import type { State, Unit } from './state.js';
import { Mode, phasing, Side } from './terms.js';
import { boardOf, theatreOf } from './theatre.js';
import type { Reckoning, Refusal } from './types.js';

const isState = stateTest('barbarossa');

const unitsOf = (state: State, side: Side): readonly Unit[] =>
  isState(state) && Side.is(side) ? state.units[side] : [];

const isOnAgenda = (state: State, name: string): boolean => agendaOf(state).tasks.some(({ task }) => task === name);

/** The state with the verdict on lines that a unit's move would go by: that of its phase (4.5), or else one made now. */
function withLinesJudged(state: State, unit: Unit): State {
  const isItsPhase = phasing(state.phase) === unit.side && (state.phase !== 'start' || isSupplyCentre(unit));
  const isJudged = isItsPhase && isOnAgenda(state, 'movement') && !isOnAgenda(state, 'judge-lines');
  return isJudged ? state : supposing(state, verdictOn(state, unit.side));
}

const progressNow = (state: State, mover: Mover): MovementState<RuleId> =>
  progressOf(withLinesJudged(state, mover.units[0]), mover);

/** The unit's move as it stands, or as it would begin; or why it has none. */
function moveFor(state: State, id: string, chosen: Mode | undefined): { mover: Mover; mode: Mode } | Refusal {
  if (!isState(state) || (chosen !== undefined && !Mode.is(chosen))) {
    return {
      code: 'malformed',
      message: `Expected a state of barbarossa and, if anything, ${Mode.name}`,
      units: [],
      hexes: [],
    };
  }
  const unit = findUnit(state, id);
  if (!unit) return refusal('no-such-unit', '8.0', `There is no unit ${quote(id)} on the map`);
  if (state.outcome) return refusal('game-over', state.outcome.rule, 'The game is over');
  if (!MOVEMENT_RULES[state.phase] || phasing(state.phase) !== unit.side) {
    return refusal('wrong-time', '8.0', `${unit.name} can move only in a movement phase of its own side`, {
      units: [id],
    });
  }
  // The phase outlasts its moves while overstacking, or the last chance to reveal, is decided.
  if (!isOnAgenda(state, 'movement') && !isOnAgenda(state, 'begin-phase')) {
    return refusal('wrong-time', '8.0', `${unit.name} cannot move, as the moves of this phase are over`, {
      units: [id],
    });
  }
  const current = state.move?.units.includes(id) ? moverOf(state) : undefined;
  const mover = current ?? newMover(state, unit);
  const mode = chosen ?? mover.move.mode ?? 'normal';
  const barring = (current ? undefined : barsMover(state, unit)) ?? barsMode(state, mover, mode);
  return barring ? refuse(state, mover, barring) : { mover, mode };
}

/**
 * Every hex where a unit could end its move in this phase, with the cheapest path and its cost. The mode is that of
 * its move in progress, or else normal movement, unless one is given.
 */
export function reach(state: State, unit: string, mode?: Mode): readonly movement.Reached[] {
  const found = moveFor(state, unit, mode);
  if ('code' in found) return [];
  const { mover, mode: way } = found;
  if (way === 'sea') return stepsIn(state, mover, way).map((hex) => ({ hex, cost: 0, path: [hex] }));
  const reached = reachOf(state, mover, way, progressNow(state, mover));
  if (!isSupplyCentre(mover.units[0])) return reached;
  return reached.filter(({ hex }) => !barsEnding(state, mover.units[0], boardOf(state).hex(hex)));
}

/** Why a unit cannot end its move in a hex; `undefined` if it can. */
export function whyNot(state: State, unit: string, hex: string, mode?: Mode): Refusal | undefined {
  const found = moveFor(state, unit, mode);
  if ('code' in found) return found;
  const { mover, mode: way } = found;
  if (way === 'sea') return checkMove(state, mover, way, hex);
  const refused = movement.whyNot(policyOf(state, mover, way), progressNow(state, mover), hex);
  if (refused) return { ...refused, units: idsOf(mover.units) };
  const barring = barsEnding(state, mover.units[0], boardOf(state).hex(hex));
  return barring && refuse(state, mover, barring, [hex]);
}

/** The movement points that a unit would have if it began a move now, with each halving (8.1.9). */
export function allowance(state: State, unit: string): Reckoning | undefined {
  const found = isState(state) ? findUnit(state, unit) : undefined;
  return found && reckonAllowance(withLinesJudged(state, found), found);
}

/** A hex in a side's zones of control, with the units that exert them. */
export interface ZoneHex extends Controlled {
  /** Whether the zone here stops German armour (7.2). */
  readonly antiArmour: boolean;
}

/** Every hex in a side's zones of control, and the units that exert them. */
export function zoc(state: State, side: Side): readonly ZoneHex[] {
  const units = unitsOf(state, side);
  if (units.length === 0) return [];
  const mover = moverOf(state);
  const stoppers =
    side === 'axis' ? [] : mover?.units.some(isGermanArmour) ? mover.move.antiArmour : withAntiArmourZones(state);
  return zone(zocPolicy(state, side), units).map((each) => ({
    ...each,
    antiArmour: each.by.some((id) => stoppers.includes(id)),
  }));
}

/** Whether a unit is cut off now, and the lines that it traces. */
export interface SupplyStatus {
  readonly unit: string;
  /** Whether it lacks a line of communication or, for the Axis, supply. */
  readonly cutOff: boolean;
  /** Its line of communication, from its own hex to a source; `null` if it has none. */
  readonly line: readonly string[] | null;
  /** For an Axis unit in supply, the cheapest way to a supply source, its cost, and the most that it may cost. */
  readonly supply: { readonly path: readonly string[]; readonly cost: number; readonly range: number } | null;
}

/** The lines and supply of a side's units as they stand now. Movement goes by `state.cutOff` instead (4.5). */
export function supply(state: State, side: Side): readonly SupplyStatus[] {
  const units = unitsOf(state, side);
  if (units.length === 0) return [];
  const [board, lines] = [boardOf(state), linesOf(state, side)];
  return units.map((unit) => {
    const hex = board.hex(unit.hex);
    const line = labelled(board, lines.trail(hex));
    const way = side === 'axis' ? supplyOf(state, unit) : undefined;
    const isSupplied = way !== undefined && way.traced.cost(hex) <= way.range;
    return {
      unit: unit.id,
      cutOff: line.length === 0 || (side === 'axis' && !isSupplied),
      line: line.length > 0 ? line : null,
      supply: isSupplied
        ? { path: labelled(board, way.traced.trail(hex)), cost: way.traced.cost(hex), range: way.range }
        : null,
    };
  });
}

/** The hexes within a face-up leader's command range (11.3.2). */
export function commandRange(state: State, leader: string): readonly string[] {
  const unit = unitsOf(state, 'soviet').find(({ id }) => id === leader);
  if (!unit?.leader) return [];
  const board = boardOf(state);
  return board
    .within(board.hex(unit.hex), unit.leader.rating)
    .filter((hex) => commands(state, unit, hex))
    .map(board.label);
}

/** Who controls a town or city, and who would if the turn ended now; `undefined` for any other hex. */
export function control(state: State, hex: string): { readonly controller: Side; readonly claimant: Side } | undefined {
  const at = isState(state) ? boardOf(state).hex(hex) : NOWHERE;
  if (at === NOWHERE || !theatreOf(state).towns.has(at)) return undefined;
  return { controller: controllerOf(state, at), claimant: claimantOf(state, at) };
}

/** The Axis score as it would be counted now, with control as it was last marked. */
export const score = (state: State): Score | undefined => (isState(state) ? scoreNow(state) : undefined);

/** A unit's strength on the side that is showing. It throws on anything else, as any number would mislead. */
export function strength(unit: Unit): number {
  if (Array.isArray(unit?.strengths) && typeof unit.steps === 'number') return strengthOf(unit);
  throw new Error(`strength: unit: expected a unit from a state or a view, found ${quote(unit)}`);
}
