import { describe, expect, test } from 'vitest';
import { american, at, axis, german, russian, weapon } from './positions.js';
import { blows, fire, gun, guns, roll, shoot } from './shots.js';

const target = (location, more?) => russian(`in-${location}`, '4-4-7', location, more);
const manned = (type, kinds, others = [target('D4')], sketch = {}) =>
  at({ units: [german('a', type, 'D1', guns(...kinds)), ...others], ...sketch });
const fired = (id, type) => weapon(id, type, { fired: 'first', used: true });
const finalFire = (units, sketch = {}) => at({ phase: 'defensive-fire', attacker: 'allied', units, ...sketch });
const handle = (id, action) => axis('handle-weapon', { weapon: id, action });

describe('who fires a machine gun', () => {
  test('A9.1 a machine gun has its own firepower and Normal Range', () => {
    const trial = manned('4-6-7', ['lmg'], [target('D9'), target('D10')]);
    expect(blows(shoot(trial, 'lmg', 'D9'))).toEqual([[3, 0]]);
    expect(blows(shoot(trial, 'lmg', 'D10'))).toEqual([[1.5, 0]]);
  });

  test('A9.11 a squad fires one gun beside its own firepower, or two instead of it', () => {
    const trial = manned('4-6-7', ['lmg', 'mmg'], [target('D4'), target('D5')]);
    expect(blows(shoot(trial, 'a mmg', 'D4'))).toEqual([[9, 0]]);
    expect(blows(shoot(shoot(trial, 'mmg', 'D4'), 'a', 'D5'))).toEqual([[4, 0]]);
    trial.when(fire('a lmg mmg', 'D4')).expectRefusal('A7.351');
    const both = shoot(trial, 'lmg mmg', 'D4');
    expect(blows(both)).toEqual([[8, 0]]);
    both.when(fire('a', 'D5')).expectRefusal('A7.1');
  });

  test('A9.11 a half-squad fires one gun in full, and gives up its own firepower', () => {
    const trial = manned('2-4-7', ['lmg', 'hmg'], [target('D4'), target('D5')]);
    trial.when(fire('lmg hmg', 'D4')).expectRefusal('A7.352');
    const after = shoot(trial, 'hmg', 'D4');
    expect(blows(after)).toEqual([[7, 0]]);
    after.when(fire('a', 'D5')).expectRefusal('A7.1');
  });

  test('A9.12 one leader fires a gun at half strength and two in full, with no leadership and no cowering', () => {
    const trial = manned('9-2', ['mmg'], [german('b', '9-1', 'D1'), target('D4')]);
    expect(blows(shoot(trial, 'mmg', 'D4'))).toEqual([[2.5, 0]]);
    expect(blows(shoot(trial, 'mmg b', 'D4'))).toEqual([[5, 0]]);
    roll(trial, fire('mmg b', 'D4'), [4, 4]).expectEvents({ type: 'fire-result', column: 4 });
  });
});

