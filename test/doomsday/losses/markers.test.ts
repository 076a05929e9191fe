import { brigade, division, doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { fight, front, HEX, pair } from '../combat/support.js';
import { beaten, giveUp, NO_SNAFUS, repulsed, retreat, size } from './support.js';

/** A second brigade keeps the payment open. */
const withSize = (printed: number) => beaten(4, { units: [...pair({}, { size: printed }), brigade('2', HEX)] });

test('13.2-1 13.2 a unit of size 2 is eliminated by its second loss, and one of size 1 by its first', () => {
  withSize(2).when(size('1')).expectUnit('1', { sizeLoss: 1 }).when(size('1')).expectUnit('1', null);
  withSize(1)
    .when(size('1'))
    .expectUnit('1', null)
    .expectState({ boxes: { replacements: ['1'] } });
});

test('13.2.2-1 a division of size 6 is eliminated by its third loss, and a unit of size 0 by its first', () => {
  const loss = size('79', 'pact');
  repulsed(3)
    .when(loss)
    .expectUnit('79', { sizeLoss: 1 })
    .when(loss)
    .expectUnit('79', { sizeLoss: 2 })
    .when(loss)
    .expectUnit('79', null)
    .expectState({ boxes: { replacements: ['79'] } });
  withSize(0).when(size('1')).expectUnit('1', null);
});

test('13.2.2 a loss marker comes off the size that a unit fights with', () => {
  fight(front({ units: pair({ sizeLoss: 2 }, { sizeLoss: 1 }) }), { dice: [3, 3] }).expectEvents({
    type: 'sizes-compared',
    attack: 4,
    defence: 3,
  });
});

test('13.2.1-1 three losses of primary equipment are marked -1, -2 and then Half', () => {
  const marked = [undefined, 1, 2].map((primaryLoss) => {
    const units = [...pair({ primary: 'T80', secondary: 'BMP', primaryLoss }), brigade('2', '0804')];
    const trial = repulsed(2, { ...NO_SNAFUS, units }).when({
      type: 'retreat',
      side: 'pact',
      unit: '79',
      path: ['0706', '0805'],
    });
    return trial.expectUnit('79', { secondaryLoss: undefined }).events.find(({ marks }) => marks?.primaryLoss);
  });
  expect(marked.map(doomsday.describe)).toEqual(
    ['-1', '-2', 'half'].map((level) => `79 has ${level} primary equipment.`),
  );
});

test('13.2.1 losses stop at No, and equipment that a unit lacks takes none', () => {
  const units = [...pair({}, { primary: 'M1', primaryLoss: 3 }), division('80', '0403')];
  beaten(3, { ...NO_SNAFUS, units })
    .when(retreat('1', '0404', '0304', '0204'))
    .expectUnit('1', { primaryLoss: 4, secondaryLoss: undefined });
});

test('3.3.2 an eliminated unit comes back without its markers', () => {
  const marks = { primary: 'M1', primaryLoss: 2, sizeLoss: 1, lowMorale: true, snafus: ['low-ammo'] };
  // Another unit to rebuild keeps the phase open.
  const units = [...pair({}, { ...marks, hq: 'V' }), brigade('2', { box: 'replacements' })];
  const sketch = { units, tracks: { nato: { replacements: 9 } } };
  const lost = beaten(1, sketch).when(giveUp());
  const rebuilt = lost
    .dice(1)
    .passUntil({ turn: 3, phase: 'reinforcement' })
    .when({ type: 'rebuild', side: 'nato', unit: '1', hq: 'V' });
  rebuilt.expectUnit('1', {
    hex: '0205',
    primaryLoss: undefined,
    sizeLoss: undefined,
    lowMorale: undefined,
    snafus: undefined,
  });
});
