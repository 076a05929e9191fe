// Setting up: the defender under cover at what he must hold, and the attacker as near to it as is safe.
import type { PlayerCommand } from '../../../games/asl/commands.js';
import type { Place } from '../../../games/asl/map/index.js';
import { isMmc, isSmc, isSquad, typeOf } from '../../../games/asl/rules/personnel.js';
import { bearersFor } from '../../../games/asl/rules/set-up/arming.js';
import { barsPlacing, type Posture } from '../../../games/asl/rules/set-up/placing.js';
import { type Counter, reserveOf } from '../../../games/asl/rules/set-up/reserve.js';
import { boardOf, ownUnit, placeAt, placeOf } from '../../../games/asl/rules/units.js';
import type { State, Unit } from '../../../games/asl/state.js';
import { enemyOf } from '../../../games/asl/terms.js';
import type { Asl } from '../../../games/asl/types.js';
import type { Seat } from '../../bot.js';
import { exitsOf, isHeld, mustAttack, sitesOf, whereabouts } from './aims.js';
import { best, firstOf, ofType } from '../choosing.js';
import { dangerAt } from './danger.js';
import { distance } from './ground.js';

/** The best first. */
const POSTURES: readonly Posture[] = [{ hidden: true } as const, { concealed: true } as const, {}].flatMap(
  (posture) => [{ ...posture, entrenched: true } as const, posture],
);

/** How many MF a Location is from where the side's next counter is wanted. */
function remoteness(state: State, { force }: Counter): (place: Place) => number {
  const { side } = force;
  const { range } = boardOf(state);
  const [sites, exits, escapes] = [sitesOf(state), exitsOf(state, side), exitsOf(state, enemyOf(side))];
  const enemies = whereabouts(state, enemyOf(side));
  const nearest = (place: Place, others: readonly Place[]): number =>
    Math.min(99, ...others.map((it) => range(place, it)));
  if (mustAttack(state, side)) {
    const goals = [...exits, ...sites.flatMap((site) => (isHeld(state, side, site) ? [] : site.places))];
    return (place) => (goals.length > 0 ? distance(state, place, goals) : nearest(place, enemies));
  }
  const { placed } = reserveOf(state);
  const guards = (places: readonly Place[]): number =>
    placed.filter((unit) => isMmc(state, unit) && distance(state, placeOf(state, unit), places) <= 2).length;
  const ground = [...(reserveOf(state).grounds.get(force) ?? [])].map((label) => placeAt(state, label));
  const own = sites.filter(({ places }) => places.some((place) => ground.includes(place)));
  const site = best(
    own.length > 0 ? own : sites,
    ({ places: [place], places }) => -guards(places) - (place ? nearest(place, enemies) / 100 : 0),
  );
  if (site) return (place) => distance(state, place, site.places);
  const front = enemies.slice(Math.floor(enemies.length / 2)).slice(0, 1);
  const exit = escapes.slice(Math.floor(escapes.length / 2)).slice(0, 1);
  return (place) => (nearest(place, front) + 1.2 * nearest(place, exit)) / 2;
}

/** The attacker goes in pairs of squads and the defender singly, and a leader with a MMC that has none. */
function company(state: State, counter: Counter, place: Place): number {
  const here = reserveOf(state).placed.filter(({ location }) => location === place.label);
  const troops = here.filter((unit) => isMmc(state, unit)).length;
  if (counter.kind === 'foxhole') return state.foxholes.some(({ location }) => location === place.label) ? -9 : 0;
  if (counter.kind !== 'unit') return -9 * here.length;
  const { kind } = typeOf(state, counter.recruit);
  if (kind === 'leader' || kind === 'hero') {
    const guns = here.flatMap(({ weapons }) => weapons).length;
    return troops > 0 && !here.some((unit) => isSmc(state, unit)) ? 20 + 2 * troops + 3 * guns : 0;
  }
  const isDug = state.foxholes.some(({ location }) => location === place.label);
  return (mustAttack(state, counter.force.side) ? ([0, 3][troops] ?? -9) : -4 * troops) + (isDug ? 2 : 0);
}

function placing(state: State, counter: Counter, random: () => number): PlayerCommand | undefined {
  const { side, entry } = counter.force;
  if (counter.kind === 'dummy' && entry) return undefined;
  const mfFrom = remoteness(state, counter);
  const ranked = [...(reserveOf(state).grounds.get(counter.force) ?? [])]
    .map((label) => placeAt(state, label))
    .map((place) => {
      const { still, running } = dangerAt(state, side, place);
      const cover = entry ? -8 * running : place.tem - place.storey - 6 * still;
      return { place, worth: cover + company(state, counter, place) - mfFrom(place) + 2 * random() };
    })
    .sort((one, other) => other.worth - one.worth);
  return firstOf(ranked, ({ place }) => {
    const posture = POSTURES.find((each) => !barsPlacing(state, counter, place, each));
    return posture && { type: 'place', side, unit: counter.id, location: place.label, ...posture };
  });
}

function arming(state: State, counter: Counter): PlayerCommand | undefined {
  const { side } = counter.force;
  const fitness = (unit: Unit): number =>
    (isSquad(state, unit) ? 3 : isMmc(state, unit) ? 2 : -9) - 2 * unit.weapons.length;
  const bearer = best(
    bearersFor(state, counter).flatMap((id) => ownUnit(state, side, id) ?? []),
    fitness,
  );
  return bearer && { type: 'equip', side, weapon: counter.id, unit: bearer.id };
}

/** Foxholes first, then the MMC, their weapons, their leaders, and Dummies with what "?" counters are left. */
function rankOf(state: State, counter: Counter): number {
  if (counter.kind !== 'unit') return { foxhole: 0, weapon: 2, dummy: 4 }[counter.kind];
  return ['leader', 'hero'].includes(typeOf(state, counter.recruit).kind) ? 3 : 1;
}

export function setUp({ legal, imagined, random }: Seat<Asl>): PlayerCommand | undefined {
  const state = imagined();
  const ready = ofType(legal, 'select').map(({ counter }) => counter);
  const counters = reserveOf(state)
    .counters.filter(({ id }) => ready.includes(id))
    .sort((one, other) => rankOf(state, one) - rankOf(state, other));
  return firstOf(counters, (each) => (each.kind === 'weapon' ? arming(state, each) : placing(state, each, random)));
}
