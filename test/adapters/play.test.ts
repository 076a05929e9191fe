import { houseBar } from 'hexcounter';
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { follow, readMatch, toBoardgameIo } from 'hexcounter/boardgame-io';
import { doomsday } from 'hexcounter/doomsday';
import { randomBot, seatAt } from 'hexcounter/tools';
import { describe, expect, test } from 'vitest';
import { game as millRace } from '../../examples/own-game/game.js';
import { right } from '../support/play.js';
import { Client, jsonStorage, Local, openTable, SEED, serve } from './loopback.js';
import { contact, march, openGround, run, slipAway, toSimultaneous } from './positions.js';

/** Chosen from what the client has, and from nothing else. It often declines, to keep a game short. */
function choiceOf(game, { imagined, side, decision }) {
  const seat = seatAt(game, imagined, side, 'online');
  return (seat.random() < 0.6 && decision.decline) || randomBot(seat);
}

async function playOn(game, table, most = Infinity) {
  for (let count = 0; count < most && !game.outcome(table.state); count++) {
    const { side } = game.pending(table.state).at(-1);
    const seen = table.clients[side].seen();
    expect(game.legal(seen.imagined, side)).toEqual(game.legal(table.state, side));
    await table.give(choiceOf(game, seen));
    if (count % 25 === 0) table.expectInStep();
  }
  table.expectInStep();
}

describe('a whole game', () => {
  test.for([
    ['barbarossa', barbarossa, 'teaching'],
    ['assault', assault, 'infantry-training'],
    ['asl', asl, { ...asl.scenarios['market-square'], turns: 2 }],
    ['doomsday', doomsday, 'fulda-gap'],
  ])('%s: it ends as it would offline, and no frame has the dice or the seed', async ([, game, scenario]) => {
    const table = await openTable(game, { scenario });
    await playOn(game, table);
    const outcome = game.outcome(table.state);
    expect(table.dice.size, 'dice were rolled').toBeGreaterThan(3);
    for (const [viewer, { client, seen }] of table.connected()) {
      expect([client.getState().ctx.gameover, seen().outcome]).toEqual([outcome, outcome]);
      expect(await table.found(viewer, [SEED, '"s0"', '"seeded"', ...table.dice])).toEqual([]);
    }
    table.expectInStep();
    expect((await table.server.lobby(`${game.id}/${table.matchID}`)).gameover).toEqual(outcome);
    const late = table.clients[game.sides[0]].client.log.findLast(({ action }) => action.payload.args?.[0]);
    expect(await table.clients[game.sides[0]].send(late.action.payload.args[0])).toMatchObject({ code: 'game-over' });
  });

  test("a user's own game", async () => {
    const table = await openTable(millRace, { scenario: 'millRace' });
    await playOn(millRace, table);
    expect(table.clients.red.client.getState().ctx.gameover).toEqual(millRace.outcome(table.state));
  });
});

