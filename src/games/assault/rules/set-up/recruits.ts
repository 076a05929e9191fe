// Counters, as they are taken out of the box.
import { idsOf } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import { cardOf } from '../../theatre.js';
import type { Recruit, State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Play } from '../../types.js';

/** Counters are numbered in turn. A scenario may not use such an id. */
export const MUSTERED_ID = /^[GS]\d+$/;

export const cardsOfClass = ({ scenario }: Pick<State, 'scenario'>, side: Side, classes: readonly string[]): string[] =>
  idsOf(scenario.components.units.cards.filter((card) => card.side === side && classes.includes(card.class)));

export function newRecruit(play: Play, rule: RuleId, fields: Omit<Recruit, 'id' | 'name'>): Recruit {
  const mustered = play.state.mustered + 1;
  const id = `${fields.side === 'german' ? 'G' : 'S'}${mustered}`;
  const recruit: Recruit = { id, name: `${cardOf(play.state, fields).name} ${id}`, ...fields };
  play.set({ mustered });
  play.emit({ type: 'mustered', rule, unit: recruit.id, name: recruit.name, side: fields.side, card: fields.card });
  return recruit;
}
