import { asl, unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import { blows, defence, fire, guns, shoot } from './shots.js';

const TWO = [1, 1];
const PASS = [1, 2];
/** At 4 FP these are a NMC and a 1MC. */
const NMC = [4, 2];
const MC1 = [3, 2];
const dr = (total) => [Math.ceil(total / 2), Math.floor(total / 2)];
const volley = allied('fire', { firers: ['r'], target: 'D4' });

/** A Russian squad, three hexes from D4, is about to fire on it. */
const underFire = (units, more?) => at({ attacker: 'allied', units: [russian('r', '4-4-7', 'D7'), ...units], ...more });
const heated = (target, roll, more?) => underFire([target], more).dice(NMC, TWO, dr(roll)).when(volley);
const of = (type, more?) => unit('a', type, 'D4', { side: 'axis', ...more });
const heatOf = (trial) => trial.events.find(({ type }) => type === 'heat-of-battle');
const heroOf = (trial) => trial.state.units.axis.find(({ type }) => type.endsWith('hero'));

describe('the DR', () => {
  test.each([
    [4, ['hero']],
    [5, ['hero', 'hardening']],
    [6, ['hero', 'hardening']],
    [7, ['hardening']],
    [8, ['hardening']],
    [9, ['berserk']],
    [11, ['berserk']],
    [12, ['surrender']],
  ])('A15.1 a Final DR of %i gives %j', (roll, results) => {
    expect(heatOf(heated(of('german-4-6-7'), roll))).toMatchObject({ drm: 0, results });
  });

  test.each([
    ['german-4-6-8', {}, -1],
    ['german-8-0', {}, -1],
    ['german-4-6-7', { broken: true }, 1],
    ['german-4-3-6', { broken: true }, 2],
    ['british-4-5-8', {}, -2],
    ['partisan-3-3-7', {}, 1],
    ['russian-4-4-7', {}, 2],
    ['italian-3-4-6', {}, 3],
  ])('A15.1 a %s that is %j has a DRM of %i', (type, markers, drm) => {
    expect(heatOf(heated(of(type, markers), 4)).drm).toBe(drm);
  });

  test.each([
    ['german-crew-2-2-8', {}],
    ['german-hero', {}],
    ['german-8-0', { heroic: true }],
    ['german-4-6-7', { berserk: true }],
    ['german-4-6-7', { unarmed: true }],
  ])('A15.1 a %s that is %j makes none', (type, markers) => {
    underFire([of(type, markers)])
      .dice(NMC, TWO)
      .when(volley)
      .expectEvents({ type: 'morale-check' })
      .expectNoEvent({ type: 'heat-of-battle' });
  });

  test('A15.1 a 2 on a Task Check brings none', () => {
    underFire([of('german-4-6-7')])
      .dice([4, 3], TWO)
      .when(volley)
      .expectEvents({ type: 'task-check' })
      .expectNoEvent({ type: 'heat-of-battle' });
  });

  const rallying = () =>
    at({ phase: 'rally', units: [german('l', '8-0', 'D4'), of('german-4-6-7', { broken: true })] });

  test('A15.1 a leader who rallies a unit with a 2 brings one on it, with the +1 for being broken', () => {
    rallying()
      .dice(TWO, dr(6))
      .when(axis('rally', { unit: 'a', leader: 'l' }))
      .expectEvents({ type: 'rally-attempt', result: 'rallied' }, { unit: 'a', drm: 1, results: ['hardening'] })
      .when(axis('harden'))
      .expectUnit('a', { type: 'german-4-6-8', broken: undefined })
      .expectPending('axis', 'rally');
  });

  test('A15.1 Self-Rally brings none', () => {
    at({ phase: 'rally', units: [of('german-8-0', { broken: true })] })
      .dice(TWO)
      .when(axis('rally', { unit: 'a' }))
      .expectUnit('a', { broken: undefined })
      .expectNoEvent({ type: 'heat-of-battle' });
  });

  test('A15.1 A8.31 a 2 in FPF brings one on the firer that Random Selection picks', () => {
    const spent = { fired: 'final' };
    defence([german('a', '2-4-7', 'D4', spent), german('b', '2-4-7', 'D4', spent), russian('r', '2-3-7', 'D6')])
      .when(allied('move', { units: ['r'], path: ['D5'] }))
      .dice(TWO, 6, 1, 2, 5, dr(7))
      .when(fire('a b', 'D5'))
      .expectEvents({ type: 'random-selection', selected: ['b'] }, { type: 'heat-of-battle', unit: 'b' })
      .expectNoEvent({ type: 'heat-of-battle', unit: 'a' });
  });

  test('A15.1 A10.53 a 2 under Interdiction brings one, and a unit that goes berserk routs no further', () => {
    const units = [of('german-4-6-7', { broken: true, dm: true }), russian('r', '4-4-7', 'D6')];
    at({ phase: 'rout', terrain: { woods: 'D1' }, units })
      .dice(TWO, dr(8))
      .when(axis('rout', { unit: 'a', path: ['D3', 'D2', 'D1'] }))
      .expectEvents({ type: 'interdicted' }, { type: 'heat-of-battle', results: ['berserk'] })
      .expectUnit('a', { location: 'D3', berserk: true, broken: undefined })
      .expectState({ rout: null });
  });
});

describe('heroes', () => {
  test('A15.21 A10.8 a hero comes out of a MMC, even a broken one, with its markers and its Fanaticism', () => {
    const trial = heated(of('german-4-6-7', { broken: true, fanatic: true, fired: 'final' }), 3)
      .expectEvents({ type: 'hero-created', from: 'a', unitType: 'german-hero' })
      .expectUnit('a', { type: 'german-4-6-7', broken: true });
    expect(heroOf(trial)).toMatchObject({ location: 'D4', fanatic: true, fired: 'final' });
    expect(heroOf(trial).broken).toBeUndefined();
  });

  test('A15.21 the hero of a moving squad has spent what it has, and moves on with it', () => {
    const trial = at({ phase: 'movement', units: [german('a', '4-6-7', 'D3'), russian('r', '4-4-7', 'D7')] })
      .when(axis('move', { units: ['a'], path: ['D4'] }))
      .dice([5, 3], TWO, dr(3))
      .when(volley);
    expect(heroOf(trial).march.spent).toBe(1);
    trial.when(axis('move', { path: ['E4'] })).expectUnit(heroOf(trial).id, { location: 'E4' });
  });

  test('A15.21 a broken leader turns heroic and rallies', () => {
    heated(of('german-9-1', { broken: true }), 4)
      .expectEvents({ type: 'hero-created', unit: 'a', from: 'a' })
      .expectUnit('a', { type: 'german-9-1', heroic: true, broken: undefined });
  });

  test.each([
    ['german-hero', {}, 9],
    ['german-hero', { wounded: true }, 8],
    ['german-hero', { fanatic: true }, 10],
    ['german-7-0', { heroic: true }, 9],
    ['german-10-2', { heroic: true }, 10],
    ['german-10-3', { heroic: true, wounded: true }, 9],
    ['german-10-3', { heroic: true, wounded: true, fanatic: true }, 9],
  ])('A15.2 A15.21-1 a %s that is %j has a morale of %i', (type, markers, morale) => {
    underFire([of(type, markers)])
      .dice(NMC, PASS)
      .when(volley)
      .expectEvents({ type: 'morale-check', morale });
  });

  test('A15.2 a hero is never pinned, is wounded by a failed MC, and is killed by a second', () => {
    const checked = (markers, ...rolls) =>
      underFire([of('german-hero', markers)])
        .dice(NMC, ...rolls)
        .when(volley);
    checked({}, dr(9)).expectUnit('a', { pinned: undefined, wounded: undefined });
    checked({}, dr(10), 4).expectUnit('a', { wounded: true, broken: undefined });
    checked({ wounded: true }, dr(9)).expectUnit('a', null);
  });

  test('A15.21 the death of a heroic leader brings a LLMC', () => {
    underFire([of('german-8-1', { heroic: true, wounded: true }), german('b', '4-6-7', 'D4')])
      .dice(NMC, dr(11), PASS, PASS)
      .when(volley)
      .expectEvents({ type: 'eliminated', unit: 'a' }, { type: 'morale-check', rule: 'A10.2', unit: 'b' });
  });

  const firing = (units, hex = 'D7') => at({ units: [...units, russian('r', '4-4-7', hex)] });

  test('A15.23 a hero fires a MG alone at full firepower, for a +1 that cancels his -1, and loses his own firepower', () => {
    const trial = firing([of('german-hero', guns('mmg'))]);
    expect(blows(shoot(trial, 'mmg', 'D7'))).toEqual([[5, 0]]);
    expect(asl.apply(trial.state, fire('a mmg', 'D7')).left?.rule).toMatch(/^A7\.35/);
  });

  test('A15.24 each hero gives his Fire Group -1 from any of its Locations, within his Normal Range', () => {
    const units = [german('s', '4-6-7', 'D4'), german('h', 'hero', 'D3'), german('i', 'hero', 'D4')];
    expect(blows(shoot(firing(units), 's h i', 'D7'))).toEqual([[6, -2]]);
    expect(blows(shoot(firing(units, 'D8'), 's h i', 'D8'))).toEqual([[5.5, -1]]);
  });

  test('A15.24 the heroic DRM adds to leadership, but not to that of the same man', () => {
    const squad = german('s', '4-6-7', 'D4');
    const led = firing([squad, german('h', 'hero', 'D4'), german('l', '9-1', 'D4')]);
    expect(blows(shoot(led, 's h l', 'D7'))).toEqual([[5, -2]]);
    const heroic = firing([squad, german('l', '9-2', 'D4', { heroic: true })]);
    expect(blows(shoot(heroic, 's l', 'D7'))).toEqual([[4, -2]]);
  });

  test('A15.24 a hero gives -1 in Close Combat', () => {
    const held = { melee: true };
    const units = [german('s', '4-6-7', 'D4', held), of('german-hero', held), russian('r', '4-4-7', 'D4', held)];
    let trial = at({ phase: 'close-combat', units });
    while (!trial.legal().some(({ type, counter }) => type === 'select' && counter === 's')) {
      trial = trial.when(trial.decision.decline);
    }
    const { modifiers } = trial.preview(axis('attack', { attackers: ['a'], defenders: ['r'] }));
    expect(modifiers).toContainEqual(expect.objectContaining({ rule: 'A15.24', value: -1 }));
  });

  test('A15.24 a hero does not keep his Fire Group from cowering', () => {
    firing([german('s', '4-6-7', 'D4'), of('german-hero')])
      .dice([5, 5], 6, 1)
      .when(fire('s a', 'D7'))
      .expectEvents({ type: 'fire-rolled', cowered: true });
  });
});

describe('Battle Hardening', () => {
  const hardened = (target, roll = 8) =>
    heated(target, roll).expectPending('axis', 'battle-hardening').when(axis('harden'));

  test.each([
    ['german-2-4-7', 'german-2-4-8'],
    ['german-6+1', 'german-7-0'],
    ['german-8-0', 'german-8-1'],
    ['german-9-2', 'german-10-2'],
    ['finnish-9-1', 'finnish-10-0'],
  ])('A15.3-1 A15.3-2 a %s becomes a %s', (from, type) => {
    hardened(of(from), 8).expectUnit('a', { type, fanatic: undefined });
  });

  test('A15.3 it rallies and unpins', () => {
    hardened(of('german-4-4-7', { broken: true, dm: true }), 6).expectUnit('a', {
      type: 'german-4-6-7',
      broken: undefined,
      dm: undefined,
    });
    hardened(of('german-4-4-7', { pinned: true })).expectUnit('a', { pinned: undefined });
  });

  test.each([
    ['german-4-6-8', 8],
    ['german-10-3', 8],
    ['partisan-3-3-7', 7],
  ])('A15.3 a %s becomes Fanatic', (type, roll) => {
    hardened(of(type), roll).expectUnit('a', { type, fanatic: true });
  });

  test('A15.3 it may be refused', () => {
    heated(of('german-4-4-7', { broken: true }), 6)
      .when(axis('pass'))
      .expectUnit('a', { type: 'german-4-4-7', broken: true });
  });

  test('A15.44 with no Known enemy in sight, it takes the place of berserk, and of a surrender turned berserk', () => {
    const rallied = (markers, roll) =>
      at({
        phase: 'rally',
        units: [
          german('l', '8-0', 'D4'),
          of('german-4-6-7', { broken: true, ...markers }),
          russian('r', '4-4-7', 'D7', { concealed: true }),
        ],
      })
        .dice(TWO, dr(roll))
        .when(axis('rally', { unit: 'a', leader: 'l' }));
    expect(heatOf(rallied({}, 9)).results).toEqual(['hardening']);
    expect(heatOf(rallied({ fanatic: true }, 12)).results).toEqual(['hardening']);
  });
});

describe('going berserk', () => {
  test('A15.4 A15.42 it rallies the unit, and takes off CX, TI and a pin', () => {
    heated(of('german-4-6-7', { broken: true, dm: true }), 8).expectUnit('a', {
      berserk: true,
      broken: undefined,
      dm: undefined,
    });
    const cares = { cx: undefined, ti: undefined, pinned: undefined };
    heated(of('german-4-6-7', { cx: true, ti: true, pinned: true }), 9).expectUnit('a', { berserk: true, ...cares });
  });

  test('A15.42 a berserk unit has morale 10 and no leadership, is not pinned, and is reduced instead of broken', () => {
    const checked = (roll) =>
      underFire([german('l', '9-2', 'D4'), of('german-4-3-6', { berserk: true })])
        .dice(MC1, PASS, dr(roll))
        .when(volley);
    checked(9)
      .expectEvents({ type: 'morale-check', unit: 'a', morale: 10, drm: 1 })
      .expectUnit('a', { pinned: undefined });
    checked(10).expectUnit('a', { type: 'german-2-3-6', broken: undefined, berserk: true });
  });

  test('A15.41 after the attack, a berserk leader takes along those who pass a NTC with his DRM, and then leads no more', () => {
    const company = [
      german('b', '4-6-7', 'D4', { broken: true }),
      german('c', '4-6-7', 'D4'),
      german('k', 'crew-2-2-8', 'D4'),
    ];
    const trial = underFire([of('german-9-1'), ...company, russian('q', '4-4-7', 'E7')])
      .dice(NMC, TWO, dr(10), PASS, PASS, PASS, dr(8), dr(9))
      .when(volley)
      .expectEvents(
        { type: 'morale-check', unit: 'k', drm: -1 },
        { type: 'task-check', rule: 'A15.41', unit: 'b', drm: -1, passed: true },
        { type: 'task-check', rule: 'A15.41', unit: 'c', passed: false },
      )
      .expectUnit('b', { berserk: true, broken: undefined })
      .expectUnit('c', { berserk: undefined, pinned: undefined })
      .expectUnit('k', { berserk: undefined });
    trial
      .dice(NMC, PASS, PASS, PASS, PASS)
      .when(allied('fire', { firers: ['q'], target: 'D4' }))
      .expectEvents({ type: 'morale-check', unit: 'c', drm: 0 });
  });

  test('A25.223 A15.41 a Commissar whom another leader takes along takes all the rest, with no check', () => {
    const company = [russian('l', '8-0', 'D7'), russian('k', 'commissar-9-0', 'D7'), russian('s', '4-4-7', 'D7')];
    at({ units: [of('german-4-6-7'), ...company] })
      .dice(NMC, PASS, TWO, dr(9), PASS, PASS)
      .when(fire('a', 'D7'))
      .expectEvents({ type: 'task-check', rule: 'A15.41', unit: 'k', passed: true })
      .expectNoEvent({ type: 'task-check', unit: 's' })
      .expectUnit('s', { berserk: true });
  });

  test('A25.223 a berserk Commissar takes along, with no check, all who are subject to Heat of Battle', () => {
    const company = [russian('k', 'commissar-9-0', 'D7'), russian('s', '4-4-7', 'D7'), russian('h', 'hero', 'D7')];
    at({ units: [of('german-4-6-7'), ...company] })
      .dice(NMC, TWO, dr(12), PASS, PASS)
      .when(fire('a', 'D7'))
      .expectUnit('k', { berserk: true })
      .expectUnit('s', { berserk: true })
      .expectUnit('h', { berserk: undefined });
  });
});

describe('surrender', () => {
  test('A15.5 with no enemy ADJACENT the unit is only broken and Disrupted', () => {
    heated(of('german-4-6-7'), 12).expectUnit('a', { broken: true, disrupted: true, guard: undefined });
  });

  test('A15.5 it gives up at once to an ADJACENT Good Order enemy, and leaves its weapons', () => {
    underFire([of('german-4-6-7', { weapons: [weapon('mg', 'german-lmg')] }), russian('q', '4-4-7', 'E4')])
      .dice(NMC, TWO, dr(12))
      .when(volley)
      .expectEvents({ type: 'surrendered', rule: 'A15.5' })
      .when(allied('accept-surrender', { unit: 'a', guard: 'q' }))
      .expectUnit('a', { guard: 'q', weapons: [] });
  });

  test.each([
    ['german-4-6-7', { fanatic: true }, {}],
    ['partisan-3-3-7', {}, {}],
    ['ss-6-5-8', { broken: true }, {}],
    ['german-4-6-7', {}, { noQuarter: ['axis'] }],
  ])('A15.5 a %s that is %j, with %j, goes berserk instead', (type, markers, more) => {
    heated(of(type, markers), 12, more).expectUnit('a', { berserk: true, disrupted: undefined });
  });

  test('A15.1 A15.4 Italians surrender on a 10 unless they are elite', () => {
    expect(heatOf(heated(of('italian-3-4-6'), 6)).results).toEqual(['berserk']);
    expect(heatOf(heated(of('italian-3-4-6'), 7)).results).toEqual(['surrender']);
    expect(heatOf(heated(of('italian-4-4-7'), 9)).results).toEqual(['berserk']);
  });
});
