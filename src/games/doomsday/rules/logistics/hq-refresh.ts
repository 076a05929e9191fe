// SEAM: a placeholder, to be replaced by its owner.
import type { Hq } from '../../counters.js';
import type { State } from '../../state.js';
import type { Bar, Play } from '../../types.js';
import type { RuleId } from '../../citations.js';
/** 7.5.5, 9.2: in supply points. */
export const refreshCost = (_state: State, _hq: Hq): number => 1;
/** Not spent, no line, interdicted, or too little supply. */
export const barsRefresh = (_state: State, _hq: Hq): Bar | undefined => undefined;
/** Pays and flips it. */
export const refreshHq = (_play: Play, _hq: Hq, _rule: RuleId): void => undefined;
