// The caches outlive the states that filled them. Immer revokes its drafts, so no cache may read an old state again.
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { optionsOf, playFrom } from './random.js';

const withUnits = (state, change) => ({
  ...state,
  units: { axis: change(state.units.axis), allied: change(state.units.allied) },
});

const DRAFTS = {
  state: (state, lend) => lend({ ...state }),
  'list of units': (state, lend) => withUnits(state, lend),
  'list of weapons': (state, lend) =>
    withUnits(state, (units) => units.map((unit) => ({ ...unit, weapons: lend(unit.weapons) }))),
};

test.each(Object.keys(DRAFTS))(
  'a revoked %s spoils no other state of its scenario',
  (part) => {
    const start = right(asl.setup(asl.scenarios['height-above-orlevka'], { seed: 'drafts' }));
    for (const { state, command, options, result } of [...playFrom(start, 7, 500)]) {
      const revokers = [];
      const draft = DRAFTS[part](state, (data) => {
        const { proxy, revoke } = Proxy.revocable(data, {});
        revokers.push(revoke);
        return proxy;
      });
      expect(optionsOf(draft)).toEqual(options);
      expect(right(asl.apply(draft, command)).events).toEqual(result.events);
      for (const revoke of revokers) revoke();
      expect(optionsOf(state)).toEqual(options);
      expect(right(asl.apply(state, command)).events).toEqual(result.events);
    }
  },
  60_000,
);
