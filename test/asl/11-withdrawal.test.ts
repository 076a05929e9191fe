import { expect, test } from 'vitest';
import { alliedAttack, axisAttack, fight, g, melee, r, withTraits } from './11-positions.js';
import { allied, axis, dummy, german, russian, weapon } from './positions.js';

const withdraw = (unit, to?) => axis('withdraw', { unit, ...(to && { to }) });
const locked = (marks = {}, others = [], more?) =>
  fight([g('a', '4-6-7', { ...melee, ...marks }), r('x', '4-4-7', melee), ...others], more);
/** `a` declares its withdrawal, and is not attacked. */
const leaving = (...given) => locked(...given).when(withdraw('a'), allied('pass'), allied('pass'));
const totals = (trial, command) => trial.preview(command).totals;
const broken = { broken: true };

const brawl = (marks = melee) =>
  fight([g('a', '4-6-7', marks), g('l', '8-1', marks), r('x', '4-4-7', marks), r('y', '5-2-7', marks)]);
const covered = () => brawl().when(axis('pair', { unit: 'l', with: 'a' }), withdraw('l'), axis('pass'), allied('pass'));

test('A11.2-1 a leader who withdraws stands apart, and is attacked at -2 and +1 for the squad that stays', () => {
  expect(totals(covered(), axisAttack(['a'], ['x']))).toEqual({ attack: 4, defence: 4, kill: 5, drm: 0 });
  const reply = covered().when(axisAttack(['a'], ['x']));
  expect(totals(reply, alliedAttack(['x', 'y'], ['a', 'l']))).toEqual({
    attack: 9,
    defence: 5,
    kill: 6,
    'drm against a': 0,
    'drm against l': -1,
  });
  reply
    .dice([5, 6], [5, 6], [5, 6])
    .when(alliedAttack(['y'], ['a']), alliedAttack(['x'], ['l']))
    .expectEvents(
      { odds: '1:1', targets: [{ unit: 'a', drm: 0 }] },
      { odds: '4:1', targets: [{ unit: 'l', drm: -1 }] },
    );
});

test('A11.2-1 nobody may declare a withdrawal in the first round', () => {
  brawl({}).when(axis('pass')).expectPending('axis', 'close-combat-attack');
  locked({}, [g('b', '4-6-7')])
    .when(withdraw('b'))
    .expectRefusal('A11.2', 'already in');
});

test('A11.2 a withdrawing unit makes no attack, and a SMC who leaves with his MMC defends with it', () => {
  covered()
    .when(axisAttack(['l'], ['x']))
    .expectRefusal('A11.2');
  brawl()
    .when(
      axis('pair', { unit: 'l', with: 'a' }),
      withdraw('l'),
      withdraw('a'),
      allied('pass'),
      alliedAttack(['x'], ['l']),
    )
    .expectRefusal('A11.14');
});

test('A11.2 the pinned and the berserk cannot withdraw', () => {
  for (const marks of [{ pinned: true }, { berserk: true }]) {
    locked(marks, [g('b', '4-6-7', melee)])
      .when(withdraw('a'))
      .expectRefusal('A11.2');
  }
});

test('A11.2 A11.3 a unit that comes through unharmed must go, and that ends the Melee', () => {
  locked()
    .dice([4, 4])
    .when(withdraw('a'), allied('pass'), alliedAttack(['x'], ['a']))
    .when(axis('pass'))
    .expectRefusal('A11.3')
    .when(withdraw('a', 'D3'))
    .expectUnit('a', { location: 'D3', melee: undefined })
    .expectUnit('x', { melee: undefined });
});

test('A11.2 a squad that is reduced does not get away', () => {
  locked()
    .dice([3, 4])
    .when(withdraw('a'), allied('pass'), alliedAttack(['x'], ['a']))
    .expectState({ fight: null })
    .expectUnit('a', { type: 'german-2-4-7', location: 'D4', melee: true });
});

