// Labels for activating and moving.
import { isRight } from 'fp-ts/lib/Either.js';
import { spaced } from '../../../core/display/display.js';
import { capitalised } from '../../../core/lists.js';
import { reduceMovement } from '../../../systems/movement/movement.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import type * as activation from '../rules/activation/terms.js';
import { findHq, findUnit } from '../rules/forces.js';
import { refreshCost } from '../rules/logistics/hq-refresh.js';
import { FACE_NAMES } from '../rules/losses/terms.js';
import { costOf, COSTS_TO_BRUSH } from '../rules/movement/attacks.js';
import { policyOf, progressOf } from '../rules/movement/costs.js';
import { costToDeploy } from '../rules/movement/deployment.js';
import { modeOf, type Mover, moverOf, pointsLeft } from '../rules/movement/mover.js';
import { segmentOf } from '../rules/movement/reach.js';
import type * as movement from '../rules/movement/terms.js';
import type { State } from '../state.js';
import { ATTACK_NAMES, inPoints } from '../terms.js';
import { questionOf } from './asked.js';
import { equipmentOf, inMode, type Labels, nameOf, placeOf } from './words.js';

const priced = (sixths: number | undefined): string => (sixths ? ` (${inPoints(sixths)} MP)` : '');

/** A minimum move costs only what is left (3.4.3). */
function costOfMove(state: State, mover: Mover, command: CommandOf<'move'>): number | undefined {
  const walked = reduceMovement(policyOf(state, mover, modeOf(mover, command.mode)), progressOf(mover), command);
  return isRight(walked) ? Math.min(walked.right.state.spent - mover.move.spent, pointsLeft(mover)) : undefined;
}

/** An order that costs movement points, with its price if the force is known. */
export function orderInWords(state: State, mover: Mover | undefined, order: PlayerCommand): string {
  switch (order.type) {
    case 'move':
      return `Move to ${placeOf(state, order.path.at(-1))}${inMode(order.mode)}${priced(mover && costOfMove(state, mover, order))}`;
    case 'attack': {
      const { attack, hex, mode } = order;
      const cost = mover && costOf(mover, attack, modeOf(mover, mode));
      return `${capitalised(ATTACK_NAMES[attack])} on ${placeOf(state, hex)}${mode === 'road-column' ? ' from road column' : ''}${priced(cost)}`;
    }
    case 'brush-aside':
      return `Brush aside the defenders of ${placeOf(state, order.hex)} with a D${order.die}${inMode(order.mode)}${priced(COSTS_TO_BRUSH[order.die])}`;
    case 'bridge-river':
      return `Call engineers to cross to ${placeOf(state, order.hex)}${inMode(order.mode)}`;
    case 'deploy':
      return order.terrain === undefined
        ? 'Deploy in the clear'
        : `Deploy in the ${spaced(order.terrain)}${priced(costToDeploy(state, order.terrain))}`;
    default:
      return capitalised(spaced(order.type));
  }
}

function order(state: State, command: PlayerCommand & { readonly unit: string }): string {
  const segment = segmentOf(state);
  return orderInWords(state, segment && moverOf(state, segment, command.unit), command);
}

export const movementLabels: Labels<keyof typeof activation.commands | keyof typeof movement.commands> = {
  'activate-hq': (state, { hq }) =>
    `Activate ${nameOf(state, hq)}${questionOf(state) === 'reserve-activation' ? ' for reserve movement' : ''}`,
  activate: (state, { unit }) =>
    `Activate ${nameOf(state, unit)}${questionOf(state) === 'hq-activation' ? ' alone, out of contact' : ''}`,
  'relocate-hq': (state, { hq }) => `Displace ${nameOf(state, hq)} to the rear`,
  rally: (state, { unit }) => `Rally ${nameOf(state, unit)} from being ${findUnit(state, unit)?.morale ?? 'shaken'}`,
  're-equip': (state, { unit, slot }) =>
    `Re-equip ${nameOf(state, unit)} with a level of ${equipmentOf(state, unit, slot)} (1 replacement point)`,
  'fly-in-supplies': (state, { unit, marker }) =>
    `Fly supplies to ${nameOf(state, unit)}, against ${FACE_NAMES[marker]}`,
  'refresh-hq'(state, { hq: id }) {
    const hq = findHq(state, id);
    return `Refresh ${nameOf(state, id)}${hq ? ` (${refreshCost(state, hq)} supply)` : ''}`;
  },
  'eliminate-excess': (state, { unit }) => `Eliminate ${nameOf(state, unit)}`,

  'select-mover': (state, { unit }) => `Move ${nameOf(state, unit)}`,
  move: order,
  attack: order,
  'brush-aside': order,
  'bridge-river': order,
  deploy: order,
  'take-mode': (_, { mode }) => (mode === 'road-column' ? 'Form road column here' : 'Take cross-country mode here'),
  detach: (state, { counter }) => `Detach ${nameOf(state, counter)}, for 1 size`,
  'stay-in-column': () => 'Stay in road column, and lose 1 size',
  displace: (state, { hq, hex }) => `Displace ${nameOf(state, hq)} to ${placeOf(state, hex)}`,
};
