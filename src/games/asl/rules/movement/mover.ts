// A stack as it stands before a step, with what every step that is weighed for it reads.
import { latest } from '../../../../core/memo.js';
import type { Direction } from '../../../../hex/layout.js';
import type { Mapboard, Place } from '../../map/index.js';
import type { SpecialRule } from '../../scenario.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import { hasHorses } from '../cavalry/horses.js';
import { isEncircled } from '../fire/encirclement.js';
import { isSwapped } from '../house.js';
import { isInHiddenFoxhole } from '../set-up/fortifications.js';
import { boardOf, placeOf } from '../units.js';
import { allowanceOf } from './allowance.js';
import { barsCarrying } from './entering.js';
import { marchOf, type Stack } from './stack.js';
import type { March } from './terms.js';

const bearsOnSteps = ({ add, forbid }: SpecialRule): boolean =>
  add?.to === 'cost' || add?.to === 'allowance' || forbid === 'enter';

/** Neither a special rule nor a house rule has a say in where units go, or at what cost. */
export const isByTheBook = (state: State): boolean =>
  !state.scenario.special?.some(bearsOnSteps) && !isSwapped(state, 'movement');

/** A foxhole that is still hidden costs nothing to leave (A12.33). */
export const mustClimbOut = (state: State, unit: Unit): boolean =>
  unit.entrenched === true && !isInHiddenFoxhole(state, unit);

export class Mover {
  readonly state: State;
  readonly stack: Stack;
  /** The unit that stands for them all. */
  readonly first: Unit;
  readonly side: Side;
  readonly march: March;
  readonly board: Mapboard;
  readonly place: Place;
  readonly location: string;
  readonly isOffboard: boolean;
  readonly mustClimbOut: boolean;
  /** The vertices that it has passed, if it is in Bypass. */
  readonly corners: readonly Direction[] | undefined;
  readonly hasHorses: boolean;
  readonly isByTheBook: boolean;
  /** Neither `barsEntering` nor `barsCarrying` can stop any of them. */
  readonly isUnhindered: boolean;
  private encircled: boolean | undefined = undefined;
  private leftByRoad: number | undefined = undefined;
  private leftOffRoad: number | undefined = undefined;

  constructor(state: State, stack: Stack) {
    const first = stack[0];
    this.state = state;
    this.stack = stack;
    this.first = first;
    this.side = first.side;
    this.march = marchOf(first);
    this.board = boardOf(state);
    this.place = placeOf(state, first);
    this.location = first.location;
    this.isOffboard = first.offboard === true;
    this.mustClimbOut = mustClimbOut(state, first);
    this.corners = this.march.stance?.bypass?.corners;
    this.isByTheBook = isByTheBook(state);
    this.hasHorses = false;
    this.isUnhindered = this.isByTheBook;
    for (let i = 0; i < stack.length; i++) {
      const unit = stack[i] as Unit;
      if (hasHorses(state, unit)) this.hasHorses = true;
      if (unit.unarmed ?? barsCarrying(state, unit)) this.isUnhindered = false;
    }
  }

  /** Encirclement doubles the cost of the first Location that it enters (A7.7). */
  paysDouble(): boolean {
    return (this.encircled ??= this.march.entered === 0 && this.stack.some((unit) => isEncircled(this.state, unit)));
  }

  /** The MF that one of its units has left, with the road bonus if the step and all before it earn that. */
  mfLeftTo(unit: Unit, isByRoad: boolean): number {
    const { spent, offRoad } = marchOf(unit);
    return allowanceOf(this.state, unit, this.stack, isByRoad && !offRoad).value - spent;
  }

  /** The MF that the slowest of them has left. */
  mfLeft(isByRoad: boolean): number {
    if (isByRoad && !this.march.offRoad) return (this.leftByRoad ??= this.leastLeft(true));
    return (this.leftOffRoad ??= this.leastLeft(false));
  }

  private leastLeft(isByRoad: boolean): number {
    let least = Infinity;
    for (let i = 0; i < this.stack.length; i++) least = Math.min(least, this.mfLeftTo(this.stack[i] as Unit, isByRoad));
    return least;
  }
}

/** For the stack in hand, which the list of its commands and then their check ask about in turn. */
export const moverOf = latest((state: State, stack: Stack) => new Mover(state, stack));
