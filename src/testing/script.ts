// Chance's scripted answers, and what a test is told when they are wrong.
import type { Refusal } from '../core/citation.js';
import type { ChanceCommand } from '../core/contract.js';

export const asRoll = (roll: number | readonly number[]): ChanceCommand => ({
  type: 'roll',
  side: 'chance',
  dice: [roll].flat(),
});

export const asDraw = (value: string): ChanceCommand => ({ type: 'draw', side: 'chance', value });

export const doesNotFit = (answer: ChanceCommand, { message }: Refusal): string =>
  `The script's ${JSON.stringify(answer)} does not fit. ${message}`;

export const neverUsed = (script: readonly ChanceCommand[]): string =>
  `Scripted and never used: ${script.map((each) => (each.type === 'roll' ? each.dice.join('+') : each.value)).join(', ')}`;
