import { describe, expect, test } from 'vitest';
import { holdFire, move, moving } from './04-moves.js';
import { horse, horseOf, order, ride, rider, riding, sizes } from './13-horses.js';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import { blows, fire, roll, shoot } from './shots.js';

const PASS = [1, 2];
const FAIL = [5, 6];
const h = (size = 'squad', location = 'D4') => horse('h', size, location);
const shot = allied('fire', { firers: ['r'], target: 'D4' });

/** The Allied Prep Fire Phase: a 4-4-7 three hexes from D4 has 4 FP, for a Kill Number of 5. */
const underFire = (units, horses = [h()], more?) =>
  at({ attacker: 'allied', units: [...units, russian('r', '4-4-7', 'D7')], horses, ...more });
const troop = () => [rider('a', '4-6-7', 'D4')];
const herd = (count, size = 'squad') => Array.from({ length: count }, (_, i) => horse(`h${i}`, size, 'D4'));

describe('fire from horseback', () => {
  const firing = (type, more?, sketch?) =>
    at({ units: [rider('a', type, 'D4', more), russian('r', '4-4-7', 'D6')], horses: [h()], ...sketch });

  test('A13.4 Mounted Fire is halved, with no weapons, Assault Fire or Spraying Fire', () => {
    expect(blows(shoot(firing('4-6-7'), 'a', 'D6'))).toEqual([[2, 0]]);
    expect(blows(shoot(firing('8-3-8', {}, { phase: 'advancing-fire' }), 'a', 'D6'))).toEqual([[2, 0]]);
    firing('4-6-7', { weapons: [weapon('lmg', 'german-lmg', { dismantled: true })] })
      .when(fire('lmg', 'D6'))
      .expectRefusal('A13.4');
    at({ units: [rider('a', '8-3-8', 'D4'), russian('r', '4-4-7', 'D6'), russian('s', '4-4-7', 'E6')], horses: [h()] })
      .when(fire('a', 'D6', { spray: 'E6' }))
      .expectRefusal('A13.4');
  });

  test('A13.4 A23.6 a DC may be Thrown from horseback, at +3 on the target and +4 on the thrower', () => {
    const thrower = rider('a', '4-6-7', 'D4', { weapons: [weapon('dc', 'german-dc')] });
    const trial = at({ units: [thrower, russian('r', '4-4-7', 'D5')], horses: [h()] });
    const thrown = roll(trial, axis('throw-dc', { weapon: 'dc', target: 'D5' }), [4, 5], PASS, FAIL);
    expect(blows(thrown)).toEqual([
      [30, 3],
      [30, 4 - 2],
    ]);
  });

  test('A10.532 Cavalry cannot Interdict', () => {
    const routing = (enemy) =>
      at({
        phase: 'rout',
        attacker: 'allied',
        terrain: { woods: 'D9' },
        units: [enemy, russian('r', '4-4-7', 'D7', { broken: true, dm: true })],
        horses: [h()],
      });
    const checks = (enemy) =>
      roll(routing(enemy), allied('rout', { unit: 'r', path: ['D8'] })).events.filter(
        ({ type }) => type === 'morale-check',
      );
    expect([german('a', '4-6-7', 'D4'), rider('a', '4-6-7', 'D4')].map((enemy) => checks(enemy).length)).toEqual([
      1, 0,
    ]);
  });

  test('A7.25 Cavalry may use Opportunity Fire, which is still Mounted Fire', () => {
    const waiting = firing('4-6-7').when(axis('opportunity-fire', { unit: 'a' }));
    expect(blows(shoot(waiting.passUntil({ phase: 'advancing-fire' }), 'a', 'D6'))).toEqual([[2, 0]]);
  });

  test("A13.7 CX horses do not spoil their riders' fire", () => {
    expect(blows(shoot(firing('4-6-7', {}, { horses: [{ ...h(), cx: true }] }), 'a', 'D6'))).toEqual([[2, 0]]);
  });
});

