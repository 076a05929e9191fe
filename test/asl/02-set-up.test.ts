import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { farmland } from '../../src/games/asl/data/boards/farmland.js';
import { town } from '../../src/games/asl/data/boards/town.js';
import { terrainChart } from '../../src/games/asl/data/terrain.js';
import { entryPlaces } from '../../src/games/asl/rules/set-up/entry.js';
import { allied, at, axis, dummy, german, russian } from './positions.js';

const many = (prefix, count, type) => Array.from({ length: count }, (_, i) => ({ id: `${prefix}${i + 1}`, type }));
const germans = (count, more?) => ({
  id: 'g',
  side: 'axis',
  units: many('g', count, 'german-4-6-7'),
  ...(!more?.entry && { setUp: [{ columns: ['A', 'F'] }] }),
  ...more,
});
const russians = (count, more?) => ({
  id: 'r',
  side: 'allied',
  units: many('r', count, 'russian-4-4-7'),
  setUp: [{ columns: ['G', 'GG'] }],
  ...more,
});

const WOODS = { terrain: { woods: 'C3 D3 E3', 'stone-building': 'B8' } };

/** The Axis side sets up first, and moves first. */
const sketchOf = (forces, scenario?, map: object = WOODS) => ({
  ...map,
  scenario: { start: {}, setsUpFirst: 'axis', forces, ...scenario },
});
const opening = (forces, scenario?, map?, options?) => at(sketchOf(forces, scenario, map), options);
const problemsOf = (forces, scenario?) =>
  asl.setup(asl.sketch(sketchOf(forces, scenario)).right, { seed: 's' }).left ?? [];

const place = (unit, location, more?) => (unit.startsWith('r') ? allied : axis)('place', { unit, location, ...more });
const listed = (trial, counter) =>
  trial
    .when(axis('select', { counter }))
    .legal()
    .map(({ location }) => location);
const seenBy = (trial, side) => asl.view(trial.state, side).units[side === 'axis' ? 'allied' : 'axis'];

describe('areas', () => {
  const stacked = { map: { boards: [{ board: town }, { board: farmland }], terrain: terrainChart } };

  test('A2.3 a half-hex is in a board’s area unless it is joined to a board outside the area', () => {
    const one = opening([germans(1, { setUp: [{ boards: ['1'] }] })], stacked);
    one.when(place('g1', '1B0')).expectUnit('g1', { location: '1B0' });
    one.when(place('g1', '1B10')).expectRefusal('A2.3');
    one.when(place('g1', '2B1')).expectRefusal('A2.9');
    opening([germans(1, { setUp: [{ boards: ['1'] }, { boards: ['2'] }] })], stacked)
      .when(place('g1', '2B0'))
      .expectUnit('g1', { location: '1B10' });
  });

  test.each([
    [{ hexes: ['C3', 'D7'] }, ['C3', 'D7']],
    [{ columns: ['Z', 'AA'], rows: [2, 3] }, ['Z2', 'Z3', 'AA2', 'AA3']],
    [{ within: { range: 1, of: 'E5' } }, ['D4', 'D5', 'E4', 'E5', 'E6', 'F4', 'F5']],
    [{ terrain: ['woods'], columns: ['D', 'Q'] }, ['D3', 'E3']],
  ])('A2.9 a unit is offered just the Locations of the area %j', (area, locations) => {
    expect(listed(opening([germans(1, { setUp: [area] })]), 'g1')).toEqual(locations);
  });

  test('A2.9 no unit sets up where it could never go, nor with the enemy', () => {
    const special = [{ label: 'Mined', when: { terrain: ['woods'] }, forbid: 'enter' }];
    opening([germans(1), russians(1, { setUp: [{}] })], { special })
      .when(place('g1', 'C3'))
      .expectRefusal('A2.9', 'could not go')
      .when(place('g1', 'C4'), axis('pass'), place('r1', 'C4'))
      .expectRefusal('A2.9', 'enemy');
  });
});

