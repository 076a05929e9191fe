// The NMC of those on whom WP lands (A24.31).
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { Label, Ref, Refs, SIDES } from '../../terms.js';
import { type Modifier, type Play, step } from '../../types.js';
import { mark } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { coverFrom } from '../cover.js';
import { afterFalling, lyingIn } from '../fire/effects.js';
import { beginOrdeal, leaderLoss, rollCheck, suffer, takeLead } from '../morale/checks.js';
import { inCheckOrder, moraleUnderFire } from '../morale/levels.js';
import { marchOf } from '../movement/stack.js';
import { lineBetween } from '../sight.js';
import { findUnit, findUnits, placeAt, placeOf, prisonersOf, refOf, refsOf, unitsAt } from '../units.js';

const CRITICAL = 6;

/** The TEM that Direct Fire from the thrower would meet. It helps the unit, unless the hit is Critical. */
function shelterOf(state: State, from: Place, unit: Unit, isCritical: boolean): Modifier[] {
  const to = placeOf(state, unit);
  const { stance, done } = marchOf(unit);
  const posture = { ...(!done && stance), ...(unit.entrenched && { entrenched: true as const }) };
  return coverFrom(state, from, to, lineBetween(state, from, to), posture).modifiers.map((tem) => ({
    ...tem,
    rule: 'A24.31',
    ...(isCritical ? { reason: `${tem.reason}, in a Critical Hit` } : { value: -tem.value }),
  }));
}

const check = step('wp-check', { unit: Ref, from: Label }, (play, { unit: ref, from }) => {
  const { state } = play;
  const unit = findUnit(state, ref);
  if (!unit) return;
  const led = takeLead(play, unit);
  const result = rollCheck(play, 'morale-check', unit, 'A24.31', moraleUnderFire(state, unit), ({ coloured }) => [
    ...shelterOf(state, placeAt(state, from), unit, coloured === CRITICAL),
    ...led,
  ]);
  suffer(play, unit, result);
});

const checks = step('wp-checks', { units: Refs, from: Label }, (play, { units, from }) => {
  const inOrder = inCheckOrder(play.state, findUnits(play.state, units));
  beginOrdeal(play, null, play.state.attacker);
  play.later(...inOrder.map((unit) => check({ unit: refOf(unit), from })), leaderLoss());
});

/** Everyone in the Location checks, friend, foe or prisoner. `from` is where the grenade was thrown from. */
export function burn(play: Play, from: string, location: string): void {
  const before = lyingIn(play.state, location);
  for (const side of SIDES) {
    const caught = unitsAt(play.state, side, location).map((unit) => unhide(play, unit, 'A24.31'));
    if (caught.length === 0) continue;
    for (const unit of caught.filter(({ broken }) => broken)) mark(play, unit, 'A24.31', { dm: true });
    const prisoners = caught.flatMap((guard) => prisonersOf(play.state, guard));
    play.later(
      ...riskConcealment(caught, 'seen', 'A24.31'),
      checks({ units: [...refsOf(caught).sort(), ...refsOf(prisoners)], from }),
      afterFalling({ location, side, before }),
    );
  }
}
