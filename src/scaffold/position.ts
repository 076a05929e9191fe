// Reading and changing the map and units of a game made from terms.
import { isRight } from 'fp-ts/lib/Either.js';
import { memo } from '../core/memo.js';
import { type Board, type BoardData, parseBoard } from '../hex/board.js';
import { makeGrid } from '../hex/grid.js';
import { sketchLayout } from '../hex/sketch.js';
import type { OpenUnit } from './terms.js';

/** Anything with a list of units for each side, such as a state or a view. */
export interface Holding<Unit> {
  readonly units: Readonly<Record<string, readonly Unit[]>>;
}

const NO_BOARD: Board = {
  ...makeGrid(sketchLayout({}), 0, 0, () => false),
  terrain: () => '',
  hasHexside: () => false,
  hasRoute: () => false,
  regions: new Map(),
  places: new Map(),
  placeName: () => undefined,
};

export const compiled = memo(parseBoard);

/** A state's map, compiled once. One that `setup` would refuse has no hexes. */
export function boardOf({ scenario }: { readonly scenario: { readonly board: BoardData } }): Board {
  const board = compiled(scenario.board);
  return isRight(board) ? board.right : NO_BOARD;
}

/** Every unit on the map, a side at a time. */
export const unitsOf = <Unit>({ units }: Holding<Unit>): Unit[] => Object.values(units).flat();

/** The unit of any side with this id; `undefined` if it is not on the map. */
export const findUnit = <Unit extends OpenUnit>(state: Holding<Unit>, id: string): Unit | undefined =>
  unitsOf(state).find((unit) => unit.id === id);

/** Those of the named units that are on the map, in the order named. */
export const findUnits = <Unit extends OpenUnit>(state: Holding<Unit>, ids: readonly string[]): Unit[] =>
  ids.flatMap((id) => findUnit(state, id) ?? []);

/** The units on the map of every side but this one. */
export const enemiesOf = <Unit>({ units }: Holding<Unit>, side: string): Unit[] =>
  Object.entries(units).flatMap(([owner, own]) => (owner === side ? [] : own));

/** The state with each unit of `before` as `after` has it, or gone if `after` lacks it. A side left alone is shared. */
export function withUnits<Unit extends OpenUnit, State extends Holding<Unit>>(
  state: State,
  before: readonly Unit[],
  after: readonly Unit[],
): State {
  const successors = new Map(before.map(({ id }) => [id, after.find((unit) => unit.id === id) ?? []]));
  const lists = Object.entries(state.units).map(([side, own]) => {
    const now = own.flatMap((unit) => successors.get(unit.id) ?? unit);
    return [side, own.every((unit, i) => unit === now[i]) ? own : now] as const;
  });
  return { ...state, units: Object.fromEntries(lists) };
}
