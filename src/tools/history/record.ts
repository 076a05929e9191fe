// The file that holds a game's history. It keeps its events and its last save, so it outlives a corrected rule.
import { flatMap, left, right } from 'fp-ts/lib/Either.js';
import { type Codec, codec, isRecord, listOf, oneOf, quote, recordOf, shape, text } from '../../core/codec.js';
import type { Applied, ChanceCommand, Game, GameTypes, Viewer } from '../../core/contract.js';
import { RECORD_BULK } from '../../core/limits.js';
import { bounded, type Checked, decode, parseJson, problem } from '../../core/problem.js';
import { type Fault, FAULT_KINDS } from '../match.js';
import { StandingOrder } from './orders.js';

export const RECORD_FORMAT = 1;

/** A command, and what came of it. */
export interface Move<T extends GameTypes> {
  readonly command: T['command'] | ChanceCommand;
  readonly events: readonly T['event'][];
  /** Chance had a part in it. */
  readonly rolled?: true;
}

export const moveOf = <T extends GameTypes>(
  before: T['state'],
  command: Move<T>['command'],
  { state, events }: Applied<T['state'], T['event']>,
): Move<T> => ({ command, events, ...((command.side === 'chance' || state.dice !== before.dice) && { rolled: true }) });

/** A whole game, with every secret. */
export interface GameRecord<T extends GameTypes> {
  readonly kind: 'record';
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly options: T['options'];
  /** The save that the moves follow, if they do not follow a set-up. `options` is then empty. */
  readonly start?: T['state'];
  readonly moves: readonly Move<T>[];
  /** The commands that were undone and could be redone, the next first. */
  readonly undone: readonly Move<T>['command'][];
  readonly orders: Readonly<Partial<Record<T['side'], readonly StandingOrder[]>>>;
  /** The state after the last move, with the scenario in it. */
  readonly save: T['state'];
  /** In a simulation's record of a fault: what went wrong after the last move, and the command, if one caused it. */
  readonly fault?: {
    readonly message: string;
    readonly kind?: Fault<T>['kind'];
    readonly command?: Move<T>['command'];
    /** The name of each side's bot. */
    readonly bots?: Readonly<Record<T['side'], string>>;
  };
}

/** The state before a record's first move. */
export const startOf = <T extends GameTypes>(
  game: Game<T>,
  { start, save, options }: Pick<GameRecord<T>, 'start' | 'save' | 'options'>,
): Checked<T['state']> => (start ? game.load(game.save(start)) : game.setup(save.scenario, options));

/** What one viewer knows of a game. With the scenario, it is all that a client needs to show it from the start. */
export interface Copy<T extends GameTypes> {
  readonly kind: 'copy';
  readonly format: typeof RECORD_FORMAT;
  readonly game: string;
  readonly viewer: Viewer<T['side']>;
  readonly first: T['view'];
  /** In one list, since a count of the commands would tell of the other side's secret picks. */
  readonly events: readonly T['event'][];
  readonly last: T['view'];
}

/** Commands and events are read loosely, since an old record may hold ones that a later version no longer gives. */
const Typed: Codec<object> = codec('an object with a type', (value) => isRecord(value) && text.is(value.type));
const Command: Codec<object> = codec(
  'a command with a type and a side',
  (value) => Typed.is(value) && 'side' in value && text.is(value.side),
);
const Anything: Codec<object> = codec('an object', isRecord);
const MOST_MOVES = 10_000_000;

const RecordFile = shape(
  {
    kind: oneOf(['record']),
    format: oneOf([RECORD_FORMAT]),
    game: text,
    options: Anything,
    moves: listOf(shape({ command: Command, events: listOf(Typed) }, { rolled: oneOf([true]) }), 0, MOST_MOVES),
    undone: listOf(Command, 0, MOST_MOVES),
    orders: recordOf(listOf(StandingOrder)),
    save: Anything,
  },
  {
    start: Anything,
    fault: shape({ message: text }, { kind: oneOf(FAULT_KINDS), command: Anything, bots: recordOf(text) }),
  },
);

/** Says first whether the value is a record at all, since any other fault would then mislead. */
function checkHeading(value: unknown): Checked<unknown> {
  const refuse = (code: string, path: string, message: string): Checked<never> => left([problem(code, path, message)]);
  if (!isRecord(value)) return refuse('malformed', '', `expected the record of a game, found ${quote(value)}`);
  if (value.kind === 'copy')
    return refuse('not-a-record', 'kind', "this is one side's copy, which has no commands to replay");
  if (value.kind !== 'record') {
    return refuse(
      'not-a-record',
      'kind',
      `expected the record of a game, found ${'agenda' in value ? 'a save' : 'something else'}`,
    );
  }
  if (typeof value.format !== 'number' || value.format <= RECORD_FORMAT) return right(value);
  const message = `this record has format ${value.format}, and this version of hexcounter reads up to ${RECORD_FORMAT}: upgrade it`;
  return refuse('newer-format', 'format', message);
}

/** Reads a record from its JSON text, or checks one that is parsed already. Its save is for the game to check. */
export const readRecord = <T extends GameTypes = GameTypes>(source: unknown): Checked<GameRecord<T>> =>
  flatMap(
    flatMap(typeof source === 'string' ? parseJson(source, RECORD_BULK) : bounded(source, RECORD_BULK), checkHeading),
    (value) => decode(RecordFile, value),
  ) as Checked<GameRecord<T>>;
