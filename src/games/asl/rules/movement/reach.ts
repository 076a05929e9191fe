// Where units can go, for a UI to draw. Neither query uses anything that the side may not know.
import { bar, isRefusal, malformed, refusal } from '../../../../core/citation.js';
import { listOf } from '../../../../core/codec.js';
import { detached } from '../../../../core/detached.js';
import { idsOf } from '../../../../core/lists.js';
import { latest, steadier } from '../../../../core/memo.js';
import type { CommandOf } from '../../commands.js';
import { isState, type State } from '../../state.js';
import { Id, Label, Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { charging } from '../heat-of-battle/charge.js';
import { noSuchLocation } from '../modifiers.js';
import { boardOf, placeAt, placeOf } from '../units.js';
import { advancers, advancesOf, planAdvance } from './advance.js';
import { cornersOf } from './bypass.js';
import { planMove, stackFor } from './declarations.js';
import { Mover } from './mover.js';
import { mustGoOn } from './onward.js';
import { positionsFrom } from './positions.js';
import { marchOf, refuseStack, type Stack } from './stack.js';
import { weighStride } from './strides.js';
import type { Stride } from './terms.js';
import { stridesFrom } from './ways.js';

/** A Location where some units could end their move or advance, and the way there. */
export interface Reached {
  readonly location: string;
  /** In MF, from where the units now stand. */
  readonly cost: number;
  /** The Location of each step. */
  readonly path: readonly string[];
  /** What takes the units there. */
  readonly command: CommandOf<'move' | 'advance'>;
}

const Ids = listOf(Id);

// A pointer that passes over the map asks about the same units many times, and one stack needs only one search.
const steady = steadier<string>();
const stackNamed = latest((state: State, side: Side, units: readonly string[]): Stack | Refusal =>
  (state.phase === 'movement' ? stackFor : advancers)(state, side, units),
);

function moversFor(state: State, side: Side, units: readonly string[]): Stack | Refusal {
  if (!isState(state) || !Side.is(side) || !Ids.is(units))
    return malformed('Expected a state of asl, a side and a list of ids');
  if (side !== state.attacker || state.outcome || (state.phase !== 'movement' && state.phase !== 'advance')) {
    return refusal('wrong-time', 'A4.1', "Units move only in their own side's Movement and Advance Phases");
  }
  return stackNamed(state, side, steady(units.slice()));
}

export function byMoving(state: State, side: Side, start: Stack): Reached[] {
  const [{ location: from, offboard, entrenched }] = start;
  const found = new Map<string, Reached>();
  const add = (location: string, spent: number, strides: readonly Stride[], minimum?: true): void => {
    if (found.has(location)) return;
    const path = strides.map((stride) => (Object.keys(stride).length === 1 ? (stride.to ?? stride) : stride));
    found.set(location, {
      location,
      cost: spent - marchOf(start[0]).spent,
      path: strides.map(({ to }) => to ?? from),
      command: { type: 'move', side, units: idsOf(start), path: detached(path), ...(minimum && { minimum }) },
    });
  };
  const positions = positionsFrom(state, start);
  for (const { stance, picks } of positions) {
    const [unit] = stance.stack;
    const isElsewhere = picks.length > 0 && (unit.location !== from || (offboard ?? cornersOf(start[0])));
    if (isElsewhere && !mustGoOn(unit)) add(unit.location, stance.spent, picks);
  }
  const { stance, picks = [] } = positions[entrenched ? 1 : 0] ?? {};
  for (const stride of stance ? stridesFrom(state, stance.stack) : []) {
    const plan = planMove(state, { type: 'move', side, path: [stride], minimum: true }, stance?.stack);
    if (!isRefusal(plan)) add(plan.after[0].location, marchOf(plan.after[0]).spent, [...picks, stride], true);
  }
  return [...found.values()];
}

function byAdvancing(state: State, stack: Stack): Reached[] {
  return advancesOf(state, stack).flatMap((command) => {
    const plan = planAdvance(state, command, stack);
    if (isRefusal(plan) || plan.mf === 0 || (command.exit ?? command.foxhole)) return [];
    const { label } = plan.to;
    return { location: label, cost: plan.mf, path: [label], command: { ...command, units: idsOf(stack) } };
  });
}

const reachOf = (state: State, side: Side, stack: Stack): Reached[] =>
  state.phase === 'movement' ? byMoving(state, side, stack) : byAdvancing(state, stack);

/**
 * Every Location where the units could end their move or advance together, by the cheapest way. It takes in a Minimum
 * Move, but not an Infantry OVR, nor Double Time that has yet to be declared. No units means those selected or moving.
 */
export function reach(state: State, side: Side, units: readonly string[] = []): readonly Reached[] {
  const stack = moversFor(state, side, units);
  return isRefusal(stack) ? [] : reachOf(state, side, stack);
}

/** Why the units cannot end their move or advance in a Location; `undefined` if they can. */
export function whyNot(state: State, side: Side, units: readonly string[], label: string): Refusal | undefined {
  const stack = moversFor(state, side, units);
  if (isRefusal(stack)) return detached(stack);
  if (!Label.is(label)) return malformed('Expected the label of a Location');
  const board = boardOf(state);
  const goal = board.place(label);
  if (!goal) return noSuchLocation(label);
  const to = goal.label;
  const isThere = to === stack[0].location && !stack[0].offboard && !mustGoOn(stack[0]);
  if (isThere || reachOf(state, side, stack).some(({ location }) => location === to)) return undefined;
  if (state.phase === 'advance') return [planAdvance(state, { type: 'advance', side, to }, stack)].find(isRefusal);
  // The last step, from the nearest Location that the units can get to, tells what stands in the way.
  const refusals = positionsFrom(state, stack)
    .map(({ stance }) => stance.stack)
    .filter(([unit]) => unit.offboard ?? board.crossing(placeOf(state, unit), placeAt(state, to)))
    .filter(([unit]) => !unit.entrenched && !cornersOf(unit))
    .map((near) => {
      const mover = new Mover(state, near);
      const step = weighStride(mover, { to });
      return isRefusal(step) ? step : charging(mover, step);
    })
    .filter(isRefusal);
  return refusals[0] ?? refuseStack(stack, bar('out-of-mf', 'A4.11', `has too few MF to get to ${to}`), to);
}
