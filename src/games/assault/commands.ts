import { Chance, DecisionId } from '../../core/chance.js';
import { either, flag, listOf, oneOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { Corner } from '../../hex/facing.js';
import { Action, Card, Count, Id, Label, Side } from './terms.js';

/** What a card is played on. Each card takes just the fields that it needs. */
export const useFields = {
  unit: Id,
  other: Id,
  remove: oneOf(['damage', 'immobilised', 'morale']),
  hex: Label,
  /** The place of an attack die in the roll. */
  die: Count,
  /** A unit card: the one that gives a command point, or the one that Partisans brings. */
  unitCard: Id,
};
export const Use = shape({}, useFields);
export type Use = TypeOf<typeof Use>;

/** What a side may order, told apart by `type`. `legal` lists these. */
export const PlayerCommand = union(shape({ side: Side }, { decision: DecisionId }), {
  /** Opens a game whose first act is a roll or a draw. */
  begin: shape({}),
  decline: shape({}),
  /** Passes, or ends a go that has had its card or its activation. */
  pass: shape({}),
  /** Answers a decision that offers a few named things, such as formations or opponents. */
  choose: shape({ option: text }),

  select: shape({ unit: Id }),
  /** In a hex, facing a corner if it is a gun or a vehicle; with `carrier`, aboard the vehicle there. */
  place: shape({ unit: Id, hex: Label }, { facing: Corner, carrier: Id, dismount: flag }),
  discard: shape({ card: Card }),
  allocate: shape({ unitCard: Id }),

  play: shape({ card: Card }, useFields),
  activate: shape({ unit: Id, action: Action }, { observer: Id }),
  /** Steps along a path, activating the unit for `action` (by default `normal`) if need be. It also falls back and unloads. */
  move: shape({ unit: Id, path: listOf(Label, 1, 100) }, { action: Action }),
  turn: shape({ unit: Id, facing: Corner }),
  /** Fires, activating the unit if need be: indirectly in the support phase, and otherwise directly. */
  fire: shape({ unit: Id, target: Id }, { observer: Id }),
  /** Names the next hex of a smoke shot, which `stop` then fires. */
  smoke: shape({ unit: Id, hex: Label }),
  overrun: shape({ unit: Id, hex: Label }),
  board: shape({ unit: Id, carrier: Id }),
  exit: shape({ unit: Id }),
  stop: shape({}),
  're-roll': shape({ die: Count }),
});
export type PlayerCommand = NamedUnion<TypeOf<typeof PlayerCommand>>;
export type CommandOf<Type extends PlayerCommand['type']> = Extract<PlayerCommand, { type: Type }>;

/** All that `apply` takes: a player's command, or the host's answer for chance. */
export const Command = either(PlayerCommand, Chance);
export type Command = NamedUnion<TypeOf<typeof Command>>;
