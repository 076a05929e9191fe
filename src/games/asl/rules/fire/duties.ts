// What the rules add to the picks of a Fire Group (A8.31, A8.312).
import { refusal } from '../../../../core/citation.js';
import { idsOf, unique } from '../../../../core/lists.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { isRiddenInto } from '../cavalry/horses.js';
import { firingTypeOf, handsOf, isMachineGun, isMmc } from '../personnel.js';
import { findUnit, ownUnit, placeAt, placeOf, rosterOf, unconcealedAt, unitsAt } from '../units.js';
import { barsAttack } from './aiming.js';
import { isInArc } from './arcs.js';
import type { Fault } from './faults.js';
import type { Group } from './group.js';
import { assemble, groupOf } from './muster.js';

export const unitOf = (state: State, side: Side, name: string): Unit | undefined =>
  rosterOf(state, side).holderOf(name) ?? ownUnit(state, side, name);

/** One part of each unit that must fire on a MMC that has just entered its Location (A8.312). */
export function duties(state: State, side: Side): string[] {
  const { exposure } = state;
  if (!exposure?.entering || exposure.bypass) return [];
  const { location, shots } = exposure;
  return unitsAt(state, side, location).length === 0 ? [] : dutiesIn(state, side, location, shots);
}

function dutiesIn(state: State, side: Side, location: string, shots: readonly string[]): string[] {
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
  const partsOf = (unit: Unit): string[] => [
    unit.id,
    ...idsOf(unit.weapons.filter((each) => isMachineGun(state, each))),
  ];
  return isEntered ? here.flatMap((unit) => partsOf(unit).find(canFire) ?? []) : [];
}

export const mustFire = (): Refusal =>
  refusal('must-fire', 'A8.312', 'Units must fire at once on an enemy MMC that enters their Location');

const mustUseEveryGun = (state: State, unit: Unit | undefined): unit is Unit =>
  unit !== undefined &&
  (unit.fired === 'final' || isRiddenInto(state, unit.location)) &&
  unit.mounted === undefined &&
  isMmc(state, unit);

/** In FPF a MMC must use every machine gun that can bear, and its inherent firepower only with a hand to spare (A8.31). */
function withEveryGun(state: State, side: Side, names: readonly string[]): readonly string[] {
  if (state.phase !== 'movement') return names;
  for (const name of names)
    if (mustUseEveryGun(state, unitOf(state, side, name))) return armsForFpf(state, side, names);
  return names;
}

function armsForFpf(state: State, side: Side, names: readonly string[]): string[] {
  const bound = unique(names.map((name) => unitOf(state, side, name)).filter((unit) => mustUseEveryGun(state, unit)));
  const arms = bound.flatMap((unit) => {
    const [place, to] = [placeOf(state, unit), placeAt(state, state.exposure?.location ?? unit.location)];
    const usable = unit.weapons.filter(
      (weapon) => isMachineGun(state, weapon) && firingTypeOf(state, weapon) && isInArc(state, { weapon, place }, to),
    );
    const named = idsOf(unit.weapons).filter((id) => names.includes(id));
    return unique([...named, ...idsOf(usable), unit.id]).slice(0, Math.max(named.length, handsOf(state, unit)));
  });
  return [...arms, ...names.filter((name) => !mustUseEveryGun(state, unitOf(state, side, name)))];
}

/** The group that these picks make, with whatever the rules add to them. */
export function enlist(state: State, side: Side, names: readonly string[]): Group | Fault {
  const owed = duties(state, side);
  return owed.length === 0
    ? assemble(state, side, withEveryGun(state, side, names))
    : enlistWithOwed(state, side, names, owed);
}

/** The picks must take in someone from the Location that has been entered, and the rest there then join (A8.312). */
function enlistWithOwed(state: State, side: Side, names: readonly string[], owed: readonly string[]): Group | Fault {
  const units = names.map((name) => unitOf(state, side, name));
  if (!units.some((unit) => unit && unit.location === state.exposure?.location))
    return { code: 'must-fire', refusal: mustFire };
  const bound = owed.filter((name) => !units.includes(unitOf(state, side, name)));
  return assemble(state, side, withEveryGun(state, side, [...names, ...bound]));
}
