import { army, armyGroup, brigade, cadre, corps, division, doomsday, supply } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { position } from '../support.js';
import { along, at, centag, sources, statusIn } from './support.js';

const status = (id, sketch, side = 'nato') => statusIn(at('pact-activation', sketch), id, side);
const chain = (id, sketch, side = 'nato') => status(id, sketch, side).chain;

describe('the chain of the worked example', () => {
  const hqs = [centag('0539'), corps('V', '1537'), corps('VII', '1540')];
  const units = [
    brigade('11 ACR', '2337', { hq: 'V' }),
    cadre('3ID', '2440', { division: '3ID', hq: 'VII' }),
    brigade('1/3ID', '2639', { division: '3ID', hq: 'VII' }),
  ];
  const example = (id, ...changed) =>
    statusIn(
      position({
        columns: 28,
        rows: 8,
        firstRow: 35,
        routes: { road: along(39, 1, 5) },
        sites: { sources: [{ hex: '0139', nations: ['us'] }], sourceRange: 0 },
        phase: 'nato-activation',
        units: [...hqs, ...units].map((each) => changed.find((other) => other.id === each.id) ?? each),
      }),
      id,
    );

  test('3.6-1 3.6.5 an independent unit traces to its corps, the army group and a source', () => {
    const { chain: through, line, cutOff, broken } = example('11 ACR');
    expect({ through, cutOff, broken }).toEqual({ through: ['V', 'CENTAG'], cutOff: false, broken: null });
    expect(line.filter((hex) => ['2337', '1537', '0539', '0139'].includes(hex))).toEqual([
      '2337',
      '1537',
      '0539',
      '0139',
    ]);
  });

  test.each([
    [brigade('11 ACR', '2637', { hq: 'V' }), { rule: '3.6.5', from: '11 ACR', to: 'V' }],
    [corps('V', '2137'), { rule: '3.6.5', from: 'V', to: 'CENTAG' }],
    [centag('0939'), { rule: '12.1', from: 'CENTAG', to: null }],
  ])('3.6-1 3.6.4 the unit is cut off if any link fails: %#', (moved, broken) => {
    expect(example('11 ACR', moved)).toMatchObject({ cutOff: true, chain: null, line: null, broken });
  });

  test('3.6-2 a brigade of a division traces to its cadre first', () => {
    expect(example('1/3ID').chain).toEqual(['3ID', 'VII', 'CENTAG']);
  });

  test('3.6-2 12.2.2 a brigade out of range of its cadre is cut off, however near its corps', () => {
    expect(example('1/3ID', brigade('1/3ID', '1640', { division: '3ID', hq: 'VII' })).broken).toEqual({
      rule: '3.6.5',
      message: '1/3ID cannot trace to 3ID within its range of 5',
      from: '1/3ID',
      to: '3ID',
    });
    expect(example('1/3ID', corps('VII', '1340')).broken).toMatchObject({ from: '3ID', to: 'VII' });
  });

  test('12.2.2 a division whose cadre is eliminated has no line', () => {
    const gone = cadre('3ID', { box: 'replacements', division: '3ID' });
    expect(example('1/3ID', gone).broken).toMatchObject({ rule: '12.2.2', from: '1/3ID', to: null });
  });

  test('13.4 3.6.4 a marker denies the line to its bearer, and to all below it', () => {
    const marked = cadre('3ID', '2440', { division: '3ID', hq: 'VII', outOfContact: true });
    expect(example('3ID', marked).broken).toMatchObject({ rule: '13.4', from: '3ID' });
    expect(example('1/3ID', marked).broken).toMatchObject({ rule: '13.4', from: '3ID' });
  });
});

