// A house rule may let lines run in a loop, which the book's echelons never do.
import { army, brigade, division, doomsday, supply } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const start = (game, sketch) => right(game.setup(right(game.sketch(sketch)), { seed: 'x' }));

let asked = 0;
const relay = doomsday.withHouseRules({
  name: 'Armies relay for each other',
  supply: (policy, state, side) => ({
    ...policy,
    *links(force) {
      asked++;
      for (const other of force.kind === 'army' ? state.hqs[side] : []) {
        const network = { sources: [policy.board.hex(other.hex)], isOpen: () => true, step: () => 1, range: 3 };
        if (other.id !== force.id) yield { superior: other, network };
      }
      yield* policy.links(force);
    },
  }),
});
const armies = (count) => Array.from({ length: count }, (_, i) => army(`A${i}`, `050${i + 1}`));
const others = [division('d', '0602', { hq: 'A1' }), brigade('n', '0101')];

test('a chain does not depend on what was asked before', () => {
  const state = start(relay, { units: [...armies(2), ...others] });
  const [one, other] = [0, 1].map(() => right(relay.load(relay.save(state))));
  const cold = supply({ ...one }, 'pact');
  const warmed = { ...other };
  relay.preview(warmed, { type: 'activate-hq', side: 'pact', hq: 'A1' });
  expect(supply(warmed, 'pact')).toEqual(cold);
});

test('armies that reach only each other are cut off', () => {
  const state = start(relay, { units: [...armies(2), ...others], sites: { sourceRange: 0 } });
  expect(supply(state, 'pact').map(({ cutOff }) => cutOff)).toEqual([true, true, true]);
});

test('a pocket of armies is traced without trying every order', () => {
  asked = 0;
  relay.legal(start(relay, { units: [...armies(8), ...others], sites: { sourceRange: 0 } }), 'pact');
  expect(asked).toBeLessThan(1000);
});
