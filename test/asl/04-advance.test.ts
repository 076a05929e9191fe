import { expect, test } from 'vitest';
import { advance, advancing, end } from './04-moves.js';
import { axis, german, russian, weapon } from './positions.js';

const squad = (more?) => german('a', '4-6-7', 'D1', more);
const leader = german('l', '8-0', 'D1');
const woods = { terrain: { woods: 'D2' } };
const hmg = { weapons: [weapon('mg', 'russian-hmg')] };

test("A3.7 a unit advances one hex, once, even into an enemy's", () => {
  const trial = advancing([squad({ moved: true }), russian('r', '4-4-7', 'D2')]).expectPending('axis', 'advance');
  trial.when(advance('a', 'D2')).expectUnit('a', { location: 'D2', advanced: true });
  trial
    .when(advance('a', 'E2'))
    .expectUnit('a', { advanced: undefined })
    .when(advance('a', 'E3'))
    .expectRefusal('A4.7');
  trial.when(advance('a', 'D3')).expectRefusal('A4.7');
});

test.each([{ broken: true }, { pinned: true }])('A4.7 a unit with %o cannot advance', (marks) => {
  advancing([squad(marks)])
    .when(advance('a', 'D2'))
    .expectRefusal('A4.7');
});

test('A4.7 a unit that already shares a Location with the enemy stays for the Close Combat', () => {
  advancing([squad(), russian('r', '4-4-7', 'D1')])
    .when(advance('a', 'D2'))
    .expectRefusal('A4.7');
});

test('A4.7 an advance changes the hex or the storey, not both', () => {
  const trial = advancing([squad()], {
    terrain: { 'stone-building': 'D1 D2' },
    buildings: [['D1', 'D2']],
    storeys: { D1: 1, D2: 1 },
    stairs: ['D1', 'D2'],
  });
  trial.when(advance('a', 'D1h1')).expectUnit('a', { location: 'D1h1' });
  trial.when(advance('a', 'D2h1')).expectRefusal('A4.7');
});

test('A4.7 a unit may advance from one foxhole into another', () => {
  advancing([squad({ entrenched: true })], { foxholes: ['D1', 'D2'].map((location) => ({ location, squads: 1 })) })
    .when(advance('a', 'D2', { foxhole: true }))
    .expectUnit('a', { location: 'D2', entrenched: true });
});

test('A4.7 an advance upon a hidden unit tells the ATTACKER nothing until the phase is over', () => {
  const blind = advancing([squad(), russian('r', '4-4-7', 'D2', { hidden: true })]).when(advance('a', 'D2'));
  blind.expectUnit('a', { location: 'D2', advanced: undefined }).expectUnit('r', { hidden: true });
});

test('A4.72 4 MF make Difficult Terrain, which tires a unit and bars a tired one; SMOKE does not count', () => {
  const hill = { ...woods, levels: { D2: 1 } };
  advancing([squad(), leader], hill)
    .when(advance('a l', 'D2'))
    .expectUnit('a', { cx: true })
    .expectUnit('l', { cx: true });
  advancing([squad({ cx: true })], hill)
    .when(advance('a', 'D2'))
    .expectRefusal('A4.72');
  advancing([squad()], { ...woods, walls: ['D1-D2'], smoke: [{ location: 'D2', drm: 2 }] })
    .when(advance('a', 'D2'))
    .expectUnit('a', { cx: undefined });
});

test('A4.72-1 with 5 PP woods are Difficult Terrain, unless a leader goes too', () => {
  const trial = advancing([squad(hmg), leader], woods);
  trial.when(advance('a', 'D2')).expectUnit('a', { cx: true });
  trial.when(advance('a l', 'D2')).expectUnit('a', { cx: undefined });
});

test('A4.72 A4.43 a unit with no MF after portage must drop something to advance', () => {
  advancing([squad({ weapons: [weapon('x', 'german-hmg'), weapon('y', 'german-mmg')] })])
    .when(advance('a', 'D2'))
    .expectRefusal('A4.72')
    .when(axis('drop', { weapon: 'x' }), advance('a', 'D2'))
    .expectUnit('a', { location: 'D2' });
});

test('A4.431 weapons change hands only before anyone advances', () => {
  const transfer = axis('transfer', { weapon: 'mg', to: 'b' });
  const trial = advancing([squad(hmg), german('b', '4-6-7', 'D1'), leader]);
  trial.when(transfer).expectUnit('b', { weapons: [{ id: 'mg' }] });
  trial.when(advance('l', 'D2'), transfer).expectRefusal('A4.431');
  expect(trial.when(advance('l', 'D2'), end).state.advanceBegun).toBe(false);
});

test('A12.14 an advance loses a "?" only in Open Ground', () => {
  const trial = advancing([squad({ concealed: true }), russian('r', '4-4-7', 'H2')], { terrain: { brush: 'D2' } });
  trial.when(advance('a', 'D2')).expectUnit('a', { concealed: true });
  trial.when(advance('a', 'E2')).expectUnit('a', { concealed: undefined });
});