describe('stacking and Deployment', () => {
  test('A2.9 three squads and four SMC fill a Location', () => {
    const units = [...many('g', 4, 'german-4-6-7'), ...many('l', 5, 'german-8-0')];
    const full = opening([germans(0, { units })]).when(
      ...['g1', 'g2', 'g3', 'l1', 'l2', 'l3', 'l4'].map((id) => place(id, 'C4')),
    );
    full.when(place('g4', 'C4')).expectRefusal('A2.9', 'overstacked');
    full.when(place('l5', 'C4')).expectRefusal('A2.9', 'overstacked');
    full.when(axis('pass')).expectRefusal('A2.9', 'g4 and l5');
  });

  test('A2.9 a Location is not offered if another force would then have no room', () => {
    const trial = opening([
      germans(1, { setUp: [{ hexes: ['C4', 'C5'] }] }),
      { id: 'h', side: 'axis', units: many('h', 3, 'german-4-6-7'), setUp: [{ hexes: ['C4'] }] },
    ]);
    expect(listed(trial, 'g1')).toEqual(['C5']);
    trial.when(place('g1', 'C4')).expectRefusal('A2.9', 'no room');
  });

  test('A2.9 half-squads may not be spread so that a squad is left without room', () => {
    const units = [...many('g', 5, 'german-4-6-7'), ...many('h', 2, 'german-2-4-7')];
    const trial = opening([germans(0, { units, setUp: [{ hexes: ['C4', 'C5'] }] })]).when(place('h1', 'C4'));
    expect(listed(trial, 'h2')).toEqual(['C4']);
  });

  test('A2.9 a tenth of the squads, rounded up, may Deploy first', () => {
    const deploy = (unit) => axis('predeploy', { unit });
    opening([germans(10)])
      .when(deploy('g1'), deploy('g2'))
      .expectRefusal('A2.9', 'Only 1 squad')
      .when(place('g1', 'C4'), place('g1/0', 'C5'))
      .expectUnit('g1', { type: 'german-2-4-7' })
      .expectUnit('g1/0', { type: 'german-2-4-7', location: 'C5' });
    opening([germans(11)])
      .when(deploy('g1'), deploy('g2'), deploy('g3'))
      .expectRefusal('A2.9', 'Only 2 squads');
    opening([russians(5)])
      .when(allied('predeploy', { unit: 'r1' }))
      .expectRefusal('A2.9', 'nation');
  });
});

describe('weapons and traits', () => {
  const weapons = [
    { id: 'mmg', type: 'german-mmg' },
    { id: 'lmg', type: 'german-lmg' },
  ];
  const other = { id: 'h', side: 'axis', units: many('h', 1, 'german-4-6-7'), setUp: [{}] };

  test('A2.9 a force’s weapons go to any of its own units, and all must go', () => {
    const trial = opening([germans(2, { weapons }), other]);
    trial.when(axis('select', { counter: 'lmg' })).expectRefusal('A2.9', 'must wait');
    trial.when(place('g1', 'C4'), place('h1', 'C4', { weapons: ['lmg'] })).expectRefusal('A2.9', 'its own force');
    trial
      .when(place('h1', 'C4'), place('g1', 'C4'), place('g2', 'C4', { weapons: ['lmg'] }), axis('pass'))
      .expectRefusal('A2.9', 'mmg')
      .when(axis('equip', { weapon: 'mmg', unit: 'g2' }), axis('pass'))
      .expectUnit('g2', { weapons: [{ id: 'lmg' }, { id: 'mmg' }] });
  });

  test('A2.52 a weapon that can be dismantled may start so', () => {
    opening([germans(1, { weapons })])
      .when(place('g1', 'C4'), axis('equip', { weapon: 'lmg', unit: 'g1', dismantled: true }))
      .expectRefusal('A9.8')
      .when(axis('equip', { weapon: 'mmg', unit: 'g1', dismantled: true }))
      .expectUnit('g1', { weapons: [{ id: 'mmg', dismantled: true }] });
  });

  test('A9.8 a weapon that the order of battle lists as dismantled must start so', () => {
    const listing = (type) => [germans(1, { weapons: [{ id: 'mg', type, dismantled: true }] })];
    opening(listing('german-mmg'))
      .when(place('g1', 'C4', { weapons: ['mg'] }))
      .expectUnit('g1', { weapons: [{ id: 'mg', dismantled: true }] });
    expect(problemsOf(listing('german-lmg'))).toMatchObject([{ path: 'forces[0].weapons[0].dismantled' }]);
  });

  test('A4.43 A2.9 a weapon may be set up unpossessed in its area, where a stack hides it until play begins', () => {
    const map = { terrain: { marsh: 'C5' } };
    const lying = ({ state }) => asl.view(state, 'allied').weapons.map(({ weapon }) => weapon.id);
    const laid = opening([germans(1, { weapons }), russians(1)], {}, map)
      .when(place('g1', 'C4'), place('lmg', 'H4'))
      .expectRefusal('A2.9', 'area')
      .when(place('lmg', 'C5'))
      .expectRefusal('A4.43')
      .when(place('lmg', 'C4'), axis('select', { counter: 'mmg' }), axis('drop', { weapon: 'mmg' }));
    const command = axis('place', { location: 'D4', dismantled: true });
    expect(laid.legal()).toContainEqual(command);
    const both = laid.when(command).expectState({
      weapons: [{ location: 'C4' }, { location: 'D4', weapon: { id: 'mmg', dismantled: true } }],
    });
    expect(lying(both)).toEqual([]);
    expect(lying(both.when(axis('pass')))).toEqual(['mmg']);
    expect(lying(both.when(axis('pass'), place('r1', 'H4'), allied('pass')))).toEqual(['lmg', 'mmg']);
  });

  test('a whole placement comes to the same as its picks, with the traits of the force and of the unit', () => {
    const units = [{ id: 'g1', type: 'german-4-6-7', elr: 1 }];
    const trial = opening([germans(0, { units, weapons, elr: 2, fanatic: true })]);
    const whole = trial.when(place('g1', 'C4', { weapons: ['lmg'] })).expectUnit('g1', { elr: 1, fanatic: true });
    const picks = trial.when(
      axis('select', { counter: 'g1' }),
      axis('place', { location: 'C4' }),
      axis('select', { counter: 'lmg' }),
      axis('equip', { unit: 'g1' }),
    );
    expect([picks.state, picks.events]).toEqual([whole.state, whole.events]);
  });
});

