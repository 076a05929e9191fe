// Victory Points (A26.2), and how far each side has got towards its Victory Conditions.
import type { Viewer } from '../../../../core/contract.js';
import { detached } from '../../../../core/detached.js';
import { sum } from '../../../../core/lists.js';
import { isState, type State } from '../../state.js';
import { type BySide, eachSide, enemyOf, type Side } from '../../terms.js';
import { pointsOf } from '../personnel.js';
import { objectivesOf, victoryOf } from './objectives.js';
import type { Condition, Control, Goal, Tally } from './terms.js';

/** How a position is to be counted. */
export interface Reckoner {
  readonly state: State;
  readonly control: Control;
  /** Once the last turn is over, prisoners count double (A26.222). */
  readonly isFinal: boolean;
}

/** What a side has eliminated or holds prisoner (A26.22). */
export function casualtyPoints({ state, isFinal }: Reckoner, side: Side): number {
  const enemy = enemyOf(side);
  const held = sum(state.units[enemy].map((unit) => (unit.guard === undefined ? 0 : pointsOf(state, unit))));
  return state.casualties[enemy] + (held + state.exited[side].evacuated) * (isFinal ? 2 : 1);
}

/** A26.23 */
function exitPoints({ state, isFinal }: Reckoner, side: Side): number {
  const { units, prisoners } = state.exited[side];
  return units + prisoners * (isFinal ? 2 : 1);
}

function countOf(reckoner: Reckoner, side: Side, tally: Tally): number {
  if ('in' in tally) {
    const holders = reckoner.control[tally.type];
    return objectivesOf(tally, reckoner.state.scenario).filter((name) => holders[name] === side).length;
  }
  if (tally.type === 'exits') return exitPoints(reckoner, side);
  return casualtyPoints(reckoner, tally.type === 'casualties' ? side : enemyOf(side));
}

/** One goal of a victory condition, and how far a side has got with it. */
export interface Progress extends Goal {
  readonly total: number;
  readonly met: boolean;
}

/** A victory condition as it now stands. */
export interface Prospect {
  readonly side: Side;
  readonly when: NonNullable<Condition['when']>;
  readonly all: readonly Progress[];
  readonly any: readonly Progress[];
  readonly met: boolean;
}

export function prospectOf(reckoner: Reckoner, condition: Condition): Prospect {
  const { side, when = 'game-end' } = condition;
  const progressOf = (goal: Goal): Progress => {
    const { count, atLeast = -Infinity, atMost = Infinity } = goal;
    const total = sum(count.map((tally) => countOf(reckoner, side, tally) * (tally.worth ?? 1)));
    return { ...goal, total, met: total >= atLeast && total <= atMost };
  };
  const all = (condition.all ?? []).map(progressOf);
  const any = (condition.any ?? []).map(progressOf);
  return { side, when, all, any, met: all.every(({ met }) => met) && (any.length === 0 || any.some(({ met }) => met)) };
}

/** Each side's points and Control so far, and how near each Victory Condition is. */
export interface Score {
  readonly casualtyPoints: BySide<number>;
  readonly exitPoints: BySide<number>;
  readonly control: Control;
  /** The scenario's Victory Conditions, in order, each as it stands now. */
  readonly conditions: readonly Prospect[];
}

/** How the game stands. Until it ends, only the referee is told what concealed units Control (A26.15). */
export function score(state: State, viewer: Viewer<Side>): Score | undefined {
  if (!isState(state)) return undefined;
  const control = viewer === 'referee' ? state.control : state.declaredControl;
  const reckoner = { state, control, isFinal: state.outcome !== null };
  return {
    casualtyPoints: eachSide((side) => casualtyPoints(reckoner, side)),
    exitPoints: eachSide((side) => exitPoints(reckoner, side)),
    control: detached(control),
    conditions: (victoryOf(state)?.conditions ?? []).map((condition) => detached(prospectOf(reckoner, condition))),
  };
}
