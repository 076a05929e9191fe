// Morale Checks and Task Checks (A10.1 to A10.31).
import { flag, listOf, nullable } from '../../../../core/codec.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { Drm, Ref, Refs, type Side } from '../../terms.js';
import { type Modifier, type Play, type RollingPlay, step } from '../../types.js';
import { current, inPrivate } from '../changes.js';
import { reveal, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { type DiceRoll, rollDice } from '../dice.js';
import { heatAfter } from '../heat-of-battle/roll.js';
import { drm, specialModifiers, totalOf } from '../modifiers.js';
import { commissarOver } from '../nations/commissars.js';
import {
  areKin,
  isCommissar,
  isDummy,
  isHero,
  isLeader,
  isSmc,
  isSquad,
  nationNamed,
  nationOf,
  typeOf,
} from '../personnel.js';
import { alertSniper } from '../snipers/activation.js';
import { findUnit, findUnits, refOf, unitsAt } from '../units.js';
import { breakUnit, canBePinned, eliminate, pin, reduce, wound } from './casualties.js';
import { degrade, exceedsElr, isSeasoned } from './experience.js';
import { checkLeader, inCheckOrder, leadershipDrm, moraleOf, moraleUnderFire } from './levels.js';
import { type LostLeader, Ordeal } from './terms.js';
import { verdictOf } from './verdict.js';

export interface Check {
  readonly roll: DiceRoll;
  /** By how much the Final DR is over the morale. At zero the check is only just passed. */
  readonly margin: number;
}

/** A concealed leader who sways the check of a unit in plain view has acted, and risks his "?" (A10.72, A12.141). */
function sway(play: Play, leader: Unit | undefined, unit: Unit): void {
  if (!leader?.concealed || unit.concealed) return;
  play.later(...riskConcealment([unhide(play, leader, 'A12.141')], 'near', 'A12.141'));
}

/** Judges a DR against a morale, and tells it. The figures of a concealed unit are told only to its own side. */
export function judge(
  play: Play,
  type: 'morale-check' | 'task-check',
  unit: Unit,
  rule: RuleId,
  { roll, morale, modifiers }: { roll: DiceRoll; morale: number; modifiers: readonly Modifier[] },
): Check {
  sway(play, commissarOver(play.state, unit), unit);
  const total = totalOf(modifiers);
  const margin = roll.total + total - morale;
  const figures = { dice: roll.dice, modifiers, drm: total, morale, passed: margin <= 0 };
  play.emit({ type, rule, unit: refOf(unit), ...figures, ...inPrivate(unit) });
  return { roll, margin };
}

/** Rolls a MC or a TC, with the modifiers given and those of the special rules, and leaves its effect to the caller. */
export function rollCheck(
  play: RollingPlay,
  type: 'morale-check' | 'task-check',
  unit: Unit,
  rule: RuleId,
  morale: number,
  modifiers: readonly Modifier[] | ((roll: DiceRoll) => readonly Modifier[]),
): Check {
  const roll = rollDice(play, rule, refOf(unit));
  if (unit.guard === undefined) alertSniper(play, unit.side, roll);
  const given = typeof modifiers === 'function' ? modifiers(roll) : modifiers;
  const all = [...given, ...specialModifiers(play.state, 'morale', unit)];
  return judge(play, type, unit, rule, { roll, morale, modifiers: all });
}

function failUnbreakable(play: RollingPlay, unit: Unit, isCasualty: boolean): void {
  const rule = isCasualty ? 'A10.31' : 'A10.3';
  const isWoundable = isSmc(play.state, unit) && !unit.broken && !unit.unarmed;
  if (isHero(play.state, unit) && unit.wounded) eliminate(play, unit, 'A15.2');
  else if (isWoundable) wound(play, unit, isCasualty);
  else if (isCasualty) eliminate(play, unit, rule);
  else reduce(play, unit, rule);
}

/** What a MC does: an exact pass pins, a failure breaks or reduces, and an Original 12 does both (A7.8, A10.3, A10.31). */
export function suffer(play: RollingPlay, stale: Unit, { roll, margin }: Check, pins = true): void {
  const verdict = verdictOf(roll.total, margin);
  const isCasualty = verdict === 'casualty';
  play.later(...heatAfter(play.state, stale, roll.total));
  if (verdict === 'passed' || verdict === 'only-just') {
    if (verdict === 'only-just' && pins) pin(play, stale, 'A7.8');
    return;
  }
  reveal(play, stale, 'A12.14');
  if (isDummy(stale)) return;
  const unit = current(play, stale);
  const { state } = play;
  if (unit.broken || unit.berserk || unit.unarmed || isHero(state, unit))
    return failUnbreakable(play, unit, isCasualty);
  // Replacement comes before reduction (A10.31), so an underscored squad just loses one of its two half-squads.
  const exceeds = exceedsElr(state, unit, margin) && !(isCasualty && isSeasoned(state, unit));
  if (isCasualty && !isSquad(state, unit) && !isSmc(state, unit)) return eliminate(play, unit, 'A10.31');
  // The leader is broken first, so that his loss is reckoned at the rank that he had.
  breakUnit(play, unit, 'A10.3');
  if (isCasualty) reduce(play, unit, 'A10.31');
  const left = findUnit(play.state, unit.id);
  if (left && exceeds) degrade(play, left);
}

/** Those whose leaders count for a unit: the moving stack in Defensive First Fire, and otherwise its Location (A10.21). */
function companyOf(state: State, { side, location }: Pick<Unit, 'side' | 'location'>): readonly Unit[] {
  const here = unitsAt(state, side, location);
  const moving = side === state.attacker && state.ordeal?.among;
  return moving ? findUnits(state, moving).filter((unit) => here.includes(unit)) : here;
}

/** The leadership DRM of a check that is about to be taken (A10.21). */
export function takeLead(play: Play, unit: Unit): Modifier[] {
  const { state } = play;
  const leader = checkLeader(state, unit, companyOf(state, unit));
  const modifiers = leadershipDrm(state, leader, unit, 'A10.21');
  if (modifiers.length > 0 && !commissarOver(state, unit)) sway(play, leader, unit);
  return modifiers;
}

/** `number` is that of a #MC. */
const moraleCheck = step('morale-check', { unit: Ref, number: Drm }, (play, { unit: ref, number }) => {
  const { state } = play;
  const unit = findUnit(state, ref);
  if (!unit) return;
  const modifiers = [...drm(number, 'A7.304', `${number}MC`), ...takeLead(play, unit)];
  const rule = number > 0 ? 'A7.304' : 'A7.303';
  suffer(play, unit, rollCheck(play, 'morale-check', unit, rule, moraleUnderFire(state, unit), modifiers));
});

/** A7.305 */
const pinCheck = step('pin-check', { unit: Ref }, (play, { unit: ref }) => {
  const { state } = play;
  const unit = findUnit(state, ref);
  if (!unit || unit.pinned || !canBePinned(state, unit)) return;
  const { margin } = rollCheck(play, 'task-check', unit, 'A7.305', moraleUnderFire(state, unit), takeLead(play, unit));
  if (margin > 0) pin(play, unit, 'A7.305');
});

const lossCheck = step('leader-loss-check', { unit: Ref, drm: Drm, isMorale: flag }, (play, loss) => {
  const { state } = play;
  const unit = findUnit(state, loss.unit);
  if (!unit || (!loss.isMorale && (unit.pinned || !canBePinned(state, unit)))) return;
  const modifiers = drm(loss.drm, 'A10.2', "the lost leader's DRM, reversed");
  const type = loss.isMorale ? 'morale-check' : 'task-check';
  const check = rollCheck(play, type, unit, 'A10.2', moraleUnderFire(state, unit), modifiers);
  if (loss.isMorale) suffer(play, unit, check, state.readings.exactPassPins === 'any');
  else if (check.margin > 0) pin(play, unit, 'A10.2');
});

/** Ends an ordeal with the LLMC and LLTC of each leader lost in it, or in those checks themselves (A10.2). */
export const leaderLoss: MakeTask = step('leader-loss', {}, (play) => {
  const { ordeal } = play.state;
  const loss = ordeal?.lost[0];
  if (ordeal && loss) shake(play, ordeal, loss);
  else if (ordeal) play.set({ ordeal: null });
});

/** Queues the checks for the first of an ordeal's lost leaders. */
function shake(play: Play, ordeal: NonNullable<State['ordeal']>, loss: LostLeader): void {
  const { state } = play;
  const isMorale = loss.fate === 'eliminated';
  const isShaken = (unit: Unit): boolean =>
    unit.id !== loss.unit &&
    !isDummy(unit) &&
    !unit.berserk &&
    !unit.melee &&
    unit.mounted === undefined &&
    (isMorale || (canBePinned(state, unit) && !unit.pinned)) &&
    !isCommissar(state, unit) &&
    (moraleOf(state, unit) < loss.morale || (loss.commissar && isLeader(state, unit)));
  const shaken = inCheckOrder(state, companyOf(state, loss).filter(isShaken)).map((unit) =>
    unhide(play, unit, 'A12.141'),
  );
  const reversed = (unit: Unit): number =>
    nationNamed(state, loss.nation).irregular !== nationOf(state, unit).irregular
      ? 0
      : Math.max(0, -loss.leadership - (areKin(state, loss.nation, typeOf(state, unit).nation) ? 0 : 1));
  play.set({ ordeal: { ...ordeal, lost: ordeal.lost.slice(1) } });
  play.later(
    ...riskConcealment(shaken, 'near', 'A12.141'),
    ...shaken.map((unit) => lossCheck({ unit: refOf(unit), drm: reversed(unit), isMorale })),
    leaderLoss(),
  );
}

/** From here until `leaderLoss`, a leader who breaks or dies shakes those with him, or just those of `among`. */
export function beginOrdeal(play: Play, among: readonly Unit[] | null, by?: Side): void {
  const ordeal = { among: among && among.map(refOf), lost: play.state.ordeal?.lost ?? [] };
  play.set({ ordeal: by ? { ...ordeal, by } : ordeal });
}

const resumeOrdeal = step('resume-ordeal', { ordeal: Ordeal }, (play, { ordeal }) => play.set({ ordeal }));

/** Sets an ordeal aside until the returned task, so that each Location of Spraying Fire has its own (A9.5). */
export function shelveOrdeal(play: Play): Task[] {
  const { ordeal } = play.state;
  play.set({ ordeal: null });
  return ordeal ? [resumeOrdeal({ ordeal })] : [];
}

/** The checks of one attack, best leader first. A number is that of a MC, and `null` is a PTC. */
export const takeChecks = step(
  'take-checks',
  { units: Refs, numbers: listOf(nullable(Drm)) },
  (play, { units, numbers }) => {
    const { state } = play;
    const called = new Map(units.map((ref, i) => [findUnit(state, ref), numbers[i]]));
    for (const unit of inCheckOrder(state, findUnits(state, units))) {
      const number = called.get(unit) ?? null;
      play.later(number === null ? pinCheck({ unit: refOf(unit) }) : moraleCheck({ unit: refOf(unit), number }));
    }
  },
);
