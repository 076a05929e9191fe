import { groupBy } from '../../core/lists.js';
import type { Hex } from '../../hex/grid.js';
import { drawText } from '../../hex/text.js';
import { strengthOf } from '../../systems/close-combat/losses.js';
import { isUntried } from './rules/units.js';
import type { State, Unit } from './state.js';
import { boardOf } from './theatre.js';

const shown = (unit: Unit): string =>
  `  ${unit.hex}  ${unit.id}: ${unit.name}, ${unit.nation} ${unit.kind}, ${isUntried(unit) ? 'untried' : `strength ${strengthOf(unit)}`}`;

/** The part of the map that has units on it, with Axis units in [brackets] and Soviet ones in (parentheses). */
export function diagram(state: State): string {
  const board = boardOf(state);
  const units = [...state.units.axis, ...state.units.soviet];
  const stacks = groupBy(units, ({ hex }) => board.hex(hex));
  const note = (hex: Hex): string => {
    const [top, ...under] = stacks.get(hex) ?? [];
    if (!top) return board.terrain(hex) === 'clear' ? '.' : board.terrain(hex);
    const id = under.length > 0 ? `${top.id.slice(0, 4)}+` : top.id.slice(0, 5);
    return top.side === 'axis' ? `[${id}]` : `(${id})`;
  };
  return [
    `Turn ${state.turn}, ${state.phase}, ${state.weather}`,
    drawText(board, [...stacks.keys()], note),
    ...units.map(shown),
  ].join('\n');
}
