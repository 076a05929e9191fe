import { describe, expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { blanks, field, fieldWithReserve, unarmed } from './moving.js';
import { de, su } from './plain.js';

describe('passing', () => {
  const start = () => field([de.infantry('A', '0305')], {}, { cards: false });

  test('8.1 a pass is free, and the side may act later', () => {
    start()
      .when(german.pass, soviet.pass)
      .expectNoEvent({ type: 'point-spent' })
      .expectEvents({ type: 'passed', rule: '8.1', side: 'german' })
      .when(german.move('A', '0304'))
      .expectUnit('A', { hex: '0304' });
  });

  test('8.1 the third pass in a row ends the phase', () => {
    start()
      .when(german.pass, soviet.pass)
      .expectState({ phase: 'action', turn: 2 })
      .dice(6, 1)
      .when(german.pass)
      .expectState({ turn: 3 });
  });

  test('8.1 an activation starts the count again', () => {
    start()
      .when(german.pass, soviet.pass, german.move('A', '0304'), german.stop, soviet.pass, german.pass)
      .expectState({ phase: 'action', turn: 2 })
      .expectPending('soviet', 'action');
  });
});

describe('reaction fire', () => {
  const watched = (mover = {}, watcher = {}, sketch = {}) =>
    fieldWithReserve(
      [de.infantry('A', '0306', mover), su.infantry('R', '0302', watcher), su.infantry('Q', '0301')],
      sketch,
    );
  const stepped = (...how) => watched(...how).when(german.move('A', '0305'));

  test('8.2 a reaction is a shot, for a marker and a command point', () => {
    stepped()
      .expectPending('soviet', 'reaction')
      .draws(...blanks(3))
      .when(soviet.fire('R', 'A'))
      .expectEvents({ type: 'point-spent', side: 'soviet' }, { type: 'dice-rolled', attack: 'R', defence: 'YG' })
      .expectUnit('R', { marker: 'firing' });
  });

  test('8.2 one unit fires at each hex, and none fires twice', () => {
    stepped()
      .draws(...blanks(3))
      .when(soviet.fire('R', 'A'))
      .expectPending('german', 'activation')
      .when(german.move('A', '0304'), soviet.fire('R', 'A'))
      .expectRefusal('8.2')
      .draws(...blanks(3))
      .when(soviet.fire('Q', 'A'))
      .expectUnit('Q', { marker: 'firing' });
  });

  test.each([{ marker: 'normal' }, { morale: 'suppressed' }])('8.2 a unit with %o cannot react', (markers) => {
    stepped({}, markers).when(soviet.fire('R', 'A')).expectRefusal('8.2');
  });

  test('8.2 a unit needs a command point on its card', () => {
    const trial = stepped({}, {}, { commandPoints: { soviet: ['su-rifle:Q'] } });
    trial.when(soviet.fire('R', 'A')).expectRefusal('6.2.2');
    expect(trial.legal().filter(({ type }) => type === 'fire')).toMatchObject([{ unit: 'Q' }]);
  });

  test('8.2 only the mover can be fired at', () => {
    field([de.infantry('A', '0306'), de.infantry('C', '0403'), su.infantry('R', '0302')])
      .when(german.move('A', '0305'), soviet.fire('R', 'C'))
      .expectRefusal('8.2');
  });

  test('8.2 range and sight limit it', () => {
    const walk = (sketch) => field([de.infantry('A', '0309'), su.infantry('R', '0301')], sketch);
    walk()
      .when(german.move('A', '0308'))
      .expectPending('german', 'activation')
      .when(german.move('A', '0307'))
      .expectPending('soviet', 'reaction');
    walk({ terrain: { forest: '0304' } })
      .when(german.move('A', '0308 0307'))
      .expectPending('german', 'activation');
  });

  test('8.2 a move into close combat draws none', () => {
    field([de.infantry('A', '0306'), su.infantry('B', '0305'), su.infantry('R', '0302')])
      .draws(...blanks(5))
      .when(german.move('A', '0305'))
      .expectUnit('A', { melee: 'active' })
      .expectPending('soviet', 'action');
  });

  test('8.2 a turn on the spot draws none', () => {
    field([de.tank('T', '0306'), su.infantry('R', '0302')])
      .when(german.activate('T', 'normal'), german.turn('T', 1))
      .expectPending('german', 'activation');
  });

  test('8.2 a fallback in the support phase draws none', () => {
    const mortar = { traits: ['indirect-fire'], support: { least: 1, most: 8, dice: 'R' } };
    field(
      [
        de.infantry('M', '0302', { with: mortar }),
        de.infantry('C', '0301'),
        su.infantry('B', '0305', { morale: 'suppressed' }),
      ],
      { phase: 'support' },
    )
      .draws('S', '-', '-')
      .when(german.fire('M', 'B'), soviet.move('B', '0306'))
      .expectPending('soviet', 'fallback');
  });

  test('8.4 a move goes on after a shot that only wounds', () => {
    watched()
      .when(german.move('A', '0305'))
      .draws('D', '-', '-')
      .when(soviet.fire('R', 'A'), german.move('A', '0304'), soviet.decline, german.stop)
      .expectUnit('A', { hex: '0304', damage: 1, marker: 'normal' })
      .expectPending('soviet', 'action');
  });

  test('8.4 a path given whole waits for each reaction', () => {
    watched()
      .when(german.move('A', '0305 0304'))
      .expectUnit('A', { hex: '0305' })
      .when(soviet.decline)
      .expectUnit('A', { hex: '0304' })
      .expectPending('soviet', 'reaction');
  });

  test('8.4 a suppressed mover goes no further', () => {
    watched()
      .draws('S', '-', '-')
      .when(german.move('A', '0305 0304'), soviet.fire('R', 'A'))
      .expectUnit('A', { hex: '0305', morale: 'suppressed', marker: null })
      .expectPending('soviet', 'action');
  });

  test('8.4 the go passes when the mover is eliminated', () => {
    watched({ damage: 3 })
      .draws('D', '-', '-')
      .when(german.move('A', '0305 0304'), soviet.fire('R', 'A'))
      .expectUnit('A', null)
      .expectPending('soviet', 'action');
  });

  test('8.4 an immobilised vehicle cannot finish its fast action', () => {
    fieldWithReserve([de.tank('T', '0306'), su.infantry('R', '0302')])
      .draws('C', '-', '-', 'C', '-')
      .when(german.move('T', '0305', 'fast'), soviet.fire('R', 'T'), german.move('T', '0304'))
      .expectRefusal('13.1')
      .when(german.stop)
      .expectUnit('T', { hex: '0305', immobilised: true });
  });
});

describe('one interruption inside another', () => {
  const watchers = [su.infantry('R', '0302'), su.infantry('Q', '0301')];
  const broken = () =>
    fieldWithReserve([de.infantry('A', '0305'), ...watchers])
      .draws('C', '-', '-', 'C', '-')
      .when(german.move('A', '0304 0303'), soviet.fire('R', 'A'))
      .expectPending('german', 'fallback')
      .when(german.move('A', '0305'))
      .expectPending('soviet', 'reaction');

  test('8.4 a fallback caused by a reaction draws another, and then goes on', () => {
    broken()
      .draws('-', '-')
      .when(soviet.fire('Q', 'A'), german.move('A', '0306 0307'))
      .expectUnit('A', { hex: '0307', morale: 'fallback', damage: 1, flight: null })
      .expectState({ activation: null, fights: [] })
      .expectPending('soviet', 'action');
  });

  test('8.4 a fallback ends with the unit that is lost on the way', () => {
    broken()
      .draws('D', '-')
      .when(soviet.fire('Q', 'A'))
      .expectUnit('A', { damage: 2 })
      .expectPending('german', 'fallback');
    broken()
      .draws('C', '-', 'C', '-')
      .when(soviet.fire('Q', 'A'))
      .expectUnit('A', null)
      .expectPending('soviet', 'action');
  });

  test('8.2 the active side reacts to a fallback that it caused, and then moves on', () => {
    field([de.infantry('A', '0303'), de.infantry('C', '0302'), su.infantry('B', '0305', { morale: 'suppressed' })])
      .draws('S', ...blanks(4))
      .when(german.activate('A', 'fire-move'), german.fire('A', 'B'), soviet.move('B', '0306'))
      .expectPending('german', 'reaction')
      .draws('-', '-')
      .when(german.fire('C', 'B'), soviet.move('B', '0307 0308'), german.move('A', '0304'), german.stop)
      .expectUnit('A', { hex: '0304', marker: 'fire-move' });
  });

  test('8.2 passengers shot out of a moving truck draw fire, fall back, and leave it to drive on', () => {
    fieldWithReserve([
      de.truck('T', '0306', { with: unarmed }),
      de.infantry('P', '0306', { carrier: 'T' }),
      ...watchers,
    ])
      .draws('D', '-')
      .when(german.move('T', '0305'), soviet.fire('R', 'T'))
      .expectPending('german', 'unloading')
      .draws('C', '-', 'C', '-')
      .when(german.move('P', '0306'), soviet.fire('Q', 'P'))
      .when(german.move('P', '0307 0308 0309'))
      .expectPending('german', 'activation')
      .when(german.move('T', '0304'), german.stop)
      .expectUnit('T', { hex: '0304', damage: 1 })
      .expectUnit('P', { hex: '0309', carrier: null, morale: 'fallback' });
  });

  test('8.2 riders get off, under fire, before their tank falls back', () => {
    fieldWithReserve([de.tank('T', '0306'), de.infantry('P', '0306', { carrier: 'T' }), ...watchers])
      .draws('C', '-', 'D', '-')
      .when(german.move('T', '0305'), soviet.fire('R', 'T'), german.move('P', '0404'))
      .expectPending('soviet', 'reaction')
      .when(soviet.decline, german.move('T', '0306'))
      .expectUnit('P', { hex: '0404', carrier: null })
      .expectPending('soviet', 'reaction');
  });
});
