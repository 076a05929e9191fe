// How a FT differs from the other things that fire (A22.1 to A22.33).
import { bar } from '../../../../core/citation.js';
import { counted } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { distance, type Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import type { State, Unit } from '../../state.js';
import type { Bar } from '../../types.js';
import type { Firer, Mode } from '../fire/firer.js';
import type { Group } from '../fire/group.js';
import type { Attack } from '../fire/terms.js';
import { BALANCES, forcesOf } from '../set-up/order-of-battle.js';
import { placeOf } from '../units.js';
import { barsUser } from './stores.js';

const MOST_LEVELS = 2;

/** A FT fires alone (A22.31). */
export const isFlaming = ({ firers }: Group): boolean => firers.length > 0 && (firers[0] as Firer).isFlame;

export function barsFlamethrower(state: State, unit: Unit, mode: Mode): Bar | undefined {
  const barring = barsUser(unit, 'A22.33');
  if (barring || mode === 'fresh') return barring;
  const rule = mode === 'protective' ? 'A8.31' : state.phase === 'movement' ? 'A8.3' : 'A8.4';
  return bar('has-fired', rule, 'is no weapon for a unit that is firing again');
}

export const levelsBetween = (from: Place, to: Place): number => Math.abs(from.level - to.level);

export function barsFlaming(
  { place, range }: Firer,
  to: Place,
  { spray, snapShot }: Omit<Attack, 'firers'>,
): Bar | undefined {
  if (spray !== undefined) return bar('cannot-spray', 'A22.32', 'can attack only one Location at a time');
  if (snapShot) return bar('no-snap-shot', 'A8.15', 'cannot take a Snap Shot');
  if (distance(place, to) > range + 1) {
    return bar('out-of-range', 'A22.1', `reaches only ${counted(range + 1, 'hex', 'hexes')}`);
  }
  return levelsBetween(place, to) > MOST_LEVELS
    ? bar('out-of-range', 'A22.32', `cannot fire more than ${MOST_LEVELS} levels up or down`)
    : undefined;
}

/** So far above or below it, a FT has half its firepower (A22.32). */
export const isAtFlamesLimit = (from: Place, to: Place): boolean => levelsBetween(from, to) >= MOST_LEVELS;

/** How far the scenario's FT and DC can attack, or -1 if it has none. */
const reachIn = memo((scenario: Scenario): number => {
  const { units = [], weapons = [] } = scenario.start ?? {};
  const holders = [...units, ...BALANCES.flatMap((balance) => forcesOf(scenario, balance))];
  const types = new Set([...weapons, ...holders.flatMap((each) => each.weapons ?? [])].map(({ type }) => type));
  const present = scenario.components.weapons.types.filter(({ id }) => types.has(id));
  return Math.max(-1, ...present.map(({ kind, range }) => (kind === 'ft' ? range + 1 : kind === 'dc' ? 1 : -1)));
});

/** Whether, for all that its enemy can tell, a unit that has had its shot has a hand free for a FT or a DC. */
export const mightFlame = (state: State, unit: Unit, to: Place): boolean =>
  (unit.manned ?? 0) + (unit.fired ? 1 : 0) === 1 &&
  !unit.usedFtOrDc &&
  !unit.pinned &&
  distance(placeOf(state, unit), to) <= reachIn(state.scenario);
