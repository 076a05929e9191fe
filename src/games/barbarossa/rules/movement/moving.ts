// What the answers of a movement phase do.
import { houseKey } from '../../../../core/house.js';
import { idsOf, plus, unique, without } from '../../../../core/lists.js';
import { afterStep } from '../../../../systems/movement/movement.js';
import type { RuleId } from '../../citations.js';
import { moveWith } from '../../copy.js';
import type { Move, State, Unit } from '../../state.js';
import type { Mode } from '../../terms.js';
import type { Play, Reckoning } from '../../types.js';
import { enter } from '../arrival.js';
import { withAntiArmourZones } from '../leaders/command.js';
import { eachName, isGermanArmour } from '../units.js';
import { railPointsFor } from './checks.js';
import { allowance, type Mover, moverOf, newMover, policyOf, progressOf, tellHalt } from './mover.js';
import { houseCosts } from './policy.js';

const MODE_RULES: Readonly<Record<Mode, RuleId>> = {
  normal: '8.1.1',
  strategic: '8.2.1',
  rail: '8.3.1',
  sea: '8.1.10',
};

const joinedBy = (state: State, move: Move, unit: Unit): Move =>
  moveWith(move, {
    units: plus(move.units, unit.id),
    antiArmour: isGermanArmour(unit) ? unique([...move.antiArmour, ...withAntiArmourZones(state)]) : move.antiArmour,
  });

/** Selects a unit, or adds it to the selected stack. Either way it has had its move for the phase (8.0). */
export function select(play: Play, unit: Unit): void {
  const { move, moved } = play.state;
  play.set({
    move: move ? joinedBy(play.state, move, unit) : newMover(play.state, unit).move,
    moved: plus(moved, unit.id),
  });
  play.emit({ type: 'selected', rule: move ? '9.3' : '8.0', unit: unit.id, name: unit.name });
}

/** Fixes the mode and the allowances at a move's first step or overrun, and pays for a train or a ship. */
export function begin(play: Play, mover: Mover, mode: Mode): Move {
  const { move, units } = mover;
  if (move.mode !== null) return move;
  const allowances: Move['allowances'][number][] = [];
  let slowest: Reckoning | undefined;
  for (const unit of units) {
    const reckoned = allowance(play.state, unit);
    allowances.push({ unit: unit.id, points: reckoned.value });
    if (!slowest || reckoned.value < slowest.value) slowest = reckoned;
  }
  const railPoints = mode === 'rail' ? payForTrain(play, units[0]) : 0;
  if (mode === 'sea') play.set({ seaMoveUsed: true });
  const walks = mode !== 'rail' && mode !== 'sea' ? slowest : undefined;
  play.emit({
    type: 'move-begun',
    rule: MODE_RULES[mode],
    units: move.units,
    names: eachName(units),
    mode,
    allowance: walks?.value ?? 0,
    railPoints,
    modifiers: walks?.modifiers ?? [],
  });
  return moveWith(move, { mode, allowances });
}

function payForTrain(play: Play, unit: Unit): number {
  const { axis, soviet } = play.state.railPoints;
  const points = railPointsFor(unit);
  play.set({ railPoints: unit.side === 'axis' ? { axis: axis - points, soviet } : { axis, soviet: soviet - points } });
  return points;
}

function ruleOfStep(mode: Mode, cost: number, isBeyondAllowance: boolean): RuleId {
  if (mode === 'sea' || mode === 'rail') return MODE_RULES[mode];
  if (isBeyondAllowance) return '8.1.4';
  return cost < 1 && mode === 'strategic' ? '8.2.3' : '8.1.2';
}

export function stepTo(play: Play, to: string, chosen: Mode | undefined): void {
  const { state } = play;
  const mover = moverOf(state);
  if (!mover) return;
  const mode = chosen ?? mover.move.mode ?? 'normal';
  const progress = progressOf(state, mover);
  const { spent, halted } = mode === 'sea' ? progress : afterStep(policyOf(state, mover, mode), progress, to);
  const { units, from, path, allowances, antiArmour } = begin(play, mover, mode);
  play.set({ move: { units, from, path: plus(path, to), mode, allowances, spent, halted, antiArmour } });
  const cost = spent - progress.spent;
  const rule = ruleOfStep(mode, cost, spent > progress.allowance);
  const moved = { type: 'moved', rule, units, names: eachName(mover.units), from: progress.hex, to, cost } as const;
  const modifiers = houseKey(state) && houseCosts(state, mover.units, mover.move, mode, to);
  play.emit(modifiers?.length ? { ...moved, rule: 'house', modifiers } : moved);
  enter(play, mover.units, to);
  if (halted) tellHalt(play);
}

/** Ends the move of some of the moving units, or of all. */
export function stop(play: Play, rule: RuleId, only?: string): void {
  const { move } = play.state;
  const movers = moverOf(play.state)?.units ?? [];
  const units = only === undefined ? movers : movers.filter(({ id }) => id === only);
  if (!move || !units[0]) return;
  play.set({ move: only === undefined ? null : moveWith(move, { units: without(move.units, only) }) });
  play.emit({ type: 'move-ended', rule, units: idsOf(units), names: eachName(units), hex: units[0].hex });
}
