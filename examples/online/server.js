// boardgame.io's server and lobby, with all four games.
import { parseArgs } from 'node:util';
// `boardgame.io/server` is a folder, which Node's ES modules cannot import.
import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { guardedServer, toBoardgameIo } from 'hexcounter/boardgame-io';
import { games } from './games.js';

function fail(error) {
  console.error(`Cannot serve the games: ${error.message}`);
  process.exit(1);
}

try {
  const { host, port } = parseArgs({
    options: { host: { type: 'string', default: '127.0.0.1' }, port: { type: 'string', default: '8000' } },
  }).values;
  const server = guardedServer(Server, {
    games: Object.values(games).map(({ game }) => toBoardgameIo(game, { onFault: console.error })),
    origins: [Origins.LOCALHOST],
    // Without this, anyone may play either side of a match until its first player joins.
    authenticateCredentials: (given, seat) => Boolean(given) && given === seat?.credentials,
  });
  server.app.server.on('error', fail);
  // `port` goes to Node's `listen` as it is. A bare number would listen on every interface.
  const { appServer } = await server.run({ port: { host, port: Number(port) } });
  const { address, family, port: bound } = appServer.address();
  console.log(`The lobby is at http://${family === 'IPv6' ? `[${address}]` : address}:${bound}`);
} catch (error) {
  fail(error);
}
