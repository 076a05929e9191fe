import { reach } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { end, move, moving, unopposed } from './04-moves.js';
import { order, riding } from './13-horses.js';
import { allied, at, axis, dummy, german, russian, weapon } from './positions.js';
import { fire, roll } from './shots.js';

const berserk = (id, type, hex, more?) => german(id, type, hex, { berserk: true, ...more });
const wild = (hex, more?) => berserk('a', '4-6-7', hex, more);
/** A broken enemy is Known, and does not fire. */
const prey = (id, hex) => russian(id, '4-4-7', hex, { broken: true });
const go = (trial, ...hexes) => hexes.reduce((each, hex) => unopposed(each.when(move('a', hex))), trial);

/** The next steps that are listed for a unit. */
const ways = (trial, id = 'a') =>
  trial
    .when(axis('select', { counter: id }))
    .legal()
    .flatMap(({ type, path }) => (type === 'move' ? path : []));

describe('whom it charges', () => {
  test('A15.43 it must charge, before anyone else moves, and may not stop while it can go on', () => {
    const trial = moving([wild('D2'), german('b', '4-6-7', 'H2'), prey('r', 'D6')]);
    expect(trial.legal()).toEqual([axis('select', { counter: 'a' })]);
    trial.when(end).expectRefusal('A15.43').when(move('b', 'H3')).expectRefusal('A15.43');
    go(trial, 'D3').when(end).expectRefusal('A15.43');
    go(trial, 'D3', 'D4', 'D5', 'D6').when(move('b', 'H3')).expectUnit('a', { location: 'D6' });
  });

  test('A15.43 the nearest is reckoned in hexes and not in MF, among Known enemies in sight', () => {
    const hidden = [russian('c', '4-4-7', 'E5', { concealed: true }), prey('behind', 'B4')];
    const terrain = { brush: 'D6 D7', woods: 'D8 C5' };
    const trial = moving([wild('D5'), prey('near', 'D8'), prey('far', 'D1'), ...hidden], { terrain });
    trial.when(move('a', 'D4')).expectRefusal('A15.431', 'must charge D8 by');
  });

  test('A15.43 its owner chooses among equals, and is then held to the choice', () => {
    const trial = moving([wild('D5'), prey('r', 'D2'), prey('q', 'D8')]);
    expect(ways(trial).sort()).toEqual(['D4', 'D6']);
    expect(ways(go(trial, 'D6'))).toEqual(['D7']);
  });

  test('A15.43 those in one Location go as a stack, but for a wounded SMC', () => {
    const units = [
      wild('D2'),
      berserk('b', '2-4-7', 'D2'),
      berserk('l', '8-0', 'D2', { wounded: true }),
      prey('r', 'D9'),
    ];
    go(moving(units), 'D3').expectUnit('b', { location: 'D3' }).expectUnit('l', { location: 'D2' });
    moving(units).when(move('a l', 'D3')).expectRefusal('A15.43');
  });

  test('A15.43 a unit in Melee does not charge', () => {
    moving([wild('D2', { melee: true }), russian('m', '4-4-7', 'D2', { melee: true }), prey('r', 'D4')])
      .when(end)
      .expectState({ phase: 'defensive-fire' });
  });

  test('A15.45 it passes over an enemy whom it cannot get to', () => {
    const special = [{ label: 'SSR 1', forbid: 'enter', when: { hex: ['D3'] } }];
    expect(ways(moving([wild('D5'), prey('r', 'D3'), prey('q', 'D9')], { scenario: { special } }))).toEqual(['D6']);
  });
});

