import { type Either, left, map } from 'fp-ts/lib/Either.js';
import { AFunction, checkFields, insistOn } from '../core/arguments.js';
import { type Reckoning, type Refusal, refusal } from '../core/citation.js';
import { text } from '../core/codec.js';
import { beginMove, type MovementEvent, type MovementPolicy, reduceMovement } from '../systems/movement/movement.js';
import { reach, whyNot } from '../systems/movement/reach.js';
import { noSuchPiece } from '../systems/pieces.js';
import { type Action, actionOf, replaceUnits } from './drive.js';
import { findUnit } from './position.js';
import type { Stock } from './stock.js';
import type { OpenTypes, OpenUnit } from './terms.js';

/** What `driveMovement` asks of a game: the costs for a unit, and the points that it has. */
export interface MovementRules<T extends OpenTypes> {
  /** The rule that lets a unit move. */
  readonly rule: T['rule'];
  /** What each step costs this unit, and what bars or halts it. */
  readonly policy: (state: T['state'], unit: T['unit']) => MovementPolicy<T['rule']>;
  /** The unit's movement points, with the modifiers that a preview shows. */
  readonly allowance: (state: T['state'], unit: T['unit']) => Reckoning<T['rule']>;
}

interface Plan {
  readonly unit: OpenUnit;
  readonly hex: string;
  readonly events: readonly Stock['event'][];
}

/** A unit's whole move to a hex, by the cheapest way. It suits a game in which nothing happens along the route. */
export function driveMovement<T extends OpenTypes>(rules: MovementRules<T>): Action<T, string> {
  insistOn('driveMovement', checkFields('rules', { rule: text, policy: AFunction, allowance: AFunction }, rules));

  function plan(state: T['state'], id: string, hex: string): Either<Refusal, Plan> {
    const unit = findUnit(state, id);
    if (!unit) return left(noSuchPiece(rules.rule, id));
    const policy = rules.policy(state, unit);
    const { value: allowance, modifiers } = rules.allowance(state, unit);
    const start = beginMove(id, unit.hex, allowance);
    const way = reach(policy, start).find((reached) => reached.hex === hex);
    if (!way) {
      const refused = whyNot(policy, start, hex) ?? refusal('already-there', rules.rule, `${id} is in ${hex} already`);
      return left({ ...refused, units: [id] });
    }
    const figures = { modifiers, totals: { allowance, cost: way.cost }, outcomes: [] };
    const declared = { type: 'declared', rule: rules.rule, action: 'move', units: [id], target: hex } as const;
    return map(({ events }: { readonly events: readonly MovementEvent[] }): Plan => {
      const walked = events.flatMap((event) => (event.type === 'spent' ? [] : { ...event, unit: id }));
      return { unit, hex, events: [{ ...declared, ...figures }, ...walked] };
    })(reduceMovement(policy, start, { type: 'move', path: way.path }));
  }

  return actionOf(
    plan,
    (play, { unit, hex, events }) => {
      for (const event of events) play.emit(event);
      replaceUnits(play, [unit], [{ ...unit, hex }]);
    },
    (state, id) => {
      const unit = findUnit(state, id);
      if (!unit) return [];
      const start = beginMove(id, unit.hex, rules.allowance(state, unit).value);
      return reach(rules.policy(state, unit), start).map(({ hex }) => hex);
    },
  );
}
