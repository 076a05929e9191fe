import type { About } from '../../../core/citation.js';
import type { PlayerCommand } from '../commands.js';
import type { State } from '../state.js';

export function concerns({ move, combat }: State, command: PlayerCommand): About {
  const stackOf = (unit: string, others: readonly string[] = []): string[] => [
    unit,
    ...(move?.units.includes(unit) ? move.units : []),
    ...others,
  ];
  switch (command.type) {
    case 'begin':
    case 'end-phase':
    case 'decline':
      return {};
    case 'select':
    case 'join':
    case 'drop':
    case 'lose':
    case 'eliminate':
    case 'reveal':
    case 'withdraw':
      return { units: [command.unit] };
    case 'move':
      return { units: stackOf(command.unit, command.with), hexes: command.path };
    case 'overrun':
      return { units: stackOf(command.unit, command.with), hexes: [command.hex] };
    case 'stop':
      return { units: move?.units };
    case 'attack':
      return { units: command.units, hexes: command.hexes };
    case 'support':
      return { hexes: combat?.hexes };
    case 'interdict':
    case 'place-leader':
      return { hexes: [command.hex] };
    case 'retreat':
    case 'advance':
      return { units: [command.unit], hexes: command.path };
    case 'restore':
      return { units: [command.leader, command.unit] };
    case 'rebuild':
      return { units: [command.leader], hexes: [command.hex] };
    case 'place':
      return { units: [command.unit], hexes: [command.hex] };
  }
}
