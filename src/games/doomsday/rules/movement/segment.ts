// 7.4 to 7.6, 7.7.12, 7.10: a movement segment, in which a side moves its forces one at a time.
import { bar } from '../../../../core/citation.js';
import { EMPTY } from '../../../../core/lists.js';
import type { Handler, MakeTask } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { Count, Ids, Side } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { ask, type Doomsday, type Play, type Refusal, step } from '../../types.js';
import { facesInterdiction, interdiction } from '../air/interdiction.js';
import { notOnMap } from '../forces.js';
import { hqMuster, unitMuster } from '../muster.js';
import { barsBrushing, barsDeclaring, brush, declare } from './attacks.js';
import { barsDeploying, deploy } from './deployment.js';
import { barsDetaching, detach } from './detachment.js';
import { barsBridging, bridge } from './engineers.js';
import { barsStopping } from './fallout.js';
import { isExposedHq } from './interdiction.js';
import {
  after,
  barsMover,
  barsSpending,
  currentMover,
  isUnderWay,
  isUnit,
  type Mover,
  moverOf,
  pointsLeft,
  refuse,
  takeMode,
} from './mover.js';
import { canAct, hasOptions, optionsIn, waitingIn } from './options.js';
import { barsTakingMode, checkMove, move } from './steps.js';
import { type Segment, SEGMENT_RULES, segmentFields, SegmentKind } from './terms.js';

/** The column of a side's foremost force. Those in Berlin do not count for NATO (7.5.4). */
function frontOf(state: State, side: Side): number | null {
  const { column, country } = theatreOf(state);
  const forward = side === 'nato' ? 1 : -1;
  let front: number | null = null;
  for (const { posts } of [hqMuster(state, side), unitMuster(state, side)]) {
    for (const { at } of posts) {
      const isAhead = front === null || (column(at) - front) * forward > 0;
      if (isAhead && (side === 'pact' || country(at) !== 'berlin')) front = column(at);
    }
  }
  return front;
}

export function newSegment(state: State, terms: Pick<Segment, 'side' | 'kind' | 'allowance' | 'movers'>): Segment {
  const { side, kind, allowance, movers } = terms;
  const isReserve = kind === 'reserve' || kind === 'reserve-hq';
  return { side, kind, allowance, movers, begun: EMPTY, move: null, front: isReserve ? frontOf(state, side) : null };
}

/**
 * Lets a side move these units, or this HQ, one at a time, each with an allowance in sixths of a point. It applies every
 * limit of its kind of segment, such as who may take bonus movement, and lets the enemy interdict an HQ that sets out.
 */
export const movementSegment: MakeTask<{
  side: Side;
  segment: SegmentKind;
  movers: readonly string[];
  allowance: number;
}> = step(
  'movement-segment',
  { side: Side, segment: SegmentKind, movers: Ids, allowance: Count },
  (play, { side, segment: kind, movers, allowance }) => {
    if (allowance > 0) play.later(moving(newSegment(play.state, { side, kind, allowance, movers })));
  },
);

function checkStopping(state: State, segment: Segment): Refusal | undefined {
  const mover = currentMover(state, segment);
  return mover && refuse(mover, barsStopping(state, mover));
}

/** The force that an order names, if it may act now. An order for one force ends the move of another (7.4.1). */
export function moverNamed(state: State, segment: Segment, id: string): Mover | Refusal {
  const mover = moverOf(state, segment, id);
  if (!mover) return notOnMap(SEGMENT_RULES[segment.kind], segment.side, id, 'unit or HQ');
  return (
    refuse(mover, barsMover(state, mover)) ?? (isUnderWay(mover) ? undefined : checkStopping(state, segment)) ?? mover
  );
}

/** The handler of an order for one force. Its answer returns the segment to go on with, or else sees to that itself. */
function order<Command extends { readonly unit: string }>(
  check: (state: State, mover: Mover, command: Command) => Refusal | undefined,
  answer: (play: Play, mover: Mover, command: Command) => Segment | undefined,
): Handler<Doomsday, Command, Segment> {
  return {
    check(state, command, segment) {
      const mover = moverNamed(state, segment, command.unit);
      return 'code' in mover ? mover : check(state, mover, command);
    },
    answer(play, command, segment) {
      const mover = moverOf(play.state, segment, command.unit);
      const next = mover && answer(play, mover, command);
      if (next) play.later(moving(next));
    },
  };
}

