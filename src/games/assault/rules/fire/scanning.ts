// Looking through the enemy for targets, or for firers. Each gives the first `most` that it finds.
import { houseKey } from '../../../../core/house.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { boardOf, cardOf } from '../../field.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { hexOf } from '../units.js';
import { unitsOf, whereabouts } from '../whereabouts.js';
import { isBlocked } from './sight.js';
import { barsDirect, barsIndirect, longestShot } from './targets.js';

/**
 * The enemies of a unit that pass a test, which must fail beyond `range` or with no line from `eyes`. By the book
 * those are passed over unasked, but a house rule may allow anything.
 */
export function enemiesInView(
  state: State,
  unit: Unit,
  eyes: Unit,
  range: number,
  most: number,
  test: (enemy: Unit) => boolean,
): Unit[] {
  const { distance } = boardOf(state);
  const at = hexOf(state, unit);
  const from = eyes === unit ? at : hexOf(state, eyes);
  const enemies = unitsOf(state, enemyOf(unit.side));
  const { hexes } = whereabouts(state, enemyOf(unit.side));
  const isByBook = !houseKey(state);
  const found: Unit[] = [];
  for (let place = 0; place < enemies.length && found.length < most; place++) {
    const to: Hex = hexes[place] ?? NOWHERE;
    if (isByBook && (distance(at, to) > range || isBlocked(state, from, to))) continue;
    const enemy = enemies[place];
    if (enemy && test(enemy)) found.push(enemy);
  }
  return found;
}

export const directTargets = (state: State, firer: Unit, mayTurn = false, most = Infinity): Unit[] =>
  enemiesInView(
    state,
    firer,
    firer,
    longestShot(state, firer),
    most,
    (target) => !barsDirect(state, firer, target, mayTurn),
  );

export const indirectTargets = (state: State, firer: Unit, eyes: Unit, most = Infinity): Unit[] =>
  enemiesInView(
    state,
    firer,
    eyes,
    cardOf(state, firer).support?.most ?? 0,
    most,
    (target) => !barsIndirect(state, firer, eyes, target),
  );
