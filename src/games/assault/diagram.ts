import type { Hex } from '../../hex/grid.js';
import { drawText } from '../../hex/text.js';
import { theatreOf } from './theatre.js';
import { allUnits, hexOf, isInfantry } from './rules/units.js';
import type { State, Unit } from './state.js';

function shown(state: State, unit: Unit): string {
  const { hex, name, facing, damage, marker, morale, melee, immobilised, carrier } = unit;
  const notes = [
    !isInfantry(state, unit) && `facing ${facing}`,
    damage > 0 && `${damage} damage`,
    marker,
    morale,
    melee && `${melee} close combat`,
    immobilised && 'immobilised',
    carrier && `aboard ${carrier}`,
  ];
  return `  ${hex}  ${[name, ...notes.filter(Boolean)].join(', ')}`;
}

/** The part of the map that has units on it, with German units in [brackets], Soviet ones in (parentheses), and ^ for a hill. */
export function diagram(state: State): string {
  const { board, hill } = theatreOf(state);
  const units = allUnits(state);
  const note = (hex: Hex): string => {
    const [top, other] = units.filter((unit) => hexOf(state, unit) === hex);
    if (!top) return (hill(hex) ? '^' : '') + (board.terrain(hex) === 'clear' ? '.' : board.terrain(hex));
    const id = other ? `${top.id.slice(0, 4)}+` : top.id.slice(0, 5);
    return top.side === 'german' ? `[${id}]` : `(${id})`;
  };
  const map = drawText(
    board,
    units.map((unit) => hexOf(state, unit)),
    note,
  );
  return [`Turn ${state.turn}, ${state.phase}`, map, ...units.map((unit) => shown(state, unit))].join('\n');
}
