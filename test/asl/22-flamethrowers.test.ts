import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { mapOf } from '../../src/games/asl/map/index.js';
import { interdictorsOf } from '../../src/games/asl/rules/rout/threats.js';
import { at, axis, german, russian, weapon } from './positions.js';
import { blows, defence, fire, gun, hold, residual, roll, shoot, toFinalFire, walk } from './shots.js';

const ft = (id = 'ft', nation = 'german') => weapon(id, `${nation}-ft`);
const pioneers = (more?, type = '8-3-8', location = 'D4') => german('a', type, location, { weapons: [ft()], ...more });
const facing = (location, sketch?, more?) =>
  at({ units: [pioneers(), russian('r', '4-4-7', location, more)], ...sketch });

/** A DR of 9 gives a 1MC on the 24 column, and leaves the FT its fuel. */
const burn = (trial, target, firers = 'ft') => shoot(trial, firers, target);
const fires = (trial) => trial.legal().filter(({ type }) => type === 'fire');

describe('firepower and DRM', () => {
  test('A22.1 24 FP at one hex with no doubling, 12 FP at two, and no further', () => {
    expect(blows(burn(facing('D5'), 'D5'))).toEqual([[24, 0]]);
    expect(blows(burn(facing('D4'), 'D4'))).toEqual([[24, 0]]);
    expect(blows(burn(facing('D6'), 'D6'))).toEqual([[12, 0]]);
    facing('D7').when(fire('ft', 'D7')).expectRefusal('A22.1');
  });

  test('A22.1 it is halved against a concealed target, and not in Advancing Fire, even after moving', () => {
    expect(blows(burn(facing('D5', {}, { concealed: true }), 'D5'))).toEqual([[12, 0]]);
    const moved = hold(walk(facing('D6', { phase: 'movement' }), 'a', 'D5')).passUntil({ phase: 'advancing-fire' });
    expect(blows(burn(moved, 'D6'))).toEqual([[24, 0]]);
  });

  test('A22.1 A7.9 it cowers unless a leader directs it', () => {
    roll(facing('D5'), fire('ft', 'D5'), [4, 4]).expectEvents({ type: 'fire-result', column: 20 });
    const led = at({ units: [pioneers(), german('l', '8-0', 'D4'), russian('r', '4-4-7', 'D5')] });
    roll(led, fire('ft l', 'D5'), [4, 4]).expectEvents({ type: 'fire-result', column: 24 });
  });

  test('A22.2 no TEM, leader or hero modifies it, and one SMC fires it at full strength', () => {
    const stone = { terrain: { 'stone-building': 'D5' }, walls: ['D4-D5'] };
    const enemy = russian('r', '4-4-7', 'D5');
    const led = at({ units: [pioneers(), german('l', '9-2', 'D4'), enemy], ...stone });
    expect(blows(burn(led, 'D5', 'ft l'))).toEqual([[24, 0]]);
    for (const type of ['hero', '9-2']) {
      expect(blows(burn(at({ units: [pioneers({}, type), enemy], ...stone }), 'D5'))).toEqual([[24, 0]]);
    }
  });

  test('A22.2 CX and Hindrances do', () => {
    const tired = at({ units: [pioneers({ cx: true }), russian('r', '4-4-7', 'D6')], terrain: { brush: 'D5' } });
    expect(blows(burn(tired, 'D6'))).toEqual([[12, 2]]);
  });

  test('A22.32 it is halved at two levels, and cannot reach three', () => {
    expect(blows(burn(facing('D5', { levels: { D5: 1 } }), 'D5'))).toEqual([[24, 0]]);
    expect(blows(burn(facing('D5', { levels: { D5: 2 } }), 'D5'))).toEqual([[12, 0]]);
    expect(blows(burn(facing('D6', { levels: { D4: 2 } }), 'D6'))).toEqual([[6, 0]]);
    facing('D5', { levels: { D5: 3 } })
      .when(fire('ft', 'D5'))
      .expectRefusal('A22.32');
  });

  test('A22.32 it attacks one Location, and needs a clear line', () => {
    at({ units: [pioneers(), russian('r', '4-4-7', 'D5'), russian('s', '4-4-7', 'D6')] })
      .when(fire('ft', 'D5', { spray: 'D6' }))
      .expectRefusal('A22.32');
    burn(facing('D6', { terrain: { woods: 'D5' } }), 'D6')
      .expectEvents({ type: 'line-blocked' })
      .expectNoEvent({ type: 'fire-result' });
  });
});

