import seedrandom from 'seedrandom';
import { type Codec, codec, decimal, flag, integer, listOf, oneOf, shape, text, type TypeOf, union } from './codec.js';
import type { ChanceCommand, Opaque } from './contract.js';
import { sum } from './lists.js';

/** Alea's fractions are whole multiples of 2^-32. Any other state would roll NaN, or leave the range, in silence. */
const Fraction: Codec<number> = codec(
  'a part of the state of the dice',
  (value) => typeof value === 'number' && value >= 0 && value < 1 && Number.isInteger(value * 2 ** 32),
);

const DiceData = union(shape({}), {
  manual: shape({}),
  seeded: shape({ c: integer(0, 2 ** 21), s0: Fraction, s1: Fraction, s2: Fraction }),
});
type DiceData = TypeOf<typeof DiceData> & Opaque<'dice'>;
/** The seeded generator, or the manual answers so far. It is in no view, and only the engine reads it. */
export const Dice = DiceData as Codec<object> as Codec<Opaque<'dice'>>;

export const MANUAL_DICE: Opaque<'dice'> = { type: 'manual' } as DiceData;

export const seededDice = (seed: string): Opaque<'dice'> => putDown(seedrandom.alea(seed, { state: true }));

// `chances` lists every way in which a roll can fall.
const MOST_DICE = 4;
const MOST_FACES = 20;
const DiceCount = integer(1, MOST_DICE);

/** What is asked of chance: some dice, or one of several values. */
export const Request = union(shape({ rule: text, subject: text }), {
  roll: shape({ count: DiceCount, faces: integer(2, MOST_FACES) }),
  draw: shape(
    { values: listOf(shape({ value: text, weight: decimal(Number.MIN_VALUE, 1e9) }), 1) },
    { secret: flag, pool: text },
  ),
});
export type Request = TypeOf<typeof Request>;

/** A codec for the optional `decision` of a command, by which a stale one is known. */
export const DecisionId = integer(0, Number.MAX_SAFE_INTEGER);

export const Chance: Codec<ChanceCommand> = union(shape({ side: oneOf(['chance']) }, { decision: DecisionId }), {
  roll: shape({ dice: listOf(integer(0, 100), 1, 100) }),
  draw: shape({ value: text }),
});

export function satisfies(command: ChanceCommand, request: Request): boolean {
  if (request.type === 'draw') {
    return command.type === 'draw' && request.values.some(({ value }) => value === command.value);
  }
  const isFace = (die: number): boolean => die >= 1 && die <= request.faces;
  return command.type === 'roll' && command.dice.length === request.count && command.dice.every(isFace);
}

export const describeRequest = (request: Request): string =>
  request.type === 'roll'
    ? `a roll of ${request.count}d${request.faces} for ${request.subject}`
    : `a draw for ${request.subject}, of ${request.values.map(({ value }) => value).join(', ')}`;

const throws = (count: number, faces: number): number[][] =>
  count === 0
    ? [[]]
    : throws(count - 1, faces).flatMap((rest) => Array.from({ length: faces }, (_, i) => [...rest, i + 1]));

export function chancesOf(request: Request): { command: ChanceCommand; probability: number }[] {
  if (request.type === 'roll') {
    const all = throws(request.count, request.faces);
    return all.map((dice) => ({ command: { type: 'roll', side: 'chance', dice }, probability: 1 / all.length }));
  }
  const total = sum(request.values.map(({ weight }) => weight));
  return request.values.map(({ value, weight }) => ({
    command: { type: 'draw', side: 'chance', value },
    probability: weight / total,
  }));
}

const PARSED = new Map<string, { readonly count: number; readonly faces: number }>();

/** "2d6" as numbers. A roll that no save could hold is a fault of the rules, and shows with seeded dice too. */
export function diceIn(dice: string): { readonly count: number; readonly faces: number } {
  let parsed = PARSED.get(dice);
  if (!parsed) {
    const [count = 0, faces = 0] = dice.split('d').map(Number);
    if (!DiceCount.is(count) || !integer(1, MOST_FACES).is(faces))
      throw new Error(`cannot roll ${dice}: a roll is 1 to ${MOST_DICE} dice of up to ${MOST_FACES} faces`);
    PARSED.set(dice, (parsed = { count, faces }));
  }
  return parsed;
}

export function cast(request: Request, random: Cup): ChanceCommand {
  if (request.type === 'roll') {
    const dice: number[] = [];
    while (dice.length < request.count) dice.push(1 + Math.floor(random() * request.faces));
    return { type: 'roll', side: 'chance', dice };
  }
  const { values } = request;
  let left = random() * values.reduce((total, { weight }) => total + weight, 0);
  const drawn = values.find(({ weight }) => (left -= weight) < 0) ?? values.at(-1);
  return { type: 'draw', side: 'chance', value: drawn?.value ?? '' };
}

/** Seeded dice, taken up for the length of one `apply`. */
export type Cup = seedrandom.StatefulPRNG<seedrandom.State.Alea>;

/** The generator that was put down last. Most games go straight on, and it is dear to set one up. */
let spare: { readonly cup: Cup; readonly state: seedrandom.State.Alea } | undefined;

/** Manual dice have none. */
export function cupOf(dice: Opaque<'dice'>): Cup | undefined {
  const data = dice as DiceData;
  if (data.type === 'manual') return undefined;
  const last = spare;
  spare = undefined;
  const goesOn = last?.state.s0 === data.s0 && last.state.s1 === data.s1 && last.state.s2 === data.s2;
  return goesOn && last.state.c === data.c ? last.cup : seedrandom.alea('', { state: data });
}

/** The dice after all that has been cast. */
export function putDown(cup: Cup): Opaque<'dice'> {
  const state = cup.state();
  spare = { cup, state };
  return { type: 'seeded', c: state.c, s0: state.s0, s1: state.s1, s2: state.s2 } as DiceData;
}
