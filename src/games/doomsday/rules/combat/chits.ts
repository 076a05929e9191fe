// 13.5, 7.4.4: the two cups, and who draws how many chits from them.
import type { ChitFace } from '../../charts.js';
import type { State } from '../../state.js';
import type { Attack, Side } from '../../terms.js';
import { isReconnoitred } from '../air/reconnaissance.js';
import { postureAt } from '../commanders.js';
import type { Chit } from './terms.js';

const isLight = (attack: Attack): attack is 'meeting' | 'hasty' => attack === 'meeting' || attack === 'hasty';

export interface Copies {
  readonly id: string;
  readonly count: number;
  readonly face: ChitFace;
}

/** Every chit of an attack's cup, with the face for that attack. */
export function mixOf({ scenario }: State, attack: Attack): Copies[] {
  const { light, heavy } = scenario.charts.chits;
  return isLight(attack)
    ? light.map((chit) => ({ id: chit.id, count: chit.count, face: chit[attack] }))
    : heavy.map((chit) => ({ id: chit.id, count: chit.count, face: chit[attack] }));
}

/** The mix less the chits on the map, and less any that are in the hand. */
export function cupOf(state: State, attack: Attack, inHand: readonly string[] = []): Copies[] {
  const placed = state.chits.filter((each) => isLight(each.attack) === isLight(attack)).map(({ chit }) => chit);
  const out = [...placed, ...inHand];
  return mixOf(state, attack)
    .map((copies) => ({ ...copies, count: copies.count - out.filter((id) => id === copies.id).length }))
    .filter(({ count }) => count > 0);
}

/** Every attack that is listed asks this, so it counts before it builds the cup. */
export function isCupEmpty(state: State, attack: Attack): boolean {
  const mix = state.scenario.charts.chits[isLight(attack) ? 'light' : 'heavy'];
  return state.chits.length >= mix.length && cupOf(state, attack).length === 0;
}

export const chitIn = ({ chits }: State, hex: string): Chit | undefined => chits.find((chit) => chit.hex === hex);

export interface ExtraDraws {
  readonly side: Side;
  readonly count: number;
  readonly rule: '14.4' | '10.4.4';
}

/** An aggressive commander (14.4) and reconnaissance (10.4.4) each give a draw, and opposite draws cancel. */
export function extraDraws(state: State, hex: string): ExtraDraws {
  const aggression = (side: Side): number => Number(postureAt(state, side, hex) === 'aggressive');
  const isScouted = isReconnoitred(state, hex);
  const lead = aggression('nato') + Number(isScouted) - aggression('pact');
  return { side: lead > 0 ? 'nato' : 'pact', count: Math.abs(lead), rule: isScouted ? '10.4.4' : '14.4' };
}
