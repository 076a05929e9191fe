// A whole scenario from a few lines, for stating the position behind a ruling.
import { flatMap, map } from 'fp-ts/lib/Either.js';
import { codec, isRecord, listOf, shape } from '../../core/codec.js';
import type { Checked } from '../../core/problem.js';
import { decodeWorked } from '../../hex/sketch.js';
import { nationBehind, sharedComponentsFor } from './data/components.js';
import { type MapSketch, mapSketchFields, sharedSketchMap } from './map/index.js';
import { FORMAT, type Scenario, type Standing, type Start } from './scenario.js';

/**
 * A position on one board of open ground, 33 by 10, in the Axis Prep Fire Phase of turn 1, unless it says otherwise.
 * Both sides have an ELR of 5, and the components are those of the nations that it names. `scenario` replaces any
 * other part of the scenario.
 */
export interface Sketch extends Start, MapSketch {
  readonly scenario?: Partial<Scenario>;
}

const Worked = shape(
  {},
  {
    ...mapSketchFields,
    scenario: codec<object>('an object', isRecord),
    units: listOf(codec<object>('a unit', isRecord)),
  },
);

/** The nations that a sketch names anywhere, by themselves or by their counters. It may be junk, even a circular one. */
function nationsIn(position: Sketch): string[] {
  const parts = new Set<unknown>([position]);
  for (const part of parts) {
    if (typeof part === 'object' && part !== null) for (const each of Object.entries(part).flat()) parts.add(each);
  }
  const named = [...parts].flatMap((part) => (typeof part === 'string' ? (nationBehind(part) ?? []) : []));
  return named.length > 0 ? named : ['german', 'russian'];
}

/** It shares the bundled charts, since the game's `sketch` copies the whole scenario for its caller. */
export function sketch(position: Sketch): Checked<Scenario> {
  return flatMap(decodeWorked(Worked, position), () => {
    const { scenario, ...rest } = position;
    const part = (isDrawn: boolean): object =>
      Object.fromEntries(Object.entries(rest).filter(([key]) => Object.hasOwn(mapSketchFields, key) === isDrawn));
    const start: Start = { phase: 'prep-fire', ...part(false) };
    return map((drawn: Scenario['map']): Scenario => ({
      game: 'asl',
      format: FORMAT,
      title: 'A sketch',
      origin: 'stand-in',
      map: drawn,
      components: scenario?.components ?? sharedComponentsFor(nationsIn(position)),
      turns: 8,
      movesFirst: 'axis',
      sides: {
        axis: { name: 'Axis', elr: 5 },
        allied: { name: 'Allied', elr: 5 },
      },
      start,
      ...scenario,
    }))(sharedSketchMap(part(true)));
  });
}

const AXIS_TYPES = /^(german|ss|italian|finnish|axis-minor|hungarian|romanian|bulgarian|eritrean|vichy)-/;

/**
 * A unit for a sketch. Its side follows from its nation, unless `more` gives one, as a Dummy's must. Its weapons are
 * written `{ id, type }`.
 */
export const unit = (id: string, type: string, location: string, more?: Partial<Standing>): Standing => ({
  id,
  side: AXIS_TYPES.test(type) ? 'axis' : 'allied',
  type,
  location,
  ...more,
});
