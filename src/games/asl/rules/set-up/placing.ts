// Placing one unit, Dummy or foxhole (A2.9, A12.11, A12.3).
import { bar } from '../../../../core/citation.js';
import { counted } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { DUMMY } from '../../counters.js';
import type { Place, Terrain } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Play } from '../../types.js';
import { issueHorse } from '../cavalry/counters.js';
import { addUnit, changed, type Changes } from '../changes.js';
import { isMmc } from '../personnel.js';
import { equivalentOf, type Load, loadOf, plus } from '../stacking.js';
import { boardOf, ownUnit, placeAt } from '../units.js';
import { placesIn } from './areas.js';
import { dummiesName, dummyIds, forceOf, foxholesName } from './order-of-battle.js';
import {
  concealmentLeft,
  type Counter,
  isRoomy,
  leavesRoom,
  loadAt,
  reserveOf,
  stackAt,
  type Waiting,
} from './reserve.js';
import { CLOSED, isOverstacked } from './room.js';
import type { Force } from './terms.js';

export type Posture = Pick<Unit, 'concealed' | 'hidden' | 'entrenched'> & { readonly dismounted?: true };

/** A stand-in for chapter B's list. */
const UNDIGGABLE: readonly Terrain[] = [
  'wooden-building',
  'stone-building',
  'wooden-rubble',
  'stone-rubble',
  'marsh',
  'crag',
];
const LARGEST_FOXHOLE = 3;

const loadWith = (state: State, { recruit }: Waiting, others: readonly Unit[]): Load =>
  others.map((unit) => loadOf(state, unit)).reduce(plus, loadOf(state, recruit));

/** The capacity of the foxholes in a Location, as far as this force's side knows. */
function dugAt({ foxholes }: State, { side }: Force, { label }: Place): number {
  let room = 0;
  for (const { location, hiddenBy = side, squads } of foxholes)
    if (location === label && hiddenBy === side) room += squads;
  return room;
}

/** The "?" counters that it uses up: itself if it is a Dummy, and one for the top of a new stack on the map (A12.11). */
function concealmentCost(state: State, { kind, force }: Counter, place: Place): number {
  const isCovered = force.entry ?? stackAt(state, place).some(({ concealed, hidden }) => concealed && !hidden);
  return Number(kind === 'dummy') + Number(!isCovered);
}

export function barsGround(state: State, { force }: Counter, place: Place): Bar | undefined {
  if (reserveOf(state).grounds.get(force)?.has(place.label)) {
    const isHeld = loadAt(state, place) === CLOSED;
    return isHeld ? bar('enemy-occupied', 'A2.9', 'cannot set up in a Location that the enemy holds') : undefined;
  }
  if (force.entry) {
    return bar('outside-area', 'A2.51', `must wait beside its entry area, on the ${force.entry.edge} edge`);
  }
  if (placesIn(state.scenario, force.setUp ?? []).includes(place)) {
    return bar('prohibited-terrain', 'A2.9', 'cannot set up where it could not go in play');
  }
  const isSplit =
    place.boards.length > 1 && force.setUp?.some(({ boards }) => boards?.some((id) => place.boards.includes(id)));
  return isSplit
    ? bar('outside-area', 'A2.3', 'may set up in a hex that joins two boards only if both halves are in its area')
    : bar('outside-area', 'A2.9', 'must set up in the area given to its force');
}

function barsConcealment(state: State, counter: Counter, place: Place): Bar | undefined {
  if (!counter.force.entry && !place.concealing) {
    return bar('no-concealment-terrain', 'A12.12', 'may set up under a "?" only in Concealment Terrain');
  }
  const cost = concealmentCost(state, counter, place);
  const left = concealmentLeft(reserveOf(state).muster, counter.force);
  if (cost <= left) return undefined;
  return bar('no-concealment-left', 'A12.11', `needs ${counted(cost, '"?" counter')} there, and its force has ${left}`);
}

const hiddenOf = latest((state: State, force: Force): readonly Unit[] =>
  reserveOf(state).placed.filter((unit) => unit.hidden && forceOf(state, unit) === force),
);