describe('fire at Cavalry', () => {
  test('A13.5 it is at -2, with no FFMO or FFNAM, and no cover from walls or shellholes', () => {
    const drm = (more?) => underFire(troop(), [h()], more).preview(shot).totals.roll;
    expect([drm(), drm({ walls: ['D4-D5'] }), drm({ terrain: { shellholes: 'D4' } })]).toEqual([-2, -2, -2]);
    expect(drm({ terrain: { woods: 'D4' } })).toBe(-1);
    const moved = riding([russian('r', '4-4-7', 'D5')]).when(move('a', 'D2'));
    expect(moved.preview({ ...shot, target: 'D2' }).totals.roll).toBe(-2);
  });

  test('A13.52 A7.8 Cavalry takes no PTC, and is not pinned by passing a MC exactly', () => {
    const ptc = underFire(troop()).dice([4, 5]).when(shot).expectEvents({ type: 'fire-result', result: 'PTC' });
    const nmc = underFire(troop()).dice([3, 5], [3, 4]).when(shot).expectEvents({ type: 'morale-check', passed: true });
    expect([ptc, nmc].map(({ state }) => state.units.axis[0].pinned)).toEqual([undefined, undefined]);
  });

  test('A13.52 A15.1 Cavalry has no Heat of Battle', () => {
    underFire(troop()).dice([3, 5], [1, 1]).when(shot).expectNoEvent({ type: 'heat-of-battle' });
  });

  test('A13.52 Cavalry takes no LLMC', () => {
    underFire([...troop(), rider('l', '9-2', 'D4', { wounded: true })])
      .dice([3, 5], [6, 6], 6, PASS)
      .when(shot)
      .expectUnit('l', null)
      .expectNoEvent({ rule: 'A10.2' });
  });

  test('A13.51 broken Cavalry Bails Out with a NMC, and its horses are gone', () => {
    const thrown = (check) => underFire(troop()).dice([3, 5], [4, 5], check).when(shot);
    thrown(PASS)
      .expectEvents({ type: 'bailed-out', unit: 'a' }, { type: 'horses-removed', fate: 'bolted' })
      .expectUnit('a', { broken: true, type: 'german-4-6-7' });
    expect(sizes(thrown(FAIL).expectUnit('a', { type: 'german-2-4-7' }))).toEqual([]);
  });

  test('A13.51 the counter shrinks to fit those who are still up', () => {
    const trial = underFire([...troop(), rider('l', '8-0', 'D4')])
      .dice([3, 5], PASS, [4, 5], PASS)
      .when(shot);
    expect([sizes(trial), horseOf(trial, 'l').id, horseOf(trial, 'a')]).toEqual([['smc'], 'h', undefined]);
  });

  test('A13.511 riders take their own MC, and then Bail Out from horses that are killed', () => {
    const trial = underFire(troop(), [h()], { terrain: { woods: 'D4' } })
      .dice([1, 2], PASS, PASS)
      .when(shot)
      .expectEvents({ type: 'fire-result', result: 'K/2' });
    trial.expectEvents(
      { type: 'horses-attacked', drm: 1, total: 4, result: 'eliminated' },
      { type: 'morale-check', rule: 'A7.304' },
      { type: 'horses-removed', fate: 'killed' },
      { type: 'bailed-out', unit: 'a' },
      { type: 'morale-check', rule: 'A13.51' },
    );
    expect(horseOf(trial, 'a')).toBeUndefined();
  });

  test("A13.511 a squad's counter that is reduced throws one half, and each SMC and weapon may go with it", () => {
    const mmg = weapon('mmg', 'german-mmg', { dismantled: true });
    const trial = underFire([rider('a', '4-6-7', 'D4', { weapons: [mmg] }), rider('l', '8-0', 'D4')])
      .dice([2, 3], PASS, PASS, 1, 6, 4, 3, PASS)
      .when(shot);
    const [kept, leader, thrown] = trial.state.units.axis;
    expect(sizes(trial)).toEqual(['half-squad']);
    expect([kept.mounted, leader.mounted, thrown.mounted]).toEqual(['h', 'h', undefined]);
    expect([kept.weapons.length, thrown.weapons.length]).toEqual([0, 1]);
  });
});

