// The groups that are left when part of a Fire Group drops out (A7.52).
import { unique } from '../../../../core/lists.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { canLead } from '../morale/levels.js';
import { isHero, isLeader } from '../personnel.js';
import { ownUnit, ownWeapon, placeOf } from '../units.js';
import { barsFiring, chainFrom } from './group.js';
import { groupOf } from './muster.js';

export function chainsOf(state: State, places: readonly Place[]): Place[][] {
  const chain = chainFrom(state, places);
  const rest = places.filter((place) => !chain.includes(place));
  return chain.length === 0 ? [] : [chain, ...chainsOf(state, rest)];
}

/** A Sniper may strike between the parts of one attack. Those who can still fire do so, as the groups that they make. */
export function regroup(state: State, side: Side, names: readonly string[]): string[][] {
  const able = names.flatMap((name) => {
    const { unit = ownUnit(state, side, name), weapon } = ownWeapon(state, side, name) ?? {};
    if (!unit || barsFiring(state, unit)) return [];
    const isIdle = !weapon && isLeader(state, unit) && !isHero(state, unit) && !canLead(state, unit);
    return isIdle ? [] : { name, place: placeOf(state, unit) };
  });
  // A squad that has become a half-squad may have too few hands for all that it was to fire.
  const fitted = (part: string[]): string[] =>
    groupOf(state, side, part)
      ? part
      : part.reduce<string[]>((kept, name) => (groupOf(state, side, [...kept, name]) ? [...kept, name] : kept), []);
  return chainsOf(state, unique(able.map(({ place }) => place)))
    .map((chain) => fitted(able.filter(({ place }) => chain.includes(place)).map(({ name }) => name)))
    .filter((part) => part.length > 0);
}
