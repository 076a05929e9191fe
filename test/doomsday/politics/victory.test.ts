import { army, brigade, charts, corps, division, type Sketch } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { activating, hqOf, pass, position } from '../support.js';

const forces = [brigade('B', '0305'), division('D', '0805')];
const points = (pact, nato) => ({ pact: { victoryPoints: pact }, nato: { victoryPoints: nato } });
const worth = (...objectives) => ({ mix: { ...charts.mix, objectives } });
const begin = { type: 'begin', side: 'pact' } as const;
const claim = (side, hex) => ({ type: 'claim', side, hex }) as const;

/** Passes through the elimination phase, into the victory check. */
const checking = (sketch: Sketch, options?) =>
  position({ phase: 'elimination', units: forces, ...sketch }, options).when(pass('pact'), pass('nato'));

test('8.1 the Warsaw Pact and then NATO may send their own units to the replacements box', () => {
  position({ phase: 'elimination', units: [...forces, division('E', '0806')] })
    .when({ type: 'eliminate', side: 'nato', unit: 'B' })
    .expectRefusal('8.1')
    .when({ type: 'eliminate', side: 'pact', unit: 'B' })
    .expectRefusal('8.1', 'no unit "B"')
    .when({ type: 'recall', side: 'pact' }, { type: 'eliminate', side: 'pact', unit: 'D' }, pass('pact'))
    .when({ type: 'eliminate', side: 'nato', unit: 'B' })
    .expectState({ boxes: { replacements: ['D', 'B'] } });
});

test('8.1 a unit is not eliminated by choice in any other phase', () => {
  position({ units: [...forces, army('A', '0905')] })
    .when({ type: 'eliminate', side: 'pact', unit: 'D' })
    .expectRefusal('8.1');
});

test('8.1 12.3 an HQ that is taken up is displaced, once, and never eliminated', () => {
  const recalled = position({ phase: 'elimination', columns: 20, units: [...forces, army('A', '0905')] }).when({
    type: 'recall-hq',
    side: 'pact',
    hq: 'A',
  });
  const moved = recalled.when(recalled.legal()[0]);
  expect(hqOf(moved, 'A').hex).not.toBe('0905');
  moved.when({ type: 'recall-hq', side: 'pact', hq: 'A' }).expectRefusal('12.3', 'already');
});

test('19.0 neutral French units stay where they are', () => {
  position({ phase: 'elimination', units: [...forces, brigade('F', '0202', { nation: 'france' })] })
    .when(pass('pact'), { type: 'eliminate', side: 'nato', unit: 'F' })
    .expectRefusal('19.0');
});

test('8.1.1 8.1.2 the Night Battle and Radio Out markers go in the end phase, and other SNAFU markers stay', () => {
  checking({ night: '0805', units: [brigade('B', '0305', { snafus: ['radio-out', 'low-fuel'] }), forces[1]] })
    .expectState({ night: null })
    .expectUnit('B', { snafus: ['low-fuel'] });
});

test('10.4.2 an HQ is interdicted only for the turn', () => {
  expect(
    hqOf(checking({ units: [...forces, corps('V', '0205', { interdicted: true })] }), 'V').interdicted,
  ).toBeUndefined();
});

test('8.2.3 13.6 a Warsaw Pact unit turns up the objective that it reaches, and gains nothing yet', () => {
  const start = position({ units: [...forces, army('A', '0905')], objectives: [{ hex: '0705' }], charts: worth(1, 3) });
  expect(start.state.objectives).toEqual([{ hex: '0705' }]);
  activating(start, 'pact', 'A', 'D')
    .draws('3')
    .when({ type: 'move', side: 'pact', unit: 'D', path: ['0705'] })
    .expectState({ objectives: [{ hex: '0705', value: 3 }], tracks: points(0, 0) });
});

test('8.2.3 a NATO unit leaves an objective face down', () => {
  const start = position({
    phase: 'nato-activation',
    units: [...forces, corps('V', '0205')],
    objectives: [{ hex: '0405' }],
  });
  const moved = activating(start, 'nato', 'V', 'B').when({ type: 'move', side: 'nato', unit: 'B', path: ['0405'] });
  expect(moved.state.objectives).toEqual([{ hex: '0405' }]);
});

