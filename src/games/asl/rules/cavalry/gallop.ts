// The Gallop (A13.36).
import { bar, isRefusal } from '../../../../core/citation.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Play } from '../../types.js';
import { current, note } from '../changes.js';
import { cornersOf } from '../movement/bypass.js';
import { stackFor } from '../movement/declarations.js';
import { marchOf, refuseAny, setOut } from '../movement/stack.js';
import { placeOf, refsOf } from '../units.js';
import { noteHorse, partFrom, quietly } from './counters.js';
import { findHorse, ridersOf, sizeFor } from './horses.js';
import { isEscorting } from './pace.js';
import type { Order } from './saddle.js';
import { fit } from './upkeep.js';

export function barsGallop(state: State, unit: Unit): Bar | undefined {
  const no = (reason: string): Bar => bar('no-gallop', 'A13.36', reason);
  if (unit.mounted === undefined) return no('is not mounted');
  if (unit.ride?.gallop) return no('is Galloping already');
  if (unit.cx ?? marchOf(unit).winded) return no('is or has just been CX, and cannot Gallop');
  if (findHorse(state, unit.mounted)?.cx) return no('has CX horses, which cannot Gallop');
  if (isEscorting(state, unit)) return bar('no-gallop', 'A20.53', 'cannot Gallop with prisoners on foot');
  if (cornersOf(unit)) return no('cannot Gallop in Bypass');
  return !unit.offboard && placeOf(state, unit).terrain.includes('marsh') ? no('cannot Gallop in a marsh') : undefined;
}

const gainOf = (unit: Unit): 4 | 8 => (marchOf(unit).spent > 0 ? 4 : 8);

/** The unit as it would be at a Gallop. */
export const galloping = (unit: Unit): Unit =>
  unit.ride?.gallop ? unit : { ...unit, ride: { ...unit.ride, gallop: gainOf(unit) } };

/** Makes the horses of these riders CX. Riders who have split from them first take their own (A13.32). */
export function tireHorses(play: Play, riders: readonly Unit[], rule: RuleId): void {
  for (const rider of riders) {
    const shared = findHorse(play.state, current(play, rider).mounted);
    const others = shared ? ridersOf(play.state, shared).filter(({ id }) => !riders.some((own) => own.id === id)) : [];
    if (shared && shared.size !== 'smc' && others.length > 0) {
      const parting = sizeFor(play.state, rider) === 'smc' ? [rider] : others;
      for (const smc of parting) partFrom(play, shared, 'smc', smc);
      fit(play, shared);
    }
    const horse = findHorse(play.state, current(play, rider).mounted);
    if (!horse || horse.blown) continue;
    noteHorse(play, horse, { cx: true, blown: true });
    play.emit({ type: 'marked', rule, counter: horse.id, on: ['cx'], off: [], ...quietly(play.state, horse) });
  }
}

/** For units that have set out. Any that are Galloping already are left as they are. */
export function gallop(play: Play, units: readonly Unit[]): void {
  const riders = units.map((unit) => current(play, unit)).filter(({ ride }) => !ride?.gallop);
  const [first] = riders;
  if (!first) return;
  for (const rider of riders) note(play, rider, { ride: galloping(rider).ride });
  play.emit({ type: 'gallop-declared', rule: 'A13.36', units: refsOf(riders), mf: gainOf(first) });
  tireHorses(play, riders, 'A13.36');
}

export const spurring: Order<'gallop'> = {
  check(state, { side, units }) {
    const stack = stackFor(state, side, units);
    return isRefusal(stack) ? stack : refuseAny(stack, (unit) => barsGallop(state, unit));
  },
  answer(play, { side, units }) {
    const stack = stackFor(play.state, side, units);
    if (!isRefusal(stack)) gallop(play, setOut(play, stack));
  },
};
