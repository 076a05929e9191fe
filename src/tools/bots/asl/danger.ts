// What fire is likely to do, to the enemy or to the bot's own units.
import { sum } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Components } from '../../../games/asl/components.js';
import type { Place } from '../../../games/asl/map/index.js';
import { armsOf, firingTypeOf, isMachineGun } from '../../../games/asl/rules/personnel.js';
import { boardOf, placeAt, stacksOf } from '../../../games/asl/rules/units.js';
import type { State, Unit } from '../../../games/asl/state.js';
import { columnFor, type FireResult, fireResult } from '../../../games/asl/tables.js';
import { eachSide, enemyOf, type Side } from '../../../games/asl/terms.js';
import { obstruction } from './ground.js';

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** What is supposed of a counter under a "?", which may be a leader or a Dummy. */
const UNKNOWN = { firepower: 3, range: 5 };

const damageOf = ({ kind, number }: FireResult): number =>
  ({ none: 0, PTC: 0.1, MC: Math.min(1, 0.45 + 0.15 * number), K: 1.2, KIA: 1.6 })[kind];

const harmsIn = memo((_: Components) => new Map<number, number>());

/** About the chance that an attack breaks a squad, and more if it may well kill. */
export function harm({ scenario: { components } }: State, firepower: number, drm: number): number {
  if (firepower < 1 || drm === Infinity) return 0;
  const [harms, key] = [harmsIn(components), Math.floor(firepower) * 1000 + drm];
  const known = harms.get(key);
  if (known !== undefined) return known;
  const column = columnFor(components, false, Math.floor(firepower));
  const found = sum(
    TOTALS.map(
      (total) => ((6 - Math.abs(total - 7)) / 36) * damageOf(fireResult(components, false, column, total + drm)),
    ),
  );
  harms.set(key, found);
  return found;
}

interface Arms {
  readonly firepower: number;
  readonly range: number;
}

export const armsFor = (state: State, unit: Unit): Arms[] => [
  armsOf(state, unit),
  ...unit.weapons.flatMap((weapon) => (isMachineGun(state, weapon) && firingTypeOf(state, weapon)) || []),
];

export const firepowerAt = (arms: readonly Arms[], range: number): number =>
  sum(
    arms.map((each) => each.firepower * (range <= 1 ? 2 : range <= each.range ? 1 : range <= 2 * each.range ? 0.5 : 0)),
  );

/** An enemy counter's strength in Close Combat. */
export const strengthOf = (state: State, unit: Unit): number =>
  unit.broken ? 1 : unit.concealed ? UNKNOWN.firepower : Math.max(1, armsOf(state, unit).firepower);

export interface Danger {
  /** To a unit that stands there. */
  readonly still: number;
  /** To one that runs in (A4.6). */
  readonly running: number;
}

function dangersTo(state: State, side: Side): (place: Place) => Danger {
  const posts = [...stacksOf(state, enemyOf(side))].flatMap(([label, units]) => {
    const able = units.filter(({ broken, melee }) => !broken && !melee);
    const arms = able.flatMap((unit) => (unit.concealed ? UNKNOWN : armsFor(state, unit)));
    const reach = 2 * Math.max(...arms.map(({ range }) => range));
    const isSpent = state.phase === 'movement' && able.every(({ fired }) => fired !== undefined);
    return able.length > 0 ? { from: placeAt(state, label), arms, reach, isSpent } : [];
  });
  return memo((place: Place): Danger => {
    let [still, running] = [0, 0];
    for (const { from, arms, reach, isSpent } of posts) {
      const range = boardOf(state).range(from, place);
      const drm = range > reach ? Infinity : obstruction(state, from, place) + place.tem;
      if (drm === Infinity) continue;
      const firepower = firepowerAt(arms, range);
      still += harm(state, firepower, drm);
      running += harm(state, isSpent ? firepower / 2 : firepower, drm - (drm === 0 ? 2 : 1));
    }
    // The enemy has other targets too, and a squad breaks only once.
    return { still: Math.tanh(still), running: Math.tanh(running) };
  });
}

const dangersIn = memo((state: State) => eachSide((side) => dangersTo(state, side)));

export const dangerAt = (state: State, side: Side, place: Place): Danger => dangersIn(state)[side](place);
