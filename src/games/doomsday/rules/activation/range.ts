// 5.5, 6.5, 7.3: who is near enough to be activated.
import { latest } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { MP } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { type Floor, floorTo } from '../communications/floors.js';
import type { Ground } from '../communications/search.js';
import { groundOf, reaches } from '../communications/trace.js';
import { unitPost } from '../muster.js';
import type { Post } from '../posts.js';
import type { Activation } from './terms.js';

/** In movement points, whatever the HQ's command range. */
export const ACTIVATION_RANGE = 10;

/** Nothing moves while units are being chosen, so each is traced once. */
const tracedOnce = latest((ground: Ground, floor: Floor) => {
  const known = new Map<Hex, boolean>();
  return ({ at }: Post): boolean => {
    if (floor.cost(at) > ACTIVATION_RANGE * MP) return false;
    let isNear = known.get(at);
    if (isNear === undefined) known.set(at, (isNear = reaches(ground, floor, at, ACTIVATION_RANGE)));
    return isNear;
  };
});

/** Makes the test of whether a unit is within an HQ's activation range. */
export const activationRange = (state: State, { side, at }: Post): ((unit: Post) => boolean) =>
  tracedOnce(groundOf(state, side), floorTo(theatreOf(state), at, ACTIVATION_RANGE * MP));

const isWithinRange = (state: State, unit: Post, { side, at, range }: Post): boolean =>
  reaches(groundOf(state, side), floorTo(theatreOf(state), at, range * MP), unit.at, range);

const isOfDivision = (unit: Post, cadre: Post): boolean =>
  unit.division === cadre.division && unit.division !== undefined && unit.kind !== 'cadre';

/** The units that have been chosen, and the cadres among them, which bring their divisions (7.3). */
export class Chosen {
  constructor(
    private readonly state: State,
    readonly units: readonly Post<Unit>[],
    readonly cadres = units.filter(({ kind }) => kind === 'cadre'),
  ) {}

  /** The one of the chosen cadres that has this unit in its command range. */
  cadreOver(unit: Post): Post | undefined {
    for (const cadre of this.cadres) {
      if (isOfDivision(unit, cadre) && isWithinRange(this.state, unit, cadre)) return cadre;
    }
    return undefined;
  }

  /** A cadre and all that it commands count as one, in whatever order they were chosen (7.3). */
  count(): number {
    let count = 0;
    for (const unit of this.units) if (!this.cadreOver(unit)) count++;
    return count;
  }

  /** What one more unit would add to the count. A cadre takes in those of its division that were chosen before it. */
  addedBy(unit: Post<Unit>): number {
    if (unit.kind !== 'cadre') return this.cadreOver(unit) ? 0 : 1;
    if (!this.units.some((each) => isOfDivision(each, unit))) return 1;
    return new Chosen(this.state, [...this.units, unit]).count() - this.count();
  }
}

export function chosenIn(state: State, { chosen }: Pick<Activation, 'chosen'>): Chosen {
  const units: Post<Unit>[] = [];
  for (const id of chosen) {
    const unit = unitPost(state, id);
    if (unit) units.push(unit);
  }
  return new Chosen(state, units);
}
