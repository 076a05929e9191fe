// What Snipers add to the game's commands, events, state and scenarios.
import { flag, integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { counted, inWords, sum } from '../../../../core/lists.js';
import { bySide, Count, Dice, Die, Drm, Id, Label, Mark, Modifiers, Ref, Refs } from '../../terms.js';
import { capitalised, type Sentences, Side, signed } from '../../terms.js';

/** A Sniper Activation Number. Below 2 there is no Sniper (A14.1). */
export const San = integer(0, 7);
export const LEAST_SAN = 2;

export const QUESTIONS = [
  'sniper-placement',
  'sniper-attack',
  'sniper-cover',
  'sniper-target',
  'sniper-victim',
  'sniper-check',
] as const;

export const commands = {
  /** The first pick of `place-sniper`: a hex's label without its row, such as `1F`. */
  'sniper-column': shape({ column: text }),
  'place-sniper': shape({ hex: Label }),
  /** Gives up an effective attack, to place the counter afresh (A14.2). */
  'reposition-sniper': shape({}),
  /** Shows a hidden foxhole, so that its TEM may turn a Sniper to another hex (A14.21). */
  'show-foxhole': shape({ location: Label }),
  /** Picks the Location to attack and, with `sniper`, the enemy Sniper counter in its hex as the target. */
  snipe: shape({ location: Label }, { sniper: Mark }),
  /** Picks which of several selected targets takes the Sniper's first dr. A concealed stack goes by `?`. */
  'snipe-first': shape({ target: Ref }),
  /** Made by the selected units, and any `units` besides (A14.4). */
  'sniper-check': shape({}, { units: listOf(Id, 0, 99) }),
};

export const events = {
  'sniper-placed': shape({ side: Side, hex: Label }),
  'sniper-activated': shape({ side: Side, san: San }),
  /** With a `target`, it is the fresh dr against one of several that Random Selection has picked. */
  'sniper-roll': shape({ side: Side, die: Die, effective: flag }, { target: Ref }),
  /** The coloured die is the direction, from 1 for north and clockwise, and the other the distance. */
  'random-location': shape({ side: Side, from: Label, dice: Dice }),
  'sniper-moved': shape({ side: Side, location: Label }),
  /** How many real units are in the concealed stack that he has picked. */
  'targets-declared': shape({ location: Label, count: Count }),
  sniped: shape({ side: Side, unit: Ref, location: Label, die: Die }),
  'sniper-pinned': shape({ side: Side }),
  'sniper-eliminated': shape({ side: Side, san: San }),
  'sniper-check-declared': shape({ units: Refs }),
  'sniper-check-roll': shape({
    units: Refs,
    dice: Dice,
    modifiers: Modifiers,
    drm: Drm,
    result: oneOf(['eliminated', 'pinned', 'failed']),
  }),
};

const WAYS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];
const CHECK_RESULTS = { eliminated: 'eliminates', pinned: 'pins', failed: 'misses' };

const whose = (side: Side): string => `The ${capitalised(side)} Sniper`;

export const sentences: Sentences<typeof events> = {
  'sniper-placed': ({ side, hex }) => `${whose(side)} is placed in ${hex}`,
  'sniper-activated': ({ side, san }) => `${whose(side)} is activated by an Original ${san}`,
  'sniper-roll': ({ side, die, effective, target }) =>
    `${whose(side)} ${effective ? 'has a' : 'has no'} shot${target === undefined ? '' : ` at ${target}`} (${die})`,
  'random-location': ({ side, from, dice: [way = 1, distance = 1] }) =>
    `${whose(side)} looks ${counted(distance, 'hex', 'hexes')} ${WAYS[way - 1] ?? ''} of ${from}`,
  'sniper-moved': ({ side, location }) => `${whose(side)} attacks ${location}`,
  'targets-declared': ({ location, count }) =>
    `The concealed stack in ${location} holds ${counted(count, 'real unit')}`,
  sniped: ({ side, unit, location, die }) => `${whose(side)} hits ${unit} in ${location} (${die})`,
  'sniper-pinned': ({ side }) => `${whose(side)} is pinned`,
  'sniper-eliminated': ({ side, san }) =>
    `${whose(side)} is eliminated, and ${san < LEAST_SAN ? 'there is no other' : `the SAN falls to ${san}`}`,
  'sniper-check-declared': ({ units }) => `A Sniper Check is made by ${inWords(units)}`,
  'sniper-check-roll': ({ units, dice, drm, result }) =>
    `The Sniper Check by ${inWords(units)} ${CHECK_RESULTS[result]} the Sniper (${sum(dice)}${signed(drm)})`,
};

/** It is no unit, and is in every Location of its `hex` (A14.01, A14.31). That is null until it is placed. */
export const Sniper = shape({ san: integer(LEAST_SAN, 7), hex: nullable(Label) }, { pinned: Mark });
export type Sniper = TypeOf<typeof Sniper>;

export const unitMarks = {
  /** A DEFENDER has fired in this Player Turn, though its fire marker has come off (A14.4). */
  firedEarlier: Mark,
};
export const weaponMarks = {};
export const stateFields = {
  snipers: bySide(nullable(Sniper)),
  sniping: shape({
    /** The sides whose Snipers have been activated, and have yet to roll, the earliest first. */
    queue: listOf(Side),
    /** How many attacks are being resolved, for whose end the queue waits. */
    holds: Count,
    /** The Random Location DR has been made, and the counter has not yet been moved (A12.14). */
    isSeeking: flag,
  }),
};
export const initial = {
  snipers: { axis: null, allied: null },
  sniping: { queue: [], holds: 0, isSeeking: false },
};
export const scenarioFields = {};
