// How SMOKE disperses, drifts and clears (A24.11, A24.4, A24.6 to A24.62).
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { RuleId } from '../../citations.js';
import type { Smoke } from '../../counters.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import type { Play } from '../../types.js';
import { changed } from '../changes.js';
import { boardOf, placeAt } from '../units.js';
import { dispersedDrm } from './clouds.js';

type Change = 'smoke-placed' | 'smoke-drifted' | 'smoke-dispersed' | 'smoke-removed';

export function tellSmoke(play: Play, type: Change, rule: RuleId, { location, drm, wp }: Smoke): void {
  play.emit({ type, rule, location, drm, ...(wp && { wp }) });
}

/** Rain and Heavy Winds leave no SMOKE out of doors (A24.6). */
export const isStormy = ({ scenario: { weather } }: State): boolean =>
  weather?.rain ?? weather?.wind?.force === 'heavy';

/** An Interior Building Hex has its own building on all six sides. */
export const isInterior = (state: State, place: Place): boolean =>
  place.building !== null && DIRECTIONS.every((way) => boardOf(state).beside(place, way)?.building === place.building);

/** As many Dispersed counters lie downwind of a source as it gives Hindrance (A24.61). */
function trailOf(state: State, source: Smoke): Smoke[] {
  const { wind } = state.scenario.weather ?? {};
  const place = placeAt(state, source.location);
  if (!source.trailing || source.grenade || wind?.force !== 'mild' || isInterior(state, place)) return [];
  return boardOf(state)
    .grain(place, 2 * wind.towards, 'left', source.drm)
    .filter((downwind) => !isInterior(state, downwind))
    .map(({ label }) => ({
      location: label,
      drm: dispersedDrm(source),
      source: place.label,
      ...(source.wp && { wp: true }),
    }));
}

/** Those of the counters that the others do not match, one for one. */
function surplus(counters: readonly Smoke[], others: readonly Smoke[]): Smoke[] {
  const keyOf = ({ location, source, wp }: Smoke): string => [location, source, wp].join();
  const unmatched = others.map(keyOf);
  return counters.filter((counter) => {
    const match = unmatched.indexOf(keyOf(counter));
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}

/** Changes or removes each source of SMOKE, and makes what drifts from them agree. */
function alter(play: Play, rule: RuleId, change: (source: Smoke) => Smoke | undefined): void {
  const { state } = play;
  const drifting = state.smoke.filter(({ source }) => source !== undefined);
  const sources = state.smoke.flatMap((before) => {
    if (drifting.includes(before)) return [];
    const after = change(before);
    if (after?.drm !== before.drm) tellSmoke(play, after ? 'smoke-dispersed' : 'smoke-removed', rule, after ?? before);
    return after ?? [];
  });
  const trails = sources.flatMap((source) => trailOf(state, source));
  for (const gone of surplus(drifting, trails)) tellSmoke(play, 'smoke-removed', 'A24.61', gone);
  for (const fresh of surplus(trails, drifting)) tellSmoke(play, 'smoke-drifted', 'A24.61', fresh);
  play.set({ smoke: [...sources, ...trails] });
}

const thinned = (smoke: Smoke): Smoke | undefined =>
  smoke.drm > dispersedDrm(smoke) ? { ...smoke, drm: dispersedDrm(smoke) } : undefined;

/** What the start of a phase does to SMOKE. */
export function weatherSmoke(play: Play): void {
  const { smoke, phase, turn, attacker, scenario } = play.state;
  if (smoke.length === 0) return;
  const { wind, gusts = [] } = scenario.weather ?? {};
  const isGusty = gusts.some((gust) => gust.turn === turn && gust.side === attacker);
  const isDrifting =
    phase === 'advancing-fire' || (phase === 'rally' && turn === 1 && attacker === scenario.movesFirst);
  alter(play, 'A24.6', (source) => (isStormy(play.state) && !source.grenade ? undefined : source));
  if (phase === 'prep-fire') alter(play, 'A24.4', (source) => (source.side === attacker ? thinned(source) : source));
  if (isGusty && (phase === 'rally' || phase === 'advancing-fire')) {
    // All that drifts is Dispersed, so a gust takes it too.
    alter(play, 'A24.62', (source) => thinned(changed(source, { trailing: undefined })));
  }
  if (isDrifting && wind?.force === 'mild') alter(play, 'A24.61', (source) => ({ ...source, trailing: true }));
}

/** At the end of the Movement Phase (A24.11). */
export function clearGrenades(play: Play): void {
  if (play.state.smoke.length > 0) alter(play, 'A24.11', (source) => (source.grenade ? undefined : source));
}
