// The line of sight, as a UI draws it.
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { malformed, refusal } from '../../core/citation.js';
import { detached } from '../../core/detached.js';
import type { RuleId } from './citations.js';
import type { Hexside } from './map/chart.js';
import { noSuchLocation } from './rules/modifiers.js';
import { areAdjacent, type Hindrance, lineBetween } from './rules/sight.js';
import { boardOf } from './rules/units.js';
import { isState, type State } from './state.js';
import type { Refusal } from './types.js';

/** What lies between two Locations: the range, the obstacle if there is one, and each Hindrance. */
export interface LineOfSight {
  readonly range: number;
  readonly blocked: { readonly rule: RuleId; readonly hex: string } | null;
  readonly hindrances: readonly Hindrance[];
  /** A wall or hedge that covers the far end. */
  readonly hexside: Hexside | null;
  /** ADJACENT, as A.8 means it. */
  readonly adjacent: boolean;
}

/**
 * The line between two Locations. During play it is refused (A6.11), unless the game has the `freeSight` option. It is
 * free once the game is over.
 */
export function sight(state: State, from: string, to: string): Either<Refusal, LineOfSight> {
  if (!isState(state)) {
    return left(malformed('Malformed state: expected a state of asl, from setup, apply, load or imagine'));
  }
  const board = boardOf(state);
  const [start, end] = [board.place(from), board.place(to)];
  if (!start || !end) return left(noSuchLocation(start ? to : from));
  if (!state.options.freeSight && !state.outcome) {
    return left(refusal('no-checking', 'A6.11', 'A line may not be checked until fire has been declared along it'));
  }
  const { blocked, hindrances, hexside } = detached(lineBetween(state, start, end));
  return right({
    range: board.range(start, end),
    blocked,
    hindrances,
    hexside,
    adjacent: areAdjacent(state, start, end),
  });
}
