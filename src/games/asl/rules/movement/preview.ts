// What a move or an advance will cost, as far as its side can tell.
import type { Preview } from '../../../../core/contract.js';
import { sum } from '../../../../core/lists.js';
import type { PlayerCommand } from '../../commands.js';
import type { Event } from '../../events.js';
import type { State } from '../../state.js';
import type { Asl, Previewer } from '../../types.js';
import { diceOutcomes } from '../dice.js';
import { specialModifiers, totalOf } from '../modifiers.js';
import { findUnits, placeAt, placeOf } from '../units.js';
import { allowanceOf, hasKeptToRoad } from './allowance.js';
import { strideOf } from './declarations.js';
import { overrunTests } from './overrun.js';
import { ruleOf } from './spending.js';
import { isStack, marchOf, type Stack } from './stack.js';

const COSTLY = ['moved', 'mf-spent', 'overrun-declared', 'advanced'] as const;
type Expense = Extract<Event, { type: (typeof COSTLY)[number] }>;

const isExpense = (event: Event): event is Expense => COSTLY.some((type) => type === event.type);

const UNHINDERED = [
  { rule: 'A8.1', reason: 'no defensive fire stops the stack' },
  { rule: 'A12.15', reason: 'no concealed enemy unit is in the way' },
] as const;

/** The chance that at least one NTC of an OVR is passed. */
function overrunOutcomes(state: State, stack: Stack, command: PlayerCommand): Preview<Asl>['outcomes'] {
  const { to, overrun } = (command.type === 'move' && command.path.map(strideOf).at(-1)) || {};
  if (!overrun || to === undefined) return [];
  const tests = overrunTests(state, stack, placeOf(state, stack[0]), placeAt(state, to), overrun);
  const failures = tests.map(({ unit, morale, modifiers }) => {
    const drm = totalOf([...modifiers, ...specialModifiers(state, 'morale', unit)]);
    const chances = diceOutcomes(({ total }) => (total + drm > morale ? 'balks' : 'enters'));
    return chances.find(({ result }) => result.effect === 'balks')?.probability ?? 0;
  });
  const balks = failures.reduce((all, each) => all * each, tests.length > 0 ? 1 : 0);
  return [
    { result: { effect: 'enters' }, probability: 1 - balks },
    { result: { effect: 'balks' }, probability: balks },
  ].filter(({ probability }) => probability > 0);
}

/** The allowance shown is that of the slowest unit. */
export const previewMovement: Previewer = (command, { state, events }) => {
  if (command.type !== 'move' && command.type !== 'advance') return undefined;
  const expenses = events.filter(isExpense);
  const last = expenses.at(-1);
  const stack = findUnits(state, last?.units ?? []);
  if (!last || !isStack(stack)) return {};
  // The step of an OVR is not taken until its NTC is passed.
  const owed = last.type === 'overrun-declared' ? last.mf : 0;
  const slowest = stack
    .map((unit) => allowanceOf(state, unit, stack, hasKeptToRoad(unit)))
    .reduce((least, each) => (each.value < least.value ? each : least));
  const left = Math.max(0, slowest.value - marchOf(stack[0]).spent - owed);
  return {
    modifiers: [...slowest.modifiers, ...expenses.flatMap(({ modifiers }) => modifiers)],
    totals: {
      cost: sum(expenses.map(({ mf }) => mf)),
      allowance: slowest.value,
      ...(command.type === 'move' && { left }),
    },
    steps: expenses.map(({ location, mf, modifiers }) => ({ hex: location, cost: mf, rule: ruleOf(modifiers) })),
    outcomes: overrunOutcomes(state, stack, command),
    assumes: command.type === 'move' ? UNHINDERED : [],
  };
};
