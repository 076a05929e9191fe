// The ways that the picked units could go, which both the overlay and a click on a hex need.
import { barred, isRefusal, refusal } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import { manoeuvres } from '../../../systems/movement/stances.js';
import type { CommandOf } from '../commands.js';
import { changed } from '../rules/changes.js';
import { declared, stackFor } from '../rules/movement/declarations.js';
import { byMoving, type Route } from '../rules/movement/reach.js';
import { type Course, courseAfter, courseOf, currentCourse, type Stride } from '../rules/rout/course.js';
import { oneAtATime, outsets } from '../rules/rout/orders.js';
import { routingSide } from '../rules/rout/phase.js';
import { barsRouting, barsStopping, canGoOn, stridesOf } from '../rules/rout/strides.js';
import { selectedUnits } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import type { Refusal } from '../types.js';

/** Where the units could move if they all declared Double Time now (A4.5). */
export function atTheDouble(state: State, side: Side, units: readonly string[]): Route[] {
  if (state.phase !== 'movement' || side !== state.attacker || state.outcome) return [];
  const stack = stackFor(state, side, units);
  const hurried = isRefusal(stack) ? stack : declared(state, stack, { type: 'move', side, path: [], doubleTime: true });
  return (isRefusal(hurried) ? [] : byMoving(state, side, hurried)).flatMap(({ command, ...route }) =>
    command.type === 'move' && !command.minimum ? { ...route, command: { ...command, doubleTime: true } } : [],
  );
}

export interface Flight {
  readonly location: string;
  readonly cost: number;
  /** Whether the rout could end there. */
  readonly isEnd: boolean;
  readonly command: CommandOf<'rout'>;
}

/** A rout of the first broken unit among these, with the unbroken ones as its leaders (A10.711). */
export function routOf(state: State, side: Side, units: readonly Unit[]): Omit<CommandOf<'rout'>, 'path'> | undefined {
  const unit = (units.find(({ broken }) => broken) ?? units[0])?.id ?? state.rout?.unit;
  const leaders = idsOf(units.filter(({ id, broken }) => !broken && id !== unit && !state.selected[side].includes(id)));
  if (unit === undefined) return undefined;
  return { type: 'rout', side, unit, ...(leaders.length > 0 && !state.rout && { leaders }) };
}

/** Why the units cannot rout now, wherever they would go. The ATTACKER routs first, and one unit at a time (A10.5). */
export function barsFlight(state: State, side: Side, units: readonly Unit[]): Refusal | undefined {
  const unit = units.find(({ broken }) => broken) ?? units[0];
  if (!unit) return undefined;
  const about = { units: [unit.id] };
  if (routingSide(state) !== side)
    return refusal('wrong-time', 'A10.5', `It is not time for ${unit.id} to rout`, about);
  if (state.rout) return state.rout.unit === unit.id ? undefined : oneAtATime(state.rout.unit, unit.id);
  const barring = barsRouting(state, unit);
  return barring && barred(barring, unit.id, about);
}

interface Position {
  readonly course: Course;
  readonly spent: number;
  readonly isBare: boolean;
}

function positionsAfter({ course, isBare }: Position): (readonly [Stride, Position])[] {
  return stridesOf(course).map((stride) => {
    const { state, unit, rout } = courseAfter(course, stride);
    return [stride, { course: courseOf(state, unit, rout), spent: rout.spent, isBare: isBare || stride.bare === true }];
  });
}

const mannerOf = ({ course: { place, unit, rout }, isBare }: Position): string =>
  [place.label, unit.entrenched, rout.halted === 'crawled', isBare].join();

/** Each Location on some lawful rout, once for each manner of getting there, cheapest first. */
export function flights(state: State, side: Side, units: readonly Unit[]): Flight[] {
  const order = state.phase === 'rout' ? routOf(state, side, units) : undefined;
  const leaders = [...selectedUnits(state, side), ...units.filter(({ id }) => order?.leaders?.includes(id))];
  const courses = !order ? [] : state.rout ? [currentCourse(state)] : outsets(state, side, leaders);
  const course = courses.find((each) => each?.unit.side === side && each.unit.id === order?.unit);
  if (!order || !course) return [];
  const start = { course, spent: course.rout.spent, isBare: false };
  const keyOf = (each: Position): string => `${mannerOf(each)} ${each.course.rout.destination ?? ''} ${each.spent}`;
  const found = new Map<string, Flight>();
  for (const { stance, picks } of manoeuvres(start, positionsAfter, keyOf)) {
    const isEnd = !barsStopping(stance.course) || !canGoOn(stance.course);
    const earlier = found.get(mannerOf(stance));
    if (picks.length === 0 || (earlier && (earlier.isEnd || !isEnd))) continue;
    const labelsOf = (strides: readonly Stride[]): string[] => strides.map(({ crossing }) => crossing.to.label);
    const [bare, foxholes] = [picks.filter((each) => each.bare), picks.filter((each) => each.entrenched)];
    const command = changed<CommandOf<'rout'>>(
      { ...order, path: labelsOf(picks) },
      {
        lowCrawl: picks[0]?.lowCrawl,
        bare: bare.length > 0 ? labelsOf(bare) : undefined,
        foxholes: foxholes.length > 0 ? labelsOf(foxholes) : undefined,
      },
    );
    found.set(mannerOf(stance), {
      location: stance.course.place.label,
      cost: stance.spent - start.spent,
      isEnd,
      command,
    });
  }
  return [...found.values()];
}
