// 4.3, 15.1: what each line of the reinforcement schedule brings.
import { idsOf } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import { type Counter, type Force, hqMarks, unitMarks } from '../../counters.js';
import type { Arrival } from '../../scenario.js';
import type { State } from '../../state.js';
import { sideOf, withSide } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import type { Play } from '../../types.js';
import { findAircraft, moveAircraft } from '../air/aircraft.js';
import { boxOf, eliminate, place, putInBox } from '../bookkeeping/boxes.js';
import type { Marks } from '../bookkeeping/terms.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { findForce, isHq } from '../forces.js';
import { isInEnemyZone } from '../zoc.js';
import { refitting } from './refits.js';
import { callUp, readyTransport } from './reforger.js';
import {
  awaited,
  comesOnEntry,
  isBarred,
  isBarredTo,
  isLost,
  isSource,
  type Line,
  linesFor,
  sourcesFor,
  turnOf,
} from './schedule.js';

function delay(play: Play, ids: readonly string[], { hex, fallback }: Line<'forces'>, rule: RuleId): void {
  if (ids.length === 0) return;
  const more = ids.map((id) => ({ id, hex, ...(fallback !== undefined && { fallback }) }));
  play.set({ delayed: [...play.state.delayed, ...more] });
  play.emit({ type: 'arrival-delayed', rule, ids, hex });
}

/** What a hex that is barred or lost does to a counter (15.1.1). No HQ is ever eliminated (12.3). */
function fateOf(state: State, counter: Counter, hex: string): 'arrives' | 'waits' | 'removed' | 'eliminated' {
  const isAtSource = isSource(state, hex);
  if (!isBarredTo(state, counter, hex) && (isAtSource || !isLost(state, sideOf(counter.nation), hex))) return 'arrives';
  if (isHq(counter)) return 'waits';
  if (!isAtSource) return 'eliminated';
  return sourcesFor(state, counter.nation).some((source) => source !== hex) ? 'waits' : 'removed';
}

function bringForces(play: Play, line: Line<'forces'>): void {
  const late: string[] = [];
  for (const counter of awaited(play.state, line.ids)) {
    const fate = fateOf(play.state, counter, line.hex);
    if (fate === 'arrives') place(play, counter.id, line.hex, '15.1.1');
    else if (fate === 'waits' || isHq(counter)) late.push(counter.id);
    else if (fate === 'removed') putInBox(play, counter.id, 'removed', '15.1.1');
    else eliminate(play, counter, '15.1.1');
  }
  delay(play, late, line, '15.1.1');
}

/** 15.1.4 */
function bringTerritorials(play: Play, line: Line<'forces'>): void {
  const { state } = play;
  const ids = idsOf(awaited(state, line.ids));
  if (isBarred(state, 'nato', line.hex) || isInEnemyZone(state, 'nato', boardOf(state).hex(line.hex)))
    delay(play, ids, line, '15.1.4');
  else for (const id of ids) place(play, id, line.hex, '15.1.4');
}

/** The markers of one counter, as far as another can bear them. */
function inherited(old: Force, heir: Counter): Marks {
  const names = Object.keys(isHq(heir) ? hqMarks : unitMarks);
  const marks: Marks = Object.fromEntries(Object.entries(old).filter(([name]) => names.includes(name)));
  if (isHq(heir)) return marks;
  return {
    ...marks,
    sizeLoss: Math.max(0, Math.min(marks.sizeLoss ?? 0, heir.size - 1)) || null,
    ...(!heir.primary && { primaryLoss: null }),
    ...(!heir.secondary && { secondaryLoss: null }),
  };
}

/** The newcomer is placed first, so that the hex and its fieldworks are never left empty. */
function exchange(play: Play, line: Line<'exchange'>): void {
  const [heir] = awaited(play.state, [line.in]);
  if (!heir) return;
  const [old, box] = [findForce(play.state, line.out), boxOf(play.state, line.out)];
  if (old) place(play, heir.id, old.hex, '4.3', inherited(old, heir));
  else if (box && box !== 'reinforcements') putInBox(play, heir.id, box, '4.3');
  else
    play.set({ delayed: play.state.delayed.map((late) => (late.id === line.out ? { ...late, id: heir.id } : late)) });
  if (box !== 'removed') putInBox(play, line.out, 'removed', '4.3');
}

function bring(play: Play, line: Arrival): void {
  const { state } = play;
  const rule = line.turn === undefined ? '19.2' : '4.3';
  switch (line.type) {
    case 'forces':
      return line.fallback === undefined ? bringForces(play, line) : bringTerritorials(play, line);
    case 'reforger':
      return callUp(play, line);
    case 'aircraft':
      for (const id of line.ids) {
        const aircraft = findAircraft(play.state, id);
        if (aircraft?.box === 'reinforcements' && !state.withdrawn.includes(aircraft.nation))
          moveAircraft(play, id, 'available', '15.1.3');
      }
      return;
    case 'box':
      for (const { id } of awaited(state, line.ids)) putInBox(play, id, line.box, rule);
      return;
    case 'ace':
      play.set({ aces: withSide(state.aces, line.side, state.aces[line.side] + 1) });
      return play.emit({ type: 'ace-arrived', rule: '13.3.3', side: line.side });
    case 'points':
      moveTrack(play, line.side, 'infrastructure', line.infrastructure ?? 0, rule);
      moveTrack(play, line.side, 'replacements', line.replacements ?? 0, rule);
      return;
    case 'refit':
      return play.later(refitting({ id: line.id, levels: line.levels }));
    case 'exchange':
      return exchange(play, line);
  }
}

function bringAll(play: Play, isDue: (line: Arrival) => boolean): void {
  const lines = linesFor(play.state.scenario)(play.state.turn).filter(isDue);
  for (const line of lines) bring(play, line);
  for (const line of lines) if (line.type === 'reforger') readyTransport(play, line);
}

export const arriveOnSchedule = (play: Play): void =>
  bringAll(play, (line) => !comesOnEntry(line) && turnOf(play.state, line) === play.state.turn);

/** 19.2: brings in the schedule's lines with `afterEntry` 0, as France enters. */
export const arriveOnEntry = (play: Play): void => bringAll(play, comesOnEntry);
