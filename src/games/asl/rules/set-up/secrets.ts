// What the enemy may not learn from a set-up (A2.9, A12.12, A12.33).
import seedrandom from 'seedrandom';
import { groupBy, idsOf, unique } from '../../../../core/lists.js';
import type { State, Unit } from '../../state.js';
import { eachSide, type Side, SIDES } from '../../terms.js';
import type { Play } from '../../types.js';
import { current } from '../changes.js';
import { giveHandle } from '../concealment/covering.js';
import { placeOf, refOf, seenAt } from '../units.js';
import { outwardly } from './fortifications.js';
import { forceOf } from './order-of-battle.js';
import { belongsTo, dueNow, newMuster } from './reserve.js';

export const inMapOrder = (state: State, units: readonly Unit[]): Unit[] =>
  units.toSorted((one, other) => placeOf(state, one).index - placeOf(state, other).index);

/** In an order that is drawn from the side's whole set-up. */
function shuffled(state: State, side: Side, units: readonly Unit[]): Unit[] {
  // The units' JSON would not do as the seed, since it changes with the order of their keys.
  const setUp = state.units[side].map(({ id, location, weapons }) => [id, location, ...idsOf(weapons)].join(' '));
  const random = seedrandom.alea(setUp.join());
  const drawn = units.map((unit) => ({ unit, lot: random() }));
  return drawn.sort((one, other) => one.lot - other.lot).map(({ unit }) => unit);
}

/**
 * Handles go by Location, and within a stack in an order that is drawn from the side's whole set-up. So neither the
 * order of placing nor that of the order of battle shows in them, and no die is needed.
 */
export function concealStacks(play: Play, side: Side, units: readonly Unit[]): void {
  const { state } = play;
  if (units.length === 0) return;
  const isStacked = unique(units.map(({ location }) => location)).length < units.length;
  const ordered = inMapOrder(state, isStacked ? shuffled(state, side, units) : units);
  for (const [location, stack] of groupBy(ordered, (unit) => unit.location)) {
    for (const unit of stack) giveHandle(play, unit, 'A12.12');
    const refs = stack.map((unit) => refOf(current(play, unit)));
    play.emit({ type: 'stack-concealed', rule: 'A12.12', side, location, units: refs });
  }
}

/** No stack may be inspected before play, and an id would name the counter as well as a type does (A2.9). */
function topsOnly(state: State, units: readonly Unit[]): Unit[] {
  const open = inMapOrder(state, units).filter(({ concealed }) => !concealed);
  const stacks = [...groupBy(open, ({ location }) => location).values()];
  const nameless = (unit: Unit, depth: number): Unit => {
    if (depth === 0 || !forceOf(state, unit)) return unit;
    const { side, type, location, entrenched } = unit;
    return { id: `${location}/${depth}`, side, type, location, weapons: [], ...(entrenched && { entrenched }) };
  };
  return [...stacks.flatMap((stack) => stack.map(nameless)), ...units.filter(({ concealed }) => concealed)];
}

function seenOf(state: State, side: Side): readonly Unit[] {
  const wave = state.muster?.side === side ? dueNow(state, side) : [];
  const units = state.units[side].filter((unit) => !belongsTo(state, wave, unit)).map((unit) => outwardly(state, unit));
  return state.phase === 'set-up' ? topsOnly(state, units) : units;
}

/** A weapon that a side has set down is not seen while it sets up, nor before play if it is in one of its stacks. */
function isWeaponUnseen(state: State, side: Side, { location, weapon }: State['weapons'][number]): boolean {
  const isOwn = dueNow(state, side).some(({ weapons = [] }) => weapons.some(({ id }) => id === weapon.id));
  return state.phase === 'set-up' && isOwn && (state.muster?.side === side || seenAt(state, side, location).length > 0);
}

/** To anyone else, a side that is setting up has yet to place its first counter. */
export function screenSetUp(state: State, knows: (side: Side) => boolean): State {
  const { muster, phase, foxholes } = state;
  if (!muster && phase !== 'set-up' && !foxholes.some(({ hiddenBy }) => hiddenBy)) return state;
  return {
    ...state,
    units: eachSide((side) => (knows(side) ? state.units[side] : seenOf(state, side))),
    weapons: state.weapons.filter((lying) => SIDES.every((side) => knows(side) || !isWeaponUnseen(state, side, lying))),
    muster: muster && !knows(muster.side) ? newMuster(muster.side) : muster,
  };
}
