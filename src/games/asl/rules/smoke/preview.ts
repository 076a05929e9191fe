// The chance of a smoke grenade.
import type { Previewer } from '../../types.js';
import { dieOutcomes } from '../dice.js';
import { totalOf } from '../modifiers.js';
import { findUnit, placeAt, placeOf } from '../units.js';
import { exponentOf, FUMBLE, grenadeDrm, isLobbed, reachesUp } from './placing.js';

/** The effects are `placed`, `falls-back` into the squad's own Location, `no-smoke`, and `move-ends` without any. */
export const previewSmoke: Previewer = (_, { state, events }) => {
  const declared = events.find((event) => event.type === 'grenade-declared');
  const unit = declared && findUnit(state, declared.unit);
  if (!declared || !unit) return undefined;
  const [modifiers, exponent] = [grenadeDrm(unit), exponentOf(state, unit, declared.wp)];
  const drm = totalOf(modifiers);
  const isHigher = isLobbed(placeOf(state, unit), placeAt(state, declared.to));
  const landings = dieOutcomes((die) => (isHigher && !reachesUp(die) ? 'falls-back' : 'placed'));
  const rolls = dieOutcomes((die) => (die + drm <= exponent ? 'thrown' : die === FUMBLE ? 'move-ends' : 'no-smoke'));
  return {
    modifiers,
    totals: { cost: declared.mf, exponent, drm },
    outcomes: rolls.flatMap((roll) =>
      roll.result.effect === 'thrown'
        ? landings.map(({ result, probability }) => ({ result, probability: probability * roll.probability }))
        : roll,
    ),
  };
};
