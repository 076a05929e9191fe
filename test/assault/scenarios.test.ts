import { assault, unit } from 'hexcounter/assault';
import { givenScenario } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { german, soviet } from './commands.js';
import { asking, atTurn, BASIC, cardsOf, ending, ofType, playOn, sit, varied } from './sitting.js';

const { scenarios } = assault;
const { units, formations } = scenarios.campaign.components;
const cardOf = ({ card }) => units.cards.find(({ id }) => id === card);
const formationOf = (id) => formations.cards.find((card) => card.id === id);
const result = ({ winner, level }) => (winner ? `${winner[0].toUpperCase()}${level === 'decisive' ? '!' : ''}` : '=');
const mustered = (name, options) => sit(scenarios[name], { options, until: asking('deployment') }).state;

/** A side's single units, by class. */
const extras = (state, side) =>
  state.reserve
    .filter((each) => each.side === side && state.scenario.battles[0].forces[each.force].type !== 'formation')
    .map((each) => cardOf(each).class)
    .sort()
    .join(' ');

const late = (name, start) =>
  givenScenario(
    assault,
    varied(name, ({ turns }) => ({ start: { turn: turns, phase: 'action', initiative: 'german', ...start } })),
    BASIC,
  );

// The winner for each count of objectives from none up: `!` is decisive, and `=` a draw.
test.each([
  ['infantry-training', 'german', 'S G'],
  ['vehicle-training', 'german', 'S G'],
  ['tank-against-tank', 'german', 'S! S G G!'],
  ['break-that-front', 'german', 'S! S = G G!'],
  ['door-knocker', 'soviet', 'G G = S'],
  ['enemy-tanks', 'german', 'S S G G'],
  ['closing-the-ring', 'german', 'S! S! S! S S = G G G! G!'],
  ['hill-218', 'german', 'S! S = G G!'],
  ['spear-point', 'soviet', 'G! G G = S S! S!'],
  ['shutting-the-back-door', 'german', 'S! S S = G G!'],
  ['taking-balta', 'german', 'S = = G G!'],
  ['river-crossing', 'soviet', 'G = = S S!'],
  ['cemetery-hill', 'german', 'S = G G!'],
])('3.1 %s by the objectives in %s hands', (name, side, table) => {
  const counts = [...Array(scenarios[name].battles[0].objectives.length + 1).keys()];
  expect(counts.map((count) => result(sit(varied(name, ending(side, count))).state.outcome)).join(' ')).toBe(table);
});

test('3.1 Tank against Tank is not won with one objective, even against none', () => {
  const lone = ({ turns, objectives }) => ({
    start: { turn: turns, phase: 'organisation', control: { [objectives[0]]: 'german' } },
  });
  expect(sit(varied('tank-against-tank', lone)).state.outcome.winner).toBeNull();
});

test('5.3 a reversed victory table counts for the other side', () => {
  const { state } = sit(varied('hill-218', ending('soviet', 4)), { options: { reversed: true } });
  expect(state.outcome).toMatchObject({ winner: 'soviet', level: 'decisive' });
});

test.each([
  ['infantry-training', 'de-rifle de-rifle de-mg34 su-heavy-rifle su-heavy-rifle su-maxim'],
  ['vehicle-training', 'de-pz2 de-pz2 de-pz38 su-t60 su-t60 su-bt7'],
])('4.9 %s has fixed forces and no optional rules', (name, cards) => {
  const { state, asked } = sit(scenarios[name], {
    options: { cards: true, commandPoints: true },
    until: asking('action'),
  });
  expect(cardsOf([...state.units.german, ...state.units.soviet]).join(' ')).toBe(cards);
  expect(asked.filter(({ kind }) => kind === 'draw' || kind === 'command-points')).toEqual([]);
  expect(assault.legal(state, 'german').some(({ type }) => type === 'activate')).toBe(true);
});

test.each([
  ['break-that-front', 'standard standard support', ''],
  ['reconnaissance-in-force', 'truck truck', 'at-support at-support medium-at'],
  ['breakthrough', 'truck truck truck', 'medium-at medium-at'],
  ['spear-point', 'heavy-at heavy-at heavy-at truck truck truck', ''],
  ['taking-balta', '', 'heavy-tank heavy-tank'],
  ['river-crossing', 'support', ''],
  ['cemetery-hill', 'support-artillery', 'medium-at medium-at support'],
])('5.7 the extra units of %s', (name, blue, red) => {
  const state = mustered(name);
  expect([extras(state, 'german'), extras(state, 'soviet')]).toEqual([blue, red]);
});

test('5.3 reversed, Balta is held by three medium tanks', () => {
  expect(extras(mustered('taking-balta', { reversed: true }), 'german')).toBe('medium-tank medium-tank medium-tank');
});

