// 10.3.6: who is in a combat, and its odds. The roll and the preview both come here.
import { idsOf, inOrderOf, joined, unique } from '../../../../core/lists.js';
import { beginCombat, combatOdds } from '../../../../systems/close-combat/close-combat.js';
import type { CloseCombatState } from '../../../../systems/close-combat/state.js';
import type { Odds, ResultsTable } from '../../../../systems/close-combat/table.js';
import type { Attack, Combat, State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Modifier } from '../../types.js';
import { findUnits, isSupplyCentre, stackAt, unitsOf } from '../units.js';
import { combatPolicy } from './policy.js';

export interface Assessment {
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  readonly table: ResultsTable;
  readonly modifiers: readonly Modifier[];
  readonly odds: Odds;
}

/** A supply centre has neither strength nor steps (13.5). */
function engaged(units: readonly Unit[]): Combat['attackers'] {
  const fighters: Combat['attackers'][number][] = [];
  for (const unit of units) if (!isSupplyCentre(unit)) fighters.push({ id: unit.id, hex: unit.hex });
  return fighters;
}

/** All in the hexes defend together (10.3.3). */
export function engage(state: State, side: Side, { units, hexes }: Attack, overrun: boolean): Combat {
  const enemy = enemyOf(side);
  const inHexes = inOrderOf(unitsOf(state, enemy), joined(unique(hexes).map((hex) => stackAt(state, enemy, hex))));
  return {
    side,
    overrun,
    hexes,
    attackers: engaged(findUnits(state, side, units)),
    defenders: engaged(inHexes),
    air: false,
    owed: null,
    hurt: false,
    retreating: [],
    advanced: [],
    advancePath: [],
  };
}

export const attackersOf = (state: State, { side, attackers }: Combat): Unit[] =>
  findUnits(state, side, idsOf(attackers));

export const defendersOf = (state: State, { side, defenders }: Combat): Unit[] =>
  findUnits(state, enemyOf(side), idsOf(defenders));

/** The combat as the close combat system sees it. */
export function fightOf(state: State, combat: Combat, stage: CloseCombatState['stage']): CloseCombatState<Unit> {
  const [attackers, defenders] = [attackersOf(state, combat), defendersOf(state, combat)];
  const { hex, owed } = beginCombat(attackers, defenders);
  return {
    attackers,
    defenders,
    hex: combat.hexes[0] ?? hex,
    stage,
    owed: combat.owed ?? owed,
    moved: combat.advanced,
  };
}

/** Lines, supply and command are judged as they stand at this moment (4.5, 11.4, 12.4). The shifts net out (10.4.8). */
export function assess(state: State, combat: Combat): Assessment {
  const [policy, fight] = [combatPolicy(state, combat), fightOf(state, combat, 'roll')];
  const modifiers = policy.shifts(fight);
  const { attackers, defenders } = fight;
  return { attackers, defenders, table: policy.table, modifiers, odds: combatOdds(policy, fight, modifiers) };
}
