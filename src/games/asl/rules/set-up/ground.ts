// Where each force may be placed: in its area (A2.9), or offboard along its edge (A2.51).
import { memo, memoWith } from '../../../../core/memo.js';
import { holds } from '../../../../core/special.js';
import { mapOf, type Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import { isClosedToHorses } from '../cavalry/pace.js';
import { typeOf } from '../personnel.js';
import { loadOf } from '../stacking.js';
import { type Border, placesAlong, placesIn } from './areas.js';
import { waveOf } from './order-of-battle.js';
import { canAllFit, type Need } from './room.js';
import type { Force } from './terms.js';

/** No step leads to it, or a special rule bars it for the whole game. */
function couldNeverEnter(scenario: Scenario, { side, units, cavalry }: Force, place: Place): boolean {
  if (cavalry && isClosedToHorses({ scenario }, place)) return true;
  if (mapOf(scenario.map).crossings(place).length === 0) return true;
  const bans = (scenario.special ?? []).filter(({ forbid }) => forbid === 'enter');
  if (bans.length === 0) return false;
  const nation = units.map((unit) => typeOf({ scenario }, unit).nation);
  const facts = { side: [side], nation, turn: [], phase: [], terrain: place.terrain, hex: [place.hex] };
  return bans.some((ban) => holds(ban, facts));
}

/** The hexes of an entry area, with those of the same edge that are within `reach` of it. */
export const entryHexes = memoWith(
  (force: Force, scenario: Scenario, entry: Border, reach: number): readonly Place[] => {
    const { range } = mapOf(scenario.map);
    const named = placesAlong(scenario, entry);
    return placesAlong(scenario, { edge: entry.edge }).filter(
      (place) => named.some((hex) => range(hex, place) <= reach) && !couldNeverEnter(scenario, force, place),
    );
  },
);

export type Grounds = ReadonlyMap<Force, ReadonlySet<string>>;

export const NOWHERE: ReadonlySet<string> = new Set();

export const needsOf = (scenario: Scenario, wave: readonly Force[], grounds: Grounds): Need[] =>
  wave.flatMap((force) =>
    force.units.map((unit) => ({ load: loadOf({ scenario }, unit), ground: grounds.get(force) ?? NOWHERE })),
  );

function groundOf(scenario: Scenario, force: Force, reach: number): Set<string> {
  const places = force.entry
    ? entryHexes(force, scenario, force.entry, reach)
    : placesIn(scenario, force.setUp ?? []).filter((place) => !couldNeverEnter(scenario, force, place));
  return new Set(places.map(({ label }) => label));
}

/** Reinforcements too many to wait beside their own entry hexes spread along the edge, as little as they can. */
function groundsFor(scenario: Scenario, wave: readonly Force[]): Grounds {
  const longest = Math.max(
    0,
    ...wave.map(({ entry }) => (entry ? placesAlong(scenario, { edge: entry.edge }).length : 0)),
  );
  for (let reach = 0; ; reach++) {
    const grounds = new Map(wave.map((force) => [force, groundOf(scenario, force, reach)]));
    if (reach >= longest || canAllFit(needsOf(scenario, wave, grounds), new Map())) return grounds;
  }
}

const finderFor = memo((scenario: Scenario) =>
  memo((forces: readonly Force[]): Grounds => {
    const grounds = new Map<Force, ReadonlySet<string>>();
    for (const force of forces) {
      if (grounds.has(force)) continue;
      for (const pair of groundsFor(scenario, waveOf(forces, force.side, force.entry?.turn))) grounds.set(...pair);
    }
    return grounds;
  }),
);

export const groundsOf = (scenario: Scenario, forces: readonly Force[]): Grounds => finderFor(scenario)(forces);
