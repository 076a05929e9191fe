// Who may move, and with whom (A4.1, A4.2).
import { bar, barred, refusal } from '../../../../core/citation.js';
import { draftOf } from '../../../../core/records.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { pillionsOf } from '../cavalry/pace.js';
import { stripped } from '../changed.js';
import { changed, type Changes, current, mark, note, setSelection } from '../changes.js';
import { shuffleUp, unhide } from '../concealment/covering.js';
import { noSuchUnit, specialBan } from '../modifiers.js';
import { hasFired } from '../personnel.js';
import { allWhere, markedWith, ownUnit, refOf, selectionOf } from '../units.js';
import type { March } from './terms.js';

/** Units that act together. They share a Location, and all that they have spent. */
export type Stack = readonly [Unit, ...Unit[]];

export const isStack = (units: readonly Unit[]): units is Stack => units.length > 0;

export const mapStack = (stack: Stack, change: (unit: Unit) => Unit): Stack =>
  stack.map(change) as readonly Unit[] as Stack;

export const refuse = (unit: Unit, obstacle: Bar | undefined, hexes: readonly string[] = []): Refusal | undefined =>
  obstacle && barred(obstacle, unit.id, { units: [unit.id], hexes });

export const refuseStack = (stack: Stack, obstacle: Bar, ...hexes: string[]): Refusal =>
  barred(obstacle, stack[0].id, { units: [stack[0].id], hexes });

/** The refusal for the first unit that something stands in the way of. */
export function refuseAny(
  units: readonly Unit[],
  bars: (unit: Unit) => Bar | undefined,
  hexes?: readonly string[],
): Refusal | undefined {
  for (let i = 0; i < units.length; i++) {
    const unit = units[i] as Unit;
    const obstacle = bars(unit);
    if (obstacle) return refuse(unit, obstacle, hexes);
  }
  return undefined;
}

const AT_REST: March = { stack: 0, spent: 0, entered: 0 };

export const marchOf = (unit: Unit): March => unit.march ?? AT_REST;

export const marching = (unit: Unit, changes: Changes<March>): Unit =>
  changed(unit, { march: changed(marchOf(unit), changes) });

export function noteMarch(play: Play, units: readonly Unit[], changes: Changes<March>): void {
  for (const unit of units) note(play, unit, { march: changed(marchOf(current(play, unit)), changes) });
}

const underWay = allWhere(({ march, guard }) => march !== undefined && !march.done && guard === undefined);

/** Concealed members come last and by handle, since their place in the side's list would tell which is which. */
function membersAmong(units: readonly Unit[], stack: number): Unit[] {
  const members: Unit[] = [];
  for (let i = 0; i < units.length; i++) if (units[i]?.march?.stack === stack) members.push(units[i] as Unit);
  if (members.length < 2) return members;
  const covered = members.filter(({ concealed }) => concealed);
  covered.sort((one, other) => (refOf(one) < refOf(other) ? -1 : 1));
  return members.filter(({ concealed }) => !concealed).concat(covered);
}

export const membersOf = (state: State, stack: number): Unit[] => membersAmong(underWay(state, state.attacker), stack);

/** Stacks are numbered as they set out or split off, so this is the latest that any of them is in. */
function latestStack(units: readonly Unit[]): number {
  let most = 0;
  for (const { march } of units) if (march && march.stack > most) most = march.stack;
  return most;
}

/** The units that are moving now. Those that they have split from go on when they have finished (A4.2). */
export function movingStack(state: State): readonly Unit[] {
  const units = underWay(state, state.attacker);
  return units.length < 2 ? units : membersAmong(units, latestStack(units));
}

/** What stops a unit in both the Movement Phase and the Advance Phase, for all to see. */
export function barsStirring(unit: Unit, rule: RuleId): Bar | undefined {
  if (unit.guard !== undefined) return bar('prisoner', 'A20.53', 'moves only with its Guard');
  if (unit.broken) return bar('broken', rule, 'is broken');
  if (unit.melee) return bar('in-melee', rule, 'is held in Melee');
  if (unit.ti) return bar('immobilised', 'A4.8', 'is TI');
  return unit.pinned && bar('pinned', rule === 'A4.1' ? 'A7.8' : rule, 'is pinned');
}

