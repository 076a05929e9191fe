// 6.5 takes the markers off at the end of the turn, but never says how a unit recovers from Fallback. Is it as good as
// new in the next turn?
import { test } from 'node:test';
import { assault, unit } from 'hexcounter/assault';
import { given } from 'hexcounter/testing';

const units = [
  unit('shaken', 'de-rifle', '0202', { morale: 'fallback' }),
  unit('steady', 'de-rifle', '0302'),
  unit('enemy', 'su-rifle', '0909'),
];

const nextTurn = (afterFallback) =>
  given(assault, { units }, { cards: false, commandPoints: false, readings: { afterFallback } })
    .dice(2, 1) // the next turn's initiative
    .passUntil({ phase: 'action', turn: 3 });

test('by default it has recovered', () => {
  nextTurn('recovered').expectUnit('shaken', { morale: null });
});

test('under the other reading it spends a turn suppressed', () => {
  nextTurn('suppressed').expectUnit('shaken', { morale: 'suppressed' });
});
