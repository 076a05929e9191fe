import { assault, unit } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { soviet } from './commands.js';
import { asking, atTurn, cardsOf, ending, force, ofType, playOn, sit, smallBattle, varied } from './sitting.js';

const { campaign } = assault.scenarios;
const { units, formations } = campaign.components;
const formationOf = (id) => formations.cards.find((card) => card.id === id);
const classOf = (id) => units.cards.find((card) => card.id === id).class;
const sector = (id, changes = () => ({})) => varied('campaign', changes, id);
const inSecond = (state) => state.campaign.battles.length > 0;
const coreOf = (state, side) => state.campaign.core.filter((member) => member.side === side);
const mustered = (id, how) => sit(sector(id), { until: asking('deployment'), ...how });

/** What a side has besides its core: each formation's deck, and each single unit's class. */
function extras({ state }, side) {
  const { forces } = state.scenario.battles[0];
  const own = state.reserve.filter((each) => each.side === side && each.core === undefined);
  const lots = new Map(
    own.map(({ id, card, force }) => (forces[force].deck ? [force, forces[force].deck] : [id, classOf(card)])),
  );
  return [...lots.values()].sort().join(' ');
}

test.each([
  ['C1.1', false, 'german', 'soviet'],
  ['C1.4', true, 'soviet', 'german'],
])('%s with reversed %s the %s side attacks', (_, reversed, blue, red) => {
  const start = mustered('red-dawn', { options: { reversed } });
  expect([extras(start, blue), extras(start, red)]).toEqual(['infantry', 'medium-at medium-at']);
  const { state } = sit(sector('red-dawn', ending(blue, 3)), { options: { reversed }, until: inSecond });
  expect(state).toMatchObject({ battle: '2', campaign: { battles: [{ winner: blue }] } });
});

test('C1.2 each side draws two formations of each type and keeps one', () => {
  const { state, events } = sit(campaign, {
    until: asking('deployment'),
    answer: (state, { kind, side }) => (kind === 'formation' ? assault.legal(state, side)[1] : undefined),
  });
  const drawn = ofType(events, 'formation-drawn')
    .filter(({ rule }) => rule === 'C1.2')
    .map(({ formation }) => formation);
  expect(drawn.map(formationOf).map(({ side, deck }) => `${side} ${deck}`)).toEqual(
    ['german', 'soviet'].flatMap((side) =>
      ['infantry', 'artillery', 'vehicle'].flatMap((deck) => Array(2).fill(`${side} ${deck}`)),
    ),
  );
  expect([...new Set(state.campaign.core.map(({ formation }) => formation))]).toEqual(drawn.filter((_, i) => i % 2));
});

test('C1.3 the core takes the field with its units and command points', () => {
  const { state } = mustered('red-dawn', { options: { commandPoints: true } });
  const cards = [...new Set(coreOf(state, 'soviet').map(({ formation }) => formation))].map(formationOf);
  const fielded = state.reserve.filter(({ side, core }) => side === 'soviet' && core !== undefined);
  expect(cardsOf(fielded)).toEqual(cards.flatMap((card) => card.units));
  expect(state.commandPoints.soviet.free).toBe(cards.reduce((total, card) => total + card.commandPoints, 0));
});

test('C2.0 the campaign opens with Red Dawn', () => {
  expect(ofType(sit(campaign, { until: asking('deployment') }).events, 'battle-begun')).toMatchObject([
    { title: 'Red Dawn' },
  ]);
});

test('C2.1 no card that was drawn for the core can be drawn again', () => {
  const { state, events } = sit(campaign, { until: (_, { rule }) => rule === 'C2.1' });
  const left = assault.chances(state).map(({ command }) => command.value);
  expect(left).toHaveLength(
    formations.cards.filter(({ side, deck }) => side === 'german' && deck === 'infantry').length - 2,
  );
  expect(ofType(events, 'formation-drawn').filter(({ formation }) => left.includes(formation))).toEqual([]);
});

test('C2.1-1 the two medium guns of Red Dawn can only be 45 mm', () => {
  const { state, asked } = mustered('red-dawn');
  expect(cardsOf(state.reserve.filter(({ side, core }) => side === 'soviet' && core === undefined))).toEqual([
    'su-45mm',
    'su-45mm',
  ]);
  expect(asked.filter(({ kind }) => kind === 'unit-type')).toEqual([]);
});

