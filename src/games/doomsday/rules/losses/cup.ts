// 13.1: the SNAFU cup. It is the counter mix less the markers on units, so no marker is ever lost or doubled.
import type { Findings } from '../../../../core/findings.js';
import { memo } from '../../../../core/memo.js';
import { SNAFU_MARKERS } from '../../charts.js';
import type { Unit } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { type Side, sideOf, SIDES } from '../../terms.js';
import { unitMuster } from '../muster.js';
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

const markersOf = (side: Side): ReadonlyMap<SnafuFace, SnafuMarker> =>
  new Map(FACES.map((face) => [face, `${side}-${KINDS[face]}`]));
const MARKERS = { pact: markersOf('pact'), nato: markersOf('nato') };

export const markerOf = (side: Side, face: SnafuFace): SnafuMarker => MARKERS[side].get(face) as SnafuMarker;

/** How many of each marker are in the cup. */
export type SnafuCup = Readonly<Record<SnafuMarker, number>>;

/** A reinforcement arrives with any markers that its scenario gives it. */
const markedCounters = memo(({ counters }: Scenario) => counters.units.filter(({ snafus }) => snafus));

const mixOf = memo(({ charts }: Scenario): SnafuCup => {
  const mix = SIDES.flatMap((side) => SNAFU_MARKERS.map((kind) => [`${side}-${kind}`, charts.mix.snafu[side][kind]]));
  return Object.fromEntries(mix) as SnafuCup;
});

/** The SNAFU markers that are on no unit, with any that have just been drawn and are yet to be placed (13.1). */
export function snafuCup(state: State): SnafuCup {
  const cup = { ...mixOf(state.scenario) };
  const take = (side: Side, snafus: Unit['snafus']): void => {
    if (snafus) for (const face of snafus) cup[markerOf(side, face)] -= 1;
  };
  for (const side of SIDES) for (const { snafus } of unitMuster(state, side).posts) take(side, snafus);
  for (const { id, nation, snafus } of markedCounters(state.scenario)) {
    if (state.boxes.reinforcements.includes(id)) take(sideOf(nation), snafus);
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
