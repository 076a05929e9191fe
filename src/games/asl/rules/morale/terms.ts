// What Morale Checks and their consequences add to the game's events and state.
import { flag, integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { inWords, sum } from '../../../../core/lists.js';
import { Dice, Die, Drm, Id, Label, Modifiers, Ref, Refs, type Sentences, Side, signed } from '../../terms.js';

export const QUESTIONS = [] as const;
export const commands = {};

const checkFields = {
  unit: Ref,
  dice: Dice,
  modifiers: Modifiers,
  drm: Drm,
  morale: Drm,
  passed: flag,
};

export const events = {
  'morale-check': shape(checkFields),
  'task-check': shape(checkFields),
  'random-selection': shape({
    among: listOf(text),
    dice: listOf(Die),
    selected: listOf(text),
  }),
  'wound-severity': shape({ unit: Ref, die: Die, drm: Drm, mortal: flag }),
  /** A squad has become a half-squad. */
  reduced: shape({ unit: Ref, unitType: text }),
  /** The same men are now of another quality. */
  replaced: shape({ unit: Ref, unitType: text }),
  /** A squad has become two half-squads, of which the first keeps its name. */
  split: shape({ unit: Ref, other: Ref }, { unitType: text }),
  eliminated: shape({ unit: Id, unitType: text, location: Label }),
  'weapon-dropped': shape({ unit: Ref, weapon: Id, location: Label }),
  'weapon-lost': shape({ weapon: Id, location: Label }),
  /** Markers have been put on a unit or a weapon, or taken off. */
  marked: shape({ counter: Ref, on: listOf(text), off: listOf(text) }),
};

/** The markers whose names do not read well after "is". */
const WORDING = new Map([
  ['dm', 'under DM'],
  ['cx', 'CX'],
  ['ti', 'TI'],
  ['melee', 'in Melee'],
  ['opportunity', 'an Opportunity Firer'],
  ['hazardous', 'in Hazardous Movement'],
  ['malfunctioned', 'out of order'],
  ['arc', 'fixed in an arc'],
  ['arc (up)', 'fixed upstairs'],
  ['arc (down)', 'fixed downstairs'],
  ['fired (prep)', 'marked Prep Fire'],
  ['fired (first)', 'marked First Fire'],
  ['fired (final)', 'marked Final Fire'],
]);

const worded = (marker: string): string => WORDING.get(marker) ?? marker;

const checked =
  (name: string) =>
  ({ unit, dice, drm, morale, passed }: TypeOf<(typeof events)['task-check']>): string =>
    `${unit} ${passed ? 'passes' : 'fails'} a ${name}: ${sum(dice)}${signed(drm)} against morale ${morale}`;

export const sentences: Sentences<typeof events> = {
  'morale-check': checked('Morale Check'),
  'task-check': checked('Task Check'),
  'random-selection': ({ among, dice, selected }) =>
    `Random Selection among ${inWords(among)} (${dice.join(', ')}) picks ${inWords(selected)}`,
  'wound-severity': ({ unit, die, drm, mortal }) =>
    `${unit} is ${mortal ? 'mortally' : 'lightly'} wounded (${die}${signed(drm)})`,
  reduced: ({ unit, unitType }) => `${unit} is reduced to a ${unitType}`,
  replaced: ({ unit, unitType }) => `${unit} is replaced by a ${unitType}`,
  split: ({ unit, other }) => `${unit} splits into the half-squads ${unit} and ${other}`,
  eliminated: ({ unit, location }) => `${unit} is eliminated in ${location}`,
  'weapon-dropped': ({ unit, weapon, location }) => `${unit} leaves ${weapon} in ${location}`,
  'weapon-lost': ({ weapon, location }) => `${weapon} is destroyed in ${location}`,
  marked: ({ counter, on, off }) =>
    `${counter} is ${inWords([...on.map(worded), ...off.map((marker) => `no longer ${worded(marker)}`)])}`,
};

/** A leader who has broken or died, as he was at that moment (A10.2). */
export const LostLeader = shape({
  unit: Id,
  side: Side,
  nation: text,
  location: Label,
  morale: integer(0, 11),
  leadership: Drm,
  fate: oneOf(['broken', 'eliminated']),
  commissar: flag,
});
export type LostLeader = TypeOf<typeof LostLeader>;

/** An attack that is being suffered. In Defensive First Fire, `among` is the moving stack, whose leaders alone count. */
export const Ordeal = shape(
  { among: nullable(Refs), lost: listOf(LostLeader) },
  {
    /** Whose attack it is, where the phase does not tell. */
    by: Side,
  },
);

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = { ordeal: nullable(Ordeal) };
export const initial = { ordeal: null };
export const scenarioFields = {};
