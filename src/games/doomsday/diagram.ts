import { groupBy } from '../../core/lists.js';
import type { Hex } from '../../hex/grid.js';
import { drawText } from '../../hex/text.js';
import { type Force, hqMarks, unitMarks } from './counters.js';
import { forcesOf, isHq } from './rules/forces.js';
import type { State } from './state.js';
import { SIDES } from './terms.js';
import { boardOf } from './theatre.js';

function shown(force: Force): string {
  const marks = Object.entries(force)
    .filter(([name]) => name in unitMarks || name in hqMarks)
    .map(([name, value]) => (value === true ? name : `${name} ${String(value)}`));
  const figure = isHq(force) ? `range ${force.range}` : `size ${force.size}`;
  return `  ${force.hex}  ${force.id}: ${[`${force.nation} ${force.kind}`, figure, ...marks].join(', ')}`;
}

/** The part of the map that has forces on it, with the Warsaw Pact's in [brackets] and NATO's in (parentheses). */
export function diagram(state: State): string {
  const board = boardOf(state);
  const forces = SIDES.flatMap((side) => forcesOf(state, side));
  const stacks = groupBy(forces, ({ hex }) => board.hex(hex));
  const note = (hex: Hex): string => {
    const stack = stacks.get(hex) ?? [];
    const top = stack.at(-1);
    if (!top) return board.terrain(hex).replace(/^clear$/, '.');
    const id = stack.length > 1 ? `${top.id.slice(0, 4)}+` : top.id.slice(0, 5);
    return top.side === 'pact' ? `[${id}]` : `(${id})`;
  };
  const tracks = SIDES.map(
    (side) =>
      `  ${side}: ${Object.entries(state.tracks[side])
        .map((track) => track.join(' '))
        .join(', ')}`,
  );
  const heading = `Turn ${state.turn}, ${state.phase}, ${state.weather}`;
  return [heading, drawText(board, [...stacks.keys()], note), ...forces.map(shown), ...tracks].join('\n');
}
