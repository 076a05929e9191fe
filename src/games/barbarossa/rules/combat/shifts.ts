// 10.4: every shift of the odds.
import { shift, when } from '../../../../core/citation.js';
import { joined, unique } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { Combat, State, Unit } from '../../state.js';
import { boardOf, RIVER } from '../../theatre.js';
import type { Modifier } from '../../types.js';
import { isOutOfCommand } from '../leaders/command.js';
import { specialShifts } from '../special.js';
import { isCutOff } from '../supply.js';
import { between } from '../terrain.js';
import { isAlly, isFinnish } from '../units.js';
import { groundOf } from '../weather.js';

/** Only the Soviets gain from their own hex, and in attack the worst of their hexes counts (10.4.1 to 10.4.3). */
function terrainShift(state: State, soviets: readonly Unit[], role: 'attack' | 'defence'): Modifier[] {
  const [board, { terrain }] = [boardOf(state), groundOf(state)];
  const hexes = soviets.map(({ hex }) => board.hex(hex));
  const columns = hexes.reduce((worst, hex) => Math.min(worst, terrain[hex]?.[role] ?? 0), Infinity);
  if (soviets.length === 0 || columns === 0) return [];
  const terrains = unique(hexes.map(board.terrain));
  const rule = hexes.some((hex) => hex !== hexes[0]) ? '10.4.2' : '10.4.1';
  const reason = `Soviets ${role === 'attack' ? 'attacking from' : 'defending in'} ${terrains.join(' and ')}`;
  return shift<RuleId>(role === 'attack' ? columns : -columns, { rule, reason });
}

export function shifts(
  state: State,
  combat: Pick<Combat, 'side' | 'hexes' | 'air'>,
  attackers: readonly Unit[],
  defenders: readonly Unit[],
): Modifier[] {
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
  return joined<Modifier>([
    terrainShift(state, soviets, isAxisAttack ? 'defence' : 'attack'),
    shift(-state.scenario.charts.terrain.river.defence, when(isAcrossRiver, '10.4.4', 'attacking across a river')),
    shift(forAxis, when(combat.air, '10.4.5', 'Axis air support')),
    shift(-1, when(all(attackers, isCutOff), '10.4.6', 'attackers cut off')),
    shift(1, when(all(defenders, isCutOff), '10.4.6', 'defenders cut off')),
    shift(forAxis, when(lacksCommand, '10.4.7', 'Soviets out of command')),
    shift(-forAxis, when(state.weather === 'snow' && !onlyFinns, '15.4', 'snow')),
    shift(-1, when(isAxisAttack && axis.every(isAlly) && !onlyFinns, '16.2', 'allies attacking without Germans')),
    specialShifts(state, { attack: attackers, defence: defenders }, combat.hexes),
  ]);
}
