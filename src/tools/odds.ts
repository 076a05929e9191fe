// Exact odds: a command, run through every outcome of chance by the real rules.
import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { AnObject, checkArgument } from '../core/arguments.js';
import { malformed, type Refusal } from '../core/citation.js';
import { integer, quote } from '../core/codec.js';
import type { Applied, ChanceCommand, Game, GameTypes } from '../core/contract.js';
import { describeProblem } from '../core/problem.js';
import { checkFunction, checkGame } from './arguments.js';
import { fingerprints } from './fingerprint.js';

/** The most answers of chance that `odds` tries, unless it is given another limit. */
const MOST_BRANCHES = 200_000;

/** Which events a measure sees, and the `limit` on the answers of chance to try, which is 200,000 by default. */
export interface OddsOptions<T extends GameTypes> {
  /** The events that the measure is to see. Branches merge only if these are equal too, so keep few. */
  readonly keep?: (event: T['event']) => boolean;
  readonly limit?: number;
}

/** The exact chance of each value that a measure can take. */
export interface Distribution<Value> {
  /** Each different value, the likeliest first. */
  readonly outcomes: readonly { readonly value: Value; readonly probability: number }[];
  /** How many answers of chance were tried. */
  readonly branches: number;
}

/** What to count once chance has had its say. Its values are told apart by their JSON. */
export type Measure<T extends GameTypes, Value> = (state: T['state'], events: readonly T['event'][]) => Value;

interface Branch<T extends GameTypes> extends Applied<T['state'], T['event']> {
  probability: number;
}

const Limit = integer(1, Number.MAX_SAFE_INTEGER);

function add<A extends { probability: number }>(merged: Map<string, A>, key: string, item: A): void {
  const same = merged.get(key);
  if (same) same.probability += item.probability;
  else merged.set(key, item);
}

/**
 * The exact distribution of what `measure` says at the next choice of a player, or at the end of the game. Values
 * are told apart by their JSON. It sees every secret in the state, so a player's tool gives it an imagined one.
 */
export function odds<T extends GameTypes, Value>(
  game: Game<T>,
  state: T['state'],
  command: T['command'] | ChanceCommand,
  measure: Measure<T, Value>,
  options: OddsOptions<T> = {},
): Either<Refusal<T['rule']>, Distribution<Value>> {
  const { keep = () => false, limit = MOST_BRANCHES } = options ?? {};
  const [fault] = [
    ...checkGame(game),
    ...checkFunction('measure', measure),
    ...checkArgument('options', AnObject, options),
    ...checkFunction('keep', keep),
  ];
  if (fault) return left(malformed(`Malformed ${describeProblem(fault)}`));
  if (!Limit.is(limit))
    return left(malformed(`Malformed limit: expected a whole number above 0, found ${quote(limit)}`));
  const manual = game.fork(state, { dice: 'manual' });
  if (isLeft(manual)) return left(malformed(`Malformed ${manual.left.map(describeProblem).join('; ')}`));
  const first = game.apply(manual.right.state, command);
  if (isLeft(first)) return first;

  const keyOf = fingerprints();
  const outcomes = new Map<string, { value: Value; probability: number }>();
  let frontier: Iterable<Branch<T>> = [
    { state: first.right.state, events: first.right.events.filter(keep), probability: 1 },
  ];
  let branches = 0;
  for (let isOpen = true; isOpen;) {
    const next = new Map<string, Branch<T>>();
    for (const branch of frontier) {
      const [decision] = game.pending(branch.state);
      if (decision?.side !== 'chance') {
        const value = measure(branch.state, branch.events);
        add(outcomes, JSON.stringify(value), { value, probability: branch.probability });
        continue;
      }
      for (const chance of game.chances(branch.state)) {
        if (++branches > limit) {
          const message = `Chance has more than ${limit} branches before the next choice, at the ${decision.kind} for ${decision.subject}: raise the limit, or simulate`;
          return left({ code: 'too-many-branches', rule: decision.rule, message, units: [], hexes: [] });
        }
        const result = game.apply(branch.state, chance.command);
        if (isLeft(result)) return result;
        const events = [...branch.events, ...result.right.events.filter(keep)];
        const probability = branch.probability * chance.probability;
        add(next, keyOf(result.right.state) + JSON.stringify(events), {
          state: result.right.state,
          events,
          probability,
        });
      }
    }
    [frontier, isOpen] = [next.values(), next.size > 0];
  }
  return right({
    outcomes: [...outcomes.values()].sort((one, other) => other.probability - one.probability),
    branches,
  });
}
