import { overlaid } from '../../../core/records.js';
import type { Go } from '../state.js';
import type { Play } from '../types.js';

/** Changes the go in progress, if there is one. It is copied field by field, to keep to one shape. */
export function setGo(play: Play, changes: Partial<Omit<Go, 'side'>>): void {
  const { go } = play.state;
  if (!go) return;
  const { side, cards, carded, activated, encore, countered } = go;
  play.set({ go: overlaid<Go>({ side, cards, carded, activated, encore, countered }, changes) });
}
