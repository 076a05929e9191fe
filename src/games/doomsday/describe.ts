import { capitalised } from '../../core/lists.js';
import type { Event, EventOf } from './events.js';
import { sentences } from './sections.js';
import { PHASE_NAMES, SIDE_NAMES } from './terms.js';

const ALL: { readonly [Type in Event['type']]: (event: EventOf<Type>) => string } = {
  'phase-began': ({ turn, phase }) => `Turn ${turn}, ${PHASE_NAMES[phase]}`,
  'remainder-dropped': ({ side }) => `The rest of the order of ${SIDE_NAMES[side]} is dropped`,
  ...sentences,
};

export const describe = (event: Event): string =>
  `${capitalised((ALL[event.type] as (event: Event) => string)(event))}.`;
