import { Chance, DecisionId } from '../../core/chance.js';
import { either, shape, type TypeOf, union } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { commands } from './sections.js';
import { Id, Side } from './terms.js';

/** What a side may order, told apart by `type`. `legal` lists these. */
export const PlayerCommand = union(shape({ side: Side }, { decision: DecisionId }), {
  /** Opens a game whose first act is a roll. */
  begin: shape({}),
  /** Does nothing, or nothing more. */
  pass: shape({}),
  /** Adds a unit or a weapon to the stack or group that is about to act. The enemy is not told. */
  select: shape({ counter: Id }),
  ...commands,
});
export type PlayerCommand = NamedUnion<TypeOf<typeof PlayerCommand>>;
/** A player's commands of one type, or of several. */
export type CommandOf<Type extends PlayerCommand['type']> = Extract<PlayerCommand, { type: Type }>;

/** All that `apply` takes: a player's command, or the host's answer for chance. */
export const Command = either(PlayerCommand, Chance);
export type Command = NamedUnion<TypeOf<typeof Command>>;
