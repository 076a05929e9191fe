// The whole counter mix, and the ways in which a scenario takes from it.
import { wordsOf } from '../../../core/lists.js';
import type { AircraftCounter, Counter, Counters, HqCounter, UnitCounter } from '../counters.js';
import { isHq } from '../rules/forces.js';
import type { Objective } from '../tracks.js';
import { french } from './forces-french.js';
import { northernAllies } from './forces-northag.js';
import { pactAllies } from './forces-pact-allies.js';
import { soviets } from './forces-soviet.js';
import { northAmericans } from './forces-us.js';
import { westGermans } from './forces-west-german.js';
import { map } from './map.js';

export const ground: readonly Counter[] = [
  northAmericans,
  westGermans,
  northernAllies,
  french,
  soviets,
  pactAllies,
].flat();

/** A unit starts deployed in the primary terrain of its hex, which the map's legend names first. */
function deployed(unit: UnitCounter): UnitCounter {
  if (unit.hex === undefined) return unit;
  const [column = 0, row = 0] = unit.hex.split('.').map(Number);
  const mark = map.rows[row - 1]?.replaceAll(' ', '')[column - 1] ?? '';
  const [terrain = 'clear'] = map.legend[mark]?.split('+') ?? [];
  return terrain === 'clear' ? unit : { ...unit, terrain };
}

export const countersOf = (forces: readonly Counter[], aircraft: readonly AircraftCounter[]): Counters => ({
  origin: 'stand-in',
  units: forces.filter((force): force is UnitCounter => !isHq(force)).map(deployed),
  hqs: forces.filter((force): force is HqCounter => isHq(force)),
  aircraft,
});

/** Face-down objectives in the map's places of these names. */
export const objectivesIn = (...names: readonly string[]): Objective[] =>
  names.flatMap(wordsOf).map((name) => ({ hex: map.places?.[name] ?? name }));
