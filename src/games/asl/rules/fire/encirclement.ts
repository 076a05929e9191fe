// Encirclement (A7.7).
import { joined, unique } from '../../../../core/lists.js';
import { spread } from '../../../../hex/links.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { isArmed, isHero } from '../personnel.js';
import { boardOf, placeOf, seenAt, unconcealedAt } from '../units.js';

type Bearing = NonNullable<State['crossfire']>[number]['bearings'][number];

/** Whether no way down to the ground is free of the enemy (A7.72). */
function isCutOff(state: State, side: Side, start: Place): boolean {
  const isHeld = ({ label }: Place): boolean =>
    unconcealedAt(state, enemyOf(side), label).some((enemy) => !enemy.broken && isArmed(enemy));
  const beyond = (place: Place): Place[] =>
    boardOf(state)
      .crossings(place)
      .map(({ to }) => to)
      .filter((to) => !isHeld(to));
  for (const place of spread([start], beyond)) if (place.storey === 0) return false;
  return true;
}

export function isEncircled(state: State, unit: Unit): boolean {
  if (unit.berserk || unit.offboard || isHero(state, unit)) return false;
  const isMarked = state.encircled.some(
    ({ location, side }) => location === unit.location && (side === unit.side || unit.melee),
  );
  const place = placeOf(state, unit);
  return isMarked || (place.storey > 0 && isCutOff(state, unit.side, place));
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

function bearingsOf(state: State, target: Place, from: Place): Bearing[] {
  if (from !== target && from.ground === target.ground) return [from.storey > target.storey ? 'above' : 'below'];
  const bearing = boardOf(state).bearing(target, from);
  return bearing === null ? [] : [bearing];
}

/** A Location that an attack was aimed at, and those of its firers that count toward Encirclement. */
export interface Crossing {
  readonly to: Place;
  readonly from: readonly Place[];
}

/** Adds an attack to the run of those on its targets, and ends the run on any other Location. */
export function noteCrossfire(play: Play, side: Side, aimed: readonly Crossing[]): void {
  const { state } = play;
  if (state.phase === 'movement') return;
  const crossfire = aimed.map(({ to, from }) => {
    const earlier = state.crossfire?.find(({ target }) => target === to.label)?.bearings ?? [];
    return {
      target: to.label,
      bearings: unique(joined([earlier, joined(from.map((each) => bearingsOf(state, to, each)))])),
    };
  });
  play.set({ crossfire });
  for (const { target: location, bearings } of crossfire) {
    const isMarked = state.encircled.some((each) => each.location === location && each.side === side);
    if (isMarked || bearings.length < 2 || !surrounds(bearings) || seenAt(state, side, location).length === 0) continue;
    play.set({ encircled: [...play.state.encircled, { location, side }] });
    play.emit({ type: 'encircled', rule: 'A7.7', location, side });
  }
}

/** The marker stays for as long as someone is there to suffer from it. */
export function liftEncirclements(play: Play): void {
  const { state } = play;
  for (const marker of state.encircled) {
    const isBinding = (unit: Unit): boolean => unit.concealed ?? (!unit.berserk && !isHero(state, unit));
    if (seenAt(state, marker.side, marker.location).some(isBinding)) continue;
    play.set({
      encircled: play.state.encircled.filter((each) => each !== marker),
    });
    play.emit({ type: 'encirclement-ended', rule: 'A7.7', ...marker });
  }
}
