import { expect, test } from 'vitest';
import { alliedAttack, ambush, axisAttack, chancesOf, fight, g, melee, r, rulesOf, woods } from './11-positions.js';
import { allied, at, axis, german, russian, weapon } from './positions.js';

const duel = [g('a', '4-6-7'), r('x', '4-4-7')];
const totals = (trial, command) => trial.preview(command).totals;
const drms = (trial, command) => rulesOf(trial.preview(command).modifiers);
const pair = (unit, partner) => axis('pair', { unit, with: partner });

test('A3.8 A11.15 survivors of both sides are left in Melee, and pins and TI come off', () => {
  fight([g('a', '4-6-7', { pinned: true }), r('x', '4-4-7', { ti: true })])
    .passUntil({ attacker: 'allied' })
    .expectUnit('a', { melee: true, pinned: undefined })
    .expectUnit('x', { melee: true, ti: undefined })
    .expectState({ fight: null, contested: [] });
});

test('A11.15 a victor is not in Melee', () => {
  fight([g('a', '4-6-7', melee), r('x', '4-4-7', melee)])
    .dice([2, 2])
    .when(axis('pass'), allied('pass'), axisAttack(['a'], ['x']), allied('pass'))
    .expectUnit('x', null)
    .expectUnit('a', { melee: undefined });
});

test('A11.1 only units in one Location fight, and only in their phase', () => {
  fight([...duel, russian('y', '4-4-7', 'D5'), german('b', '4-6-7', 'D3')])
    .when(axisAttack(['a'], ['y']))
    .expectRefusal('A11.1')
    .when(axisAttack(['b'], ['x']))
    .expectRefusal('A11.1');
  expect(
    at({ units: duel })
      .legal()
      .map(({ type }) => type),
  ).not.toContain('attack');
});

test('A11.1 terrain, foxholes and SMOKE do not modify the DR', () => {
  const cover = { ...woods, smoke: [{ location: 'D4', drm: 3 }], foxholes: [{ location: 'D4', squads: 1 }] };
  const trial = ambush([g('a', '4-6-7'), r('x', '4-4-7', { entrenched: true })], 3, 3, cover);
  expect(totals(trial, axisAttack(['a'], ['x']))).toEqual({ attack: 4, defence: 4, kill: 5, drm: 0 });
});

test('A11.1 A11.12 an eliminated unit still makes its attack, and the ATTACKER declares and rolls first', () => {
  fight(duel)
    .expectPending('axis', 'close-combat-attack')
    .when(axisAttack(['a'], ['x']))
    .expectPending('allied', 'close-combat-attack')
    .dice([2, 1], [2, 2])
    .when(alliedAttack(['x'], ['a']))
    .expectEvents(
      { type: 'attack-rolled', side: 'axis', dice: [2, 1] },
      { type: 'attack-rolled', side: 'allied', odds: '1:1' },
      { type: 'eliminated', unit: 'x' },
      { type: 'eliminated', unit: 'a' },
    );
});

test('A11.11-1 two 6-2-8s attack a 4-6-7 at 12:4', () => {
  const trial = fight([g('a', '4-6-7'), r('x', '6-2-8'), r('y', '6-2-8')], { attacker: 'allied' });
  expect(totals(trial, alliedAttack(['x', 'y'], ['a']))).toMatchObject({ attack: 12, defence: 4 });
});

test.each([
  ['7:4', '3:2', ['5-4-8', '2-4-7'], ['4-4-7']],
  ['11:2', '4:1', ['8-3-8', '3-3-8'], ['2-3-7']],
  ['4:15', '1:4', ['4-6-7'], ['6-2-8', '5-2-7', '4-4-7']],
])('A11.11-2 %s rounds down to %s', (_, odds, own, enemy) => {
  const attackers = own.map((type, i) => g(`a${i}`, type));
  const defenders = enemy.map((type, i) => r(`x${i}`, type));
  const ids = (units) => units.map(({ id }) => id);
  fight([...attackers, ...defenders])
    .dice([5, 6])
    .when(axisAttack(ids(attackers), ids(defenders)), allied('pass'))
    .expectEvents({ type: 'attack-rolled', odds });
});

test.each([
  [[2, 2], null],
  [[2, 3], { type: 'russian-2-3-7' }],
  [[3, 3], { type: 'russian-4-4-7' }],
])('A11.11 at 1:1 a DR of %j leaves %j', (dice, left) => {
  fight(duel)
    .dice(dice)
    .when(axisAttack(['a'], ['x']), allied('pass'))
    .expectUnit('x', left);
});

