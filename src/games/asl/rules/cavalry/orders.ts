// What horses add to the Movement Phase's commands.
import { isRefusal } from '../../../../core/citation.js';
import type { Handler, Handlers, Task } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Asl } from '../../types.js';
import { stackFor } from '../movement/declarations.js';
import type { Stack } from '../movement/stack.js';
import { stacksOf, unitsAt } from '../units.js';
import { charging } from './charge.js';
import { spurring } from './gallop.js';
import { looseAt } from './horses.js';
import { joining, leading, releasing } from './leading.js';
import { dismounting, horsesToMount, mounting } from './saddle.js';

type AnyHandler = Required<Handler<Asl, PlayerCommand, object>>;

const ORDERS = {
  mount: mounting,
  dismount: dismounting,
  gallop: spurring,
  charge: charging,
  'lead-horses': leading,
  'release-horses': releasing,
  'join-horses': joining,
} as Readonly<Record<string, unknown>> as Readonly<Record<string, AnyHandler>>;

const isAllowed = (state: State, command: PlayerCommand): boolean => !ORDERS[command.type]?.check(state, command, {});

/** `again` puts the phase's question back. */
export const ridingOrders = (again: () => Task): Handlers<Asl, object> =>
  Object.fromEntries(
    Object.entries(ORDERS).map(([type, { check, answer }]): [string, AnyHandler] => [
      type,
      {
        check,
        answer(play, command, payload) {
          answer(play, command, payload);
          play.later(again());
        },
      },
    ]),
  );

function* stackOrders(state: State, side: Side, stack: Stack): Generator<PlayerCommand> {
  const horses = horsesToMount(state, stack[0]);
  if (horses.length > 0) yield { type: 'mount', side };
  if (horses.length > 1) for (const { id } of horses) yield { type: 'mount', side, horse: id };
  if (stack.every(({ mounted }) => mounted === undefined)) return;
  yield { type: 'dismount', side };
  yield { type: 'gallop', side };
  for (const target of [...stacksOf(state, enemyOf(side)).keys()].sort()) {
    yield { type: 'charge', side, target };
    for (const { id } of stack) yield { type: 'charge', side, target, mol: id };
  }
}

function* herdOrders(state: State, side: Side): Generator<PlayerCommand> {
  const own = state.horses.filter((horse) => horse.side === side);
  const led = own.filter(({ ledBy }) => ledBy !== undefined);
  for (const { id: horse, location } of led) {
    yield { type: 'release-horses', side, horse };
    for (const { id } of led.filter((other) => other.location === location)) {
      yield { type: 'join-horses', side, horse, other: id };
    }
  }
  for (const horse of own.filter((each) => looseAt(state, each.location).includes(each))) {
    for (const { id } of unitsAt(state, side, horse.location)) {
      yield { type: 'lead-horses', side, unit: id, horse: horse.id };
    }
  }
}

export function ridingOptions(state: State, side: Side): PlayerCommand[] {
  if (!state.horses.some((horse) => horse.side === side)) return [];
  const stack = stackFor(state, side);
  const candidates = [...(isRefusal(stack) ? [] : stackOrders(state, side, stack)), ...herdOrders(state, side)];
  return candidates.filter((command) => isAllowed(state, command));
}

/** Whether the selected units, with one more, could mount or dismount even if they could not move. */
export function canChangeSeat(state: State, side: Side, counter: string): boolean {
  const types = state.horses.length > 0 ? (['mount', 'dismount'] as const) : [];
  return types.some((type) => isAllowed(state, { type, side, units: [counter] }));
}
