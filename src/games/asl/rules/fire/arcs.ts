// The field of fire of a heavier machine gun in close terrain (A9.21).
import type { Direction } from '../../../../hex/layout.js';
import type { WeaponType } from '../../components.js';
import type { Place } from '../../map/index.js';
import type { State, Weapon } from '../../state.js';
import { boardOf } from '../units.js';
import type { Firer } from './firer.js';
import type { Group } from './group.js';

function arcsHolding(state: State, from: Place, to: Place): readonly NonNullable<Weapon['arc']>[] {
  if (from.ground !== to.ground) return boardOf(state).arcs(from, to);
  return from === to ? [] : [to.storey > from.storey ? 'up' : 'down'];
}

export const isInArc = (state: State, { weapon, place }: Pick<Firer, 'weapon' | 'place'>, to: Place): boolean =>
  weapon?.arc === undefined || place === to || arcsHolding(state, place, to).includes(weapon.arc);

export function isFixedByFiring({ kind }: WeaponType, place: Place): boolean {
  if (kind !== 'mmg' && kind !== 'hmg') return false;
  return place.building !== null || place.terrain.some((terrain) => terrain === 'woods' || terrain.endsWith('rubble'));
}

/** The arcs that the firer may choose among. */
export function arcsFor(state: State, { firers }: Group, to: Place): Direction[] {
  const arcs: Direction[] = [];
  for (let i = 0; i < firers.length; i++) {
    const { fixesArc, place } = firers[i] as Firer;
    if (!fixesArc) continue;
    for (const arc of arcsHolding(state, place, to)) if (typeof arc === 'number' && !arcs.includes(arc)) arcs.push(arc);
  }
  return arcs;
}

export function arcAfter(state: State, firer: Firer, to: Place, chosen: Direction | undefined): Weapon['arc'] {
  if (!firer.fixesArc) return firer.weapon?.arc;
  const arcs = arcsHolding(state, firer.place, to);
  return arcs.find((arc) => arc === chosen) ?? arcs[0];
}
