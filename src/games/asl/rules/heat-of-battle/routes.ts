// The shortest routes in MF, Bypass included, however far the goal may be (A15.431).
import { bestFirstSteps } from '../../../../systems/movement/stances.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { changed } from '../changes.js';
import { isSwapped } from '../house.js';
import { totalOf } from '../modifiers.js';
import { BERSERK_MF } from '../movement/allowance.js';
import { blockersAt } from '../movement/bypass.js';
import { crowdIn, LEAST_MF, specialCost } from '../movement/costs.js';
import { barsEntering } from '../movement/entering.js';
import { Mover } from '../movement/mover.js';
import { mapStack, marching, marchOf, type Stack } from '../movement/stack.js';
import { smokeAt } from '../sight.js';
import { excessOf } from '../stacking.js';
import { type Leg, legsOf, type Waypoint } from './waypoints.js';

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

/** In hexes. A Bypass is seldom the only way, so the search for any way at all tries it late. */
const BYPASS_DETOUR = 1.5;

const isInside = ({ place, bypass }: Waypoint, goal: Place): boolean => place === goal && !bypass;

/** The routes of one stack from where it stands. */
export class Routes {
  private readonly mover: Mover;
  private readonly start: Waypoint;
  private readonly firstLegs: readonly Leg[];
  /** It is like any berserk stack on foot, so its steps are kept with the map. */
  private readonly isOrdinary: boolean;
  private readonly surcharges = new Map<Place, string | null>();
  private readonly openings = new Map<Place, ReadonlySet<string>>();

  constructor(state: State, stack: Stack) {
    const mover = (this.mover = new Mover(state, mapStack(stack, rested)));
    const { place, march } = mover;
    this.start = {
      id: -1,
      place,
      bypass: march.stance?.bypass,
      rate: undefined,
      onward: [],
      toVertex: undefined,
      legs: [],
    };
    this.firstLegs = legsOf(mover);
    this.isOrdinary =
      !mover.hasHorses &&
      !isSwapped(state, 'movement') &&
      !state.scenario.special?.some(({ add }) => add?.to === 'allowance') &&
      !isSwapped(state, 'stacking') &&
      mover.stack.every((unit) => !marchOf(unit).doubleTime && mover.mfLeftTo(unit, false) === BERSERK_MF);
  }

  /**
   * The first steps of all the shortest routes into a Location, by `openingOf`. There are none if it cannot be reached.
   */
  openingsTo(goal: Place): ReadonlySet<string> {
    let openings = this.openings.get(goal);
    if (openings) return openings;
    const cheapestHex = this.mover.isByTheBook ? 1 : LEAST_MF;
    const middles = new Map<Place, number>();
    const firsts = bestFirstSteps(this.start, {
      next: (point, spent) => this.legsFrom(point, spent, middles),
      keyOf: ({ id }) => id,
      isGoal: (point) => isInside(point, goal),
      estimate: ({ place }) => cheapestHex * distance(place, goal),
    });
    this.openings.set(goal, (openings = new Set(firsts)));
    return openings;
  }

  /** Whether there is any route into another Location. It goes on from whichever point is nearest to that. */
  leadsTo(goal: Place): boolean {
    const middles = new Map<Place, number>();
    const seen = new Set<Waypoint>();
    const waiting = [this.start];
    const remoteness = ({ place, bypass }: Waypoint): number => distance(place, goal) + (bypass ? BYPASS_DETOUR : 0);
    for (let point = waiting.pop(); point; point = waiting.pop()) {
      if (isInside(point, goal)) return true;
      // Costs do not matter here, so whatever comes later is taken to be dearer.
      for (const [, next] of this.legsFrom(point, seen.size, middles)) {
        if (seen.has(next)) continue;
        seen.add(next);
        waiting.splice(waiting.findLastIndex((other) => remoteness(other) >= remoteness(next)) + 1, 0, next);
      }
    }
    return false;
  }

  /**
   * `middles` has the MF in which the middle of each Location has been reached. That has every way out that a vertex
   * has, and for an ordinary stack at no greater cost, so no shortest route comes to the Location for more.
   */
  private legsFrom(from: Waypoint, spent: number, middles: Map<Place, number>): readonly Leg[] {
    if (from === this.start) return this.firstLegs;
    const legs: Leg[] = [];
    if ((middles.get(from.place) ?? spent) < spent) return legs;
    if (this.isOrdinary && !from.bypass) middles.set(from.place, spent);
    if (from.toVertex) legs.push(from.toVertex);
    let there: Mover | undefined;
    for (let i = 0; i < from.onward.length; i++) {
      const to = from.onward[i] as Place;
      if ((middles.get(to) ?? Infinity) <= spent) continue;
      const surcharge = this.surchargeIn(to);
      let into = surcharge === null ? undefined : from.legs[i]?.get(surcharge);
      if (!into) {
        there ??= new Mover(
          this.mover.state,
          mapStack(this.mover.stack, (unit) => standingAt(unit, from)),
        );
        into = legsOf(there, (place) => place === to);
        if (surcharge !== null) from.legs[i]?.set(surcharge, into);
      }
      for (const leg of into) legs.push(leg);
    }
    return legs;
  }

  /**
   * The key under which the steps into a Location are kept: what overstacking, SMOKE and the special rules add to its
   * cost, and whether the enemy bars a Bypass of it. It is `null` where more than that bears on them.
   */
  private surchargeIn(to: Place): string | null {
    const known = this.surcharges.get(to);
    if (known !== undefined) return known;
    const { state, stack, first, board, isByTheBook } = this.mover;
    let surcharge = null;
    if (this.isOrdinary && !stack.some((unit) => barsEntering(state, unit, to, stack))) {
      const excess = excessOf(state, crowdIn(state, stack, to));
      const isSmoky = state.phase === 'movement' && smokeAt(state, to) > 0;
      const special = isByTheBook ? 0 : totalOf(specialCost(this.mover, to));
      const isHeld = board.storeys(to).some((place) => blockersAt(state, first, place).length > 0);
      surcharge = excess || isSmoky || special || isHeld ? `${excess} ${isSmoky} ${special} ${isHeld}` : '';
    }
    this.surcharges.set(to, surcharge);
    return surcharge;
  }
}
