import { expect, test } from 'vitest';
import { alliedAttack, axisAttack, melee, r } from './11-positions.js';
import { allied, at, axis, german } from './positions.js';

const squads = [german('a', '4-6-7', 'D3'), german('b', '4-6-7', 'D5')];

/** The squad passes its NTC, and the defenders stand without firing. */
function overrun(trial, id) {
  const entered = trial.dice([2, 2]).when(axis('move', { units: [id], path: [{ to: 'D4', overrun: true }] }));
  return entered.state.fight ? entered : entered.passUntil({ fight: { location: 'D4' } });
}

const first = () => overrun(at({ phase: 'movement', units: [...squads, r('l', '8-0')] }), 'a');
const stalled = () =>
  first()
    .dice([5, 6], [5, 6])
    .when(axisAttack(['a'], ['l']), alliedAttack(['l'], ['a']));

test('A4.152 an OVR is fought at once, and a victor is not held', () => {
  first()
    .dice([3, 3], [5, 6])
    .when(axisAttack(['a'], ['l']), alliedAttack(['l'], ['a']))
    .expectEvents({ type: 'attack-rolled', odds: '4:1' }, { type: 'attack-rolled', odds: '1:4' })
    .expectUnit('l', null)
    .expectUnit('a', { melee: undefined })
    .expectState({ phase: 'movement', fight: null });
});

test('A4.152 a SMC who survives holds the squad in Melee, and fights again in the Close Combat Phase', () => {
  const trial = stalled()
    .expectUnit('a', melee)
    .expectUnit('l', melee)
    .passUntil({ phase: 'close-combat' })
    .when(axis('pass'), allied('pass'), axis('pass'));
  expect(trial.preview(alliedAttack(['l'], ['a'])).totals.attack).toBe(1);
});

test('A4.152 in a second OVR only the newcomer attacks, and the SMC does not attack again', () => {
  overrun(stalled(), 'b')
    .when(axisAttack(['a', 'b'], ['l']))
    .expectRefusal('A11.1')
    .dice([5, 6])
    .when(axisAttack(['b'], ['l']))
    .expectState({ fight: null })
    .expectUnit('b', melee);
});

test('A20.54 a squad that moves in on an unarmed unit may recapture it at once', () => {
  at({ phase: 'movement', units: [german('a', '2-4-7', 'D3'), r('x', '4-4-7', { unarmed: true })] })
    .when(axis('move', { units: ['a'], path: ['D4'] }))
    .passUntil({ fight: { location: 'D4' } })
    .dice([3, 4])
    .when(axisAttack(['a'], ['x'], { capture: true }), allied('pass'))
    .expectUnit('x', { guard: 'a' });
});
