// 13.1: the SNAFU cup. It is the counter mix less the markers on units, so no marker is ever lost or doubled.
import type { Findings } from '../../../../core/findings.js';
import { SNAFU_MARKERS } from '../../charts.js';
import type { State } from '../../state.js';
import { type Side, sideOf, SIDES } from '../../terms.js';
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
export function snafuCup({ units, boxes, scenario }: State): SnafuCup {
  const cup = {} as Record<SnafuMarker, number>;
  for (const side of SIDES) {
    for (const kind of SNAFU_MARKERS) cup[`${side}-${kind}`] = scenario.charts.mix.snafu[side][kind];
  }
  // A reinforcement arrives with any markers that its scenario gives it.
  const coming = scenario.counters.units.filter(({ id, snafus }) => snafus && boxes.reinforcements.includes(id));
  for (const { nation, snafus = [] } of [...units.pact, ...units.nato, ...coming]) {
    for (const face of snafus) cup[markerOf(sideOf(nation), face)] -= 1;
  }
  return cup;
}

/** The counter mix is a limit (13.1.2). `path` is where the units are listed. */
export function checkCup(state: State, findings: Findings, path: string): void {
  for (const [marker, left] of Object.entries(snafuCup(state))) {
    const message = `the units bear ${-left} more of the SNAFU marker ${marker} than the counter mix holds`;
    findings.insist(left >= 0, 'beyond-the-mix', path, message);
  }
}
