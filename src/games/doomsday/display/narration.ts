// Events with the counters' names in place of their ids.
import { isRecord } from '../../../core/codec.js';
import { describe } from '../describe.js';
import type { Event } from '../events.js';
import type { Scenario } from '../scenario.js';
import { nameOf } from './words.js';

/** The fields in which events name counters. A hex, a chit or a model may be spelt like an id, and must stay as it is. */
const NAMING = new Set([
  ...['id', 'ids', 'unit', 'units', 'hq', 'by', 'counter', 'aircraft'],
  ...['attackers', 'defenders', 'target', 'subject'],
]);

function named(scenario: Scenario, value: unknown): unknown {
  if (typeof value === 'string') return nameOf({ scenario }, value);
  if (Array.isArray(value)) return value.map((each) => named(scenario, each));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, NAMING.has(key) ? named(scenario, each) : each]),
  );
}

/** What a roll is for may be a phrase that ends in its target: "a chemical SSM at 8GA". */
const aimed = (scenario: Scenario, event: Event): Event =>
  event.type === 'support-rolled'
    ? { ...event, subject: event.subject.replace(/(?<= SSM at ).+/, (id) => nameOf({ scenario }, id)) }
    : event;

export const narrate = (scenario: Scenario, event: Event): string =>
  describe(named(scenario, aimed(scenario, event)) as Event);
