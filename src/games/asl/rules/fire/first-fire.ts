import type { Task } from '../../../../core/tasks.js';
import type { Unit } from '../../state.js';
import type { Play } from '../../types.js';
import { note, sweep } from '../changes.js';
import type { Spending } from './terms.js';
export function expose(play: Play, units: readonly Unit[], spending: Spending): void {
  sweep(play, ['exposed']);
  for (const unit of units) note(play, unit, { exposed: true });
  play.set({
    exposure: {
      ...spending,
      spent: spending.mf,
      shots: [],
      snapShots: [],
      suffered: [],
    },
  });
}
export const drawFire = (): Task[] => [];
export const lastShots = (): Task[] => [];
export function endExposure(play: Play): void {
  sweep(play, ['exposed']);
  play.set({ exposure: null });
}