test.each([
  ['door-knocker', ['german light-tank', 'german light-at', 'soviet heavy-tank', 'soviet medium-tank']],
  ['reconnaissance-in-force', ['german light-tank', 'german light-at']],
  ['river-crossing', ['soviet light-tank']],
  ['cemetery-hill', ['german heavy-recon']],
])('5.6 %s has formations of set kinds, which are not drawn', (name, kinds) => {
  const { state, events } = sit(scenarios[name], { until: asking('deployment') });
  const drawn = ofType(events, 'formation-drawn').map(({ formation }) => formation);
  const picked = state.formations.filter((id) => !drawn.includes(id)).map(formationOf);
  expect(picked.map(({ side, kind }) => `${side} ${kind}`)).toEqual(kinds);
});

test('5.6 Break That Front draws one formation from the tanks alone', () => {
  const { state } = sit(scenarios['break-that-front'], { until: asking('draw') });
  expect(new Set(assault.chances(state).map(({ command }) => formationOf(command.value).kind))).toEqual(
    new Set(['light-tank', 'medium-tank', 'heavy-tank', 'support-tank']),
  );
});

test('5.6 Enemy Tanks! gives Blue no heavy guns', () => {
  const { state } = sit(scenarios['enemy-tanks'], {
    options: { formations: 'choose' },
    until: (state) => state.formations.length === 2,
  });
  expect(new Set(assault.legal(state, 'german').map(({ option }) => formationOf(option).kind))).toEqual(
    new Set(['light-at', 'medium-at', 'support-artillery']),
  );
});

test('4.9.2 Breakthrough! gives Red two points beyond its formations', () => {
  const state = mustered('breakthrough', { commandPoints: true });
  const printed = state.formations.map(formationOf).filter(({ side }) => side === 'soviet');
  expect(state.commandPoints.soviet.free).toBe(printed.reduce((total, card) => total + card.commandPoints, 2));
});

test('5.8 Break That Front is set up behind a screen', () => {
  const state = mustered('break-that-front');
  expect(state.screened).toBe(true);
  expect(assault.pending(state).map(({ side }) => side)).toEqual(['german', 'soviet']);
});

test('5.8 Closing the Ring: Blue assigns its formations once all are drawn, then Red places, then Blue', () => {
  const first = sit(scenarios['closing-the-ring'], { until: asking('area') });
  expect(first.state.faceDown).toHaveLength(5);
  const { state, asked } = playOn(first.state, {
    until: atTurn(1),
    answer: ({ assignments }, { kind }) =>
      kind === 'area' ? german.choose(assignments.length === 0 ? 'east' : 'west') : undefined,
  });
  const steps = asked.map(({ side, kind }) => `${side} ${kind}`).filter((step, i, all) => step !== all[i - 1]);
  expect(steps).toEqual(['german area', 'soviet deployment', 'german deployment']);
  const inEast = state.units.german.filter(({ hex }) => hex >= '2201');
  expect(cardsOf(inEast)).toEqual(formationOf(first.state.faceDown[0].cards[0]).units);
});

test.each(['draw', 'choose', 'better-of-two'])(
  "5.8 Closing the Ring: Red sees the areas of Blue's formations but not their faces (%s)",
  (how) => {
    const { state, events } = sit(scenarios['closing-the-ring'], {
      options: { formations: how },
      until: asking('deployment'),
    });
    const kept = state.faceDown.map(({ cards }) => cards[0]);
    expect(new Set(kept).size).toBe(5);
    const view = assault.view(state, 'soviet');
    expect(view.assignments).toHaveLength(5);
    expect(JSON.stringify([view, assault.redact(events, 'soviet')])).not.toContain('"de-');
    expect(assault.view(right(assault.imagine(state.scenario, view, 'guess')), 'soviet')).toEqual(view);
    const later = playOn(state, { until: (_, { side }) => side === 'german' });
    expect(ofType(assault.redact(later.events, 'soviet'), 'formation-taken').map((each) => each.formation)).toEqual(
      kept,
    );
  },
);

test.each([
  ['hill-218', Infinity],
  ['cemetery-hill', 8],
])('5.8 in %s up to %d of Red’s infantry start dug in', (name, count) => {
  const { state } = sit(scenarios[name], { until: atTurn(1) });
  const infantry = state.units.soviet.filter((each) => cardOf(each).arm === 'infantry');
  expect(infantry.length).toBeGreaterThan(8);
  expect(state.trenches).toEqual(infantry.slice(0, count).map(({ hex }) => hex));
});

/** What comes on in a whole game: the turn at whose end it does, the side, and a formation's deck or a unit's class. */
function arrivals(name) {
  const seen = new Map();
  const note = ({ turn, phase, reserve, scenario }) => {
    for (const each of phase === 'reinforcements' ? reserve : []) {
      const { deck } = scenario.battles[0].forces[each.force];
      seen.set(deck ? each.force : each.id, `${turn} ${each.side} ${deck ?? cardOf(each).class}`);
    }
  };
  sit(scenarios[name], { answer: note });
  return [...seen.values()].sort();
}

