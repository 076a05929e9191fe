// What this section gives the game as a whole.
import type { Section } from '../../types.js';
import { preview } from './preview.js';

export const activation: Section = {
  timing: {
    'activate-hq': [
      '7.1',
      'An HQ is activated once the last activation is complete, or in the reserve movement segment',
    ],
    activate: ['7.2', 'Units are activated straight after their HQ, or alone when out of contact'],
    'relocate-hq': ['12.3', 'An HQ relocates in place of an activation, in its own activation phase'],
    rally: ['11.1', 'A unit rallies when an HQ activates it, before any unit moves'],
    're-equip': ['15.2', 'A unit re-equips when it is activated, before any unit moves'],
    'fly-in-supplies': ['16.1.1', 'Supplies are flown to a unit when it is activated, before any unit moves'],
    'refresh-hq': [
      '7.10',
      'An HQ is refreshed at the end of its own activation, if it has not moved, or in the supply phase',
    ],
    'eliminate-excess': ['7.9', 'The owner eliminates excess units in the stacking check of an activation'],
  },
  preview: (command, { state }) => preview(state, command),
  check(state, findings) {
    findings.distinct(state.activated, (i) => `activated[${i}]`);
  },
};
