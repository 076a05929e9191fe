// Reads one board, on its own and the right way up.
import { quote } from '../../../core/codec.js';
import { Findings } from '../../../core/findings.js';
import { wordsOf } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Problem } from '../../../core/problem.js';
import { type Direction, DIRECTIONS, makeLabel, opposite } from '../../../hex/layout.js';
import { chainAmong } from '../../../hex/links.js';
import { faultsInArtwork } from './artwork.js';
import { type Board, MOST_COLUMNS, TERRAIN_OF } from './board.js';
import { type Hexside, isBuilding, type Terrain } from './chart.js';
import { directionBetween, isConvex, keyOf, type Point, type Spot, step } from './geometry.js';

/** A hex or half-hex as its board prints it. */
export interface Cell extends Spot {
  readonly name: string;
  readonly row: number;
  /** Empty for Open Ground. */
  readonly terrain: readonly Terrain[];
  /** Of the ground, which for a gully is the ground on either side of it. */
  readonly level: number;
  readonly roads: Set<Direction>;
  readonly gullies: Set<Direction>;
  readonly hexsides: Map<Direction, Hexside>;
  readonly shapes: { readonly terrain: Terrain; readonly outline: readonly Point[] }[];
  storeys: number;
  stairs: boolean;
  /** A road runs off the cut side of this half-hex. */
  roadEnds: boolean;
  /** The first hex of its building, and of its house. */
  building?: Cell;
  house?: Cell;
}

export interface Sheet {
  readonly board: Board;
  readonly columns: number;
  readonly halves: number;
  readonly cells: readonly Cell[];
  readonly beside: (cell: Cell, direction: Direction) => Cell | undefined;
  readonly problems: readonly Problem[];
}

export const hexName = ({ column, half }: Spot): string =>
  makeLabel({ hexes: 'flat', shifted: 'even', labels: 'letters' }, { column: column + 1, row: (half + 1) >> 1 });

export const isHalfHex = ({ columns, halves }: Pick<Sheet, 'columns' | 'halves'>, { column, half }: Spot): boolean =>
  column === 0 || column === columns - 1 || half === 0 || half === halves;

class Reader implements Sheet {
  readonly columns: number;
  readonly halves: number;
  readonly cells: Cell[] = [];
  private readonly found = new Findings();
  readonly problems = this.found.problems;
  private readonly byName = new Map<string, Cell>();
  private readonly bySpot = new Map<number, Cell>();

  constructor(readonly board: Board) {
    const lines = board.rows.map(wordsOf);
    this.columns = (lines[0]?.length ?? 0) + (lines[1]?.length ?? 0);
    this.halves = lines.length - 1;
    this.readRows(lines);
    if (this.problems.length > 0) return;
    this.readBuildings();
    this.readStoreys();
    this.readRoads();
    this.readGullies();
    this.readHexsides('walls', 'wall');
    this.readHexsides('hedges', 'hedge');
    this.readShapes();
    if (board.artwork) this.problems.push(...faultsInArtwork(board.artwork));
  }

  readonly beside = (cell: Cell, direction: Direction): Cell | undefined =>
    this.bySpot.get(keyOf(step(cell, direction)));

  private readRows(lines: readonly (readonly string[])[]): void {
    const { found, columns, halves } = this;
    found.insist(halves % 2 === 0, 'malformed', 'rows', 'a board has two lines for each row of hexes, and one more');
    if (columns < 2 || columns > MOST_COLUMNS) {
      found.insist(false, 'malformed', 'rows', `a board has 2 to ${MOST_COLUMNS} columns, and this has ${columns}`);
      return;
    }
    lines.forEach((words, half) => {
      const due = (columns + (half % 2)) >> 1;
      const message = `this line has ${words.length} hexes, and should have ${due}`;
      if (!found.insist(words.length === due, 'ragged-row', `rows[${half}]`, message)) return;
      words.forEach((word, i) => this.readHex(word, { column: 2 * i + 1 - (half % 2), half }));
    });
  }

  private readHex(word: string, spot: Spot): void {
    const [name, path] = [hexName(spot), `rows[${spot.half}]`];
    const [, letters = '?', level = '0'] = /^(\D+?)(-?\d)?$/.exec(word) ?? [];
    const named = new Set([...letters].map((letter) => TERRAIN_OF.get(letter)));
    const terrain = [...TERRAIN_OF.values()].filter((each) => each !== 'open' && named.has(each));
    if (named.has(undefined)) {
      const message = `${name} is ${quote(word)}: write letters from ${[...TERRAIN_OF.keys()].join('')}, then any level`;
      this.found.insist(false, 'unknown-terrain', path, message);
    }
    const floors = terrain.filter((each) => isBuilding(each) || each === 'gully');
    if (floors.length > 1) this.found.insist(false, 'malformed', path, `${name} cannot be ${floors.join(' and ')}`);
    const cell: Cell = {
      column: spot.column,
      half: spot.half,
      name,
      row: (spot.half + 1) >> 1,
      terrain,
      level: Number(level),
      roads: new Set(),
      gullies: new Set(),
      hexsides: new Map(),
      shapes: [],
      storeys: 0,
      stairs: false,
      roadEnds: false,
    };
    if (terrain.some(isBuilding)) cell.building = cell.house = cell;
    this.cells.push(cell);
    this.byName.set(name, cell);
    this.bySpot.set(keyOf(cell), cell);
  }

