// Events with each type of unit by its name. A unit keeps the id that its counter bears: its type changes in play, and
// may be a secret.
import { describe } from '../describe.js';
import type { Event } from '../events.js';
import { nationNamed, typeOf } from '../rules/personnel.js';
import type { Scenario } from '../scenario.js';

export function narrate(scenario: Scenario, event: Event): string {
  if (!('unitType' in event) || event.unitType === undefined) return describe(event);
  const { nation, name, kind } = typeOf({ scenario }, { type: event.unitType });
  if (kind === 'dummy') return describe(event);
  const unitType = `${nationNamed({ scenario }, nation).name} ${name}`;
  const sentence = describe({ ...event, unitType });
  return /^[AEIO]/.test(unitType) ? sentence.replace(` a ${unitType}`, () => ` an ${unitType}`) : sentence;
}
