// One shot after another, from the declaration to the effect, for use without a game. A game that interrupts a shot
// calls the parts itself.
import { type Either, flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { type Bar, bar, barred, misshapen, type Modifier, type Refusal, refusal } from '../../core/citation.js';
import { integer, listOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import { idsOf } from '../../core/lists.js';
import { type Grid, type Hex, type Network, NOWHERE } from '../../hex/grid.js';
import type { Sight } from '../../hex/sight.js';
import { nameOf, noSuchPiece, offMap, type Piece, type Reduced } from '../pieces.js';
import { type Band, bandAt, barsShot } from './range.js';
import { mergeChances } from './symbols.js';
import { barsRoll, type Volley } from './volley.js';

export { bandAt, barsShot };

/** One firer's view of the target. */
export interface Aim<P extends Piece = Piece, B extends Band = Band> {
  readonly firer: P;
  readonly range: number;
  readonly band: B;
  readonly sight: Sight;
}

/** What a result does to a target. */
export interface Effect<P extends Piece = Piece, Rule extends string = string> {
  /** Its name. The odds of effects with one name are added up. */
  readonly effect: string;
  readonly rule: Rule;
  /** The target afterwards; `null` if it is eliminated. */
  readonly target: P | null;
}

/** A game's ranges, sight, modifiers and dice, and what a result does to its target. */
export interface FirePolicy<
  P extends Piece = Piece,
  Result = unknown,
  B extends Band = Band,
  Rule extends string = string,
  Board extends Network = Grid,
> {
  readonly board: Board;
  /** The firer's range bands against this target, nearest first, and its least range, which is 0 by default. */
  readonly weapon: (firer: P, target: P) => { readonly bands: readonly B[]; readonly least?: number };
  /** The line from a firer to its target. A blocked one forbids the shot. */
  readonly sight: (from: Hex, to: Hex) => Sight;
  /** Anything else that forbids a firer its part in a shot, such as its arc, or who may fire together. */
  readonly bars?: (firer: P, target: P, group: readonly P[]) => Bar<Rule> | undefined;
  /** The modifiers of the shot as a whole. They are handed to `resolve`, so that they can be changed without it. */
  readonly modifiers?: (aims: readonly Aim<P, B>[], target: P) => readonly Modifier<Rule>[];
  /** From `byTable` or `bySymbols`. */
  readonly resolve: (
    aims: readonly Aim<P, B>[],
    target: P,
    modifiers: readonly Modifier<Rule>[],
  ) => Volley<Result, Rule>;
  /** What a result of the dice does to this target. */
  readonly affect: (target: P, result: Result) => Effect<P, Rule>;
  readonly cite: Readonly<Record<'fire' | 'range' | 'sight' | 'roll', Rule>>;
}

/** Who fires at whom, by their ids. */
export interface Shot {
  readonly firers: readonly string[];
  readonly target: string;
}

/** The pieces, and the shot between its declaration and its roll. */
export interface FireState<P extends Piece = Piece> {
  readonly pieces: readonly P[];
  /** The shot that waits for its dice. */
  readonly shot: Shot | null;
}

const SHOT = { firers: listOf(text, 1), target: text };
const Shot = shape(SHOT);

/** A shot is two commands: `fire` declares it, and `roll` gives its dice. */
export const FireCommand = union(shape({}), {
  fire: shape(SHOT),
  /** The face of each die, numbered from 1. */
  roll: shape({ dice: listOf(integer(1, 100)) }),
});
export type FireCommand = TypeOf<typeof FireCommand>;

/** A shot's figures, and how many faces each of its dice has. */
export interface FireFigures<Rule extends string = string> {
  readonly modifiers: readonly Modifier<Rule>[];
  readonly totals: Readonly<Record<string, number>>;
  readonly dice: readonly number[];
}

/** The stages of a shot: its figures, its dice and what became of the target. */
export type FireEvent<Result = unknown, Rule extends string = string> = { readonly rule: Rule } & (
  | ({ readonly type: 'fired' } & Shot & FireFigures<Rule>)
  | { readonly type: 'rolled'; readonly dice: readonly number[]; readonly result: Result }
  | { readonly type: 'affected'; readonly unit: string; readonly effect: string }
  | { readonly type: 'eliminated'; readonly unit: string }
);

/** A shot's figures, and the exact chance of each effect. */
export interface FireOdds<Rule extends string = string> extends FireFigures<Rule> {
  readonly outcomes: readonly { readonly effect: string; readonly probability: number }[];
}

/** These pieces, with no shot declared. */
export const beginFire = <P extends Piece>(pieces: readonly P[]): FireState<P> => ({ pieces, shot: null });

function aim<P extends Piece, Result, B extends Band, Rule extends string>(
  policy: FirePolicy<P, Result, B, Rule, Network>,
  firer: P,
  target: P,
  group: readonly P[],
): Either<Bar<Rule>, Aim<P, B>> {
  const { board, cite } = policy;
  if (firer.side === target.side) return left(bar('not-an-enemy', cite.fire, 'cannot fire at its own side'));
  const [from, to] = [board.hex(firer.hex), board.hex(target.hex)];
  const range = board.distance(from, to);
  const { bands, least = 0 } = policy.weapon(firer, target);
  const sight = policy.sight(from, to);
  const most = Math.max(-1, ...bands.map(({ upTo }) => upTo));
  const barring = policy.bars?.(firer, target, group) ?? barsShot(cite, range, { least, most }, () => sight);
  // A target in range is in some band.
  return barring ? left(barring) : right({ firer, range, band: bandAt(bands, range) as B, sight });
}

interface Prepared<P extends Piece, Result, Rule extends string> {
  readonly target: P;
  readonly volley: Volley<Result, Rule>;
}

function prepare<P extends Piece, Result, B extends Band, Rule extends string>(
  policy: FirePolicy<P, Result, B, Rule, Network>,
  pieces: readonly P[],
  shot: Shot,
): Either<Refusal<Rule>, Prepared<P, Result, Rule>> {
  const { board, cite } = policy;
  const find = (id: string): Either<Refusal<Rule>, P> => {
    const piece = pieces.find((each) => each.id === id);
    if (!piece) return left(noSuchPiece(cite.fire, id));
    return board.hex(piece.hex) === NOWHERE ? left(offMap(cite.fire, piece.hex)) : right(piece);
  };
  const group: P[] = [];
  for (const id of shot.firers) {
    const firer = find(id);
    if (isLeft(firer)) return firer;
    if (idsOf(group).includes(id)) {
      return left(
        refusal('repeated-id', cite.fire, `${nameOf(firer.right)} cannot fire twice at once`, { units: [id] }),
      );
    }
    group.push(firer.right);
  }
  return flatMap(find(shot.target), (target) => {
    const aims: Aim<P, B>[] = [];
    for (const firer of group) {
      const aimed = aim(policy, firer, target, group);
      if (isLeft(aimed)) return left(barred(aimed.left, nameOf(firer), { units: [firer.id], hexes: [target.hex] }));
      aims.push(aimed.right);
    }
    return right({ target, volley: policy.resolve(aims, target, policy.modifiers?.(aims, target) ?? []) });
  });
}

const figuresOf = <Rule extends string>({ modifiers, totals, dice }: FireFigures<Rule>): FireFigures<Rule> => ({
  modifiers,
  totals,
  dice,
});

/** A shot's figures and the exact chance of each effect, or why it may not be fired. */
export function fireChances<P extends Piece, Result, B extends Band, Rule extends string>(
  policy: FirePolicy<P, Result, B, Rule, Network>,
  state: FireState<P>,
  shot: Shot,
): Either<Refusal<Rule>, FireOdds<Rule>> {
  if (!Shot.is(shot)) return left(misshapen(Shot, shot));
  return map(({ target, volley }: Prepared<P, Result, Rule>) => {
    const effects = volley
      .chances()
      .map(({ value, probability }) => ({ value: policy.affect(target, value).effect, probability }));
    const outcomes = mergeChances(effects, String).map(({ value, probability }) => ({ effect: value, probability }));
    return { ...figuresOf(volley), outcomes };
  })(prepare(policy, state.pieces, shot));
}

/** Declares a shot, or takes the dice for it and applies the effect. It never rolls by itself. */
export function reduceFire<P extends Piece, Result, B extends Band, Rule extends string>(
  policy: FirePolicy<P, Result, B, Rule, Network>,
  state: FireState<P>,
  command: FireCommand,
): Reduced<FireState<P>, FireEvent<Result, Rule>, Rule> {
  if (!FireCommand.is(command)) return left(misshapen(FireCommand, command));
  const { cite } = policy;
  if (command.type === 'fire') {
    if (state.shot) return left(refusal('wrong-command', cite.roll, 'The last shot still waits for its dice'));
    const shot = { firers: [...command.firers], target: command.target };
    return flatMap(prepare(policy, state.pieces, shot), ({ volley }) =>
      right({ state: { ...state, shot }, events: [{ type: 'fired', rule: cite.fire, ...shot, ...figuresOf(volley) }] }),
    );
  }
  if (!state.shot) return left(refusal('wrong-command', cite.fire, 'There is no shot to roll for'));
  return flatMap(prepare(policy, state.pieces, state.shot), ({ target, volley }) => {
    const refused = barsRoll(cite.roll, volley.dice, command.dice);
    if (refused) return left(refused);
    const result = volley.read(command.dice);
    const { effect, rule, target: survivor } = policy.affect(target, result);
    const events: FireEvent<Result, Rule>[] = [
      { type: 'rolled', rule: cite.roll, dice: [...command.dice], result },
      { type: 'affected', rule, unit: target.id, effect },
    ];
    if (!survivor) events.push({ type: 'eliminated', rule, unit: target.id });
    const pieces = state.pieces.flatMap((piece) => (piece !== target ? [piece] : survivor ? [survivor] : []));
    return right({ state: { ...state, pieces, shot: null }, events });
  });
}
