// Laying a Fire Lane, and what it does to those who cross it (A9.22 to A9.222).
import { refusal } from '../../../../core/citation.js';
import { flag, integer, listOf, type Values } from '../../../../core/codec.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { Figure, Id, Label, Ref } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { note } from '../changes.js';
import { coverFrom } from '../cover.js';
import { totalOf } from '../modifiers.js';
import { settle } from '../settle.js';
import { areAdjacent, type Hindrance, type Line, lineBetween } from '../sight.js';
import { boardOf, defenderOf, findWeapon, placeAt } from '../units.js';
import { isThreatening } from './effects.js';
import { coursesThrough, hexesOf } from './lane-course.js';
import { overstackDrm, sufferedOtherwise, sweepMovers } from './residual.js';
import { hindranceDrm, movementDrm, postureOf, type Strength } from './shot.js';
import { hexsideOnly } from './snap-shot.js';
import type { Lane } from './terms.js';
import { blowsOn, victimsIn } from './victims.js';
import { breakDown } from './wear.js';

const gunFields = { weapon: Id, unit: Ref, from: Label, target: Label, range: integer(1, 99), firepower: Figure };
type Declared = Values<typeof gunFields>;

/** Every lane through the target that ends in it or beyond it, the longest first. */
function lanesFor(state: State, { target, range, ...gun }: Declared): { lane: Lane; to: string }[] {
  const [from, through] = [placeAt(state, gun.from), placeAt(state, target)];
  const least = boardOf(state).range(from, through);
  return coursesThrough(state, from, through).flatMap((course) =>
    hexesOf(state, { ...course, from: gun.from, length: range })
      .map((end) => ({ lane: { ...gun, ...course, length: boardOf(state).range(from, end) }, to: end.label }))
      .filter(({ lane }) => lane.length >= least)
      .reverse(),
  );
}

const chosenLane = (
  state: State,
  { to, hand }: CommandOf<'lay-lane'>,
  declared: Declared,
): ReturnType<typeof lanesFor>[number] | undefined =>
  lanesFor(state, declared).find(
    (each) => each.to === boardOf(state).place(to)?.label && each.lane.hand === (hand ?? each.lane.hand),
  );

function lay(play: Play, choice: { lane: Lane; to: string } | undefined): void {
  if (!choice) return;
  const { lane, to } = choice;
  play.set({ lanes: [...play.state.lanes, lane] });
  play.emit({ type: 'lane-laid', rule: 'A9.22', weapon: lane.weapon, from: lane.from, to, firepower: lane.firepower });
  play.later(settle());
}

/** Passing lays it as far as it will go. */
export const layLane = ask('fire-lane', gunFields, {
  side: defenderOf,
  rule: 'A9.22',
  about: (_, { unit, target }) => ({ units: [unit], hexes: [target] }),
  decline: 'pass',
  options: (state, declared, side) =>
    lanesFor(state, declared).map(({ lane, to }) => ({
      type: 'lay-lane',
      side,
      to,
      ...(lane.clock % 2 === 1 && { hand: lane.hand }),
    })),
  on: {
    pass: { answer: (play, _, declared) => lay(play, lanesFor(play.state, declared)[0]) },
    'lay-lane': {
      check: (state, command, declared) =>
        chosenLane(state, command, declared)
          ? undefined
          : refusal('no-lane', 'A9.22', `A Fire Lane must run through ${declared.target}, and end within Normal Range`),
      answer: (play, command, declared) => lay(play, chosenLane(play.state, command, declared)),
    },
  },
});

/** These hide a target from aimed fire, and do not stop a lane's bullets (A9.222). */
const SOFT: readonly Hindrance['cause'][] = ['smoke', 'brush', 'grain', 'marsh'];

/** The hexside that the moving units have just crossed, if an Alternate Hex Grain's line runs along it (A9.221). */
function hexsideAlong(state: State, lane: Lane): Line | undefined {
  const { exposure } = state;
  if (!exposure?.entering || exposure.from === undefined || lane.clock % 2 === 0) return undefined;
  const [left, to] = [placeAt(state, exposure.from), placeAt(state, exposure.location)];
  const [own, other] = [
    hexesOf(state, lane),
    hexesOf(state, { ...lane, hand: lane.hand === 'left' ? 'right' : 'left' }),
  ];
  const flanks = (one: Place, two: Place): boolean =>
    own.includes(one) && !other.includes(one) && other.includes(two) && !own.includes(two);
  const from = placeAt(state, lane.from);
  const hexside = boardOf(state).crossing(to, left)?.direction;
  if (!(flanks(to, left) || flanks(left, to)) || typeof hexside !== 'number' || to.level !== from.level)
    return undefined;
  return boardOf(state).sight(from, to, { hexside }).blocked ? undefined : lineBetween(state, from, to, { hexside });
}

function lineInto(state: State, lane: Lane, to: Place): Line | undefined {
  const from = placeAt(state, lane.from);
  const isReached =
    to.level === from.level && hexesOf(state, lane).includes(to.ground) && !boardOf(state).sight(from, to).blocked;
  return isReached ? lineBetween(state, from, to) : undefined;
}

const laneFields = { weapon: Id, isSnapShot: flag };

