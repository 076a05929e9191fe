import { modifierCodec } from '../../core/citation.js';
import { either, flag, integer, listOf, nullable, oneOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import type { NamedUnion } from '../../core/named.js';
import { CombatResult } from '../../systems/close-combat/table.js';
import { RuleId } from './citations.js';
import { PlayerCommand } from './commands.js';
import { Rating } from './scenario.js';
import { Points } from './state.js';
import {
  Count,
  Forecast,
  Id,
  Label,
  Level,
  MilitiaCity,
  Mode,
  Order,
  Phase,
  Side,
  Turn,
  VictoryPoints,
  Weather,
} from './terms.js';

const Die = integer(1, 6);
const Modifiers = listOf(modifierCodec(RuleId));

// Events carry names beside ids, so that they can be described without the state.
const one = { unit: Id, name: text };
const several = { units: listOf(Id), names: listOf(text) };
const town = { hex: Label, name: text, side: Side };

/** Something that happened, told apart by `type`, with its rule. `seenBy` limits who may be told. */
export const Event = union(shape({ rule: RuleId }, { seenBy: listOf(Side) }), {
  'phase-begun': shape({ turn: Turn, phase: Phase }),
  'weather-rolled': shape({ die: Die, forecast: Forecast, air: Count }),
  'weather-changed': shape({ weather: Weather }),
  'order-rolled': shape({ die: Die, order: nullable(Order) }),
  'order-judged': shape({ order: Order, met: flag }),
  'cut-off': shape(several),

  selected: shape(one),
  'move-begun': shape({ ...several, mode: Mode, allowance: Points, railPoints: Count, modifiers: Modifiers }),
  /** `modifiers` are what house rules did to the cost. */
  moved: shape({ ...several, from: Label, to: Label, cost: Points }, { modifiers: Modifiers }),
  halted: shape({ ...several, hex: Label }),
  'move-ended': shape({ ...several, hex: Label }),
  /** The picks of a whole command that will not be made after all. Only their side sees this. */
  'remainder-dropped': shape({ side: Side, picks: listOf(PlayerCommand) }),

  'attack-declared': shape({ ...one, hex: Label }),
  'overrun-declared': shape({ ...several, hex: Label, cost: Points }),
  'attack-cancelled': shape({ hexes: listOf(Label) }),
  'air-committed': shape({ hexes: listOf(Label), left: Count }),
  'rail-interdicted': shape({ hex: Label, left: Count }),
  'combat-resolved': shape({
    side: Side,
    attackers: shape(several),
    defenders: shape(several),
    hexes: listOf(Label),
    attack: Count,
    defence: Count,
    ratio: text,
    modifiers: Modifiers,
    column: text,
    /** `null` when the odds are too poor for a roll. */
    die: nullable(Die),
    result: CombatResult,
  }),
  'step-lost': shape({ ...one, steps: Count, strength: Count }),
  eliminated: shape({ ...one, hex: Label }),
  retreated: shape({ ...one, from: Label, to: Label }),
  advanced: shape({ ...one, from: Label, to: Label }),

  'leader-revealed': shape({ ...one, hex: Label, leader: Id, rating: either(Rating, oneOf(['*'])) }),
  'leader-withdrawn': shape({ ...one, hex: Label }),
  'leaders-arrived': shape({ count: Count }),
  restored: shape({ ...one, leader: Id, strength: Count }),
  /** `steps` is 0 when the corps turns out to be starred, and does not come back. */
  rebuilt: shape({ ...one, leader: Id, hex: Label, steps: Count }),
  placed: shape({ ...one, hex: Label }),
  'militia-called': shape({ city: MilitiaCity }),
  'limit-lifted': shape({ nation: oneOf(['finnish', 'romanian']) }),

  'town-entered': shape(town),
  'control-changed': shape(town),
  scored: shape({
    total: VictoryPoints,
    cities: VictoryPoints,
    leaders: VictoryPoints,
    orders: VictoryPoints,
    losses: VictoryPoints,
    handicap: VictoryPoints,
  }),
  'game-over': shape({ winner: nullable(Side), level: Level, victoryPoints: VictoryPoints }),
});
export type Event = NamedUnion<TypeOf<typeof Event>>;
