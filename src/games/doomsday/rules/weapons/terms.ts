// What missiles, chemical and nuclear weapons and the special units add to the game's commands, events and state.
import { flag, oneOf, shape, type TypeOf, union } from '../../../../core/codec.js';
import { counted, signed } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import { Base, Count, Die, Figure, Id, Label, Nation, NATION_NAMES, Side, SIDE_NAMES } from '../../terms.js';

export const QUESTIONS = [
  'ssm-attack',
  'ssm-target',
  'chemical-marker',
  'decontamination',
  'nuclear-request',
  'nuclear-target',
  'nuclear-losses',
  'airmobile',
  'landing-zone',
  'spetsnaz',
] as const;

const places = { hex: shape({ hex: Label }), airfields: shape({ base: Base }) };

/** Where a chemical marker can lie (18.1). */
export const Place = union(shape({}), places);
export type Place = TypeOf<typeof Place>;

/** An SSM is aimed at anything but a hex (16.2), and a nuclear weapon at anything but a unit or an HQ (18.2). */
export const Target = union(shape({}), {
  ...places,
  unit: shape({ id: Id }),
  hq: shape({ id: Id }),
  infrastructure: shape({}),
});
export type Target = TypeOf<typeof Target>;

export const WARHEADS = ['conventional', 'chemical', 'nuclear'] as const;
export const Warhead = oneOf(WARHEADS);
export type Warhead = TypeOf<typeof Warhead>;

export const DELIVERIES = ['ssm', 'aircraft'] as const;
export const Delivery = oneOf(DELIVERIES);
export type Delivery = TypeOf<typeof Delivery>;

export const commands = {
  /** Picks a missile (16.2). The Warsaw Pact's are the Soviet Union's. With `target`, it stands for `aim` too. */
  'fire-ssm': shape({ nation: Nation, warhead: Warhead }, { target: Target }),
  /** Names the target of a missile, or of a nuclear air strike (10.3.5). */
  aim: shape({ target: Target }),
  /** Picks the marker for a chemical hit (18.1). */
  contaminate: shape({ persistent: flag }),
  /** Sends US engineers against one persistent chemical marker (16.4.4). */
  decontaminate: shape({ place: Place }),
  /** Asks for a weapon, and names the box that it goes to if it is released (18.2). */
  'request-nuclear': shape({ nation: Nation, delivery: Delivery }),
  /** Picks an aircraft that a nuclear strike on an airfield box destroys (18.2). */
  'write-off': shape({ aircraft: Id }),
  /** Picks an airmobile unit (16.1.2). With `hex`, it stands for `land` too. */
  'fly-in': shape({ unit: Id }, { hex: Label }),
  land: shape({ hex: Label }),
  /** Tries to place the next Spetsnaz unit (14.3). */
  infiltrate: shape({ hex: Label }),
};

/** A die that succeeds at `needed` or less. */
const attempt = { die: Die, needed: Count, success: flag };

export const events = {
  'ssm-aimed': shape({ nation: Nation, warhead: Warhead, target: Target }),
  'ssm-struck': shape({ target: Target, modifier: Figure, ...attempt }),
  'chemicals-placed': shape({ place: Place, persistent: flag }),
  'chemicals-removed': shape({ place: Place, persistent: flag, count: Count }),
  /** The roll for a persistent marker, which goes on a success (18.1). */
  'chemicals-weathered': shape({ place: Place, ...attempt }),
  'nuclear-requested': shape({ nation: Nation }),
  'nuclear-released': shape({ nation: Nation, delivery: Delivery }),
  /** The marker has left its box for good. A hex or an airfield box now has fallout. */
  detonated: shape({ side: Side, nation: Nation, delivery: Delivery, target: Target }),
  'landing-ordered': shape({ unit: Id, hex: Label }),
  'infiltration-rolled': shape({ unit: Id, hex: Label, ...attempt }),
  'vkk-rolled': shape({ hex: Label, ...attempt }),
};

export function targetName(target: Target): string {
  if (target.type === 'hex') return `hex ${target.hex}`;
  if (target.type === 'airfields') return `the airfields of ${NATION_NAMES[target.base]}`;
  return target.type === 'infrastructure' ? 'the infrastructure' : target.id;
}

const agent = (persistent: boolean): string => (persistent ? 'persistent chemical' : 'chemical attack');
const CARRIERS = { ssm: 'SSM', aircraft: 'aircraft' };

export const sentences: Sentences<typeof events> = {
  'ssm-aimed': ({ nation, warhead, target }) =>
    `${NATION_NAMES[nation]} aims a ${warhead} SSM at ${targetName(target)}`,
  'ssm-struck': ({ target, die, modifier, needed, success }) =>
    `The SSM rolls ${die}${modifier === 0 ? '' : ` ${signed(modifier)}`}, needing ${needed} or less, ` +
    `and ${success ? 'hits' : 'misses'} ${targetName(target)}`,
  'chemicals-placed': ({ place, persistent }) => `A ${agent(persistent)} marker goes on ${targetName(place)}`,
  'chemicals-removed': ({ place, persistent, count }) =>
    `${targetName(place)}: ${counted(count, `${agent(persistent)} marker`)} removed`,
  'chemicals-weathered': ({ place, die, success }) =>
    `The persistent chemicals on ${targetName(place)} roll ${die}, and ${success ? 'disperse' : 'linger'}`,
  'nuclear-requested': ({ nation }) => `A nuclear weapon is requested of ${NATION_NAMES[nation]}`,
  'nuclear-released': ({ nation, delivery }) =>
    `${NATION_NAMES[nation]} releases a nuclear weapon, for delivery by ${CARRIERS[delivery]}`,
  detonated: ({ side, delivery, target }) =>
    `${SIDE_NAMES[side]} strikes ${targetName(target)} with a nuclear weapon, by ${CARRIERS[delivery]}`,
  'landing-ordered': ({ unit, hex }) => `${unit} takes off for ${hex}`,
  'infiltration-rolled': ({ unit, hex, die, needed, success }) =>
    `${unit} rolls ${die}, needing ${needed} or less, and ${success ? 'reaches' : 'is lost on the way to'} ${hex}`,
  'vkk-rolled': ({ hex, die, needed, success }) =>
    `${hex} rolls ${die}, needing ${needed} or less, and raises ${success ? 'a' : 'no'} VKK unit`,
};

export const stateFields = {};
export const initial = {};
