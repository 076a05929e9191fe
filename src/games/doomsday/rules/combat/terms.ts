// What combat adds to the game's commands, events and state.
import { modifierCodec } from '../../../../core/citation.js';
import { flag, integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { counted, EMPTY, inWords, signed } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import { ChitFace } from '../../charts.js';
import { RuleId } from '../../citations.js';
import {
  Attack,
  ATTACK_NAMES,
  Count,
  Die,
  Figure,
  Id,
  Ids,
  Label,
  Mark,
  Nation,
  NATION_NAMES,
  NONE_LEFT,
  Side,
  SIDE_NAMES,
  Slot,
} from '../../terms.js';

export const QUESTIONS = [
  'chit-choice',
  'night-battle',
  'combat-order',
  'defending-unit',
  'participants',
  'combat-support',
  'shelling',
  'defence-die',
  'leader-reroll',
  'unit-quality',
  'pressing',
] as const;

export const ROLES = ['attacker', 'defender'] as const;
export const Role = oneOf(ROLES);
export type Role = TypeOf<typeof Role>;

export const Faces = oneOf([6, 10]);
export type Faces = TypeOf<typeof Faces>;

const Obstacle = oneOf(['river', 'city']);
export type Obstacle = TypeOf<typeof Obstacle>;

const Modifiers = listOf(modifierCodec(RuleId), 0, 999);
const RandomEvent = oneOf(['reporters', 'defender-snafu', 'attacker-snafu', 'night']);
export type RandomEvent = TypeOf<typeof RandomEvent>;

export const commands = {
  /** Keeps one of the chits drawn (14.4, 10.4.4). */
  'choose-chit': shape({ chit: Id }),
  /** Puts the Night Battle marker on the spent Warsaw Pact unit in this hex (7.12). */
  'place-night': shape({ hex: Label }),
  /** Picks the declared combat to fight next (7.7.2). */
  'resolve-combat': shape({ hex: Label }),
  'name-defender': shape({ unit: Id }),
  /** Adds an adjacent unit to the combat (7.7.4.1). */
  'join-combat': shape({ unit: Id }),
  'use-equipment': shape({ unit: Id, slot: Slot }),
  'call-artillery': shape({ hq: Id }),
  'call-aircraft': shape({ nation: Nation }),
  'call-helicopters': shape({ nation: Nation }),
  'call-engineers': shape({ nation: Nation, against: Obstacle }),
  /** Names the attacker that loses size to the defender's artillery (7.7.4.3). */
  'take-shelling': shape({ unit: Id }),
  /** A fresh defender is spent by the D10 (7.7.6). */
  'choose-die': shape({ die: Faces }),
  /** Has the die of `roller` thrown again, for a Great or a Poor Leader (13.1.2). */
  reroll: shape({ roller: Side }),
  'assign-quality': shape({ unit: Id }),
  /** Gives up so many levels of the equipment in use (7.7.9.3). */
  'press-attack': shape({ steps: integer(1, NONE_LEFT) }),
};

const chitFields = { side: Side, unit: Id, hex: Label, attack: Attack, chit: Id, face: ChitFace };

export const events = {
  /** `side` is to keep one of them. */
  'chits-drawn': shape({ side: Side, hex: Label, chits: Ids }),
  'chit-placed': shape(chitFields),
  'random-event': shape({ hex: Label, table: oneOf(['A', 'B', 'C']), die: Die, effect: RandomEvent }),
  'night-placed': shape({ hex: Label }),
  /** These are the units that have no choice but to fight. */
  'combat-began': shape({ hex: Label, attack: Attack, attackers: Ids, defenders: Ids, night: flag }),
  /** One side is no longer there to fight. */
  'combat-lapsed': shape({ hex: Label, absent: Role }),
  'defender-named': shape({ unit: Id }),
  'combat-joined': shape({ unit: Id, hex: Label }),
  /** A SNAFU marker has put a supporting unit out of the combat. */
  'combat-left': shape({ unit: Id, hex: Label }),
  'equipment-declared': shape({ unit: Id, slot: Slot, model: text }),
  'artillery-declared': shape({ hq: Id }),
  'support-declared': shape(
    { nation: Nation, support: oneOf(['aircraft', 'helicopters', 'engineers']) },
    { against: Obstacle },
  ),
  'support-denied': shape({ side: Side }),
  /** The sizes as they count, with the modifiers for size and terrain. */
  'sizes-compared': shape({ attack: Count, defence: Count, modifiers: Modifiers }),
  /** Without a die, it is night and NATO need not roll. `bonus` is added to the side's combat roll. */
  'equipment-rolled': shape({ unit: Id, model: text, value: Count, success: flag, bonus: Figure }, { die: Die }),
  'artillery-rolled': shape({ hq: Id, value: Count, modifier: Figure, success: flag, bonus: Figure }, { die: Die }),
  'fieldworks-shelled': shape({ hex: Label, kinds: listOf(oneOf(['dug-in', 'entrenched'])) }),
  'exploitation-cut': shape({ hex: Label, advance: Count }),
  'helicopters-struck': shape({ nation: Nation, hex: Label }),
  'combat-rolled': shape({ side: Side, faces: Faces, die: Die }, { again: Mark }),
  'attack-pressed': shape({ unit: Id, steps: Count, bonus: Count }),
  /** `attack` and `defence` are the modified rolls, and `most` is the maximum spread. */
  'combat-decided': shape({
    hex: Label,
    winner: Side,
    attack: Figure,
    defence: Figure,
    most: Count,
    spread: Count,
    modifiers: Modifiers,
  }),
  'chit-returned': shape({ hex: Label, chit: Id }),
  'brushed-aside': shape({ unit: Id, hex: Label, faces: Faces, die: Die, spread: Count }),
};

const EVENT_NAMES: Readonly<Record<RandomEvent, string>> = {
  reporters: 'reporters arrive',
  'defender-snafu': 'the defender draws a SNAFU marker',
  'attacker-snafu': 'the attacker draws a SNAFU marker',
  night: 'night battle',
};

const attempt = (die: number | undefined, value: number, success: boolean, bonus: number, modifier = 0): string =>
  (die === undefined
    ? 'needs no roll at night'
    : `rolls ${die}${modifier === 0 ? '' : ` ${signed(modifier)}`} against ${value}`) +
  (success ? `, and gives ${signed(bonus)}` : ', and fails');

export const sentences: Sentences<typeof events> = {
  'chits-drawn': ({ side, hex, chits }) => `${SIDE_NAMES[side]} has the pick of chits ${inWords(chits)} for ${hex}`,
  'chit-placed': ({ unit, hex, attack, chit, face }) =>
    `Chit ${chit} goes on ${hex} for the ${ATTACK_NAMES[attack]} of ${unit}: ` +
    `D${face.die} (${signed(face.modifier)}), support ${face.support}, advance ${face.advance}`,
  'random-event': ({ hex, table, die, effect }) =>
    `A random event in ${hex}, ${die} on table ${table}: ${EVENT_NAMES[effect]}`,
  'night-placed': ({ hex }) => `The Night Battle marker goes on ${hex}`,
  'combat-began': ({ hex, attack, attackers, defenders, night }) =>
    `The ${ATTACK_NAMES[attack]} in ${hex} begins${night ? ' by night' : ''}: ${inWords(attackers)} against ${inWords(defenders)}`,
  'combat-lapsed': ({ hex, absent }) => `No ${absent} is left to fight for ${hex}`,
  'defender-named': ({ unit }) => `${unit} is the defending unit`,
  'combat-joined': ({ unit, hex }) => `${unit} joins the combat in ${hex}`,
  'combat-left': ({ unit, hex }) => `${unit} drops out of the combat in ${hex}`,
  'equipment-declared': ({ unit, slot, model }) => `${unit} will use its ${slot} equipment, the ${model}`,
  'artillery-declared': ({ hq }) => `The artillery of ${hq} is called`,
  'support-declared': ({ nation, support, against }) =>
    `${NATION_NAMES[nation]} calls on its ${support}${against ? ` against the ${against}` : ''}`,
  'support-denied': ({ side }) => `${SIDE_NAMES[side]} gets no artillery, aircraft or helicopters in this combat`,
  'sizes-compared': ({ attack, defence }) => `Size ${attack} attacks size ${defence}`,
  'equipment-rolled': ({ unit, model, die, value, success, bonus }) =>
    `The ${model} of ${unit} ${attempt(die, value, success, bonus)}`,
  'artillery-rolled': ({ hq, die, value, modifier, success, bonus }) =>
    `The artillery of ${hq} ${attempt(die, value, success, bonus, modifier)}`,
  'fieldworks-shelled': ({ hex, kinds }) => `Artillery destroys ${counted(kinds.length, 'fieldwork')} in ${hex}`,
  'exploitation-cut': ({ hex, advance }) => `Exploitation from ${hex} is cut to ${counted(advance, 'point')}`,
  'helicopters-struck': ({ nation, hex }) => `The helicopters of ${NATION_NAMES[nation]} strike in ${hex}`,
  'combat-rolled': ({ side, faces, die, again }) =>
    `${SIDE_NAMES[side]} rolls ${again ? 'again: ' : ''}${die} on a D${faces}`,
  'attack-pressed': ({ unit, steps, bonus }) =>
    `${unit} presses the attack, and gives up ${counted(steps, 'step')} of equipment for ${signed(bonus)}`,
  'combat-decided': ({ hex, winner, attack, defence, spread }) =>
    `${SIDE_NAMES[winner]} wins in ${hex} by a spread of ${spread}, with an attack of ${attack} against a defence of ${defence}`,
  'chit-returned': ({ hex, chit }) => `Chit ${chit} goes from ${hex} back to its cup`,
  'brushed-aside': ({ unit, hex, faces, die, spread }) =>
    `${unit} brushes aside the defenders of ${hex} with ${die} on a D${faces}, for a spread of ${spread}`,
};

/** A combat chit on the map. Once `fought`, it waits only for the clean-up (7.7.13). */
export const Chit = shape(chitFields, { fought: Mark });
export type Chit = TypeOf<typeof Chit>;

/** One side of the combat in hand. */
const Party = shape(
  {
    side: Side,
    /** The unit that declared the attack, or the defending unit. */
    lead: Id,
    /** All that are in the combat (7.7.9.1). */
    units: Ids,
    faces: Faces,
    /** The two kinds of modifier (7.7.4), as far as they are settled. */
    drms: Modifiers,
    support: Modifiers,
  },
  {
    equipment: shape({ unit: Id, slot: Slot, model: text, nation: Nation }),
    /** The HQ whose artillery it has called. */
    artillery: Id,
    aircraft: Nation,
    helicopters: Nation,
    engineers: shape({ nation: Nation, against: listOf(Obstacle, 1, 2) }),
    /** Its call for support was interdicted (10.4.2). */
    denied: Mark,
    /** Its artillery came. */
    fired: Mark,
    die: Die,
    rerolled: Mark,
  },
);
export type Party = TypeOf<typeof Party>;

const Combat = shape({
  hex: Label,
  attack: Attack,
  /** The chit, less the exploitation points that artillery has taken off, and less its event once that is over. */
  face: ChitFace,
  night: flag,
  /** Whether the sides are still naming their units and their support. */
  declaring: flag,
  attacker: Party,
  defender: Party,
});
export type Combat = TypeOf<typeof Combat>;

export const stateFields = {
  /** The activated units that have fought a meeting engagement, and so have no bonus movement (7.6). */
  engaged: Ids,
  chits: listOf(Chit, 0, 999),
  /** The combat that is being fought, until it has its winner. */
  combat: nullable(Combat),
};
export const initial = { engaged: EMPTY, chits: EMPTY, combat: null };