test('A11.11 A.5 a partial kill picks among only those whose Final DR is the Kill Number', () => {
  fight([g('a', '8-3-8'), g('b', '4-6-7'), r('x', '4-4-7', { cx: true }), r('y', '4-4-7'), r('z', '4-4-7')])
    .dice([2, 3], 2, 5)
    .when(axisAttack(['a', 'b'], ['x', 'y', 'z']), allied('pass'))
    .expectEvents({ type: 'random-selection', among: ['y', 'z'] })
    .expectUnit('x', null)
    .expectUnit('y', { type: 'russian-4-4-7' })
    .expectUnit('z', { type: 'russian-2-3-7' });
});

const threes = [...['a', 'b', 'c'].map((id) => g(id, '4-6-7')), ...['x', 'y', 'z'].map((id) => r(id, '4-4-7'))];

test.each([
  [['abc xyz 1:1']],
  [['abc x 3:1']],
  [['a x 1:1', 'b y 1:1', 'c z 1:1']],
  [['ab x 2:1', 'c yz 1:2']],
  [['ab x 2:1', 'c y 1:1']],
])('A11.12-1 three squads may attack three as %j', (lines) => {
  const attacks = lines.map((line) => line.split(' '));
  fight(threes)
    .dice(...attacks.map(() => [5, 6]))
    .when(...attacks.map(([own, enemy]) => axisAttack([...own], [...enemy])), allied('pass'))
    .expectEvents(...attacks.map(([own, , odds]) => ({ type: 'attack-rolled', attackers: [...own], odds })));
});

test('A11.12 no unit attacks or is attacked twice', () => {
  fight(threes)
    .when(axisAttack(['a'], ['x']), axisAttack(['a'], ['y']))
    .expectRefusal('A11.12', 'attack only once')
    .when(axisAttack(['b'], ['x']))
    .expectRefusal('A11.12', 'attacked only once')
    .when(axisAttack(['b', 'b'], ['y']))
    .expectRefusal('A11.12')
    .when(axisAttack(['b'], ['y', 'y']))
    .expectRefusal('A11.12')
    .when(axis('attack', { attackers: ['b'] }))
    .expectRefusal('A11.12')
    .when(axis('attack'))
    .expectRefusal('A11.12');
});

test('A11.12 an attack made a pick at a time is the same as the whole command', () => {
  const picked = fight(threes).when(
    axis('select', { counter: 'a' }),
    axis('select', { counter: 'b' }),
    axis('engage', { unit: 'x' }),
    axis('attack'),
  );
  expect(picked.state).toEqual(fight(threes).when(axisAttack(['a', 'b'], ['x'])).state);
});

test('A11.12 the ATTACKER picks the order of Locations, and each is finished before the next', () => {
  fight([...duel, german('b', '4-6-7', 'H4'), russian('y', '4-4-7', 'H4')])
    .expectPending('axis', 'close-combat')
    .when(axis('fight', { location: 'F4' }))
    .expectRefusal('A11.1')
    .dice([2, 2])
    .when(axis('fight', { location: 'H4' }), axisAttack(['b'], ['y']), allied('pass'))
    .expectEvents({ type: 'eliminated', unit: 'y' }, { type: 'close-combat-began', location: 'D4' });
});

const armed = [
  g('a', '4-6-7'),
  r('x', '4-4-7', { weapons: [weapon('lmg', 'russian-lmg'), weapon('mmg', 'russian-mmg')] }),
];
const lying = (trial) => trial.state.weapons.map(({ weapon: { id } }) => id);

test('A11.13 weapons add nothing, and a coloured 1 destroys each on a dr within the Kill Number', () => {
  const trial = fight(armed)
    .dice([1, 3], 5, 6)
    .when(axisAttack(['a'], ['x']), allied('pass'))
    .expectEvents({ type: 'attack-rolled', defence: 4 });
  expect(lying(trial)).toEqual(['mmg']);
});

test('A11.13 without a coloured 1 the weapons are left lying, and a survivor keeps them', () => {
  expect(
    lying(
      fight(armed)
        .dice([3, 1])
        .when(axisAttack(['a'], ['x']), allied('pass')),
    ),
  ).toEqual(['lmg', 'mmg']);
  fight(armed)
    .dice([1, 4])
    .when(axisAttack(['a'], ['x']), allied('pass'))
    .expectUnit('x', { weapons: [{ id: 'lmg' }, { id: 'mmg' }] });
});

test('A4.44 a SMC may try for the weapon of a fallen friend once no enemy is left', () => {
  fight([g('a', '4-6-7', { weapons: [weapon('mg', 'german-lmg')] }), g('l', '8-0'), r('x', '4-4-7')])
    .dice([2, 2], [2, 2])
    .when(axis('pass'), axisAttack(['a'], ['x']), alliedAttack(['x'], ['a']))
    .expectPending('axis', 'salvage');
});

const led = [g('a', '4-6-7'), g('l', '8-1'), r('x', '4-4-7'), r('y', '4-4-7')];

