// 10.2.3, 10.2.4: how many aircraft the airfields can launch.
import { bar } from '../../../../core/citation.js';
import { sum } from '../../../../core/lists.js';
import { latest, memo } from '../../../../core/memo.js';
import type { AirBox, Aircraft, AircraftCounter } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { type Base, type Side, sideOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { aircraftOf, basesOf, boxesOf } from './aircraft.js';
import { capabilityOf } from './ratings.js';

const PER_AIRFIELD = { nato: 5, pact: 3 } as const;

/** Each fallout or chemical marker takes one aircraft off every airfield in its box (10.3.5, 18.1). */
function capacityOf(airfields: State['airfields'], base: Base): number {
  const { intact, fallout, chemical, persistent } = airfields[base];
  return intact * Math.max(0, PER_AIRFIELD[sideOf(base)] - fallout - chemical - persistent);
}

const NEEDS_NONE = -1;

/** For each aircraft, by id and in its side's order, the boxes that it may fly from, one bit for each. */
const homesIn = memo((scenario: Scenario) => {
  const homesOf = (aircraft: AircraftCounter): number =>
    capabilityOf(scenario, aircraft).needsNoAirfield
      ? NEEDS_NONE
      : sum(
          basesOf(sideOf(aircraft.nation)).map((base, i) =>
            scenario.charts.air.bases[base].includes(aircraft.nation) ? 1 << i : 0,
          ),
        );
  const { aircraft } = scenario.counters;
  const of = (side: Side): number[] => aircraft.filter(({ nation }) => sideOf(nation) === side).map(homesOf);
  return { byId: new Map(aircraft.map((each) => [each.id, homesOf(each)])), pact: of('pact'), nato: of('nato') };
});

const isAloft = (box: AirBox): boolean =>
  box !== 'available' && box !== 'reinforcements' && box !== 'damaged' && box !== 'removed';

/**
 * The boxes that can launch no more, as bits. Which airfield an aircraft uses has no effect but on who else can fly, so
 * the flights are seated in the way that leaves room. By Hall's theorem, no seating leaves any in a group of boxes that
 * has the least room to spare for the flights that can use no other.
 */
const fullBoxes = latest(
  (aircraft: readonly Aircraft[], airfields: State['airfields'], scenario: Scenario, side: Side): number => {
    const capacities = basesOf(side).map((base) => capacityOf(airfields, base));
    const counts = new Array<number>(1 << capacities.length).fill(0);
    const boxes = boxesOf(aircraft);
    homesIn(scenario)[side].forEach((homes, i) => {
      if (homes !== NEEDS_NONE && isAloft(boxes[i] as AirBox)) (counts[homes] as number)++;
    });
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
  },
);

const NO_AIRFIELD = bar('no-airfield', '10.2.3', 'has no airfield left that can launch it');

export function barsLaunch(state: State, { id, side }: Aircraft): Bar | undefined {
  const { airfields, scenario } = state;
  const homes = homesIn(scenario).byId.get(id) ?? NEEDS_NONE;
  if (homes === NEEDS_NONE) return undefined;
  return (homes & ~fullBoxes(aircraftOf(state, side), airfields, scenario, side)) === 0 ? NO_AIRFIELD : undefined;
}
