// Every decision in a sentence or two.
import { flag } from '../../../core/codec.js';
import type { Decision } from '../../../core/contract.js';
import { capitalised, counted } from '../../../core/lists.js';
import { selectionOf } from '../rules/activation/selection.js';
import { BOX_NAMES, Interdicted, INTERDICTED_ACTIONS } from '../rules/air/terms.js';
import { roleOf } from '../rules/combat/dice.js';
import { FieldworkKind, inLosses } from '../rules/losses/terms.js';
import { currentMover, pointsLeft } from '../rules/movement/mover.js';
import { segmentOf } from '../rules/movement/reach.js';
import { Warhead } from '../rules/weapons/terms.js';
import type { State } from '../state.js';
import { ATTACK_NAMES, Count, HighCommand, inPoints, Mission, Nation, NATION_NAMES, type Side } from '../terms.js';
import type { Doomsday } from '../types.js';
import { activationOf, asked, type Question, questionOf } from './asked.js';
import { FIELDWORK_NAMES } from './markers.js';
import { nameOf, namesOf, placeOf, SEGMENT_NAMES } from './words.js';

type Asking = Decision<Doomsday> & { readonly side: Side };
type Prompt = string | ((state: State, decision: Asking) => string);

/** The unit, and the hex, that a decision names first. */
const who = (state: State, { units }: Asking): string => nameOf(state, units[0]);
const where = (state: State, { hexes }: Asking): string => placeOf(state, hexes[0] ?? state.combat?.hex);

const replacements = (state: State, { side }: Asking): string =>
  counted(state.tracks[side].replacements, 'replacement point');

function unitActivation(state: State, decision: Asking): string {
  const activation = activationOf(state);
  const selection = activation && selectionOf(state, activation);
  if (!selection) return `${who(state, decision)} acts alone. Recover, or go on to move.`;
  const { hq, count, most } = selection;
  const chosen = `${count} of ${counted(most, activation.reserve ? 'reserve unit' : 'unit')}`;
  return `${hq.name} has activated ${chosen}. Choose a unit, or go on to move.`;
}

function movement(state: State, { units }: Asking): string {
  const segment = segmentOf(state);
  if (!segment) return 'Choose a unit to move.';
  const [mover, name] = [currentMover(state, segment), capitalised(SEGMENT_NAMES[segment.kind])];
  const allowance = `${inPoints(segment.allowance)} MP`;
  if (mover && mover.force.id === units[0]) {
    const next = units.length > 1 ? 'Go on, choose another unit, or end the segment' : 'Go on, or end the segment';
    return `${name}: ${mover.force.name} has ${inPoints(pointsLeft(mover))} of ${allowance} left. ${next}.`;
  }
  return units.length > 1
    ? `${name}: ${units.length} units may move, with ${allowance} each. Choose one, or end the segment.`
    : `${name}: ${namesOf(state, units)} has ${allowance}. Move it, or end the segment.`;
}

function inCombat(words: string): Prompt {
  return (state, { side }) => {
    const { combat } = state;
    if (!combat) return words;
    const [attack, place] = [ATTACK_NAMES[combat.attack], placeOf(state, combat.hex)];
    return `${roleOf(combat, side) === 'attacker' ? 'Your' : "The enemy's"} ${attack} on ${place}. ${words}`;
  };
}

function afterRolling(words: string): Prompt {
  return ({ combat }, { side }) => {
    const [own, enemy] =
      combat?.attacker.side === side ? [combat.attacker, combat.defender] : [combat?.defender, combat?.attacker];
    return own?.die && enemy?.die ? `You rolled ${own.die}, and the enemy ${enemy.die}. ${words}` : words;
  };
}

function interdiction(state: State, { units }: Asking): string {
  const action = INTERDICTED_ACTIONS[asked(state, 'action', Interdicted) ?? 'hq'];
  const exposed = units.length > 1 ? `any one of ${namesOf(state, units)}` : namesOf(state, units);
  return `Interdict ${exposed} as it ${action}?`;
}