describe('concealment', () => {
  test('A12.11 a stack takes one "?" for its top and one for each Dummy', () => {
    const trial = opening([germans(2, { concealment: 3 })]).when(
      place('g1', 'C3', { concealed: true }),
      place('g2', 'C3', { concealed: true }),
      place('g-dummy', 'C3'),
    );
    trial.expectUnit('g-dummy-1', { type: 'dummy', location: 'C3', concealed: true });
    trial.when(place('g-dummy', 'D3')).expectRefusal('A12.11', 'needs 2');
    trial.when(place('g-dummy', 'C3'), place('g-dummy', 'C3')).expectRefusal('A2.9', 'g-dummy');
  });

  test('A12.12 the "?" of an order of battle goes only in Concealment Terrain', () => {
    const trial = opening([germans(1, { concealment: 4 })]);
    trial.when(place('g1', 'C4', { concealed: true })).expectRefusal('A12.12');
    expect(listed(trial, 'g-dummy')).toEqual(['B8', 'C3', 'D3', 'E3']);
    opening([germans(1)])
      .when(place('g1', 'C3', { concealed: true }))
      .expectRefusal('A12.11');
  });

  test('A12.12 a side sets up unseen', () => {
    const before = opening([germans(2, { concealment: 2, foxholes: 1 }), russians(1)]);
    const after = before.when(place('g1', 'C4'), place('g-dummy', 'C3'), place('g-foxhole', 'C4'), place('g2', 'C5'));
    const shown = ({ state }) => {
      const { agenda, pending, ...position } = asl.view(state, 'allied');
      return [position, agenda.tasks, pending.map(({ id, ...decision }) => decision)];
    };
    expect(shown(after)).toEqual(shown(before));
    expect(asl.redact(after.events, 'allied')).toEqual([]);
    expect(asl.view(after.state, 'axis').units.axis).toHaveLength(3);
  });

  test('A2.9 the side that sets up second sees only the top of each stack', () => {
    const units = [...many('g', 1, 'german-4-6-7'), { id: 'colonel', type: 'german-10-3', fanatic: true }];
    const trial = opening([germans(0, { units, weapons: [{ id: 'lmg', type: 'german-lmg' }] }), russians(1)])
      .when(place('g1', 'C4', { weapons: ['lmg'] }), place('colonel', 'C4'), axis('pass'))
      .expectPending('allied', 'set-up');
    expect(seenBy(trial, 'allied')).toMatchObject([{ type: 'german-4-6-7' }, { type: null, location: 'C4' }]);
    expect(JSON.stringify([asl.view(trial.state, 'allied'), asl.redact(trial.events, 'allied')])).not.toMatch(
      /colonel|10-3|fanatic|lmg/,
    );
  });

  test('A12.12 once both have set up, a unit gains a "?" if it is out of sight, or 17 hexes away', () => {
    const trial = opening([germans(3), russians(1)], {}, { terrain: { woods: 'E1 D0 D1' } }).when(
      place('g1', 'C1'),
      place('g2', 'C6'),
      place('g3', 'B6'),
      axis('pass'),
    );
    expect(seenBy(trial, 'allied').map(({ id }) => id)).toEqual(['g3', 'g1', 'g2']);
    const { units } = trial.when(place('r1', 'S1'), allied('pass')).state;
    expect(units.axis.map(({ concealed }) => concealed)).toEqual([true, undefined, true]);
    expect(units.allied[0].concealed).toBeUndefined();
  });

  test.each([
    ['a Dummy denies', dummy('d', 'allied', 'H4'), undefined],
    ['a broken unit does not deny', russian('r', '4-4-7', 'H4', { broken: true }), true],
    ['a hidden unit does not deny', russian('r', '4-4-7', 'H4', { hidden: true }), true],
  ])('A12.12 %s the free "?"', (_, enemy, concealed) => {
    const { state } = opening([germans(1)], { start: { units: [enemy] } }).when(place('g1', 'C6'), axis('pass'));
    expect(state.units.axis[0].concealed).toBe(concealed);
  });

  test('A12.12 neither the handles nor the events tell which stack is real, or what was placed first', () => {
    const trial = opening([germans(1, { concealment: 3 }), russians(1)]);
    const told = (...commands) => {
      const { state, events } = trial.when(...commands, axis('pass'));
      return [asl.view(state, 'allied'), asl.redact(events, 'allied')];
    };
    const real = (location) => place('g1', location, { concealed: true });
    expect(told(real('E3'), place('g-dummy', 'C3'))).toEqual(told(real('C3'), place('g-dummy', 'E3')));
    expect(told(place('g-dummy', 'E3'), real('C3'))).toEqual(told(real('C3'), place('g-dummy', 'E3')));
  });

  test('A12.12 within a stack, the real unit has no fixed place among the handles', () => {
    const hexes = ['C1', 'C2', 'C3', 'C4', 'C5', 'C6', 'C7', 'C8', 'C9', 'D1', 'D2', 'D3'];
    const woods = { terrain: { woods: hexes } };
    const trial = opening([germans(1, { concealment: 2 }), russians(1)], {}, woods);
    const handles = hexes.map(
      (hex) =>
        trial.when(place('g1', hex, { concealed: true }), place('g-dummy', hex), axis('pass')).state.units.axis[0]
          .handle,
    );
    expect(new Set(handles)).toEqual(new Set(['?1', '?2']));
  });
});

