// Which events head a log, and which a brief one leaves out.
import type { Rank } from '../../core/contract.js';
import type { Event } from './events.js';

const DETAILS: readonly Event['type'][] = [
  'mustered',
  'placed',
  'card-drawn',
  'point-allocated',
  'point-spent',
  'moved',
  'turned',
  'passed',
];

export function rank(event: Event): Rank {
  if (event.type === 'marked' && [event.damage, event.immobilised, event.morale].every((each) => each === undefined))
    return 'noise';
  if (event.type === 'phase-begun' || event.type === 'battle-begun') return 'heading';
  return DETAILS.includes(event.type) ? 'detail' : 'line';
}
