// The Heat of Battle DR (A15.1), and surrender on it (A15.5).
import { flag } from '../../../../core/codec.js';
import type { Task } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { Ref } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { current, inPrivate } from '../changes.js';
import { rollDice } from '../dice.js';
import { totalOf } from '../modifiers.js';
import { breakUnit, disrupt } from '../morale/casualties.js';
import { canSurrender, surrenders } from '../rout/surrender.js';
import { settle } from '../settle.js';
import { findUnit, refOf } from '../units.js';
import { goBerserk } from './berserk.js';
import { createHero, hardening } from './spirit.js';
import { feelsHeat, HEATED, heatModifiers, heatResults } from './table.js';

function loseHeart(play: Play, stale: Unit): void {
  breakUnit(play, stale, 'A15.5');
  disrupt(play, current(play, stale), 'A15.5');
  const unit = current(play, stale);
  if (play.state.rout?.unit === unit.id && canSurrender(play.state, unit)) play.set({ rout: null });
  play.later(...surrenders([unit], 'A15.5'));
}

const heatOfBattle = step('heat-of-battle', { unit: Ref, wasBroken: flag }, (play, { unit: ref, wasBroken }) => {
  const { state } = play;
  const unit = findUnit(state, ref);
  if (!unit) return;
  const { dice, total } = rollDice(play, 'A15.1', refOf(unit));
  if (!feelsHeat(state, unit)) return;
  const modifiers = heatModifiers(state, unit, wasBroken);
  const drm = totalOf(modifiers);
  const results = heatResults(state, unit, total + drm);
  const figures = { dice, modifiers, drm, results };
  play.emit({ type: 'heat-of-battle', rule: 'A15.1', unit: refOf(unit), ...figures, ...inPrivate(unit) });
  if (results.includes('hero')) createHero(play, unit);
  if (results.includes('hardening')) play.later(hardening({ side: unit.side, unit: refOf(unit) }));
  if (results.includes('berserk')) goBerserk(play, unit, 'A15.4');
  if (results.includes('surrender')) loseHeart(play, unit);
  play.later(settle());
});

/**
 * What follows the Original DR of a MC, or of a leader's attempt to rally the unit, given as it was before that DR. The
 * dice are thrown for any concealed counter, since to skip them would tell that it is a Dummy, a crew or a hero.
 */
export const heatAfter = (state: State, unit: Unit, original: number): Task[] =>
  original === HEATED && (unit.concealed ?? feelsHeat(state, unit))
    ? [heatOfBattle({ unit: refOf(unit), wasBroken: unit.broken === true })]
    : [];
