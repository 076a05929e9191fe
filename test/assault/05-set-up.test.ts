import { assault } from 'hexcounter/assault';
import { givenScenario } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { german, soviet } from './commands.js';
import { asking, atTurn, BASIC, cardsOf, force, named, ofType, sit, smallBattle } from './sitting.js';

const platoon = (colour, more) => force(colour, { type: 'formation', deck: 'infantry', how: 'agreed', ...more });
const opening = (battle, options, sketch) =>
  givenScenario(assault, smallBattle({ setUp: 'blue-first', first: 'blue', ...battle }, sketch), {
    ...BASIC,
    ...options,
  });
const deploying = (blue, red = ['rifle'], battle = {}, sketch = {}) =>
  opening({ forces: [named('blue', blue), named('red', red)], ...battle }, {}, sketch);
const offered = (trial) => trial.legal().map(({ option }) => option);
const BOTH = { cards: true, commandPoints: true };

test.each([
  [true, true, 3, 3],
  [true, false, 3, 0],
  [false, true, 0, 3],
  [false, false, 0, 0],
])('4.9 cards %s and command points %s are agreed separately', (cards, commandPoints, hand, points) => {
  const { state } = sit(smallBattle({ forces: [platoon('blue')] }), {
    options: { cards, commandPoints },
    until: asking('action'),
  });
  expect(state.cards.german.hand).toHaveLength(hand);
  expect(state.commandPoints.german.unused).toHaveLength(points);
});

test('4.9.2 the points of all formations make one pool, for any unit', () => {
  const forces = [platoon('blue'), force('blue', { type: 'formation', deck: 'artillery', how: 'draw' })];
  const { state, events } = sit(smallBattle({ forces }), {
    options: { commandPoints: true },
    until: asking('action'),
    answer: (_, { kind }) => (kind === 'command-points' ? german.allocate('de-pak36') : undefined),
  });
  expect(ofType(events, 'points-changed').map(({ by }) => by)).toEqual([3, 2]);
  expect(state.commandPoints.german.unused).toEqual(Array(5).fill('de-pak36'));
});

test('5.2 Blue is German and Red is Soviet', () => {
  deploying(['rifle'])
    .when(german.place('G1', '0101'), soviet.place('S2', '1001'))
    .expectState({ initiative: 'german', units: { german: [{ hex: '0101' }], soviet: [{ hex: '1001' }] } });
});

test('5.3 reversed, the sides exchange forces and areas', () => {
  opening({ forces: [named('blue', ['truck']), named('red', ['rifle'])] }, { reversed: true })
    .when(soviet.place('S1', '1001', { facing: 1 }))
    .expectRefusal('5.8', 'its own area')
    .when(soviet.place('S1', '0101', { facing: 1 }), german.place('G2', '1001'))
    .expectState({ units: { german: [{ card: 'de-rifle' }], soviet: [{ card: 'su-truck' }] } });
});

test('5.3 reversed, the sides exchange reinforcements', () => {
  const { state } = sit(smallBattle({ forces: [named('red', ['rifle'], { arrives: 1 })] }), {
    options: { reversed: true },
    until: atTurn(2),
  });
  expect(state.units).toMatchObject({ german: [{ card: 'de-rifle', hex: '0901' }], soviet: [] });
});

test('5.5 play starts on turn 1, each side holding the objectives in its starting area', () => {
  const forces = [
    named('blue', ['rifle']),
    named('red', ['rifle']),
    named('red', ['rifle'], { areas: ['late'], arrives: 2 }),
  ];
  opening({ forces, objectives: ['0205', '0305', '0905'] }, {}, { regions: { late: '0305' } }).expectState({
    turn: 1,
    control: [
      { hex: '0205', side: 'german' },
      { hex: '0905', side: 'soviet' },
    ],
  });
});

test('5.6 a formation is drawn from the deck of its side and type, and only once', () => {
  const { state } = sit(smallBattle({ forces: [platoon('blue'), platoon('blue')] }), {
    until: ({ formations }) => formations.length === 1,
  });
  const deck = state.scenario.components.formations.cards
    .filter(({ side, deck, id }) => side === 'german' && deck === 'infantry' && id !== state.formations[0])
    .map(({ id }) => id);
  expect(
    assault
      .chances(state)
      .map(({ command }) => command.value)
      .sort(),
  ).toEqual(deck.sort());
});

test('5.6 by agreement a side picks any card of the type', () => {
  opening({ forces: [platoon('blue')] }, { formations: 'choose' })
    .when(german.choose('de-mortar-platoon'))
    .expectRefusal('5.6')
    .when(german.choose('de-pioneer-platoon'))
    .expectState({ formations: ['de-pioneer-platoon'] });
});

