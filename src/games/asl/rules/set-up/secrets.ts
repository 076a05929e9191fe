import type { Position } from '../../../../core/rulebook.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Asl } from '../../types.js';
export const screenSetUp = (state: State, _knows: (side: Side) => boolean): State => state;
export const imagineSetUp = (position: Position<Asl>): Position<Asl> => position;
