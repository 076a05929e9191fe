import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { expect, test } from 'vitest';

test('passUntil declines its way to a state, using the script, and keeps the events of the whole way', () => {
  given(barbarossa, { turn: 3 })
    .dice(1, 6)
    .passUntil({ turn: 4 })
    .expectEvents({ type: 'phase-begun', phase: 'soviet-combat' }, { type: 'weather-rolled', die: 1 })
    .expectState({ turn: 4, phase: 'axis-first-movement' });
});

test('passUntil fails at a decision that needs a choice, and at the end of the game', () => {
  const bound = given(barbarossa, { units: [infantry('IX', '0304'), rifles('5th', '0404'), rifles('6th', '0403')] });
  expect(() => bound.passUntil({ turn: 4 })).toThrow('the attacks decision cannot be passed up');
  expect(() => given(barbarossa, { turn: 10 }).passUntil({ turn: 11 })).toThrow('the game is over');
});