test('5.6 by agreement a side draws two, keeps one and loses the other', () => {
  const drawn = opening(
    { forces: [platoon('blue'), platoon('blue', { how: 'choose' })] },
    { formations: 'better-of-two' },
  )
    .draws('de-rifle-platoon', 'de-pioneer-platoon')
    .when(german.begin);
  expect(offered(drawn)).toEqual(['de-rifle-platoon', 'de-pioneer-platoon']);
  const kept = drawn.when(german.choose('de-pioneer-platoon'));
  expect(cardsOf(kept.state.reserve)).toEqual(['de-pioneer', 'de-pioneer', 'de-grenadier']);
  kept.when(german.choose('de-rifle-platoon')).expectRefusal('5.6');
});

test('5.7 the owner picks among the cards of a class', () => {
  opening({ forces: [force('blue', { type: 'units', classes: ['standard'], count: 2 })] })
    .when(german.choose('de-mg34'))
    .expectRefusal('5.7')
    .when(german.choose('de-grenadier'), german.choose('de-rifle'))
    .expectState({ reserve: [{ card: 'de-grenadier' }, { card: 'de-rifle' }] });
});

test('5.7 a reinforcing formation is drawn even where starting ones are picked', () => {
  const { events, asked } = sit(assault.scenarios['closing-the-ring'], {
    options: { formations: 'choose' },
    until: atTurn(4),
  });
  expect(ofType(events, 'formation-drawn')).toMatchObject([{ side: 'soviet', rule: '5.7' }]);
  expect(ofType(events, 'formation-taken').at(-1)).toMatchObject({ side: 'soviet', rule: '5.7' });
  expect(asked.filter(({ kind, turn }) => kind === 'formation' && turn > 1)).toEqual([]);
});

test('5.7-1 a class of one card leaves nothing to choose', () => {
  const { events, asked } = sit(assault.scenarios['break-that-front'], { rolls: { 6.7: [5] }, until: atTurn(4) });
  expect(cardsOf(ofType(events, 'mustered').slice(-3)).sort()).toEqual(['su-45mm', 'su-rifle', 'su-truck']);
  expect(asked.filter(({ kind, side }) => kind === 'unit-type' && side === 'soviet')).toEqual([]);
});

test('5.7-2 drawn formations arrive each on its own turn, and no others do', () => {
  const forces = [3, 5].map((arrives) => platoon('red', { how: 'draw', arrives }));
  const drawnBy = (turn) => sit(smallBattle({ forces }), { until: atTurn(turn) }).state.formations.length;
  expect([3, 4, 5, 6, 8].map(drawnBy)).toEqual([0, 1, 1, 2, 2]);
});

test('5.8 a formation gives its units, its experience and its command points', () => {
  opening({ forces: [platoon('blue')] }, { commandPoints: true })
    .draws('de-veteran-rifle-platoon')
    .when(german.begin)
    .expectState({
      reserve: Array(3).fill({ card: 'de-rifle', experience: 'veteran' }),
      commandPoints: { german: { free: 2 } },
    });
});

test('5.8 the higher die places first, and then the sides alternate while both can', () => {
  deploying(['rifle', 'rifle', 'rifle'], ['rifle', 'rifle'], { setUp: 'alternate' })
    .dice(3, 3, 2, 5)
    .when(german.begin, soviet.place('S4', '1001'))
    .expectPending('german', 'deployment')
    .when(german.place('G1', '0101'), soviet.place('S5', '1002'), german.place('G2', '0102'))
    .expectPending('german', 'deployment')
    .when(german.place('G3', '0103'))
    .expectState({ phase: 'action' });
});

test('5.8 a side told to set up first places everything before the other', () => {
  const one = deploying(['rifle'], ['rifle', 'rifle'], { setUp: 'red-first' }).when(soviet.place('S2', '1001'));
  expect(one.legal('german')).toEqual([]);
  one.when(soviet.place('S3', '1002')).expectPending('german', 'deployment');
});

test('5.8 a unit goes in its own area, alone in its hex', () => {
  deploying(['rifle', 'rifle'])
    .when(german.place('G1', '0305'))
    .expectRefusal('5.8', 'its own area')
    .when(german.place('G1', '0205'), german.place('G2', '0205'))
    .expectRefusal('5.8', 'holds a unit')
    .when(german.place('G2', '0206'))
    .expectUnit('G2', { hex: '0206' });
});

test.each(['rifle', 'mortar'])('5.8 a %s may start aboard a vehicle', (card) => {
  deploying(['truck', card])
    .when(german.place('G1', '0205', { facing: 1 }), german.place('G2', '0206', { carrier: 'G1' }))
    .expectRefusal('5.8', 'cannot be loaded')
    .when(german.place('G2', '0205', { carrier: 'G1' }))
    .expectUnit('G2', { hex: '0205', carrier: 'G1' });
});

test('5.8 a passenger needs no free hex', () => {
  deploying(['truck', 'mortar'], ['rifle'], {}, { regions: { blue: '0101' } })
    .when(german.place('G1', '0101', { facing: 1 }), german.place('G2', '0101', { carrier: 'G1' }))
    .expectUnit('G2', { carrier: 'G1' });
});

