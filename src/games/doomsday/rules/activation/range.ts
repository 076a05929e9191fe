// 5.5, 6.5, 7.3: who is near enough to be activated.
import { idsOf } from '../../../../core/lists.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { MP } from '../../terms.js';
import { floorTo } from '../communications/floors.js';
import { unitMuster } from '../muster.js';
import { type Post } from '../posts.js';
import { groundOf, reaches } from '../communications/trace.js';
import type { Activation } from './terms.js';

/** In movement points, whatever the HQ's command range. */
export const ACTIVATION_RANGE = 10;

type Striped = Pick<Post, 'kind'> & Pick<Unit, 'division'>;

export const isOfDivision = (unit: Striped, cadre: Striped): boolean =>
  cadre.kind === 'cadre' && unit.kind !== 'cadre' && unit.division !== undefined && unit.division === cadre.division;

export function rangesOf(state: State, { side, hex }: Hq): Pick<Activation, 'inRange' | 'divisions'> {
  const { theatre, posts } = unitMuster(state, side);
  const ground = groundOf(state, side);
  const within = (points: number, end: Hex, among: readonly Post[]): Post[] => {
    const floor = floorTo(theatre, end, points * MP);
    return among.filter(({ at, spent }) => !spent && reaches(ground, floor, at, points));
  };
  const commandedBy = (cadre: Post): Post[] =>
    within(
      cadre.range,
      cadre.at,
      posts.filter((unit) => isOfDivision(unit, cadre)),
    );
  const near = within(ACTIVATION_RANGE, theatre.board.hex(hex), posts);
  return {
    inRange: idsOf(near),
    divisions: near
      .filter(({ kind }) => kind === 'cadre')
      .map((cadre) => ({ cadre: cadre.id, units: idsOf(commandedBy(cadre)) })),
  };
}

/** The one of the chosen cadres that has this unit in its command range. */
export function cadreOver(
  { divisions, chosen }: Pick<Activation, 'divisions' | 'chosen'>,
  id: string,
): string | undefined {
  for (const { cadre, units } of divisions) if (chosen.includes(cadre) && units.includes(id)) return cadre;
  return undefined;
}