const PROMPTS: Readonly<Record<Question, Prompt>> = {
  opening: 'The game opens with a roll. Begin when you are ready.',

  'air-resupply': 'Some of your units have no line of communication. Try to resupply one by air?',
  'arrival-source': (state, decision) => `Choose the supply source at which ${who(state, decision)} arrives.`,
  ace: 'An ace has arrived. Choose its aircraft.',
  refit: (state, decision) => `Choose the equipment of ${who(state, decision)} to refit by a level.`,
  'reforger-division': 'A Reforger transport has arrived. Choose the division that it brings.',
  rebuilding: (state, decision) => `You have ${replacements(state, decision)}. Rebuild a unit?`,
  'rebuilding-hq': (state, decision) => `Choose the HQ at which ${who(state, decision)} is rebuilt.`,
  'cadre-transfer': 'A cadre may pass size or equipment to a unit of its division. Make a transfer?',
  'airfield-repair': 'Engineers may try to repair a damaged airfield. Make an attempt?',
  supply: (state, { side }) => `You have ${counted(state.tracks[side].supply, 'supply point')}. Choose what to buy.`,
  fieldworks: (state) =>
    `Choose the unit that gets the ${FIELDWORK_NAMES[asked(state, 'kind', FieldworkKind) ?? 'dug-in']} marker.`,
  refugees: ({ refugees }) =>
    `${counted(refugees.waiting, 'refugee marker')} will cost you infrastructure. Give victory points instead?`,

  'air-allocation': 'Choose an available aircraft to give a mission.',
  'air-mission': (state, decision) => `Choose the mission of ${who(state, decision)}.`,
  'spare-fighters': 'You have more fighters than the enemy in air superiority. Move a spare one to the bounce box?',
  'air-combat': 'It is your shot in the air combat. Choose the fighter.',
  'air-target': (state, decision) => `Choose the target of ${who(state, decision)}.`,
  'clear-bounce-box': "You have won air superiority. Drive off the enemy's aircraft in the bounce box?",
  'free-attack-box': "Your fighters may make a free attack. Choose one of the enemy's mission boxes.",
  'free-attack': (state) =>
    `Choose a fighter to fire at the enemy's ${BOX_NAMES[asked(state, 'mission', Mission) ?? 'bounce']} box.`,
  'mission-order': 'Choose the strategic mission to resolve next.',
  'airfield-strike-target': 'Choose the airfield box to strike.',
  interdiction,
  'interdiction-target': (state, decision) => `Choose the force that ${who(state, decision)} interdicts.`,
  interception: (state, { units }) => `Intercept ${namesOf(state, units)} from the bounce box?`,
  'ground-support-aircraft': (state, decision) =>
    `Choose an aircraft to support the combat in ${where(state, decision)}.`,
  reconnaissance: 'Fly reconnaissance before the next activation?',
  'reconnaissance-hex': (state, decision) => `Choose the hex that ${who(state, decision)} reconnoitres.`,

  'ssm-attack': 'Fire a surface-to-surface missile?',
  'ssm-target': (state) => `Choose the target of the ${asked(state, 'warhead', Warhead) ?? 'conventional'} SSM.`,
  'chemical-marker': 'The chemical SSM has hit. Choose its marker.',
  decontamination: 'Send US engineers against a persistent chemical marker?',
  'nuclear-request': 'Ask for the release of a nuclear weapon?',
  'nuclear-target': 'Choose the target of the nuclear air strike.',
  'nuclear-losses': (state) =>
    `The nuclear strike destroys ${asked(state, 'left', Count) ?? 1} more of your aircraft. Choose one.`,
  airmobile: 'Fly an airmobile unit onto the map?',
  'landing-zone': (state, decision) => `Choose the hex where ${who(state, decision)} lands.`,
  spetsnaz: (state, decision) => `Choose the hex that ${who(state, decision)} tries to infiltrate.`,

  'hq-activation': 'Choose an HQ to activate, or end your activation phase.',
  'reserve-activation': 'The enemy has moved. Activate an HQ for reserve movement?',
  'unit-activation': unitActivation,
  stacking: (_, { hexes }) => `You have too many units in ${hexes.join(', ')}. Choose one to eliminate.`,
  'hq-refresh': (state, decision) => `${who(state, decision)} may refresh where it stands, or move and stay spent.`,
  movement,
  'interdicted-column': (state, decision) =>
    `${who(state, decision)} is interdicted in road column. Deploy, or lose 1 size to stay in column.`,
  displacement: (state, decision) => `${who(state, decision)} is displaced. Choose the hex that it goes to.`,

  'chit-choice': (state, decision) => `Choose the chit for the attack on ${where(state, decision)}.`,
  'night-battle': 'Put the Night Battle marker on a spent Warsaw Pact unit?',
  'combat-order': (_, { hexes }) => `${capitalised(counted(hexes.length, 'combat'))} to fight. Choose the next.`,
  'defending-unit': inCombat('Choose the defending unit.'),
  participants: inCombat('Bring an adjacent unit into the combat?'),
  'combat-support': inCombat('Choose your equipment and support.'),
  shelling: inCombat("Choose the unit that loses 1 size to the defender's artillery."),
  'defence-die': inCombat('Choose your die.'),
  'leader-reroll': afterRolling('Have a die thrown again, for a leader?'),
  'unit-quality': afterRolling('Choose the unit whose quality changes.'),
  pressing: afterRolling('Give up equipment to press the attack?'),
  losses: (state, decision) =>
    `You have ${inLosses(state.bill?.owed ?? 0)} to pay in ${where(state, decision)}. Choose how to pay the next.`,
  advance: (state, decision) => `You have cleared ${where(state, decision)}. Advance a unit into it?`,
  snafu: 'Choose the SNAFU marker to place, and its unit.',

  elimination: 'Take any of your own forces off the map?',
  recall: 'Choose a unit to eliminate, or an HQ to displace.',
  objectives: 'Claim an objective that you control?',
  relief: (state) => `Relieve a theatre commander${asked(state, 'isFree', flag) ? ', at no cost' : ''}?`,
  posture: (state) => `Choose the new commander of ${(asked(state, 'command', HighCommand) ?? 'gsfg').toUpperCase()}.`,
  loyalty: (state) =>
    `${capitalised(NATION_NAMES[asked(state, 'nation', Nation) ?? 'us'])} wavers. Spend victory points on its roll to stay in the war?`,
  'french-entry': 'Roll to bring France into the war?',
};

export function prompt(state: State, decision: Asking): string {
  const words = PROMPTS[questionOf(state) ?? 'opening'];
  return typeof words === 'string' ? words : words(state, decision);
}
