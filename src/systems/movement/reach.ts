import { isLeft } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../../core/citation.js';
import { plus } from '../../core/lists.js';
import { type Hex, type Network, NOWHERE, waysOf } from '../../hex/grid.js';
import { cheapest, type Found, type StepCost } from '../../hex/search.js';
import { offMap } from '../pieces.js';
import { type MovementState, type NetworkPolicy, priceStep, reduceMovement } from './movement.js';

/** A hex that a unit can get to, and the cheapest way there. */
export interface Reached {
  readonly hex: string;
  readonly cost: number;
  readonly path: readonly string[];
}

const NO_PATH: readonly string[] = [];

/** The neighbours that the mover may step to now. */
export function nextSteps<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
): { hex: Hex; cost: number }[] {
  const steps: { hex: Hex; cost: number }[] = [];
  if (state.halted) return steps;
  const from = policy.board.hex(state.hex);
  const ways = waysOf(policy.board);
  for (let way = 0; way < ways; way++) {
    const hex = (policy.board.adjacency[from * ways + way] ?? NOWHERE) as Hex;
    const cost = hex === NOWHERE ? undefined : priceStep(policy, state, from, way as Way, hex);
    if (typeof cost === 'number') steps.push({ hex, cost });
  }
  return steps;
}

/** Step costs for a search, where a step that the rules forbid costs `penalty`. */
function costs<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  start: Hex,
  penalty: number,
): StepCost<Way> {
  let last = start;
  let isHalted = false;
  return (from, direction, to) => {
    if (from !== last) isHalted = from !== start && policy.halts?.(from) !== undefined;
    last = from;
    if (isHalted && penalty === Infinity) return Infinity;
    const cost = policy.step(from, direction, to);
    return (typeof cost === 'number' && cost !== Infinity ? cost : penalty) + (isHalted ? penalty : 0);
  };
}

const pathTo = (board: Network, found: Found, hex: Hex): string[] =>
  found.trail(hex).slice(0, -1).reverse().map(board.label);

/** Every hex that the mover can still get to, cheapest first. */
export function reach<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
): Reached[] {
  const { board } = policy;
  const start = board.hex(state.hex);
  if (state.halted || start === NOWHERE) return [];
  const found = cheapest(board, [start], costs(policy, start, Infinity), state.allowance - state.spent);
  const reached = new Array<Reached>(found.hexes.length - 1);
  for (let at = 1; at < found.hexes.length; at++) {
    const hex = board.label(found.hexes[at] as Hex);
    const before = found.previous[at] as number;
    const path = plus(before === 0 ? NO_PATH : (reached[before - 1] as Reached).path, hex);
    reached[at - 1] = { hex, cost: found.costs[at] as number, path };
  }
  return withMinimumMoves(reached, policy, state);
}

/** Adds to what the allowance reaches the neighbours that only the minimum move does, the cheapest first. */
export function withMinimumMoves<Rule extends string, Way extends number>(
  reached: Reached[],
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
): Reached[] {
  if (state.begun || !policy.minimumMove) return reached;
  const dear = nextSteps(policy, state).filter(({ cost }) => cost > state.allowance - state.spent);
  for (const step of dear.sort((one, other) => one.cost - other.cost)) {
    const hex = policy.board.label(step.hex);
    if (!reached.some((each) => each.hex === hex)) reached.push({ hex, cost: step.cost, path: [hex] });
  }
  return reached;
}

/** Whether `reach` would hold a hex that passes a test. It stops at the first. */
export function reachesAny<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
  test: (hex: Hex) => boolean,
): boolean {
  const start = policy.board.hex(state.hex);
  if (state.halted || start === NOWHERE) return false;
  const isGoal = (hex: Hex): boolean => hex !== start && test(hex);
  const { hexes } = cheapest(
    policy.board,
    [start],
    costs(policy, start, Infinity),
    state.allowance - state.spent,
    isGoal,
  );
  return isGoal(hexes.at(-1) ?? start) || nextSteps(policy, state).some(({ hex }) => test(hex));
}

/** Why the mover cannot get to a hex: the first rule that it meets on the most natural way there. */
export function whyNot<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
  label: string,
): Refusal<Rule> | undefined {
  const { board, cite } = policy;
  const [start, goal] = [board.hex(state.hex), board.hex(label)];
  if (start === NOWHERE || goal === NOWHERE) return offMap(cite.map, start === NOWHERE ? state.hex : label);
  if (start === goal || reachesAny(policy, state, (hex) => hex === goal)) return undefined;
  // A forbidden step costs about a whole move, so a way through one rule beats a detour that no player would try.
  const relaxed = cheapest(board, [start], costs(policy, start, state.allowance + 1));
  const path = pathTo(board, relaxed, goal);
  const walked = reduceMovement(policy, state, { type: 'move', path: path.length > 0 ? path : [label] });
  return isLeft(walked) ? walked.left : undefined;
}