describe('how it charges', () => {
  test('A15.431 it has 8 MF, with no more for a leader, and cannot Double Time, Assault Move or Search', () => {
    const trial = moving([wild('D1'), berserk('l', '9-1', 'D1'), prey('r', 'D10')]);
    trial.when(move('a', 'D2', { doubleTime: true })).expectRefusal('A15.431');
    trial.when(move('a', 'D2', { assault: true })).expectRefusal('A4.61');
    trial.when(axis('search', { units: ['a'] })).expectRefusal('A15.431');
    const spent = go(trial, 'D2', 'D3', 'D4', 'D5', 'D6', 'D7', 'D8', 'D9');
    spent.when(move('a', 'D10')).expectRefusal('A4.11');
    spent
      .passUntil({ phase: 'advance' })
      .when(axis('advance', { units: ['a'], to: 'D10' }))
      .expectRefusal('A15.431');
  });

  test('A15.431 it takes a shortest route in MF, and any of several', () => {
    const units = [wild('D2'), prey('r', 'D5')];
    expect(ways(moving(units))).toEqual(['D3']);
    expect(ways(moving(units, { terrain: { brush: 'D3' } })).sort()).toEqual(['C3', 'D3', 'E3']);
    expect(ways(moving(units, { terrain: { brush: 'D3 D4' } })).sort()).toEqual(['C3', 'E3']);
    expect(reach(moving(units).state, 'a').map(({ hex }) => hex)).toEqual(['D3', 'D4', 'D5']);
  });

  test('A15.431 Bypass counts in the shortest route', () => {
    const sketch = { terrain: { 'wooden-building': 'D3', brush: 'C3 E3' }, levels: { D2: 2 } };
    const steps = ways(moving([wild('D2'), prey('r', 'D9')], sketch));
    expect(steps).not.toContain('D3');
    expect(steps).toContainEqual({ to: 'D3', bypass: ['E3', 'E4'] });
  });

  test('A15.431 it turns on a nearer enemy that comes into sight', () => {
    const trial = moving([wild('D2'), prey('r', 'D9'), prey('q', 'F4')], { terrain: { woods: 'E3 E4' } });
    expect(ways(go(trial, 'D3'))).toEqual(['D4']);
    const turned = go(trial, 'D3', 'D4').when(move('a', 'D5')).expectRefusal('A15.431', 'must charge F4 by');
    go(turned, 'E5', 'F4').expectUnit('a', { location: 'F4' });
  });

  test('A15.431 a unit that goes berserk on the move leaves its stack, and charges with what is left of 8 MF', () => {
    const units = [german('a', '4-6-7', 'C1'), german('b', '4-6-7', 'C1'), russian('r', '4-4-7', 'D9')];
    const trial = unopposed(
      moving(units, { terrain: { brush: 'D1' } })
        .when(move('a b', 'D1', { assault: true }))
        .dice([3, 2], [1, 1], [5, 4], [1, 2])
        .when(allied('fire', { firers: ['r'], target: 'D1' })),
    );
    trial.when(end).expectRefusal('A15.43').when(move('a b', 'D2')).expectRefusal('A15.43');
    go(trial, 'D2', 'D3', 'D4', 'D5', 'D6', 'D7')
      .expectUnit('b', { location: 'D1' })
      .when(move('a', 'D8'))
      .expectRefusal('A4.11');
  });

  test('A12.15 A15.431 a unit that a "?" has turned back goes in again if it turns berserk', () => {
    const trial = moving([german('a', '4-6-7', 'D2'), russian('r', '4-4-7', 'D3', { concealed: true })])
      .when(move('a', 'D3'))
      .expectEvents({ type: 'forced-back' })
      .dice([5, 4], [1, 1], [5, 4])
      .when(allied('fire', { firers: ['r'], target: 'D2' }));
    unopposed(trial).when(end).expectRefusal('A15.43');
    unopposed(trial).when(move('a', 'D3')).expectUnit('a', { location: 'D3', berserk: true });
  });

  test('A15.41 A15.431 a unit that is taken along before its own move drops its heavy weapon too', () => {
    const gunners = german('a', '4-6-7', 'D2', { weapons: [weapon('mg', 'german-mmg')] });
    moving([german('l', '8-0', 'D1'), gunners, russian('r', '4-4-7', 'D6')])
      .when(move('l', 'D2'))
      .dice([5, 3], [1, 1], [5, 6], [1, 2])
      .when(allied('fire', { firers: ['r'], target: 'D2' }))
      .expectUnit('a', { berserk: true, weapons: [] });
  });

  test('A15.431 A13.7 a unit that has dismounted lets go of its horses, and has 8 MF to charge a building', () => {
    const trial = riding([russian('r', '4-4-7', 'D5')], { terrain: { 'stone-building': 'D5' } })
      .when(order('dismount', 'a'))
      .dice([5, 3], [1, 1], [5, 4])
      .when(allied('fire', { firers: ['r'], target: 'D1' }))
      .expectUnit('a', { berserk: true });
    const there = go(unopposed(trial), 'D2', 'D3', 'D4').when(move('a', 'D5')).expectUnit('a', { location: 'D5' });
    expect(there.state.horses.map(({ location, ledBy }) => [location, ledBy])).toEqual([['D1', undefined]]);
  });

  test('A15.431 it drops what weighs over 1 PP, chooses among the rest down to its IPC, and keeps the others', () => {
    const arms = (...kinds) => ({ weapons: kinds.map((kind, i) => weapon(`${kind}${i}`, `german-${kind}`)) });
    const begun = (unit) => at({ units: [unit, prey('r', 'D9')] }).when(end);
    const squad = begun(wild('D2', arms('mmg', 'lmg'))).expectUnit('a', { weapons: [{ id: 'lmg1' }] });
    squad.expectState({ weapons: [{ location: 'D2', weapon: { id: 'mmg0' } }] });
    squad.when(axis('drop', { weapon: 'lmg1' })).expectRefusal('A15.431');
    begun(berserk('a', '8-0', 'D2', arms('lmg', 'lmg')))
      .expectPending('axis', 'berserk-load')
      .when(axis('drop', { weapon: 'lmg0' }))
      .expectUnit('a', { weapons: [{ id: 'lmg1' }] })
      .expectPending('axis', 'move');
  });

  test('A15.431 A12.15 it stays in the Location of a concealed unit that it runs into, and goes on through a Dummy', () => {
    const trial = moving([
      wild('D2'),
      dummy('d', 'allied', 'D3'),
      russian('c', '4-4-7', 'D4', { concealed: true }),
      prey('r', 'D7'),
    ]);
    const met = go(trial, 'D3').expectUnit('d', null).when(move('a', 'D4')).expectUnit('c', { concealed: undefined });
    unopposed(met.dice([6, 5], [1, 2]).when(allied('fire', { firers: ['c'], target: 'D4' })))
      .expectUnit('a', { location: 'D4', berserk: true })
      .when(move('a', 'D5'))
      .expectRefusal('A4.2');
  });
});

