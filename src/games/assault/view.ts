// The secrets are hands, decks, unused command points, face-down formations, and set-up behind a screen.
import seedrandom from 'seedrandom';
import { Agenda } from '../../core/agenda.js';
import { integer, listOf, nullable, shape, type TypeOf } from '../../core/codec.js';
import { decisionCodec } from '../../core/decisions.js';
import type { Viewer } from '../../core/contract.js';
import { lessOne, unique } from '../../core/lists.js';
import type { Named } from '../../core/named.js';
import type { Position } from '../../core/rulebook.js';
import { checkReferences } from './check-state.js';
import { RuleId } from './citations.js';
import { PlayerCommand } from './commands.js';
import { boardOf } from './theatre.js';
import { fitting } from './rules/set-up/formations.js';
import { freeHexFor, unplaced } from './rules/set-up/placing.js';
import { unitOf } from './rules/units.js';
import type { Scenario } from './scenario.js';
import {
  type BySide,
  bySide,
  type Cards,
  type CommandPoints,
  Deck,
  faceDownFields,
  positionFields,
  publicCardFields,
  type State,
} from './state.js';
import { Card, Count, Id, QUESTIONS, type Side, SIDES } from './terms.js';
import type { Assault } from './types.js';

const Decision = decisionCodec(SIDES, QUESTIONS, RuleId, PlayerCommand);

/** What is secret from the viewer is `null`, beside its size. */
export const View = shape({
  ...positionFields,
  faceDown: listOf(shape({ ...faceDownFields, cards: nullable(listOf(Id, 1, 2)), cardCount: integer(1, 2) })),
  cards: bySide(
    shape({
      hand: nullable(listOf(Card)),
      handSize: Count,
      deck: nullable(Deck),
      deckSize: Count,
      ...publicCardFields,
    }),
  ),
  commandPoints: bySide(shape({ free: Count, unused: nullable(listOf(Id)), unusedCount: Count, used: listOf(Id) })),
  pending: listOf(Decision),
  agenda: Agenda,
});
export type View = Named<TypeOf<typeof View>>;

const eachSide = <A>(make: (side: Side) => A): BySide<A> => ({ german: make('german'), soviet: make('soviet') });

export function view(
  { scenario, agenda, dice, neutral, ...state }: State,
  viewer: Viewer<Side>,
): Omit<View, 'pending' | 'agenda'> {
  const knows = (side: Side): boolean => viewer === side || viewer === 'referee';
  const isScreened = (side: Side): boolean => state.screened && !knows(side);
  return {
    ...state,
    units: eachSide((side) =>
      state.units[side].filter(({ id }) => !isScreened(side) || !state.reserve.some((recruit) => recruit.id === id)),
    ),
    selected: eachSide((side) => (isScreened(side) ? null : state.selected[side])),
    faceDown: state.faceDown.map(({ side, force, cards }) => ({
      side,
      force,
      cards: knows(side) ? cards : null,
      cardCount: cards.length,
    })),
    cards: eachSide((side) => {
      const { hand, deck, ...open } = state.cards[side];
      return {
        ...open,
        hand: knows(side) ? hand : null,
        handSize: hand.length,
        deck: knows(side) ? deck : null,
        deckSize: deck.known.length + deck.blind,
      };
    }),
    commandPoints: eachSide((side) => {
      const { unused, ...open } = state.commandPoints[side];
      return { ...open, unused: knows(side) ? unused : null, unusedCount: unused.length };
    }),
  };
}

function shuffled<A>(items: readonly A[], random: () => number): A[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);
}

/** A hidden hand and deck are dealt from the cards that the viewer cannot account for. */
function imagineCards(scenario: Scenario, seen: View, random: () => number): Pick<State, 'cards' | 'neutral'> {
  const { decks } = scenario.components;
  const all = (cards: readonly Card[]): readonly Card[] =>
    SIDES.some((side) => seen.cards[side].handSize + seen.cards[side].deckSize + seen.cards[side].discards.length > 0)
      ? cards
      : [];
  const visible = (side: Side): Card[] => {
    const { hand, shown, deck, discards } = seen.cards[side];
    return [...(hand ?? shown), ...(deck?.known ?? []), ...discards];
  };
  const neutral = shuffled(
    SIDES.flatMap((side) => decks[side].reduce(lessOne, visible(side))).reduce(lessOne, all(decks.neutral)),
    random,
  );
  const cards = eachSide((side): Cards => {
    const { hand, handSize, deck, deckSize, ...open } = seen.cards[side];
    if (hand && deck) return { hand, deck, ...open };
    const unseen = handSize - open.shown.length;
    const own = visible(side)
      .reduce(lessOne, all(decks[side]))
      .slice(0, unseen + deckSize);
    const dealt = shuffled([...own, ...neutral.splice(0, unseen + deckSize - own.length)], random);
    return {
      hand: [...open.shown, ...dealt.slice(0, unseen)].sort(),
      deck: { known: dealt.slice(unseen), blind: 0 },
      ...open,
    };
  });
  return { cards, neutral };
}

function imagineFaceDown(scenario: Scenario, seen: View, random: () => number): State['faceDown'] {
  const forces = scenario.battles.find(({ id }) => id === seen.battle)?.forces;
  const used = [...seen.formations];
  return seen.faceDown.map(({ side, force, cards, cardCount }) => {
    const wanted = forces?.[force];
    const all = shuffled(wanted?.type === 'formation' ? fitting({ scenario }, side, wanted) : [], random);
    const dealt = cards ?? unique([...all.filter((id) => !used.includes(id)), ...all]).slice(0, cardCount);
    used.push(...dealt);
    return { side, force, cards: dealt };
  });
}

/** A side that has finished behind its screen must have put its units somewhere. */
function imagineDeployment(position: Position<Assault>): Position<Assault> {
  let state: State = { ...position, agenda: {}, dice: {} };
  for (const recruit of state.ready.flatMap((side) => unplaced(state, side, 'main'))) {
    const hex = freeHexFor(state, recruit);
    if (hex === undefined) continue;
    state = {
      ...state,
      units: {
        ...state.units,
        [recruit.side]: [...state.units[recruit.side], unitOf(recruit, boardOf(state).label(hex))],
      },
    };
  }
  return { ...position, units: state.units };
}

export function imagine(scenario: Scenario, seen: View, seed: string): Position<Assault> {
  const random = seedrandom.alea(`secrets ${seed}`);
  const { pending, agenda, ...position } = seen;
  const commandPoints = eachSide((side): CommandPoints => {
    const { unused, unusedCount, ...open } = seen.commandPoints[side];
    const cards = shuffled(
      seen.units[side].map(({ card }) => card),
      random,
    );
    const fallback = scenario.components.units.cards[0]?.id ?? '';
    return {
      ...open,
      unused: unused ?? Array.from({ length: unusedCount }, (_, i) => cards[i % cards.length] ?? fallback).sort(),
    };
  });
  const faceDown = imagineFaceDown(scenario, seen, random);
  const imagined = { ...position, ...imagineCards(scenario, seen, random), faceDown, commandPoints, scenario };
  // A view that does not fit the scenario is left as it is, for the check of the whole state to report.
  return imagined.screened && checkReferences(imagined).length === 0 ? imagineDeployment(imagined) : imagined;
}
