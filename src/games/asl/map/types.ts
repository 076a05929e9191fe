import type { Direction } from '../../../hex/layout.js';
import type { Hexside, Terrain, TerrainChart } from './chart.js';

export type Edge = 'north' | 'east' | 'south' | 'west';

/** One Location (A2.8). A map has one object for each, so they may be compared with `===`. */
export interface Place {
  /** `1F5` at ground level, and `1F5h1` a storey up (A2.2). */
  readonly label: string;
  readonly hex: string;
  /** Its position in `Mapboard.places`. */
  readonly index: number;
  /** The centre of its hex, by column and by half rows from the north edge. */
  readonly column: number;
  readonly half: number;
  /** The lowest Location of its hex. */
  readonly ground: Place;
  readonly storey: number;
  /** The level of the ground plus the storey; one less IN a gully (A.6). */
  readonly level: number;
  /** `['open']` if there is nothing else. An upper storey has only its building. */
  readonly terrain: readonly Terrain[];
  /** Of all its terrain together (A2.4), with shellholes at the rate that gives their cover. */
  readonly mf: number | 'all';
  readonly tem: number;
  readonly concealing: boolean;
  /** The label of the first hex of its building. */
  readonly building: string | null;
  /** The same, but with each rowhouse apart. */
  readonly house: string | null;
  readonly road: boolean;
  /** The edges of the map on which its hex lies. */
  readonly edges: readonly Edge[];
  readonly roadOffMap: boolean;
  /** Board ids: two for a joined half-hex (A2.3), and none on a board that has no id. */
  readonly boards: readonly string[];
}

/** A step from one Location to the next. */
export interface Crossing {
  readonly to: Place;
  /** `null` for stairs. */
  readonly direction: Direction | null;
  readonly hexside: Hexside | null;
  readonly road: boolean;
  /** Levels of ground gained; negative going down, and 0 on stairs. */
  readonly climb: number;
  /** Past a rowhouse's dividing wall, which is done at ground level and round the outside. */
  readonly rowhouse: boolean;
}

/** A vertex of the target hex (A4.34), a whole hexside of it (A8.15), or where a road crosses one (A4.132). */
export type Aim = { readonly corner: Direction } | { readonly hexside: Direction } | { readonly road: Direction };

export interface Block {
  readonly rule: 'A6.1' | 'A6.2' | 'A6.21' | 'A6.3' | 'A6.4' | 'A6.8';
  readonly hex: string;
}

export interface Passage {
  /** The ground Location of the hex. */
  readonly place: Place;
  /** From the firer. */
  readonly range: number;
  /** The terrain there that hinders this very line, and its DRM. */
  readonly hindrance: Terrain | null;
  readonly drm: number;
}

export interface Sight {
  readonly blocked: Block | null;
  /** The hexes between, nearest first, with both hexes of a hexspine. */
  readonly through: readonly Passage[];
  /** A wall or hedge of the target hex that the line crosses or runs along, and whose TEM the target may claim. */
  readonly hexside: Hexside | null;
  /** Whether the line crosses cover within the target hex before it reaches its aim (A4.132, A4.34). */
  readonly screened: boolean;
}

/** The joined boards, ready for play. Directions run clockwise from 0, which is north. */
export interface Mapboard {
  readonly chart: TerrainChart;
  readonly places: readonly Place[];
  /** A joined half-hex answers to both of its names. */
  readonly place: (label: string) => Place | undefined;
  /** All the Locations of its hex, from the ground up. */
  readonly storeys: (place: Place) => readonly Place[];
  /** The ground Location of the next hex. */
  readonly beside: (place: Place, direction: Direction) => Place | undefined;
  readonly range: (a: Place, b: Place) => number;
  /** Every Location within a range, in the order of `places`. */
  readonly within: (from: Place, range: number) => readonly Place[];
  /** Those of them that are Concealment Terrain. */
  readonly coverWithin: (from: Place, range: number) => readonly Place[];
  /** The Locations of one building, and of one house. */
  readonly building: (building: string | null) => readonly Place[];
  readonly rooms: (house: string | null) => readonly Place[];
  /** The range to `to` from the hex that lies so far from `from` in a direction, though it be off the map. */
  readonly rangeFrom: (from: Place, direction: Direction, distance: number, to: Place) => number;
  /** Every Location to which infantry could step. */
  readonly crossings: (from: Place) => readonly Crossing[];
  readonly crossing: (from: Place, to: Place) => Crossing | undefined;
  readonly hexside: (place: Place, direction: Direction) => Hexside | null;
  /** The other terrain along a hexside, if the hex's building or woods can be Bypassed there (A4.3, A4.31). */
  readonly bypass: (place: Place, direction: Direction) => Terrain | null;
  /** 2d if the line to `to` leaves by hexside d, 2d + 1 if exactly by corner d, and `null` within one hex. */
  readonly bearing: (from: Place, to: Place) => number | null;
  /** The Covered Arcs that hold `to`, each named by its corner. All six hold the hex itself (A9.21). */
  readonly arcs: (from: Place, to: Place) => readonly Direction[];
  /** Ground Locations along a Hex Grain, or for an odd bearing an Alternate Hex Grain (A9.221), nearest first. */
  readonly grain: (from: Place, clock: number, hand: 'left' | 'right', length: number) => readonly Place[];
  /** Whether the line passes below a level in one of its hexes, the two ends included, by the rules for blind hexes. */
  readonly passesBelow: (from: Place, to: Place, hex: Place, level: number) => boolean;
  /** The Hindrance of the terrain on the line between two centres, or `Infinity` if that is blocked. */
  readonly hindrance: (from: Place, to: Place) => number;
  readonly sight: (from: Place, to: Place, aim?: Aim) => Sight;
}
