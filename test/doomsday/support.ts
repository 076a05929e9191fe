import { doomsday, type Doomsday, type Side, type Sketch } from 'hexcounter/doomsday';
import { given, type Trial, type TrialOptions } from 'hexcounter/testing';

export type Game = Trial<Doomsday>;

export const position = (sketch: Sketch, options?: TrialOptions<Doomsday>) => given(doomsday, sketch, options);

export const pass = (side: Side) => ({ type: 'pass', side }) as const;

/** Activates an HQ and these units, and stops at their initial movement. */
export function activating(trial: Game, side: Side, hq: string, ...units: string[]): Game {
  const picked = trial.when(
    { type: 'activate-hq', side, hq },
    ...units.map((unit) => ({ type: 'activate', side, unit }) as const),
  );
  return picked.decision?.kind === 'unit-activation' ? picked.when(pass(side)) : picked;
}

export const hqOf = (trial: Game, id: string) =>
  [...trial.state.hqs.pact, ...trial.state.hqs.nato].find((hq) => hq.id === id);
