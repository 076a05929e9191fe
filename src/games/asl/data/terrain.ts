import type { TerrainChart } from '../map/chart.js';

const flat = { tem: 0, hindrance: 0, height: 0, concealment: false, inherent: false };

/**
 * The infantry columns of the Terrain Chart. Chapter A gives some of these figures, and the rest are from players'
 * published copies of the chart. That crags and graveyards are not Concealment Terrain is assumed.
 */
export const terrainChart: TerrainChart = {
  origin: 'published',
  open: { ...flat, mf: 1 },
  woods: { ...flat, mf: 2, tem: 1, height: 1, concealment: true },
  brush: { ...flat, mf: 2, hindrance: 1, concealment: true },
  orchard: { ...flat, mf: 1, hindrance: 1, height: 1, concealment: true, inherent: true, inLeaf: [4, 10] },
  grain: { ...flat, mf: 1.5, hindrance: 1, concealment: true, season: [6, 9], mfSeason: [4, 9] },
  'wooden-building': { ...flat, mf: 2, tem: 2, height: 1, concealment: true },
  'stone-building': { ...flat, mf: 2, tem: 3, height: 1, concealment: true },
  shellholes: { ...flat, mf: 2, tem: 1 },
  marsh: { ...flat, mf: 'all', hindrance: 1, concealment: true },
  graveyard: { ...flat, mf: 1, tem: 1, hindrance: 1, inherent: true },
  crag: { ...flat, mf: 2, tem: 1, hindrance: 1, inherent: true },
  'wooden-rubble': { ...flat, mf: 3, tem: 2, height: 0.5, concealment: true, inherent: true },
  'stone-rubble': { ...flat, mf: 3, tem: 3, height: 0.5, concealment: true, inherent: true },
  gully: { ...flat, mf: 2 },
  wall: { mf: 1, tem: 2 },
  hedge: { mf: 1, tem: 1 },
  // Chapter A gives only 1 MF in the open and that buildings are closed (A13.3, A13.6). The rest is our own.
  cavalry: {
    origin: 'stand-in',
    open: 1,
    woods: 4,
    brush: 2,
    orchard: 1,
    grain: 1.5,
    'wooden-building': 'closed',
    'stone-building': 'closed',
    shellholes: 2,
    marsh: 'all',
    graveyard: 2,
    crag: 4,
    'wooden-rubble': 'closed',
    'stone-rubble': 'closed',
    gully: 2,
  },
};
