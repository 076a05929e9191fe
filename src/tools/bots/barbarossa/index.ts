import type { PlayerCommand } from '../../../games/barbarossa/commands.js';
import type { Barbarossa } from '../../../games/barbarossa/types.js';
import { type Bot, insistOnSeat, randomBot, type Seat } from '../../bot.js';
import { ofType } from '../choosing.js';
import { advance, declare, giveGround, sacrifice, support } from './combat.js';
import { goOn, nextMove } from './movement.js';
import { place, placeLeader, reorganise, withdraw } from './reserves.js';

/** What it wants to do; `undefined` if nothing. */
function wish({ decision, side, legal, imagined }: Seat<Barbarossa>): PlayerCommand | undefined {
  switch (decision.kind) {
    case 'roll':
    case 'draw':
    case 'begin':
    case 'interdiction':
      return undefined;
    case 'reveal':
      return ofType(legal, 'reveal')[0];
    case 'movement':
      // An untried leader commands nobody (11.2.1).
      return ofType(legal, 'reveal')[0] ?? nextMove(imagined(), side, legal);
    case 'move':
      return goOn(imagined(), legal);
    case 'attacks':
      return declare(imagined(), side, legal);
    case 'air-support':
      return support(imagined());
    case 'losses':
      return sacrifice(imagined(), ofType(legal, 'lose'));
    case 'overstacking':
      return sacrifice(imagined(), ofType(legal, 'eliminate'));
    case 'retreat':
      return giveGround(imagined(), legal);
    case 'advance':
      return advance(imagined(), legal);
    case 'withdrawal':
      return withdraw(imagined(), legal);
    case 'reorganisation':
      return reorganise(imagined(), legal);
    case 'leader-placement':
      return placeLeader(imagined(), legal);
    case 'set-up':
    case 'reinforcements':
    case 'militia':
      return place(imagined(), legal);
  }
}

const isPass = ({ type }: PlayerCommand): boolean => type === 'decline' || type === 'end-phase' || type === 'stop';

/** Plays either side of Shin Barbarossa: the Axis drives on the cities, and the Soviets garrison and screen them. */
export const barbarossaBot: Bot<Barbarossa> = (seat) => {
  insistOnSeat('barbarossaBot', seat, 'barbarossa');
  return (seat.legal.length > 1 ? wish(seat) : undefined) ?? seat.legal.find(isPass) ?? randomBot(seat);
};