describe('rate of fire', () => {
  const two = [target('D4'), target('D5')];

  test('A9.2 A9.2-1 each gun of a group keeps or loses its own rate by the coloured die', () => {
    const after = roll(manned('4-6-7', ['lmg', 'mmg'], two), fire('lmg mmg', 'D4'), [2, 6]);
    expect([gun(after, 'lmg').fired, gun(after, 'mmg').fired]).toEqual(['prep', undefined]);
    after.when(fire('lmg', 'D5')).expectRefusal('A9.2');
    const again = roll(after, fire('mmg', 'D4'), [6, 2]);
    expect(blows(again)).toEqual([[5, 0]]);
    again.when(fire('mmg', 'D5')).expectRefusal('A9.2');
  });

  const around = [target('F2'), target('G4'), target('F8')];
  const nested = (kind, terrain, more = {}) =>
    at({ terrain: { [terrain]: 'F5' }, units: [german('a', '4-6-7', 'F5', { ...guns(kind), ...more }), ...around] });

  test.each(['woods', 'stone-building', 'stone-rubble'])(
    'A9.21 a MMG that fires from %s is fixed in one arc',
    (terrain) => {
      const fixed = (arc) => roll(nested('mmg', terrain), fire('mmg', 'F2', { arc }), [2, 6]);
      fixed(0).when(fire('mmg', 'F8')).expectRefusal('A9.21');
      expect(blows(shoot(fixed(0), 'mmg', 'G4'))).toEqual([[5, 0]]);
      fixed(5).when(fire('mmg', 'G4')).expectRefusal('A9.21');
    },
  );

  test('A9.21 a LMG, or a MMG in the open, turns freely', () => {
    expect(blows(shoot(roll(nested('lmg', 'woods'), fire('lmg', 'F2'), [1, 6]), 'lmg', 'F8'))).toEqual([[3, 0]]);
    expect(blows(shoot(roll(nested('mmg', 'open'), fire('mmg', 'F2'), [2, 6]), 'mmg', 'F8'))).toEqual([[5, 0]]);
  });

  test('A9.21 the arc is freed at the end of the phase, unless the crew is pinned', () => {
    const arcInMovement = (more) =>
      gun(roll(nested('mmg', 'woods', more), fire('mmg', 'F2', { arc: 0 }), [2, 6]).when(axis('pass')), 'mmg').arc;
    expect([arcInMovement({}), arcInMovement({ pinned: true })]).toEqual([undefined, 0]);
  });

  test('A9.21 a gun that fires up the stairs may not then fire down them or out of the hex', () => {
    const up = roll(
      at({
        terrain: { 'stone-building': 'F5' },
        storeys: { F5: 2 },
        stairs: ['F5'],
        units: [
          german('a', '4-6-7', 'F5h1', guns('mmg')),
          target('F5h2'),
          target('F5', { concealed: true }),
          target('F8'),
        ],
      }),
      fire('mmg', 'F5h2'),
      [2, 6],
    );
    up.when(fire('mmg', 'F5')).expectRefusal('A9.21');
    up.when(fire('mmg', 'F8')).expectRefusal('A9.21');
    expect(blows(shoot(up, 'mmg', 'F5h2'))).toEqual([[10, 3]]);
  });
});

