import { Chance, DecisionId } from '../../core/chance.js';
import { either, integer, listOf, oneOf, shape, type TypeOf, union } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { Id, Label, Mode, Side } from './terms.js';

const LONGEST_PATH = 1000;

/** What a side may order, told apart by `type`. `legal` lists these. */
export const PlayerCommand = union(shape({ side: Side }, { decision: DecisionId }), {
  /** Opens a game whose first act is a roll. */
  begin: shape({}),
  /** Ends a movement or withdrawal phase, or closes the declarations of a combat phase so that they are resolved. */
  'end-phase': shape({}),
  /** Passes up an option, or the rest of it. */
  decline: shape({}),

  /** Picks the unit to move or to place, or the leader that will rebuild a corps. */
  select: shape({ unit: Id }),
  /** Adds armour to the selected armour in its hex, so that they can overrun together. */
  join: shape({ unit: Id }),
  /** Steps along a path. It selects the unit if need be, and stops any other. The unit may go on afterwards. */
  move: shape({ unit: Id, path: listOf(Label, 1, LONGEST_PATH) }, { mode: Mode, with: listOf(Id, 0, 9) }),
  overrun: shape({ unit: Id, hex: Label }, { with: listOf(Id, 0, 9) }),
  /** Leaves one unit of a moving stack behind. */
  drop: shape({ unit: Id }),
  stop: shape({}),

  /** Declares that these units attack these hexes. Units declared against the same hex attack together. */
  attack: shape({ units: listOf(Id, 1, 99), hexes: listOf(Label, 1, 6) }),
  /** Commits an air unit to the combat that is about to be rolled. */
  support: shape({}),
  interdict: shape({ hex: Label }),
  /** Takes a step loss, whether it is owed or chosen instead of a retreat. */
  lose: shape({ unit: Id }),
  /** The path is empty when no unit has a way back and the owner gives ground all the same. */
  retreat: shape({ unit: Id, path: listOf(Label, 0, LONGEST_PATH) }),
  /** Begins a unit's advance, which ends any other's, or goes on with it. */
  advance: shape({ unit: Id, path: listOf(Label, 1, LONGEST_PATH) }),
  /** Gives up a unit of an overstacked hex. */
  eliminate: shape({ unit: Id }),

  reveal: shape({ unit: Id }),
  withdraw: shape({ unit: Id }),
  restore: shape({ leader: Id, unit: Id }),
  /** `strength` chooses among the corps by their face-up side, and is needed only when those differ. */
  rebuild: shape({ leader: Id, hex: Label, points: oneOf([1, 2]) }, { strength: integer(0, 99) }),
  place: shape({ unit: Id, hex: Label }),
  'place-leader': shape({ hex: Label }),
});
export type PlayerCommand = NamedUnion<TypeOf<typeof PlayerCommand>>;
export type CommandOf<Type extends PlayerCommand['type']> = Extract<PlayerCommand, { type: Type }>;

/** All that `apply` takes: a player's command, or the host's answer for chance. */
export const Command = either(PlayerCommand, Chance);
export type Command = NamedUnion<TypeOf<typeof Command>>;
