// The game in words and pictures.
import type { Display } from '../../../core/display/display.js';
import type { Asl } from '../types.js';
import { atlas } from './atlas.js';
import { attempts } from './attempts.js';
import { concerns } from './concerns.js';
import { label } from './labels.js';
import { narrate } from './narration.js';
import { overlays } from './overlays.js';
import { prompt } from './prompts.js';
import { describeResult } from './results.js';
import { scene } from './scene.js';
import { describeTotal } from './totals.js';

export const display: Display<Asl> = {
  prompt,
  label,
  concerns,
  describeResult,
  describeTotal,
  narrate,
  atlas,
  scene,
  overlays,
  attempts,
};
