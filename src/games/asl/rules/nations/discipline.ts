// The price of failing to rally under a Commissar (A25.222).
import { Id } from '../../terms.js';
import { step } from '../../types.js';
import { eliminate, reduce, replace } from '../morale/casualties.js';
import { isMmc, typeOf } from '../personnel.js';
import { salvageFrom } from '../rally/recovery.js';
import { findUnit } from '../units.js';

/** It falls on whatever Fate has left of the unit. Even an underscored squad is Replaced whole. */
export const discipline = step('discipline', { unit: Id }, (play, { unit: id }) => {
  const unit = findUnit(play.state, id);
  if (!unit) return;
  const { kind, replacedBy } = typeOf(play.state, unit);
  if (isMmc(play.state, unit) && replacedBy !== undefined) replace(play, unit, replacedBy, 'A25.222');
  else if (kind === 'squad') reduce(play, unit, 'A25.222');
  else {
    eliminate(play, unit, 'A25.222');
    play.later(salvageFrom(unit));
  }
});