describe('fire at horses', () => {
  test('A7.308 the Vehicle line has the Kill Numbers of the examples: 5 at 4 FP and 7 at 8 FP', () => {
    const { columns, vehicleLine } = underFire([]).state.scenario.components.fire;
    expect([4, 8].map((column) => vehicleLine[columns.indexOf(column)])).toEqual([5, 7]);
  });

  test('A7.308 A13.511 over the Kill Number nothing, on it one counter is reduced, under it up to the KIA number die', () => {
    const after = (...dice) =>
      sizes(
        underFire([], herd(3))
          .dice(...dice)
          .when(shot),
      );
    expect(after([2, 4])).toEqual(['squad', 'squad', 'squad']);
    expect(after([2, 3], 1, 6, 2)).toEqual(['squad', 'half-squad', 'squad']);
    expect(after([1, 3], 1, 6, 2)).toEqual(['squad']);
    expect(sizes(underFire([], herd(1, 'half-squad')).dice([2, 3]).when(shot))).toEqual([]);
  });

  test('A7.308 A13.5 horses share the DR of the men with them, but not their shellholes', () => {
    underFire([german('a', '4-6-7', 'D4')], [h()], { terrain: { shellholes: 'D4' } })
      .dice([2, 3], PASS)
      .when(shot)
      .expectEvents({ type: 'fire-result', total: 6 }, { type: 'horses-attacked', total: 5, result: 'reduced' });
  });

  test('A7.308 First Fire passes by horses that are not moving, and led ones suffer no FFMO or FFNAM', () => {
    const horses = [horse('led', 'squad', 'D3', { ledBy: 'a' }), h()];
    const trial = moving([german('a', '4-6-7', 'D3'), russian('r', '4-4-7', 'D7')], { horses })
      .when(move('a', 'D4'))
      .dice([2, 4], PASS)
      .when(shot);
    expect(trial.events.filter(({ type }) => type === 'horses-attacked')).toMatchObject([{ horses: ['led'], drm: 0 }]);
  });

  test('A7.309 an Original 2 may harm horses whatever the DRM', () => {
    const special = [{ label: 'Dusk', add: { to: 'fire', value: 6 } }];
    const after = (die) => sizes(underFire([], [h()], { scenario: { special } }).dice([1, 1], die).when(shot));
    expect([2, 3, 4].map(after)).toEqual([[], ['half-squad'], ['squad']]);
  });

  test('A7.308 a preview gives the chance of killing the horses', () => {
    const { outcomes } = underFire(troop()).preview(shot);
    const fatal = outcomes.filter(({ result }) => result.targets.at(-1).effect === 'eliminated');
    // A 3 or 4 without doubles, and a 2, which cowers to a Kill Number of 4.
    expect(fatal.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(5 / 36);
  });

  test('A13.7 a unit that breaks lets go of its horses', () => {
    underFire([german('a', '4-6-7', 'D4')], [{ ...h(), ledBy: 'a' }])
      .dice([2, 4], [4, 5])
      .when(shot)
      .expectEvents({ type: 'horses-released', horse: 'h' });
  });
});

describe('the Charge', () => {
  const example = () =>
    at({
      phase: 'movement',
      attacker: 'allied',
      units: [
        russian('s', '4-4-7', 'N6', { mounted: 'h' }),
        russian('l', '8-0', 'N6', { mounted: 'h' }),
        german('g', '4-6-7', 'K5'),
      ],
      horses: [horse('h', 'squad', 'N6', { side: 'allied' })],
    }).when(allied('charge', { units: ['s', 'l'], target: 'K5' }));
  const step = (to) => allied('move', { path: [to] });
  const first = () => example().when(step('M6')).dice([3, 4], [4, 5], PASS, FAIL, 1).when(fire('g', 'M6'));
  const second = () => first().when(step('L5')).dice([2, 3], PASS, 1, 6, PASS).when(fire('g', 'L5'));

  test('A13.6-1 First Fire breaks the leader, who Bails Out and is wounded, and the squad rides on', () => {
    example().expectEvents({ type: 'gallop-declared', mf: 8 }, { type: 'charge-declared', target: 'K5' });
    first()
      .expectEvents(
        { type: 'fire-result', firepower: 4, drm: -2, total: 5, result: '1MC' },
        { type: 'horses-attacked', total: 7, result: '-' },
        { type: 'bailed-out', unit: 'l' },
      )
      .expectNoEvent({ rule: 'A10.2' })
      .expectUnit('l', { broken: true, wounded: true })
      .expectUnit('s', { mounted: 'h' });
  });

  test('A13.6-2 Subsequent First Fire reduces the horses, and one half-squad Bails Out', () => {
    second().expectEvents(
      { type: 'fire-result', firepower: 4, total: 3, result: '2MC' },
      { type: 'horses-attacked', total: 5, result: 'reduced' },
      { type: 'horses-resized', size: 'half-squad' },
      { type: 'split', unitType: 'russian-2-3-7' },
      { type: 'bailed-out' },
    );
  });

  test('A13.6-3 the last half-squad pays 4 MF to enter, the defender breaks on its own FPF, and it attacks with 6 FP', () => {
    second()
      .when(step('K5'))
      .expectEvents({ type: 'moved', units: ['s'], mf: 4 })
      .when(axis('pass'))
      .expectRefusal('A8.312')
      .dice([4, 6], [5, 6])
      .when(fire('g', 'K5'))
      .expectEvents(
        { type: 'fire-result', firepower: 6, total: 8 },
        { type: 'morale-check', unit: 'g', rule: 'A8.31', passed: false },
        { type: 'fire-result', units: ['g'], firepower: 6, drm: 0 },
      )
      .expectUnit('s', { mounted: 'h', type: 'russian-2-3-7' });
  });

  const facing = (location, more?, marks?) => riding([russian('r', '4-4-7', location, marks)], more);
  const charge = (target, ids = 'a', more?) => order('charge', ids, { target, ...more });
  /** The defender breaks on its own FPF, and the Charge then misses. */
  const home = (trial) => trial.when(move('a', 'D4')).dice([4, 6], FAIL).when(shot);
  const closing = (trial = facing('D4'), ids = 'a') => ride(trial.when(charge('D4', ids)), ids, ['D2', 'D3']);

  test('A13.6 it needs a Known enemy in LOS, three hexes away, that a Gallop can reach with 3 MF over', () => {
    facing('D3').when(charge('D3')).expectRefusal('A13.6', '3 hexes');
    facing('D4', { terrain: { brush: 'D4' } }, { concealed: true })
      .when(charge('D4'))
      .expectRefusal('A13.6', 'Known');
    facing('D4', { terrain: { woods: 'D2' } })
      .when(charge('D4'))
      .expectRefusal('A13.6', 'LOS');
    facing('D4', { terrain: { woods: 'D4' } })
      .when(charge('D4'))
      .expectRefusal('A13.6', 'cannot Gallop');
    facing('U5').when(charge('U5')).expectEvents({ type: 'charge-declared' });
    facing('V5').when(charge('V5')).expectRefusal('A13.6', 'cannot Gallop');
    facing('D4', { horses: [horse('h', 'squad', 'D1', { cx: true })] })
      .when(charge('D4'))
      .expectRefusal('A13.36');
    expect(facing('D4').legal()).not.toContainEqual(axis('charge', { target: 'D4' }));
    expect(
      facing('D4')
        .when(axis('select', { counter: 'a' }))
        .legal(),
    ).toContainEqual(axis('charge', { target: 'D4' }));
  });

  test('A13.351 TPBF at Cavalry is FPF, even by a unit that has not fired', () => {
    home(closing()).expectEvents(
      { type: 'fire-result', firepower: 6, drm: -2 },
      { type: 'morale-check', unit: 'r', rule: 'A8.31' },
    );
  });

  test('A13.6 a stack attacks as one, under its leader', () => {
    const trial = riding([rider('l', '9-1', 'D1'), russian('r', '4-4-7', 'D4', { broken: true })]);
    closing(trial, 'a l')
      .dice([5, 6])
      .when(move('a l', 'D4'))
      .expectEvents({ type: 'fire-result', units: ['r'], firepower: 12, drm: -1 });
  });

  test('A13.6 A22.6 a Charge may add a MOL', () => {
    const trial = facing('D4', { scenario: { molotovs: [{ side: 'axis' }] } }, { broken: true });
    facing('D4')
      .when(charge('D4', 'a', { mol: 'a' }))
      .expectRefusal('A22.6');
    ride(trial.when(charge('D4', 'a', { mol: 'a' })), 'a', ['D2', 'D3'])
      .dice(1, [5, 6])
      .when(move('a', 'D4'))
      .expectEvents({ type: 'fire-result', firepower: 16 });
  });

  test('A12.15 a Charge uncovers nobody by entering', () => {
    const enemies = [russian('r', '4-4-7', 'D4', { broken: true }), russian('c', '4-4-7', 'D4', { concealed: true })];
    const trial = closing(riding(enemies, { terrain: { brush: 'D4' } })).when(move('a', 'D4'));
    trial.expectNoEvent({ type: 'revealed' }).expectUnit('a', { location: 'D4' });
  });

  test('A13.61 it may ride on, and charge again without declaring it', () => {
    const enemies = ['D4', 'D5'].map((hex) => russian(hex, '4-4-7', hex, { broken: true }));
    closing(riding(enemies))
      .dice([5, 6])
      .when(move('a', 'D4'))
      .dice([5, 6])
      .when(move('a', 'D5'))
      .expectEvents({ type: 'moved', mf: 4 }, { type: 'fire-result', units: ['D5'], firepower: 12 });
  });

  test('A13.61 A4.14 it may dismount among the enemy, is not yet in Melee, and has no Advancing Fire', () => {
    const afoot = home(closing()).dice(FAIL).when(order('dismount', 'a'));
    const later = afoot.passUntil({ phase: 'advancing-fire' }).expectUnit('a', { location: 'D4', fired: 'prep' });
    expect(later.state.units.axis[0].melee).toBeUndefined();
    later.when(fire('a', 'D4')).expectRefusal('A7.1');
  });
});

describe('Cavalry in Close Combat', () => {
  test('A11.4 Cavalry adds 2 to its Ambush dr', () => {
    at({
      phase: 'advance',
      attacker: 'allied',
      terrain: { woods: 'D4' },
      units: [...troop(), russian('r', '4-4-7', 'D5')],
      horses: [{ ...h(), cx: true }],
    })
      .when(allied('advance', { units: ['r'], to: 'D4' }))
      .dice(3, 3)
      .passUntil({ phase: 'close-combat' })
      .expectEvents({ type: 'ambush-rolled', side: 'axis', drm: 2 });
  });

  test('A11.71 Cavalry holds Infantry in Melee, and may then ride out or dismount into it', () => {
    const next = at({
      phase: 'close-combat',
      attacker: 'allied',
      units: [...troop(), russian('r', '4-4-7', 'D4')],
      horses: [h()],
    })
      .passUntil({ phase: 'movement' })
      .expectUnit('r', { melee: true });
    expect(next.state.units.axis[0].melee).toBeUndefined();
    next.when(order('dismount', 'a')).expectUnit('a', { melee: true });
    next.when(move('a', 'D3')).expectPending('allied', 'first-fire').when(holdFire).expectUnit('a', { location: 'D3' });
  });
});
