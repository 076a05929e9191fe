import fc from 'fast-check';
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import { arbitraries } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { right, settings } from '../support/play.js';

const first = (game) => [game.scenarios.teaching ?? Object.values(game.scenarios)[0]];

test.each([barbarossa, assault, asl, doomsday])(
  '$id: a state is reached by its commands, and its command is legal',
  (game) => {
    const { moves } = arbitraries(game, { scenarios: first(game), depth: 80 });
    const depths = new Set();
    fc.assert(
      fc.property(moves, ({ scenario, options, commands, state, command }) => {
        const start = right(game.setup(scenario, options));
        expect(commands.reduce((now, each) => right(game.apply(now, each)).state, start)).toEqual(state);
        expect(game.legal(state, command.side)).toContainEqual(command);
        depths.add(commands.length);
      }),
      settings(8),
    );
    expect(Math.max(...depths)).toBeGreaterThan(20);
  },
);

const lastTurn = [right(barbarossa.sketch({ turn: 10, units: [infantry('IX', '0304'), rifles('5th', '0604')] }))];

test('with manual dice chance answers too, and a game that has ended is a state but not a move', () => {
  const { states, moves, commands } = arbitraries(barbarossa, {
    scenarios: [{ ...lastTurn[0], start: { turn: 10, phase: 'start' } }],
    dice: 'manual',
  });
  const sampled = fc.sample(states, { numRuns: 60, seed: 1 });
  expect(sampled.some(({ state }) => barbarossa.outcome(state))).toBe(true);
  expect(sampled.some((each) => each.commands.some(({ side }) => side === 'chance'))).toBe(true);
  for (const { state } of fc.sample(moves, { numRuns: 30, seed: 1 })) {
    for (const command of fc.sample(commands(state), 3)) right(barbarossa.apply(state, command));
  }
});

test('a failure shrinks to a few commands, and shows the board', () => {
  const { states } = arbitraries(barbarossa, {
    scenarios: lastTurn,
    options: { readings: { missedOrders: 'once' } },
  });
  const stays = fc.property(states, ({ state }) => state.units.axis[0]?.hex === '0304');
  const { counterexample } = fc.check(stays, { seed: 1 });
  expect(counterexample[0].commands.length).toBeLessThanOrEqual(3);
  expect(counterexample[0].state.readings.missedOrders).toBe('once');
  expect(fc.stringify(counterexample[0])).toContain('[IX]');
});
