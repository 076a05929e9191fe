// Units and hexes as a player names them. What a command names may not exist, and is then given as it was written.
import { inWords } from '../../../core/lists.js';
import { nameHex } from '../../../hex/board.js';
import { NOWHERE } from '../../../hex/grid.js';
import { startingUnit } from '../rules/deployment.js';
import { findUnit } from '../rules/units.js';
import type { State } from '../state.js';
import { boardOf } from '../theatre.js';

export const nameOf = (state: State, id: string): string =>
  (findUnit(state, id) ?? startingUnit(state.scenario, id))?.name ?? id;

export const namesIn = (state: State, ids: readonly string[]): string => inWords(ids.map((id) => nameOf(state, id)));

export function placeOf(state: State, label: string): string {
  const hex = boardOf(state).hex(label);
  return hex === NOWHERE ? label : nameHex(boardOf(state), hex);
}

export const placesIn = (state: State, labels: readonly string[]): string =>
  inWords(labels.map((label) => placeOf(state, label)));
