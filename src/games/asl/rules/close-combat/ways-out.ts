// Where a unit may withdraw to, and what it meets there (A11.21).
import { bar } from '../../../../core/citation.js';
import { RuleId } from '../../citations.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Label, Ref } from '../../terms.js';
import { type Bar, type RollingPlay, step } from '../../types.js';
import { current, mark, relocate } from '../changes.js';
import { reveal, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { selectUnits } from '../dice.js';
import { specialBan, specialModifiers, totalOf } from '../modifiers.js';
import { eliminate } from '../morale/casualties.js';
import { excessOf, isDummy, isInexperienced, isSmc, overstackOf } from '../personnel.js';
import { settle } from '../settle.js';
import { boardOf, findUnit, placeAt, placeOf, refOf, unconcealedAt, unitsAt } from '../units.js';
import { stopWithdrawing } from './fight.js';
import { inflict } from './losses.js';

const DIFFICULT_MF = 4;
const SLOW_MF = 3;

/** A4.72 */
function isDifficult(state: State, unit: Unit, { to, hexside, road, climb, direction }: Crossing): boolean {
  if (to.mf === 'all') return true;
  const terrain = direction === null || road ? 1 : to.mf;
  const cost =
    terrain * (climb > 0 ? 2 : 1) +
    (hexside && !road ? boardOf(state).chart[hexside].mf : 0) +
    excessOf(state, [...unitsAt(state, unit.side, to.label), unit]) +
    totalOf(specialModifiers(state, 'cost', unit, to));
  const isSlow = isSmc(state, unit) ? unit.wounded : isInexperienced(state, unit);
  return cost >= (isSlow ? SLOW_MF : DIFFICULT_MF);
}

/** It must be a Location to which the unit could advance, with no Known enemy in it. */
export function barsWay(state: State, unit: Unit, to: Place): Bar | undefined {
  const crossing = boardOf(state).crossing(placeOf(state, unit), to);
  if (!crossing) return bar('not-adjacent', 'A11.21', 'can withdraw only to a Location to which it could advance');
  if (unconcealedAt(state, enemyOf(unit.side), to.label).length > 0)
    return bar('enemy-there', 'A11.21', 'cannot withdraw to a Location that holds a Known enemy');
  if (unit.cx && isDifficult(state, unit, crossing))
    return bar('too-difficult', 'A4.72', 'is CX, and cannot enter Difficult Terrain');
  return specialBan(state, 'enter', unit, to);
}

export const waysOut = (state: State, unit: Unit): Place[] =>
  boardOf(state)
    .crossings(placeOf(state, unit))
    .map(({ to }) => to)
    .filter((to) => !barsWay(state, unit, to));

/** Random Selection goes on until it finds a real unit, which loses its "?". It says whether there was one. */
function meetsEnemy(play: RollingPlay, { side }: Unit, location: string): boolean {
  const lurking = (): readonly Unit[] => unitsAt(play.state, enemyOf(side), location);
  for (const enemy of lurking()) unhide(play, enemy, 'A11.21');
  while (lurking().length > 0) {
    const picked = selectUnits(
      play,
      lurking().toSorted((one, other) => (refOf(one) < refOf(other) ? -1 : 1)),
    );
    for (const enemy of picked) reveal(play, enemy, 'A11.21');
    if (!picked.every(isDummy)) return true;
  }
  return false;
}

/** An infiltrator first takes any loss that has been rolled against it. */
export const depart = step('depart', { unit: Ref, to: Label, rule: RuleId }, (play, { unit: name, to, rule }) => {
  const leaving = findUnit(play.state, name);
  if (!leaving) return;
  stopWithdrawing(play, leaving);
  const salvages = inflict(play, leaving);
  const unit = findUnit(play.state, name);
  if (!unit) return play.later(settle(), ...salvages);
  const crossing = boardOf(play.state).crossing(placeOf(play.state, unit), placeAt(play.state, to));
  const isTiring = crossing !== undefined && !unit.broken && isDifficult(play.state, unit, crossing);
  relocate(play, unit, to);
  play.emit({ type: 'unit-withdrew', rule, unit: refOf(unit), from: unit.location, to });
  if (meetsEnemy(play, unit, to)) {
    eliminate(play, unit, 'A11.21');
    return play.later(settle());
  }
  if (isTiring) mark(play, unit, 'A4.72', { cx: true });
  const arrived = current(play, unit);
  const crowd = overstackOf(play.state, arrived) > 0 ? unitsAt(play.state, unit.side, to) : [];
  play.later(...riskConcealment([arrived], 'open', 'A12.14'), ...riskConcealment(crowd, 'seen', 'A12.14'), settle());
});
