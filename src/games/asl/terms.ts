// The words that every part of the game shares.
import { type Codec, decimal, integer, listOf, oneOf, type Shape, shape, text, type TypeOf } from '../../core/codec.js';
import { modifierCodec } from '../../core/citation.js';
import { RuleId } from './citations.js';

export const SIDES = ['axis', 'allied'] as const;
/** A player, as commands, decisions and views name it. */
export const Side = oneOf(SIDES);
export type Side = TypeOf<typeof Side>;
export const SIDE_NAMES: Readonly<Record<Side, string>> = {
  axis: 'the Axis side',
  allied: 'the Allied side',
};

export const enemyOf = (side: Side): Side => (side === 'axis' ? 'allied' : 'axis');

/** One value for each side. */
export type BySide<A> = Readonly<Record<Side, A>>;
export const bySide = <A>(item: Codec<A>): Shape<BySide<A>> => shape({ axis: item, allied: item });
export const eachSide = <A>(make: (side: Side) => A): BySide<A> => ({
  axis: make('axis'),
  allied: make('allied'),
});

/** A Player Turn, in order (A3). */
export const PHASES = [
  'rally',
  'prep-fire',
  'movement',
  'defensive-fire',
  'advancing-fire',
  'rout',
  'advance',
  'close-combat',
] as const;
/** Where a game stands in the sequence of play. */
export const Phase = oneOf(['set-up', ...PHASES]);
export type Phase = TypeOf<typeof Phase>;

/** A unit's or a weapon's own name, which only its side may use while it is concealed. */
export const Id = text;
/** The name that everyone may use for a unit: its handle while it is concealed, and otherwise its id. */
export const Ref = text;
export const Refs = listOf(Ref);
/** A Location, as `1F5` or, a storey up, `1F5h1`. */
export const Label = text;
export const Count = integer(0, 1_000_000);
export const Drm = integer(-99, 99);
export const Figure = decimal(0, 9999);
export const Die = integer(1, 6);
/** The coloured die comes first (A.1). */
export const Dice = listOf(Die, 2, 2);
/** Clockwise from north. Corner 0 lies between hexsides 0 and 1. */
export const Direction = oneOf([0, 1, 2, 3, 4, 5]);
/** A marker is there or is left out. */
export const Mark = oneOf([true]);
export const Modifiers = listOf(modifierCodec(RuleId));

export { capitalised, signed } from '../../core/lists.js';
export type { Sentences } from '../../core/sections.js';

export const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  'set-up': 'Set-up',
  rally: 'Rally',
  'prep-fire': 'Prep Fire',
  movement: 'Movement',
  'defensive-fire': 'Defensive Fire',
  'advancing-fire': 'Advancing Fire',
  rout: 'Rout',
  advance: 'Advance',
  'close-combat': 'Close Combat',
};
