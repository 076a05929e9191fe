// The least game that uses what Barbarossa does not: simultaneous secret bids, and several rolls in one step.
import { refusal } from '../../src/core/citation.js';
import { codec, integer, isRecord, oneOf, shape, text, union } from '../../src/core/codec.js';
import { defineGame } from '../../src/core/game.js';
import { procedures } from '../../src/core/tasks.js';

const SIDES = ['red', 'blue'];
const anything = codec('an object', isRecord);

/**
 * `order` is the order in which the duel's step rolls for the sides, as a later version might change it. `picks` are
 * those that a bid stands for.
 */
export function toy(order = SIDES, picks = undefined) {
  const { step, ask, definitions } = procedures();
  const undecided = (state) => SIDES.filter((side) => state.bids[side] === undefined);

  const bidding = ask(
    'bid',
    {},
    {
      side: undecided,
      rule: '1',
      isOpen: (state) => undecided(state).length > 0,
      options: (_state, _payload, side) => [0, 1].map((amount) => ({ type: 'bid', side, amount })),
      picks,
      on: {
        bid: {
          check: (_, { amount }) => (amount > 1 ? refusal('too-much', '1', 'A bid is 0 or 1') : undefined),
          answer(play, { side, amount }) {
            play.set({ bids: { ...play.state.bids, [side]: amount } });
            play.emit({ type: 'bid', rule: '1', amount, seenBy: [side] });
            play.later(bidding());
          },
        },
      },
    },
  );

  const duel = step('duel', {}, (play) => {
    const totals = {};
    for (const side of order) {
      totals[side] = play.state.bids[side] + play.roll('2', '2d6', side).total;
      play.emit({ type: 'rolled', rule: '2', side, total: totals[side] });
      play.set({ rolls: play.state.rolls + 1 });
    }
    // A tie is settled by the best of two more rolls under one key.
    const edge = totals.red - totals.blue || play.roll('3', '1d6', 'tie').total - play.roll('3', '1d6', 'tie').total;
    play.set({ outcome: { winner: edge === 0 ? null : edge > 0 ? 'red' : 'blue', rule: '2' } });
  });

  return defineGame({
    id: 'toy',
    format: 1,
    sides: SIDES,
    sideNames: { red: 'Red', blue: 'Blue' },
    rules: { 1: { title: 'Bids' }, 2: { title: 'The duel' }, 3: { title: 'Ties' } },
    scenarios: {},
    codecs: {
      scenario: anything,
      options: shape({}, { seed: text, dice: oneOf(['manual']) }),
      state: anything,
      event: anything,
      view: anything,
      command: union(shape({ side: oneOf(SIDES) }, { decision: integer(0, 99) }), {
        bid: shape({ amount: integer(0, 9) }),
      }),
    },
    tasks: definitions,
    checkScenario: () => [],
    checkState: () => [],
    start: (scenario) => ({
      position: { game: 'toy', format: 1, scenario, units: {}, bids: {}, rolls: 0, outcome: null },
      tasks: [bidding(), duel()],
    }),
    misplaced: () => undefined,
  });
}
