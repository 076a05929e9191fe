// What a side takes to heart when its men are shown no mercy (A20.3, A20.4).
import type { Side } from '../../terms.js';
import type { Play } from '../../types.js';

const HIGHEST_ELR = 6;

/** The units of this side no longer surrender. */
export function noteNoQuarter(play: Play, side: Side): void {
  if (play.state.noQuarter.includes(side)) return;
  play.set({ noQuarter: [...play.state.noQuarter, side] });
  play.emit({ type: 'no-quarter', rule: 'A20.3', side });
}

/** Only the first Massacre raises the ELR of the victims' side. */
export function noteMassacre(play: Play, side: Side): void {
  const { massacred, elr } = play.state;
  if (massacred.includes(side)) return;
  const raised = Math.min(HIGHEST_ELR, elr[side] + 1);
  play.set({ massacred: [...massacred, side], elr: { ...elr, [side]: raised } });
  play.emit({ type: 'massacred', rule: 'A20.4', side, elr: raised });
  noteNoQuarter(play, side);
}