describe('turns', () => {
  test("an interrupt makes the defender active in the attacker's turn, and then the move goes on", async () => {
    const table = await openTable(asl, { scenario: openGround });
    const { axis, allied } = table.clients;
    await table.give(run('D2', 'D3', 'D4'));
    expect(allied.client.getState().ctx).toMatchObject({ activePlayers: { 1: 'first-fire' }, currentPlayer: '1' });
    expect([axis.client.getState().isActive, axis.seen().decision]).toEqual([false, undefined]);
    expect(await axis.send(run('D3'))).toMatchObject({ code: 'not-pending', rule: allied.seen().decision.rule });

    await table.give(allied.seen().decision.decline);
    expect(allied.seen().view.units.axis[0].location).toBe('D3');
    const before = axis.seen().stateID;
    await table.give({ type: 'fire', side: 'allied', firers: ['watchers'], target: 'D3' });
    expect(axis.seen().events(before)).toContainEqual(expect.objectContaining({ type: 'fire-result' }));
    expect(axis.seen().events(before)).not.toContainEqual(axis.seen().events()[0]);
    table.expectInStep();
  });

  test('new dice for each command, as by default, leave a move in progress as it is', async () => {
    const table = await openTable(asl, { scenario: openGround }, { host: { seed: undefined } });
    await table.give(run('D2', 'D3', 'D4'));
    for (const location of ['D3', 'D4']) {
      await table.give(table.clients.allied.seen().decision.decline);
      expect(table.clients.axis.seen().view.units.axis[0].location).toBe(location);
      table.expectInStep();
    }
  });

  test('sides that are asked together are both active, and may send at the same moment', async () => {
    const table = await openTable(assault, { scenario: 'tank-against-tank' });
    await toSimultaneous(table);
    expect(Object.keys(table.clients.spectator.client.getState().ctx.activePlayers)).toEqual(['0', '1']);
    const commands = assault.sides.map((side) => assault.legal(table.state, side)[0]);
    const answers = await Promise.all(commands.map((command) => table.clients[command.side].send(command)));
    expect(answers).toEqual([undefined, undefined]);
    await table.settle();
    const given = table.clients.spectator.client.log.filter(({ action }) => action.payload.type === 'command');
    for (const { action } of given.slice(-2)) table.note(commands[action.payload.playerID]);
    table.expectInStep();
  });

  test('a double click is carried out once', async () => {
    const table = await openTable(barbarossa, { scenario: contact });
    const [first, second] = await Promise.all([march, march].map(table.clients.axis.send));
    expect([first, second?.code]).toEqual([undefined, 'stale-decision']);
  });

  test('house rules hold on the server and in what a client imagines, after a restart too', async () => {
    const ours = barbarossa.withHouseRules({
      name: 'Stand fast',
      movement: (policy, _, unit) =>
        unit.id === 'X' ? policy : { ...policy, step: () => houseBar('Stand fast', 'stays') },
    });
    const db = jsonStorage();
    const table = await openTable(ours, { scenario: contact }, { db });
    await table.give(march);
    await restart(ours, table, db);
    const { send, seen } = table.clients.axis;
    const refusal = await send({ ...slipAway, path: ['0305'] });
    expect(refusal).toMatchObject({ rule: 'house', label: 'Stand fast' });
    expect(ours.preview(seen().imagined, { ...slipAway, path: ['0305'] }).left).toEqual(refusal);
  });
});

async function restart(game, table, db, host = { seed: SEED }) {
  for (const [, { client }] of table.connected()) client.stop();
  await table.server.stop();
  table.server = await serve([toBoardgameIo(game, host)], { db });
  for (const viewer of Object.keys(table.clients)) await table.reconnect(viewer);
}

describe('coming back', () => {
  test('a client that reconnects gets the events that it missed, and plays on', async () => {
    const table = await openTable(barbarossa, { scenario: contact });
    const { soviet } = table.clients;
    soviet.client.stop();
    expect(await soviet.send({ type: 'pass', side: 'soviet' })).toMatchObject({ code: 'disconnected' });
    await table.give(march);
    while (barbarossa.pending(table.state)[0].side === 'axis') {
      await table.give(choiceOf(barbarossa, table.clients.axis.seen()));
    }
    soviet.start();
    await table.settle();
    expect(soviet.seen().events(0)).toContainEqual(expect.objectContaining({ type: 'moved', units: ['X'] }));
    await playOn(barbarossa, table, 3);
  });

  test('a command in flight when the connection drops is answered', async () => {
    const { axis } = (await openTable(barbarossa, { scenario: contact })).clients;
    const answer = axis.send(march);
    axis.client.stop();
    expect(await answer).toMatchObject({ code: 'disconnected', message: expect.stringMatching(/may or may not/) });
  });

  test.for([
    ['teaching', barbarossa],
    ['tank-against-tank', assault],
    ['market-square', asl],
    ['fulda-gap', doomsday],
  ])('a match of %s outlives its server in a storage of JSON', async ([scenario, game]) => {
    const db = jsonStorage();
    const table = await openTable(game, { scenario }, { db });
    await restart(game, table, db);
    await playOn(game, table, 15);
    await restart(game, table, db);
    await playOn(game, table, 15);
    expect(right(game.load((await table.server.stored(table.matchID)).G.save))).toEqual(table.state);
  });

  test('a match that the server cannot open is reported, and left as it is', async () => {
    const [db, faults] = [jsonStorage(), []];
    const table = await openTable(barbarossa, { scenario: contact }, { db });
    await table.give(march);
    const { G } = await table.server.stored(table.matchID);
    await restart(barbarossa.withHouseRules({ name: 'New' }), table, db, { onFault: (error) => faults.push(error) });
    expect(table.clients.axis.now().left).toMatchObject([{ code: 'server-fault' }]);
    table.clients.axis.client.moves.command(march);
    await table.clients.axis.reach(2);
    expect(faults[0].message).toMatch(/cannot open a match of barbarossa: .*house rules "New"/);
    expect((await table.server.stored(table.matchID)).G.save).toBe(G.save);
  });
});