test('A11.141-1 a 4-6-7 and an 8-1 attack two squads at 1:2 with a -1', () => {
  const trial = fight(led).when(pair('l', 'a'));
  const attack = axisAttack(['a', 'l'], ['x', 'y'], { leader: 'l' });
  expect(totals(trial, attack)).toEqual({ attack: 5, defence: 8, kill: 4, drm: -1 });
  expect(chancesOf(trial, attack)).toEqual({ eliminated: 6, 'partial-kill': 4, none: 26 });
  trial.dice([2, 2]).when(attack, allied('pass')).expectUnit('x', null).expectUnit('y', null);
  trial
    .dice([2, 3], 4, 4)
    .when(attack, allied('pass'))
    .expectUnit('x', { type: 'russian-2-3-7' })
    .expectUnit('y', { type: 'russian-2-3-7' });
});

test('A11.141-2 two squads attack them at 3:2, and the loss of the leader costs no LLMC', () => {
  const trial = fight(led).when(pair('l', 'a'), axis('pass'));
  const attack = alliedAttack(['x', 'y'], ['a', 'l']);
  expect(totals(trial, attack)).toEqual({ attack: 8, defence: 5, kill: 6, drm: 0 });
  trial.dice([2, 3]).when(attack).expectUnit('a', null).expectUnit('l', null);
  trial
    .dice([3, 3], 1, 6, 5)
    .when(attack)
    .expectUnit('l', null)
    .expectUnit('a', { type: 'german-4-6-7' })
    .expectNoEvent({ type: 'morale-check' });
});

const staff = [
  g('a', '5-4-8'),
  g('b', '4-4-7'),
  g('l', '9-2'),
  g('m', '8-1'),
  g('n', '7-0'),
  r('x', '6-2-8'),
  r('y', '6-2-8'),
];

test('A11.141-3 A11.14 leaders may join either squad, band together or stand alone', () => {
  const defence = (trial, defenders) => totals(trial, alliedAttack(['x'], defenders)).defence;
  const heaped = fight(staff).when(pair('l', 'b'), pair('m', 'b'), pair('n', 'b'), axis('pass'));
  expect(defence(heaped, ['b', 'l', 'm', 'n'])).toBe(7);
  const banded = fight(staff).when(pair('m', 'l'), pair('n', 'l'), axis('pass'));
  expect(defence(banded, ['l', 'm', 'n'])).toBe(3);
  banded.when(alliedAttack(['x'], ['l'])).expectRefusal('A11.14');
  expect(defence(fight(staff).when(axis('pass'), axis('pass')), ['n'])).toBe(1);
});

test('A11.141-4 the pairs cannot be picked apart, and attack apart or together', () => {
  const trial = fight(staff).when(pair('l', 'a'), pair('n', 'a'), pair('m', 'b'));
  expect(totals(trial, axisAttack(['a', 'l', 'n'], ['x'], { leader: 'l' }))).toMatchObject({
    attack: 7,
    kill: 5,
    drm: -2,
  });
  expect(totals(trial, axisAttack(['b', 'm'], ['y'], { leader: 'm' }))).toMatchObject({ attack: 5, kill: 4, drm: -1 });
  const all = ['a', 'l', 'n', 'b', 'm'];
  const reply = trial.when(axisAttack(all, ['x', 'y'], { leader: 'l' }));
  reply
    .when(alliedAttack(['x', 'y'], ['a', 'l']))
    .expectRefusal('A11.14')
    .when(alliedAttack(['x', 'y'], ['b']))
    .expectRefusal('A11.14')
    .dice([5, 6], [5, 6])
    .when(alliedAttack(['x', 'y'], all))
    .expectEvents(
      { type: 'attack-rolled', side: 'axis', odds: '1:1', modifiers: [{ rule: 'A11.141', value: -2 }] },
      { type: 'attack-rolled', side: 'allied', odds: '1:1' },
    );
});

test('A11.14 a SMC attacks with the MMC that he joined, and otherwise alone', () => {
  fight(led)
    .when(pair('l', 'a'), axisAttack(['l'], ['x']))
    .expectRefusal('A11.14');
  const alone = fight(led).when(axis('pass'));
  alone.when(axisAttack(['a', 'l'], ['x'])).expectRefusal('A11.14');
  expect(totals(alone, axisAttack(['l'], ['x'])).attack).toBe(1);
  fight(led).when(pair('a', 'l')).expectRefusal('A11.14');
});

