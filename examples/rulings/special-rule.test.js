// Our scenario says that the spring floods keep German armour out of the Pripet. That is data, so it travels in the
// scenario's file.
import { test } from 'node:test';
import { armour, barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';

const floods = given(barbarossa, {
  regions: { pripet: '0404:0506' },
  units: [armour('XL', '0304'), infantry('IX', '0305'), rifles('5th', '0909')],
  special: [{ type: 'prohibition', label: 'Floods', action: 'move', when: { kinds: ['armour'], regions: ['pripet'] } }],
});

test('armour is kept out, by name of the special rule', () => {
  floods.when({ type: 'move', side: 'axis', unit: 'XL', path: ['0404'] }).expectRefusal('special', 'Floods');
});

test('infantry wades in', () => {
  floods.when({ type: 'move', side: 'axis', unit: 'IX', path: ['0405'] }).expectUnit('IX', { hex: '0405' });
});
