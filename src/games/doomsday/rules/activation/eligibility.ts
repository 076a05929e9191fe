// 5.2, 5.7, 6.2, 6.7, 7.1, 7.5.2: which HQs may be activated, and which units may act alone.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { EMPTY } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { Force, Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { isInContact } from '../communications/chain.js';
import { isAtWar, notOnMap } from '../forces.js';
import { barsHqMoving } from '../movement/mover.js';
import { forcePost, hqMuster, hqPost } from '../muster.js';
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

type HqBar = (state: State, hq: Post<Hq>) => Bar | undefined;

/** What keeps a force out of every kind of activation. `rule` is the one that wants it fresh. */
export function barsActing(state: State, force: Post, rule: RuleId): Bar | undefined {
  if (force.spent) return bar('spent', rule, 'is spent');
  if (!isAtWar(state, force.nation)) return state.withdrawn.includes(force.nation) ? WITHDRAWN : NEUTRAL;
  return state.scenario.special && prohibited(state, force, force.at, ['activate']);
}

/** Only a unit that stays negates a zone (3.7.2), so a stack cannot leave one by each covering for the other. */
export function barsReserve(state: State, post: Post, chosen: readonly string[] = EMPTY): Bar | undefined {
  if (isInEnemyZone(state, post.side, post.at, post.id, chosen)) return IN_ZONE;
  return isInContact(state, post) ? undefined : NO_RESERVE_LINE;
}

/** Whether a side has a fresh HQ that nothing bars. */
export function hasFreshHq(state: State, side: Side, bars: HqBar): boolean {
  for (const hq of hqMuster(state, side).posts) if (!hq.spent && !bars(state, hq)) return true;
  return false;
}

export const freshHqs = (state: State, side: Side, bars: HqBar): Post<Hq>[] =>
  hqMuster(state, side).posts.filter((hq) => !hq.spent && !bars(state, hq));

export const barsHq: HqBar = (state, hq) =>
  barsActing(state, hq, '7.1') ?? (isInContact(state, hq) ? undefined : NO_LINE);

export const barsReserveHq: HqBar = (state, hq) => barsActing(state, hq, '7.5.1') ?? barsReserve(state, hq);

export const barsRelocation: HqBar = (state, hq) => barsActing(state, hq, '12.3') ?? barsHqMoving(hq);

/** Having no line is the test, marker or not (7.0). */
export const barsLoneUnit = (state: State, unit: Post<Unit>): Bar | undefined =>
  barsActing(state, unit, loneRule(unit.side)) ??
  (isInContact(state, unit)
    ? bar('in-contact', '7.0', 'has a line of communication, so an HQ must activate it')
    : undefined);

const refuse = (force: Force, found: Bar | undefined): Refusal | undefined =>
  found && barred(found, force.name, { units: [force.id], hexes: [force.hex] });

/** The refusal of a command that names one of a side's HQs. */
export function checkHq(
  state: State,
  { side, hq: id }: { readonly side: Side; readonly hq: string },
  rule: RuleId,
  bars: HqBar,
): Refusal | undefined {
  const hq = hqPost(state, id);
  return hq?.side === side ? refuse(hq, bars(state, hq)) : notOnMap(rule, side, id, 'HQ');
}

/** The refusal of a command that names one of a side's units. */
export function checkUnit(
  state: State,
  { side, unit: id }: { readonly side: Side; readonly unit: string },
  rule: RuleId,
  bars: (unit: Post<Unit>) => Bar | undefined,
): Refusal | undefined {
  const force = forcePost(state, id);
  if (force?.side !== side) return notOnMap(rule, side, id);
  return force.isHq
    ? refusal('not-a-unit', '3.2.1', `${force.name} is an HQ, and not a unit`, { units: [id] })
    : refuse(force, bars(force as Post<Unit>));
}
