// The picture on a counter, about (0, 0): a NATO symbol in a frame 30 by 19, or a small figure.
import type { Emblem } from '../../core/display/picture.js';
import { disc } from './lines.js';
import { box, ORIGIN, path, ROUND, stroked, tag } from './markup.js';
import { own } from './theme.js';

interface Drawing {
  readonly framed?: boolean;
  readonly lines?: string;
  readonly solids?: string;
  /** Thick strokes, for limbs and barrels. */
  readonly limbs?: string;
}

const dot = (x: number, y: number, r: number): string => disc({ x, y }, r);
const framed = (lines: string, solids = ''): Drawing => ({ framed: true, lines, solids });

const CROSS = 'M-15-9.5L15 9.5M-15 9.5L15-9.5';
const SLASH = 'M-15 9.5L15-9.5';
const TRACKS = 'M-5-5h10a5 5 0 0 1 0 10h-10a5 5 0 0 1 0-10z';

/** Men advancing with rifles, each at its own `x`. */
const riflemen = (...xs: readonly number[]): Drawing => ({
  solids: xs.map((x) => `${dot(x + 1, -9, 2.4)}M${x - 2} -6.5h4.6l-1 8.5h-4.6z`).join(''),
  limbs: xs.map((x) => `M${x - 2} 1.5l-1 4.5-2.5 4M${x} 1.5l2.8 4-.3 4.7M${x + 1} -5l3 3`).join(''),
  lines: xs.map((x) => `M${x - 4} 0l12-6.5`).join(''),
});

const DRAWINGS: Readonly<Record<Emblem, Drawing>> = {
  infantry: framed(CROSS),
  motorised: framed(`${CROSS}M0-9.5v19`),
  mechanised: framed(CROSS + TRACKS),
  armour: framed(TRACKS),
  cavalry: framed(SLASH),
  mountain: framed(CROSS, 'M-5 9.5L0 3.5 5 9.5z'),
  airborne: framed(`${CROSS}M-5.5 7.5q2.7-4.5 5.5 0q2.7-4.5 5.5 0`),
  marine: framed('M0-4v11M-3.5-2h7M-7 2q2 5 7 5t7-5', dot(0, -5.5, 1.8)),
  reconnaissance: framed(SLASH + TRACKS),
  engineer: framed('M-8 4v-7h16v7M0-3v7'),
  artillery: framed('', dot(0, 0, 3.8)),
  'anti-tank': framed('M-15 9.5L0-9.5 15 9.5'),
  'anti-aircraft': framed('M-15 9.5Q0-9 15 9.5'),
  missile: framed('M-4.5 7v-9a4.5 4.5 0 0 1 9 0v9M0-3v10'),
  headquarters: framed('M-4 7v-13.5', 'M-4-6.5h11l-3 3.5 3 3.5h-11z'),
  supply: framed('M-15 4h30'),
  transport: framed(`${dot(0, 0, 6.5)}M-6.5 0h13M0-6.5v13M-4.6-4.6l9.2 9.2m0-9.2l-9.2 9.2`),
  aircraft: { solids: 'M18 0l-6-2h-6l-9-10h-4l4 10h-8l-4-4h-2l2 6-2 6h2l4-4h8l-4 10h4l9-10h6z' },
  helicopter: {
    solids: 'M-18-5h2l2 3h12l2-3h6q8 1 9 7 0 3-4 3h-10l-4-4h-13z',
    lines: 'M-12-8h30M3-8v3M-2 9h15l2-1.5M2 5v4M9 5v4',
  },
  leader: {
    solids: `${dot(0, -9, 2.6)}M-2.6-6h5.2l-.6 8.5h-4z`,
    limbs: 'M-1.2 2l-2 8.3M1.2 2l2.4 8.3M2-5l4.5-1.5 4-3.5M-2-5l-3.5 3.5 2.5 2.5',
  },
  squad: riflemen(-13, -1, 11),
  'half-squad': riflemen(-7, 5),
  crew: {
    solids: [-9, 7].map((x) => `${dot(x + 1, -5.5, 2.4)}M${x - 2} -3h4.6l-1 8h-4.6z`).join(''),
    limbs: [-9, 7].map((x) => `M${x - 2} 4.5v5.5h-4M${x} 4.5h4v5.5M${x + 1} -1l5 1.5`).join(''),
  },
  'machine-gun': {
    solids: 'M-17-5l6 1v-1h13v5h-12l-7 2z',
    limbs: 'M2-3h10',
    lines: 'M12-3h6M-2 0l-9 10M-2 0l7 10M15-3v-2',
  },
  mortar: { solids: 'M-11 7l15-18 3.5 3-15 18zM-15 9h13v2h-13z', lines: 'M2-4l4 14.5M2-4l9 13.5' },
  weapon: { solids: 'M-17 3l9-4.5 13-2.5.5 2.5-10 3v3h-2.5l-.5-2-9 4.5z', lines: 'M4-3.2l14-3' },
  unknown: { limbs: 'M-5.5-5a5.5 5.5 0 1 1 8.5 4.6q-3 1.9-3 4.9', solids: dot(0, 9.5, 1.8) },
};

export function drawEmblem(emblem: string, ink: string): string {
  const { framed: hasFrame, lines = '', solids = '', limbs = '' } = own(DRAWINGS, emblem) ?? DRAWINGS.unknown;
  return tag(
    'g',
    { fill: 'none', ...stroked(ink, 1.4), ...ROUND },
    hasFrame ? box(ORIGIN, 30, 19, { fill: '#fff', 'fill-opacity': 0.2 }) : '',
    path(lines),
    path(limbs, { 'stroke-width': 2.4 }),
    path(solids, { fill: ink, stroke: 'none' }),
  );
}
