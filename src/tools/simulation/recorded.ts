// A game between bots as a record, and a record played again down to its fault.
import { isLeft } from 'fp-ts/lib/Either.js';
import { AFunction, AList, AnObject, checkFields, optional } from '../../core/arguments.js';
import { isRecord, quote } from '../../core/codec.js';
import type { Game, GameTypes } from '../../core/contract.js';
import { describeProblem } from '../../core/problem.js';
import { isSameData } from '../../core/same.js';
import { checkGame } from '../arguments.js';
import { type Bot, randomBot } from '../bot.js';
import { type GameRecord, type Move, moveOf, RECORD_FORMAT, startOf } from '../history/record.js';
import { playAgain } from '../history/replay.js';
import { ENDLESS, type Fault, MOST_COMMANDS, playOn } from '../match.js';
import { Count } from './tally.js';

/** A bot, under the name by which results and records know it. */
export interface Player<T extends GameTypes> {
  readonly name: string;
  readonly bot: Bot<T>;
}

interface Match<T extends GameTypes> {
  readonly start: T['state'];
  /** Those that gave `start`. Their seed is the bots' too. */
  readonly options: T['options'];
  readonly players: Readonly<Record<T['side'], Player<T>>>;
  readonly onMove?: (move: Move<T>) => void;
}

const bySide = <T extends GameTypes, A>({ sides }: Game<T>, valueOf: (side: T['side']) => A): Record<T['side'], A> =>
  Object.fromEntries(sides.map((side) => [side, valueOf(side)])) as Record<T['side'], A>;

/** Plays a game to its end, or to a fault, which the record then holds. */
export function recordMatch<T extends GameTypes>(
  game: Game<T>,
  { start, options, players, onMove }: Match<T>,
): GameRecord<T> {
  const match = playOn(
    game,
    start,
    bySide(game, (side) => players[side].bot),
    options.seed ?? '',
  );
  const moves: Move<T>[] = [];
  let [save, next] = [start, match.next()];
  for (; !next.done; next = match.next()) {
    const move = moveOf<T>(save, next.value.command, next.value);
    moves.push(move);
    onMove?.(move);
    save = next.value.state;
  }
  const orders = {} as GameRecord<T>['orders'];
  const record = {
    kind: 'record',
    format: RECORD_FORMAT,
    game: game.id,
    options,
    moves,
    undone: [],
    orders,
    save,
  } as const;
  if (!next.value) return record;
  const { kind, message, command } = next.value;
  const bots = bySide(game, (side) => players[side].name);
  return { ...record, fault: { kind, message: message || kind, bots, ...(isRecord(command) && { command }) } };
}

/** How far to replay, with which bots, and whom to tell of each move. */
export interface ReplayOptions<T extends GameTypes> {
  /** Stops after so many moves. */
  readonly to?: number;
  /** By name, for a fault that arose in a bot. */
  readonly bots?: Readonly<Record<string, Bot<T>>>;
  /** Is given each move as it is played again. */
  readonly onMove?: (move: Move<T>) => void;
}

/** Whether a record still plays as it did, and whether its fault comes back. */
export type Replayed<T extends GameTypes> =
  /** The set-up, a move or the last state is not what the record has. */
  | { readonly type: 'differs'; readonly move: number; readonly message: string }
  /** The moves play as they did. If the record has a fault and `to` did not stop short of it, it is gone. */
  | { readonly type: 'same'; readonly state: T['state'] }
  /** The moves play as they did, and then this happens. */
  | { readonly type: 'fault'; readonly state: T['state']; readonly fault: Fault<T> }
  /** The moves play as they did, but the next is for a bot that was not given. */
  | { readonly type: 'no-bot'; readonly state: T['state']; readonly bot: string };

/** The first place at which a state is not as the record has it. */
function differenceAt(path: string, now: unknown, saved: unknown): string {
  const isList = Array.isArray(now) && Array.isArray(saved);
  if (isList || (isRecord(now) && isRecord(saved))) {
    const [one, other] = [now, saved] as [Record<string, unknown>, Record<string, unknown>];
    const key = Object.keys({ ...one, ...other }).find((each) => !isSameData(one[each], other[each]));
    if (key !== undefined) return differenceAt(isList ? `${path}[${key}]` : `${path}.${key}`, one[key], other[key]);
  }
  return `${path} has ${quote(saved)}, and the game now gives ${quote(now)}`;
}

function meetFault<T extends GameTypes>(
  game: Game<T>,
  { fault, moves, options }: GameRecord<T>,
  state: T['state'],
  bots: Readonly<Record<string, Bot<T>>>,
): Replayed<T> {
  if (!fault || game.outcome(state)) return { type: 'same', state };
  if (fault.kind === 'endless' && moves.length >= MOST_COMMANDS) return { type: 'fault', state, fault: ENDLESS };
  const lacking: string[] = [];
  const again: Bot<T> = (seat) => {
    if (fault.command) return fault.command;
    const name = fault.bots?.[seat.side];
    const bot = name !== undefined && Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (name !== undefined && !bot) lacking.push(name);
    return (bot ?? randomBot)(seat);
  };
  const next = playOn(
    game,
    state,
    bySide(game, () => again),
    options.seed ?? '',
  ).next();
  if (lacking[0] !== undefined) return { type: 'no-bot', state, bot: lacking[0] };
  return next.done && next.value ? { type: 'fault', state, fault: next.value } : { type: 'same', state };
}

/**
 * Plays a record from `readRecord` again. It starts from the set-up, since the save of a dead end does not load. With
 * a malformed argument it `differs` at move 0, and the message names that argument.
 */
export function replayRecord<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  options: ReplayOptions<T> = {},
): Replayed<T> {
  const faults = [
    ...checkGame(game),
    ...checkFields('record', { options: AnObject, moves: AList, save: AnObject }, record),
    ...checkFields('options', { to: optional(Count), bots: optional(AnObject), onMove: optional(AFunction) }, options),
  ];
  if (faults.length > 0)
    return { type: 'differs', move: 0, message: `Malformed ${faults.map(describeProblem).join('; ')}` };
  const { to, bots = {}, onMove } = options;
  let made = 0;
  const differs = (message: string): Replayed<T> => ({ type: 'differs', move: made, message });
  try {
    const start = startOf(game, record);
    if (isLeft(start))
      return differs(`The game cannot be set up as it was: ${start.left.map(describeProblem).join('; ')}`);
    let state = start.right;
    for (const move of record.moves.slice(0, to)) {
      const next = playAgain(game, state, move, ++made);
      if (isLeft(next)) return differs(next.left.message);
      state = next.right;
      onMove?.(move);
    }
    if (made < record.moves.length) return { type: 'same', state };
    if (isSameData(state, record.save)) return meetFault(game, record, state, bots);
    return differs(`Every move plays as it did, but ${differenceAt('save', state, record.save)}`);
  } catch (error) {
    const what = made === 0 ? 'The set-up' : `Move ${made}, ${JSON.stringify(record.moves[made - 1]?.command)},`;
    return differs(`${what} crashes: ${String(error)}`);
  }
}
