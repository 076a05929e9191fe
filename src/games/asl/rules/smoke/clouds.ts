// Where SMOKE hangs, and how much it hinders (A24.2, A24.4, A24.5).
import { sum } from '../../../../core/lists.js';
import type { Smoke } from '../../counters.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { boardOf, placeAt } from '../units.js';

const THICKEST = 3;

/** The Hindrance of a Dispersed counter, which is also that of a grenade (A24.5). */
export const dispersedDrm = ({ wp }: Pick<Smoke, 'wp'>): number => (wp ? 1 : 2);

interface Cloud {
  readonly drm: number;
  readonly bottom: number;
  readonly top: number;
}

/** Fog leaves SMOKE nothing to add. In mud or deep snow it works only from a grenade, which is then indoors (A24.6). */
function isSmothered({ scenario: { weather } }: State, { grenade }: Smoke, level: number): boolean {
  return level <= (weather?.fog ?? -Infinity) || (weather?.ground !== undefined && !grenade);
}

/** Smoke rises two levels and WP four. What drifts never sinks below its source (A24.4, A24.61). */
function cloudsIn(state: State, { ground }: Place): Cloud[] {
  return state.smoke
    .filter(({ location }) => placeAt(state, location).ground === ground)
    .flatMap((smoke) => {
      const place = placeAt(state, smoke.location);
      if (isSmothered(state, smoke, place.level)) return [];
      const bottom = Math.max(place.level, placeAt(state, smoke.source ?? smoke.location).level);
      const top = place.level + (smoke.wp ? 4 : 2);
      return bottom < top ? { drm: smoke.drm, bottom, top } : [];
    });
}

const thicknessOf = (clouds: readonly Cloud[]): number => Math.min(THICKEST, sum(clouds.map(({ drm }) => drm)));

/** The SMOKE that fills a Location. */
export const smokeAt = (state: State, place: Place): number =>
  !state.smoke.some(({ location }) => placeAt(state, location).ground === place.ground)
    ? 0
    : thicknessOf(cloudsIn(state, place).filter(({ bottom, top }) => bottom <= place.level && place.level < top));

/** The SMOKE of a hex that a line passes through: it hinders wherever an obstacle as high would block (A24.4). */
export function smokeAcross(state: State, from: Place, to: Place, hex: Place): number {
  const isInTheWay = ({ bottom, top }: Cloud): boolean =>
    bottom <= Math.max(from.level, to.level) && boardOf(state).passesBelow(from, to, hex, top);
  return thicknessOf(cloudsIn(state, hex).filter(isInTheWay));
}
