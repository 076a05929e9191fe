// What combat gives the game as a whole.
import type { Section } from '../../types.js';
import { check } from './check.js';
import { preview } from './preview.js';

const BEFORE_THE_DICE = 'only at the start of a combat, by the attacker and then by the defender';

export const combat: Section = {
  timing: {
    'choose-chit': ['14.4', 'A chit is chosen only when several have just been drawn, by the side with the extra draw'],
    'place-night': ['7.12', 'NATO places the Night Battle marker only when a random event brings it'],
    'resolve-combat': ['7.7.2', 'The attacker picks the next combat in the combat segment, once the last is over'],
    'name-defender': ['7.4.3', 'The defender names the defending unit as a combat begins'],
    'join-combat': ['7.7.4.1', `Units are added ${BEFORE_THE_DICE}, and only by a side with a neighbour that may join`],
    'use-equipment': ['7.7.4.2', `Equipment is declared ${BEFORE_THE_DICE}`],
    'call-artillery': ['7.7.4.3', `Artillery is called ${BEFORE_THE_DICE}`],
    'call-aircraft': ['7.7.4.4', `Ground support is called ${BEFORE_THE_DICE}`],
    'call-helicopters': ['7.7.4.5', `Helicopters are called ${BEFORE_THE_DICE}`],
    'call-engineers': ['16.4', 'Engineers are called to a combat only by the attacker, with its other support'],
    'take-shelling': ['7.7.4.3', "An attacker takes a loss from artillery only when the defender's has just hit"],
    'choose-die': ['7.7.6', 'Only a fresh defending unit chooses its die, just before the combat roll'],
    reroll: ['13.1.2', 'A combat die is rolled again only at once, and only for a Great or a Poor Leader'],
    'assign-quality': ['7.7.8', 'Quality is given only after a combat die shows 1 or its highest face'],
    'press-attack': [
      '7.7.9.3',
      'Only a beaten attacker with greater support and better equipment may press the attack',
    ],
  },
  preview: (command, foreseen) => preview(command, foreseen),
  check: (state, findings) => check(state, findings),
};
