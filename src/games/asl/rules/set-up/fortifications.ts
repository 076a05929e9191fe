// Hidden foxholes (A12.33).
import type { RuleId } from '../../citations.js';
import type { Foxhole } from '../../counters.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { changed } from '../changes.js';
import { isGoodOrder } from '../personnel.js';
import { haveSameSight, sees } from '../sight.js';
import { placeAt, placeOf, placesWhere, unitsWith } from '../units.js';

const SPOTTING_RANGE = 16;

export const isInHiddenFoxhole = ({ foxholes }: State, { entrenched, side, location }: Unit): boolean =>
  entrenched === true && foxholes.some((each) => each.location === location && each.hiddenBy === side);

/** A unit as its enemy must take it to be: above ground, until its foxhole is found. */
export const outwardly = (state: State, unit: Unit): Unit =>
  isInHiddenFoxhole(state, unit) ? changed(unit, { entrenched: undefined }) : unit;

function spots(state: State, from: Place, location: string): boolean {
  const place = placeAt(state, location);
  return (!place.concealing || distance(from, place) <= SPOTTING_RANGE) && sees(state, from, place);
}

function isSpotter(enemy: Unit, state: State): boolean {
  if (enemy.hidden || !isGoodOrder(enemy)) return false;
  const digger = enemyOf(enemy.side);
  const from = placeOf(state, enemy);
  for (const { location, hiddenBy } of state.foxholes) {
    if (hiddenBy === digger && spots(state, from, location)) return true;
  }
  return false;
}

/** For a kept list that reads who can see which foxholes. */
export const haveSameFoxholes = (one: State, other: State): boolean =>
  one.foxholes === other.foxholes && haveSameSight(one, other);

/** The Locations of those who can see a hidden foxhole of the enemy's. */
const spottersOf = placesWhere(isSpotter, haveSameFoxholes);

const dugIn = unitsWith('entrenched');

function isFound(state: State, { location, hiddenBy }: Foxhole): boolean {
  if (!hiddenBy) return false;
  if (spottersOf(state, enemyOf(hiddenBy)).some((from) => spots(state, from, location))) return true;
  const inside = dugIn(state, hiddenBy).filter((unit) => unit.location === location);
  if (inside.length === 0) return false;
  const place = placeAt(state, location);
  // During the set-up, those inside may yet be given a "?".
  const isGivenAway = state.phase !== 'set-up' && inside.some(({ concealed }) => !concealed);
  const isTemUsed =
    inside.some(({ hidden }) => !hidden) &&
    state.volleys.some(({ from, target }) => target === location && sees(state, placeAt(state, from), place));
  return isGivenAway || isTemUsed;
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

/** A side's foxholes can come to light only if the enemy sees one, or its own men are in one. */
export function mayRevealFortifications(state: State): boolean {
  // A side's foxholes mostly come together, so remembering one side spares nearly every repeat.
  let cleared: Side | undefined;
  for (const { hiddenBy } of state.foxholes) {
    if (!hiddenBy || hiddenBy === cleared) continue;
    if (spottersOf(state, enemyOf(hiddenBy)).length > 0 || dugIn(state, hiddenBy).length > 0) return true;
    cleared = hiddenBy;
  }
  return false;
}

export function revealFortifications(play: Play): void {
  const found = play.state.foxholes.filter((foxhole) => isFound(play.state, foxhole));
  showFoxholes(play, found, 'A12.3');
}
