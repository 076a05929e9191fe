// The policies ask the game's own rules, about a position that holds nothing but the pieces in question.
import { flatMap, left, right } from 'fp-ts/lib/Either.js';
import { bar } from '../../../core/citation.js';
import { listOf, quote, shape, text } from '../../../core/codec.js';
import { detached } from '../../../core/detached.js';
import { type Checked, describeProblem, faultsIn, under } from '../../../core/problem.js';
import { catalogue } from '../catalogue.js';
import { checkComponents } from '../check-components.js';
import { Components } from '../components.js';
import { checkMap, MapData } from '../map/index.js';
import type { Counter } from '../rules/house.js';
import { sketch } from '../sketch.js';
import { startingPosition } from '../start.js';
import type { State, Unit } from '../state.js';
import { eachSide, Id, Mark, type Phase, Side } from '../terms.js';
import type { Bar } from '../types.js';

/** A unit in Close Combat, where it needs no Location. */
export type Fighter = Omit<Counter, 'hex'>;

/** An empty position. The rules never read the agenda or the dice, so it has none. */
export function benchFor(
  phase: Exclude<Phase, 'set-up'>,
  given: Components,
  on?: { readonly map: MapData },
): Checked<State> {
  // The caches go by identity, and the caller may edit these later.
  const components = Components.is(given) ? detached(given) : given;
  const drawn = on && MapData.is(on.map) ? detached(on) : on;
  const faults = [
    ...under('map', drawn ? checkMap(drawn.map) : []),
    ...under('components', checkComponents(components)),
  ];
  if (faults.length > 0) return left(faults);
  const scenario = sketch({ phase, columns: 2, rows: 1, scenario: { components, ...drawn } });
  return flatMap(scenario, (each) => right(startingPosition(each, { dice: 'manual', freeSight: true }) as State));
}

const MARKERS = { broken: Mark, pinned: Mark, cx: Mark, concealed: Mark, fanatic: Mark };
const Read = shape({ id: Id, side: Side, type: text }, { weapons: listOf(shape({ id: Id, type: text })), ...MARKERS });
const READ = ['id', 'side', 'type', 'weapons', ...Object.keys(MARKERS)];

/** A piece may hold anything more, which no rule reads. */
const partRead = (piece: Fighter): Fighter =>
  Object.fromEntries(
    Object.entries<unknown>(piece).filter(
      ([key, value]) => READ.includes(key) && value !== false && value !== undefined,
    ),
  ) as Fighter;

/** Why the rules cannot speak of a piece. */
export function barsPiece({ scenario }: State, piece: Fighter): Bar | undefined {
  const [fault] = faultsIn(Read, partRead(piece));
  if (fault) return bar('not-a-unit', 'A1.1', `is not a unit: ${describeProblem(fault)}`);
  const { unit, weapon } = catalogue(scenario.components);
  const stray = unit(piece.type) ? piece.weapons?.find(({ type }) => !weapon(type)) : piece;
  return stray && bar('no-such-type', 'A1.1', `names the type ${quote(stray.type)}, which the components lack`);
}

export const unitOf = (piece: Fighter, location: string): Unit => ({
  weapons: [],
  ...detached(partRead(piece)),
  location,
});

export const withUnits = (state: State, units: readonly Unit[]): State => ({
  ...state,
  units: eachSide((side) => units.filter((unit) => unit.side === side)),
});
