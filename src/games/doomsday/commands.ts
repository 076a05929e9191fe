import { Chance, DecisionId } from '../../core/chance.js';
import { either, shape, type TypeOf, union } from '../../core/codec.js';
import { commands } from './sections.js';
import { Side } from './terms.js';

export const PlayerCommand = union(shape({ side: Side }, { decision: DecisionId }), {
  /** Opens a game whose first act is a roll. */
  begin: shape({}),
  /** Does nothing, or nothing more. */
  pass: shape({}),
  ...commands,
});
export type PlayerCommand = TypeOf<typeof PlayerCommand>;
export type CommandOf<Type extends PlayerCommand['type']> = Extract<PlayerCommand, { type: Type }>;

export const Command = either(PlayerCommand, Chance);
export type Command = TypeOf<typeof Command>;
