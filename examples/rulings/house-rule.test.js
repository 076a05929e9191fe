// At our table a corps that has lost a step has no zone of control. No scenario can say that, so it is a house rule.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { houseBar } from 'hexcounter';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';

const isBattered = (unit) => unit.steps < unit.strengths.length;

const ours = barbarossa.withHouseRules({
  name: 'Battered corps',
  zoc: (policy) => ({ ...policy, projects: (unit, ...where) => !isBattered(unit) && policy.projects(unit, ...where) }),
  // Nor will it set foot in a swamp.
  movement: (policy, state, unit) => ({
    ...policy,
    step: (from, direction, to) =>
      isBattered(unit) && policy.board.terrain(to) === 'swamp'
        ? houseBar('Battered corps', 'is too weak for a swamp')
        : policy.step(from, direction, to),
  }),
});

const contact = { units: [infantry('IX', '0304'), rifles('5th', '0404', { steps: 1 })] };
const slipAway = { type: 'move', side: 'axis', unit: 'IX', path: ['0204'] };

test('by the book a battered corps pins its neighbour, and at our table it does not', () => {
  given(barbarossa, contact).when(slipAway).expectRefusal('7.1.6');
  given(ours, contact).when(slipAway).expectUnit('IX', { hex: '0204' });
});

test('a refusal cites the house rule', () => {
  given(ours, { terrain: { swamp: '0204' }, units: [infantry('IX', '0304', { steps: 1 }), rifles('5th', '0909')] })
    .when(slipAway)
    .expectRefusal('house', 'IX Corps is too weak for a swamp (Battered corps)');
});

test('our saves say so, and the plain game will not open them', () => {
  const save = ours.save(given(ours, contact).state);
  assert.match(barbarossa.load(save).left[0].message, /Battered corps/);
  assert.ok(ours.load(save).right);
});