const laneAttack = step('lane-attack', laneFields, (play, { weapon, isSnapShot }) => {
  const { state } = play;
  const lane = state.lanes.find((each) => each.weapon === weapon);
  if (!lane || !state.exposure) return;
  const [from, to] = [placeAt(state, lane.from), placeAt(state, state.exposure.location)];
  const line = isSnapShot ? hexsideAlong(state, lane) : lineInto(state, lane, to);
  if (!line) return;
  const strengthOn = (victim?: Unit): Strength => {
    const cover = isSnapShot
      ? hexsideOnly(state, from, to, line, Boolean(victim?.mounted))
      : coverFrom(state, from, to, line, postureOf(state, to, victim));
    const modifiers = [
      ...cover.modifiers,
      ...hindranceDrm(line.hindrances.filter(({ cause }) => !SOFT.includes(cause))),
      ...movementDrm(state, victim, cover.isOpen, isSnapShot),
      ...overstackDrm(state, victim),
    ];
    return { firepower: lane.firepower * (areAdjacent(state, from, to) ? 2 : 1), modifiers, drm: totalOf(modifiers) };
  };
  const blows = blowsOn(victimsIn(state, defenderOf(state), to.label), strengthOn);
  if (!blows.some(({ strength }) => isThreatening(state, { ...strength, drm: strength.drm - 1 }, 0))) return;
  const { roll, tasks } = sweepMovers(play, isSnapShot ? 'A9.221' : 'A9.222', weapon, blows);
  const gun = findWeapon(play.state, weapon);
  if (roll && gun) breakDown(play, [{ ...gun, isSustained: false }], roll.total);
  // After a Snap Shot, any further MF spent in the Location draws the lane's fire afresh.
  for (const unit of isSnapShot ? victimsIn(play.state, defenderOf(state), to.label) : []) {
    note(play, unit, { suffered: sufferedOtherwise(unit, weapon) });
  }
  play.later(...tasks, settle());
});

const offerSnapShot = ask(
  'lane-snap-shot',
  { weapon: Id },
  {
    side: defenderOf,
    rule: 'A9.221',
    about: ({ exposure }) => ({ hexes: exposure ? [exposure.location] : [] }),
    decline: 'pass',
    options: (_, __, side) => [{ type: 'snap-shot', side }],
    on: {
      pass: { answer: (play, _, { weapon }) => play.later(laneAttack({ weapon, isSnapShot: false })) },
      'snap-shot': { answer: (play, _, { weapon }) => play.later(laneAttack({ weapon, isSnapShot: true })) },
    },
  },
);

const canSnap = (state: State, lane: Lane): boolean =>
  !state.exposure?.snapShots.includes(lane.weapon) && hexsideAlong(state, lane) !== undefined;

/** Those of these guns' lanes that still have someone to attack. */
function lanesBearing(state: State, weapons: readonly string[]): Lane[] {
  const { exposure } = state;
  if (!exposure || victimsIn(state, defenderOf(state), exposure.location).length === 0) return [];
  const to = placeAt(state, exposure.location);
  return state.lanes.filter(
    (lane) => weapons.includes(lane.weapon) && (canSnap(state, lane) || lineInto(state, lane, to)),
  );
}

/** One lane's attack, and then the rest. */
function inTurn(state: State, weapons: readonly string[], first?: string): Task[] {
  const lane = lanesBearing(state, weapons).find(({ weapon }) => weapon === (first ?? weapon));
  if (!lane) return [];
  const { weapon } = lane;
  return [
    canSnap(state, lane) ? offerSnapShot({ weapon }) : laneAttack({ weapon, isSnapShot: false }),
    nextLane({ weapons: weapons.filter((each) => each !== weapon) }),
  ];
}

const waitingFields = { weapons: listOf(Id) };

/** Lanes that cross attack one by one, in the order that their owner likes. Passing takes the oldest (A9.222). */
const orderLanes = ask('lane-order', waitingFields, {
  side: defenderOf,
  rule: 'A9.222',
  about: ({ exposure }) => ({ hexes: exposure ? [exposure.location] : [] }),
  decline: 'pass',
  options: (state, { weapons }, side) =>
    lanesBearing(state, weapons).map(({ weapon }) => ({ type: 'resolve-lane', side, weapon })),
  on: {
    pass: { answer: (play, _, { weapons }) => play.later(...inTurn(play.state, weapons)) },
    'resolve-lane': {
      check: (state, { weapon }, { weapons }) =>
        lanesBearing(state, weapons).some((lane) => lane.weapon === weapon)
          ? undefined
          : refusal('no-lane', 'A9.222', `${weapon} has no Fire Lane that is waiting to attack`),
      answer: (play, { weapon }, { weapons }) => play.later(...inTurn(play.state, weapons, weapon)),
    },
  },
});

const nextLane: MakeTask<Values<typeof waitingFields>> = step('next-lane', waitingFields, (play, { weapons }) => {
  const { state } = play;
  play.later(...(lanesBearing(state, weapons).length > 1 ? [orderLanes({ weapons })] : inTurn(state, weapons)));
});

export const laneFire = step('lane-fire', {}, (play) => {
  const { lanes } = play.state;
  if (lanes.length > 0) play.later(nextLane({ weapons: lanes.map(({ weapon }) => weapon) }));
});
