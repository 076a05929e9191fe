// All the units of a wave move at once, so its Impulse limits a firer's shots at all its Locations together (A25.232).
import { bar } from '../../../../core/citation.js';
import type { State } from '../../state.js';
import type { Bar, Play } from '../../types.js';

export function barsShotAtWave({ wave }: State, firer: string): Bar | undefined {
  const isSpent = wave && wave.shots.filter((name) => name === firer).length >= Math.max(1, Math.floor(wave.mf));
  return isSpent ? bar('no-mf-left', 'A25.232', 'has fired once for each MF of the Impulse') : undefined;
}

export function countShotsAtWave(play: Play, firers: readonly string[]): void {
  const { wave } = play.state;
  if (wave) play.set({ wave: { ...wave, shots: [...wave.shots, ...firers] } });
}
