import { oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import type { DiceOptions } from '../../core/contract.js';

/** The places where players could fairly read the book in two ways. The first value of each is the default. */
const readings = {
  /** 10.4.7, 11.4: whether Soviet units out of command lose a column in defence too. */
  commandShift: oneOf(['always', 'attack-only']),
  /** 3.3, 19.1: whether the Axis wins on entering Moscow, or on controlling it in the end phase. */
  moscowFalls: oneOf(['on-entry', 'on-control']),
  /** 18.1: whether a Hitler order costs points in every turn until it is met, or only in its own. */
  missedOrders: oneOf(['until-met', 'once']),
  /** 7.1.7, 9.8: which zones of control end the move of German armour after an overrun. */
  zocAfterOverrun: oneOf(['anti-armour', 'any']),
  /** 10.2, 10.2.1: whom the Soviets must attack. */
  compulsoryTargets: oneOf(['all-but-finns', 'germans']),
};

export const Readings = shape(readings);
export type Readings = TypeOf<typeof Readings>;

export const withDefaults = (chosen: Partial<Readings> = {}): Readings => ({
  commandShift: chosen.commandShift ?? 'always',
  moscowFalls: chosen.moscowFalls ?? 'on-entry',
  missedOrders: chosen.missedOrders ?? 'until-met',
  zocAfterOverrun: chosen.zocAfterOverrun ?? 'anti-armour',
  compulsoryTargets: chosen.compulsoryTargets ?? 'all-but-finns',
});

export const Options = shape(
  {},
  {
    seed: text,
    dice: oneOf(['manual']),
    /** `ready` takes the scenario's deployment, and is the default. With `free` the players place their units. */
    setUp: oneOf(['ready', 'free']),
    readings: shape({}, readings),
  },
);
export type Options = DiceOptions & Omit<TypeOf<typeof Options>, 'seed' | 'dice'>;
