import { openQuestion } from '../../../core/agenda.js';
import type { About } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { boardOf } from '../theatre.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { cardId } from './faces.js';

const given = (...names: readonly (string | undefined)[]): string[] => names.filter((name) => name !== undefined);

const onCard = (state: State, side: Side, unitCard: string): string[] =>
  idsOf(state.units[side].filter(({ card }) => card === unitCard));

function choice(state: State, { side, option }: CommandOf<'choose'>): About {
  const board = boardOf(state);
  switch (openQuestion(state)) {
    case 'opponent':
    case 'displacement':
      return { units: [option] };
    case 'raid':
      return { units: [cardId(enemyOf(side), option)] };
    case 'lost-point':
      return { units: onCard(state, side, option) };
    case 'area':
      return { hexes: [...(board.regions.get(option) ?? [])].map(board.label) };
    default:
      return {};
  }
}

export function concerns(state: State, command: PlayerCommand): About {
  switch (command.type) {
    case 'begin':
    case 'decline':
    case 'pass':
    case 're-roll':
      return {};
    case 'choose':
      return choice(state, command);
    case 'select':
    case 'turn':
    case 'exit':
      return { units: [command.unit] };
    case 'place':
      return { units: given(command.unit, command.carrier), hexes: [command.hex] };
    case 'discard':
      return { units: [cardId(command.side, command.card)] };
    case 'allocate':
      return { units: onCard(state, command.side, command.unitCard) };
    case 'play':
      return {
        units: given(cardId(command.side, command.card), command.unit, command.other),
        hexes: given(command.hex),
      };
    case 'activate':
      return { units: given(command.unit, command.observer) };
    case 'move':
      return { units: [command.unit], hexes: command.path };
    case 'fire': {
      const target = state.screened
        ? undefined
        : state.units[enemyOf(command.side)].find(({ id }) => id === command.target);
      return { units: given(command.unit, command.observer, command.target), hexes: given(target?.hex) };
    }
    case 'smoke':
    case 'overrun':
      return { units: [command.unit], hexes: [command.hex] };
    case 'board':
      return { units: [command.unit, command.carrier] };
    case 'stop':
      return { units: given(state.activation?.unit) };
  }
}
