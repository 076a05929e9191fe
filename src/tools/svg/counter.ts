// One counter, about (0, 0).
import type { Badge, Face } from '../../core/display/picture.js';
import { drawEmblem } from './emblems.js';
import { type Attributes, box, fitted, moved, ORIGIN, path, stroked, tag, title, widthOf } from './markup.js';
import type { Looks } from './theme.js';

export const COUNTER = 58;
/** A square that holds a counter with its badges and its facing. */
export const COUNTER_ROOM = 84;

export const PICKED = '#ffd23c';
export const CONCERNED = '#ff7a29';
const EDGE = '#26221b';
const MOST_BADGES = 3;

/** A few characters on a small plate. */
export function chip(words: string, x: number, y: number, fill: string, ink: string, widest = 30): string {
  const width = Math.min(widest, Math.max(13, widthOf(words, 9) + 5));
  return (
    box({ x, y }, width, 12, { rx: 3, fill, ...stroked(EDGE, 0.8) }) +
    fitted(words, 9, width - 3, { x, y: y + 3.2, fill: ink, 'font-weight': 'bold' })
  );
}

/** Down the right edge. Those that do not fit are counted, and the counter's title names them all. */
function drawBadges(badges: readonly Badge[]): string[] {
  const texts = badges.map((badge) => badge.text);
  const shown =
    texts.length > MOST_BADGES ? [...texts.slice(0, MOST_BADGES - 1), `+${texts.length - MOST_BADGES + 1}`] : texts;
  return shown.map((words, i) => chip(words, COUNTER / 2 - 1, -18 + 13 * i, '#fff6d6', '#8a1f16', 26));
}

/** On the counter's edge, wherever it points. */
function drawFacing(facing: number): string {
  const angle = (facing * Math.PI) / 180;
  const edge = COUNTER / 2 / Math.max(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle)));
  return path('M0-11L8 2 0-1-8 2z', {
    'data-facing': facing,
    transform: `rotate(${facing}) ${moved({ x: 0, y: -Math.min(edge, 35) })}`,
    fill: '#c2362b',
    ...stroked('#fffaf0', 1.2),
  });
}

function describeFace({ name, figures, flipped, spent, badges }: Face): string {
  const notes = [figures, flipped && 'flipped', spent && 'spent', ...badges.map((badge) => badge.name)];
  return [name, ...notes].filter(Boolean).join(', ');
}

function drawPrint(face: Face, ink: string): string[] {
  const { designation, size = '' } = face;
  const figures = face.emblem === 'unknown' && face.figures === '?' ? '' : face.figures;
  const bold = { 'font-weight': 'bold', fill: ink };
  // Under an echelon the designation reads up the left edge, as on a printed counter.
  const aside = { transform: 'translate(-19 -6) rotate(-90)' };
  return [
    fitted(size, 8.5, 30, { y: -18.5, ...bold }),
    size ? fitted(designation, 9.5, 40, { ...aside, ...bold }) : fitted(designation, 9, 50, { y: -19.5, ...bold }),
    tag('g', { transform: `translate(${size ? 1 : 0} ${figures ? -5.5 : 1})` }, drawEmblem(face.emblem, ink)),
    fitted(figures, 16, 52, { y: 23, ...bold, ...(face.flipped && { fill: '#8a1f16' }) }),
  ];
}

interface Showing {
  /** The colour of a frame that picks it out. */
  readonly ring?: string | undefined;
  /** Whether its badges are left to its title. */
  readonly isMute?: boolean;
}

export function drawCounter(
  face: Face,
  looks: Looks,
  attributes: Attributes = {},
  { ring, isMute }: Showing = {},
): string {
  const { fill, ink } = looks.nation(face.nation ?? face.side);
  const square = (more: Attributes, at = ORIGIN): string => box(at, COUNTER, COUNTER, { rx: 4.5, ...more });
  return tag(
    'g',
    { 'data-unit': face.id, ...attributes },
    title(describeFace(face)),
    square({ fill: EDGE, 'fill-opacity': 0.45 }, { x: 1.8, y: 2.2 }),
    ring ? box(ORIGIN, COUNTER + 10, COUNTER + 10, { rx: 8, fill: ring, ...stroked(EDGE, 1) }) : '',
    square({ fill, ...stroked(EDGE, 1) }),
    face.flipped ? box({ x: 0, y: 17.5 }, COUNTER - 1, 16, { 'data-flipped': '', fill: '#fffaf0' }) : '',
    drawPrint(face, ink),
    face.spent ? square({ 'data-spent': '', fill: '#45423c', 'fill-opacity': 0.33 }) : '',
    face.facing === undefined ? '' : drawFacing(face.facing),
    isMute ? '' : drawBadges(face.badges),
  );
}
