import { army, armyGroup, brigade, cadre, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import { at, centag } from './support.js';

describe('rebuilding', () => {
  const lost = { box: 'replacements' };
  const rebuild = (unit, more = {}, side = 'nato') => ({ type: 'rebuild', side, unit, ...more });
  const phase = (replacements, ...units) =>
    at('reinforcement', { tracks: { nato: { replacements }, pact: { replacements } }, units });

  test('15.2 a unit costs its size, and comes back fresh at a corps of its nation', () => {
    const trial = phase(5, corps('V', '0305'), brigade('A', lost));
    expect(trial.legal()).toEqual(expect.arrayContaining([rebuild('A'), pass('nato')]));
    expect(trial.preview(rebuild('A')).totals).toEqual({ cost: 3 });
    trial
      .when(rebuild('A'))
      .expectUnit('A', { hex: '0305', spent: undefined, sizeLoss: undefined })
      .expectState({ tracks: { nato: { replacements: 2 } }, boxes: { replacements: [] } });
  });

  test('15.2 size 0 costs nothing, and nothing is bought without the points', () => {
    const trial = phase(2, corps('V', '0305'), brigade('A', lost), brigade('Z', { ...lost, size: 0 }));
    trial.when(rebuild('A')).expectRefusal('15.2', 'needs 3 replacement points, and NATO has 2');
    trial
      .when(rebuild('Z'))
      .expectUnit('Z', { hex: '0305' })
      .expectState({ tracks: { nato: { replacements: 2 } } });
  });

  test('15.2 the owner picks the HQ, which is neither foreign nor an army group', () => {
    const hqs = [corps('V', '0305'), corps('VII', '0308'), corps('I', '0302', { nation: 'uk' }), centag('0205')];
    const trial = phase(3, ...hqs, brigade('A', lost), brigade('C', { ...lost, nation: 'canada' }));
    for (const hq of ['I', 'CENTAG', 'stop', 'junk'])
      trial.when(rebuild('A', { hq })).expectRefusal('15.2', 'is not one');
    trial.when(rebuild('C')).expectRefusal('15.2', 'no corps or army HQ of Canada');
    const asked = trial.when(rebuild('A'));
    expect(asked.legal()).toEqual([rebuild('A', { hq: 'V' }), rebuild('A', { hq: 'VII' })]);
    asked.when(rebuild('A')).expectRefusal('15.2');
    for (const from of [trial, asked])
      from
        .when(rebuild('A', { hq: 'VII' }))
        .expectUnit('A', { hex: '0308' })
        .expectState({ tracks: { nato: { replacements: 0 } } });
  });

  test('15.2 a Warsaw Pact division comes back for 1 with a -2 marker, or whole for its size', () => {
    const trial = phase(6, division('79', lost), armyGroup('GSFG', '1005'));
    trial
      .when(rebuild('79', { reduced: true }, 'pact'))
      .expectUnit('79', { hex: '1001', sizeLoss: 2 })
      .expectState({ tracks: { pact: { replacements: 5 } } });
    trial
      .when(rebuild('79', {}, 'pact'))
      .expectUnit('79', { sizeLoss: undefined })
      .expectState({ tracks: { pact: { replacements: 0 } } });
  });

  test('15.2 no other unit comes back reduced', () => {
    phase(6, corps('V', '0305'), brigade('A', lost))
      .when(rebuild('A', { reduced: true }))
      .expectRefusal('15.2', 'reduced');
    phase(6, division('B', { ...lost, kind: 'brigade' }))
      .when(rebuild('B', { reduced: true }, 'pact'))
      .expectRefusal('15.2', 'reduced');
  });

  test('15.2 only a side’s own eliminated units come back, and only in this phase', () => {
    const trial = phase(
      6,
      army('8GA', '1005'),
      corps('V', '0305'),
      brigade('A', lost),
      division('79', lost),
      division('57', { box: 'removed' }),
    );
    for (const id of ['A', '57', 'stopper', 'junk'])
      trial.when(rebuild(id, {}, 'pact')).expectRefusal('15.2', 'replacements box');
    trial
      .when(pass('pact'), pass('nato'), rebuild('79', {}, 'pact'))
      .expectRefusal('15.2', 'only in the reinforcement');
  });

  test('12.2.2 a cadre that an activation eliminated may be rebuilt as it ends, without its markers', () => {
    const third = cadre('3ID', '0505', { division: '3ID', lowMorale: true, size: 4 });
    const trial = at('nato-activation', {
      tracks: { nato: { replacements: 9 } },
      units: [corps('V', '0305'), third, brigade('A', '0506', { spent: true, size: 4 }), brigade('B', lost)],
    })
      .when({ type: 'activate-hq', side: 'nato', hq: 'V' }, { type: 'activate', side: 'nato', unit: '3ID' })
      .when({ type: 'move', side: 'nato', unit: '3ID', path: ['0506'] });
    const until = (now, kind) => (now.decision.kind === kind ? now : until(now.when(now.decision.decline), kind));
    const stacked = until(trial, 'stacking').when({ type: 'eliminate-excess', side: 'nato', unit: '3ID' });
    const offered = until(stacked, 'rebuilding');
    expect(offered.decision).toMatchObject({ side: 'nato', rule: '12.2.2' });
    offered.when(rebuild('B')).expectRefusal('12.2.2');
    offered
      .when(rebuild('3ID'))
      .expectUnit('3ID', { hex: '0305', lowMorale: undefined, spent: undefined })
      .expectState({ tracks: { nato: { replacements: 5 } } });
  });
});

describe('transfers from a cadre', () => {
  const size = (unit) => ({ type: 'transfer-size', side: 'nato', unit });
  const equipment = (unit, slot, more = {}) => ({ type: 'transfer-equipment', side: 'nato', unit, slot, ...more });
  const third = (more = {}) =>
    cadre('3ID', '0505', { division: '3ID', primary: 'M60', secondary: 'M2', size: 4, ...more });
  const member = (id, more, hex = '0506') => brigade(id, hex, { division: '3ID', ...more });
  const phase = (...units) => at('reinforcement', { units });

  test('12.2.1 11.1 a disrupted cadre has no size to give, but has its equipment', () => {
    const worn = member('1/3', { sizeLoss: 1, primary: 'M60', primaryLoss: 1 });
    const trial = phase(third({ morale: 'disrupted' }), worn);
    trial.when(size('1/3')).expectRefusal('12.2.1', 'no more size');
    trial.when(equipment('1/3', 'primary')).expectUnit('1/3', { primaryLoss: undefined });
  });

  test('12.2.1-1 M2s replace M2s at the same rate, be they primary or secondary', () => {
    const trial = phase(
      third(),
      member('3/3', { primary: 'M2', primaryLoss: 1 }),
      member('2/3', { primary: 'M1', secondary: 'M2', secondaryLoss: 2 }),
    );
    trial
      .when(equipment('3/3', 'primary'))
      .expectUnit('3/3', { primaryLoss: undefined })
      .expectUnit('3ID', { secondaryLoss: 1, primaryLoss: undefined });
    trial
      .when(equipment('2/3', 'secondary'))
      .expectUnit('2/3', { secondaryLoss: 1 })
      .expectUnit('3ID', { secondaryLoss: 1 });
  });

  test('12.2.1 a cadre may give all of its equipment, but only of the same model', () => {
    const trial = phase(
      third({ secondaryLoss: 3 }),
      member('2/3', { primary: 'M1', secondary: 'M2', primaryLoss: 1, secondaryLoss: 2, sizeLoss: 1 }),
    );
    trial.when(equipment('2/3', 'primary')).expectRefusal('12.2.1', 'no M1');
    trial
      .when(equipment('2/3', 'secondary'))
      .expectUnit('3ID', { secondaryLoss: 4 })
      .when(equipment('2/3', 'secondary'))
      .expectRefusal('12.2.1', 'no M2');
  });

  test('12.2.1 a cadre with the same model twice gives from either', () => {
    const trial = phase(third({ primary: 'M2' }), member('3/3', { primary: 'M2', primaryLoss: 1 }));
    const second = equipment('3/3', 'primary', { from: 'secondary' });
    expect(trial.legal()).toContainEqual(second);
    trial.when(second).expectUnit('3ID', { primaryLoss: undefined, secondaryLoss: 1 });
  });

  test('12.2.1 size goes one for one, and a cadre gives 2 at most', () => {
    phase(third(), member('1/3', { sizeLoss: 2 }), member('2/3', { sizeLoss: 1, primary: 'M2', primaryLoss: 1 }))
      .when(size('1/3'))
      .expectUnit('1/3', { sizeLoss: 1 })
      .expectUnit('3ID', { sizeLoss: 1 })
      .when(size('1/3'))
      .expectUnit('1/3', { sizeLoss: undefined })
      .when(size('2/3'))
      .expectRefusal('12.2.1', 'no more size');
  });

  test('12.2.1 a cadre never gives its last size', () => {
    phase(third({ size: 2, sizeLoss: 1 }), member('1/3', { sizeLoss: 1 })).expectState({ phase: 'pact-activation' });
  });

  test('12.2.1 the unit must be of the division, short of something, and on the cadre’s line', () => {
    const trial = phase(
      third({ range: 2 }),
      member('1/3', { sizeLoss: 1 }),
      member('2/3', { sizeLoss: 1 }, '0508'),
      member('3/3', {}),
      brigade('11 ACR', '0505', { sizeLoss: 1 }),
    );
    expect(trial.legal().filter(({ type }) => type !== 'pass')).toEqual([size('1/3')]);
    for (const [id, words] of [
      ['2/3', 'no line'],
      ['3/3', 'full size'],
      ['11 ACR', 'no cadre'],
      ['junk', 'no unit'],
    ])
      trial.when(size(id)).expectRefusal('12.2.1', words);
  });
});

describe('airfield repair', () => {
  const repair = (base, nation, side = 'nato') => ({ type: 'repair-airfield', side, base, nation });
  const ALL = [
    'ussr',
    'east-germany',
    'poland',
    'czechoslovakia',
    'us',
    'west-germany',
    'uk',
    'canada',
    'belgium',
    'netherlands',
    'france',
    'denmark',
  ];
  const phase = (base, damaged, engineer = 6, more = {}) =>
    at('reinforcement', {
      airfields: { [base]: { intact: 1, damaged } },
      values: Object.fromEntries(ALL.map((nation) => [nation, { engineer }])),
      franceEntered: 1,
      ...more,
    });

  test('16.4.1 the die plus 2 must not exceed the engineer value', () => {
    const trial = phase('uk', 1);
    expect(trial.preview(repair('uk', 'uk'))).toMatchObject({
      modifiers: [{ rule: '16.4.1', value: 2 }],
      outcomes: [{ probability: 0.4 }, { probability: 0.6 }],
    });
    trial
      .dice(4)
      .when(repair('uk', 'uk'))
      .expectState({ airfields: { uk: { intact: 2, damaged: 0 } }, support: { uk: { engineer: 6 } } });
    trial
      .dice(5)
      .when(repair('uk', 'uk'))
      .expectState({ airfields: { uk: { intact: 1, damaged: 1 } }, support: { uk: { engineer: 5 } } });
  });

  test('16.4.1 each airfield has one attempt, whoever makes it', () => {
    phase('west-germany', 3)
      .dice(9, 1)
      .when(repair('west-germany', 'us'), repair('west-germany', 'uk'))
      .expectPending('nato', 'airfield-repair')
      .dice(9)
      .when(repair('west-germany', 'belgium'))
      .expectState({ phase: 'pact-activation', airfields: { 'west-germany': { intact: 2, damaged: 2 } } });
  });

  test.each([
    ['east-germany', ['ussr', 'east-germany']],
    ['czechoslovakia', ['ussr', 'czechoslovakia']],
    ['poland', ['ussr', 'poland']],
    ['west-germany', ALL.slice(4)],
    ['uk', ['uk']],
    ['france', ['france']],
  ])('16.4.1 only the listed nations repair in %s', (base, nations) => {
    const trial = phase(base, 1);
    expect(trial.legal().flatMap(({ nation }) => nation ?? [])).toEqual(nations);
    for (const other of ALL.filter((nation) => !nations.includes(nation)))
      trial.when(repair(base, other, trial.decision.side)).expectRefusal('16.4.1');
  });

  test('16.4 engineers whose value has fallen to 0 try no more', () => {
    phase('west-germany', 2, 1)
      .dice(1)
      .when(repair('west-germany', 'us'), repair('west-germany', 'us'))
      .expectRefusal('16.4', 'no engineer support');
  });

  test('16.4.1 19.0 neutral France repairs nothing', () => {
    phase('france', 1, 6, { franceEntered: null }).expectState({ phase: 'pact-activation' });
  });
});
