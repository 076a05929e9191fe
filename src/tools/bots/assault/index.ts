import type { PlayerCommand } from '../../../games/assault/commands.js';
import type { Assault } from '../../../games/assault/types.js';
import { type Bot, insistOnSeat, randomBot, type Seat } from '../../bot.js';
import { answer, boost, discard, mending, reRoll } from './cards.js';
import { action, activation, bestStep, reaction, support } from './orders.js';
import { ofType } from '../choosing.js';
import { allocation, nextToPlace, placing, strongest } from './planning.js';

function go({ side, legal, imagined }: Seat<Assault>): PlayerCommand | undefined {
  const order = mending(imagined(), legal) ?? action(imagined(), side, legal);
  return order?.type === 'activate' ? (boost(legal, order) ?? order) : order;
}

/** `undefined` where it would rather do nothing, or has no preference. */
function preference(seat: Seat<Assault>): PlayerCommand | undefined {
  const { decision, side, legal, imagined, random } = seat;
  switch (decision.kind) {
    case 'formation':
    case 'face-down':
    case 'unit-type':
      return strongest(imagined(), legal);
    case 'deployment':
      return nextToPlace(imagined(), legal) ?? placing(imagined(), side, legal, random);
    case 'discard':
      return discard(legal);
    case 'command-points':
      return allocation(imagined(), side, legal);
    case 'support':
      return support(imagined(), legal);
    case 'action':
      return go(seat);
    case 'activation':
      return activation(imagined(), side, legal);
    case 'reaction':
      return reaction(imagined(), legal);
    case 'card':
      return answer(legal);
    case 're-roll':
      return reRoll(imagined(), side, legal);
    case 'fallback':
    case 'unloading':
    case 'displacement':
      return bestStep(imagined(), side, legal);
    case 'last-shot':
      return ofType(legal, 'choose').find(({ option }) => option === 'fire');
    default:
      return undefined;
  }
}

/** Sends a unit to each objective and the rest in support, by covered ways, and fires when that gains more than moving. */
export const assaultBot: Bot<Assault> = (seat) => {
  insistOnSeat('assaultBot', seat, 'assault');
  return (
    (seat.legal.length > 1 ? preference(seat) : undefined) ??
    seat.legal.find(({ type }) => type === seat.decision.decline?.type) ??
    randomBot(seat)
  );
};
