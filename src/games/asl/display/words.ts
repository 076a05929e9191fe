// How prompts and labels name things, using only what a side knows.
import { inWords } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { mayInspect } from '../rules/concealment/covering.js';
import { typeOf, weaponTypeOf } from '../rules/personnel.js';
import { reserveOf } from '../rules/set-up/reserve.js';
import { ownUnit, ownWeapon, seenUnit } from '../rules/units.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';

/** A counter that the side has still to set up. */
function waiting(state: State, side: Side, id: string): string | undefined {
  const counter = state.muster?.side === side ? reserveOf(state).counters.find((each) => each.id === id) : undefined;
  if (!counter) return undefined;
  if (counter.kind === 'unit') return `${typeOf(state, counter.recruit).name} ${id}`;
  if (counter.kind === 'weapon') return `${weaponTypeOf(state, counter).name} ${id}`;
  return `a ${counter.kind === 'dummy' ? 'Dummy' : 'foxhole'} of ${counter.force.name ?? counter.force.id}`;
}

/** What a counter prints, and then the id that tells it from others of its type: "4-6-7 g1". */
function named(state: State, side: Side, name: string): string {
  const own = ownUnit(state, side, name);
  if (own) return `${typeOf(state, own).name} ${own.id}`;
  const lying = state.phase === 'set-up' ? undefined : state.weapons.find(({ weapon }) => weapon.id === name);
  const { weapon } = ownWeapon(state, side, name) ?? lying ?? {};
  if (weapon) return `${weaponTypeOf(state, weapon).name} ${name}`;
  const enemy = seenUnit(state, enemyOf(side), name);
  if (enemy && !enemy.concealed && mayInspect(state, side, enemy)) return `${typeOf(state, enemy).name} ${name}`;
  return waiting(state, side, name) ?? name;
}

const MOST_NAMED = 4;

export function allNamed(state: State, side: Side, names: readonly string[]): string {
  const shown = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
  const others = shown === names ? [] : [`${names.length - shown.length} others`];
  return inWords([...shown.map((name) => named(state, side, name)), ...others]);
}

/** Names the counters of a command as its side knows them. */
export interface Namer {
  readonly state: State;
  readonly one: (name: string) => string;
  readonly all: (names: readonly string[]) => string;
}

export type Labels<Type extends PlayerCommand['type']> = {
  readonly [Each in Type]: (command: CommandOf<Each>, namer: Namer) => string;
};

/** The parts that apply, with commas between them. */
export const phrase = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(', ');

/** Hexsides and corners in turn, clockwise from north. */
const BEARINGS = [
  'north',
  'north-north-east',
  'north-east',
  'east',
  'south-east',
  'south-south-east',
  'south',
  'south-south-west',
  'south-west',
  'west',
  'north-west',
  'north-north-west',
];

export const bearingName = (clock: number): string => BEARINGS[clock] ?? 'north';
export const cornerName = (corner: number): string => bearingName(2 * corner + 1);

export const namerFor = (state: State, side: Side): Namer => ({
  state,
  one: (name) => named(state, side, name),
  all: (names) => allNamed(state, side, names),
});