function checkSelecting(state: State, mover: Mover): Refusal | undefined {
  if (isUnderWay(mover)) return refuse(mover, bar('under-way', '7.4.1', 'is moving already'));
  if (canAct(state, mover)) return undefined;
  return refuse(mover, barsSpending(mover) ?? bar('cannot-move', '3.4.1', 'has no hex that it can move to'));
}

function select(play: Play, mover: Mover): Segment {
  const { side, id } = mover.force;
  if (isExposedHq(play.state, mover.force)) play.later(interdiction({ side, action: 'hq', forces: [id] }));
  return after(mover, {});
}

/** An HQ's last step closes the question, so a faulty path of its own is left whole, to be refused for its fault. */
function picksOf(state: State, command: CommandOf<'move'>, segment: Segment): PlayerCommand[] | undefined {
  const { side, unit, path } = command;
  if (path.length === 1 && !facesInterdiction(state, side)) return undefined;
  const mover = moverOf(state, segment, unit);
  if (!mover || (isUnit(mover) && path.length === 1)) return undefined;
  const steps = path.map((hex): PlayerCommand => ({ ...command, path: [hex] }));
  if (isUnit(mover)) return steps;
  if (barsMover(state, mover) ?? checkMove(state, mover, command)) return undefined;
  return !isUnderWay(mover) && isExposedHq(state, mover.force)
    ? [{ type: 'select-mover', side, unit }, ...steps]
    : steps;
}

export const moving: MakeTask<Segment> = ask('movement', segmentFields, {
  side: (_, { side }) => side,
  rule: (_, { kind }) => SEGMENT_RULES[kind],
  isOpen: (state, segment) => hasOptions(state, segment),
  about(state, segment) {
    const mover = currentMover(state, segment);
    const waiting = waitingIn(state, segment);
    const movers = mover && canAct(state, mover) ? [mover, ...waiting] : waiting;
    return { units: movers.map(({ force }) => force.id), hexes: movers.map(({ force }) => force.hex) };
  },
  decline: 'pass',
  options: (state, segment) => optionsIn(state, segment),
  picks: (state, command, segment) => (command.type === 'move' ? picksOf(state, command, segment) : undefined),
  on: {
    pass: { check: (state, _, segment) => checkStopping(state, segment), answer: () => undefined },
    'select-mover': order(checkSelecting, select),
    move: order(
      (state, mover, command) => checkMove(state, mover, command),
      (play, mover, command) => move(play, mover, command),
    ),
    'take-mode': order(
      (_, mover, { mode }) => refuse(mover, barsTakingMode(mover, mode)),
      (play, mover, { mode }) => {
        takeMode(play, mover, mode);
        return after(mover, { mode });
      },
    ),
    deploy: order(
      (state, mover, { terrain }) => refuse(mover, barsDeploying(state, mover, terrain)),
      (play, mover, { unit, terrain }) => {
        deploy(play, unit, pointsLeft(mover), terrain);
        return after(mover, null);
      },
    ),
    attack: order(
      (state, mover, command) => refuse(mover, barsDeclaring(state, mover, command), command.hex),
      (play, mover, command) => declare(play, mover, command),
    ),
    'brush-aside': order(
      (state, mover, command) => refuse(mover, barsBrushing(state, mover, command), command.hex),
      (play, mover, command) => brush(play, mover, command),
    ),
    'bridge-river': order(
      (state, mover, command) => refuse(mover, barsBridging(state, mover, command), command.hex),
      (play, mover, command) => void bridge(play, mover, command),
    ),
    detach: order(
      (state, mover, command) => refuse(mover, barsDetaching(state, mover, command)),
      (play, mover, command) => detach(play, mover, command),
    ),
  },
});
