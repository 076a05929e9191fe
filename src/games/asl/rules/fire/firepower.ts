// What one firer adds to the firepower of an attack (A7.2).
import type { RuleId } from '../../citations.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Modifier } from '../../types.js';
import { isOpenTo } from '../cover.js';
import { isAtFlamesLimit } from '../flame/flamethrower.js';
import { isFlamethrower } from '../flame/stores.js';
import { isHero, isSmc, typeOf } from '../personnel.js';
import { areAdjacent, rangeBetween } from '../sight.js';
import { excessOf } from '../stacking.js';
import { placeAt } from '../units.js';
import { type Firer, nameOf } from './group.js';
import type { Shot } from './shot.js';

/** A machine gun needs a leader to fire beyond this, and then cannot pick out infantry (A9.4). */
export const UNDIRECTED_RANGE = 16;

/** A7.21 */
export function closeness(state: State, from: Place, to: Place): number {
  if (from === to) return 3;
  const isClose = rangeBetween(state, from, to) <= 1 && (to.level <= from.level + 1 || areAdjacent(state, from, to));
  return isClose ? 2 : 1;
}

/** A Dash is one only to a firer for whom neither of its ends is Open Ground, and until it is stopped (A4.63). */
function isDashing(state: State, { to, isTraced }: Shot, from: Place, victim: Unit | undefined): boolean {
  const dash = state.exposure?.location === to.label && state.exposure.dash;
  if (!dash) return false;
  // A SMC who set out wounded is already `walking` or `carried`.
  const isJustWounded = victim?.wounded && !victim.litter;
  if (isJustWounded || victim?.pinned || victim?.broken || (victim?.berserk && !victim.march?.dash)) return false;
  return !isTraced || [dash.from, dash.to].every((end) => !isOpenTo(state, from, placeAt(state, end)));
}

/** A firer's firepower as the rules change it. Each change is put into words only if there is a list for it. */
class Share {
  constructor(
    public firepower: number,
    private readonly firer: Firer,
    private readonly told: Modifier[] | undefined,
  ) {}

  times(value: number, rule: RuleId, reason: string): void {
    if (value === 1) return;
    this.firepower *= value;
    this.told?.push({ rule, reason: `${nameOf(this.firer)}: ${reason}`, of: 'firepower', op: 'multiply', value });
  }

  halve(holds: unknown, rule: RuleId, reason: string): void {
    if (holds) this.times(0.5, rule, reason);
  }

  add(value: number | undefined, rule: RuleId, reason: string): void {
    if (!value) return;
    this.firepower += value;
    this.told?.push({ rule, reason: `${nameOf(this.firer)}: ${reason}`, of: 'firepower', op: 'add', value });
  }
}

/** The modifiers that go into the figure are added to `told`. */
export function shareOf(state: State, shot: Shot, firer: Firer, victim: Unit | undefined, told?: Modifier[]): number {
  const { unit, weapon, place, mode } = firer;
  const { attack, to } = shot;
  const range = rangeBetween(state, place, to);
  const isConcealed = victim?.concealed ?? !victim;
  const share = new Share(firer.firepower, firer, told);
  if (isFlamethrower(state, weapon)) {
    // Beside Area Fire, only range and height change its firepower. Nothing raises it.
    share.halve(range > firer.range, 'A22.1', 'Long Range');
    share.halve(isAtFlamesLimit(place, to), 'A22.32', 'two levels apart');
    share.halve(isConcealed, 'A7.23', 'concealed target');
    share.halve(isDashing(state, shot, place, victim), 'A4.63', 'target Dashing');
    return share.firepower;
  }
  const isIndistinct =
    weapon && range > UNDIRECTED_RANGE && !victim?.broken && !victim?.berserk && excessOf(state, shot.stack) === 0;
  const isAdvancing = state.phase === 'advancing-fire' && !unit.opportunity;
  const isFirstFire = state.phase === 'movement';
  share.times(closeness(state, place, to), 'A7.21', 'Point Blank Fire');
  share.halve(range > firer.range, 'A7.22', 'Long Range');
  share.halve(isConcealed, 'A7.23', 'concealed target');
  share.halve(!isConcealed && isIndistinct, 'A9.4', 'target too far to pick out');
  share.halve(isAdvancing, 'A7.24', 'Advancing Fire');
  share.halve(unit.pinned ?? firer.loader?.pinned, weapon ? 'A7.81' : 'A7.8', 'pinned');
  share.halve(mode === 'again', isFirstFire ? 'A8.3' : 'A8.4', 'firing again');
  share.halve(mode === 'protective', 'A8.31', 'Final Protective Fire');
  share.halve(weapon && isSmc(state, unit) && !isHero(state, unit) && !firer.loader, 'A9.12', 'one leader on the gun');
  share.halve(unit.mounted && !(isFirstFire && unit.side === state.attacker), 'A13.4', 'Mounted Fire');
  share.halve(attack.spray, weapon ? 'A9.5' : 'A7.34', 'Spraying Fire');
  share.halve(attack.snapShot, 'A8.15', 'Snap Shot');
  share.halve(isDashing(state, shot, place, victim), 'A4.63', 'target Dashing');
  const { firepower } = share;
  const isAssaulting =
    isAdvancing && !weapon && !unit.mounted && firepower > 0 && range <= firer.range && typeOf(state, unit).assaultFire;
  if (isAssaulting) share.add(Math.ceil(firepower + 1) - firepower, 'A7.36', 'Assault Fire');
  share.add(firer.mol, 'A22.611', 'MOL');
  return share.firepower;
}
