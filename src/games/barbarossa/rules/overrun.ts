// Section 9.
import { bar } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import { shortOfPoints } from '../../../systems/movement/movement.js';
import { offMap } from '../../../systems/pieces.js';
import { moveWith } from '../copy.js';
import type { State } from '../state.js';
import { enemyOf } from '../terms.js';
import { boardOf } from '../theatre.js';
import { type Bar, type Play, type Refusal, step } from '../types.js';
import { barsAttack, enemiesBeside } from './combat/targets.js';
import { fight } from './combat/resolution.js';
import { refuse } from './movement/checks.js';
import { antiArmourFor, type Mover, moverOf, policyOf, progressOf, tellHalt } from './movement/mover.js';
import { begin } from './movement/moving.js';
import { extraCost, prohibited } from './special.js';
import { barsStacking } from './stacking.js';
import { costFor } from './terrain.js';
import { eachName, isArmoured } from './units.js';
import { isInZoneOf } from './zoc.js';

const OVERRUN_COST = 3;

const NOT_ARMOUR: Bar = bar('not-armour', '9.1', 'cannot overrun: only armour and tanks can');
const NOT_NORMAL: Bar = bar('wrong-mode', '9.2', 'can overrun only during normal movement');
const NO_ROAD: Bar = bar(
  'prohibited-terrain',
  '9.10',
  'can overrun into or out of prohibited terrain only along a road',
);
const SPENT: Bar = bar(
  'stopped-in-zone',
  '9.8',
  'can only overrun again, as its overrun left it in the zone of control of',
);

/** The terrain's cost and three more (9.1). A unit that a zone has stopped may still overrun (9.8). */
function priceOverrun(state: State, mover: Mover, hex: Hex): number | Bar {
  const { move, units } = mover;
  const [first] = units;
  if (!isArmoured(first)) return NOT_ARMOUR;
  if ((move.mode ?? 'normal') !== 'normal') return NOT_NORMAL;
  for (const unit of units) {
    const barring = barsAttack(state, unit, hex) ?? prohibited(state, unit, hex, ['overrun']);
    if (barring)
      return barring.code === 'not-adjacent' || barring.code === 'no-target' ? { ...barring, rule: '9.0' } : barring;
  }
  const board = boardOf(state);
  const from = board.hex(first.hex);
  const terrain = costFor(state, first)(from, board.direction(from, hex) ?? 0, hex);
  if (typeof terrain !== 'number') return NO_ROAD;
  const cost = terrain + Math.max(...units.map((unit) => extraCost(state, unit, hex))) + OVERRUN_COST;
  const short = shortOfPoints(policyOf(state, mover, 'normal'), progressOf(state, mover), cost);
  return barsStacking(state, first, from, '6.4') ?? (short ? { ...short, rule: '9.1' } : cost);
}

export function checkOverrun(state: State, mover: Mover, label: string): Refusal | undefined {
  const hex = boardOf(state).hex(label);
  if (hex === NOWHERE) return offMap('9.0', label);
  const cost = priceOverrun(state, mover, hex);
  return typeof cost === 'number' ? undefined : refuse(state, mover, cost, [mover.units[0].hex, label]);
}

export function overrunTargets(state: State, mover: Mover): string[] {
  const first = mover.units[0];
  return isArmoured(first)
    ? enemiesBeside(state, first, (hex) => typeof priceOverrun(state, mover, hex) === 'number')
    : [];
}

/** The combat has changed the map, so zones, anti-armour ones too, are judged afresh (9.8, 11.4). */
const afterOverrun = step('after-overrun', {}, (play) => {
  const { state } = play;
  const mover = moverOf(state);
  if (!mover) return;
  const { units } = mover;
  const move = moveWith(mover.move, { antiArmour: antiArmourFor(state, mover) });
  const here = boardOf(state).hex(units[0].hex);
  const isInZone =
    state.readings.zocAfterOverrun === 'any'
      ? isInZoneOf(state, enemyOf(units[0].side), here)
      : policyOf(state, { move, units }, 'normal').halts?.(here);
  play.set({ move: moveWith(move, { halted: isInZone ? SPENT : null }) });
  tellHalt(play);
});

export function overrun(play: Play, hex: string): void {
  const selected = moverOf(play.state);
  const cost = selected && priceOverrun(play.state, selected, boardOf(play.state).hex(hex));
  if (!selected || typeof cost !== 'number') return;
  const [move, { units }] = [begin(play, selected, 'normal'), selected];
  play.set({ move: moveWith(move, { spent: move.spent + cost }) });
  play.emit({ type: 'overrun-declared', rule: '9.1', units: idsOf(units), names: eachName(units), hex, cost });
  fight(play, units[0].side, { units: idsOf(units), hexes: [hex] }, true);
  play.later(afterOverrun());
}
