// What concealment adds to the game's commands and events.
import { shape, text } from '../../../../core/codec.js';
import { Id, Label, Mark, Ref, type Sentences } from '../../terms.js';

export const QUESTIONS = ['observe'] as const;

export const commands = {
  /** Gives up concealment, in any decision of the side's own. With `concealed`, a hidden unit only comes on to the map. */
  reveal: shape({ unit: Id }, { concealed: Mark }),
  /** Shows for a moment that a concealed unit is real, so that what it sees loses concealment (A12.14). */
  show: shape({ unit: Id }),
};

export const events = {
  /** Tells a side the name that one of its units now goes by. */
  'handle-given': shape({ unit: Id, handle: Ref }),
  concealed: shape({ unit: Id, location: Label }),
  unhidden: shape({ unit: Ref, location: Label }),
  revealed: shape({ unit: Id, unitType: text, location: Label }, { handle: Ref }),
  'dummy-removed': shape({ unit: Ref, location: Label }),
  shown: shape({ unit: Ref, unitType: text, location: Label }),
};

export const sentences: Sentences<typeof events> = {
  'handle-given': ({ unit, handle }) => `${unit} goes by ${handle}`,
  concealed: ({ unit, location }) => `${unit} gains concealment in ${location}`,
  unhidden: ({ unit, location }) => `${unit} appears in ${location}`,
  revealed: ({ unit, unitType, location, handle }) =>
    `${handle ?? 'A hidden unit'} in ${location} is ${unit}, a ${unitType}`,
  'dummy-removed': ({ unit, location }) => `${unit} in ${location} is a Dummy, and is removed`,
  shown: ({ unit, unitType, location }) => `${unit} in ${location} shows for a moment that it is a ${unitType}`,
};

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {};
export const initial = {};
export const scenarioFields = {};