export function barsMoving(state: State, unit: Unit): Bar | undefined {
  const stuck = barsStirring(unit, 'A4.1');
  if (stuck) return stuck;
  if (unit.opportunity) return bar('has-fired', 'A4.1', 'is marked for Opportunity Fire');
  if (hasFired(unit)) return bar('has-fired', 'A4.1', 'has fired in the Prep Fire Phase');
  const isOver = unit.march ? (unit.march.done ?? unit.march.halted) : unit.moved;
  return isOver
    ? bar('has-moved', 'A4.2', 'has finished its move')
    : state.scenario.special && specialBan(state, 'move', unit);
}

export const areTogether = (one: Unit, other: Unit): boolean =>
  one.location === other.location && one.offboard === other.offboard && one.entrenched === other.entrenched;

/** The units named, with any that are selected. */
export function gather(state: State, side: Side, names: readonly string[], rule: RuleId): Stack | Refusal {
  const selected = selectionOf(state, side);
  const named: Unit[] = [];
  const all = names.length === 0 ? selected : selected.length === 0 ? names : selected.concat(names);
  for (const name of all) {
    const unit = ownUnit(state, side, name);
    if (!unit) return noSuchUnit(rule, name);
    if (!named.includes(unit)) named.push(unit);
  }
  const units = state.horses.length > 0 ? named.concat(pillionsOf(state, named)) : named;
  if (!isStack(units)) return refusal('nothing-selected', rule, 'Name or select the units first');
  const first = units[0];
  const apart = units.length > 1 && units.find((unit) => !areTogether(unit, first));
  return apart ? refuseStack([apart], bar('not-stacked', rule, `is not stacked with ${first.id}`)) : units;
}

const FROM_LAST_TURN = ['cx', 'litter'] as const;

/** A unit as it sets out: last turn's CX comes off, and only bars Double Time (A4.51). Most need no change. */
export function settingOut(unit: Unit): Unit {
  if (unit.march || !(unit.cx ?? unit.litter ?? unit.wounded)) return unit;
  const ready = draftOf(stripped(unit, FROM_LAST_TURN));
  ready.march = outset(unit);
  if (unit.wounded) ready.litter = 'walking';
  return ready;
}

const outset = ({ cx }: Unit, stack = 0): March =>
  cx ? { stack, spent: 0, entered: 0, winded: true } : { stack, spent: 0, entered: 0 };

/** Makes these units the moving stack, whether they are setting out or splitting from one. */
export function setOut(play: Play, picked: Stack): Stack {
  const { side, id } = picked[0];
  setSelection(play, side, []);
  const moving = movingStack(play.state);
  if (moving.length !== picked.length || !moving.some((unit) => unit.id === id)) formUp(play, picked, moving);
  return mapStack(picked, (unit) => current(play, unit));
}

/** Gives them a stack number of their own. Concealed units are shuffled with those whom they leave (A12.11). */
function formUp(play: Play, picked: Stack, moving: readonly Unit[]): void {
  const units = mapStack(picked, (unit) => unhide(play, unit, 'A12.32'));
  const first = units[0];
  if (units.some(({ concealed }) => concealed)) {
    const idle = play.state.units[first.side].filter((unit) => areTogether(unit, first) && !unit.march);
    shuffleUp(play, units, moving.length > 0 ? moving : idle, 'A12.11');
  }
  const stack = latestStack(markedWith(play.state, first.side, 'march')) + 1;
  for (const unit of units) {
    if (unit.march) noteMarch(play, [unit], { stack });
    else {
      note(play, unit, { march: outset(unit, stack), litter: unit.wounded && 'walking' });
      if (unit.cx) mark(play, unit, 'A4.51', { cx: undefined });
    }
  }
}
