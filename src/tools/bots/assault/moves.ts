// Where a move goes.
import type { PlayerCommand } from '../../../games/assault/commands.js';
import { boardOf } from '../../../games/assault/theatre.js';
import { reach } from '../../../games/assault/queries.js';
import { newActivation } from '../../../games/assault/rules/actions.js';
import { allowanceOf } from '../../../games/assault/rules/movement/allowance.js';
import { terrainCost } from '../../../games/assault/rules/movement/terrain.js';
import { enemiesIn, hexOf, isVehicle, passengersOf, standingIn } from '../../../games/assault/rules/units.js';
import type { State, Unit } from '../../../games/assault/state.js';
import type { Action } from '../../../games/assault/terms.js';
import { cheapest } from '../../../hex/search.js';
import { bestThreat, type Ground } from './ground.js';
import { best } from '../choosing.js';

/** The share of a shot that is left when it is fired on the move. */
const ON_THE_MOVE = 0.6;

/** A move and fire counts the shot at its end. */
const endingWorth = (state: State, unit: Unit, action: Action, ground: Ground): Ground =>
  action === 'move-fire' ? (hex) => ground(hex) + ON_THE_MOVE * bestThreat(state, { ...unit, hex }) : ground;

/** It does not board, so a friend's hex is no place to stop unless there is a close combat to join. */
const isOpenTo = (state: State, unit: Unit, hex: string): boolean =>
  enemiesIn(state, unit, hex).length > 0 || standingIn(state, unit.side, hex).length === 0;

/** Where a vehicle could get if turning were free. A search through every facing is too slow for each choice of action. */
function roughReach(state: State, unit: Unit, action: Action): string[] {
  const [board, start] = [boardOf(state), hexOf(state, unit)];
  const allowance = allowanceOf({ state, unit, activation: newActivation(unit, action) }, false).value;
  const mayClose = action !== 'move-fire' && passengersOf(state, unit).length === 0;
  const { hexes } = cheapest(
    board,
    [start],
    (from, _way, to) => {
      const cost = terrainCost(state, unit, from, to);
      const isHalted = from !== start && enemiesIn(state, unit, board.label(from)).length > 0;
      const isBarred = !mayClose && enemiesIn(state, unit, board.label(to)).length > 0;
      return typeof cost !== 'number' || isHalted || isBarred ? Infinity : cost;
    },
    allowance,
  );
  return hexes.slice(1).map(board.label);
}

/** What a unit that has yet to be activated may hope to gain by moving. */
export function gainOfMove(state: State, unit: Unit, action: Action, ground: Ground): number {
  const hexes = isVehicle(state, unit)
    ? roughReach(state, unit, action)
    : reach(state, unit.id, action).map(({ hex }) => hex);
  const worthOf = endingWorth(state, unit, action, ground);
  return Math.max(...hexes.filter((hex) => isOpenTo(state, unit, hex)).map((hex) => worthOf(hex))) - ground(unit.hex);
}

/** On the active unit's way to its best hex: the next turn, or all the steps up to one. None if it is there. */
export function nextSteps(
  state: State,
  unit: Unit,
  action: Action,
  ground: Ground,
  mustMove: boolean,
): PlayerCommand | undefined {
  const worthOf = endingWorth(state, unit, action, ground);
  const routes = reach(state, unit.id, action).filter(({ hex }) => isOpenTo(state, unit, hex));
  const { commands = [], path = [] } =
    best(routes, ({ hex }) => worthOf(hex), mustMove ? -Infinity : worthOf(unit.hex)) ?? {};
  const [first] = commands;
  const turn = commands.findIndex(({ type }) => type === 'turn');
  return first?.type === 'move' ? { ...first, path: turn < 0 ? path : path.slice(0, turn) } : first;
}
