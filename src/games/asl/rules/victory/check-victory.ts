// The faults of Victory Conditions that their codec cannot see.
import type { Findings } from '../../../../core/findings.js';
import { sum } from '../../../../core/lists.js';
import type { Scenario } from '../../scenario.js';
import { SIDES } from '../../terms.js';
import { checkAreas, checkBorder } from '../set-up/areas.js';
import { objectivesOf } from './objectives.js';
import type { Goal, Victory } from './terms.js';

function checkGoal(findings: Findings, scenario: Scenario, path: string, goal: Goal, canExit: boolean): void {
  const { count, atLeast = -Infinity, atMost = Infinity } = goal;
  const isBounded = Number.isFinite(atLeast) || Number.isFinite(atMost);
  findings.insist(isBounded, 'malformed', path, 'a goal needs `atLeast` or `atMost`');
  findings.insist(atLeast <= atMost, 'malformed', `${path}.atMost`, 'this is less than `atLeast`');
  const highest = count.map((tally, i) => {
    const at = `${path}.count[${i}]`;
    findings.insist(tally.type !== 'exits' || canExit, 'malformed', at, 'this side is given no area among the `exits`');
    if (!('in' in tally) || !checkAreas(findings, scenario, `${at}.in`, tally.in)) return Infinity;
    const { length } = objectivesOf(tally, scenario);
    const isThere = findings.insist(length > 0, 'empty-area', `${at}.in`, `there are no ${tally.type} here`);
    return isThere ? Math.max(0, length * (tally.worth ?? 1)) : Infinity;
  });
  findings.insist(
    atLeast <= sum(highest),
    'out-of-range',
    `${path}.atLeast`,
    `there are only ${sum(highest)} to be had`,
  );
}

function checkConditions(findings: Findings, scenario: Scenario, path: string, victory: Victory): void {
  const { conditions, exits = [] } = victory;
  exits.forEach((exit, i) => checkBorder(findings, scenario, `${path}.exits[${i}]`, exit));
  conditions.forEach((condition, i) => {
    const at = `${path}.conditions[${i}]`;
    const canExit = exits.some(({ side }) => side === condition.side);
    findings.insist(
      Boolean(condition.all ?? condition.any),
      'malformed',
      at,
      'a condition needs goals, as `all` or `any`',
    );
    for (const field of ['all', 'any'] as const) {
      condition[field]?.forEach((goal, j) => checkGoal(findings, scenario, `${at}.${field}[${j}]`, goal, canExit));
    }
  });
}

export function checkVictory(findings: Findings, scenario: Scenario): void {
  const { victory, balance, control } = scenario;
  if (victory) checkConditions(findings, scenario, 'victory', victory);
  for (const side of SIDES) {
    const balanced = balance?.[side]?.victory;
    if (balanced) checkConditions(findings, scenario, `balance.${side}.victory`, balanced);
    checkAreas(findings, scenario, `control.${side}`, control?.[side] ?? []);
  }
}
