import type { Game, GameTypes } from './contract.js';

/** A game whose scenarios are known by name, so that a misspelt one does not compile. */
export interface BundledGame<T extends GameTypes, Name extends string> extends Game<T> {
  /** To look one up by a name that is known only at run time, hold the game as a `Game`. */
  readonly scenarios: Readonly<Record<Name, T['scenario']>>;
}
