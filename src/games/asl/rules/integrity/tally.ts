// The Integrity Base and the Casualty Tally (A16.1 to A16.12).
import { sum } from '../../../../core/lists.js';
import type { Position } from '../../../../core/rulebook.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { eachSide, type Side, SIDES } from '../../terms.js';
import type { Asl, Play } from '../../types.js';
import { note } from '../changes.js';
import { typeOf } from '../personnel.js';
import { forcesOf } from '../set-up/order-of-battle.js';
import type { Force } from '../set-up/terms.js';
import { attemptRegain, integrityCheck, noteIntegrity } from './checks.js';

const tenthOf = (bpv: number): number => Math.ceil(bpv / 10);

/** Only MMC count. */
function bpvOf(state: Pick<State, 'scenario'>, units: readonly { readonly type: string }[]): number {
  const types = units.map((unit) => typeOf(state, unit));
  return sum(types.map(({ kind, bpv = 0 }) => (kind === 'leader' || kind === 'hero' ? 0 : bpv)));
}

/** Those who enter in the first turn are part of the starting order of battle. */
const isReinforcement = ({ entry }: Force): boolean => entry !== undefined && entry.turn > 1;

/** If the scenario gives either side's BPV, only a side that it gives uses the rule. Otherwise both are added up. */
function startingBpv(position: Position<Asl>, side: Side): number {
  const { scenario, options, units } = position;
  if (SIDES.some((each) => scenario.sides[each].bpv !== undefined)) return scenario.sides[side].bpv ?? 0;
  const forces = forcesOf(scenario, options.balance).filter((force) => force.side === side && !isReinforcement(force));
  return bpvOf(position, [...units[side], ...forces.flatMap((force) => force.units)]);
}

export function startIntegrity(position: Position<Asl>): Position<Asl> {
  if (!position.options.integrity) return position;
  const integrity = eachSide((side) => {
    const base = tenthOf(startingBpv(position, side));
    return base > 0 ? { base, tally: 0, basesLost: 0, elrLost: 0 } : null;
  });
  return { ...position, integrity };
}

/** Any check comes before whatever the caller queues next, and so before the next MC (A16.21). */
function addToTally(play: Play, side: Side, bpv: number): void {
  const own = play.state.integrity[side];
  if (!own || bpv === 0) return;
  const tally = own.tally + bpv;
  noteIntegrity(play, side, { tally });
  play.emit({ type: 'tallied', rule: 'A16.11', side, bpv, tally });
  if (tally >= own.base) play.later(integrityCheck({ side }));
}

/** A surrender that is refused, and a massacre, are not counted (A16.11). */
const UNCOUNTED: readonly RuleId[] = ['A20.3', 'A20.4'];

/** For a unit that is eliminated, or reduced to the type that is `left`. A prisoner was counted when it was taken. */
export function tallyLoss(play: Play, unit: Unit, rule: RuleId, left?: string): void {
  const { state } = play;
  if (!state.integrity[unit.side] || unit.tallied || UNCOUNTED.includes(rule)) return;
  addToTally(play, unit.side, bpvOf(state, [unit]) - bpvOf(state, left === undefined ? [] : [{ type: left }]));
}

/** A unit goes on the tally when it is taken prisoner, and comes off when it is free again (A16.11). */
export function tallyPrisoners(play: Play): void {
  if (!play.state.integrity.axis && !play.state.integrity.allied) return;
  for (const side of SIDES.filter((each) => play.state.integrity[each])) {
    for (const unit of play.state.units[side]) {
      const isHeld = unit.guard !== undefined;
      if (isHeld === Boolean(unit.tallied)) continue;
      note(play, unit, { tallied: isHeld || undefined });
      addToTally(play, side, (isHeld ? 1 : -1) * bpvOf(play.state, [unit]));
    }
  }
}

/** The base grows by a tenth of their BPV, and each tenth by which it grows is -1 on a try for ELR (A16.12, A16.3). */
export function reinforce(play: Play, side: Side, wave: readonly Force[]): void {
  const own = play.state.integrity[side];
  const units = wave.filter(isReinforcement).flatMap((force) => force.units);
  const rise = own ? tenthOf(bpvOf(play.state, units)) : 0;
  if (!own || rise === 0) return;
  const base = own.base + rise;
  noteIntegrity(play, side, { base });
  play.emit({ type: 'integrity-base-raised', rule: 'A16.12', side, base });
  attemptRegain(play, side, -Math.min(12, Math.ceil((10 * rise) / own.base)));
}
