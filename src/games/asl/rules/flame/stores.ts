// What a FT and a DC have in common: who may use one, and how likely it is to fail (A22.3, A23.2).
import { bar } from '../../../../core/citation.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Bar } from '../../types.js';
import { isCaptured, isInexperienced, nationOf, typeOf, weaponTypeOf } from '../personnel.js';
import { unitsWith } from '../units.js';

type Typed = Pick<Weapon, 'type'> | undefined;

export const isFlamethrower = (state: Pick<State, 'scenario'>, weapon: Typed): boolean =>
  weapon !== undefined && weaponTypeOf(state, weapon).kind === 'ft';

export const isCharge = (state: Pick<State, 'scenario'>, weapon: Typed): boolean =>
  weapon !== undefined && weaponTypeOf(state, weapon).kind === 'dc';

/** Such a weapon is removed when it fails, and so is never malfunctioned or repaired (A9.7). */
export const hasXNumber = (state: Pick<State, 'scenario'>, weapon: Typed): boolean =>
  isFlamethrower(state, weapon) || isCharge(state, weapon);

function isTrained(state: State, unit: Unit): boolean {
  const { class: quality } = typeOf(state, unit);
  return quality === 'elite' || nationOf(state, unit).sappers?.includes(quality) === true;
}

/** The Original DR at which it fails in this unit's hands. Every penalty counts (A.11). */
export function xNumberOf(state: State, unit: Unit, weapon: Weapon): number {
  const captured = isCaptured(state, unit, weapon);
  const isShort = !captured && !isCharge(state, weapon) && state.scenario.sides[unit.side].ammunitionShortage;
  const penalties = [
    captured ? 2 : 0, // A21.11
    isTrained(state, unit) ? 0 : 2, // A22.3, A23.2
    isInexperienced(state, unit) ? 1 : 0, // A19.32
    isShort ? 1 : 0, // A19.131
  ];
  return penalties.reduce((number, penalty) => number - penalty, weaponTypeOf(state, weapon).breakdown);
}

/** `pinning` is the rule that denies this weapon to a pinned unit. */
export function barsUser(unit: Unit, pinning: Bar['rule']): Bar | undefined {
  if (unit.pinned) return bar('pinned', pinning, 'cannot be used by a pinned unit');
  return unit.usedFtOrDc && bar('one-use', 'A22.3', 'is held by a unit that has used a FT or DC in this Player Turn');
}

/** The units that hold a DC. */
export const sappersOf = unitsWith('weapons', ({ weapons }, state) =>
  weapons.some((weapon) => isCharge(state, weapon)),
);
