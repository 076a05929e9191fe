// Hidden foxholes (A12.33).
import type { RuleId } from '../../citations.js';
import type { Foxhole } from '../../counters.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Play } from '../../types.js';
import { changed } from '../changes.js';
import { isGoodOrder } from '../personnel.js';
import { rangeBetween, sees } from '../sight.js';
import { placeAt, placeOf, unitsAt, unitsOf } from '../units.js';

const SPOTTING_RANGE = 16;

export const isInHiddenFoxhole = ({ foxholes }: State, { entrenched, side, location }: Unit): boolean =>
  entrenched === true && foxholes.some((each) => each.location === location && each.hiddenBy === side);

/** A unit as its enemy must take it to be: above ground, until its foxhole is found. */
export const outwardly = (state: State, unit: Unit): Unit =>
  isInHiddenFoxhole(state, unit) ? changed(unit, { entrenched: undefined }) : unit;

function isFound(state: State, { location, hiddenBy }: Foxhole): boolean {
  if (!hiddenBy) return false;
  const place = placeAt(state, location);
  const inside = unitsAt(state, hiddenBy, location).filter(({ entrenched }) => entrenched);
  // During the set-up, those inside may yet be given a "?".
  const isGivenAway = state.phase !== 'set-up' && inside.some(({ concealed }) => !concealed);
  const isTemUsed =
    inside.some(({ hidden }) => !hidden) &&
    state.volleys.some(({ from, target }) => target === location && sees(state, placeAt(state, from), place));
  if (isGivenAway || isTemUsed) return true;
  return unitsOf(state, enemyOf(hiddenBy)).some((enemy) => {
    if (enemy.hidden || !isGoodOrder(enemy)) return false;
    const from = placeOf(state, enemy);
    return (!place.concealing || rangeBetween(state, from, place) <= SPOTTING_RANGE) && sees(state, from, place);
  });
}

export function showFoxholes(play: Play, found: readonly Foxhole[], rule: RuleId): void {
  const { state } = play;
  if (found.length === 0) return;
  // In the order of the map, which tells nothing of the order of placing.
  const shown = found
    .map(({ location, squads }) => ({ location, squads }))
    .sort((one, other) => placeAt(state, one.location).index - placeAt(state, other.location).index);
  play.set({ foxholes: [...state.foxholes.filter((each) => !found.includes(each)), ...shown] });
  for (const foxhole of shown) play.emit({ type: 'foxhole-revealed', rule, ...foxhole });
}

export function revealFortifications(play: Play): void {
  const found = play.state.foxholes.filter((foxhole) => isFound(play.state, foxhole));
  showFoxholes(play, found, 'A12.3');
}
