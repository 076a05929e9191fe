// Hexsides, routes, regions and places, from the layers and objects that stand for them.
import { quote } from '../../core/codec.js';
import type { BoardData } from '../../hex/board.js';
import { type Hex, NOWHERE } from '../../hex/grid.js';
import type { Direction } from '../../hex/layout.js';
import { eachCell, tileIn } from './cells.js';
import { COST, type Faults } from './faults.js';
import type { Layer } from './map.js';
import { hexsideLines, inOrder, Links, regionLines, routeLines } from './notation.js';
import { type Feature, misspeltRole, type Role } from './roles.js';
import type { Shape } from './shapes.js';
import type { Sheet } from './sheet.js';
import { nameTile, type Palette } from './terrain.js';
import { sidesOf, type Tracer } from './tracing.js';

type Features = Pick<BoardData, 'hexsides' | 'routes' | 'regions' | 'places'>;

interface Region {
  readonly hexes: Set<Hex>;
  order: string;
}

const LAYER_NAMES = '"hexside: NAME", "route: NAME", "region: NAME" or "Places"';
const IGNORE = 'If it is only for show, give it an "ignore" property';

export class FeatureReader {
  private readonly links = { hexside: new Map<string, Links>(), route: new Map<string, Links>() };
  private readonly regions = new Map<string, Region>();
  private readonly places = new Map<string, Hex>();

  constructor(
    private readonly sheet: Sheet,
    private readonly tracer: Tracer,
    private readonly palette: Palette,
    private readonly faults: Faults,
  ) {}

  private open<A>(features: Map<string, A>, name: string, empty: () => A): A {
    // A compiled board keeps each feature in an array as large as the map.
    if (!features.has(name)) this.faults.spend('', this.sheet.grid.size);
    const feature = features.get(name) ?? empty();
    features.set(name, feature);
    return feature;
  }

  private linksOf(kind: 'hexside' | 'route', name: string): Links {
    return this.open(this.links[kind], name, () => new Links());
  }

  private region(name: string): Region {
    return this.open(this.regions, name, () => ({ hexes: new Set<Hex>(), order: '' }));
  }

  private place({ name, path, middle }: Shape): void {
    const hex = this.tracer.under(middle);
    const earlier = this.places.get(name) ?? hex;
    if (name === '') this.faults.add('no-name', path, 'a place needs a name');
    else if (hex === NOWHERE) this.faults.add('no-such-hex', path, 'it is off the map');
    else if (earlier === hex) this.places.set(name, hex);
    else this.faults.add('repeated-id', path, `${quote(name)} is the name of ${this.sheet.grid.label(earlier)} too`);
  }

  private shape(shape: Shape, { kind, name = shape.name }: Role): void {
    if (kind === 'place') return this.place(shape);
    const { path } = shape;
    if (name === '') return this.faults.add('no-name', path, `name it, or call its layer "${kind}: NAME"`);
    if (kind === 'region') {
      const hexes = this.tracer.covered(shape);
      const region = this.region(name);
      for (const hex of hexes) region.hexes.add(hex);
      if (hexes.length === 0) this.faults.add('no-such-hex', path, 'it covers the centre of no hex of the map');
      return;
    }
    const before = this.faults.problems.length;
    const pairs = kind === 'hexside' ? this.tracer.along(shape) : this.tracer.across(shape);
    for (const [one, other] of pairs) this.linksOf(kind, name).add(one, other);
    if (pairs.length > 0 || this.faults.problems.length > before) return;
    const way = kind === 'hexside' ? 'from corner to corner, between hexes' : 'from hex to hex';
    this.faults.add('no-such-hex', path, `it marks nothing; draw a ${kind} as a line ${way} of the map`);
  }

  private sides(gid: number, { isCasual }: Role, place: () => string): readonly Direction[] {
    const tile = this.palette.tile(gid, place);
    if (!tile || (isCasual && !tile.properties.has('sides') && this.palette.terrain(tile))) return [];
    const sides = sidesOf(tile.properties.get('sides') ?? '', gid, this.sheet.grid.layout.hexes);
    if (typeof sides !== 'string') return sides;
    return this.palette.complain(-tileIn(gid), 'no-sides', place, `${nameTile(tile)} ${sides}`) ?? [];
  }

  private paint(layer: Layer, role: Role, kind: Feature, name: string): void {
    const { sheet } = this;
    const known = new Map<number, readonly Direction[]>();
    eachCell(layer.chunks, (x, y, gid) => {
      const hex = sheet.hexIn({ x, y });
      if (hex === NOWHERE) return;
      this.faults.spend(layer.path, kind === 'region' ? COST.region : COST.sides);
      if (kind === 'region') return void this.region(name).hexes.add(hex);
      const sides = known.get(gid) ?? this.sides(gid, role, () => `${layer.path}, ${sheet.name({ x, y })}`);
      known.set(gid, sides);
      for (const side of sides) {
        const next = sheet.grid.neighbour(hex, side);
        if (next !== NOWHERE) this.linksOf(kind, name).add(hex, next);
      }
    });
  }

  read(layer: Layer): void {
    const { role, path, shapes, chunks } = layer;
    const hasTiles = chunks.some(({ gids }) => gids.some(tileIn));
    if (hasTiles && this.tracer.isAstray(layer.offset)) {
      const cause = 'its offset shows its tiles over other hexes, but they are read in their own cells';
      this.faults.note('passed-over', path, `${cause}; clear the offset, and use Map > Offset Map to move them`);
    }
    if (role?.name !== undefined && role.kind !== 'place') {
      // A feature with nothing drawn is still the board's: a scenario may name an empty region.
      if (role.kind === 'region') this.region(role.name).order += ` ${layer.properties.get('order') ?? ''}`;
      else if (!role.isCasual) this.linksOf(role.kind, role.name);
      this.paint(layer, role, role.kind, role.name);
    } else if (role && hasTiles) {
      this.faults.add('no-name', path, 'tiles give no names; use objects here, or call the layer as in "region: NAME"');
    }
    for (const shape of shapes) {
      const own = shape.role ?? role;
      if (own) this.shape(shape, own);
    }
    if (role || shapes.every((shape) => shape.role)) return;
    const meant = misspeltRole(layer.name);
    if (meant) this.faults.add('unknown-name', path, `its name means nothing; did you mean ${quote(meant)}? ${IGNORE}`);
    else this.faults.note('passed-over', path, `its objects are not read; call it ${LAYER_NAMES}. ${IGNORE}`);
  }

  features(): Features {
    const { grid } = this.sheet;
    const field = <A, B>(key: keyof Features, found: ReadonlyMap<string, A>, write: (each: A) => B): Features =>
      found.size === 0 ? {} : { [key]: Object.fromEntries([...found].map(([name, each]) => [name, write(each)])) };
    const spend = (cells: number): void => this.faults.spend('', cells);
    return {
      ...field('hexsides', this.links.hexside, (links) => hexsideLines(grid, links)),
      ...field('routes', this.links.route, (links) => routeLines(grid, links)),
      ...field('regions', this.regions, ({ hexes, order }) => regionLines(grid, inOrder(grid, hexes, order, spend))),
      ...field('places', this.places, grid.label),
    };
  }
}
