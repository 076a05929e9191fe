// The cards of the support phase: Recon Patrol, Sabotage and Partisans.
import { unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Use } from '../../commands.js';
import { type Theatre, theatreOf } from '../../theatre.js';
import type { State } from '../../state.js';
import { Card, enemyOf, Side } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { askToChoose } from '../choice.js';
import { cardsOfClass, newRecruit } from '../set-up/recruits.js';
import { halfDamage, mark, setUnits, unitOf } from '../units.js';
import { isVacant, unitsWithin } from '../whereabouts.js';
import type { CardRules } from './builders.js';
import { discard, setCards } from './decks.js';

const Raid = { side: Side, card: Card };

const whichCard = askToChoose('raid', Raid, {
  side: (_, { side }) => side,
  rule: (_, { card }) => `card-${card}`,
  among: (state, { side }) => unique(state.cards[enemyOf(side)].shown),
  answer(play, option, { side, card }) {
    if (!Card.is(option)) return;
    discard(play, enemyOf(side), option);
    play.emit({ type: 'card-discarded', rule: `card-${card}`, side: enemyOf(side), card: option });
  },
});

const raid = step('show-hand', Raid, (play, payload) => {
  const side = enemyOf(payload.side);
  const { hand } = play.state.cards[side];
  setCards(play, side, { shown: hand });
  play.emit({ type: 'hand-shown', rule: `card-${payload.card}`, side, cards: hand });
  play.later(whichCard(payload));
});

export const raiding: CardRules = {
  moments: ['support'],
  uses: (state, side) => (state.cards[enemyOf(side)].hand.length > 0 ? [{}] : []),
  activations: 0,
  effect: (play, _use, side, card) => play.later(raid({ side, card })),
};

const hideoutsOn = memo(({ board, terrain }: Theatre) => board.hexes.filter((hex) => terrain(hex).hiding === 'deep'));

function partisanUses(state: State, side: Side): Use[] {
  const theatre = theatreOf(state);
  const { board } = theatre;
  const hexes = hideoutsOn(theatre).filter(
    (hex) => unitsWithin(state, enemyOf(side), hex, 2).length === 0 && isVacant(state, hex),
  );
  const uses: Use[] = [];
  for (const unitCard of cardsOfClass(state, side, ['standard']))
    for (const hex of hexes) uses.push({ hex: board.label(hex), unitCard });
  return uses;
}

function raisePartisans(play: Play, { hex = '', unitCard = '' }: Use, side: Side): void {
  const unit = unitOf(
    newRecruit(play, 'card-partisans', { side, card: unitCard, experience: 'regular', force: 0 }),
    hex,
  );
  setUnits(play, side, (units) => [...units, unit]);
  play.emit({
    type: 'placed',
    rule: 'card-partisans',
    unit: unit.id,
    name: unit.name,
    hex,
    facing: unit.facing,
    carrier: null,
  });
  mark(play, unit, 'card-partisans', { damage: halfDamage(play.state, unit), marker: 'normal' });
}

export const partisans: CardRules = {
  moments: ['support'],
  uses: partisanUses,
  activations: 0,
  effect: raisePartisans,
};
