// Movement as the movement system's policy, and the price of a step once the house rules have had their say.
import { bar, isBar } from '../../../../core/citation.js';
import { houseBar } from '../../../../core/house.js';
import { together } from '../../../../systems/movement/movement.js';
import { hexOf, locationsOf, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar } from '../../types.js';
import { changed } from '../changes.js';
import { houseChange, isSwapped, type Movement, swap, swappedBy } from '../house.js';
import { boardOf, placeOf } from '../units.js';
import { bookPrice, costOf, LEAST_MF, type Price } from './costs.js';
import { Mover } from './mover.js';
import type { Stack } from './stack.js';
import { type Way, wayOf } from './ways.js';

const ALL_MF = bar('out-of-points', 'A4.13', 'has spent all its MF');

/** A unit's ordinary steps: by road where there is one, and without Bypass. */
export function movementPolicy(state: State, unit: Unit): Movement {
  const board = locationsOf(boardOf(state));
  return {
    board,
    step(from, _, to) {
      const there = changed(unit, { location: board.label(from), offboard: undefined, march: undefined });
      const [mover, place] = [new Mover(state, [there]), board.place(to)];
      const price = bookPrice(mover, place, wayOf(mover, { to: place.label }, place));
      return isBar(price) ? price : costOf(price.modifiers);
    },
    halts: (hex) => (board.place(hex).mf === 'all' && !board.place(hex).road ? ALL_MF : undefined),
    minimumMove: true,
    cite: { step: 'A4.1', allowance: 'A4.11', map: 'A2.2' },
  };
}

/** A step that is being weighed, with the book's cost for the way in which it is taken, Bypass and all. */
interface Step {
  readonly from: Place;
  readonly to: Place;
  readonly mf: number;
  /** Whether `from` was entered in this move. */
  readonly isOnward: boolean;
}

function swapped(state: State, units: readonly Unit[], { from, to, mf }: Omit<Step, 'isOnward'>): Movement {
  const policyOf = (unit: Unit): Movement => {
    const book = movementPolicy(state, unit);
    const step: Movement['step'] = (start, way, end) =>
      start === from.index && end === to.index ? mf : book.step(start, way, end);
    return swap(state, 'movement', { ...book, step }, unit);
  };
  return units.map(policyOf).reduce((one, other) => together(one, other));
}

/** What the house rules make a step cost, or their bar. A unit from offboard steps from the hex that it waits by. */
export function houseCost(state: State, units: readonly Unit[], step: Step): number | Bar {
  if (!isSwapped(state, 'movement')) return step.mf;
  const policy = swapped(state, units, step);
  const [from, to] = [hexOf(step.from), hexOf(step.to)];
  const halt = step.isOnward ? policy.halts?.(from) : undefined;
  const cost = halt ?? policy.step(from, policy.board.direction(from, to) ?? 0, to);
  if (typeof cost === 'object') return cost;
  return Number.isFinite(cost)
    ? Math.max(LEAST_MF, cost)
    : houseBar(swappedBy(state, 'movement'), `cannot enter ${step.to.label}`);
}

/** The price of entering another Location. */
export function entryPrice(mover: Mover, to: Place, way: Way): Price | Bar {
  const price = bookPrice(mover, to, way);
  if (mover.isByTheBook || isBar(price)) return price;
  const { state, stack, place: from, march } = mover;
  const mf = costOf(price.modifiers);
  const isOnward = state.phase === 'movement' && march.entered > 0 && march.spent > 0;
  const cost = houseCost(state, stack, { from, to, mf, isOnward });
  if (typeof cost !== 'number') return cost;
  // A Location that has become cheaper no longer takes all of a unit's MF.
  if (cost < mf) price.all = undefined;
  price.modifiers.push(...houseChange(state, 'movement', 'cost', cost - mf));
  return price;
}

/** The price of an ordinary step. */
export const plainPrice = (mover: Mover, to: Place): Price | Bar =>
  entryPrice(mover, to, wayOf(mover, { to: to.label }, to));

export function houseBarsMinimumMove(state: State, stack: Stack, to: Place | undefined, mf: number): Bar | undefined {
  if (!to || !isSwapped(state, 'movement')) return undefined;
  const from = placeOf(state, stack[0]);
  const policy = swapped(state, stack, { from, to, mf });
  return policy.minimumMove
    ? policy.barsMinimumMove?.(hexOf(from), hexOf(to))
    : houseBar(swappedBy(state, 'movement'), 'cannot make a Minimum Move');
}
