// 5.2, 5.7, 6.2, 6.7, 7.1, 7.5.2: which HQs may be activated, and which units may act alone.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { plus } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { Force, Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Bar, Refusal } from '../../types.js';
import { hasLine, isInContact } from '../communications/chain.js';
import { findHq, findUnit, isAtWar, isHq, notOnMap } from '../forces.js';
import { barsHqMoving } from '../movement/mover.js';
import { hqMuster, hqPost } from '../muster.js';
import type { Post } from '../posts.js';
import { prohibited } from '../special.js';
import { isInEnemyZone } from '../zoc.js';

/** Sections 5 and 6 say the same of each side. */
export const RULES: Readonly<Record<Side, Readonly<Record<'nation' | 'limit' | 'range' | 'alone', RuleId>>>> = {
  pact: { nation: '5.3', limit: '5.4', range: '5.5', alone: '5.7' },
  nato: { nation: '6.3', limit: '6.4', range: '6.5', alone: '6.7' },
};
export const loneRule = (side: Side): RuleId => RULES[side].alone;

const NEUTRAL = bar('not-at-war', '19.0', 'cannot be activated until France enters the war');
const WITHDRAWN = bar('not-at-war', '17.0', 'belongs to a nation that has left the war');
const IN_ZONE = bar('in-enemy-zone', '7.5.2', 'is in an enemy zone of control, and cannot join a reserve move');

const NO_LINE = bar('no-line', '7.1', 'has no line of communication');
const NO_RESERVE_LINE = bar('no-line', '7.5.2', NO_LINE.reason);

/** What keeps a force out of every kind of activation. `rule` is the one that wants it fresh. */
export function barsActing(state: State, force: Force, rule: RuleId): Bar | undefined {
  if (force.spent) return bar('spent', rule, 'is spent');
  if (!isAtWar(state, force.nation)) return state.withdrawn.includes(force.nation) ? WITHDRAWN : NEUTRAL;
  return state.scenario.special && prohibited(state, force, boardOf(state).hex(force.hex), ['activate']);
}

/** Only a unit that stays negates a zone (3.7.2), so a stack cannot leave one by each covering for the other. */
export function barsReserve(state: State, post: Post, chosen: readonly string[] = []): Bar | undefined {
  if (isInEnemyZone(state, post.side, post.at, plus(chosen, post.id))) return IN_ZONE;
  return isInContact(state, post) ? undefined : NO_RESERVE_LINE;
}

export function freshHqs(state: State, side: Side): Hq[] {
  const fresh: Hq[] = [];
  for (const { spent, force } of hqMuster(state, side).posts) if (!spent) fresh.push(force);
  return fresh;
}

export const barsHq = (state: State, hq: Hq): Bar | undefined =>
  barsActing(state, hq, '7.1') ?? (hasLine(state, hq) ? undefined : NO_LINE);

export const barsReserveHq = (state: State, hq: Hq): Bar | undefined =>
  barsActing(state, hq, '7.5.1') ?? barsReserve(state, hqPost(state, hq.id) as Post);

export const barsRelocation = (state: State, hq: Hq): Bar | undefined =>
  barsActing(state, hq, '12.3') ?? barsHqMoving(hq);

/** Having no line is the test, marker or not (7.0). */
export const barsLoneUnit = (state: State, unit: Unit): Bar | undefined =>
  barsActing(state, unit, loneRule(unit.side)) ??
  (hasLine(state, unit)
    ? bar('in-contact', '7.0', 'has a line of communication, so an HQ must activate it')
    : undefined);

const refuse = (force: Force, found: Bar | undefined): Refusal | undefined =>
  found && barred(found, force.name, { units: [force.id], hexes: [force.hex] });

/** The refusal of a command that names one of a side's HQs. */
export function checkHq(
  state: State,
  { side, hq: id }: { readonly side: Side; readonly hq: string },
  rule: RuleId,
  bars: (state: State, hq: Hq) => Bar | undefined,
): Refusal | undefined {
  const hq = findHq(state, id);
  return hq?.side === side ? refuse(hq, bars(state, hq)) : notOnMap(rule, side, id, 'HQ');
}

/** The refusal of a command that names one of a side's units. */
export function checkUnit(
  state: State,
  { side, unit: id }: { readonly side: Side; readonly unit: string },
  rule: RuleId,
  bars: (unit: Unit) => Bar | undefined,
): Refusal | undefined {
  const force = findUnit(state, id) ?? findHq(state, id);
  if (force?.side !== side) return notOnMap(rule, side, id);
  return isHq(force)
    ? refusal('not-a-unit', '3.2.1', `${force.name} is an HQ, and not a unit`, { units: [id] })
    : refuse(force, bars(force));
}
