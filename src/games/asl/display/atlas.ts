// The joined boards, as something to draw.
import { groupBy, unique } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Atlas, AtlasHex, AtlasLink, Point } from '../../../core/display/picture.js';
import type { Direction } from '../../../hex/layout.js';
import { isDuring } from '../map/chart.js';
import { HALF_ROW, HEXAGON, type Point as MapPoint } from '../map/geometry.js';
import { type Hex, type Hexes, hexesOf } from '../map/hexes.js';
import type { MapData } from '../map/index.js';
import type { Scenario } from '../scenario.js';
import { merged } from './outlines.js';

/** Three directions meet every hexside once. */
const HALF: readonly Direction[] = [1, 2, 3];
const [RADIUS] = HEXAGON[1];

/** Adding 0 turns -0, which JSON cannot keep, into 0. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
const pointOf = ([x, y]: MapPoint): Point => ({
  x: rounded(x / RADIUS),
  y: rounded((y * Math.sqrt(3)) / 2 / HALF_ROW),
});

/** Bare ground has a shape only where a painted hill makes it higher or lower than its hex. */
function shapesOf({ chart, month }: Hexes, hex: Hex): NonNullable<AtlasHex['shapes']> {
  return hex.layers
    .map((layer) => (isDuring(month, chart[layer.terrain].season) ? layer : { ...layer, terrain: 'open' }))
    .filter(({ terrain, level }) => terrain !== 'open' || level !== hex.level)
    .flatMap(({ terrain, level, outlines }) =>
      merged(outlines).map((outline) => ({
        terrain,
        ...(level !== hex.level && { level }),
        outline: outline.map(pointOf),
      })),
    );
}

const linksOf = (hexes: readonly Hex[], kindOf: (hex: Hex, way: Direction) => string | false | null): AtlasLink[] =>
  hexes.flatMap((hex) =>
    HALF.flatMap((way) => {
      const [kind, next] = [kindOf(hex, way), hex.neighbours[way]];
      return kind && next ? { kind, from: hex.label, to: next.label } : [];
    }),
  );

const drawn = memo((data: MapData): Omit<Atlas, 'title'> => {
  const map = hexesOf(data);
  const hexes = unique(map.places.map(map.hexOf));
  const names = groupBy([...map.byLabel], ([, place]) => place.hex);
  const hexOf = (hex: Hex): AtlasHex => {
    const aliases = (names.get(hex.label) ?? []).map(([label]) => label).filter((label) => label !== hex.label);
    const shapes = shapesOf(map, hex);
    return {
      hex: hex.label,
      ...(aliases.length > 0 && { aliases }),
      column: hex.column,
      row: hex.half >> 1,
      terrain: unique(['open', ...(hex.places[0]?.terrain ?? [])]),
      level: hex.level,
      ...(shapes.length > 0 && { shapes }),
    };
  };
  return {
    layout: { hexes: 'flat', shifted: hexes.some(({ column, half }) => (column + half) % 2 === 1) ? 'even' : 'odd' },
    hexes: hexes.map(hexOf),
    hexsides: linksOf(hexes, (hex, way) => hex.hexside(way)),
    routes: [
      ...linksOf(hexes, (hex, way) => hex.has('gullies', way) && 'gully'),
      ...linksOf(hexes, (hex, way) => hex.has('roads', way) && 'road'),
    ],
  };
});

export const atlas = ({ title, map }: Scenario): Atlas => ({ title, ...drawn(map) });
