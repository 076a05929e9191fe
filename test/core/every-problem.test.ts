import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { mutate, randomFrom, settings } from '../support/play.js';
import { edited, FOUR_GAMES, problemsIn } from '../support/scenarios.js';

const found = (game, edit) => problemsIn(game, edited(FOUR_GAMES.find(({ id }) => id === game.id).small, edit));
const places = (game, edit) => found(game, edit).map(({ code, path }) => `${code} ${path}`);

test.each([
  ['a misspelt field', (s) => (s.start.wether = 'mud'), 'malformed start.wether'],
  ['a misspelt choice', (s) => (s.board.layout.hexes = 'falt'), 'malformed board.layout.hexes'],
  ['a word for a number', (s) => (s.counters.units[0].movement = 'six'), 'malformed counters.units[0].movement'],
  ['a missing part', (s) => delete s.victory, 'malformed victory'],
  ['a hole in a table', (s) => (s.charts.results.axis[2] = '1/0'), 'hole-in-table charts.results.axis[2]'],
  ['a town off the map', (s) => (s.board.places.Nowhere = '9999'), 'no-such-hex board.places.Nowhere'],
  ['a strange mark', (s) => (s.board.rows[0] = s.board.rows[0].replace(/\S/, '%')), 'unknown-terrain board.rows[0]'],
])('in Barbarossa, %s hides neither a unit off the map nor a repeated id', (_, slip, place) => {
  const all = places(barbarossa, (s) => {
    slip(s);
    s.counters.units[0].hex = '9999';
    s.counters.units[2].id = s.counters.units[1].id;
  });
  expect(all).toEqual([place, 'repeated-id counters.units[2].id', 'no-such-hex counters.units[0].hex']);
});

test('no unit is called off the map while the layout of the map is unknown', () => {
  expect(places(barbarossa, (s) => (s.board.layout.firstColumn = 'left'))).toEqual([
    'malformed board.layout.firstColumn',
  ]);
});

test('in Assault, a faulty card and an unknown terrain hide no fault of a battle', () => {
  const all = places(assault, (s) => {
    s.title = 5;
    s.components.formations.cards[0].units[0] = 'nobody';
    s.battles[0].board.legend['%'] = 'lava';
    s.battles[0].objectives[0] = 'Z99';
  });
  expect(all).toEqual([
    'malformed title',
    'unknown-name components.formations.cards[0].units[0]',
    'unknown-name battles[0].board.legend.%',
    'no-such-hex battles[0].objectives[0]',
  ]);
});

test('in ASL, faulty components hide no unit of an unknown type, and each names what was meant', () => {
  const { type } = asl.scenarios['market-square'].forces[0].units[0];
  const { nation } = asl.scenarios['market-square'].components.units.types[0];
  const all = found(asl, (s) => {
    s.components.units.types[0].nation += 'n';
    s.forces[0].units[0].type += 'x';
  });
  expect(all.map(({ path, message }) => [path, message.split('; ').at(-1)])).toEqual([
    ['components.units.types[0].nation', `did you mean "${nation}"?`],
    ['forces[0].units[0].type', `did you mean "${type}"?`],
  ]);
});

test('in Doomsday, a faulty map hides no unit that is off it', () => {
  const all = places(doomsday, (s) => {
    s.board.places.Nowhere = '99.99';
    s.counters.units[0].hex = '98.98';
  });
  expect(all).toEqual(['no-such-hex board.places.Nowhere', 'no-such-hex counters.units[0].hex']);
});

test.each(FOUR_GAMES)('in $id, one fault of shape brings no false problem with it', ({ game, codec, small }) => {
  const { seed, numRuns } = settings(150);
  const random = randomFrom(seed);
  for (let run = 0; run < numRuns; run++) {
    const scenario = edited(small, (copy) => mutate(copy, random));
    const faults = codec.decode(scenario).left;
    // A part that is put in the place of another is many faults, and may hold names that really are unknown.
    if (faults?.length === 1)
      expect(problemsIn(game, scenario).map(({ path, message }) => `${path}: ${message}`)).toHaveLength(1);
  }
});
