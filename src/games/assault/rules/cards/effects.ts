import type { Played, State, Unit } from '../../state.js';
import type { Card } from '../../terms.js';

/** Whether a card is in effect on a unit, for this go or for the fight in hand. One that names no unit covers its side. */
export function hasCard({ go, fights }: State, { id, side }: Unit, card: Card): boolean {
  const isAmong = (cards: readonly Played[]): boolean =>
    cards.some(
      (played) =>
        played.card === card && played.side === side && (played.units.length === 0 || played.units.includes(id)),
    );
  const fight = fights.length > 0 ? fights[fights.length - 1] : undefined;
  return (go !== null && go.cards.length > 0 && isAmong(go.cards)) || (fight !== undefined && isAmong(fight.cards));
}
