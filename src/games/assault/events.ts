import { modifierCodec } from '../../core/citation.js';
import { flag, integer, listOf, nullable, oneOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { Corner } from '../../hex/facing.js';
import { RuleId } from './citations.js';
import { PlayerCommand, useFields } from './commands.js';
import { bySide, StrikeKind } from './state.js';
import {
  Action,
  Card,
  Count,
  Dice,
  Experience,
  Face,
  Id,
  Label,
  Level,
  Marker,
  MeleeMarker,
  Morale,
  Phase,
  Side,
  Turn,
} from './terms.js';

const Die = integer(1, 6);
const Modifiers = listOf(modifierCodec(RuleId));
const Marks = shape({ C: Count, D: Count, S: Count });

// Events carry names beside ids, so that they can be described without the state.
const one = { unit: Id, name: text };
const against = { target: Id, targetName: text };
const verdict = { winner: nullable(Side), level: Level };

/** Something that happened, told apart by `type`, with its rule. `seenBy` limits who may be told. */
export const Event = union(shape({ rule: RuleId }, { seenBy: listOf(Side) }), {
  'battle-begun': shape({ battle: Id, title: text }),
  'phase-begun': shape({ turn: Turn, phase: Phase }),
  'formation-drawn': shape({ side: Side, formation: Id, name: text }),
  /** `shown` if it lay face down until now. */
  'formation-taken': shape({ side: Side, formation: Id, name: text }, { shown: flag }),
  /** Only its side sees it. `formation-taken` follows for everyone when the card is turned up. */
  'formation-laid': shape({ side: Side, force: Count, formation: Id, name: text }),
  mustered: shape({ ...one, side: Side, card: Id }),
  'force-rolled': shape({ side: Side, die: Die }, { needs: Count }),
  assigned: shape({ side: Side, force: Count, area: text }),
  /** `shown` if it stood behind a screen until now. */
  placed: shape({ ...one, hex: Label, facing: Corner, carrier: nullable(Id) }, { shown: flag }),
  /** For the initiative, or for who places first. `first` is `null` after a tie. */
  'rolled-off': shape({ totals: bySide(Count), first: nullable(Side) }),

  /** `card` is in an event that only its side sees; another, without it, is for everyone. */
  'card-drawn': shape({ side: Side }, { card: Card }),
  'card-discarded': shape({ side: Side, card: Card }),
  'deck-shuffled': shape({ side: Side }),
  'card-played': shape({ side: Side, card: Card, names: listOf(text) }, useFields),
  'card-cancelled': shape({ side: Side, card: Card }),
  'hand-shown': shape({ side: Side, cards: listOf(Card) }),
  'point-allocated': shape({ side: Side, unitCard: Id }),
  'point-spent': shape({ side: Side, unitCard: Id }),
  'points-changed': shape({ side: Side, by: integer(-9999, 9999) }),

  passed: shape({ side: Side }),
  activated: shape({ ...one, action: Action }),
  'error-rolled': shape({ ...one, die: Die, penalty: Count }),
  /** `modifiers` are what house rules did to the cost. */
  moved: shape({ ...one, from: Label, to: Label, cost: Count }, { modifiers: Modifiers }),
  turned: shape({ ...one, facing: Corner, cost: Count }),
  boarded: shape({ ...one, carrier: Id, carrierName: text }),
  exited: shape({ ...one, hex: Label }),
  /** The picks of a whole command that will not be made after all. Only their side sees this. */
  'remainder-dropped': shape({ side: Side, picks: listOf(PlayerCommand) }),

  /** An attack is declared. `unit` is `null` when it is the terrain that attacks. */
  attacked: shape({ unit: nullable(Id), name: text, ...against, kind: StrikeKind }),
  'spotting-rolled': shape({
    ...one,
    ...against,
    dice: listOf(Die),
    needs: integer(-9, 99),
    modifiers: Modifiers,
    spotted: flag,
  }),
  /** Dice that had to show something before they were rolled in earnest (7.3, 12.9). */
  'dice-sifted': shape({ dice: Dice, faces: listOf(Face), kept: Dice }),
  'dice-rolled': shape({
    ...against,
    attack: Dice,
    faces: listOf(Face),
    defence: Dice,
    defenceFaces: listOf(Face),
    modifiers: Modifiers,
  }),
  're-rolled': shape({ die: Count, was: Face, face: Face }),
  hit: shape({ ...against, marks: Marks, modifiers: Modifiers }),
  'critical-rolled': shape({
    ...against,
    faces: listOf(Face),
    defenceFaces: listOf(Face),
    result: nullable(oneOf(['C', 'D', 'S'])),
  }),
  'smoke-laid': shape({ hex: Label, faces: listOf(Face), markers: Count }),
  'smoke-thinned': shape({ hexes: listOf(Label) }),
  'trench-dug': shape({ hex: Label }),

  /** The markers of a unit that have changed, as they now are. */
  marked: shape(one, {
    damage: Count,
    half: flag,
    marker: nullable(Marker),
    morale: nullable(Morale),
    melee: nullable(MeleeMarker),
    immobilised: flag,
    winded: flag,
  }),
  eliminated: shape({ ...one, hex: Label }),

  'objective-taken': shape({ hex: Label, side: Side }),
  'battle-over': shape({ ...verdict, points: bySide(Count) }),
  'experience-changed': shape({ name: text, die: nullable(Die), experience: Experience }),
  'game-over': shape(verdict),
});
export type Event = NamedUnion<TypeOf<typeof Event>>;
