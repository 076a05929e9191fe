// 13.1: the SNAFU cup. It is the counter mix less the markers on units, so no marker is ever lost or doubled.
import type { Findings } from '../../../../core/findings.js';
import { EMPTY } from '../../../../core/lists.js';
import { latest, memo } from '../../../../core/memo.js';
import { SNAFU_MARKERS } from '../../charts.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { type Side, sideOf, SIDES } from '../../terms.js';
import { unitMuster } from '../muster.js';
import type { Post } from '../posts.js';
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

/** How many of each marker are in the cup. */
export type SnafuCup = Readonly<Record<SnafuMarker, number>>;

export const MARKERS = SIDES.flatMap((side) => SNAFU_MARKERS.map((kind): SnafuMarker => `${side}-${kind}`));

const KIND_PLACES = new Map(FACES.map((face) => [face, SNAFU_MARKERS.indexOf(KINDS[face])]));

const placeOf = (side: Side, face: SnafuFace): number =>
  (side === SIDES[0] ? 0 : SNAFU_MARKERS.length) + (KIND_PLACES.get(face) as number);

export const markerOf = (side: Side, face: SnafuFace): SnafuMarker => MARKERS[placeOf(side, face)] as SnafuMarker;

const mixOf = memo(({ charts }: Scenario) =>
  SIDES.flatMap((side) => SNAFU_MARKERS.map((kind) => charts.mix.snafu[side][kind])),
);

/** A reinforcement arrives with any markers that its scenario gives it. */
const markedCounters = memo(({ counters }: Scenario) => counters.units.filter(({ snafus }) => snafus));

function take(left: number[], side: Side, snafus: readonly SnafuFace[]): void {
  for (const face of snafus) (left[placeOf(side, face)] as number) -= 1;
}

/** How many of each of `MARKERS` are on no unit, with any that have just been drawn and are yet to be placed (13.1). */
export const markersLeft = latest((state: State): readonly number[] => {
  const left = mixOf(state.scenario).slice();
  for (const side of SIDES) {
    const { posts } = unitMuster(state, side);
    for (let i = 0; i < posts.length; i++) {
      const { snafus } = posts[i] as Post;
      if (snafus) take(left, side, snafus);
    }
  }
  for (const { id, nation, snafus = EMPTY } of markedCounters(state.scenario)) {
    if (state.boxes.reinforcements.includes(id)) take(left, sideOf(nation), snafus);
  }
  return left;
});

export const snafuCup = (state: State): SnafuCup =>
  Object.fromEntries(markersLeft(state).map((left, i) => [MARKERS[i], left])) as SnafuCup;

/** The counter mix is a limit (13.1.2). `path` is where the units are listed. */
export function checkCup(state: State, findings: Findings, path: string): void {
  for (const [marker, left] of Object.entries(snafuCup(state))) {
    const message = `the units bear ${-left} more of the SNAFU marker ${marker} than the counter mix holds`;
    findings.insist(left >= 0, 'beyond-the-mix', path, message);
  }
}
