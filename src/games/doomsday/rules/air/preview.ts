// The odds of the air war's commands.
import { agendaOf } from '../../../../core/agenda.js';
import { counted, sum } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Foreseen, Preview } from '../../types.js';
import { chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';
import { aircraftIn, findAircraft } from './aircraft.js';
import { interdictionRating } from './interdiction.js';
import { type Rating, supportRating } from './ratings.js';
import { type Exposed, samThreat } from './sam.js';
import { airToAir, ShotRule } from './shots.js';
import { hitsOf, strikeRating } from './strikes.js';
import { Strike } from './terms.js';

const D6 = [1, 2, 3, 4, 5, 6];
const NO_THREAT: Rating = { value: 0, modifiers: [] };

/** The chance of each total, at that index, when two independent counts are added. */
const convolve = (one: readonly number[], other: readonly number[]): number[] =>
  Array.from({ length: one.length + other.length - 1 }, (_, total) =>
    sum(other.map((chance, count) => chance * (one[total - count] ?? 0))),
  );

/** The hits of a whole box. Each is a point of infrastructure, an airfield or two SAM markers, while any are left. */
function strikePreview(state: State, side: Side, mission: Strike, sam: Rating): Preview {
  const strikers = aircraftIn(state, side, mission).map((each) => ({ ...each, ...strikeRating(state, each, mission) }));
  const downed = chanceOfAtMost(sam.value);
  const hitsAt = (rating: number): number[] =>
    [0, 1, 2].map(
      (hits) =>
        ((1 - downed) * D6.filter((die) => hitsOf(die, rating) === hits).length) / D6.length +
        (hits === 0 ? downed : 0),
    );
  return {
    modifiers: [...sam.modifiers, ...strikers.flatMap(({ modifiers }) => modifiers)],
    totals: { ...Object.fromEntries(strikers.map(({ id, value }) => [id, value])), sam: Math.max(0, sam.value) },
    outcomes: strikers
      .map(({ value }) => hitsAt(value))
      .reduce(convolve, [1])
      .map((probability, hits) => ({ result: { effect: counted(hits, 'hit') }, probability }))
      .filter(({ probability }) => probability > 0),
  };
}

const unopposed = (state: State, side: Side): NonNullable<Preview['assumes']> =>
  aircraftIn(state, enemyOf(side), 'bounce').length > 0 ? [{ rule: '10.4.1.4', reason: 'no interceptor hits' }] : [];

/** A tactical mission: past the SAMs, and then so likely to do its work. */
function sortiePreview(state: State, aircraft: Aircraft, mission: Exposed, rating: Rating, chance: number): Preview {
  const sam = samThreat(state, aircraft.side, mission);
  const downed = chanceOfAtMost(sam.value);
  return {
    modifiers: [...sam.modifiers, ...rating.modifiers],
    totals: { [aircraft.id]: rating.value, sam: Math.max(0, sam.value) },
    outcomes: [
      ...eitherWay(chance).map(({ result, probability }) => ({ result, probability: probability * (1 - downed) })),
      { result: { effect: 'shot-down' }, probability: downed },
    ].filter(({ probability }) => probability > 0),
    assumes: unopposed(state, aircraft.side),
  };
}

function shotPreview(state: State, fighter: Aircraft, rule: ShotRule): Preview {
  const { value, modifiers } = airToAir(state, fighter, rule);
  return { modifiers, totals: { [fighter.id]: value }, outcomes: eitherWay(chanceOfAtMost(value), 'hit', 'miss') };
}

/** The rule of the shot that an answer has just put on the agenda. */
function ruleOfShot(state: State): ShotRule {
  const payload = agendaOf(state).tasks.at(-1)?.payload ?? {};
  return 'rule' in payload && ShotRule.is(payload.rule) ? payload.rule : '10.3.1.2';
}

export function previewAir(command: PlayerCommand, { state, events }: Foreseen): Preview | undefined {
  if (command.type === 'strike-airfields') return strikePreview(state, command.side, 'airfield-strike', NO_THREAT);
  if (command.type === 'resolve-mission' && Strike.is(command.mission))
    return strikePreview(state, command.owner, command.mission, samThreat(state, command.owner, command.mission));
  const aircraft =
    'aircraft' in command && typeof command.aircraft === 'string' && findAircraft(state, command.aircraft);
  if (!aircraft) return undefined;
  if (command.type === 'shoot') return shotPreview(state, aircraft, ruleOfShot(state));
  if (command.type === 'intercept') {
    const rule = events.map((event) => event.rule).find(ShotRule.is) ?? '10.4.2.3';
    return { ...shotPreview(state, aircraft, rule), assumes: [{ rule, reason: 'a target is left when it fires' }] };
  }
  if (command.type === 'interdict') {
    const rating = interdictionRating(state, aircraft);
    return sortiePreview(state, aircraft, 'interdiction', rating, chanceOfAtMost(rating.value, 6));
  }
  if (command.type === 'send-aircraft')
    return sortiePreview(state, aircraft, 'ground-support', supportRating(state, aircraft), 1);
  if (command.type === 'reconnoitre') return { outcomes: eitherWay(1), assumes: unopposed(state, 'nato') };
  return undefined;
}
