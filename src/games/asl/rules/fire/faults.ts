// Who may not fire together (A7.35, A7.5, A7.53).
import { bar, barred } from '../../../../core/citation.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Refusal } from '../../types.js';
import { canLead } from '../morale/levels.js';
import { canInfluence, handsOf, hasFired, nationOf, typeOf } from '../personnel.js';
import type { Firer } from './firer.js';
import { chainFrom, type Group, handsSpent } from './group.js';

/** Why some picks make no group. Most are only counted, so the sentence is made when it is wanted. */
export interface Fault {
  readonly code: string;
  readonly refusal: () => Refusal;
}

export const isFault = (group: Group | Fault): group is Fault => 'code' in group;

export const faultOf = (barring: Bar, unit: Unit, name = unit.id): Fault => ({
  code: barring.code,
  refusal: () => barred(barring, name, { units: [unit.id] }),
});

/** A squad has two hands and any other unit one, and fresh fire also counts what they have done already (A7.35). */
function isOverworked(state: State, unit: Unit, firers: readonly Firer[]): boolean {
  let own = 0;
  let taken = 0;
  let isFinal = false;
  for (const firer of firers) {
    if (firer.unit !== unit) continue;
    own++;
    if (firer.mode === 'fresh' && !firer.weapon?.used) taken++;
    isFinal ||= firer.mode === 'again' && state.phase === 'defensive-fire';
  }
  const hands = handsOf(state, unit);
  if (isFinal && handsSpent(unit) + own > hands) return true;
  return own > hands || (taken > 0 && (unit.manned ?? 0) + (unit.fired ? 1 : 0) + taken > hands);
}

/** A leader stays with the one unit or group that he first directed (A7.53). */
function barsHelping(leader: Unit, helped: readonly Firer[]): Bar | undefined {
  if (!hasFired(leader)) return undefined;
  const isSame = helped.every(({ unit, weapon }) => leader.directed?.includes(weapon?.id ?? unit.id));
  return isSame ? undefined : bar('has-directed', 'A7.53', 'may direct again only what he has directed already');
}

function barsDirector(state: State, leader: Unit, group: Group): Bar | undefined {
  const here = group.firers.filter(({ unit }) => unit.location === leader.location);
  if (leader.berserk) return bar('berserk', 'A15.41', 'is berserk, and leads nobody');
  if (!canLead(state, leader)) return bar('pinned', 'A7.831', 'is pinned, and cannot direct fire');
  if (here.length === 0) return bar('no-firepower', 'A7.5', 'has no firepower, and nobody in his Location to direct');
  if (group.firers.some(({ unit }) => unit === leader)) return bar('firing', 'A9.12', 'cannot both fire and direct');
  if (group.firers.some(({ unit }) => unit.berserk)) return bar('berserk', 'A15.42', 'cannot direct the berserk');
  if (!here.some(({ unit }) => canInfluence(state, leader, unit))) {
    return bar(
      'no-influence',
      here.every(({ unit }) => typeOf(state, unit).commissar) ? 'A25.221' : 'A25.24',
      'cannot lead those who are firing',
    );
  }
  if (group.directors.some((other) => other !== leader && other.location === leader.location)) {
    return bar('two-leaders', 'A10.7', 'cannot add his leadership to that of another');
  }
  return barsHelping(leader, group.firers);
}

/** What keeps a firer out of a group of several Locations. `chain` has those that hang together. */
function barsSharing(state: State, { unit, place }: Firer, chain: readonly Place[]): Bar | undefined {
  if (unit.berserk) return bar('berserk', 'A7.54', 'is berserk, and fires only with its own Location');
  if (nationOf(state, unit).onlyEliteFireGroups && typeOf(state, unit).class !== 'elite') {
    return bar('not-elite', 'A25.931', 'is not elite, and fires only with its own Location');
  }
  return chain.includes(place)
    ? undefined
    : bar('not-adjacent', 'A7.5', 'is not ADJACENT to the rest of the Fire Group');
}

const isFlame = (firer: Firer): boolean => firer.isFlame;

export function faultIn(state: State, group: Group): Fault | undefined {
  const { firers, directors, places } = group;
  if (firers.length > 1 && firers.some(isFlame)) {
    const barring = bar('fires-alone', 'A22.31', 'cannot share an attack in which a FT fires');
    return faultOf(barring, (firers[1] as Firer).unit);
  }
  const chain = places.length > 1 ? chainFrom(state, places) : undefined;
  for (const firer of firers) {
    const { unit } = firer;
    if (isOverworked(state, unit, firers)) {
      const rule = handsOf(state, unit) > 1 ? 'A7.351' : 'A7.352';
      return faultOf(bar('no-hands', rule, 'cannot fire so many things'), unit);
    }
    const barring = chain && barsSharing(state, firer, chain);
    if (barring) return faultOf(barring, unit);
  }
  for (const leader of directors) {
    const barring = barsDirector(state, leader, group);
    if (barring) return faultOf(barring, leader);
  }
  for (const firer of firers) {
    const barring = firer.loader && barsHelping(firer.loader, [firer]);
    if (barring && firer.loader) return faultOf(barring, firer.loader);
  }
  return undefined;
}
