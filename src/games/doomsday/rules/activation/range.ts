// 5.5, 6.5, 7.3: who is near enough to be activated.
import { idsOf } from '../../../../core/lists.js';
import { traceSupply } from '../../../../systems/supply/supply.js';
import type { Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { MP } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { groundOf, isWithin } from '../communications/trace.js';
import type { Activation } from './terms.js';

/** In movement points, whatever the HQ's command range. */
export const ACTIVATION_RANGE = 10;

export const isOfDivision = (unit: Unit, cadre: Unit): boolean =>
  cadre.kind === 'cadre' && unit.kind !== 'cadre' && unit.division !== undefined && unit.division === cadre.division;

export function rangesOf(state: State, { side, hex }: Hq): Pick<Activation, 'inRange' | 'divisions'> {
  const board = boardOf(state);
  const fresh = state.units[side].filter(({ spent }) => !spent);
  const network = { ...groundOf(state, side), sources: [board.hex(hex)], range: ACTIVATION_RANGE * MP };
  const { reaches } = traceSupply(board, network);
  const near = fresh.filter((unit) => reaches(board.hex(unit.hex)));
  const commandedBy = (cadre: Unit): Unit[] =>
    fresh.filter((unit) => isOfDivision(unit, cadre) && isWithin(state, side, unit.hex, cadre.hex, cadre.range ?? 0));
  return {
    inRange: idsOf(near),
    divisions: near
      .filter(({ kind }) => kind === 'cadre')
      .map((cadre) => ({ cadre: cadre.id, units: idsOf(commandedBy(cadre)) })),
  };
}

/** The one of the chosen cadres that has this unit in its command range. */
export const cadreOver = (
  { divisions, chosen }: Pick<Activation, 'divisions' | 'chosen'>,
  id: string,
): string | undefined => divisions.find(({ cadre, units }) => units.includes(id) && chosen.includes(cadre))?.cadre;
