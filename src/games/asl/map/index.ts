// The mapboard (A2) and Line of Sight (A6). Nothing here knows of units.
export { Artwork, Board, LETTERS, MapData } from './board.js';
export { Hexside, isBuilding, Terrain, TerrainChart, TERRAINS } from './chart.js';
export { checkMap } from './configuration.js';
export { rangeBetween as distance } from './geometry.js';
export { costsFrom, hexOf, type Locations, locationsOf, searchFrom, type Way } from './locations.js';
export { mapOf } from './mapboard.js';
export { hindranceOf } from './sight.js';
export { MapSketch, mapSketchFields, sharedSketchMap, sketchMap } from './sketch.js';
export type { Aim, Block, Crossing, Edge, Mapboard, Passage, Place, Sight } from './types.js';
