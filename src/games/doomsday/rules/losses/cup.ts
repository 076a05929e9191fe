// 13.1: the SNAFU cup. It is the counter mix less the markers on units, so no marker is ever lost or doubled.
import { SNAFU_MARKERS } from '../../charts.js';
import type { State } from '../../state.js';
import { type Side, SIDES } from '../../terms.js';
import type { SnafuFace, SnafuKind, SnafuMarker } from './terms.js';

const KINDS: Readonly<Record<SnafuFace, SnafuKind>> = {
  'low-fuel': 'fuel',
  'no-fuel': 'fuel',
  'low-ammo': 'ammo',
  'no-ammo': 'ammo',
  'great-leader': 'leader',
  'poor-leader': 'leader',
  'radio-out': 'radio-out',
  'key-leader': 'key-leader',
};

export const FACES = Object.keys(KINDS) as readonly SnafuFace[];

export const markerOf = (side: Side, face: SnafuFace): SnafuMarker => `${side}-${KINDS[face]}`;

/** How many of each marker are in the cup. */
export type SnafuCup = Readonly<Record<SnafuMarker, number>>;

/** The SNAFU markers that are on no unit, with any that have just been drawn and are yet to be placed (13.1). */
export function snafuCup({ units, scenario }: State): SnafuCup {
  const cup = {} as Record<SnafuMarker, number>;
  for (const side of SIDES) {
    for (const kind of SNAFU_MARKERS) cup[`${side}-${kind}`] = scenario.charts.mix.snafu[side][kind];
    for (const { snafus } of units[side]) if (snafus) for (const face of snafus) cup[markerOf(side, face)] -= 1;
  }
  return cup;
}