test.each([
  ['red-dawn', [], 'infantry', 'medium-at medium-at', 'both'],
  ['2', [], '', 'at-support', 'german'],
  ['2a', [], '', 'at-support standard standard', 'soviet'],
  ['3', [3, 3], 'standard standard standard standard support vehicle', 'medium-at standard', 'both'],
  ['3', [4, 4], 'special standard standard support vehicle', 'light-tank', 'both'],
  ['3', [6, 5], 'special standard standard support vehicle', 'light-tank', 'both'],
  ['3', [6, 6], 'special standard standard support vehicle', 'medium-tank', 'both'],
  ['4', [3], 'infantry light-tank light-tank', 'medium-at medium-at', 'both'],
  ['4', [4], 'infantry medium-tank', 'medium-at medium-at', 'both'],
  ['4a', [], 'infantry light-tank light-tank', 'medium-at medium-at', 'both'],
  ['4b', [], 'infantry light-tank light-tank', 'at-support medium-at medium-at', 'both'],
  ['5', [3, 3], 'medium-at standard', 'standard standard standard support vehicle', 'both'],
  ['5a', [4, 4], 'light-tank', 'special standard support support vehicle', 'both'],
  ['6', [], 'infantry', 'medium-at medium-at', 'both'],
  ['6a', [], 'vehicle', 'vehicle', 'both'],
  ['7', [], 'vehicle', 'infantry vehicle', 'both'],
  ['7a', [], 'vehicle', 'infantry vehicle', 'german'],
  ['7b', [], 'vehicle', 'infantry', 'soviet'],
  ['8', [], 'at-rifle light-at light-at', 'infantry', 'german'],
  ['8a', [], 'at-rifle light-at', 'infantry', 'german'],
])('C2.1 the extra forces and set-up of %s, on rolls of %o', (id, dice, blue, red, first) => {
  const start = mustered(id, { rolls: { 'C2.1': dice } });
  const placing = start.state.screened ? 'both' : start.decision.side;
  expect([extras(start, 'german'), extras(start, 'soviet'), placing]).toEqual([blue, red, first]);
});

test('C2.1 in sector 6a each side draws two vehicle formations for its one', () => {
  const drawn = ofType(mustered('6a').events, 'formation-drawn').filter(({ rule }) => rule === 'C2.1');
  expect(drawn.map(({ side }) => side)).toEqual(['german', 'german', 'soviet', 'soviet']);
});

test.each(['8', '8a'])('C1.2 in sector %s a side fields one core formation of its choice', (id) => {
  const { state } = mustered(id, {
    answer: (state, { kind, side }) => (kind === 'formation' ? assault.legal(state, side).at(-1) : undefined),
  });
  const fielded = state.reserve.flatMap(({ core }) => state.campaign.core[core]?.formation ?? []);
  expect([...new Set(fielded)].map(formationOf)).toMatchObject([
    { side: 'german', deck: 'vehicle' },
    { side: 'soviet', deck: 'vehicle' },
  ]);
});

test.each([
  ['4', 5, 3],
  ['4a', 4, 4],
  ['4b', 3, 3],
])('C2.2 in sector %s the hands are %i and %i', (id, blue, red) => {
  const { cards } = sit(sector(id), { options: { cards: true }, until: asking('support') }).state;
  expect([cards.german.hand.length, cards.soviet.hand.length]).toEqual([blue, red]);
});

test('C2.2 no command card is carried into the next battle', () => {
  const scenario = sector('red-dawn', () => ({ turns: 1 }));
  const first = sit(scenario, { options: { cards: true }, until: asking('deployment') }).state;
  expect(playOn(first, { until: inSecond }).state.cards).toEqual(first.cards);
});

const SHOTS = {
  dice: {
    origin: 'stand-in',
    ...Object.fromEntries([...'RYGB'].map((die) => [die, ['-', 'S', 'D', 'C', 'DS', 'DD']])),
  },
};

/**
 * Battles of one turn, in which the Germans field just their core of five riflemen. A Soviet gun opposite does a point
 * of damage to G1 for each of `hits`.
 */
