import type { Game, GameTypes } from '../core/contract.js';
import { asl } from '../games/asl/game.js';
import type { Asl } from '../games/asl/types.js';
import { assault } from '../games/assault/game.js';
import type { Assault } from '../games/assault/types.js';
import { barbarossa } from '../games/barbarossa/game.js';
import type { Barbarossa } from '../games/barbarossa/types.js';
import { doomsday } from '../games/doomsday/game.js';
import type { Doomsday } from '../games/doomsday/types.js';
import type { Bot } from '../tools/bot.js';
import { aslBot, assaultBot } from '../tools/bots/index.js';
import { barbarossaBot } from '../tools/bots/barbarossa/index.js';
import { doomsdayBot } from '../tools/bots/doomsday/index.js';

/** What the command line knows of a game besides its contract. */
export interface Playable<T extends GameTypes> {
  readonly game: Game<T>;
  readonly title: (scenario: T['scenario']) => string;
  readonly options: (seed: string, freeSetUp: boolean) => T['options'];
  /** The options for looking at a scenario that nobody is playing, if those of play would bar a query. */
  readonly study?: T['options'];
  /** The game's plain, sensible bot. */
  readonly bot: Bot<T>;
  /** The parts of a scenario that say where they came from, by the names that a player knows them by. */
  readonly data: (scenario: T['scenario']) => Readonly<Record<string, { readonly origin: string }>>;
}

const playableBarbarossa: Playable<Barbarossa> = {
  game: barbarossa,
  title: ({ title }) => title,
  options: (seed, freeSetUp) => ({ seed, setUp: freeSetUp ? 'free' : 'ready' }),
  bot: barbarossaBot,
  data: ({ board, counters, charts, victory }) => ({
    map: board,
    'counters and set-up': counters,
    'terrain chart': charts.terrain,
    'results tables': charts.results,
    'weather table': charts.weather,
    'Hitler order table': charts.orders,
    'victory levels': victory,
  }),
};

const playableAssault: Playable<Assault> = {
  game: assault,
  title: ({ title }) => title,
  options: (seed) => ({ seed }),
  bot: assaultBot,
  data: ({ components, battles }) => ({
    ...Object.fromEntries(
      battles.flatMap((battle): [string, { readonly origin: string }][] => [
        ['maps', battle.board],
        ['turns, areas and objectives', battle],
      ]),
    ),
    'dice faces': components.dice,
    'terrain chart': components.terrain,
    'spotting table': components.spotting,
    'fire modification table': components.fireModes,
    'unit cards': components.units,
    'formation cards': components.formations,
    'numbers of command cards': components.decks,
  }),
};

const playableAsl: Playable<Asl> = {
  game: asl,
  title: ({ title }) => title,
  options: (seed) => ({ seed }),
  study: { seed: 'study', freeSight: true },
  bot: aslBot,
  data: (scenario) => ({
    scenario,
    ...Object.fromEntries(scenario.map.boards.map(({ board }) => ['boards', board])),
    'terrain chart': scenario.map.terrain,
    'fire table': scenario.components.fire,
    'close combat table': scenario.components.closeCombat,
    counters: scenario.components.units,
    weapons: scenario.components.weapons,
  }),
};

const playableDoomsday: Playable<Doomsday> = {
  game: doomsday,
  title: ({ title }) => title,
  options: (seed) => ({ seed }),
  bot: doomsdayBot,
  data: ({ board, sites, counters, charts, victory }) => ({
    map: board,
    'supply sources and airfields': sites,
    'counters and set-up': counters,
    'terrain chart': charts.terrain,
    'combat chits': charts.chits,
    'support values': charts.support,
    'aircraft ratings': charts.air,
    'counter mix': charts.mix,
    'victory conditions': victory,
  }),
};

/** Each game has its own types, so each is handed to a function that works for any. */
export type WithGame = <A>(use: <T extends GameTypes>(playable: Playable<T>) => A) => A;
export type Games = ReadonlyMap<string, WithGame>;

export const GAMES: Games = new Map<string, WithGame>([
  ['barbarossa', (use) => use(playableBarbarossa)],
  ['assault', (use) => use(playableAssault)],
  ['asl', (use) => use(playableAsl)],
  ['doomsday', (use) => use(playableDoomsday)],
]);
