// What a combat in progress leaves to the players. The reducer checks commands against the same answers.
import type { Hex } from '../../hex/grid.js';
import { cheapest, flood, type Found, type StepCost } from '../../hex/search.js';
import { type AdvancePolicy, barsAdvance } from './advance.js';
import { isFull, lossTakers } from './losses.js';
import { barsRetreat, isRetreatOver, type RetreatPolicy } from './retreat.js';
import type { CloseCombatCommand, CloseCombatPolicy, CloseCombatState, Combatant } from './state.js';

/** The side that pays the next loss. The attacker pays first. */
export function payer({ owed, attackers, defenders }: CloseCombatState): 'attacker' | 'defender' | undefined {
  if (owed.attacker > 0 && attackers.length > 0) return 'attacker';
  return owed.defender > 0 && defenders.length > 0 ? 'defender' : undefined;
}

/** The defenders that are still in the defended hex. */
export const holders = <C extends Combatant>({ defenders, hex }: CloseCombatState<C>): C[] =>
  defenders.filter((unit) => unit.hex === hex);

export const advancers = <C extends Combatant>({ attackers, moved }: CloseCombatState<C>): C[] =>
  attackers.filter(({ id }) => !moved.includes(id));

/** The units that may lose a step now. The step that holds a hex may come from any defender, until one has gone. */
export function losers<C extends Combatant>(
  { mayHold, losesFirst = isFull }: CloseCombatPolicy<C>,
  state: CloseCombatState<C>,
): readonly C[] {
  const role = payer(state);
  if (role) return lossTakers(role === 'attacker' ? state.attackers : state.defenders, losesFirst);
  return state.owed.retreat && mayHold && state.moved.length === 0 ? state.defenders : [];
}

export const retreatPolicy = <C extends Combatant, Rule extends string>(
  { board, ground, retreatLength, cite }: CloseCombatPolicy<C, Rule>,
  state: CloseCombatState<C>,
  unit: C,
): RetreatPolicy<Rule> => {
  const { bars, barsStop } = ground(unit, state);
  return { bars, barsStop, board, length: Math.max(1, retreatLength), cite: { away: cite.retreat, end: cite.retreat } };
};

export function advancePolicy<C extends Combatant, Rule extends string>(
  { board, ground, advanceLength, cite }: CloseCombatPolicy<C, Rule>,
  state: CloseCombatState<C>,
  unit: C,
): AdvancePolicy<Rule> {
  const length = state.defenders.length > 0 ? advanceLength.retreated : advanceLength.eliminated;
  return {
    ...ground(unit, state),
    board,
    length: (first) => (first === board.hex(state.hex) ? length : 0),
    cite: { start: cite.advance, length: cite.advance },
  };
}

const wayTo = (found: Found, hex: Hex): Hex[] => found.trail(hex).reverse();

/** One way to each hex where the unit's retreat may end. */
export function retreatsOf<C extends Combatant>(
  policy: CloseCombatPolicy<C>,
  state: CloseCombatState<C>,
  unit: C,
): Hex[][] {
  const rules = retreatPolicy(policy, state, unit);
  const origin = policy.board.hex(unit.hex);
  const isOver = (hex: Hex): boolean => isRetreatOver(rules, origin, hex);
  const found = flood(policy.board, [origin], (from, _, to) => !isOver(from) && !barsRetreat(rules, origin, from, to));
  return found.hexes.filter(isOver).map((hex) => wayTo(found, hex).slice(1));
}

/** One way to each hex where the unit's advance may end. */
export function advancesOf<C extends Combatant>(
  policy: CloseCombatPolicy<C>,
  state: CloseCombatState<C>,
  unit: C,
): Hex[][] {
  const { board } = policy;
  const rules = advancePolicy(policy, state, unit);
  const first = board.hex(state.hex);
  if (rules.length(first) < 1) return [];
  const step: StepCost = (from, direction, to) => (rules.bars(from, direction, to) ? Infinity : 1);
  const found = cheapest(board, [first], step, rules.length(first) - 1);
  return found.hexes.map((hex) => wayTo(found, hex)).filter((path) => !barsAdvance(rules, board.hex(unit.hex), path));
}

/**
 * What may be done next in a combat; nothing only when it is over. A retreat or an advance is listed by one shortest
 * path to each hex where it may end, and the reducer takes any other legal path too.
 */
export function combatCommands<C extends Combatant>(
  policy: CloseCombatPolicy<C>,
  state: CloseCombatState<C>,
): CloseCombatCommand[] {
  const losses = (): CloseCombatCommand[] => losers(policy, state).map(({ id }) => ({ type: 'lose', unit: id }));
  const walks = (type: 'retreat' | 'advance', units: readonly C[], waysOf: typeof retreatsOf): CloseCombatCommand[] =>
    units.flatMap((unit) =>
      waysOf(policy, state, unit).map((path) => ({ type, unit: unit.id, path: path.map(policy.board.label) })),
    );
  switch (state.stage) {
    case 'roll':
      return policy.table.rows.map((_, face) => ({ type: 'roll', die: face + 1 }));
    case 'losses':
      return losses();
    case 'retreat':
      return [...walks('retreat', holders(state), retreatsOf), ...losses()];
    case 'advance':
      return [...walks('advance', advancers(state), advancesOf), { type: 'end' }];
    case 'over':
      return [];
  }
}
