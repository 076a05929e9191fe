// What each step of a berserk route costs a stack (A15.431).
import { isRefusal } from '../../../../core/citation.js';
import { TERRAINS } from '../../map/chart.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { changed } from '../changes.js';
import { isSwapped } from '../house.js';
import { totalOf } from '../modifiers.js';
import { BERSERK_MF } from '../movement/allowance.js';
import { blockersAt } from '../movement/bypass.js';
import { crowdIn, LEAST_MF, specialCost } from '../movement/costs.js';
import { barsEntering } from '../movement/entering.js';
import { Mover } from '../movement/mover.js';
import { canAfford } from '../movement/onward.js';
import { mapStack, marching, marchOf, type Stack } from '../movement/stack.js';
import { priceWay, type Step } from '../movement/strides.js';
import { type Way, waysFrom } from '../movement/ways.js';
import { smokeAt } from '../sight.js';
import { excessOf } from '../stacking.js';
import { type Approach, type Leg, openingOf, waypoint, type Waypoint } from './waypoints.js';

/** Every step is priced as if the unit had all its MF, since the route may take several turns. */
const rested = (unit: Unit): Unit =>
  changed(marching(unit, { spent: 0, assault: undefined, minimum: undefined, dash: undefined, halted: undefined }), {
    berserk: true,
    wounded: undefined,
    weapons: [],
  });

/** The unit as it would stand at a waypoint, some way into its move. */
function standingAt(unit: Unit, { place, bypass, rate }: Waypoint): Unit {
  const march = changed(marchOf(unit), { entered: 1, stance: bypass && { bypass }, rate, offRoad: undefined });
  return changed(unit, { march, location: place.label, offboard: undefined, entrenched: undefined });
}

/** A charge stays on the map, does not dig in, and declares no Infantry OVR, which it makes for nothing (A15.432). */
const isForCharging = ({ stride }: Way): boolean => !(stride.overrun ?? stride.exit ?? stride.foxhole === 'enter');

function legsBy(mover: Mover, ways: readonly Way[], nameOf: (step: Step) => string): Leg[] {
  const legs: Leg[] = [];
  for (const way of ways.filter(isForCharging)) {
    const step = priceWay(mover, way);
    if (isRefusal(step) || !canAfford(mover, step)) continue;
    const { stance, rate } = step.price;
    legs.push([nameOf(step), waypoint(mover.board, way.to ?? mover.place, stance.bypass, rate), step.mf]);
  }
  return legs;
}

/** Whether it pays what any berserk stack on foot does, and has as many MF. */
function isOrdinary(mover: Mover): boolean {
  const { state, stack, hasHorses } = mover;
  return (
    !hasHorses &&
    !isSwapped(state, 'movement') &&
    !isSwapped(state, 'stacking') &&
    !state.scenario.special?.some(({ add }) => add?.to === 'allowance') &&
    stack.every((unit) => !marchOf(unit).doubleTime && mover.mfLeftTo(unit, false) === BERSERK_MF)
  );
}

/** No step costs less than 1 MF, unless the Terrain Chart, a special rule or a house rule makes it cheaper. */
function leastMfOf({ state, board: { chart }, hasHorses }: Mover): number {
  const isCheap = (mf: number | string): boolean => typeof mf === 'number' && mf < 1;
  const mayBeLess =
    TERRAINS.some((terrain) => isCheap(chart[terrain].mf) || (hasHorses && isCheap(chart.cavalry[terrain]))) ||
    state.scenario.special?.some(({ add }) => add?.to === 'cost' && add.value < 0) === true ||
    isSwapped(state, 'movement') ||
    isSwapped(state, 'stacking');
  return mayBeLess ? LEAST_MF : 1;
}

/**
 * All but the map that bears on an ordinary stack's steps into a Location: overstacking, SMOKE, the special rules, and
 * an enemy who bars a Bypass. It is `null` where the stack may not enter.
 */
function surchargeIn(mover: Mover, to: Place): string | null {
  const { state, stack, first, board, isByTheBook } = mover;
  if (stack.some((unit) => barsEntering(state, unit, to, stack))) return null;
  const excess = excessOf(state, crowdIn(state, stack, to));
  const isSmoky = state.phase === 'movement' && smokeAt(state, to) > 0;
  const special = isByTheBook ? 0 : totalOf(specialCost(mover, to));
  const isHeld = board.storeys(to).some((place) => blockersAt(state, first, place).length > 0);
  return excess || isSmoky || special || isHeld ? `${excess} ${isSmoky} ${special} ${isHeld}` : '';
}

/** The steps of one stack. Those of an ordinary stack are kept with the map, for any other that comes that way. */
export class Legs {
  readonly mover: Mover;
  readonly isOrdinary: boolean;
  /** What any step costs at least. */
  readonly leastMf: number;
  /** The steps from where it stands. */
  readonly first: readonly Leg[];
  private readonly surcharges = new Map<Place, string | null>();
  private readonly movers = new Map<Waypoint, Mover>();

  constructor(state: State, stack: Stack) {
    this.mover = new Mover(state, mapStack(stack, rested));
    this.isOrdinary = isOrdinary(this.mover);
    this.leastMf = leastMfOf(this.mover);
    this.first = legsBy(this.mover, waysFrom(this.mover), openingOf);
  }

  /** Each way of making an approach: at either rate, and in Bypass. */
  by(approach: Approach): readonly Leg[] {
    const surcharge = this.isOrdinary ? this.surchargeIn(approach.place) : null;
    if (surcharge === null) return this.price(approach);
    let legs = approach.priced.get(surcharge);
    if (!legs) approach.priced.set(surcharge, (legs = this.price(approach)));
    return legs;
  }

  private price({ from, place }: Approach): Leg[] {
    const mover = this.moverAt(from);
    const ways = waysFrom(mover, (to) => to === place);
    return legsBy(mover, ways, () => '');
  }

  private moverAt(point: Waypoint): Mover {
    const { state, stack } = this.mover;
    let mover = this.movers.get(point);
    if (!mover)
      this.movers.set(
        point,
        (mover = new Mover(
          state,
          mapStack(stack, (unit) => standingAt(unit, point)),
        )),
      );
    return mover;
  }

  private surchargeIn(to: Place): string | null {
    let surcharge = this.surcharges.get(to);
    if (surcharge === undefined) this.surcharges.set(to, (surcharge = surchargeIn(this.mover, to)));
    return surcharge;
  }
}