describe('the end of the charge', () => {
  test('A15.432 it may not Prep Fire, even at an ADJACENT enemy', () => {
    at({ units: [wild('D2'), prey('r', 'D3')] })
      .when(fire('a', 'D3'))
      .expectRefusal('A15.432');
  });

  test('A15.432 A15.46 it overruns a lone SMC with no NTC, extra MF or flight, and his death ends its fury', () => {
    moving([wild('D2'), russian('l', '8-0', 'D3')])
      .when(move('a', 'D3'))
      .expectEvents({ type: 'moved', mf: 1 })
      .expectNoEvent({ type: 'task-check' })
      .passUntil({ fight: { location: 'D3' } })
      .expectState({ phase: 'movement' })
      .when(axis('attack', { attackers: ['a'], defenders: ['l'] }))
      .dice([2, 3])
      .when(allied('pass'))
      .expectUnit('l', null)
      .expectUnit('a', { berserk: undefined });
  });

  test('A15.432 A15.46 its Advancing Fire is halved and tripled, and calms it only by clearing the Location', () => {
    const trial = go(moving([wild('D2'), prey('r', 'D3')]), 'D3').passUntil({ phase: 'advancing-fire' });
    trial.expectUnit('a', { melee: undefined });
    roll(trial, fire('a', 'D3'), [5, 4])
      .expectEvents({ type: 'fire-result', firepower: 6 })
      .expectUnit('a', { berserk: true });
    roll(trial, fire('a', 'D3'), [1, 1]).expectUnit('r', null).expectUnit('a', { berserk: undefined });
  });

  test('A15.431 A15.46 with its enemy gone from sight, it runs to where he was, and is calm at the end of the phase', () => {
    const units = [german('a', '4-6-7', 'D2'), russian('r', '2-3-7', 'D5')];
    const trial = at({ attacker: 'allied', phase: 'prep-fire', units })
      .dice([3, 2], [1, 1], [5, 4])
      .when(allied('fire', { firers: ['r'], target: 'D2' }))
      .passUntil({ phase: 'defensive-fire' })
      .dice([1, 1])
      .when(fire('a', 'D5'))
      .expectUnit('r', null)
      .passUntil({ phase: 'movement' });
    const there = go(trial, 'D3', 'D4', 'D5').expectUnit('a', { berserk: true });
    there.when(move('a', 'D6')).expectRefusal('A15.431');
    there.when(end, end).expectUnit('a', { berserk: undefined });
  });
});
