// Scrounging for small arms (A20.552).
import { bar, isRefusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { Count, type Side } from '../../terms.js';
import { type Bar, type Play, type Refusal, step } from '../../types.js';
import { riskConcealment } from '../concealment/loss.js';
import { rollDice } from '../dice.js';
import { allowanceOf } from '../movement/allowance.js';
import { cornersOf } from '../movement/bypass.js';
import { stackFor } from '../movement/declarations.js';
import { linger } from '../movement/loads.js';
import { muster } from '../movement/spending.js';
import { marchOf, membersOf, movingStack, noteMarch, refuse, setOut } from '../movement/stack.js';
import { placeOf, refOf } from '../units.js';
import { rearm } from './rearming.js';

export const FINDS_ARMS = 2;

function barsScrounger(state: State, unit: Unit): Bar | undefined {
  const no = (reason: string): Bar => bar('cannot-scrounge', 'A20.552', reason);
  const { entered, assault, dash } = marchOf(unit);
  const { terrain, hex } = placeOf(state, unit);
  if (!unit.unarmed) return no('is armed already');
  if (entered === 0) return no('can Scrounge only in a hex that it has moved into');
  if (assault ?? dash ?? cornersOf(unit)) return no('cannot Scrounge in Assault Movement, a Dash or Bypass');
  if (terrain.includes('marsh')) return no('can find nothing in a marsh');
  return state.scrounged.includes(hex) ? no(`is too late, since ${hex} has been Scrounged in this phase`) : undefined;
}

export function barsScrounging(state: State, { side, unit }: CommandOf<'scrounge'>): Refusal | undefined {
  const stack = stackFor(state, side, [unit]);
  if (isRefusal(stack)) return stack;
  const [first, second] = stack;
  return second
    ? refuse(second, bar('unfinished', 'A20.552', 'cannot Scrounge with the units that are selected'))
    : refuse(first, barsScrounger(state, first));
}

export const scroungingOptions = (state: State, side: Side): CommandOf<'scrounge'>[] =>
  movingStack(state)
    .filter(({ unarmed }) => unarmed)
    .map(({ id }) => ({ type: 'scrounge', side, unit: id }) as const)
    .filter((command) => !barsScrounging(state, command));

/** A unit that has been pinned or killed while it searched makes no DR. */
const rollScrounging = step('roll-scrounging', { stack: Count }, (play, { stack }) => {
  const [unit] = membersOf(play.state, stack);
  if (!unit) return;
  const { dice, total } = rollDice(play, 'A20.552', refOf(unit));
  play.set({ scrounged: [...play.state.scrounged, placeOf(play.state, unit).hex] });
  play.emit({ type: 'scrounging-rolled', rule: 'A20.552', unit: refOf(unit), dice });
  if (total === FINDS_ARMS) rearm(play, unit, 'A20.552');
  noteMarch(play, [unit], { halted: true });
  play.later(muster({ stack }));
});

/** Whatever MF it has left are spent where it stands, and draw fire like any others. */
export function scrounge(play: Play, { side, unit: name }: CommandOf<'scrounge'>): void {
  const picked = stackFor(play.state, side, [name]);
  if (isRefusal(picked)) return;
  const units = setOut(play, picked);
  const [unit] = units;
  const { stack, spent } = marchOf(unit);
  const mf = Math.max(0, allowanceOf(play.state, unit, units).value - spent);
  noteMarch(play, units, { spent: spent + mf, offRoad: true });
  play.emit({ type: 'scrounging-declared', rule: 'A20.552', unit: refOf(unit), location: unit.location, mf });
  play.later(
    ...(mf > 0 ? [linger({ stack, mf })] : riskConcealment(units, 'near', 'A12.141')),
    rollScrounging({ stack }),
  );
}
