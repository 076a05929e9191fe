import { asl, unit } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import {
  alliedAttack,
  ambush,
  axisAttack,
  chancesOf,
  concealed,
  fight,
  g,
  melee,
  r,
  rulesOf,
  woods,
} from './11-positions.js';
import { allied, at, axis, dummy, russian } from './positions.js';

const duel = [g('a', '4-6-7'), r('x', '4-4-7')];
const rolled = (trial, side) => trial.events.find((event) => event.type === 'ambush-rolled' && event.side === side);
const axisDrm = (units) => rulesOf(rolled(ambush([...units, r('x', '4-4-7')], 3, 3, woods), 'axis').modifiers);
const withdraw = (name, to) => axis('withdraw', { unit: name, to });

test.each([
  ['woods', true],
  ['stone-building', true],
  ['brush', false],
  ['open', false],
])('A11.4 an advance into %s: Ambush is possible, %s', (terrain, isPossible) => {
  const trial = fight(duel, { terrain: { [terrain]: 'D4' } });
  if (isPossible) trial.dice(3, 3).when(axis('begin')).expectEvents({ type: 'ambush-rolled' });
  else trial.expectPending('axis', 'close-combat-attack');
});

test('A11.4 there is no Ambush in a Melee, even reinforced, nor without an advance', () => {
  fight([g('a', '4-6-7', melee), g('b', '4-6-7'), r('x', '4-4-7', melee)], woods).expectPending(
    'axis',
    'melee-withdrawal',
  );
  fight([g('a', '4-6-7', { moved: true }), r('x', '4-4-7')], woods).expectPending('axis', 'close-combat-attack');
});

test('A11.4 a side ambushes with a dr at least 3 lower', () => {
  ambush(duel, 2, 4, woods).expectNoEvent({ type: 'ambushed' });
  ambush(duel, 2, 5, woods).expectEvents({ type: 'ambushed', by: 'axis' });
  ambush(duel, 4, 1, woods).expectEvents({ type: 'ambushed', by: 'allied' });
});

test('A11.4 each drm counts once if any unit has its cause', () => {
  const squads = (marks) => [g('a', '4-6-7', marks), g('b', '4-6-7', marks), g('c', '4-6-7')];
  expect(axisDrm(squads({ cx: true }))).toEqual([['A4.51', 1]]);
  expect(axisDrm(squads({ pinned: true }))).toEqual([['A11.4', 1]]);
  expect(axisDrm(squads({ broken: true }))).toEqual([['A11.4', 1]]);
  expect(axisDrm(squads({ berserk: true }))).toEqual([
    ['A11.18', 1],
    ['A11.4', 1],
  ]);
  expect(axisDrm(squads(concealed))).toEqual([['A11.4', -2]]);
});

test('A11.4 the best leader counts, unless he is alone or pinned or anyone is berserk', () => {
  expect(axisDrm([g('a', '4-6-7'), g('l', '9-2'), g('m', '8-1')])).toEqual([['A11.4', -2]]);
  expect(axisDrm([g('a', '4-6-7'), g('l', '6+1')])).toEqual([['A11.4', 1]]);
  expect(axisDrm([g('l', '9-2')])).toEqual([]);
  expect(axisDrm([g('a', '4-6-7'), g('l', '9-2', { pinned: true })])).toEqual([['A11.4', 1]]);
  expect(axisDrm([g('a', '4-6-7', { berserk: true }), g('l', '9-2')])).toEqual([
    ['A11.18', 1],
    ['A11.4', 1],
  ]);
});

test('A11.17 heroes and troops that the scenario calls Stealthy get -1, if in Good Order and not Lax', () => {
  expect(axisDrm([g('h', 'hero')])).toEqual([['A11.17', -1]]);
  expect(axisDrm([g('a', '4-6-7', { stealthy: true })])).toEqual([['A11.17', -1]]);
  expect(axisDrm([g('a', '4-6-7', { stealthy: true, lax: true })])).toEqual([['A11.18', 1]]);
  expect(axisDrm([g('a', '4-6-7', { stealthy: true, broken: true }), g('b', '4-6-7')])).toEqual([['A11.4', 1]]);
});

test('A11.18 A19.36 the Inexperienced are Lax, and get +1', () => {
  expect(axisDrm([g('a', '4-3-6')])).toEqual([['A11.18', 1]]);
});

