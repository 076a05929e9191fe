// 10.2.3, 10.2.4: how many aircraft the airfields can launch.
import { bar } from '../../../../core/citation.js';
import { sum } from '../../../../core/lists.js';
import { latest, memo } from '../../../../core/memo.js';
import { column } from '../../../../core/roster.js';
import type { Aircraft } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { type Base, Mission, type Nation, type Side, sideOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { basesOf } from './aircraft.js';
import { capabilityOf } from './ratings.js';

const PER_AIRFIELD = { nato: 5, pact: 3 } as const;

/** Each fallout or chemical marker takes one aircraft off every airfield in its box (10.3.5, 18.1). */
function capacityOf(airfields: State['airfields'], base: Base): number {
  const { intact, fallout, chemical, persistent } = airfields[base];
  return intact * Math.max(0, PER_AIRFIELD[sideOf(base)] - fallout - chemical - persistent);
}

/** For each aircraft that needs an airfield, its side's boxes that it may fly from, one bit for each. */
const homesIn = memo((scenario: Scenario): ReadonlyMap<string, number> => {
  const homesOf = (nation: Nation): number =>
    sum(basesOf(sideOf(nation)).map((base, i) => (scenario.charts.air.bases[base].includes(nation) ? 1 << i : 0)));
  const needy = scenario.counters.aircraft.filter((each) => !capabilityOf(scenario, each).needsNoAirfield);
  return new Map(needy.map(({ id, nation }) => [id, homesOf(nation)]));
});

const GROUNDED = -1;

const flightsOf = column<Aircraft, number, Scenario>(({ id, box }, scenario) =>
  Mission.is(box) ? (homesIn(scenario).get(id) ?? GROUNDED) : GROUNDED,
);

/**
 * The boxes that can launch no more, as bits. Which airfield an aircraft uses has no effect but on who else can fly, so
 * the flights are seated in the way that leaves room. By Hall's theorem, no seating leaves any in a group of boxes that
 * has the least room to spare for the flights that can use no other.
 */
const fullBoxes = latest((flights: readonly number[], airfields: State['airfields'], side: Side): number => {
  const capacities = basesOf(side).map((base) => capacityOf(airfields, base));
  const counts = new Array<number>(1 << capacities.length).fill(0);
  for (const homes of flights) if (homes !== GROUNDED) (counts[homes] as number)++;
  let least = Infinity;
  let full = 0;
  for (let group = 0; group < counts.length; group++) {
    let spare = 0;
    for (let i = 0; i < capacities.length; i++) if (group & (1 << i)) spare += capacities[i] as number;
    for (let homes = 0; homes <= group; homes++) if ((homes & ~group) === 0) spare -= counts[homes] as number;
    if (spare <= least) full = spare < least ? group : full | group;
    least = Math.min(least, spare);
  }
  return full;
});

const NO_AIRFIELD = bar('no-airfield', '10.2.3', 'has no airfield left that can launch it');

export function barsLaunch({ aircraft, airfields, scenario }: State, { id, side }: Aircraft): Bar | undefined {
  const homes = homesIn(scenario).get(id);
  if (homes === undefined) return undefined;
  return (homes & ~fullBoxes(flightsOf(aircraft[side], scenario), airfields, side)) === 0 ? NO_AIRFIELD : undefined;
}
