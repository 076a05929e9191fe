import { describe, expect, test } from 'vitest';
import { axis, dummy, german, russian } from './positions.js';
import { broken, declining, destinations, ended, pass, rout, routing, steps } from './routs.js';

const squad = (id, location, more?) => german(id, '4-6-7', location, more);
const NO_QUARTER = { noQuarter: ['allied'] };

describe('concealed enemies', () => {
  const occupied = (...inside) =>
    routing({
      terrain: { 'wooden-building': 'J4' },
      units: [russian('r', '4-4-7', 'J5', { broken: true }), squad('g', 'J8'), ...inside],
    });
  const waiting = squad('c', 'J4', { concealed: true });

  test('A10.533-1 it must rout into a concealed enemy, is sent back and is eliminated', () => {
    const start = occupied(waiting).when(axis('pass')).expectUnit('r', { dm: true });
    expect(destinations(start)).toEqual(['J4']);
    const repulsed = start
      .when(rout('r', 'J4'))
      .expectEvents({ type: 'revealed', unit: 'c' }, { type: 'rout-repulsed', location: 'J5' });
    ended(repulsed).expectUnit('r', null).expectState({ noQuarter: [] });
  });

  test('A10.533-1 the enemy could have taken it prisoner by giving up concealment', () => {
    ended(occupied(waiting).when(axis('reveal', { unit: 'c' }))).expectUnit('r', { guard: 'c', location: 'J4' });
  });

  test('A10.533 Dummies are removed and do not stop it, and Random Selection finds a real unit', () => {
    const enter = (start) => declining(start, 'rout-watch');
    enter(occupied(dummy('d', 'axis', 'J4')))
      .when(rout('r', 'J4'))
      .expectUnit('d', null)
      .expectUnit('r', { location: 'J4' });
    enter(occupied(dummy('d', 'axis', 'J4'), waiting, squad('e', 'J4', { concealed: true })))
      .dice(6, 1, 1, 5, 2)
      .when(rout('r', 'J4'))
      .expectEvents({ type: 'dummy-removed' }, { type: 'revealed', unit: 'c' }, { type: 'rout-repulsed' })
      .expectUnit('e', { concealed: true });
  });

  const inH3 = () =>
    declining(
      routing({
        terrain: { woods: 'I4 H3 G3 H2 G4' },
        units: [broken('r', 'I4'), squad('c', 'G4', { concealed: true })],
      }),
      'rout-watch',
    ).when(rout('r', 'H3'), axis('pass'));

  test('A10.533-2 it may stop beside a concealed enemy or go on, and dies if it tries his hex', () => {
    expect(steps(inH3())).toEqual(['G3', 'G4', 'H2']);
    ended(inH3()).expectUnit('r', { location: 'H3' });
    ended(inH3().when(rout('r', 'G4')))
      .expectUnit('r', null)
      .expectUnit('c', { concealed: undefined });
  });

  test('A10.533-3 if he shows himself after it has stopped, it must go on', () => {
    const driven = inH3()
      .when(pass, axis('reveal', { unit: 'c' }))
      .expectPending('allied', 'rout-on');
    expect(steps(driven)).toContain('H2');
    expect(steps(driven)).not.toContain('G3');
    driven.when(pass).expectRefusal('A10.5');
    ended(driven.when(rout('r', 'H2'))).expectUnit('r', { location: 'H2' });
  });

  test('A10.533 once another unit has begun to rout, showing himself does it no harm', () => {
    const units = [broken('r', 'I4'), broken('next', 'G6'), squad('c', 'G4', { concealed: true, cx: true })];
    const stopped = declining(routing({ terrain: { woods: 'I4 H3 G4 G7' }, units }), 'rout-watch').when(
      rout('r', 'H3'),
    );
    const late = declining(stopped, 'rout-watch', 'rout-on').when(rout('next', 'F6'), axis('reveal', { unit: 'c' }));
    ended(late.when(rout('next', 'G7'))).expectUnit('r', { location: 'H3' });
  });

  test('A10.533 a concealed unit Interdicts only by giving up its concealment', () => {
    const entered = routing({
      terrain: { woods: 'E7' },
      units: [broken('r', 'E5'), squad('c', 'E2', { concealed: true })],
    }).when(axis('pass'), rout('r', 'E6 E7'));
    entered.expectPending('axis', 'rout-watch').when(axis('pass')).expectUnit('r', { location: 'E7' });
    entered
      .dice([3, 4])
      .when(axis('reveal', { unit: 'c' }))
      .expectUnit('r', { location: 'E6', pinned: true });
  });

  test('A10.5-20 with no way out it stays beside a concealed enemy, and is lost once he is Known', () => {
    const units = [
      broken('r', 'E5'),
      squad('n', 'E2'),
      squad('s', 'E8'),
      squad('w', 'A5'),
      squad('e', 'I5'),
      squad('c', 'F4', { concealed: true }),
    ];
    const start = (more?) => routing({ terrain: { woods: 'E5' }, units, ...more });
    ended(start()).expectUnit('r', { location: 'E5', broken: true });
    ended(start().when(axis('reveal', { unit: 'c' }))).expectUnit('r', { guard: 'c' });
    ended(start(NO_QUARTER).when(axis('reveal', { unit: 'c' }))).expectUnit('r', null);
  });
});
