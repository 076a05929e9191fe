import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { placeOf } from '../units.js';
/** The edge Locations by which a unit that is offboard may enter now (A2.5). */
export const entryPlaces = (state: State, unit: Unit): readonly Place[] => [placeOf(state, unit)];
