// The counters and Locations that a command names or implies, those that act first.
import type { About } from '../../../core/citation.js';
import type { PlayerCommand } from '../commands.js';
import { strideOf } from '../rules/movement/declarations.js';
import { boardOf, ownUnit } from '../rules/units.js';
import type { State } from '../state.js';
import { actorsOf } from './asked.js';

type Type = PlayerCommand['type'];
type Field = PlayerCommand extends infer Each ? (Each extends object ? keyof Each : never) : never;

const COUNTERS: readonly Field[] = [
  'units',
  'firers',
  'attackers',
  'unit',
  'counter',
  'guard',
  'weapon',
  'weapons',
  'horse',
  'leader',
  'leaders',
  'other',
  'with',
  'by',
  'defenders',
];
const LOCATIONS: readonly Field[] = ['spray', 'location', 'hex', 'to', 'target'];

/** The commands whose `to` or `target` is a unit. */
const AT_A_UNIT: readonly Type[] = ['transfer', 'transfer-prisoner', 'massacre', 'snipe-first'];

/** The commands that are for the counters selected or moving, without naming them. */
const FOR_THE_PICKED: readonly Type[] = [
  'place',
  'equip',
  'move',
  'advance',
  'search',
  'overrun',
  'mount',
  'dismount',
  'gallop',
  'charge',
  'wave',
  'fire',
  'attack',
  'sniper-check',
];

const valuesIn = (command: Readonly<Record<string, unknown>>, fields: readonly Field[]): string[] =>
  fields.flatMap((field) => command[field]).filter((value) => typeof value === 'string');

function hexesOf(state: State, command: PlayerCommand): readonly string[] {
  if (command.type === 'rout') return command.path;
  if (command.type === 'move') return command.path.flatMap((stride) => strideOf(stride).to ?? []);
  if (command.type === 'attack') return state.fight ? [state.fight.location] : [];
  return AT_A_UNIT.includes(command.type) ? [] : valuesIn(command, LOCATIONS);
}

export function concerns(state: State, command: PlayerCommand): About {
  const { type, side } = command;
  const actors = FOR_THE_PICKED.includes(type) ? actorsOf(state, side, valuesIn(command, ['units', 'firers'])) : [];
  const named = valuesIn(command, AT_A_UNIT.includes(type) ? [...COUNTERS, 'to', 'target'] : COUNTERS);
  const engaged = type === 'attack' ? (state.fight?.engaged ?? []) : [];
  return {
    // A Sniper's "?" is a whole concealed stack, and no one counter.
    units: [...actors, ...named, ...engaged]
      .filter((name) => name !== '?')
      .map((name) => ownUnit(state, side, name)?.id ?? name),
    hexes: hexesOf(state, command).flatMap((label) => boardOf(state).place(label)?.label ?? []),
  };
}
