import { describe, expect, test } from 'vitest';
import { allied, axis, german, russian, weapon } from './positions.js';
import { broken, declining, DM, ended, pass, position, rout, routing } from './routs.js';

const squad = (id, location, more?) => german(id, '4-6-7', location, more);

describe('who routs', () => {
  test('A3.6 the ATTACKER routs first, and then the DEFENDER', () => {
    const start = routing({ terrain: { woods: 'E3 E8' }, units: [broken('r', 'E4'), squad('g', 'E7', DM)] });
    start
      .expectPending('allied', 'rout')
      .when(axis('rout', { unit: 'g', path: ['E8'] }))
      .expectRefusal('A10.5');
    start
      .when(rout('r', 'E3'))
      .expectPending('axis', 'rout')
      .when(axis('rout', { unit: 'g', path: ['E8'] }))
      .expectUnit('g', { location: 'E8' });
  });

  test('A10.5-3 a broken unit without DM may not rout unless it is forced to', () => {
    const units = [russian('calm', '4-4-7', 'E5', { broken: true }), broken('r', 'E9'), russian('fit', '4-4-7', 'E1')];
    const start = routing({ units });
    start.when(rout('calm', 'E4')).expectRefusal('A10.5', 'not under DM');
    start.when(rout('fit', 'E2')).expectRefusal('A10.5', 'not broken');
    start.when(pass).expectUnit('r', { location: 'E9' });
  });

  test('A10.5 A10.62 Open Ground in Normal Range brings DM and forces a rout, and a hex beyond it does not', () => {
    const from = (hex) => routing({ units: [russian('r', '4-4-7', hex, { broken: true }), squad('g', 'E1')] });
    from('E7').expectUnit('r', { dm: true }).when(pass).expectRefusal('A10.5', 'r must rout');
    ended(from('E8')).expectUnit('r', { location: 'E8', dm: undefined });
  });

  test('A10.5 a leader with no weapon forces a rout from beside him, but a broken or unarmed enemy does not', () => {
    const beside = (enemy) => routing({ terrain: { woods: 'E5 E6' }, units: [broken('r', 'E5'), enemy] });
    beside(german('g', '8-0', 'E4'))
      .when(pass)
      .expectRefusal('A10.5', 'must rout');
    ended(beside(squad('g', 'E4', { unarmed: true }))).expectUnit('r', { location: 'E5' });
    beside(squad('g', 'E4', DM))
      .when(pass)
      .expectUnit('r', { location: 'E5', trapped: undefined });
  });

  test('A10.5 A17.2 a rout has 6 MF, even for Conscripts, and a wounded SMC has 3', () => {
    const start = routing({
      units: [russian('c', '4-2-6', 'E1', DM), russian('l', '8-0', 'K1', { ...DM, wounded: true })],
    });
    start
      .when(rout('c', 'E2 E3 E4 E5 E6 E7'))
      .expectUnit('c', { location: 'E7' })
      .when(rout('c', 'E8'))
      .expectRefusal('A10.5', 'already routed');
    start.when(rout('c', 'E2 E3 E4 E5 E6 E7 E8')).expectRefusal('A10.5', 'has 0');
    start.when(rout('l', 'K2 K3 K4')).expectUnit('l', { location: 'K4' });
    start.when(rout('l', 'K2 K3 K4 K5')).expectRefusal('A10.5', 'has 0');
    start.when(rout('c', 'E2'), rout('l', 'K2')).expectRefusal('A10.5', 'c must end its rout first');
  });

  test('A10.5 bad orders are refused by name', () => {
    const start = routing({ units: [broken('r', 'E5'), squad('g', 'Z1')] });
    start.when(rout('g', 'E4')).expectRefusal('A10.5', 'no unit');
    start.when(rout('r', 'E6 ZZ9')).expectRefusal('A2.2', 'ZZ9');
    start.when(rout('r', 'E7')).expectRefusal('A10.5', 'not one step');
    start.when(rout('r', 'E6 E7', { bare: ['A1'] })).expectRefusal('A10.531', 'not on the path');
    start.when(rout('r', 'E6', { bare: ['E6'] })).expectRefusal('A10.531', 'save no MF');
    start.when(rout('r', 'E6', { foxholes: ['E6'] })).expectRefusal('A10.531', 'no foxhole');
    start.when(rout('r', 'E6', { leaders: ['g'] })).expectRefusal('A10.711', 'no unit');
  });

  const ringed = [squad('n', 'E2'), squad('s', 'E8'), squad('w', 'A5'), squad('e', 'I5')];

  test('A10.5-9 a unit in the open whose every step nears an enemy is eliminated', () => {
    const start = position({
      units: [russian('r', '4-4-7', 'E5', { broken: true }), russian('o', '4-4-7', 'E1'), ...ringed],
    });
    ended(start.expectUnit('r', { dm: true }))
      .expectEvents({ type: 'eliminated', rule: 'A10.5', unit: 'r' })
      .expectUnit('r', null);
  });

  test('A10.5-10 in a building it need not rout, and stays unharmed', () => {
    ended(routing({ terrain: { 'stone-building': 'E5' }, units: [broken('r', 'E5'), ...ringed] })).expectUnit('r', {
      location: 'E5',
      dm: true,
    });
  });

  test('A10.531-2 a unit in a foxhole is not in Open Ground for Failure to Rout', () => {
    const dugIn = {
      foxholes: [{ location: 'E5', squads: 1 }],
      units: [broken('r', 'E5', { entrenched: true }), ...ringed],
    };
    ended(routing(dugIn)).expectUnit('r', { location: 'E5' });
  });

  test('A10.5-15 a unit in Melee neither routs nor fails to', () => {
    const start = routing({
      units: [broken('r', 'E5', { melee: true }), squad('g', 'E5', { melee: true }), broken('other', 'Z5')],
    });
    start.when(rout('r', 'E6')).expectRefusal('A10.5', 'Melee');
    ended(start).expectUnit('r', { location: 'E5', melee: true });
  });
});

