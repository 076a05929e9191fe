// The Rout Phase: voluntary breaks, the Disrupted, the ATTACKER's routs, the DEFENDER's, and Failure to Rout (A3.6).
import { agendaOf } from '../../../../core/agenda.js';
import { barred, isRefusal, refusal } from '../../../../core/citation.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import { goOn, type Handler } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Event } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { ask, type Asl, type Play, type Refusal, step } from '../../types.js';
import { changed, dropWeapon, mark, relocate, select, setSelection, sweep } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { isEncircled } from '../fire/encirclement.js';
import { eliminate } from '../morale/casualties.js';
import { isLeader } from '../personnel.js';
import { planner } from '../planning.js';
import { settle } from '../settle.js';
import { defenderOf, onBothSides, selectedUnits, unitsWith } from '../units.js';
import { aimsOf } from './aims.js';
import { voluntaryBreak } from './breaking.js';
import { courseAfter, currentCourse } from './course.js';
import { interdict, partyOf, stumble, watchRout } from './hazards.js';
import { leaveWeapons } from './loads.js';
import { barsEscort, ordersFor, outsetOf, outsets, picksOf, type Plan, planOf, routers } from './orders.js';
import { barsStopping, canEscape, canGoOn } from './strides.js';
import { canSurrender, disruptedUnits, surrenders } from './surrender.js';
import { isThreatened } from './survey.js';
import { enemiesBeside, isInTheOpen, mustRout } from './threats.js';

/** The broken units whose rout is still to come. */
const waiting = unitsWith('broken', ({ melee, routed }) => !melee && !routed);

const stepping = planner<CommandOf<'rout'>, Plan>(planOf);

function takeStep(play: Play, order: CommandOf<'rout'>): void {
  const { side } = order;
  const isFirst = play.state.rout === null;
  for (const leader of selectedUnits(play.state, side)) unhide(play, leader, 'A10.711');
  const plan = stepping.planFor(play.state, order);
  if (isRefusal(plan)) return;
  const { course, stride, load } = plan;
  const { aim, bare, entrenched, lowCrawl } = stride;
  const { id, location: from, weapons } = course.unit;
  const { rout, place } = courseAfter(course, stride);
  setSelection(play, side, []);
  play.set({ rout });
  if (aim && aimsOf(course).isDue) {
    play.emit({ type: 'destination-declared', rule: 'A10.51', unit: id, location: aim.label });
  }
  const left = idsOf(weapons.filter((weapon) => !load.includes(weapon)));
  for (const weapon of left) dropWeapon(play, weapon, 'A10.4');
  const party = partyOf(play.state);
  for (const unit of party) relocate(play, unit, place.label, { entrenched, routed: true });
  const rule = lowCrawl ? 'A10.52' : 'A10.5';
  const mf = rout.spent - course.rout.spent;
  const told = { type: 'routed', rule, unit: id, leaders: rout.leaders, from, location: place.label, mf } as const;
  play.emit(changed<Extract<Event, { type: 'routed' }>>(told, { lowCrawl, bare, entrenched }));
  play.later(
    stumble({ from, wasEntrenched: course.unit.entrenched === true }),
    ...leaveWeapons(side, from, left),
    ...riskConcealment(party, 'near', 'A12.141'),
    settle(),
    ...(lowCrawl ? [] : [watchRout({ side: enemyOf(side), units: [id] })]),
    interdict({ from, isBare: bare === true }),
    settle(),
    routOn({ side }),
    ...(isFirst ? [betweenRouts({ side })] : []),
  );
}

const routing: Handler<Asl, CommandOf<'rout'>, object> = { check: stepping.check, answer: takeStep };

const routOn = ask(
  'rout-on',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A10.51',
    isOpen(state) {
      const course = currentCourse(state);
      return course !== undefined && canGoOn(course);
    },
    about: (state) => ({ units: state.rout ? [state.rout.unit] : [] }),
    decline: 'pass',
    options(state) {
      const course = currentCourse(state);
      return course ? ordersFor(course) : [];
    },
    picks: picksOf,
    on: {
      rout: routing,
      pass: {
        ...goOn,
        check(state) {
          const course = currentCourse(state);
          const bar = course && barsStopping(course);
          return bar && barred(bar, course.unit.id, { units: [course.unit.id] });
        },
      },
    },
  },
);

function barsPassing(state: State, side: Side): Refusal | undefined {
  if (state.selected[side].length > 0) {
    return refusal('unfinished', 'A10.711', 'The leaders who have been selected must go with a rout');
  }
  const units = idsOf(routers(state, side).filter((unit) => mustRout(state, unit) && canGoOn(outsetOf(state, unit))));
  return units.length > 0 ? refusal('must-rout', 'A10.5', `${inWords(units)} must rout`, { units }) : undefined;
}

/** A leader goes only with a unit that he is stacked with (A10.711). */
function escortsOf(state: State, side: Side): CommandOf<'select'>[] {
  const locations = routers(state, side).map(({ location }) => location);
  return state.units[side]
    .filter((unit) => locations.includes(unit.location) && isLeader(state, unit))
    .map(({ id }): CommandOf<'select'> => ({ type: 'select', side, counter: id }))
    .filter((command) => !barsEscort(state, command));
}

