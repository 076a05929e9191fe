// The hexes of the joined boards, and their Locations.
import { interned } from '../../../core/interned.js';
import { groupBy, sum, unique } from '../../../core/lists.js';
import { type Direction, DIRECTIONS, opposite } from '../../../hex/layout.js';
import type { MapData } from './board.js';
import { type Hexside, isBuilding, isDuring, type Terrain, type TerrainChart, TERRAINS } from './chart.js';
import { joinedParts, type Part } from './configuration.js';
import { type Point, type Spot, step } from './geometry.js';
import { type Layer, layersOf, patchesOf } from './shapes.js';
import { isHalfHex } from './sheet.js';
import type { Edge, Place } from './types.js';

const JULY = 7;
const NO_WALLS = DIRECTIONS.map(() => null);

/** All that a hex could do to a line of sight, in any season. Most lines need look no closer. */
export interface Relief {
  /** A level that nothing in it rises above. */
  readonly top: number;
  readonly hasHindrance: boolean;
  readonly hasObstacle: boolean;
  /** Whether at most one of its layers has any height or Hindrance. */
  readonly isSimple: boolean;
}

export class Hex implements Spot {
  readonly column: number;
  readonly half: number;
  readonly label: string;
  /** Empty for Open Ground. */
  readonly terrain: readonly Terrain[];
  /** Of the ground, which for a gully is the ground on either side of it. */
  readonly level: number;
  readonly storeys: number;
  readonly isGully: boolean;
  readonly hasWalls: boolean;
  private readonly sides: readonly (Hexside | null)[];
  readonly places: Place[] = [];
  neighbours: readonly (Hex | undefined)[] = [];
  hasStairs = false;
  private drawn: readonly Layer[] | undefined = undefined;
  private surveyed: Relief | undefined = undefined;

  constructor(
    readonly first: Part,
    readonly parts: readonly Part[],
    private readonly chart: TerrainChart,
  ) {
    this.column = first.column;
    this.half = first.half;
    this.label = labelOf(first);
    // Open Ground gives way to whatever the other half-hex has (A2.3), and a wooden building to a stone one.
    const has = (terrain: Terrain): boolean => parts.some(({ cell }) => cell.terrain.includes(terrain));
    this.terrain = TERRAINS.filter((each) => has(each) && !(each === 'wooden-building' && has('stone-building')));
    this.level = Math.max(...parts.map(({ cell }) => cell.level));
    this.storeys = Math.max(...parts.map(({ cell }) => cell.storeys));
    this.isGully = has('gully');
    this.hasWalls = parts.some(({ cell }) => cell.hexsides.size > 0);
    this.sides = this.hasWalls ? DIRECTIONS.map((direction) => hexsideOf(parts, direction)) : NO_WALLS;
  }

  /** Whether it is a half-hex that has found no other half. */
  get isHalf(): boolean {
    return this.parts.length === 1 && isHalfHex(this.first.sheet, this.first.cell);
  }

  get layers(): readonly Layer[] {
    return (this.drawn ??= layersOf(
      this.parts.flatMap(({ sheet, cell, turned }) => {
        const patches = patchesOf(sheet, cell, this.level, this.chart);
        if (!turned) return patches;
        return patches.map((patch) => ({ ...patch, outline: patch.outline.map(([x, y]): Point => [-x, -y]) }));
      }),
    ));
  }

  get relief(): Relief {
    return (this.surveyed ??= this.survey());
  }

  private survey(): Relief {
    const rows = [...this.terrain, ...this.layers.map(({ terrain }) => terrain)].map((each) => this.chart[each]);
    const tallest = Math.max(this.storeys > 0 ? this.storeys + 0.5 : 0, ...rows.map(({ height }) => height));
    return {
      top: Math.max(this.level, ...this.layers.map(({ level }) => level)) + tallest,
      hasHindrance: rows.some(({ hindrance }) => hindrance > 0),
      hasObstacle: tallest > 0,
      isSimple:
        this.layers.filter(({ terrain }) => this.chart[terrain].height + this.chart[terrain].hindrance > 0).length < 2,
    };
  }

  has(feature: 'roads' | 'gullies', direction: Direction): boolean {
    return this.parts.some((part) => part.cell[feature].has(asPrinted(part, direction)));
  }

  hexside(direction: Direction): Hexside | null {
    return this.sides[direction] ?? null;
  }
}

/** Of a joined half-hex's two parts, a wall in either prevails over a hedge. */
function hexsideOf(parts: readonly Part[], direction: Direction): Hexside | null {
  let found: Hexside | null = null;
  for (const part of parts) if (found !== 'wall') found = part.cell.hexsides.get(asPrinted(part, direction)) ?? found;
  return found;
}

const labelOf = ({ sheet, cell }: Pick<Part, 'sheet' | 'cell'>): string => `${sheet.board.id ?? ''}${cell.name}`;
const asPrinted = ({ turned }: Part, direction: Direction): Direction => (turned ? opposite(direction) : direction);

export interface Hexes {
  readonly chart: TerrainChart;
  readonly month: number;
  readonly places: readonly Place[];
  readonly byLabel: ReadonlyMap<string, Place>;
  readonly at: (spot: Spot) => Hex | undefined;
  /** As `at`, for a caller that would make a `Spot` only to ask. */
  readonly hexAt: (column: number, half: number) => Hex | undefined;
  readonly hexOf: (place: Place) => Hex;
}

