// Looking through the enemy for targets, or for firers. Each search gives the first `most` that it finds. What is out
// of range or sight by the book is passed over without a reason being found, unless a house rule might allow it.
import { houseKey } from '../../../../core/house.js';
import type { Hex } from '../../../../hex/grid.js';
import { boardOf, cardOf, longestRange } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { hexOf, isActivated } from '../units.js';
import { musterOf, unitsOf } from '../whereabouts.js';
import { isBlocked } from './sight.js';
import { barsDirect, barsIndirect, longestShot, MOST_STRETCH } from './targets.js';

type Test = (enemy: Unit, hex: Hex, range: number) => boolean;

function enemiesWithin(state: State, unit: Unit, longest: number, most: number, test: Test): Unit[] {
  const { distance } = boardOf(state);
  const from = hexOf(state, unit);
  const enemies = unitsOf(state, enemyOf(unit.side));
  const muster = musterOf(state, enemyOf(unit.side));
  const limit = houseKey(state) ? Infinity : longest;
  const found: Unit[] = [];
  for (let place = 0; place < enemies.length && found.length < most; place++) {
    const hex = muster.of(enemies).placeAt(place);
    const range = distance(from, hex);
    const enemy = enemies[place];
    if (range <= limit && enemy && test(enemy, hex, range)) found.push(enemy);
  }
  return found;
}

const maySee = (state: State, from: Hex, to: Hex): boolean =>
  houseKey(state) !== undefined || !isBlocked(state, from, to);

export function directTargets(state: State, firer: Unit, mayTurn = false, most = Infinity): Unit[] {
  const from = hexOf(state, firer);
  const isTarget: Test = (target, to) => maySee(state, from, to) && !barsDirect(state, firer, target, mayTurn);
  return enemiesWithin(state, firer, longestShot(state, firer), most, isTarget);
}

export function indirectTargets(state: State, firer: Unit, eyes: Unit, most = Infinity): Unit[] {
  const from = hexOf(state, eyes);
  const isTarget: Test = (target, to) => maySee(state, from, to) && !barsIndirect(state, firer, eyes, target);
  return enemiesWithin(state, firer, cardOf(state, firer).support?.most ?? 0, most, isTarget);
}

/** The enemies that have yet to act, and that `mayFire` lets fire directly at a target. */
export function readyFirers(state: State, target: Unit, most: number, mayFire: (firer: Unit) => boolean): Unit[] {
  const to = hexOf(state, target);
  const isFirer: Test = (firer, from, range) =>
    !isActivated(firer) &&
    (houseKey(state) !== undefined || (range <= longestShot(state, firer) && !isBlocked(state, to, from))) &&
    mayFire(firer);
  return enemiesWithin(state, target, longestRange(state) + MOST_STRETCH, most, isFirer);
}
