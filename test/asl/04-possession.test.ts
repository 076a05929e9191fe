import { describe, expect, test } from 'vitest';
import { asl } from 'hexcounter/asl';
import { allied, at, axis, dummy, german, russian, weapon } from './positions.js';

const MG = { weapons: [weapon('mg', 'german-lmg')] };
const LYING = { weapons: [{ id: 'mg', type: 'german-lmg', location: 'D4' }] };
const squad = (id, more?) => german(id, '4-6-7', 'D4', more);
const leader = (more?) => german('l', '9-2', 'D4', more);
const rph = (units, more?) => at({ phase: 'rally', units, ...more });
const mph = (units, more?) => at({ phase: 'movement', units, ...more });
const recover = (unit) => axis('recover', { unit, weapon: 'mg' });
const transfer = (to) => axis('transfer', { weapon: 'mg', to });
const HOLDS = { weapons: [{ id: 'mg' }] };

describe('possession', () => {
  test('A4.43-1 a squad that fires both of the weapons that it possesses has no inherent firepower left', () => {
    const weapons = [weapon('a', 'german-lmg'), weapon('b', 'german-lmg')];
    const start = at({
      units: [leader(), german('s', '5-4-8', 'D4', { weapons }), squad('t'), russian('r', '4-4-7', 'D7')],
    });
    const fire = (...firers) => axis('fire', { firers, target: 'D7' });
    expect(start.preview(fire('a', 'b', 't')).totals.firepower).toBe(10);
    start.when(fire('a', 'b', 's')).expectRefusal('A7.351');
  });

  test('A4.43 a unit that breaks and rallies in one Location keeps its weapon', () => {
    rph([squad('s', { ...MG, broken: true }), leader()])
      .dice([1, 2])
      .when(axis('rally', { unit: 's', leader: 'l' }))
      .expectUnit('s', { ...HOLDS, broken: undefined });
  });

  test('A4.43 a weapon may be dropped in the Movement Phase, and is lost in a marsh', () => {
    const drop = axis('drop', { weapon: 'mg' });
    mph([squad('s', MG)])
      .when(drop)
      .expectState({ weapons: [{ location: 'D4', weapon: { id: 'mg' } }] });
    const sunk = mph([squad('s', MG)], { terrain: { marsh: 'D4' } }).when(drop);
    expect([sunk.state.weapons, sunk.state.units.axis[0].weapons]).toEqual([[], []]);
    expect(rph([squad('s', MG)]).legal()).not.toContainEqual(drop);
  });
});

describe('Transfer', () => {
  test('A4.431 a weapon passes between Good Order units in one Location, once in a phase', () => {
    rph([squad('s', MG), squad('t')])
      .when(transfer('t'))
      .expectEvents({ type: 'transferred', weapon: 'mg', from: 's', to: 't' })
      .expectUnit('t', HOLDS)
      .expectUnit('s', { weapons: [] })
      .when(transfer('s'))
      .expectRefusal('A4.44', 'already changed hands');
  });

  test('A4.431 neither unit may be broken, pinned, a Dummy or elsewhere', () => {
    const tried = (giver, taker) => rph([squad('s', { ...MG, ...giver }), taker]).when(transfer('t'));
    tried({ broken: true }, squad('t')).expectRefusal('A4.431', 'Good Order');
    tried({}, squad('t', { broken: true })).expectRefusal('A4.431', 'Good Order');
    tried({}, squad('t', { pinned: true })).expectRefusal('A4.431', 'pinned');
    tried({}, dummy('t', 'axis', 'D4')).expectRefusal('A4.431', 'Good Order');
    tried({}, german('t', '4-6-7', 'D5')).expectRefusal('A4.431', 'Location');
  });

  test('A4.431 A3.1 in the Rally Phase it is the action of both units', () => {
    rph([squad('s', MG), leader(), squad('b', { broken: true })])
      .when(transfer('l'), axis('rally', { unit: 'b', leader: 'l' }))
      .expectRefusal('A3.1');
  });

  test('A4.431 a weapon may also change hands at the start of the Advance Phase, but not in the Movement Phase', () => {
    const units = [squad('s', MG), squad('t')];
    at({ phase: 'advance', units }).when(transfer('t')).expectUnit('t', HOLDS);
    expect(mph(units).legal()).not.toContainEqual(transfer('t'));
  });

  test('A4.431 a Transfer under "?" that nobody watches stays secret', () => {
    const done = rph([squad('s', { ...MG, concealed: true }), squad('t', { concealed: true })]).when(transfer('t'));
    expect(asl.redact(done.expectUnit('t', HOLDS).events, 'allied')).toEqual([]);
  });
});

