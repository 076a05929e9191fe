// Which events head a log, and which a brief one leaves out.
import type { Rank } from '../../core/contract.js';
import type { Event } from './events.js';

const DETAILS: readonly Event['type'][] = [
  'marked',
  'placed',
  'boxed',
  'moved',
  'points-spent',
  'retreated',
  'advanced',
  'aircraft-moved',
  'unit-activated',
  'activation-ended',
  'chits-drawn',
  'chit-returned',
  'snafu-drawn',
  'snafu-returned',
  'defender-named',
  'equipment-declared',
  'artillery-declared',
  'support-declared',
];

export const rank = ({ type }: Event): Rank =>
  type === 'phase-began' ? 'heading' : DETAILS.includes(type) ? 'detail' : 'line';
