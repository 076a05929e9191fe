import { openQuestion } from '../../../core/agenda.js';
import { spaced } from '../../../core/display/display.js';
import { inWords, tally } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { ACTIONS } from '../describe.js';
import { formationOf } from '../theatre.js';
import { strikeBy } from '../rules/fire/re-rolls.js';
import { enemiesIn, findUnit } from '../rules/units.js';
import type { State } from '../state.js';
import { type Action, Card, CARD_NAMES, enemyOf } from '../terms.js';
import type { Assault } from '../types.js';
import { cornerName, dieName, nameOf, namesIn, unitCardName } from './names.js';

type ByQuestion<A> = Partial<Record<Assault['question'], A>>;

const now = <A>(state: State, table: ByQuestion<A>): A | undefined => table[openQuestion(state) as Assault['question']];

const DECLINES: ByQuestion<string> = {
  discard: 'Keep the rest of the hand',
  reaction: 'Hold fire',
  card: 'Play no card',
  're-roll': 'Let the dice stand',
};

function formation(state: State, id: string): string {
  const found = formationOf(state, id);
  if (!found) return id;
  const units = [...tally(found.units)].map(([card, count]) => `${count} × ${unitCardName(state, card)}`);
  return `${found.name} (${found.experience}): ${units.join(', ')}`;
}

const ANSWERS: Readonly<Record<string, string>> = {
  hull: 'Strike at the hull',
  'running-gear': 'Go for the running gear',
  fire: 'Take a last shot',
  hold: 'Hold fire',
  stand: 'Stand, and take 1 damage',
  'fall-back': 'Fall back',
};
const answer = (_: State, option: string): string | undefined =>
  Object.hasOwn(ANSWERS, option) ? ANSWERS[option] : undefined;

const CHOICES: ByQuestion<(state: State, option: string) => string | undefined> = {
  formation,
  'face-down': formation,
  'unit-type': (state, card) => `Take ${unitCardName(state, card)}`,
  area: (_, area) => `Set up in the area ${spaced(area)}`,
  raid: (_, card) => (Card.is(card) ? `Make them discard ${CARD_NAMES[card]}` : undefined),
  opponent: (state, id) => `Fight ${nameOf(state, id)}`,
  aim: answer,
  'last-shot': answer,
  commissar: answer,
  displacement: (state, id) => `Give up ${nameOf(state, id)}`,
  'lost-point': (state, card) => `Lose a point from ${unitCardName(state, card)}`,
};

const REMOVALS = { damage: 'damage', immobilised: 'its Immobilised marker', morale: 'its morale marker' };

function play(state: State, { side, card, unit, other, remove, hex, die, unitCard }: CommandOf<'play'>): string {
  const units = [unit, other].filter((id) => id !== undefined);
  const strike = strikeBy(state, card === 'illusion' ? enemyOf(side) : side);
  return [
    `Play ${CARD_NAMES[card]}`,
    units.length > 0 && `on ${namesIn(state, units)}`,
    remove && `to remove ${REMOVALS[remove]}`,
    die !== undefined && `on ${dieName(strike, die)}`,
    unitCard !== undefined && `${hex ? 'to raise' : 'with a point from'} ${unitCardName(state, unitCard)}`,
    hex && `in ${hex}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function place(state: State, { unit, hex, facing, carrier, dismount }: CommandOf<'place'>): string {
  const how =
    carrier === undefined
      ? facing !== undefined && `facing ${cornerName(state, facing)}`
      : `aboard ${nameOf(state, carrier)}`;
  return [`Place ${nameOf(state, unit)} in ${hex}`, dismount && 'on foot', how].filter(Boolean).join(', ');
}

const MANNERS: Partial<Record<Action, string>> = { fast: ' by a fast action', 'move-fire': ', to fire from there' };

function move(state: State, { side, unit: id, path, action }: CommandOf<'move'>): string {
  const [name, to] = [nameOf(state, id), path.at(-1) ?? ''];
  const unit = state.screened ? undefined : findUnit(state, id);
  if (openQuestion(state) === 'fallback')
    return `Fall back to ${to}${path.length > 1 ? ` through ${inWords(path.slice(0, -1))}` : ''}`;
  if (unit?.carrier) return `Unload ${name} ${unit.hex === to ? 'where it is, to fight' : `into ${to}`}`;
  const isClosing = unit?.side === side && enemiesIn(state, unit, to).length > 0;
  return `Move ${name} ${isClosing ? 'into close combat in' : 'to'} ${to}${MANNERS[action ?? 'normal'] ?? ''}`;
}

function pass({ go, phase }: State): string {
  if (go && (go.activated.length > 0 || go.carded.includes(go.side))) return 'End the go';
  return phase === 'support' ? 'Pass for the rest of the phase' : 'Pass';
}

function stop({ activation }: State): string {
  if (activation?.action === 'smoke') return `Lay the smoke in ${inWords(activation.path) || 'no hex'}`;
  return activation?.action === 'move-fire' && !activation.fired ? 'Stop, and hold fire' : 'Stop here';
}

export const observed = (state: State, observer?: string): string =>
  observer === undefined ? '' : `, observed by ${nameOf(state, observer)}`;

const LABELS: { readonly [Type in PlayerCommand['type']]: (state: State, command: CommandOf<Type>) => string } = {
  begin: () => 'Begin',
  decline: (state) => now(state, DECLINES) ?? 'Decline',
  pass,
  choose: (state, { option }) => now(state, CHOICES)?.(state, option) ?? `Choose ${option}`,
  select: (state, { unit }) => `Place ${nameOf(state, unit)}`,
  place,
  discard: (_, { card }) => `Discard ${CARD_NAMES[card]}`,
  allocate: (state, { unitCard }) => `Put a point on ${unitCardName(state, unitCard)}`,
  play,
  activate: (state, { unit, action, observer }) =>
    `Activate ${nameOf(state, unit)} ${ACTIONS[action]}${observed(state, observer)}`,
  move,
  turn: (state, { unit, facing }) => `Turn ${nameOf(state, unit)} to face ${cornerName(state, facing)}`,
  fire: (state, { unit, target, observer }) =>
    `Fire at ${nameOf(state, target)} with ${nameOf(state, unit)}${observed(state, observer)}`,
  smoke: (_, { hex }) => `Aim smoke at ${hex}`,
  overrun: (_, { hex }) => `Overrun the gun in ${hex}`,
  board: (state, { carrier }) => `Board ${nameOf(state, carrier)}`,
  exit: () => 'Leave the map',
  stop,
  're-roll': (state, { side, die }) => `Roll ${dieName(strikeBy(state, side), die)} again`,
};

export const label = (state: State, command: PlayerCommand): string =>
  (LABELS[command.type] as (state: State, command: PlayerCommand) => string)(state, command);
