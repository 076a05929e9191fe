// 7.5.
import { bar } from '../../../../core/citation.js';
import { listOf } from '../../../../core/codec.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import { boardOf, cardOf } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import { Dice, Label } from '../../terms.js';
import { type Bar, step } from '../../types.js';
import { hexOf } from '../units.js';
import { eachDie, rollDice } from './dice.js';
import { barsLobber, barsSmokeShot, isOutOfSight } from './targets.js';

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
  return isOutOfSight(state, 'indirect', hexOf(state, eyes), hex)
    ? bar('no-line-of-sight', '7.5', 'has no line of sight to that hex')
    : undefined;
}

/** The first `most` of the hexes that it can name next. */
export function smokeHexes(
  state: State,
  firer: Unit,
  eyes: Unit,
  chosen: readonly string[],
  most = Infinity,
): string[] {
  const board = boardOf(state);
  const near =
    chosen[0] === undefined
      ? board.within(hexOf(state, firer), cardOf(state, firer).support?.most ?? 0)
      : board.neighbours(board.hex(chosen[0]));
  const from = hexOf(state, eyes);
  const found: string[] = [];
  for (const hex of near) {
    if (isOutOfSight(state, 'indirect', from, hex) || barsSmoke(state, firer, eyes, chosen, hex)) continue;
    if (found.push(board.label(hex)) >= most) break;
  }
  return found;
}

/** The hexes straight out from the firer at its least range nearly always serve, and save a look at all the rest. */
export function hasSmokeHex(state: State, firer: Unit, eyes: Unit): boolean {
  if (barsLobber(state, firer)) return false;
  const { neighbour } = boardOf(state);
  const least = cardOf(state, firer).support?.least ?? 1;
  const serves = (direction: Direction): boolean => {
    let hex = hexOf(state, firer);
    for (let range = 0; range < least && hex !== NOWHERE; range++) hex = neighbour(hex, direction);
    return !barsSmoke(state, firer, eyes, [], hex);
  };
  return DIRECTIONS.some(serves) || smokeHexes(state, firer, eyes, [], 1).length > 0;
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
