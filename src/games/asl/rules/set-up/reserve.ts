// What the side that is setting up has still to place.
import { memo } from '../../../../core/memo.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { asAppointed } from '../nations/appointments.js';
import { typeOf } from '../personnel.js';
import { EMPTY, type Load, loadOf, plus } from '../stacking.js';
import { ownUnit, ownWeapon, unitsOf } from '../units.js';
import { type Grounds, groundsOf, NOWHERE } from './ground.js';
import { dummiesName, forceOf, forcesOf, foxholesName, waveOf } from './order-of-battle.js';
import { canAllFit, CLOSED, loadsOf } from './room.js';
import type { Force, Muster, Recruit } from './terms.js';

export type Counter = { readonly id: string; readonly force: Force } & (
  | { readonly kind: 'unit'; readonly recruit: Recruit }
  | { readonly kind: 'weapon'; readonly type: string; readonly dismantled?: true }
  | { readonly kind: 'dummy' | 'foxhole' }
);
export type Waiting = Extract<Counter, { kind: 'unit' }>;

export interface Reserve {
  readonly muster: Muster;
  readonly wave: readonly Force[];
  readonly grounds: Grounds;
  readonly counters: readonly Counter[];
  readonly picked: Counter | undefined;
  /** The units that a new one would stack with. */
  readonly placed: readonly Unit[];
  readonly loads: ReadonlyMap<string, Load>;
}

export const newMuster = (side: Side): Muster => ({ side, picked: null, deployed: [], spent: [] });

/** The forces that a side sets up at this point of the game. */
export const dueNow = ({ scenario, options, phase, turn }: State, side: Side): Force[] =>
  waveOf(forcesOf(scenario, options.balance), side, phase === 'set-up' ? undefined : turn);

export const belongsTo = (state: State, wave: readonly Force[], unit: Unit): boolean =>
  wave.some((force) => force === forceOf(state, unit));

/** No serial number is 0, so this never clashes with the id of a half-squad that is made in play. */
export const secondHalfOf = (id: string): string => `${id}/0`;

const spentOf = ({ spent }: Muster, name: string): number => spent.filter((each) => each === name).length;

export const concealmentLeft = (muster: Muster, force: Force): number =>
  (force.concealment ?? 0) - spentOf(muster, dummiesName(force));

export function unplaced(state: State, muster: Muster, force: Force): Counter[] {
  const recruits = force.units.flatMap((recruit) => {
    if (!muster.deployed.includes(recruit.id)) return asAppointed(state, recruit);
    const half = { ...recruit, type: typeOf(state, recruit).halfSquad ?? recruit.type };
    return [half, { ...half, id: secondHalfOf(half.id) }];
  });
  const counters: Counter[] = [];
  for (const recruit of recruits) {
    if (!ownUnit(state, force.side, recruit.id)) counters.push({ kind: 'unit', id: recruit.id, force, recruit });
  }
  for (const weapon of force.weapons ?? []) {
    const isPlaced =
      ownWeapon(state, force.side, weapon.id) ?? state.weapons.some((each) => each.weapon.id === weapon.id);
    if (!isPlaced) counters.push({ kind: 'weapon', force, ...weapon });
  }
  if (concealmentLeft(muster, force) > 0) counters.push({ kind: 'dummy', id: dummiesName(force), force });
  if ((force.foxholes ?? 0) > spentOf(muster, foxholesName(force))) {
    counters.push({ kind: 'foxhole', id: foxholesName(force), force });
  }
  return counters;
}

export const reserveOf = memo((state: State): Reserve => {
  const muster = state.muster ?? newMuster(state.attacker);
  const { side } = muster;
  const wave = dueNow(state, side);
  const counters = wave.flatMap((force) => unplaced(state, muster, force));
  const isOnMap = state.phase === 'set-up';
  const placed = isOnMap ? unitsOf(state, side) : state.units[side].filter((unit) => belongsTo(state, wave, unit));
  const loads = loadsOf(state, placed);
  if (isOnMap)
    for (const { location, hidden } of unitsOf(state, enemyOf(side))) if (!hidden) loads.set(location, CLOSED);
  return {
    muster,
    wave,
    grounds: groundsOf(state.scenario, forcesOf(state.scenario, state.options.balance)),
    counters,
    picked: counters.find(({ id }) => id === muster.picked),
    placed,
    loads,
  };
});

const verdictsOf = memo((_: State) => new Map<string, boolean>());

/** Whether every other unit could still be placed, once this one is in this Location. */
export function leavesRoom(state: State, { id, recruit }: Waiting, label: string): boolean {
  const { counters, wave, grounds, loads } = reserveOf(state);
  const load = plus(loads.get(label) ?? EMPTY, loadOf(state, recruit));
  // Locations that are equally full, and open to the same forces, have one answer.
  const key = [id, load.halfSquads, load.smc, ...wave.map((force) => grounds.get(force)?.has(label))].join();
  const known = verdictsOf(state).get(key);
  if (known !== undefined) return known;
  const needs = counters.flatMap((other) =>
    other.kind === 'unit' && other.id !== id
      ? { load: loadOf(state, other.recruit), ground: grounds.get(other.force) ?? NOWHERE }
      : [],
  );
  const verdict = canAllFit(needs, new Map(loads).set(label, load));
  verdictsOf(state).set(key, verdict);
  return verdict;
}
