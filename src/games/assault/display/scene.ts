// Hands, unused command points, face-down formations and a screened set-up come from the view, as the state's are invented.
import { badge, track } from '../../../core/display/display.js';
import { capitalised, counted, inWords, tally } from '../../../core/lists.js';
import type { Face, Marker, PlacedFace, Scene } from '../../../core/display/picture.js';
import { verdict } from '../describe.js';
import { battleOf, cardOf, formationOf, usesCards, usesPoints } from '../theatre.js';
import { findUnit } from '../rules/units.js';
import { objectivesHeld } from '../rules/victory.js';
import type { State, Unit } from '../state.js';
import { CARD_NAMES, type Side, SIDE_NAMES, SIDES } from '../terms.js';
import type { View } from '../view.js';
import { atlasOfBattle } from './atlas.js';
import { cardFace, cardId, faceOf, faceOnMap } from './faces.js';

const ofBoth = (figure: (side: Side) => number): string =>
  SIDES.map((side) => `${capitalised(side)} ${figure(side)}`).join(', ');

function commandPoints(state: State, { free, unused, unusedCount, used }: View['commandPoints'][Side]): string {
  const cards = [...tally(unused ?? [])].map(([card, count]) => `${count} on ${cardOf(state, { card }).name}`);
  const placed = unused && unusedCount > 0 ? cards.join(', ') : `${unusedCount} on unit cards`;
  return `${placed}; ${free} free; ${used.length} used`;
}

function tracksOf(state: State, view: View): Scene['tracks'] {
  const { title, turns, objectives } = battleOf(state);
  const { outcome, campaign, phase, go } = state;
  const inEffect = [
    ...state.lasting,
    ...[go, ...state.fights].flatMap((each) => each?.cards ?? []).map(({ card }) => card),
  ];
  return [
    ...track('Result', outcome && capitalised(verdict(outcome))),
    ...track('Battle', campaign && title),
    ...track('Turn', `${state.turn} of ${turns}`),
    ...track('Phase', capitalised(phase)),
    ...track('Initiative', phase !== 'set-up' && capitalised(state.initiative)),
    ...track('Passes in a row', phase === 'action' && state.passes > 0 && `${state.passes}`),
    ...track('Objectives', objectives.length > 0 && ofBoth((side) => objectivesHeld(state, side))),
    ...track('Campaign points', campaign && ofBoth((side) => campaign.points[side])),
    ...track('Cards in hand', usesCards(state) && ofBoth((side) => view.cards[side].handSize)),
    ...track('Cards in deck', usesCards(state) && ofBoth((side) => view.cards[side].deckSize)),
    ...track('Cards in effect', inWords([...new Set(inEffect)].map((card) => CARD_NAMES[card]))),
    ...SIDES.flatMap((side) =>
      track(`${capitalised(side)} command points`, usesPoints(state) && commandPoints(state, view.commandPoints[side])),
    ),
  ];
}

function countersOf(state: State, view: View): PlacedFace[] {
  const height = ({ id, carrier }: Unit): number => (id === state.activation?.unit ? 2 : Number(carrier === null));
  return SIDES.flatMap((side) => view.units[side])
    .toSorted((one, other) => height(one) - height(other))
    .map((unit) => ({ ...faceOnMap(state, unit), hex: unit.hex }));
}

function goalMarkers(state: State): Marker[] {
  const { objectives, victory } = battleOf(state);
  const goal = (hex: string, text: string, name: string): Marker => ({ hex, kind: 'objective', text, name });
  return [
    ...objectives.map((hex) => {
      const side = state.control.find((held) => held.hex === hex)?.side;
      return side
        ? { ...goal(hex, 'OBJ', `objective, held by ${SIDE_NAMES[side]}`), side }
        : goal(hex, 'OBJ', 'objective');
    }),
    ...(victory.type === 'exit' ? [goal(victory.hex, 'EXIT', 'the way off the map')] : []),
    ...(victory.type === 'bridge'
      ? [goal(victory.bridge, 'BRDG', 'the bridge'), goal(victory.beyond, 'GOAL', 'the far end of the bridge')]
      : []),
  ];
}

function markersOf(state: State): Marker[] {
  const { activation, fights, smoke, trenches } = state;
  const strikes = fights
    .flatMap((fight) => fight.strikes)
    .flatMap((strike): Marker[] => {
      const [attacker, target] = [findUnit(state, strike.attacker), findUnit(state, strike.target)];
      if (!attacker || !target) return [];
      const { hex, side } = attacker;
      return [
        {
          hex,
          side,
          kind: 'attack',
          text: 'ATK',
          name: `${attacker.name} attacks ${target.name}`,
          ...(hex !== target.hex && { toward: [target.hex] }),
        },
      ];
    });
  const aimed = activation?.action === 'smoke' && !activation.over ? activation.path : [];
  return [
    ...goalMarkers(state),
    ...[...new Set(trenches)].map((hex): Marker => ({ hex, kind: 'works', text: 'TR', name: 'trench' })),
    ...[...tally(smoke)].map(([hex, count]): Marker => ({
      hex,
      kind: 'smoke',
      text: `${count}`,
      name: counted(count, 'smoke marker'),
    })),
    ...aimed.map((hex): Marker => ({ hex, kind: 'note', text: 'AIM', name: 'chosen for smoke' })),
    ...strikes,
  ];
}

/** Of a hidden hand, only the cards that have been shown. */
function handOf(view: View, side: Side): Face[] {
  const { hand, shown, barred } = view.cards[side];
  return [...tally(hand ?? shown)].flatMap(([card, count]) => {
    const among = (cards: readonly string[], copy: number): boolean =>
      copy < cards.filter((each) => each === card).length;
    return Array.from({ length: count }, (_, copy) =>
      cardFace(cardId(side, card, copy), side, CARD_NAMES[card], [
        ...badge(among(shown, copy), 'SEEN', 'the enemy has seen it'),
        ...badge(among(barred, copy), 'BAR', 'cannot be played this turn'),
      ]),
    );
  });
}

function traysOf(state: State, view: View, side: Side): Scene['trays'] {
  const own = <A extends { readonly side: Side }>(items: readonly A[]): A[] =>
    items.filter((each) => each.side === side);
  const isOnMap = (id: string): boolean => view.units[side].some((unit) => unit.id === id);
  const formations = own(view.faceDown).flatMap(({ force, cards, cardCount }) =>
    Array.from({ length: cardCount }, (_, i) =>
      cardFace(cardId(side, `formation-${force}`, i), side, formationOf(state, cards?.[i] ?? '')?.name ?? 'Formation'),
    ),
  );
  const trays = {
    hand: handOf(view, side),
    'units to place': own(view.reserve)
      .filter(({ id }) => !isOnMap(id))
      .map((recruit) => faceOf(state, recruit)),
    'face-down formations': formations,
    'units off the map': own(view.exited).map((unit) => faceOf(state, unit, unit.damage)),
    losses: own(view.lost).map((unit) => faceOf(state, unit)),
  };
  return Object.entries(trays)
    .filter(([, counters]) => counters.length > 0)
    .map(([name, counters]) => ({ name: `${capitalised(side)} ${name}`, counters }));
}

export const scene = (state: State, view: View): Scene => ({
  ...(state.battle !== state.scenario.battles[0]?.id && { atlas: atlasOfBattle(state.scenario, state.battle) }),
  tracks: tracksOf(state, view),
  counters: countersOf(state, view),
  markers: markersOf(state),
  trays: SIDES.flatMap((side) => traysOf(state, view, side)),
});
