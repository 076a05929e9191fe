// Gaining concealment at the end of a side's own Player Turn (A12.12 to A12.122).
import { bar, barred } from '../../../../core/citation.js';
import { joined, plus } from '../../../../core/lists.js';
import { goOn } from '../../../../core/tasks.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Id, Refs } from '../../terms.js';
import { ask, type Bar, type Modifier, type Refusal, step } from '../../types.js';
import { hasHorses } from '../cavalry/horses.js';
import { changed, inPrivate } from '../changes.js';
import { coverWithin } from '../cover.js';
import { rollDie } from '../dice.js';
import { drm, noSuchUnit, totalOf } from '../modifiers.js';
import { bestLeader, leadershipDrm } from '../morale/levels.js';
import { isGoodOrder, isLax, isLeader, isStealthy, sizeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { haveSameSight, rangeBetween, sees, smokeAt } from '../sight.js';
import { boardOf, defenderOf, ownUnit, placeOf, placesWhere, prisonersOf, unitsAt, unitsWhere } from '../units.js';
import { conceal } from './covering.js';
import { WATCHING_RANGE } from './loss.js';

/** The Unit Size Number of horses, with whoever has them (A1.6). */
const HORSE_SIZE = 4;

const WATCHED = bar('watched', 'A12.121', 'is in the sight of an unbroken enemy unit');

const postsOf = placesWhere(({ broken, hidden }) => !broken && !hidden);

/** The Concealment Table's verdict, which rests on public facts alone: a Dummy watches, and a hidden unit does not. */
export function prospectOf(state: State, unit: Unit): 'certain' | 'roll' | Bar {
  if (unit.concealed || unit.offboard || !isGoodOrder(unit)) {
    return bar('not-eligible', 'A12.12', 'is not an unconcealed Good Order unit on the map');
  }
  if (prisonersOf(state, unit).length > 0) return bar('is-guard', 'A12.12', 'is guarding prisoners');
  const place = placeOf(state, unit);
  const posts = postsOf(state, enemyOf(unit.side));
  const isNear = (post: Place): boolean => rangeBetween(state, post, place) <= WATCHING_RANGE;
  if (posts.some((post) => isNear(post) && sees(state, post, place))) return WATCHED;
  if (posts.some((post) => !isNear(post) && sees(state, post, place))) return place.concealing ? 'roll' : WATCHED;
  return place.concealing || !posts.some(isNear) ? 'certain' : 'roll';
}

/** Pins come off with the end of the Close Combat Phase, and so hinder no leader here. */
function leaderOf(state: State, unit: Unit): Unit | undefined {
  const company = unitsAt(state, unit.side, unit.location)
    .filter((other) => isLeader(state, other))
    .map((other) => changed(other, { pinned: undefined }));
  return bestLeader(state, unit, company);
}

/** A12.122 */
export function concealmentModifiers(state: State, unit: Unit): Modifier[] {
  const place = placeOf(state, unit);
  const tem = totalOf(coverWithin(state, place, unit.entrenched ? { entrenched: true } : {}).modifiers);
  const { chart } = boardOf(state);
  const hindrance = place.terrain.reduce((total, each) => total + chart[each].hindrance, smokeAt(state, place));
  return joined([
    drm(hasHorses(state, unit) ? HORSE_SIZE : sizeOf(state, unit), 'A1.6', 'Unit Size Number'),
    leadershipDrm(state, leaderOf(state, unit), unit, 'A12.122'),
    drm(isLax(state, unit) && 1, 'A12.122', 'Lax'),
    drm(-tem, 'A12.122', 'TEM'),
    drm(-hindrance, 'A12.122', 'Hindrance'),
    drm(isStealthy(state, unit) && -1, 'A12.122', 'Stealthy'),
  ]);
}

export const gainsConcealment = (finalDr: number): boolean => finalDr <= 5;

const takeCover = step('take-cover', { unit: Id }, (play, { unit: id }) => {
  const { state } = play;
  const unit = ownUnit(state, state.attacker, id);
  if (!unit) return;
  if (prospectOf(state, unit) === 'certain') return conceal(play, unit, 'A12.121');
  const die = rollDie(play, 'A12.122', id);
  const modifiers = concealmentModifiers(state, unit);
  const total = totalOf(modifiers);
  const passed = gainsConcealment(die + total);
  const secrecy = inPrivate(leaderOf(state, unit));
  play.emit({ type: 'concealment-roll', rule: 'A12.122', unit: id, die, modifiers, drm: total, passed, ...secrecy });
  if (passed) conceal(play, unit, 'A12.122');
});

/** `tried` holds the ids that the units had while they were still unconcealed. */
function barsGain(state: State, name: string, tried: readonly string[]): Refusal | undefined {
  const unit = ownUnit(state, state.attacker, name);
  if (!unit) return noSuchUnit('A12.12', name);
  const prospect = tried.includes(unit.id)
    ? bar('already-tried', 'A12.122', 'has had its chance of concealment in this Player Turn')
    : prospectOf(state, unit);
  return typeof prospect === 'string' ? undefined : barred(prospect, name, { units: [name] });
}

const eligibleOf = unitsWhere(
  (unit, state) => typeof prospectOf(state, unit) === 'string',
  (one, other, side) => one.units[enemyOf(side)] === other.units[enemyOf(side)] && haveSameSight(one, other),
);

const hopefuls = (state: State, tried: readonly string[]): Unit[] =>
  eligibleOf(state, state.attacker).filter(({ id }) => !tried.includes(id));

const concealing = ask(
  'conceal',
  { tried: Refs },
  {
    side: ({ attacker }) => attacker,
    rule: 'A12.12',
    isOpen: (state, { tried }) => eligibleOf(state, state.attacker).some(({ id }) => !tried.includes(id)),
    decline: 'pass',
    options: (state, { tried }, side) => hopefuls(state, tried).map(({ id }) => ({ type: 'conceal', side, unit: id })),
    on: {
      pass: goOn,
      conceal: {
        check: (state, { unit }, { tried }) => barsGain(state, unit, tried),
        answer(play, { side, unit: name }, { tried }): void {
          const unit = ownUnit(play.state, side, name)?.id ?? name;
          play.later(takeCover({ unit }), concealing({ tried: plus(tried, unit) }));
        },
      },
    },
  },
);

/** The moment for hidden units to come on to the map, by `reveal`, and so deny the enemy his "?" (A12.32). */
const lookout = ask(
  'lookout',
  {},
  {
    side: defenderOf,
    rule: 'A12.32',
    isOpen: (state) => state.hiding.includes(defenderOf(state)) && hopefuls(state, []).length > 0,
    decline: 'pass',
    on: { pass: goOn },
  },
);

export const gainConcealment = step('gain-concealment', {}, (play) => {
  play.set({ moppedUp: [] });
  play.later(lookout(), concealing({ tried: [] }), settle());
});
