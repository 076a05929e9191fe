// The hexes and hexsides that a drawn shape or a painted tile stands for.
import { quote } from '../../core/codec.js';
import { type Hex, NOWHERE } from '../../hex/grid.js';
import type { Direction } from '../../hex/layout.js';
import { FLIPS } from './cells.js';
import { COST, type Faults } from './faults.js';
import { centresAround, centresBeside, cornersAround, isSame, type Spot, stepAlong } from './lattice.js';
import type { Point, Shape } from './shapes.js';
import type { Sheet } from './sheet.js';

export type Pair = readonly [Hex, Hex];

export class Tracer {
  constructor(
    private readonly sheet: Sheet,
    /** How far the terrain is drawn from its place, and so all that was drawn over it. */
    private readonly offset: Point,
    private readonly faults: Faults,
  ) {}

  private spot({ x, y }: Point): Spot {
    return this.sheet.lattice.spot({ x: x - this.offset.x, y: y - this.offset.y });
  }

  /** The steps of a line, from centre to centre or from corner to corner. */
  private walk({ points, path }: Shape, by: 'centres' | 'corners'): (readonly [Spot, Spot])[] {
    const { lattice } = this.sheet;
    const snap = (spot: Spot): Spot => (by === 'centres' ? lattice.nearestCentre(spot) : lattice.nearestCorner(spot));
    const around = by === 'centres' ? centresAround : cornersAround;
    const spots = points.map((point) => this.spot(point));
    return spots.slice(1).flatMap((to, i) => {
      const from = spots[i] ?? to;
      const steps: (readonly [Spot, Spot])[] = [];
      this.faults.spend(path, COST.step * Math.hypot(to[0] - from[0], to[1] - from[1]));
      for (let here = snap(from), end = snap(to); !isSame(here, end);) {
        const next = stepAlong(around(here), here, end, [from, to]);
        if (!next) {
          const place = `${path}, near ${this.sheet.name(lattice.cell(lattice.nearestCentre(here)))}`;
          this.faults.add('ambiguous', place, 'the line could go either of two ways here; add a point to show which');
          break;
        }
        steps.push([here, next]);
        here = next;
      }
      return steps;
    });
  }

  private onBoard(pairs: readonly (readonly Spot[])[]): Pair[] {
    return pairs.flatMap((pair) => {
      const [one = NOWHERE, other = NOWHERE] = pair.map((centre) => this.sheet.hexAt(centre));
      return one === NOWHERE || other === NOWHERE ? [] : [[one, other] as const];
    });
  }

  /** The hexsides that a line follows. */
  along(shape: Shape): Pair[] {
    return this.onBoard(this.walk(shape, 'corners').map(([from, to]) => centresBeside(from, to)));
  }

  /** The hexsides that a line crosses. */
  across(shape: Shape): Pair[] {
    return this.onBoard(this.walk(shape, 'centres'));
  }

  under(point: Point): Hex {
    return this.sheet.hexAt(this.sheet.lattice.nearestCentre(this.spot(point)));
  }

  /** Whether a layer with this offset shows each of its tiles over another hex of the terrain. */
  isAstray(offset: Point): boolean {
    const { lattice } = this.sheet;
    const centre = lattice.centre({ x: 0, y: 0 });
    const { x, y } = lattice.pixel(centre);
    return !isSame(centre, lattice.nearestCentre(this.spot({ x: x + offset.x, y: y + offset.y })));
  }

  /** The hex of a point, the hexes on a line, or those whose centres are in an area. */
  covered(shape: Shape): Hex[] {
    const { sheet } = this;
    if (shape.form !== 'area') {
      const passed = this.walk(shape, 'centres').map(([, to]) => sheet.hexAt(to));
      return [this.under(shape.points[0] ?? shape.middle), ...passed].filter((hex) => hex !== NOWHERE);
    }
    const outline = shape.points.map((point) => this.spot(point));
    const { hexes, columns, rows } = sheet.grid;
    this.faults.spend(shape.path, hexes.length + outline.length * Math.max(columns, rows));
    const crossings = new Map<number, number[]>();
    return hexes.filter((hex) => {
      const [across, along] = sheet.centre(hex);
      const line = crossings.get(across) ?? crossingsAt(outline, across);
      crossings.set(across, line);
      this.faults.spend(shape.path, line.length / COST.step);
      return line.filter((crossing) => crossing > along).length % 2 === 1;
    });
  }
}

/** Where an outline crosses one line of hexes. */
const crossingsAt = (outline: readonly Spot[], across: number): number[] =>
  outline.flatMap(([a, b], i) => {
    const [c, d] = outline[i + 1] ?? [a, b];
    return a > across === c > across ? [] : [b + ((d - b) * (across - a)) / (c - a)];
  });

const COMPASS = { flat: ['N', 'NE', 'SE', 'S', 'SW', 'NW'], pointy: ['NW', 'NE', 'E', 'SE', 'SW', 'W'] };

/** The sides that a tile names, such as `N SE`, as Tiled shows it: flipped first, and then turned clockwise. */
export function sidesOf(sides: string, gid: number, hexes: 'flat' | 'pointy'): Direction[] | string {
  const compass = COMPASS[hexes];
  const words = sides
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  const stranger = words.find((word) => !compass.includes(word));
  if (stranger !== undefined || words.length === 0) {
    return `${stranger === undefined ? 'needs' : `has ${quote(stranger)} in`} a "sides" property, which takes some of ${compass.join(' ')}`;
  }
  const mirror = (word: string, flip: number, [one = '', other = '']: string): string =>
    gid & flip ? word.replace(/./g, (letter) => (letter === one ? other : letter === other ? one : letter)) : word;
  const turns = (gid & FLIPS.turn60 ? 1 : 0) + (gid & FLIPS.turn120 ? 2 : 0);
  return [...new Set(words)].map(
    (word) => ((compass.indexOf(mirror(mirror(word, FLIPS.across, 'EW'), FLIPS.down, 'NS')) + turns) % 6) as Direction,
  );
}
