// What can befall a unit: pinning, breaking, wounds, reduction, replacement and death.
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Play, RollingPlay } from '../../types.js';
import { addUnit, changed, current, dropWeapon, freshId, inPrivate, mark, note, removeUnit } from '../changes.js';
import { giveHandle, reveal } from '../concealment/covering.js';
import { rollDie } from '../dice.js';
import { tallyLoss } from '../integrity/tally.js';
import { isDefiant, isDummy, isHero, isLeader, isSmc, nationOf, pointsOf, typeOf } from '../personnel.js';
import { noteMassacre } from '../prisoners/quarter.js';
import { leaveSpoils, spoilsOf } from '../prisoners/rearming.js';
import { findUnit, refOf } from '../units.js';
import { leadershipOf, moraleOf } from './levels.js';
import type { LostLeader } from './terms.js';

const MORTAL_WOUND = 5;

/** Losses of leaders count only within an attack (A10.2). Death takes the place of a break in the same one. */
function noteLoss(play: Play, unit: Unit, fate: LostLeader['fate']): void {
  const { state } = play;
  if (!state.ordeal || !isLeader(state, unit) || unit.melee || unit.guard !== undefined) return;
  const { id, side, location } = unit;
  const { nation } = typeOf(state, unit);
  const loss = {
    unit: id,
    side,
    nation,
    location,
    morale: moraleOf(state, unit),
    leadership: leadershipOf(state, unit),
    fate,
    commissar: typeOf(state, unit).commissar === true,
  };
  play.set({
    ordeal: {
      ...state.ordeal,
      lost: [...state.ordeal.lost.filter((each) => each.unit !== id), loss],
    },
  });
}

/** Whether the attack that is being suffered was made by this side. */
function isFireOf({ ordeal, phase, attacker }: State, side: Side): boolean {
  const isAttackersFire = ordeal?.by ? ordeal.by === attacker : phase === 'prep-fire' || phase === 'advancing-fire';
  return ordeal !== null && (side === attacker) === isAttackersFire;
}

/** Prisoners who fall to their own side's fire count double (A26.222). */
export function countCasualties(play: Play, { side, guard }: Unit, value: number): void {
  const points = guard !== undefined && isFireOf(play.state, side) ? 2 * value : value;
  const { casualties } = play.state;
  play.set({ casualties: changed(casualties, { [side]: casualties[side] + points }) });
}

/** Any harm takes a "?" off, whoever can see it (A12.14), and so is the end of a Dummy. */
function uncovered(play: Play, unit: Unit): Unit | undefined {
  reveal(play, unit, 'A12.14');
  return findUnit(play.state, unit.id);
}

/** Its weapons stay where it fell (A4.431). */
export function eliminate(play: Play, stale: Unit, rule: RuleId): void {
  const unit = uncovered(play, stale);
  if (!unit) return;
  noteLoss(play, unit, 'eliminated');
  for (const { id } of unit.weapons) dropWeapon(play, id, 'A4.431');
  removeUnit(play, unit);
  countCasualties(play, unit, pointsOf(play.state, unit));
  play.emit({
    type: 'eliminated',
    rule,
    unit: unit.id,
    unitType: unit.type,
    location: unit.location,
  });
  leaveSpoils(play, spoilsOf(play.state, unit));
  // Only the side that abandoned a prisoner can Massacre him (A20.53).
  if (unit.abandoned && !isFireOf(play.state, unit.side)) noteMassacre(play, unit.side);
  tallyLoss(play, unit, rule);
}

/** A17.11 */
export function wound(play: RollingPlay, stale: Unit, isGrave = false): void {
  const unit = uncovered(play, stale);
  if (!unit) return;
  const die = rollDie(play, 'A17.11', unit.id);
  const drm = unit.wounded || isGrave ? 1 : 0;
  const mortal = die + drm >= MORTAL_WOUND;
  play.emit({
    type: 'wound-severity',
    rule: 'A17.11',
    unit: unit.id,
    die,
    drm,
    mortal,
  });
  if (mortal) eliminate(play, unit, 'A17.11');
  else mark(play, unit, 'A17.1', { wounded: true });
}

/** Casualty Reduction (A7.302). */
export function reduce(play: RollingPlay, stale: Unit, rule: RuleId): void {
  const unit = uncovered(play, stale);
  if (!unit) return;
  if (isSmc(play.state, unit)) return wound(play, unit);
  const { halfSquad } = typeOf(play.state, unit);
  if (halfSquad === undefined) return eliminate(play, unit, rule);
  note(play, unit, { type: halfSquad });
  countCasualties(play, unit, pointsOf(play.state, unit) - pointsOf(play.state, { type: halfSquad }));
  play.emit({ type: 'reduced', rule, unit: unit.id, unitType: halfSquad });
  tallyLoss(play, unit, rule, halfSquad);
}

/** Heroes, the berserk and the unarmed never break (A10.3). */
export const canBreak = (state: State, unit: Unit): boolean =>
  !unit.broken && !unit.berserk && !unit.unarmed && !isHero(state, unit);

/** A unit that breaks is under DM, and sheds its other cares (A10.62, A4.51, A4.8, A7.8). */
export function breakUnit(play: Play, stale: Unit, rule: RuleId): void {
  const unit = uncovered(play, stale);
  if (!unit || !canBreak(play.state, unit)) return;
  noteLoss(play, unit, 'broken');
  mark(play, unit, rule, {
    broken: true,
    dm: true,
    pinned: undefined,
    cx: undefined,
    ti: undefined,
  });
}

/** A7.8 */
export const canBePinned = (state: State, unit: Unit): boolean =>
  !unit.broken &&
  !unit.berserk &&
  !unit.surge &&
  unit.guard === undefined &&
  unit.mounted === undefined &&
  !isHero(state, unit);

export function pin(play: Play, stale: Unit, rule: RuleId): void {
  const unit = current(play, stale);
  if (isDummy(unit)) reveal(play, unit, 'A12.14');
  else if (canBePinned(play.state, unit)) mark(play, unit, rule, { pinned: true });
}

/** A10.8, A19.12 */
export function disrupt(play: Play, unit: Unit, rule: RuleId): void {
  const { state } = play;
  const isExempt = unit.fanatic ?? typeOf(state, unit).commissar ?? nationOf(state, unit).neverDisrupted;
  if (!isExempt && !isDefiant(state, unit)) mark(play, unit, rule, { disrupted: true });
}

export function replace(play: Play, unit: Unit, unitType: string, rule: RuleId): void {
  note(play, unit, { type: unitType });
  play.emit({
    type: 'replaced',
    rule,
    unit: refOf(unit),
    unitType,
    ...inPrivate(unit),
  });
}

/** Makes two half-squads of a squad, with its markers. The first keeps its name and weapons; this returns the second. */
export function split(play: Play, stale: Unit, rule: RuleId): Unit {
  const unit = current(play, stale);
  const type = typeOf(play.state, unit).halfSquad ?? unit.type;
  const half = changed(unit, {
    id: freshId(play, unit),
    type,
    weapons: [],
    handle: undefined,
  });
  note(play, unit, { type });
  addUnit(play, half);
  if (unit.concealed) giveHandle(play, half, rule);
  const other = current(play, half);
  play.emit({
    type: 'split',
    rule,
    unit: refOf(unit),
    other: refOf(other),
    ...(!unit.concealed && { unitType: type }),
  });
  const { ordeal } = play.state;
  if (ordeal?.among) play.set({ ordeal: { ...ordeal, among: [...ordeal.among, refOf(other)] } });
  return other;
}
