// A user's theme, laid over the palette, with a steady look for any name that neither knows.
import { decimal, flag, forSome, listOf, oneOf, plain, recordOf, shape, text } from '../../core/codec.js';
import type { Tone } from '../../core/display/picture.js';
import { hashOf } from './markup.js';
import { type Motif, MOTIFS } from './motifs.js';
import { DEPTHS, HEIGHTS, HEXSIDES, INK, type LineLook, type NationLook, NATIONS, NOBODY, PAPER } from './palette.js';
import { ROUTES, TERRAIN, type TerrainLook, TONES } from './palette.js';

type Overrides<Look> = Readonly<Record<string, Partial<Look>>>;

/** Changes to the looks, by the names that an atlas and a scene use. A colour is `#rrggbb`, a name, `rgb()` or `hsl()`. */
export interface Theme {
  readonly paper?: string;
  readonly ink?: string;
  /** A list of font families. */
  readonly font?: string;
  readonly terrain?: Overrides<TerrainLook>;
  readonly hexsides?: Overrides<LineLook>;
  readonly routes?: Overrides<LineLook>;
  /** By nation or by side. */
  readonly nations?: Overrides<NationLook>;
  /** The tints of level 1 and those above it. */
  readonly heights?: readonly string[];
  readonly tones?: Readonly<Partial<Record<Tone, string>>>;
}

/** Anything else could be a `url()`, which would have a viewer fetch something. */
const COLOUR = /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]{3,24}|(rgb|hsl)a?\([\d\s.,%/-]{5,40}\))$/i;
const Colour = plain<string>(
  'a colour, such as "#aec48c"',
  { type: 'string' },
  (value) => typeof value === 'string' && COLOUR.test(value),
);
const Length = decimal(0, 100);
const Lines = recordOf(
  shape(
    {},
    {
      colour: Colour,
      width: Length,
      casing: Colour,
      dash: listOf(Length, 0, 8),
      straight: flag,
      aside: decimal(-25, 25),
    },
  ),
);
const Layer = oneOf(['ground', 'cover', 'water', 'built']);

export const ThemeShape = shape(
  {},
  {
    paper: Colour,
    ink: Colour,
    font: text,
    terrain: recordOf(shape({}, { fill: Colour, ink: Colour, motif: oneOf(Object.keys(MOTIFS)), layer: Layer })),
    hexsides: Lines,
    routes: Lines,
    nations: recordOf(shape({}, { fill: Colour, ink: Colour })),
    heights: listOf(Colour, 1, 100),
    tones: forSome(['good', 'warning', 'bad'], Colour),
  },
);

export interface Looks {
  readonly paper: string;
  readonly ink: string;
  readonly font: string;
  /** For titles and the names of places. */
  readonly serif: string;
  readonly terrain: (name: string) => TerrainLook;
  readonly hexside: (name: string) => LineLook;
  readonly route: (name: string) => LineLook;
  readonly nation: (name: string | null | undefined) => NationLook;
  readonly height: (level: number) => string;
  readonly tone: (tone: Tone) => string;
}

/** A name may be "constructor". */
export const own = <A>(table: Readonly<Record<string, A>> | undefined, name: string): A | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

const over = <Look extends object>(look: Look, changes: Partial<Look> = {}): Look => ({
  ...look,
  ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
});

const tint = (name: string, saturation: number, lightness: number): string =>
  `hsl(${hashOf(name) % 360},${saturation}%,${lightness}%)`;

const PLAIN_MOTIFS: readonly Motif[] = ['dots', 'dashes', 'crosses'];

const strangeTerrain = (name: string): TerrainLook => ({
  fill: tint(name, 24, 78),
  ink: tint(name, 24, 48),
  motif: PLAIN_MOTIFS[hashOf(`motif ${name}`) % PLAIN_MOTIFS.length] ?? 'dots',
  layer: 'cover',
});

export function looksOf(theme: Theme = {}): Looks {
  const lines =
    (palette: typeof ROUTES, changes: Theme['routes'], straight: boolean) =>
    (name: string): LineLook =>
      over(own(palette, name) ?? { colour: tint(name, 35, 40), width: 3, straight }, own(changes, name));
  return {
    paper: theme.paper ?? PAPER,
    ink: theme.ink ?? INK,
    font: theme.font ?? 'Helvetica, Arial, sans-serif',
    serif: theme.font ?? 'Georgia, Times New Roman, serif',
    terrain: (name) => over(own(TERRAIN, name) ?? strangeTerrain(name), own(theme.terrain, name)),
    hexside: lines(HEXSIDES, theme.hexsides, true),
    route: lines(ROUTES, theme.routes, false),
    nation: (name) =>
      typeof name === 'string'
        ? over(own(NATIONS, name) ?? { ...NOBODY, fill: tint(name, 38, 70) }, own(theme.nations, name))
        : NOBODY,
    height(level) {
      const tints = level < 0 ? DEPTHS : (theme.heights ?? HEIGHTS);
      return tints[Math.min(Math.ceil(Math.abs(level)), tints.length) - 1] ?? 'none';
    },
    tone: (tone) => theme.tones?.[tone] ?? TONES[tone],
  };
}
