import { test } from 'vitest';
import { german } from './commands.js';
import { de, position, su } from './plain.js';

test('11.0-1 a whole infantry attack', () => {
  position({
    units: [
      de.infantry('A', '0305', { with: { soft: [{ upTo: 3, dice: 'RY' }] } }),
      su.infantry('B', '0605'),
      su.infantry('spare', '1010'),
    ],
  })
    .draws('CD', 'S', '-', 'D', '-', '-')
    .when(german.fire('A', 'B'))
    .expectNoEvent({ type: 'spotting-rolled' })
    .expectEvents(
      { type: 'point-spent' },
      { type: 'marked', unit: 'A', marker: 'firing' },
      { type: 'dice-rolled', attack: 'RY', defence: 'YG' },
      { type: 'hit', marks: { C: 1, D: 0, S: 1 } },
      { type: 'critical-rolled', result: null },
      { type: 'marked', unit: 'B', damage: 1, morale: 'suppressed' },
    );
});
