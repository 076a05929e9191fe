/**
 * Pictures of any game as SVG: a whole document for a view, or layers for a live UI.
 *
 * @module svg
 */
export type { Labels } from './board.js';
export type { Motif } from './motifs.js';
export { type DrawOptions, drawView } from './page.js';
export { type Painter, painter, type PainterOptions } from './painter.js';
export type { LineLook, NationLook, TerrainLook } from './palette.js';
export type { Emphasis } from './scene.js';
export type { Theme } from './theme.js';
