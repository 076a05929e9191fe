// What a game made from terms has to draw, worked out from its board, its units and its position.
import { isRecord } from '../core/codec.js';
import { badge, type Display, spaced, track } from '../core/display/display.js';
import { capitalised } from '../core/lists.js';
import { EMBLEMS, type Face, type PlacedFace, type Scene } from '../core/display/picture.js';
import { atlasOf } from '../hex/atlas.js';
import { NOWHERE } from '../hex/grid.js';
import { boardOf, findUnit, unitsOf } from './position.js';
import type { Stock } from './stock.js';
import type { OpenUnit, Terms } from './terms.js';

type Restyle = (state: Stock['state'], unit: OpenUnit) => Partial<Face>;

const [LONGEST_DESIGNATION, LONGEST_FIGURES, LONGEST_BADGE] = [6, 9, 4];

/** The game's own fields, in the order that its terms give them. */
const fieldsOf = (holder: object, fields: object): (readonly [string, unknown])[] =>
  Object.keys(fields).map((name) => [name, isRecord(holder) ? holder[name] : undefined]);

/** "movementLeft" as "movement left". */
const inPlainWords = (name: string): string => spaced(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).toLowerCase();

/** Numbers are its figures, as many as fit. A flag that is set is a badge, and a field that names an emblem gives it. */
function faceOf(terms: Terms, unit: OpenUnit): PlacedFace {
  const { id, side, hex, unsupplied } = unit;
  const fields = fieldsOf(unit, terms.unit);
  const numbers = fields.map(([, value]) => value).filter((value) => typeof value === 'number');
  const name = fields.find(([field]) => field === 'name')?.[1];
  return {
    id,
    side,
    hex,
    name: typeof name === 'string' ? name : id,
    designation: id.slice(0, LONGEST_DESIGNATION),
    emblem: EMBLEMS.find((emblem) => fields.some(([, value]) => value === emblem)) ?? 'infantry',
    figures:
      numbers.map((_, i) => numbers.slice(0, i + 1).join('-')).findLast(({ length }) => length <= LONGEST_FIGURES) ??
      '',
    badges: [
      ...badge(unsupplied, 'OOS', 'out of supply'),
      ...fields.flatMap(([field, value]) =>
        badge(value === true, field.slice(0, LONGEST_BADGE).toUpperCase(), inPlainWords(field)),
      ),
    ],
  };
}

/** Only a single value makes a track. */
function readingOf(terms: Terms, value: unknown): string | null {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return `${value}`;
  if (typeof value !== 'string') return null;
  return capitalised((Object.hasOwn(terms.sides, value) ? terms.sides[value] : undefined) ?? spaced(value));
}

const tracksOf = (terms: Terms, state: Stock['state']): Scene['tracks'] => [
  ...fieldsOf(state, terms.position).flatMap(([name, value]) =>
    track(capitalised(inPlainWords(name)), readingOf(terms, value)),
  ),
  ...track('Winner', state.outcome && (readingOf(terms, state.outcome.winner) ?? 'Neither side')),
];

export const displayOf = (terms: Terms, restyle?: Restyle): Partial<Display<Stock>> => ({
  atlas: (scenario) => atlasOf(scenario.title, boardOf({ scenario }), scenario.board),
  scene: (state) => ({
    tracks: tracksOf(terms, state),
    counters: unitsOf(state).map((unit) => ({ ...faceOf(terms, unit), ...restyle?.(state, unit) })),
    markers: [],
    trays: [],
  }),
  // A game names its own fields, so they are known by what they hold.
  concerns(state, command) {
    const named = Object.entries(command)
      .flatMap(([field, value]: [string, unknown]) => (field === 'type' || field === 'side' ? [] : [value].flat()))
      .filter((value) => typeof value === 'string');
    return {
      units: named.filter((id) => findUnit(state, id)),
      hexes: named.filter((hex) => boardOf(state).hex(hex) !== NOWHERE),
    };
  },
});
