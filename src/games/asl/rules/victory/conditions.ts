import type { Findings } from '../../../../core/findings.js';
import type { Scenario } from '../../scenario.js';
import { step } from '../../types.js';
export const judgePlayerTurn = step('judge-player-turn', {}, () => undefined);
export const judgeGame = step('judge-game', {}, (play) => {
  play.set({ outcome: { winner: null, rule: 'A3.9' } });
  play.emit({ type: 'game-ended', rule: 'A3.9', winner: null });
});
export function checkVictory(_findings: Findings, _scenario: Scenario): void {}
