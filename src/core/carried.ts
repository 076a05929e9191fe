// What is derived from a list of units. Most commands change one unit, so the value for the new list is mended from
// that of a recent one. Only a few lists are remembered, so nothing hangs on the states that a history keeps.
import { replacedAt } from './lists.js';

/** Two sides, each in the game and in a look ahead. */
const REMEMBERED = 5;
/** Beyond this it is as quick to start afresh. */
const MOST_MENDED = 8;

interface Identified {
  readonly id: string;
}

/** The value once `was`, at `index`, has become `now`. It must not alter `value`; `undefined` means "derive it again". */
export type Mend<Unit, Value, Context> = (
  value: Value,
  was: Unit,
  now: Unit,
  index: number,
  context: Context,
) => Value | undefined;

interface Known<Unit, Value, Context> {
  units: readonly Unit[];
  value: Value;
  readonly context: Context;
  /** When it was last asked for. */
  asked: number;
}

/** Caches `derive`, which may read only the units and the context, such as a board, that is compared by identity. */
export function carried<Unit extends Identified, Value, Context = void>(
  derive: (units: readonly Unit[], context: Context) => Value,
  mend: Mend<Unit, Value, Context>,
): (units: readonly Unit[], context: Context) => Value {
  const recent: Known<Unit, Value, Context>[] = [];

  let clock = 0;

  function mended(known: Known<Unit, Value, Context>, units: readonly Unit[]): Value | undefined {
    const before = known.units;
    if (before.length !== units.length) return undefined;
    let value: Value | undefined = known.value;
    let changes = 0;
    for (let i = 0; i < units.length; i++) {
      if (before[i] === units[i]) continue;
      const was = before[i] as Unit;
      const now = units[i] as Unit;
      if (was.id !== now.id || changes++ === MOST_MENDED) return undefined;
      value = mend(value, was, now, i, known.context);
      if (value === undefined) return derive(units, known.context);
    }
    // A list that shares no unit may be another game's, and nothing carries over from that.
    return changes === units.length ? derive(units, known.context) : value;
  }

  /** A remembered list may have become unreadable, as an immer draft does once its reducer returns. */
  function mendedIfLegible(known: Known<Unit, Value, Context>, units: readonly Unit[]): Value | undefined {
    try {
      return mended(known, units);
    } catch {
      return derive(units, known.context);
    }
  }

  function renewed(units: readonly Unit[], context: Context): Value {
    let oldest = 0;
    for (let i = 0; i < recent.length; i++) {
      const known = recent[i] as Known<Unit, Value, Context>;
      if (known.asked < (recent[oldest]?.asked ?? 0)) oldest = i;
      const value = known.context === context ? mendedIfLegible(known, units) : undefined;
      if (value === undefined) continue;
      known.units = units;
      known.asked = ++clock;
      return (known.value = value);
    }
    const value = derive(units, context);
    recent[recent.length < REMEMBERED ? recent.length : oldest] = { units, value, context, asked: ++clock };
    return value;
  }

  return (units, context) => {
    for (let i = 0; i < recent.length; i++) {
      const known = recent[i] as Known<Unit, Value, Context>;
      if (known.units !== units || known.context !== context) continue;
      known.asked = clock;
      return known.value;
    }
    return renewed(units, context);
  };
}

/** The units that pass a test. The array stays the same object for as long as those units do. */
export const subset = <Unit extends Identified>(
  test: (unit: Unit) => boolean,
): ((units: readonly Unit[]) => readonly Unit[]) =>
  carried<Unit, readonly Unit[]>(
    (units) => units.filter(test),
    (some, was, now) => (test(was) || test(now) ? undefined : some),
  );

/**
 * One figure of every unit, in their order. The array stays the same object for as long as the figures do, so it can
 * be the key of a `memo` that outlives other changes to the units.
 */
export const column = <Unit extends Identified, Figure, Context = void>(
  read: (unit: Unit, context: Context) => Figure,
): ((units: readonly Unit[], context: Context) => readonly Figure[]) =>
  carried<Unit, readonly Figure[], Context>(
    (units, context) => units.map((unit) => read(unit, context)),
    (figures, _, now, index, context) => {
      const figure = read(now, context);
      return figure === figures[index] ? figures : replacedAt(figures, index, figure);
    },
  );

/** The units whose entry in a `column` is this figure, such as those in one hex. */
export function having<Unit, Figure>(units: readonly Unit[], figures: readonly Figure[], figure: Figure): Unit[] {
  const found: Unit[] = [];
  for (let i = figures.indexOf(figure); i >= 0; i = figures.indexOf(figure, i + 1)) found.push(units[i] as Unit);
  return found;
}
