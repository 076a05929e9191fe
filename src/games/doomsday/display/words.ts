// The names and phrases that prompts and labels share.
import { counted, groupBy, inWords } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { findUnit } from '../rules/forces.js';
import type { SegmentKind } from '../rules/movement/terms.js';
import { type Target, targetName } from '../rules/weapons/terms.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import type { Mode, Slot } from '../terms.js';
import { boardOf } from '../theatre.js';

export type Labels<Type extends PlayerCommand['type']> = {
  readonly [Each in Type]: (state: State, command: CommandOf<Each>) => string;
};

/** Counters that share a name are told apart by their ids. */
const namesIn = memo(({ units, hqs, aircraft }: Scenario['counters']) => {
  const alike = [...groupBy([...units, ...hqs, ...aircraft], ({ name }) => name).values()];
  return new Map(alike.flatMap((same) => same.map(({ id, name }) => [id, same.length > 1 ? `${name} ${id}` : name])));
});

/** The name of a unit, an HQ or an aircraft, wherever it is. */
export const nameOf = ({ scenario }: Pick<State, 'scenario'>, id = 'the unit'): string =>
  namesIn(scenario.counters).get(id) ?? id;

export const namesOf = (state: State, ids: readonly string[]): string => inWords(ids.map((id) => nameOf(state, id)));

/** "23.37", or "Fulda (23.37)". */
export function placeOf(state: State, hex = 'the hex'): string {
  const { hex: at, placeName } = boardOf(state);
  const name = placeName(at(hex));
  return name ? `${name} (${hex})` : hex;
}

export function targetOf(state: State, target: Target): string {
  if (target.type === 'hex') return placeOf(state, target.hex);
  if (target.type === 'infrastructure') return 'the enemy infrastructure';
  return 'id' in target ? nameOf(state, target.id) : targetName(target);
}

/** The words that follow a verb of motion, with their leading space. */
export const inMode = (mode?: Mode): string =>
  mode === undefined ? '' : mode === 'road-column' ? ' in road column' : ' cross-country';

export const inVictoryPoints = (points: number): string => counted(points, 'victory point');

/** "primary M1". */
export function equipmentOf(state: State, unit: string | undefined, slot: Slot): string {
  const model = findUnit(state, unit ?? '')?.[slot];
  return model ? `${slot} ${model}` : `${slot} equipment`;
}

export const SEGMENT_NAMES: Readonly<Record<SegmentKind, string>> = {
  initial: 'initial movement',
  'out-of-contact': 'movement out of contact',
  reserve: 'reserve movement',
  bonus: 'bonus movement',
  exploitation: 'exploitation',
  hq: 'HQ movement',
  'reserve-hq': 'reserve HQ movement',
};