test('A11.4-1 a concealed Partisan squad with a CX 8-0 has a drm of -2', () => {
  const units = [
    g('a', '4-6-7'),
    unit('p', 'partisan-3-3-7', 'D4', concealed),
    unit('l', 'partisan-8-0', 'D4', { cx: true }),
  ];
  const trial = fight(units, { attacker: 'allied' }).dice(4, 3).when(allied('begin'));
  expect(rolled(trial, 'allied').drm).toBe(-2);
});

const stalking = [g('a', '2-4-7', concealed), r('x', '4-4-7', concealed)];
const sprung = (more = []) => ambush([...stalking, ...more], 2, 5);

test('A11.4-2 both show their strength, and the side that is ambushed loses its concealment', () => {
  sprung()
    .expectEvents(
      { type: 'strength-shown', unit: '?1', unitType: 'german-2-4-7' },
      { type: 'strength-shown', unit: '?2', unitType: 'russian-4-4-7' },
      { type: 'ambush-rolled', side: 'axis', final: 0 },
      { type: 'ambush-rolled', side: 'allied', final: 3 },
      { type: 'ambushed', by: 'axis' },
    )
    .expectUnit('a', concealed)
    .expectUnit('x', { concealed: undefined })
    .expectPending('axis', 'ambush-withdrawal');
});

test('A11.4-3 A11.32 an ambusher that kills stays concealed, takes no reply, and may withdraw', () => {
  const trial = sprung().when(axis('pass'));
  expect(trial.preview(axisAttack(['a'], ['x'])).totals).toEqual({ attack: 2, defence: 4, kill: 4, drm: -1 });
  trial
    .dice([2, 2])
    .when(axisAttack(['a'], ['x']))
    .expectUnit('x', null)
    .expectUnit('a', concealed)
    .expectPending('axis', 'ambush-withdrawal');
});

test('A11.4-3 A11.41 an ambusher that fails is revealed and attacked at +1, and may then withdraw', () => {
  const trial = sprung()
    .dice([4, 4])
    .when(axis('pass'), axisAttack(['a'], ['x']))
    .expectUnit('a', { concealed: undefined });
  trial
    .dice([4, 5])
    .when(alliedAttack(['x'], ['a']))
    .expectEvents({ type: 'attack-rolled', odds: '2:1', targets: [{ drm: 1, effect: 'none' }] })
    .when(withdraw('a', 'D3'))
    .expectUnit('a', { location: 'D3', melee: undefined })
    .expectUnit('x', { melee: undefined });
});

test('A11.3 A11.32 an ambusher sees each result before the next attack, and losses weaken the reply', () => {
  ambush([g('a', '4-6-7'), g('b', '4-6-7'), r('x', '4-4-7'), r('y', '4-4-7')], 6, 1, woods)
    .dice([2, 3])
    .when(allied('pass'), alliedAttack(['x'], ['a']))
    .expectUnit('a', null)
    .dice([3, 3])
    .when(alliedAttack(['y'], ['b']))
    .when(axisAttack(['a'], ['x']))
    .expectRefusal('A11.1')
    .dice([5, 5])
    .when(axisAttack(['b'], ['x']))
    .expectEvents({ type: 'attack-rolled', attack: 2, odds: '1:2' });
});

test('A11.32 A11.4 the Ambush is over once it has become a Melee', () => {
  const trial = ambush(duel, 1, 6, woods)
    .passUntil({ attacker: 'allied', phase: 'close-combat' })
    .when(allied('pass'), axis('pass'))
    .expectPending('allied', 'close-combat-attack');
  expect(trial.preview(alliedAttack(['x'], ['a'])).modifiers).toEqual([]);
});

test('A11.41 an ambusher may leave before any attack, unless pinned or berserk', () => {
  ambush([g('a', '4-6-7'), g('b', '4-6-7', { pinned: true }), r('x', '4-4-7')], 1, 6, woods)
    .when(withdraw('b', 'D3'))
    .expectRefusal('A11.41', 'pinned')
    .when(withdraw('a', 'D3'))
    .expectUnit('a', { location: 'D3' })
    .expectPending('axis', 'close-combat-attack');
  ambush([g('a', '4-6-7', { berserk: true }), r('x', '4-4-7')], 1, 6, woods)
    .expectEvents({ type: 'ambushed' })
    .expectPending('axis', 'close-combat-attack');
});

test('A11.2 A12.14 a concealed unit that withdraws keeps its "?" except in Open Ground', () => {
  const leaving = (to) => ambush(stalking, 2, 5, { terrain: { woods: 'D3' } }).when(withdraw('a', to));
  leaving('D3').expectUnit('a', concealed);
  leaving('D5').expectEvents({ type: 'revealed', unit: 'a' });
});

