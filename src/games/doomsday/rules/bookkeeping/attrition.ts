// 13.2: the loss markers.
import type { RuleId } from '../../citations.js';
import type { Unit } from '../../counters.js';
import { NONE_LEFT, type Slot } from '../../terms.js';
import type { Play } from '../../types.js';
import { effectiveSize, lossOf, sizeOf } from '../forces.js';
import { hqPost, unitPost } from '../muster.js';
import { eliminate } from './boxes.js';
import { mark } from './markers.js';

const MOST_SIZE_LOSSES = 2;

/** The size losses that eliminate a unit: those that bring it to 0, or its third (13.2, 13.2.2). */
export const sizeSteps = (unit: Unit): number =>
  Math.max(1, Math.min(sizeOf(unit), MOST_SIZE_LOSSES + 1 - (unit.sizeLoss ?? 0)));

/** What a cadre can give its division: never its last step (12.2.1), and nothing while its size counts as 0 (11.1, 11.2). */
export const spareSteps = (cadre: Unit): number => (effectiveSize(cadre) > 0 ? sizeSteps(cadre) - 1 : 0);

export function loseSize(play: Play, id: string, rule: RuleId): void {
  const unit = unitPost(play.state, id);
  if (!unit) return;
  if (sizeSteps(unit) === 1) eliminate(play, unit, rule);
  else mark(play, id, rule, { sizeLoss: (unit.sizeLoss ?? 0) + 1 });
}

const moved = (loss: number, levels: number): number | null => Math.max(0, Math.min(NONE_LEFT, loss + levels)) || null;

/** -1, -2, Half, No (13.2.1). Levels below 0 give equipment back. */
export function loseEquipment(play: Play, id: string, slot: Slot, levels: number, rule: RuleId): void {
  const unit = unitPost(play.state, id);
  if (unit?.[slot]) mark(play, id, rule, { [`${slot}Loss`]: moved(lossOf(unit, slot), levels) });
}

/** 13.2.3. An HQ that has been displaced off the map keeps its marker in `artilleryAway`. */
export function loseArtillery(play: Play, id: string, levels: number, rule: RuleId): void {
  const { artilleryAway } = play.state;
  const away = artilleryAway.find((each) => each.id === id);
  const before = away?.loss ?? hqPost(play.state, id)?.artilleryLoss ?? 0;
  const artilleryLoss = moved(before, levels);
  if (!away) return mark(play, id, rule, { artilleryLoss });
  const loss = artilleryLoss ?? 0;
  if (loss === before) return;
  play.set({ artilleryAway: artilleryAway.map((each) => (each === away ? { id, loss } : each)) });
  play.emit({ type: 'marked', rule, id, marks: { artilleryLoss } });
}
