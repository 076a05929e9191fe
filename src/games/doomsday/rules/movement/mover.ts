// 7.4.1, 7.4.2: who may move in a segment, and in which mode.
import { bar, barred } from '../../../../core/citation.js';
import { EMPTY, plus } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { Force, Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { type Mode, MODES, MP } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { hasDeclared } from '../combat/declaration.js';
import { hasSnafu } from '../forces.js';
import { forcePost } from '../muster.js';
import type { Post } from '../posts.js';
import { isInEnemyZone } from '../zoc.js';
import type { Move, Segment } from './terms.js';

/** A force, with its move as it stands or as it would begin. */
export interface Mover<F extends Force = Force> {
  readonly force: Post<F>;
  readonly segment: Segment;
  readonly move: Move;
  /** After a combat in this activation, which may be a meeting engagement that it supported before its own move. */
  readonly hasAdvanced: boolean;
}

export const isUnit = (mover: Mover): mover is Mover<Unit> => !mover.force.isHq;

export const isUnderWay = ({ segment, move }: Mover): boolean => segment.move === move;

export const pointsLeft = ({ segment, move }: Mover): number => Math.max(0, segment.allowance - move.spent);

export function moverOf(state: State, segment: Segment, id: string): Mover | undefined {
  const force = forcePost(state, id);
  if (!force) return undefined;
  if (force.side !== segment.side) return undefined;
  const move =
    segment.move?.unit === id ? segment.move : { unit: id, spent: 0, mode: null, declared: false, tried: EMPTY };
  return { force, segment, move, hasAdvanced: state.advanced.includes(id) };
}

export const currentMover = (state: State, segment: Segment): Mover | undefined =>
  segment.move ? moverOf(state, segment, segment.move.unit) : undefined;

/** The segment once this force has acted. `null` ends its move. */
export function after({ force, segment, move }: Mover, changes: Partial<Move> | null): Segment {
  const { side, kind, allowance, movers, front } = segment;
  const begun = segment.begun.includes(force.id) ? segment.begun : plus(segment.begun, force.id);
  const next = changes && {
    unit: move.unit,
    spent: changes.spent ?? move.spent,
    mode: changes.mode ?? move.mode,
    declared: changes.declared ?? move.declared,
    tried: changes.tried ?? move.tried,
  };
  return { side, kind, allowance, movers, begun, move: next, front };
}

export const refuse = ({ force }: Mover, barring: Bar | undefined, hex = force.hex): Refusal | undefined =>
  barring && barred(barring, force.name, { units: [force.id], hexes: [hex] });

const DEPLOYED = bar('deployed', '7.4.2', 'has deployed, and cannot move again');
const RETREATED = bar('retreated', '7.7.10', 'has retreated, and is spent');
const FINISHED = bar('has-moved', '7.4.1', 'has finished its move');
export const DECLARED = bar('declared', '7.4.3', 'has declared an attack, which ends its move');

function barsBonus(state: State, unit: Post<Unit>): Bar | undefined {
  if (!unit.mode) return bar('deployed', '7.6', 'is deployed, and so has no bonus movement');
  if (state.engaged.includes(unit.id))
    return bar('engaged', '7.6', 'has fought a meeting engagement, and so has no bonus movement');
  if (unit.outOfContact) return bar('out-of-contact', '13.4', 'is out of contact, and so has no bonus movement');
  if (isInEnemyZone(state, unit.side, unit.at, unit.id))
    return bar('in-enemy-zone', '7.6', 'is in an enemy zone of control, and so has no bonus movement');
  return hasDeclared(state, unit.id)
    ? bar('declared', '7.7.1', 'must stay for the attack that it declared')
    : undefined;
}

function barsBeginning(state: State, mover: Mover): Bar | undefined {
  const { id } = mover.force;
  const { kind, movers, begun } = mover.segment;
  if (!movers.includes(id)) {
    if (kind === 'exploitation') return bar('not-advanced', '7.7.12', 'did not advance after this combat');
    const isEarly = kind === 'initial' && !isUnit(mover);
    return bar(
      'not-activated',
      '7.4.1',
      isEarly ? 'is an HQ, and only units move now' : 'is not activated to move now',
    );
  }
  if (!isUnit(mover)) return begun.includes(id) ? FINISHED : undefined;
  const unit = mover.force;
  if (begun.includes(id)) return unit.mode ? FINISHED : DEPLOYED;
  if (kind === 'initial' && unit.spent) return RETREATED;
  if (kind === 'initial' && mover.hasAdvanced && !unit.mode) return DEPLOYED;
  if ((kind === 'bonus' || kind === 'exploitation') && hasSnafu(unit, 'low-fuel'))
    return bar('low-fuel', '13.1.2', `is low on fuel, and so has no ${kind} movement`);
  return kind === 'bonus' ? barsBonus(state, unit) : undefined;
}

const INTERDICTED = bar('interdicted', '10.4.2', 'is interdicted, and cannot move in this turn');

/** What keeps an HQ from any move of its own will. It is still displaced by an enemy. */
export const barsHqMoving = ({ interdicted }: Pick<Hq, 'interdicted'>): Bar | undefined => interdicted && INTERDICTED;

/** Why a force can do nothing at all in this segment. */
export function barsMover(state: State, mover: Mover): Bar | undefined {
  const { force, move } = mover;
  const grounded = barsHqMoving(force);
  if (grounded) return grounded;
  if (!isUnderWay(mover)) return barsBeginning(state, mover);
  return !force.isHq && move.mode && !force.mode ? DEPLOYED : undefined;
}

export const NO_FUEL = bar('no-fuel', '13.1.2', 'has no fuel');

export const barsSpending = ({ force }: Mover): Bar | undefined =>
  force.snafus?.includes('no-fuel') ? NO_FUEL : undefined;

/** The mode that a force is held to. A marker left from an earlier activation does not bind it. */
function fixedMode(mover: Mover): Mode | undefined {
  const { force, segment, move } = mover;
  if (force.isHq) return 'road-column';
  if (segment.kind === 'reserve') return 'cross-country';
  return (
    move.mode ??
    (segment.kind === 'bonus' || segment.kind === 'exploitation' || mover.hasAdvanced ? force.mode : undefined)
  );
}

export const modeOf = (mover: Mover, chosen?: Mode): Mode =>
  chosen ?? fixedMode(mover) ?? mover.force.mode ?? 'cross-country';

const HQ_COLUMN = bar('wrong-mode', '7.4.5', 'is an HQ, and always moves in road column');
const RESERVE_MODE = bar('wrong-mode', '7.5.3', 'must go cross-country in reserve movement');
const MODE_CHOSEN = bar('wrong-mode', '7.4.2', 'cannot change its mode during an activation');
const LOW_FUEL = bar('low-fuel', '13.1.2', 'is low on fuel, and cannot form road column');

/** Why a force cannot go on, to step or to attack, in this mode. */
export function barsMode(mover: Mover, mode: Mode): Bar | undefined {
  const { force, segment, move } = mover;
  const halted = move.declared ? DECLARED : barsSpending(mover);
  if (halted) return halted;
  if (mode !== (fixedMode(mover) ?? mode))
    return force.isHq ? HQ_COLUMN : segment.kind === 'reserve' ? RESERVE_MODE : MODE_CHOSEN;
  return mode === 'road-column' && force.snafus?.includes('low-fuel') ? LOW_FUEL : undefined;
}

export const modesOf = (mover: Mover): Mode[] => MODES.filter((mode) => !barsMode(mover, mode));

/** A mode marker takes the place of a terrain marker (13.4). */
export function takeMode(play: Play, { force }: Mover, mode: Mode): void {
  if (!force.isHq && force.mode !== mode) mark(play, force.id, '7.4.2', { mode, terrain: null });
}

/** Tells of sixths of a point paid for something other than a step. */
export function tellOfSpending(play: Play, id: string, rule: RuleId, on: string, cost: number, had: number): void {
  if (cost > 0) play.emit({ type: 'points-spent', rule, unit: id, on, cost: cost / MP, left: (had - cost) / MP });
}
