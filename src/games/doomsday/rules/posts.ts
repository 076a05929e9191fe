// A force has only the fields of the markers that it bears, and objects of so many shapes are slow to look through.
import type { Hex } from '../../../hex/grid.js';
import type { Force, Hq, Unit } from '../counters.js';
import type { State } from '../state.js';
import type { Mode, Nation, Sector, Side } from '../terms.js';
import { boardOf } from '../theatre.js';
import { entriesOf } from './places.js';

/** What is read of many forces at once, in one shape. */
export interface Post<F extends Force = Force> {
  readonly force: F;
  /** That of its counter's `Entry`. */
  readonly number: number;
  readonly id: string;
  readonly side: Side;
  readonly nation: Nation;
  readonly kind: Force['kind'];
  readonly division: string | undefined;
  readonly hq: string | undefined;
  readonly sector: Sector | undefined;
  readonly range: number;
  /** As printed. An HQ has none. */
  readonly size: number;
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

type Either = Partial<Omit<Unit, 'kind'> & Omit<Hq, 'kind'>>;

/** What is printed on the counter is taken from the force's last post, if there is one. */
export function postOf<F extends Force>(state: State, force: F, was?: Post<F>): Post<F> {
  const any: Either = force;
  const { hex } = force;
  return {
    force,
    number: was ? was.number : (entriesOf(state.scenario).get(force.id)?.number ?? -1),
    id: was ? was.id : force.id,
    side: was ? was.side : force.side,
    nation: was ? was.nation : force.nation,
    kind: was ? was.kind : force.kind,
    division: was ? was.division : any.division,
    hq: was ? was.hq : force.hq,
    sector: was ? was.sector : any.sector,
    range: was ? was.range : (force.range ?? 0),
    size: was ? was.size : (any.size ?? 0),
    hex,
    at: was?.hex === hex ? was.at : boardOf(state).hex(hex),
    spent: force.spent === true,
    outOfContact: force.outOfContact === true,
    interdicted: any.interdicted === true,
    mode: any.mode,
    snafus: any.snafus,
    hasZone: any.size !== undefined && hasZone(any),
  };
}