test('A11.141 a leader does not direct himself, the berserk, or while pinned', () => {
  fight(led)
    .when(axis('pass'), axisAttack(['l'], ['x'], { leader: 'l' }))
    .expectRefusal('A11.141', 'his own');
  const directing = (squad, leader) =>
    fight([g('a', '4-6-7', squad), g('l', '9-2', leader), r('x', '4-4-7')]).when(
      pair('l', 'a'),
      axisAttack(['a', 'l'], ['x'], { leader: 'l' }),
    );
  directing({ berserk: true }, {}).expectRefusal('A11.141', 'berserk');
  directing({}, { pinned: true }).expectRefusal('A11.141');
});

test('A15.24 each hero gives -1, on top of leadership', () => {
  const trial = fight([g('a', '4-6-7'), g('h', 'hero'), g('i', 'hero'), g('l', '8-1'), r('x', '4-4-7')]).when(
    pair('h', 'a'),
    pair('i', 'a'),
    pair('l', 'a'),
  );
  expect(totals(trial, axisAttack(['a', 'h', 'i', 'l'], ['x'], { leader: 'l' }))).toMatchObject({ attack: 7, drm: -3 });
});

test('A4.51 a CX unit adds 1 to its attack, and takes 1 off an attack on it', () => {
  const trial = fight([g('a', '4-6-7', { cx: true }), r('x', '4-4-7')]);
  expect(drms(trial, axisAttack(['a'], ['x']))).toEqual([['A4.51', 1]]);
  expect(drms(trial.when(axis('pass')), alliedAttack(['x'], ['a']))).toEqual([['A4.51', -1]]);
});

const busy = [g('a', '4-6-7', { ti: true }), g('b', '4-6-7', { ti: true }), g('c', '4-6-7'), r('x', '6-2-8')];

test('A4.8-1 two TI squads in one attack add 1, once', () => {
  expect(drms(fight(busy), axisAttack(['a', 'b'], ['x']))).toEqual([['A4.8', 1]]);
});

test('A4.8-2 A.5 one DR is 1 lower against the TI squads only', () => {
  const trial = fight(busy).when(axis('pass'));
  const attack = alliedAttack(['x'], ['a', 'b', 'c']);
  expect(totals(trial, attack)).toMatchObject({ 'drm against a': -1, 'drm against b': -1, 'drm against c': 0 });
  expect(trial.preview(attack).outcomes).toContainEqual({
    result: {
      effect: 'mixed',
      targets: [
        { units: ['a', 'b'], effect: 'eliminated' },
        { units: ['c'], effect: 'partial-kill' },
      ],
    },
    probability: expect.closeTo(3 / 36),
  });
  trial.dice([2, 2]).when(attack).expectUnit('a', null).expectUnit('b', null).expectUnit('c', { type: 'german-2-4-7' });
});

test('A7.8 a pinned unit attacks with half its firepower, and defends with all of it', () => {
  const trial = fight([g('a', '5-4-8', { pinned: true }), r('x', '5-2-7')]);
  expect(totals(trial, axisAttack(['a'], ['x']))).toMatchObject({ attack: 2.5, kill: 4 });
  expect(totals(trial.when(axis('pass')), alliedAttack(['x'], ['a'])).defence).toBe(5);
});

test('A5.12 A5.131 overstacking hinders a side and helps its enemy', () => {
  const trial = fight([...threes, g('d', '4-6-7'), g('e', '2-4-7')]);
  expect(drms(trial, axisAttack(['a'], ['x']))).toEqual([['A5.12', 2]]);
  expect(drms(trial.when(axis('pass')), alliedAttack(['x'], ['a']))).toEqual([['A5.131', -2]]);
});

test('A20.52 a Guard attacks with half its firepower and defends with all, and its prisoners take no part', () => {
  const trial = fight([...duel, r('p', '4-4-7', { guard: 'a' })]);
  expect(totals(trial, axisAttack(['a'], ['x'])).attack).toBe(2);
  trial.when(axisAttack(['a'], ['p'])).expectRefusal('A11.1');
  expect(totals(trial.when(axis('pass')), alliedAttack(['x'], ['a'])).defence).toBe(4);
});

test('A20.5 an unarmed squad has 1 FP', () => {
  const trial = fight([g('a', '4-6-7'), r('x', '4-4-7', { unarmed: true })]);
  expect(totals(trial, axisAttack(['a'], ['x'])).defence).toBe(1);
  expect(totals(trial.when(axis('pass')), alliedAttack(['x'], ['a'])).attack).toBe(1);
});

test('A11.11 a special rule modifies an attack once', () => {
  const special = [{ label: 'Bayonets', when: { side: ['axis'] }, add: { to: 'close-combat', value: -1 } }];
  const trial = fight(threes, { scenario: { special } });
  expect(drms(trial, axisAttack(['a', 'b'], ['x']))).toEqual([['special', -1]]);
  expect(drms(trial.when(axis('pass')), alliedAttack(['x'], ['a']))).toEqual([]);
});
