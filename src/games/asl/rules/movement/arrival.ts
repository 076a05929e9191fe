// What is remembered of a step until it is known whether the stack may stay (A12.15).
import { flag, nullable, shape, type Values } from '../../../../core/codec.js';
import type { Unit } from '../../state.js';
import { Count, Figure, Label, Mark } from '../../terms.js';
import { changed } from '../changes.js';
import { Stance } from '../fire/terms.js';
import { marchOf } from './stack.js';

/** Where a stack stood before its latest step. */
const Origin = shape({ location: Label, stance: nullable(Stance) }, { offboard: Mark, climbedOut: Mark });

export const arrivalFields = { stack: Count, origin: Origin, mf: Figure, isEntering: flag, isOverrun: flag };
export type Arrival = Values<typeof arrivalFields>;

export function originOf(unit: Unit): Arrival['origin'] {
  const { location, offboard } = unit;
  const { stance = null, climbedOut } = marchOf(unit);
  return changed<Arrival['origin']>({ location, stance }, { offboard, climbedOut });
}
