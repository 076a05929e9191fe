// What this section gives the game as a whole.
import type { Findings } from '../../../../core/findings.js';
import type { State } from '../../state.js';
import { SIDES } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Section } from '../../types.js';
import { previewAir } from './preview.js';
import { checkMission } from './ratings.js';

function check(state: State, findings: Findings): void {
  for (const side of SIDES)
    state.aircraft[side].forEach((each, i) => checkMission(state.scenario, findings, `aircraft.${side}[${i}]`, each));
  state.reconnoitred.forEach((hex, i) => findings.onBoard(`reconnoitred[${i}]`, boardOf(state), hex));
}

export const air: Section = {
  timing: {
    'assign-mission': ['4.4.2', 'A side gives its aircraft missions in its own part of the air allocation phase'],
    'move-to-bounce': ['10.3.1.1', 'Only a side with more aircraft in the air superiority box may move some to bounce'],
    shoot: ['10.3.1.2', 'An aircraft fires only in its turn in air combat, a free attack or an interception'],
    'drive-off': ['10.3.1.3', 'Only a side that has cleared the air superiority box may empty the enemy bounce box'],
    'attack-mission': ['10.3.1.5', 'Free attacks are made on one box, by a side that holds the air superiority box'],
    'resolve-mission': ['10.3', 'The side with the AWACS advantage orders the strikes, after air superiority'],
    'strike-airfields': ['10.3.3', 'An airfield box is chosen once SAMs have fired at an airfield strike'],
    interdict: ['10.4.2', 'An aircraft in the interdiction box may act only as the enemy takes a listed action'],
    intercept: ['10.4.1.4', 'An aircraft in the bounce box may intercept only as the enemy flies a tactical mission'],
    'send-aircraft': ['7.7.4.4', 'Aircraft are sent to a combat only after a successful ground support roll'],
    reconnoitre: ['10.4.4', 'NATO flies from its reconnaissance box before an activation'],
  },
  preview: previewAir,
  check,
};
