import { left, right } from 'fp-ts/lib/Either.js';
import { type Bar, bar, barred, malformed, type Refusal } from '../../core/citation.js';
import { listOf, quote, text } from '../../core/codec.js';
import { type Grid, type Hex, type Network, NOWHERE } from '../../hex/grid.js';
import type { Direction } from '../../hex/layout.js';
import { offMap, type Reduced, unknownCommand } from '../pieces.js';

/** One unit's view of any network of places: what each step costs it, and where it must stop. */
export interface NetworkPolicy<Rule extends string = string, Way extends number = number> {
  readonly board: Network<Way>;
  /** The cost of a step to a neighbour, or the rule that forbids it. */
  readonly step: (from: Hex, direction: Way, to: Hex) => number | Bar<Rule>;
  /** The rule, if any, that ends a move in this hex. */
  readonly halts?: (hex: Hex) => Bar<Rule> | undefined;
  /** Whether the first step may cost more than the whole allowance. */
  readonly minimumMove?: boolean;
  /** The rule, if any, that denies the minimum move to one step. */
  readonly barsMinimumMove?: (from: Hex, to: Hex) => Bar<Rule> | undefined;
  /** Writes a cost as players count it, such as "1/3", in a game that reckons in whole parts of a point. */
  readonly inPoints?: (cost: number) => string;
  /** Rewords a bar for one step, as by naming an enemy. Searches never call it, so it may be slow. */
  readonly explain?: (bar: Bar<Rule>, from: Hex, to: Hex) => Bar<Rule>;
  /** The rules behind moving from hex to hex, the limit of the allowance, and the edge of the map. */
  readonly cite: { readonly step: Rule; readonly allowance: Rule; readonly map: Rule };
}

/** One unit's view of a map of hexes. */
export interface MovementPolicy<Rule extends string = string> extends NetworkPolicy<Rule, Direction> {
  readonly board: Grid;
}

/** A move in progress. */
export interface MovementState<Rule extends string = string> {
  /** The mover, as messages name it. */
  readonly name: string;
  readonly hex: string;
  readonly allowance: number;
  readonly spent: number;
  /** Whether it has stepped or spent anything. */
  readonly begun: boolean;
  readonly halted: Bar<Rule> | null;
}

/** What a unit does with its movement points: steps, or anything else that has a price. */
export type MovementCommand =
  /** Steps along a path; the whole of it or none. */
  | { readonly type: 'move'; readonly path: readonly string[] }
  /** Pays for something other than a step, which a halted unit may also do. */
  | { readonly type: 'spend'; readonly points: number };

/** A hex entered and its cost, a forced halt, or points spent on something else. */
export type MovementEvent<Rule extends string = string> =
  | { readonly type: 'stepped'; readonly rule: Rule; readonly from: string; readonly to: string; readonly cost: number }
  | { readonly type: 'halted'; readonly rule: Rule; readonly hex: string }
  | { readonly type: 'spent'; readonly rule: Rule; readonly points: number };

const Path = listOf(text);

/** A move with nothing spent yet. The name is the one that refusals call the unit by. */
export const beginMove = (name: string, hex: string, allowance: number): MovementState<never> => ({
  name,
  hex,
  allowance,
  spent: 0,
  begun: false,
  halted: null,
});

/** The policy of two units that move as a stack: it goes only where each may, at the dearer cost. */
export const together = <Policy, Rule extends string, Way extends number>(
  one: Policy & NetworkPolicy<Rule, Way>,
  other: NetworkPolicy<Rule, Way>,
): Policy & NetworkPolicy<Rule, Way> => ({
  ...one,
  step(from, direction, to) {
    const first = one.step(from, direction, to);
    const second = other.step(from, direction, to);
    return typeof first !== 'number' ? first : typeof second !== 'number' ? second : Math.max(first, second);
  },
  halts: (hex) => one.halts?.(hex) ?? other.halts?.(hex),
  minimumMove: one.minimumMove === true && other.minimumMove === true,
  barsMinimumMove: (from, to) => one.barsMinimumMove?.(from, to) ?? other.barsMinimumMove?.(from, to),
});

