import type { Components } from '../components.js';
import { type Card, CARD_NAMES } from '../terms.js';
import { dice, fireModes, spotting, terrain } from './charts.js';
import { formationCards } from './formations.js';
import { unitCards } from './units.js';

const DECK_SIZE = 14;

/** `CARD_NAMES` lists the German, Soviet and neutral decks in turn. The book omits how many copies a card has. */
const deck = (place: number): Card[] =>
  (Object.keys(CARD_NAMES) as Card[]).slice(place * DECK_SIZE, (place + 1) * DECK_SIZE);

/** A stand-in for what comes in the box. An owner of the game can put the printed figures in its place. */
export const components: Components = {
  dice,
  terrain,
  spotting,
  fireModes,
  units: { origin: 'stand-in', cards: unitCards },
  formations: { origin: 'stand-in', cards: formationCards },
  decks: { origin: 'stand-in', german: deck(0), soviet: deck(1), neutral: deck(2) },
};
