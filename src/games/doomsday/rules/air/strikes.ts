// 10.3.2 to 10.3.4: strikes at infrastructure, airfields and SAMs.
import { refusal } from '../../../../core/citation.js';
import { nullable } from '../../../../core/codec.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { Base, enemyOf, Id, NATION_NAMES, Side } from '../../terms.js';
import { ask, step } from '../../types.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { provokeFrance } from '../politics/invasion.js';
import { aircraftIn, damageAirfields, enemyBases, moveAircraft, stillThere } from './aircraft.js';
import { type Rating, ratingOf } from './ratings.js';
import { samFire, suppressSams } from './sam.js';
import { Strike } from './terms.js';

export const STRIKE_RULES = {
  'infrastructure-strike': '10.3.2',
  'airfield-strike': '10.3.3',
  'sam-suppression': '10.3.4',
} as const;

const SAMS_A_HIT = 2;

export const strikeRating = (state: State, aircraft: Aircraft, mission: Strike): Rating =>
  ratingOf(state, aircraft, mission, STRIKE_RULES[mission]);

/** The three tables are alike: a 1 always hits, and counts twice unless the rating is below 1. */
export const hitsOf = (die: number, rating: number): number => Number(die === 1) + Number(die <= rating);

const strike = step(
  'air-strike',
  { aircraft: Id, mission: Strike, base: nullable(Base) },
  (play, { aircraft: id, mission, base }) => {
    const aircraft = stillThere(play.state, mission, id);
    if (!aircraft) return;
    const [rule, enemy] = [STRIKE_RULES[mission], enemyOf(aircraft.side)];
    const { value: rating, modifiers } = strikeRating(play.state, aircraft, mission);
    const die = play.roll(rule, '1d6', id).total;
    const hits = hitsOf(die, rating);
    play.emit({ type: 'strike-rolled', rule, aircraft: id, mission, die, rating, modifiers, hits });
    if (mission === 'infrastructure-strike') moveTrack(play, enemy, 'infrastructure', -hits, rule);
    else if (mission === 'sam-suppression') suppressSams(play, enemy, hits * SAMS_A_HIT);
    else if (base) damageAirfields(play, base, hits, rule);
    moveAircraft(play, id, 'available', rule);
  },
);

const baseChoice = ask(
  'airfield-strike-target',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '10.3.3',
    isOpen: (state, { side }) => aircraftIn(state, side, 'airfield-strike').length > 0,
    about: (state, { side }) => ({ units: idsOf(aircraftIn(state, side, 'airfield-strike')) }),
    options: (state, { side }) => enemyBases(state, side).map((base) => ({ type: 'strike-airfields', side, base })),
    on: {
      'strike-airfields': {
        check(state, { side, base }) {
          const bases = enemyBases(state, side);
          const names = bases.map((each) => NATION_NAMES[each]);
          return bases.includes(base)
            ? undefined
            : refusal('no-such-target', '10.3.3', `The strike must go to the airfields of ${inWords(names, 'or')}`);
        },
        answer(play, { side, base }) {
          play.emit({ type: 'airfields-targeted', rule: '10.3.3', side, base });
          if (base === 'france') provokeFrance(play);
          for (const { id } of aircraftIn(play.state, side, 'airfield-strike'))
            play.later(strike({ aircraft: id, mission: 'airfield-strike', base }));
        },
      },
    },
  },
);

/** SAMs fire at the whole box before any aircraft strikes, and before an airfield box is chosen. */
export const strikeTasks = (side: Side, mission: Strike, ids: readonly string[]): Task[] => [
  ...ids.map((aircraft) => samFire({ aircraft, mission })),
  ...(mission === 'airfield-strike'
    ? [baseChoice({ side })]
    : ids.map((aircraft) => strike({ aircraft, mission, base: null }))),
];
