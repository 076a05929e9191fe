import type { Played, State, Unit } from '../../state.js';
import type { Card } from '../../terms.js';

/** Whether a card is in effect on a unit, for this go or for the fight in hand. One that names no unit covers its side. */
export function hasCard({ go, fights }: State, { id, side }: Unit, card: Card): boolean {
  const applies = (played: Played): boolean =>
    played.card === card && played.side === side && (played.units.length === 0 || played.units.includes(id));
  return (go?.cards.some(applies) ?? false) || (fights.at(-1)?.cards.some(applies) ?? false);
}
