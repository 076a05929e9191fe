// Each section of the rules keeps its own commands, events and marks beside its code. This gathers them.
import * as cavalry from './rules/cavalry/terms.js';
import * as closeCombat from './rules/close-combat/terms.js';
import * as concealment from './rules/concealment/terms.js';
import * as demolition from './rules/demolition/terms.js';
import * as fire from './rules/fire/terms.js';
import * as flame from './rules/flame/terms.js';
import * as heat from './rules/heat-of-battle/terms.js';
import * as integrity from './rules/integrity/terms.js';
import * as morale from './rules/morale/terms.js';
import * as movement from './rules/movement/terms.js';
import * as nations from './rules/nations/terms.js';
import * as prisoners from './rules/prisoners/terms.js';
import * as promotions from './rules/promotions/terms.js';
import * as rally from './rules/rally/terms.js';
import * as rout from './rules/rout/terms.js';
import * as setUp from './rules/set-up/terms.js';
import * as smoke from './rules/smoke/terms.js';
import * as snipers from './rules/snipers/terms.js';
import * as victory from './rules/victory/terms.js';
import * as wave from './rules/wave/terms.js';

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
  ...cavalry.QUESTIONS,
  ...snipers.QUESTIONS,
  ...heat.QUESTIONS,
  ...integrity.QUESTIONS,
  ...promotions.QUESTIONS,
  ...prisoners.QUESTIONS,
  ...flame.QUESTIONS,
  ...demolition.QUESTIONS,
  ...smoke.QUESTIONS,
  ...nations.QUESTIONS,
  ...wave.QUESTIONS,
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
  ...cavalry.commands,
  ...snipers.commands,
  ...heat.commands,
  ...integrity.commands,
  ...promotions.commands,
  ...prisoners.commands,
  ...flame.commands,
  ...demolition.commands,
  ...smoke.commands,
  ...nations.commands,
  ...wave.commands,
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
  ...cavalry.events,
  ...snipers.events,
  ...heat.events,
  ...integrity.events,
  ...promotions.events,
  ...prisoners.events,
  ...flame.events,
  ...demolition.events,
  ...smoke.events,
  ...nations.events,
  ...wave.events,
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
  ...cavalry.sentences,
  ...snipers.sentences,
  ...heat.sentences,
  ...integrity.sentences,
  ...promotions.sentences,
  ...prisoners.sentences,
  ...flame.sentences,
  ...demolition.sentences,
  ...smoke.sentences,
  ...nations.sentences,
  ...wave.sentences,
};

/** These show even on a concealed unit, unless the view screens them. */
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
  ...cavalry.unitMarks,
  ...snipers.unitMarks,
  ...heat.unitMarks,
  ...integrity.unitMarks,
  ...promotions.unitMarks,
  ...prisoners.unitMarks,
  ...flame.unitMarks,
  ...demolition.unitMarks,
  ...smoke.unitMarks,
  ...nations.unitMarks,
  ...wave.unitMarks,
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
  ...cavalry.weaponMarks,
  ...snipers.weaponMarks,
  ...heat.weaponMarks,
  ...integrity.weaponMarks,
  ...promotions.weaponMarks,
  ...prisoners.weaponMarks,
  ...flame.weaponMarks,
  ...demolition.weaponMarks,
  ...smoke.weaponMarks,
  ...nations.weaponMarks,
  ...wave.weaponMarks,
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
  ...cavalry.stateFields,
  ...snipers.stateFields,
  ...heat.stateFields,
  ...integrity.stateFields,
  ...promotions.stateFields,
  ...prisoners.stateFields,
  ...flame.stateFields,
  ...demolition.stateFields,
  ...smoke.stateFields,
  ...nations.stateFields,
  ...wave.stateFields,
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
  ...cavalry.initial,
  ...snipers.initial,
  ...heat.initial,
  ...integrity.initial,
  ...promotions.initial,
  ...prisoners.initial,
  ...flame.initial,
  ...demolition.initial,
  ...smoke.initial,
  ...nations.initial,
  ...wave.initial,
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
  ...cavalry.scenarioFields,
  ...snipers.scenarioFields,
  ...heat.scenarioFields,
  ...integrity.scenarioFields,
  ...promotions.scenarioFields,
  ...prisoners.scenarioFields,
  ...flame.scenarioFields,
  ...demolition.scenarioFields,
  ...smoke.scenarioFields,
  ...nations.scenarioFields,
  ...wave.scenarioFields,
};
