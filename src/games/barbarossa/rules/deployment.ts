// Section 2: where each counter may start.
import { bar } from '../../../core/citation.js';
import { mostMatched } from '../../../core/matching.js';
import type { Hex } from '../../../hex/grid.js';
import { roomFor } from '../../../systems/stacking/stacking.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import { phasing } from '../terms.js';
import { theatreOf } from '../theatre.js';
import type { Bar } from '../types.js';
import { STARTING_CUP } from './leaders/cups.js';
import { untriedLeader } from './leaders/pool.js';
import { tried } from './leaders/reveal.js';
import { stackingPolicy } from './stacking.js';
import { mayStand } from './terrain.js';
import { isCombatUnit, isFinnish, isLeader, isSupplyCentre, unitOf } from './units.js';
import { barsEntry } from './entry.js';

type Setting = Pick<State, 'scenario'>;

/** A counter or a leader's post as the scenario starts it, in its hex if it has one. */
export function startingUnit(setting: Setting, id: string): Unit | undefined {
  const { counters, roster } = theatreOf(setting);
  const counter = counters.get(id);
  if (counter) {
    const { hex = '', steps = counter.strengths.length, home } = counter;
    return { ...unitOf(counter, hex), steps, ...(home && { home }) };
  }
  const post = setting.scenario.counters.leaders.posts.find((each) => each.id === id);
  if (!post) return undefined;
  const unit = untriedLeader(setting.scenario, post, STARTING_CUP);
  const leader = roster.get(post.revealed ?? '');
  return leader && leader.rating !== '*' ? tried(unit, leader.id, leader.name, leader.rating) : unit;
}

const areaName = (setting: Setting, id: string): string =>
  (theatreOf(setting).counters.get(id) ?? setting.scenario.counters.leaders.posts.find((post) => post.id === id))
    ?.area ?? '';

export const areaOf = (setting: Setting, { id }: Unit): ReadonlySet<Hex> =>
  theatreOf(setting).board.regions.get(areaName(setting, id)) ?? new Set();

export function setUpRule(state: State, unit?: Unit): RuleId {
  if ((unit?.side ?? phasing(state.phase)) === 'soviet') return unit && isLeader(unit) ? '2.1.3' : '2.1.1';
  if (!unit) return '2.2.1';
  if (isSupplyCentre(unit)) return '2.2.2';
  if (isFinnish(unit)) return '2.2.5';
  return [...areaOf(state, unit)].every((hex) => theatreOf(state).isIn('romania', hex)) ? '2.2.4' : '2.2.1';
}

export function barsArea(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if (!areaOf(state, unit).has(hex))
    return bar(
      'outside-area',
      setUpRule(state, unit),
      `must set up in its own area, which ${theatreOf(state).board.label(hex)} is not in`,
    );
  return isSupplyCentre(unit) && !theatreOf(state).towns.has(hex)
    ? bar('not-a-town', '2.2.2', 'must set up in a town or city')
    : undefined;
}

/**
 * Whether these units, all of one side and all combat units or none, can still be set up once one more has taken a
 * hex. Areas overlap, so it takes a matching to tell.
 */
export function canDeploy(state: State, units: readonly Unit[]): (taken?: Hex) => boolean {
  const [first] = units;
  if (!first) return () => true;
  const { board } = theatreOf(state);
  const held = new Uint8Array(board.size);
  for (const unit of state.units[first.side]) {
    if (isCombatUnit(unit) === isCombatUnit(first)) held[board.hex(unit.hex)] = (held[board.hex(unit.hex)] ?? 0) + 1;
  }
  const choices = units.map((unit) => {
    const barsHex = barsEntry(state, unit);
    return [...areaOf(state, unit)].filter(
      (hex) => mayStand(state, unit, hex) && !barsHex(hex) && !barsArea(state, unit, hex),
    );
  });
  const limit = roomFor(
    stackingPolicy(state, first.side).limits,
    first,
    units.length + state.units[first.side].length + 1,
  );
  return (taken) => mostMatched(choices, (hex) => limit - (held[hex] ?? 0) - Number(hex === taken)) === units.length;
}
