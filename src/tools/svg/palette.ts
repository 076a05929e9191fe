// The looks of all that the bundled games name. Terrain is drawn in the order of this list.
import type { Tone } from '../../core/display/picture.js';
import type { Motif } from './motifs.js';

/** How a terrain is drawn. */
export interface TerrainLook {
  /** The colour of its ground, or `none`. */
  readonly fill: string;
  /** The colour of its motif. */
  readonly ink: string;
  readonly motif: Motif;
  /** `ground` lies under the height tints; `cover` and `water` over them; what is `built` stands over the roads. */
  readonly layer: 'ground' | 'cover' | 'water' | 'built';
}

/** How a hexside or a route is drawn. Lengths are for a hex of radius 50. */
export interface LineLook {
  readonly colour: string;
  readonly width: number;
  /** The colour of a wider line beneath it. */
  readonly casing?: string;
  /** The lengths of its dashes and gaps. */
  readonly dash?: readonly number[];
  /** Whether it keeps to the hexsides or the centres exactly, and does not wind. */
  readonly straight?: boolean;
  /** How far it lies aside, so that it does not hide another line between the same hexes. */
  readonly aside?: number;
}

/** The colours of a counter. */
export interface NationLook {
  readonly fill: string;
  readonly ink: string;
}

const look =
  (layer: TerrainLook['layer']) =>
  (fill: string, ink: string, motif: Motif): TerrainLook => ({ fill, ink, motif, layer });
const [ground, cover, water, built] = [look('ground'), look('cover'), look('water'), look('built')];

export const PAPER = '#f6f1e1';
export const INK = '#2f2a22';
const LAND = '#e9e4c4';

export const TERRAIN: Readonly<Record<string, TerrainLook>> = {
  clear: ground(LAND, INK, 'none'),
  open: ground('#dfe0b4', INK, 'none'),
  road: cover('#e3d8b2', '#8d7650', 'none'),
  hill: cover('#d9c496', '#9a7d4c', 'hills'),
  hills: cover('#d0b47c', '#7d5d30', 'hills'),
  mountain: cover('#b99b72', '#836a4b', 'peaks'),
  alpine: cover('#cfcac4', '#77727a', 'snowcaps'),
  gully: cover('#c9bf8e', '#a39463', 'dots'),
  grain: cover('#ecd98a', '#b3963a', 'grain'),
  brush: cover('#cbd39a', '#6f8746', 'scrub'),
  orchard: cover('#d5dda6', '#6f9650', 'orchard'),
  swamp: cover('#b0cbb8', '#54837d', 'tufts'),
  marsh: cover('#adcabb', '#4d7f80', 'tufts'),
  'light-forest': cover('#c4d29b', '#7fa05f', 'copse'),
  forest: cover('#9dbb7c', '#6e9358', 'trees'),
  woods: cover('#8fae73', '#5c8449', 'canopy'),
  'heavy-forest': cover('#6f9862', '#456b45', 'firs'),
  rocks: cover('#d3cdb9', '#86827a', 'rocks'),
  crag: cover('#cdc3ae', '#7a7065', 'rocks'),
  shellholes: cover('none', '#8a7048', 'craters'),
  graveyard: cover('#c7cfb0', '#5f625c', 'graves'),
  'wooden-rubble': cover('#d6c3a0', '#8c643c', 'rubble'),
  'stone-rubble': cover('#d0cdc2', '#77787a', 'rubble'),
  sea: water('#a7c4d1', '#8bafc1', 'waves'),
  lake: water('#b2d0da', '#8fb6c6', 'waves'),
  river: water('#9fc3d6', '#e2eff3', 'waves'),
  bridge: built('none', '#4f463b', 'bridge'),
  town: built('none', '#b0654a', 'town'),
  city: built('#d8c7ae', '#8f5547', 'city'),
  'wooden-building': built('none', '#b98a58', 'houses'),
  'stone-building': built('none', '#a3a5a6', 'houses'),
};