describe('voluntary breaks and loads', () => {
  test('A10.41 A10.5-4 a pinned half-squad breaks before anyone routs, and must then rout with its LMG', () => {
    const half = russian('r', '2-3-7', 'E5', { pinned: true, weapons: [weapon('mg', 'russian-lmg')] });
    const start = position({ terrain: { woods: 'E5 E6' }, units: [half, squad('g', 'E4'), broken('other', 'Z5')] });
    declining(start, 'voluntary-break')
      .when(allied('break', { unit: 'r' }))
      .expectRefusal('A10.5');
    const broke = declining(start.when(allied('break', { unit: 'r' })), 'voluntary-break').expectUnit('r', {
      ...DM,
      pinned: undefined,
    });
    broke.when(pass).expectRefusal('A10.5', 'must rout');
    broke.when(rout('r', 'E6', { keep: [] })).expectRefusal('A10.4', 'mg');
    broke.when(rout('r', 'E6')).expectUnit('r', { location: 'E6', weapons: [{ id: 'mg' }] });
  });

  test('A10.41 it takes an unbroken Known enemy in Normal Range and LOS, and a unit that can break', () => {
    const units = [
      russian('near', '4-4-7', 'E7'),
      russian('far', '4-4-7', 'E8'),
      russian('screened', '4-4-7', 'I1'),
      russian('hero', 'hero', 'E6'),
      russian('mad', '4-4-7', 'E5', { berserk: true }),
      russian('alone', '4-4-7', 'Z5'),
      squad('g', 'E1'),
      squad('b', 'Z6', DM),
      squad('c', 'Z4', { concealed: true }),
    ];
    const start = position({ terrain: { woods: 'G1' }, units });
    expect(start.legal().filter(({ type }) => type === 'break')).toEqual([allied('break', { unit: 'near' })]);
    start.when(allied('break', { unit: 'far' })).expectRefusal('A10.41');
  });

  test('A10.4 it takes the heaviest load within its IPC, and chooses among equals', () => {
    const carrying = (...types) =>
      routing({ units: [broken('r', 'E5', { weapons: types.map((type, i) => weapon(`w${i}`, type)) })] });
    const two = carrying('german-mmg', 'russian-lmg');
    two.when(rout('r', 'E6', { keep: ['w1'] })).expectRefusal('A10.4');
    two
      .when(rout('r', 'E6'))
      .expectUnit('r', { weapons: [{ id: 'w0' }] })
      .expectState({ weapons: [{ location: 'E5', weapon: { id: 'w1' } }] });
    const four = carrying('german-mmg', 'russian-lmg', 'russian-lmg', 'russian-lmg');
    expect(
      four
        .legal()
        .filter(({ path, lowCrawl }) => path?.[0] === 'E6' && !lowCrawl)
        .map(({ keep }) => keep)
        .sort(),
    ).toEqual([['w0'], ['w1', 'w2', 'w3']]);
    four.when(rout('r', 'E6', { keep: ['w0'] }), rout('r', 'E7', { keep: [] })).expectRefusal('A10.4');
  });

  test('A10.5-6 a HMG is left upstairs, and a SMC Recovers it at once on a 5', () => {
    routing({
      terrain: { 'stone-building': 'M2' },
      storeys: { M2: 2 },
      units: [
        broken('r', 'M2h2', { weapons: [weapon('hmg', 'russian-hmg')] }),
        russian('hero', 'hero', 'M2h2'),
        russian('l', '9-1', 'M2h2'),
      ],
    })
      .when(rout('r', 'M2h1'))
      .expectEvents({ type: 'weapon-dropped', rule: 'A10.4', location: 'M2h2' })
      .dice(5)
      .when(allied('recover', { unit: 'hero', weapon: 'hmg' }))
      .expectUnit('hero', { weapons: [{ id: 'hmg' }] })
      .when(rout('r', 'M2'))
      .expectUnit('r', { location: 'M2', weapons: [] })
      .expectUnit('l', { location: 'M2h2' });
  });
});

describe('leaders who go along', () => {
  const led = (more?) =>
    routing({
      terrain: { woods: 'E7' },
      units: [broken('r', 'E5'), russian('l', '9-1', 'E5', more), russian('apart', '8-0', 'E6'), squad('g', 'E2')],
    });

  test('A10.711 he lends his DRM, stays unbroken and stays with it to the end', () => {
    led()
      .dice([3, 4])
      .when(rout('r', 'E6', { leaders: ['l'] }))
      .expectEvents({ type: 'morale-check', drm: -1, passed: true })
      .when(rout('r', 'E7'))
      .expectUnit('l', { location: 'E7', broken: undefined })
      .expectUnit('apart', { location: 'E6' });
    led()
      .when(rout('r', 'E6', { leaders: ['apart'] }))
      .expectRefusal('A10.711');
    led()
      .when(allied('select', { counter: 'l' }), pass)
      .expectRefusal('A10.711');
  });

  test('A10.711 he is eliminated if it fails its Interdiction NMC', () => {
    led()
      .dice([4, 5])
      .when(rout('r', 'E6', { leaders: ['l'] }))
      .expectUnit('l', null)
      .expectUnit('r', { type: 'russian-2-3-7' });
  });

  test('A10.711 pinned-leader-rout a pinned or berserk leader cannot go', () => {
    for (const marker of [{ pinned: true }, { berserk: true }])
      led(marker)
        .when(rout('r', 'E6', { leaders: ['l'] }))
        .expectRefusal('A10.711', 'pinned, berserk');
  });
});
