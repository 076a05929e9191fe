import { test } from 'vitest';
import { fight, front } from './support.js';

test('7.7.9 the higher modified roll wins', () => {
  fight(front(), { dice: [5, 2] }).expectEvents({ type: 'combat-decided', winner: 'pact', spread: 3 });
  fight(front(), { dice: [2, 4] }).expectEvents({ type: 'combat-decided', winner: 'nato', spread: 2 });
});
