// The facts that a scenario's special rules may test, and the effects that they may have.
import { sum } from '../../../core/lists.js';
import { type Facts, holds, specialBar, specialModifier } from '../../../core/special.js';
import type { Hex } from '../../../hex/grid.js';
import type { SpecialRule } from '../scenario.js';
import type { State, Unit } from '../state.js';
import { boardOf } from '../theatre.js';
import type { Bar, Modifier } from '../types.js';

type Of<Type> = Extract<SpecialRule, { type: Type }>;
type Action = Of<'prohibition'>['action'];

const FORBIDDEN: Readonly<Record<Action, string>> = {
  move: 'may not move there',
  strategic: 'may not move there strategically',
  rail: 'may not go there by rail',
  sea: 'may not go by sea',
  overrun: 'may not overrun that hex',
  attack: 'may not attack that hex',
};

function applies(rule: SpecialRule, state: State, unit: Unit, hex: Hex): boolean {
  const board = boardOf(state);
  const facts: Facts<SpecialRule> = {
    turns: [state.turn],
    phases: [state.phase],
    weather: [state.weather],
    sides: [unit.side],
    nations: [unit.nation],
    kinds: [unit.kind],
    units: [unit.id],
    regions: rule.when?.regions?.filter((region) => board.regions.get(region)?.has(hex)) ?? [],
    terrain: [board.terrain(hex)],
  };
  return holds(rule, facts);
}

export function prohibited(state: State, unit: Unit, hex: Hex, actions: readonly string[]): Bar | undefined {
  for (const rule of state.scenario.special ?? []) {
    if (rule.type === 'prohibition' && actions.includes(rule.action) && applies(rule, state, unit, hex)) {
      return specialBar(rule, FORBIDDEN[rule.action]);
    }
  }
  return undefined;
}

export const specialCosts = (state: State, unit: Unit, hex: Hex): Modifier[] =>
  (state.scenario.special ?? []).flatMap((rule) =>
    rule.type === 'cost' && applies(rule, state, unit, hex) ? [specialModifier(rule, 'cost', 'add', rule.points)] : [],
  );

export const extraCost = (state: State, unit: Unit, hex: Hex): number =>
  state.scenario.special ? sum(specialCosts(state, unit, hex).map(({ value }) => value)) : 0;

export const specialShifts = (
  state: State,
  units: Readonly<Record<Of<'shift'>['role'], readonly Unit[]>>,
  hexes: readonly string[],
): Modifier[] =>
  state.scenario.special?.flatMap((rule) =>
    rule.type === 'shift' &&
    rule.columns !== 0 &&
    units[rule.role].some((unit) => hexes.some((hex) => applies(rule, state, unit, boardOf(state).hex(hex))))
      ? [specialModifier(rule, 'odds', 'shift', rule.role === 'attack' ? rule.columns : -rule.columns)]
      : [],
  ) ?? [];
