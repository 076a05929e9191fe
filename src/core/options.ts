// What every game's `setup` takes: its dice, and then the game's own choices.
import { isLeft } from 'fp-ts/lib/Either.js';
import { type Codec, codec, type Fields, type NoFields, oneOf, shape, text, type Values } from './codec.js';
import type { DiceOptions } from './contract.js';

const Manual = oneOf(['manual']);

export const ONE_KIND_OF_DICE = 'give either a seed or dice: "manual"';

export const hasOneKindOfDice = ({ seed, dice }: { readonly seed?: unknown; readonly dice?: unknown }): boolean =>
  (seed === undefined) !== (dice === undefined);

/** A codec of either a `seed` or manual `dice`, with any of these choices. */
export function optionsWith<Choices extends Fields>(choices: Choices): Codec<DiceOptions & Values<NoFields, Choices>> {
  const own: Fields = choices;
  const loose = shape({}, { seed: text, dice: Manual, ...own });
  return codec(
    loose.name,
    (value) => loose.is(value) && hasOneKindOfDice(value),
    (value, context) => {
      const fields = loose.validate(value, context);
      return isLeft(fields) ? fields.left : [{ value, context, message: ONE_KIND_OF_DICE }];
    },
    { kind: 'either', parts: [shape({ seed: text }, own), shape({ dice: Manual }, own)] },
  );
}
