import { counted, inWords, tally } from '../../core/lists.js';
import type { Event } from './events.js';
import { type Action, CARD_NAMES, type Marker, type Side, SIDE_NAMES } from './terms.js';
import type { Modifier } from './types.js';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

export const COLOURS: Readonly<Record<string, string>> = { R: 'red', Y: 'yellow', G: 'green', B: 'blue' };
const SYMBOLS: Readonly<Record<string, string>> = { '-': 'blank', S: 'suppression', D: 'damage', C: 'critical hit' };

export const faceName = (face: string, and = ' and '): string =>
  face
    .split('')
    .map((symbol) => SYMBOLS[symbol] ?? symbol)
    .join(and);

const they = (side: Side): string => SIDE_NAMES[side].replace('the', 'The');
const faces = (rolled: readonly string[]): string => inWords(rolled.map((face) => faceName(face, '+'))) || 'nothing';
const dice = (pool: string): string =>
  inWords([...tally(pool.split(''))].map(([die, count]) => `${count} ${COLOURS[die] ?? die}`)) || 'no dice';
const forPoints = (cost: number): string => (cost > 0 ? ` for ${counted(cost, 'movement point')}` : '');

/** `way` is the corner in words. */
export const turned = ({ name, cost }: EventOf<'turned'>, way: string): string =>
  `${name} turns to ${way}${forPoints(cost)}`;

function because(modifiers: readonly Modifier[]): string {
  const each = ({ op, value, of, reason, rule }: Modifier): string =>
    `${op === 'add' ? `${value > 0 ? '+' : ''}${value} ${of}` : `${of} cut`} for ${reason} [${rule}]`;
  const told = modifiers.filter(({ reason }) => reason !== 'the unit card');
  return told.length > 0 ? ` (${told.map(each).join('; ')})` : '';
}

export const ACTIONS: Readonly<Record<Action, string>> = {
  normal: 'for a normal action',
  fast: 'for a fast action',
  fire: 'to fire',
  'move-fire': 'to move and fire',
  'fire-move': 'to fire and move',
  'dig-in': 'to dig in',
  unload: 'to get off its vehicle',
  resume: 'to resume its close combat',
  indirect: 'to fire indirectly',
  smoke: 'to lay smoke',
};

export const MARKERS: Readonly<Record<Marker, string>> = {
  normal: 'Normal Action',
  fast: 'Fast Action',
  delayed: 'Delayed Action',
  digging: 'Digging In',
  firing: 'Firing',
  turret: 'Turret Firing',
  'move-fire': 'Move and Fire',
  'fire-move': 'Fire and Move',
  loaded: 'as having boarded',
};

const STRIKES: Readonly<Record<EventOf<'attacked'>['kind'], string>> = {
  direct: 'fires at',
  indirect: 'fires indirectly at',
  stray: 'may hit its friend',
  'last-shot': 'takes a last shot at',
  terrain: 'may damage',
  melee: 'fights at close quarters with',
  'running-gear': 'goes for the running gear of',
  daredevil: 'strikes first at',
};

function marked({ name, damage, half, marker, morale, melee, immobilised, winded }: EventOf<'marked'>): string {
  const parts = [
    damage !== undefined && `has ${damage} damage${half ? ', on its half side' : ''}`,
    immobilised !== undefined && (immobilised ? 'is immobilised' : 'can move again'),
    morale !== undefined && (morale === null ? 'recovers' : morale === 'fallback' ? 'falls back' : 'is suppressed'),
    marker !== undefined && (marker === null ? 'loses its action marker' : `is marked ${MARKERS[marker]}`),
    melee !== undefined &&
      (melee === null
        ? 'is out of close combat'
        : `is marked ${melee === 'active' ? 'Active' : 'Inactive'} Close Combat`),
    winded !== undefined && `${winded ? 'takes' : 'loses'} the Attack Die -1 marker`,
  ];
  return `${name} ${inWords(parts.filter((part) => part !== false)) || 'is unchanged'}`;
}

function hit({ targetName, marks: { C, D, S }, modifiers }: EventOf<'hit'>): string {
  const parts = [
    C > 0 && counted(C, 'critical hit'),
    D > 0 && `${D} damage`,
    S > 0 && counted(S, 'suppression'),
  ].filter((part) => part !== false);
  return `${targetName} takes ${inWords(parts) || 'no hit'}${because(modifiers)}`;
}

export const verdict = ({ winner, level }: Pick<EventOf<'game-over'>, 'winner' | 'level'>): string =>
  winner === null ? 'a draw' : `a ${level === 'win' ? '' : `${level} `}victory for ${SIDE_NAMES[winner]}`;