describe('who traces to whom', () => {
  test('3.6.5-1 a unit traces only to the corps whose stripe it bears', () => {
    const sketch = {
      sites: sources('0105'),
      units: [
        centag('0105'),
        corps('V', '0805', { range: 2 }),
        corps('VII', '0205', { range: 2 }),
        brigade('11 ACR', '0806', { hq: 'V' }),
        brigade('2 ACR', '0806', { hq: 'VII' }),
      ],
    };
    expect(chain('11 ACR', sketch)).toEqual(['V', 'CENTAG']);
    expect(status('2 ACR', sketch).broken).toMatchObject({ rule: '3.6.5', to: 'VII' });
  });

  test('3.6.5 a unit with no stripe traces to an HQ of its own nation, or to its army group', () => {
    const sketch = (...hqs) => ({ sites: sources('0105'), units: [brigade('VKK', '0305', { nation: 'uk' }), ...hqs] });
    expect(chain('VKK', sketch(corps('V', '0105')))).toBeNull();
    expect(chain('VKK', sketch(centag('0105')))).toEqual(['CENTAG']);
  });

  test.each([
    ['poland', 'poland', ['near', 'GSFG']],
    ['poland', 'ussr', ['near', 'GSFG']],
    ['poland', 'east-germany', null],
    ['ussr', 'ussr', null],
  ])('3.6.5 only an ally may use another army, its own or Soviet: %s through %s', (nation, near, expected) => {
    const units = [
      armyGroup('GSFG', '1001'),
      army('far', '0110', { nation, range: 1 }),
      army('near', '2205', { nation: near }),
      division('unit', '2305', { nation, hq: 'far' }),
    ];
    expect(chain('unit', { columns: 30, sites: sources('0105'), units }, 'pact')).toEqual(expected);
  });

  test('3.6.5 a Warsaw Pact army may use any army group', () => {
    const units = [
      armyGroup('own', '0110', { range: 1 }),
      armyGroup('other', '1001'),
      army('8GA', '0805', { hq: 'own' }),
    ];
    expect(chain('8GA', { sites: sources('0105'), units }, 'pact')).toEqual(['other']);
  });

  test('3.6.5 a corps north of the boundary uses NORTHAG or a northern source, and never CENTAG', () => {
    const north = (source, ...hqs) => ({
      regions: { northag: '0101:1005' },
      sites: { sources: [{ hex: source, nations: ['us'] }], sourceRange: 4 },
      units: [corps('III', '0305'), ...hqs],
    });
    expect(chain('III', north('0106', centag('0106')))).toBeNull();
    expect(chain('III', north('0105'))).toEqual([]);
    expect(chain('III', north('0101', armyGroup('NORTHAG', '0101', { nation: 'us', sector: 'northag' })))).toEqual([
      'NORTHAG',
    ]);
  });

  test("3.6.5 a unit with an army group's stripe traces to the army group of the sector that it stands in", () => {
    const standing = (hex) => ({
      regions: { northag: '0101:1005' },
      routes: { road: '0104 0105 0106 0107' },
      sites: { sources: ['0104', '0107'].map((at) => ({ hex: at, nations: ['us' as const] })), sourceRange: 0 },
      units: [
        brigade('A', hex, { hq: 'CENTAG' }),
        centag('0106'),
        armyGroup('NORTHAG', '0105', { nation: 'us', sector: 'northag' }),
      ],
    });
    expect([chain('A', standing('0306')), chain('A', standing('0305'))]).toEqual([['CENTAG'], ['NORTHAG']]);
  });

  test('3.6.3 a source serves any unit of its own nations, within its range', () => {
    const reaches = (hex, nation) => chain('A', { sites: sources('0101', 3), units: [brigade('A', hex, { nation })] });
    expect([reaches('0104', 'us'), reaches('0105', 'us'), reaches('0102', 'uk')]).toEqual([[], null, null]);
  });

  test('19.2 French units trace only through French HQs', () => {
    const sketch = (hq) => ({
      franceEntered: 1,
      routes: { road: along(5, 1, 4) },
      sites: { sources: [{ hex: '0105', nations: ['us' as const, 'france' as const] }], sourceRange: 0 },
      units: [brigade('3RdC', '0505', { nation: 'france' }), hq],
    });
    expect(status('3RdC', sketch(centag('0405'))).broken).toMatchObject({ rule: '19.2' });
    expect(chain('3RdC', sketch(corps('1er', '0405', { nation: 'france' })))).toEqual(['1er']);
  });
});

