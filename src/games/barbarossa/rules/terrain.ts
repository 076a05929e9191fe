// The terrain chart, as movement, retreats, advances and supply read it (8.1.2, 8.1.3, 8.2.3).
import { bar } from '../../../core/citation.js';
import { memoWith } from '../../../core/memo.js';
import type { Board } from '../../../hex/board.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Direction } from '../../../hex/layout.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import { boardOf, FIRST_CLASS_ROAD, hexside, RIVER, ROAD, WATER } from '../theatre.js';
import type { Bar } from '../types.js';
import { isMechanised } from './units.js';
import { groundOf } from './weather.js';

const OPEN_WATER: Bar = bar('water', '8.1.3', 'cannot cross open water');
const INTO_PROHIBITED: Bar = bar('prohibited-terrain', '8.1.3', 'can enter that terrain only along a road');
const OUT_OF_PROHIBITED: Bar = bar('prohibited-terrain', '8.1.3', 'can leave this terrain only along a road');
const STRATEGIC_ROAD_COST = 0.5;

export type TerrainCost = (from: Hex, direction: Direction, to: Hex) => number | Bar;

const columnOf = (side: Side, mechanised: boolean): number => (side === 'axis' ? 0 : 2) + Number(mechanised);

export const terrainCost = (state: State, side: Side, mechanised: boolean, strategic = false): TerrainCost =>
  (groundOf(state).costs[columnOf(side, mechanised) * 2 + Number(strategic)] ??= tabled(
    boardOf(state),
    chartCost(state, side, mechanised, strategic),
  ));

function chartCost(state: State, side: Side, mechanised: boolean, strategic: boolean): TerrainCost {
  const ground = groundOf(state);
  const { terrain } = ground;
  const chart = state.scenario.charts.terrain;
  const column = columnOf(side, mechanised);
  const road = chart.road[column] ?? 1;
  const river = chart.river.costs[column] ?? 0;
  const fastRoads = !strategic ? 0 : mechanised ? ROAD : FIRST_CLASS_ROAD;
  return (from, direction, to) => {
    const crossed = hexside(ground, from, direction);
    if (crossed & WATER) return OPEN_WATER;
    if (crossed & fastRoads) return STRATEGIC_ROAD_COST;
    if (crossed & ROAD) return road;
    const cost = terrain[to]?.costs[column];
    if (typeof cost !== 'number') return INTO_PROHIBITED;
    if (terrain[from]?.costs[column] === 'prohibited') return OUT_OF_PROHIBITED;
    return crossed & RIVER ? cost + river : cost;
  };
}

/** Works out each step's cost the first time that it is asked for. */
function tabled({ size }: Board, cost: TerrainCost): TerrainCost {
  const answers: (number | Bar)[] = [0];
  const table = new Uint16Array(size * 6);
  return (from, direction, to) => {
    const known = table[from * 6 + direction];
    if (known) return answers[known] as number | Bar;
    const answer = cost(from, direction, to);
    if (!answers.includes(answer, 1)) answers.push(answer);
    table[from * 6 + direction] = answers.indexOf(answer, 1);
    return answer;
  };
}

const halvesBy = memoWith((cost: TerrainCost, { adjacency }: Board) =>
  Uint16Array.from(adjacency, (to, way) => {
    const points = to !== NOWHERE && cost(Math.floor(way / 6) as Hex, (way % 6) as Direction, to as Hex);
    return typeof points === 'number' ? points * 2 : 0;
  }),
);

/** What the terrain alone charges a unit for each step on the map, in half points; 0 where it bars the step. */
export const halfPointsFor = (state: State, unit: Unit, strategic: boolean): Uint16Array =>
  halvesBy(costFor(state, unit, strategic), boardOf(state));

export const costFor = (state: State, unit: Unit, strategic = false): TerrainCost =>
  terrainCost(state, unit.side, isMechanised(unit), strategic);

/** A railway is no road, so a train opens no prohibited terrain (Q&A). It does cross water between land hexes. */
export function barsTrain(
  state: State,
  side: Side,
  mechanised: boolean,
): (...step: Parameters<TerrainCost>) => Bar | undefined {
  const { terrain } = groundOf(state);
  const cost = terrainCost(state, side, mechanised);
  return (from, direction, to) => {
    const points = cost(from, direction, to);
    return typeof points === 'number' || (points === OPEN_WATER && terrain[to]) ? undefined : points;
  };
}

/** Whether a unit may be put down in a hex, as by set-up. */
export function mayStand(state: State, unit: Unit, hex: Hex): boolean {
  const cost = groundOf(state).terrain[hex]?.costs[columnOf(unit.side, isMechanised(unit))];
  if (cost !== 'prohibited') return cost !== undefined;
  const board = boardOf(state);
  return board.hasRoute('first-class-road', hex) || board.hasRoute('second-class-road', hex);
}

/** What lies between two hexes, as bits. Hexes that are not neighbours count as parted by water. */
export function between(state: State, from: string, to: string): number {
  const board = boardOf(state);
  const direction = board.direction(board.hex(from), board.hex(to));
  return direction === undefined ? WATER : hexside(groundOf(state), board.hex(from), direction);
}
