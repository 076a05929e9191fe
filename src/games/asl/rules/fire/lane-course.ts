// Where a Fire Lane may run (A9.22, A9.221).
import { bar, barred } from '../../../../core/citation.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import type { Bar, Refusal } from '../../types.js';
import { isMachineGun } from '../personnel.js';
import { touchesHexside } from '../sight.js';
import { boardOf, placeAt } from '../units.js';
import type { Firer } from './firer.js';
import type { Group } from './group.js';
import type { Attack, Lane } from './terms.js';

export type Course = Pick<Lane, 'clock' | 'hand'>;

const COURSES: readonly Course[] = [...Array(12).keys()].flatMap((clock) =>
  (clock % 2 === 0 ? (['left'] as const) : (['left', 'right'] as const)).map((hand) => ({ clock, hand })),
);

/** The Hex Grains and Alternate Hex Grains from one hex that pass through another. */
export function coursesThrough(state: State, from: Place, to: Place): Course[] {
  const board = boardOf(state);
  const range = board.range(from, to);
  const bearing = board.bearing(from, to) ?? 0;
  // A grain strays from its own bearing by no more than the next.
  return COURSES.filter(
    ({ clock, hand }) => touchesHexside(clock, bearing) && board.grain(from, clock, hand, range).includes(to.ground),
  );
}

export const hexesOf = (
  state: State,
  { from, clock, hand, length }: Omit<Lane, 'weapon' | 'unit' | 'firepower'>,
): readonly Place[] => boardOf(state).grain(placeAt(state, from), clock, hand, length);

function barsGun(state: State, firer: Firer | undefined, to: Place, isSnapShot: boolean): Bar | undefined {
  const no = (reason: string): Bar => bar('no-lane', 'A9.22', reason);
  if (!firer?.weapon || !isMachineGun(state, firer.weapon)) {
    return no('is not a machine gun that takes part in this attack');
  }
  if (state.phase !== 'movement' || isSnapShot || firer.mode !== 'fresh') {
    return no('can lay a Fire Lane only with ordinary First Fire');
  }
  if (firer.unit.pinned) return bar('pinned', 'A7.81', 'cannot lay a Fire Lane while its crew is pinned');
  if (state.scenario.sides[firer.unit.side].ammunitionShortage) {
    return bar('no-ammo', 'A19.131', 'is too short of ammunition for a Fire Lane');
  }
  if (firer.unit.berserk) return no('needs a Good Order crew to lay a Fire Lane');
  if (boardOf(state).range(firer.place, to) > firer.range || firer.place.level !== to.level) {
    return no('can lay a Fire Lane only at its own level and within Normal Range');
  }
  return coursesThrough(state, firer.place, to).length > 0
    ? undefined
    : no('has no Hex Grain that runs through the target');
}

export function barsLane(
  state: State,
  group: Group,
  { lanes = [], snapShot }: Omit<Attack, 'firers'>,
  to: Place,
): Refusal | undefined {
  for (const [i, id] of lanes.entries()) {
    const firer = lanes.indexOf(id) === i ? group.firers.find(({ weapon }) => weapon?.id === id) : undefined;
    const barring = barsGun(state, firer, to, snapShot ?? false);
    if (barring) return barred(barring, id, { hexes: [to.label] });
  }
  return undefined;
}