test('A11.21-1 a unit that withdraws on to a hidden crew is eliminated, and the crew is revealed', () => {
  sprung([russian('c', 'crew-2-2-8', 'D3', { hidden: true })])
    .when(withdraw('a', 'D3'))
    .expectEvents({ type: 'revealed', unit: 'c' }, { type: 'eliminated', unit: 'a', rule: 'A11.21' });
});

const lurking = () => ambush([unit('a', 'ss-6-5-8', 'D4'), r('x', '4-4-7', concealed)], 3, 3);

test('A11.41-1 with no Ambush, a concealed DEFENDER must first say whether it attacks', () => {
  lurking()
    .expectEvents({ type: 'ambush-rolled', side: 'axis', drm: 0 }, { type: 'ambush-rolled', side: 'allied', drm: -2 })
    .expectNoEvent({ type: 'ambushed' })
    .expectUnit('x', concealed)
    .expectPending('allied', 'commitment');
  ambush([unit('a', 'ss-6-5-8', 'D4'), r('x', '4-4-7', concealed)], 3, 2).expectEvents({
    type: 'ambushed',
    by: 'allied',
  });
});

test('A11.41-2 a unit that will attack loses its "?" at once, and is attacked at 3:2', () => {
  lurking()
    .when(allied('commit', { unit: 'x' }))
    .expectUnit('x', { concealed: undefined })
    .dice([5, 5], [5, 5])
    .when(axisAttack(['a'], ['x']), alliedAttack(['x'], ['a']))
    .expectEvents({ type: 'attack-rolled', side: 'axis', odds: '3:2' }, { type: 'attack-rolled', side: 'allied' });
});

test('A11.41-3 A11.19 A11.15 a unit that stays concealed halves the attack, and is not held in Melee', () => {
  const trial = lurking().when(allied('pass'));
  const attack = axisAttack(['a'], ['?1']);
  expect(trial.preview(attack).totals).toEqual({ attack: 3, defence: 4, kill: 4, drm: 0 });
  expect(chancesOf(trial, attack)).toEqual({ eliminated: 3, 'partial-kill': 3, none: 30 });
  trial.dice([2, 1]).when(attack).expectUnit('x', null);
  trial.dice([2, 2]).when(attack).expectUnit('x', { type: 'russian-2-3-7', concealed: undefined, melee: true });
  trial
    .dice([2, 3])
    .when(attack)
    .expectState({ fight: null })
    .expectUnit('x', { concealed: true, melee: undefined })
    .expectUnit('a', { melee: undefined });
});

test('A11.19 a DEFENDER that did not commit cannot attack, even once it has given up its "?"', () => {
  ambush([g('a', '4-6-7'), r('x', '4-4-7', concealed), r('y', '4-4-7')], 3, 4)
    .when(allied('pass'), axis('pass'), allied('reveal', { unit: 'x' }), alliedAttack(['x'], ['a']))
    .expectRefusal('A11.19');
});

test('A11.19 one concealed target halves the whole attack, and cannot be named by its id', () => {
  const trial = ambush([g('a', '8-3-8'), r('x', '4-4-7', concealed), r('y', '4-4-7')], 3, 4).when(allied('pass'));
  expect(trial.preview(axisAttack(['a'], ['?1', 'y'])).totals).toMatchObject({ attack: 4, defence: 8 });
  trial.when(axisAttack(['a'], ['x'])).expectRefusal('A11.1');
});

test('A11.19 a concealed ATTACKER loses its "?" by attacking, and otherwise keeps it', () => {
  const trial = ambush([g('a', '4-6-7', concealed), r('x', '4-4-7')], 4, 3);
  trial.when(axisAttack(['a'], ['x'])).expectUnit('a', { concealed: undefined });
  expect(trial.when(axis('pass')).preview(alliedAttack(['x'], ['?1'])).totals.attack).toBe(2);
});

test('A11.19 A11.4-2 Dummies are removed before anything else, and give no Ambush drm', () => {
  fight([g('a', '4-6-7'), r('x', '4-4-7'), dummy('d', 'allied', 'D4')])
    .expectUnit('d', null)
    .expectPending('axis', 'close-combat-attack');
  fight([g('a', '4-6-7'), dummy('d', 'allied', 'D4')], woods)
    .expectUnit('d', null)
    .expectState({ fight: null });
});

