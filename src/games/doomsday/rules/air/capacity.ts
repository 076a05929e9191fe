// 10.2.3, 10.2.4: how many aircraft the airfields can launch.
import { bar } from '../../../../core/citation.js';
import { mostMatched } from '../../../../core/matching.js';
import { memoWith } from '../../../../core/memo.js';
import type { Aircraft } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { type Base, Mission, type Nation, NATIONS, sideOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { basesOf } from './aircraft.js';
import { capabilityOf } from './ratings.js';

const PER_AIRFIELD = { nato: 5, pact: 3 } as const;

/** Each fallout or chemical marker takes one aircraft off every airfield in its box (10.3.5, 18.1). */
function capacityOf(airfields: State['airfields'], base: Base): number {
  const { intact, fallout, chemical, persistent } = airfields[base];
  return intact * Math.max(0, PER_AIRFIELD[sideOf(base)] - fallout - chemical - persistent);
}

/**
 * The nations that can launch one more aircraft. Which airfield an aircraft uses has no effect but on who else can
 * fly, so the flights are seated afresh each time, in the way that leaves room.
 */
const nationsWithRoom = memoWith(
  (aircraft: readonly Aircraft[], airfields: State['airfields'], scenario: Scenario): Nation[] => {
    const homesOf = (nation: Nation): Base[] =>
      basesOf(sideOf(nation)).filter((base) => scenario.charts.air.bases[base].includes(nation));
    const seated = (flights: readonly Base[][]): number => mostMatched(flights, (base) => capacityOf(airfields, base));
    const flights = aircraft
      .filter((each) => Mission.is(each.box) && !capabilityOf(scenario, each).needsNoAirfield)
      .map(({ nation }) => homesOf(nation));
    const launched = seated(flights);
    return NATIONS.filter(
      (nation) => aircraft.some((each) => each.nation === nation) && seated([...flights, homesOf(nation)]) > launched,
    );
  },
);

const NO_AIRFIELD = bar('no-airfield', '10.2.3', 'has no airfield left that can launch it');

export const barsLaunch = ({ aircraft, airfields, scenario }: State, launched: Aircraft): Bar | undefined =>
  capabilityOf(scenario, launched).needsNoAirfield === true ||
  nationsWithRoom(aircraft[launched.side], airfields, scenario).includes(launched.nation)
    ? undefined
    : NO_AIRFIELD;
