import { army, armyGroup, brigade, cadre, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { activate, activateHq, type Game, natoTurn, pactTurn, several } from './support.js';

const listed = (trial: Game) => trial.legal().flatMap((command) => (command.type === 'activate' ? command.unit : []));
const first = (side: 'pact' | 'nato', prefix: string, count: number) =>
  Array.from({ length: count }, (_, i) => activate(side, `${prefix}${i + 1}`));

describe('nationality', () => {
  const allies = [division('Soviet', '1403'), division('Polish', '1404', { nation: 'poland' })];

  test('5.3 a Soviet HQ activates the units of any Warsaw Pact nation', () => {
    const trial = pactTurn({ units: [army('8', '1503'), ...allies] }).when(activateHq('pact', '8'));
    expect(listed(trial)).toEqual(['Soviet', 'Polish', 'idle']);
  });

  test("5.3 any other Warsaw Pact HQ activates only its own nation's units", () => {
    const trial = pactTurn({ units: [army('1', '1503', { nation: 'poland' }), ...allies] }).when(
      activateHq('pact', '1'),
    );
    expect(listed(trial)).toEqual(['Polish']);
    trial.when(activate('pact', 'Soviet')).expectRefusal('5.3', 'only the units of Poland');
  });

  test("6.3 a NATO corps activates only its own nation's units", () => {
    const units = [corps('I', '0303', { nation: 'uk' }), brigade('7', '0403', { nation: 'uk' }), brigade('11', '0404')];
    const trial = natoTurn({ units }).when(activateHq('nato', 'I'));
    expect(listed(trial)).toEqual(['7']);
    trial.when(activate('nato', '11')).expectRefusal('6.3');
  });

  test('12.0 a unit need not bear the stripe of the HQ that activates it', () => {
    natoTurn({ units: [corps('V', '0303'), corps('VII', '0305'), brigade('2 ACR', '0404', { hq: 'VII' })] })
      .when(activateHq('nato', 'V'), activate('nato', '2 ACR'))
      .expectEvents({ type: 'unit-activated', rule: '7.2', unit: '2 ACR', by: 'V' });
  });

  const centag = () =>
    natoTurn({
      regions: { northag: '0101:2002' },
      franceEntered: 1,
      units: [
        armyGroup('CENTAG', '0305', { nation: 'us', sector: 'centag' }),
        brigade('US', '0405'),
        brigade('German', '0406', { nation: 'west-germany' }),
        brigade('French', '0407', { nation: 'france' }),
        brigade('Northern', '0402'),
      ],
    }).when(activateHq('nato', 'CENTAG'));

  test('12.0-1 CENTAG, an army group HQ, activates units', () => {
    centag()
      .when(activate('nato', 'US'), activate('nato', 'German'))
      .expectState({ activated: ['US', 'German'] });
  });

  test('12.0 19.2 CENTAG activates no unit north of the boundary, and no French unit', () => {
    centag().when(activate('nato', 'Northern')).expectRefusal('12.0', 'outside the sector');
    centag().when(activate('nato', 'French')).expectRefusal('19.2');
  });
});

describe.each([
  ['pact', '5.4', pactTurn, [army('HQ', '1503'), ...several(division, 'U', 7, '1403')], 'gsfg'],
  ['nato', '6.4', natoTurn, [corps('HQ', '0303'), ...several(brigade, 'U', 7, '0403')], 'centag'],
] as const)('the number of units, for %s', (side, rule, turn, units, command) => {
  // A shortage keeps the decision open once the last unit has been chosen.
  const [hq, short, ...rest] = units;
  const choose = (count: number, commanders = {}) =>
    turn({
      units: [hq, { ...short, snafus: ['low-ammo'] }, ...rest],
      commanders,
      values: { us: { transport: 5 }, ussr: { transport: 5 } },
    }).when(activateHq(side, 'HQ'), ...first(side, 'U', count));

  test('5.4 6.4 an HQ activates four units, and no fifth', () => {
    expect(listed(choose(4))).toEqual([]);
    choose(5).expectRefusal(rule, 'may activate 4 units');
  });

  test('14.4 an aggressive commander activates six, and a defensive one three', () => {
    choose(7, { [command]: { posture: 'aggressive' } }).expectRefusal('14.4', 'U7 is one too many');
    choose(4, { [command]: { posture: 'defensive' } }).expectRefusal('14.4', 'U4 is one too many');
  });
});

test("14.4 NORTHAG's commander has no say over an HQ in CENTAG's sector", () => {
  natoTurn({
    regions: { northag: '0101:2002' },
    commanders: { northag: { posture: 'defensive' }, centag: { posture: 'aggressive' } },
    units: [corps('V', '0303'), ...several(brigade, 'U', 5, '0402')],
  })
    .when(activateHq('nato', 'V'), ...first('nato', 'U', 5))
    .expectState({ activated: ['U1', 'U2', 'U3', 'U4', 'U5'] });
});

describe('range', () => {
  const pact = (sketch = {}, ...more) =>
    pactTurn({
      ...sketch,
      units: [army('8', '1503', { range: 2 }), division('ten', '0503'), division('eleven', '0403'), ...more],
    }).when(activateHq('pact', '8'));

  test('5.5 7.2 the range is 10 MP, whatever is printed on the HQ', () => {
    expect(listed(pact())).toEqual(['ten', 'idle']);
    pact().when(activate('pact', 'eleven')).expectRefusal('5.5', 'more than 10 movement points');
  });

  test('5.5 a road is traced at the road rate', () => {
    expect(listed(pact({ routes: { road: '0403 0503 0603' } }))).toContain('eleven');
  });

  const gap = { terrain: { lake: '1001:1002 1004:1010' } };

  test('5.5 a hex in an enemy zone costs 1 MP more, unless a friendly unit is in it', () => {
    const picket = brigade('picket', '1002');
    const narrow = { terrain: { lake: '1001 1004:1010' } };
    pact(narrow, picket).when(activate('pact', 'ten')).expectRefusal('5.5');
    const screen = ['0903', '1003', '1103'].map((hex) => division(hex, hex));
    expect(listed(pact(narrow, picket, ...screen))).toContain('ten');
  });

  test('5.5 no range is traced through an enemy unit', () => {
    pact(gap, division('near', '0903'), brigade('plug', '1003')).when(activate('pact', 'near')).expectRefusal('5.5');
    expect(listed(pact(gap, division('near', '0903')))).toContain('near');
  });

  test("6.5 NATO's range is 10 MP too", () => {
    const trial = natoTurn({ units: [corps('V', '0303'), brigade('ten', '1303'), brigade('eleven', '1403')] }).when(
      activateHq('nato', 'V'),
    );
    expect(listed(trial)).toEqual(['ten', 'idle']);
    trial.when(activate('nato', 'eleven')).expectRefusal('6.5');
  });
});

describe('who may be chosen', () => {
  const trial = (sketch = {}) =>
    pactTurn({
      units: [
        army('8', '1503'),
        division('fresh', '1403'),
        division('spent', '1404', { spent: true }),
        division('lost', '1405', { outOfContact: true }),
        brigade('enemy', '0505'),
      ],
      ...sketch,
    }).when(activateHq('pact', '8'));

  test('7.2 3.3.1 only a fresh unit is activated, and only once', () => {
    trial().when(activate('pact', 'spent')).expectRefusal('7.2', 'is spent');
    trial().when(activate('pact', 'fresh'), activate('pact', 'fresh')).expectRefusal('7.2', 'already');
  });

  test('13.4 a unit with an Out of Contact marker takes no part in the activation of an HQ', () => {
    trial().when(activate('pact', 'lost')).expectRefusal('13.4');
  });

  test('3.2.1 an HQ is not a unit, and cannot be activated as one', () => {
    trial().when(activate('pact', 'idle HQ')).expectRefusal('3.2.1');
  });

  test.each(['enemy', 'nobody', '__proto__'])('7.2 %s is no unit of the side', (id) => {
    trial().when(activate('pact', id)).expectRefusal('7.2', 'There is no unit');
  });

  test('a special rule may forbid the activation of a unit', () => {
    const special = [{ type: 'prohibition', label: 'In barracks', action: 'activate', when: { units: ['fresh'] } }];
    expect(listed(trial({ special }))).toEqual(['idle']);
    trial({ special }).when(activate('pact', 'fresh')).expectRefusal('special', 'may not be activated');
  });
});

describe('cadres', () => {
  const third = { division: '3ID' };
  const start = (sketch = {}, ...more) =>
    natoTurn({
      ...sketch,
      units: [
        corps('V', '0303'),
        cadre('CDR', '1203', { ...third, range: 4 }),
        brigade('1/3', '1103', third),
        brigade('2/3', '1603', third),
        brigade('3/3', '1703', third),
        brigade('1/8', '1403', { division: '8ID' }),
        ...several(brigade, 'U', 4, '0403'),
        ...more,
      ],
    }).when(activateHq('nato', 'V'));
  const withCadre = (...args) => start(...args).when(activate('nato', 'CDR'));

  test("7.3 3.2.3 a cadre activates the units of its division in its command range, beyond the HQ's range", () => {
    start().when(activate('nato', '2/3')).expectRefusal('6.5');
    withCadre().when(activate('nato', '2/3')).expectEvents({ type: 'unit-activated', rule: '7.3', by: 'CDR' });
  });

  test('7.3 it activates no unit outside that range, and none of another division', () => {
    withCadre().when(activate('nato', '3/3')).expectRefusal('7.3', 'outside the command range of CDR');
    withCadre().when(activate('nato', '1/8')).expectRefusal('6.5');
  });

  test('7.3 an enemy zone adds 1 MP to the trace to the cadre', () => {
    const narrow = { terrain: { lake: '1501 1504:1510' } };
    expect(listed(withCadre(narrow))).toContain('2/3');
    withCadre(narrow, division('picket', '1502')).when(activate('nato', '2/3')).expectRefusal('7.3');
  });

  test('7.3 a cadre and its units count as one of the four', () => {
    const full = withCadre().when(activate('nato', '1/3'), ...first('nato', 'U', 3));
    expect(listed(full)).toEqual(['2/3']);
    full.when(activate('nato', 'U4')).expectRefusal('6.4');
    full.when(activate('nato', '2/3')).expectState({ activated: ['CDR', '1/3', 'U1', 'U2', 'U3', '2/3'] });
  });

  test('7.3 they count as one though the cadre is chosen last', () => {
    expect(listed(start().when(activate('nato', '1/3'), ...first('nato', 'U', 3)))).toEqual(['CDR']);
  });

  test('7.3 a cadre that is not activated activates nobody', () => {
    const trial = natoTurn({
      units: [corps('V', '0303'), cadre('CDR', '1203', { ...third, spent: true }), brigade('2/3', '1403', third)],
    }).when(activateHq('nato', 'V'));
    trial.when(activate('nato', '2/3')).expectRefusal('6.5');
  });
});