describe('Sustained Fire and breakdowns', () => {
  const fate = (trial, id) => (gun(trial, id) ? (gun(trial, id).malfunctioned ? 'jammed' : 'sound') : 'gone');
  const ROLLS = { 7: [4, 3], 8: [5, 3], 9: [5, 4], 10: [6, 4], 11: [6, 5], 12: [6, 6] };
  const fates = (trial, command, id, totals) => totals.map((total) => fate(roll(trial, command, ROLLS[total]), id));
  const hot = (type, kind) =>
    finalFire([german('a', type, 'D1', { weapons: [fired(kind, `german-${kind}`)], manned: 1 }), target('D2')]);

  test('A9.3 Sustained Fire is halved, and ends the rate of fire whatever the coloured die', () => {
    const after = roll(hot('4-6-7', 'hmg'), fire('hmg', 'D2'), [1, 6]);
    expect(blows(after)).toEqual([[7, 0]]);
    expect(gun(after, 'hmg').fired).toBe('final');
    after.when(fire('hmg', 'D2')).expectRefusal('A8.4');
  });

  test('A9.3 a lone leader cannot give Sustained Fire', () => {
    hot('8-0', 'lmg').when(fire('lmg', 'D2')).expectRefusal('A9.3');
  });

  test('A.11 A.11-1 Sustained Fire makes a B12 gun B10 and X12', () => {
    expect(fates(hot('4-6-7', 'lmg'), fire('lmg', 'D2'), 'lmg', [9, 10, 11, 12])).toEqual([
      'sound',
      'jammed',
      'jammed',
      'gone',
    ]);
  });

  test('A.11-2 captured as well, it is B8 and X12', () => {
    const trial = at({
      phase: 'defensive-fire',
      units: [
        american('a', '6-6-6', 'D1', { weapons: [fired('lmg', 'german-lmg')], manned: 1 }),
        german('g', '4-6-7', 'D2'),
      ],
    });
    const command = { ...fire('lmg', 'D2'), side: 'allied' };
    expect(fates(trial, command, 'lmg', [7, 8, 11, 12])).toEqual(['sound', 'jammed', 'jammed', 'gone']);
  });

  test('A9.7 a gun malfunctions on an Original DR of its B# or more, after its attack has counted', () => {
    expect(fates(manned('4-6-7', ['lmg']), fire('lmg', 'D4'), 'lmg', [11, 12])).toEqual(['sound', 'jammed']);
    const trial = at({
      attacker: 'allied',
      units: [
        russian('r', '4-4-7', 'D1', { weapons: [weapon('mmg', 'russian-mmg')] }),
        russian('l', '10-3', 'D1'),
        german('g', '4-6-7', 'D2'),
      ],
    });
    const command = { ...fire('r mmg l', 'D2'), side: 'allied' };
    expect(fates(trial, command, 'mmg', [10, 11, 12])).toEqual(['sound', 'jammed', 'jammed']);
    roll(trial, command, [6, 5]).expectEvents({ type: 'fire-result', firepower: 16, result: '1MC' });
  });

  test('A9.7 a malfunctioned gun does not fire', () => {
    at({
      units: [
        german('a', '4-6-7', 'D1', { weapons: [weapon('lmg', 'german-lmg', { malfunctioned: true })] }),
        target('D4'),
      ],
    })
      .when(fire('lmg', 'D4'))
      .expectRefusal('A9.7');
  });

  test('A9.71 A9.71-1 of the guns whose B# is reached, Random Selection says which fail', () => {
    const trial = finalFire([
      german('a', '4-6-7', 'D1', { weapons: [fired('hmg', 'german-hmg')], manned: 1 }),
      german('b', '4-6-7', 'D1', guns('lmg')),
      german('l', '8-0', 'D1'),
      target('D2'),
    ]);
    const after = (...rolls) => ['hmg', 'lmg'].map((id) => fate(roll(trial, fire('hmg lmg l', 'D2'), ...rolls), id));
    expect([after([6, 4]), after([6, 5])]).toEqual([
      ['jammed', 'sound'],
      ['jammed', 'sound'],
    ]);
    expect(after([6, 6], 5, 2)).toEqual(['gone', 'sound']);
    expect(after([6, 6], 2, 5)).toEqual(['sound', 'jammed']);
    expect(after([6, 6], 3, 3)).toEqual(['gone', 'jammed']);
  });

  test('A9.73 a unit may wreck or disable as many guns as it could fire, instead of firing them', () => {
    const trial = manned('4-6-7', ['lmg', 'mmg', 'hmg']);
    const after = trial.when(handle('lmg', 'destroy'), handle('mmg', 'disable'));
    expect([fate(after, 'lmg'), fate(after, 'mmg')]).toEqual(['gone', 'jammed']);
    after.when(handle('hmg', 'destroy')).expectRefusal('A9.73');
    after.when(fire('a', 'D4')).expectRefusal('A7.1');
    shoot(trial, 'lmg', 'D4').when(handle('lmg', 'destroy')).expectRefusal('A9.73');
    manned('4-6-7', ['lmg'], [target('D4')], { phase: 'advancing-fire' })
      .when(handle('lmg', 'destroy'))
      .expectRefusal('A9.73');
  });

  test('A9.73 a gun marked First Fire may be wrecked only where it could use Final Fire', () => {
    const facing = (location) =>
      finalFire([german('a', '4-6-7', 'D1', { weapons: [fired('lmg', 'german-lmg')], manned: 1 }), target(location)]);
    expect(fate(facing('D2').when(handle('lmg', 'destroy')), 'lmg')).toBe('gone');
    facing('D3').when(handle('lmg', 'destroy')).expectRefusal('A9.73');
  });

  test('A9.74 the gun of a unit lost to a KIA rolls one die on the same column', () => {
    const after = (die, more?) =>
      roll(
        at({ units: [german('a', '8-3-8', 'D1'), target('D2', { weapons: [weapon('mg', 'russian-lmg', more)] })] }),
        fire('a', 'D2'),
        [1, 2],
        die,
      ).state.weapons.map(({ weapon: { malfunctioned } }) => (malfunctioned ? 'jammed' : 'sound'));
    expect([after(3), after(4), after(5)]).toEqual([[], ['jammed'], ['sound']]);
    expect(after(4, { malfunctioned: true })).toEqual([]);
  });
});

