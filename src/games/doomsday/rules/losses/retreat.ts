// A retreat, hex by hex, and the Retreat Options Table (7.7.10-A).
import { listOf, type Values } from '../../../../core/codec.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { NOWHERE } from '../../../../hex/grid.js';
import type { CommandOf } from '../../commands.js';
import type { State } from '../../state.js';
import { enemyOf, Id, Label, type Slot, SLOTS } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import { type Play, type RollingPlay, step } from '../../types.js';
import { loseArtillery, loseEquipment, loseSize } from '../bookkeeping/attrition.js';
import { putInBox } from '../bookkeeping/boxes.js';
import { mark } from '../bookkeeping/markers.js';
import { postureAt } from '../commanders.js';
import { enter } from '../entry.js';
import { findUnit, unitsIn } from '../forces.js';
import { unitPresence } from '../zoc.js';
import { drawSnafu } from './snafu.js';
import type { Bill, Morale } from './terms.js';

type Retreat = Bill['retreats'][number];

/** The equipment levels lost in the first enemy zone entered, and in each after it. */
const ABANDONED: Readonly<Record<Morale, Readonly<Record<Slot, readonly [number, number]>>>> = {
  disrupted: { primary: [1, 2], secondary: [0, 1] },
  routed: { primary: [2, 3], secondary: [1, 2] },
};

export function equipmentAbandoned(morale: Morale, slot: Slot, zones: number): number {
  const [first, later] = ABANDONED[morale][slot];
  return zones === 0 ? 0 : first + later * (zones - 1);
}

/** Under an aggressive commander a die decides, and a unit is routed on this or more (14.4). */
export const ROUTS_ON = 4;

export function moraleAfter(state: State, { side, hex }: Bill, hexes: number): Morale | 'roll' | undefined {
  if (hexes < 2) return undefined;
  if (postureAt(state, side, hex) === 'aggressive') return 'roll';
  return hexes === 2 ? 'disrupted' : 'routed';
}

/** The enemy zones on a path. A friend negates one, unless it is retreating too (3.7.2). */
export function zonesEntered(state: State, { side, retreats }: Bill, { unit, path }: Retreat): number {
  const enemy = unitPresence(state, enemyOf(side));
  const isStanding = (id: string): boolean => id !== unit && !retreats.some((retreat) => retreat.unit === id);
  return path.filter(
    (hex) => enemy.hasZoneIn(boardOf(state).hex(hex)) && !unitsIn(state, side, hex).some(({ id }) => isStanding(id)),
  ).length;
}

const walkFields = { unit: Id, path: listOf(Label, 1, 99) };

/** Each hex is a step of its own, since entering one may raise a VKK unit in the next (14.2). */
const retreatHex: MakeTask<Values<typeof walkFields>> = step('retreat-hex', walkFields, (play, { unit: id, path }) => {
  const { board, isNeutral } = theatreOf(play.state);
  const [{ bill }, unit, [to = '', ...rest]] = [play.state, findUnit(play.state, id), path];
  if (!bill || !unit || board.hex(to) === NOWHERE) return;
  if (unitsIn(play.state, enemyOf(unit.side), to).length > 0)
    return play.emit({ type: 'retreat-blocked', rule: '3.4.1', unit: id, hex: to });

  const walked = bill.retreats.find((retreat) => retreat.unit === id)?.path ?? [];
  const retreats = [...bill.retreats.filter((retreat) => retreat.unit !== id), { unit: id, path: [...walked, to] }];
  const owed = Math.max(0, bill.owed - 1);
  play.set({ bill: { ...bill, owed, retreats } });
  play.emit({ type: 'retreated', rule: '7.7.10', unit: id, from: unit.hex, to, owed });
  if (isNeutral(board.hex(to))) return putInBox(play, id, 'removed', '17.0');
  enter(play, id, to);
  if (rest.length > 0) play.later(retreatHex({ unit: id, path: rest }));
});

/** The unit ends spent and deployed. It has no movement points for any terrain but clear (7.4.2). */
export function beginRetreat(play: Play, { unit, path }: CommandOf<'retreat'>): void {
  play.emit({ type: 'retreat-began', rule: '7.7.10', unit, path: [...path] });
  mark(play, unit, '7.7.10', { spent: true, mode: null, terrain: null });
  play.later(retreatHex({ unit, path: [...path] }));
}

function rollForRout(play: RollingPlay, id: string, name: string): Morale {
  const die = play.roll('14.4', '1d6', name).total;
  const morale = die >= ROUTS_ON ? 'routed' : 'disrupted';
  play.emit({ type: 'rout-rolled', rule: '14.4', unit: id, die, morale });
  return morale;
}

function shake(play: RollingPlay, bill: Bill, retreat: Retreat): void {
  const unit = findUnit(play.state, retreat.unit);
  const fate = moraleAfter(play.state, bill, retreat.path.length);
  if (!unit || !fate) return;
  const morale = fate === 'roll' ? rollForRout(play, unit.id, unit.name) : fate;
  const zones = zonesEntered(play.state, bill, retreat);
  mark(play, unit.id, morale === 'routed' ? '11.2' : '11.1', { morale });
  for (const slot of SLOTS) loseEquipment(play, unit.id, slot, equipmentAbandoned(morale, slot, zones), '7.7.10');
  if (zones > 0 && bill.shelled) loseSize(play, unit.id, '7.7.10');
  play.later(drawSnafu({ drawer: enemyOf(bill.side), cause: morale, units: [unit.id] }));
}

/** The table applies once everything is paid, so that its losses never count toward the spread. */
export function applyRetreatTable(play: RollingPlay, bill: Bill): void {
  for (const retreat of bill.retreats) shake(play, bill, retreat);
  if (bill.artillery !== null && bill.retreats.some(({ path }) => path.length > 1))
    loseArtillery(play, bill.artillery, 1, '7.7.10');
}
