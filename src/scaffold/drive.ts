// What the systems' drivers share. Each runs a system's reducer on a game's units, from the game's own policy.
import { type Either, isLeft } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../core/citation.js';
import type { GameTypes } from '../core/contract.js';
import type { Handler, Play, Procedures } from '../core/tasks.js';
import { withUnits } from './position.js';
import type { Stock } from './stock.js';
import type { OpenTypes, OpenUnit } from './terms.js';

/** Something that a unit or a group, given by id, does to a target. */
export interface Action<T extends OpenTypes, Actor> {
  /** Every target that `check` allows. */
  readonly targets: (state: T['state'], actor: Actor) => readonly string[];
  /** Why the actor may not do it to this target; `undefined` if it may. */
  readonly check: (state: T['state'], actor: Actor, target: string) => Refusal<T['rule']> | undefined;
  /** Declares it, and sees it through before anything that is put on the agenda afterwards. */
  readonly begin: (play: Play<T>, actor: Actor, target: string) => void;
}

const refusalOf = <Rule extends string>(result: Either<Refusal<Rule>, unknown>): Refusal<Rule> | undefined =>
  isLeft(result) ? result.left : undefined;

/** A handler whose check and answer cannot disagree: it refuses what `reduce` refuses, and commits what it gives. */
export const byReducer = <T extends GameTypes, Command, Payload, Result>(
  reduce: (state: T['state'], command: Command, payload: Payload) => Either<Refusal<T['rule']>, Result>,
  commit: (play: Play<T>, result: Result, payload: Payload) => void,
): Handler<T, Command, Payload> => ({
  check: (state, command, payload) => refusalOf(reduce(state, command, payload)),
  answer(play, command, payload) {
    const result = reduce(play.state, command, payload);
    if (!isLeft(result)) commit(play, result.right, payload);
  },
});

/** An action, from what it would come to and the targets that are worth trying. */
export function actionOf<T extends OpenTypes, Actor, Plan>(
  plan: (state: Stock['state'], actor: Actor, target: string) => Either<Refusal, Plan>,
  commit: (play: Play<Stock>, plan: Plan, actor: Actor) => void,
  targets: (state: Stock['state'], actor: Actor) => readonly string[],
): Action<T, Actor> {
  const { check, answer } = byReducer<Stock, string, Actor, Plan>(
    (state, target, actor) => plan(state, actor, target),
    commit,
  );
  return {
    targets,
    check: (state, actor, target) => check?.(state, target, actor),
    begin: (play, actor, target) => answer(play as Play<OpenTypes> as Play<Stock>, target, actor),
  };
}

/** A game's own policy, as a driver sees it. That is safe, since a driver hands it only the game's own states and units. */
export const stockPolicy = <Policy>(policyOf: (state: never) => object): ((state: Stock['state']) => Policy) =>
  policyOf as (state: Stock['state']) => Policy;

/** Likewise for its register: every game made from terms has the stock's commands and events. */
export const stockOf = <T extends OpenTypes>(register: Procedures<T>): Procedures<Stock> =>
  register as unknown as Procedures<Stock>;

export const replaceUnits = (play: Play<Stock>, before: readonly OpenUnit[], after: readonly OpenUnit[]): void =>
  play.set({ units: withUnits(play.state, before, after).units });