describe('far and wide', () => {
  test('A9.4 beyond 16 hexes a gun needs a leader, and treats a steady target as concealed', () => {
    const far = (location, more?) =>
      at({ units: [german('a', '4-6-7', 'A5', guns('hmg')), german('l', '6+1', 'A5'), target(location, more)] });
    expect(blows(shoot(far('Q5'), 'hmg', 'Q5'))).toEqual([[7, 0]]);
    far('R5').when(fire('hmg', 'R5')).expectRefusal('A9.4');
    const strengths = [{}, { concealed: true }, { broken: true }, { berserk: true }].map(
      (more) => blows(shoot(far('R5', more), 'hmg l', 'R5'))[0],
    );
    expect(strengths).toEqual([
      [1.75, 1],
      [1.75, 1],
      [3.5, 1],
      [3.5, 1],
    ]);
  });

  test('A9.5 A9.5-1 one DR attacks both Locations, each at half firepower and with its own modifiers', () => {
    const trial = at({
      terrain: { 'wooden-building': 'H3' },
      units: [german('a', '5-4-8', 'G4', guns('lmg')), target('H3'), target('I4'), target('I6')],
    });
    const after = shoot(trial, 'a lmg', 'H3', { spray: 'I4' });
    expect(blows(after)).toEqual([
      [8, 2],
      [4, 0],
    ]);
    expect(after.events.filter(({ type }) => type === 'fire-rolled')).toHaveLength(1);
    trial.when(fire('lmg', 'I4', { spray: 'I6' })).expectRefusal('A9.5');
  });

  test('A9.5 a gun sprays two storeys of one hex only if they are next to each other', () => {
    const trial = at({
      terrain: { 'stone-building': 'D4' },
      storeys: { D4: 2 },
      units: [german('a', '4-6-7', 'D1', guns('hmg')), target('D4'), target('D4h1'), target('D4h2')],
    });
    expect(blows(shoot(trial, 'hmg', 'D4', { spray: 'D4h1' }))).toEqual([
      [3.5, 3],
      [3.5, 3],
    ]);
    trial.when(fire('hmg', 'D4', { spray: 'D4h2' })).expectRefusal('A9.5');
  });

  test('A9.5 a Location out of sight is not sprayed', () => {
    const trial = manned('4-6-7', ['hmg'], [target('D4'), target('D5')], { terrain: { woods: 'D4' } });
    expect(blows(shoot(trial, 'hmg', 'D4', { spray: 'D5' }))).toEqual([[3.5, 1]]);
  });

  test('A9.52 a group sprays only if all of it can', () => {
    manned('2-4-7', ['lmg'], [german('b', '2-4-7', 'D1'), target('D3'), target('D4')])
      .when(fire('lmg b', 'D3', { spray: 'D4' }))
      .expectRefusal('A7.34');
  });

  test('A9.52 under a First Fire marker, both hexes must be adjacent', () => {
    const trial = finalFire([german('a', '4-6-7', 'D1', { fired: 'first' }), target('D2'), target('E2'), target('D3')]);
    expect(blows(shoot(trial, 'a', 'D2', { spray: 'E2' }))).toEqual([
      [2, 0],
      [2, 0],
    ]);
    trial.when(fire('a', 'D2', { spray: 'D3' })).expectRefusal('A8.4');
  });
});

describe('dismantling', () => {
  const holding = (type, more?, sketch = {}) =>
    at({ units: [german('a', '4-6-7', 'D1', { weapons: [weapon('mg', type, more)] }), target('D4')], ...sketch });

  test('A9.8 taking a gun apart or putting it together is its whole use for the phase', () => {
    const apart = holding('german-hmg').when(handle('mg', 'dismantle'));
    expect(gun(apart, 'mg').dismantled).toBe(true);
    apart.when(fire('mg', 'D4')).expectRefusal('A9.2');
    apart.when(handle('mg', 'assemble')).expectRefusal('A9.8');
    expect(blows(shoot(apart, 'a', 'D4'))).toEqual([[4, 0]]);
    const whole = holding('german-hmg', { dismantled: true }).when(handle('mg', 'assemble'));
    expect(gun(whole, 'mg').dismantled).toBeUndefined();
    whole.when(fire('mg', 'D4')).expectRefusal('A9.2');
    roll(holding('german-hmg'), fire('mg', 'D4'), [3, 6]).when(handle('mg', 'dismantle')).expectRefusal('A9.8');
  });

  test('A9.8 a LMG or a Russian MMG stays whole, and a captured or malfunctioned gun need not', () => {
    for (const type of ['german-lmg', 'russian-mmg', 'russian-hmg'])
      holding(type).when(handle('mg', 'dismantle')).expectRefusal('A9.8');
    for (const trial of [holding('russian-50-cal'), holding('german-mmg', { malfunctioned: true })]) {
      expect(gun(trial.when(handle('mg', 'dismantle')), 'mg').dismantled).toBe(true);
    }
  });

  test('A9.8 of dismantled guns only the German ones fire, and as a LMG', () => {
    holding('american-hmg', { dismantled: true }).when(fire('mg', 'D4')).expectRefusal('A9.8');
    const after = roll(holding('german-hmg', { dismantled: true }), fire('mg', 'D4'), [2, 6]);
    expect([blows(after), gun(after, 'mg').fired]).toEqual([[[3, 0]], 'prep']);
  });
});
