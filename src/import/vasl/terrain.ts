// VASL's terrain codes, and what each is to us. A board holds only the numbers.
import type { Hexside, Terrain } from '../../games/asl/map/index.js';

/** `rowhouse` is the black bar between two houses. */
export type Feature = Terrain | Hexside | 'road' | 'bridge' | 'rowhouse';

export interface Kind {
  readonly name: string;
  readonly feature: Feature;
  readonly storeys: number;
  /** If not, `feature` is only the nearest that we have, and the owner is told. */
  readonly isModelled: boolean;
}

type Names = Readonly<Record<number, string>>;

/** Consecutive codes, for a building with no upper storey, then with one, and so on. */
const rising = (first: number, name: string, most: number): Names =>
  Object.fromEntries(
    Array.from({ length: most + 1 }, (_, storeys) => [first + storeys, storeys ? `${name}, ${storeys} Level` : name]),
  );

/** Consecutive codes, with a bar between their names. */
const from = (first: number, names: string): Names =>
  Object.fromEntries(names.split('|').map((name, i) => [first + i, name]));

const MODELLED: Partial<Record<Feature, Names>> = {
  open: { 0: 'Open Ground' },
  marsh: { 14: 'Marsh' },
  shellholes: { 15: 'Shellholes' },
  grain: { 24: 'Grain' },
  brush: { 25: 'Brush' },
  crag: { 26: 'Crags' },
  graveyard: { 28: 'Graveyard' },
  gully: { 30: 'Gully' },
  'stone-building': rising(40, 'Stone Building', 3),
  'wooden-building': rising(50, 'Wooden Building', 3),
  woods: { 60: 'Woods' },
  orchard: from(63, 'Orchard|Orchard, Out of Season'),
  road: from(65, 'Dirt Road|Paved Road'),
  wall: { 72: 'Wall' },
  hedge: { 73: 'Hedge' },
  rowhouse: rising(76, 'Rowhouse Wall', 4),
  'stone-rubble': { 90: 'Stone Rubble', 190: 'Stone Rubble Ground Level' },
  'wooden-rubble': { 91: 'Wooden Rubble', 194: 'Wooden Rubble Ground Level' },
};

const factories = (first: number, material: string): Names =>
  from(
    first,
    ['Building, 4 Level', 'Factory Wall, 1.5 Level', 'Factory Wall, 2.5 Level', 'Factory, 1.5 Level']
      .concat('Factory, 2.5 Level', 'Market Place')
      .map((name) => `${material} ${name}`)
      .join('|'),
  );

const NEAREST: Partial<Record<Feature, Names>> = {
  open: {
    ...from(1, 'Plowed Field|Rooftop|Snow|Deep Snow|Ice|Mud|Mudflats|Water|Shallow Water|River|Shallow River'),
    ...from(12, 'Ford|Canal'),
    ...from(20, 'Foxholes|Trench|Antitank Trench|Pillbox'),
    ...from(34, 'Flooded Stream|Irrigation Ditch'),
    ...from(69, 'Runway|Path'),
    75: 'Cliff',
    ...from(95, 'Sewer|Tunnel|Cave'),
    ...from(100, 'Scrub|Hammada|Dier|Dier Lip'),
    ...from(105, 'Hillock|Hillock Summit|Sand|Sand Dune|Dune, Crest Low|Dune, Crest High|Sangar|Track'),
    ...from(120, 'Broken Ground|Scrub'),
    ...from(135, 'Rice Paddy, Drained|Rice Paddy, Irrigated|Rice Paddy, In Season|Rice Paddy Bank|Panji|Ocean'),
    ...from(141, 'Shallow Ocean|Effluent|Soft Sand|Beach, Slight Slope|Beach, Moderate Slope|Beach, Steep Slope'),
    ...from(147, 'Exposed Reef|Submerged Reef'),
    ...from(152, 'Railway Embankment|Railroad, Ground Level|Railroad, Embankment|Railroad, Elevated'),
    ...from(156, 'Railroad, Sunken|Railway Embankment'),
  },
  shellholes: { 27: 'Debris' },
  brush: { 119: 'Vineyard', 131: 'Collapsed Huts', 132: 'Kunai' },
  marsh: { 133: 'Swamp' },
  gully: { ...from(31, 'Dry Stream|Shallow Stream|Deep Stream'), 104: 'Wadi' },
  woods: {
    ...from(61, 'Forest|Pine Woods'),
    ...from(126, 'Light Jungle|Dense Jungle|Bamboo'),
    175: 'Light Woods',
  },
  orchard: { ...from(117, 'Cactus Patch|Olive Grove'), 129: 'Palm Trees' },
  'stone-building': {
    ...factories(44, 'Stone'),
    113: 'Mausoleum',
    115: 'Building Cluster',
    125: 'Temple',
    ...from(163, 'Tower Obstacle|Tower, 2 Level Obstacle|Tower, 3 Level Obstacle|Storage Tank|Storage Tank, 2 Level'),
    ...from(168, 'BFP Tower, 1 Level|BFP Tower, 2 Level'),
    ...from(170, 'Roofless Stone Factory, 1.5 Level|Roofless Stone Factory, 2.5 Level'),
    ...from(172, 'Interior Factory Wall, 1 Level|Interior Factory Wall, 2 Level|Cellar'),
    ...from(180, 'Gutted Stone Factory, 1.5 Level|Gutted Stone Factory, 2.5 Level'),
    ...rising(182, 'Gutted Stone Building', 4),
  },
  'wooden-building': {
    ...factories(54, 'Wooden'),
    29: 'Lumberyard',
    114: 'Bedouin Camp',
    130: 'Huts',
    ...from(160, 'Tower Hindrance|Tower, 2 Level Hindrance|Tower, 3 Level Hindrance'),
  },
  road: from(67, 'Elevated Road|Sunken Road'),
  bridge: {
    ...from(82, 'Single Hex Stone Bridge|Single Hex Wooden Bridge|Stone Bridge|Wooden Bridge'),
    ...from(86, 'Pontoon Bridge|Foot Bridge'),
  },
  wall: { 81: 'Road Block' },
  hedge: { 74: 'Bocage', 116: 'Cactus Hedge' },
  'stone-rubble': from(191, 'Stone Rubble Level 1|Stone Rubble Level 2|Stone Rubble Level 3'),
  'wooden-rubble': from(195, 'Wooden Rubble Level 1|Wooden Rubble Level 2|Wooden Rubble Level 3'),
};

const MOST_STOREYS = 3;
const CODES = 256;

const storeysIn = (name: string): number => Math.min(MOST_STOREYS, Number(/Building, (\d)/.exec(name)?.[1] ?? 0));

const kindsIn = (table: Partial<Record<Feature, Names>>, isModelled: boolean): [number, Kind][] =>
  (Object.entries(table) as [Feature, Names][]).flatMap(([feature, names]) =>
    Object.entries(names).map(([code, name]): [number, Kind] => [
      Number(code),
      { name, feature, storeys: storeysIn(name), isModelled },
    ]),
  );

const KNOWN = new Map([...kindsIn(MODELLED, true), ...kindsIn(NEAREST, false)]);

export const unknownKind = (name: string): Kind => ({ name, feature: 'open', storeys: 0, isModelled: false });

/** By code. */
export const KINDS: readonly Kind[] = Array.from(
  { length: CODES },
  (_, code) => KNOWN.get(code) ?? unknownKind(`Terrain code ${code}`),
);

export const kindOf = (code = 0): Kind => KINDS[code] as Kind;