test('A11.19 A11.4 a hidden unit appears under a "?", and may ambush even an enemy who did not advance', () => {
  ambush([g('a', '4-6-7', { moved: true }), r('x', '4-4-7', { hidden: true })], 3, 2)
    .expectEvents({ type: 'ambushed', by: 'allied' })
    .expectUnit('x', { hidden: undefined, concealed: true });
});

test('A11.14 a Known SMC cannot join a concealed unit until it gives up its "?"', () => {
  ambush([g('a', '4-6-7', concealed), g('l', '8-0'), r('x', '4-4-7')], 4, 3)
    .when(axis('pair', { unit: 'l', with: 'a' }))
    .expectRefusal('A11.14')
    .when(axis('reveal', { unit: 'a' }), axis('pair', { unit: 'l', with: 'a' }))
    .expectEvents({ type: 'paired' });
});

test('A11.19 the odds against a concealed unit can be worked out from a view', () => {
  const units = [g('a', '8-3-8'), r('x', '4-2-6', concealed), russian('y', '6-2-8', 'Z8'), russian('l', '9-2', 'Z8')];
  const { state } = ambush(units, 3, 4).when(allied('pass'));
  const attack = axisAttack(['a'], ['?1'], { capture: true });
  for (const seed of 'abcdef') {
    const imagined = asl.imagine(state.scenario, asl.view(state, 'axis'), seed).right;
    expect(asl.preview(imagined, attack).right.totals).toEqual({ attack: 4, defence: 4, kill: 5, drm: -1 });
  }
});

const cornered = () =>
  ambush([g('a', '3-3-8', concealed), r('x', '2-2-7', { broken: true })], 5, 5, {
    terrain: { 'wooden-building': 'D4' },
  });

test('A11.16-1 A10.62 a broken unit is attacked at -2, makes no attack, and survives its first round', () => {
  cornered()
    .expectEvents(
      { type: 'ambush-rolled', side: 'axis', final: 3 },
      { type: 'ambush-rolled', side: 'allied', final: 6 },
      { type: 'ambushed', by: 'axis' },
    )
    .dice([5, 6])
    .when(axis('pass'), axisAttack(['a'], ['x']))
    .expectEvents(
      { type: 'attack-rolled', odds: '3:2', targets: [{ drm: -3, final: 8, effect: 'none' }] },
      { type: 'marked', counter: 'x', on: ['dm'] },
      { type: 'revealed', unit: 'a' },
    )
    .expectPending('axis', 'ambush-withdrawal')
    .when(axis('pass'))
    .expectUnit('x', melee);
});

test('A11.16-2 the broken unit does not rout, must then try to withdraw, and is attacked at -4', () => {
  const trial = cornered()
    .dice([5, 6])
    .when(axis('pass'), axisAttack(['a'], ['x']))
    .passUntil({ attacker: 'allied', phase: 'close-combat' })
    .expectUnit('x', { location: 'D4', melee: true })
    .expectUnit('a', melee)
    .expectEvents({ type: 'withdrawal-declared', unit: 'x', rule: 'A11.16' })
    .when(axis('pass'));
  expect(trial.preview(axisAttack(['a'], ['x'])).totals.drm).toBe(-4);
});

test('A11.4 A4.7 a unit that advances into woods in play may be ambushed', () => {
  at({ phase: 'advance', units: [{ ...g('a', '4-6-7'), location: 'D3' }, r('x', '4-4-7')], ...woods })
    .when(axis('advance', { units: ['a'], to: 'D4' }))
    .dice(6, 1)
    .passUntil({ phase: 'close-combat' })
    .expectEvents({ type: 'ambushed', by: 'allied' })
    .passUntil({ attacker: 'allied' })
    .expectUnit('a', { advanced: undefined });
});

test('A11.41-3 A11.15 a unit that stayed concealed may walk away in its own turn, as one in Melee may not', () => {
  const afterwards = (answer) =>
    ambush([unit('a', 'ss-6-5-8', 'D4'), r('x', '4-4-7', concealed)], 3, 3, { terrain: { woods: 'D5' } })
      .when(answer)
      .passUntil({ attacker: 'allied', phase: 'movement' })
      .when(allied('move', { units: ['x'], path: ['D5'], assault: true }));
  afterwards(allied('pass')).expectUnit('x', { location: 'D5', concealed: true });
  afterwards(allied('commit', { unit: 'x' })).expectRefusal('A4.1', 'Melee');
});
