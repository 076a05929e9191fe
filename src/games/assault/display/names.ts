// Things as a player names them. What a command names may not exist, and is then given as it was written.
import { inWords } from '../../../core/lists.js';
import type { Corner } from '../../../hex/facing.js';
import { COLOURS, faceName } from '../describe.js';
import { boardOf } from '../theatre.js';
import type { State, Strike } from '../state.js';
import { findUnit } from '../rules/units.js';

/** A counter behind a screen is still in the reserve under the same name, unless it has dismounted, which is a secret. */
export const nameOf = (state: State, id: string): string =>
  (state.reserve.find((recruit) => recruit.id === id) ?? findUnit(state, id))?.name ?? id;

export const namesIn = (state: State, ids: readonly string[]): string => inWords(ids.map((id) => nameOf(state, id)));

/** With its id, if another card of its side has the same name. */
export function unitCardName({ scenario }: Pick<State, 'scenario'>, id: string): string {
  const { cards } = scenario.components.units;
  const card = cards.find((each) => each.id === id);
  if (!card) return id;
  return cards.some((other) => other !== card && other.side === card.side && other.name === card.name)
    ? `${card.name} (${id})`
    : card.name;
}

const COMPASS = {
  flat: ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'],
  pointy: ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'],
} as const;

export const cornerName = (state: Pick<State, 'scenario' | 'battle'>, corner: Corner): string =>
  COMPASS[boardOf(state).layout.hexes][corner];

/** "die 2 (yellow, showing damage)". */
export function dieName(strike: Strike | undefined, die: number): string {
  const [colour, face] = [COLOURS[strike?.roll?.dice.charAt(die) ?? ''], strike?.roll?.faces[die]];
  return `die ${die + 1}${colour && face ? ` (${colour}, showing ${faceName(face)})` : ''}`;
}
