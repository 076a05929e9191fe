// Losing concealment to an enemy who is watching (A12.14, A12.141), and giving it up.
import { refusal } from '../../../../core/citation.js';
import { flag, oneOf, type TypeOf } from '../../../../core/codec.js';
import type { Anytime, Task } from '../../../../core/tasks.js';
import { RuleId } from '../../citations.js';
import type { PlayerCommand } from '../../commands.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Refs, Side } from '../../terms.js';
import { ask, type Asl, type Refusal, step } from '../../types.js';
import { aimsAt, isOpenTo } from '../cover.js';
import { noSuchUnit } from '../modifiers.js';
import { isDummy, isGoodOrder } from '../personnel.js';
import { settle } from '../settle.js';
import { sees } from '../sight.js';
import {
  findUnits,
  ownUnit,
  placeOf,
  placesWhere,
  refOf,
  refsOf,
  selectionOf,
  standersWhere,
  unitsOf,
} from '../units.js';
import { reveal, unhide } from './covering.js';

/** What it takes to lose a "?": being seen at any range, within 16 hexes, or within 16 hexes in Open Ground. */
const Risk = oneOf(['seen', 'near', 'open']);
type Risk = TypeOf<typeof Risk>;

export const WATCHING_RANGE = 16;

const AT_REST = {};

function watches(state: State, from: Place, unit: Unit, to: Place, risk: Risk): boolean {
  if ((risk !== 'seen' && distance(from, to) > WATCHING_RANGE) || unit.offboard) return false;
  const stance = (unit.exposed && state.exposure) ?? AT_REST;
  return (
    aimsAt(state, to, stance).some((aim) => sees(state, from, to, aim)) &&
    (risk !== 'open' || isOpenTo(state, from, to, unit.entrenched ? { ...stance, entrenched: true } : stance))
  );
}

/** The position in the list of the first post that watches a unit, or -1. */
function firstWatching(state: State, posts: readonly Place[], unit: Unit, risk: Risk): number {
  const to = placeOf(state, unit);
  return posts.findIndex((post) => watches(state, post, unit, to, risk));
}

const openWatchers = placesWhere((unit) => !unit.concealed && isGoodOrder(unit));
const underQuestionMarks = placesWhere(({ concealed, hidden }) => concealed && !hidden);
const concealedOf = standersWhere((unit) => unit.concealed && !isDummy(unit));

const fields = { units: Refs, side: Side, risk: Risk, rule: RuleId };

interface Watch {
  readonly units: readonly string[];
  /** The watching side. */
  readonly side: Side;
  readonly risk: Risk;
}

const watchedBy = (state: State, observer: Unit, { units, risk }: Watch): Unit[] =>
  findUnits(state, units).filter(
    (unit) => unit.concealed && watches(state, placeOf(state, observer), unit, placeOf(state, unit), risk),
  );

function barsShowing(state: State, name: string, watch: Watch): Refusal | undefined {
  const unit = ownUnit(state, watch.side, name);
  if (!unit?.concealed || unit.hidden || unit.offboard) return noSuchUnit('A12.14', name);
  if (isGoodOrder(unit) && watchedBy(state, unit, watch).length > 0) return undefined;
  return refusal('not-watching', 'A12.14', `${name} is not a Good Order unit that can see it`, { units: [name] });
}

/** A concealed observer takes a "?" off only by showing that he is no Dummy. */
const observe = ask('observe', fields, {
  side: (_, { side }) => side,
  rule: 'A12.14',
  isOpen: (state, { units, side, risk }) =>
    findUnits(state, units).some(
      (unit) => unit.concealed && firstWatching(state, underQuestionMarks(state, side), unit, risk) >= 0,
    ),
  about: (_, { units }) => ({ units }),
  decline: 'pass',
  options: (state, watch, side) =>
    unitsOf(state, side).flatMap(({ id }) => (barsShowing(state, id, watch) ? [] : { type: 'show', side, unit: id })),
  on: {
    pass: {
      answer: (play, _, watch) => play.later(look({ ...watch, isAsking: false })),
    },
    show: {
      check: (state, { unit }, watch) => barsShowing(state, unit, watch),
      answer(play, { unit: name }, watch) {
        const [unit] = findUnits(play.state, [name]);
        if (!unit) return;
        play.emit({
          type: 'shown',
          rule: 'A12.14',
          unit: refOf(unit),
          unitType: unit.type,
          location: unit.location,
        });
        play.later(
          uncover({
            units: refsOf(watchedBy(play.state, unit, watch)),
            rule: watch.rule,
          }),
          observe(watch),
        );
      },
    },
  },
});

