// The chain of units that starts a wave (A25.23).
import { bar, refusal } from '../../../../core/citation.js';
import { groupBy, idsOf, sum, unique } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { chainFrom } from '../fire/group.js';
import { barsMoving, refuseAny } from '../movement/stack.js';
import { isArmed, isGoodOrder, isLeader, isMmc } from '../personnel.js';
import { areAdjacent, sees } from '../sight.js';
import { squadsIn } from '../stacking.js';
import { boardOf, placeOf, prisonersOf, stackIn, unitsOf } from '../units.js';
import type { WaveKind } from './kinds.js';

export const FEWEST_HEXES = 3;

function barsJoining(state: State, kind: WaveKind, unit: Unit): Bar | undefined {
  const no = (reason: string): Bar => bar('no-wave', kind.rule, reason);
  if (!isGoodOrder(unit) || !isArmed(unit)) return no('is not an armed unit in Good Order');
  if (unit.offboard) return no('is not on the map');
  if (unit.march ?? barsMoving(state, unit)) return no('has begun its move, or is not free to move');
  return kind.barsJoining(state, unit) ?? (prisonersOf(state, unit).length > 0 ? no('is a Guard') : undefined);
}

/** The Locations in its sight and reach that hold an enemy counter, "?" or not. */
export const targetsOf = (state: State, kind: WaveKind, unit: Unit): Place[] =>
  unique(unitsOf(state, enemyOf(unit.side)).flatMap((enemy) => (enemy.hidden ? [] : placeOf(state, enemy)))).filter(
    (target) => kind.isInReach(state, unit, target) && sees(state, placeOf(state, unit), target),
  );

const placesOf = (state: State, units: readonly Unit[]): Place[] => unique(units.map((unit) => placeOf(state, unit)));

const mmcByHex = (state: State, units: readonly Unit[]): Map<Place, number> =>
  new Map(
    [...groupBy(units, (unit) => placeOf(state, unit).ground)].map(([hex, here]) => [
      hex,
      here.filter((unit) => isMmc(state, unit)).length,
    ]),
  );

function faultOf(state: State, kind: WaveKind, units: readonly Unit[]): string | undefined {
  const places = placesOf(state, units);
  const counts = [...mmcByHex(state, units).values()];
  if (counts.length < FEWEST_HEXES || chainFrom(state, places).length < places.length) {
    return `a chain of ADJACENT Locations in ${FEWEST_HEXES} or more hexes`;
  }
  if (counts.includes(0) || sum(counts) < kind.mmcPerHex * counts.length) {
    return `a MMC in every hex, and ${kind.mmcPerHex} a hex on average`;
  }
  const { squadsPerHex = 0 } = kind;
  const hexes = [...groupBy(units, (unit) => placeOf(state, unit).ground).values()];
  if (hexes.some((here) => squadsIn(state, here) < squadsPerHex))
    return `${squadsPerHex} squad or its equivalent in every hex`;
  if (!units.some((unit) => isLeader(state, unit))) return 'a leader';
  return units.some((unit) => targetsOf(state, kind, unit).length > 0) ? undefined : 'an enemy in sight and in reach';
}

export function barsChain(state: State, kind: WaveKind, units: readonly Unit[]): Refusal | undefined {
  const unfit = refuseAny(units, (unit) => barsJoining(state, kind, unit));
  const fault = unfit ? undefined : faultOf(state, kind, units);
  return fault === undefined ? unfit : refusal('no-wave', kind.rule, `A wave needs ${fault}`, { units: idsOf(units) });
}

/** The units that could be in one chain with this one, itself included; none if they are too few for a wave. */
export const linkedWith = latest((state: State, kind: WaveKind, head: Unit): readonly Unit[] => {
  // A chain has other Locations, and one of them is next to this.
  const isManned = ({ to }: Crossing): boolean => stackIn(state, head.side, to).length > 0;
  if (!boardOf(state).crossings(placeOf(state, head)).some(isManned)) return [];
  if (barsJoining(state, kind, head)) return [];
  const places = [placeOf(state, head)];
  const linked: Unit[] = [];
  // The list of Locations grows as it is walked.
  for (const from of places) {
    const fit = stackIn(state, head.side, from).filter((unit) => !barsJoining(state, kind, unit));
    if (fit.length === 0) continue;
    linked.push(...fit);
    for (const crossing of boardOf(state).crossings(from)) {
      const { to } = crossing;
      if (isManned(crossing) && !places.includes(to) && areAdjacent(state, from, to)) places.push(to);
    }
  }
  const isEnough = linked.length > FEWEST_HEXES * kind.mmcPerHex && linked.some((unit) => isLeader(state, unit));
  return isEnough ? unitsOf(state, head.side).filter((unit) => linked.includes(unit)) : [];
});

/** Whether more units could be added to these to make a chain. It tries each next Location in the chain, and then out. */
export function canFormChain(state: State, kind: WaveKind, picked: readonly Unit[]): boolean {
  const [head] = picked;
  const fit = head && linkedWith(state, kind, head);
  if (!fit || !picked.every((unit) => fit.includes(unit))) return false;
  const manned = mmcByHex(state, fit);
  const unitsIn = (places: readonly Place[]): Unit[] => fit.filter((unit) => places.includes(placeOf(state, unit)));
  const needed = placesOf(state, picked);
  const grow = (chain: readonly Place[], spare: readonly Place[]): boolean => {
    const within = chainFrom(state, [...chain, ...spare]);
    if (!needed.every((place) => within.includes(place))) return false;
    if (needed.every((place) => chain.includes(place)) && !faultOf(state, kind, unitsIn(chain))) return true;
    const units = unitsIn(within);
    const bound = [...needed, ...chain].map(({ ground }) => ground);
    const surpluses = [...mmcByHex(state, units)].map(([hex, count]) =>
      bound.includes(hex) ? count - kind.mmcPerHex : Math.max(0, count - kind.mmcPerHex),
    );
    const isHopeful =
      sum(surpluses) >= 0 &&
      units.some((unit) => isLeader(state, unit)) &&
      units.some((unit) => targetsOf(state, kind, unit).length > 0);
    const next = isHopeful && spare.find((to) => chain.some((from) => areAdjacent(state, from, to)));
    const rest = spare.filter((place) => place !== next);
    return next ? grow([...chain, next], rest) || grow(chain, rest) : false;
  };
  const [first] = needed;
  const strength = ({ ground }: Place): number => manned.get(ground) ?? 0;
  const spare = placesOf(state, fit).filter((place) => place !== first && strength(place) > 0);
  return (
    first !== undefined &&
    grow(
      [first],
      spare.toSorted((one, other) => strength(other) - strength(one)),
    )
  );
}
