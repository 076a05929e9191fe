import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { toBoardgameIo } from 'hexcounter/boardgame-io';
import { describe, expect, test } from 'vitest';
import { connect, jsonStorage, openTable, serve } from './loopback.js';
import { contact, march, slipAway, toSimultaneous } from './positions.js';

const move = (command, more?) => ({ type: 'MAKE_MOVE', payload: { type: 'command', args: [command], ...more } });

/** A client's packets are handled in order, so the answer to this one shows that those before it have been. */
const flush = async ({ send }) => expect(await send({ type: 'nothing' })).toMatchObject({ code: 'malformed' });

/** As `flush`, for a client that may not move. */
const resync = ({ client: { transport } }, matchID) =>
  new Promise<void>((resolve) => {
    transport.socket.on('sync', (id) => id === matchID && resolve());
    transport.requestSync();
  });

describe('the lobby', () => {
  test('it says what is wrong with a match, and makes none', async () => {
    const { lobby } = await serve([toBoardgameIo(barbarossa)]);
    const lost = { ...contact, counters: { ...contact.counters, units: 'none' } };
    for (const [setupData, message] of [
      [{ scenario: 'teachin' }, /^scenario: barbarossa has no scenario "teachin"; did you mean "teaching"\?$/],
      [{ scenario: 'constructor' }, /has no scenario "constructor"; it has campaign, teaching/],
      [{ scenario: lost }, /^counters\.units: expected/],
      [{ options: { seed: 'mine' } }, /^options\.seed: the server chooses the dice$/],
      [{ options: { dice: 'manual' } }, /^options\.dice: the server chooses the dice$/],
      [{ options: { setUp: 'loose' } }, /^options\.setUp: expected/],
      [{ options: null }, /^options: expected an object/],
      [{ seed: 'mine' }, /expected only scenario and options, found "seed"/],
      ['teaching', /^setupData: expected an object/],
    ]) {
      const answer = await lobby('barbarossa/create', { numPlayers: 2, setupData });
      expect(answer).toEqual({ status: 400, text: expect.stringMatching(message) });
    }
    expect(await lobby('barbarossa/create', { numPlayers: 3 })).toMatchObject({ status: 400 });
    expect(await lobby('barbarossa')).toEqual({ matches: [] });
  });

  test("it passes on options, and without setupData takes the host's or the game's first scenario", async () => {
    const table = await openTable(barbarossa, { scenario: 'teaching', options: { setUp: 'free' } });
    expect(table.state).not.toEqual(barbarossa.setup(barbarossa.scenarios.teaching, { seed: 'x' }).right);
    table.expectInStep();
    const lesson = toBoardgameIo(barbarossa, { name: 'lesson', setupData: { scenario: 'teaching' } });
    const { lobby, url } = await serve([toBoardgameIo(barbarossa), lesson]);
    for (const [adapted, scenario] of [
      [toBoardgameIo(barbarossa), 'campaign'],
      [lesson, 'teaching'],
    ]) {
      const watcher = connect(barbarossa, url, await lobby(`${adapted.name}/create`, {}), adapted);
      await watcher.reach(0);
      expect(watcher.seen()).toMatchObject({ side: undefined, scenario: barbarossa.scenarios[scenario] });
    }
  });
});

describe.for([true, false])('with the guard: %s', (guarded) => {
  test('a command for the other side, or for chance, is refused', async () => {
    const table = await openTable(assault, { scenario: 'tank-against-tank' }, { guarded });
    await toSimultaneous(table);
    const { german, spectator } = table.clients;
    const [theirs] = assault.legal(table.state, 'soviet');
    const { rule } = german.seen().decision;
    for (const command of [theirs, { type: 'roll', side: 'chance', dice: [6] }]) {
      expect(await german.send(command)).toMatchObject({ code: 'wrong-side', rule });
    }
    expect(await spectator.send(theirs)).toMatchObject({
      code: 'wrong-side',
      message: expect.stringMatching(/spectator/),
    });
    await table.settle();
    table.expectInStep();
  });

  test('a player who is not asked cannot move, under either id', async () => {
    const table = await openTable(barbarossa, { scenario: contact }, { guarded });
    const { soviet, spectator } = table.clients;
    expect(await soviet.send(march)).toMatchObject({ code: 'wrong-side' });
    for (const sender of [soviet, spectator]) {
      sender.emit(move(march));
      sender.emit(move(march, { playerID: '0' }));
      await resync(sender, table.matchID);
    }
    await table.give(march);
    table.expectInStep();
  });

  test("boardgame.io's events, undo, unknown moves and junk change nothing", async () => {
    const table = await openTable(barbarossa, { scenario: contact }, { guarded });
    await table.give(march);
    const { axis } = table.clients;
    const { ctx } = axis.client.getState();
    expect(axis.client.events).toEqual({});
    for (const type of [
      'endTurn',
      'pass',
      'endGame',
      'endPhase',
      'setPhase',
      'endStage',
      'setStage',
      'setActivePlayers',
    ]) {
      for (const args of [[], [{ all: 'any', winner: 'axis' }]])
        axis.emit({ type: 'GAME_EVENT', payload: { type, args } });
    }
    axis.client.undo();
    axis.client.redo();
    for (const type of ['constructor', 'toString', 'witness']) axis.emit(move(march, { type }));
    for (const args of [undefined, null, 7, [], [null], [[]], [{ side: {} }]]) axis.emit(move(march, { args }));
    await flush(axis);
    await table.settle();
    expect(axis.client.getState().ctx).toEqual(ctx);
    table.expectInStep();
  });
});

