// The position that a scenario describes (2.0).
import { EMPTY, idsOf } from '../../core/lists.js';
import type { Position } from '../../core/rulebook.js';
import type { Counter, Force, Hq, Unit } from './counters.js';
import type { Options } from './options.js';
import { readingsOr } from './readings.js';
import { aircraftFrom } from './rules/air/aircraft.js';
import { overrunAtStart } from './rules/air/overrun.js';
import { groundSupportValues } from './rules/air/ratings.js';
import { copyOfBoxes, forceOf } from './rules/bookkeeping/boxes.js';
import { capturedAtStart } from './rules/control.js';
import { isHq } from './rules/forces.js';
import { invadedAtStart } from './rules/politics/invasion.js';
import { FORMAT, type Scenario } from './scenario.js';
import { initial } from './sections.js';
import { BASES, type Box, BOXES, bySide, NATIONS, sideOf } from './terms.js';
import { LIMITS, REFUGEE_MARKERS } from './tracks.js';
import type { Doomsday } from './types.js';

const table = <Key extends string, A>(keys: readonly Key[], valueOf: (key: Key) => A): Record<Key, A> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, A>;

const startingBox = ({ hex, box = 'reinforcements' }: Counter): Box | undefined =>
  hex === undefined ? box : undefined;

const NO_SAMS = { ready: 0, suppressed: 0 };

export function startingPosition(scenario: Scenario, options: Pick<Options, 'readings'>): Position<Doomsday> {
  const { counters, charts } = scenario;
  const { tracks, support, airfields, ...start } = scenario.start;
  const all: readonly Counter[] = [...counters.units, ...counters.hqs];
  const forces: Force[] = [];
  for (const counter of all) if (counter.hex !== undefined) forces.push(forceOf(counter, counter.hex));
  const invaders = forces.filter((force) => force.side === 'pact' && !isHq(force));
  const taken = [...(start.captured ?? []), ...invaders.map(({ hex }) => hex)];
  return {
    game: 'doomsday',
    format: FORMAT,
    readings: readingsOr(options.readings),
    units: bySide((side) => forces.filter((force): force is Unit => force.side === side && !isHq(force))),
    hqs: bySide((side) => forces.filter((force): force is Hq => force.side === side && isHq(force))),
    boxes: copyOfBoxes(table(BOXES, (box) => idsOf(all.filter((counter) => startingBox(counter) === box)))),
    aircraft: bySide((side) =>
      counters.aircraft
        .filter(({ nation }) => sideOf(nation) === side)
        .map((aircraft) => aircraftFrom(aircraft, aircraft.box ?? 'available', aircraft)),
    ),
    tracks: bySide((side) => ({
      infrastructure: LIMITS.infrastructure.least,
      supply: 0,
      replacements: 0,
      victoryPoints: 0,
      ...tracks?.[side],
    })),
    support: table(NATIONS, (nation) => {
      const { equipment, artillery, repair, ...assets } = charts.support.nations[nation];
      return { ...assets, ...support?.[nation] };
    }),
    airfields: table(BASES, (base) => ({
      intact: 0,
      damaged: 0,
      fallout: 0,
      chemical: 0,
      persistent: 0,
      ...airfields?.[base],
    })),
    weather: 'clear',
    fieldworks: EMPTY,

    night: null,
    chemicals: EMPTY,
    fallout: EMPTY,
    refugees: { waiting: 0, unused: REFUGEE_MARKERS },
    warheads: EMPTY,
    detonations: 0,
    awacs: bySide((side) => charts.support.awacs[side]),
    advantage: null,
    commanders: {},
    franceEntered: null,
    withdrawn: EMPTY,
    ...initial,
    groundSupport: groundSupportValues({ scenario, weather: start.weather ?? 'clear' }, counters.aircraft),
    ...start,
    sams: bySide((side) => start.sams?.[side] ?? NO_SAMS),
    // A scenario's lists are frozen, and slow to search.
    objectives: (start.objectives ?? []).map((objective) => ({ ...objective })),
    captured: capturedAtStart(scenario, forces),
    overrun: overrunAtStart(scenario, taken),
    invaded: invadedAtStart(scenario, taken),
    outcome: null,
    scenario,
  };
}
