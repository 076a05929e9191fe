// Gaining concealment at the end of a side's own Player Turn (A12.12 to A12.122).
import { bar, barred } from '../../../../core/citation.js';
import { joined, plus } from '../../../../core/lists.js';
import { goOn } from '../../../../core/tasks.js';
import { copy } from '../../copy.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Id, Refs, type Side } from '../../terms.js';
import { ask, type Bar, type Modifier, type Refusal, step } from '../../types.js';
import { hasHorses } from '../cavalry/horses.js';
import { changedAll, inPrivate } from '../changes.js';
import { coverWithin } from '../cover.js';
import { rollDie } from '../dice.js';
import { drm, noSuchUnit, totalOf } from '../modifiers.js';
import { bestLeader, leadershipDrm } from '../morale/levels.js';
import { isGoodOrder, isLax, isLeader, isStealthy, sizeOf } from '../personnel.js';
import { settle } from '../settle.js';
import { haveSameSight, sees, smokeAt } from '../sight.js';
import { boardOf, defenderOf, ownUnit, placeOf, placesWhere, prisonersOf, standersWhere, unitsAt } from '../units.js';
import { conceal } from './covering.js';
import { WATCHING_RANGE } from './loss.js';

/** The Unit Size Number of horses, with whoever has them (A1.6). */
const HORSE_SIZE = 4;

const WATCHED = bar('watched', 'A12.121', 'is in the sight of an unbroken enemy unit');

const postsOf = placesWhere(({ broken, hidden }) => !broken && !hidden);

type Prospect = 'certain' | 'roll' | Bar;

function isSeenFrom(state: State, posts: readonly Place[], place: Place, range: 'near' | 'far'): boolean {
  for (const post of posts) {
    const isNear = distance(post, place) <= WATCHING_RANGE;
    if ((isNear ? 'near' : 'far') === range && sees(state, post, place)) return true;
  }
  return false;
}

/** Even a Dummy denies a "?" (A12.1), but a hidden unit does not while it stays hidden (A12.32). */
export const isWatchedFromNear = (state: State, unit: Unit): boolean =>
  isSeenFrom(state, postsOf(state, enemyOf(unit.side)), placeOf(state, unit), 'near');

/** The Concealment Table. */
function prospectIn(state: State, posts: readonly Place[], place: Place): Prospect {
  if (isSeenFrom(state, posts, place, 'near')) return WATCHED;
  if (isSeenFrom(state, posts, place, 'far')) return place.concealing ? 'roll' : WATCHED;
  if (place.concealing) return 'certain';
  return posts.some((post) => distance(post, place) <= WATCHING_RANGE) ? 'roll' : 'certain';
}

/** The verdicts of the Table that have been worked out against one list of the enemy's posts. */
interface Survey {
  /** A copy, since the state may have been a draft, which cannot be read once it is revoked. */
  readonly basis: State;
  readonly posts: readonly Place[];
  readonly verdicts: Map<Place, Prospect>;
}

let last: Survey | undefined;

/** Each Location's verdict stands while the enemy's posts do, and what hinders their sight. */
function surveyFor(state: State, side: Side): Survey {
  const posts = postsOf(state, enemyOf(side));
  if (last?.posts !== posts || last.basis.scenario !== state.scenario || !haveSameSight(last.basis, state)) {
    last = { basis: copy(state), posts, verdicts: new Map() };
  }
  return last;
}

function verdictOn(state: State, { posts, verdicts }: Survey, unit: Unit): Prospect {
  if (prisonersOf(state, unit).length > 0) return bar('is-guard', 'A12.12', 'is guarding prisoners');
  const place = placeOf(state, unit);
  let prospect = verdicts.get(place);
  if (!prospect) verdicts.set(place, (prospect = prospectIn(state, posts, place)));
  return prospect;
}

const isEligible = (unit: Unit): boolean => !unit.concealed && !unit.offboard && isGoodOrder(unit);

/** The verdict rests on public facts alone: a Dummy watches, and a hidden unit does not. */
export const prospectOf = (state: State, unit: Unit): Prospect =>
  isEligible(unit)
    ? verdictOn(state, surveyFor(state, unit.side), unit)
    : bar('not-eligible', 'A12.12', 'is not an unconcealed Good Order unit on the map');

/** Pins come off with the end of the Close Combat Phase, and so hinder no leader here. */
function leaderOf(state: State, unit: Unit): Unit | undefined {
  const leaders = unitsAt(state, unit.side, unit.location).filter((other) => isLeader(state, other));
  return leaders.length > 0 ? bestLeader(state, unit, changedAll(leaders, { pinned: undefined })) : undefined;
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

const eligibleOf = standersWhere(isEligible);

/** The ids of the ATTACKER's units that may yet try for a "?", up to the `most` that are wanted. */
function hopefuls(state: State, tried: readonly string[], most = Infinity): string[] {
  const survey = surveyFor(state, state.attacker);
  const ids: string[] = [];
  for (const unit of eligibleOf(state, state.attacker)) {
    if (tried.includes(unit.id) || typeof verdictOn(state, survey, unit) !== 'string') continue;
    if (ids.push(unit.id) >= most) break;
  }
  return ids;
}

const hasHopeful = (state: State, tried: readonly string[]): boolean => hopefuls(state, tried, 1).length > 0;

const concealing = ask(
  'conceal',
  { tried: Refs },
  {
    side: ({ attacker }) => attacker,
    rule: 'A12.12',
    isOpen: (state, { tried }) => hasHopeful(state, tried),
    decline: 'pass',
    options: (state, { tried }, side) => hopefuls(state, tried).map((unit) => ({ type: 'conceal', side, unit })),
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
    isOpen: (state) => state.hiding.includes(defenderOf(state)) && hasHopeful(state, []),
    decline: 'pass',
    on: { pass: goOn },
  },
);

export const gainConcealment = step('gain-concealment', {}, (play) => {
  if (play.state.moppedUp.length > 0) play.set({ moppedUp: [] });
  play.later(lookout(), concealing({ tried: [] }), settle());
});
