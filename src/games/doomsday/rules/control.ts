// 3.9: a hex belongs to the last side whose unit or HQ entered it.
import { lessOne, plus, unique } from '../../../core/lists.js';
import type { Force } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import type { Post } from './posts.js';

export function controllerOf(state: State, hex: string): Side {
  const { board, homeSide } = theatreOf(state);
  const first = homeSide(board.hex(hex));
  return state.captured.includes(hex) ? enemyOf(first) : first;
}

/** The hexes that have changed hands when a scenario opens. A force was the last to enter the hex that it stands in. */
export function capturedAtStart(scenario: Scenario, forces: readonly Force[]): string[] {
  const { board, homeSide } = theatreOf({ scenario });
  const abroad = forces.filter(({ side, hex }) => homeSide(board.hex(hex)) !== side);
  const vacant = (scenario.start.captured ?? []).filter((hex) => !forces.some((force) => force.hex === hex));
  return unique([...vacant, ...abroad.map(({ hex }) => hex)]);
}

export function takeControl(play: Play, { side, hex }: Post): void {
  if (controllerOf(play.state, hex) === side) return;
  const { captured } = play.state;
  play.set({ captured: captured.includes(hex) ? lessOne(captured, hex) : plus(captured, hex) });
  play.emit({ type: 'control-changed', rule: '3.9', hex, side });
}
