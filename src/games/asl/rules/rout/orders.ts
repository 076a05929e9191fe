// Reading a `rout` command, and listing those that may be given.
import { barred, isRefusal, refusal } from '../../../../core/citation.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { Draft } from '../../../../core/records.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { changed } from '../changes.js';
import { noSuchLocation, noSuchUnit } from '../modifiers.js';
import { isLeader } from '../personnel.js';
import { boardOf, brokenOf, ownUnit, selectedUnits, unitsAt } from '../units.js';
import { aimsOf } from './aims.js';
import { type Course, courseAfter, courseOf, currentCourse, freshRout, type Stride, within } from './course.js';
import { loadsOf } from './loads.js';
import { barsRouting, barsStopping, barsStride, canGoOn, stridesOf } from './strides.js';

type Order = CommandOf<'rout'>;

/** A step that has passed its check. */
export interface Plan {
  readonly course: Course;
  readonly stride: Stride;
  readonly load: readonly Weapon[];
}

/** The courses on which units would set out alone, as they come to be wanted. */
const lone = latest((_: State) => new Map<Unit, Course>());

export function outsetOf(state: State, unit: Unit, leaders: readonly Unit[] = []): Course {
  if (leaders.length > 0) return courseOf(state, unit, freshRout(state, unit, leaders));
  const course = lone(state).get(unit) ?? courseOf(state, unit);
  lone(state).set(unit, course);
  return course;
}

const freeToRout = latest((state: State, side: Side): readonly Unit[] =>
  brokenOf(state, side).filter((unit) => !barsRouting(state, unit)),
);

/** The units that could set out now, with these leaders. */
export const routers = (state: State, side: Side, leaders: readonly Unit[] = []): Unit[] =>
  freeToRout(state, side).filter((unit) => leaders.every(({ location }) => location === unit.location));

export const outsets = (state: State, side: Side, leaders: readonly Unit[] = []): Course[] =>
  routers(state, side, leaders).map((unit) => outsetOf(state, unit, leaders));

/** A10.711 */
export function barsEscort(state: State, { side, counter }: CommandOf<'select'>): Refusal | undefined {
  const leader = ownUnit(state, side, counter);
  if (!leader || !unitsAt(state, side, leader.location).includes(leader)) return noSuchUnit('A10.711', counter);
  const refuse = (code: string, reason: string): Refusal =>
    refusal(code, 'A10.711', `${counter} ${reason}`, { units: [counter] });
  const chosen = selectedUnits(state, side);
  if (!isLeader(state, leader) || leader.broken) return refuse('not-a-leader', 'is not an unbroken leader');
  if (leader.pinned ?? leader.berserk ?? leader.melee) return refuse('held', 'is pinned, berserk or in Melee');
  if (leader.routed ?? chosen.includes(leader)) return refuse('already-routed', 'may go with only one rout');
  return outsets(state, side, [...chosen, leader]).some(canGoOn)
    ? undefined
    : refuse('nobody-routing', 'is with no broken unit that could rout with him');
}

export const oneAtATime = (routing: string, waiting: string): Refusal =>
  refusal('one-at-a-time', 'A10.5', `${routing} must end its rout first`, { units: [waiting] });

function courseFor(state: State, { side, unit: name }: Order, leaders = selectedUnits(state, side)): Course | Refusal {
  const unit = ownUnit(state, side, name);
  if (!unit || !unitsAt(state, side, unit.location).includes(unit)) return noSuchUnit('A10.5', name);
  const about = { units: [name] };
  const underWay = currentCourse(state);
  if (underWay?.unit === unit) return underWay;
  if (underWay) return oneAtATime(underWay.unit.id, name);
  const bar = barsRouting(state, unit);
  if (bar) return barred(bar, name, about);
  const apart = leaders.find(({ location }) => location !== unit.location);
  if (apart) return refusal('not-stacked', 'A10.711', `${apart.id} is not stacked with ${name}`, about);
  return outsetOf(state, unit, leaders);
}

/** Nothing is dropped once a rout has begun (A10.4). */
const loadsFor = ({ state, unit, rout }: Course): readonly (readonly Weapon[])[] =>
  rout.spent === 0 ? loadsOf(state, unit) : [unit.weapons];

