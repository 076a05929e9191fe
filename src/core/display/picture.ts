// What there is to draw, in the same plain terms for every game.

/** One hex of a map, as it is printed. */
export interface AtlasHex {
  readonly hex: string;
  /** Other labels that lie in it, such as its upper storeys, or a joined half-hex's second name. */
  readonly aliases?: readonly string[];
  /** Its place in the map's grid, which with the atlas's `layout` gives its pixels. */
  readonly column: number;
  readonly row: number;
  /** The ground first, then what stands on it. */
  readonly terrain: readonly string[];
  /** Its height, where the game has heights. */
  readonly level?: number;
  /** The name of the place. */
  readonly name?: string;
  /** The terrain's own outlines, where sight depends on them. Points are from the hex's centre, whose corners are 1 away. */
  readonly shapes?: readonly {
    readonly terrain: string;
    /** The height of the ground under it, where that is not the hex's. */
    readonly level?: number;
    readonly outline: readonly Point[];
  }[];
}

/** A point of a picture: `x` runs right, and `y` down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Something that lies between two neighbouring hexes, or runs from one to the other. */
export interface AtlasLink {
  readonly kind: string;
  readonly from: string;
  readonly to: string;
}

/** A scenario's map, which does not change during a game. */
export interface Atlas {
  readonly title: string;
  readonly layout: { readonly hexes: 'flat' | 'pointy'; readonly shifted: 'odd' | 'even' };
  readonly hexes: readonly AtlasHex[];
  /** Rivers, walls, borders and the like, each once. */
  readonly hexsides: readonly AtlasLink[];
  /** Each step of the roads and railways, once. */
  readonly routes: readonly AtlasLink[];
}

/** The pictures that a counter may bear. */
export const EMBLEMS = [
  'infantry',
  'motorised',
  'mechanised',
  'armour',
  'cavalry',
  'mountain',
  'airborne',
  'marine',
  'reconnaissance',
  'engineer',
  'artillery',
  'anti-tank',
  'anti-aircraft',
  'missile',
  'headquarters',
  'supply',
  'transport',
  'aircraft',
  'helicopter',
  'leader',
  'squad',
  'half-squad',
  'crew',
  'machine-gun',
  'mortar',
  'weapon',
  'unknown',
] as const;
/** The picture on a counter. */
export type Emblem = (typeof EMBLEMS)[number];

/** The side of a counter that a viewer can see. */
export interface Face {
  /** As commands name it. */
  readonly id: string;
  /** What the other side knows a concealed counter as. Decisions and events are public, and so use this name. */
  readonly alias?: string;
  /** `null` for a counter that belongs to nobody, such as an abandoned weapon. */
  readonly side: string | null;
  /** Chooses its colours; without it, its side does. */
  readonly nation?: string;
  readonly name: string;
  /** A few characters that tell it from its neighbours: "IX". */
  readonly designation: string;
  readonly emblem: Emblem;
  /** Its echelon: "XXX". */
  readonly size?: string;
  /** Its printed numbers: "4-6-7". */
  readonly figures: string;
  /** Whether it shows its reduced or broken side. */
  readonly flipped?: boolean;
  /** Whether it has already acted. */
  readonly spent?: boolean;
  /** Where it points, in degrees clockwise from the top of the map. */
  readonly facing?: number;
  /** The markers that it bears. */
  readonly badges: readonly Badge[];
}

/** A marker's few characters, and what they stand for: "CX", "exhausted". */
export interface Badge {
  readonly text: string;
  readonly name: string;
}

/** A counter on the map. */
export interface PlacedFace extends Face {
  readonly hex: string;
}

/** A marker that lies in a hex. */
export interface Marker extends Badge {
  readonly hex: string;
  readonly kind: 'control' | 'objective' | 'attack' | 'smoke' | 'fire' | 'works' | 'hazard' | 'note';
  readonly side?: string;
  /** The hexes that it points at, as a declared attack does. */
  readonly toward?: readonly string[];
}

/** All that a viewer sees on the table, but for the map. */
export interface Scene {
  /** The map to draw in place of the scenario's own, once a campaign has moved on to another. */
  readonly atlas?: Atlas;
  /** The tracks: the turn, the phase, the weather, the score. */
  readonly tracks: readonly { readonly name: string; readonly value: string }[];
  /** From the bottom of each stack to its top. */
  readonly counters: readonly PlacedFace[];
  readonly markers: readonly Marker[];
  /** What lies beside the map: reinforcements, aircraft, a hand of cards. */
  readonly trays: readonly { readonly name: string; readonly counters: readonly Face[] }[];
}

/** What an overlay is to show. */
export type OverlayQuery<Side extends string = string> =
  | { readonly type: 'reach'; readonly units: readonly string[] }
  | { readonly type: 'zoc'; readonly of: Side }
  | { readonly type: 'supply'; readonly of: Side }
  /** Without `to`, every hex that can be seen. */
  | { readonly type: 'sight'; readonly from: string; readonly to?: string };

/** Whether something is all right, hampered or barred. */
export type Tone = 'good' | 'warning' | 'bad';

/** The answer to a query, as shaded hexes and lines. */
export interface Overlay {
  readonly type: OverlayQuery['type'];
  /** `text` is a few characters, such as a cost. */
  readonly hexes: readonly { readonly hex: string; readonly tone: Tone; readonly text?: string }[];
  /** Each runs through the centres of its hexes. */
  readonly lines: readonly { readonly hexes: readonly string[]; readonly tone: Tone }[];
}