describe('what is sent', () => {
  test('a scenario comes by name, or whole and once; an update has no history', async () => {
    for (const [scenario, copies] of [
      ['teaching', 0],
      [barbarossa.scenarios.teaching, 1],
    ]) {
      const table = await openTable(barbarossa, { scenario });
      await playOn(barbarossa, table, 20);
      const { frames, client, seen } = table.clients.soviet;
      expect(frames.filter((frame) => frame.includes('"lastTurn"'))).toHaveLength(copies);
      const update = frames.findLast((frame) => frame.includes('["update"'));
      const [, , state, log] = JSON.parse(update.slice(update.indexOf('[')));
      expect(JSON.stringify(state).length - JSON.stringify(seen().view).length).toBeLessThan(500);
      expect(log.map(({ _stateID }) => _stateID)).toEqual([19, 19]);
      expect(readMatch(barbarossa, client.getState()).left?.[0].code).toBe(copies ? 'no-scenario' : undefined);
      expect(right(readMatch(barbarossa, client.getState(), seen().scenario)).view).toEqual(seen().view);
    }
  });

  test('the engine gets its own last state back: not a proxy, not frozen, and not loaded again', async () => {
    const [given, made] = [[], []];
    const spied = {
      ...barbarossa,
      load: () => expect.unreachable(),
      apply(state, command) {
        const result = barbarossa.apply(state, command);
        given.push(state);
        made.push(result.right.state);
        return result;
      },
    };
    const alter = () => toBoardgameIo(spied, { seed: SEED });
    await playOn(barbarossa, await openTable(barbarossa, { scenario: 'teaching' }, { alter, db: jsonStorage() }), 3);
    expect([given[1] === made[0], given[2] === made[1], Object.isFrozen(made[1])]).toEqual([true, true, false]);
  });
});

describe('without a server', () => {
  const adapted = () => toBoardgameIo(barbarossa, { setupData: { scenario: contact } });

  test("boardgame.io's Local transport", async () => {
    const [game, multiplayer] = [adapted(), Local()];
    const clients = ['0', '1'].map((playerID) => Client({ game, multiplayer, playerID, debug: false }));
    const [axis, soviet] = clients.map((client) => follow(barbarossa, client));
    expect(axis.now().left).toMatchObject([{ code: 'not-synced' }]);
    for (const client of clients) client.start();
    expect([(await axis.send(slipAway)).rule, await axis.send(march)]).toEqual(['7.1.6', undefined]);
    expect(right(soviet.now()).events()).toContainEqual(expect.objectContaining({ type: 'moved' }));
    for (const client of clients) client.stop();
  });

  test('a client with no transport', async () => {
    const axis = follow(barbarossa, Client({ game: adapted(), playerID: '0', debug: false }));
    expect([(await axis.send(slipAway)).rule, await axis.send(march)]).toEqual(['7.1.6', undefined]);
    expect(right(axis.now()).events()).toContainEqual(expect.objectContaining({ type: 'moved' }));
  });
});
