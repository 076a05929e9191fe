import { asl, score, unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { components } from '../../src/games/asl/data/components.js';
import { advance, advancing, allowance, move, moving, unopposed } from './04-moves.js';
import { axisAttack, chancesOf, fight, g, melee, r } from './11-positions.js';
import { allied, at, axis, elr, german, russian, weapon } from './positions.js';
import { fire } from './shots.js';

const guard = (type = '4-6-7', more = {}) => g('g', type, more);
const held = (id, type = '4-4-7', more = {}) => r(id, type, { guard: 'g', ...more });
const rph = (units, more?) => at({ phase: 'rally', units, ...more });
const hand = (id, to) => axis('transfer-prisoner', { unit: id, to });
const abandon = (id) => axis('abandon-prisoner', { unit: id });
const exchange = (id, other?) => axis('exchange-prisoners', { unit: id, ...(other && { other }) });
const pointsIn = (trial) => score(trial.state, 'referee').casualtyPoints.axis;

describe('custody', () => {
  const units = [guard(), g('h', '2-4-7'), held('p')];

  test('A20.1 a prisoner counts once in play, and double if he is still held at the end', () => {
    const last = advancing(units, { scenario: { turns: 1, halfTurn: true } });
    expect(pointsIn(last)).toBe(2);
    expect(pointsIn(last.passUntil({ outcome: {} }))).toBe(4);
    expect(pointsIn(last.when(abandon('p')).passUntil({ outcome: {} }))).toBe(0);
  });

  test('A20.5 a prisoner changes hands in the Rally Phase, and both units keep their action', () => {
    const start = rph([...units, g('l', '8-0')]);
    expect(start.legal()).toContainEqual(hand('p', 'h'));
    const done = start.when(hand('p', 'h')).expectUnit('p', { guard: 'h' });
    done.when(hand('p', 'g')).expectRefusal('A20.5', 'changed hands');
    expect(done.legal()).toContainEqual(axis('deploy', { unit: 'g', leader: 'l' }));
  });

  test('A20.5 or as the Advance Phase starts, after which both may advance', () => {
    advancing(units)
      .when(hand('p', 'h'), advance('g', 'D5'), advance('h', 'D3'))
      .expectUnit('p', { location: 'D3', guard: 'h' });
    advancing(units).when(advance('h', 'D3'), abandon('p')).expectRefusal('A20.5', 'Advance Phase starts');
  });

  test("A20.5 not in the enemy's turn, in Melee, or to a unit that is elsewhere or unfit", () => {
    rph(units, { attacker: 'allied' }).when(allied('pass'), hand('p', 'h')).expectRefusal('A20.5', 'his own');
    rph([guard('4-6-7', melee), g('h', '2-4-7', melee), held('p', '4-4-7', melee)])
      .when(abandon('p'))
      .expectRefusal('A20.5', 'Good Order');
    for (const taker of [german('h', '2-4-7', 'D5'), g('h', '2-4-7', { broken: true })]) {
      rph([guard(), taker, held('p')])
        .when(hand('p', 'h'))
        .expectRefusal('A20.5');
    }
    rph(units).when(hand('g', 'h')).expectRefusal('A20.5', 'no prisoner');
  });

  test('A20.2 A20.5 no prisoner is handed to a berserk or an unarmed unit', () => {
    for (const unfit of [{ berserk: true }, { unarmed: true }]) {
      expect(rph([guard(), g('h', '2-4-7', unfit), held('p')]).legal()).not.toContainEqual(hand('p', 'h'));
    }
  });

  test('A20.51 a SMC can hold one squad, and not two', () => {
    rph([guard(), g('l', '8-0'), held('p'), held('q')])
      .when(hand('p', 'l'), hand('q', 'l'))
      .expectRefusal('A20.51');
  });

  test('A20.51 two half-squads or crews are exchanged for a squad, and the other way round if there is room', () => {
    rph([guard(), held('p', '2-3-7'), held('q', 'crew-2-2-8')])
      .when(exchange('p', 'q'))
      .expectUnit('p', { type: 'russian-4-4-7', guard: 'g', unarmed: true })
      .expectUnit('q', null);
    const halved = rph(units).when(exchange('p'));
    expect(halved.state.units.allied).toMatchObject(Array(2).fill({ type: 'russian-2-3-7', guard: 'g' }));
    rph([guard('8-0'), held('p'), held('q', '2-3-7')])
      .when(exchange('p'))
      .expectRefusal('A20.51', 'room');
    rph([guard(), held('p', '2-3-7'), held('l', '8-1')])
      .when(exchange('p', 'l'))
      .expectRefusal('A20.51');
  });

  test('A20.51 prisoners overstack nobody, and are in a foxhole if their Guard is', () => {
    const crowd = [guard(), ...['p', 'q', 's', 't'].map((id) => held(id))];
    const start = moving(crowd, { foxholes: [{ location: 'D5', squads: 1 }] });
    expect(start.preview(move('g', 'D5')).steps).toMatchObject([{ cost: 1 }]);
    unopposed(unopposed(start.when(move('g', 'D5'))).when(move('g', { foxhole: 'enter' }))).expectUnit('t', {
      location: 'D5',
      entrenched: true,
    });
  });

  test('A20.5 an unbroken Guard squad Deploys in any decision of its side, even in Melee', () => {
    const deploy = axis('deploy', { unit: 'g' });
    const start = at({
      phase: 'defensive-fire',
      attacker: 'allied',
      units: [guard(), ...['p', 'q', 's', 't'].map((id) => held(id))],
    });
    expect(start.legal()).toContainEqual(deploy);
    const { state } = start.when(deploy).expectPending('axis', 'fire');
    expect(state.units.axis).toMatchObject([{ type: 'german-2-4-7' }, { type: 'german-2-4-7' }]);
    expect(new Set(state.units.allied.map((each) => each.guard))).toEqual(
      new Set(state.units.axis.map(({ id }) => id)),
    );
    fight([guard('4-6-7', melee), held('p', '4-4-7', melee)])
      .when(deploy)
      .expectUnit('g', { type: 'german-2-4-7', ...melee });
    at({ units: [guard('4-6-7', { broken: true }), held('p')] })
      .when(deploy)
      .expectRefusal('A20.5');
    at({ units: [guard()] })
      .when(deploy)
      .expectRefusal('A1.31');
  });

  test('A20.52 a Guard who is outnumbered cannot fire', () => {
    const facing = (type) => at({ units: [guard(type), held('p'), russian('x', '4-4-7', 'D6')] });
    facing('2-4-7').when(fire('g', 'D6')).expectRefusal('A20.52');
    expect(facing('4-6-7').preview(fire('g', 'D6')).totals.firepower).toBe(4);
  });
});

describe('moving and letting go', () => {
  test('A20.53 a prisoner moves only with his Guard', () => {
    moving([guard(), held('p')], { attacker: 'allied' })
      .when(allied('move', { units: ['p'], path: ['D5'] }))
      .expectRefusal('A20.53');
  });

  test('A20.53 A19.31 an abandoned MMC is unarmed and Inexperienced, and may walk away from its old Guard', () => {
    const free = rph([guard(), held('p')])
      .when(abandon('p'))
      .expectUnit('p', { guard: undefined, unarmed: true })
      .passUntil({ phase: 'movement', attacker: 'allied' });
    expect(free.preview(allied('move', { units: ['p'], path: ['D5'] })).totals.allowance).toBe(3);
    expect(allowance(moving([german('u', '4-6-7', 'D1', { unarmed: true })]), 'u')).toBe(3);
  });

  test('A20.53 to kill an abandoned prisoner is a Massacre, and to recapture him is not', () => {
    const start = advancing([guard(), held('p')])
      .when(abandon('p'), axis('pass'))
      .dice([2, 2]);
    start
      .when(axisAttack(['g'], ['p']), allied('pass'))
      .expectState({ noQuarter: ['allied'], elr: { allied: 6, axis: 5 } });
    start
      .when(axisAttack(['g'], ['p'], { capture: true }), allied('pass'), axis('pass'))
      .expectUnit('p', { guard: 'g', abandoned: undefined })
      .expectState({ noQuarter: [] });
  });

  test('A20.53 a Guard takes prisoners off by a Friendly Board Edge, and by any other he is lost and they are free', () => {
    const leave = (enemy, scenario = {}) =>
      advancing(
        [german('g', '4-6-7', 'A4'), russian('p', '4-4-7', 'A4', { guard: 'g' }), russian('x', '4-4-7', enemy)],
        {
          scenario,
        },
      ).when(axis('advance', { units: ['g'], exit: true }));
    const home = leave('Z4')
      .expectUnit('p', null)
      .expectState({ casualties: { axis: 0 } });
    expect(pointsIn(home)).toBe(2);
    for (const astray of [leave('A8'), leave('Z4', { friendlyEdges: { axis: ['east'] } })]) {
      astray.expectUnit('p', { guard: undefined, location: 'A4' }).expectState({ casualties: { axis: 2 } });
    }
  });
});

describe('fire', () => {
  const shoot = (units, ...dice) =>
    at({ attacker: 'allied', units: [...units, russian('f', '4-4-7', 'D6')] })
      .dice(...dice)
      .when(allied('fire', { firers: ['f'], target: 'D4' }));
  const ONE_MC = [2, 3];

  test("A20.54 prisoners are hit with their Guard, are reduced in place of breaking, and count double to their own side's fire", () => {
    shoot([guard(), held('p')], ONE_MC, [1, 2], [4, 5])
      .expectUnit('p', { type: 'russian-2-3-7', broken: undefined, guard: 'g' })
      .expectState({ casualties: { allied: 2 } });
  });

  test('A20.54 a prisoner takes no PTC or LLTC, and an unarmed unit at liberty is pinned as usual', () => {
    shoot([guard(), held('p')], [3, 4], [5, 6]).expectUnit('g', { pinned: true });
    shoot([guard('9-1'), held('p')], ONE_MC, [4, 5], [1, 2]).expectUnit('g', { broken: true });
    shoot([g('u', '4-6-7', { unarmed: true })], [3, 4], [5, 6]).expectUnit('u', { pinned: true });
  });

  test('A20.54 Random Selection for a K takes in the prisoners', () => {
    at({ attacker: 'allied', units: [guard(), held('p'), russian('f', '4-4-7', 'D5')] })
      .dice([1, 2], 1, 6, [1, 2], [1, 2])
      .when(allied('fire', { firers: ['f'], target: 'D4' }))
      .expectUnit('g', { type: 'german-4-6-7' })
      .expectUnit('p', { type: 'russian-2-3-7' });
  });

  test('A20.54 fire on an enemy also hits an unarmed friend who is with him', () => {
    shoot([guard(), r('u', '4-4-7', { unarmed: true })], ONE_MC, [1, 2], [4, 5]).expectUnit('u', {
      type: 'russian-2-3-7',
    });
  });

  test('A20.54 a lone leader can recapture an unarmed unit in his move', () => {
    const start = moving([german('l', '8-0', 'D3'), r('u', '2-3-7', { unarmed: true })]);
    unopposed(start.when(move('l', { to: 'D4', overrun: true })))
      .dice([1, 2])
      .when(axisAttack(['l'], ['u'], { capture: true }), allied('pass'))
      .expectUnit('u', { guard: 'l' });
  });

  test("A20.53 an abandoned prisoner who falls to his own side's fire is not Massacred", () => {
    at({ phase: 'advance', units: [guard(), held('p', '2-3-7'), russian('f', '4-4-7', 'D6')] })
      .when(abandon('p'))
      .passUntil({ phase: 'prep-fire' })
      .dice(ONE_MC, [1, 2], [4, 5])
      .when(allied('fire', { firers: ['f'], target: 'D4' }))
      .expectEvents({ type: 'eliminated', unit: 'p' })
      .expectState({ noQuarter: [], massacred: [] });
  });

  test('A20.54 a squad that fails to recapture an unarmed unit in its move is held in Melee', () => {
    const entered = unopposed(
      moving([german('a', '4-6-7', 'D3'), r('u', '4-4-7', { unarmed: true })]).when(
        move('a', { to: 'D4', overrun: true }),
      ),
    );
    entered
      .dice([5, 6])
      .when(axisAttack(['a'], ['u'], { capture: true }), allied('pass'))
      .expectUnit('a', melee)
      .when(move('a', 'D5'))
      .expectRefusal('A4.1');
  });

  test('A20.24 A20.2 a unit that is captured drops its weapons, which its captor does not get', () => {
    fight([guard('2-4-7'), r('x', '2-3-7', { weapons: [weapon('mg', 'russian-lmg')] })])
      .dice([2, 1])
      .when(axisAttack(['g'], ['x'], { capture: true }), allied('pass'))
      .expectUnit('g', { weapons: [] })
      .expectState({ weapons: [{ location: 'D4', weapon: { id: 'mg' } }] });
  });
});

describe('Massacre', () => {
  const kill = (target) => axis('massacre', { unit: 'g', target });
  const ss = (type = '6-5-8', more = {}) => unit('g', `ss-${type}`, 'D4', more);
  const prep = (units, more?) => at({ units, scenario: elr(3), ...more });

  test("A20.4 it raises the victims' ELR once, and brings No Quarter", () => {
    const start = prep([ss(), held('p'), held('q'), held('s')]);
    expect(start.legal()).toContainEqual(kill('p'));
    start
      .when(kill('p'))
      .expectUnit('p', null)
      .expectState({ elr: { allied: 4, axis: 3 }, noQuarter: ['allied'], casualties: { allied: 2 } })
      .when(kill('q'))
      .expectState({ elr: { allied: 4 } })
      .when(kill('s'))
      .expectRefusal('A20.4', 'no further weapon');
  });

  test('A20.4 it is the use of a SW, in any fire phase of its side', () => {
    prep([ss('3-4-8'), held('p', '2-3-7')])
      .when(kill('p'), axis('pass'), move('g', 'D5'))
      .expectRefusal('A4.1');
    prep([ss(), held('p')], { phase: 'defensive-fire', attacker: 'allied' })
      .when(kill('p'))
      .expectUnit('p', null);
  });

  test('A20.4 only some nations do it, to the unarmed in their Location, and not in Melee', () => {
    prep([guard(), held('p')])
      .when(kill('p'))
      .expectRefusal('A20.4', 'nation');
    prep([ss('6-5-8', melee), held('p', '4-4-7', melee)])
      .when(kill('p'))
      .expectRefusal('A11.15');
    prep([ss(), r('x', '4-4-7')])
      .when(kill('x'))
      .expectRefusal('A20.4', 'not an unarmed');
    prep([ss(), russian('u', '4-4-7', 'D5', { unarmed: true })])
      .when(kill('u'))
      .expectRefusal('A20.4');
    expect(components.nations.flatMap(({ id, massacres }) => (massacres ? id : []))).toEqual([
      'ss',
      'russian',
      'partisan',
    ]);
  });

  test("A20.4 the berserk kill another Guard's prisoners as their fire phase opens, and are berserk no longer", () => {
    rph([guard(), g('b', '4-6-7', { berserk: true }), held('p')])
      .passUntil({ phase: 'prep-fire' })
      .expectUnit('p', null)
      .expectUnit('b', { berserk: undefined })
      .expectState({ noQuarter: ['allied'], elr: { allied: 6 } });
  });
});

describe('Scrounging', () => {
  const scrounge = (id) => axis('scrounge', { unit: id });
  const unarmed = (id) => german(id, '4-6-8', 'D4', { unarmed: true });
  const entered = (more?) => unopposed(moving([unarmed('u'), unarmed('v')], more).when(move('u', 'D5')));

  test('A20.552 it takes all the MF that are left, and a DR of 2 rearms the unit as Conscripts', () => {
    expect(entered().legal()).toContainEqual(scrounge('u'));
    expect(chancesOf(entered(), scrounge('u'))).toEqual({ rearmed: 1, failed: 35 });
    entered()
      .dice([1, 1])
      .when(scrounge('u'))
      .expectEvents({ type: 'scrounging-declared', mf: 2 })
      .expectUnit('u', { type: 'german-4-3-6', unarmed: undefined })
      .when(move('u', 'D6'))
      .expectRefusal('A4.2');
  });

  test('A20.552 a hex has one DR in a phase', () => {
    const failed = entered().dice([1, 2]).when(scrounge('u')).expectUnit('u', { unarmed: true });
    unopposed(failed.when(move('v', 'D5')))
      .when(scrounge('v'))
      .expectRefusal('A20.552', 'has been Scrounged');
  });

  test('A20.552 not without moving, not in a marsh, and not for the armed', () => {
    moving([unarmed('u')])
      .when(scrounge('u'))
      .expectRefusal('A20.552', 'moved into');
    unopposed(moving([guard()]).when(move('g', 'D5')))
      .when(scrounge('g'))
      .expectRefusal('A20.552', 'armed already');
    expect(entered({ terrain: { marsh: 'D5' } }).legal()).not.toContainEqual(scrounge('u'));
  });
});

test('A20.1 in the Pocket, the attacker cannot win without prisoners', () => {
  const { forces, victory } = asl.scenarios['the-pocket'];
  const points = forces[0].units.reduce((total, { type }) => total + (type.endsWith('7-0') ? 1 : 2), 0);
  const [{ atLeast }] = victory.conditions[0].all;
  expect([points + 3 < atLeast, 2 * points >= atLeast]).toEqual([true, true]);
});
