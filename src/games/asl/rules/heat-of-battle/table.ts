// The Heat of Battle table, and who rolls on it (A15.1).
import type { State, Unit } from '../../state.js';
import type { Modifier } from '../../types.js';
import { drm } from '../modifiers.js';
import { isArmed, isHero, isInexperienced, nationOf, typeOf } from '../personnel.js';
import { neverSurrenders } from '../rout/surrender.js';
import { nearestEnemies } from './goals.js';
import type { HeatResult } from './terms.js';

/** The Original DR that calls for the table. */
export const HEATED = 2;

const LAST_HERO = 6;
const FIRST_HARDENING = 5;
const FIRST_BERSERK = 9;
const FIRST_SURRENDER = 12;

export const feelsHeat = (state: State, unit: Unit): boolean =>
  isArmed(unit) &&
  unit.guard === undefined &&
  !unit.mounted &&
  !unit.berserk &&
  !(unit.surge && !unit.broken) &&
  !isHero(state, unit) &&
  typeOf(state, unit).kind !== 'crew';

/** A unit that the 2 has just rallied still counts as broken. */
export function heatModifiers(state: State, unit: Unit, wasBroken: boolean): Modifier[] {
  const { heatOfBattle, name } = nationOf(state, unit);
  return [
    ...drm(typeOf(state, unit).class === 'elite' && -1, 'A15.1', 'elite'),
    ...drm((wasBroken || unit.broken) && 1, 'A15.1', 'broken'),
    ...drm(isInexperienced(state, unit) && 1, 'A15.1', 'Inexperienced'),
    ...drm(heatOfBattle, 'A15.1', name),
  ];
}

/** Those who never surrender go berserk instead (A15.5), and with nobody to charge are hardened instead (A15.44). */
export function heatResults(state: State, unit: Unit, final: number): HeatResult[] {
  if (final < FIRST_HARDENING) return ['hero'];
  if (final < FIRST_BERSERK) return final <= LAST_HERO ? ['hero', 'hardening'] : ['hardening'];
  const sooner = typeOf(state, unit).class === 'elite' ? undefined : nationOf(state, unit).nonEliteSurrenderOn;
  if (final >= (sooner ?? FIRST_SURRENDER) && !neverSurrenders(state, unit)) return ['surrender'];
  return nearestEnemies(state, unit).length > 0 ? ['berserk'] : ['hardening'];
}
