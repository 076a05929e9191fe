// 10.2.2: the airfields that are printed on the map.
import { groupBy } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Scenario } from '../../scenario.js';
import type { Play } from '../../types.js';
import type { Post } from '../posts.js';
import { removeAirfields } from './aircraft.js';

/** A scenario's airfield boxes already allow for the hexes that the Warsaw Pact has taken when it opens. */
export function overrunAtStart({ sites, start: { overrun = [] } }: Scenario, taken: readonly string[]): string[] {
  return [
    ...overrun,
    ...sites.airfields.map(({ hex }) => hex).filter((hex) => taken.includes(hex) && !overrun.includes(hex)),
  ];
}

const airfieldsByHex = memo(({ sites }: Scenario) => groupBy(sites.airfields, ({ hex }) => hex));

/** A Warsaw Pact unit has entered a hex. Each airfield hex costs NATO its airfields once, and for good (13.3.1). */
export function overrunAirfield(play: Play, { id, hex }: Post): void {
  const { scenario, overrun } = play.state;
  const airfield = airfieldsByHex(scenario).get(hex)?.[0];
  if (!airfield || overrun.includes(hex)) return;
  play.set({ overrun: [...overrun, hex] });
  play.emit({ type: 'airfield-overrun', rule: '10.2.2', hex, unit: id });
  removeAirfields(play, 'west-germany', airfield.worth, 'damaged', '10.2.2'); // as their owner would choose
}
