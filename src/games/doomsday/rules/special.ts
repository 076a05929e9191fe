// The facts that a scenario's special rules may test, and the effects that they may have.
import { type Facts, holds, specialBar, specialModifier } from '../../../core/special.js';
import type { Hex } from '../../../hex/grid.js';
import type { Force } from '../counters.js';
import type { SpecialRule } from '../scenario.js';
import type { State } from '../state.js';
import { boardOf, terrainNames } from '../theatre.js';
import type { Bar, Modifier } from '../types.js';

type Of<Type> = Extract<SpecialRule, { type: Type }>;
type Action = Of<'prohibition'>['action'];

const FORBIDDEN: Readonly<Record<Action, string>> = {
  activate: 'may not be activated',
  move: 'may not move there',
  'road-column': 'may not move there in road column',
  attack: 'may not attack that hex',
  meeting: 'may not fight a meeting engagement there',
  hasty: 'may not make a hasty attack there',
  prepared: 'may not make a prepared attack there',
  deliberate: 'may not make a deliberate attack there',
};

function applies(rule: SpecialRule, state: State, force: Force, hex: Hex): boolean {
  const board = boardOf(state);
  const facts: Facts<SpecialRule> = {
    turns: [state.turn],
    weather: [state.weather],
    sides: [force.side],
    nations: [force.nation],
    units: [force.id],
    regions: rule.when?.regions?.filter((region) => board.regions.get(region)?.has(hex)) ?? [],
    terrain: terrainNames(board, hex),
  };
  return holds(rule, facts);
}

export function prohibited(state: State, force: Force, hex: Hex, actions: readonly Action[]): Bar | undefined {
  const rule = state.scenario.special?.find(
    (each): each is Of<'prohibition'> =>
      each.type === 'prohibition' && actions.includes(each.action) && applies(each, state, force, hex),
  );
  return rule && specialBar(rule, FORBIDDEN[rule.action]);
}

/** In whole movement points. */
export const specialCosts = (state: State, force: Force, hex: Hex): Modifier[] =>
  state.scenario.special?.flatMap((rule) =>
    rule.type === 'cost' && applies(rule, state, force, hex) ? [specialModifier(rule, 'cost', 'add', rule.points)] : [],
  ) ?? [];

/** For the side that has these units in this role; `of` names its roll. */
export const specialDrms = (
  state: State,
  role: Of<'modifier'>['role'],
  units: readonly Force[],
  hex: Hex,
  of: string,
): Modifier[] =>
  state.scenario.special?.flatMap((rule) =>
    rule.type === 'modifier' && rule.role === role && units.some((unit) => applies(rule, state, unit, hex))
      ? [specialModifier(rule, of, 'add', rule.value)]
      : [],
  ) ?? [];