/** Units rout one at a time, in their owner's order (A10.5). */
const chooseRout = ask(
  'rout',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A10.5',
    isOpen: (state, { side }) => routers(state, side).some((unit) => canGoOn(outsetOf(state, unit))),
    about: (state, { side }) => ({ units: idsOf(routers(state, side)) }),
    decline: 'pass',
    options: (state, _, side) => [
      ...outsets(state, side, selectedUnits(state, side)).flatMap(ordersFor),
      ...escortsOf(state, side),
    ],
    picks: picksOf,
    on: {
      rout: routing,
      select: {
        check: barsEscort,
        answer(play, command, part) {
          select(play, command);
          play.later(chooseRout(part));
        },
      },
      pass: { ...goOn, check: (state, { side }) => barsPassing(state, side) },
    },
  },
);

/** A10.62 */
function noteOpenGround(play: Play, side: Side): void {
  const exposed = waiting(play.state, side).filter((unit) => !unit.dm && isInTheOpen(play.state, unit));
  for (const unit of exposed) mark(play, unit, 'A10.62', { dm: true });
}

/** A20.21 */
const mustSurrender = (state: State, unit: Unit): boolean =>
  !unit.pinned &&
  canSurrender(state, unit) &&
  (unit.disrupted === true || isEncircled(state, unit) || !canEscape(outsetOf(state, unit)));

const nextRout = step('next-rout', { side: Side }, (play, part) => {
  const { state } = play;
  const course = currentCourse(state);
  const isCornered = course !== undefined && isThreatened(course, course.place);
  // An enemy who has only now shown himself drives it on (A10.533).
  if (isCornered && canGoOn(course)) return play.later(routOn(part), betweenRouts(part));
  if (state.rout) play.set({ rout: null });
  if (isCornered) {
    const { unit, rout } = course;
    const isSpared = rout.halted !== 'pinned' && rout.halted !== 'repulsed' && canSurrender(state, unit);
    if (isSpared) return play.later(...surrenders([unit], 'A20.21'), nextRout(part));
    mark(play, unit, 'A10.5', { trapped: true });
  }
  noteOpenGround(play, part.side);
  const beaten = waiting(play.state, part.side).filter((unit) => mustSurrender(play.state, unit));
  if (beaten.length > 0) play.later(...surrenders(beaten, 'A20.21'), nextRout(part));
  else play.later(chooseRout(part));
});

const betweenRouts = step('between-routs', { side: Side }, (play, part) => {
  const units = idsOf([...partyOf(play.state).slice(0, 1), ...waiting(play.state, part.side)]);
  play.later(watchRout({ side: enemyOf(part.side), units }), nextRout(part));
});

/** A unit is judged by the enemies that were Known while it could still rout (A10.533). */
const endRouts = step('end-routs', { side: Side }, (play, { side }) => {
  const { state } = play;
  for (const unit of waiting(state, side)) if (mustRout(state, unit)) mark(play, unit, 'A10.5', { trapped: true });
});

/** The side whose turn it is to rout: the ATTACKER until his routs are ended, and then the DEFENDER (A10.5). */
export function routingSide(state: State): Side | undefined {
  const tasks = agendaOf(state).tasks.map(({ task }) => task);
  const sidesLeft = tasks.filter((task) => task === 'end-routs').length;
  if (sidesLeft === 2 || tasks.includes('opening')) return state.attacker;
  return sidesLeft === 1 ? defenderOf(state) : undefined;
}

const trappedOf = unitsWith('trapped');

/** One that has routed may stay in Open Ground, having crawled there or faced Interdiction (A10.5). */
const failureToRout = step('failure-to-rout', {}, (play) => {
  const { state } = play;
  const hasFailed = (unit: Unit): boolean =>
    unit.routed ? enemiesBeside(state, unit).length > 0 : mustRout(state, unit);
  for (const unit of onBothSides(state, trappedOf).filter(hasFailed)) {
    const { side, location, weapons } = unit;
    eliminate(play, unit, 'A10.5');
    play.later(...leaveWeapons(side, location, idsOf(weapons)));
  }
  sweep(play, ['routed', 'trapped']);
  play.later(settle());
});

/** They surrender before anyone routs (A19.12). */
const disruptedSurrender = step('disrupted-surrender', {}, (play) => {
  const { state } = play;
  const beaten = disruptedUnits(state).filter((unit) => canSurrender(state, unit));
  play.later(...surrenders(beaten, 'A19.12'));
});

export const routPhase = step('rout-phase', {}, (play) => {
  const sides = [play.state.attacker, defenderOf(play.state)];
  for (const side of sides) noteOpenGround(play, side);
  for (const side of sides) play.later(voluntaryBreak({ side }));
  play.later(disruptedSurrender());
  for (const side of sides) play.later(betweenRouts({ side }), endRouts({ side }));
  play.later(failureToRout());
});
