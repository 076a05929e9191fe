// 10.0: declaring a shot.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import type { State, Strike, Unit } from '../../state.js';
import type { Action } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { findUnit, hexOf, mark, refuse } from '../units.js';
import { fight, newStrike, revised } from './fight.js';
import { covers } from './targets.js';

export function checkTarget(
  state: State,
  firer: Unit,
  id: string,
  bars: (target: Unit) => Bar | undefined,
): Refusal | undefined {
  const target = findUnit(state, id);
  if (!target) return refusal('no-such-unit', '10.0', `There is no unit ${quote(id)} on the map`);
  const refused = refuse(firer, bars(target), [firer.hex, target.hex]);
  return refused && { ...refused, units: [firer.id, id] };
}

/** A shot on the move takes that mode even if the turret turns as well (10.6). */
export function directStrike(state: State, firer: Unit, target: Unit, action: Action = 'fire'): Strike {
  const mode = action !== 'fire' ? 'moving' : covers(state, firer, hexOf(state, target)) ? 'firing' : 'turret';
  return revised(newStrike('direct', firer.id, target.id), { spotter: firer.id, mode });
}

export function fireDirect(play: Play, firer: Unit, target: Unit, action: Action): void {
  const strike = directStrike(play.state, firer, target, action);
  if (strike.mode !== 'moving') mark(play, firer, strike.mode === 'turret' ? '10.6' : '10.0', { marker: strike.mode });
  fight(play, [strike]);
}

export const fireIndirect = (play: Play, firer: Unit, eyes: Unit, target: Unit): void =>
  fight(play, [revised(newStrike('indirect', firer.id, target.id), { spotter: eyes.id })]);
