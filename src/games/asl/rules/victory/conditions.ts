// Judging the Victory Conditions (A26), at the times that they name.
import type { RuleId } from '../../citations.js';
import type { Outcome, State } from '../../state.js';
import { enemyOf, SIDES } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { declareControl } from './control.js';
import { goalsOf, stakesOf, victoryOf } from './objectives.js';
import { casualtyPoints, type Prospect, prospectOf } from './score.js';
import type { Condition, Tally } from './terms.js';

type Moment = Prospect['when'];

const PLAYER_TURN_END: readonly Moment[] = ['immediately', 'player-turn-end'];
const GAME_TURN_END: readonly Moment[] = [...PLAYER_TURN_END, 'game-turn-end'];
const GAME_END: readonly Moment[] = [...GAME_TURN_END, 'game-end'];

const RULES: Readonly<Record<Tally['type'], RuleId>> = {
  locations: 'A26.1',
  hexes: 'A26.1',
  buildings: 'A26.1',
  casualties: 'A26.22',
  losses: 'A26.22',
  exits: 'A26.23',
};

function ruleOf(condition: Condition): RuleId {
  const [rule, ...others] = goalsOf(condition).flatMap(({ count }) => count.map(({ type }) => RULES[type]));
  return rule && others.every((other) => other === rule) ? rule : 'A26.2';
}

function verdictAt(state: State, moments: readonly Moment[]): Outcome | undefined {
  const victory = victoryOf(state);
  if (!victory) return undefined;
  const { conditions, caps } = victory;
  const reckoner = { state, control: state.control, isFinal: moments.includes('game-end') };
  const [beaten, alsoBeaten] = caps
    ? SIDES.filter((side) => casualtyPoints(reckoner, enemyOf(side)) >= (caps[side] ?? Infinity))
    : [];
  if (beaten) return { winner: alsoBeaten ? null : enemyOf(beaten), rule: 'A26.22' };
  const met = conditions.find((each) => moments.includes(each.when ?? 'game-end') && prospectOf(reckoner, each).met);
  return met && { winner: met.side, rule: ruleOf(met) };
}

/** A side with no conditions of its own wins by denying the enemy his (A26.3). */
function verdictByDefault(state: State): Outcome {
  const victory = victoryOf(state);
  const winner =
    victory && (victory.otherwise ?? SIDES.find((side) => victory.conditions.every((each) => each.side !== side)));
  return winner ? { winner, rule: 'A26.3' } : { winner: null, rule: 'A3.9' };
}

function end(play: Play, outcome: Outcome | undefined): void {
  if (!outcome) return;
  declareControl(play);
  play.set({ outcome });
  play.emit({ type: 'game-ended', ...outcome });
}

/** Ends the game if a side has met a condition that does not wait. */
export function settleVictory(play: Play): void {
  if (stakesOf(play.state).mayEndAtOnce) end(play, verdictAt(play.state, ['immediately']));
}

/** The last Player Turn is left to `judgeGame`, so that every condition is then taken in its order. */
export const judgePlayerTurn = step('judge-player-turn', {}, (play) => {
  const { turn, attacker, scenario } = play.state;
  const isSecond = attacker !== scenario.movesFirst;
  if (turn >= scenario.turns && (isSecond || scenario.halfTurn)) return;
  end(play, verdictAt(play.state, isSecond ? GAME_TURN_END : PLAYER_TURN_END));
});

export const judgeGame = step('judge-game', {}, (play) => {
  end(play, verdictAt(play.state, GAME_END) ?? verdictByDefault(play.state));
});
