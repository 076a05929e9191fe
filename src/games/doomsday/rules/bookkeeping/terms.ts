// The events of the changes that every section makes: markers, boxes, tracks and support values.
import { type Codec, flag, nullable, type Shape, shape, text, type TypeOf } from '../../../../core/codec.js';
import { counted, inWords, signed } from '../../../../core/lists.js';
import type { Sentences } from '../../../../core/sections.js';
import { hqMarks, unitMarks } from '../../counters.js';
import {
  Asset,
  Box,
  Count,
  Die,
  Figure,
  Id,
  Label,
  Nation,
  NATION_NAMES,
  Side,
  SIDE_NAMES,
  Track,
} from '../../terms.js';

export const QUESTIONS = [] as const;
export const commands = {};

const marks = { ...unitMarks, ...hqMarks };

/** New values for a force's markers, where `null` takes one off. */
export type Marks = { readonly [Name in keyof typeof marks]?: TypeOf<(typeof marks)[Name]> | null };
const Marks = shape(
  {},
  Object.fromEntries(Object.entries(marks).map(([name, codec]) => [name, nullable(codec as Codec<unknown>)])),
) as Shape<Marks>;

export const events = {
  marked: shape({ id: Id, marks: Marks }),
  placed: shape({ id: Id, hex: Label }),
  /** A counter has gone to a box, from the map or from another box. */
  boxed: shape({ id: Id, box: Box }),
  'track-moved': shape({ side: Side, track: Track, from: Count, to: Count }),
  /** A roll against a national support value. `left` is the value after it. */
  'support-rolled': shape({
    nation: Nation,
    asset: Asset,
    subject: text,
    die: Die,
    modifier: Figure,
    value: Count,
    success: flag,
    left: Count,
  }),
  'control-changed': shape({ hex: Label, side: Side }),
  'fieldworks-abandoned': shape({ hex: Label }),
  'refugees-fled': shape({ waiting: Count }),
};

const LEVELS = ['full', '-1', '-2', 'half', 'no'];
const spaced = (word: string): string => word.replaceAll('-', ' ');
const level =
  (what: string) =>
  (loss: number | null): string =>
    `has ${LEVELS[loss ?? 0]} ${what}`;

const PHRASES: { readonly [Name in keyof Marks]-?: (value: Exclude<Marks[Name], undefined>) => string } = {
  spent: (is) => (is ? 'is spent' : 'is fresh'),
  outOfContact: (is) => (is ? 'is out of contact' : 'is back in contact'),
  mode: (mode) => (mode === 'road-column' ? 'forms road column' : mode ? 'goes cross-country' : 'is deployed'),
  terrain: (terrain) => `is in ${terrain ?? 'clear'} terrain`,
  sizeLoss: (loss) => (loss ? `is ${loss} below its size` : 'is at its full size'),
  primaryLoss: level('primary equipment'),
  secondaryLoss: level('secondary equipment'),
  artilleryLoss: level('artillery'),
  quality: (quality) => `is ${quality ?? 'of normal quality'}`,
  morale: (morale) => (morale ? `is ${morale}` : 'has rallied'),
  lowMorale: (has) => (has ? 'has low morale' : 'no longer has low morale'),
  snafus: (snafus) => (snafus ? `is marked ${inWords(snafus.map(spaced))}` : 'has no SNAFU marker'),
  interdicted: (is) => (is ? 'is interdicted' : 'is no longer interdicted'),
};

const phrase = ([name, value]: [string, unknown]): string[] =>
  value === undefined ? [] : [(PHRASES[name as keyof Marks] as (value: unknown) => string)(value)];

const TRACK_NAMES = {
  infrastructure: 'infrastructure',
  supply: 'supply',
  replacements: 'replacement points',
  victoryPoints: 'victory points',
};

export const sentences: Sentences<typeof events> = {
  marked: ({ id, marks: changed }) => `${id} ${inWords(Object.entries(changed).flatMap(phrase))}`,
  placed: ({ id, hex }) => `${id} is placed in ${hex}`,
  boxed: ({ id, box }) => (box === 'removed' ? `${id} is out of the game` : `${id} goes to the ${box} box`),
  'track-moved': ({ side, track, from, to }) => `${SIDE_NAMES[side]} goes from ${from} to ${to} ${TRACK_NAMES[track]}`,
  'support-rolled': ({ nation, asset, subject, die, modifier, value, success, left }) =>
    `${NATION_NAMES[nation]} rolls ${die}${modifier === 0 ? '' : ` ${signed(modifier)}`} against ${asset === 'ssm' ? 'SSM' : asset} ` +
    `support of ${value} for ${subject}, and ${success ? 'succeeds' : `fails: the value falls to ${left}`}`,
  'control-changed': ({ hex, side }) => `${SIDE_NAMES[side]} takes control of ${hex}`,
  'fieldworks-abandoned': ({ hex }) => `The fieldworks in ${hex} are abandoned`,
  'refugees-fled': ({ waiting }) => `Refugees take to the roads: ${counted(waiting, 'marker')} in the box`,
};

export const stateFields = {};
export const initial = {};
