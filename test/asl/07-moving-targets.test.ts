import { expect, test } from 'vitest';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import { carrying, checks, dr, eventsOf, figures, fire, MISS } from './volleys.js';

/** The Russians move, and the Germans may then First Fire. */
const moving = (sketch, units, hex, options?, more?) =>
  at({ attacker: 'allied', phase: 'movement', ...sketch }, options)
    .when(allied('move', { units, path: [hex], ...more }))
    .expectPending('axis', 'first-fire');

const squad = (id, hex, more?) => russian(id, '4-4-7', hex, more);
const firer = (hex, more?) => german('a', '4-6-7', hex, more);

test('A3.2 A7.25 neither a unit that Prep Fired nor an Opportunity Firer moves', () => {
  const position = at({
    units: [firer('D2'), german('b', '4-6-7', 'D2'), german('c', '4-6-7', 'D2'), squad('r', 'D5')],
  })
    .dice(MISS)
    .when(fire('a', 'D5'), axis('opportunity-fire', { unit: 'b' }), axis('pass'));
  const step = (id) => position.when(axis('move', { units: [id], path: ['D1'] }));
  step('a').expectRefusal('A4.1');
  step('b').expectRefusal('A4.1', 'Opportunity');
  step('c').expectUnit('c', { location: 'D1' });
});

test('A5.13 those who stand still count toward overstacking, but only the movers suffer for it', () => {
  const units = [firer('D2'), squad('r', 'D6'), ...['s', 't', 'u'].map((id) => squad(id, 'D5'))];
  const trial = moving({ terrain: { 'stone-building': 'D5' }, units }, ['r'], 'D5')
    .dice(MISS)
    .when(fire('a', 'D5'));
  expect(eventsOf(trial, 'fire-result')).toMatchObject([{ units: ['r'], drm: 3 - 1 - 1 }]);
});

test('A6.7 A6.7-1 grain hinders from the ground, but not from upstairs', () => {
  const sketch = {
    month: 7,
    terrain: { 'wooden-building': 'T1', grain: 'U2' },
    storeys: { T1: 1 },
    stairs: ['T1'],
    hedges: ['U2-V2'],
  };
  const drmFrom = (hex) =>
    figures(moving({ ...sketch, units: [firer(hex), squad('r', 'V3')] }, ['r'], 'V2'), fire('a', 'V2')).drm;
  expect([drmFrom('T1'), drmFrom('T1h1')]).toEqual([1, 0]);
});

test('A6.7 a Hindrance cancels FFMO', () => {
  const drm = (sketch) =>
    figures(moving({ ...sketch, units: [firer('D2'), squad('r', 'D6')] }, ['r'], 'D5'), fire('a', 'D5')).drm;
  expect([drm({}), drm({ terrain: { brush: 'D4' } }), drm({ wrecks: ['D4'] })]).toEqual([-2, 0, 0]);
});

const incremental = { incrementalFire: true };

test('A7.371-3 on the incremental table, 7 FP lays a Fire Lane of 4', () => {
  moving(
    { terrain: { woods: 'D5' }, units: [firer('D2', carrying('hmg')), squad('r', 'D6')] },
    ['r'],
    'D5',
    incremental,
  )
    .dice(MISS)
    .when(fire('hmg', 'D5', { lanes: ['hmg'] }), axis('lay-lane', { to: 'D6' }))
    .expectEvents({ type: 'lane-laid', firepower: 4 });
});

test.each([
  ['D4', 10, 4],
  ['D0', 2.5, 1],
])('A7.372 A7.372-1 5 FP from %s uses the %d column and leaves %i Residual FP', (hex, column, firepower) => {
  moving(
    { terrain: { 'stone-building': 'D5' }, units: [german('a', '5-4-8', hex), squad('r', 'D6')] },
    ['r'],
    'D5',
    incremental,
  )
    .dice(MISS)
    .when(fire('a', 'D5'))
    .expectEvents({ type: 'fire-result', column }, { type: 'residual-placed', firepower });
});

test('A7.81 a pinned unit lays no Fire Lane', () => {
  moving({ units: [firer('D2', { ...carrying('hmg'), pinned: true }), squad('r', 'D6')] }, ['r'], 'D5')
    .when(fire('hmg', 'D5', { lanes: ['hmg'] }))
    .expectRefusal('A7.81');
});

test('A10.22-2 A10.2 a leader who is not moving helps no mover, and one who breaks shakes only his own stack', () => {
  const units = [
    firer('D2'),
    russian('l', '9-1', 'D6'),
    squad('r', 'D6'),
    russian('m', '10-2', 'D5'),
    squad('s', 'D5'),
  ];
  const trial = moving({ units }, ['l', 'r'], 'D5').dice(dr(8), dr(10), dr(3), dr(3)).when(fire('a', 'D5'));
  expect(checks(trial)).toEqual([
    ['l', 0, 9],
    ['r', 0, 7],
    ['r', 1, 7],
  ]);
});

test('A12.14-1 A12.14-2 at 18 hexes a gun is halved once for its target, whether or not that kept its "?"', () => {
  const gun = [squad('g', 'U5', { weapons: [weapon('hmg', 'russian-hmg')] }), russian('l', '8-0', 'U5')];
  for (const [watchers, concealed] of [
    [[squad('r', 'O5')], undefined],
    [[], true],
  ]) {
    const moved = at({
      phase: 'movement',
      terrain: { graveyard: 'C5' },
      units: [firer('B5', { concealed: true }), ...gun, ...watchers],
    })
      .when(axis('move', { units: ['a'], path: ['C5'] }))
      .expectUnit('a', { concealed });
    expect(figures(moved, allied('fire', { firers: ['hmg', 'l'], target: 'C5' })).firepower).toBe(1.5);
  }
});

test('A12.141 First Fire takes the "?" off a careful mover only with a PTC or better', () => {
  const sketch = { terrain: { woods: 'D5' }, units: [firer('D2'), squad('r', 'D6', { concealed: true })] };
  const moved = moving(sketch, ['r'], 'D5', {}, { assault: true });
  moved.dice(dr(6)).when(fire('a', 'D5')).expectUnit('r', { concealed: true });
  moved.dice(dr(5), dr(3)).when(fire('a', 'D5')).expectUnit('r', { concealed: undefined });
});

test('A12.32 a hidden unit that moves comes on to the map under a "?"', () => {
  at({
    phase: 'movement',
    terrain: { woods: 'D2 D3' },
    units: [firer('D2', { hidden: true }), squad('r', 'D6')],
  })
    .when(axis('move', { units: ['a'], path: ['D1'] }))
    .expectEvents({ type: 'unhidden', location: 'D2' })
    .expectUnit('a', { location: 'D1', hidden: undefined, concealed: true });
});
