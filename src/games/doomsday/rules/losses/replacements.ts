// 7.7.10 B, 12.2.1: paying losses with replacement points, or with a cadre in their place.
import { refusal } from '../../../../core/citation.js';
import { capitalised, counted, idsOf, sum, unique } from '../../../../core/lists.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { type Attack, ATTACK_NAMES, SIDE_NAMES } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { spareSteps } from '../bookkeeping/attrition.js';
import { hasLine } from '../communications/chain.js';
import { isWithin } from '../communications/trace.js';
import { cadreOf, effectiveSize, findUnit, notOnMap, unitsNamed } from '../forces.js';
import type { Bill, Defeat } from './terms.js';

const MOST: Readonly<Record<Attack, number>> = { meeting: 1, hasty: 1, prepared: 2, deliberate: 2 };

/** The attackers, or the defenders in the combat hex, that are not of size 0. */
const receivers = (state: State, { role, hex, units }: Defeat): Unit[] =>
  unitsNamed(state, units).filter((unit) => (role === 'attacker' || unit.hex === hex) && effectiveSize(unit) > 0);

/** No line runs into a hex that the enemy holds, so an attacker's cadre traces to the attacker itself. */
function helpingCadre(state: State, { units }: Defeat, unit: Unit): Unit[] {
  const cadre = cadreOf(state, unit);
  if (!cadre || units.includes(cadre.id) || cadre.outOfContact || unit.outOfContact) return [];
  return isWithin(state, unit.side, unit.hex, cadre.hex, cadre.range ?? 0) ? [cadre] : [];
}

/** Lines are traced once, so that the order of payment does not alter them. */
export function linesAt(state: State, defeat: Defeat): Pick<Bill, 'supplied' | 'cadres'> {
  const units = receivers(state, defeat);
  return {
    supplied: state.tracks[defeat.side].replacements > 0 && units.some((unit) => hasLine(state, unit)),
    cadres: unique(idsOf(units.flatMap((unit) => helpingCadre(state, defeat, unit)))),
  };
}

export function replacementsLeft(state: State, bill: Bill): number {
  if (bill.interdiction === 'suffered') return 0;
  const onTrack = bill.supplied ? state.tracks[bill.side].replacements : 0;
  const inCadres = sum(unitsNamed(state, bill.cadres).map(spareSteps));
  return Math.max(0, Math.min(MOST[bill.attack] - bill.replacements, onTrack + inCadres));
}

function barsCadre(state: State, bill: Bill, id: string): Refusal | undefined {
  const cadre = findUnit(state, id);
  if (cadre?.kind !== 'cadre' || cadre.side !== bill.side) return notOnMap('12.2.1', bill.side, id, 'cadre');
  const refused = (code: string, reason: string): Refusal =>
    refusal(code, '12.2.1', `${cadre.name} ${reason}`, { units: [id] });
  if (bill.units.includes(id)) return refused('in-combat', 'is in the combat, and pays with its size like any unit');
  if (!bill.cadres.includes(id)) return refused('no-line', 'has no line to a unit of its division in the combat');
  if (cadre.morale) return refused('size-zero', `is ${cadre.morale}, so has no size to give`);
  return spareSteps(cadre) > 0 ? undefined : refused('last-step', 'cannot give up its last step');
}

function barsTrack(state: State, bill: Bill): Refusal | undefined {
  const side = SIDE_NAMES[bill.side];
  if (state.tracks[bill.side].replacements === 0)
    return refusal('no-replacements', '7.7.10', `${capitalised(side)} has no replacement points`);
  if (bill.supplied) return undefined;
  const about = { units: bill.units };
  return unitsNamed(state, bill.units).every((unit) => effectiveSize(unit) === 0)
    ? refusal('size-zero', '7.7.10', 'A unit of size 0 cannot receive replacements in combat', about)
    : refusal('no-line', '3.6.2', `No unit of ${side} that could take replacements has a line of communication`, about);
}

export function barsReplacement(state: State, bill: Bill, cadre: string | undefined): Refusal | undefined {
  const most = MOST[bill.attack];
  if (bill.interdiction === 'suffered')
    return refusal('interdicted', '10.4.2', 'Replacements have been interdicted for this combat');
  if (bill.replacements >= most) {
    const message = `Only ${counted(most, 'replacement point')} may be spent in a ${ATTACK_NAMES[bill.attack]}`;
    return refusal('limit-reached', cadre === undefined ? '7.7.10' : '12.2.1', message);
  }
  return cadre === undefined ? barsTrack(state, bill) : barsCadre(state, bill, cadre);
}
