// 3.1 and 6.6: who has won a battle.
import { sum, unique } from '../../../core/lists.js';
import type { RuleId } from '../citations.js';
import { battleOf, boardOf, cardOf, sideOf } from '../theatre.js';
import type { Outcome, State, Unit } from '../state.js';
import type { Colour, Side } from '../terms.js';
import type { Play } from '../types.js';
import { hexOf, isHalf, isTank } from './units.js';

export interface Verdict {
  readonly winner: Colour | null;
  readonly level: Outcome['level'];
  readonly next?: string;
}

const DRAW: Verdict = { winner: null, level: 'draw' };
const SAPPERS_NEEDED = 2;

export const objectivesHeld = ({ control }: State, side: Side): number =>
  control.filter((held) => held.side === side).length;

export function endGame(play: Play, { winner, level }: Verdict, rule: RuleId): void {
  const outcome = { winner: winner && sideOf(play.state, winner), level, rule };
  play.set({ outcome });
  play.emit({ type: 'game-over', ...outcome });
}

/** A tank across the bridge wins at once. */
export function checkCrossing(play: Play, unit: Unit, to: string): void {
  const { victory } = battleOf(play.state);
  const isCrossing = victory.type === 'bridge' && unit.hex === victory.bridge && to === victory.beyond;
  if (isCrossing && unit.side === sideOf(play.state, 'blue') && isTank(play.state, unit))
    endGame(play, { winner: 'blue', level: 'win' }, '3.1');
}

function isBlown(state: State, bridge: string): boolean {
  const board = boardOf(state);
  const isSet = (unit: Unit): boolean =>
    unit.sapper === true &&
    unit.carrier === null &&
    state.trenches.includes(unit.hex) &&
    board.distance(hexOf(state, unit), board.hex(bridge)) === 1;
  return unique(state.units[sideOf(state, 'red')].filter(isSet).map(({ hex }) => hex)).length >= SAPPERS_NEEDED;
}

/** The result, if the battle is over at the end of this turn. */
export function verdictOf(state: State): Verdict | undefined {
  const { victory, turns } = battleOf(state);
  if (victory.type === 'bridge' && isBlown(state, victory.bridge)) return { winner: 'red', level: 'win' };
  if (state.turn < turns) return undefined;
  const held = (colour: Colour): number => objectivesHeld(state, sideOf(state, colour));
  if (victory.type === 'bridge') return DRAW;
  if (victory.type === 'majority') {
    const winner = held('blue') > held('red') ? 'blue' : 'red';
    return held('blue') === held('red') || held(winner) < (victory.least ?? 0)
      ? DRAW
      : { winner, level: held(winner) >= (victory.decisiveAt ?? Infinity) ? 'decisive' : 'win' };
  }
  const count =
    victory.type === 'objectives'
      ? held(victory.of)
      : sum(state.exited.map((unit) => cardOf(state, unit).points[Number(isHalf(state, unit))] ?? 0));
  return victory.levels.find(({ least }) => count >= least) ?? victory.levels.at(-1) ?? DRAW;
}
