// What an attack proves about its line, which nobody could check before it was declared (A6.11).
import type { Place } from '../../map/index.js';
import type { Play } from '../../types.js';
import type { Line } from '../sight.js';

export function tellLine(play: Play, from: Place, to: Place, blocked: Line['blocked']): void {
  if (blocked) play.emit({ type: 'line-blocked', rule: blocked.rule, from: from.label, to: to.label, by: blocked.hex });
  else if (from !== to && !play.state.options.freeSight)
    play.emit({ type: 'line-clear', rule: 'A6.11', from: from.label, to: to.label });
}
