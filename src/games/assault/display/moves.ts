// The attempts that take a unit to a hex under its own power.
import type { Attempt } from '../../../core/display/display.js';
import { counted } from '../../../core/lists.js';
import type { PlayerCommand } from '../commands.js';
import { boardOf } from '../theatre.js';
import { reach, whyNot } from '../queries.js';
import { barsAction, newActivation } from '../rules/actions.js';
import { moverOf } from '../rules/movement/moving.js';
import { priceOverrun } from '../rules/movement/overrun.js';
import { stanceOf } from '../rules/movement/stance.js';
import { carriersFor } from '../rules/movement/transport.js';
import { manoeuvresFrom } from '../rules/movement/ways.js';
import { enemiesIn, isArtillery, isTrackedArmour } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import type { Action } from '../terms.js';
import type { Assault, Refusal } from '../types.js';
import { label } from './labels.js';

export type Tried = Attempt<Assault> | Refusal;

export const plainly = (state: State, command: PlayerCommand): Attempt<Assault> => ({
  label: label(state, command),
  commands: [command],
});

const isActive = (state: State, { id }: Unit): boolean => state.activation?.unit === id;

/** Steps in a row become one path, which goes on by itself when the enemy holds fire (8.2). */
function joined(state: State, unit: Unit, action: Action, picks: readonly PlayerCommand[]): PlayerCommand[] {
  const commands: PlayerCommand[] = [];
  for (const pick of picks) {
    const last = commands.at(-1);
    if (last?.type === 'move' && pick.type === 'move')
      commands.splice(-1, 1, { ...last, path: [...last.path, ...pick.path] });
    else commands.push(pick);
  }
  const [first, ...rest] = commands;
  if (isActive(state, unit)) return commands;
  return first?.type === 'move'
    ? [{ ...first, action }, ...rest]
    : [{ type: 'activate', side: unit.side, unit: unit.id, action }, ...commands];
}

function moveTo(state: State, unit: Unit, hex: string, action: Action): Tried[] {
  const { side, id } = unit;
  const way = reach(state, id, action).find((each) => each.hex === hex);
  if (!way) {
    const refused = whyNot(state, id, hex, action);
    if (refused?.code !== 'out-of-points') return refused ? [refused] : [];
    return [{ ...refused, message: `${unit.name} has too few movement points to get to ${hex}` }];
  }
  const words = label(state, {
    type: 'move',
    side,
    unit: id,
    path: way.path,
    ...(!isActive(state, unit) && { action }),
  });
  const move = {
    label: `${words}, for ${counted(way.cost, 'movement point')}`,
    commands: joined(state, unit, action, way.commands),
  };
  const rides = carriersFor(state, unit, hex).map((carrier) => ({
    label: `${move.label}, and board ${carrier.name}`,
    commands: [...move.commands, { type: 'board', side, unit: id, carrier: carrier.id } as const],
  }));
  return rides.length > 0 ? rides : [move];
}

/** By the action in progress, or else by each that moves first. Close combat is entered without firing (12.0). */
export function moves(state: State, unit: Unit, hex: string): Tried[] {
  if (isActive(state, unit)) {
    const tried = moveTo(state, unit, hex, 'normal');
    const step = plainly(state, { type: 'move', side: unit.side, unit: unit.id, path: [hex] });
    // It may step into a friend's hex on its way to another (9.0).
    return tried.some((each) => 'commands' in each)
      ? tried
      : [...tried, { ...step, label: `${step.label}, to go on from there` }];
  }
  const actions: Action[] =
    enemiesIn(state, unit, hex).length > 0 ? ['normal', 'fast'] : ['normal', 'fast', 'move-fire'];
  const [normal = [], fast = [], ...others] = actions.map((action) => moveTo(state, unit, hex, action));
  // When even a fast action falls short, that is the more telling refusal.
  const isFarther = normal.every((tried) => 'code' in tried) && !barsAction(state, unit, 'fast');
  return (isFarther ? [fast, normal, ...others] : [normal, fast, ...others]).flat();
}

/** The cheapest run at a gun (9.10.3). */
export function overruns(state: State, unit: Unit, hex: string): Tried[] {
  if (!isTrackedArmour(state, unit) || !enemiesIn(state, unit, hex).some((enemy) => isArtillery(state, enemy)))
    return [];
  const mover = (isActive(state, unit) ? moverOf(state) : undefined) ?? {
    state,
    unit,
    activation: newActivation(unit, 'fast'),
  };
  const overrun: PlayerCommand = { type: 'overrun', side: unit.side, unit: unit.id, hex };
  for (const { stance, picks } of manoeuvresFrom(mover, stanceOf(mover))) {
    const { facing, spent, reversed, end } = stance;
    const there = {
      state,
      unit: { ...unit, hex: boardOf(state).label(stance.hex), facing },
      activation: { ...mover.activation, spent, reversed },
    };
    if (end === null && typeof priceOverrun(there, hex) === 'number')
      return [{ label: label(state, overrun), commands: joined(state, unit, 'fast', [...picks, overrun]) }];
  }
  return [];
}
