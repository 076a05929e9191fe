// A game's log, as `play` and `replay` print it.
import type { GameTypes, Viewer } from '../core/contract.js';
import type { Move } from '../tools/history/record.js';
import type { Playable } from './games.js';
import type { Terminal } from './terminal.js';

const RULE_WIDTH = 9;

export interface Log<T extends GameTypes> {
  readonly add: (move: Move<T>) => void;
  /** Prints the result, if there is one, and names the data that is stand-in. */
  readonly close: (state: T['state']) => void;
}

export function openLog<T extends GameTypes>(
  { game, data }: Playable<T>,
  scenario: T['scenario'],
  { brief, viewer }: { readonly brief: boolean; readonly viewer: Viewer<T['side']> },
  { print }: Terminal,
): Log<T> {
  const narrate = game.narrator(scenario);
  let last = '';
  return {
    add({ events }) {
      for (const event of game.redact(events, viewer)) {
        const shown = game.rank(event);
        if (shown === 'noise' || (shown === 'detail' && brief)) continue;
        last = narrate(event);
        print(shown === 'heading' ? `\n== ${last} [${event.rule}]` : `${`[${event.rule}]`.padEnd(RULE_WIDTH)} ${last}`);
      }
    },
    close(state) {
      if (game.outcome(state)) print(`\nResult: ${last}`);
      const standIns = Object.entries(data(state.scenario)).filter(([, { origin }]) => origin === 'stand-in');
      if (standIns.length > 0)
        print(`Stand-in data, not the publisher's: ${standIns.map(([what]) => what).join(', ')}.`);
    },
  };
}
