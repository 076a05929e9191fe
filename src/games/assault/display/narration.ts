// Events with unit cards by their names, and corners by the compass.
import { unique } from '../../../core/lists.js';
import { describe, turned } from '../describe.js';
import type { Event } from '../events.js';
import type { Scenario } from '../scenario.js';
import { cornerName, unitCardName } from './names.js';

export function narrate(scenario: Scenario, event: Event): string {
  if (event.type === 'point-allocated' || event.type === 'point-spent')
    return describe({ ...event, unitCard: unitCardName({ scenario }, event.unitCard) });
  if (event.type !== 'turned') return describe(event);
  // An event does not say which battle it is from, so the maps must agree.
  const [way, other] = unique(scenario.battles.map(({ id }) => cornerName({ scenario, battle: id }, event.facing)));
  return way && !other ? `${turned(event, `face ${way}`)}.` : describe(event);
}
