import { Chance, DecisionId } from '../../core/chance.js';
import { either, shape, type TypeOf, union } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { commands } from './sections.js';
import { Side } from './terms.js';

/** What a side may order, told apart by `type`. `legal` lists these. */
export const PlayerCommand = union(shape({ side: Side }, { decision: DecisionId }), {
  /** Opens a game whose first act is a roll. */
  begin: shape({}),
  /** Does nothing, or nothing more. */
  pass: shape({}),
  ...commands,
});
export type PlayerCommand = NamedUnion<TypeOf<typeof PlayerCommand>>;
export type CommandOf<Type extends PlayerCommand['type']> = Extract<PlayerCommand, { type: Type }>;

/** All that `apply` takes: a player's command, or the host's answer for chance. */
export const Command = either(PlayerCommand, Chance);
export type Command = NamedUnion<TypeOf<typeof Command>>;
