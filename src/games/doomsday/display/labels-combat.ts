// Labels for combat, and for paying its losses.
import { counted } from '../../../core/lists.js';
import { mixOf } from '../rules/combat/chits.js';
import type * as combat from '../rules/combat/terms.js';
import { SHELTER } from '../rules/losses/means.js';
import type * as losses from '../rules/losses/terms.js';
import { FACE_NAMES, inLosses } from '../rules/losses/terms.js';
import { Attack, NATION_NAMES } from '../terms.js';
import { asked } from './asked.js';
import { chitInWords, FIELDWORK_NAMES } from './markers.js';
import { equipmentOf, type Labels, nameOf, placeOf } from './words.js';

export const combatLabels: Labels<keyof typeof combat.commands | keyof typeof losses.commands> = {
  'choose-chit'(state, { chit }) {
    const attack = asked(state, 'attack', Attack);
    const face = attack && mixOf(state, attack).find(({ id }) => id === chit)?.face;
    return `Keep chit ${chit}${face ? `: ${chitInWords(face)}` : ''}`;
  },
  'place-night': (state, { hex }) => `Put the Night Battle marker on ${placeOf(state, hex)}`,
  'resolve-combat': (state, { hex }) => `Fight for ${placeOf(state, hex)}`,
  'name-defender': (state, { unit }) => `Defend with ${nameOf(state, unit)}`,
  'join-combat': (state, { unit }) => `Bring in ${nameOf(state, unit)}`,
  'use-equipment': (state, { unit, slot }) => `Use the ${equipmentOf(state, unit, slot)} of ${nameOf(state, unit)}`,
  'call-artillery': (state, { hq }) => `Call the artillery of ${nameOf(state, hq)}`,
  'call-aircraft': (_, { nation }) => `Call the aircraft of ${NATION_NAMES[nation]}`,
  'call-helicopters': (_, { nation }) => `Call the helicopters of ${NATION_NAMES[nation]}`,
  'call-engineers': (_, { nation, against }) => `Call the engineers of ${NATION_NAMES[nation]} against the ${against}`,
  'take-shelling': (state, { unit }) => `Take 1 size from ${nameOf(state, unit)}`,
  'choose-die': (_, { die }) => (die === 10 ? 'Roll a D10, and turn spent' : 'Roll a D6, and stay fresh'),
  reroll: (_, { side, roller }) =>
    side === roller ? 'Roll again, for your Great Leader' : 'Make the enemy roll again, for its Poor Leader',
  'assign-quality': (state, { unit }) => `Give the marker to ${nameOf(state, unit)}`,
  'press-attack': (_, { steps }) => `Press the attack, giving up ${counted(steps, 'level')} of equipment`,

  retreat(state, { unit, path }) {
    const way = path.length > 1 ? ` by way of ${path.slice(0, -1).join(', ')}` : '';
    return `Retreat ${nameOf(state, unit)} to ${placeOf(state, path.at(-1))}${way} (${inLosses(path.length)})`;
  },
  'spend-replacement': (state, { cadre }) =>
    cadre === undefined
      ? 'Spend a replacement point (1 loss)'
      : `Spend 1 size of ${nameOf(state, cadre)} as a replacement point (1 loss)`,
  'spend-size': (state, { unit }) => `Take 1 size from ${nameOf(state, unit)} (1 loss)`,
  'spend-fieldwork': (_, { kind }) => `Give up the ${FIELDWORK_NAMES[kind]} marker (${inLosses(SHELTER[kind])})`,
  'spend-victory-point': () => 'Spend a victory point (1 loss)',
  'eliminate-all': () => 'Eliminate all your units in the combat',
  advance: (state, { unit }) => `Advance ${nameOf(state, unit)}`,
  'place-snafu': (state, { unit, snafu }) => `Put ${FACE_NAMES[snafu]} on ${nameOf(state, unit)}`,
};
