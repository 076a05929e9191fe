// Picking a Fire Group and its target, which is the same in every phase.
import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { refusal } from '../../../../core/citation.js';
import { joined, plus } from '../../../../core/lists.js';
import type { Handlers, Task } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Asl, Refusal } from '../../types.js';
import { select, setSelection } from '../changes.js';
import { armsOf, firingTypeOf, isDummy, isSmc } from '../personnel.js';
import { isInPlay } from '../roster.js';
import { rangeBetween } from '../sight.js';
import { boardOf, ownUnit, placeAt, placeOf, sieve, unitsAt } from '../units.js';
import { type Aiming, barsAttack } from './aiming.js';
import { attacksOf, hasTarget } from './attacks.js';
import { enlist, unitOf } from './duties.js';
import type { Group } from './group.js';
import { type Fault, isFault } from './muster.js';
import { declare } from './resolution.js';
import { mannerFields } from './terms.js';

/** The faults that one more pick can mend: a leader for a gun, or someone for a leader to direct. */
const isMendable = ({ code }: Fault): boolean => code === 'lone-smc' || code === 'no-firepower';

/** Whether the group has a target, or would have with one more pick from the Location of its latest. */
function canBeCompleted(state: State, side: Side, names: readonly string[], group: Group | Fault): boolean {
  if (isFault(group) && !isMendable(group)) return false;
  if (!isFault(group) && hasTarget(state, group)) return true;
  const latest = unitOf(state, side, names[names.length - 1] ?? '');
  const completes = (mate: string): boolean => {
    const larger = names.includes(mate) ? undefined : enlist(state, side, plus(names, mate));
    return larger !== undefined && !isFault(larger) && hasTarget(state, larger);
  };
  return (
    latest !== undefined &&
    unitsAt(state, side, latest.location).some(
      ({ id, weapons }) => completes(id) || weapons.some((weapon) => completes(weapon.id)),
    )
  );
}

function barsPick(state: State, side: Side, name: string): Refusal | undefined {
  const picked = state.selected[side];
  const id = ownUnit(state, side, name)?.id ?? name;
  if (picked.includes(id)) return refusal('repeated-id', 'A7.33', `${name} is selected already`);
  const names = plus(picked, id);
  const group = enlist(state, side, names);
  if (canBeCompleted(state, side, names, group)) return undefined;
  return isFault(group)
    ? group.refusal()
    : refusal('no-target', 'A7.1', `With ${name}, the group would have nothing to fire at`);
}

interface Candidate {
  readonly place: Place;
  /** The unit's id and those of its weapons, each with a range beyond which it is of no use. */
  readonly parts: readonly { readonly name: string; readonly reach: number }[];
}

/** A SMC may be of use at any range, since he can direct or load. */
const candidatesOf = sieve((unit, state): Candidate | undefined => {
  if (!isInPlay(unit) || unit.broken || isDummy(unit)) return undefined;
  const own = { name: unit.id, reach: isSmc(state, unit) ? Infinity : Math.max(1, 2 * armsOf(state, unit).range) };
  const guns = unit.weapons.map((weapon) => ({
    name: weapon.id,
    reach: 2 * (firingTypeOf(state, weapon)?.range ?? 0),
  }));
  return { place: placeOf(state, unit), parts: joined([[own], guns]) };
});

export function fireOptions(state: State, side: Side): PlayerCommand[] {
  const picked = state.selected[side];
  const places = picked
    .map((name) => unitOf(state, side, name))
    .filter((unit) => unit !== undefined)
    .map((unit) => placeOf(state, unit));
  const moving = state.phase === 'movement' && state.exposure && placeAt(state, state.exposure.location);
  const commands: PlayerCommand[] = [];
  for (const { place, parts } of candidatesOf(state, side)) {
    // Anything may be picked at first, and then what stands in or beside the group.
    if (places.length > 0 && !places.some((other) => rangeBetween(state, other, place) <= 1)) continue;
    for (const { name, reach } of parts) {
      if (picked.includes(name) || (moving && rangeBetween(state, place, moving) > reach)) continue;
      const names = plus(picked, name);
      if (canBeCompleted(state, side, names, enlist(state, side, names)))
        commands.push({ type: 'select', side, counter: name });
    }
  }
  for (const aiming of picked.length > 0 ? attacksBy(state, side, picked) : []) {
    commands.push(Object.assign({ type: 'fire', side } as const, aiming));
  }
  return commands;
}

export function attacksBy(state: State, side: Side, names: readonly string[]): Aiming[] {
  const group = enlist(state, side, names);
  return isFault(group) ? [] : attacksOf(state, group);
}

const MANNERS = new Set(Object.keys(mannerFields));

/** The aim of a `fire` command, with each Location under the name that a state uses. */
function aimingOf(state: State, command: CommandOf<'fire'>): Aiming {
  const named = (label: string): string => boardOf(state).place(label)?.label ?? label;
  const aiming: Record<string, unknown> = { target: named(command.target) };
  for (const key in command) {
    const value = command[key as keyof typeof command];
    if (value !== undefined && MANNERS.has(key)) aiming[key] = value;
  }
  if (command.spray !== undefined) aiming.spray = named(command.spray);
  return aiming as Aiming;
}

const namesIn = (state: State, { side, firers }: CommandOf<'fire'>): readonly string[] =>
  firers ? [...state.selected[side], ...firers] : state.selected[side];

/** The group and the aim of a `fire` command, or why it is refused. */
export function order(state: State, command: CommandOf<'fire'>): Either<Refusal, { group: Group; aiming: Aiming }> {
  const names = namesIn(state, command);
  if (names.length === 0) return left(refusal('no-firers', 'A7.1', 'Nobody has been picked to fire'));
  const group = enlist(state, command.side, names);
  if (isFault(group)) return left(group.refusal());
  const aiming = aimingOf(state, command);
  const refused = barsAttack(state, group, aiming);
  return refused ? left(refused) : right({ group, aiming });
}

export const unfinished = (state: State, side: Side): Refusal | undefined =>
  state.selected[side].length > 0
    ? refusal('mid-selection', 'A7.5', 'The Fire Group that has been picked must fire first')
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
    check(state, command) {
      const ordered = order(state, command);
      return isLeft(ordered) ? ordered.left : undefined;
    },
    answer(play, command) {
      const group = enlist(play.state, command.side, namesIn(play.state, command));
      setSelection(play, command.side, []);
      if (!isFault(group)) declare(play, group, aimingOf(play.state, command));
      play.later(again());
    },
  },
});