function skirmishes({ hits = [], rolls = [], until = inSecond, options, objectives = [] }) {
  const cards = formations.cards.map((card) =>
    card.side === 'german' && card.deck === 'infantry'
      ? { ...card, experience: 'veteran', commandPoints: 5, units: Array(5).fill('de-rifle') }
      : card,
  );
  const gunner = unit('X', 'su-rifle', '0301', { with: { soft: [{ upTo: 6, dice: 'RRRR' }] } });
  const scenario = smallBattle(
    { turns: 1, first: 'red', setUp: 'blue-first', objectives, forces: [force('blue', { type: 'core', count: 1 })] },
    { units: [gunner], components: { ...SHOTS, formations: { ...formations, cards } } },
  );
  const start = { units: [unit('X', 'su-rifle:X', '0301')], commandPoints: { soviet: ['su-rifle:X'] } };
  const battles = [0, 1, 2, 3, 4].map((i) => ({
    ...scenario.battles[0],
    id: `b${i}`,
    start,
    victory: {
      type: 'objectives',
      of: 'blue',
      levels: [{ least: 0, winner: 'blue', level: 'win', ...(i < 4 && { next: `b${i + 1}` }) }],
    },
  }));
  const faces = [];
  function answer(state, { side, kind }) {
    const count = hits[state.campaign.battles.length];
    if (kind === 'draw' && faces.length > 0 && state.fights.length > 0)
      return { type: 'draw', side, value: faces.shift() };
    if (kind !== 'action' || side !== 'soviet' || !count || state.units.soviet[0].marker) return undefined;
    faces.push(...Array(count).fill('D'));
    return soviet.fire('X', state.units.german[0].id);
  }
  return sit({ ...scenario, campaign: true, battles }, { options, until, answer, rolls: { 'C4.2': rolls } });
}

const after = (count) => (state) => state.campaign.battles.length === count;
const levels = ({ state }) => coreOf(state, 'german').map(({ experience }) => experience);

test.each([
  [0, 2, 0],
  [3, 2, 0],
  [4, 2, 1],
])('C4.1 a point for each objective and one for destroying more: %i damage gives %i to %i', (damage, blue, red) => {
  const { state } = skirmishes({ hits: [damage], objectives: ['0209', '0210', '0505'] });
  expect(state.campaign.points).toEqual({ german: blue, soviet: red });
});

test('C4.1 the points add up from battle to battle', () => {
  expect(skirmishes({ objectives: ['0210'], until: after(3) }).state.campaign.points.german).toBe(3);
});

test.each([
  [0, 3, 'regular'],
  [0, 4, 'hardened'],
  [1, 4, 'hardened'],
  [2, 4, 'regular'],
  [2, 5, 'hardened'],
])('C4.2 a core unit starts Regular, and with %i damage and a roll of %i is %s', (damage, die, level) => {
  expect(levels(skirmishes({ hits: [damage], rolls: [die] }))[0]).toBe(level);
});

test('C4.2 only those that fought roll, and none rises past Elite', () => {
  const end = skirmishes({ rolls: Array(40).fill(6), until: after(4) });
  expect(levels(end).slice(0, 6)).toEqual([...Array(5).fill('elite'), 'regular']);
  expect(ofType(end.events, 'experience-changed')).toHaveLength(20);
});

test('C4.2-1 two units that were promoted are Hardened in the next battle', () => {
  const { state } = skirmishes({ rolls: [1, 6, 1, 6, 1], until: (state) => inSecond(state) && atTurn(1)(state) });
  expect(state.units.german.filter(({ experience }) => experience === 'hardened')).toHaveLength(2);
});

test.each([
  [0, false, 'regular'],
  [0, true, 'recruit'],
  [1, false, 'regular'],
  [2, false, 'hardened'],
])('C4.2.1 lost after %i promotions, with recruits %s, a unit is %s', (promotions, recruits, level) => {
  const hits = [...Array(promotions).fill(0), 4];
  const end = skirmishes({ hits, rolls: Array(10).fill(6), options: { recruits }, until: after(promotions + 1) });
  expect(ofType(end.events, 'eliminated')).toHaveLength(1);
  expect(levels(end)[0]).toBe(level);
});