describe('Recovery', () => {
  test('A4.44 a dr below 6 Recovers a weapon, with +1 for CX and nothing for a leader', () => {
    const tried = (die, more?) =>
      rph([squad('s', more), leader()], LYING)
        .dice(die)
        .when(recover('s'));
    tried(5).expectUnit('s', HOLDS).expectState({ weapons: [] });
    tried(6).expectUnit('s', { weapons: [] });
    tried(5, { cx: true }).expectUnit('s', { weapons: [] });
    const { outcomes } = rph([squad('s', { cx: true })], LYING).preview(recover('s'));
    expect(outcomes.find(({ result }) => result.effect === 'recovered').probability).toBeCloseTo(4 / 6);
  });

  test("A4.44 it is a unit's one action, at the start of the Rally Phase, and no Transfer may follow", () => {
    const start = rph([squad('s'), squad('t'), leader()], LYING);
    start.dice(6).when(recover('s'), recover('s')).expectRefusal('A3.1');
    start.dice(1).when(recover('s'), transfer('t')).expectRefusal('A4.44', 'already changed hands');
    start
      .dice([6, 5])
      .when(axis('deploy', { unit: 't', leader: 'l' }), recover('s'))
      .expectRefusal('A4.44', 'is past');
  });

  test('A4.44 it takes an unpinned Good Order unit in the Location, with no armed Known enemy there', () => {
    const tried = (...units) => rph(units, LYING).when(recover('s'));
    tried(squad('s', { broken: true })).expectRefusal('A4.44', 'Good Order');
    tried(squad('s', { pinned: true })).expectRefusal('A4.44', 'pinned');
    tried(german('s', '4-6-7', 'D5')).expectRefusal('A4.44', 'Location');
    tried(squad('s'), russian('r', '4-4-7', 'D4')).expectRefusal('A4.44', 'enemy');
    expect(rph([squad('s'), russian('r', '4-4-7', 'D4', { concealed: true })], LYING).legal()).toContainEqual(
      recover('s'),
    );
  });

  test("A4.44 a SMC may Recover a broken friend's weapon, but not an unbroken one's", () => {
    rph([squad('s', { ...MG, broken: true }), leader()])
      .dice(5)
      .when(recover('l'))
      .expectUnit('l', HOLDS)
      .expectUnit('s', { weapons: [] });
    rph([squad('s', MG), leader()])
      .when(recover('l'))
      .expectRefusal('A4.44');
  });

  test('A4.44 A4.431 a SMC may at once try for a weapon of a unit that is eliminated', () => {
    const doomed = german('h', '2-4-7', 'D4', { ...MG, broken: true });
    const fate = (...others) =>
      rph([doomed, ...others])
        .dice([6, 6])
        .when(axis('rally', { unit: 'h' }));
    fate(german('e', 'hero', 'D4'), squad('s'))
      .expectPending('axis', 'salvage')
      .when(recover('s'))
      .expectRefusal('A4.44', 'Only a SMC')
      .dice(5)
      .when(recover('e'))
      .expectUnit('e', HOLDS);
    fate(squad('s')).expectPending('axis', 'rally');
    expect(
      fate(dummy('d', 'axis', 'D4'))
        .expectPending('axis', 'salvage')
        .legal(),
    ).toEqual([axis('pass')]);
  });

  test('A4.44 in the Movement Phase a unit tries once for each weapon, whatever it did in the Rally Phase', () => {
    const failed = rph([squad('s')], LYING)
      .dice(6)
      .when(recover('s'), axis('pass'), allied('pass'))
      .passUntil({ phase: 'movement' })
      .dice(6)
      .when(recover('s'));
    failed.when(recover('s')).expectRefusal('A4.44', 'already tried');
  });

  test("A4.44 in the Movement Phase it costs 1 MF, and nothing for a SMC to take a broken friend's weapon", () => {
    mph([squad('s')], LYING)
      .dice(1)
      .when(recover('s'))
      .expectEvents({ type: 'mf-spent', mf: 1 });
    mph([squad('s', { ...MG, broken: true }), leader()])
      .dice(1)
      .when(recover('l'))
      .expectUnit('l', HOLDS)
      .expectNoEvent({ type: 'mf-spent' });
  });
});
