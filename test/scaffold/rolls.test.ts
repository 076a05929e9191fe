import { defineGame, endGame, openRulebook, procedures } from 'hexcounter';
import { arbitraries } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const terms = {
  id: 'roll',
  sides: { red: 'Red' },
  rules: { 1: 'The roll' },
  terrain: ['clear'],
  unit: {},
  position: {},
  commands: {},
  events: {},
  questions: [],
};

/** A game of one roll, which Red wins if every die shows 1. */
function gameOf(dice) {
  const { step, definitions } = procedures();
  const rolling = step('rolling', {}, (play) =>
    endGame(play, play.roll('1', dice, 'Red').dice.every((die) => die === 1) ? 'red' : null, '1'),
  );
  const sequence = { rule: '1', tasks: [rolling()] };
  return defineGame(openRulebook(terms, { tasks: definitions, scenarios: {}, start: {}, sequence, sentences: {} }));
}

const rolled = (game, options) =>
  right(game.apply(right(game.setup(right(game.sketch({})), options)), { type: 'pass', side: 'red' })).state;

test('the largest roll can be saved while it waits for chance', () => {
  const game = gameOf('4d20');
  const state = rolled(game, { dice: 'manual' });
  expect(game.pending(right(game.load(game.save(state))))).toMatchObject([{ side: 'chance', kind: 'roll' }]);
});

test('chance is not asked for dice of one face', () => {
  expect(rolled(gameOf('2d1'), { dice: 'manual' }).outcome).toEqual({ winner: 'red', rule: '1' });
});

test.each(['5d6', '1d21', '0d6', '2d6+1'])('the author is told at once that %s cannot be rolled', (dice) => {
  expect(() => rolled(gameOf(dice), { seed: 'a' })).toThrow(`cannot roll ${dice}`);
});

test('a game with no scenario has no arbitraries', () => {
  expect(() => arbitraries(gameOf('1d6'))).toThrow('scenarios: there is none');
});