/** From level 1 up, and from level -1 down. */
export const HEIGHTS = ['#d9c898', '#c9b07c', '#b89863', '#a5824f', '#927044'];
export const DEPTHS = ['#c5cda2', '#aebb92'];

const RIVER = { colour: '#84b4cf', casing: '#5a8fb0' };

export const HEXSIDES: Readonly<Record<string, LineLook>> = {
  'minor-river': { colour: '#6ba1c2', width: 3.5 },
  river: { ...RIVER, width: 4.5 },
  'major-river': { ...RIVER, width: 8 },
  canal: { colour: '#cfe4ec', casing: '#4f86a8', width: 2.5, straight: true },
  lake: { colour: '#b2d0da', casing: '#7da6ba', width: 10 },
  sea: { colour: '#a7c4d1', casing: '#7da6ba', width: 12 },
  strait: { colour: '#f6f1e1', casing: '#5a8fb0', width: 5, dash: [3, 8] },
  wall: { colour: '#cfcdc6', casing: '#55534f', width: 4, dash: [6, 1.5], straight: true },
  hedge: { colour: '#5f8a45', casing: '#3d6233', width: 6, dash: [0, 5.5], straight: true },
  border: { colour: '#8c3b4b', width: 3, dash: [11, 6, 0, 6], straight: true },
};

export const ROUTES: Readonly<Record<string, LineLook>> = {
  gully: { colour: '#8a7345', casing: '#bdb27f', width: 5 },
  'second-class-road': { colour: '#9b7448', width: 2.2, dash: [8, 5] },
  road: { colour: '#f3e7c3', casing: '#8d7048', width: 4.5 },
  'first-class-road': { colour: '#d99a5b', casing: '#8a5c33', width: 3 },
  autobahn: { colour: '#e7b45a', casing: '#a24a36', width: 4.5, aside: -4 },
  railway: { colour: '#f6f1e1', casing: '#4a463f', width: 1.6, dash: [7, 7], aside: 6 },
};

const dark = (fill: string): NationLook => ({ fill, ink: '#1d1b17' });
const light = (fill: string): NationLook => ({ fill, ink: '#fffaf0' });

export const NOBODY = dark('#e8e4da');

/** By nation, or by side for a counter or a marker that names none. */
export const NATIONS: Readonly<Record<string, NationLook>> = {
  axis: dark('#9aa7ab'),
  german: dark('#a3b0b4'),
  romanian: dark('#d3c46a'),
  hungarian: dark('#93b58a'),
  italian: dark('#c4c9a0'),
  slovak: dark('#a9b8d9'),
  bulgarian: dark('#a3b98f'),
  finnish: { fill: '#eef1f2', ink: '#24477a' },
  japanese: dark('#ecd24f'),
  allied: dark('#c99a5b'),
  soviet: light('#b04a3a'),
  russian: dark('#c99a5b'),
  partisan: dark('#b98d68'),
  american: dark('#a9b56b'),
  british: dark('#d6bd8a'),
  anzac: dark('#cdb67a'),
  gurkha: dark('#c2b184'),
  french: dark('#8fb1dc'),
  'free-french': dark('#a3bde0'),
  vichy: dark('#9aa9c8'),
  chinese: dark('#c5a98b'),
  polish: dark('#9cc3a4'),
  belgian: dark('#a8c7b4'),
  greek: dark('#9fc7c4'),
  yugoslav: dark('#b1c79c'),
  pact: light('#b04a3a'),
  ussr: light('#b04a3a'),
  'east-germany': light('#7d5a50'),
  poland: dark('#e0a08f'),
  czechoslovakia: dark('#dd9a4e'),
  nato: light('#3f6596'),
  us: light('#5c7442'),
  'west-germany': dark('#a3b0b4'),
  uk: dark('#d6bd8a'),
  canada: { fill: '#f0e6d2', ink: '#9a2b25' },
  belgium: light('#4a4a48'),
  netherlands: dark('#edc55a'),
  france: light('#4670b0'),
  denmark: light('#7b5c8f'),
};

export const TONES: Readonly<Record<Tone, string>> = { good: '#1f8a70', warning: '#d98a12', bad: '#c2362b' };