const SENTENCES: { readonly [Type in Event['type']]: (event: EventOf<Type>) => string } = {
  'battle-begun': ({ title }) => `The battle begins: ${title}`,
  'phase-begun': ({ turn, phase }) =>
    phase === 'set-up' ? 'Set-up' : `Turn ${turn}, ${phase}${phase === 'reinforcements' ? '' : ' phase'}`,
  'formation-drawn': ({ side, name }) => `${they(side)} draw the formation ${name}`,
  'formation-taken': ({ side, name }) => `${they(side)} take the formation ${name}`,
  'formation-laid': ({ side, name }) => `${they(side)} lay the formation ${name} face down`,
  mustered: ({ side, name }) => `${they(side)} get ${name}`,
  'force-rolled': ({ side, die, needs }) =>
    `${they(side)} roll ${die} for ${needs === undefined ? 'their extra units' : `reinforcements, needing ${needs}`}`,
  assigned: ({ side, area }) => `${they(side)} send a force to the area ${area}`,
  placed: ({ name, hex, carrier }) => `${name} is placed in ${hex}${carrier === null ? '' : `, aboard ${carrier}`}`,
  'rolled-off': ({ totals, first }) =>
    `The Germans roll ${totals.german} and the Soviets ${totals.soviet}: ${first ? `${SIDE_NAMES[first]} go first` : 'a tie'}`,
  'card-drawn': ({ side, card }) =>
    card ? `The card that ${SIDE_NAMES[side]} draw is ${CARD_NAMES[card]}` : `${they(side)} draw a card`,
  'card-discarded': ({ side, card }) => `${they(side)} discard ${CARD_NAMES[card]}`,
  'deck-shuffled': ({ side }) => `${they(side)} shuffle their discards into a new deck`,
  'card-played': ({ side, card, names }) =>
    `${they(side)} play ${CARD_NAMES[card]}${names.length > 0 ? ` on ${inWords(names)}` : ''}`,
  'card-cancelled': ({ side, card }) => `${CARD_NAMES[card]} is cancelled, and goes back to ${SIDE_NAMES[side]}`,
  'hand-shown': ({ side, cards }) =>
    `${they(side)} show their hand: ${inWords(cards.map((card) => CARD_NAMES[card])) || 'nothing'}`,
  'point-allocated': ({ side, unitCard }) => `${they(side)} put a command point on ${unitCard}`,
  'point-spent': ({ side, unitCard }) => `${they(side)} use a command point on ${unitCard}`,
  'points-changed': ({ side, by }) =>
    `${they(side)} ${by > 0 ? 'gain' : 'lose'} ${counted(Math.abs(by), 'command point')}`,
  passed: ({ side }) => `${they(side)} pass`,
  activated: ({ name, action }) => `${name} is activated ${ACTIONS[action]}`,
  'error-rolled': ({ name, die, penalty }) =>
    `${name} rolls ${die} for mishaps, and loses ${penalty > 0 ? counted(penalty, 'movement point') : 'no movement'}`,
  moved: ({ name, from, to, cost }) =>
    from === to ? `${name} gets off in ${to}` : `${name} moves from ${from} to ${to}${forPoints(cost)}`,
  turned: (event) => turned(event, `corner ${event.facing}`),
  boarded: ({ name, carrierName }) => `${name} boards ${carrierName}`,
  exited: ({ name, hex }) => `${name} leaves the map from ${hex}`,
  'remainder-dropped': ({ picks }) =>
    `The rest of the command (${counted(picks.length, 'pick')}) is dropped, as the position has changed`,
  attacked: ({ name, targetName, kind }) => `${name} ${STRIKES[kind]} ${targetName}`,
  'spotting-rolled': ({ name, targetName, dice: rolled, needs, modifiers, spotted }) =>
    `${name} ${spotted ? 'spots' : 'fails to spot'} ${targetName}${rolled.length > 0 ? `, rolling ${inWords(rolled.map(String))} for a ${needs}` : ''}${because(modifiers)}`,
  'dice-sifted': ({ dice: pool, faces: rolled, kept }) =>
    `A first roll of ${dice(pool)} shows ${faces(rolled)}, and keeps ${dice(kept)}`,
  'dice-rolled': (event) =>
    `Against ${event.targetName}, the attack (${dice(event.attack)}) shows ${faces(event.faces)}; the defence (${dice(event.defence)}) shows ${faces(event.defenceFaces)}${because(event.modifiers)}`,
  're-rolled': ({ was, face }) =>
    `An attack die that showed ${faceName(was)} is rolled again, and shows ${faceName(face)}`,
  hit,
  'critical-rolled': ({ targetName, faces: rolled, defenceFaces, result }) =>
    `The critical hit on ${targetName} rolls ${faces(rolled)} against ${faces(defenceFaces)}, leaving ${result ? faceName(result) : 'nothing'}`,
  'smoke-laid': ({ hex, faces: rolled, markers }) =>
    `A roll of ${faces(rolled)} puts ${counted(markers, 'smoke marker')} in ${hex}`,
  'smoke-thinned': ({ hexes }) => `The smoke thins in ${inWords(hexes)}`,
  'trench-dug': ({ hex }) => `There is now a trench in ${hex}`,
  marked,
  eliminated: ({ name, hex }) => `${name} is eliminated in ${hex}`,
  'objective-taken': ({ side, hex }) => `${they(side)} take the objective in ${hex}`,
  'battle-over': (event) =>
    `The battle is ${verdict(event)}; the Germans score ${event.points.german} and the Soviets ${event.points.soviet}`,
  'experience-changed': ({ name, die, experience }) =>
    `${name} ${die === null ? 'is rebuilt' : `rolls ${die}`}, and is ${experience}`,
  'game-over': (event) => `The game ends in ${verdict(event)}`,
};

export const describe = (event: Event): string => `${(SENTENCES[event.type] as (event: Event) => string)(event)}.`;
