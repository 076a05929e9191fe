// The direction of a wave (A25.231), and what lies ahead of it and beside it (A25.2311).
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { boardOf, placeAt, placeOf } from '../units.js';
import { targetsOf } from './chain.js';
import type { WaveKind } from './kinds.js';
import type { Heading } from './terms.js';

/** Further than any wave can run. */
const LINE_LENGTH = 40;
const CLOCKS = [...Array(12).keys()];

/** The hexes of the line as far as the target. */
function approachOf(state: State, { target, clock, hand = 'left' }: Heading): Place[] {
  const { ground } = placeAt(state, target);
  return [ground, ...boardOf(state).grain(ground, (clock + 6) % 12, hand === 'left' ? 'right' : 'left', LINE_LENGTH)];
}

const rangeToAny = (state: State, from: Place, hexes: readonly Place[]): number =>
  Math.min(...hexes.map((hex) => boardOf(state).range(from, hex)));

export function rangeToLine(state: State, heading: Heading, from: Place): number {
  const { target, clock, hand = 'left' } = heading;
  const beyond = boardOf(state).grain(placeAt(state, target).ground, clock, hand, LINE_LENGTH);
  return rangeToAny(state, from, [...approachOf(state, heading), ...beyond]);
}

/** For each target, the lines that come to it from nearest to a unit that can see it. */
export function headingsFor(state: State, kind: WaveKind, units: readonly Unit[]): Heading[] {
  const sightings = units.flatMap((unit) =>
    targetsOf(state, kind, unit).map((to) => ({ from: placeOf(state, unit), to })),
  );
  return [...new Set(sightings.map(({ to }) => to.label))].sort().flatMap((target) => {
    const watchers = sightings.filter(({ to }) => to.label === target);
    const headings = CLOCKS.flatMap((clock): Heading[] =>
      clock % 2 === 0 ? [{ target, clock }] : (['left', 'right'] as const).map((hand) => ({ target, clock, hand })),
    );
    const gaps = headings.map((each) =>
      Math.min(...watchers.map(({ from }) => rangeToAny(state, from, approachOf(state, each)))),
    );
    return headings.filter((_, i) => gaps[i] === Math.min(...gaps));
  });
}

/** A Hex Grain has three Forward hexes. An Alternate Hex Grain has two, with a Side hex beyond each. */
export function quarterOf({ clock }: Heading, direction: number): 'forward' | 'side' | 'rear' {
  const turn = (2 * direction - clock + 12) % 12;
  const angle = Math.min(turn, 12 - turn);
  return angle <= 2 ? 'forward' : angle === 3 ? 'side' : 'rear';
}
