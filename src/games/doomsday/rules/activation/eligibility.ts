// 5.2 to 5.7, 6.2 to 6.7, 7.1 to 7.3, 7.5.2: which HQs and units may be activated.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { counted, plus } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { Force, Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { NATION_NAMES, type Side } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Bar, Refusal } from '../../types.js';
import { allowancesAt, postureAt } from '../commanders.js';
import { hasLine } from '../communications/chain.js';
import { cadreOf, findHq, findUnit, isAtWar, isHq, mayCommand, notOnMap } from '../forces.js';
import { barsHqMoving } from '../movement/mover.js';
import { hqMuster } from '../muster.js';
import { prohibited } from '../special.js';
import { enemyZone } from '../zoc.js';
import { ACTIVATION_RANGE, cadreOver } from './range.js';
import type { Activation } from './terms.js';

/** Sections 5 and 6 say the same of each side. */
const RULES: Readonly<Record<Side, Readonly<Record<'nation' | 'limit' | 'range' | 'alone', RuleId>>>> = {
  pact: { nation: '5.3', limit: '5.4', range: '5.5', alone: '5.7' },
  nato: { nation: '6.3', limit: '6.4', range: '6.5', alone: '6.7' },
};
export const loneRule = (side: Side): RuleId => RULES[side].alone;

const NEUTRAL = bar('not-at-war', '19.0', 'cannot be activated until France enters the war');
const WITHDRAWN = bar('not-at-war', '17.0', 'belongs to a nation that has left the war');
const IN_ZONE = bar('in-enemy-zone', '7.5.2', 'is in an enemy zone of control, and cannot join a reserve move');
const MARKED = bar('out-of-contact', '13.4', 'is out of contact, and can only be activated alone');
const CHOSEN = bar('already-activated', '7.2', 'is activated already');

const withoutLine = (state: State, force: Force, rule: RuleId): Bar | undefined =>
  hasLine(state, force) ? undefined : bar('no-line', rule, 'has no line of communication');

/** What keeps a force out of every kind of activation. `rule` is the one that wants it fresh. */
export function barsActing(state: State, force: Force, rule: RuleId): Bar | undefined {
  if (force.spent) return bar('spent', rule, 'is spent');
  if (!isAtWar(state, force.nation)) return state.withdrawn.includes(force.nation) ? WITHDRAWN : NEUTRAL;
  return state.scenario.special && prohibited(state, force, boardOf(state).hex(force.hex), ['activate']);
}

/** Only a unit that stays negates a zone (3.7.2), so a stack cannot leave one by each covering for the other. */
function barsReserve(state: State, force: Force, chosen: readonly string[] = []): Bar | undefined {
  const isInZone = enemyZone(state, force.side, force.id, ...chosen);
  return isInZone(boardOf(state).hex(force.hex)) ? IN_ZONE : withoutLine(state, force, '7.5.2');
}

export function freshHqs(state: State, side: Side): Hq[] {
  const fresh: Hq[] = [];
  for (const { spent, force } of hqMuster(state, side).posts) if (!spent) fresh.push(force);
  return fresh;
}

export const barsHq = (state: State, hq: Hq): Bar | undefined =>
  barsActing(state, hq, '7.1') ?? withoutLine(state, hq, '7.1');

export const barsReserveHq = (state: State, hq: Hq): Bar | undefined =>
  barsActing(state, hq, '7.5.1') ?? barsReserve(state, hq);

export const barsRelocation = (state: State, hq: Hq): Bar | undefined =>
  barsActing(state, hq, '12.3') ?? barsHqMoving(hq);

/** Having no line is the test, marker or not (7.0). */
export const barsLoneUnit = (state: State, unit: Unit): Bar | undefined =>
  barsActing(state, unit, loneRule(unit.side)) ??
  (hasLine(state, unit)
    ? bar('in-contact', '7.0', 'has a line of communication, so an HQ must activate it')
    : undefined);

