import {
  army,
  armyGroup,
  type Attack,
  brigade,
  corps,
  division,
  doomsday,
  type PlayerCommand,
  type Side,
} from 'hexcounter/doomsday';
import type { Sketch } from 'hexcounter/doomsday';
import { activating, type Game, position } from '../support.js';

/** The combat hex of `front`. Its neighbours are 0604 and 0605 to the east, 0504, 0506, and 0404 and 0405 to the west. */
export const HEX = '0505';

/** The Soviet division `79` next to the US brigade `1`, with more fields for either. At 6 to 4 the size modifier is 0. */
export const pair = (attacker = {}, defender = {}) => [
  division('79', '0605', attacker),
  brigade('1', HEX, { size: 4, spent: true, ...defender }),
];

/**
 * A position with plain chits (a D6 with no modifier), the HQs `8GA` and `V`, and `pair()` unless `units` is given.
 * The spare HQ and division hold the phase open when the activation is over.
 */
export const front = ({ units = pair(), ...sketch }: Sketch = {}, options?: Parameters<typeof position>[1]) =>
  position(
    {
      chit: {},
      ...sketch,
      units: [
        ...units,
        army('8GA', '0905'),
        corps('V', '0205'),
        ...(sketch.phase === 'nato-activation'
          ? [corps('spare HQ', '0101'), brigade('spare', '0101')]
          : [army('spare HQ', '1001'), division('spare', '1001')]),
      ],
    },
    options,
  );

export interface Order {
  side?: Side;
  hq?: string;
  unit?: string;
  hex?: string;
  attack?: Attack;
  /** More units to activate. */
  also?: string[];
}

export const attackOf = ({ side = 'pact', unit = '79', hex = HEX, attack = 'hasty' }: Order = {}) =>
  ({ type: 'attack', side, unit, hex, attack }) as const;

/** Activates the attacker, and stops at its initial movement. */
export const ready = (trial: Game, { side = 'pact', hq, unit = '79', also = [] }: Order = {}) =>
  activating(trial, side, hq ?? (side === 'pact' ? '8GA' : 'V'), unit, ...also);

export interface Script {
  /** Every roll and draw in order. A plain combat takes two: the attacker's die, then the defender's. */
  dice?: (number | string)[];
  /** Each is given, in order, as soon as it is legal. Any other decision is declined, or gets its last answer. */
  orders?: PlayerCommand[];
  /**
   * Where to stop once the orders are given: a kind of decision, perhaps after its side as in `nato participants`, or
   * the first decision after a type of event. By default, the first after the combat has its winner.
   */
  until?: string;
}

/** Plays on by a script. It counts as one `when`, so every event on the way can be expected. */
export function playOn(trial: Game, { dice = [], orders = [], until = 'combat-decided' }: Script): Game {
  const [chance, todo, route, seen] = [[...dice], [...orders], [] as PlayerCommand[], new Set<string>()];
  let { state } = trial;
  const give = (command) => {
    const result = doomsday.apply(state, command);
    if (result._tag === 'Left') return false;
    state = result.right.state;
    for (const { type } of result.right.events) seen.add(type);
    if (command.side !== 'chance') route.push(command);
    return true;
  };
  for (let [now] = doomsday.pending(state); now; [now] = doomsday.pending(state)) {
    if (now.side === 'chance') {
      const next = chance.shift();
      const answer = typeof next === 'string' ? { type: 'draw', value: next } : { type: 'roll', dice: [next] };
      if (!give({ ...answer, side: 'chance' })) break;
    } else if (todo.length > 0 && give(todo[0])) todo.shift();
    else if (todo.length === 0 && (seen.has(until) || [now.kind, `${now.side} ${now.kind}`].includes(until))) break;
    else if (now.kind === 'hq-activation') throw new Error(`Never came to ${JSON.stringify(todo[0] ?? until)}`);
    else give(now.decline ?? doomsday.legal(state, now.side).at(-1));
  }
  const scripted = dice.reduce((t: Game, each) => (typeof each === 'string' ? t.draws(each) : t.dice(each)), trial);
  return scripted.when(...route);
}