test('8.2.4 under the other reading, the Warsaw Pact claims an objective as it enters', () => {
  const start = position(
    { units: [...forces, army('A', '0905')], objectives: [{ hex: '0705', value: 3 }] },
    { readings: { objectives: 'at-once' } },
  );
  activating(start, 'pact', 'A', 'D')
    .when({ type: 'move', side: 'pact', unit: 'D', path: ['0705'] })
    .expectState({ objectives: [], tracks: points(3, 0) });
});

test('8.2.4 the Warsaw Pact claims an objective that it holds with a line of communication', () => {
  checking({
    objectives: [
      { hex: '0805', value: 2 },
      { hex: '0705', value: 1 },
    ],
  })
    .when(claim('pact', '0705'))
    .expectRefusal('8.2.4')
    .when(claim('pact', '0805'))
    .expectState({ objectives: [{ hex: '0705' }], tracks: points(2, 0) });
});

test.each([
  ['of size 0', { size: 0 }],
  ['out of contact', { outOfContact: true }],
  ['disrupted', { morale: 'disrupted' }],
])('8.2.4 a unit that is %s claims nothing', (_, state) => {
  checking({ units: [forces[0], division('D', '0805', state)], objectives: [{ hex: '0805', value: 2 }] })
    .expectState({ phase: 'politics' })
    .when(claim('pact', '0805'))
    .expectRefusal('8.2.4');
});

test('8.2.4 NATO claims during the game only once the scenario has it on the offensive', () => {
  const objectives = [{ hex: '0305', value: 2 }];
  checking({ objectives, victory: { natoClaimsFrom: 3 } }).expectState({ phase: 'politics' });
  checking({ objectives, turn: 3, victory: { natoClaimsFrom: 3 } })
    .when(claim('nato', '0305'))
    .expectState({ tracks: points(0, 2) });
});

test('8.2.1 8.2.2 points past 21 come off the enemy', () => {
  checking({ objectives: [{ hex: '0805', value: 3 }], tracks: points(20, 5) })
    .when(claim('pact', '0805'))
    .expectState({ tracks: points(21, 3) });
});

test.each([
  ['pact', points(21, 0)],
  ['nato', points(0, 21)],
])('8.2.6 3.14 %s wins with 21 points to none', (winner, tracks) => {
  checking({ tracks }).expectState({ outcome: { winner } });
});

test.each([points(21, 1), points(20, 0), points(1, 21), points(0, 20)])(
  '8.2.6 3.14 anything short of 21 points to none is no victory: %j',
  (tracks) => {
    checking({ tracks }).expectState({ outcome: null });
  },
);

test('8.2.6 3.14 a side wins by holding every enemy source, but for those of a neutral France', () => {
  const sources = [
    { hex: '0101', nations: ['us'] },
    { hex: '0102', nations: ['uk'] },
    { hex: '0109', nations: ['france'] },
    { hex: '1005', nations: ['ussr'] },
  ];
  checking({ sites: { sources }, captured: ['0101'] }).expectState({ outcome: null });
  checking({ sites: { sources }, captured: ['0101', '0102'] }).expectState({ outcome: { winner: 'pact' } });
  checking({ sites: { sources }, captured: ['0101', '0102'], franceEntered: 1 }).expectState({ outcome: null });
  checking({ sites: { sources }, captured: ['1005'] }).expectState({ outcome: { winner: 'nato' } });
});

test.each([
  [6, 'pact'],
  [5, 'nato'],
  [4, 'nato'],
])(
  '8.2.6 8.2.4 on the last turn NATO takes the objectives that are left, for 5, and against %i %s wins',
  (pact, winner) => {
    position({
      phase: 'victory',
      turn: 12,
      objectives: [{ hex: '0505' }, { hex: '0506', value: 1 }],
      charts: worth(1, 2, 3),
      tracks: points(pact, 1),
    })
      .draws('3')
      .when(begin)
      .expectState({ tracks: points(pact, 5), outcome: { winner } });
  },
);

test('8.2.3 8.2.4 the preview of a claim gives the odds of the objectives that are still face down', () => {
  const objectives = [{ hex: '0805', value: 2 }, { hex: '0805' }, { hex: '0805' }];
  const start = checking({ objectives, charts: worth(1, 1, 2, 3) });
  expect(start.preview(claim('pact', '0805')).outcomes).toEqual([
    { result: { effect: '4 victory points' }, probability: expect.closeTo(1 / 3) },
    { result: { effect: '6 victory points' }, probability: expect.closeTo(2 / 3) },
  ]);
  start
    .draws('1', '3')
    .when(claim('pact', '0805'))
    .expectState({ tracks: points(6, 0), objectives: [] });
});
