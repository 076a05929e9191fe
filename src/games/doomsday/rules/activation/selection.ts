// 5.4, 5.5, 6.4, 6.5, 7.3: who is near enough to be activated, and how many may be.
import type { Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { MP } from '../../terms.js';
import { type Theatre, theatreOf } from '../../theatre.js';
import { allowancesAt } from '../commanders.js';
import { type Floor, floorTo } from '../communications/floors.js';
import type { Ground } from '../communications/search.js';
import { groundOf, reaches } from '../communications/trace.js';
import { hqPost, unitPost } from '../muster.js';
import type { Post } from '../posts.js';
import type { Activation } from './terms.js';

/** In movement points, whatever the HQ's command range. */
export const ACTIVATION_RANGE = 10;

const isOfDivision = (unit: Post, cadre: Post): boolean =>
  unit.division !== undefined && unit.division === cadre.division && unit.kind !== 'cadre';

/** The units that an HQ has selected so far, with what is the same for every unit that might join them. */
export class Selection {
  readonly theatre: Theatre;
  private readonly ground: Ground;
  private readonly floor: Floor;
  /** The units that have been chosen, and the cadres among them, which bring their divisions (7.3). */
  private readonly chosen: Post<Unit>[] = [];
  private readonly cadres: Post<Unit>[] = [];
  /** The units that the HQ may activate, and how many of those it has. */
  readonly most: number;
  readonly count: number = 0;

  constructor(
    readonly state: State,
    readonly activation: Pick<Activation, 'reserve' | 'chosen'>,
    readonly hq: Post<Hq>,
  ) {
    this.theatre = theatreOf(state);
    this.ground = groundOf(state, hq.side);
    this.floor = floorTo(this.theatre, hq.at, ACTIVATION_RANGE * MP);
    const { reserves, activated } = allowancesAt(state, hq.side, hq.hex);
    this.most = activation.reserve ? reserves : activated;
    for (const id of activation.chosen) {
      const unit = unitPost(state, id);
      if (unit) this.chosen.push(unit);
      if (unit?.kind === 'cadre') this.cadres.push(unit);
    }
    // A cadre and all that it commands count as one, in whatever order they were chosen (7.3).
    for (const unit of this.chosen) if (!this.cadreOver(unit)) this.count++;
  }

  isNear({ at }: Post): boolean {
    return reaches(this.ground, this.floor, at, ACTIVATION_RANGE);
  }

  /** The one of the chosen cadres that has this unit in its command range. */
  cadreOver(unit: Post): Post | undefined {
    for (const cadre of this.cadres) if (this.brings(cadre, unit)) return cadre;
    return undefined;
  }

  /** Whether the count allows one more unit. A cadre takes in those of its division that were chosen before it. */
  hasRoom(unit: Post): boolean {
    let count = this.count + 1;
    if (count <= this.most) return true;
    if (unit.kind !== 'cadre') return count - 1 <= this.most && this.cadreOver(unit) !== undefined;
    for (const each of this.chosen) if (this.brings(unit, each) && !this.cadreOver(each)) count--;
    return count <= this.most;
  }

  /** Once the count is full, only the division of a chosen unit can add to it. */
  hasAnyRoom(): boolean {
    return this.count < this.most || this.chosen.some(({ division }) => division !== undefined);
  }

  /** A quick no for most of an army: only a division's units can join from afar, or once the count is full. */
  mightInclude({ division, at }: Post): boolean {
    const isFull = this.count >= this.most;
    if (division !== undefined && (isFull || this.cadres.length > 0)) {
      for (const each of this.chosen) if (each.division === division) return true;
    }
    return !isFull && this.floor.cost(at) <= ACTIVATION_RANGE * MP;
  }

  /** Whether a unit is of a cadre's division, and in its command range (7.3). */
  private brings(cadre: Post, unit: Post): boolean {
    const { at, range } = cadre;
    return isOfDivision(unit, cadre) && reaches(this.ground, floorTo(this.theatre, at, range * MP), unit.at, range);
  }
}

let last: Selection | undefined;

/** A unit that acts alone has none. One pick's selection is asked for again by the list and the check of the next. */
export function selectionOf(state: State, activation: Activation): Selection | undefined {
  if (last?.activation === activation && last.state === state) return last;
  const hq = activation.hq === null ? undefined : hqPost(state, activation.hq);
  return hq && (last = new Selection(state, activation, hq));
}
