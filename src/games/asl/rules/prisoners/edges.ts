// The Friendly Board Edges, by which a Guard may take his prisoners away (A20.53).
import { type Edge, mapOf, type Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import { enemyOf, type Side } from '../../terms.js';
import { placesAlong, placesIn } from '../set-up/areas.js';
import { placeAt } from '../units.js';

const entryEdges = ({ forces = [] }: Scenario, side: Side): Edge[] =>
  forces.flatMap((force) => (force.side === side && force.entry ? force.entry.edge : []));

/** Where a side stands at the start, or may set up. */
function groundOf(scenario: Scenario, side: Side): Place[] {
  const { forces = [], start: { units = [] } = {} } = scenario;
  return [
    ...forces.flatMap((force) => (force.side === side && force.setUp ? placesIn(scenario, force.setUp) : [])),
    ...units.flatMap((unit) =>
      unit.side === side && unit.guard === undefined ? placeAt({ scenario }, unit.location) : [],
    ),
  ];
}

/** Those that the scenario names, or else that the side enters by, or else that it starts nearer to than the enemy. */
export function isFriendlyEdge(scenario: Scenario, side: Side, edge: Edge): boolean {
  const entries = entryEdges(scenario, side);
  const named = scenario.friendlyEdges?.[side] ?? (entries.length > 0 ? entries : undefined);
  if (named) return named.includes(edge);
  const { range } = mapOf(scenario.map);
  const border = placesAlong(scenario, { edge });
  const distanceOf = (whose: Side): number =>
    Math.min(...groundOf(scenario, whose).map((place) => Math.min(...border.map((each) => range(place, each)))));
  return !entryEdges(scenario, enemyOf(side)).includes(edge) && distanceOf(side) < distanceOf(enemyOf(side));
}
