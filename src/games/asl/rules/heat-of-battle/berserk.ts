// Going berserk, taking others along, and coming out of it (A15.4 to A15.42, A15.46, A25.223).
import type { Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Ref, Refs } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { current, mark, note } from '../changes.js';
import { fightOf, isAmong } from '../close-combat/fight.js';
import { reveal, unhide } from '../concealment/covering.js';
import { rollCheck } from '../morale/checks.js';
import { inCheckOrder, leadershipDrm, moraleOf } from '../morale/levels.js';
import { barsMoving, noteMarch } from '../movement/stack.js';
import { isCommissar, isLeader } from '../personnel.js';
import { settle } from '../settle.js';
import { knownEnemies } from '../sight.js';
import { findUnit, findUnits, onBothSides, placeOf, refsOf, unconcealedAt, unitsAt, unitsWith } from '../units.js';
import { nearestEnemies } from './goals.js';
import { shedLoads } from './loads.js';
import { hearten } from './spirit.js';
import { feelsHeat } from './table.js';

/**
 * A unit that is under way forgets how it meant to move, and spends the rest of its 8 MF on the charge (A15.431), even
 * if a concealed enemy has just turned it back (A12.15).
 */
function turnToCharge(play: Play, unit: Unit): void {
  const { march, quarry, broken, pinned } = unit;
  if (!march || (march.done ?? broken ?? pinned)) return;
  const manners = { assault: undefined, dash: undefined, doubleTime: undefined };
  const isFreed = march.dash ?? (march.repulsed && !march.minimum);
  noteMarch(play, [unit], { ...manners, goals: quarry, ...(isFreed && { halted: undefined }) });
}

/** Only a leader whose own Heat of Battle it is calls for the NTC of A15.41. */
export function goBerserk(play: Play, unit: Unit, rule: RuleId): void {
  reveal(play, unit, 'A15.42');
  const rousing = (rule === 'A15.4' && isLeader(play.state, unit)) || undefined;
  note(play, unit, { quarry: nearestEnemies(play.state, unit), rousing });
  turnToCharge(play, current(play, unit));
  hearten(play, unit, 'A15.4');
  mark(play, unit, rule, { berserk: true, cx: undefined, ti: undefined });
  const { state } = play;
  const isDue = state.phase === 'movement' && unit.side === state.attacker && !barsMoving(state, current(play, unit));
  if (isDue) play.later(shedLoads({ units: [unit.id] }));
}

const rouse = step('rouse', { leader: Ref }, (play, { leader: ref }) => {
  const { state } = play;
  const leader = findUnit(state, ref);
  if (!leader) return;
  const company = unitsAt(state, leader.side, leader.location).filter((unit) => feelsHeat(state, unit));
  // A Commissar checks first, and if he is taken along he takes all the rest (A25.223).
  let isCommanded = isCommissar(state, leader);
  for (const each of inCheckOrder(state, company)) {
    const unit = unhide(play, each, 'A15.41');
    const modifiers = leadershipDrm(state, leader, unit, 'A15.41');
    if (isCommanded) goBerserk(play, unit, 'A25.223');
    else if (rollCheck(play, 'task-check', unit, 'A15.41', moraleOf(state, unit), modifiers).margin <= 0) {
      goBerserk(play, unit, 'A15.41');
      isCommanded = isCommissar(state, unit);
    }
  }
  play.later(settle());
});

const rousers = unitsWith('rousing');
const berserkers = unitsWith('berserk');

/** A berserk leader turns to those with him once the attack on their Location is over (A15.41). */
export function settleBerserk(play: Play): void {
  const { state } = play;
  if (state.ordeal) return;
  for (const leader of onBothSides(state, rousers)) {
    note(play, leader, { rousing: undefined });
    play.later(rouse({ leader: leader.id }));
  }
}

function calm(play: Play, unit: Unit): void {
  note(play, unit, { quarry: undefined });
  mark(play, unit, 'A15.46', { berserk: undefined });
}

const foesOf = (state: State, { side, location }: Unit): Unit[] => unconcealedAt(state, enemyOf(side), location);

const calmVictors = step('calm-victors', { units: Refs }, (play, { units }) => {
  for (const unit of findUnits(play.state, units)) if (foesOf(play.state, unit).length === 0) calm(play, unit);
});

/** What follows an attack, given before its roll: Advancing Fire that clears their own Location calms the berserk. */
export function calmAfterFire(state: State, firers: readonly Unit[]): Task[] {
  const atGrips = firers.filter((unit) => unit.berserk && foesOf(state, unit).length > 0);
  return state.phase === 'advancing-fire' && atGrips.length > 0 ? [calmVictors({ units: refsOf(atGrips) })] : [];
}

/** So does a Close Combat in which they have killed, and that leaves no Known enemy there. */
export function calmAfterFight(play: Play): void {
  const { state } = play;
  const deadly = fightOf(state).attacks.filter(({ defenders }) => defenders.some((ref) => !findUnit(state, ref)));
  for (const unit of onBothSides(state, berserkers)) {
    const hasKilled = deadly.some(({ attackers }) => isAmong(unit, attackers));
    if (hasKilled && foesOf(state, unit).length === 0) calm(play, unit);
  }
}

/** And so does a Movement Phase that ends with no Known enemy in sight (A15.431). */
export const endCharges = step('end-charges', {}, (play) => {
  const { state } = play;
  for (const unit of berserkers(state, state.attacker)) {
    if (knownEnemies(state, unit.side, placeOf(state, unit)).length === 0) calm(play, unit);
    else note(play, unit, { quarry: undefined });
  }
});
