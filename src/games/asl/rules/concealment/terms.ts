// What concealment adds to the game's commands and events.
import { flag, listOf, shape, text } from '../../../../core/codec.js';
import { inWords } from '../../../../core/lists.js';
import { Die, Drm, Id, Label, Mark, Modifiers, Ref, Refs, type Sentences, signed } from '../../terms.js';

export const QUESTIONS = [
  'observe',
  'lookout',
  'conceal',
  'unsearched',
  'search-casualties',
  'mopping-up',
  'round-up',
] as const;

export const commands = {
  /** Gives up concealment, in any decision of the side's own. With `concealed`, a hidden unit only comes on to the map. */
  reveal: shape({ unit: Id }, { concealed: Mark }),
  /** Shows for a moment that a concealed unit is real, so that what it sees loses concealment (A12.14). */
  show: shape({ unit: Id }),
  /** Takes a "?" at the end of the Player Turn, or rolls for one (A12.122). */
  conceal: shape({ unit: Id }),
  /** Names a hex that a Search leaves out (A12.152). */
  'leave-unsearched': shape({ hex: Label }),
  /** Makes the casualty dr against those who Search or Mop Up (A12.154). */
  'inflict-casualties': shape({}),
  /** With `more`, other units are still to join in (A12.153). */
  'mop-up': shape({ units: listOf(Id, 1, 99) }, { more: Mark }),
  /** Names the unit to which a broken enemy in a secured building surrenders. */
  'round-up': shape({ guard: Id }),
};

const dr = { die: Die, modifiers: Modifiers, drm: Drm };

export const events = {
  /** Tells a side the name that one of its units now goes by. */
  'handle-given': shape({ unit: Id, handle: Ref }),
  concealed: shape({ unit: Id, location: Label }),
  unhidden: shape({ unit: Ref, location: Label }),
  revealed: shape({ unit: Id, unitType: text, location: Label }, { handle: Ref }),
  'dummy-removed': shape({ unit: Ref, location: Label }),
  shown: shape({ unit: Ref, unitType: text, location: Label }),
  'concealment-roll': shape({ unit: Id, ...dr, passed: flag }),
  'search-roll': shape({ units: Refs, ...dr }),
  searched: shape({ units: Refs, hexes: listOf(Label) }),
  'mopped-up': shape({ units: Refs, building: Label, secured: flag }),
  'casualty-roll': shape({ units: Refs, ...dr, hit: flag }),
};

export const sentences: Sentences<typeof events> = {
  'handle-given': ({ unit, handle }) => `${unit} goes by ${handle}`,
  concealed: ({ unit, location }) => `${unit} gains concealment in ${location}`,
  unhidden: ({ unit, location }) => `${unit} appears in ${location}`,
  revealed: ({ unit, unitType, location, handle }) =>
    `${handle ?? 'A hidden unit'} in ${location} is ${unit}, a ${unitType}`,
  'dummy-removed': ({ unit, location }) => `${unit} in ${location} is a Dummy, and is removed`,
  shown: ({ unit, unitType, location }) => `${unit} in ${location} shows for a moment that it is a ${unitType}`,
  'concealment-roll': ({ unit, die, drm, passed }) =>
    `${unit} ${passed ? 'passes' : 'fails'} its concealment dr (${die}${signed(drm)})`,
  'search-roll': ({ units, die, drm }) => `The Search dr of ${inWords(units)} is ${die}${signed(drm)}`,
  searched: ({ units, hexes }) => `The Search by ${inWords(units)} covers ${inWords(hexes)}`,
  'mopped-up': ({ units, building, secured }) =>
    `Mopping Up by ${inWords(units)} ${secured ? 'secures' : 'does not secure'} building ${building}`,
  'casualty-roll': ({ units, die, drm, hit }) =>
    `The casualty dr against ${inWords(units)} ${hit ? 'takes its toll' : 'does no harm'} (${die}${signed(drm)})`,
};

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {
  /** The buildings that have been Mopped Up in this Player Turn. */
  moppedUp: listOf(Label),
};
export const initial = { moppedUp: [] };
export const scenarioFields = {};
