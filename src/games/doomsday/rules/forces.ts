// Finding units and HQs, and reading their counters.
import { refusal, type Refusal as Refused } from '../../../core/citation.js';
import { quote } from '../../../core/codec.js';
import { findEach } from '../../../core/lists.js';
import type { RuleId } from '../citations.js';
import type { Force, Hq, Unit } from '../counters.js';
import type { State } from '../state.js';
import { type Nation, NONE_LEFT, type Sector, type Side, SIDE_NAMES, type Slot, type Snafu } from '../terms.js';
import { theatreOf } from '../theatre.js';
import { cadrePost, forcePost, hqMuster, hqPost, unitMuster, unitPost } from './muster.js';
import { isHqKind } from './posts.js';
import type { Muster } from './roster.js';

export const isHq = <F extends { readonly kind: string }>(force: F): force is Extract<F, { kind: Hq['kind'] }> =>
  isHqKind(force.kind);

export const findUnit = (state: State, id: string): Unit | undefined => unitPost(state, id)?.stored;

export const findHq = (state: State, id: string): Hq | undefined => hqPost(state, id)?.stored;

export const findForce = (state: State, id: string): Force | undefined => forcePost(state, id)?.stored;

/** Those of these units that are still on the map. */
export const unitsNamed = (state: State, ids: readonly string[]): Unit[] => findEach(ids, (id) => findUnit(state, id));

export const forcesOf = (state: State, side: Side): Force[] =>
  (state.hqs[side] as readonly Force[]).concat(state.units[side]);

function standingIn<F extends Force>({ theatre, posts, presence }: Muster<F>, hex: string): F[] {
  const at = theatre.board.hex(hex);
  const found: F[] = [];
  if (presence.holds(at)) for (const post of posts) if (post.at === at) found.push(post.stored);
  return found;
}

export const unitsIn = (state: State, side: Side, hex: string): Unit[] => standingIn(unitMuster(state, side), hex);

export const hqsIn = (state: State, side: Side, hex: string): Hq[] => standingIn(hqMuster(state, side), hex);

/** The cadre of a unit's division, if it is on the map. */
export const cadreOf = (state: State, { side, division }: Pick<Unit, 'side' | 'division'>): Unit | undefined =>
  cadrePost(state, division, side)?.stored;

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
 * Whether nationality lets an HQ command a nation's force in this sector (5.3, 6.3). NORTHAG and CENTAG command every nation in
 * their sector (12.0) but France (19.2).
 */
export const commands = (hq: Pick<Hq, 'nation' | 'sector'>, nation: Nation, sector: Sector): boolean =>
  hq.sector === undefined ? hq.nation === nation || hq.nation === 'ussr' : nation !== 'france' && sector === hq.sector;

export function mayCommand(state: State, hq: Hq, force: Force): boolean {
  const { board, sector } = theatreOf(state);
  return hq.side === force.side && commands(hq, force.nation, sector(board.hex(force.hex)));
}
