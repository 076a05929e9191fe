// What an attack's own DR may do to those who made it (A8.31, A19.131).
import { Dice, Refs } from '../../terms.js';
import { step } from '../../types.js';
import { current } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { rollOf, selectUnits } from '../dice.js';
import { feelsHeat, HEATED } from '../heat-of-battle/table.js';
import { breakUnit } from '../morale/casualties.js';
import { beginOrdeal, judge, leaderLoss, suffer, takeLead } from '../morale/checks.js';
import { stepDown } from '../morale/experience.js';
import { inCheckOrder, moraleUnderFire } from '../morale/levels.js';
import { settle } from '../settle.js';
import { findUnits } from '../units.js';

/** The DR of FPF is also its firers' NMC. Random Selection says whose is a Casualty MC, or the Heat of Battle. */
export const protectiveCheck = step('protective-check', { units: Refs, dice: Dice }, (play, { units, dice }) => {
  const roll = rollOf(dice);
  const checkers = inCheckOrder(play.state, findUnits(play.state, units));
  const liable = roll.total === HEATED ? checkers.filter((unit) => feelsHeat(play.state, unit)) : checkers;
  const unlucky = roll.total === 12 || roll.total === HEATED ? selectUnits(play, liable) : checkers;
  beginOrdeal(play, null);
  for (const unit of checkers) {
    const { state } = play;
    const modifiers = takeLead(play, unit);
    const { margin } = judge(play, 'morale-check', unit, 'A8.31', {
      roll,
      morale: moraleUnderFire(state, unit),
      modifiers,
    });
    suffer(play, unit, { roll: unlucky.includes(unit) ? roll : { ...roll, total: 11 }, margin });
  }
  play.later(leaderLoss(), settle());
});

/** Short of ammunition, an Original 12 costs one of the MMC that fired its quality, or else breaks it. */
export const runDry = step('run-dry', { units: Refs }, (play, { units }) => {
  for (const unit of selectUnits(play, findUnits(play.state, units))) {
    reveal(play, unit, 'A12.14');
    if (!stepDown(play, current(play, unit), 'A19.131')) breakUnit(play, unit, 'A19.131');
  }
  play.later(settle());
});
