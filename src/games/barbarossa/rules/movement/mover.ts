// The move in progress, as the movement system sees it.
import { halve, when } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { MovementState } from '../../../../systems/movement/movement.js';
import type { RuleId } from '../../citations.js';
import { moveWith, supposing } from '../../copy.js';
import type { Move, State, Unit } from '../../state.js';
import { phasing } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Play, Reckoning } from '../../types.js';
import { isOutOfCommand, withAntiArmourZones } from '../leaders/command.js';
import { eachName, findUnits, isFinnish, isGermanArmour, movedTo, namesOf, triedPosts } from '../units.js';
import { type OverlandMode, type Policy, policyFor } from './policy.js';

/** A move with its units looked up. It may be the one in progress, or one that is only being considered. */
export interface Mover {
  readonly move: Move;
  readonly units: readonly [Unit, ...Unit[]];
}

/** Every halving applies, and the result is rounded up once (8.1.9). */
export const allowance = (state: State, unit: Unit): Reckoning =>
  halve<RuleId>('allowance', unit.movement, [
    when(state.cutOff.includes(unit.id) && !state.unsupplied.includes(unit.id), '8.1.7', 'no line of communication'),
    when(state.unsupplied.includes(unit.id), '12.3', 'no supply'),
    when(isOutOfCommand(state, unit), '8.1.8', 'out of command'),
    when(state.weather === 'mud', '15.2', 'mud'),
    when(unit.side === 'axis' && !isFinnish(unit) && state.weather === 'snow', '15.4', 'snow'),
  ]);

const NONE: readonly string[] = [];

/** Command is judged as a move begins (11.4), so the armour's own zone changes nothing as it goes. */
export const newMover = (state: State, unit: Unit): Mover => ({
  units: [unit],
  move: {
    units: [unit.id],
    from: unit.hex,
    path: [],
    mode: null,
    allowances: [],
    spent: 0,
    halted: null,
    antiArmour: isGermanArmour(unit) ? withAntiArmourZones(state) : NONE,
  },
});

export const moverOf = latest((state: State): Mover | undefined => {
  const { move } = state;
  if (!move) return undefined;
  const units = findUnits(state, phasing(state.phase), move.units);
  return units.length > 0 ? { move, units: units as [Unit, ...Unit[]] } : undefined;
});

/** The hex of the move in progress, if there is one. */
export function whereMoving(state: State): string[] {
  const mover = moverOf(state);
  return mover ? [mover.units[0].hex] : [];
}

export const moverName = (units: Mover['units']): string =>
  units.length > 1 ? `The stack of ${namesOf(units)}` : units[0].name;

function pointsOf(state: State, { allowances }: Move, unit: Unit): number {
  for (const each of allowances) if (each.unit === unit.id) return each.points;
  return allowance(state, unit).value;
}

/** A step is listed, checked and taken in the same state, so this and `policyOf` are worked out once for all three. */
export const progressOf = latest((state: State, { move, units }: Mover): MovementState<RuleId> => {
  let least = pointsOf(state, move, units[0]);
  for (let i = 1; i < units.length; i++) least = Math.min(least, pointsOf(state, move, units[i] as Unit));
  const { spent, halted } = move;
  return { name: moverName(units), hex: units[0].hex, allowance: least, spent, begun: move.mode !== null, halted };
});

export const policyOf = latest((state: State, { move, units }: Mover, mode: OverlandMode): Policy =>
  policyFor(state, units, move, mode),
);

/**
 * The Soviet units whose zones stop this move now. Those who set out are counted where they started, or armour would
 * cut a unit's command by coming up to it, and so slip past a zone that should have stopped it (11.2.7, 11.4).
 */
export function antiArmourFor(state: State, { move, units }: Mover): readonly string[] {
  if (!units.some(isGermanArmour)) return NONE;
  if (move.path.length === 0 || triedPosts(state).length === 0) return withAntiArmourZones(state);
  const setOut = findUnits(
    state,
    'axis',
    move.allowances.map(({ unit }) => unit),
  );
  const axis = state.units.axis.slice();
  for (const unit of setOut) axis[axis.indexOf(unit)] = movedTo(unit, move.from);
  return withAntiArmourZones(supposing(state, { units: { axis, soviet: state.units.soviet } }));
}

/** The move after a leader is turned over: armour meets the new anti-armour zones, and any mover may be stopped (11.2.7). */
export function withNewZones(state: State): State {
  const mover = moverOf(state);
  if (mover?.units[0].side !== 'axis') return state;
  const { units } = mover;
  const { antiArmour } = mover.move;
  const added = antiArmourFor(state, mover).filter((id) => !antiArmour.includes(id));
  const move = added.length === 0 ? mover.move : moveWith(mover.move, { antiArmour: antiArmour.concat(added) });
  if (move.halted || move.mode === null || move.mode === 'sea' || state.combat) return supposing(state, { move });
  const halted = policyFor(state, units, move, move.mode).halts?.(boardOf(state).hex(units[0].hex)) ?? null;
  return supposing(state, { move: moveWith(move, { halted }) });
}

export function tellHalt(play: Play): void {
  const mover = moverOf(play.state);
  if (mover?.move.halted)
    play.emit({
      type: 'halted',
      rule: mover.move.halted.rule,
      units: idsOf(mover.units),
      names: eachName(mover.units),
      hex: mover.units[0].hex,
    });
}
