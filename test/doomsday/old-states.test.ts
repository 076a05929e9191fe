// The caches outlive the states that filled them, and may not read those again.
import { aircraft, army, division, doomsday, supply, zoc } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { position } from './support.js';

/** Lends data as immer does a draft: nothing that `lend` has made can be read once the reducer is over. */
function inReducer(reducer) {
  const revokers = [];
  reducer((data) => {
    const { proxy, revoke } = Proxy.revocable(data, {});
    revokers.push(revoke);
    return proxy;
  });
  for (const revoke of revokers) revoke();
}

const withPact = (state, pact) => ({ ...state, units: { ...state.units, pact } });

const front = () =>
  position({
    units: [
      army('A', '0905'),
      division('D', '0705', { hq: 'A', snafus: ['low-fuel'] }),
      division('E', '0703', { hq: 'A' }),
    ],
  }).state;

const lines = (state) => supply(state, 'pact').map(({ unit, chain }) => [unit, chain]);

const THROUGH_A = [
  ['D', ['A']],
  ['E', ['A']],
];

test('a revoked list of units spoils no other state of its scenario', () => {
  const state = front();
  inReducer((lend) => supply(withPact(state, lend(state.units.pact)), 'pact'));
  expect(lines(state).slice(1)).toEqual(THROUGH_A);
});

test('nor does a revoked list of SNAFU markers', () => {
  const state = front();
  const [first, second] = state.units.pact;
  inReducer((lend) => supply(withPact(state, [{ ...first, snafus: lend(['no-ammo']) }, second]), 'pact'));
  expect(lines(state).slice(1)).toEqual(THROUGH_A);
  expect(zoc(state, 'pact').filter(({ by }) => by.includes('D'))).toHaveLength(6);
});

test('nor does a copy of a list of units that is edited after it was asked about', () => {
  const state = front();
  const scratch = [...state.units.pact];
  supply(withPact(state, scratch), 'pact');
  scratch.shift();
  expect(lines(withPact(state, [...scratch])).slice(1)).toEqual([['E', ['A']]]);
});

test('10.2.3 nor does a revoked state that had the same aircraft', () => {
  const { state } = position({
    phase: 'air-allocation',
    units: [army('A', '0905'), division('D', '0705')],
    airfields: { 'east-germany': { intact: 1 } },
    aircraft: [aircraft('MiG', 'ussr', 'MiG27')],
    awacs: { pact: 0, nato: 0 },
  });
  const copied = { ...state, aircraft: { ...state.aircraft, pact: [...state.aircraft.pact] } };
  inReducer((lend) => doomsday.legal(lend(copied), 'pact'));
  expect(doomsday.legal(copied, 'pact')).toContainEqual({ type: 'assign-mission', side: 'pact', aircraft: 'MiG' });
});
