// boardgame.io's real server on a free port of 127.0.0.1, and real clients that keep every frame they receive.
import { createRequire } from 'node:module';
import { follow, guardedServer, toBoardgameIo } from 'hexcounter/boardgame-io';
import { expect, onTestFinished, vi } from 'vitest';
import { right } from '../support/play.js';

const require = createRequire(import.meta.url);
export const { Server } = require('boardgame.io/server');
export const { Client } = require('boardgame.io/client');
export const { Local, SocketIO } = require('boardgame.io/multiplayer');

const PATIENCE = 120_000;

/** A storage that keeps nothing but JSON text, and answers later, as a database does. */
export function jsonStorage() {
  const rows = new Map<string, string>();
  const read = (key) => (rows.has(key) ? JSON.parse(rows.get(key)) : undefined);
  const write = (key, value) => void rows.set(key, JSON.stringify(value));
  return {
    rows,
    type: () => 1,
    connect: async () => {},
    async createMatch(id, { initialState, metadata }) {
      write(`initialState ${id}`, initialState);
      write(`state ${id}`, initialState);
      write(`metadata ${id}`, metadata);
      write(`log ${id}`, []);
    },
    async setState(id, state, deltalog = []) {
      write(`state ${id}`, state);
      write(`log ${id}`, [...read(`log ${id}`), ...deltalog]);
    },
    listMatches: async () => [...rows.keys()].flatMap((key) => /^state (.*)/.exec(key)?.[1] ?? []),
    setMetadata: async (id, metadata) => write(`metadata ${id}`, metadata),
    fetch: async (id, what) => Object.fromEntries(Object.keys(what).map((part) => [part, read(`${part} ${id}`)])),
  };
}

export async function serve(games, { guarded = true, ...options } = {}) {
  // boardgame.io prints its port, and each action that it drops.
  const quiet = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')].map((spy) => spy.mockImplementation(() => {}));
  const all = { games, origins: [], ...options };
  const server = guarded ? guardedServer(Server, all) : Server(all);
  const { appServer } = await server.run({ port: { host: '127.0.0.1', port: 0 } });
  const stop = () => new Promise((resolve) => server.app._io.close(resolve));
  onTestFinished(async () => {
    appServer.closeAllConnections();
    await stop();
    for (const spy of quiet) spy.mockRestore();
  });
  const url = `http://127.0.0.1:${appServer.address().port}`;
  const responses: string[] = [];
  async function lobby(path, body?) {
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const response = await fetch(`${url}/games/${path}`, body && post);
    const text = await response.text();
    responses.push(text);
    return response.ok ? JSON.parse(text) : { status: response.status, text };
  }
  const stored = async (matchID) => (await server.db.fetch(matchID, { state: true })).state;
  return { url, lobby, responses, stop, stored };
}

export function connect(game, url, seat, adapted = toBoardgameIo(game)) {
  const socketOpts = { forceNew: true, transports: ['websocket'], reconnection: false, timeout: PATIENCE };
  const client = Client({ game: adapted, multiplayer: SocketIO({ server: url, socketOpts }), debug: false, ...seat });
  const match = follow(game, client);
  const frames: string[] = [];
  const until = (holds) =>
    new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`waited in vain for ${holds}`)), PATIENCE);
      const check = () => {
        if (!holds(client.getState())) return;
        clearTimeout(timer);
        stop();
        resolve();
      };
      const stop = match.subscribe(check);
      check();
    });
  function start() {
    client.start();
    const manager = client.transport.socket.io;
    manager.on('open', () => manager.engine.on('data', (frame) => frames.push(String(frame))));
  }
  start();
  onTestFinished(() => void (client.transport.socket && client.stop()));
  return {
    ...match,
    seat,
    client,
    frames,
    start,
    until,
    seen: () => right(match.now()),
    reach: (stateID) => until((state) => state?.isConnected && state._stateID >= stateID),
    /** Sends what boardgame.io's own client would not. */
    emit: (action) =>
      client.transport.socket.emit(
        'update',
        { ...action, payload: { credentials: seat.credentials, playerID: seat.playerID, ...action.payload } },
        client.getState()._stateID,
        seat.matchID,
        seat.playerID,
      ),
  };
}

export const SEED = 'the-hosts-own-seed';

/**
 * A match made in the lobby, with a client for each side and a spectator. Beside it runs the same game without a
 * network, which says what each of them should see.
 */
export async function openTable(game, setupData, { host = {}, alter = (adapted) => adapted, ...options } = {}) {
  const server = await serve([alter(toBoardgameIo(game, { seed: SEED, ...host }))], options);
  const { matchID } = await server.lobby(`${game.id}/create`, { numPlayers: 2, setupData });
  const clients = { spectator: connect(game, server.url, { matchID }) };
  for (const side of game.sides) {
    const { playerID, playerCredentials } = await server.lobby(`${game.id}/${matchID}/join`, { playerName: side });
    clients[side] = connect(game, server.url, { matchID, playerID, credentials: playerCredentials });
  }
  const scenario = game.scenarios[setupData.scenario] ?? setupData.scenario;
  const table = {
    server,
    matchID,
    clients,
    state: right(game.setup(scenario, { ...setupData.options, seed: host.seed ?? SEED })),
    events: [],
    dice: new Set<string>(),
    connected: () => Object.entries(clients).filter(([, { client }]) => client.transport.socket),
    async settle() {
      const { _stateID } = await table.server.stored(matchID);
      for (const [, { reach }] of table.connected()) await reach(_stateID);
    },
    note(command) {
      const { state, events } = right(game.apply(table.state, command));
      table.state = state;
      table.events.push(...events);
      for (const part of ['s0', 's1', 's2']) table.dice.add(String(state.dice[part]));
    },
    async give(...commands) {
      for (const command of commands) {
        table.note(command);
        expect(await clients[command.side].send(command)).toBeUndefined();
        await table.settle();
      }
    },
    /** Each client has its own view and all of its own events, and the pending sides are the active ones. */
    expectInStep() {
      for (const [viewer, { seen, client }] of table.connected()) {
        expect(seen().view).toEqual(game.view(table.state, viewer));
        expect(seen().events()).toEqual(game.redact(table.events, viewer));
        expect(client.getState().isActive).toBe(game.pending(table.state).some(({ side }) => side === viewer));
      }
    },
    async reconnect(viewer) {
      const { client, frames, seat } = clients[viewer];
      if (client.transport.socket) client.stop();
      clients[viewer] = connect(game, table.server.url, seat);
      clients[viewer].frames.push(...frames);
      await table.settle();
    },
    /** Those of the secrets that are in any frame that a viewer has received, a last sync too, or in the lobby. */
    async found(viewer, secrets) {
      await table.reconnect(viewer);
      await table.server.lobby(`${game.id}/${matchID}`);
      await table.server.lobby(game.id);
      const all = [...clients[viewer].frames, ...table.server.responses].join('\n').replaceAll('\\', '');
      return secrets.filter((secret) => all.includes(secret));
    },
  };
  await table.settle();
  return table;
}
