// What a match keeps in boardgame.io's storage, and the states that stay open between its commands.
import { isRight, right } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../../core/citation.js';
import type { Game, GameTypes } from '../../core/contract.js';
import type { Checked } from '../../core/problem.js';
import { opening, type SetupData } from './setup.js';

/** What became of a side's latest command. */
export interface Answer<T extends GameTypes> {
  /** The move's second argument, by which a client knows the answer to its own command. */
  readonly ticket: string | null;
  readonly refusal: Refusal<T['rule']> | null;
}

/** boardgame.io's `G` on the server. Every client is sent the first one whole, so that one has no save. */
export interface Stored<T extends GameTypes> {
  readonly setup: SetupData<T>;
  /** The state, from the first command on. As text, it comes back from any database as it went in. */
  readonly save: string | null;
  readonly answers: Readonly<Partial<Record<T['side'], Answer<T>>>>;
}

export interface Shelf<T extends GameTypes> {
  readonly open: (stored: Stored<T>) => Checked<T['state']>;
  readonly put: (stored: Stored<T>, state: T['state']) => Stored<T>;
}

const MOST_OPEN = 200;

/** `load` checks a whole state and may compile its map, so the matches played most lately are spared it. */
export function shelfOf<T extends GameTypes>(game: Game<T>): Shelf<T> {
  const states = new Map<string, T['state']>();
  const keyOf = ({ save, setup }: Stored<T>): string => save ?? `opening ${JSON.stringify(setup)}`;

  function keep(key: string, state: T['state']): void {
    states.delete(key);
    states.set(key, state);
    const [oldest = key] = states.keys();
    if (states.size > MOST_OPEN) states.delete(oldest);
  }

  return {
    open(stored) {
      const key = keyOf(stored);
      const known = states.get(key);
      if (known) return right(known);
      const opened = stored.save === null ? opening(game, stored.setup) : game.load(stored.save);
      if (isRight(opened)) keep(key, opened.right);
      return opened;
    },
    put(stored, state) {
      const save = game.save(state);
      if (stored.save !== null) states.delete(stored.save);
      keep(save, state);
      return { ...stored, save };
    },
  };
}
