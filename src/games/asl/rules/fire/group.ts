// A Fire Group, and who is fit to have a part in one (A7.1, A7.35, A7.5).
import { bar } from '../../../../core/citation.js';
import type { Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar } from '../../types.js';
import { handsOf, isDummy, isOutnumberedGuard } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { refOf } from '../units.js';
import type { Firer } from './firer.js';

export interface Group {
  readonly side: Side;
  readonly firers: readonly Firer[];
  readonly directors: readonly Unit[];
  readonly places: readonly Place[];
  /** How far it has 1 FP against a concealed target: see `blindReachOf`. None with a FT, or in several Locations. */
  readonly blindReach?: number | undefined;
}

/** The name that a firer goes by in public. */
export const nameOf = ({ unit, weapon }: Firer): string => weapon?.id ?? refOf(unit);

/** Everyone who has a part in the attack. */
export function membersOf({ firers, directors }: Pick<Group, 'firers' | 'directors'>): Unit[] {
  const members: Unit[] = [];
  for (const { unit, loader } of firers) {
    if (!members.includes(unit)) members.push(unit);
    if (loader && !members.includes(loader)) members.push(loader);
  }
  for (const leader of directors) if (!members.includes(leader)) members.push(leader);
  return members;
}

export function namesOf({ firers, directors }: Group): string[] {
  const names: string[] = [];
  for (const firer of firers) {
    names.push(nameOf(firer));
    if (firer.loader) names.push(refOf(firer.loader));
  }
  for (const leader of directors) names.push(refOf(leader));
  return names;
}

export function barsFiring(state: State, unit: Unit): Bar | undefined {
  if (isDummy(unit)) return bar('dummy', 'A12.11', 'is a Dummy');
  if (unit.offboard) return bar('offboard', 'A2.52', 'is not yet on the map');
  if (unit.broken) return bar('broken', 'A10.4', 'is broken');
  if (unit.unarmed) return bar('unarmed', 'A20.5', 'is unarmed');
  if (unit.melee) return bar('in-melee', 'A11.15', 'is locked in Melee');
  if (unit.ti) return bar('immobilised', 'A4.8', 'is Temporarily Immobilized');
  if (isOutnumberedGuard(state, unit)) return bar('guarding', 'A20.52', 'has too many prisoners to watch');
  if (state.phase !== 'prep-fire') return undefined;
  if (unit.berserk) return bar('berserk', 'A15.432', 'is berserk, and must charge instead');
  return unit.opportunity && bar('opportunity-firer', 'A7.25', 'is holding its fire for the Advancing Fire Phase');
}

/** Whether the unit has a hand free for this weapon, or has it in hand already (A7.351, A7.352). */
export const canMan = (state: State, unit: Unit, weapon: Weapon): boolean =>
  !weapon.fired && (weapon.used ?? (unit.manned ?? 0) + (unit.fired ? 1 : 0) < handsOf(state, unit));

/** How many hands a unit has taken up in Final Fire. */
export const handsSpent = (unit: Unit): number =>
  Number(unit.fired === 'final') + unit.weapons.filter(({ fired }) => fired === 'final').length;

/** The Locations that a chain of ADJACENT ones joins to the first (A7.5). */
export function chainFrom(state: State, places: readonly Place[]): Place[] {
  const chain = places.slice(0, 1);
  for (const from of chain)
    for (const to of places) if (!chain.includes(to) && areAdjacent(state, from, to)) chain.push(to);
  return chain;
}

/** Leadership counts, and stops cowering, only with a leader in every Location (A7.531). */
export const isDirected = ({ places, directors }: Group): boolean => directors.length === places.length;
