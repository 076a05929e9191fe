// Whom an attack on a Location hits, and which of them fare alike (A7.4, A8.1, A12.13).
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { prisonersOf, unitsAt } from '../units.js';
import type { Strength } from './shot.js';

const isConcealed = ({ concealed }: Unit): boolean => concealed === true;
const isSeen = ({ hidden }: Unit): boolean => !hidden;

const publicKeyOf = ({ concealed, handle, hidden }: Unit): string => (hidden ? '~' : concealed ? (handle ?? '') : '');
const byHandle = (one: Unit, other: Unit): number =>
  Number(publicKeyOf(one) > publicKeyOf(other)) - Number(publicKeyOf(one) < publicKeyOf(other));

/** The units' own order would tell which concealed counter is which, so those come last, by handle. */
export const inPublicOrder = (units: readonly Unit[]): readonly Unit[] =>
  units.length > 1 && units.some(isConcealed) ? units.toSorted(byHandle) : units;

/** First Fire hits only those who move (A8.1). Other fire hits all, with any friends in Melee or held there (A7.4, A20.54). */
export function victimsIn(state: State, side: Side, location: string): Unit[] {
  const isFirstFire = state.phase === 'movement' && side !== state.attacker;
  const enemies = inPublicOrder(unitsAt(state, enemyOf(side), location));
  const victims: Unit[] = [];
  for (const enemy of enemies) if (!isFirstFire || enemy.exposed) victims.push(enemy);
  if (!isFirstFire) {
    for (const friend of unitsAt(state, side, location)) {
      if (friend.melee ?? (friend.unarmed && enemies.some(isSeen))) victims.push(friend);
    }
  }
  // Prisoners share the lot of their Guards.
  for (let i = 0, free = victims.length; i < free; i++) {
    for (const prisoner of prisonersOf(state, victims[i] as Unit)) victims.push(prisoner);
  }
  return victims;
}

export interface Blow<Figures extends Strength = Strength> {
  readonly victims: readonly Unit[];
  readonly strength: Figures;
}

const faresAlike = ({ victims, strength }: Blow, victim: Unit, { firepower, drm }: Strength): boolean =>
  firepower === strength.firepower && drm === strength.drm && victims[0]?.hidden === victim.hidden;

/** One roll is read apart for each set of targets that has its own firepower or DRM (A.5, A12.13). */
export function blowsOn<Figures extends Strength>(
  victims: readonly Unit[],
  strengthOn: (victim?: Unit) => Figures,
): Blow<Figures>[] {
  const blows: { victims: Unit[]; strength: Figures }[] = [];
  for (const victim of victims) {
    const strength = strengthOn(victim);
    const alike = blows.find((blow) => faresAlike(blow, victim, strength));
    if (alike) alike.victims.push(victim);
    else blows.push({ victims: [victim], strength });
  }
  // Fire at a Location that looks empty must be told in the same way, whether or not it is.
  if (victims.some(isSeen)) return blows;
  const unseen = [{ victims: [] as Unit[], strength: strengthOn() }];
  return blows.length === 0 ? unseen : unseen.concat(blows);
}
