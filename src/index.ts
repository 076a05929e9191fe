/**
 * What every game shares: the types of the contract, boards, and all that a new game is made of. Each of our games has
 * an entry point of its own.
 *
 * @module hexcounter
 */
export type {
  Applied,
  BaseCommand,
  BaseEvent,
  BaseOutcome,
  BaseState,
  ChanceCommand,
  Decision,
  DiceOptions,
  ForkOptions,
  Game,
  GameTypes,
  Opaque,
  Plan,
  Presenter,
  Preview,
  Rank,
  Viewer,
} from './core/contract.js';
export type { BundledGame } from './core/bundled.js';
export type { Atlas, AtlasHex, AtlasLink, Badge, Emblem, Face, Marker, Overlay } from './core/display/picture.js';
export type { OverlayQuery, PlacedFace, Point, Scene, Tone } from './core/display/picture.js';
export type { Bar, Modifier, Reckoning, Refusal } from './core/citation.js';
export { describeProblem, type Problem } from './core/problem.js';
export { houseBar, houseModifier, type HouseRule } from './core/house.js';
export type { Reading, ReadingTable } from './core/readings.js';
export type { Origin } from './core/origin.js';
// Under a package manager that does not hoist, a user's declarations could not otherwise name a result.
export type { Either, Left, Right } from 'fp-ts/lib/Either.js';

export { type Board, BoardData, parseBoard } from './hex/board.js';
export { type Grid, type Hex, type Network, NOWHERE } from './hex/grid.js';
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
export { DIRECTIONS, opposite } from './hex/layout.js';
export { type PixelOptions, type Pixels, pixelsOf } from './hex/pixels.js';

// A new game: its procedures, citations and codecs.
export { defineGame } from './core/game.js';
export type { Attempt, Display, Shading, Total } from './core/display/display.js';
export type { Position, Rulebook } from './core/rulebook.js';
export { goOn, procedures } from './core/tasks.js';
export type { Anytime, Definition, Handler, MakeTask, Play, Procedures, Question } from './core/tasks.js';
export type { Roll, RollingPlay, Task } from './core/tasks.js';
export { type About, bar, type Cause, halve, refusal, shift, when } from './core/citation.js';
export { decimal, either, flag, forEach, forSome, integer, listOf, nullable } from './core/codec.js';
export { type Codec, oneOf, recordOf, type Shape, shape, text, type TypeOf, union } from './core/codec.js';
export type { Fields, Form, Keyed, NoFields, Part, Values } from './core/codec.js';
export { type Checked, decode, problem } from './core/problem.js';
export { type Swapper, swapper } from './core/house.js';

// The codecs of what the core keeps, for a game that writes its whole `Rulebook` because it has secrets.
export { Agenda } from './core/agenda.js';
export { DecisionId, Dice } from './core/chance.js';
export { decisionCodec } from './core/decisions.js';
export { optionsWith } from './core/options.js';

// A game without secrets: all the rest from its terms, and the systems run from its questions.
export type { BoardSketch } from './hex/sketch.js';
export type { Citing, From, OpenScenario, OpenTypes, OpenUnit, Terms, TypesOf } from './scaffold/terms.js';
export { openRulebook, type OpenRules } from './scaffold/rulebook.js';
export { endGame } from './scaffold/stock.js';
export { boardOf, enemiesOf, findUnit, type Holding, unitsOf, withUnits } from './scaffold/position.js';
export { type Action, byReducer } from './scaffold/drive.js';
export { driveMovement, type MovementRules } from './scaffold/movement.js';
export { driveFire } from './scaffold/fire.js';
export { type CombatRules, driveCombat } from './scaffold/combat.js';
export { driveStacking, driveSupply } from './scaffold/upkeep.js';
