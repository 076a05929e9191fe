import type { Game, GameTypes } from './contract.js';
import type { HouseRule } from './house.js';

/** A game whose scenarios are known by name, so that a misspelt one does not compile. */
export interface BundledGame<T extends GameTypes, Name extends string> extends Game<T> {
  /** To look one up by a name that is known only at run time, hold the game as a `Game`. */
  readonly scenarios: Readonly<Record<Name, T['scenario']>>;
  /** As for any `Game`, and the result knows the same scenarios by name. */
  readonly withHouseRules: (...rules: readonly HouseRule<T>[]) => BundledGame<T, Name>;
}

/** Gives a game's scenarios back the names that `Game` forgets, under any house rules too. */
export const bundled = <T extends GameTypes, Name extends string>(
  game: Game<T>,
  scenarios: Readonly<Record<Name, T['scenario']>>,
): BundledGame<T, Name> => ({
  ...game,
  scenarios,
  withHouseRules: (...rules) => bundled(game.withHouseRules(...rules), scenarios),
});
