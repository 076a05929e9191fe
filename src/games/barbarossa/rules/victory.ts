// Section 19.
import { sum } from '../../../core/lists.js';
import type { Hex } from '../../../hex/grid.js';
import type { Counter } from '../scenario.js';
import type { Outcome, State, Unit } from '../state.js';
import { theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import { controls } from './control.js';
import { linked } from './lines.js';
import { isCombatUnit } from './units.js';

const CITY_POINTS = new Map([
  ['Leningrad', 15],
  ['Sevastopol', 10],
  ['Rostov', 10],
]);
const OTHER_CITY_POINTS = 5;
const ORDER_POINTS = 5;

export const cityPoints = (name = ''): number => CITY_POINTS.get(name) ?? OTHER_CITY_POINTS;

/** The Axis score and its parts (19.3). `orders` and `losses` count against it. */
export interface Score {
  readonly total: number;
  readonly cities: number;
  readonly leaders: number;
  readonly orders: number;
  readonly losses: number;
  readonly handicap: number;
}

function lossPoints(counter: Counter | undefined): number {
  if (!counter || counter.nation === 'soviet') return 0;
  return counter.nation !== 'german' ? 1 : counter.kind === 'armour' ? 6 : 3;
}

export function score(state: State): Score {
  const { board, thawed, counters, roster } = theatreOf(state);
  const counts = (hex: Hex): boolean => thawed.terrain[hex]?.settlement === 'city' && linked(state, 'axis')(hex);
  const cities = sum(
    state.control
      .map(board.hex)
      .filter(counts)
      .map((hex) => cityPoints(board.placeName(hex))),
  );
  const leaders = sum(state.leaders.eliminated.map((id) => Number(roster.get(id)?.rating) || 0));
  const orders = state.ordersMissed * ORDER_POINTS;
  const losses = sum(state.eliminated.map((id) => lossPoints(counters.get(id))));
  const { handicap = 0 } = state.scenario.victory;
  return { total: cities + leaders - orders - losses + handicap, cities, leaders, orders, losses, handicap };
}

function endGame(play: Play, { rule, ...result }: Omit<Outcome, 'victoryPoints'>): void {
  if (play.state.outcome) return;
  const { victoryPoints } = play.state;
  play.set({ outcome: { ...result, rule, victoryPoints } });
  play.emit({ type: 'game-over', rule, ...result, victoryPoints });
}

const MOSCOW_FALLS = { winner: 'axis', rule: '19.1', level: 'decisive' } as const;

/** Only a combat unit wins by entering. A supply centre there counts through control, in the end phase (3.2). */
export function checkMoscow(play: Play, unit: Unit, hex: Hex): void {
  if (hex !== theatreOf(play.state).cities.Moscow || play.state.readings.moscowFalls !== 'on-entry') return;
  if (unit.side === 'axis' && isCombatUnit(unit)) endGame(play, MOSCOW_FALLS);
}

/** 5.5.2, then 19.1, 19.2 and 19.4. */
export function judgeVictory(play: Play): void {
  const scored = score(play.state);
  play.set({ victoryPoints: scored.total });
  play.emit({ type: 'scored', rule: '19.3', ...scored });
  const { lastTurn, levels } = play.state.scenario.victory;
  if (controls(play.state, 'axis', 'Moscow')) return endGame(play, MOSCOW_FALLS);
  if (scored.total < 0) return endGame(play, { winner: 'soviet', rule: '19.1', level: 'decisive' });
  if (play.state.turn < lastTurn) return;
  const { winner = null, level = 'draw' } =
    levels.find(({ least = -Infinity }) => scored.total >= least) ?? levels.at(-1) ?? {};
  endGame(play, { winner, rule: '19.4', level });
}