describe('hidden units and foxholes', () => {
  const hide = (unit, location) => place(unit, location, { hidden: true });

  test('A12.3 a unit hides only in Concealment Terrain, and only as the scenario allows', () => {
    opening([germans(1)])
      .when(hide('g1', 'C3'))
      .expectRefusal('A12.3');
    const trial = opening([germans(2, { hip: 1 }), russians(1)])
      .when(hide('g1', 'C4'))
      .expectRefusal('A12.3', 'Concealment Terrain')
      .when(hide('g1', 'C3'), hide('g2', 'D3'))
      .expectRefusal('A12.3', 'only 1 squad')
      .when(place('g2', 'F8'), axis('pass'), place('r1', 'H8'), allied('pass'))
      .expectState({ hiding: ['axis'] });
    expect(seenBy(trial, 'allied').map(({ location }) => location)).toEqual(['F8']);
    expect(JSON.stringify(asl.redact(trial.events, 'allied'))).not.toContain('C3');
  });

  test('A5.5-1 two half-squads may hide in place of one squad, and a leader hides with them', () => {
    const units = [...many('g', 1, 'german-4-6-7'), ...many('h', 1, 'german-2-4-7'), ...many('l', 1, 'german-8-0')];
    opening([germans(0, { units, hip: 1 })])
      .when(axis('predeploy', { unit: 'g1' }), hide('g1', 'C3'), hide('g1/0', 'D3'), hide('h1', 'E3'))
      .expectRefusal('A12.3', 'equivalent')
      .when(hide('l1', 'E3'))
      .expectRefusal('A12.3', 'hidden MMC')
      .when(hide('l1', 'D3'))
      .expectUnit('l1', { hidden: true });
  });

  test('A12.31 a unit that has shown itself is Known, and cannot hide again', () => {
    const shown = opening([germans(1, { hip: 1 })]).when(
      hide('g1', 'C3'),
      axis('pass'),
      axis('reveal', { unit: 'g1' }),
    );
    expect(seenBy(shown, 'allied')).toMatchObject([{ id: 'g1', location: 'C3' }]);
    const [later] = shown.passUntil({ phase: 'close-combat' }).when(axis('conceal', { unit: 'g1' })).state.units.axis;
    expect([later.concealed, later.hidden]).toEqual([true, undefined]);
  });

  test('A2.9 a foxhole holds one squad, and is not dug in a building', () => {
    const entrench = (unit) => place(unit, 'C4', { entrenched: true });
    opening([germans(2, { foxholes: 2 })])
      .when(place('g-foxhole', 'B8'))
      .expectRefusal('A2.9', 'building')
      .when(place('g-foxhole', 'C4'), entrench('g1'), entrench('g2'))
      .expectRefusal('A2.9', 'foxhole')
      .when(place('g-foxhole', 'C4'), entrench('g2'))
      .expectState({ foxholes: [{ location: 'C4', squads: 2 }] });
  });

  test.each([
    ['in woods 16 hexes off is seen', 'E3', 'U3', 1],
    ['in woods 17 hexes off stays hidden', 'E3', 'V3', 0],
    ['in the open is seen at any range', 'E8', 'GG8', 1],
    ['out of sight stays hidden', 'C3', 'G3', 0],
  ])('A12.33 a foxhole %s', (_, location, watcher, count) => {
    const first = opening([germans(1, { foxholes: 1 }), russians(1)]).when(
      place('g-foxhole', location),
      place('g1', location, { entrenched: true }),
      axis('pass'),
    );
    expect(asl.view(first.state, 'allied').foxholes).toEqual([]);
    expect(seenBy(first, 'allied')[0].entrenched).toBeUndefined();
    const both = first.when(place('r1', watcher), allied('pass'));
    expect(asl.view(both.state, 'allied').foxholes).toHaveLength(count);
    expect(asl.view(both.state, 'axis').foxholes).toHaveLength(1);
  });

  test('A12.33 a foxhole shows when its TEM is used, however far off the firer is', () => {
    const gunner = russian('r', '4-4-7', 'V3', { weapons: [{ id: 'hmg', type: 'russian-hmg' }] });
    const units = [
      gunner,
      russian('l', '8-0', 'V3'),
      german('g', '4-6-7', 'E3', { concealed: true, entrenched: true }),
    ];
    at({ ...WOODS, attacker: 'allied', units, foxholes: [{ location: 'E3', squads: 1, hiddenBy: 'axis' }] })
      .expectState({ foxholes: [{ hiddenBy: 'axis' }] })
      .dice([4, 6])
      .when(allied('fire', { firers: ['hmg', 'l'], target: 'E3' }))
      .expectEvents({ type: 'foxhole-revealed', location: 'E3' })
      .expectUnit('g', { concealed: true });
  });

  const dugIn = (more, hiddenBy?) =>
    at({
      terrain: { woods: 'E3 E4' },
      units: [
        russian('r', '4-4-7', 'V3', { weapons: [{ id: 'hmg', type: 'russian-hmg' }] }),
        russian('l', '8-0', 'V3'),
        german('g', '4-6-7', 'E3', { concealed: true, entrenched: true }),
      ],
      foxholes: [{ location: 'E3', squads: 1, ...(hiddenBy && { hiddenBy }) }],
      ...more,
    });

  test('A12.33 neither a view nor a preview gives away a hidden foxhole', () => {
    const shot = allied('fire', { firers: ['hmg', 'l'], target: 'E3' });
    const [hidden, shown] = [dugIn({ attacker: 'allied' }, 'axis'), dugIn({ attacker: 'allied' })];
    expect([hidden, shown].map((trial) => seenBy(trial, 'allied')[0].entrenched)).toEqual([undefined, true]);
    expect([hidden, shown].map((trial) => trial.preview(shot).totals.roll)).toEqual([1, 2]);
  });

  test('A12.33 a foxhole that is still hidden costs no MF to leave', () => {
    const step = axis('move', { units: ['g'], path: ['E4'] });
    dugIn({ phase: 'movement' }, 'axis')
      .when(step)
      .expectNoEvent({ on: 'leaving-foxhole' })
      .expectUnit('g', { location: 'E4', entrenched: undefined, march: { spent: 2 } });
    dugIn({ phase: 'movement' }).when(step).expectEvents({ on: 'leaving-foxhole', mf: 1 });
  });

  test('A12.33 a foxhole shows when the unit in it loses concealment', () => {
    opening([germans(1, { foxholes: 1 })])
      .when(place('g-foxhole', 'C3'), place('g1', 'C3', { entrenched: true }), axis('pass'))
      .expectNoEvent({ type: 'foxhole-revealed' })
      .when(axis('reveal', { unit: 'g1' }))
      .expectEvents({ type: 'foxhole-revealed', location: 'C3' });
  });
});

