import { armour, barbarossa, infantry, rifles, untried } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { beginHistory } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { axis, soviet } from './commands.js';

test('a refusal names both units in the words of a player', () => {
  given(barbarossa, { phase: 'axis-first-movement', units: [infantry('IX', '0304'), rifles('5th', '0404')] })
    .when({ type: 'move', side: 'axis', unit: 'IX', path: ['0204'] })
    .expectRefusal('7.1.6', 'IX Corps cannot leave the zone of control of 5th Rifle Corps');
});

test('a path goes on after a declined interrupt, and is dropped after any other answer', () => {
  const interrupted = given(barbarossa, {
    units: [armour('XL', '0204'), rifles('5th', '0405'), untried('HQ', '0605', 2, '*')],
  })
    .when(axis.move('XL', '0304 0404 0504'))
    .expectPending('soviet', 'reveal')
    .expectUnit('XL', { hex: '0404' });
  interrupted.when(soviet.decline).expectUnit('XL', { hex: '0504' });
  const revealed = interrupted.draws('HQ:*').when(soviet.reveal('HQ')).expectUnit('XL', { hex: '0404' });
  const told = (viewer) => barbarossa.redact(revealed.events, viewer).some(({ type }) => type === 'remainder-dropped');
  expect(['axis', 'referee', 'soviet', 'spectator'].map(told)).toEqual([true, true, false, false]);
});

test('a decline that let a path go on cannot be taken back', () => {
  const units = [armour('XL', '0204'), rifles('5th', '0405'), untried('HQ', '0605', 2, '*')];
  const start = beginHistory(barbarossa, barbarossa.sketch({ units }).right, { seed: 'a' }).right;
  const interrupted = start.apply(axis.move('XL', '0304 0404 0504')).right;
  expect(interrupted.undo('axis').right).toHaveLength(0);
  expect(interrupted.apply(soviet.decline).right.undo('soviet').left.code).toBe('secret-shown');
});
