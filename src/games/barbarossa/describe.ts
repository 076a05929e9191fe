import { counted, inWords } from '../../core/lists.js';
import { makeResult } from '../../systems/close-combat/table.js';
import type { Event } from './events.js';
import { type Forecast, type Order, type Phase, SIDE_NAMES } from './terms.js';
import type { Modifier } from './types.js';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

export const PHASES: Readonly<Record<Phase, string>> = {
  'soviet-set-up': 'Soviet set-up',
  'axis-set-up': 'Axis set-up',
  start: 'start phase',
  'axis-first-movement': 'Axis first movement phase',
  'axis-combat': 'Axis combat phase',
  'axis-second-movement': 'Axis second movement phase',
  'soviet-movement': 'Soviet movement phase',
  'leader-withdrawal': 'leader withdrawal phase',
  'soviet-combat': 'Soviet combat phase',
  'soviet-reinforcement': 'Soviet reinforcement phase',
  'axis-reinforcement': 'Axis reinforcement phase',
  end: 'end phase',
};

export const FORECASTS: Readonly<Record<Forecast, string>> = {
  clear: 'clear',
  mud: 'mud',
  'late-mud': 'mud, but not for the Axis first movement and combat',
  frozen: 'frozen',
  snow: 'snow',
  spring: 'spring',
};

export const ORDERS: Readonly<Record<Order, string>> = {
  leningrad: 'take Leningrad',
  'isolate-leningrad': 'cut the railways to Leningrad',
  smolensk: 'take Smolensk',
  kiev: 'take Kiev',
  typhoon: 'close on Moscow',
  south: 'take Kharkov or Kursk',
  sevastopol: 'take Sevastopol',
};

const signed = (value: number): string => (value > 0 ? `+${value}` : `${value}`);
export const points = (count: number): string => counted(count, 'movement point');

/** The names, and a verb that agrees with them. */
const they = ({ names }: { names: readonly string[] }, one: string, many = one.replace(/s\b/, '')): string =>
  `${inWords(names)} ${names.length === 1 ? one : many}`;

function because(modifiers: readonly Modifier[]): string {
  const each = ({ op, value, reason, rule }: Modifier): string =>
    `${op === 'multiply' ? 'halved' : signed(value)} for ${reason} [${rule}]`;
  return modifiers.length > 0 ? ` (${modifiers.map(each).join('; ')})` : '';
}

function moveBegun(event: EventOf<'move-begun'>): string {
  if (event.mode === 'sea') return they(event, 'embarks');
  if (event.mode === 'rail') return `${they(event, 'entrains')}, using ${counted(event.railPoints, 'rail point')}`;
  const how = event.mode === 'strategic' ? ' by strategic movement' : '';
  return `${they(event, 'sets out')}${how} with ${points(event.allowance)}${because(event.modifiers)}`;
}

function combat(event: EventOf<'combat-resolved'>): string {
  const { attackers, defenders, hexes, attack, defence, ratio, column, modifiers, die, result } = event;
  const odds = `${attack} against ${defence} is ${ratio}${because(modifiers)}${column === ratio ? '' : `, fought at ${column}`}`;
  const ending = die === null ? 'the attackers are wiped out' : `a roll of ${die} gives ${makeResult(result)}`;
  return `${they(attackers, 'attacks')} ${inWords(defenders.names)} in ${inWords(hexes)}: ${odds}; ${ending}`;
}

function score({ total, cities, leaders, orders, losses, handicap }: EventOf<'scored'>): string {
  const parts = [
    [cities, 'cities'],
    [leaders, 'Soviet leaders'],
    [-orders, 'missed orders'],
    [-losses, 'losses'],
    [handicap, "the scenario's handicap"],
  ] as const;
  const told = parts.filter(([value]) => value !== 0).map(([value, what]) => `${signed(value)} for ${what}`);
  return `The Axis has ${counted(total, 'victory point')}${told.length > 0 ? `: ${told.join(', ')}` : ''}`;
}

export const verdict = ({ winner, level }: Pick<EventOf<'game-over'>, 'winner' | 'level'>): string =>
  winner === null ? 'a draw' : `a ${level} victory for ${SIDE_NAMES[winner]}`;

