import { agendaOf } from '../../../core/agenda.js';
import type { Decision } from '../../../core/contract.js';
import { capitalised, counted } from '../../../core/lists.js';
import { columnName } from '../../../systems/close-combat/table.js';
import { assess } from '../rules/combat/odds.js';
import { points } from '../describe.js';
import { pointsLeft } from '../rules/leaders/replacements.js';
import { moverOf, progressOf } from '../rules/movement/mover.js';
import { findUnit } from '../rules/units.js';
import type { State } from '../state.js';
import type { Barbarossa } from '../types.js';
import { nameOf, namesIn, placesIn } from './names.js';

type Prompt = (state: State, decision: Decision<Barbarossa>) => string;

const placing =
  (choose: (count: number) => string): Prompt =>
  (state, { units }) =>
    state.selected === null ? choose(units.length) : `Choose a hex for ${nameOf(state, state.selected)}.`;

const movement: Prompt = ({ phase }) =>
  `Choose ${phase === 'start' ? 'a supply centre' : phase === 'axis-second-movement' ? 'German armour' : 'a unit'} to move, or end the phase.`;

const move: Prompt = (state, { decline }) => {
  const mover = moverOf(state);
  if (!mover) return 'Move on, or stop.';
  const { name, hex, allowance, spent, halted } = progressOf(state, mover);
  const { mode } = mover.move;
  if (mode === null) return `${name} has ${points(allowance)}. Choose where it goes.`;
  if (mode === 'sea') return `${name} has landed in ${placesIn(state, [hex])}. End its move.`;
  const next = decline ? 'Move on, or stop.' : 'It must go on to a town or city.';
  if (mode === 'rail') return `${name} is going by rail. ${next}`;
  const left = `${Math.max(0, allowance - spent)} of ${points(allowance)} left`;
  if (halted) return `${name} is stopped by an enemy zone of control, with ${left}.`;
  return `${name} has ${left}. ${spent < allowance ? next : 'End its move.'}`;
};

const attacks: Prompt = (state, { units, hexes }) => {
  const duties = [
    ...(units.length > 0
      ? [`${units.length > 3 ? counted(units.length, 'unit') : namesIn(state, units)} must attack`]
      : []),
    ...(hexes.length > 0
      ? [`${hexes.length > 3 ? counted(hexes.length, 'hex', 'hexes') : placesIn(state, hexes)} must be attacked`]
      : []),
  ];
  if (duties.length > 0) return `Declare your attacks: ${duties.join(', and ')}.`;
  return state.attacks.length > 0
    ? `You have declared ${counted(state.attacks.length, 'attack')}. Declare more, or go on to the dice.`
    : 'Declare your attacks, or end the phase.';
};

const MOMENTS: Readonly<Record<string, string>> = {
  lines: 'before the Axis traces its lines',
  move: 'before the Axis moves on',
  roll: 'before the combat is rolled',
  retreat: 'before the Axis retreats',
  reinforcements: 'before the player turns end',
};

const reveal: Prompt = (state) => {
  const { before = '' }: { readonly before?: string } = agendaOf(state).tasks.at(-1)?.payload ?? {};
  return `Will you reveal an untried leader ${MOMENTS[before] ?? 'now'}?`;
};

const losses: Prompt = ({ combat }, { side }) =>
  `You must lose ${counted(combat?.owed?.[side === combat.side ? 'attacker' : 'defender'] ?? 1, 'step')}. Choose the unit that loses the next.`;

const retreat: Prompt = (state, { units, hexes }) =>
  state.combat?.owed?.retreat
    ? `The defenders of ${placesIn(state, hexes)} must all retreat, or lose one more step to hold.`
    : `${namesIn(state, units)} must retreat. Choose the next hex.`;

const advance: Prompt = (state, { units, decline }) =>
  decline
    ? `${namesIn(state, units)} may advance after combat.`
    : `${namesIn(state, units)} cannot stop in that hex, and must advance further.`;

const reorganisation: Prompt = (state) => {
  const leader = findUnit(state, state.selected ?? '');
  return leader
    ? `${leader.name} has ${counted(pointsLeft(state, leader), 'replacement point')}. Choose a hex for the rebuilt corps.`
    : 'Restore a rifle corps, or choose a leader to rebuild one.';
};

const PROMPTS: Readonly<Record<Barbarossa['question'], Prompt>> = {
  begin: () => 'Begin the game.',
  'set-up': placing((count) => `You have ${counted(count, 'unit')} to set up. Choose one.`),
  movement,
  move,
  interdiction: ({ air }) =>
    `You have ${counted(air, 'air unit')} left. Close a railway hex for this phase, or decline.`,
  attacks,
  'air-support': (state, { hexes }) =>
    `The combat in ${placesIn(state, hexes)} stands at ${columnName(state.combat ? assess(state, state.combat).odds.column : 0)}. Will you commit an air unit, of ${state.air} left?`,
  reveal,
  losses,
  retreat,
  advance,
  overstacking: (state, { hexes }) => `There are too many units in ${placesIn(state, hexes)}. Choose one to give up.`,
  withdrawal: () => 'Withdraw leaders to the pool, or end the phase.',
  reorganisation,
  reinforcements: placing(
    (count) => `You have ${counted(count, 'reinforcement')} due. Choose one, or hold back the rest.`,
  ),
  'leader-placement': ({ leaders }) =>
    `The pool holds ${counted(leaders.pool.length, 'leader')}. Place one in a town or city, or leave the rest.`,
  militia: placing(() => 'The militia is raised. Choose a unit to place.'),
};

export const prompt: Prompt = (state, decision) =>
  capitalised(PROMPTS[decision.kind as Barbarossa['question']](state, decision));