describe('reinforcements', () => {
  const entering = (count, turn, hexes?, more?) =>
    germans(count, { entry: { turn, edge: 'north', ...(hexes && { along: [{ hexes }] }) }, ...more });
  const waysIn = ({ state }) => entryPlaces(state, state.units.axis[0]).map(({ label }) => label);
  const held = (...hexes) => ({ start: { phase: 'rally', units: hexes.map((hex) => russian(hex, '4-4-7', hex)) } });

  test('A2.51 they set up offboard as the first act of their own Rally Phase', () => {
    const trial = opening([entering(1, 2)], held('Q9'));
    expect(trial.decision.kind).not.toBe('set-up');
    trial
      .passUntil({ turn: 2 })
      .expectState({ phase: 'rally', attacker: 'axis' })
      .expectPending('axis', 'set-up')
      .when(axis('pass'))
      .expectRefusal('A2.51', 'g1')
      .when(place('g1', 'Q2'))
      .expectRefusal('A2.51', 'north edge')
      .when(place('g1', 'Q1'), axis('pass'))
      .expectUnit('g1', { location: 'Q1', offboard: true });
  });

  test('A12.12 A12.11 all who enter have a "?", and each "?" of their force is a Dummy', () => {
    const trial = opening([entering(1, 1, undefined, { concealment: 2 })], held('Q3')).when(
      place('g1', 'Q1'),
      place('g-dummy', 'Q1'),
      place('g-dummy', 'S1'),
      axis('pass'),
    );
    expect(seenBy(trial, 'allied').map(({ location, type }) => [location, type])).toEqual([
      ['Q1', null],
      ['Q1', null],
      ['S1', null],
    ]);
  });

  test('A2.51 A5.1 they do not overstack offboard, but all enter by the hex that is named', () => {
    const trial = opening([entering(4, 1, ['Q1'])])
      .when(place('g1', 'P0'), place('g2', 'P0'), place('g3', 'P0'), place('g4', 'P0'))
      .expectRefusal('A2.9', 'overstacked')
      .when(place('g4', 'Q1'), axis('pass'));
    expect(waysIn(trial)).toEqual(['Q1']);
  });

  test('A2.9 a tenth of the squads that enter in a turn may Deploy first', () => {
    opening([entering(2, 1)])
      .when(axis('predeploy', { unit: 'g1' }), axis('predeploy', { unit: 'g2' }))
      .expectRefusal('A2.9', 'Only 1 squad');
  });

  test('A2.5 A2.51 a unit enters by any hex of its area that is open, and pays for its walk along the edge', () => {
    const trial = opening([entering(1, 1, ['O1', 'Q1', 'S1'])], held('Q1')).when(place('g1', 'Q1'), axis('pass'));
    expect(waysIn(trial)).toEqual(['O1', 'S1']);
    trial
      .passUntil({ phase: 'movement' })
      .when(axis('move', { units: ['g1'], path: ['R0'] }))
      .expectRefusal('A2.5')
      .when(axis('move', { units: ['g1'], path: ['S1'] }))
      .expectEvents({ type: 'moved', location: 'S1', mf: 3 });
  });

  test('A2.5 a unit may wait for the Advance Phase, but must enter in its turn', () => {
    const trial = opening([entering(1, 1, ['Q1'])])
      .when(place('g1', 'Q1'), axis('pass'))
      .passUntil({ phase: 'advance' })
      .when(axis('pass'))
      .expectRefusal('A2.5')
      .when(axis('advance', { units: ['g1'], to: 'Q1' }));
    expect(trial.state.units.axis[0].offboard).toBeUndefined();
  });

  test('A2.5 a blocked entry waits a turn, and then may be made within four hexes', () => {
    const trial = opening([entering(1, 1, ['Q1'])], held('Q1')).when(place('g1', 'Q1'), axis('pass'));
    expect(waysIn(trial)).toEqual([]);
    const later = trial.passUntil({ turn: 2 });
    expect(waysIn(later).filter((hex) => hex !== 'Q1')).toEqual(['M1', 'N0', 'O1', 'P0', 'R0', 'S1', 'T0', 'U1']);
  });

  test('A2.5 if those are blocked too, it waits another turn and has four hexes more', () => {
    const wall = held('M1', 'N0', 'O1', 'P0', 'Q1', 'R0', 'S1', 'T0', 'U1');
    const watcher = german('watcher', '8-0', 'Q9');
    const start = { ...wall.start, units: [...wall.start.units, watcher] };
    const trial = opening([entering(1, 1, ['Q1'])], { start }).when(place('g1', 'Q1'), axis('pass'));
    const waysAt = (turn) => {
      const { state } = trial.passUntil({ turn });
      return entryPlaces(state, state.units.axis[1]).map(({ label }) => label);
    };
    expect(waysAt(2)).toEqual([]);
    expect(waysAt(3)).toEqual(['I1', 'J0', 'K1', 'L0', 'V0', 'W1', 'X0', 'Y1']);
  });

  test('A2.52 a unit offboard may do nothing in the Rally Phase but Deploy with a leader', () => {
    const units = [...many('g', 2, 'german-4-6-7'), ...many('l', 1, 'german-10-3')];
    opening([entering(0, 1, undefined, { units, weapons: [{ id: 'lmg', type: 'german-lmg' }] })])
      .when(place('g1', 'Q1', { weapons: ['lmg'] }), place('l1', 'Q1'), place('g2', 'S1'), axis('pass'))
      .when(axis('transfer', { weapon: 'lmg', to: 'l1' }))
      .expectRefusal('A2.52')
      .when(axis('deploy', { unit: 'g2' }))
      .expectRefusal('A2.52')
      .dice([1, 2])
      .when(axis('deploy', { unit: 'g1', leader: 'l1' }))
      .expectUnit('g1', { type: 'german-2-4-7', offboard: true });
  });
});