test.each([
  ['door-knocker', ['3 soviet vehicle', '4 soviet infantry', ...Array(3).fill('4 soviet truck'), '6 german vehicle']],
  ['reconnaissance-in-force', Array(3).fill('3 soviet standard')],
  ['breakthrough', ['5 soviet vehicle']],
  ['closing-the-ring', ['3 soviet vehicle']],
  ['hill-218', ['4 german infantry', '5 german infantry']],
  ['shutting-the-back-door', ['3 soviet vehicle']],
])('6.7 the reinforcements of %s', (name, expected) => {
  expect(arrivals(name)).toEqual(expected);
});

test('6.7 Break That Front rolls from turn 3, for one less each turn, until the force comes', () => {
  const { state, events, asked } = sit(scenarios['break-that-front'], {
    options: { commandPoints: true },
    rolls: { 6.7: [4, 3, 3] },
  });
  expect(asked.filter(({ kind, rule }) => kind === 'roll' && rule === '6.7').map(({ turn }) => turn)).toEqual([
    3, 4, 5,
  ]);
  expect(ofType(events, 'force-rolled').map(({ needs }) => needs)).toEqual([5, 4, 3]);
  expect(ofType(events, 'points-changed').at(-1)).toMatchObject({ side: 'soviet', by: 2 });
  expect(state.units.soviet.slice(-3).map(({ hex }) => hex.slice(2))).toEqual(['01', '01', '01']);
});

const RECON = 'reconnaissance-in-force';
const crossing = (card, more) =>
  late(RECON, { turn: 4, units: [unit('A', card, '1204', more), unit('B', 'de-rifle', '0101')] });

test('3.1 a tank wins as it leaves the bridge for the far road', () => {
  const across = crossing('de-pz2', { facing: 1 })
    .when(german.move('A', '1304'))
    .expectState({ outcome: null })
    .when(german.move('A', '1404'))
    .expectState({ outcome: { winner: 'german' } });
  expect(assault.pending(across.state)).toEqual([]);
});

test.each([
  ['de-rifle', {}],
  ['de-sdkfz222', { facing: 1 }],
])('3.1 %s wins nothing by crossing', (card, more) => {
  crossing(card, more)
    .when(german.move('A', '1304 1404'))
    .expectUnit('A', { hex: '1404' })
    .expectState({ outcome: null });
});

test.each([
  ['two sappers dig in beside it', '1403', { sapper: true, marker: 'digging' }, 'soviet', 5],
  ['one does not dig', '1403', { sapper: true }, null, 8],
  ['one is too far off', '1504', { sapper: true, marker: 'digging' }, null, 8],
  ['one is not of the reinforcements', '1403', { marker: 'digging' }, null, 8],
])('6.6 the bridge when %s', (_, hex, more, winner, turn) => {
  const units = [unit('A', 'su-rifle', '1404', { sapper: true, marker: 'digging' }), unit('B', 'su-rifle', hex, more)];
  const { state } = playOn(late(RECON, { turn: 5, units: [...units, unit('C', 'de-rifle', '0101')] }).state);
  expect(state).toMatchObject({ turn, outcome: { winner } });
});

test('6.7 the three riflemen who reinforce the bridge are its sappers', () => {
  const { state } = sit(scenarios[RECON], { until: atTurn(4) });
  expect(state.units.soviet.filter(({ sapper }) => sapper)).toEqual(state.units.soviet.slice(-3));
});

test.each([
  [34, 'soviet'],
  [35, null],
  [74, null],
  [75, 'german'],
])('3.1 Breakthrough! with %i points off the map is won by %s', (points, winner) => {
  const scenario = varied('breakthrough', ({ turns }) => ({
    start: {
      turn: turns,
      phase: 'action',
      units: [unit('T', 'de-truck', '1604'), unit('R', 'de-rifle', '1604', { carrier: 'T' })],
    },
  }));
  const worth = { 'de-truck': [2, 1], 'de-rifle': [points - 2, 1] };
  const cards = units.cards.map((card) => ({ ...card, points: worth[card.id] ?? card.points }));
  givenScenario(assault, { ...scenario, components: { ...scenario.components, units: { ...units, cards } } }, BASIC)
    .when(german.activate('T', 'normal'), german.exit('T'))
    .expectState({ units: { german: [] }, outcome: { winner } });
});

test('3.1 only Blue leaves the map, and only by the exit', () => {
  late('breakthrough', { units: [unit('A', 'de-rifle', '1603'), unit('B', 'su-rifle', '0101')] })
    .when(german.activate('A', 'normal'), german.exit('A'))
    .expectRefusal('4.8');
  late('breakthrough', { initiative: 'soviet', units: [unit('B', 'su-rifle', '1604')] })
    .when(soviet.activate('B', 'normal'), soviet.exit('B'))
    .expectRefusal('4.8');
});
