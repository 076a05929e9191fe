// A "?" shows whether it covers Cavalry, being a larger counter, but not which horses or how many (A12.2).
import type { State, Unit } from '../../state.js';
import { type BySide, type Side, SIDES } from '../../terms.js';
import { keepersOf, sizeFor } from './horses.js';
import type { Horse } from './terms.js';

/** What a concealed rider's `mounted` reads as, to the enemy. */
export const UNKNOWN_HORSE = '?';

type Seen = Pick<Unit, 'id' | 'concealed'>;

/** The viewer sees his own horses, loose ones, and those of the unconcealed units that he sees. */
export const seenHorses = (state: State, units: BySide<readonly Seen[]>, knows: (side: Side) => boolean): Horse[] =>
  state.horses.filter((horse) => {
    const keepers = knows(horse.side) ? [] : keepersOf(state, horse);
    const isSeen = (keeper: Unit): boolean => !keeper.concealed && units[horse.side].some(({ id }) => id === keeper.id);
    return keepers.length === 0 || keepers.some(isSeen);
  });

/** Gives each concealed rider of an imagined position a counter of his own. */
export function imagineHorses<Position extends Pick<State, 'scenario' | 'units' | 'horses'>>(
  position: Position,
): Position {
  const horses = [...position.horses];
  const units = { ...position.units };
  for (const side of SIDES) {
    units[side] = units[side].map((unit) => {
      if (unit.mounted !== UNKNOWN_HORSE) return unit;
      const id = `${unit.id}/horses`;
      horses.push({ id, side, size: sizeFor(position, unit), location: unit.location });
      return { ...unit, mounted: id };
    });
  }
  return { ...position, units, horses };
}
