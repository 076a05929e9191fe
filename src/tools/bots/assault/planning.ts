// What is settled before anyone acts: forces, where they stand, and their command points.
import { lessOne, sum, unique } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../../games/assault/commands.js';
import { battleOf, boardOf, colourOf, formationOf } from '../../../games/assault/theatre.js';
import { isClosed } from '../../../games/assault/rules/movement/terrain.js';
import {
  has,
  hexOf,
  isArtillery,
  isEmpty,
  isInfantry,
  passengersOf,
  unitOf,
} from '../../../games/assault/rules/units.js';
import type { State, Unit } from '../../../games/assault/state.js';
import type { Side } from '../../../games/assault/terms.js';
import { cornerToward } from '../../../hex/facing.js';
import type { Hex } from '../../../hex/grid.js';
import { type Goal, goalsOf, isLeaving, keyHexes } from './goals.js';
import { groundFor } from './ground.js';
import { urgency } from './orders.js';
import { best, ofType } from '../choosing.js';

type Legal = readonly PlayerCommand[];

/** A gun rides if its goal is further than this. */
const TOWING_RANGE = 8;
/** Within so many hexes of its goal, a unit faces the enemy instead. */
const FRONT_LINE = 3;
/** Each friend that is already at an objective makes it seem so many hexes further off. */
const CROWDING = 2;

/** The formation or the unit card with the most points. */
export const strongest = (state: State, legal: Legal): PlayerCommand | undefined =>
  best(ofType(legal, 'choose'), ({ option }) => {
    const cards = formationOf(state, option)?.units ?? [option];
    return sum(cards.map((id) => state.scenario.components.units.cards.find((card) => card.id === id)?.points[0] ?? 0));
  });

/** Infantry go first, to man the objectives, and guns last, when their trucks are there. */
export const nextToPlace = (state: State, legal: Legal): PlayerCommand | undefined =>
  best(ofType(legal, 'select'), ({ unit }) => {
    const recruit = state.reserve.find(({ id }) => id === unit);
    return !recruit || isArtillery(state, recruit) ? 0 : isInfantry(state, recruit) ? 2 : 1;
  });

/** The middle of the areas in which the enemy starts. */
function enemyQuarter(state: State, side: Side): Hex | undefined {
  const board = boardOf(state);
  const areas = battleOf(state).forces.flatMap(({ colour, areas }) => (colour === colourOf(state, side) ? [] : areas));
  const hexes = [...(board.regions.get(areas[0] ?? '') ?? [])];
  return best(hexes, (hex) => -sum(hexes.map((other) => board.distance(hex, other))));
}

function firstGoal(state: State, unit: Unit, area: readonly Hex[]): Goal {
  const [board, hexes] = [boardOf(state), keyHexes(state, unit.side)];
  const posts = state.units[unit.side].map((friend) =>
    best(hexes, (hex) => -board.distance(hex, hexOf(state, friend))),
  );
  const remoteness = (hex: Hex): number =>
    Math.min(...area.map((from) => board.distance(from, hex))) + CROWDING * posts.filter((post) => post === hex).length;
  const hex = best(hexes, (each) => -remoteness(each)) ?? hexOf(state, unit);
  if (isLeaving(state, unit.side)) return { hex, task: 'cross' };
  const isTaker = !isArtillery(state, unit) && !has(state, unit, 'transport') && !isClosed(state, unit, hex);
  return { hex, task: isTaker && isEmpty(state, board.label(hex)) ? 'take' : 'support' };
}

export function placing(state: State, side: Side, legal: Legal, random: () => number): PlayerCommand | undefined {
  const board = boardOf(state);
  const places = ofType(legal, 'place').filter(({ dismount }) => !dismount);
  const labels = unique(places.filter(({ carrier }) => !carrier).map(({ hex }) => hex));
  const recruit = state.reserve.find(({ id }) => id === state.selected[side]);
  if (!recruit || labels[0] === undefined) return undefined;
  const unit = unitOf(recruit, labels[0]);
  const goal = firstGoal(state, unit, labels.map(board.hex));
  // Behind a screen, the enemy's places are only imagined.
  const known = state.screened ? { ...state, units: { german: [], soviet: [], [side]: state.units[side] } } : state;
  const ground = groundFor(known, unit, goal);
  const label = best(labels, (hex) => ground(hex) + random() / 2) ?? unit.hex;
  const range = board.distance(board.hex(label), goal.hex);
  const trucks = state.units[side].filter(
    (each) => has(state, each, 'transport') && passengersOf(state, each).length === 0,
  );
  const ride = places.find(({ carrier }) => trucks.some(({ id }) => id === carrier));
  if (ride && isArtillery(state, unit) && range > TOWING_RANGE) return ride;
  const ahead = (range > FRONT_LINE && !isArtillery(state, unit) ? undefined : enemyQuarter(state, side)) ?? goal.hex;
  const corner = cornerToward(board, board.hex(label), ahead);
  return places.find(({ hex, facing = corner }) => hex === label && facing === corner);
}

/** A point for the most urgent unit that has none yet. */
export function allocation(state: State, side: Side, legal: Legal): CommandOf<'allocate'> | undefined {
  const goals = goalsOf(state, side);
  const cards = state.units[side]
    .map((unit) => ({ card: unit.card, need: urgency(state, unit, goals) }))
    .sort((one, other) => other.need - one.need)
    .map(({ card }) => card);
  const [next] = state.commandPoints[side].unused.reduce(lessOne, cards);
  return ofType(legal, 'allocate').find(({ unitCard }) => unitCard === next);
}
