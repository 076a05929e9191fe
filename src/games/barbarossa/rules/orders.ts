// Section 18: the orders of Hitler and Stalin.
import { bar } from '../../../core/citation.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { isSupplied } from '../../../systems/supply/supply.js';
import type { Scenario } from '../scenario.js';
import type { State, Unit } from '../state.js';
import type { Order } from '../terms.js';
import { RAILWAY, theatreFor, theatreOf } from '../theatre.js';
import { type Bar, type Play, step } from '../types.js';
import { controls } from './control.js';
import { linesTo } from './lines.js';
import { isCombatUnit } from './units.js';

/** An order is met by the control of any one of its places, or as `isMet` allows. */
export const OBJECTIVES: Readonly<Record<Order, readonly string[]>> = {
  leningrad: ['Leningrad'],
  'isolate-leningrad': ['Leningrad'],
  smolensk: ['Smolensk'],
  kiev: ['Kiev'],
  typhoon: ['Moscow'],
  south: ['Kharkov', 'Kursk'],
  sevastopol: ['Sevastopol'],
};

const typhoonRange = (turn: number): number => (turn <= 4 ? 8 : turn === 5 ? 6 : 4);

function isMet(state: State, order: Order): boolean {
  const { board, place, eastEdge } = theatreOf(state);
  if (order === 'typhoon') {
    const isNear = ({ hex }: Unit): boolean =>
      board.distance(board.hex(hex), place('Moscow')) <= typhoonRange(state.turn);
    return state.units.axis.filter(isCombatUnit).some(isNear);
  }
  if (OBJECTIVES[order].some((name) => controls(state, 'axis', name))) return true;
  return (
    order === 'isolate-leningrad' && !isSupplied(board, linesTo(state, 'soviet', eastEdge, RAILWAY), place('Leningrad'))
  );
}

/** A small map may lack an order's objective, and then there is no order. */
export const isOnMap = (scenario: Scenario, order: Order): boolean =>
  OBJECTIVES[order].some((name) => theatreFor(scenario).place(name) !== NOWHERE);

export const rollOrder = step('roll-order', {}, (play) => {
  const { turn, orders } = play.state;
  if (turn === 1) return;
  const die = play.roll('5.1.2', '1d6', 'the Hitler order').total;
  const rolled = theatreOf(play.state).orders[turn - 2]?.[die - 1];
  const order = rolled && isOnMap(play.state.scenario, rolled) ? rolled : null;
  if (order) play.set({ orders: [...orders, order] });
  play.emit({ type: 'order-rolled', rule: '5.1.2', die, order });
});

export function judgeOrders(play: Play): void {
  const { state } = play;
  const missed = state.orders.filter((order) => !isMet(state, order));
  for (const order of state.orders)
    play.emit({ type: 'order-judged', rule: '18.1', order, met: !missed.includes(order) });
  play.set({
    orders: state.readings.missedOrders === 'once' ? [] : missed,
    ordersMissed: state.ordersMissed + missed.length,
  });
}

export const STAND_FAST: Bar = bar('stalin-order', '18.2', 'may not leave the South-West Front before turn 3');

export const isOrderedToStand = (state: State, unit: Unit, hex: Hex): boolean =>
  unit.side === 'soviet' && state.turn <= 2 && theatreOf(state).isIn('south-west-front', hex);
