import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { toBoardgameIo } from 'hexcounter/boardgame-io';
import { describe, expect, test } from 'vitest';
import { Client, openTable, SEED } from './loopback.js';
import { contact, march, openGround, run, slipAway } from './positions.js';

/** A viewer's frames about the match, without the ids that differ from one match to the next. */
const transcript = ({ clients, matchID }, viewer) =>
  clients[viewer].frames
    .filter((frame) => /\["(sync|update)"/.test(frame))
    .map((frame) => frame.replaceAll(matchID, 'match').replace(/"filteredMetadata":\[.*?\]/, ''));

/** The same game, with one of the mistakes that a host can make. */
const LEAKS = {
  'the state': (adapted) => ({ ...adapted, playerView: (at) => ({ ...adapted.playerView(at), all: at.G }) }),
  'the log': (adapted) => {
    const processMove = (...args) => {
      const state = adapted.flow.processMove(...args);
      return { ...state, deltalog: state.deltalog.map((entry) => ({ ...entry, redact: false })) };
    };
    return { ...adapted, flow: { ...adapted.flow, processMove } };
  },
};

describe('the dice', () => {
  const begin = { type: 'begin', side: 'axis' };

  test('matches that differ only in their seed send the same frames until a roll', async () => {
    const transcripts = [];
    for (const seed of ['one', 'another']) {
      const table = await openTable(barbarossa, { scenario: contact }, { host: { seed } });
      await table.give(march);
      await table.reconnect('axis');
      transcripts.push(transcript(table, 'axis'));
    }
    expect(transcripts[0]).toHaveLength(3);
    expect(transcripts[0]).toEqual(transcripts[1]);
  });

  test('the search finds dice in the state, and a seed in the initial state alone', async () => {
    const table = await openTable(barbarossa, { scenario: contact }, { alter: LEAKS['the state'] });
    await table.give(march);
    expect(await table.found('soviet', ['"s0"', ...table.dice])).toHaveLength(4);
    const seeded = await openTable(barbarossa, { scenario: contact }, { alter: (game) => ({ ...game, seed: SEED }) });
    expect(await seeded.found('soviet', [SEED])).toEqual([SEED]);
  });

  function diceAfter(host, ...commands) {
    const client = Client({ game: toBoardgameIo(barbarossa, host), playerID: '0', debug: false });
    return commands.map((command) => {
      client.moves.command(command);
      return JSON.parse(client.store.getState().G.save).dice;
    });
  }

  test('by default no two matches share their dice, and nor do two commands', () => {
    const marches = [march, { ...march, path: ['0103'] }];
    const dice = [0, 1].flatMap(() => diceAfter({ setupData: { scenario: contact } }, ...marches));
    expect(new Set(dice.map(({ s0 }) => s0)).size).toBe(4);
  });

  test("a host's function gives a match its seed", () => {
    const offline = barbarossa.setup(barbarossa.scenarios.campaign, { seed: 'for campaign' }).right;
    const host = { setupData: { scenario: 'campaign' }, seed: ({ scenario }) => `for ${scenario}` };
    expect(diceAfter(host, begin)).toEqual([barbarossa.apply(offline, begin).right.state.dice]);
  });
});

describe('the rest of a path', () => {
  async function interrupted(path, alter?) {
    const table = await openTable(asl, { scenario: openGround }, { alter });
    await table.give(run(...path));
    return table;
  }

  test("it is in the mover's frames and in nobody else's", async () => {
    const [table, other] = [await interrupted(['D2', 'D3', 'D4']), await interrupted(['D2', 'E3'])];
    expect(await table.found('axis', ['"D3"', '"D4"'])).toHaveLength(2);
    for (const viewer of ['allied', 'spectator']) {
      expect(await table.found(viewer, ['"D2"', '"D3"', '"D4"'])).toEqual(['"D2"']);
      await other.reconnect(viewer);
      expect(transcript(table, viewer)).toEqual(transcript(other, viewer));
    }
  });

  test.for(Object.keys(LEAKS))('the search finds it in %s', async (leak) => {
    expect(await (await interrupted(['D2', 'D3', 'D4'], LEAKS[leak])).found('allied', ['"D4"'])).toHaveLength(1);
  });
});

describe("ASL's hidden and concealed units", () => {
  const square = asl.scenarios['market-square'];
  const force = (side, units, more) => ({
    ...square.forces.find((each) => each.side === side),
    units,
    weapons: [],
    ...more,
  });
  const defender = square.setsUpFirst;
  const attacker = asl.sides.find((side) => side !== defender);
  const squadOf = (side) => square.forces.find((each) => each.side === side).units.at(-1).type;
  const scenario = {
    ...square,
    forces: [
      force(
        defender,
        ['lurkers', 'skulkers'].map((id) => ({ id, type: squadOf(defender) })),
        { hip: 1, concealment: 1 },
      ),
      force(attacker, [{ id: 'seekers', type: squadOf(attacker) }]),
    ],
  };

  async function setUp(alter?) {
    const table = await openTable(asl, { scenario }, { alter });
    const tries = asl.legal(
      asl.apply(table.state, { type: 'select', side: defender, counter: 'lurkers' }).right.state,
      defender,
    );
    const spots = tries.filter(({ hidden }) => hidden).map(({ location }) => location);
    const [lair, cover] = [spots[0], spots.at(-1)];
    await table.give(
      { type: 'place', side: defender, unit: 'lurkers', location: lair, hidden: true },
      { type: 'place', side: defender, unit: 'skulkers', location: cover, concealed: true },
    );
    while (table.state.phase === 'set-up') {
      const [{ side, decline }] = asl.pending(table.state);
      await table.give(decline ?? asl.legal(table.state, side)[0]);
    }
    // The order of battle is public: what is secret is where a unit stands, and so any record of it in play.
    const secrets = [`"location":"${lair}"`, '"id":"lurkers","side"', '"id":"skulkers","side"', '"hidden":true'];
    return { table, cover, secrets: [...secrets, '"unit":"lurkers"', '"unit":"skulkers"'] };
  }

  test('only their own side receives them', async () => {
    const { table, cover, secrets } = await setUp();
    expect(table.clients[attacker].seen().view.units[defender]).toMatchObject([{ location: cover, type: null }]);
    expect(await table.found(defender, secrets)).toEqual(secrets);
    for (const viewer of [attacker, 'spectator']) expect(await table.found(viewer, secrets)).toEqual([]);
    table.expectInStep();
  });

  test.for(Object.keys(LEAKS))('the search finds them in %s', async (leak) => {
    const { table, secrets } = await setUp(LEAKS[leak]);
    expect(await table.found(attacker, secrets)).toContain(secrets[0]);
  });
});

describe("Assault's cards", () => {
  async function dealt(alter?) {
    const table = await openTable(assault, { scenario: 'tank-against-tank' }, { alter });
    while (assault.sides.some((side) => table.state.cards[side].hand.length === 0)) {
      const [{ side, decline }] = assault.pending(table.state);
      await table.give(decline ?? assault.legal(table.state, side)[0]);
    }
    const held = (side) => [...table.state.cards[side].hand, ...table.state.cards[side].deck.known];
    const onlyOf = (side, other) => held(side).flatMap((card) => (held(other).includes(card) ? [] : `"${card}"`));
    return { table, german: onlyOf('german', 'soviet'), soviet: onlyOf('soviet', 'german') };
  }

  test('a hand reaches only its holder', async () => {
    const { table, german, soviet } = await dealt();
    expect(Math.min(german.length, soviet.length)).toBeGreaterThan(0);
    expect(await table.found('german', [...german, ...soviet])).toEqual(german);
    expect(await table.found('soviet', [...german, ...soviet])).toEqual(soviet);
    expect(await table.found('spectator', [...german, ...soviet])).toEqual([]);
    table.expectInStep();
  });

  test.for(Object.keys(LEAKS))('the search finds them in %s', async (leak) => {
    const { table, german } = await dealt(LEAKS[leak]);
    expect(await table.found('soviet', german)).not.toEqual([]);
  });
});

test('a refusal reaches its sender with its rule, and nobody else', async () => {
  const table = await openTable(barbarossa, { scenario: contact });
  const refusal = await table.clients.axis.send(slipAway);
  expect(refusal).toMatchObject({ rule: '7.1.6', units: expect.arrayContaining(['IX']) });
  await table.settle();
  const secrets = ['"7.1.6"', refusal.code, refusal.message];
  expect(await table.found('axis', secrets)).toEqual(secrets);
  expect(table.clients.axis.seen().refusal).toEqual(refusal);
  for (const viewer of ['soviet', 'spectator']) expect(await table.found(viewer, [...secrets, '"path"'])).toEqual([]);
  await table.give(march);
  expect(table.clients.axis.seen().refusal).toBeUndefined();
  table.expectInStep();
});
