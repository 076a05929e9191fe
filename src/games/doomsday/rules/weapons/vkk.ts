// 14.2: West German cities raise VKK units as the Warsaw Pact draws near.
import { NOWHERE } from '../../../../hex/grid.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { State } from '../../state.js';
import { Label, SIDES } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { type Play, step } from '../../types.js';
import { availableOf, place } from '../bookkeeping/boxes.js';
import { controllerOf } from '../control.js';
import { unitsIn } from '../forces.js';
import type { Post } from '../posts.js';

/** From this turn on, no roll is needed. */
const GENERAL_ALERT = 9;

/** The counter that this hex could raise now. */
function vkkFor(state: State, hex: string): string | undefined {
  const { board, country, isCity } = theatreOf(state);
  const at = board.hex(hex);
  if (at === NOWHERE || !isCity(at) || country(at) !== 'west-germany') return undefined;
  const isFree =
    controllerOf(state, hex) === 'nato' &&
    !state.fallout.includes(hex) &&
    SIDES.every((side) => unitsIn(state, side, hex).length === 0);
  return isFree ? availableOf(state, 'vkk')[0] : undefined;
}

const muster = step('muster-vkk', { hex: Label }, (play, { hex }) => {
  const unit = vkkFor(play.state, hex);
  if (unit === undefined) return;
  const { turn } = play.state;
  if (turn < GENERAL_ALERT) {
    const die = play.roll('14.2', '1d10', `a VKK unit in ${hex}`).total;
    const success = die <= turn;
    play.emit({ type: 'vkk-rolled', rule: '14.2', hex, die, needed: turn, success });
    if (!success) return;
  }
  place(play, unit, hex, '14.2');
});

/** 14.2: a Warsaw Pact unit has entered a hex. */
export function alertVkk(play: Play, entered: Post): void {
  const { board, isCity } = theatreOf(play.state);
  for (const direction of DIRECTIONS) {
    const next = board.neighbour(entered.at, direction);
    if (next !== NOWHERE && isCity(next) && vkkFor(play.state, board.label(next)) !== undefined)
      play.later(muster({ hex: board.label(next) }));
  }
}
