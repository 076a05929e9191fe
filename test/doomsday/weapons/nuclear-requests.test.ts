import { isLeft } from 'fp-ts/lib/Either.js';
import { doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { pass } from '../support.js';
import { armed, chances, points } from './support.js';

const politics = (sketch?) => armed({ phase: 'politics', franceEntered: 1, ...sketch });
const request = (nation, delivery = 'ssm') =>
  ({ type: 'request-nuclear', side: nation === 'ussr' ? 'pact' : 'nato', nation, delivery }) as const;

test('18.2 a granted request gives the enemy 1 point, and puts a marker in the chosen box', () => {
  politics()
    .dice(4, 4)
    .when(request('us', 'aircraft'), request('france', 'ssm'))
    .expectState({
      ...points(0, 2),
      warheads: [
        { nation: 'us', delivery: 'aircraft' },
        { nation: 'france', delivery: 'ssm' },
      ],
      support: { us: { nuclear: 4 } },
    });
});

test('18.2 a refused request gives the enemy 2 points, and lowers the nuclear value', () => {
  politics()
    .dice(5)
    .when(request('us'))
    .expectState({ ...points(0, 2), warheads: [], support: { us: { nuclear: 3 } } });
  expect(chances(politics(), request('us'))).toEqual({ success: 0.4, failure: 0.6 });
});

test('18.2 NATO asks the United States, France and the United Kingdom once each, in that order', () => {
  politics().dice(9).when(request('us'), request('us')).expectRefusal('18.2', 'once each');
  politics().dice(9).when(request('france'), request('us')).expectRefusal('18.2', 'in that order');
  politics().dice(9).when(request('uk')).expectPending('pact', 'nuclear-request');
  politics().when(request('west-germany')).expectRefusal('18.2', 'West Germany');
});

test('18.2 19.0 a neutral France releases nothing', () => {
  politics({ franceEntered: null }).when(request('france')).expectRefusal('19.0');
});

test('18.2 16.0 a nation whose nuclear value is 0 cannot be asked', () => {
  politics({ support: { us: { nuclear: 0 } } })
    .when(request('us'))
    .expectRefusal('16.0');
});

test('18.2 the Warsaw Pact asks after NATO, and twice at most', () => {
  // Denmark's check keeps the phase open.
  politics({ tracks: { pact: { victoryPoints: 6 } } })
    .when(request('ussr'))
    .expectRefusal('18.2')
    .dice(5, 3)
    .when(pass('nato'), request('ussr'), request('ussr'))
    .expectState({ ...points(3, 6), phase: 'politics', warheads: [{ nation: 'ussr' }] })
    .when(request('ussr'))
    .expectRefusal('18.2');
});

test('18.2 the two sides share eight markers, used or waiting', () => {
  politics({
    detonations: 6,
    warheads: [{ nation: 'ussr', delivery: 'ssm' }],
    tracks: { pact: { victoryPoints: 6 }, nato: { victoryPoints: 3 } },
  })
    .dice(1)
    .when(request('us'), request('uk'))
    .expectRefusal('18.2', 'while a marker is left')
    .when(request('ussr'))
    .expectRefusal('18.2', 'while a marker is left');
});

test.each([
  ['warheads', { detonations: 8, warheads: [{ nation: 'us', delivery: 'ssm' }] }],
  ['warheads[0].nation', { warheads: [{ nation: 'poland', delivery: 'ssm' }] }],
  ['fallout[0]', { fallout: ['9999'] }],
  ['chemicals[0].hex', { chemicals: [{ hex: '9999' }] }],
])('a save with a fault in %s does not load', (path, damage) => {
  const loaded = doomsday.load(doomsday.save({ ...politics().state, ...damage }));
  expect(isLeft(loaded) && loaded.left.map((problem) => problem.path)).toContain(path);
});
