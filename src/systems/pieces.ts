// What the systems that look at a whole position share: pieces on a board, and commands that rearrange them.
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { malformed, type Refusal, refusal } from '../core/citation.js';
import { isRecord, quote, text } from '../core/codec.js';
import type { Applied } from '../core/contract.js';
import { type Network, NOWHERE } from '../hex/grid.js';

/** The least that a system needs to know of a unit. A policy may read anything more that a game's units hold. */
export interface Piece {
  readonly id: string;
  readonly side: string;
  readonly hex: string;
  /** For messages; the id will do without it. */
  readonly name?: string;
}

/** What every system's reducer returns. */
export type Reduced<State, Event, Rule extends string = string> = Either<Refusal<Rule>, Applied<State, Event>>;

/** Tells a system that a piece has come, moved or gone. Whether it could get there is for movement to say. */
export type PieceCommand<P extends Piece> =
  | { readonly type: 'place'; readonly piece: P }
  | { readonly type: 'move'; readonly piece: string; readonly to: string }
  | { readonly type: 'remove'; readonly piece: string };

export const nameOf = ({ id, name = id }: { readonly id: string; readonly name?: string }): string => name;

export const unknownCommand = (command: unknown): Refusal<never> =>
  malformed(`Malformed command: there is no command ${quote(isRecord(command) ? command.type : command)}`);

export const offMap = <Rule extends string>(rule: Rule, label: string): Refusal<Rule> =>
  refusal('no-such-hex', rule, `There is no hex ${quote(label)} on the map`);

export const noSuchPiece = <Rule extends string>(rule: Rule, id: string): Refusal<Rule> =>
  refusal('no-such-unit', rule, `There is no unit ${quote(id)} here`);

/** The refusal of the first of these fields that is not text. */
function notText(fields: Readonly<Record<string, unknown>>): Refusal<never> | undefined {
  const key = Object.keys(fields).find((each) => !text.is(fields[each]));
  if (key === undefined) return undefined;
  return malformed(`Malformed command: ${key}: expected some text, found ${quote(fields[key])}`);
}

/** A piece may hold anything more, so no strict codec fits these commands. */
function misfit(command: PieceCommand<Piece>): Refusal<never> | undefined {
  switch (command?.type) {
    case 'place': {
      const { piece } = command;
      if (!isRecord(piece)) return malformed(`Malformed command: expected a piece, found ${quote(piece)}`);
      return notText({
        'piece.id': piece.id,
        'piece.side': piece.side,
        'piece.hex': piece.hex,
        'piece.name': nameOf(piece),
      });
    }
    case 'move':
      return notText({ piece: command.piece, to: command.to });
    case 'remove':
      return notText({ piece: command.piece });
    default:
      return unknownCommand(command);
  }
}

export function rearrange<P extends Piece, Rule extends string>(
  { board, rule }: { readonly board: Network; readonly rule: Rule },
  pieces: readonly P[],
  command: PieceCommand<P>,
): Either<Refusal<Rule>, readonly P[]> {
  const refused = misfit(command);
  if (refused) return left(refused);
  const has = (id: string): boolean => pieces.some((piece) => piece.id === id);
  switch (command.type) {
    case 'place': {
      const { piece } = command;
      if (has(piece.id)) return left(refusal('repeated-id', rule, `${nameOf(piece)} is on the map already`));
      return board.hex(piece.hex) === NOWHERE ? left(offMap(rule, piece.hex)) : right([...pieces, piece]);
    }
    case 'move':
      if (!has(command.piece)) return left(noSuchPiece(rule, command.piece));
      if (board.hex(command.to) === NOWHERE) return left(offMap(rule, command.to));
      return right(pieces.map((piece) => (piece.id === command.piece ? { ...piece, hex: command.to } : piece)));
    case 'remove':
      return has(command.piece)
        ? right(pieces.filter(({ id }) => id !== command.piece))
        : left(noSuchPiece(rule, command.piece));
  }
}
