import type { Position } from '../../../../core/rulebook.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Asl, Play } from '../../types.js';
export function settleControl(_play: Play): void {}
export const startControl = (position: Position<Asl>): Position<Asl> => position;
export const screenControl = (state: State): State => state;
export const imagineControl = (position: Position<Asl>): Position<Asl> => position;
export function secureBuilding(_play: Play, _side: Side, _house: string): void {}