/** The ways of taking an order's first step: one for each destination that it could be meant for. */
function stridesFor(course: Course, order: Order): Stride[] | Refusal {
  const { board } = course;
  const { path, to, bare = [], foxholes = [], lowCrawl } = order;
  const marked = [...bare, ...foxholes];
  const unknown = path.concat(marked, to ?? []).find((each) => !board.place(each));
  if (unknown !== undefined) return noSuchLocation(unknown);
  const [label = ''] = path;
  const about = { units: [order.unit], hexes: [label] };
  const place = board.place(label);
  const crossing = place && (place === course.place ? within(place) : board.crossing(course.place, place));
  if (!crossing) return refusal('not-adjacent', 'A10.5', `${label} is not one step from ${course.place.label}`, about);
  const stray = marked.find((each) => board.place(each) !== place);
  if (stray !== undefined) return refusal('not-on-path', 'A10.531', `${stray} is not on the path`, about);
  const { choices } = aimsOf(course);
  const aims = to === undefined ? choices : choices.filter((aim) => aim === board.place(to));
  if (aims.length === 0) {
    const names = choices.map((aim) => aim?.label ?? 'no cover in particular');
    return refusal('wrong-destination', 'A10.51', `${order.unit} must make for ${inWords(names, 'or')}`, about);
  }
  const isBare = bare.length > 0 || undefined;
  const entrenched = foxholes.length > 0 || undefined;
  const strides = aims.map((aim): Stride => ({ crossing, aim, bare: isBare, entrenched, lowCrawl }));
  const bars = strides.map((stride) => barsStride(course, stride));
  const lawful = strides.filter((_, i) => !bars[i]);
  const [bar] = bars;
  if (bar && lawful.length === 0) return barred(bar, order.unit, about);
  // Left to itself, it commits to as little as it can.
  const rank = ({ aim }: Stride): number => (aim === null ? 0 : aim === place ? 1 : 2);
  return lawful.toSorted((one, other) => rank(one) - rank(other));
}

/** Reads an order of one step. */
export function planOf(state: State, order: Order): Plan | Refusal {
  const course = courseFor(state, order);
  if (isRefusal(course)) return course;
  const strides = stridesFor(course, order);
  if (isRefusal(strides)) return strides;
  const { keep } = order;
  const loads = loadsFor(course);
  const load = loads.find(
    (each) => !keep || (each.length === keep.length && each.every(({ id }) => keep.includes(id))),
  );
  const [stride] = strides;
  if (load && stride) return { course, stride, load };
  const lawful = loads.map((each) => inWords(idsOf(each)) || 'no weapon');
  return refusal('wrong-load', 'A10.4', `${order.unit} must rout with ${lawful.join(', or with ')}`, {
    units: [order.unit],
  });
}

export function ordersFor(course: Course): Order[] {
  const { id, side } = course.unit;
  const strides = stridesOf(course);
  if (strides.length === 0) return [];
  const { isDue } = aimsOf(course);
  const loads = loadsFor(course);
  const orders: Order[] = [];
  for (const { crossing, aim, bare, entrenched, lowCrawl } of strides) {
    const path = [crossing.to.label];
    const to = isDue ? aim?.label : undefined;
    for (const load of loads) {
      const order: Draft<Order> = { type: 'rout', side, unit: id, path };
      if (to !== undefined) order.to = to;
      if (lowCrawl) order.lowCrawl = true;
      if (bare) order.bare = path;
      if (entrenched) order.foxholes = path;
      if (loads.length > 1) order.keep = idsOf(load);
      orders.push(order);
    }
  }
  return orders;
}

interface Reading {
  readonly orders: readonly Order[];
  /** How many of its steps are lawful, and one more if the rout may end after them all. */
  readonly merit: number;
}

/** Fills in the destinations that carry a path farthest. */
function withDestinations(course: Course, orders: readonly Order[]): Reading {
  const [order, ...rest] = orders;
  if (!order) return { orders, merit: barsStopping(course) ? 0 : 1 };
  const strides = stridesFor(course, order);
  let best: Reading = { orders, merit: 0 };
  for (const stride of isRefusal(strides) ? [] : strides) {
    const { state, unit, rout } = courseAfter(course, stride);
    const after = withDestinations(courseOf(state, unit, rout), rest);
    const declared = stride.aim ? { ...order, to: stride.aim.label } : order;
    if (after.merit >= best.merit) best = { orders: [declared, ...after.orders], merit: after.merit + 1 };
    if (best.merit > orders.length) break;
  }
  return best;
}

/** A whole rout, as the picks of its leaders and then its steps. */
export function picksOf(state: State, command: PlayerCommand): PlayerCommand[] | undefined {
  if (command.type !== 'rout' || (command.path.length === 1 && !command.leaders)) return undefined;
  const { side, unit, path, leaders = [], lowCrawl, bare = [], foxholes = [] } = command;
  const placeNamed = (label: string): unknown => boardOf(state).place(label) ?? label;
  const isOnPath = (label: string): boolean => path.map(placeNamed).includes(placeNamed(label));
  const steps = path.map((label, i): Order => {
    // A Location that is not on the path goes with the first step, whose check refuses it.
    const here = (labels: readonly string[]): string[] =>
      labels.filter((each) => placeNamed(each) === placeNamed(label) || (i === 0 && !isOnPath(each)));
    const opening = i === 0 ? changed(command, { leaders: undefined }) : { ...(lowCrawl && { lowCrawl }) };
    return { ...opening, type: 'rout', side, unit, path: [label], bare: here(bare), foxholes: here(foxholes) };
  });
  const escort = [...selectedUnits(state, side), ...leaders.flatMap((name) => ownUnit(state, side, name) ?? [])];
  const course = courseFor(state, command, escort);
  return [
    ...leaders.map((counter): PlayerCommand => ({ type: 'select', side, counter })),
    ...(isRefusal(course) ? steps : withDestinations(course, steps).orders),
  ];
}
