// Labels for supply, replacements and politics.
import { flag } from '../../../core/codec.js';
import { counted } from '../../../core/lists.js';
import { nameOf as spelt } from '../data/names.js';
import { supplyCost } from '../rules/communications/chain.js';
import { findUnit } from '../rules/forces.js';
import { PRICES } from '../rules/logistics/prices.js';
import { rebuildCost } from '../rules/logistics/rebuilding.js';
import type * as logistics from '../rules/logistics/terms.js';
import { FACE_NAMES } from '../rules/losses/terms.js';
import { RELIEF_PRICE } from '../rules/politics/relief.js';
import type * as politics from '../rules/politics/terms.js';
import type { State } from '../state.js';
import { Id, NATION_NAMES } from '../terms.js';
import { asked } from './asked.js';
import { equipmentOf, inVictoryPoints, type Labels, nameOf, placeOf } from './words.js';

/** An interdicted HQ on a unit's line doubles the price (3.6.8). */
function priced(state: State, ware: keyof typeof PRICES, id = ''): string {
  const unit = findUnit(state, id);
  return `(${unit ? supplyCost(state, unit, PRICES[ware]) : PRICES[ware]} supply)`;
}

export const logisticsLabels: Labels<keyof typeof logistics.commands | keyof typeof politics.commands> = {
  'resupply-by-air': (state, { unit }) => `Resupply ${nameOf(state, unit)} by air`,
  arrive: (state, { hex }) => `Arrive at ${placeOf(state, hex)}`,
  'assign-ace': (state, { aircraft }) => `Give the ace to ${nameOf(state, aircraft)}`,
  refit: (state, { slot }) => `Refit the ${equipmentOf(state, asked(state, 'id', Id), slot)}`,
  'land-division': (_, { division }) => `Land ${spelt(division)}`,
  rebuild(state, command) {
    const { unit, reduced, hq } = command;
    const where = hq === undefined ? '' : ` at ${nameOf(state, hq)}`;
    const price = counted(rebuildCost(state, command), 'replacement point');
    return `Rebuild ${nameOf(state, unit)}${reduced ? ' at reduced size' : ''}${where} (${price})`;
  },
  'transfer-size': (state, { unit }) => `Give ${nameOf(state, unit)} 1 size from its cadre`,
  'transfer-equipment': (state, { unit, slot, from }) =>
    `Give ${nameOf(state, unit)} a level of ${equipmentOf(state, unit, slot)} from its cadre${from ? `'s ${from} equipment` : ''}`,
  'repair-airfield': (_, { base, nation }) =>
    `Repair an airfield of ${NATION_NAMES[base]} with the engineers of ${NATION_NAMES[nation]}`,

  'clear-refugees': (state, { type }) => `Clear a refugee marker ${priced(state, type)}`,
  'improve-infrastructure': (state, { type }) => `Improve the infrastructure ${priced(state, type)}`,
  fortify: (state, { kind, unit }) =>
    `${kind === 'dug-in' ? 'Dig in' : 'Entrench'} ${nameOf(state, unit ?? 'a unit')} ${priced(state, kind, unit)}`,
  'restore-sam': (state, { type }) => `Restore a SAM marker ${priced(state, type)}`,
  'end-shortage': (state, { unit, snafu }) =>
    `Take ${FACE_NAMES[snafu]} off ${nameOf(state, unit)} ${priced(state, snafu, unit)}`,
  'concede-for-refugees': (_, { points }) => `Give ${inVictoryPoints(points)}, for ${points * 2} refugee markers`,

  recall: () => 'Choose forces to take off the map',
  eliminate: (state, { unit }) => `Eliminate ${nameOf(state, unit)}`,
  'recall-hq': (state, { hq }) => `Displace ${nameOf(state, hq)}`,
  claim: (state, { hex }) => `Claim the objective in ${placeOf(state, hex)}`,
  relieve: (state, { command }) =>
    `Relieve the commander of ${command.toUpperCase()}${asked(state, 'isFree', flag) ? '' : ` (${inVictoryPoints(RELIEF_PRICE)})`}`,
  appoint: (_, { posture }) => `Appoint ${posture === 'aggressive' ? 'an' : 'a'} ${posture} commander`,
  reassure: (_, { points }) => `Spend ${inVictoryPoints(points)} on the roll`,
  persuade: (_, { points }) => `Roll for French entry${points > 0 ? `, giving ${inVictoryPoints(points)}` : ''}`,
};
