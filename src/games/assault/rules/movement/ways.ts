// Section 9: where steps and turns can take a moving unit, and whether it could end its move there.
import { bar, isBar } from '../../../../core/citation.js';
import { CORNERS } from '../../../../hex/facing.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import { type Manoeuvre, manoeuvres } from '../../../../systems/movement/stances.js';
import type { CommandOf } from '../../commands.js';
import { boardOf } from '../../theatre.js';
import type { Bar } from '../../types.js';
import { isInfantry } from '../units.js';
import { standingAt } from '../whereabouts.js';
import { limitBroken } from './limits.js';
import { type Mover, type Stance, stanceOf, stepped, turnedTo } from './stance.js';
import { carriersFor } from './transport.js';

const NO_WAY_ON: Bar = bar('overstacked', '9.0', 'could not end its move in a hex of its own');

/** Whether any stance that is one step or one turn away passes a test. */
function someNext(mover: Mover, stance: Stance, test: (next: Stance) => boolean): boolean {
  if (stance.end) return false;
  const board = boardOf(mover.state);
  for (const direction of DIRECTIONS) {
    const to = board.neighbour(stance.hex, direction);
    if (to === NOWHERE) continue;
    const next = stepped(mover, stance, to, true);
    if (!isBar(next) && test(next)) return true;
  }
  if (stance.turned || isInfantry(mover.state, mover.unit)) return false;
  for (const facing of CORNERS) {
    const next = turnedTo(mover, stance, facing, true);
    if (!isBar(next) && test(next)) return true;
  }
  return false;
}

type Pick = CommandOf<'move' | 'turn'>;

function nextStances(mover: Mover, stance: Stance): (readonly [Pick, Stance])[] {
  const { side, id: unit } = mover.unit;
  const found: (readonly [Pick, Stance])[] = [];
  someNext(mover, stance, (next) => {
    const pick: Pick = next.turned
      ? { type: 'turn', side, unit, facing: next.facing }
      : { type: 'move', side, unit, path: [boardOf(mover.state).label(next.hex)] };
    found.push([pick, next]);
    return false;
  });
  return found;
}

/** Stances with the same key differ only in what it took to get into them. */
const keyOf = ({ hex, facing, reversed, turned, end }: Stance): number =>
  (hex * 6 + facing) * 12 + (reversed ? 6 : 0) + (turned ? 3 : 0) + (end === null ? 0 : end === 'melee' ? 1 : 2);

export const manoeuvresFrom = (mover: Mover, start: Stance): Generator<Manoeuvre<Stance, Pick>> =>
  manoeuvres(start, (stance) => nextStances(mover, stance), keyOf);

/** Whether any of `manoeuvresFrom` is a goal. It takes the fewest picks first, so it mostly stops at its first step. */
export function leadsTo(mover: Mover, start: Stance, isGoal: (mover: Mover, stance: Stance) => boolean): boolean {
  if (isGoal(mover, start)) return true;
  const met = [start];
  const arrives = (next: Stance): boolean => {
    const key = keyOf(next);
    // Nothing is cheaper than free, or a house rule's negative cost could keep the search going for ever.
    if (met.some((known) => known.spent <= Math.max(0, next.spent) && keyOf(known) === key)) return false;
    met.push(next);
    return isGoal(mover, next);
  };
  for (const stance of met) if (someNext(mover, stance, arrives)) return true;
  return false;
}

/** Alone, in close combat, or about to get aboard (9.0). */
export function mayEnd({ state, unit, activation }: Mover, { hex, end }: Stance): boolean {
  if (end === 'melee' || standingAt(state, unit.side, hex, unit.id).length === 0) return true;
  const label = boardOf(state).label(hex);
  if (!limitBroken(state, unit, label, false)) return true;
  return end === null && activation.action !== 'move-fire' && carriersFor(state, unit, label).length > 0;
}

/** A unit may pass through a friend's hex only if it can go on from there. */
export const completable = (mover: Mover, result: Stance | Bar): Stance | Bar =>
  isBar(result) || leadsTo(mover, result, mayEnd) ? result : NO_WAY_ON;

export const stepTo = (mover: Mover, hex: Hex): Stance | Bar =>
  hex === NOWHERE
    ? bar('no-such-hex', '4.8', 'cannot leave the map')
    : completable(mover, stepped(mover, stanceOf(mover), hex));
