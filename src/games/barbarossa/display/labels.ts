import { openQuestion } from '../../../core/agenda.js';
import { counted } from '../../../core/lists.js';
import { strengthOf } from '../../../systems/close-combat/losses.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { findUnit } from '../rules/units.js';
import type { State } from '../state.js';
import type { Mode } from '../terms.js';
import type { Barbarossa } from '../types.js';
import { nameOf, namesIn, placeOf, placesIn } from './names.js';

const HOW: Readonly<Record<Mode, string>> = {
  normal: '',
  strategic: ' by strategic movement',
  rail: ' by rail',
  sea: ' by sea',
};

const DECLINES: Partial<Record<string, string>> = {
  interdiction: 'Close no more railways',
  'air-support': 'Commit no air unit',
  reveal: 'Reveal no leader',
  advance: 'Do not advance',
  reorganisation: 'Spend no more replacement points',
  reinforcements: 'Hold back the rest',
  'leader-placement': 'Leave the rest in the pool',
} satisfies Partial<Record<Barbarossa['question'], string>>;

const movers = (state: State, { unit, with: others = [] }: CommandOf<'move' | 'overrun'>): string =>
  namesIn(state, state.move?.units.includes(unit) && others.length === 0 ? state.move.units : [unit, ...others]);

const along = (state: State, path: readonly string[]): string =>
  `to ${placesIn(state, path.slice(-1))}${path.length > 1 ? ` through ${placesIn(state, path.slice(0, -1))}` : ''}`;

function select(state: State, { unit }: CommandOf<'select'>): string {
  const [question, name] = [openQuestion(state), nameOf(state, unit)];
  if (question === 'reorganisation') return `Rebuild a corps with ${name}`;
  return `${findUnit(state, unit) ? 'Move' : 'Place'} ${name}`;
}

function lose(state: State, { unit: id }: CommandOf<'lose'>): string {
  const unit = findUnit(state, id);
  const loss =
    unit && unit.steps > 1
      ? `Reduce ${unit.name} from ${strengthOf(unit)} to ${strengthOf({ ...unit, steps: unit.steps - 1 })}`
      : `Lose ${nameOf(state, id)}`;
  return openQuestion(state) === 'retreat' ? `${loss}, and hold` : loss;
}

const LABELS: { readonly [Type in PlayerCommand['type']]: (state: State, command: CommandOf<Type>) => string } = {
  begin: () => 'Begin',
  'end-phase': ({ attacks }) => (attacks.length > 0 ? `Resolve ${counted(attacks.length, 'attack')}` : 'End the phase'),
  decline: (state) =>
    openQuestion(state) === 'advance' && state.combat?.advanced.length
      ? 'Advance no further'
      : (DECLINES[openQuestion(state)] ?? 'Decline'),
  select,
  join: (state, { unit }) => `Bring ${nameOf(state, unit)} along`,
  move: (state, command) =>
    `Move ${movers(state, command)} to ${placesIn(state, command.path.slice(-1))}${HOW[command.mode ?? 'normal']}`,
  overrun: (state, command) => `Overrun ${placeOf(state, command.hex)} with ${movers(state, command)}`,
  drop: (state, { unit }) => `Leave ${nameOf(state, unit)} behind`,
  stop: ({ move }) => (move?.mode === null ? 'Stay here for this phase' : 'Stop here'),
  attack: (state, { units, hexes }) => `Attack ${placesIn(state, hexes)} with ${namesIn(state, units)}`,
  support: () => 'Commit an air unit',
  interdict: (state, { hex }) => `Close the railway in ${placeOf(state, hex)}`,
  lose,
  retreat: (state, { unit, path }) =>
    path.length > 0
      ? `Retreat ${nameOf(state, unit)} ${along(state, path)}`
      : `Give ground, and lose ${nameOf(state, unit)}`,
  advance: (state, { unit, path }) => `Advance ${nameOf(state, unit)} ${along(state, path)}`,
  eliminate: (state, { unit }) => `Give up ${nameOf(state, unit)}`,
  reveal: (state, { unit }) => `Reveal ${nameOf(state, unit)}`,
  withdraw: (state, { unit }) => `Withdraw ${nameOf(state, unit)}`,
  restore: (state, { leader, unit }) => `Restore ${nameOf(state, unit)} with a point from ${nameOf(state, leader)}`,
  rebuild: (state, { hex, points, strength }) =>
    `Rebuild a ${points === 1 ? 'reduced' : 'full'} corps${strength === undefined ? '' : ` of printed strength ${strength}`} in ${placeOf(state, hex)}, for ${counted(points, 'point')}`,
  place: (state, { unit, hex }) => `Place ${nameOf(state, unit)} in ${placeOf(state, hex)}`,
  'place-leader': (state, { hex }) => `Place a leader in ${placeOf(state, hex)}`,
};

export const label = (state: State, command: PlayerCommand): string =>
  (LABELS[command.type] as (state: State, command: PlayerCommand) => string)(state, command);
