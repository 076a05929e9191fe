// 5.3 to 5.5, 6.3 to 6.5, 7.2, 7.3: which units may join an activation.
import { bar } from '../../../../core/citation.js';
import { counted } from '../../../../core/lists.js';
import type { Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { NATION_NAMES } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import type { Bar } from '../../types.js';
import { allowancesAt, postureAt } from '../commanders.js';
import { cadreOf, commands } from '../forces.js';
import { hqPost, unitMuster, unitPost } from '../muster.js';
import type { Post } from '../posts.js';
import { barsActing, barsReserve, loneRule, RULES } from './eligibility.js';
import { ACTIVATION_RANGE, activationRange, type Chosen, chosenIn } from './range.js';
import type { Activation } from './terms.js';

const MARKED = bar('out-of-contact', '13.4', 'is out of contact, and can only be activated alone');
const CHOSEN = bar('already-activated', '7.2', 'is activated already');

/** An HQ's activation, with what is the same for every unit that might join it. */
interface Call {
  readonly state: State;
  readonly activation: Activation;
  readonly hq: Post<Hq>;
  readonly chosen: Chosen;
  readonly isNear: (unit: Post) => boolean;
  /** The units that the HQ may activate, and how many of those it has yet to. */
  readonly most: number;
  readonly left: number;
}

function callOf(state: State, activation: Activation): Call | undefined {
  const hq = activation.hq === null ? undefined : hqPost(state, activation.hq);
  if (!hq) return undefined;
  const allowances = allowancesAt(state, hq.side, hq.hex);
  const most = activation.reserve ? allowances.reserves : allowances.activated;
  const chosen = chosenIn(state, activation);
  return {
    state,
    activation,
    hq,
    chosen,
    isNear: activationRange(state, hq),
    most,
    left: most - chosen.count(),
  };
}

const isCommanded = ({ state, hq }: Call, { nation, at }: Post): boolean =>
  commands(hq, nation, theatreOf(state).sector(at));

const hasRoom = ({ chosen, left }: Call, unit: Post<Unit>): boolean => left > 0 || chosen.addedBy(unit) <= left;

function barsCommand(call: Call, unit: Post): Bar | undefined {
  if (isCommanded(call, unit)) return undefined;
  const hq = call.hq.force;
  if (hq.sector === undefined) {
    const reason = `cannot be activated by ${hq.name}, which commands only the units of ${NATION_NAMES[hq.nation]}`;
    return bar('other-nation', RULES[hq.side].nation, reason);
  }
  return unit.nation === 'france'
    ? bar('other-nation', '19.2', 'answers only to a French HQ')
    : bar('other-sector', '12.0', `is outside the sector of ${hq.name}`);
}

function barsRange({ state, activation, hq, isNear }: Call, unit: Post): Bar | undefined {
  if (isNear(unit)) return undefined;
  const { chosen, reserve } = activation;
  const cadre = cadreOf(state, unit);
  const reason = `is more than ${ACTIVATION_RANGE} movement points from ${hq.force.name}`;
  return cadre && chosen.includes(cadre.id)
    ? bar('out-of-range', reserve ? '7.5.1' : '7.3', `${reason}, and outside the command range of ${cadre.name}`)
    : bar('out-of-range', reserve ? '7.5.1' : RULES[hq.side].range, reason);
}

function barsNumber(call: Call, unit: Post<Unit>): Bar | undefined {
  if (hasRoom(call, unit)) return undefined;
  const { state, activation, hq, most } = call;
  const posture = postureAt(state, hq.side, hq.hex);
  const reason = `is one too many: ${hq.force.name} may activate ${counted(most, 'unit')}`;
  return posture
    ? bar('too-many', '14.4', `${reason} while its commander is ${posture}`)
    : bar('too-many', activation.reserve ? '7.5.1' : RULES[hq.side].limit, reason);
}

const barsItself = ({ state, activation }: Call, unit: Post<Unit>): Bar | undefined =>
  activation.chosen.includes(unit.id) ? CHOSEN : barsActing(state, unit.force, activation.reserve ? '7.5.1' : '7.2');

const barsContact = ({ state, activation }: Call, unit: Post<Unit>): Bar | undefined =>
  activation.reserve ? barsReserve(state, unit, activation.chosen) : unit.outOfContact ? MARKED : undefined;

export function barsUnit(state: State, activation: Activation, { id, side }: Unit): Bar | undefined {
  const call = callOf(state, activation);
  const unit = unitPost(state, id);
  if (!call || !unit) {
    const reason = 'cannot join the activation of a unit that acts alone';
    return activation.chosen.includes(id) ? CHOSEN : bar('too-many', loneRule(side), reason);
  }
  return (
    barsItself(call, unit) ??
    (call.chosen.cadreOver(unit) ? undefined : (barsCommand(call, unit) ?? barsRange(call, unit))) ??
    barsNumber(call, unit) ??
    barsContact(call, unit)
  );
}

/** What `barsUnit` lets through, with the quickest tests first and no sentences. */
const mayJoin = (call: Call, unit: Post<Unit>): boolean =>
  !unit.spent &&
  !unit.outOfContact &&
  hasRoom(call, unit) &&
  (call.chosen.cadreOver(unit) !== undefined || (isCommanded(call, unit) && call.isNear(unit))) &&
  !barsItself(call, unit) &&
  !barsContact(call, unit);

/** The ids of the units that may join, until there are so many. */
export function joiners(state: State, activation: Activation, most = Infinity): string[] {
  const call = callOf(state, activation);
  const ids: string[] = [];
  if (!call) return ids;
  for (const unit of unitMuster(state, activation.side).posts)
    if (mayJoin(call, unit) && ids.push(unit.id) === most) break;
  return ids;
}
