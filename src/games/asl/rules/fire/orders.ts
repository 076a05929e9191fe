// Picking a Fire Group and its target, which is the same in every phase.
import { type Either, flatMap, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { refusal } from '../../../../core/citation.js';
import { idsOf, unique } from '../../../../core/lists.js';
import type { Handlers, Task } from '../../../../core/tasks.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Asl, Refusal } from '../../types.js';
import { isRiddenInto } from '../cavalry/horses.js';
import { select, setSelection } from '../changes.js';
import { hasMolotovs } from '../flame/molotov.js';
import { firingTypeOf, handsOf, isMachineGun, isMmc, typeOf } from '../personnel.js';
import { rangeBetween } from '../sight.js';
import { boardOf, findUnit, ownUnit, ownWeapon, placeAt, placeOf, stacksOf, unconcealedAt, unitsOf } from '../units.js';
import { type Aiming, barsAttack, canSprayAcross, mayHoldEnemy } from './aiming.js';
import { arcsFor, isInArc } from './arcs.js';
import { type Group, groupOf, muster } from './group.js';
import { barsLane } from './lane-course.js';
import { declare } from './resolution.js';

const unitOf = (state: State, side: Side, name: string): Unit | undefined =>
  ownWeapon(state, side, name)?.unit ?? ownUnit(state, side, name);

const partsOf = ({ id, weapons }: Unit): string[] => [id, ...idsOf(weapons)];

/** One part of each unit that must fire on a MMC that has just entered its Location (A8.312). */
export function duties(state: State, side: Side): string[] {
  const { exposure } = state;
  if (!exposure?.entering || exposure.bypass) return [];
  const { location, shots } = exposure;
  const here = unconcealedAt(state, side, location).filter(
    (unit) => !shots.some((ref) => findUnit(state, ref) === unit),
  );
  const isEntered =
    here.length > 0 &&
    unconcealedAt(state, state.attacker, location).some((unit) => unit.exposed && isMmc(state, unit));
  const canFire = (name: string): boolean => {
    const group = groupOf(state, side, withEveryGun(state, side, [name]));
    return group !== undefined && !barsAttack(state, group, { target: location });
  };
  const armsOf = (unit: Unit): string[] => [
    unit.id,
    ...idsOf(unit.weapons.filter((each) => isMachineGun(state, each))),
  ];
  return isEntered ? here.flatMap((unit) => armsOf(unit).find(canFire) ?? []) : [];
}

export const mustFire = (): Refusal =>
  refusal('must-fire', 'A8.312', 'Units must fire at once on an enemy MMC that enters their Location');

/** In FPF a MMC must use every machine gun that can bear, and its inherent firepower only with a hand to spare (A8.31). */
function withEveryGun(state: State, side: Side, names: readonly string[]): string[] {
  const isDesperate = (unit: Unit | undefined): unit is Unit =>
    state.phase === 'movement' &&
    unit?.mounted === undefined &&
    unit !== undefined &&
    (unit.fired === 'final' || isRiddenInto(state, unit.location)) &&
    isMmc(state, unit);
  const desperate = unique(names.map((name) => unitOf(state, side, name)).filter(isDesperate));
  const arms = desperate.flatMap((unit) => {
    const [place, to] = [placeOf(state, unit), placeAt(state, state.exposure?.location ?? unit.location)];
    const usable = unit.weapons.filter(
      (weapon) => isMachineGun(state, weapon) && firingTypeOf(state, weapon) && isInArc(state, { weapon, place }, to),
    );
    const named = idsOf(unit.weapons).filter((id) => names.includes(id));
    return unique([...named, ...idsOf(usable), unit.id]).slice(0, Math.max(named.length, handsOf(state, unit)));
  });
  return [...arms, ...names.filter((name) => !isDesperate(unitOf(state, side, name)))];
}

/** The group that these picks make, with whatever the rules add to them. */
function enlist(state: State, side: Side, names: readonly string[]): Either<Refusal, Group> {
  const units = names.map((name) => unitOf(state, side, name));
  const isOverrun = units.some((unit) => unit && unit.location === state.exposure?.location);
  const owed = duties(state, side);
  if (owed.length > 0 && !isOverrun) return left(mustFire());
  const bound = owed.filter((name) => !units.includes(unitOf(state, side, name)));
  return muster(state, side, withEveryGun(state, side, [...names, ...bound]));
}

function* targetsFor(state: State, { side, firers }: Group): Generator<Place> {
  const enemy = enemyOf(side);
  const isInRange = (to: Place): boolean =>
    firers.every(({ place, range }) => rangeBetween(state, place, to) <= 2 * range);
  if (state.phase === 'movement') {
    return yield* (state.exposure ? [placeAt(state, state.exposure.location)] : []).filter(isInRange);
  }
  const places = state.hiding.includes(enemy)
    ? boardOf(state).places
    : unique([...stacksOf(state, enemy).keys(), ...state.horses.map(({ location }) => location)])
        .sort()
        .map((label) => placeAt(state, label));
  for (const to of places) if (isInRange(to) && mayHoldEnemy(state, side, to)) yield to;
}

const subsetsOf = (ids: readonly string[]): string[][] =>
  ids.reduce<string[][]>((sets, id) => [...sets, ...sets.map((set) => [...set, id])], [[]]);

/** The second Locations of a spray. With no moving stack to come first, each pair is listed from one end. */
function spraysFrom(state: State, to: Place): Place[] {
  const board = boardOf(state);
  return [to, ...DIRECTIONS.flatMap((way) => board.beside(to, way) ?? [])]
    .flatMap((hex) => board.storeys(hex))
    .filter((other) => (state.exposure ?? other.index > to.index) && canSprayAcross(state, to, other));
}

function* mannersAt(state: State, group: Group, to: Place): Generator<Aiming> {
  const { exposure } = state;
  const canSpray = group.firers.every(({ unit, weapon }) => weapon ?? typeOf(state, unit).sprayingFire);
  const points = exposure?.bypass
    ? [...unique(exposure.bypass.corners), 'centre' as const].map((vertex) => ({ vertex }))
    : [{}];
  const guns = group.firers
    .flatMap(({ weapon }) => (exposure && weapon ? weapon.id : []))
    .filter((id) => !barsLane(state, group, { target: to.label, lanes: [id] }, to));
  const throwers = group.firers.filter(({ unit, weapon }) => !weapon && hasMolotovs(state, unit));
  const arcs = arcsFor(state, group, to);
  for (const arc of arcs.length > 1 ? arcs.map((each) => ({ arc: each })) : [{}]) {
    const base = { target: to.label, ...arc };
    for (const point of points) {
      for (const lanes of subsetsOf(guns)) {
        const aiming = { ...base, ...point, ...(lanes.length > 0 && { lanes }) };
        yield aiming;
        for (const { unit } of throwers) yield { ...aiming, mol: unit.id };
        for (const { label } of canSpray ? spraysFrom(state, to) : []) yield { ...aiming, spray: label };
      }
    }
    if (exposure) yield { ...base, snapShot: true };
  }
}

export function* attacksBy(state: State, side: Side, names: readonly string[]): Generator<Aiming> {
  const group = enlist(state, side, names);
  if (isLeft(group) || group.right.firers.length === 0) return;
  for (const to of targetsFor(state, group.right)) {
    for (const aiming of mannersAt(state, group.right, to)) if (!barsAttack(state, group.right, aiming)) yield aiming;
  }
}

/** What could be picked next: anything at first, and then what stands in or beside the group. */
function candidates(state: State, side: Side, names: readonly string[]): string[] {
  const places = names.flatMap((name) => unitOf(state, side, name) ?? []).map((unit) => placeOf(state, unit));
  const isNear = (unit: Unit): boolean =>
    places.length === 0 || places.some((place) => rangeBetween(state, place, placeOf(state, unit)) <= 1);
  return unitsOf(state, side)
    .filter((unit) => !unit.broken && isNear(unit))
    .flatMap(partsOf)
    .filter((name) => !names.includes(name));
}

/** The faults that one more pick can mend: a leader for a gun, or someone for a leader to direct. */
const MENDABLE = ['lone-smc', 'no-firepower'];

function barsPick(state: State, side: Side, name: string): Refusal | undefined {
  const picked = state.selected[side];
  const names = [...picked, ownUnit(state, side, name)?.id ?? name];
  if (unique(names).length < names.length) return refusal('repeated-id', 'A7.33', `${name} is selected already`);
  const group = enlist(state, side, names);
  if (isLeft(group) && !MENDABLE.includes(group.left.code)) return group.left;
  const hasTarget = (those: readonly string[]): boolean => !attacksBy(state, side, those).next().done;
  const here = unitOf(state, side, name)?.location;
  if (hasTarget(names)) return undefined;
  const mates = candidates(state, side, names).filter((other) => unitOf(state, side, other)?.location === here);
  if (mates.some((other) => hasTarget([...names, other]))) return undefined;
  return isLeft(group)
    ? group.left
    : refusal('no-target', 'A7.1', `With ${name}, the group would have nothing to fire at`);
}

export function fireOptions(state: State, side: Side): PlayerCommand[] {
  const picked = state.selected[side];
  const picks = candidates(state, side, picked).filter((name) => !barsPick(state, side, name));
  return [
    ...picks.map((counter): PlayerCommand => ({ type: 'select', side, counter })),
    ...[...(picked.length > 0 ? attacksBy(state, side, picked) : [])].map((aiming): PlayerCommand => ({
      type: 'fire',
      side,
      ...aiming,
    })),
  ];
}

/** The group and the aim of a `fire` command, or why it is refused. */
export function order(state: State, command: CommandOf<'fire'>): Either<Refusal, { group: Group; aiming: Aiming }> {
  const { type, side, decision, firers = [], ...asked } = command;
  const names = [...state.selected[side], ...firers];
  if (names.length === 0) return left(refusal('no-firers', 'A7.1', 'Nobody has been picked to fire'));
  const named = (label: string): string => boardOf(state).place(label)?.label ?? label;
  const given = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  const aiming = {
    ...given,
    target: named(asked.target),
    ...(asked.spray !== undefined && { spray: named(asked.spray) }),
  };
  return flatMap(enlist(state, side, names), (group) => {
    const refused = barsAttack(state, group, aiming);
    return refused ? left(refused) : right({ group, aiming });
  });
}

export const unfinished = (state: State, side: Side): Refusal | undefined =>
  state.selected[side].length > 0
    ? refusal('mid-selection', 'A7.5', 'The Fire Group that has been picked must fire first')
    : undefined;

/** The handlers that every fire question shares. `again` puts that question back. */
export const firing = (again: () => Task): Handlers<Asl, object> => ({
  select: {
    check: (state, { side, counter }) => barsPick(state, side, counter),
    answer(play, command) {
      select(play, command);
      play.later(again());
    },
  },
  fire: {
    check(state, command) {
      const ordered = order(state, command);
      return isLeft(ordered) ? ordered.left : undefined;
    },
    answer(play, command) {
      const ordered = order(play.state, command);
      setSelection(play, command.side, []);
      if (!isLeft(ordered)) declare(play, ordered.right.group, ordered.right.aiming);
      play.later(again());
    },
  },
});
