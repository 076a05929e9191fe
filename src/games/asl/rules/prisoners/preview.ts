// The odds of an escape NTC, and of Scrounging.
import type { Previewer } from '../../types.js';
import { diceOutcomes } from '../dice.js';
import { specialModifiers, totalOf } from '../modifiers.js';
import { moraleOf } from '../morale/levels.js';
import { ownUnit } from '../units.js';
import { escapeDrm, isAmidMelee } from './escape.js';
import { FINDS_ARMS } from './scrounging.js';

export const previewPrisoners: Previewer = (command, { state }) => {
  if (command.type === 'scrounge') {
    return {
      outcomes: diceOutcomes(({ total }) => (total === FINDS_ARMS ? 'rearmed' : 'failed')),
      assumes: [{ rule: 'A8.1', reason: 'no fire stops it first' }],
    };
  }
  const unit = command.type === 'escape' ? ownUnit(state, command.side, command.unit) : undefined;
  if (!unit) return undefined;
  if (isAmidMelee(state, unit)) return { outcomes: [{ result: { effect: 'passed' }, probability: 1 }] };
  const modifiers = [...escapeDrm(state, unit), ...specialModifiers(state, 'morale', unit)];
  const [morale, drm] = [moraleOf(state, unit), totalOf(modifiers)];
  const outcomes = diceOutcomes(({ total }) => (total + drm <= morale ? 'passed' : 'failed'));
  return { modifiers, totals: { morale, drm }, outcomes };
};