test('A11.21 a unit withdraws to an Accessible Location with no Known enemy', () => {
  leaving({}, [russian('y', '4-4-7', 'D5')])
    .when(withdraw('a', 'D2'))
    .expectRefusal('A11.21')
    .when(withdraw('a', 'D5'))
    .expectRefusal('A11.21', 'Known enemy');
});

test('A11.21 A4.72 Difficult Terrain makes a unit CX, and is closed to one that is', () => {
  const hill = { terrain: { woods: 'D3' }, levels: { D3: 1 } };
  leaving({}, [], hill)
    .when(withdraw('a', 'D3'))
    .expectEvents({ type: 'marked', counter: 'a', on: ['cx'] });
  leaving({}, [], hill)
    .when(withdraw('a', 'D5'))
    .expectNoEvent({ type: 'marked', on: ['cx'] });
  leaving({ cx: true }, [], hill).when(withdraw('a', 'D3')).expectRefusal('A4.72');
});

test('A11.21 A4.43 what exceeds the IPC is dropped before the attacks', () => {
  locked({ weapons: [weapon('lmg', 'german-lmg'), weapon('hmg', 'german-hmg')] })
    .when(axis('drop', { weapon: 'hmg' }))
    .expectRefusal('A4.43')
    .when(withdraw('a'), axis('pass'))
    .expectRefusal('A11.21', 'IPC')
    .when(axis('drop', { weapon: 'hmg' }), axis('pass'), allied('pass'), allied('pass'), withdraw('a', 'D3'))
    .expectUnit('a', { location: 'D3', weapons: [{ id: 'lmg' }] })
    .expectState({ weapons: [{ location: 'D4', weapon: { id: 'hmg' } }] });
});

test('A11.21 a concealed enemy eliminates the unit, and only the one selected is revealed', () => {
  const lurkers = ['y', 'z'].map((id) => russian(id, '4-4-7', 'D3', { concealed: true }));
  leaving({}, lurkers)
    .dice(2, 5)
    .when(withdraw('a', 'D3'))
    .expectUnit('a', null)
    .expectEvents({ type: 'revealed', unit: 'z' })
    .expectNoEvent({ type: 'revealed', unit: 'y' });
});

test('A11.21 a Dummy does the unit no harm', () => {
  leaving({}, [dummy('d', 'allied', 'D3')])
    .when(withdraw('a', 'D3'))
    .expectUnit('a', { location: 'D3' })
    .expectUnit('d', null);
});

test('A11.16 a broken unit cannot attack, and defends with its whole firepower', () => {
  const trial = fight([g('a', '4-6-7', broken), g('b', '4-6-7'), r('x', '4-4-7')]);
  trial.when(axisAttack(['a'], ['x'])).expectRefusal('A11.16');
  expect(totals(trial.when(axis('pass')), alliedAttack(['x'], ['a']))).toEqual({
    attack: 4,
    defence: 4,
    kill: 5,
    drm: -2,
  });
});

test('A11.16 a broken unit in Melee withdraws, and is eliminated if it is reduced or surrounded', () => {
  const trial = locked(broken).when(allied('pass'));
  trial.when(allied('pass'), withdraw('a', 'D3')).expectUnit('a', { location: 'D3', broken: true });
  trial
    .dice([4, 5])
    .when(alliedAttack(['x'], ['a']))
    .expectEvents({ type: 'reduced' }, { type: 'eliminated', unit: 'a', rule: 'A11.16' });
  const ring = ['D3', 'D5', 'C4', 'C5', 'E4', 'E5'].map((hex) => russian(hex, '2-3-7', hex));
  locked(broken, ring).passUntil({ fight: null }).expectEvents({ type: 'eliminated', unit: 'a', rule: 'A11.16' });
});

