// 8.3: playing a card, and the windows in which a side is asked for one.
import { refusal } from '../../../../core/citation.js';
import { oneOf } from '../../../../core/codec.js';
import { lessOne } from '../../../../core/lists.js';
import { goOn } from '../../../../core/tasks.js';
import { type CommandOf, Use, useFields } from '../../commands.js';
import { usesCards } from '../../theatre.js';
import type { State } from '../../state.js';
import { Card, CARD_NAMES, enemyOf, Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { fightOf, setFight } from '../fire/fight.js';
import { setGo } from '../go.js';
import { findUnit } from '../units.js';
import type { Moment } from './builders.js';
import { CARDS } from './catalogue.js';
import { checkHeld, couldHold, discard, setCards } from './decks.js';

const hasHadCard = ({ go }: State, side: Side): boolean => go?.carded.includes(side) ?? false;

const usesNow = (state: State, side: Side, card: Card, moment: Moment): readonly Use[] =>
  CARDS[card].moments.includes(moment) ? CARDS[card].uses(state, side, moment) : [];

function playable(state: State, side: Side): Card[] {
  const { hand, barred } = state.cards[side];
  return hasHadCard(state, side) ? [] : barred.reduce(lessOne, hand).filter((card, i, all) => all.indexOf(card) === i);
}

export function cardOptions(state: State, side: Side, moment: Moment): CommandOf<'play'>[] {
  const listed: CommandOf<'play'>[] = [];
  for (const card of playable(state, side))
    for (const use of usesNow(state, side, card, moment))
      listed.push(Object.assign({ type: 'play' as const, side, card }, use));
  return listed;
}

const byMoment = new Map<Moment, readonly Card[]>();

function cardsFor(moment: Moment): readonly Card[] {
  const cards =
    byMoment.get(moment) ?? (Object.keys(CARDS) as Card[]).filter((card) => CARDS[card].moments.includes(moment));
  byMoment.set(moment, cards);
  return cards;
}

/** A window opens for any card that the side might hold, so that being asked gives nothing away. */
export const couldPlay = (state: State, side: Side, moment: Moment): boolean =>
  state.cards[side].hand.length > 0 &&
  !hasHadCard(state, side) &&
  cardsFor(moment).some((card) => couldHold(state, side, card) && CARDS[card].uses(state, side, moment).length > 0);

const FIELDS = Object.keys(useFields) as (keyof Use)[];

function checkCard(state: State, command: CommandOf<'play'>, moment: Moment): Refusal | undefined {
  const { side, card } = command;
  const name = CARD_NAMES[card];
  if (!usesCards(state)) return refusal('no-cards', '4.9', 'This battle is played without command cards');
  const unheld = checkHeld(state, side, card);
  if (unheld) return unheld;
  if (hasHadCard(state, side)) return refusal('one-card', '8.3', 'A side plays only one card for each activation');
  if (!playable(state, side).includes(card))
    return refusal('cancelled', 'card-miscommunication', `${name} was cancelled, and cannot be played again this turn`);
  if (!CARDS[card].moments.includes(moment)) return refusal('wrong-time', '4.9.1', `This is not the time for ${name}`);
  const fits = (use: Use): boolean =>
    use.unit === command.unit && FIELDS.every((field) => use[field] === command[field]);
  if (usesNow(state, side, card, moment).some(fits)) return undefined;
  const target = findUnit(state, command.unit);
  return refusal(
    'wrong-use',
    `card-${card}`,
    `${name} cannot be played ${target ? `on ${target.name} ` : ''}in that way`,
    {
      units: target ? [target.id] : [],
    },
  );
}

const takeEffect = step('card-effect', { side: Side, card: Card, use: Use }, (play, { side, card, use }) => {
  const { go } = play.state;
  if (go?.countered) {
    const { hand, shown, barred, discards } = play.state.cards[side];
    setCards(play, side, {
      hand: [...hand, card].sort(),
      shown: [...shown, card],
      barred: [...barred, card],
      discards: lessOne(discards, card),
    });
    setGo(play, { countered: false });
    return play.emit({ type: 'card-cancelled', rule: 'card-miscommunication', side, card });
  }
  const played = { card, side, units: [use.unit, use.other].filter((id) => id !== undefined) };
  const fight = fightOf(play.state);
  if (fight) setFight(play, { cards: [...fight.cards, played] });
  else if (go && card !== 'motivating-speech') setGo(play, { cards: [...go.cards, played] });
  CARDS[card].effect?.(play, use, side, card);
});

function playCard(play: Play, command: CommandOf<'play'>): void {
  const { side, card } = command;
  const given: Partial<Record<keyof Use, unknown>> = {};
  for (const field of FIELDS) if (command[field] !== undefined) given[field] = command[field];
  const use = given as Use;
  const { go } = play.state;
  discard(play, side, card);
  if (go) setGo(play, { carded: [...go.carded, side] });
  const names = [use.unit, use.other].map((id) => findUnit(play.state, id)?.name).filter((name) => name !== undefined);
  play.emit({ type: 'card-played', rule: `card-${card}`, side, card, names, ...use });
  if (CARDS[card].isCounterable) play.later(cardWindow({ side: enemyOf(side), moment: 'counter' }));
  play.later(takeEffect({ side, card, use }));
}

/** For the decisions that take a card among their other answers. */
export const cardHandler = { check: checkCard, answer: playCard };

export const cardWindow = ask(
  'card',
  { side: Side, moment: oneOf(['initiative', 'before-roll', 'assault', 'overrun', 'counter']) },
  {
    side: (_, { side }) => side,
    rule: '8.3',
    isOpen: (state, { side, moment }) => couldPlay(state, side, moment),
    about: (state) => ({ units: fightOf(state)?.strikes.map(({ target }) => target) }),
    decline: 'decline',
    options: (state, { moment }, side) => cardOptions(state, side, moment),
    on: {
      decline: goOn,
      play: { check: (state, command, { moment }) => checkCard(state, command, moment), answer: playCard },
    },
  },
);
