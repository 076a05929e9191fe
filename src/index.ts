/**
 * What every game shares: the types of the contract, and boards. Each game has an entry point of its own.
 *
 * @module hexcounter
 */
export type {
  Applied,
  ChanceCommand,
  Decision,
  DiceOptions,
  ForkOptions,
  Game,
  GameTypes,
  Preview,
  Viewer,
} from './core/contract.js';
export type { Bar, Modifier, Reckoning, Refusal } from './core/citation.js';
export { describeProblem, type Problem } from './core/problem.js';
export { houseBar, houseModifier, type HouseRule } from './core/house.js';
export type { Reading } from './core/readings.js';
export type { Origin } from './core/origin.js';

export { type Board, BoardData, parseBoard } from './hex/board.js';
export { type Grid, type Hex, NOWHERE } from './hex/grid.js';
export type { Direction, Layout, Offset } from './hex/layout.js';
export type { Found } from './hex/search.js';
export { lineBetween } from './hex/line.js';
export { type Obstacle, type Sight, type SightPolicy, traceSight } from './hex/sight.js';
export {
  type Aspect,
  aspectsOf,
  Corner,
  CORNERS,
  cornerToward,
  frontOf,
  isInArc,
  rearOf,
  sidesEntered,
  turned,
  turnsBetween,
} from './hex/facing.js';
