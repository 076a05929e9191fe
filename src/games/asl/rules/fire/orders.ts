// The commands that pick a Fire Group and its target, which are the same in every phase.
import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { refusal } from '../../../../core/citation.js';
import type { Handlers, Task } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Asl, Refusal } from '../../types.js';
import { select, setSelection } from '../changes.js';
import { planner } from '../planning.js';
import { boardOf, selectionOf } from '../units.js';
import { type Aiming, barsAttack } from './aiming.js';
import type { Fire } from './attacks.js';
import { enlist } from './duties.js';
import { isFault } from './faults.js';
import type { Group } from './group.js';
import { barsPick, listPicks } from './picking.js';
import { declare } from './resolution.js';
import { attacksOf, listAttacks } from './targets.js';
import { mannerFields } from './terms.js';

export function fireOptions(state: State, side: Side): PlayerCommand[] {
  const commands: PlayerCommand[] = [];
  listPicks(state, side, commands);
  const picked = selectionOf(state, side);
  const group = picked.length > 0 ? enlist(state, side, picked) : undefined;
  if (group && !isFault(group)) listAttacks(state, group, commands);
  return commands;
}

export function attacksBy(state: State, side: Side, names: readonly string[]): Fire[] {
  const group = enlist(state, side, names);
  return isFault(group) ? [] : attacksOf(state, group);
}

const MANNERS = new Set(Object.keys(mannerFields));

/** The aim of a `fire` command, with each Location under the name that a state uses. */
function aimingOf(state: State, command: Fire): Aiming {
  const { place } = boardOf(state);
  const { target, spray } = command;
  const aiming: Record<string, unknown> = { target: place(target)?.label ?? target };
  for (const key in command) {
    const value = command[key as keyof Fire];
    if (value !== undefined && MANNERS.has(key)) aiming[key] = value;
  }
  if (spray !== undefined) aiming.spray = place(spray)?.label ?? spray;
  return aiming as Aiming;
}

interface Order {
  readonly group: Group;
  readonly aiming: Aiming;
}

function plan(state: State, command: Fire): Order | Refusal {
  const { side, firers } = command;
  const names = firers ? selectionOf(state, side).concat(firers) : selectionOf(state, side);
  if (names.length === 0) return refusal('no-firers', 'A7.1', 'Nobody has been picked to fire');
  const group = enlist(state, side, names);
  if (isFault(group)) return group.refusal();
  const aiming = aimingOf(state, command);
  return barsAttack(state, group, aiming) ?? { group, aiming };
}

const orders = planner<Fire, Order>(plan);

/** The group and the aim of a `fire` command, or why it is refused. */
export function order(state: State, command: Fire): Either<Refusal, Order> {
  const planned = plan(state, command);
  return 'group' in planned ? right(planned) : left(planned);
}

export const unfinished = (state: State, side: Side): Refusal | undefined =>
  selectionOf(state, side).length > 0
    ? refusal('unfinished', 'A7.5', 'The Fire Group that has been picked must fire first')
    : undefined;

/** The handlers that every fire question shares. `again` puts that question back. */
export const firing = (again: () => Task): Handlers<Asl, object> => ({
  select: {
    check: (state, { side, counter }) => barsPick(state, side, counter),
    answer(play, command) {
      select(play, command);
      play.later(again());
    },
  },
  fire: {
    check: orders.check,
    answer(play, command) {
      const planned = orders.planFor(play.state, command);
      setSelection(play, command.side, []);
      if ('group' in planned) declare(play, planned.group, planned.aiming);
      play.later(again());
    },
  },
});
