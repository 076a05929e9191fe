// 3.9: a hex belongs to the last side whose unit or HQ entered it.
import { without } from '../../../core/lists.js';
import type { Force } from '../counters.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { theatreOf } from '../theatre.js';
import type { Play } from '../types.js';

export function controllerOf(state: State, hex: string): Side {
  const { board, homeSide } = theatreOf(state);
  const first = homeSide(board.hex(hex));
  return state.captured.includes(hex) ? enemyOf(first) : first;
}

export function takeControl(play: Play, { side, hex }: Force): void {
  if (controllerOf(play.state, hex) === side) return;
  const { captured } = play.state;
  play.set({ captured: captured.includes(hex) ? without(captured, hex) : [...captured, hex] });
  play.emit({ type: 'control-changed', rule: '3.9', hex, side });
}
