// Reading the reinforcement schedule, and the hexes that it names.
import { unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Counter } from '../../counters.js';
import type { Arrival, Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { enemyOf, type Nation, type Side, sideOf } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import { hqsIn, isHq } from '../forces.js';
import { unitPresence } from '../zoc.js';

export type Line<Type extends Arrival['type']> = Extract<Arrival, { type: Type }>;

/** The turn in which a line comes. One that counts from France's entry has none until then (19.2). */
export const turnOf = ({ franceEntered }: State, { turn, afterEntry }: Arrival): number =>
  turn ?? (afterEntry === undefined || franceEntered === null ? Infinity : franceEntered + afterEntry);

/** The lines that may come in each turn, in their order. Those that count from France's entry may come in any. */
export const linesFor = memo(({ schedule }: Scenario) => {
  const byTurn: (readonly Arrival[] | undefined)[] = [];
  return (turn: number): readonly Arrival[] =>
    (byTurn[turn] ??= schedule.filter((line) => (line.turn ?? turn) === turn));
});

export const comesOnEntry = ({ turn, afterEntry }: Arrival): boolean => turn === undefined && afterEntry === 0;

/** Those of these counters that have yet to arrive. Nothing does for a nation that has left the war (17.0). */
export function awaited(state: State, ids: readonly string[]): Counter[] {
  const { counters } = theatreOf(state);
  const found: Counter[] = [];
  for (const id of ids) {
    const counter = state.boxes.reinforcements.includes(id) ? counters.get(id) : undefined;
    if (counter && !found.includes(counter) && !state.withdrawn.includes(counter.nation)) found.push(counter);
  }
  return found;
}

const sourceHexes = memo(({ sites }: Scenario) => new Set(sites.sources.map(({ hex }) => hex)));

export const isSource = ({ scenario }: State, hex: string): boolean => sourceHexes(scenario).has(hex);

export function sourcesFor(state: State, nation: Nation): string[] {
  const { board, sources } = theatreOf(state);
  return unique(sources(nation)).map(board.label);
}

/** Nothing arrives among enemy units, or in fallout, where no unit may stay (10.3.5). */
export const isBarred = (state: State, side: Side, hex: string): boolean =>
  state.fallout.includes(hex) || unitPresence(state, enemyOf(side)).holds(boardOf(state).hex(hex));

/** A unit would displace an enemy HQ, but an HQ cannot (12.3). */
export function isBarredTo(state: State, counter: Counter, hex: string): boolean {
  const side = sideOf(counter.nation);
  return isBarred(state, side, hex) || (isHq(counter) && hqsIn(state, enemyOf(side), hex).length > 0);
}

export const isMarkedLost = ({ lostSites }: State, side: Side, hex: string): boolean =>
  lostSites.some((site) => site.side === side && site.hex === hex);

/** Whether the enemy has been in a hex at any time, before the scenario's start too. */
export function isLost(state: State, side: Side, hex: string): boolean {
  const { board, homeSide } = theatreOf(state);
  const wasCaptured = state.scenario.start.captured?.includes(hex) === true && homeSide(board.hex(hex)) === side;
  return wasCaptured || isMarkedLost(state, side, hex) || isBarred(state, side, hex);
}