function barsCommand(state: State, hq: Hq, unit: Unit): Bar | undefined {
  if (mayCommand(state, hq, unit)) return undefined;
  if (hq.sector === undefined) {
    const reason = `cannot be activated by ${hq.name}, which commands only the units of ${NATION_NAMES[hq.nation]}`;
    return bar('other-nation', RULES[hq.side].nation, reason);
  }
  return unit.nation === 'france'
    ? bar('other-nation', '19.2', 'answers only to a French HQ')
    : bar('other-sector', '12.0', `is outside the sector of ${hq.name}`);
}

function barsRange(state: State, { inRange, chosen, reserve }: Activation, hq: Hq, unit: Unit): Bar | undefined {
  if (inRange.includes(unit.id)) return undefined;
  const cadre = cadreOf(state, unit);
  const reason = `is more than ${ACTIVATION_RANGE} movement points from ${hq.name}`;
  return cadre && chosen.includes(cadre.id)
    ? bar('out-of-range', reserve ? '7.5.1' : '7.3', `${reason}, and outside the command range of ${cadre.name}`)
    : bar('out-of-range', reserve ? '7.5.1' : RULES[hq.side].range, reason);
}

/** A cadre and all that it commands count as one, in whatever order they were chosen (7.3). */
export function countOf(activation: Pick<Activation, 'divisions' | 'chosen'>): number {
  let count = 0;
  for (const id of activation.chosen) if (cadreOver(activation, id) === undefined) count++;
  return count;
}

const mostIn = (state: State, { reserve }: Activation, { side, hex }: Hq): number =>
  allowancesAt(state, side, hex)[reserve ? 'reserves' : 'activated'];

/** Makes the test of whether an HQ has room for one more unit. */
function limitOf(state: State, activation: Activation, hq: Hq): (unit: Unit) => Bar | undefined {
  const { divisions, chosen, reserve } = activation;
  const most = mostIn(state, activation, hq);
  const count = countOf(activation);
  if (count < most) return () => undefined;
  const posture = postureAt(state, hq.side, hq.hex);
  const reason = `is one too many: ${hq.name} may activate ${counted(most, 'unit')}`;
  const tooMany = posture
    ? bar('too-many', '14.4', `${reason} while its commander is ${posture}`)
    : bar('too-many', reserve ? '7.5.1' : RULES[hq.side].limit, reason);
  const countWith = ({ id, kind }: Unit): number =>
    kind === 'cadre'
      ? countOf({ divisions, chosen: plus(chosen, id) })
      : count + Number(cadreOver(activation, id) === undefined);
  return (unit) => (countWith(unit) <= most ? undefined : tooMany);
}

/** Makes the test of what keeps a unit from joining an activation. */
export function barsJoining(state: State, activation: Activation): (unit: Unit) => Bar | undefined {
  const { chosen, reserve } = activation;
  const hq = activation.hq === null ? undefined : findHq(state, activation.hq);
  const barsNumber = hq && limitOf(state, activation, hq);
  return (unit) => {
    if (chosen.includes(unit.id)) return CHOSEN;
    if (!hq) return bar('too-many', loneRule(unit.side), 'cannot join the activation of a unit that acts alone');
    return (
      barsActing(state, unit, reserve ? '7.5.1' : '7.2') ??
      (cadreOver(activation, unit.id) === undefined
        ? (barsCommand(state, hq, unit) ?? barsRange(state, activation, hq, unit))
        : undefined) ??
      barsNumber?.(unit) ??
      (reserve ? barsReserve(state, unit, chosen) : unit.outOfContact && MARKED)
    );
  };
}

export const barsUnit = (state: State, activation: Activation, unit: Unit): Bar | undefined =>
  barsJoining(state, activation)(unit);

/** Whether an HQ has all the units that it may, and no division is among them to take more. */
export function isFull(state: State, activation: Activation): boolean {
  const hq = activation.hq === null ? undefined : findHq(state, activation.hq);
  if (!hq) return true;
  const { divisions, chosen } = activation;
  return (
    chosen.length >= mostIn(state, activation, hq) &&
    !divisions.some(({ cadre, units }) => chosen.some((id) => id === cadre || units.includes(id)))
  );
}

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