describe('who may fire it', () => {
  const enemy = russian('r', '4-4-7', 'D5');

  test('A22.31 it joins nothing, not even its own squad or another FT', () => {
    const trial = at({ units: [pioneers(), german('b', '8-3-8', 'D4', { weapons: [ft('ft2')] }), enemy] });
    for (const firers of ['ft a', 'b ft', 'ft ft2']) trial.when(fire(firers, 'D5')).expectRefusal('A22.31');
    expect(trial.when(axis('select', { counter: 'ft' })).legal()).toEqual([axis('fire', { target: 'D5' })]);
  });

  test('A22.3 A7.55 a squad attacks the same target apart with its own firepower, before or after', () => {
    const trial = facing('D5', { terrain: { 'stone-building': 'D5' } });
    expect(blows(shoot(burn(trial, 'D5'), 'a', 'D5'))).toEqual([[16, 3]]);
    expect(blows(burn(shoot(trial, 'a', 'D5'), 'D5'))).toEqual([[24, 0]]);
  });

  test('A22.3 a unit uses one FT or DC in a Player Turn', () => {
    const laden = pioneers({ weapons: [ft(), ft('ft2'), weapon('dc', 'german-dc')] });
    const used = burn(at({ units: [laden, enemy] }), 'D5');
    used.when(fire('ft2', 'D5')).expectRefusal('A22.3');
    used.when(axis('throw-dc', { weapon: 'dc', target: 'D5' })).expectRefusal('A22.3');
    burn(used.passUntil({ attacker: 'allied', phase: 'defensive-fire' }), 'D5', 'ft2').expectAccepted();
  });

  test('A22.33 a pinned unit cannot', () => {
    at({ units: [pioneers({ pinned: true }), enemy] })
      .when(fire('ft', 'D5'))
      .expectRefusal('A22.33');
  });

  test.each([
    ['elite', '8-3-8', 'german', 10],
    ['a leader', '8-0', 'german', 10],
    ['not elite', '4-6-7', 'german', 8],
    ['elite with a captured FT', '8-3-8', 'russian', 8],
    ['not elite with a captured FT', '4-6-7', 'russian', 6],
    ['Conscript', '4-3-6', 'german', 7],
  ])('A22.5 A22.3 %s: the attack is made, and the FT is removed from its X# up', (_, type, nation, number) => {
    const trial = at({
      units: [pioneers({ weapons: [ft('ft', nation)] }, type), russian('r', '4-4-7', 'D6', { concealed: true })],
    });
    const after = (total) => roll(trial, fire('ft', 'D6'), total > 7 ? [6, total - 6] : [total - 1, 1]);
    expect(gun(after(number - 1), 'ft')).toMatchObject({ fired: 'prep' });
    const dry = after(number).expectEvents({ type: 'weapon-lost', rule: 'A22.5', weapon: 'ft' });
    expect([gun(dry, 'ft'), blows(dry)]).toEqual([undefined, [[6, 0]]]);
  });

  test('A22.5 A19.131 an Ammunition Shortage lowers its X#', () => {
    const sides = { axis: { name: 'Axis', elr: 5, ammunitionShortage: true }, allied: { name: 'Allied', elr: 5 } };
    expect(gun(burn(facing('D5', { scenario: { sides } }), 'D5'), 'ft')).toBeUndefined();
  });

  test('A22.3 A25.74 first-line Finns use it as the elite do', () => {
    const finns = { ...pioneers({ weapons: [ft('ft', 'finnish')] }), type: 'finnish-6-4-8' };
    expect(gun(burn(at({ units: [finns, enemy] }), 'D5'), 'ft')).toBeDefined();
  });
});

describe('defensive fire', () => {
  const approached = (more?, sketch?) =>
    walk(defence([pioneers(more), russian('r', '4-4-7', 'D6'), russian('s', '4-4-7', 'F5')], sketch), 'r', 'D5');

  test('A22.2 A8.2 First Fire has FFNAM, has FFMO only in the open, and leaves Residual FP', () => {
    const open = roll(approached(), fire('ft', 'D5'), [5, 4], [1, 2]);
    expect([blows(open), residual(open)]).toEqual([[[24, -2]], { D5: 12 }]);
    expect(blows(burn(approached({}, { terrain: { woods: 'D5' } }), 'D5'))).toEqual([[24, -1]]);
  });

  test('A22.5 A8.221 a FT that runs dry leaves none', () => {
    expect(residual(roll(approached(), fire('ft', 'D5'), [6, 4]))).toEqual({});
  });

  test('A22.3 A8.3 a squad has both its small arms and its FT against one MF', () => {
    const first = roll(approached(), fire('a', 'D5'), [6, 5]);
    expect(blows(burn(first, 'D5'))).toEqual([[24, -2]]);
  });

  test('A8.15 A9.22 A9.21 it takes no Snap Shot, lays no lane and has no arc', () => {
    const trial = approached({}, { terrain: { woods: 'D4' } });
    trial.when(fire('ft', 'D5', { snapShot: true })).expectRefusal('A8.15');
    trial.when(fire('ft', 'D5', { lanes: ['ft'] })).expectRefusal('A9.22');
    expect(fires(trial.when(axis('select', { counter: 'ft' })))).toEqual([axis('fire', { target: 'D5' })]);
    expect(gun(burn(trial, 'D5'), 'ft').arc).toBeUndefined();
  });

  test('A8.3 A8.4 it is no weapon for Subsequent First Fire, or for Final Fire after First Fire', () => {
    const half = pioneers({ fired: 'first', weapons: [{ ...ft(), fired: 'first' }] }, '3-3-8');
    const trial = walk(defence([half, russian('r', '4-4-7', 'D6')]), 'r', 'D5');
    trial.when(fire('ft', 'D5')).expectRefusal('A8.3');
    toFinalFire(trial).when(fire('ft', 'D5')).expectRefusal('A8.4');
  });

  test('A8.31 FPF leaves it out', () => {
    const trial = approached({ fired: 'final' });
    trial.when(fire('ft', 'D5')).expectRefusal('A8.31');
    expect(blows(roll(trial, fire('a', 'D5'), [2, 5]))).toEqual([[8, -2]]);
  });
});

