// What the side that is setting up has still to place.
import { joined } from '../../../../core/lists.js';
import { areSame, latest, memoWith } from '../../../../core/memo.js';
import type { Mapboard, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { asAppointed } from '../nations/appointments.js';
import { typeOf } from '../personnel.js';
import { EMPTY, type Load, loadOf, plus } from '../stacking.js';
import { boardOf, rosterOf, stackIn, unitsOf } from '../units.js';
import { type Grounds, groundsOf, NOWHERE } from './ground.js';
import { dummiesName, forceOf, forcesOf, foxholesName, waveOf } from './order-of-battle.js';
import { canAllFit, CLOSED, loadsOf } from './room.js';
import type { Force, Muster, Recruit } from './terms.js';

export type Counter = { readonly id: string; readonly force: Force } & (
  | { readonly kind: 'unit'; readonly recruit: Recruit }
  | { readonly kind: 'weapon'; readonly type: string; readonly dismantled: true | undefined }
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
  const counters: Counter[] = [];
  const roster = rosterOf(state, force.side);
  for (const listed of force.units) {
    if (muster.deployed.includes(listed.id)) {
      const half = { ...listed, type: typeOf(state, listed).halfSquad ?? listed.type };
      for (const recruit of [half, { ...half, id: secondHalfOf(half.id) }]) {
        if (!roster.named(recruit.id)) counters.push({ kind: 'unit', id: recruit.id, force, recruit });
      }
    } else if (!roster.named(listed.id)) {
      counters.push({ kind: 'unit', id: listed.id, force, recruit: asAppointed(state, listed) });
    }
  }
  for (const { id, type, dismantled } of force.weapons ?? []) {
    const isPlaced = roster.holderOf(id) ?? state.weapons.some(({ weapon }) => weapon.id === id);
    if (!isPlaced) counters.push({ kind: 'weapon', id, force, type, dismantled });
  }
  if (concealmentLeft(muster, force) > 0) counters.push({ kind: 'dummy', id: dummiesName(force), force });
  if ((force.foxholes ?? 0) > spentOf(muster, foxholesName(force))) {
    counters.push({ kind: 'foxhole', id: foxholesName(force), force });
  }
  return counters;
}

type Stock = Omit<Reserve, 'muster' | 'picked'>;

function stockOf(state: State, muster: Muster): Stock {
  const { side } = muster;
  const wave = dueNow(state, side);
  const counters = joined(wave.map((force) => unplaced(state, muster, force)));
  const isOnMap = state.phase === 'set-up';
  const placed = isOnMap ? unitsOf(state, side) : state.units[side].filter((unit) => belongsTo(state, wave, unit));
  const grounds = groundsOf(state.scenario, forcesOf(state.scenario, state.options.balance));
  return { wave, grounds, counters, placed };
}

/** All that the stock is worked out from. Picking a counter changes none of it. */
const sourcesOf = (
  { scenario, options, turn, phase, commissars, units, weapons }: State,
  { side, spent, deployed }: Muster,
): readonly unknown[] => [units, spent, deployed, side, weapons, commissars, phase, turn, options, scenario];

// The state is only compared and never read, since it may have been a draft that is now revoked.
let last: { readonly state: State; readonly sources: readonly unknown[]; readonly reserve: Reserve } | undefined;

export function reserveOf(state: State): Reserve {
  if (last?.state === state) return last.reserve;
  const muster = state.muster ?? newMuster(state.attacker);
  const sources = sourcesOf(state, muster);
  const { wave, grounds, counters, placed } =
    last && areSame(last.sources, sources) ? last.reserve : stockOf(state, muster);
  const picked = muster.picked === null ? undefined : counters.find(({ id }) => id === muster.picked);
  last = { state, sources, reserve: { muster, wave, grounds, counters, picked, placed } };
  return last.reserve;
}

const placesOn = memoWith((ground: ReadonlySet<string>, board: Mapboard): readonly Place[] =>
  [...ground].map((label) => board.place(label) as Place),
);

/** The Locations that are open to a counter's force. */
export const groundFor = (state: State, { force }: Counter): readonly Place[] =>
  placesOn(reserveOf(state).grounds.get(force) ?? NOWHERE, boardOf(state));

/** The units that a new one would stack with in a Location. */
export function stackAt(state: State, place: Place): readonly Unit[] {
  const { muster, placed } = reserveOf(state);
  if (state.phase === 'set-up') return stackIn(state, muster.side, place);
  return placed.filter(({ location }) => location === place.label);
}

/** What a Location holds already. One with an enemy in it for all to see is closed. */
export function loadAt(state: State, place: Place): Load {
  const enemies = state.phase === 'set-up' ? stackIn(state, enemyOf(reserveOf(state).muster.side), place) : [];
  if (enemies.some(({ hidden }) => !hidden)) return CLOSED;
  return stackAt(state, place).reduce((load, unit) => plus(load, loadOf(state, unit)), EMPTY);
}

/** Every force has an empty Location for each counter that is left, whatever else is on the map. */
export const isRoomy = latest((state: State): boolean => {
  const { muster, counters, wave, grounds, placed } = reserveOf(state);
  const enemies = state.phase === 'set-up' ? unitsOf(state, enemyOf(muster.side)).length : 0;
  const most = counters.length + placed.length + enemies;
  return wave.every((force) => (grounds.get(force) ?? NOWHERE).size >= most);
});

const crowdingOf = latest((state: State) => {
  const { muster, placed } = reserveOf(state);
  const loads = loadsOf(state, placed);
  const enemies = state.phase === 'set-up' ? unitsOf(state, enemyOf(muster.side)) : [];
  for (const { location, hidden } of enemies) if (!hidden) loads.set(location, CLOSED);
  return { loads, verdicts: new Map<string, boolean>() };
});

/** Whether every other unit could still be placed, once this one is in this Location. */
export function leavesRoom(state: State, { id, recruit }: Waiting, label: string): boolean {
  if (isRoomy(state)) return true;
  const { counters, wave, grounds } = reserveOf(state);
  const { loads, verdicts } = crowdingOf(state);
  const load = plus(loads.get(label) ?? EMPTY, loadOf(state, recruit));
  // Locations that are equally full, and open to the same forces, have one answer.
  const key = [id, load.halfSquads, load.smc, ...wave.map((force) => grounds.get(force)?.has(label))].join();
  const known = verdicts.get(key);
  if (known !== undefined) return known;
  const needs = counters
    .filter((other): other is Waiting => other.kind === 'unit' && other.id !== id)
    .map((other) => ({ load: loadOf(state, other.recruit), ground: grounds.get(other.force) ?? NOWHERE }));
  const verdict = canAllFit(needs, new Map(loads).set(label, load));
  verdicts.set(key, verdict);
  return verdict;
}
