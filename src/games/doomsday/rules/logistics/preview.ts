// What the commands of these phases cost, and their odds.
import { sum } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import type { Side, Track } from '../../terms.js';
import type { Foreseen, Modifier, Preview } from '../../types.js';
import { chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';
import { isHindered } from '../communications/chain.js';
import { findForce, findUnit } from '../forces.js';
import { PRICES } from './prices.js';
import { rebuildCost } from './rebuilding.js';
import { REPAIR_MODIFIER } from './repairs.js';

const moved = ({ events }: Foreseen, side: Side, track: Track): number =>
  sum(
    events.map((event) =>
      event.type === 'track-moved' && event.side === side && event.track === track ? event.to - event.from : 0,
    ),
  );

const DOUBLED: Modifier = {
  rule: '3.6.8',
  reason: 'its line runs through an interdicted HQ',
  of: 'cost',
  op: 'multiply',
  value: 2,
};

/** The modifier of a purchase for a force whose line runs through an interdicted HQ. */
export const doubling = (state: State, force: Force | undefined): Modifier[] =>
  force && isHindered(state, force) ? [DOUBLED] : [];

const bill = (foreseen: Foreseen, side: Side, id?: string): Preview => ({
  totals: { cost: Math.abs(moved(foreseen, side, 'supply')) },
  modifiers: id === undefined ? [] : doubling(foreseen.state, findForce(foreseen.state, id)),
});

export function preview(command: PlayerCommand, foreseen: Foreseen): Preview | undefined {
  const { state } = foreseen;
  switch (command.type) {
    case 'resupply-by-air': {
      const unit = findUnit(state, command.unit);
      const value = unit ? state.support[unit.nation].transport : 0;
      return { totals: { value }, outcomes: eitherWay(chanceOfAtMost(value)) };
    }
    case 'repair-airfield': {
      const value = state.support[command.nation].engineer;
      return {
        modifiers: [{ rule: '16.4.1', reason: 'repairing an airfield', of: 'die', op: 'add', value: REPAIR_MODIFIER }],
        totals: { value, die: REPAIR_MODIFIER },
        outcomes: eitherWay(chanceOfAtMost(value - REPAIR_MODIFIER)),
      };
    }
    case 'rebuild':
      return { totals: { cost: rebuildCost(state, command) } };
    case 'transfer-size':
    case 'transfer-equipment':
      return { totals: { cost: 1 } };
    case 'refresh-hq':
      return state.phase === 'supply' ? bill(foreseen, command.side, command.hq) : undefined;
    case 'end-shortage':
      return bill(foreseen, command.side, command.unit);
    case 'fortify': {
      const [price, cost] = [PRICES[command.kind], -moved(foreseen, command.side, 'supply')];
      if (cost > 0) return { totals: { cost }, modifiers: cost > price ? [DOUBLED] : [] };
      return {
        totals: { cost: price },
        assumes: [{ rule: '3.6.8', reason: 'the line of the unit to be named runs through no interdicted HQ' }],
      };
    }
    case 'clear-refugees':
    case 'improve-infrastructure':
    case 'restore-sam':
      return bill(foreseen, command.side);
    case 'concede-for-refugees':
      return { totals: { cost: command.points, infrastructure: moved(foreseen, 'nato', 'infrastructure') } };
    default:
      return undefined;
  }
}
