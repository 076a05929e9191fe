// The support and action phases: which unit acts, and what it does.
import type { CommandOf, PlayerCommand } from '../../../games/assault/commands.js';
import { boardOf, cardOf } from '../../../games/assault/theatre.js';
import { directTargets, indirectTargets } from '../../../games/assault/rules/fire/scanning.js';
import { covers } from '../../../games/assault/rules/fire/targets.js';
import { findUnit, hexOf, isArtillery, isVehicle, rangeBetween } from '../../../games/assault/rules/units.js';
import type { State, Unit } from '../../../games/assault/state.js';
import type { Action, Side } from '../../../games/assault/terms.js';
import { cornerToward } from '../../../hex/facing.js';
import { type Goal, type Goals, goalsOf, turnsTo } from './goals.js';
import { bestThreat, groundFor, nearestEnemy } from './ground.js';
import { gainOfMove, nextSteps } from './moves.js';
import { meleeWorth, shotWorth } from './odds.js';
import { best, ofType } from '../choosing.js';
import { kept } from './kept.js';

type Legal = readonly PlayerCommand[];
type Order = CommandOf<'activate'>;

/** An activation must gain this much, or the unit is better kept for reaction fire. */
const WORTHWHILE = 0.3;
/** What a fast action costs in dice. */
const WINDED = 0.8;
const [TRENCH, FIGHTING_ON, SCORING] = [0.6, 2, 100];
const URGENT = { gun: 0.5, holding: 1, supporting: 2, taking: 4, errand: 8 };
/** Passengers get off so many hexes from the goal or the enemy. */
const [NEAR_GOAL, NEAR_ENEMY] = [3, 5];

function bestShot(state: State, legal: Legal, action: Action, floor?: number): CommandOf<'fire'> | undefined {
  const eyes = action === 'indirect' ? findUnit(state, state.activation?.observer) : undefined;
  const worthOf = (shot: CommandOf<'fire'>): number => {
    const [firer, target] = [findUnit(state, shot.unit), findUnit(state, shot.target)];
    return firer && target ? shotWorth(state, firer, target, action, eyes) : 0;
  };
  return best(ofType(legal, 'fire'), worthOf, floor);
}

export const reaction = (state: State, legal: Legal): PlayerCommand | undefined =>
  bestShot(state, legal, 'fire', WORTHWHILE);

function fireWorth(state: State, unit: Unit, { action, observer }: Order): number {
  const eyes = findUnit(state, observer) ?? unit;
  const targets = action === 'indirect' ? indirectTargets(state, unit, eyes) : directTargets(state, unit);
  return Math.max(0, ...targets.map((target) => shotWorth(state, unit, target, action, eyes)));
}

function isTimeToUnload(state: State, unit: Unit, goal: Goal): boolean {
  const enemy = nearestEnemy(state, unit);
  const isThere =
    boardOf(state).distance(hexOf(state, unit), goal.hex) <= NEAR_GOAL ||
    (enemy !== undefined && rangeBetween(state, unit, enemy) <= NEAR_ENEMY);
  return isThere && goal.task !== 'cross';
}

function bestOrder(state: State, unit: Unit, goal: Goal, orders: readonly Order[]): Order | undefined {
  const known = new Map<string, number>();
  const worthOf = groundFor(state, unit, goal);
  const ground = (hex: string): number => kept(known, hex, () => worthOf(hex));
  const isThere = hexOf(state, unit) === goal.hex;
  const isLeavingNow = isThere && goal.task === 'cross';
  const stays = isThere && (goal.task === 'take' || goal.task === 'dig');
  const enemy = nearestEnemy(state, unit);
  const gainOf = (order: Order): number => {
    const moving = (): number => (stays ? 0 : isLeavingNow ? SCORING : gainOfMove(state, unit, order.action, ground));
    switch (order.action) {
      case 'fire':
        return fireWorth(state, unit, order);
      case 'normal':
        return moving();
      case 'fast':
        return moving() - WINDED;
      case 'move-fire':
        return enemy && rangeBetween(state, unit, enemy) <= 2 * cardOf(state, unit).movement + 2
          ? moving() - WORTHWHILE
          : 0;
      case 'dig-in':
        return !stays ? 0 : goal.task === 'dig' ? SCORING : bestThreat(state, unit) > 0 ? 0 : TRENCH;
      case 'resume':
        return enemy ? meleeWorth(state, unit, enemy) + FIGHTING_ON : 0;
      case 'unload':
        return isTimeToUnload(state, unit, goal) ? SCORING : 0;
      default:
        return 0;
    }
  };
  return best(orders, gainOf, WORTHWHILE);
}

