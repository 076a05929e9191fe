// What keeps one firer from a target (A7.2, A7.55, A8.3, A8.4, A9.2 to A9.5).
import { bar } from '../../../../core/citation.js';
import { barsRange } from '../../../../systems/fire/range.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { isFlaming } from '../flame/flamethrower.js';
import { specialBan } from '../modifiers.js';
import { isArmed, isGoodOrder, typeOf } from '../personnel.js';
import { areAdjacent, rangeBetween, sees } from '../sight.js';
import { findUnit, placesWhere, stackIn } from '../units.js';
import { barsShotAtWave } from '../wave/shots.js';
import { isInArc } from './arcs.js';
import { UNDIRECTED_RANGE } from './firepower.js';
import { type Firer, type Group, nameOf } from './group.js';

/** One shot for each whole MF spent in the Location, and at least one (A8.3, A9.2). */
export function hasShotLeft(state: State, unit: Unit): boolean {
  if (!state.exposure) return true;
  const { shots, spent } = state.exposure;
  const allowed = Math.max(1, Math.floor(spent));
  return shots.length < allowed || shots.filter((ref) => findUnit(state, ref) === unit).length < allowed;
}

const armedAndKnown = placesWhere((unit) => !unit.concealed && isArmed(unit));

const isEnemyCloser = (state: State, { unit, place }: Firer, range: number): boolean =>
  armedAndKnown(state, enemyOf(unit.side)).some(
    (there) => rangeBetween(state, place, there) < range && sees(state, place, there),
  );

/** The farthest that a firer could attack. Beyond it `barsFirer` always objects. */
export function reachOf({ phase }: State, { mode, range }: Pick<Firer, 'mode' | 'range'>): number {
  if (mode === 'fresh') return 2 * range;
  return mode === 'again' && phase === 'movement' ? range : 1;
}

function barsFiringAgain(state: State, firer: Firer, to: Place, range: number): Bar | undefined {
  if (firer.mode === 'protective') {
    const isClose = range === 0 || areAdjacent(state, firer.place, to);
    return isClose
      ? undefined
      : bar('not-adjacent', 'A8.31', 'has only Final Protective Fire left, which needs an ADJACENT target');
  }
  if (firer.mode !== 'again') return undefined;
  if (state.phase !== 'movement') {
    return range > 1
      ? bar('not-adjacent', 'A8.4', 'has First Fired, and may now fire only at an adjacent hex')
      : undefined;
  }
  if (range > firer.range) return bar('out-of-range', 'A8.3', 'may use Subsequent First Fire only within Normal Range');
  return isEnemyCloser(state, firer, range)
    ? bar('closer-enemy', 'A8.3', 'has a Known enemy closer than that')
    : undefined;
}

/** Those in one Location attack a target together or not at all, except for a rate of fire or a further MF (A7.55). */
function hasMissedGroup(state: State, firer: Firer, to: Place): boolean {
  const { unit, weapon, place, mode } = firer;
  const isSame = ({ from, target }: State['volleys'][number]): boolean => target === to.label && from === place.label;
  if (!state.volleys.some(isSame) || !isGoodOrder(unit)) return false;
  const names = state.volleys.filter(isSame).flatMap(({ by }) => by);
  return mode === 'fresh'
    ? !(weapon && names.includes(weapon.id))
    : !names.some((name) => findUnit(state, name) === unit);
}

/** What keeps a firer from a Location, however the attack is made. */
export function barsFirer(state: State, group: Group, firer: Firer, to: Place): Bar | undefined {
  const { unit, weapon, place } = firer;
  const range = rangeBetween(state, place, to);
  const tooFar = barsRange('A7.22', range, 0, 2 * firer.range);
  if (tooFar) return tooFar;
  if (place !== to && stackIn(state, enemyOf(group.side), place).some(({ concealed }) => !concealed)) {
    return bar(
      'enemy-here',
      firer.mode === 'protective' ? 'A8.311' : 'A7.212',
      'must deal with the enemy in its own Location',
    );
  }
  if (weapon && range > UNDIRECTED_RANGE && !group.directors.some(({ location }) => location === unit.location)) {
    return bar('undirected', 'A9.4', `needs a leader to direct it beyond ${UNDIRECTED_RANGE} hexes`);
  }
  if (!isInArc(state, firer, to)) return bar('out-of-arc', 'A9.21', 'is fixed in another Covered Arc');
  // A FT attacks apart from all else in its Location, and only once (A7.55, A22.3).
  if (isFlaming(state, group)) return specialBan(state, 'fire', unit, to);
  if (state.phase === 'movement' && !hasShotLeft(state, unit)) {
    return bar(
      'no-mf-left',
      firer.mode === 'fresh' ? 'A9.2' : 'A8.3',
      'has fired once for each MF that the target spent there',
    );
  }
  const spent = state.wave && barsShotAtWave(state, nameOf(firer));
  if (spent) return spent;
  if (hasMissedGroup(state, firer, to)) {
    return bar('missed-group', 'A7.55', 'had to join the attack that its Location has made on that target');
  }
  return barsFiringAgain(state, firer, to, range) ?? specialBan(state, 'fire', unit, to);
}

const SQUAD_SPRAYING_RANGE = 3;

export function barsSpraying(state: State, { unit, weapon, place }: Firer, targets: readonly Place[]): Bar | undefined {
  if (targets.includes(place)) return bar('own-location', 'A9.5', 'cannot spray its own Location');
  if (unit.mounted !== undefined) return bar('cannot-spray', 'A13.4', 'cannot use Spraying Fire from horseback');
  if (weapon) return undefined;
  if (!typeOf(state, unit).sprayingFire) return bar('cannot-spray', 'A7.34', 'is not capable of Spraying Fire');
  const isTooFar = targets.some((to) => rangeBetween(state, place, to) > SQUAD_SPRAYING_RANGE);
  return isTooFar ? bar('out-of-range', 'A7.34', `can spray only within ${SQUAD_SPRAYING_RANGE} hexes`) : undefined;
}

export function barsSnapShot(state: State, { unit, place }: Firer, to: Place): Bar | undefined {
  if (place.ground === to.ground) return bar('own-hex', 'A8.15', 'gets no Snap Shot at a unit that enters its hex');
  const hasTaken = state.exposure?.snapShots.some((ref) => findUnit(state, ref) === unit);
  return hasTaken ? bar('has-snapped', 'A8.15', 'has had its Snap Shot at that hexside') : undefined;
}
