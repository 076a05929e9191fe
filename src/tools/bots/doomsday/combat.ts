// Fighting a combat, and paying for a defeat.
import { isRight } from 'fp-ts/lib/Either.js';
import { sum } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../../games/doomsday/commands.js';
import type { Unit } from '../../../games/doomsday/counters.js';
import { spareSteps } from '../../../games/doomsday/rules/bookkeeping/attrition.js';
import { roleOf } from '../../../games/doomsday/rules/combat/dice.js';
import { standOf } from '../../../games/doomsday/rules/combat/procedure.js';
import { findUnit, sizeOf } from '../../../games/doomsday/rules/forces.js';
import { zonesEntered } from '../../../games/doomsday/rules/losses/retreat.js';
import type { Bill } from '../../../games/doomsday/rules/losses/terms.js';
import type { State } from '../../../games/doomsday/state.js';
import { theatreOf } from '../../../games/doomsday/theatre.js';
import type { Preview } from '../../../games/doomsday/types.js';
import { byUnit } from './activation.js';
import { best } from '../choosing.js';
import { accept, type Answer, type Answers, listed, type Table } from './choice.js';
import { friendsIn, goalOf, hasRoom, isObjective, isPost, march } from './ground.js';
import { defenceWorth, equipmentWorth } from './odds.js';

function previewOf({ game }: Table, state: State, command: PlayerCommand): Preview {
  const preview = game.preview(state, command);
  return isRight(preview) ? preview.right : {};
}

/** The spread that the side can expect after a command, which is negative for a defeat. */
const spreadAfter = (seat: Table, state: State, command: PlayerCommand): number =>
  sum(
    (previewOf(seat, state, command).outcomes ?? []).map(
      ({ result: { winner, spread = 0 }, probability }) => (winner === seat.side ? spread : -spread) * probability,
    ),
  );

/** The best equipment, and then every other kind of support. */
const support: Answer = (seat, state) => {
  if (!state.combat) return undefined;
  const stand = standOf(state, state.combat, roleOf(state.combat, seat.side));
  const worth = (command: CommandOf<'use-equipment'>): number =>
    byUnit(state, (unit) => equipmentWorth(stand, unit, command.slot))(command);
  return (
    best(listed(seat, 'use-equipment'), worth, 0) ??
    seat.legal.find(({ type }) => type !== 'pass' && type !== 'use-equipment')
  );
};

/** The D10 spends the defender, which costs the Warsaw Pact its next move, so it takes the D6 while that should win. */
const defenceDie: Answer = (seat, state) => {
  const dice = listed(seat, 'choose-die');
  const small = dice.find(({ die }) => die === 6);
  const isEnough = small && seat.side === 'pact' && spreadAfter(seat, state, small) > -1;
  return isEnough ? small : best(dice, ({ die }) => die);
};

const reroll: Answer = (seat, { combat }) =>
  best(
    listed(seat, 'reroll'),
    ({ roller }) => {
      const { faces = 0, die = 0 } = combat?.[roleOf(combat, roller)] ?? {};
      return ((faces + 1) / 2 - die) * (roller === seat.side ? 1 : -1);
    },
    0,
  );

/** Only if that wins the combat. */
const pressing: Answer = (seat, state) =>
  listed(seat, 'press-attack').find((command) => {
    const { attack = 0, defence = 0 } = previewOf(seat, state, command).totals ?? {};
    return attack > defence;
  });

/** What the bot would as soon give up, in replacement points. */
const PRICES = { step: 2.5, unit: 6, cadre: 10, point: 12, post: 9, zone: 1.5, retreat: [0, 0.6, 4.5, 8] };

const priceOfLosing = (unit: Unit): number => (unit.kind === 'cadre' ? PRICES.cadre : PRICES.unit);

function priceOfRetreat(state: State, bill: Bill, retreat: CommandOf<'retreat'>, unit: Unit): number {
  const { board, isNeutral } = theatreOf(state);
  const { path } = retreat;
  const end = path.at(-1) ?? unit.hex;
  const isLost = isNeutral(board.hex(end)) || !hasRoom(state, unit, end);
  return (
    (PRICES.retreat[path.length] ?? 0) +
    (isLost ? 2 * priceOfLosing(unit) : 0) +
    (isPost(state, unit) ? PRICES.post : 0) +
    zonesEntered(state, bill, retreat) * (path.length > 1 ? PRICES.zone : 0.1) +
    march(state, end, goalOf(state, unit)) / 100
  );
}

/** For each loss that a command pays. */
function priceOf(state: State, bill: Bill, command: PlayerCommand): number {
  switch (command.type) {
    case 'spend-fieldwork':
      return bill.owed > 1 ? 0 : 1.5;
    case 'spend-replacement':
      return command.cadre === undefined ? 1 : 2;
    case 'spend-victory-point':
      return PRICES.point;
    case 'spend-size':
      return byUnit(state, (unit) =>
        spareSteps(unit) > 0 ? PRICES.step : priceOfLosing(unit) + (isPost(state, unit) ? PRICES.post : 0),
      )(command);
    case 'retreat':
      return (
        byUnit(state, (unit) => priceOfRetreat(state, bill, command, unit))(command) /
        Math.min(command.path.length, bill.owed)
      );
    default:
      return 1000;
  }
}

const losses: Answer = ({ legal }, state) => {
  const { bill } = state;
  return bill ? best(legal, (command) => -priceOf(state, bill, command)) : undefined;
};

/** The Warsaw Pact presses on, and NATO leaves its cover only to take back an objective. */
const advance: Answer = (seat, state) => {
  const [hex = ''] = seat.decision.hexes ?? [];
  const isWanted = (unit: Unit): boolean =>
    hasRoom(state, unit, hex) &&
    !isPost(state, unit) &&
    (unit.side === 'pact' || (isObjective(state, hex) && friendsIn(state, unit, hex).length === 0));
  return best(
    listed(seat, 'advance'),
    byUnit(state, (unit) => (isWanted(unit) ? sizeOf(unit) : 0)),
    0,
  );
};

/** A good marker goes to its own strongest unit, and a bad one to the enemy's, or else to its own weakest. */
const snafu: Answer = (seat, state) =>
  best(listed(seat, 'place-snafu'), ({ unit: id, snafu }) => {
    const unit = findUnit(state, id);
    return unit ? (sizeOf(unit) + 1) * ((unit.side === seat.side) === (snafu === 'great-leader') ? 1 : -1) : 0;
  });

export const COMBAT: Answers = {
  'chit-choice': (seat, state) => best(seat.legal, (command) => spreadAfter(seat, state, command)),
  'night-battle': accept,
  'defending-unit': (seat, state) =>
    best(
      listed(seat, 'name-defender'),
      byUnit(state, (unit) => defenceWorth(state, unit)),
    ),
  participants: accept,
  'combat-support': support,
  shelling: (seat, state) => best(listed(seat, 'take-shelling'), byUnit(state, spareSteps)),
  'defence-die': defenceDie,
  'leader-reroll': reroll,
  pressing,
  losses,
  advance,
  snafu,
};