describe('carrying one', () => {
  const under = (more?, weapons = [ft('ft', 'russian')]) =>
    at({
      units: [
        german('a', '4-6-7', 'D4'),
        russian('r', '6-2-8', 'D7', { weapons, ...more }),
        russian('s', '4-4-7', 'D7'),
      ],
    });

  test('A22.4 each FT is -1 against its bearer alone', () => {
    shoot(under(), 'a', 'D7').expectEvents(
      { type: 'fire-result', units: ['r'], drm: -1 },
      { type: 'fire-result', units: ['s'], drm: 0 },
    );
    const two = under({}, [ft('ft', 'russian'), ft('ft2', 'russian')]);
    expect(blows(shoot(two, 'a', 'D7'))[0]).toEqual([4, -2]);
    expect(two.preview(fire('a', 'D7')).totals.roll).toBe(-2);
  });

  test('A22.4 it counts against Residual FP', () => {
    const trial = at({ phase: 'movement', units: [pioneers()], residual: [{ location: 'D5', firepower: 1 }] });
    expect(blows(walk(trial, 'a', 'D5', {}, [6, 5]))).toEqual([[1, -3]]);
  });

  test('A22.4 A12.1 a concealed FT shows in no preview, and in no attack that has no effect', () => {
    const trial = under({ concealed: true });
    expect(JSON.stringify(trial.preview(fire('a', 'D7')))).not.toContain('A22.4');
    expect(JSON.stringify(shoot(trial, 'a', 'D7').events)).not.toContain('A22.4');
    roll(trial, fire('a', 'D7'), [4, 3]).expectEvents({ type: 'fire-result', firepower: 2, drm: -1, result: 'PTC' });
  });
});

describe('it is no machine gun', () => {
  test('A9.73 A9.8 it can be destroyed, and neither disabled nor dismantled', () => {
    const handlings = facing('D5')
      .legal()
      .filter(({ type }) => type === 'handle-weapon');
    expect(handlings.map(({ action }) => action)).toEqual(['destroy']);
  });

  test('A9.7 it is never repaired', () => {
    at({ phase: 'rally', units: [pioneers({ weapons: [{ ...ft(), malfunctioned: true }] })] })
      .when(axis('repair', { weapon: 'ft' }))
      .expectRefusal('A9.7');
  });

  test('A9.74 a K that would malfunction a machine gun destroys a FT or a DC', () => {
    const weapons = ['lmg', 'ft', 'dc'].map((kind) => weapon(kind, `russian-${kind}`));
    const trial = at({ units: [german('a', '4-6-7', 'D4'), russian('r', '2-3-7', 'D5', { weapons })] });
    const hit = trial.dice([1, 2], 3, 3, 3).when(fire('a', 'D5'));
    expect(hit.state.weapons.map((lying) => lying.weapon)).toMatchObject([{ id: 'lmg', malfunctioned: true }]);
  });

  test('A10.532 a lone leader Interdicts the next hex with a FT, and not with a DC', () => {
    const interdictions = (kind) => {
      const { state } = at({ units: [german('l', '8-0', 'E7', { weapons: [weapon('w', `german-${kind}`)] })] });
      const [from, to] = ['E5', 'E6'].map(mapOf(state.scenario.map).place);
      return interdictorsOf(state, state.units.axis, { from, to }).length;
    };
    expect([interdictions('ft'), interdictions('dc')]).toEqual([1, 0]);
  });

  test('a FT with a rate of fire is refused as a component', () => {
    const { scenario } = facing('D5').state;
    const types = scenario.components.weapons.types.map((each) => (each.kind === 'ft' ? { ...each, rof: 1 } : each));
    const components = { ...scenario.components, weapons: { origin: 'stand-in', types } };
    expect(asl.setup({ ...scenario, components }, { seed: '1' }).left[0].message).toMatch('no rate of fire');
  });
});
