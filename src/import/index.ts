/**
 * Readers for an owner's own game data: Tiled maps, VASL boards and spreadsheets. They take bytes, so they work in
 * browsers too.
 *
 * @module import
 */
export type { FileProblem, Files, Read } from './files.js';
