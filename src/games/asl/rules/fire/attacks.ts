// The attacks that a Fire Group could make. `canAttack` has the say on each; this only finds those worth putting to it.
import { unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { Mapboard, Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { hasMolotovs } from '../flame/molotov.js';
import { typeOf } from '../personnel.js';
import { rangeBetween } from '../sight.js';
import { boardOf, placeAt, seenPlacesOf } from '../units.js';
import { type Aiming, canAttack, canSprayAcross, mayHoldEnemy } from './aiming.js';
import { arcsFor } from './arcs.js';
import type { Firer, Group } from './group.js';
import { barsLane } from './lane-course.js';
import { barsFirer, reachOf } from './limits.js';

/** A group can fire no farther than this from its first firer. */
const spanOf = (state: State, { firers }: Group): number => reachOf(state, firers[0] as Firer);

/** Where the enemy shows a counter, or there are horses. A Location may be listed twice. */
function occupied(state: State, side: Side): readonly Place[] {
  const places = seenPlacesOf(state, side);
  return state.horses.length === 0
    ? places
    : [...places, ...state.horses.map(({ location }) => placeAt(state, location))];
}

function isOpenToAll(state: State, group: Group, to: Place): boolean {
  if (state.phase !== 'movement' && !mayHoldEnemy(state, group.side, to)) return false;
  return group.firers.every(
    (firer) => rangeBetween(state, firer.place, to) <= reachOf(state, firer) && !barsFirer(state, group, firer, to),
  );
}

const subsetsOf = (ids: readonly string[]): string[][] =>
  ids.reduce<string[][]>((sets, id) => [...sets, ...sets.map((set) => [...set, id])], [[]]);

/** For each Location, those that a spray could take in with it. */
const spraysOn = memo((board: Mapboard) =>
  new Array<readonly Place[] | undefined>(board.places.length).fill(undefined),
);

function spraysFrom(state: State, to: Place): readonly Place[] {
  const board = boardOf(state);
  return (spraysOn(board)[to.index] ??= [to, ...DIRECTIONS.flatMap((way) => board.beside(to, way) ?? [])]
    .flatMap((hex) => board.storeys(hex))
    .filter((other) => canSprayAcross(state, to, other)));
}

type Visit = (aiming: Aiming, to: Place, second?: Place) => boolean;

/** An attack as it stands, with each MOL, and with each spray. Outside First Fire, a pair is listed from one end. */
function someVariant(state: State, group: Group, to: Place, aiming: Aiming, visit: Visit): boolean {
  if (visit(aiming, to)) return true;
  for (const { unit, weapon } of group.firers) {
    if (!weapon && hasMolotovs(state, unit) && visit({ ...aiming, mol: unit.id }, to)) return true;
  }
  const canSpray = group.firers.every(({ unit, weapon }) => weapon ?? typeOf(state, unit).sprayingFire);
  return (
    canSpray &&
    spraysFrom(state, to).some(
      (other) =>
        (state.exposure ?? other.index > to.index) &&
        isOpenToAll(state, group, other) &&
        visit(Object.assign({}, aiming, { spray: other.label }), to, other),
    )
  );
}

/** First Fire may also choose a vertex, lay Fire Lanes, or be a Snap Shot. */
function someFirstFire(state: State, group: Group, to: Place, base: Aiming, visit: Visit): boolean {
  const bypass = state.exposure?.bypass;
  const points = bypass
    ? [...unique(bypass.corners), 'centre' as const].map((vertex) => ({ ...base, vertex }))
    : [base];
  const laying = (): string[][] =>
    subsetsOf(
      group.firers
        .map(({ weapon }) => weapon?.id)
        .filter((id) => id !== undefined)
        .filter((id) => !barsLane(state, group, { target: to.label, lanes: [id] }, to)),
    ).slice(1);
  return (
    points.some(
      (aiming) =>
        someVariant(state, group, to, aiming, visit) ||
        laying().some((lanes) => someVariant(state, group, to, { ...aiming, lanes }, visit)),
    ) || visit({ ...base, snapShot: true }, to)
  );
}

/** Puts each way of attacking a Location to `visit`, until that returns true. */
function someManner(state: State, group: Group, to: Place, visit: Visit): boolean {
  if (!isOpenToAll(state, group, to)) return false;
  const some = state.exposure ? someFirstFire : someVariant;
  const arcs = arcsFor(state, group, to);
  return arcs.length > 1
    ? arcs.some((arc) => some(state, group, to, { target: to.label, arc }, visit))
    : some(state, group, to, { target: to.label }, visit);
}

const movingIn = (state: State): Place[] => (state.exposure ? [placeAt(state, state.exposure.location)] : []);

function targetsFor(state: State, group: Group): readonly Place[] {
  const enemy = enemyOf(group.side);
  if (state.phase === 'movement') return movingIn(state);
  if (state.hiding.includes(enemy)) return boardOf(state).within(group.places[0] as Place, spanOf(state, group));
  return unique(occupied(state, enemy).filter((to) => isOpenToAll(state, group, to))).sort((one, other) =>
    one.label < other.label ? -1 : 1,
  );
}

export function attacksOf(state: State, group: Group): Aiming[] {
  const attacks: Aiming[] = [];
  const keep: Visit = (aiming, to, second) => {
    if (canAttack(state, group, aiming, to, second)) attacks.push(aiming);
    return false;
  };
  if (group.firers.length > 0) for (const to of targetsFor(state, group)) someManner(state, group, to, keep);
  return attacks;
}

/** Fire is strongest close by, so the search for a target widens through these ranges. */
const WIDENING = [1, 2, 4, 8, Infinity];

export function hasTarget(state: State, group: Group): boolean {
  const from = group.places[0];
  if (!from) return false;
  const isAllowed: Visit = (aiming, to, second) => canAttack(state, group, aiming, to, second);
  const isTarget = (to: Place): boolean => someManner(state, group, to, isAllowed);
  if (state.phase === 'movement') return movingIn(state).some(isTarget);
  const enemy = enemyOf(group.side);
  const span = spanOf(state, group);
  const { range, within } = boardOf(state);
  if (!state.hiding.includes(enemy))
    return occupied(state, enemy).some((to) => range(from, to) <= span && isTarget(to));
  let searched = -1;
  for (const step of WIDENING) {
    const radius = Math.min(step, span);
    if (radius > searched && within(from, radius).some((to) => range(from, to) > searched && isTarget(to))) return true;
    searched = radius;
  }
  return false;
}
