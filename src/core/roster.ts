// What is derived from a list of units. Most commands change one unit, so the value for the new list is mended from
// that of a recent one. Only a few lists are remembered, so nothing hangs on the states that a history keeps.

/** Two sides, each in the game and in a look ahead. */
const REMEMBERED = 4;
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
}

/** Caches `derive`, which may read only the units and the context, such as a board, that is compared by identity. */
export function carried<Unit extends Identified, Value, Context = void>(
  derive: (units: readonly Unit[], context: Context) => Value,
  mend: Mend<Unit, Value, Context>,
): (units: readonly Unit[], context: Context) => Value {
  const recent: Known<Unit, Value, Context>[] = [];

  function mended(known: Known<Unit, Value, Context>, units: readonly Unit[]): Value | undefined {
    let value: Value | undefined = known.value;
    for (let i = 0, changes = 0; i < units.length && value !== undefined; i++) {
      const was = known.units[i] as Unit;
      const now = units[i] as Unit;
      if (was === now) continue;
      value = was.id === now.id && changes++ < MOST_MENDED ? mend(value, was, now, i, known.context) : undefined;
    }
    return value;
  }

  function renewed(units: readonly Unit[], context: Context): Value {
    const earlier = recent.find(
      (known) =>
        known.context === context && known.units.length === units.length && known.units[0]?.id === units[0]?.id,
    );
    if (earlier) {
      earlier.value = mended(earlier, units) ?? derive(units, context);
      earlier.units = units;
      return earlier.value;
    }
    const value = derive(units, context);
    if (recent.unshift({ units, value, context }) > REMEMBERED) recent.pop();
    return value;
  }

  return (units, context) => {
    for (const known of recent) if (known.units === units && known.context === context) return known.value;
    return renewed(units, context);
  };
}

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

/** Quicker than `with`, which Node 20 does not optimise. */
export function replacedAt<A>(items: readonly A[], index: number, item: A): A[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

export interface Roster<Unit> {
  readonly find: (units: readonly Unit[], id: string) => Unit | undefined;
  /** The list with this unit in the place of the one that has its id, if any has. */
  readonly replace: (units: readonly Unit[], unit: Unit) => readonly Unit[];
}

/** Finds units by id. Make one for each kind of list, as each remembers only a few. */
export function roster<Unit extends Identified>(): Roster<Unit> {
  const places = carried<Unit, ReadonlyMap<string, number>>(
    (units) => {
      const byId = new Map<string, number>();
      for (let i = units.length - 1; i >= 0; i--) byId.set((units[i] as Unit).id, i);
      return byId;
    },
    (byId) => byId,
  );
  return {
    find(units, id) {
      const index = places(units).get(id);
      return index === undefined ? undefined : units[index];
    },
    replace(units, unit) {
      const index = places(units).get(unit.id);
      return index === undefined ? units : replacedAt(units, index, unit);
    },
  };
}

/** The units whose entry in a `column` is this figure, such as those in one hex. */
export function having<Unit, Figure>(units: readonly Unit[], figures: readonly Figure[], figure: Figure): Unit[] {
  const found: Unit[] = [];
  for (let i = figures.indexOf(figure); i >= 0; i = figures.indexOf(figure, i + 1)) found.push(units[i] as Unit);
  return found;
}
