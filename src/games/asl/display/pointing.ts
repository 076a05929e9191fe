// A click on a hex, as each kind of attempt is handed it.
import type { Attempt } from '../../../core/display/display.js';
import type { PlayerCommand } from '../commands.js';
import type { Place } from '../map/index.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import type { Asl, Refusal } from '../types.js';
import { label } from './labels.js';

export interface Pointing {
  readonly state: State;
  readonly side: Side;
  /** The counters picked, and the side's units among or behind them. */
  readonly names: readonly string[];
  readonly units: readonly Unit[];
  readonly place: Place;
  /** The Locations that could be meant: a hex's label stands for all its storeys. */
  readonly labels: readonly string[];
}

export type Meaning = Attempt<Asl> | Refusal;

export const tried = (state: State, commands: readonly PlayerCommand[]): Meaning[] =>
  commands.map((command) => ({ label: label(state, command), commands: [command] }));
