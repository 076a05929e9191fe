// What a payment comes to, before it is made.
import { counted } from '../../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { SLOTS } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import type { Foreseen, Modifier, Preview } from '../../types.js';
import { chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';
import { equipmentLeft, findUnit } from '../forces.js';
import { equipmentAbandoned, moraleAfter, ROUTS_ON, zonesEntered } from './retreat.js';
import type { Bill, Morale } from './terms.js';

const totalsFor = ({ owed }: Bill, worth: number): Record<string, number> => ({
  paid: Math.min(owed, worth),
  owed: Math.max(0, owed - worth),
});

/** What the Retreat Options Table will take from a unit that ends with this morale. */
function tollOf(state: State, bill: Bill, retreat: CommandOf<'retreat'>, morale: Morale): Modifier[] {
  const unit = findUnit(state, retreat.unit);
  const zones = zonesEntered(state, bill, retreat);
  const inZones = `${morale} in ${counted(zones, 'enemy zone')}`;
  const toll = (of: string, lost: number, reason: string): Modifier[] =>
    lost > 0 ? [{ rule: '7.7.10', reason, of, op: 'add', value: -lost }] : [];
  const isFirstOverrun = bill.artillery !== null && bill.retreats.every(({ path }) => path.length < 2);
  return [
    ...SLOTS.flatMap((slot) =>
      toll(slot, Math.min(unit ? equipmentLeft(unit, slot) : 0, equipmentAbandoned(morale, slot, zones)), inZones),
    ),
    ...toll('size', Number(zones > 0 && bill.shelled), `${inZones}, under artillery fire`),
    ...toll('artillery', Number(isFirstOverrun), 'the guns are overrun'),
  ];
}

function previewRetreat(state: State, bill: Bill, retreat: CommandOf<'retreat'>): Preview {
  const { board, isNeutral } = theatreOf(state);
  const totals = { ...totalsFor(bill, retreat.path.length), zones: zonesEntered(state, bill, retreat) };
  const fate = moraleAfter(state, bill, retreat.path.length);
  if (retreat.path.some((hex) => isNeutral(board.hex(hex)))) return { totals, outcomes: eitherWay(1, 'removed') };
  if (!fate) return { totals };
  if (fate !== 'roll') return { totals, modifiers: tollOf(state, bill, retreat, fate), outcomes: eitherWay(1, fate) };
  return {
    totals,
    modifiers: tollOf(state, bill, retreat, 'disrupted'),
    outcomes: eitherWay(chanceOfAtMost(ROUTS_ON - 1, 6), 'disrupted', 'routed'),
    assumes: [{ rule: '14.4', reason: 'the losses shown are those of a disrupted unit' }],
  };
}

export function preview(command: PlayerCommand, { state, events }: Foreseen): Preview | undefined {
  const { bill } = state;
  if (!bill) return undefined;
  if (command.type === 'retreat') return previewRetreat(state, bill, command);
  const paid = events.find((event) => event.type === 'losses-paid');
  if (paid) return { totals: { paid: paid.losses, owed: paid.owed } };
  return command.type === 'spend-replacement'
    ? { totals: totalsFor(bill, 1), assumes: [{ rule: '10.4.2', reason: 'the replacements are not interdicted' }] }
    : undefined;
}