describe('the cost of a trace', () => {
  /** The least range at which a corps in 0101 reaches a brigade in 0107, down a map of one usable column. */
  const needed = ({ units = [], terrain = {}, ...more } = {}) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].find((range) =>
      chain('A', {
        terrain: { lake: '0201:0203 0205:0210', ...terrain },
        sites: sources('0101'),
        units: [corps('V', '0101', { range }), brigade('A', '0107', { hq: 'V' }), ...units],
        ...more,
      }),
    );
  const column = '0101 0102 0103 0104 0105 0106 0107';

  test('3.6.8 a hex costs 1, a road a half and an autobahn a third', () => {
    expect([needed(), needed({ routes: { road: column } }), needed({ routes: { autobahn: column } })]).toEqual([
      6, 3, 2,
    ]);
  });

  test.each([
    ['open country', {}, 6],
    ['a road', { road: column }, 3],
    ['an autobahn', { autobahn: column }, 2],
  ])("12.1 a trace along %s may use the superior's whole range, and no more", (_, routes, range) => {
    expect(needed({ routes })).toBe(range);
  });

  test('3.6.8 12.1 each enemy zone costs 1 more, unless a friendly unit negates it', () => {
    const enemy = division('79', '0204');
    expect(needed({ units: [enemy] })).toBe(8);
    expect(needed({ units: [enemy, brigade('B', '0104')] })).toBe(7);
  });

  test('3.6.8 no line passes through an enemy unit or HQ', () => {
    expect(needed({ units: [division('79', '0102')] })).toBeUndefined();
    expect(needed({ units: [army('8GA', '0102')] })).toBeUndefined();
  });

  test('3.6.6 terrain that a road column cannot enter blocks a line', () => {
    expect(needed({ terrain: { sea: '0102' } })).toBeUndefined();
    expect(needed({ hexsides: { lake: '0102|0103' } })).toBeUndefined();
    expect(needed({ regions: { austria: '0102' } })).toBeUndefined();
  });

  test('12.1 a trace has no road in a hex with fallout', () => {
    expect(needed({ routes: { road: column }, fallout: ['0103'] })).toBe(4);
  });

  test('12.1-1 a trace goes by the range of the HQ that it goes to', () => {
    const reaches = (hex, range) =>
      chain(
        '8GA',
        { rows: 20, sites: sources('0105'), units: [armyGroup('GSFG', '1001'), army('8GA', hex, { range })] },
        'pact',
      );
    expect([reaches('1016', 2), reaches('1017', 30)]).toEqual([['GSFG'], null]);
  });
});

describe('an army group', () => {
  const top = (hex, ...units) =>
    chain('CENTAG', {
      columns: 30,
      routes: { road: along(5, 1, 29) },
      sites: sources('0105'),
      units: [centag(hex), ...units],
    });

  test('12.1 stands within 3 hexes of a road, which it follows for any distance', () => {
    expect([top('2808'), top('2809')]).toEqual([[], null]);
  });

  test('12.1 needs a road even when its source is within 3 hexes', () => {
    expect(chain('CENTAG', { sites: sources('0105'), units: [centag('0205')] })).toBeNull();
  });

  test('12.1 3.6.5 enters no enemy zone, unless a friendly unit negates it', () => {
    const enemy = division('79', '1504');
    expect(top('2805', enemy)).toBeNull();
    expect(top('2805', enemy, brigade('A', '1505'), brigade('B', '1405'), brigade('C', '1605'))).toEqual([]);
  });
});

test('3.6.8 the query tells of a line that an interdicted HQ doubles', () => {
  const units = [corps('V', '0105', { interdicted: true }), brigade('A', '0305', { hq: 'V' })];
  expect(status('A', { sites: sources('0105'), units })).toMatchObject({ doubled: true, chain: ['V'] });
  expect(status('A', { sites: sources('0105', 2), units })).toMatchObject({ doubled: false, chain: [] });
});

test('the supply query gives nothing for junk', () => {
  const { state } = at('pact-activation');
  expect(supply(state, 'pact').map(({ unit }) => unit)).toEqual(['stop', 'stopper']);
  for (const junk of [undefined, null, 7, 'nato', {}, [], doomsday.view(state, 'nato')])
    expect(supply(junk, 'pact')).toEqual([]);
  for (const junk of [undefined, null, 'chance', '__proto__', {}]) expect(supply(state, junk)).toEqual([]);
});
