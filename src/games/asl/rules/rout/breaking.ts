// Voluntary breaks (A10.41).
import { refusal } from '../../../../core/citation.js';
import { goOn } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { Side } from '../../terms.js';
import { ask, type Refusal } from '../../types.js';
import { noSuchUnit } from '../modifiers.js';
import { breakUnit, canBreak } from '../morale/casualties.js';
import { isDummy } from '../personnel.js';
import { settle } from '../settle.js';
import { ownUnit, placeOf, unitsOf } from '../units.js';
import { isMenaced, threatsTo } from './threats.js';

/** The break is made in order to rout, which nobody does from a Melee. */
const hasCause = (state: State, unit: Unit, threats = threatsTo(state, unit.side)): boolean =>
  threats.length > 0 && !unit.melee && isMenaced(state, threats, placeOf(state, unit));

const isBreakable = (state: State, unit: Unit): boolean => !isDummy(unit) && canBreak(state, unit);

function barsBreaking(state: State, side: Side, name: string): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit || !unitsOf(state, side).includes(unit)) return noSuchUnit('A10.41', name);
  const about = { units: [name] };
  if (!isBreakable(state, unit)) return refusal('cannot-break', 'A10.41', `${name} cannot break`, about);
  const message = `${name} may break only outside Melee, and beside an unbroken enemy or in his Normal Range and LOS`;
  return hasCause(state, unit) ? undefined : refusal('no-cause', 'A10.41', message, about);
}

export const voluntaryBreak = ask(
  'voluntary-break',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A10.41',
    isOpen(state, { side }) {
      if (state.hiding.includes(side)) return true;
      const threats = threatsTo(state, side);
      return unitsOf(state, side).some(
        (unit) => hasCause(state, unit, threats) && !unit.hidden && (unit.concealed ?? canBreak(state, unit)),
      );
    },
    decline: 'pass',
    options(state, _, side) {
      const threats = threatsTo(state, side);
      return unitsOf(state, side)
        .filter((unit) => hasCause(state, unit, threats) && isBreakable(state, unit))
        .map(({ id }) => ({ type: 'break', side, unit: id }));
    },
    on: {
      pass: goOn,
      break: {
        check: (state, { side, unit }) => barsBreaking(state, side, unit),
        answer(play, { side, unit: name }) {
          const unit = ownUnit(play.state, side, name);
          if (unit) breakUnit(play, unit, 'A10.41');
          play.later(settle(), voluntaryBreak({ side }));
        },
      },
    },
  },
);