describe('guardedServer', () => {
  /** Each case is also run on a bare server, to show that it is the guard that stops it. */
  const both = test.for([true, false]);

  both("a move under the other player's id, while both are active (guarded: %s)", async (guarded) => {
    const table = await openTable(assault, { scenario: 'tank-against-tank' }, { guarded });
    await toSimultaneous(table);
    const { german, soviet } = table.clients;
    const [{ id }, next] = [soviet.seen().decision, soviet.seen().stateID + 1];
    german.emit(move(assault.legal(table.state, 'soviet')[0], { playerID: '1' }));
    await Promise.all([german.reach(next), soviet.reach(next)]);
    expect(soviet.seen().decision?.id === id).toBe(guarded);
    expect(german.seen().refusal?.code).toBe(guarded ? 'wrong-side' : undefined);
  });

  both('an action that replaces or patches the state (guarded: %s)', async (guarded) => {
    const table = await openTable(barbarossa, { scenario: contact }, { guarded });
    const { axis } = table.clients;
    const initial = axis.client.getInitialState();
    await table.give(march);
    axis.emit({ type: 'PATCH', patch: [{ op: 'copy', from: '/G/save', path: '/ctx/copy' }] });
    await flush(axis);
    expect(await table.found('axis', ['"s0"'])).toHaveLength(guarded ? 0 : 1);
    table.clients.axis.emit({ type: 'RESET', state: { ...initial, _stateID: 9 } });
    await flush(table.clients.axis);
    expect((await table.server.stored(table.matchID)).G.save !== null).toBe(guarded);
  });

  both("a match asked for through another game's channel (guarded: %s)", async (guarded) => {
    const open = () => ({ name: 'open' });
    const { lobby, url } = await serve([toBoardgameIo(barbarossa), open()], { guarded });
    const [ours, theirs] = [await lobby('barbarossa/create', {}), await lobby('open/create', {})];
    const stranger = connect(barbarossa, url, { ...theirs, playerID: '0' }, open());
    await stranger.reach(0);
    stranger.client.transport.socket.emit('sync', ours.matchID, null);
    await resync(stranger, theirs.matchID);
    expect(stranger.frames.some((frame) => frame.includes('"answers"'))).toBe(!guarded);
  });

  both('a connection that stays after its seat has changed hands (guarded: %s)', async (guarded) => {
    const table = await openTable(barbarossa, { scenario: contact }, { guarded });
    const { axis } = table.clients;
    const match = `barbarossa/${table.matchID}`;
    await table.server.lobby(`${match}/leave`, axis.seat);
    const { playerCredentials } = await table.server.lobby(`${match}/join`, { playerName: 'heir' });
    const heir = connect(barbarossa, table.server.url, { ...axis.seat, credentials: playerCredentials });
    await heir.reach(0);
    expect(await heir.send(slipAway)).toMatchObject({ rule: '7.1.6' });
    await axis.until(({ isConnected, _stateID }) => !isConnected || _stateID > 0);
    expect(axis.frames.some((frame) => frame.includes('7.1.6'))).toBe(!guarded);
  });

  both('a move made while the other player connects (guarded: %s)', async (guarded) => {
    const db = jsonStorage();
    const table = await openTable(barbarossa, { scenario: contact }, { guarded, db });
    const { axis, soviet } = table.clients;
    const { fetch } = db;
    db.fetch = async (id, what) => {
      const read = await fetch(id, what);
      if (!what.log) return read;
      const moved = axis.send(march);
      // The guard holds the move back until this read is over.
      await (guarded ? new Promise((resolve) => setTimeout(resolve, 100)) : moved);
      return read;
    };
    await resync(soviet, table.matchID);
    await axis.reach(1);
    await flush(axis);
    await soviet.reach(2);
    expect(soviet.seen().events().length > 0).toBe(guarded);
  });

  test('a storage that fails costs a connection, and not the server', async () => {
    const db = jsonStorage();
    const table = await openTable(barbarossa, { scenario: contact }, { db });
    const { fetch } = db;
    db.fetch = (id, what) => (what.state ? Promise.reject(new Error('The disk is away')) : fetch(id, what));
    expect(await table.clients.axis.send(march)).toMatchObject({ code: 'disconnected' });
    expect(console.error).toHaveBeenCalledWith(expect.stringContaining('The disk is away'));
    db.fetch = fetch;
    await table.reconnect('axis');
    await table.give(march);
    table.expectInStep();
  });
});

test('a rule that throws costs its command, and not the server', async () => {
  const faults = [];
  const broken = {
    ...barbarossa,
    apply: (state, command) => (command.unit === 'IX' ? JSON.parse('secret') : barbarossa.apply(state, command)),
  };
  const table = await openTable(broken, { scenario: contact }, { host: { onFault: (error) => faults.push(error) } });
  expect(await table.clients.axis.send(slipAway)).toMatchObject({ code: 'server-fault' });
  expect(faults).toEqual([expect.any(SyntaxError)]);
  await table.give(march);
  expect(await table.found('axis', ['secret'])).toEqual([]);
});

test("the host's own setupData is checked at once, since Local never would", () => {
  expect(() => toBoardgameIo(barbarossa, { setupData: { scenario: 'nope' } })).toThrow(/scenario: .*"nope"/);
});