/**
 * Activates `79` and makes a hasty attack on `HEX`, unless the order says otherwise, with no help and no support but
 * what `orders` gives. It stops at the payment of losses: `fight(front(), { dice: [5, 2] })` leaves NATO 3 to pay.
 * A fresh defender takes the D6. A natural 1 or 6 changes a unit's quality, and so the maximum spread.
 */
export const fight = (trial: Game, { orders = [], ...script }: Script & Order = {}) =>
  playOn(ready(trial, script), { ...script, orders: [attackOf(script), ...orders] });

export const join = (side: Side, unit: string) => ({ type: 'join-combat', side, unit }) as const;
export const equip = (side: Side, unit: string, slot: 'primary' | 'secondary' = 'primary') =>
  ({ type: 'use-equipment', side, unit, slot }) as const;
export const guns = (side: Side, hq: string) => ({ type: 'call-artillery', side, hq }) as const;
export const helicopters = (side: Side, nation) => ({ type: 'call-helicopters', side, nation }) as const;

export const decided = (trial: Game) => trial.events.findLast((event) => event.type === 'combat-decided');

/** What a rule added to the attacker's or the defender's roll in the last combat decided. */
export const added = (trial: Game, rule: string, of: 'attack' | 'defence' = 'attack') =>
  decided(trial)
    .modifiers.filter((modifier) => modifier.rule === rule && modifier.of === of)
    .reduce((total, { value }) => total + value, 0);

const row = (name, defence, tank, carrier, more = {}) => ({
  name,
  deploy: 1,
  defence,
  tank: { primary: tank.slice(0, 4), secondary: tank.slice(4) },
  carrier: { primary: carrier.slice(0, 4), secondary: carrier.slice(4) },
  ...more,
});

/** A stand-in chart, but for the tank's 3 and 1 against a city (7.7.4.2). */
export const terrain = {
  origin: 'stand-in',
  rows: [
    row('city', 3, [3, 2, 2, 1, 2, 1, 1, 0], [4, 3, 3, 2, 2, 2, 1, 1], { artillery: -1, tankLoss: 1 }),
    row('forest', 2, [4, 3, 2, 1, 2, 1, 1, 1], [4, 3, 2, 2, 2, 2, 1, 1]),
    row('clear', 0, [6, 5, 4, 3, 3, 3, 2, 1], [3, 3, 2, 1, 2, 2, 1, 1]),
  ],
  prohibited: ['lake'],
  rivers: {
    'minor-river': { cost: 1, attack: -1 },
    canal: { cost: 1, attack: -2 },
    'major-river': { cost: 3, attack: -3 },
  },
  bridges: true,
} as const;

const values = {
  us: { equipment: { M1: 7, M60: 6, M2: 7 }, artillery: 7, helicopter: 8, engineer: 8 },
  ussr: { equipment: { T80: 8, T72: 7, T62: 6, BMP: 7 }, artillery: 8, helicopter: 7, engineer: 8 },
};

/** As `front`, with every figure that support reads pinned, and with `GSFG`, whose guns serve the stripe of `1GTA`. */
export const armed = ({ units = pair(), ...sketch }: Sketch = {}, options?) =>
  front(
    {
      charts: { terrain },
      values,
      ...sketch,
      units: [...units, armyGroup('GSFG', '1005'), army('1GTA', '0906', { hq: 'GSFG' })],
    },
    options,
  );

/** A US brigade `1` of size 6 that attacks the spent Soviet `79` of size 4. Pass `NATO` as the order. */
export const counterattack = (attacker = {}, defender = {}, sketch: Sketch = {}, ...more) =>
  armed({
    phase: 'nato-activation',
    units: [
      brigade('1', '0405', { size: 6, ...attacker }),
      division('79', HEX, { size: 4, spent: true, ...defender }),
      ...more,
    ],
    ...sketch,
  });
export const NATO = { side: 'nato', unit: '1' } as const;

export const CITY = { terrain: { city: HEX } };
