// What follows from a unit entering a hex.
import { plus } from '../../../../core/lists.js';
import { overlaid } from '../../../../core/records.js';
import { Id } from '../../terms.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf } from '../../commands.js';
import { boardOf, theatreOf } from '../../theatre.js';
import type { Activation, Unit } from '../../state.js';
import { type Play, step } from '../../types.js';
import { closeIn } from '../close-combat.js';
import { newStrike, resolveAtOnce, revised } from '../fire/fight.js';
import { reaction } from '../fire/reaction.js';
import { alter, enemiesIn, findUnit, hexOf, isVehicle, mark } from '../units.js';
import { checkCrossing } from '../victory.js';
import { findOwn } from '../whereabouts.js';
import type { Mover, Stance } from './stance.js';
import { houseCosts } from './terrain.js';

export function setActivation(play: Play, changes: Partial<Activation>): void {
  const { activation } = play.state;
  if (!activation) return;
  // Field by field, to keep to one shape.
  const { unit, action, penalty, spent, path, reversed, turned, fired, over, observer, overrunning } = activation;
  const copy = { unit, action, penalty, spent, path, reversed, turned, fired, over, observer };
  play.set({ activation: overlaid<Activation>(overrunning === undefined ? copy : { ...copy, overrunning }, changes) });
}

export function moverOf(state: Play['state']): Mover | undefined {
  const { activation, go } = state;
  if (!activation) return undefined;
  const unit = (go && findOwn(state, go.side, activation.unit)) ?? findUnit(state, activation.unit);
  return unit && { state, unit, activation };
}

/** 9.10.1. */
export const terrainDamage = step('terrain-damage', { id: Id }, (play, { id }) => {
  const unit = findUnit(play.state, id);
  const dice = unit && theatreOf(play.state).terrain(hexOf(play.state, unit)).damage;
  if (dice) resolveAtOnce(play, revised(newStrike('terrain', null, id), { dice }));
});

/** The commands that put a unit into one of these hexes. */
export const movesInto = ({ side, id }: Unit, hexes: readonly string[]): CommandOf<'move'>[] =>
  hexes.map((hex) => ({ type: 'move', side, unit: id, path: [hex] }));

export const isAmong = (moves: readonly CommandOf<'move'>[], { unit, path, action }: CommandOf<'move'>): boolean =>
  !action && path.length === 1 && moves.some((move) => move.unit === unit && move.path[0] === path[0]);

export function shift(play: Play, unit: Unit, to: string, rule: RuleId, cost = 0): void {
  const { state } = play;
  const modifiers = cost > 0 ? houseCosts(state, unit, hexOf(state, unit), boardOf(state).hex(to)) : [];
  alter(play, unit, { hex: to, carrier: null });
  const moved = { type: 'moved', rule, unit: unit.id, name: unit.name, from: unit.hex, to, cost } as const;
  play.emit(modifiers.length > 0 ? { ...moved, rule: 'house', modifiers } : moved);
  if (unit.melee) mark(play, unit, '12.6', { melee: null });
}

/** Enters a hex under the unit's own power, where terrain and then the enemy may strike at it. */
export function enter(play: Play, unit: Unit, to: string, rule: RuleId, cost: number): void {
  shift(play, unit, to, rule, cost);
  const { board, terrain } = theatreOf(play.state);
  if (isVehicle(play.state, unit) && terrain(board.hex(to)).damage) play.later(terrainDamage({ id: unit.id }));
  checkCrossing(play, unit, to);
  play.later(reaction({ id: unit.id, hex: to }));
}

/** 12.6: units with no enemy left in their hex lose its markers, and are tired by the fight. */
export function endMelee(play: Play, units: readonly Unit[]): void {
  for (const unit of units)
    if (unit.melee && enemiesIn(play.state, unit, unit.hex).length === 0)
      mark(play, unit, '12.6', { melee: null, marker: unit.morale ? null : 'fast' });
}

export function takeStep(play: Play, mover: Mover, { hex, spent, reversed, end }: Stance): void {
  const { unit, activation } = mover;
  const to = boardOf(play.state).label(hex);
  setActivation(play, { spent, reversed, turned: false, path: plus(activation.path, to), over: end !== null });
  enter(play, unit, to, end === 'delayed' ? '9.5' : '9.4', spent - activation.spent);
  endMelee(play, enemiesIn(play.state, unit, unit.hex));
  if (end === 'delayed') mark(play, unit, '9.5', { marker: 'delayed' });
  if (end === 'melee')
    play.later(closeIn({ mover: unit.id, from: unit.hex, hex: to, fast: activation.action === 'fast' }));
}

export function turn(play: Play, unit: Unit, facing: Unit['facing'], rule: RuleId, cost = 0): void {
  if (unit.facing === facing) return;
  alter(play, unit, { facing });
  play.emit({ type: 'turned', rule, unit: unit.id, name: unit.name, facing, cost });
}
