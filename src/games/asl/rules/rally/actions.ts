// The one action of each unit in a Rally Phase (A3.1), and the order in which a side takes them.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { changed, note, setSelection } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { noSuchUnit } from '../modifiers.js';
import { canLead } from '../morale/levels.js';
import { canInfluence, isGoodOrder } from '../personnel.js';
import { NOBODY } from '../roster.js';
import { markedWith, ownUnit, selectedUnits, unitsAt } from '../units.js';
import { areStacked } from './possession.js';
import { type Action, RALLY_STEPS, type RallyStep } from './terms.js';

const STEPS: Readonly<Record<RallyStep, string>> = {
  start: 'Recombining and Recovery',
  deploy: 'Deploying',
  weapons: 'repairs and Transfers',
  rally: 'rallying',
  end: 'keeping DM',
};

export const isPast = ({ rallying }: State, step: RallyStep): boolean =>
  rallying !== null && RALLY_STEPS.indexOf(rallying.step) > RALLY_STEPS.indexOf(step);

export function barsStep(state: State, step: RallyStep, rule: RuleId): Refusal | undefined {
  const { rallying } = state;
  if (!rallying || !isPast(state, step)) return undefined;
  return refusal('too-late', rule, `The time for ${STEPS[step]} is past: you have gone on to ${STEPS[rallying.step]}`);
}

export function reachStep(play: Play, step: RallyStep): void {
  const { rallying } = play.state;
  if (rallying) play.set({ rallying: changed(rallying, { step }) });
}

/** `same` are the kinds of action that this one only continues. */
export const barsAction = ({ action }: Unit, ...same: readonly Action['kind'][]): Bar | undefined =>
  action && !same.includes(action.kind)
    ? bar('already-acted', 'A3.1', 'has had its one action of this Rally Phase')
    : undefined;

export const refused = (unit: Unit, found: Bar | undefined): Refusal | undefined =>
  found && barred(found, unit.id, { units: [unit.id] });

export const isFitLeader = (state: State, unit: Unit): boolean => canLead(state, unit) && isGoodOrder(unit);

/** The other units of its Location, or of its stack offboard. */
export function stackedWith(state: State, unit: Unit): readonly Unit[] {
  const all = unit.offboard ? markedWith(state, unit.side, 'offboard') : unitsAt(state, unit.side, unit.location);
  if (all.length === 1 && all[0] === unit) return NOBODY;
  return all.filter((other) => other.id !== unit.id && areStacked(other, unit));
}

/** Whether the named unit may lead another's action. `same` is as for `barsAction`. */
export function barsLeader(
  state: State,
  name: string,
  led: Unit,
  rule: RuleId,
  ...same: readonly Action['kind'][]
): Refusal | undefined {
  const leader = ownUnit(state, led.side, name);
  if (!leader) return noSuchUnit(rule, name);
  if (!isFitLeader(state, leader)) return refused(leader, bar('no-leader', rule, 'is not a Good Order leader'));
  if (!areStacked(leader, led)) return refused(leader, bar('not-stacked', rule, `is not in the Location of ${led.id}`));
  if (!canInfluence(state, leader, led)) return refused(leader, bar('no-influence', 'A25.24', `cannot lead ${led.id}`));
  return refused(leader, barsAction(leader, ...same));
}

/** Adds each command that passes its check: the one for a unit by itself, and one under each leader who is with it. */
export function listWithLeaders<Command extends PlayerCommand>(
  commands: PlayerCommand[],
  state: State,
  unit: Unit,
  command: Command,
  check: (state: State, command: Command) => Refusal | undefined,
): void {
  if (!check(state, command)) commands.push(command);
  for (const leader of stackedWith(state, unit)) {
    const led = isFitLeader(state, leader) && Object.assign({}, command, { leader: leader.id });
    if (led && !check(state, led)) commands.push(led);
  }
}

/** The unit and the leader, if any, that a command names. */
export function partyOf(state: State, side: Side, names: readonly (string | undefined)[]): Unit[] {
  const party: Unit[] = [];
  for (const name of names) {
    const unit = name === undefined ? undefined : ownUnit(state, side, name);
    if (unit) party.push(unit);
  }
  return party;
}

/** Spends a unit's action on something that an onlooker would notice (A12.141). */
export function act(play: Play, unit: Unit, action: Action): Unit {
  note(play, unit, { action });
  return unhide(play, unit, 'A12.141');
}

/** Queues a roll. Its step finds the units in the side's secret selection, since a payload would say who leads. */
export function attempt(play: Play, side: Side, party: readonly Unit[], roll: Task): void {
  setSelection(play, side, idsOf(party));
  play.later(...riskConcealment(party, 'near', 'A12.141'), roll);
}

export function takeParty(play: Play, side: Side): Unit[] {
  const party = selectedUnits(play.state, side);
  setSelection(play, side, []);
  return party;
}