test.each(['truck', 'mortar'])('5.8 a %s must face a corner', (card) => {
  deploying([card])
    .when(german.place('G1', '0205'))
    .expectRefusal('5.8', 'facing')
    .when(german.place('G1', '0205', { facing: 4 }))
    .expectUnit('G1', { facing: 4 });
});

test('5.8 a unit starts only in terrain that it could enter', () => {
  deploying(['truck', 'rifle'], ['rifle'], {}, { terrain: { 'heavy-forest': '0205' } })
    .when(german.place('G1', '0205', { facing: 1 }))
    .expectRefusal('5.8')
    .when(german.place('G2', '0205'))
    .expectUnit('G2', { hex: '0205' });
});

test('5.8 behind a screen both place at once, unseen until both have finished', () => {
  const half = deploying(['rifle'], ['rifle', 'rifle'], { setUp: 'secret' })
    .expectPending('german', 'deployment')
    .when(soviet.place('S2', '1001'), german.place('G1', '0105'));
  expect(assault.view(half.state, 'soviet').units).toMatchObject({ german: [], soviet: [{ id: 'S2' }] });
  expect(assault.view(half.state, 'spectator').units).toEqual({ german: [], soviet: [] });
  expect(ofType(assault.redact(half.events, 'soviet'), 'placed')).toMatchObject([{ unit: 'S2' }]);
  const done = half.when(soviet.place('S3', '1002'));
  expect(assault.view(done.state, 'soviet').units.german).toMatchObject([{ hex: '0105' }]);
  expect(assault.redact(done.events, 'soviet')).toContainEqual(expect.objectContaining({ unit: 'G1', hex: '0105' }));
});

test('5.8.1 each deck is the side’s own cards and half of the neutral ones', () => {
  const { cards, scenario } = opening({ forces: [named('blue', ['rifle'])] }, BOTH).state;
  const { decks } = scenario.components;
  for (const side of ['german', 'soviet'])
    expect(cards[side]).toMatchObject({ hand: [], deck: { known: decks[side], blind: decks.neutral.length / 2 } });
});

test.each([
  [undefined, [3, 3]],
  [{ blue: 5, red: 2 }, [5, 2]],
])('5.8.1 with hand sizes %o the sides draw %o', (hands, sizes) => {
  const scenario = smallBattle({ forces: [named('blue', ['rifle'])], ...(hands && { hands }) });
  const { cards } = sit(scenario, { options: { cards: true }, until: asking('action') }).state;
  expect([cards.german.hand.length, cards.soviet.hand.length]).toEqual(sizes);
});

test('trait-mounted-patrol is placed before all others, up to four hexes out', () => {
  const start = deploying(['rifle'], ['rifle', 'motorcycles']);
  expect(start.legal('german')).toEqual([]);
  start
    .when(soviet.place('S2', '1001'))
    .expectRefusal('5.8')
    .when(soviet.place('S3', '0405', { facing: 4 }))
    .expectRefusal('5.8', 'its own area')
    .when(soviet.place('S3', '0505', { facing: 4 }))
    .expectPending('german', 'deployment');
});

test('trait-mounted-patrol may dismount and is then infantry, as no other vehicle may', () => {
  deploying(['motorcycles', 'truck'])
    .when(german.place('G1', '0605', { dismount: true }))
    .expectUnit('G1', { card: 'de-scouts', hex: '0605' })
    .when(german.place('G2', '0105', { dismount: true }))
    .expectRefusal('trait-mounted-patrol');
});

test('trait-recon-patrol is placed after all others, up to two hexes out', () => {
  deploying(['scouts', 'rifle'])
    .when(german.place('G1', '0205'))
    .expectRefusal('5.8')
    .when(german.place('G2', '0205'), soviet.place('S3', '1001'), german.place('G1', '0505'))
    .expectRefusal('5.8', 'its own area')
    .when(german.place('G1', '0405'))
    .expectUnit('G1', { hex: '0405' });
});

test.each([
  ['trait-mounted-patrol', 'motorcycles', { facing: 1 }],
  ['trait-recon-patrol', 'scouts', {}],
])('%s gives a reinforcement nothing', (_, card, more) => {
  const { state } = sit(smallBattle({ forces: [named('blue', [card], { arrives: 1 })] }), {
    until: asking('deployment'),
  });
  expect(assault.apply(state, german.place('G1', '0305', more)).left).toMatchObject({ code: 'outside-area' });
  expect(right(assault.apply(state, german.place('G1', '0205', more))).state.units.german).toHaveLength(1);
});

test('5.8 a unit that has been selected is placed before any other', () => {
  deploying(['rifle', 'rifle'])
    .when(german.select('G1'), german.place('G2', '0101'))
    .expectRefusal('5.8', 'must be placed first')
    .when(german.select('G2'))
    .expectRefusal('5.8', 'must be placed first')
    .when(german.place('G1', '0101'))
    .expectUnit('G1', { hex: '0101' });
});