test('A11.16 a broken Guard need not withdraw, and is not eliminated for staying', () => {
  locked(broken, [r('p', '2-3-7', { guard: 'a' })])
    .passUntil({ fight: null })
    .expectNoEvent({ type: 'withdrawal-declared' })
    .expectUnit('a', { location: 'D4', melee: true });
});

test('A19.12 a Disrupted unit cannot withdraw, and is eliminated if it is still in Melee', () => {
  locked({ broken: true, disrupted: true })
    .passUntil({ fight: null })
    .expectNoEvent({ type: 'withdrawal-declared' })
    .expectEvents({ type: 'eliminated', unit: 'a', rule: 'A19.12' });
});

test('A11.22-1 a 12 lets the enemy slip away, and what is left of his attack is refigured', () => {
  const trial = covered()
    .dice([6, 6])
    .when(axisAttack(['a'], ['x']), alliedAttack(['x', 'y'], ['a', 'l']))
    .expectPending('allied', 'infiltration');
  expect(trial.decision.units).toEqual(['x', 'y']);
  trial
    .dice([3, 3], 5)
    .when(allied('withdraw', { unit: 'x', to: 'D5' }), allied('pass'))
    .expectEvents(
      {
        type: 'attack-rolled',
        attackers: ['y'],
        odds: '1:1',
        targets: [
          { unit: 'a', final: 6, effect: 'none' },
          { unit: 'l', final: 5, effect: 'partial-kill' },
        ],
      },
      { type: 'eliminated', unit: 'l' },
    )
    .expectNoEvent({ type: 'morale-check' })
    .expectUnit('a', melee)
    .expectUnit('y', melee)
    .expectUnit('x', { location: 'D5', melee: undefined });
});

const unpromoted = withTraits({ createsNoLeaders: true }, 'german', 'russian');
const exchange = (units, ...dice) =>
  fight(units, unpromoted)
    .dice(...dice)
    .when(axisAttack(['a'], ['x']), alliedAttack(['x'], ['a']));
const duel = [g('a', '4-6-7'), r('x', '4-4-7')];

test('A11.22 a unit that rolls a 2 may leave without being attacked, and its attack stands', () => {
  exchange(duel, [1, 1])
    .expectPending('axis', 'infiltration')
    .when(withdraw('a', 'D3'))
    .expectNoEvent({ type: 'attack-rolled' })
    .expectUnit('a', { location: 'D3' })
    .expectUnit('x', null);
});

test('A11.22 a unit that stays is attacked, and only those that rolled the 2 may leave', () => {
  exchange(duel, [1, 1]).dice([2, 2]).when(axis('pass')).expectUnit('a', null).expectUnit('x', null);
  fight([...duel, g('b', '4-6-7'), german('c', '4-6-7', 'D2')], unpromoted)
    .dice([1, 1])
    .when(axisAttack(['a'], ['x']), allied('pass'), withdraw('b', 'D3'))
    .expectRefusal('A11.22');
});

test('A11.22 a unit already eliminated or pinned cannot infiltrate, and one that was reduced leaves reduced', () => {
  exchange(duel, [2, 2], [1, 1]).expectUnit('x', null).expectUnit('a', null);
  exchange([g('a', '4-6-7'), r('x', '4-4-7', { pinned: true })], [5, 5], [1, 1]).expectState({ fight: null });
  exchange(duel, [2, 3], [1, 1])
    .when(allied('withdraw', { unit: 'x', to: 'D5' }))
    .expectUnit('x', { type: 'russian-2-3-7', location: 'D5' })
    .expectUnit('a', null);
});

test('A11.21 a unit may withdraw into a foxhole, but not where it could not advance', () => {
  const trial = leaving({}, [], { foxholes: [{ location: 'D3', squads: 1 }], terrain: { marsh: 'D5' } });
  trial.when(axis('withdraw', { unit: 'a', to: 'D3', foxhole: true })).expectUnit('a', { entrenched: true });
  trial.when(withdraw('a', 'D5')).expectRefusal('A4.7');
});
