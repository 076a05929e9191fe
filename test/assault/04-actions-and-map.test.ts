import { whyNot } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { blanks, field } from './moving.js';
import { de, su } from './plain.js';

const squad = () => field([de.infantry('A', '0305'), de.infantry('C', '0101')]);

test('4.4 an action is declared, and leaves its marker', () => {
  squad()
    .when(german.activate('A', 'fast'))
    .expectEvents({ type: 'activated', unit: 'A', action: 'fast' })
    .when(german.move('A', '0304'), german.stop)
    .expectUnit('A', { marker: 'fast' })
    .expectUnit('C', { marker: null });
});

test('4.4 a unit does only what was declared', () => {
  const start = field([de.infantry('A', '0305'), su.infantry('B', '0303')]);
  start.when(german.activate('A', 'normal'), german.fire('A', 'B')).expectRefusal('4.4');
  start
    .when(german.activate('A', 'fire'), german.move('A', '0306'))
    .expectRefusal('4.4')
    .draws(...blanks(3))
    .when(german.fire('A', 'B'))
    .expectUnit('A', { marker: 'firing' });
  squad()
    .when(german.activate('A', 'normal'), german.move('A', '0304', 'fast'))
    .expectRefusal('4.4');
});

test('4.4 each unit has one activation, and finishes it before another begins', () => {
  squad()
    .when(german.move('A', '0304'), german.move('C', '0102'))
    .expectRefusal('6.4')
    .when(german.stop, soviet.pass, german.move('A', '0303'))
    .expectRefusal('6.4')
    .when(german.move('C', '0102'))
    .expectUnit('C', { hex: '0102' });
});

test('4.8 a unit may go to the edge of the map and no further', () => {
  const edge = field([de.infantry('A', '0302')]).when(german.move('A', '0301'));
  edge.when(german.move('A', '0300')).expectRefusal('4.8').when(german.exit('A')).expectRefusal('4.8');
  expect(whyNot(edge.state, 'A', '0300')).toMatchObject({ rule: '4.8' });
});

test("4.8 leaving by a scenario's exit takes a movement point", () => {
  const victory = { type: 'exit', of: 'blue', hex: '0301', levels: [{ least: 0, winner: 'red', level: 'decisive' }] };
  const from = (hex) => field([de.infantry('A', hex)], { battle: { victory } });
  from('0302')
    .when(german.move('A', '0301'), german.exit('A'))
    .expectUnit('A', null)
    .expectState({ exited: [{ id: 'A' }], lost: [] });
  from('0303').when(german.move('A', '0302 0301'), german.exit('A')).expectRefusal('9.1');
});
