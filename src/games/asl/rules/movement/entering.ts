// What keeps units out of a Location, whatever it costs: the enemy, and their loads (A4.14, A4.15, A4.4).
import { bar } from '../../../../core/citation.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { isCharging } from '../cavalry/pace.js';
import { canLead } from '../morale/levels.js';
import { guidedBan } from '../nations/guides.js';
import { isArmed, isGoodOrder, isMmc, isSmc, portageOf } from '../personnel.js';
import { unconcealedAt } from '../units.js';
import type { Mover } from './mover.js';
import type { Stack } from './stack.js';
import type { Stride, Testing } from './terms.js';

const MOST_SMC_PP = 2;

export const canOverrun = (state: State, unit: Unit): boolean =>
  isMmc(state, unit) && isArmed(unit) && isGoodOrder(unit);

export const isLoneSmc = (state: State, units: readonly Unit[]): boolean =>
  units.length === 1 && isSmc(state, units[0] as Unit);

export function barsOverrunning(state: State, stack: Stack, testing: Testing): Bar | undefined {
  if (!stack.some((unit) => canOverrun(state, unit))) return bar('no-overrun', 'A4.15', 'is no MMC that can OVR');
  const isLed = stack.some((unit) => canLead(state, unit));
  return testing === 'each' && !isLed ? bar('no-overrun', 'A4.15', 'has no leader whose NTC to forgo') : undefined;
}

/** What bars a unit from a Location in either phase. */
export function barsEntering(state: State, unit: Unit, to: Place, stack: readonly Unit[] = []): Bar | undefined {
  if (unit.unarmed && unconcealedAt(state, enemyOf(unit.side), to.label).length > 0) {
    return bar('enemy-occupied', 'A20.54', "is unarmed, and cannot enter a Known enemy's Location");
  }
  return state.scenario.special && guidedBan(state, unit, stack, to);
}

export function barsCarrying(state: State, unit: Unit): Bar | undefined {
  if (unit.weapons.length === 0) return undefined;
  const again = unit.weapons.find(({ portaged }) => portaged);
  if (again) return bar('carried-twice', 'A4.4', `cannot move ${again.id}, which has been carried in this phase`);
  const isOverladen = isSmc(state, unit) && portageOf(state, unit.weapons) > MOST_SMC_PP;
  return isOverladen ? bar('overladen', 'A4.42', `cannot carry more than ${MOST_SMC_PP} PP`) : undefined;
}

export const areCharging = ({ state, stack }: Mover, to: Place): boolean =>
  stack.every((unit) => isCharging(state, unit, to));

/** A4.14, A4.15, A20.54 */
export function barsEnemy(
  mover: Mover,
  to: Place,
  { overrun, bypass }: Stride,
  blockers: readonly Unit[],
): Bar | undefined {
  if (!overrun && (blockers.length === 0 || areCharging(mover, to))) return undefined;
  const { state, stack } = mover;
  if (!overrun && stack.every(({ mounted }) => mounted !== undefined)) {
    return bar('enemy-occupied', 'A13.35', `can ride into ${to.label}, which the enemy holds, only by a Charge`);
  }
  if (!overrun) {
    const isFree = stack.every(({ berserk, surge }) => berserk ?? surge);
    return isFree ? undefined : bar('enemy-occupied', 'A4.14', `cannot enter ${to.label}, which the enemy holds`);
  }
  const hasUnarmed = unconcealedAt(state, enemyOf(stack[0].side), to.label).some(({ unarmed }) => unarmed);
  // Even a SMC may fall on the unarmed.
  const isRecapture = blockers.length === 0 && hasUnarmed && overrun === true;
  if (isRecapture && !bypass && stack.some((unit) => isArmed(unit) && isGoodOrder(unit))) return undefined;
  return isLoneSmc(state, blockers) && !bypass
    ? barsOverrunning(state, stack, overrun)
    : bar('no-overrun', 'A4.15', `finds no lone Known SMC to OVR in ${to.label}`);
}
