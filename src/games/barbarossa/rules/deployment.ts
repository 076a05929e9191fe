// Section 2: where each counter may start.
import { bar } from '../../../core/citation.js';
import { mostMatched } from '../../../core/matching.js';
import type { Hex } from '../../../hex/grid.js';
import { roomFor } from '../../../systems/stacking/stacking.js';
import type { RuleId } from '../citations.js';
import type { Scenario } from '../scenario.js';
import type { State, Unit } from '../state.js';
import { phasing } from '../terms.js';
import { theatreFor, theatreOf } from '../theatre.js';
import type { Bar } from '../types.js';
import { STARTING_CUP } from './leaders/cups.js';
import { untriedLeader } from './leaders/pool.js';
import { tried } from './leaders/reveal.js';
import { stackingPolicy } from './stacking.js';
import { mayStand } from './terrain.js';
import { altered, isCombatUnit, isFinnish, isLeader, isSupplyCentre, militiaOf, unitOf } from './units.js';
import { barsEntry } from './entry.js';

/** A counter or a leader's post as the scenario starts it, in its hex if it has one. */
export function startingUnit(scenario: Scenario, id: string): Unit | undefined {
  const { counters, roster } = theatreFor(scenario);
  const counter = counters.get(id);
  if (counter) {
    const { hex = '', steps = counter.strengths.length, home } = counter;
    const unit = altered(unitOf(counter, hex), steps, hex);
    return home ? militiaOf(unit, home) : unit;
  }
  const post = scenario.counters.leaders.posts.find((each) => each.id === id);
  if (!post) return undefined;
  const unit = untriedLeader(scenario, post, STARTING_CUP);
  const leader = roster.get(post.revealed ?? '');
  return leader && leader.rating !== '*' ? tried(unit, leader.id, leader.name, leader.rating) : unit;
}

const areaName = (state: State, id: string): string =>
  (theatreOf(state).counters.get(id) ?? state.scenario.counters.leaders.posts.find((post) => post.id === id))?.area ??
  '';

export const areaOf = (state: State, { id }: Unit): ReadonlySet<Hex> =>
  theatreOf(state).board.regions.get(areaName(state, id)) ?? new Set();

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
  const choices = units.map((unit) =>
    [...areaOf(state, unit)].filter(
      (hex) => mayStand(state, unit, hex) && !barsEntry(state, unit, hex) && !barsArea(state, unit, hex),
    ),
  );
  const limit = roomFor(
    stackingPolicy(state, first.side).limits,
    first,
    units.length + state.units[first.side].length + 1,
  );
  return (taken) => mostMatched(choices, (hex) => limit - (held[hex] ?? 0) - Number(hex === taken)) === units.length;
}
