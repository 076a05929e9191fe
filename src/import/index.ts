/**
 * Readers for an owner's own game data: Tiled maps, VASL boards and spreadsheets. They take bytes, so they work in
 * browsers too.
 *
 * @module import
 */
export type { Contents, FileProblem, Files, Read } from './files.js';
export { exportScenario } from './folder/export.js';
export type { AnyScenario } from './folder/games/index.js';
export { inspectScenario, readScenario, type ScenarioReading } from './folder/read.js';
export { LIMITS } from './limits.js';
export { type Cell, choiceCell, flagCell, hexCell, listCell, numberCell, oddsCell, textCell } from './sheets/cells.js';
export type { Fault as CellFault } from './sheets/cells.js';
export { type Typed, writeTable } from './sheets/csv.js';
export { type Column, readTable, type TableRow } from './sheets/table.js';
export { inspectTiled, readTiled, type TiledReading } from './tiled/read.js';
export type { TiledOptions } from './tiled/sheet.js';
export { writeTiled } from './tiled/write.js';
export { readVaslBoard, type VaslBoard } from './vasl/board.js';
export { readVaslMap, type VaslMap, type VaslPlacement } from './vasl/map.js';
export { describeUnmodelled, type Unmodelled } from './vasl/unmodelled.js';
