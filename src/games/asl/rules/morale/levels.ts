// Morale Levels and leadership, as they stand (A10.2, A10.7).
import type { State, Unit } from '../../state.js';
import type { Modifier } from '../../types.js';
import { isEncircled } from '../fire/encirclement.js';
import { drm } from '../modifiers.js';
import { commissarOver } from '../nations/commissars.js';
import { areKin, canInfluence, isCommissar, isHero, isLeader, isMmc, typeOf } from '../personnel.js';
import { unitsAt } from '../units.js';

const HIGHEST_MORALE = 10;
const HERO_MORALE = 9;
/** A stand-in for the figure on the unarmed counters, which is the same for all (A20.5). */
const UNARMED_MORALE = 6;

/** The figure on the side that is up, with wounds, Fanaticism, a wave and a Commissar, and never above 10 (A.18). */
export function moraleOf(state: State, unit: Unit): number {
  if (unit.berserk) return HIGHEST_MORALE;
  if (unit.unarmed && isMmc(state, unit)) return UNARMED_MORALE;
  const { morale, brokenMorale } = typeOf(state, unit);
  const printed = isHero(state, unit) ? Math.max(HERO_MORALE, morale) : unit.broken ? brokenMorale : morale;
  const elation = unit.elated && !unit.broken ? 1 : 0;
  const highest = isHero(state, unit) && unit.wounded ? HERO_MORALE : HIGHEST_MORALE;
  return Math.min(
    highest,
    printed + elation + (unit.fanatic ? 1 : 0) - (unit.wounded ? 1 : 0) + (commissarOver(state, unit) ? 1 : 0),
  );
}

/** Against attacks, and only then, Encirclement costs a level (A7.7). */
export const moraleUnderFire = (state: State, unit: Unit): number =>
  moraleOf(state, unit) - (isEncircled(state, unit) ? 1 : 0);

/** A leader's DRM for one unit: one worse if he is wounded (A17.3), and again for an ally's troops (A10.7). */
export function leadershipOf(state: State, leader: Unit, led: Unit = leader): number {
  if (!canInfluence(state, leader, led)) return 0;
  const { leadership = 0, nation } = typeOf(state, leader);
  return leadership + (leader.wounded ? 1 : 0) + (areKin(state, nation, typeOf(state, led).nation) ? 0 : 1);
}

/** A10.7, A7.831, A15.41 */
export const canLead = (state: State, unit: Unit): boolean =>
  isLeader(state, unit) && !unit.broken && !unit.pinned && (!unit.berserk || unit.rousing === true);

/** Of some company, the leader with the best DRM for a unit. Nobody leads himself, or the berserk (A10.22, A15.42). */
export function bestLeader(state: State, led: Unit, company: readonly Unit[]): Unit | undefined {
  if (led.berserk) return undefined;
  return company
    .filter((other) => canLead(state, other) && other.id !== led.id && canInfluence(state, other, led))
    .sort((one, other) => leadershipOf(state, one, led) - leadershipOf(state, other, led))[0];
}

export const leadershipDrm = (state: State, leader: Unit | undefined, led: Unit, rule: Modifier['rule']): Modifier[] =>
  leader ? drm(leadershipOf(state, leader, led), rule, 'leadership') : [];

/** The leader whose DRM a MC or TC must take, good or bad (A10.21, A10.72). A leader heeds only a higher morale. */
export function checkLeader(
  state: State,
  unit: Unit,
  company = unitsAt(state, unit.side, unit.location),
): Unit | undefined {
  const commissar = commissarOver(state, unit);
  if (commissar)
    return bestLeader(
      state,
      unit,
      company.filter(({ id }) => id === commissar.id),
    );
  const heeded = isLeader(state, unit)
    ? company.filter((other) => moraleOf(state, other) > moraleOf(state, unit))
    : company;
  return bestLeader(state, unit, heeded);
}

/** Leaders check first, Commissars and then from the highest morale down (A10.2, A25.221). The rest keep their order. */
export function inCheckOrder(state: State, units: readonly Unit[]): Unit[] {
  const rank = (unit: Unit): number =>
    isLeader(state, unit)
      ? (isCommissar(state, unit) ? 100 : 0) + 10 * moraleOf(state, unit) - leadershipOf(state, unit)
      : 0;
  return units.toSorted((one, other) => rank(other) - rank(one));
}
