// Short ways to state a Close Combat.
import { componentsFor } from 'hexcounter/asl';
import { allied, at, axis, german, russian } from './positions.js';

/** Units in D4, where the fights are, unless `more` says otherwise. */
export const g = (id, type, more?) => german(id, type, 'D4', more);
export const r = (id, type, more?) => russian(id, type, 'D4', more);
export const melee = { melee: true };
export const concealed = { concealed: true };
export const woods = { terrain: { woods: 'D4' } };

const components = componentsFor('german', 'russian');

/** The part of a sketch that gives some nations a trait. */
export const withTraits = (traits, ...ids) => ({
  scenario: {
    components: {
      ...components,
      nations: components.nations.map((each) => (ids.includes(each.id) ? { ...each, ...traits } : each)),
    },
  },
});

/** The Axis Close Combat Phase. */
export const fight = (units, more?) => at({ phase: 'close-combat', units, ...more });

/** A fight that opens on the Ambush dr of the Axis side and then of the Allied side. */
export const ambush = (units, axisDie, alliedDie, more?) =>
  fight(units, more).dice(axisDie, alliedDie).when(axis('begin'));

export const axisAttack = (attackers, defenders, more?) => axis('attack', { attackers, defenders, ...more });
export const alliedAttack = (attackers, defenders, more?) => allied('attack', { attackers, defenders, ...more });

/** The chance of each effect of a command, in 36ths. */
export const chancesOf = (trial, command) =>
  Object.fromEntries(
    trial.preview(command).outcomes.map(({ result, probability }) => [result.effect, Math.round(36 * probability)]),
  );

export const rulesOf = (modifiers) => modifiers.map(({ rule, value }) => [rule, value]);
