import { agendaOf } from '../../../core/agenda.js';
import type { Decision } from '../../../core/contract.js';
import { capitalised, counted, inWords } from '../../../core/lists.js';
import { leadCard } from '../rules/actions.js';
import { mayMove } from '../rules/activation-checks.js';
import { moverOf } from '../rules/movement/moving.js';
import { allowanceOf } from '../rules/movement/allowance.js';
import { findUnit } from '../rules/units.js';
import type { State } from '../state.js';
import { CARD_NAMES, type Side } from '../terms.js';
import type { Assault } from '../types.js';
import { nameOf, namesIn } from './names.js';

type Prompt = (state: State, decision: Decision<Assault> & { readonly side: Side }) => string;

const deployment: Prompt = (state, { side }) => {
  const selected = state.selected[side];
  if (selected !== null) return `Choose a hex for ${nameOf(state, selected)}.`;
  const left = state.reserve.filter((recruit) => recruit.side === side && !findUnit(state, recruit.id));
  return `You have ${counted(left.length, 'unit')} to place${state.screened ? ' behind your screen' : ''}. Choose one.`;
};

const going =
  (fresh: (state: State) => string): Prompt =>
  (state) => {
    const [encore, lead] = [state.go?.encore, leadCard(state)];
    if (encore) return `${nameOf(state, encore)} got off quickly, and may act again.`;
    if (!lead) return state.go?.carded.includes(state.go.side) ? 'Activate a unit, or end your go.' : fresh(state);
    const units = lead.units.filter((id) => !state.go?.activated.includes(id));
    return `${CARD_NAMES[lead.card]} is in play. Activate ${namesIn(state, units) || 'a unit'}, or end your go.`;
  };

const orCard = ({ go, cards }: State): string => (go && cards[go.side].hand.length > 0 ? ', play a card' : '');

const activation: Prompt = (state, { decline }) => {
  const mover = moverOf(state);
  if (!mover) return 'Carry out the action.';
  const { name } = mover.unit;
  const { action, spent, reversed, path, fired } = mover.activation;
  if (action === 'unload') return `Choose the hex into which ${name} gets off.`;
  if (action === 'smoke')
    return path.length > 0
      ? `${name} will lay smoke in ${inWords(path)}. Add a hex if you can, or fire.`
      : `Choose a hex for the smoke of ${name}.`;
  if (!mayMove(mover)) return `Choose a target for ${name}.`;
  const { value } = allowanceOf(mover, reversed);
  const choices = [path.length > 0 ? 'Move on' : 'Move', ...(action === 'move-fire' && !fired ? ['fire'] : [])].join(
    ', ',
  );
  return `${name} has ${Math.max(0, value - spent)} of ${counted(value, 'movement point')} left. ${decline ? `${choices}, or stop.` : path.length > 0 ? 'It cannot stop here.' : 'It must move.'}`;
};

function fightInWords(state: State): string {
  const { strikes: [strike] = [], clash } = state.fights.at(-1) ?? {};
  if (!strike?.attacker) return 'The dice are about to be rolled';
  return `${nameOf(state, strike.attacker)} ${clash ? 'fights' : 'fires at'} ${nameOf(state, strike.target)}`;
}

const MOMENTS: Readonly<Record<string, (state: State) => string>> = {
  initiative: () => 'The turn is beginning',
  'before-roll': fightInWords,
  assault: (state) => `${moverOf(state)?.unit.name ?? 'The enemy'} is entering close combat`,
  overrun: (state) => `${nameOf(state, state.activation?.overrunning ?? 'A gun')} is being overrun`,
  counter: () => 'The enemy has played a card',
};

const card: Prompt = (state) => {
  const { moment = '' }: { readonly moment?: string } = agendaOf(state).tasks.at(-1)?.payload ?? {};
  return `${MOMENTS[moment]?.(state) ?? 'The enemy is acting'}. Will you play a card?`;
};

const reRoll: Prompt = (state) => {
  const rolls = (state.fights.at(-1)?.strikes ?? []).flatMap(({ target, roll }) =>
    roll
      ? [
          `Against ${nameOf(state, target)}, the attack shows ${roll.faces.join(' ') || 'nothing'} and the defence ${roll.defence.join(' ') || 'nothing'}.`,
        ]
      : [],
  );
  return [...rolls, 'Will you have an attack die rolled again?'].join(' ');
};

const PROMPTS: Readonly<Record<Assault['question'], Prompt>> = {
  begin: () => 'Begin the game.',
  formation: (_, { rule }) =>
    `Choose a formation${rule === 'C1.2' ? ' for your core' : rule === 'C1.3' ? ' of your core to fight in this battle' : ''}.`,
  'face-down': () => 'Choose the formation to lay face down.',
  'unit-type': () => 'Choose the type of your next unit.',
  area: (state, { units }) => `Choose the area for ${namesIn(state, units) || 'your face-down formation'}.`,
  deployment,
  discard: () => 'Discard any cards that you do not want, before you fill your hand.',
  'command-points': (state, { side }) =>
    `You have ${counted(state.commandPoints[side].free, 'command point')} to put on your unit cards.`,
  support: going(
    (state) => `Fire indirectly, lay smoke, turn a gun${orCard(state)}, or pass for the rest of the phase.`,
  ),
  action: going(
    (state) =>
      `Activate a unit${orCard(state)}, or pass.${state.passes === 2 ? ' A third pass in a row ends the phase.' : ''}`,
  ),
  activation,
  reaction: (state, { units, hexes }) => `${namesIn(state, units)} has entered ${inWords(hexes)}. Will you fire at it?`,
  card,
  raid: () => 'Choose the card that the enemy must discard.',
  're-roll': reRoll,
  opponent: (state, { units }) => `Choose the unit that ${namesIn(state, units)} fights.`,
  aim: (state, { units }) => `${namesIn(state, units)} are in close combat. Where does your infantry strike?`,
  'last-shot': (state, { units: [gun = '', vehicle = ''] }) =>
    `${nameOf(state, vehicle)} is overrunning ${nameOf(state, gun)}. Will you take a last shot?`,
  commissar: (state, { units }) => `${namesIn(state, units)} would fall back. Will the commissar make it stand?`,
  fallback: (state, { units }) => `${namesIn(state, units)} must fall back. Choose the next hex.`,
  unloading: (state, { units }) => `${namesIn(state, units)} must get off. Choose a hex.`,
  displacement: (state, { units }) =>
    `${namesIn(state, units)} cannot share a hex. One must leave it, or be lost if none can.`,
  'lost-point': () => 'You lose a command point. Choose the unit card that gives it up.',
};

export const prompt: Prompt = (state, decision) =>
  capitalised(PROMPTS[decision.kind as Assault['question']](state, decision));
