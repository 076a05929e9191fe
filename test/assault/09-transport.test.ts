import { describe, expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { field, fieldWithReserve } from './moving.js';
import { de, su } from './plain.js';

const aboard = (kind, id, markers) => de[kind](id, '0307', { carrier: 'T', ...markers });

describe('getting on', () => {
  /** With a point to spare, so that it may enter the hex whether or not it can board. */
  const boarding = (units, kind = 'infantry', markers = {}) =>
    field([...units, de[kind]('A', '0308', { ...markers, with: { movement: 2, ...markers.with } })]).when(
      german.move('A', '0307'),
      german.board('A', 'T'),
    );
  const truck = (markers) => de.truck('T', '0307', markers);
  const tank = de.tank('T', '0307');

  test('9.11 9.11-1 a capacity of 8 takes eight points of infantry and artillery', () => {
    boarding([truck(), aboard('gun', 'G')]).expectUnit('A', { carrier: 'T' });
    boarding([truck(), aboard('gun', 'G')], 'infantry', { with: { strength: 6 } }).expectRefusal('9.11');
  });

  test('9.11-2 damage markers do not lighten a load, but the half side does', () => {
    const small = truck({ with: { capacity: 3 } });
    boarding([small], 'infantry', { damage: 1 }).expectRefusal('9.11', 'load of 4');
    boarding([small], 'infantry', { damage: 2 }).expectUnit('A', { carrier: 'T' });
  });

  test('9.11 no vehicle is carried', () => {
    boarding([truck()], 'tank').expectRefusal('9.11');
  });

  test('trait-transport a wheeled vehicle carries nobody without it', () => {
    boarding([truck({ with: { traits: [], capacity: undefined } })]).expectRefusal('9.11');
    boarding([truck()], 'gun').expectUnit('A', { carrier: 'T' });
  });

  test('9.11.1 a tank takes four points of infantry, and no gun', () => {
    boarding([tank]).expectUnit('A', { carrier: 'T' });
    boarding([tank, aboard('infantry', 'P', { damage: 2 })]).expectRefusal('9.11.1');
    boarding([tank], 'gun').expectRefusal('9.11.1');
  });

  test('9.11.2 9.11.2-1 boarding ends the activation of the riders, and not of the tank', () => {
    boarding([tank])
      .expectPending('soviet', 'action')
      .when(soviet.pass, german.move('A', '0306'))
      .expectRefusal('6.4')
      .when(german.move('T', '0306 0305'))
      .expectUnit('A', { hex: '0305', carrier: 'T' });
  });

  test('9.11.2-2 passengers are inside a truck, where riders are exposed', () => {
    const watcher = su.infantry('R', '0303');
    const targets = (carrier) =>
      field([carrier, aboard('infantry', 'P'), watcher])
        .when(german.move('T', '0306'))
        .legal()
        .flatMap((command) => (command.type === 'fire' ? [command.target] : []));
    expect(targets(truck())).toEqual(['T']);
    expect(targets(tank)).toEqual(['T', 'P']);
  });

  test.each([
    { marker: 'delayed' },
    { marker: 'fast' },
    { morale: 'suppressed' },
    { morale: 'fallback' },
    { immobilised: true },
  ])('9.11.2 nobody boards a vehicle with %o', (markers) => {
    boarding([truck(markers)]).expectRefusal('9.11.2');
  });

  test('9.11.2 a vehicle that has made a normal move can be boarded', () => {
    boarding([truck({ marker: 'normal' })]).expectUnit('A', { carrier: 'T' });
  });

  test('9.11.2 a last point takes a unit only to a vehicle that it can board', () => {
    const last = (markers) => field([truck(markers), de.gun('A', '0308')]).when(german.move('A', '0307'));
    last({ marker: 'fast' }).expectRefusal('9.0');
    last().when(german.stop).expectRefusal('9.0').when(german.board('A', 'T')).expectUnit('A', { carrier: 'T' });
  });

  test('9.11.2 a unit that ran to its vehicle loses its Fast Action marker', () => {
    field([truck(), de.infantry('A', '0310')])
      .when(german.move('A', '0309 0308 0307', 'fast'), german.board('A', 'T'))
      .expectUnit('A', { marker: 'loaded' });
  });

  test('9.11.2 a unit boards only from the hex, and a vehicle picks nobody up', () => {
    const start = field([truck(), de.infantry('A', '0306')]);
    start.when(german.activate('A', 'normal'), german.board('A', 'T')).expectRefusal('9.11.2');
    start.when(german.move('T', '0306'), german.board('A', 'T')).expectRefusal('6.4');
  });
});

describe('getting off', () => {
  const carried = (kind, markers, more = [], sketch = {}) =>
    field([de.truck('T', '0307', { marker: 'fast' }), aboard(kind, 'P', markers), ...more], sketch);
  const off = german.move('P', '0306');

  test('9.11.3 it is the whole of an activation, even after the vehicle has had its own', () => {
    carried('infantry')
      .when(off)
      .expectUnit('P', { hex: '0306', carrier: null, marker: 'fast' })
      .expectPending('soviet', 'action');
  });

  test('9.11.3 a passenger can do nothing else', () => {
    carried('infantry').when(german.activate('P', 'normal')).expectRefusal('9.11.3');
  });

  test('9.11.3 a slow gun is delayed, and so is a unit in difficult terrain', () => {
    carried('gun').when(off).expectUnit('P', { marker: 'fast' });
    carried('gun', { with: { traits: ['slow'] } })
      .when(off)
      .expectUnit('P', { marker: 'delayed' });
    carried('infantry', {}, [], { terrain: { river: '0306' } })
      .when(off)
      .expectUnit('P', { marker: 'delayed' });
  });

  test('9.11.3 the hex must be next to the vehicle, empty and open to the unit', () => {
    const start = carried('gun', {}, [de.infantry('C', '0306'), su.infantry('B', '0308')], {
      terrain: { river: '0406' },
    });
    for (const hex of ['0306', '0308', '0406', '0305']) start.when(german.move('P', hex)).expectRefusal('9.11.3');
    start.when(german.move('P', '0407')).expectUnit('P', { hex: '0407' });
  });

  test('9.11.3 it draws reaction fire', () => {
    carried('infantry', {}, [su.infantry('R', '0303')])
      .when(off)
      .expectPending('soviet', 'reaction');
  });

  const agile = { with: { traits: ['fast-disembark'] } };

  test.each([
    ['normal', '0305 0304'],
    ['fast', '0305 0304 0303'],
    ['move-fire', '0305'],
  ])('trait-fast-disembark a whole %s action may follow, for no further point', (action, path) => {
    carried('infantry', agile)
      .when(off)
      .when(german.move('P', path, action), german.stop)
      .expectNoEvent({ type: 'point-spent' })
      .expectUnit('P', { hex: path.slice(-4), marker: action })
      .expectPending('soviet', 'action');
  });

  test('trait-fast-disembark nothing else may follow, and nothing need', () => {
    carried('infantry', agile, [de.infantry('C', '0101')])
      .when(off, german.activate('P', 'dig-in'))
      .expectRefusal('trait-fast-disembark')
      .when(german.move('C', '0102'))
      .expectRefusal('trait-fast-disembark')
      .when(german.pass)
      .expectUnit('P', { marker: 'normal' })
      .expectState({ passes: 0 })
      .expectPending('soviet', 'action');
  });

  test('trait-fast-disembark suppression or difficult terrain ends it', () => {
    fieldWithReserve([de.truck('T', '0307'), aboard('infantry', 'P', agile), su.infantry('R', '0303')])
      .draws('S', '-', '-')
      .when(off, soviet.fire('R', 'P'))
      .expectPending('soviet', 'action');
    carried('infantry', agile, [], { terrain: { river: '0306' } })
      .when(off)
      .expectUnit('P', { marker: 'delayed' })
      .expectPending('soviet', 'action');
  });
});
