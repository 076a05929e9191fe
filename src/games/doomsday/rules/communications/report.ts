// A force's line of communication as a UI draws it, or the link at which it fails.
import { idsOf } from '../../../../core/lists.js';
import { memoWith } from '../../../../core/memo.js';
import type { ChainPolicy } from '../../../../systems/supply/chain.js';
import { isSupplied, traceSupply } from '../../../../systems/supply/supply.js';
import type { RuleId } from '../../citations.js';
import type { Force } from '../../counters.js';
import { isState } from '../../is-state.js';
import type { State } from '../../state.js';
import { Side } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { forcesOf } from '../forces.js';
import { bestLineOf, canTrace, isHindered, isTop, needsCadre, superiorsOf, supplyPolicy } from './chain.js';

/** The link at which a chain fails, which may be far above the force itself. */
export interface BrokenLink {
  readonly rule: RuleId;
  readonly message: string;
  /** The force that cannot trace, or that has an Out of Contact marker. */
  readonly from: string;
  /** The nearest of the superiors that it cannot reach; `null` if it lacks a source, any superior, or has a marker. */
  readonly to: string | null;
}

export interface SupplyStatus {
  /** The id of a unit or an HQ. */
  readonly unit: string;
  /** Whether it lacks a line of communication now. */
  readonly cutOff: boolean;
  /** The superiors that it traces through, the nearest first; empty if it traces straight to a source. */
  readonly chain: readonly string[] | null;
  /** The hexes of its line, from its own through those of its superiors to a source. */
  readonly line: readonly string[] | null;
  /** Whether an interdicted HQ doubles what is bought for it (3.6.8). */
  readonly doubled: boolean;
  readonly broken: BrokenLink | null;
}

/** The hexes from a force to this superior or, without one, to a source. */
function legOf(state: State, policy: ChainPolicy<Force>, force: Force, superior: Force | undefined): string[] {
  const board = boardOf(state);
  const from = board.hex(force.hex);
  const link = [...policy.links(force)].find(
    (each) => each.superior === superior && isSupplied(board, each.network, from),
  );
  return link ? traceSupply(board, link.network).trail(from).map(board.label) : [];
}

function ownFault(state: State, force: Force): BrokenLink {
  const board = boardOf(state);
  const away = ({ hex }: Force): number => board.distance(board.hex(force.hex), board.hex(hex));
  const [nearest] = superiorsOf(state, force).toSorted((one, other) => away(one) - away(other));
  const fault = (rule: RuleId, reason: string): BrokenLink => ({
    rule,
    message: `${force.name} ${reason}`,
    from: force.id,
    to: nearest?.id ?? null,
  });
  if (nearest) return fault('3.6.5', `cannot trace to ${nearest.name} within its range of ${nearest.range ?? 0}`);
  if (needsCadre(force)) return fault('12.2.2', 'has no cadre on the map');
  if (isTop(force)) return fault('12.1', 'has no road to a source, from within 3 hexes and clear of enemy zones');
  return force.nation === 'france'
    ? fault('19.2', 'has no French HQ to trace to, and no source within range')
    : fault('3.6.5', 'has no HQ to trace to, and no source within range');
}

/** For a force without a line. A superior that it reaches has none either, so the fault lies higher. */
function faultOf(state: State, policy: ChainPolicy<Force>, force: Force): BrokenLink {
  if (force.outOfContact && canTrace(state, force))
    return { rule: '13.4', message: `${force.name} has an Out of Contact marker`, from: force.id, to: null };
  const board = boardOf(state);
  const reached = [...policy.links(force)].find(
    ({ superior, network }) => superior && isSupplied(board, network, board.hex(force.hex)),
  )?.superior;
  return reached ? faultOf(state, policy, reached) : ownFault(state, force);
}

/** The lines of a side's HQs and units as they stand now, with the markers that they bear. */
export function supply(state: State, side: Side): readonly SupplyStatus[] {
  if (!isState(state) || !Side.is(side)) return [];
  const policy = supplyPolicy(state, side);
  // Most lines share their upper legs.
  const leg = memoWith((force: Force, superior: Force | undefined) => legOf(state, policy, force, superior).slice(1));
  return forcesOf(state, side).map((force) => {
    const chain = bestLineOf(state, force);
    return {
      unit: force.id,
      cutOff: !chain,
      chain: chain ? idsOf(chain) : null,
      line: chain ? [force.hex, ...[force, ...chain].flatMap((each, i) => leg(each, chain[i]))] : null,
      doubled: isHindered(state, force),
      broken: chain ? null : faultOf(state, policy, force),
    };
  });
}
