// Where units can go, for a UI to draw. Neither query uses anything that the ATTACKER may not know.
import { bar, isRefusal, malformed, refusal } from '../../../../core/citation.js';
import { either, listOf } from '../../../../core/codec.js';
import { detached } from '../../../../core/detached.js';
import { idsOf } from '../../../../core/lists.js';
import { latest, steadier } from '../../../../core/memo.js';
import type { CommandOf } from '../../commands.js';
import { isState, type State } from '../../state.js';
import { enemyOf, Id, Label, type Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { charging } from '../heat-of-battle/charge.js';
import { noSuchLocation, noSuchUnit } from '../modifiers.js';
import { boardOf, ownUnit, placeAt, placeOf, seenUnit } from '../units.js';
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
  /** The Location's label, such as `D5` or `D5h1`. */
  readonly hex: string;
  /** In MF, from where the units now stand. */
  readonly cost: number;
  /** The Location of each step. */
  readonly path: readonly string[];
  /** What takes the units there, to be given in order. */
  readonly commands: readonly CommandOf<'move' | 'advance'>[];
}

/** The one command that gets there, which a display may vary. */
export interface Route extends Omit<Reached, 'commands'> {
  readonly command: CommandOf<'move' | 'advance'>;
}

const Units = either(Id, listOf(Id));

// A pointer that passes over the map asks about the same units many times, and one stack needs only one search.
const steady = steadier<string>();
const stackNamed = latest((state: State, side: Side, units: readonly string[]): Stack | Refusal =>
  (state.phase === 'movement' ? stackFor : advancers)(state, side, units),
);

/** The stack that the units would move or advance as, or why they cannot now. */
export function moversFor(state: State, side: Side, units: readonly string[]): Stack | Refusal {
  const strangers = units.filter((name) => !ownUnit(state, side, name));
  // An enemy that cannot be seen under that name is refused like a name that nobody has (A12.11, A12.3).
  const unknown = strangers.find((name) => !seenUnit(state, enemyOf(side), name));
  if (unknown !== undefined) return noSuchUnit('A4.1', unknown);
  if (state.outcome) return refusal('game-over', state.outcome.rule, 'The game is over');
  const isTime = side === state.attacker && (state.phase === 'movement' || state.phase === 'advance');
  if (!isTime || strangers.length > 0) {
    return refusal('wrong-time', 'A4.1', "Units move only in their own side's Movement and Advance Phases");
  }
  return stackNamed(state, side, steady(units.slice()));
}

export function byMoving(state: State, side: Side, start: Stack): Route[] {
  const [{ location: from, offboard, entrenched }] = start;
  const found = new Map<string, Route>();
  const add = (hex: string, spent: number, strides: readonly Stride[], minimum?: true): void => {
    if (found.has(hex)) return;
    const path = strides.map((stride) => (Object.keys(stride).length === 1 ? (stride.to ?? stride) : stride));
    found.set(hex, {
      hex,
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

function byAdvancing(state: State, stack: Stack): Route[] {
  return advancesOf(state, stack).flatMap((command) => {
    const plan = planAdvance(state, command, stack);
    if (isRefusal(plan) || plan.mf === 0 || (command.exit ?? command.foxhole)) return [];
    const { label } = plan.to;
    return { hex: label, cost: plan.mf, path: [label], command: { ...command, units: idsOf(stack) } };
  });
}

const reachOf = (state: State, side: Side, stack: Stack): Route[] =>
  state.phase === 'movement' ? byMoving(state, side, stack) : byAdvancing(state, stack);

/** `reach` for a display, which may be the DEFENDER's and must then learn nothing of the ATTACKER's units. */
export function routesFor(state: State, side: Side, units: readonly string[]): Route[] {
  const stack = moversFor(state, side, units);
  return isRefusal(stack) ? [] : reachOf(state, side, stack);
}

/** `whyNot` for the display of either side. */
export function whyNotFor(state: State, side: Side, units: readonly string[], label: string): Refusal | undefined {
  const stack = moversFor(state, side, units);
  if (isRefusal(stack)) return detached(stack);
  const board = boardOf(state);
  const goal = board.place(label);
  if (!goal) return noSuchLocation(label);
  const to = goal.label;
  const isThere = to === stack[0].location && !stack[0].offboard && !mustGoOn(stack[0]);
  if (isThere || reachOf(state, side, stack).some(({ hex }) => hex === to)) return undefined;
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
  return refusals[0] ?? refuseStack(stack, bar('out-of-points', 'A4.11', `has too few MF to get to ${to}`), to);
}

/**
 * Every Location where one unit, or several together, could end their move or advance, by the cheapest way. It takes in
 * a Minimum Move, but not an Infantry OVR, nor Double Time that has yet to be declared. No units means those selected
 * or moving. Only the ATTACKER moves, so the answer is for his eyes.
 */
export function reach(state: State, units: string | readonly string[] = []): readonly Reached[] {
  if (!isState(state) || !Units.is(units)) return [];
  return routesFor(state, state.attacker, [units].flat()).map(({ command, ...way }) => ({
    ...way,
    commands: [command],
  }));
}

/** Why the units cannot end their move or advance in a Location, as the ATTACKER knows it; `undefined` if they can. */
export function whyNot(state: State, units: string | readonly string[], hex: string): Refusal | undefined {
  if (!isState(state) || !Units.is(units) || !Label.is(hex))
    return malformed('Expected a state of asl, an id or a list of ids, and the label of a Location');
  return whyNotFor(state, state.attacker, [units].flat(), hex);
}
