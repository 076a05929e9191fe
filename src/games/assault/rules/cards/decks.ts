// 5.8.1 and 6.2.1: decks, hands and discards.
import { refusal } from '../../../../core/citation.js';
import { lessOne, plus, sortedWith, tally, unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { overlaid } from '../../../../core/records.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { battleOf, colourOf, usesCards } from '../../theatre.js';
import { type Cards, type State, withSide } from '../../state.js';
import { Card, CARD_NAMES, enemyOf, Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';

const HAND_SIZE = 3;

/** Each side has its own deck and half of the neutral one. Which half is settled only as cards are drawn. */
export function freshCards(
  state: Pick<State, 'scenario' | 'battle' | 'agreed'>,
  hands: Partial<Record<Side, readonly Card[]>> = {},
): Pick<State, 'cards' | 'neutral'> {
  const box = state.scenario.components.decks;
  // The scenario's own lists are frozen, and a helper that has met one of those is slow with every list.
  const decks = { german: [...box.german], soviet: [...box.soviet], neutral: [...box.neutral] };
  const inUse = (cards: readonly Card[]): readonly Card[] => (usesCards(state) ? cards : []);
  const handOf = (side: Side): readonly Card[] => inUse(hands[side] ?? []);
  const neutralIn = (side: Side): readonly Card[] => decks[side].reduce(lessOne, handOf(side));
  const neutral = inUse([...neutralIn('german'), ...neutralIn('soviet')].reduce(lessOne, decks.neutral));
  const german = Math.max(
    0,
    Math.min(neutral.length, Math.ceil(decks.neutral.length / 2) - neutralIn('german').length),
  );
  const cardsOf = (side: Side, blind: number): Cards => ({
    hand: handOf(side).toSorted(),
    deck: { known: inUse(handOf(side).reduce(lessOne, decks[side])), blind },
    discards: [],
    shown: [],
    barred: [],
  });
  return { cards: { german: cardsOf('german', german), soviet: cardsOf('soviet', neutral.length - german) }, neutral };
}

export function setCards(play: Play, side: Side, changes: Partial<Cards>): void {
  const { cards } = play.state;
  const { hand, deck, discards, shown, barred } = cards[side];
  play.set({ cards: withSide(cards, side, overlaid({ hand, deck, discards, shown, barred }, changes)) });
}

export function discard(play: Play, side: Side, card: Card): void {
  const { hand, shown, barred, discards } = play.state.cards[side];
  const left = lessOne(hand, card);
  setCards(play, side, {
    hand: left,
    shown: lessOne(shown, card),
    barred: left.includes(card) ? barred : lessOne(barred, card),
    discards: plus(discards, card),
  });
}

export const checkHeld = (state: State, side: Side, card: Card): Refusal | undefined =>
  state.cards[side].hand.includes(card)
    ? undefined
    : refusal('not-in-hand', '4.9.1', `${CARD_NAMES[card]} is not in that side's hand`);

const printed = memo(tally<Card>);

const copiesIn = (cards: readonly Card[], card: Card): number =>
  cards.reduce((count, each) => (each === card ? count + 1 : count), 0);

/** Whether the enemy, who sees only the discards, must reckon with this card being playable. */
export function couldHold(state: State, side: Side, card: Card): boolean {
  const { hand, barred, shown, discards } = state.cards[side];
  const { decks } = state.scenario.components;
  if (copiesIn(shown, card) > copiesIn(barred, card)) return true;
  const own = printed(decks[side]).get(card) ?? 0;
  const neutral = printed(decks.neutral).get(card) ?? 0;
  if (hand.length <= shown.length || own + neutral === 0) return false;
  const byEnemy = neutral > 0 ? copiesIn(state.cards[enemyOf(side)].discards, card) : 0;
  return own + neutral > copiesIn(discards, card) + copiesIn(barred, card) + byEnemy;
}

export const discarding: MakeTask<{ side: Side }> = ask(
  'discard',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '6.2.1',
    isOpen: (state, { side }) => state.cards[side].hand.length > 0,
    decline: 'decline',
    options: (state, _, side) => unique(state.cards[side].hand).map((card) => ({ type: 'discard', side, card })),
    on: {
      decline: goOn,
      discard: {
        check: (state, { side, card }) => checkHeld(state, side, card),
        answer(play, { side, card }) {
          discard(play, side, card);
          play.emit({ type: 'card-discarded', rule: '6.2.1', side, card });
          play.later(discarding({ side }));
        },
      },
    },
  },
);

export const fillHand: MakeTask<{ side: Side }> = step('fill-hand', { side: Side }, (play, { side }) => {
  const { neutral, cards } = play.state;
  const { hand, deck, discards } = cards[side];
  if (hand.length >= (battleOf(play.state).hands?.[colourOf(play.state, side)] ?? HAND_SIZE)) return;
  if (deck.known.length + deck.blind === 0) {
    if (discards.length === 0) return;
    setCards(play, side, { deck: { known: discards.toSorted(), blind: 0 }, discards: [] });
    play.emit({ type: 'deck-shuffled', rule: '6.2.1', side });
    return play.later(fillHand({ side }));
  }
  const weights = tally<string>(deck.known);
  if (deck.blind > 0)
    for (const card of neutral) weights.set(card, (weights.get(card) ?? 0) + deck.blind / neutral.length);
  const card = play.drawSecretly('6.2.1', weights, `a ${side} command card`);
  if (!Card.is(card)) return;
  const isKnown = deck.known.includes(card);
  if (!isKnown) play.set({ neutral: lessOne(neutral, card) });
  setCards(play, side, {
    hand: sortedWith(hand, card),
    deck: isKnown
      ? { known: lessOne(deck.known, card), blind: deck.blind }
      : { known: deck.known, blind: deck.blind - 1 },
  });
  play.emit({ type: 'card-drawn', rule: '6.2.1', side });
  play.emit({ type: 'card-drawn', rule: '6.2.1', seenBy: [side], side, card });
  play.later(fillHand({ side }));
});
