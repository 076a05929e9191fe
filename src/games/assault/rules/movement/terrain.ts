// 9.4 to 9.6: what the ground costs.
import { bar } from '../../../../core/citation.js';
import { houseAdditions, houseKey } from '../../../../core/house.js';
import type { Hex } from '../../../../hex/grid.js';
import type { MovementPolicy } from '../../../../systems/movement/movement.js';
import type { RuleId } from '../../citations.js';
import { boardOf, theatreOf, profileOf } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import type { Marker } from '../../terms.js';
import { type Assault, type Bar, type Modifier, swap } from '../../types.js';
import { specialRules } from '../special.js';
import { has, hexOf, isArtillery } from '../units.js';
import { isVacant } from '../whereabouts.js';

export const CLOSED: Bar = bar('prohibited-terrain', '9.4', 'cannot enter that terrain');

export const isClosed = (state: State, unit: Pick<Unit, 'card'>, hex: Hex): boolean =>
  theatreOf(state).terrain(hex).costs[profileOf(state, unit).gait] === 'closed';

/** Going up a hill costs more; going along it does not (9.6.1). */
function bookCost(state: State, unit: Unit, from: Hex, to: Hex): number | Bar {
  const { terrain, hill } = theatreOf(state);
  const { gait } = profileOf(state, unit);
  const cost = terrain(to).costs[gait];
  if (cost === 'closed') return CLOSED;
  const climb = hill(to) && !hill(from) ? state.scenario.components.terrain.hill.costs[gait] : 0;
  return specialRules(state, 'cost', unit, to).reduce((total, { points }) => total + points, cost + climb);
}

type Policy = MovementPolicy<RuleId>;

const CITE: Policy['cite'] = { step: '9.4', allowance: '9.1', map: '4.8' };

/** The minimum move is the one into difficult terrain (9.5). Facing and other units are no part of the ground. */
const bookMovement = (state: State, unit: Unit): Policy => ({
  board: boardOf(state),
  step: (from, _, to) => bookCost(state, unit, from, to),
  minimumMove: true,
  cite: CITE,
});

export const movementPolicy = (state: State, unit: Unit): Policy =>
  swap(state, 'movement', bookMovement(state, unit), unit);

const costBy = ({ board, step }: Policy, from: Hex, to: Hex): number | Bar =>
  step(from, board.direction(from, to) ?? 0, to);

/** Points are whole, so a house rule's fraction is rounded up. */
export function terrainCost(state: State, unit: Unit, from: Hex, to: Hex): number | Bar {
  if (!houseKey(state)) return bookCost(state, unit, from, to);
  const cost = costBy(movementPolicy(state, unit), from, to);
  return typeof cost !== 'number' ? cost : cost === Infinity ? { ...CLOSED, rule: 'house' } : Math.ceil(cost);
}

/** What house rules add to the cost of a step. */
export const houseCosts = (state: State, unit: Unit, from: Hex, to: Hex): Modifier[] =>
  houseKey(state)
    ? houseAdditions<Assault, 'movement'>(state, 'movement', bookMovement(state, unit), unit, 'cost', (policy) =>
        costBy(policy, from, to),
      )
    : [];

/** Judged by the printed allowance, which neither speed nor cards change (9.5). */
export const isDifficult = (state: State, unit: Unit, cost: number): boolean => cost > profileOf(state, unit).movement;

/** The empty neighbours that a unit could be put into. */
export function emptyNeighbours(state: State, unit: Unit): string[] {
  const board = boardOf(state);
  const from = hexOf(state, unit);
  return board
    .neighbours(from)
    .filter((hex) => isVacant(state, hex) && typeof terrainCost(state, unit, from, hex) === 'number')
    .map(board.label);
}

/** The marker for being put into the next hex. Only getting off a vehicle delays a slow gun (9.11.3, 12.6). */
export function markerOnArrival(state: State, unit: Unit, label: string): Marker {
  const cost = terrainCost(state, unit, hexOf(state, unit), boardOf(state).hex(label));
  const isSlowGun = unit.carrier !== null && isArtillery(state, unit) && has(state, unit, 'slow');
  return isSlowGun || (typeof cost === 'number' && isDifficult(state, unit, cost)) ? 'delayed' : 'fast';
}
