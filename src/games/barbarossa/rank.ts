// Which events head a log, and which a brief one leaves out.
import type { Rank } from '../../core/contract.js';
import type { Event } from './events.js';

const DETAILS: readonly Event['type'][] = [
  'move-begun',
  'moved',
  'halted',
  'attack-declared',
  'placed',
  'retreated',
  'advanced',
  'town-entered',
];

export function rank({ type }: Event): Rank {
  if (type === 'selected' || type === 'move-ended') return 'noise';
  return type === 'phase-begun' ? 'heading' : DETAILS.includes(type) ? 'detail' : 'line';
}
