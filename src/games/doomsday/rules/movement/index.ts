// What this section gives the game as a whole.
import { sum } from '../../../../core/lists.js';
import { MP } from '../../terms.js';
import type { Foreseen, Preview, Section } from '../../types.js';
import { facesInterdiction } from '../air/interdiction.js';
import { findUnit } from '../forces.js';
import { previewBridging } from './engineers.js';
import { segmentOf } from './reach.js';

/** What a command costs and leaves, in movement points. */
export function pointsPaid({ events }: Foreseen): Readonly<Record<string, number>> {
  const paid = events.filter((event) => event.type === 'moved' || event.type === 'points-spent');
  const last = paid.at(-1);
  return { cost: sum(paid.map(({ cost }) => Math.round(cost * MP))) / MP, ...(last && { left: last.left }) };
}

function previewMove(foreseen: Foreseen, isExposed: boolean): Preview {
  const steps = foreseen.events.filter((event) => event.type === 'moved');
  return {
    steps: steps.map(({ to, cost, rule }) => ({ hex: to, cost, rule })),
    modifiers: steps.flatMap(({ modifiers }) => modifiers),
    totals: pointsPaid(foreseen),
    assumes: isExposed ? [{ rule: '10.4.2', reason: 'the enemy does not interdict the move' }] : [],
  };
}

const WHILE_MOVING = 'only in a movement segment, once it is activated';

export const movement: Section = {
  timing: {
    'select-mover': ['7.4.1', `A force moves ${WHILE_MOVING}`],
    move: ['7.4.1', `A force moves ${WHILE_MOVING}`],
    'take-mode': ['7.4.2', `A unit takes a mode ${WHILE_MOVING}`],
    deploy: ['7.4.2', `A unit deploys ${WHILE_MOVING}`],
    attack: ['7.4.3', 'An activated unit declares an attack only during its initial movement'],
    'brush-aside': ['7.7.4.1', 'An activated unit brushes defenders aside only during its initial movement'],
    'bridge-river': ['16.4.2', 'Engineers help a unit over a river only while it is moving'],
    detach: ['14.1', 'A unit makes a detachment only during its own move'],
    'stay-in-column': ['10.4.2', 'Only a road column that has just been interdicted has this choice'],
    displace: ['12.3', 'An HQ is displaced only when it is forced out of its hex'],
  },
  preview(command, foreseen) {
    const { state } = foreseen;
    switch (command.type) {
      case 'move': {
        const isColumn = findUnit(state, command.unit)?.mode !== 'cross-country';
        return previewMove(foreseen, isColumn && facesInterdiction(state, command.side));
      }
      case 'deploy':
        return { totals: pointsPaid(foreseen) };
      case 'bridge-river': {
        const segment = segmentOf(state);
        return segment && previewBridging(state, segment, command.hex);
      }
      case 'detach':
      case 'stay-in-column':
        return { totals: { sizeLoss: 1 } };
      default:
        return undefined;
    }
  },
};