export function shortOfPoints<Rule extends string>(
  { cite, inPoints = String }: Pick<MovementPolicy, 'inPoints'> & { readonly cite: { readonly allowance: Rule } },
  { allowance, spent }: Pick<MovementState, 'allowance' | 'spent'>,
  points: number,
): Bar<Rule> | undefined {
  if (spent + points <= allowance) return undefined;
  const [needed, kept] = [inPoints(points), inPoints(Math.max(0, allowance - spent))];
  const reason = `needs ${needed} movement point${needed === '1' ? '' : 's'}, and has ${kept} of ${inPoints(allowance)} left`;
  return bar('out-of-points', cite.allowance, reason);
}

/** The cost of the mover's next step, or the rule that forbids it. */
export function priceStep<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
  from: Hex,
  direction: Way,
  to: Hex,
): number | Bar<Rule> {
  const cost = state.halted ?? policy.step(from, direction, to);
  if (cost === Infinity) return bar('impassable', policy.cite.step, 'cannot take that step');
  if (typeof cost !== 'number' || state.spent + cost <= state.allowance) return cost;
  const isMinimumMove = policy.minimumMove && !state.begun;
  return (isMinimumMove ? policy.barsMinimumMove?.(from, to) : shortOfPoints(policy, state, cost)) ?? cost;
}

/** As `priceStep`, for any label that a player gives, and with the refusal in words. */
export function checkStep<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
  label: string,
): number | Refusal<Rule> {
  const { board, cite } = policy;
  const [from, to] = [board.hex(state.hex), board.hex(label)];
  if (to === NOWHERE) return offMap(cite.map, label);
  const direction = board.direction(from, to);
  const cost =
    direction === undefined
      ? bar('not-adjacent', cite.step, 'can step only to a neighbouring hex')
      : priceStep(policy, state, from, direction, to);
  if (typeof cost === 'number') return cost;
  const explained = policy.explain?.(cost, from, to) ?? cost;
  const reason = `${explained.reason} (${state.hex} to ${label})`;
  return barred({ ...explained, reason }, state.name, { hexes: [state.hex, label] });
}

/** What is spent and what halts the mover after a step. One that `checkStep` refuses leaves them as they were. */
export function afterStep<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
  label: string,
): Pick<MovementState<Rule>, 'spent' | 'halted'> {
  const cost = checkStep(policy, state, label);
  if (typeof cost !== 'number') return state;
  return { spent: state.spent + cost, halted: policy.halts?.(policy.board.hex(label)) ?? null };
}

/** Walks a path or spends points, or else refuses the whole command under the rule that stops it. */
export function reduceMovement<Rule extends string, Way extends number>(
  policy: NetworkPolicy<Rule, Way>,
  state: MovementState<Rule>,
  command: MovementCommand,
): Reduced<MovementState<Rule>, MovementEvent<Rule>, Rule> {
  if (command?.type === 'spend') {
    const { points } = command;
    if (!(Number.isFinite(points) && points >= 0)) {
      return left(malformed(`Malformed command: cannot spend ${quote(points)} points`));
    }
    const short = shortOfPoints(policy, state, points);
    if (short) return left(barred(short, state.name, { hexes: [state.hex] }));
    const events = [{ type: 'spent', rule: policy.cite.allowance, points } as const];
    return right({ state: { ...state, spent: state.spent + points, begun: true }, events });
  }
  if (command?.type !== 'move') return left(unknownCommand(command));
  if (!Path.is(command.path)) return left(malformed('Malformed command: a path is a list of hexes'));
  const events: MovementEvent<Rule>[] = [];
  let now = state;
  for (const to of command.path) {
    const cost = checkStep(policy, now, to);
    if (typeof cost !== 'number') return left(cost);
    const halted = policy.halts?.(policy.board.hex(to)) ?? null;
    events.push({ type: 'stepped', rule: policy.cite.step, from: now.hex, to, cost });
    if (halted) events.push({ type: 'halted', rule: halted.rule, hex: to });
    now = { name: now.name, hex: to, allowance: now.allowance, spent: now.spent + cost, begun: true, halted };
  }
  return right({ state: now, events });
}
