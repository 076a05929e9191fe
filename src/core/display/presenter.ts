// The part of the contract that a UI calls: it checks what comes in, and hands a game's `Display` only what is sound.
import { isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { Chance, MANUAL_DICE } from '../chance.js';
import { malformed, misshapen } from '../citation.js';
import { isRecord, listOf, oneOf, shape, text, union } from '../codec.js';
import type { ChanceCommand, Decision, Game, GameTypes, Presenter } from '../contract.js';
import { pending } from '../decisions.js';
import { detached } from '../detached.js';
import { type Display, PLAIN_DISPLAY, type Shading, spaced, TOTAL } from './display.js';
import { inWords, unique } from '../lists.js';
import type { OverlayQuery } from './picture.js';
import { plans } from './plans.js';
import type { Rulebook } from '../rulebook.js';
import { imagine, invent } from '../save.js';
import type { Adopt } from '../setup.js';

/** What the rest of the contract lends. */
interface Lent<T extends GameTypes> {
  readonly adopt: Adopt<T>;
  readonly admitted: (state: T['state']) => T['state'] | undefined;
  readonly view: Game<T>['view'];
  readonly describe: Game<T>['describe'];
  /** What to say of something that is not a state. */
  readonly expected: string;
}

/** Secrets are invented from a fixed seed, so that the same view always gives the same answer. */
const SEED = 'display';

const promptOfChance = ({ kind, subject }: Decision<GameTypes>): string =>
  `${kind === 'roll' ? 'Roll' : 'Draw'} for ${subject}.`;

const labelOfChance = (command: ChanceCommand): string =>
  command.type === 'roll' ? `Roll ${inWords(command.dice.map(String))}` : `Draw ${command.value}`;

/** Results have no codec, since they only go out. So one that a game cannot put into words is taken to be no result. */
function resultInWords<T extends GameTypes>(display: Display<T>, result: T['result']): string | undefined {
  if (result === undefined || result === null) return undefined;
  try {
    const words: unknown = display.describeResult(result);
    return typeof words === 'string' && !/^$|undefined|NaN|\[object/.test(words) ? words : undefined;
  } catch {
    return undefined;
  }
}

export function presenter<T extends GameTypes>(book: Rulebook<T>, lent: Lent<T>): Presenter<T> {
  const { adopt, admitted, view, describe, expected } = lent;
  const display = { ...(PLAIN_DISPLAY as object), ...book.display } as Display<T>;
  const Side = oneOf(book.sides);
  const Aim = shape({ side: Side, units: listOf(text), hex: text });
  const Query = union(shape({}), {
    reach: shape({ units: listOf(text) }),
    zoc: shape({ of: Side }),
    supply: shape({ of: Side }),
    sight: shape({ from: text }, { to: text }),
  });
  const notAState = left(malformed(`Malformed state: ${expected}`));

  return {
    overlays: Object.keys(display.overlays) as OverlayQuery['type'][],

    prompt(input, decision) {
      const state = admitted(input);
      const now = state && isRecord(decision) && pending(book, state).find(({ side }) => side === decision.side);
      if (!now) return 'Nothing is to be decided.';
      return now.side === 'chance' ? promptOfChance(now) : display.prompt(state, now);
    },

    label(input, command) {
      const state = admitted(input);
      if (state && book.codecs.command.is(command)) return display.label(state, command);
      return Chance.is(command) ? labelOfChance(command) : `Not a command of ${book.id}`;
    },

    concerns(input, command) {
      const state = admitted(input);
      const about = state && book.codecs.command.is(command) ? display.concerns(state, command) : {};
      return { units: unique(about.units ?? []), hexes: unique(about.hexes ?? []) };
    },

    describeResult: (result) => resultInWords(display, result) ?? `Not a result of ${book.id}`,

    describeTotals(input, totals) {
      const state = admitted(input);
      if (!state || !isRecord(totals)) return [];
      return Object.entries(totals)
        .filter(([, value]) => Number.isFinite(value))
        .map(([key, value]) => display.describeTotal(state, key, value, totals) ?? TOTAL.count(spaced(key), value));
    },

    narrator(input) {
      const [{ narrate }, scenario] = [display, adopt(input)];
      if (!narrate || isLeft(scenario)) return describe;
      return (event) => (book.codecs.event.is(event) ? narrate(scenario.right, event) : describe(event));
    },

    atlas: (scenario) => detached(map(display.atlas)(adopt(scenario))),

    scene: (scenario, seen) =>
      map((state: T['state']) => display.scene(state, seen))(imagine(book, adopt(scenario), seen, SEED)),

    overlay(input, side, query) {
      const state = admitted(input);
      if (!state) return detached(notAState);
      if (!Side.is(side)) return left(malformed(`Malformed side: expected ${Side.name}`));
      if (!Query.is(query)) return left(misshapen(Query, query, 'query'));
      const shade = display.overlays[query.type] as
        ((state: T['state'], side: T['side'], query: OverlayQuery) => Shading<T>) | undefined;
      const shading = shade?.(state, side, query) ?? { hexes: [], lines: [] };
      return 'code' in shading ? left(shading) : right({ type: query.type, ...shading });
    },

    plans(input, side, units, hex) {
      const state = admitted(input);
      if (!state) return detached(notAState);
      if (!Aim.is({ side, units, hex })) return left(misshapen(Aim, { side, units, hex }, 'arguments'));
      const known = { ...invent(book, state.scenario, view(state, side), SEED), dice: MANUAL_DICE };
      return plans(book, known, display.attempts(known, side, units, hex), { units, hexes: [hex] });
    },
  };
}
