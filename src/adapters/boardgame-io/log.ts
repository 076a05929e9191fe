// Events travel in boardgame.io's log, which it stores apart from the state. A client is sent each entry once, and all
// of them when it connects.
import type { Game, GameTypes } from '../../core/contract.js';
import { COMMAND, type LogEntry, MAKE_MOVE, type Match } from './framework.js';

/** A side's own entry: its command if it gave one, and its events unless they are the spectators'. */
type Args<T extends GameTypes> = readonly [T['command'] | null, readonly T['event'][] | null];

/** Every side gets an entry for every command, since one that came only with a secret would give that away. */
export function entriesFor<T extends GameTypes>(
  game: Game<T>,
  { _stateID, ctx }: Match<unknown>,
  command: T['command'],
  events: readonly T['event'][],
): LogEntry[] {
  const open = game.redact(events, 'spectator');
  return game.sides.map((side, seat) => {
    const own = game.redact(events, side);
    const isOpen = own.length === open.length && own.every((event, i) => event === open[i]);
    const isSender = side === command.side;
    const args: Args<T> = [isSender ? command : null, isOpen ? null : own];
    return {
      action: { type: MAKE_MOVE, payload: { type: isSender ? COMMAND : 'witness', args, playerID: String(seat) } },
      _stateID,
      turn: ctx.turn,
      phase: ctx.phase,
      redact: true,
      ...(isSender && { metadata: open }),
    };
  });
}

/** The events that a player, or a spectator, has seen since the match had this `_stateID`. */
export function eventsIn<T extends GameTypes>(
  log: readonly LogEntry[],
  playerID: string | undefined,
  since: number,
): T['event'][] {
  const seen = new Map<number, readonly T['event'][]>();
  for (const { _stateID, action, metadata } of log.slice(log.findLastIndex((entry) => entry._stateID < since) + 1)) {
    const own = action.payload.playerID === playerID ? (action.payload.args as Args<T> | null)?.[1] : undefined;
    const events = own ?? seen.get(_stateID) ?? (metadata as readonly T['event'][] | undefined);
    if (events) seen.set(_stateID, events);
  }
  return [...seen.values()].flat();
}
