// Which events head a log, and which a brief one leaves out.
import type { Rank } from '../../core/contract.js';
import type { Event } from './events.js';

const DETAILS: readonly Event['type'][] = [
  'marked',
  'moved',
  'placed',
  'concealed',
  'unhidden',
  'random-selection',
  'fire-rolled',
  'advanced',
];

export function rank(event: Event): Rank {
  if (event.type === 'phase-began') return event.phase === 'rally' ? 'heading' : 'detail';
  return event.type === 'handle-given' ? 'noise' : DETAILS.includes(event.type) ? 'detail' : 'line';
}
