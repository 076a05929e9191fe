import { oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import type { DiceOptions } from '../../core/contract.js';

/** The places where players could fairly read the book in two ways. The first value of each is the default. */
const readings = {
  /** 7.7.4.3: whether level D artillery excuses the losses past three hexes of retreat, or eliminates for them. */
  heavyBarrage: oneOf(['capped', 'eliminates']),
  /** 7.7.10 F: whether a side may pay one victory point in a combat, or one for each loss. */
  pointsForLosses: oneOf(['one', 'any']),
  /** 7.7.12: whether an exploiting unit may declare a meeting engagement. */
  exploitation: oneOf(['move-only', 'may-attack']),
  /** 8.2.4: whether objectives are claimed only in the victory check phase, or also on entry and by combat. */
  objectives: oneOf(['victory-check', 'at-once']),
};

export const Readings = shape(readings);
export type Readings = TypeOf<typeof Readings>;

export const withDefaults = (chosen: Partial<Readings> = {}): Readings => ({
  heavyBarrage: chosen.heavyBarrage ?? 'capped',
  pointsForLosses: chosen.pointsForLosses ?? 'one',
  exploitation: chosen.exploitation ?? 'move-only',
  objectives: chosen.objectives ?? 'victory-check',
});

export const Options = shape({}, { seed: text, dice: oneOf(['manual']), readings: shape({}, readings) });
export type Options = DiceOptions & { readonly readings?: Partial<Readings> };
