// What this section adds to the game's commands, events and state.
import { flag, listOf, nullable, oneOf, shape, type TypeOf, type Values } from '../../../../core/codec.js';
import { EMPTY } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import { Id, Ids, Label, Side, SIDE_NAMES, Slot } from '../../terms.js';

export const QUESTIONS = ['hq-activation', 'reserve-activation', 'unit-activation', 'stacking', 'hq-refresh'] as const;

/** The markers that transport support can remove (16.1.1). */
export const SHORTAGES = ['low-fuel', 'no-fuel', 'low-ammo', 'no-ammo'] as const;
export const Shortage = oneOf(SHORTAGES);
export type Shortage = TypeOf<typeof Shortage>;

export const commands = {
  'activate-hq': shape({ hq: Id }),
  /** With no HQ activated, it is the lone activation of a unit that is out of contact (7.1). */
  activate: shape({ unit: Id }),
  /** A fresh HQ displaces, as its whole action (12.3). */
  'relocate-hq': shape({ hq: Id }),
  /** An activated unit removes its Disrupted or Routed marker, and does nothing else (11.1, 11.2). */
  rally: shape({ unit: Id }),
  /** An activated unit takes one level of equipment for a replacement point, and does nothing else (15.2). */
  're-equip': shape({ unit: Id, slot: Slot }),
  /** Rolls for transport support to take a marker off an activated unit (16.1.1). */
  'fly-in-supplies': shape({ unit: Id, marker: Shortage }),
  /** The activated HQ stays where it is, and turns fresh for supply (7.5.5, 7.10). */
  'refresh-hq': shape({ hq: Id }),
  'eliminate-excess': shape({ unit: Id }),
};

export const events = {
  'hq-activated': shape({ side: Side, hq: Id, reserve: flag }),
  /** `by` is its HQ or its cadre, or `null` for a unit that acts alone. */
  'unit-activated': shape({ side: Side, unit: Id, by: nullable(Id) }),
  overstacked: shape({ side: Side, hex: Label, units: Ids }),
  'activation-ended': shape({ side: Side }),
};

export const sentences: Sentences<typeof events> = {
  'hq-activated': ({ side, hq, reserve }) =>
    `${SIDE_NAMES[side]} activates ${hq}${reserve ? ' for reserve movement' : ''}`,
  'unit-activated': ({ unit, by }) => (by === null ? `${unit}, out of contact, acts alone` : `${by} activates ${unit}`),
  overstacked: ({ side, hex }) => `${SIDE_NAMES[side]} has too many units in ${hex}`,
  'activation-ended': ({ side }) => `${SIDE_NAMES[side]} ends its activation`,
};

const Recovery = shape({ unit: Id, rule: oneOf(['11.1', '11.2', '15.2']) });
export type Recovery = TypeOf<typeof Recovery>;

export const stateFields = {
  /** The phasing side's units that may move and fight in the present activation. They turn spent when it ends. */
  activated: Ids,
  /** The units that rallied or re-equipped in it instead, and so do nothing else, each with the rule that says so. */
  recovering: listOf(Recovery),
  /** The units that have advanced after a combat in it, perhaps before their own move (7.4.4). */
  advanced: Ids,
};
export const initial = { activated: EMPTY, recovering: EMPTY, advanced: EMPTY };

/** An activation while its units are being chosen. */
export const activationFields = {
  side: Side,
  /** `null` for a unit that acts alone. */
  hq: nullable(Id),
  reserve: flag,

  chosen: Ids,
  /** The transport rolls that have failed. */
  missed: listOf(shape({ unit: Id, marker: Shortage })),
};
export type Activation = Values<typeof activationFields>;
