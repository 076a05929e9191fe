// A Fire Group's attack, put to the house rules as the fire system's policy.
import { groupBy } from '../../../../core/lists.js';
import type { Sight } from '../../../../hex/sight.js';
import type { Aim } from '../../../../systems/fire/fire.js';
import type { Band } from '../../../../systems/fire/range.js';
import { byTable } from '../../../../systems/fire/table.js';
import { distance, hexOf, locationsOf, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { fireTableOf } from '../../tables.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Modifier } from '../../types.js';
import { mayInspect } from '../concealment/covering.js';
import { type Counter, counterOf, type Firing, swap } from '../house.js';
import { hindranceIn, type Line } from '../sight.js';
import { boardOf, placeAt, refOf } from '../units.js';
import { membersOf } from './group.js';
import { lineOf, type Reckoned, reckonByBook, type Shot } from './shot.js';

/** The id or the type of a target that the firing side cannot make out. */
const UNKNOWN = '?';

/** Normal Range, and Long Range out to twice that (A7.22). */
export const bandsOf = (range: number): readonly [Band, Band] => [{ upTo: range }, { upTo: 2 * range }];

/** A line as the fire system tells it. One that is only supposed crosses nothing (A6.11). */
export function sightOf(state: State, from: Place, to: Place, line: Line, isTraced: boolean): Sight {
  const through = isTraced ? boardOf(state).sight(from, to).through : [];
  return {
    blocked: line.blocked !== null,
    hindrance: hindranceIn(line.hindrances),
    hindering: line.hindrances.map(({ hex }) => hexOf(placeAt(state, hex))),
    blocker: line.blocked ? hexOf(placeAt(state, line.blocked.hex)) : undefined,
    crossed: [...groupBy(through, ({ range }) => range).values()].map((hexes) =>
      hexes.map(({ place }) => hexOf(place)),
    ),
  };
}

/** The target as the firing side knows it, so that no refusal or preview of a house rule's can tell a secret. */
function targetOf(state: State, { group: { side }, to }: Shot, victim: Unit | undefined): Counter {
  if (victim && (victim.side === side || (!victim.concealed && mayInspect(state, side, victim))))
    return counterOf(victim);
  return {
    id: victim && !victim.hidden ? refOf(victim) : UNKNOWN,
    side: enemyOf(side),
    type: UNKNOWN,
    hex: to.label,
    ...((victim?.concealed ?? !victim) && { concealed: true }),
  };
}

function aimsOf(state: State, shot: Shot): Aim<Counter>[] {
  return shot.group.firers.map(({ unit, place, range: normalRange }) => {
    const range = distance(place, shot.to);
    const [normal, long] = bandsOf(normalRange);
    const sight = sightOf(state, place, shot.to, lineOf(state, shot, place), shot.isTraced);
    return { firer: counterOf(unit), range, band: range <= normal.upTo ? normal : long, sight };
  });
}

export const isDrm = ({ of }: Modifier): boolean => of === 'roll';

/** The book's bars have been tried already, and its modifiers are the DRM of this shot against this victim. */
const policyOf = (state: State, shot: Shot, modifiers: () => readonly Modifier[]): Firing =>
  swap(state, 'fire', { board: locationsOf(boardOf(state)), bars: () => undefined, modifiers }, shot.group.side);

/** The first member of the group whom a house rule forbids to fire at one of these victims. */
export function barsByHouse(state: State, shot: Shot, victims: readonly Unit[]): [Bar, Counter] | undefined {
  const group = membersOf(shot.group).map((unit) => counterOf(unit));
  for (const victim of victims.length > 0 ? victims : [undefined]) {
    const { bars } = policyOf(state, shot, () => reckonByBook(state, shot, victim).modifiers.filter(isDrm));
    for (const firer of group) {
      const barring = bars(firer, targetOf(state, shot, victim), group);
      if (barring) return [barring, firer];
    }
  }
  return undefined;
}

/** A shift of columns becomes the firepower of the column that it leads to, from which any cowering then counts. */
export function reckonByHouse(state: State, shot: Shot, victim?: Unit): Reckoned {
  const book = reckonByBook(state, shot, victim);
  const policy = policyOf(state, shot, () => book.modifiers.filter(isDrm));
  const modifiers = policy.modifiers(aimsOf(state, shot), targetOf(state, shot, victim));
  const table = fireTableOf(state.scenario.components, state.options.incrementalFire);
  const { totals } = byTable({ table, firers: [{ firepower: book.firepower }], modifiers });
  const firepower = Math.max(0, totals[modifiers.some(({ of }) => of === 'column') ? 'column' : 'firepower'] ?? 0);
  return {
    firepower,
    drm: Math.floor(totals.roll ?? 0),
    modifiers: [...book.modifiers.filter((each) => !isDrm(each)), ...modifiers],
    shares: book.shares.map((share) => share && (share * firepower) / book.firepower),
    outside: book.outside,
  };
}
