// Where a unit may withdraw to, and what it meets there (A11.21).
import { flag } from '../../../../core/codec.js';
import { isRefusal, refusal } from '../../../../core/citation.js';
import { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Label, Ref } from '../../terms.js';
import { type Refusal, type RollingPlay, step } from '../../types.js';
import { current, mark, relocate } from '../changes.js';
import { reveal, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { selectUnits } from '../dice.js';
import { eliminate } from '../morale/casualties.js';
import { type AdvancePlan, planAdvance } from '../movement/advance.js';
import { riskOverstacking } from '../movement/spending.js';
import { isDummy } from '../personnel.js';
import { release } from '../rout/prisoners.js';
import { settle } from '../settle.js';
import { boardOf, findUnit, isRebel, placeAt, placeOf, prisonersOf, refOf, unconcealedAt, unitsAt } from '../units.js';
import { stopWithdrawing } from './fight.js';
import { inflict } from './losses.js';

/** A Location, and whether the unit ends inside a foxhole there. */
export interface Way {
  readonly to: string;
  readonly foxhole?: true;
}

/** The unit's load is left out, since it must be brought within its IPC in any case. */
const asAdvance = (state: State, unit: Unit, way: Way): AdvancePlan | Refusal =>
  planAdvance(state, { type: 'advance', side: unit.side, ...way }, [{ ...unit, weapons: [] }]);

/** It must be a Location to which the unit could advance, with no Known enemy in it. */
export function barsWay(state: State, unit: Unit, way: Way): Refusal | undefined {
  const refuse = (code: string, reason: string): Refusal =>
    refusal(code, 'A11.21', `${unit.id} ${reason}`, { units: [unit.id], hexes: [way.to] });
  if (!boardOf(state).crossing(placeOf(state, unit), placeAt(state, way.to)))
    return refuse('not-adjacent', 'can withdraw only to a Location to which it could advance');
  if (unconcealedAt(state, enemyOf(unit.side), way.to).length > 0)
    return refuse('enemy-occupied', 'cannot withdraw to a Location that holds a Known enemy');
  const plan = asAdvance(state, unit, way);
  return isRefusal(plan) ? plan : undefined;
}

export const waysOut = (state: State, unit: Unit): Way[] =>
  boardOf(state)
    .crossings(placeOf(state, unit))
    .flatMap(({ to: { label: to } }): Way[] => [{ to }, { to, foxhole: true }])
    .filter((way) => !barsWay(state, unit, way));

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
export const depart = step(
  'depart',
  { unit: Ref, to: Label, entrenches: flag, rule: RuleId },
  (play, { unit: name, to, entrenches, rule }) => {
    const leaving = findUnit(play.state, name);
    if (!leaving) return;
    stopWithdrawing(play, leaving);
    const salvages = inflict(play, leaving);
    const unit = findUnit(play.state, name);
    if (!unit) return play.later(settle(), ...salvages);
    const plan = asAdvance(play.state, unit, { to });
    // A Guard who withdraws cannot take along those who are fighting him.
    for (const rebel of prisonersOf(play.state, unit).filter(isRebel)) release(play, rebel, 'A20.55');
    relocate(play, unit, to, { entrenched: entrenches || undefined, escaping: undefined });
    play.emit({
      type: 'unit-withdrew',
      rule,
      unit: refOf(unit),
      from: unit.location,
      to,
      ...(entrenches && { foxhole: true }),
    });
    if (unit.guard !== undefined) release(play, unit, 'A20.55');
    if (meetsEnemy(play, unit, to)) {
      eliminate(play, unit, 'A11.21');
      return play.later(settle());
    }
    if (!unit.broken && !isRefusal(plan) && plan.tired.length > 0) mark(play, unit, 'A4.72', { cx: true });
    const arrived = current(play, unit);
    play.later(
      settle(),
      ...riskConcealment([arrived], 'open', 'A12.14'),
      ...riskOverstacking(play.state, arrived),
      settle(),
    );
  },
);
