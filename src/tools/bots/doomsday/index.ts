import type { Doomsday } from '../../../games/doomsday/types.js';
import { type Bot, insistOnSeat } from '../../bot.js';
import { ACTIVATION } from './activation.js';
import { AIR } from './air.js';
import type { Answers } from './choice.js';
import { COMBAT } from './combat.js';
import { LOGISTICS } from './logistics.js';
import { MOVEMENT } from './movement.js';

const ANSWERS: Answers = { ...LOGISTICS, ...AIR, ...ACTIVATION, ...MOVEMENT, ...COMBAT };

/**
 * Drives on the objectives as the Warsaw Pact, and garrisons them as NATO. It keeps its lines of communication, attacks
 * at good odds, and uses no chemical or nuclear weapon. Where it has no opinion, it declines or takes the first choice.
 */
export const doomsdayBot: Bot<Doomsday> = (seat) => {
  insistOnSeat('doomsdayBot', seat, 'doomsday');
  const { legal, decision } = seat;
  const answer = ANSWERS[decision.kind]?.(seat, seat.imagined());
  return answer ?? legal.find(({ type }) => type === 'pass') ?? (legal[0] as Doomsday['command']);
};
