// Events, results and totals in a player's words, in each game.
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { brigade, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { randomPlay, right } from '../support/play.js';

const first = (game) => Object.values(game.scenarios)[0];
const told = (game, event, scenario = first(game)) => game.narrator(scenario)(event);

describe('a narrator', () => {
  test('Assault: names unit cards, corners and dice', () => {
    const point = { type: 'point-spent', rule: '6.2.2', side: 'german', unitCard: 'de-pz2' };
    expect(told(assault, point)).toBe('The Germans use a command point on Pz IIF.');
    const turn = { type: 'turned', rule: '9.10', unit: 'G1', name: 'Pz IIF G1', facing: 1, cost: 0 };
    expect(told(assault, turn)).toBe('Pz IIF G1 turns to face east.');
    const state = right(assault.setup(assault.scenarios['tank-against-tank'], { seed: 'dice' }));
    const moments = [...randomPlay(assault).playFrom(state, 1, 600)];
    const events = moments.flatMap(({ state, command }) => right(assault.apply(state, command)).events);
    const rolled = events.find(({ type }) => type === 'dice-rolled');
    const dice = { attack: 'YYG', faces: ['-', 'CD', 'S'], defence: '', defenceFaces: [], modifiers: [] };
    expect(told(assault, { ...rolled, ...dice, targetName: 'T-60 S9' })).toBe(
      'Against T-60 S9, the attack (2 yellow and 1 green) shows blank, critical hit+damage and suppression; ' +
        'the defence (no dice) shows nothing.',
    );
  });

  test('ASL: names a type of unit, and leaves the id that the counter bears', () => {
    const reduced = (unitType, name) =>
      told(asl, { type: 'reduced', rule: 'A7.302', unit: 'g1', unitType }, asl.scenarios[name]);
    expect(reduced('german-2-4-7', 'market-square')).toBe('g1 is reduced to a German 2-4-7.');
    expect(reduced('italian-1-3-6', 'the-customs-post')).toBe('g1 is reduced to an Italian 1-3-6.');
  });

  test('Doomsday: leaves a hex alone that is spelt like an id', () => {
    const units = [division('0505', '0805', { name: 'Guards Division' }), brigade('11', '0505')];
    const placed = { type: 'placed', rule: '3.13', id: '0505', hex: '0505' };
    expect(told(doomsday, placed, right(doomsday.sketch({ units })))).toBe('Guards Division is placed in 0505.');
  });

  test('Doomsday: no id is left in the log of a game, even of a counter that is gone', () => {
    const scenario = doomsday.scenarios['fulda-gap'];
    // Names that hold no id, so that any id in a sentence is one that was missed.
    const all = ['units', 'hqs', 'aircraft'].flatMap((kind) => scenario.counters[kind]);
    const renamed = (kind) => [
      kind,
      scenario.counters[kind].map((each) => ({ ...each, name: `Name${all.indexOf(each)}` })),
    ];
    const counters = { ...scenario.counters, ...Object.fromEntries(['units', 'hqs', 'aircraft'].map(renamed)) };
    const narrate = doomsday.narrator({ ...scenario, counters });
    const moments = [...randomPlay(doomsday).playFrom(right(doomsday.setup(scenario, { seed: 'names' })), 1, 1500)];
    const lines = moments.flatMap(({ state, command }) => right(doomsday.apply(state, command)).events).map(narrate);
    const ids = new Set(all.map(({ id }) => id));
    expect(lines.filter((line) => line.split(/[ ,:]|\.$/).some((word) => ids.has(word)))).toEqual([]);
    expect(lines.filter((line) => line.includes('Name')).length).toBeGreaterThan(100);
  });
});

describe('totals', () => {
  const read = (game, totals) =>
    game
      .describeTotals(right(game.setup(first(game), { seed: 'totals' })), totals)
      .map(({ name, value }) => `${name} ${value}`)
      .join(', ');

  test.each([
    [barbarossa, { attack: 2, defence: 4, shift: -1, column: -2 }, 'Attack 2, Defence 4, Column shift −1, Odds 1-3'],
    [assault, { spotting: 4 / 6, attackDice: 3 }, 'Chance to spot 67%, Attack dice 3'],
    [
      asl,
      { firepower: 7, column: 6, roll: 2, cowering: 1 },
      'FP 7, IFT column 6, DRM +2, Cowering 1 column on doubles',
    ],
    [asl, { 'drm against r': -1, mol: 3 }, 'DRM against r −1, Chance of a MOL 50%'],
    [doomsday, { attack: 3, attackSize: 6, value: 4 }, 'Attack +3, Attacking size 6, Needs 4 or less'],
    [doomsday, { attack: 9, defence: 5, spread: 4 }, 'Attack roll 9, Defence roll 5, Spread 4'],
    [doomsday, { cost: 2 / 3, left: 5 }, 'MP spent 0.67, MP left 5'],
    [doomsday, { 'of-a-house-rule': 2 }, 'of a house rule 2'],
  ])('%$ read as a player would say them', (game, totals, words) => expect(read(game, totals)).toBe(words));

  test("Doomsday: an aircraft's rating goes by its name", () => {
    const { id, name } = first(doomsday).counters.aircraft.find((each) => each.id !== each.name);
    expect(read(doomsday, { [id]: 4 })).toBe(`Rating of ${name} 4`);
  });
});
