// The adapter's types fit boardgame.io's own.
import { createRequire } from 'node:module';
import { barbarossa, type Event } from 'hexcounter/barbarossa';
import { follow, guardedServer, readMatch, toBoardgameIo } from 'hexcounter/boardgame-io';

const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server') as typeof import('boardgame.io/dist/types/packages/server.js');
const { Client } = require('boardgame.io/client') as typeof import('boardgame.io/dist/types/packages/client.js');

const game = toBoardgameIo(barbarossa, { setupData: { scenario: 'teaching', options: { setUp: 'free' } } });
export const running = guardedServer(Server, { games: [game], origins: [] }).run(8000);
// @ts-expect-error the server has no such option
guardedServer(Server, { games: [game], origin: [] });

const client = Client({ game });
const seen = readMatch(barbarossa, client.getState());
export const events: readonly Event[] = seen._tag === 'Right' ? seen.right.events() : [];
// @ts-expect-error the game has no such side
void follow(barbarossa, client).send({ type: 'begin', side: 'german' });
