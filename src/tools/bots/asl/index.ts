// A bot for Advanced Squad Leader.
import type { PlayerCommand } from '../../../games/asl/commands.js';
import { boardOf, placeAt } from '../../../games/asl/rules/units.js';
import type { State } from '../../../games/asl/state.js';
import { enemyOf, type Side } from '../../../games/asl/terms.js';
import type { Asl } from '../../../games/asl/types.js';
import { type Bot, insistOnSeat, randomBot, type Seat } from '../../bot.js';
import { whereabouts } from './aims.js';
import { best, ofType } from '../choosing.js';
import { advance, attack } from './close-combat.js';
import { fire } from './fire.js';
import { compelledStep, move } from './movement.js';
import { rally, rout } from './recovery.js';
import { setUp } from './set-up.js';

/** `undefined` leaves the decision to `routine`. */
type Decider = (seat: Seat<Asl>) => PlayerCommand | undefined;
type Planner = (state: State, side: Side, legal: readonly PlayerCommand[]) => PlayerCommand | undefined;

/** Always worth doing when they are offered. */
const WELCOME = ['conceal', 'show', 'harden', 'inflict-casualties', 'appoint-commissar', 'rearm'];
/** Offered in any decision, or in many, and never the answer to it. */
const IDLE = ['reveal', 'drop', 'deploy', 'transfer', 'massacre', 'abandon-prisoner', 'handle-weapon'];

/** The position is imagined only if one of these commands is on offer. */
const planning =
  (plan: Planner, ...types: PlayerCommand['type'][]): Decider =>
  ({ side, legal, imagined }) =>
    legal.some(({ type }) => types.includes(type)) ? plan(imagined(), side, legal) : undefined;

function placeSniper(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const enemies = whereabouts(state, enemyOf(side));
  const { range } = boardOf(state);
  return best(
    ofType(legal, 'place-sniper'),
    ({ hex }) => -Math.min(...enemies.map((it) => range(placeAt(state, hex), it))),
  );
}

const compelled = planning(compelledStep, 'move');

const DECIDERS: Partial<Record<Seat<Asl>['decision']['kind'], Decider>> = {
  'set-up': setUp,
  'sniper-placement': planning(placeSniper, 'place-sniper'),
  rally: planning(rally, 'recover', 'repair', 'rally'),
  fire: planning(fire, 'select', 'fire'),
  'first-fire': planning(fire, 'select', 'fire'),
  move: (seat) =>
    planning(move, 'select', 'place-dc')(seat) ?? (ofType(seat.legal, 'pass').length > 0 ? undefined : compelled(seat)),
  impulse: compelled,
  rout: planning(rout, 'rout'),
  'rout-on': planning(rout, 'rout'),
  advance: planning(advance, 'select'),
  'close-combat-attack': attack,
};

/** It declines what it has no plan for, and if it may not, does any of the things that are asked of it. */
function routine(seat: Seat<Asl>): PlayerCommand {
  const { legal } = seat;
  const useful = legal.filter(({ type }) => !IDLE.includes(type));
  const deeds = useful.filter(({ type }) => type !== 'select');
  return (
    legal.find(({ type }) => WELCOME.includes(type)) ??
    ofType(legal, 'pass')[0] ??
    randomBot({ ...seat, legal: [deeds, useful].find(({ length }) => length > 0) ?? legal })
  );
}

/**
 * Takes or holds what the Victory Conditions count, moves from cover to cover, fires whole groups where they will do
 * most harm, and closes at good odds. It judges lines of sight by eye, and is sometimes wrong.
 */
export const aslBot: Bot<Asl> = (seat) => {
  insistOnSeat('aslBot', seat, 'asl');
  return DECIDERS[seat.decision.kind]?.(seat) ?? routine(seat);
};
