// 7.5.
import { bar } from '../../../../core/citation.js';
import { listOf } from '../../../../core/codec.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { boardOf, cardOf } from '../../field.js';
import type { State, Unit } from '../../state.js';
import { Dice, Label } from '../../terms.js';
import { type Bar, step } from '../../types.js';
import { hexOf } from '../units.js';
import { eachDie, rollDice } from './dice.js';
import { barsSmokeShot, firePolicy } from './targets.js';

const MOST_HEXES = 3;
const MOST_MARKERS = 4;

/** The first hex must be in range. The others lie beside it, and all must be in sight. */
export function barsSmoke(state: State, firer: Unit, eyes: Unit, chosen: readonly string[], hex: Hex): Bar | undefined {
  const board = boardOf(state);
  if (hex === NOWHERE) return bar('no-such-hex', '4.8', 'cannot fire off the map');
  if (chosen[0] === undefined) return barsSmokeShot(state, firer, eyes, hex);
  if (
    chosen.length >= MOST_HEXES ||
    chosen.includes(board.label(hex)) ||
    board.distance(board.hex(chosen[0]), hex) !== 1
  ) {
    return bar('not-beside', '7.5', `can spread its smoke to only two more hexes, each beside ${chosen[0]}`);
  }
  return firePolicy(state, 'indirect').sight(hexOf(state, eyes), hex).blocked
    ? bar('no-line-of-sight', '7.5', 'has no line of sight to that hex')
    : undefined;
}

export function* smokeHexes(state: State, firer: Unit, eyes: Unit, chosen: readonly string[]): Generator<string> {
  const board = boardOf(state);
  const near =
    chosen[0] === undefined
      ? board.within(hexOf(state, firer), cardOf(state, firer).support?.most ?? 0)
      : board.neighbours(board.hex(chosen[0]));
  for (const hex of near) if (!barsSmoke(state, firer, eyes, chosen, hex)) yield board.label(hex);
}

/** Each damage symbol is a marker. The dice that show none go on to the next hex. */
export const laySmoke = step('lay-smoke', { dice: Dice, hexes: listOf(Label) }, (play, { dice, hexes }) => {
  let left = dice;
  for (const hex of hexes) {
    if (left === '') return;
    const faces = rollDice(play, '7.5', left, `for ${hex}, smoke`);
    const markers = Math.min(MOST_MARKERS, faces.join('').replace(/[^CD]/g, '').length);
    left = eachDie(left)
      .filter((_, i) => !/[CD]/.test(faces[i] ?? ''))
      .join('');
    play.set({ smoke: [...play.state.smoke, ...new Array<string>(markers).fill(hex)] });
    play.emit({ type: 'smoke-laid', rule: '7.5', hex, faces, markers });
  }
});
