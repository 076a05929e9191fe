// What one firer adds to the firepower of an attack (A7.2).
import type { RuleId } from '../../citations.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Modifier } from '../../types.js';
import { isOpenTo } from '../cover.js';
import { isAtFlamesLimit } from '../flame/flamethrower.js';
import { isHero, isSmc } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { excessOf } from '../stacking.js';
import { placeAt } from '../units.js';
import type { Firer, Mode, Part } from './firer.js';
import { nameOf } from './group.js';
import type { Shot } from './shot.js';

/** A machine gun needs a leader to fire beyond this, and then cannot pick out infantry (A9.4). */
export const UNDIRECTED_RANGE = 16;

/** Farther than any two hexes lie apart. */
export const FAR = 9999;

/** A7.21 */
export function closeness(state: State, from: Place, to: Place): number {
  if (from === to) return 3;
  const isClose = distance(from, to) <= 1 && (to.level <= from.level + 1 || areAdjacent(state, from, to));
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

export interface Halving {
  readonly rule: RuleId;
  readonly reason: string;
}

/** What halves a firer's firepower whatever its target. */
export function handicapsOf(state: State, { unit, weapon }: Part, mode: Mode, loader: Unit | undefined): Halving[] {
  const isFirstFire = state.phase === 'movement';
  const all: Halving[] = [];
  if (state.phase === 'advancing-fire' && !unit.opportunity) all.push({ rule: 'A7.24', reason: 'Advancing Fire' });
  if (unit.pinned ?? loader?.pinned) all.push({ rule: weapon ? 'A7.81' : 'A7.8', reason: 'pinned' });
  if (mode === 'again') all.push({ rule: isFirstFire ? 'A8.3' : 'A8.4', reason: 'firing again' });
  if (mode === 'protective') all.push({ rule: 'A8.31', reason: 'Final Protective Fire' });
  if (weapon && !loader && isSmc(state, unit) && !isHero(state, unit))
    all.push({ rule: 'A9.12', reason: 'one leader on the gun' });
  if (unit.mounted && !(isFirstFire && unit.side === state.attacker))
    all.push({ rule: 'A13.4', reason: 'Mounted Fire' });
  return all;
}

/** A firer's firepower as the rules change it. Each change is put into words only if there is a list for it. */
class Share {
  constructor(
    public firepower: number,
    private readonly firer: Firer,
    private readonly told: Modifier[] | undefined,
  ) {}

  times(value: number, rule: RuleId, reason: string): void {
    this.firepower *= value;
    if (this.told) this.tell('multiply', value, rule, reason);
  }

  add(value: number, rule: RuleId, reason: string): void {
    this.firepower += value;
    if (this.told) this.tell('add', value, rule, reason);
  }

  private tell(op: Modifier['op'], value: number, rule: RuleId, reason: string): void {
    this.told?.push({ rule, reason: `${nameOf(this.firer)}: ${reason}`, of: 'firepower', op, value });
  }
}

const HALF = 0.5;

/** Beside Area Fire, only range and height change the firepower of a FT. Nothing raises it. */
function flameShareOf(state: State, shot: Shot, firer: Firer, victim: Unit | undefined, told?: Modifier[]): number {
  const { place } = firer;
  const share = new Share(firer.firepower, firer, told);
  if (distance(place, shot.to) > firer.range) share.times(HALF, 'A22.1', 'Long Range');
  if (isAtFlamesLimit(place, shot.to)) share.times(HALF, 'A22.32', 'two levels apart');
  if (!victim || victim.concealed) share.times(HALF, 'A7.23', 'concealed target');
  if (isDashing(state, shot, place, victim)) share.times(HALF, 'A4.63', 'target Dashing');
  return share.firepower;
}

const CONCEALED: Halving = { rule: 'A7.23', reason: 'concealed target' };
const INDISTINCT: Halving = { rule: 'A9.4', reason: 'target too far to pick out' };

/** All of a shot that bears on one firer's firepower. */
interface Aspect {
  readonly range: number;
  readonly closeness: number;
  /** Why the target draws only Area Fire, if it does. */
  readonly blur: Halving | undefined;
  readonly isSprayed: boolean;
  readonly isSnapShot: boolean;
  readonly isDashing: boolean;
}

function shareAt(firer: Firer, aspect: Aspect, told?: Modifier[]): number {
  const { handicaps } = firer;
  const { range, blur } = aspect;
  const share = new Share(firer.firepower, firer, told);
  if (aspect.closeness > 1) share.times(aspect.closeness, 'A7.21', 'Point Blank Fire');
  if (range > firer.range) share.times(HALF, 'A7.22', 'Long Range');
  if (blur) share.times(HALF, blur.rule, blur.reason);
  if (handicaps.length > 0) for (const { rule, reason } of handicaps) share.times(HALF, rule, reason);
  if (aspect.isSprayed) share.times(HALF, firer.weapon ? 'A9.5' : 'A7.34', 'Spraying Fire');
  if (aspect.isSnapShot) share.times(HALF, 'A8.15', 'Snap Shot');
  if (aspect.isDashing) share.times(HALF, 'A4.63', 'target Dashing');
  const { firepower } = share;
  if (firer.assaults && firepower > 0 && range <= firer.range) {
    share.add(Math.ceil(firepower + 1) - firepower, 'A7.36', 'Assault Fire');
  }
  if (firer.mol > 0) share.add(firer.mol, 'A22.611', 'MOL');
  return share.firepower;
}

function blurOf(state: State, { stack }: Shot, { weapon }: Firer, range: number, victim?: Unit): Halving | undefined {
  if (!victim || victim.concealed) return CONCEALED;
  const isFar = weapon !== undefined && range > UNDIRECTED_RANGE;
  return isFar && !victim.broken && !victim.berserk && excessOf(state, stack) === 0 ? INDISTINCT : undefined;
}

/** The modifiers that go into the figure are added to `told`. */
export function shareOf(state: State, shot: Shot, firer: Firer, victim: Unit | undefined, told?: Modifier[]): number {
  if (firer.isFlame) return flameShareOf(state, shot, firer, victim, told);
  const { place } = firer;
  const { attack, to } = shot;
  const range = distance(place, to);
  const aspect = {
    range,
    closeness: range > 1 ? 1 : closeness(state, place, to),
    blur: blurOf(state, shot, firer, range, victim),
    isSprayed: attack.spray !== undefined,
    isSnapShot: attack.snapShot === true,
    isDashing: state.exposure !== null && isDashing(state, shot, place, victim),
  };
  return shareAt(firer, aspect, told);
}

/** Whether they have 1 FP against a concealed target at this range, without Point Blank Fire. */
function isEnoughAt(firers: readonly Firer[], range: number): boolean {
  const aspect = { range, closeness: 1, blur: CONCEALED, isSprayed: false, isSnapShot: false, isDashing: false };
  let firepower = 0;
  for (let i = 0; i < firers.length; i++) firepower += shareAt(firers[i] as Firer, aspect);
  return firepower >= 1;
}

/**
 * The greatest range at which those in one Location, with no FT, have 1 FP for a plain attack on a concealed target
 * and without Point Blank Fire; -1 if there is none. Firepower falls only where some firer's Normal Range ends.
 */
export function blindReachOf(firers: readonly Firer[]): number {
  if (isEnoughAt(firers, FAR)) return FAR;
  let reach = -1;
  for (const { range } of firers) if (range > reach && isEnoughAt(firers, range)) reach = range;
  return reach;
}