/** How badly a unit needs to act: for its shot, or to get where it is wanted. */
export function urgency(state: State, unit: Unit, goals: Goals): number {
  const goal = goals(unit);
  if (unit.carrier !== null) return isTimeToUnload(state, unit, goal) ? URGENT.taking : 0;
  if (goal.reserved?.includes(hexOf(state, unit))) return URGENT.errand;
  const turns = turnsTo(state, unit, goal.hex)(hexOf(state, unit));
  const errand = URGENT.errand + 1 / (1 + turns);
  const travel = {
    support: Math.min(turns, isArtillery(state, unit) ? URGENT.gun : URGENT.supporting),
    take: turns > 0 ? URGENT.taking : URGENT.holding,
    dig: errand,
    cross: errand,
  }[goal.task];
  return travel + bestThreat(state, unit) + (unit.melee ? FIGHTING_ON : 0);
}

/** The most urgent unit that has something worth doing. */
export function action(state: State, side: Side, legal: Legal): Order | undefined {
  const [goals, orders] = [goalsOf(state, side), ofType(legal, 'activate')];
  const queue = state.units[side]
    .filter(({ id }) => orders.some(({ unit }) => unit === id))
    .map((unit) => ({ unit, need: urgency(state, unit, goals) }))
    .sort((one, other) => other.need - one.need);
  for (const { unit } of queue) {
    const order = bestOrder(
      state,
      unit,
      goals(unit),
      orders.filter((each) => each.unit === unit.id),
    );
    if (order) return order;
  }
  return undefined;
}

/** A turn that brings the nearest enemy into the arc, if it is outside. */
function faceEnemy(state: State, turns: readonly CommandOf<'turn'>[]): PlayerCommand | undefined {
  return turns.find(({ unit: id, facing }) => {
    const unit = findUnit(state, id);
    const enemy = unit && nearestEnemy(state, unit);
    if (!unit || !enemy || covers(state, unit, hexOf(state, enemy))) return false;
    return facing === cornerToward(boardOf(state), hexOf(state, unit), hexOf(state, enemy));
  });
}

export function support(state: State, legal: Legal): PlayerCommand | undefined {
  const shells = ofType(legal, 'activate').filter(({ action }) => action === 'indirect');
  const worthOf = (order: Order): number => {
    const unit = findUnit(state, order.unit);
    return unit ? fireWorth(state, unit, order) / (order.observer ? 2 : 1) : 0;
  };
  return faceEnemy(state, ofType(legal, 'turn')) ?? best(shells, worthOf, WORTHWHILE);
}

/** A step that the rules ask for: falling back, getting off, or making room. */
export function bestStep(state: State, side: Side, legal: Legal): PlayerCommand | undefined {
  const goals = goalsOf(state, side);
  return best(ofType(legal, 'move'), ({ unit: id, path: [hex = ''] }) => {
    const unit = findUnit(state, id);
    return unit ? groundFor(state, unit, goals(unit))(hex) : 0;
  });
}

export function activation(state: State, side: Side, legal: Legal): PlayerCommand | undefined {
  const [unit, action] = [findUnit(state, state.activation?.unit), state.activation?.action];
  if (!unit || !action) return undefined;
  if (action === 'unload') return bestStep(state, side, legal);
  const shot = bestShot(state, legal, action);
  if (shot && action !== 'move-fire') return shot;
  const [[exit], [stop]] = [ofType(legal, 'exit'), ofType(legal, 'stop')];
  if (exit) return exit;
  const goal = goalsOf(state, side)(unit);
  const step = nextSteps(state, unit, action, groundFor(state, unit, goal), !stop);
  if (step) return step;
  const isPressingOn = goal.task === 'cross' && isVehicle(state, unit);
  return (isPressingOn ? undefined : faceEnemy(state, ofType(legal, 'turn'))) ?? shot;
}