/** Takes the "?" off these units, whoever can see them. */
const uncover = step('uncover', { units: Refs, rule: RuleId }, (play, { units, rule }) => {
  for (const unit of findUnits(play.state, units)) reveal(play, unit, rule);
});

const look = step('look', { ...fields, isAsking: flag }, (play, { units, side, risk, rule, isAsking }) => {
  const { state } = play;
  const posts = openWatchers(state, side);
  const seen = findUnits(state, units)
    .map((unit) => ({ unit, by: unit.concealed ? firstWatching(state, posts, unit, risk) : -1 }))
    .filter(({ by }) => by >= 0);
  // Each watcher in turn takes off all that he sees.
  for (const { unit } of seen.sort((one, other) => one.by - other.by)) reveal(play, unit, rule);
  if (isAsking) play.later(observe({ units, side, risk, rule }));
});

/** The tasks by which units of one side lose concealment, if a Good Order enemy is watching. None may be hidden. */
export function riskConcealment(units: readonly Unit[], risk: Risk, rule: RuleId): Task[] {
  let covered: Unit[] | undefined;
  for (const unit of units) if (unit.concealed && !unit.hidden) (covered ??= []).push(unit);
  if (!covered) return [];
  const side = enemyOf((covered[0] as Unit).side);
  return [look({ units: refsOf(covered).sort(), side, risk, rule, isAsking: true })];
}

/** A hidden unit is not asked to `observe`. It sees the moving stack by coming on to the map while that is exposed. */
function watchMovers({ exposure, attacker, units }: State, observer: Unit): Task[] {
  if (!exposure || !observer.hidden || observer.side === attacker) return [];
  const movers = units[attacker].filter(({ exposed }) => exposed);
  return riskConcealment(movers, exposure.assault ? 'open' : 'near', 'A12.14');
}

const isTimeToReveal = (state: State): boolean => state.phase !== 'set-up' && !state.sniping.isSeeking;

const mayReveal = (state: State, unit: Unit): boolean =>
  unit.concealed === true && !isDummy(unit) && !unit.offboard && isTimeToReveal(state);

/** A side may give up concealment whenever it is asked anything, except in the middle of picking a group. */
export const revealing: Anytime<Asl> = {
  options(state, side) {
    const commands: PlayerCommand[] = [];
    if (selectionOf(state, side).length > 0 || !isTimeToReveal(state)) return commands;
    for (const { id, hidden } of concealedOf(state, side)) {
      commands.push({ type: 'reveal', side, unit: id });
      if (hidden) commands.push({ type: 'reveal', side, unit: id, concealed: true });
    }
    return commands;
  },
  on: {
    reveal: {
      check(state, { side, unit: name, concealed }) {
        const unit = ownUnit(state, side, name);
        if (!unit) return noSuchUnit('A12.14', name);
        if (state.selected[side].length > 0) {
          return refusal('unfinished', 'A12.14', 'The units that have been selected must act first');
        }
        if (mayReveal(state, unit) && (unit.hidden || !concealed)) return undefined;
        return refusal('not-concealed', 'A12.14', `${name} has no such concealment to give up now`, { units: [name] });
      },
      answer(play, { unit: name, concealed }) {
        for (const unit of findUnits(play.state, [name])) {
          (concealed ? unhide : reveal)(play, unit, concealed ? 'A12.32' : 'A12.14');
          play.later(...watchMovers(play.state, unit));
        }
        play.later(settle());
      },
    },
  },
};
