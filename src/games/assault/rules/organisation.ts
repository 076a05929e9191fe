// 6.5: the markers are tidied, smoke thins, and objectives change hands.
import { lessOne, unique } from '../../../core/lists.js';
import type { RuleId } from '../citations.js';
import { battleOf } from '../theatre.js';
import { SIDES } from '../terms.js';
import { type Play, step } from '../types.js';
import { allUnits, mark, standingIn } from './units.js';

export function dig(play: Play, hex: string, rule: RuleId): void {
  if (play.state.trenches.includes(hex)) return;
  play.set({ trenches: [...play.state.trenches, hex] });
  play.emit({ type: 'trench-dug', rule, hex });
}

/** An objective that both sides are in stays as it was (9.7). */
function takeObjectives(play: Play): void {
  for (const hex of battleOf(play.state).objectives) {
    const [side, rival] = SIDES.filter((each) => standingIn(play.state, each, hex).length > 0);
    const { control } = play.state;
    if (!side || rival || control.some((held) => held.hex === hex && held.side === side)) continue;
    play.set({ control: [...control.filter((held) => held.hex !== hex), { hex, side }] });
    play.emit({ type: 'objective-taken', rule: '9.7', hex, side });
  }
}

export const organise = step('organise', {}, (play) => {
  const lingers = play.state.readings.afterFallback === 'suppressed';
  for (const unit of allUnits(play.state)) {
    const { marker, morale, melee } = unit;
    if (!marker && !morale && !melee && !unit.winded) continue;
    if (marker === 'digging') dig(play, unit.hex, '9.8.1');
    mark(play, unit, '6.5', {
      marker: marker === 'delayed' ? 'normal' : null,
      winded: marker === 'fast',
      morale: lingers && morale === 'fallback' ? 'suppressed' : null,
      melee: melee && 'inactive',
    });
  }
  const hexes = unique(play.state.smoke);
  play.set({ smoke: hexes.reduce(lessOne, play.state.smoke) });
  if (hexes.length > 0) play.emit({ type: 'smoke-thinned', rule: '6.5', hexes });
  takeObjectives(play);
});