function barsHiding(state: State, counter: Waiting, place: Place): Bar | undefined {
  const { force } = counter;
  const { hip = 0 } = force;
  if (hip === 0) return bar('no-hip', 'A12.3', 'is not of a force that may set up hidden');
  if (!place.concealing) return bar('no-concealment-terrain', 'A12.3', 'may hide only in Concealment Terrain');
  const hidden = hiddenOf(state, force);
  if (equivalentOf(loadWith(state, counter, hidden)) > hip) {
    return bar(
      'no-hip-left',
      'A12.3',
      `cannot hide: its force may hide only ${counted(hip, 'squad')} or the equivalent`,
    );
  }
  const isAlone =
    loadOf(state, counter.recruit).smc > 0 &&
    !hidden.some((unit) => unit.location === place.label && isMmc(state, unit));
  return isAlone ? bar('no-hip', 'A12.3', 'may hide only with a hidden MMC of its force') : undefined;
}

function barsEntrenching(state: State, counter: Waiting, place: Place): Bar | undefined {
  const room = counter.force.entry ? 0 : dugAt(state, counter.force, place);
  const inside = stackAt(state, place).filter(({ entrenched }) => entrenched);
  if (room > 0 && equivalentOf(loadWith(state, counter, inside)) <= room) return undefined;
  return bar('no-foxhole', 'A2.9', 'finds no room in a foxhole there');
}

function barsStacking(state: State, counter: Waiting, place: Place): Bar | undefined {
  const load = plus(loadAt(state, place), loadOf(state, counter.recruit));
  if (isOverstacked(load)) return bar('overstacked', 'A2.9', 'would be overstacked there');
  if (leavesRoom(state, counter, place.label)) return undefined;
  return bar('no-room-left', 'A2.9', 'would leave no room there for the units that have yet to set up');
}

function barsPosture(state: State, counter: Waiting, place: Place, posture: Posture): Bar | undefined {
  const { concealed, hidden, entrenched } = posture;
  if (posture.dismounted && !counter.force.cavalry) return bar('bad-posture', 'A13.1', 'has no horses to lead');
  if (concealed && hidden) return bar('bad-posture', 'A12.3', 'sets up either hidden or under a "?", not both');
  if (concealed && counter.force.entry) {
    return bar('bad-posture', 'A12.12', 'needs no "?" of its force, since all who enter are given one');
  }
  return (
    (concealed && barsConcealment(state, counter, place)) ??
    (hidden && barsHiding(state, counter, place)) ??
    (entrenched && barsEntrenching(state, counter, place))
  );
}

function barsFoxhole(state: State, force: Force, place: Place): Bar | undefined {
  if (place.terrain.some((each) => UNDIGGABLE.includes(each))) {
    return bar('undiggable', 'A2.9', 'cannot be dug in a building, rubble, marsh or crag');
  }
  const isFull = dugAt(state, force, place) >= LARGEST_FOXHOLE;
  return isFull ? bar('overstacked', 'A2.9', 'cannot be added where there are foxholes for three squads') : undefined;
}

export function barsPlacing(state: State, counter: Counter, place: Place, posture: Posture = {}): Bar | undefined {
  const outside = barsGround(state, counter, place);
  if (outside) return outside;
  if (counter.kind === 'unit')
    return barsPosture(state, counter, place, posture) ?? barsStacking(state, counter, place);
  if (posture.concealed ?? posture.hidden ?? posture.entrenched ?? posture.dismounted) {
    return bar('bad-posture', 'A2.9', 'is not a unit, and is placed by its Location alone');
  }
  return counter.kind === 'dummy' ? barsConcealment(state, counter, place) : barsFoxhole(state, counter.force, place);
}

/** With no "?", out of any foxhole, and in the saddle if it is Cavalry. */
export const UPRIGHT: Posture = {};

export const POSTURES: readonly Posture[] = [UPRIGHT, { concealed: true } as const, { hidden: true } as const].flatMap(
  (posture) => [posture, { ...posture, entrenched: true } as const, { ...posture, dismounted: true } as const],
);

const ONLY_UPRIGHT = [UPRIGHT];

