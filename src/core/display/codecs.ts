// The shapes of what is drawn. A caller may hang fields of its own on any of them, and any text may be empty.
import { isLeft } from 'fp-ts/lib/Either.js';
import { type Codec, codec, decimal, type Fields, flag, integer, isRecord, listOf, nullable } from '../codec.js';
import { oneOf, plain } from '../codec.js';
import { MOST_HEXES } from '../limits.js';
import type { Atlas, Face, Overlay, Scene } from './picture.js';

/** An object with at least these fields. */
function having<A>(required: Fields, optional: Fields = {}): Codec<A> {
  const parts = Object.entries({ ...required, ...optional });
  const isExcused = (key: string, value: unknown): boolean => value === undefined && key in optional;
  return codec(
    'an object',
    (value) => isRecord(value) && parts.every(([key, part]) => isExcused(key, value[key]) || part.is(value[key])),
    (value, context) =>
      parts.flatMap(([key, type]) => {
        if (!isRecord(value) || isExcused(key, value[key])) return [];
        const result = type.validate(value[key], [...context, { key, type, actual: value[key] }]);
        return isLeft(result) ? result.left : [];
      }),
  );
}

const words = plain<string>('text', { type: 'string' }, (value) => typeof value === 'string');
const many = <A>(item: Codec<A>): Codec<readonly A[]> => listOf(item, 0, MOST_HEXES * 6);
const Line = integer(-MOST_HEXES, MOST_HEXES);
const Near = decimal(-100, 100);
const Links = many(having({ kind: words, from: words, to: words }));

export const Labels = many(words);

export const AtlasShape = having<Atlas>({
  title: words,
  layout: having({ hexes: oneOf(['flat', 'pointy']), shifted: oneOf(['odd', 'even']) }),
  hexes: many(
    having(
      { hex: words, column: Line, row: Line, terrain: Labels },
      {
        aliases: Labels,
        level: Near,
        name: words,
        shapes: listOf(having({ terrain: words, outline: listOf(having({ x: Near, y: Near })) }, { level: Near })),
      },
    ),
  ),
  hexsides: Links,
  routes: Links,
});

const BADGE = { text: words, name: words };
const FACE = {
  id: words,
  side: nullable(words),
  name: words,
  designation: words,
  emblem: words,
  figures: words,
  badges: listOf(having(BADGE)),
};
const FACE_EXTRAS = {
  alias: words,
  nation: words,
  size: words,
  flipped: flag,
  spent: flag,
  facing: decimal(-3600, 3600),
};

export const FaceShape = having<Face>(FACE, FACE_EXTRAS);

export const SceneShape = having<Scene>(
  {
    tracks: listOf(having({ name: words, value: words })),
    counters: listOf(having({ ...FACE, hex: words }, FACE_EXTRAS)),
    markers: many(having({ ...BADGE, hex: words, kind: words }, { side: words, toward: Labels })),
    trays: listOf(having({ name: words, counters: listOf(FaceShape) })),
  },
  { atlas: AtlasShape },
);

const Tone = oneOf(['good', 'warning', 'bad']);

export const OverlayShape = having<Overlay>({
  type: oneOf(['reach', 'zoc', 'supply', 'sight']),
  hexes: many(having({ hex: words, tone: Tone }, { text: words })),
  lines: many(having({ hexes: Labels, tone: Tone })),
});
