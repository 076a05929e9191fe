// What keeps one firer from a target (A7.2, A7.55, A8.3, A8.4, A9.2 to A9.5).
import { bar } from '../../../../core/citation.js';
import { barsRange } from '../../../../systems/fire/range.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { specialBan } from '../modifiers.js';
import { isArmed, isGoodOrder } from '../personnel.js';
import { areAdjacent, sees } from '../sight.js';
import { findUnit, placesWhere, rosterOf } from '../units.js';
import { barsShotAtWave } from '../wave/shots.js';
import { isInArc } from './arcs.js';
import { UNDIRECTED_RANGE } from './firepower.js';
import type { Firer } from './firer.js';
import { type Group, nameOf } from './group.js';

/** One shot for each whole MF spent in the Location, and at least one (A8.3, A9.2). */
export function hasShotLeft(state: State, unit: Unit): boolean {
  if (!state.exposure) return true;
  const { shots, spent } = state.exposure;
  const allowed = Math.max(1, Math.floor(spent));
  if (shots.length < allowed) return true;
  let taken = 0;
  for (const ref of shots) if (findUnit(state, ref) === unit) taken++;
  return taken < allowed;
}

const armedAndKnown = placesWhere((unit) => !unit.concealed && isArmed(unit));

const isEnemyCloser = (state: State, { unit, place }: Firer, range: number): boolean =>
  armedAndKnown(state, enemyOf(unit.side)).some((there) => distance(place, there) < range && sees(state, place, there));

function barsFiringAgain(state: State, firer: Firer, to: Place, range: number): Bar | undefined {
  if (firer.mode === 'protective') {
    const isClose = range === 0 || areAdjacent(state, firer.place, to);
    return isClose
      ? undefined
      : bar('not-adjacent', 'A8.31', 'has only Final Protective Fire left, which needs an ADJACENT target');
  }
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
  const { volleys } = state;
  let isAttacked = false;
  for (let i = 0; i < volleys.length; i++) {
    const volley = volleys[i] as State['volleys'][number];
    if (volley.target !== to.label || volley.from !== firer.place.label) continue;
    if (tookPart(state, firer, volley.by)) return false;
    isAttacked = true;
  }
  return isAttacked && isGoodOrder(firer.unit);
}

const tookPart = (state: State, { unit, weapon, mode }: Firer, names: readonly string[]): boolean =>
  mode === 'fresh'
    ? weapon !== undefined && names.includes(weapon.id)
    : names.some((name) => findUnit(state, name) === unit);

const isUnconcealed = ({ concealed }: Unit): boolean => !concealed;

function isEnemyAt(state: State, { side }: Group, place: Place): boolean {
  const stack = rosterOf(state, enemyOf(side)).at(place);
  return stack.length > 0 && stack.some(isUnconcealed);
}

const isDirectedAt = ({ directors }: Group, unit: Unit): boolean =>
  directors.some(({ location }) => location === unit.location);

/** What keeps a firer from a Location, however the attack is made. */
export function barsFirer(state: State, group: Group, firer: Firer, to: Place): Bar | undefined {
  const { unit, weapon, place } = firer;
  const range = distance(place, to);
  if (range > 2 * firer.range) return barsRange('A7.22', range, 0, 2 * firer.range);
  if (place !== to && isEnemyAt(state, group, place)) {
    return bar(
      'enemy-present',
      firer.mode === 'protective' ? 'A8.311' : 'A7.212',
      'must deal with the enemy in its own Location',
    );
  }
  if (weapon && range > UNDIRECTED_RANGE && !isDirectedAt(group, unit)) {
    return bar('undirected', 'A9.4', `needs a leader to direct it beyond ${UNDIRECTED_RANGE} hexes`);
  }
  if (weapon && !isInArc(state, firer, to)) return bar('out-of-arc', 'A9.21', 'is fixed in another Covered Arc');
  // A FT attacks apart from all else in its Location, and only once (A7.55, A22.3).
  if (firer.isFlame) return specialBan(state, 'fire', unit, to);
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
  return (
    (firer.mode === 'fresh' ? undefined : barsFiringAgain(state, firer, to, range)) ??
    specialBan(state, 'fire', unit, to)
  );
}

const SQUAD_SPRAYING_RANGE = 3;

export function barsSpraying({ unit, weapon, place, sprays }: Firer, to: Place, second: Place): Bar | undefined {
  if (to === place || second === place) return bar('own-location', 'A9.5', 'cannot spray its own Location');
  if (unit.mounted !== undefined) return bar('cannot-spray', 'A13.4', 'cannot use Spraying Fire from horseback');
  if (!sprays) return bar('cannot-spray', 'A7.34', 'is not capable of Spraying Fire');
  const isTooFar = !weapon && Math.max(distance(place, to), distance(place, second)) > SQUAD_SPRAYING_RANGE;
  return isTooFar ? bar('out-of-range', 'A7.34', `can spray only within ${SQUAD_SPRAYING_RANGE} hexes`) : undefined;
}

export function barsSnapShot(state: State, { unit, place }: Firer, to: Place): Bar | undefined {
  if (place.ground === to.ground) return bar('own-hex', 'A8.15', 'gets no Snap Shot at a unit that enters its hex');
  const hasTaken = state.exposure?.snapShots.some((ref) => findUnit(state, ref) === unit);
  return hasTaken ? bar('has-snapped', 'A8.15', 'has had its Snap Shot at that hexside') : undefined;
}
