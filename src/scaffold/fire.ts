import { type Either, isLeft, isRight, left, right } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../core/citation.js';
import { listOf, text } from '../core/codec.js';
import { idsOf } from '../core/lists.js';
import type { Procedures, RollingPlay } from '../core/tasks.js';
import { beginFire, fireChances, type FirePolicy, reduceFire } from '../systems/fire/fire.js';
import type { Band } from '../systems/fire/range.js';
import { insistOnDriver } from './arguments.js';
import { type Action, actionOf, replaceUnits, stockOf, stockPolicy } from './drive.js';
import { unitsOf } from './position.js';
import type { Stock } from './stock.js';
import type { OpenTypes, OpenUnit } from './terms.js';

/** More dice than this are rolled one at a time, since `chances` lists every way in which a roll can fall. */
const MOST_AT_ONCE = 3;

function rollAll(play: RollingPlay<Stock>, rule: string, dice: readonly number[], subject: string): readonly number[] {
  const [first] = dice;
  return first !== undefined && dice.length <= MOST_AT_ONCE && dice.every((faces) => faces === first)
    ? play.roll(rule, `${dice.length}d${first}`, subject).dice
    : dice.map((faces) => play.roll(rule, `1d${faces}`, subject).total);
}

/** A group's shot at one unit, from the declaration to its effect. It adds the step `fire`. */
export function driveFire<T extends OpenTypes, Result, B extends Band>(
  register: Procedures<T>,
  ownPolicy: (state: T['state']) => FirePolicy<T['unit'], Result, B, T['rule']>,
): Action<T, readonly string[]> {
  insistOnDriver('driveFire', register, ownPolicy);
  const policyOf = stockPolicy<FirePolicy<OpenUnit>>(ownPolicy);
  const aimed = (
    state: Stock['state'],
    firers: readonly string[],
    target: string,
  ): ReturnType<typeof reduceFire<OpenUnit, unknown, Band, string>> =>
    reduceFire(policyOf(state), beginFire(unitsOf(state)), { type: 'fire', firers, target });

  const resolve = stockOf(register).step('fire', { firers: listOf(text, 1), target: text }, (play, shot) => {
    const policy = policyOf(play.state);
    const fired = aimed(play.state, shot.firers, shot.target);
    if (isLeft(fired)) return;
    const faces = fired.right.events.flatMap((event) => (event.type === 'fired' ? event.dice : []));
    const dice = rollAll(play, policy.cite.roll, faces, shot.target);
    const rolled = reduceFire(policy, fired.right.state, { type: 'roll', dice });
    if (isLeft(rolled)) return;
    for (const event of rolled.right.events) {
      if (event.type === 'rolled') play.emit({ type: 'fire-rolled', rule: event.rule, dice });
      else if (event.type !== 'fired') play.emit(event);
    }
    replaceUnits(play, fired.right.state.pieces, rolled.right.state.pieces);
  });

  type Declared = Extract<Stock['event'], { type: 'declared' }>;
  function plan(state: Stock['state'], firers: readonly string[], target: string): Either<Refusal, Declared> {
    const policy = policyOf(state);
    const odds = fireChances(policy, beginFire(unitsOf(state)), { firers, target });
    if (isLeft(odds)) return left(odds.left);
    const { modifiers, totals } = odds.right;
    const outcomes = odds.right.outcomes.map(({ effect, probability }) => ({ result: effect, probability }));
    const units = [...firers];
    return right({
      type: 'declared',
      rule: policy.cite.fire,
      action: 'fire',
      units,
      target,
      modifiers,
      totals,
      outcomes,
    });
  }

  return actionOf(
    plan,
    (play, declared) => {
      play.emit(declared);
      play.later(resolve({ firers: declared.units, target: declared.target }));
    },
    (state, firers) => idsOf(unitsOf(state)).filter((target) => isRight(aimed(state, firers, target))),
  );
}