test.each([3, 4])('C4.4 after %i damage the core is whole again, with all its command points', (damage) => {
  const { state, events } = skirmishes({
    hits: [damage],
    options: { commandPoints: true },
    until: (state, { kind }) => inSecond(state) && kind === 'command-points',
  });
  expect(ofType(events, 'points-changed').filter(({ by }) => by < 0)).toHaveLength(damage - 3);
  expect(state).toMatchObject({
    lost: [],
    units: { german: Array(5).fill({ damage: 0 }) },
    commandPoints: { german: { free: 5 } },
  });
});

test.each([
  ['red-dawn', '8a 8 2a 2'],
  ['2', '6a 3 3'],
  ['2a', '6a 3 3'],
  ['3', '7a 7 4b 4a 4'],
  ['5', '7a 7 7b 4a 4'],
  ['5a', '7a 7 7b 4a 4'],
  ['6', '7a 7 4a 4'],
  ['6a', '7a 7 4a 4'],
  ['8', '5a 5 6'],
  ['8a', '5a 5 6'],
])('C4.5 by Blue’s objectives from none up, %s leads to %s', (id, next) => {
  const reached = next
    .split(' ')
    .map((_, count) => sit(sector(id, ending('german', count)), { until: inSecond }).state.battle);
  expect(reached.join(' ')).toBe(next);
});

/** The last battle, after one in which its winner scored `before`. The attacker holds `held` of three objectives. */
function finale(id, winner, before, attacker, held) {
  const last = sector(id, ending(attacker, held)).battles[0];
  const objectives = ['0101', '0102', '0103', '0104', '0105', '0106', '0107'].slice(0, before);
  const prelude = { ...last, id: 'prelude', objectives };
  const victory = { type: 'objectives', of: 'blue', levels: [{ least: 0, winner: null, level: 'draw', next: id }] };
  const battles = [{ ...prelude, ...ending(winner, before)(prelude), victory }, last];
  return sit({ ...campaign, battles }).state.outcome;
}

test.each([
  ['C5.1', ['4', '4a', '4b'], 'german', 'soviet'],
  ['C5.2', ['7', '7a', '7b'], 'soviet', 'german'],
])('%s in sectors %o the result turns on the last battle and nine points', (rule, ids, attacker, defender) => {
  for (const id of ids) {
    expect(finale(id, attacker, 7, attacker, 2)).toEqual({ rule, winner: attacker, level: 'major' });
    expect(finale(id, attacker, 6, attacker, 2)).toEqual({ rule, winner: attacker, level: 'narrow' });
    expect(finale(id, defender, 7, attacker, 1)).toEqual({ rule, winner: defender, level: 'narrow' });
    expect(finale(id, defender, 6, attacker, 1)).toEqual({ rule, winner: null, level: 'draw' });
  }
});

const brief = { ...campaign, battles: campaign.battles.map((battle) => ({ ...battle, turns: 1 })) };

test('C2.0 each later battle is the one that the result leads to, set up afresh', () => {
  // Nobody moves, so Blue takes no objective.
  const { state, events } = sit(brief, { until: inSecond });
  expect(ofType(events, 'battle-begun').at(-1)).toMatchObject({ rule: 'C2.0', battle: '8a' });
  expect(state).toMatchObject({ battle: '8a', turn: 1, phase: 'set-up', units: { german: [], soviet: [] } });
});

test("C5.0 the last battle's own points count in the verdict", () => {
  const levels = [2, 3].map((held) => finale('4', 'german', 6, 'german', held).level);
  expect(levels).toEqual(['narrow', 'major']);
});

test('C5.0 and C6.0 the campaign is decided after its fourth battle', () => {
  // Nobody moves, so each side holds just the objectives that it starts with.
  const { state, events } = sit(brief);
  expect(state.campaign.battles.map(({ battle }) => battle)).toEqual(['red-dawn', '8a', '6', '7a']);
  expect(ofType(events, 'game-over')).toMatchObject([{ rule: 'C5.2', winner: null }]);
});

test('C4.2 a campaign saved between battles goes on as if it had not been', () => {
  const { state } = sit(brief, { rolls: { 'C4.2': [6, 6] }, until: inSecond });
  const loaded = right(assault.load(assault.save(state)));
  expect(levels({ state: loaded }).slice(0, 3)).toEqual(['hardened', 'hardened', 'regular']);
  expect(playOn(loaded, { until: after(2) })).toEqual(playOn(state, { until: after(2) }));
});
