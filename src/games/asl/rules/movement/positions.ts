// Every way that a stack could come to stand without a roll or a further declaration.
import { isRefusal } from '../../../../core/citation.js';
import { latest } from '../../../../core/memo.js';
import { type Manoeuvre, manoeuvres } from '../../../../systems/movement/stances.js';
import type { State, Unit } from '../../state.js';
import { charging } from '../heat-of-battle/charge.js';
import { isSwapped } from '../house.js';
import { cornersOf } from './bypass.js';
import { LEAST_MF } from './costs.js';
import { Mover } from './mover.js';
import { canAfford } from './onward.js';
import { marchOf, type Stack } from './stack.js';
import { priceWay, type Step } from './strides.js';
import type { Stride } from './terms.js';
import { type Way, waysFrom } from './ways.js';

export interface Position {
  readonly stack: Stack;
  readonly spent: number;
  /** What tells it from another. */
  readonly key: string;
}

function positionOf(stack: Stack): Position {
  const unit = stack[0];
  const { spent, offRoad, halted, entered } = marchOf(unit);
  const marks = [unit.offboard, unit.entrenched, offRoad, halted, entered > 0];
  const bits = marks.reduce((all: number, mark) => 2 * all + (mark ? 1 : 0), 0);
  const way = cornersOf(unit)?.reduce((all: number, corner) => 7 * all + corner + 1, 0) ?? 0;
  return { stack, spent, key: `${unit.location} ${32 * way + bits}` };
}

/** Leaves out steps that can lead nowhere new, of which a village has thousands. Positions must come cheapest first. */
class Pruning {
  /** The least MF with which a Location has been entered, free to go on from its middle. */
  private readonly entered = new Map<string, number>();
  private readonly vertices = new Set<string>();

  note(unit: Unit): void {
    const { spent, halted, entered } = marchOf(unit);
    if (halted || entered === 0 || cornersOf(unit) || this.isEntered(unit.location, spent)) return;
    this.entered.set(unit.location, spent);
  }

  waysFrom(mover: Mover): Way[] {
    const { first: unit, corners } = mover;
    const { spent, offRoad, minimum } = mover.march;
    if (!offRoad || minimum) return waysFrom(mover);
    // The middle of a hex has every way out that a vertex has.
    if (mover.mfLeft(true) < LEAST_MF || (corners && this.isEntered(unit.location, spent - LEAST_MF))) return [];
    const isLeft = corners && this.vertices.size === this.vertices.add(`${unit.location} ${corners.at(-1)}`).size;
    return waysFrom(
      mover,
      ({ label }) => (!isLeft || label === unit.location) && !this.isEntered(label, spent + LEAST_MF),
    );
  }

  /** A Bypass that leaves no MF to finish with, or is no quicker than going through. */
  isIdle({ paying, to, price, mf }: Step): boolean {
    if (!price.stance.bypass || !to) return false;
    return paying.mfLeft(true) - mf < LEAST_MF || this.isEntered(to.label, paying.march.spent + mf);
  }

  private isEntered(label: string, by: number): boolean {
    return (this.entered.get(label) ?? Infinity) <= by;
  }
}

/** Cheapest first. */
export function searchPositions(state: State, start: Stack, isPruned: boolean): Manoeuvre<Position, Stride>[] {
  const pruning = isPruned ? new Pruning() : undefined;
  const least = new Map<string, number>();
  const next = ({ stack }: Position): (readonly [Stride, Position])[] => {
    const steps: (readonly [Stride, Position])[] = [];
    if (marchOf(stack[0]).halted) return steps;
    const mover = new Mover(state, stack);
    for (const way of pruning?.waysFrom(mover) ?? waysFrom(mover)) {
      const { stride } = way;
      if (stride.overrun ?? stride.exit ?? stride.foxhole === 'enter') continue;
      const step = priceWay(mover, way);
      if (isRefusal(step) || !canAfford(mover, step) || pruning?.isIdle(step)) continue;
      const plan = charging(mover, step);
      const position = isRefusal(plan) ? undefined : positionOf(plan.after);
      if (!position || position.spent >= (least.get(position.key) ?? Infinity)) continue;
      least.set(position.key, position.spent);
      pruning?.note(position.stack[0]);
      steps.push([stride, position]);
    }
    return steps;
  };
  return [...manoeuvres(positionOf(start), next, ({ key }) => key)];
}

/** A house rule or a berserk charge may make a dearer way the only one, and riders among Infantry pay apart. */
export const positionsFrom = latest((state: State, start: Stack): readonly Manoeuvre<Position, Stride>[] => {
  const isPlain = start.every(({ berserk, mounted }) => !berserk && !mounted === !start[0].mounted);
  return searchPositions(state, start, isPlain && !isSwapped(state, 'movement'));
});