function ending({ winner, level, victoryPoints, rule }: EventOf<'game-over'>): string {
  const result = verdict({ winner, level });
  if (rule === '19.1' && winner === 'axis') return `Moscow has fallen: ${result}`;
  return `The game ends on ${counted(victoryPoints, 'victory point')}: ${result}`;
}

const SENTENCES: { readonly [Type in Event['type']]: (event: EventOf<Type>) => string } = {
  'phase-begun': ({ turn, phase }) => `Turn ${turn}, ${PHASES[phase]}`,
  'weather-rolled': ({ die, forecast, air }) =>
    `A weather roll of ${die} gives ${FORECASTS[forecast]}, and ${counted(air, 'air unit')}`,
  'weather-changed': ({ weather }) => `The weather is now ${weather}`,
  'order-rolled': ({ die, order }) =>
    `On a roll of ${die}, Hitler ${order ? `orders the army to ${ORDERS[order]}` : 'gives no order'}`,
  'order-judged': ({ order, met }) => `Hitler's order to ${ORDERS[order]} ${met ? 'is met' : 'is not met'}`,
  'cut-off': (event) => `${they(event, 'is', 'are')} cut off`,
  selected: ({ name }) => `${name} is selected`,
  'move-begun': moveBegun,
  moved: (event) =>
    `${they(event, 'moves')} from ${event.from} to ${event.to}${event.cost > 0 ? ` for ${points(event.cost)}` : ''}`,
  halted: (event) => `${they(event, 'is', 'are')} stopped in ${event.hex} by an enemy zone of control`,
  'move-ended': (event) => `${they(event, 'stops')} in ${event.hex}`,
  'remainder-dropped': ({ picks }) =>
    `The rest of the command (${counted(picks.length, 'pick')}) is dropped, as the position has changed`,
  'attack-declared': ({ name, hex }) => `${name} will attack ${hex}`,
  'overrun-declared': (event) => `${they(event, 'overruns')} ${event.hex} for ${points(event.cost)}`,
  'attack-cancelled': ({ hexes }) => `The attack on ${inWords(hexes)} is off, as one side has no unit left there`,
  'air-committed': ({ hexes, left }) => `An Axis air unit joins the combat in ${inWords(hexes)}, leaving ${left}`,
  'rail-interdicted': ({ hex, left }) => `An Axis air unit closes the railway in ${hex}, leaving ${left}`,
  'combat-resolved': combat,
  'step-lost': ({ name, strength }) => `${name} loses a step, and now has a strength of ${strength}`,
  eliminated: ({ name, hex }) => `${name} is eliminated in ${hex}`,
  retreated: ({ name, from, to }) => `${name} retreats from ${from} to ${to}`,
  advanced: ({ name, from, to }) => `${name} advances from ${from} to ${to}`,
  'leader-revealed': ({ name, hex, rating }) =>
    `The leader in ${hex} is ${name}, ${rating === '*' ? 'who cannot command' : `rated ${rating}`}`,
  'leader-withdrawn': ({ name, hex }) => `${name} leaves ${hex} for the leader pool`,
  'leaders-arrived': ({ count }) => `The leader pool gains ${counted(count, 'leader')}`,
  restored: ({ name, strength }) => `${name} is restored to a strength of ${strength}`,
  rebuilt: ({ name, hex, steps }) =>
    steps > 0
      ? `${name} is rebuilt in ${hex} with ${counted(steps, 'step')}`
      : `${name} is drawn, but has no reduced side, so the point is lost`,
  placed: ({ name, hex }) => `${name} is placed in ${hex}`,
  'militia-called': ({ city }) => `The militia of ${city} is called out`,
  'limit-lifted': ({ nation }) => `The ${nation === 'finnish' ? 'Finns' : 'Romanians'} may now cross their limit`,
  'town-entered': ({ name, side }) => `${name} is claimed by ${SIDE_NAMES[side]}`,
  'control-changed': ({ name, side }) => `${name} passes to ${SIDE_NAMES[side]}`,
  scored: score,
  'game-over': ending,
};

export const describe = (event: Event): string => `${(SENTENCES[event.type] as (event: Event) => string)(event)}.`;