  /** None unless all are sound, so that one slip is reported once. */
  private hexes(path: string, names: readonly string[], holding?: 'building' | 'gully'): Cell[] {
    const cells = names.flatMap((name) => {
      const cell = this.byName.get(name);
      this.found.insist(cell !== undefined, 'no-such-hex', path, `there is no hex ${quote(name)} on the board`);
      if (!cell) return [];
      const fits = holding === undefined || cell.terrain.some((terrain) => terrain.endsWith(holding));
      return this.found.insist(fits, 'wrong-terrain', path, `${name} has no ${holding}`) ? [cell] : [];
    });
    return cells.length === names.length ? cells : [];
  }

  private each(
    field: 'buildings' | 'rowhouses' | 'stairs' | 'roads' | 'gullies' | 'walls' | 'hedges',
    read: (words: string[], path: string) => void,
  ): void {
    this.board[field]?.forEach((line, i) => read(wordsOf(line), `${field}[${i}]`));
  }

  /** Marks each hexside along a chain, in both of its hexes. */
  private link(path: string, chain: readonly Cell[], mark: (cell: Cell, direction: Direction) => void): void {
    chain.forEach((to, i) => {
      const from = chain[i - 1];
      if (!from) return;
      const way = directionBetween(from, to);
      this.found.insist(way !== undefined, 'not-adjacent', path, `${from.name} and ${to.name} are not neighbours`);
      if (way === undefined) return;
      mark(from, way);
      mark(to, opposite(way));
    });
  }

  private unite(path: string, cells: readonly Cell[], part: 'building' | 'house'): void {
    const reached = chainAmong(cells, (from, to) => directionBetween(from, to) !== undefined);
    const stray = cells.find((cell) => !reached.includes(cell));
    this.found.insist(!stray, 'not-adjacent', path, `${stray?.name} does not touch the rest of its ${part}`);
    for (const cell of cells) cell[part] = cells[0];
  }

  private readBuildings(): void {
    const listed = new Set<Cell>();
    const claim = (path: string, cells: readonly Cell[]): void => {
      for (const cell of cells) {
        this.found.insist(!listed.has(cell), 'repeated-id', path, `${cell.name} is already part of a building`);
        listed.add(cell);
      }
      this.unite(path, cells, 'building');
    };
    this.each('buildings', (words, path) => {
      const cells = this.hexes(path, words, 'building');
      claim(path, cells);
      for (const cell of cells) cell.house = cell.building;
    });
    this.each('rowhouses', (words, path) => {
      const houses = words.map((word) => this.hexes(path, word.split('+'), 'building'));
      if (houses.some((house) => house.length === 0)) return;
      const cells = houses.flat();
      if (cells.some((cell) => cell.building !== cells[0]?.building)) claim(path, cells);
      for (const house of houses) this.unite(path, house, 'house');
    });
  }

  private readStoreys(): void {
    for (const [line, storeys] of Object.entries(this.board.storeys ?? {})) {
      for (const cell of this.hexes(`storeys.${line}`, wordsOf(line), 'building')) cell.storeys = storeys;
    }
    this.each('stairs', (words, path) => {
      for (const cell of this.hexes(path, words, 'building')) cell.stairs = true;
    });
  }

  private readRoads(): void {
    this.each('roads', (words, path) => {
      const chain = this.hexes(path, words);
      const isAtEdge = (cell: Cell): boolean => !isHalfHex(this, cell) && [1, this.halves - 1].includes(cell.half);
      const isRoad = words.length > 1 || chain.some(isAtEdge);
      this.found.insist(isRoad, 'malformed', path, 'a road needs two hexes or more, or one whole hex on the edge');
      this.link(path, chain, (cell, direction) => cell.roads.add(direction));
      for (const end of [...chain.slice(0, 1), ...chain.slice(-1)]) {
        if (isHalfHex(this, end)) end.roadEnds = true;
        else if (end.half === 1) end.roads.add(0);
        else if (end.half === this.halves - 1) end.roads.add(3);
      }
    });
  }

  private readGullies(): void {
    const loose = new Set<Cell | undefined>(this.cells.filter((cell) => cell.terrain.includes('gully')));
    this.each('gullies', (words, path) => {
      const chain = this.hexes(path, words, 'gully');
      this.link(path, chain, (cell, direction) => cell.gullies.add(direction));
      for (const cell of chain) loose.delete(cell);
    });
    for (const cell of loose) {
      for (const direction of DIRECTIONS)
        if (cell && loose.has(this.beside(cell, direction))) cell.gullies.add(direction);
    }
  }

  private readHexsides(field: 'walls' | 'hedges', kind: Hexside): void {
    this.each(field, (words, path) => {
      for (const word of words) {
        const names = word.split('-');
        const message = `${quote(word)} is not a hexside: write two hexes with - between them`;
        if (!this.found.insist(names.length === 2, 'malformed', path, message)) continue;
        this.link(path, this.hexes(path, names), (cell, direction) => {
          const clashes = cell.name === names[0] && (cell.hexsides.get(direction) ?? kind) !== kind;
          this.found.insist(!clashes, 'repeated-id', path, `${word} already has a wall`);
          cell.hexsides.set(direction, kind);
        });
      }
    });
  }

  private readShapes(): void {
    for (const [name, shapes] of Object.entries(this.board.shapes ?? {})) {
      const [cell] = this.hexes(`shapes.${name}`, [name]);
      shapes.forEach(({ terrain, points }, i) => {
        const outline = points.map(([x = 0, y = 0]): Point => [2 * x, 2 * y]);
        const message = 'an outline must be convex: draw any other shape in several pieces';
        this.found.insist(isConvex(outline), 'malformed', `shapes.${name}[${i}].points`, message);
        cell?.shapes.push({ terrain, outline });
      });
    }
  }
}

export const sheetOf = memo((board: Board): Sheet => new Reader(board));
