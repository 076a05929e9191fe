// A game made from terms can be drawn without a line of its own.
import { defineGame, endGame, flag, integer, oneOf, openRulebook, procedures, text } from 'hexcounter';
import { expect, test } from 'vitest';
import { game } from '../../examples/own-game/game.js';
import { randomPlay, right } from '../support/play.js';

const { millRace } = game.scenarios;
const start = right(game.setup(millRace, { seed: 'mill' }));
const sceneOf = (played, state) => right(played.scene(state.scenario, played.view(state, 'spectator')));

test('the atlas is the board', () => {
  const { title, layout, hexes } = right(game.atlas(millRace));
  expect({ title, layout }).toEqual({ title: 'The race for the mill', layout: { hexes: 'flat', shifted: 'even' } });
  expect(hexes).toHaveLength(8 * 5);
  const of = (name) => hexes.filter(({ terrain }) => terrain[0] === name).map(({ hex }) => hex);
  expect(of('mill')).toEqual(['0603']);
  expect(of('lake').sort()).toEqual(['0404', '0405', '0601']);
});

test('the scene has a counter for each unit, and a track for each single value of the position', () => {
  const { counters, tracks } = sceneOf(game, start);
  expect(counters.map(({ id, hex }) => [id, hex])).toEqual(millRace.units.map(({ id, hex }) => [id, hex]));
  expect(counters[2]).toMatchObject({ side: 'red', name: 'Horse', designation: 'Horse', figures: '2-5-1', badges: [] });
  expect(tracks).toEqual([
    { name: 'Turn', value: '1' },
    { name: 'Phasing', value: 'Red' },
  ]);
});

test('the scene follows the game to its end', () => {
  const { state } = [...randomPlay(game).playFrom(start, 1, 5000)].at(-1).result;
  const { counters, tracks } = sceneOf(game, state);
  expect(counters.map(({ hex }) => hex)).toEqual([...state.units.red, ...state.units.blue].map(({ hex }) => hex));
  expect(tracks.at(-1)).toEqual({ name: 'Winner', value: state.outcome.winner === 'red' ? 'Red' : 'Blue' });
});

test('a command concerns the units and hexes that it names, whatever its fields are called', () => {
  expect(game.concerns(start, { type: 'move', side: 'red', to: '0303' })).toEqual({ units: [], hexes: ['0303'] });
  expect(game.concerns(start, { type: 'fire', side: 'red', target: 'Levy' })).toEqual({ units: ['Levy'], hexes: [] });
  expect(game.concerns(start, { type: 'fire', side: 'red', target: 'nobody' })).toEqual({ units: [], hexes: [] });
});

function truce(more = {}) {
  const terms = {
    id: 'truce',
    sides: { north: 'the North', south: 'the South' },
    rules: { 1: 'Sequence' },
    terrain: ['sand'],
    unit: {
      name: text,
      arm: oneOf(['cavalry']),
      men: integer(0, 9999),
      horses: integer(0, 9999),
      guns: integer(0, 9),
      dugIn: flag,
    },
    position: { atNight: flag },
    commands: {},
    events: {},
    questions: [],
  };
  const register = procedures();
  const peace = register.step('peace', {}, (play) => endGame(play, null, '1'));
  const made = defineGame(
    openRulebook(terms, {
      tasks: register.definitions,
      scenarios: {},
      start: { atNight: true },
      sequence: { rule: '1', tasks: [peace()] },
      sentences: {},
      ...more,
    }),
  );
  const figures = { men: 1200, horses: 1100, guns: 2, dugIn: true, unsupplied: true };
  const units = [{ id: 'Dragoons', name: 'The Dragoons', side: 'north', hex: '0101', arm: 'cavalry', ...figures }];
  const opened = right(made.setup(right(made.sketch({ units })), { seed: 'truce' }));
  return sceneOf(made, right(made.apply(opened, { type: 'pass', side: 'north' })).state);
}

test("a counter takes its name, emblem and badges from the unit's fields, and only the figures that fit", () => {
  const { counters, tracks } = truce();
  expect(counters[0]).toMatchObject({
    name: 'The Dragoons',
    designation: 'Dragoo',
    emblem: 'cavalry',
    figures: '1200-1100',
    badges: [
      { text: 'OOS', name: 'out of supply' },
      { text: 'DUGI', name: 'dug in' },
    ],
  });
  expect(tracks).toEqual([
    { name: 'At night', value: 'Yes' },
    { name: 'Winner', value: 'Neither side' },
  ]);
});

test('a game may change any part of a counter', () => {
  const face = (state, { guns }) => ({ figures: `${guns} guns`, spent: state.atNight });
  expect(truce({ face }).counters[0]).toMatchObject({ figures: '2 guns', spent: true, emblem: 'cavalry' });
});
