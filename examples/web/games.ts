// The list of games. Nothing else in this folder names one.
import type { Game, GameTypes } from 'hexcounter';
import type { Bot } from 'hexcounter/tools';

/** A game with its own types forgotten. That is safe here, since each game checks whatever it is given. */
export type AnyGame = Game<GameTypes>;

interface Listing {
  readonly name: string;
  readonly about: string;
  readonly load: () => Promise<unknown>;
  readonly bot: keyof typeof import('hexcounter/bots');
}

export const GAMES: Readonly<Record<string, Listing>> = {
  barbarossa: {
    name: 'Shin Barbarossa',
    about: 'Corps and armies. Russia, 1941.',
    load: async () => (await import('hexcounter/barbarossa')).barbarossa,
    bot: 'barbarossaBot',
  },
  assault: {
    name: "Assault: Red Horizon '41",
    about: 'Squads, guns and tanks, with cards and dice pools.',
    load: async () => (await import('hexcounter/assault')).assault,
    bot: 'assaultBot',
  },
  asl: {
    name: 'Advanced Squad Leader',
    about: 'Infantry, house by house, under concealment.',
    load: async () => (await import('hexcounter/asl')).asl,
    bot: 'aslBot',
  },
  doomsday: {
    name: 'The Doomsday Project',
    about: 'NATO and the Warsaw Pact. Germany, 1985.',
    load: async () => (await import('hexcounter/doomsday')).doomsday,
    bot: 'doomsdayBot',
  },
};

export function listingOf(id: string): Listing {
  const listing = GAMES[id];
  if (!listing) throw new Error(`There is no game "${id}"`);
  return listing;
}

export const loadGame = async (id: string): Promise<AnyGame> => (await listingOf(id).load()) as AnyGame;

export const loadBot = async (id: string): Promise<Bot<GameTypes>> =>
  (await import('hexcounter/bots'))[listingOf(id).bot] as Bot<GameTypes>;
