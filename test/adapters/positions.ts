import { asl, unit } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { right } from '../support/play.js';

/** IX Corps is in the zone of control of the 5th, and X Corps is free. */
export const contact = right(
  barbarossa.sketch({ units: [infantry('IX', '0304'), infantry('X', '0101'), rifles('5th', '0404')] }),
);
export const slipAway = { type: 'move', side: 'axis', unit: 'IX', path: ['0204'] };
export const march = { type: 'move', side: 'axis', unit: 'X', path: ['0102'] };

/** A German squad is about to cross open ground in front of a Russian one. */
export const openGround = right(
  asl.sketch({
    phase: 'movement',
    units: [unit('runners', 'german-4-6-7', 'D1'), unit('watchers', 'russian-4-4-7', 'D8')],
  }),
);
export const run = (...path) => ({ type: 'move', side: 'axis', units: ['runners'], path });

/** Plays Assault until both sides are asked at once. */
export async function toSimultaneous(table) {
  while (assault.pending(table.state).length < 2) {
    await table.give(assault.legal(table.state, assault.pending(table.state)[0].side)[0]);
  }
}
