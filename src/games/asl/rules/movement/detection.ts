// Arriving in a Location, and what is found there (A12.15).
import type { Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { type Play, type RollingPlay, step } from '../../types.js';
import { chargeHome } from '../cavalry/charge.js';
import { isCharging as isChargingHome } from '../cavalry/pace.js';
import { current, relocate } from '../changes.js';
import { reveal, unhide } from '../concealment/covering.js';
import { selectUnits } from '../dice.js';
import { endExposure } from '../fire/first-fire.js';
import { isDummy, isMmc } from '../personnel.js';
import { settle } from '../settle.js';
import { findUnits, placeOf, refOf, refsOf, unitsAt } from '../units.js';
import { type Arrival, arrivalFields } from './arrival.js';
import { blockersAt, cornersOf } from './bypass.js';
import { barsFoxhole } from './costs.js';
import { isLoneSmc } from './entering.js';
import { offerOverrun, pressOverrun, underFire } from './overrun.js';
import { exposeStack, muster } from './spending.js';
import { isStack, membersOf, noteMarch, type Stack } from './stack.js';

/** Reveals at least one real unit, by Random Selection, or else removes every Dummy. */
export function detect(play: RollingPlay, lurking: readonly Unit[]): void {
  let unknown = lurking.map((unit) => unhide(play, unit, 'A12.15'));
  while (unknown.length > 0) {
    const picked = unknown.every(isDummy) ? unknown : selectUnits(play, unknown);
    for (const unit of picked) reveal(play, unit, 'A12.15');
    if (!picked.every(isDummy)) return;
    unknown = unknown.filter((unit) => !picked.includes(unit));
  }
}

/** A concealed stack shows that it is real before anything is revealed to it. Dummies alone are removed. */
function provesReal(play: Play, stack: Stack): boolean {
  const real = stack.find((unit) => !isDummy(unit));
  if (!real) for (const unit of stack) reveal(play, unit, 'A12.15');
  else if (stack.every(({ concealed }) => concealed)) {
    play.emit({ type: 'shown', rule: 'A12.15', unit: refOf(real), unitType: real.type, location: real.location });
  }
  return real !== undefined;
}

/** Returns units to where they were, without their concealment. Their move ends there. */
export function putBack(play: Play, units: Stack, { location, stance, offboard, climbedOut }: Arrival['origin']): void {
  const from = units[0].location;
  play.emit({ type: 'forced-back', rule: 'A12.15', units: refsOf(units), from, location });
  for (const unit of units) relocate(play, unit, location, { offboard });
  const hasRoom = climbedOut && !barsFoxhole(play.state, units, placeOf(play.state, current(play, units[0])));
  if (hasRoom) for (const unit of units) relocate(play, unit, location, { entrenched: true });
  const { bypass, road } = stance ?? {};
  noteMarch(play, units, {
    halted: true,
    stance: { bare: true, ...(from !== location && { from }), ...(bypass && { bypass }), ...(road && { road }) },
  });
  for (const unit of units) reveal(play, unit, 'A12.15');
}

/** The MF of the attempt count as spent in the Location that the stack returns to. */
export const forceBack = step('force-back', arrivalFields, (play, { stack, origin, mf }) => {
  const units = membersOf(play.state, stack);
  if (isStack(units)) putBack(play, units, origin);
  noteMarch(play, membersOf(play.state, stack), { repulsed: true });
  const left = membersOf(play.state, stack);
  if (isStack(left) && !origin.offboard) play.later(...exposeStack(play, left, mf, true));
  play.later(settle(), muster({ stack }));
});

/** Follows a step into a Location, or into its obstacle. */
export const arrive = step('arrive', arrivalFields, (play, arrival) => {
  const { stack, mf, isEntering, isOverrun } = arrival;
  const members = membersOf(play.state, stack);
  if (!isStack(members)) return;
  const first = members[0];
  const isCharge =
    isEntering && first.ride && members.every((unit) => isChargingHome(play.state, unit, placeOf(play.state, first)));
  const enemies = cornersOf(first) ? [] : unitsAt(play.state, enemyOf(first.side), first.location);
  if (!isCharge && (enemies.length > 0 || isOverrun)) return meet(play, arrival, members, enemies);
  play.later(...exposeStack(play, members, mf, isEntering));
  if (isCharge) play.later(chargeHome({ stack, location: first.location }));
  play.later(muster({ stack }));
});

/** What comes of entering a Location with enemy counters in it. */
function meet(play: RollingPlay, arrival: Arrival, members: Stack, enemies: readonly Unit[]): void {
  const { stack, mf, isEntering, isOverrun } = arrival;
  const first = members[0];
  const lurking = enemies.filter(({ concealed }) => concealed);
  if (lurking.length > 0 && !provesReal(play, members)) {
    endExposure(play);
    return play.later(settle());
  }
  detect(play, lurking);
  const blockers = enemies.length > 0 ? blockersAt(play.state, first, placeOf(play.state, first)) : [];
  const isLone = isLoneSmc(play.state, blockers);
  const isCharging = members.every(({ berserk }) => berserk);
  // A berserk MMC needs no NTC and no more MF to OVR, and the SMC cannot flee (A15.432).
  if (isCharging && isLone && members.some((unit) => isMmc(play.state, unit))) return play.later(underFire(arrival));
  if (isCharging && blockers.length > 0) noteMarch(play, members, { halted: true });
  else if (isOverrun && (isLone || blockers.length === 0)) return play.later(pressOverrun(arrival));
  else if (blockers.length > 0)
    return play.later(isLone && !members.some(({ mounted }) => mounted) ? offerOverrun(arrival) : forceBack(arrival));
  const arrived = findUnits(play.state, refsOf(members));
  if (isStack(arrived)) play.later(...exposeStack(play, arrived, mf, isEntering), muster({ stack }));
}
