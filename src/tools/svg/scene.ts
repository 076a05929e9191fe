// What lies on the map: stacks of counters, and markers under them and over them.
import { groupBy } from '../../core/lists.js';
import type { Marker, PlacedFace, Point, Scene } from '../../core/display/picture.js';
import { chip, CONCERNED, COUNTER, drawCounter, PICKED } from './counter.js';
import { arrowhead, between, disc, hexagon, polyline } from './lines.js';
import { moved, path, ROUND, stroked, tag, title } from './markup.js';
import type { Sheet } from './terrain.js';

/** The counters to pick out, by id. */
export interface Emphasis {
  /** Those that the player has chosen. */
  readonly picked?: readonly string[];
  /** Those that a decision or a command is about. */
  readonly concerned?: readonly string[];
}

const FAN = 6;
const WIDEST_FAN = 18;
/** Down the left of a hex, around an objective's star. */
const CHIP_ROWS = [8, 21, 34, -26];
const [DARK, WHITE] = ['#26221b', '#fffaf0'];

const STAR = 'M0-11l3.2 6.9 7.5.9-5.5 5.1 1.4 7.4L0 5.6l-6.6 3.7 1.4-7.4-5.5-5.1 7.5-.9z';
const FLAG = 'M-40-9v-27h1.5v1q5-2.5 10 0t10 0v13q-5 2.5-10 0t-10 0v13z';
const FLAME = 'M0 34c-26 0-36-22-26-42 2 8 6 11 9 11-4-16 4-30 17-40-1 14 8 18 12 28 4-3 6-8 6-13 20 22 14 56-18 56z';
const CLOUD = [-20, 0, 20].map((x) => disc({ x, y: 4 }, 21) + disc({ x: x * 0.6, y: x === 0 ? 19 : -16 }, 21)).join('');

/** What shows around a stack. */
function drawGround({ kind, hex }: Marker, at: Point, { pixels }: Sheet): string {
  const transform = moved(at);
  const ring = (share: number, colour: string, width: number, dash?: string): string =>
    path(hexagon(pixels, hex, share), { fill: 'none', ...stroked(colour, width), 'stroke-dasharray': dash });
  switch (kind) {
    case 'smoke':
      return path(CLOUD, { transform, fill: '#b4b7ba', opacity: 0.8 });
    case 'fire':
      return path(FLAME, { transform, fill: '#f0a030', 'fill-opacity': 0.85, ...stroked('#c2362b', 3) });
    case 'works':
      return ring(0.8, '#5a4a36', 2.5) + ring(0.85, '#5a4a36', 5, '5 5.6');
    case 'hazard':
      return ring(0.84, '#f0c93c', 4) + ring(0.84, DARK, 4, '7 7');
    default:
      return '';
  }
}

function drawArrow(from: Point, to: Point, colour: string): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return '';
  const [start, neck, tip] = [26, length - 36, length - 22].map((far) => between(from, to, far / length));
  if (!start || !neck || !tip) return '';
  const [shaft, head] = [polyline([start, neck]), arrowhead(from, tip, 19)];
  return tag(
    'g',
    ROUND,
    path(shaft, stroked(WHITE, 10)),
    path(head, { fill: colour, ...stroked(WHITE, 1.5) }),
    path(shaft, stroked(colour, 7)),
  );
}

/** What must show whatever lies in the hex. `place` is its turn among the hex's markers that have words. */
function drawSign(marker: Marker, at: Point, place: number, { pixels, looks }: Sheet): string {
  const { fill, ink } = marker.side === undefined ? { fill: WHITE, ink: DARK } : looks.nation(marker.side);
  const arrows = (marker.toward ?? []).map((hex) => drawArrow(at, pixels.centre(hex) ?? at, looks.tone('bad')));
  const star = path(STAR, { transform: moved({ x: at.x - 35, y: at.y - 9 }), fill: '#f0c93c', ...stroked(DARK, 1) });
  const isWorded = place >= 0 && place < CHIP_ROWS.length;
  return [
    ...arrows,
    marker.kind === 'objective' ? star : '',
    marker.kind === 'control'
      ? path(FLAG, { transform: moved({ x: at.x + 3, y: at.y + 3 }), fill, ...stroked(DARK, 1) })
      : '',
    isWorded ? chip(marker.text, at.x - 35, at.y + (CHIP_ROWS[place] ?? 0), fill, ink, 32) : '',
  ].join('');
}

function drawStack(
  stack: readonly PlacedFace[],
  at: Point,
  { looks }: Sheet,
  ringOf: (face: PlacedFace) => string | undefined,
): string {
  const last = stack.length - 1;
  const step = Math.min(FAN, WIDEST_FAN / Math.max(1, last));
  const counters = stack.map((face, i) => {
    const shift = (last / 2 - i) * step;
    const placing = { transform: moved({ x: at.x + shift, y: at.y + shift }) };
    // A badge would only peep out, half hidden, from under the same badge on the top counter.
    const isMute = i < last && face.badges.every(({ text }) => stack[last]?.badges.some((top) => top.text === text));
    return drawCounter(face, looks, placing, { ring: ringOf(face), isMute });
  });
  const corner = COUNTER / 2 + (last * step) / 2 - 3;
  const depth = last > 0 ? chip(`${stack.length}`, at.x + corner, at.y + corner, DARK, WHITE) : '';
  return counters.join('') + (depth && tag('g', { 'data-depth': stack.length, 'pointer-events': 'none' }, depth));
}

export function drawScene(sheet: Sheet, scene: Scene, { picked = [], concerned = [] }: Emphasis): string {
  /** By centre, so that what lies in a hex's aliases is in one stack. Whatever is off the map is left out. */
  const byHex = <A extends { readonly hex: string }>(items: readonly A[]): [Point, A[]][] =>
    [...groupBy(items, ({ hex }) => sheet.pixels.centre(hex))].flatMap(([at, same]) => (at ? [[at, same]] : []));
  const rings = new Map([
    ...concerned.map((id) => [id, CONCERNED] as const),
    ...picked.map((id) => [id, PICKED] as const),
  ]);
  const ringOf = ({ id, alias = id }: PlacedFace): string | undefined => rings.get(id) ?? rings.get(alias);
  const marked = (marker: Marker, drawing: string): string =>
    drawing && tag('g', { 'data-marker': marker.kind, 'data-hex': marker.hex }, title(marker.name), drawing);

  const markers = byHex(scene.markers);
  const grounds = markers.flatMap(([at, here]) => here.map((each) => marked(each, drawGround(each, at, sheet))));
  const signs = markers.flatMap(([at, here]) => {
    const worded = here.filter(({ kind, text }) => kind !== 'control' && text !== '');
    return here.map((each) => marked(each, drawSign(each, at, worded.indexOf(each), sheet)));
  });
  const stacks = byHex(scene.counters).map(([at, stack]) => drawStack(stack, at, sheet, ringOf));
  return [...grounds, ...stacks, ...signs].join('');
}
