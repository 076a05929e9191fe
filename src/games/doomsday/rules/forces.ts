// Finding units and HQs, and reading their counters.
import { type Refusal as Refused, refusal } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { RuleId } from '../citations.js';
import type { Force, Hq, Unit } from '../counters.js';
import type { State } from '../state.js';
import { type Nation, NONE_LEFT, type Side, SIDE_NAMES, type Slot, type Snafu } from '../terms.js';
import { theatreOf } from '../theatre.js';

export const isHq = <F extends { readonly kind: string }>(force: F): force is Extract<F, { kind: Hq['kind'] }> =>
  force.kind === 'corps' || force.kind === 'army' || force.kind === 'army-group';

function withId<F extends Force>(forces: readonly F[], id: string): F | undefined {
  for (const force of forces) if (force.id === id) return force;
  return undefined;
}

export const findUnit = ({ units }: State, id: string): Unit | undefined =>
  withId(units.pact, id) ?? withId(units.nato, id);

export const findHq = ({ hqs }: State, id: string): Hq | undefined => withId(hqs.pact, id) ?? withId(hqs.nato, id);

export const findForce = (state: State, id: string): Force | undefined => findUnit(state, id) ?? findHq(state, id);

/** Those of these units that are still on the map. */
export const unitsNamed = (state: State, ids: readonly string[]): Unit[] =>
  ids.map((id) => findUnit(state, id)).filter((unit) => unit !== undefined);

export const forcesOf = (state: State, side: Side): Force[] => [...state.hqs[side], ...state.units[side]];

export const unitsIn = (state: State, side: Side, hex: string): Unit[] =>
  state.units[side].filter((unit) => unit.hex === hex);

export const hqsIn = (state: State, side: Side, hex: string): Hq[] => state.hqs[side].filter((hq) => hq.hex === hex);

const cadres = memo((units: readonly Unit[]) =>
  groupBy(
    units.filter(({ kind }) => kind === 'cadre'),
    ({ division }) => division,
  ),
);

/** The cadre of a unit's division, if it is on the map. */
export const cadreOf = (state: State, { side, division }: Unit): Unit | undefined =>
  division === undefined ? undefined : cadres(state.units[side]).get(division)?.[0];

/** The name of any ground counter, on the map or off it. */
export const counterName = (state: State, id: string): string => theatreOf(state).counters.get(id)?.name ?? id;

/** The refusal of a command that names something other than one of the side's own `what` on the map. */
export const notOnMap = (rule: RuleId, side: Side, id: string, what = 'unit'): Refused<RuleId> =>
  refusal('no-such-unit', rule, `There is no ${what} ${quote(id)} of ${SIDE_NAMES[side]} on the map`);

/** The printed size less its loss marker (13.2.2). */
export const sizeOf = ({ size, sizeLoss = 0 }: Unit): number => size - sizeLoss;

/** A disrupted or routed unit counts as size 0 (11.1, 11.2). */
export const effectiveSize = (unit: Unit): number => (unit.morale ? 0 : sizeOf(unit));

export const lossOf = (unit: Unit, slot: Slot): number =>
  (slot === 'primary' ? unit.primaryLoss : unit.secondaryLoss) ?? 0;

/** The levels of this equipment that a unit could still lose. */
export const equipmentLeft = (unit: Unit, slot: Slot): number => (unit[slot] ? NONE_LEFT - lossOf(unit, slot) : 0);

export const hasSnafu = (unit: Unit, snafu: Snafu): boolean => unit.snafus?.includes(snafu) ?? false;

export const isInBerlin = (state: State, { hex }: Force): boolean => {
  const { board, country } = theatreOf(state);
  return country(board.hex(hex)) === 'berlin';
};

/** France is not until it enters (19.0), and nor is a nation that has left (17.0). */
export const isAtWar = (state: State, nation: Nation): boolean =>
  (nation !== 'france' || state.franceEntered !== null) && !state.withdrawn.includes(nation);

/**
 * Whether nationality lets an HQ command a force in this place (5.3, 6.3). NORTHAG and CENTAG command every nation in
 * their sector (12.0) but France (19.2).
 */
export function mayCommand(state: State, hq: Hq, force: Force): boolean {
  if (hq.side !== force.side) return false;
  if (hq.sector === undefined) return hq.nation === force.nation || hq.nation === 'ussr';
  const { board, sector } = theatreOf(state);
  return force.nation !== 'france' && sector(board.hex(force.hex)) === hq.sector;
}
