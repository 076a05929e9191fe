// A position from a few lines, and a position as text.
import { map } from 'fp-ts/lib/Either.js';
import { shape } from '../core/codec.js';
import { groupBy } from '../core/lists.js';
import type { Checked } from '../core/problem.js';
import type { Hex } from '../hex/grid.js';
import { boardSketchFields, decodeWorked, sketchBoard } from '../hex/sketch.js';
import { drawText } from '../hex/text.js';
import { boardOf, unitsOf } from './position.js';
import type { Stock } from './stock.js';
import type { OpenScenario, Terms } from './terms.js';

const Worked = shape({}, boardSketchFields);

const only = (value: object, keeps: (key: string) => boolean): object =>
  Object.fromEntries(Object.entries(value).filter(([key]) => keeps(key)));

const usualTerrain = ({ terrain }: Terms): string => (terrain.includes('clear') ? 'clear' : terrain[0]);

/** The game's own fields of a scenario are those of `model`, unless the sketch gives them. */
export const sketchOf = (terms: Terms, model: object, position: object): Checked<OpenScenario> =>
  map((worked: typeof Worked._A): OpenScenario => {
    const board = sketchBoard(worked);
    const legend = Object.entries(board.legend).map(
      ([mark, name]) => [mark, name === 'clear' ? usualTerrain(terms) : name] as const,
    );
    return {
      title: 'A sketch',
      board: { ...board, legend: Object.fromEntries(legend) },
      units: [],
      start: only(position, (key) => Object.hasOwn(terms.position, key)),
      ...only(model, (key) => Object.hasOwn(terms.scenario ?? {}, key)),
      // A misspelt field passes into the scenario, where `setup` names it.
      ...only(position, (key) => !Object.hasOwn(terms.position, key) && !Object.hasOwn(boardSketchFields, key)),
    };
  })(decodeWorked(Worked, position));

const listed = (fields: object): string =>
  Object.entries(fields)
    .map(([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ');

/** The part of the map that has units on it, with a stack shown by its top unit and a plus. */
export function diagramOf(terms: Terms, state: Stock['state']): string {
  const board = boardOf(state);
  const units = unitsOf(state);
  const stacks = groupBy(units, ({ hex }) => board.hex(hex));
  const note = (hex: Hex): string => {
    const [top, next] = stacks.get(hex) ?? [];
    if (top) return `[${next ? `${top.id.slice(0, 4)}+` : top.id.slice(0, 5)}]`;
    return board.terrain(hex) === usualTerrain(terms) ? '.' : board.terrain(hex);
  };
  return [
    listed(only(state, (key) => Object.hasOwn(terms.position, key))),
    drawText(board, [...stacks.keys()], note),
    ...units.map(({ id, hex, ...rest }) => `  ${hex}  ${id}: ${listed(rest)}`),
  ].join('\n');
}
