// A force has only the fields of the markers that it bears, and objects of so many shapes are slow to look through.
import type { Hex } from '../../../hex/grid.js';
import type { Counter, Force, Hq, Unit } from '../counters.js';
import { type Mode, type Nation, type Sector, type Side, sideOf } from '../terms.js';

/** What is printed on a counter. */
export interface Face {
  /** Counts the scenario's HQs and units from 0; -1 for any other. */
  readonly number: number;
  readonly id: string;
  readonly side: Side;
  readonly nation: Nation;
  readonly kind: Force['kind'];
  readonly division: string | undefined;
  readonly hq: string | undefined;
  readonly sector: Sector | undefined;
  readonly range: number;
  /** An HQ has none. */
  readonly size: number | undefined;
}

/** What is read of many forces at once, in one shape. */
export interface Post<F extends Force = Force> extends Face {
  readonly force: F;
  readonly hex: string;
  readonly at: Hex;
  readonly spent: boolean;
  readonly outOfContact: boolean;
  readonly interdicted: boolean;
  readonly mode: Mode | undefined;
  readonly snafus: Unit['snafus'];
  readonly hasZone: boolean;
}

/** 11.2, 13.1.2 */
export const hasZone = ({ morale, snafus }: Pick<Unit, 'morale' | 'snafus'>): boolean =>
  morale !== 'routed' && !snafus?.includes('no-ammo');

type UnitOrHq = Partial<Omit<Unit, 'kind'> & Omit<Hq, 'kind'>>;

export function faceOf(counter: Counter | Force, number = -1): Face {
  const { id, nation, kind } = counter;
  const { division, hq, sector, range = 0, size }: UnitOrHq = counter;
  return { number, id, side: sideOf(nation), nation, kind, division, hq, sector, range, size };
}

export function postOf<F extends Force>(force: F, face: Face, at: Hex): Post<F> {
  const marks: UnitOrHq = force;
  const isHq = face.size === undefined;
  return {
    number: face.number,
    id: face.id,
    side: face.side,
    nation: face.nation,
    kind: face.kind,
    division: face.division,
    hq: face.hq,
    sector: face.sector,
    range: face.range,
    size: face.size,
    force,
    hex: force.hex,
    at,
    spent: force.spent === true,
    outOfContact: force.outOfContact === true,
    interdicted: isHq && marks.interdicted === true,
    mode: marks.mode,
    snafus: marks.snafus,
    hasZone: !isHq && hasZone(marks),
  };
}
