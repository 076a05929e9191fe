// 10.2.3, 10.2.4: how many aircraft the airfields can launch.
import { bar } from '../../../../core/citation.js';
import { sum } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { AirBox, Aircraft, AircraftCounter } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { type Base, type Side, sideOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { aircraftOf, basesOf } from './aircraft.js';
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
function fullBoxes({ airfields, scenario }: State, side: Side, aircraft: readonly Aircraft[]): number {
  const bases = basesOf(side);
  const homes = homesIn(scenario)[side];
  // For each set of boxes, as bits: its capacity if it is a single box, less the flights that may use just that set.
  const room: number[] = [];
  while (room.length < 1 << bases.length) room.push(0);
  for (let i = 0; i < bases.length; i++) room[1 << i] = capacityOf(airfields, bases[i] as Base);
  for (let i = 0; i < aircraft.length; i++) {
    if (isAloft((aircraft[i] as Aircraft).box) && homes[i] !== NEEDS_NONE) (room[homes[i] as number] as number)--;
  }
  let least = Infinity;
  let full = 0;
  for (let group = 0; group < room.length; group++) {
    let spare = room[0] as number;
    for (let part = group; part > 0; part = (part - 1) & group) spare += room[part] as number;
    if (spare <= least) full = spare < least ? group : full | group;
    least = Math.min(least, spare);
  }
  return full;
}

/** The last answer of `fullBoxes`, beside all that it read. Each aircraft of an allocation asks for the same. */
let last:
  | (Pick<State, 'airfields' | 'scenario'> & { readonly aircraft: readonly Aircraft[]; readonly full: number })
  | undefined;

const NO_AIRFIELD = bar('no-airfield', '10.2.3', 'has no airfield left that can launch it');

export function barsLaunch(state: State, { id, side }: Aircraft): Bar | undefined {
  const { airfields, scenario } = state;
  const homes = homesIn(scenario).byId.get(id) ?? NEEDS_NONE;
  if (homes === NEEDS_NONE) return undefined;
  const aircraft = aircraftOf(state, side);
  if (last?.aircraft !== aircraft || last.airfields !== airfields || last.scenario !== scenario)
    last = { aircraft, airfields, scenario, full: fullBoxes(state, side, aircraft) };
  return (homes & ~last.full) === 0 ? NO_AIRFIELD : undefined;
}
