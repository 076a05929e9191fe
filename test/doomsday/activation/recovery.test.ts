import { army, brigade, cadre, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { activate, activateHq, natoTurn, pactTurn, pass, passTo, several } from './support.js';

const chosen = (marks, sketch = {}) =>
  pactTurn({
    tracks: { pact: { replacements: 3 } },
    values: { ussr: { transport: 6 } },
    units: [
      army('8', '1503'),
      division('79', '1403', { primary: 'T80', secondary: 'BMP', ...marks }),
      division('27', '1404'),
    ],
    ...sketch,
  }).when(activateHq('pact', '8'), activate('pact', '79'));

const inReserve = (marks) =>
  passTo(
    natoTurn({
      tracks: { pact: { replacements: 3 } },
      values: { ussr: { transport: 6 } },
      units: [army('8', '1503'), division('79', '1403', { primary: 'T80', ...marks }), division('27', '1404')],
    }).when(activateHq('nato', 'idle HQ')),
    'reserve-activation',
  ).when(activateHq('pact', '8'), activate('pact', '79'));

const rally = { type: 'rally', side: 'pact', unit: '79' } as const;
const reEquip = (slot = 'primary') => ({ type: 're-equip', side: 'pact', unit: '79', slot });
const fly = (marker) => ({ type: 'fly-in-supplies', side: 'pact', unit: '79', marker });
const movers = (trial) => [
  ...new Set(
    trial
      .when(activate('pact', '27'), pass('pact'))
      .legal()
      .flatMap(({ unit }) => unit ?? []),
  ),
];

describe('rallying', () => {
  test('11.1 an activated unit may remove its Disrupted marker: it is spent, and does nothing else', () => {
    const trial = chosen({ morale: 'disrupted', primaryLoss: 1 })
      .when(rally)
      .expectEvents({ type: 'marked', rule: '11.1', id: '79' })
      .expectUnit('79', { morale: undefined, lowMorale: undefined, spent: true });
    trial.when(reEquip()).expectRefusal('11.1', 'nothing else');
    expect(movers(trial)).toEqual(['27']);
  });

  test('11.2 11.3 a routed unit that rallies has low morale', () => {
    const trial = chosen({ morale: 'routed' })
      .when(rally)
      .expectEvents({ type: 'marked', rule: '11.2' }, { type: 'marked', rule: '11.3' })
      .expectUnit('79', { morale: undefined, lowMorale: true, spent: true });
    expect(movers(trial)).toEqual(['27']);
  });

  test('11.1 a disrupted unit may move instead, and keeps its marker', () => {
    expect(movers(chosen({ morale: 'disrupted' }))).toEqual(['79', '27']);
  });

  test('11.1 only a shaken unit that an HQ has activated rallies', () => {
    chosen({}).when(rally).expectRefusal('11.1', 'neither disrupted nor routed');
    const units = [army('8', '1503'), division('79', '1403', { morale: 'disrupted' })];
    pactTurn({ units }).when(activateHq('pact', '8'), rally).expectRefusal('11.1', 'has not been activated');
    pactTurn({ units: [{ ...units[1], outOfContact: true }] })
      .when(activate('pact', '79'), rally)
      .expectRefusal('11.1', 'HQ');
  });

  test('5.4 a unit that rallies is one of the four', () => {
    const units = [army('8', '1503'), ...several(division, 'U', 5, '1403', { morale: 'routed' })];
    pactTurn({ units })
      .when(activateHq('pact', '8'), activate('pact', 'U1'), { ...rally, unit: 'U1' })
      .when(...['U2', 'U3', 'U4', 'U5'].map((id) => activate('pact', id)))
      .expectRefusal('5.4', 'U5');
  });
});

describe('re-equipping', () => {
  test('15.2 each replacement point restores one level, and the unit is spent and does nothing else', () => {
    const before = chosen({ primaryLoss: 3, secondaryLoss: 1, morale: 'disrupted' });
    expect(before.preview(reEquip()).totals).toEqual({ cost: 1 });
    const trial = before
      .when(reEquip(), reEquip('secondary'))
      .expectUnit('79', { primaryLoss: 2, secondaryLoss: undefined, spent: true })
      .expectState({ tracks: { pact: { replacements: 1 } } });
    trial.when(rally).expectRefusal('15.2', 'nothing else');
    expect(movers(trial)).toEqual(['27']);
  });

  test('15.2 a unit gets no more than its full equipment, and no more than the points pay for', () => {
    chosen({ primaryLoss: 1 }).when(reEquip(), reEquip()).expectRefusal('15.2', 'has lost no primary');
    chosen({ primaryLoss: 4 })
      .when(reEquip(), reEquip(), reEquip())
      .expectUnit('79', { primaryLoss: 1 })
      .when(reEquip())
      .expectRefusal('15.2', 'no replacement point');
  });

  test('15.2 it needs a line of communication', () => {
    const units = [
      army('8', '1903'),
      army('2', '0503'),
      division('79', '1403', { hq: '2', primary: 'T80', primaryLoss: 1 }),
    ];
    chosen({}, { units, sites: { sourceRange: 2 } })
      .when(reEquip())
      .expectRefusal('15.2', 'no line');
  });

  test('15.2 a cadre re-equips, once activated, and a brigade does not', () => {
    const worn = { division: '3ID', primary: 'M1', primaryLoss: 1 };
    const order = (unit) => ({ ...reEquip(), side: 'nato', unit });
    const trial = natoTurn({
      tracks: { nato: { replacements: 3 } },
      units: [corps('V', '0303'), cadre('CDR', '0403', worn), brigade('1/3', '0404', worn)],
    }).when(activateHq('nato', 'V'), activate('nato', '1/3'));
    trial.when(order('1/3')).expectRefusal('15.2', 'neither a division nor a cadre');
    trial.when(order('CDR')).expectRefusal('15.2', 'has not been activated');
    trial.when(activate('nato', 'CDR'), order('CDR')).expectUnit('CDR', { primaryLoss: undefined });
  });
});

test('7.5.1 a reserve neither rallies nor re-equips', () => {
  const trial = inReserve({ morale: 'disrupted', primaryLoss: 1 });
  trial.when(rally).expectRefusal('7.5.1');
  trial.when(reEquip()).expectRefusal('7.5.1');
});

describe('supplies by air', () => {
  test.each([
    ['low-fuel', 6],
    ['low-ammo', 6],
    ['no-fuel', 5],
    ['no-ammo', 5],
  ])('16.1.1 with transport 6, %s goes on %i or less, and a failure costs a point of transport', (marker, most) => {
    const trial = chosen({ snafus: [marker] });
    expect(trial.preview(fly(marker)).outcomes[0]).toEqual({ result: { effect: 'success' }, probability: most / 10 });
    trial
      .dice(most)
      .when(fly(marker))
      .expectUnit('79', { snafus: undefined })
      .expectState({ support: { ussr: { transport: 6 } } });
    trial
      .dice(most + 1)
      .when(fly(marker))
      .expectUnit('79', { snafus: [marker] })
      .expectState({ support: { ussr: { transport: 5 } } });
  });

  test('16.1.1 each marker has one roll, and the unit may still move', () => {
    const trial = chosen({ snafus: ['no-fuel', 'low-ammo'] })
      .dice(10)
      .when(fly('low-ammo'));
    trial.when(fly('low-ammo')).expectRefusal('16.1.1', 'has had its roll');
    trial.when(fly('low-fuel')).expectRefusal('16.1.1', 'has no low fuel marker');
    expect(movers(trial.dice(1).when(fly('no-fuel')))).toEqual(['79', '27']);
  });

  test('16.1.1 the roll is made on activation, and not once movement has begun', () => {
    chosen({ snafus: ['low-fuel'] })
      .when(pass('pact'), fly('low-fuel'))
      .expectRefusal('16.1.1', 'before any unit moves');
    pactTurn({ units: [army('8', '1503'), division('79', '1403', { snafus: ['low-fuel'] })] })
      .when(activateHq('pact', '8'), fly('low-fuel'))
      .expectRefusal('16.1.1', 'has not been activated');
  });

  test("16.0 16.1.1 it takes the transport of the unit's own nation", () => {
    chosen({ nation: 'poland', primary: undefined, snafus: ['low-fuel'] }, { values: { poland: { transport: 0 } } })
      .when(fly('low-fuel'))
      .expectRefusal('16.0', 'Poland has no transport');
  });

  test('16.1.1 a reserve, and a unit that acts alone, may roll too', () => {
    inReserve({ snafus: ['no-fuel'] })
      .dice(1)
      .when(fly('no-fuel'))
      .expectUnit('79', { snafus: undefined });
    pactTurn({ units: [division('79', '1403', { outOfContact: true, snafus: ['no-fuel'] })] })
      .dice(1)
      .when(activate('pact', '79'), fly('no-fuel'))
      .expectUnit('79', { snafus: undefined })
      .expectPending('pact', 'movement');
  });
});

describe.each([
  ['11.1', { morale: 'disrupted' }, rally],
  ['11.2', { morale: 'routed' }, rally],
  ['15.2', { primaryLoss: 1 }, reEquip()],
])('a unit that recovers under %s', (rule, marks, command) => {
  const attack = (unit) => ({ type: 'attack', side: 'pact', unit, hex: '1303', attack: 'meeting' }) as const;
  const recovered = (hex) =>
    pactTurn({
      chit: {},
      tracks: { pact: { replacements: 3 } },
      units: [
        army('8', '1503'),
        army('3', '1504'),
        division('79', hex, { primary: 'T80', ...marks }),
        division('27', '1403'),
        division('39', '1302'),
        brigade('11', '1303'),
      ],
    }).when(activateHq('pact', '8'), activate('pact', '79'), command);
  const attacking = (hex) => recovered(hex).when(activate('pact', '27'), pass('pact'), attack('27'));
  const join = { type: 'join-combat', side: 'pact', unit: '79' } as const;

  test(`${rule} it joins no attack in that activation, from the attacker's hex or another`, () => {
    attacking('1403').expectEvents({ type: 'combat-began', attackers: ['27'] });
    attacking('1304').when(join).expectRefusal(rule, 'nothing else');
  });

  test('7.7.4.1 in the next activation it joins like any spent unit', () => {
    passTo(recovered('1304').when(pass('pact')), 'hq-activation')
      .when(activateHq('pact', '3'), activate('pact', '27'), pass('pact'), attack('27'), join)
      .expectEvents({ type: 'combat-joined', unit: '79' });
  });
});
