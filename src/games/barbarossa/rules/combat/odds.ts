// 10.3.6 and 10.4: the odds of a combat, and every shift. The roll and the preview both come here.
import { shift, when } from '../../../../core/citation.js';
import { idsOf, sum } from '../../../../core/lists.js';
import { totalStrength } from '../../../../systems/close-combat/losses.js';
import { type Odds, reckonOdds, type ResultsTable } from '../../../../systems/close-combat/table.js';
import type { RuleId } from '../../citations.js';
import type { Attack, Combat, State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { boardOf, RIVER, theatreOf } from '../../theatre.js';
import type { Modifier } from '../../types.js';
import { isOutOfCommand } from '../leaders/command.js';
import { specialShifts } from '../special.js';
import { isCutOff } from '../supply.js';
import { between } from '../terrain.js';
import { findUnits, isAlly, isFinnish, isSupplyCentre } from '../units.js';
import { groundOf } from '../weather.js';

export interface Assessment {
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  readonly table: ResultsTable;
  readonly modifiers: readonly Modifier[];
  readonly odds: Odds;
}

/** All in the hexes defend together (10.3.3), but for a supply centre, which has neither strength nor steps (13.5). */
export function engage(state: State, side: Side, { units, hexes }: Attack, overrun: boolean): Combat {
  const engaged = (all: readonly Unit[]): Combat['attackers'] => all.map(({ id, hex }) => ({ id, hex }));
  return {
    side,
    overrun,
    hexes,
    attackers: engaged(findUnits(state, side, units)),
    defenders: engaged(state.units[enemyOf(side)].filter((unit) => hexes.includes(unit.hex) && !isSupplyCentre(unit))),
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

/** Only the Soviets gain from their own hex, and in attack the worst of their hexes counts (10.4.1 to 10.4.3). */
function terrainShift(state: State, soviets: readonly Unit[], role: 'attack' | 'defence'): Modifier[] {
  const board = boardOf(state);
  const columns = Math.min(...soviets.map(({ hex }) => groundOf(state).terrain(board.hex(hex))?.[role] ?? 0));
  const terrains = new Set(soviets.map(({ hex }) => board.terrain(board.hex(hex))));
  const rule = new Set(soviets.map(({ hex }) => hex)).size > 1 ? '10.4.2' : '10.4.1';
  const reason = `Soviets ${role === 'attack' ? 'attacking from' : 'defending in'} ${[...terrains].join(' and ')}`;
  return shift<RuleId>(role === 'attack' ? columns : -columns, when(soviets.length > 0, rule, reason));
}

function shifts(state: State, combat: Combat, attackers: readonly Unit[], defenders: readonly Unit[]): Modifier[] {
  const isAxisAttack = combat.side === 'axis';
  const [axis, soviets] = isAxisAttack ? [attackers, defenders] : [defenders, attackers];
  const forAxis = isAxisAttack ? 1 : -1;
  const all = (units: readonly Unit[], test: (state: State, unit: Unit) => boolean): boolean =>
    units.length > 0 && units.every((unit) => test(state, unit));
  const isAcrossRiver = attackers.every(({ hex }) =>
    combat.hexes.every((target) => between(state, hex, target) & RIVER),
  );
  const lacksCommand = (!isAxisAttack || state.readings.commandShift === 'always') && all(soviets, isOutOfCommand);
  const onlyFinns = axis.every(isFinnish); // 16.5.3, 16.5.4
  return [
    ...terrainShift(state, soviets, isAxisAttack ? 'defence' : 'attack'),
    ...shift(-state.scenario.charts.terrain.river.defence, when(isAcrossRiver, '10.4.4', 'attacking across a river')),
    ...shift(forAxis, when(combat.air, '10.4.5', 'Axis air support')),
    ...shift(-1, when(all(attackers, isCutOff), '10.4.6', 'attackers cut off')),
    ...shift(1, when(all(defenders, isCutOff), '10.4.6', 'defenders cut off')),
    ...shift(forAxis, when(lacksCommand, '10.4.7', 'Soviets out of command')),
    ...shift(-forAxis, when(state.weather === 'snow' && !onlyFinns, '15.4', 'snow')),
    ...shift(-1, when(isAxisAttack && axis.every(isAlly) && !onlyFinns, '16.2', 'allies attacking without Germans')),
    ...specialShifts(state, { attack: attackers, defence: defenders }, combat.hexes.map(boardOf(state).hex)),
  ];
}

/** Lines, supply and command are judged as they stand at this moment (4.5, 11.4, 12.4). */
export function assess(state: State, combat: Combat): Assessment {
  const [attackers, defenders] = [attackersOf(state, combat), defendersOf(state, combat)];
  const table = theatreOf(state).results[combat.side]; // 10.3.1
  const modifiers = shifts(state, combat, attackers, defenders);
  const net = sum(modifiers.map(({ value }) => value)); // 10.4.8
  return {
    attackers,
    defenders,
    table,
    modifiers,
    odds: reckonOdds(table, totalStrength(attackers), totalStrength(defenders), net),
  };
}
