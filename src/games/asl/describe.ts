import type { Event, EventOf } from './events.js';
import { sentences } from './sections.js';
import { capitalised, PHASE_NAMES, SIDE_NAMES } from './terms.js';

const ALL: {
  readonly [Type in Event['type']]: (event: EventOf<Type>) => string;
} = {
  'phase-began': ({ turn, attacker, phase }) =>
    `Turn ${turn} of ${SIDE_NAMES[attacker]}: the ${PHASE_NAMES[phase]} Phase`,
  'remainder-dropped': ({ side }) => `The rest of the order of ${SIDE_NAMES[side]} is dropped`,
  'game-ended': ({ winner }) => (winner ? `${capitalised(SIDE_NAMES[winner])} wins` : 'The game is drawn'),
  ...sentences,
};

export const describe = (event: Event): string => `${(ALL[event.type] as (event: Event) => string)(event)}.`;
