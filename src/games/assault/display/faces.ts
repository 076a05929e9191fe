// What a counter or a card shows.
import { badge } from '../../../core/display/display.js';
import { counted } from '../../../core/lists.js';
import type { Badge, Emblem, Face } from '../../../core/display/picture.js';
import type { Corner } from '../../../hex/facing.js';
import type { UnitCard } from '../components.js';
import { MARKERS } from '../describe.js';
import { boardOf, cardOf } from '../theatre.js';
import { findUnit, isActivated, isHalf, isInfantry } from '../rules/units.js';
import type { Recruit, State, Unit } from '../state.js';
import type { Experience, Marker, Side } from '../terms.js';

const CLASSES: Readonly<Record<string, Emblem>> = {
  'at-rifle': 'anti-tank',
  'at-support': 'anti-tank',
  'light-at': 'anti-tank',
  'medium-at': 'anti-tank',
  'heavy-at': 'anti-tank',
  'heavy-aa': 'anti-aircraft',
  recon: 'reconnaissance',
  truck: 'transport',
};
const ARMS: Readonly<Record<UnitCard['arm'], Emblem>> = {
  infantry: 'infantry',
  artillery: 'artillery',
  vehicle: 'armour',
};

const ACTION_MARKERS: Readonly<Record<Marker, string>> = {
  normal: 'ACT',
  fast: 'FAST',
  delayed: 'DLAY',
  digging: 'DIG',
  firing: 'FIRE',
  turret: 'TURR',
  'move-fire': 'M+F',
  'fire-move': 'F+M',
  loaded: 'LOAD',
};

const RANKS: Readonly<Record<Experience, string>> = {
  recruit: 'REC',
  regular: '',
  hardened: 'HARD',
  veteran: 'VET',
  elite: 'ELIT',
};

/** In degrees clockwise from the top of the map. */
const bearingOf = (state: State, corner: Corner): number =>
  (corner * 60 + (boardOf(state).layout.hexes === 'flat' ? 30 : 0)) % 360;

/** Without its calibre or its year, to fit a counter: "Pak 36". */
const modelOf = ({ name }: UnitCard): string => name.replace(/^[\d.]+ ?[cm]m (?=\S)| '\d\d$/g, '');

/** A counter with no markers on it. Its figures are the strength that it has left, and its movement. */
export function faceOf(state: State, recruit: Omit<Recruit, 'force'>, damage = 0): Face {
  const { id, side, name, experience, sapper, core } = recruit;
  const card = cardOf(state, recruit);
  return {
    id,
    side,
    name,
    designation: id.slice(0, 6),
    emblem: CLASSES[card.class] ?? ARMS[card.arm],
    size: modelOf(card),
    figures: `${Math.max(0, card.strength - damage)}-${card.movement}`,
    badges: [
      ...badge(RANKS[experience], RANKS[experience], experience),
      ...badge(sapper, 'SAP', 'sappers'),
      ...badge(core !== undefined, 'CORE', 'of the core'),
    ],
  };
}

const markersOf = (state: State, { damage, marker, morale, melee, immobilised, winded, carrier }: Unit): Badge[] => [
  ...badge(morale === 'suppressed', 'SUP', 'suppressed'),
  ...badge(morale === 'fallback', 'FALL', 'falling back'),
  ...badge(damage, `-${damage}`, counted(damage, 'damage point')),
  ...badge(immobilised, 'IMM', 'immobilised'),
  ...badge(melee, melee === 'active' ? 'CC' : 'cc', `${melee} close combat`),
  ...(marker ? [{ text: ACTION_MARKERS[marker], name: `marked ${MARKERS[marker]}` }] : []),
  ...badge(winded, 'AD-1', 'one attack die fewer'),
  ...badge(carrier, 'RIDE', `aboard ${findUnit(state, carrier)?.name}`),
];

export function faceOnMap(state: State, unit: Unit): Face {
  const face = faceOf(state, unit, unit.damage);
  return {
    ...face,
    ...(isHalf(state, unit) && { flipped: true }),
    ...(isActivated(unit) && state.activation?.unit !== unit.id && { spent: true }),
    ...(!isInfantry(state, unit) && unit.carrier === null && { facing: bearingOf(state, unit.facing) }),
    badges: [...markersOf(state, unit), ...face.badges],
  };
}

/** The id of a card in a tray. Copies after the first are numbered, as commands name only the kind. */
export const cardId = (side: Side, card: string, copy = 0): string =>
  `${side}:${card}${copy > 0 ? `:${copy + 1}` : ''}`;

export const cardFace = (id: string, side: Side, name: string, badges: readonly Badge[] = []): Face => ({
  id,
  side,
  name,
  designation: name.slice(0, 6).trim(),
  emblem: 'unknown',
  figures: '',
  badges,
});