describe('faulty scenarios', () => {
  const entry = { turn: 1, edge: 'north' };

  test.each([
    [{ vehicles: [{ type: 'PzIVH' }] }, 'forces[0].vehicles', 'vehicles and guns'],
    [{ guns: ['75mm'] }, 'forces[0].guns', 'vehicles and guns'],
    [{ units: [{ id: 't', type: 'german-tank' }] }, 'forces[0].units[0].type', 'vehicles and guns'],
    [{ weapons: [{ id: 'm', type: 'german-mortar' }] }, 'forces[0].weapons[0].type', 'vehicles and guns'],
    [{ units: [{ id: 'd', type: 'dummy' }] }, 'forces[0].units[0].type', 'concealment'],
    [{ weapons: [{ id: 'g1', type: 'german-lmg' }] }, 'forces[0].weapons[0].id', 'twice'],
    [{ setUp: [{ hexes: ['Z99'] }] }, 'forces[0].setUp[0].hexes[0]', 'Z99'],
    [{ setUp: [{ columns: ['A', 'HH'] }] }, 'forces[0].setUp[0].columns[1]', 'HH'],
    [{ setUp: [{ boards: ['7'] }] }, 'forces[0].setUp[0].boards[0]', '7'],
    [{ setUp: [{ terrain: ['marsh'] }] }, 'forces[0].setUp[0]', 'no Location'],
    [{ setUp: [{ hexes: ['C4'] }] }, 'forces[0].setUp', 'overstacking'],
    [{ entry, setUp: [{}] }, 'forces[0]', 'not both'],
    [{ entry: { ...entry, turn: 9 } }, 'forces[0].entry.turn', 'turn 9'],
    [{ entry: { ...entry, along: [{ hexes: ['C4'] }] } }, 'forces[0].entry.along', 'north edge'],
    [{ entry, hip: 1 }, 'forces[0].hip', 'on the map'],
  ])('a force with %j is refused', (more, path, words) => {
    expect(problemsOf([germans(4, more)])).toMatchObject([{ path, message: expect.stringContaining(words) }]);
  });

  test('an area that the first side could take from the second is refused', () => {
    expect(problemsOf([germans(1), russians(1, { setUp: [{ hexes: ['C4'] }] })])).toMatchObject([{ code: 'no-room' }]);
  });
});
