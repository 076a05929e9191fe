// Each section of the rules keeps its own commands, events and marks beside its code. This gathers them.
import * as closeCombat from './rules/close-combat/terms.js';
import * as concealment from './rules/concealment/terms.js';
import * as fire from './rules/fire/terms.js';
import * as morale from './rules/morale/terms.js';
import * as movement from './rules/movement/terms.js';
import * as rally from './rules/rally/terms.js';
import * as rout from './rules/rout/terms.js';
import * as setUp from './rules/set-up/terms.js';
import * as victory from './rules/victory/terms.js';

export const QUESTIONS = [
  'opening',
  ...setUp.QUESTIONS,
  ...rally.QUESTIONS,
  ...movement.QUESTIONS,
  ...fire.QUESTIONS,
  ...morale.QUESTIONS,
  ...rout.QUESTIONS,
  ...closeCombat.QUESTIONS,
  ...concealment.QUESTIONS,
  ...victory.QUESTIONS,
] as const;

export const commands = {
  ...setUp.commands,
  ...rally.commands,
  ...movement.commands,
  ...fire.commands,
  ...morale.commands,
  ...rout.commands,
  ...closeCombat.commands,
  ...concealment.commands,
  ...victory.commands,
};

export const events = {
  ...setUp.events,
  ...rally.events,
  ...movement.events,
  ...fire.events,
  ...morale.events,
  ...rout.events,
  ...closeCombat.events,
  ...concealment.events,
  ...victory.events,
};

export const sentences = {
  ...setUp.sentences,
  ...rally.sentences,
  ...movement.sentences,
  ...fire.sentences,
  ...morale.sentences,
  ...rout.sentences,
  ...closeCombat.sentences,
  ...concealment.sentences,
  ...victory.sentences,
};

/** These show even on a concealed unit. */
export const unitMarks = {
  ...setUp.unitMarks,
  ...rally.unitMarks,
  ...movement.unitMarks,
  ...fire.unitMarks,
  ...morale.unitMarks,
  ...rout.unitMarks,
  ...closeCombat.unitMarks,
  ...concealment.unitMarks,
  ...victory.unitMarks,
};

export const weaponMarks = {
  ...setUp.weaponMarks,
  ...rally.weaponMarks,
  ...movement.weaponMarks,
  ...fire.weaponMarks,
  ...morale.weaponMarks,
  ...rout.weaponMarks,
  ...closeCombat.weaponMarks,
  ...concealment.weaponMarks,
  ...victory.weaponMarks,
};

export const stateFields = {
  ...setUp.stateFields,
  ...rally.stateFields,
  ...movement.stateFields,
  ...fire.stateFields,
  ...morale.stateFields,
  ...rout.stateFields,
  ...closeCombat.stateFields,
  ...concealment.stateFields,
  ...victory.stateFields,
};

export const initial = {
  ...setUp.initial,
  ...rally.initial,
  ...movement.initial,
  ...fire.initial,
  ...morale.initial,
  ...rout.initial,
  ...closeCombat.initial,
  ...concealment.initial,
  ...victory.initial,
};

export const scenarioFields = {
  ...setUp.scenarioFields,
  ...rally.scenarioFields,
  ...movement.scenarioFields,
  ...fire.scenarioFields,
  ...morale.scenarioFields,
  ...rout.scenarioFields,
  ...closeCombat.scenarioFields,
  ...concealment.scenarioFields,
  ...victory.scenarioFields,
};