/** Names each hex's building or house. Two that meet in a joined half-hex are one. */
function namesOf(hexes: readonly Hex[], unit: 'building' | 'house'): Map<Hex, string> {
  const printed = ({ parts }: Hex): string[] =>
    parts.flatMap(({ sheet, cell: { [unit]: cell } }) => (cell ? [labelOf({ sheet, cell })] : []));
  const built = hexes.filter((hex) => hex.terrain.some(isBuilding));
  const absorbed = new Map<string, string>();
  const root = (name: string): string => (absorbed.has(name) ? root(absorbed.get(name) ?? '') : name);
  for (const hex of built) {
    const [kept = '', ...others] = unique(printed(hex).map(root));
    for (const other of others) absorbed.set(other, kept);
  }
  const labels = new Map(built.flatMap((hex) => hex.parts.map((part) => [labelOf(part), hex.label] as const)));
  const names = new Map<Hex, string>();
  for (const [name, members] of groupBy(built, (hex) => root(printed(hex)[0] ?? ''))) {
    // The first hex of all may have been cropped away.
    for (const hex of members) names.set(hex, labels.get(name) ?? members[0]?.label ?? name);
  }
  return names;
}

function edgesOf({ neighbours: [north, northEast, southEast, south, southWest, northWest] }: Hex): Edge[] {
  const beyond = { north, east: northEast ?? southEast, south, west: southWest ?? northWest };
  return (['north', 'east', 'south', 'west'] as const).filter((edge) => !beyond[edge]);
}

type Effects = Pick<Place, 'terrain' | 'mf' | 'tem' | 'concealing'>;

/** Costs and TEM are cumulative (A2.4), but for the TEM of shellholes. */
function effectsOf(printed: readonly Terrain[], chart: TerrainChart, month: number): Effects {
  const orOpen = (terrain: readonly Terrain[]): readonly Terrain[] => (terrain.length > 0 ? terrain : ['open']);
  const terrain = orOpen(printed.filter((each) => isDuring(month, chart[each].season)));
  const costly = orOpen(printed.filter((each) => isDuring(month, chart[each].mfSeason ?? chart[each].season)));
  const costs = costly.map((each) => chart[each].mf);
  const tem = sum(terrain.filter((each) => each !== 'shellholes').map((each) => chart[each].tem));
  return {
    terrain,
    mf: costs.includes('all') ? 'all' : sum(costs.map(Number)),
    tem: terrain.includes('shellholes') ? Math.max(tem, chart.shellholes.tem) : tem,
    concealing: terrain.some((each) => chart[each].concealment),
  };
}

function gridOf(hexes: readonly Hex[]): Hexes['hexAt'] {
  const columns = hexes.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const halves = hexes.reduce((most, { half }) => Math.max(most, half + 1), 0);
  const grid = new Array<Hex | undefined>(columns * halves).fill(undefined);
  for (const hex of hexes) grid[hex.column * halves + hex.half] = hex;
  return (column, half) =>
    column >= 0 && column < columns && half >= 0 && half < halves ? grid[column * halves + half] : undefined;
}

export function hexesOf(data: MapData): Hexes {
  const { terrain: chart, month = JULY } = data;
  const hexes = joinedParts(data).flatMap((parts) => (parts[0] ? [new Hex(parts[0], parts, chart)] : []));
  const hexAt = gridOf(hexes);
  const at = ({ column, half }: Spot): Hex | undefined => hexAt(column, half);
  const [buildings, houses] = [namesOf(hexes, 'building'), namesOf(hexes, 'house')];
  const isStairwell = (hex: Hex): boolean => hex.parts.some(({ cell }) => cell.stairs);
  const withStairwells = new Set(hexes.filter(isStairwell).map((hex) => houses.get(hex)));

  const openGround = effectsOf([], chart, month);
  const places: Place[] = [];
  const homes: Hex[] = [];
  const byLabel = new Map<string, Place>();
  for (const hex of hexes) {
    hex.neighbours = DIRECTIONS.map((direction) => at(step(hex, direction)));
    hex.hasStairs = isStairwell(hex) || !withStairwells.has(houses.get(hex));
    const roads = DIRECTIONS.filter((direction) => hex.has('roads', direction));
    const leaves = roads.some((direction) => !hex.neighbours[direction]) || (hex.isHalf && hex.first.cell.roadEnds);
    for (let storey = 0; storey <= hex.storeys; storey++) {
      const suffix = storey > 0 ? `h${storey}` : '';
      const printed = storey > 0 ? hex.terrain.filter(isBuilding) : hex.terrain;
      const { terrain, mf, tem, concealing } = printed.length > 0 ? effectsOf(printed, chart, month) : openGround;
      const place = {
        label: interned(hex.label + suffix),
        hex: hex.label,
        index: places.length,
        column: hex.column,
        half: hex.half,
        storey,
        level: hex.level + storey - Number(hex.isGully),
        terrain,
        mf,
        tem,
        concealing,
        building: buildings.get(hex) ?? null,
        house: houses.get(hex) ?? null,
        road: storey === 0 && roads.length > 0,
        edges: edgesOf(hex),
        roadOffMap: storey === 0 && leaves,
        boards: hex.parts.flatMap(({ sheet }) => sheet.board.id ?? []),
      } as Omit<Place, 'ground'> as Place;
      // A ground Location is its own `ground`. Left out of the keys, that cycle does not upset printing or copying.
      Object.defineProperty(place, 'ground', { value: hex.places[0] ?? place });
      hex.places.push(place);
      places.push(place);
      homes.push(hex);
      for (const part of hex.parts) byLabel.set(labelOf(part) + suffix, place);
    }
  }
  return { chart, month, places, byLabel, at, hexAt, hexOf: (place) => homes[place.index] as Hex };
}
