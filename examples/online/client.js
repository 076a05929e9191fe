// Takes a seat through the lobby, and plays from the terminal or by a bot.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { follow, toBoardgameIo } from 'hexcounter/boardgame-io';
import { seatAt } from 'hexcounter/tools';
import { games } from './games.js';

const USAGE = `Usage: node client.js ${Object.keys(games).join('|')} [--scenario NAME | --match ID] [--bot] [--server URL]`;

/** Joins the match, or a new one, at its first free seat. With a seat and its credentials, goes back to that. */
async function sit(game, { server, scenario, match, seat, credentials }) {
  if (credentials) return { matchID: match, playerID: seat, credentials };
  const lobby = new LobbyClient({ server });
  const wanted = { numPlayers: game.sides.length, setupData: { scenario } };
  const matchID = match ?? (await lobby.createMatch(game.id, wanted)).matchID;
  const { playerID, playerCredentials } = await lobby.joinMatch(game.id, matchID, { playerName: 'Player' });
  console.log(`Your opponent joins with --match=${matchID}`);
  console.log(`You come back with --match=${matchID} --seat=${playerID} --credentials=${playerCredentials}`);
  return { matchID, playerID, credentials: playerCredentials };
}

function askTerminal(game) {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  return async ({ imagined, side, decision }) => {
    const legal = game.legal(imagined, side);
    console.log(`${game.diagram(imagined)}\n${game.prompt(imagined, decision)}`);
    legal.forEach((command, i) => console.log(`${i + 1}. ${game.label(imagined, command)}`));
    for (;;) {
      const { value, done } = await lines.next();
      if (done) process.exit();
      if (legal[Number(value) - 1]) return legal[Number(value) - 1];
      console.log(`Type a number from 1 to ${legal.length}.`);
    }
  };
}

async function play(game, match, choose) {
  const change = () =>
    new Promise((resolve) => {
      const stop = match.subscribe(() => resolve(stop()));
    });
  for (let told = 0; ;) {
    const { right: seen, left: problems } = match.now();
    if (problems && problems[0].code !== 'not-synced') throw new Error(problems[0].message);
    const news = seen?.events(told).filter((event) => game.rank(event) !== 'noise');
    for (const line of news?.map(game.narrator(seen.scenario)) ?? []) console.log(line);
    told = seen?.stateID ?? 0;
    if (seen?.outcome) return seen.outcome;
    if (!seen?.decision) {
      await change();
      continue;
    }
    const refusal = await match.send(await choose(seen));
    if (refusal) console.log(refusal.rule ? `${refusal.message} (${refusal.rule})` : refusal.message);
    if (refusal?.code === 'disconnected') await change();
    if (refusal?.code === 'server-fault') throw new Error('The match cannot go on.');
  }
}

try {
  const text = { type: 'string' };
  const server = { ...text, default: 'http://127.0.0.1:8000' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { server, scenario: text, match: text, seat: text, credentials: text, bot: { type: 'boolean' } },
  });
  if (!Object.hasOwn(games, positionals[0])) throw new Error(USAGE);
  const { game, bot } = games[positionals[0]];

  const client = Client({
    game: toBoardgameIo(game),
    multiplayer: SocketIO({ server: values.server }),
    debug: false,
    ...(await sit(game, values)),
  });
  const match = follow(game, client);
  client.start();

  const askBot = ({ imagined, side }) => bot(seatAt(game, imagined, side, 'online'));
  const { winner, rule } = await play(game, match, values.bot ? askBot : askTerminal(game));
  console.log(`Game over (${rule}): ${winner ? `a win for ${game.sideNames[winner]}` : 'a draw'}.`);
  client.stop();
  process.stdin.destroy();
} catch (error) {
  // The lobby's reason is in `details`.
  console.error(error.details ?? (error.cause ? `Cannot reach the server: ${error.cause.message}` : error.message));
  process.exit(1);
}
