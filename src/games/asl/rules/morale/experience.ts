// Experience Level Ratings, and the Replacement of units that exceed them (A19.1).
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import type { Play } from '../../types.js';
import { isHero, nationOf, typeOf } from '../personnel.js';
import { disrupt, replace, split } from './casualties.js';

const UNDERSCORED_ELR = 5;

/** An underscored morale means an ELR of 5, unless the scenario gives that very unit another (A1.23, A19.132). */
export const isSeasoned = (state: State, unit: Unit): boolean =>
  typeOf(state, unit).underscored === true && (unit.elr ?? UNDERSCORED_ELR) >= UNDERSCORED_ELR;

/** Whether a MC that is failed by this much costs the unit its quality (A19.1, A19.11). */
export function exceedsElr(state: State, unit: Unit, margin: number): boolean {
  const { kind, commissar } = typeOf(state, unit);
  if (kind === 'crew' || commissar || unit.unarmed || unit.broken || isHero(state, unit)) return false;
  const side = state.elr[unit.side];
  // A change in the side's rating during play moves every rating that it has.
  const drift = side - state.scenario.sides[unit.side].elr;
  return (
    margin >
    (isSeasoned(state, unit) ? UNDERSCORED_ELR : (unit.elr ?? nationOf(state, unit).elr ?? side - drift)) + drift
  );
}

/** Replaces a unit by one of less quality, or by its two half-squads, and tells whether there was any such (A19.13). */
export function stepDown(play: Play, unit: Unit, rule: RuleId): boolean {
  const { kind, replacedBy } = typeOf(play.state, unit);
  const isKept = isSeasoned(play.state, unit);
  if (isKept && kind === 'squad') split(play, unit, rule);
  else if (!isKept && replacedBy !== undefined) replace(play, unit, replacedBy, rule);
  else return false;
  return true;
}

/** A unit that can fall no lower is Disrupted instead (A19.12). */
export function degrade(play: Play, unit: Unit): void {
  if (!stepDown(play, unit, 'A19.13')) disrupt(play, unit, 'A19.12');
}