/** The postures that `barsPlacing` would pass in a Location. Each rule is asked once, and only if it could bear. */
function posturesAt(state: State, counter: Counter, place: Place): readonly Posture[] {
  if (barsPlacing(state, counter, place)) return [];
  const { force } = counter;
  if (counter.kind !== 'unit') return ONLY_UPRIGHT;
  const mayConceal = place.concealing && !force.entry && !barsConcealment(state, counter, place);
  const mayHide = place.concealing && !barsHiding(state, counter, place);
  const mayEntrench = dugAt(state, force, place) > 0 && !barsEntrenching(state, counter, place);
  if (!mayConceal && !mayHide && !mayEntrench && !force.cavalry) return ONLY_UPRIGHT;
  return POSTURES.filter(
    ({ concealed, hidden, entrenched, dismounted }) =>
      (!concealed || mayConceal) &&
      (!hidden || mayHide) &&
      (!entrenched || mayEntrench) &&
      (!dismounted || force.cavalry),
  );
}

/**
 * As `posturesAt`, for asking about a whole area. While there is room to spare, the rules read nothing of a Location
 * that holds no counter but whether it is Concealment Terrain, so one such Location answers for all that are like it.
 */
export function posturesFor(state: State, counter: Counter): (place: Place) => readonly Posture[] {
  if (counter.kind === 'foxhole' || !isRoomy(state)) return (place) => posturesAt(state, counter, place);
  const isUsed = new Uint8Array(boardOf(state).places.length);
  for (const counters of [state.units.axis, state.units.allied, state.foxholes]) {
    for (const { location } of counters) isUsed[placeAt(state, location).index] = 1;
  }
  let inCover: readonly Posture[] | undefined;
  let inOpen: readonly Posture[] | undefined;
  return (place) => {
    if (isUsed[place.index]) return posturesAt(state, counter, place);
    if (place.concealing) return (inCover ??= posturesAt(state, counter, place));
    return (inOpen ??= posturesAt(state, counter, place));
  };
}

function unitFrom(state: State, counter: Counter, location: string, { concealed, hidden, entrenched }: Posture): Unit {
  const { force } = counter;
  const { side, elr, fanatic, stealthy, lax } = force;
  const recruit =
    counter.kind === 'unit'
      ? counter.recruit
      : { id: dummyIds(force).find((id) => !ownUnit(state, side, id)) ?? counter.id, type: DUMMY };
  // Until its side has finished, a concealed unit goes by its own id, since even a count of handles would tell.
  const handle = counter.kind === 'dummy' || concealed ? recruit.id : undefined;
  const traits: Changes<Unit> = counter.kind === 'unit' ? Object.assign({ elr, fanatic, stealthy, lax }, recruit) : {};
  return changed<Unit>(
    { id: recruit.id, side, type: recruit.type, location, weapons: [] },
    Object.assign(traits, changed<Posture>({}, { concealed, hidden, entrenched }), {
      concealed: handle === undefined ? hidden : (true as const),
      handle,
      offboard: force.entry && (true as const),
    }),
  );
}

/** A foxhole always sets up hidden, and shows when the enemy can see it (A12.33). */
function dig(play: Play, { side }: Force, location: string): void {
  const { foxholes } = play.state;
  const dug = foxholes.find((each) => each.location === location && each.hiddenBy === side);
  const wider = { location, squads: (dug?.squads ?? 0) + 1, hiddenBy: side };
  play.set({ foxholes: [...foxholes.filter((each) => each !== dug), wider] });
}

export function placeCounter(play: Play, counter: Counter, place: Place, posture: Posture): void {
  const { state } = play;
  const { muster } = reserveOf(state);
  const { kind, force } = counter;
  const location = place.label;
  const unit = kind === 'foxhole' ? undefined : unitFrom(state, counter, location, posture);
  const cost = unit?.handle === undefined ? 0 : concealmentCost(state, counter, place);
  const spent = unit ? new Array<string>(cost).fill(dummiesName(force)) : [foxholesName(force)];
  if (unit) addUnit(play, unit);
  else dig(play, force, location);
  play.set({ muster: changed(muster, { picked: null, spent: muster.spent.concat(spent) }) });
  const rule = force.entry ? 'A2.51' : 'A2.9';
  const told = { type: 'placed', rule, seenBy: [force.side], counter: unit?.id ?? counter.id, location } as const;
  play.emit(Object.assign(told, posture, force.entry && { offboard: true as const }));
  if (unit && kind === 'unit' && force.cavalry) {
    issueHorse(play, unit, force.id, Boolean(posture.dismounted ?? posture.entrenched));
  }
}
