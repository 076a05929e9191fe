// With every command equally likely, units wander near where they were placed. These weights draw them to the
// objectives and have them shoot, so that a random game shows the rules at work.
import type { PlayerCommand } from '../games/assault/commands.js';
import { battleOf, boardOf } from '../games/assault/field.js';
import { findUnit } from '../games/assault/rules/units.js';
import type { State } from '../games/assault/state.js';
import type { Assault } from '../games/assault/types.js';
import type { Leaning } from './random-play.js';

const [SELDOM, OFTEN] = [0.05, 10];

function gainOf(state: State, from: string, to: string): number {
  const board = boardOf(state);
  const { objectives, victory } = battleOf(state);
  const goals = victory.type === 'exit' ? [victory.hex] : victory.type === 'bridge' ? [victory.beyond] : objectives;
  const distance = (label: string): number =>
    Math.min(board.size, ...goals.map((goal) => board.distance(board.hex(label), board.hex(goal))));
  return distance(from) - distance(to);
}

function weightOf(state: State, command: PlayerCommand): number {
  switch (command.type) {
    case 'move':
      return gainOf(state, findUnit(state, command.unit)?.hex ?? '', command.path[0] ?? '') > 0 ? OFTEN : SELDOM;
    case 'fire':
    case 'overrun':
    case 'exit':
      return OFTEN;
    case 'activate':
      return command.action === 'fire' || command.action === 'indirect' || command.action === 'resume' ? OFTEN / 2 : 1;
    case 'pass':
    case 'turn':
    case 'discard':
      return SELDOM * 4;
    default:
      return 1;
  }
}

export const assaultLeaning: Leaning<Assault> = (state) => (command) => weightOf(state, command);
