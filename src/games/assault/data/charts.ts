// Stand-in dice and charts: invented, but in agreement with every figure that the rulebook's text reveals.
import type { Components, Terrain } from '../components.js';

/** The blanks are the book's (10.7), as are the faces that its examples roll (11.0, 12.9). */
export const dice: Components['dice'] = {
  origin: 'stand-in',
  R: ['-', 'D', 'DD', 'C', 'CS', 'CD'],
  Y: ['-', 'S', 'D', 'DS', 'C', 'CD'],
  G: ['-', '-', 'S', 'D', 'C', 'CD'],
  B: ['-', '-', '-', 'S', 'S', 'D'],
};

type Cost = Terrain['costs']['foot'];
type Features = Omit<Terrain, 'costs' | 'cover'>;

const row = (
  [foot, gun, wheeled, tracked]: readonly [Cost, Cost, Cost, Cost],
  [infantry, artillery, vehicle]: readonly [string, string, string],
  features: Features = {},
): Terrain => ({ costs: { foot, gun, wheeled, tracked }, cover: { infantry, artillery, vehicle }, ...features });

const NO = 'closed';
const SOLID: Features = { sight: 'blocks', height: 1, hiding: 'deep' };

export const terrain: Components['terrain'] = {
  origin: 'stand-in',
  hexes: {
    clear: row([1, 1, 2, 1], ['G', 'B', ''], { open: true }),
    road: row([1, 1, 1, 1], ['B', '', ''], { open: true, road: true }),
    bridge: row([1, 1, 1, 1], ['', '', ''], { open: true, road: true }),
    river: row([3, NO, NO, NO], ['', '', ''], { open: true }),
    brush: row([1, 1, 2, 1], ['GB', 'G', ''], { sight: 'B', height: 0, hiding: 'thin' }),
    'light-forest': row([1, 2, 3, 2], ['GG', 'GB', 'B'], { sight: 'G', height: 1, hiding: 'thin' }),
    rocks: row([2, 2, NO, 3], ['YG', 'GG', 'B'], { sight: 'B', height: 0, hiding: 'deep', damage: 'Y' }),
    forest: row([2, 2, NO, 3], ['YG', 'GG', 'G'], { ...SOLID, damage: 'B' }),
    'heavy-forest': row([2, NO, NO, NO], ['YY', 'YG', 'G'], { ...SOLID, enclosed: true }),
    'wooden-building': row([1, 2, NO, 3], ['YG', 'GG', 'G'], { ...SOLID, enclosed: true, damage: 'G' }),
    'stone-building': row([2, 2, NO, NO], ['RY', 'YG', 'G'], { ...SOLID, enclosed: true }),
  },
  hill: { costs: { foot: 1, gun: 1, wheeled: 1, tracked: 1 }, cover: { infantry: 'B', artillery: 'B', vehicle: 'B' } },
  smoke: 'G',
};

/** Infantry see all round (10.6), so their figures for outside the arc are never read. */
export const spotting: Components['spotting'] = {
  origin: 'stand-in',
  infantry: { cover: 2, outside: 1, outsideInCover: 2 },
  artillery: { cover: 3, outside: 3, outsideInCover: 4 },
  vehicle: { cover: 3, outside: 3, outsideInCover: 5 },
};

/** The column `plain` is the book's (10.9.4). */
export const fireModes: Components['fireModes'] = {
  origin: 'stand-in',
  firing: { plain: '', fastVehicle: 'G', unspotted: 'Y' },
  turret: { plain: 'B', fastVehicle: 'GB', unspotted: 'YB' },
  moving: { plain: 'G', fastVehicle: 'YG', unspotted: 'YG' },
};
