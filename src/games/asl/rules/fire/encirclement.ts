// Encirclement (A7.7).
import { without } from '../../../../core/lists.js';
import { spread } from '../../../../hex/links.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { isArmed, isHero } from '../personnel.js';
import { boardOf, placeOf, seenAt, stackIn } from '../units.js';

type Bearing = NonNullable<State['crossfire']>[number]['bearings'][number];

const barsTheWay = (enemy: Unit): boolean => !enemy.concealed && !enemy.broken && isArmed(enemy);

/** Whether no way down to the ground is free of the enemy (A7.72). */
function isCutOff(state: State, side: Side, start: Place): boolean {
  const beyond = (from: Place): Place[] =>
    boardOf(state)
      .crossings(from)
      .map(({ to }) => to)
      .filter((to) => !stackIn(state, enemyOf(side), to).some(barsTheWay));
  for (const place of spread([start], beyond)) if (place.storey === 0) return false;
  return true;
}

const isUnderMarker = ({ encircled }: State, unit: Unit): boolean =>
  encircled.some(({ location, side }) => location === unit.location && (side === unit.side || unit.melee));

export function isEncircled(state: State, unit: Unit): boolean {
  const place = placeOf(state, unit);
  if (state.encircled.length === 0 && place.storey === 0) return false;
  if (unit.berserk || unit.offboard || isHero(state, unit)) return false;
  return isUnderMarker(state, unit) || (place.storey > 0 && isCutOff(state, unit.side, place));
}

/** Even bearings are hexsides, and odd ones hexspines. */
function surrounds(bearings: readonly Bearing[]): boolean {
  const has = (clock: number): boolean => bearings.includes(clock % 12);
  const closesRing = (clock: number): boolean =>
    has(clock + 6) || (clock % 2 === 0 ? has(clock + 4) && has(clock + 8) : has(clock + 5) && has(clock + 7));
  return (
    (bearings.includes('above') && bearings.includes('below')) ||
    bearings.some((bearing) => typeof bearing === 'number' && closesRing(bearing))
  );
}

function bearingOf(state: State, target: Place, from: Place): Bearing | null {
  if (from !== target && from.ground === target.ground) return from.storey > target.storey ? 'above' : 'below';
  return boardOf(state).bearing(target, from);
}

/** A Location that an attack was aimed at, and those of its firers that count toward Encirclement. */
export interface Crossfire {
  readonly to: Place;
  readonly from: readonly Place[];
}

function bearingsAfter(state: State, { to, from }: Crossfire): Bearing[] {
  let bearings: Bearing[] = [];
  for (const run of state.crossfire ?? []) if (run.target === to.label) bearings = run.bearings.slice();
  for (const place of from) {
    const bearing = bearingOf(state, to, place);
    if (bearing !== null && !bearings.includes(bearing)) bearings.push(bearing);
  }
  return bearings;
}

function putMarker(play: Play, side: Side, location: string): void {
  const { encircled } = play.state;
  const isMarked = encircled.some((each) => each.location === location && each.side === side);
  if (isMarked || seenAt(play.state, side, location).length === 0) return;
  play.set({ encircled: [...encircled, { location, side }] });
  play.emit({ type: 'encircled', rule: 'A7.7', location, side });
}

/** Adds an attack to the run of those on its targets, and ends the run on any other Location. */
export function noteCrossfire(play: Play, side: Side, aimed: readonly Crossfire[]): void {
  const { state } = play;
  if (state.phase === 'movement') return;
  const crossfire: { target: string; bearings: Bearing[] }[] = [];
  for (const each of aimed) crossfire.push({ target: each.to.label, bearings: bearingsAfter(state, each) });
  play.set({ crossfire });
  for (const { target, bearings } of crossfire)
    if (bearings.length > 1 && surrounds(bearings)) putMarker(play, side, target);
}

/** The marker stays for as long as someone is there to suffer from it. */
export function liftEncirclements(play: Play): void {
  const { state } = play;
  for (const marker of state.encircled) {
    const isBinding = (unit: Unit): boolean => unit.concealed ?? (!unit.berserk && !isHero(state, unit));
    if (seenAt(state, marker.side, marker.location).some(isBinding)) continue;
    play.set({ encircled: without(play.state.encircled, marker) });
    play.emit({ type: 'encirclement-ended', rule: 'A7.7', ...marker });
  }
}
