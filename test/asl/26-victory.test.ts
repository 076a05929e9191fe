import { asl, score } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { farmland } from '../../src/games/asl/data/boards/farmland.js';
import { town } from '../../src/games/asl/data/boards/town.js';
import { terrainChart } from '../../src/games/asl/data/terrain.js';
import { allied, american, at, axis, dummy, german, russian } from './positions.js';

const goal = (atLeast, ...count) => ({ count, atLeast });
const wins = (side, all, when?) => ({ side, all: [all].flat(), ...(when && { when }) });
const held = (type, ...hexes) => ({ type, in: [{ hexes }] });
const CASUALTIES = { type: 'casualties' };
const EXITS = { type: 'exits' };

const HEXES = ['U3', 'V2', 'V3'];
/** A building of three hexes and two levels, all of which count, and so does the hex of Open Ground H5. */
const building = (units, more?, scenario?) =>
  at({
    terrain: { 'stone-building': HEXES },
    [more?.rowhouses ? 'rowhouses' : 'buildings']: [HEXES],
    storeys: { 'U3 V2 V3': 1 },
    units,
    ...more,
    scenario: {
      victory: {
        conditions: [
          wins('allied', goal(1, ...['locations', 'hexes', 'buildings'].map((type) => held(type, ...HEXES, 'H5')))),
        ],
      },
      ...scenario,
    },
  });
const GERMAN_HELD = { control: { axis: [{}] } };

const holdings = ({ state }, side, viewer = 'referee') =>
  Object.values(score(state, viewer).control).map((holders) =>
    Object.keys(holders)
      .filter((name) => holders[name] === side)
      .sort(),
  );
const NOTHING = [[], [], []];

/** Declines everything until the game is over. */
const playedOut = (trial) => trial.passUntil({ outcome: {} });
const LAST_PHASE = { turn: 8, attacker: 'allied', phase: 'advance' };

describe('Control', () => {
  test('A26.11 A26.13 A26.14 a squad at ground level gains its Location, its hex and the whole building', () => {
    expect(holdings(building([russian('r', '4-4-7', 'V2')]), 'allied')).toEqual([['V2'], ['V2'], ['U3']]);
  });

  test('A26.13 a squad upstairs gains no hex', () => {
    expect(holdings(building([russian('r', '2-3-7', 'V2h1')]), 'allied')).toEqual([['V2h1'], [], ['U3']]);
  });

  test.each([
    ['a leader', russian('r', '9-1', 'V2')],
    ['a hero', russian('r', 'hero', 'V2')],
    ['a broken squad', russian('r', '4-4-7', 'V2', { broken: true })],
    ['a berserk squad', russian('r', '4-4-7', 'V2', { berserk: true })],
    ['an unarmed squad', russian('r', '4-4-7', 'V2', { unarmed: true })],
    ['a Dummy', dummy('r', 'allied', 'V2')],
  ])('A26.11 %s gains nothing', (_, unit) => {
    expect(holdings(building([unit]), 'allied')).toEqual(NOTHING);
  });

  test.each([
    ['a leader elsewhere in the building', german('g', '8-0', 'U3'), [['V2'], ['V2'], []]],
    ['a broken squad upstairs', german('g', '4-6-7', 'V2h1', { broken: true }), [['V2'], [], []]],
    ['a leader in the Location', german('g', '8-0', 'V2'), NOTHING],
    ['an unarmed squad', german('g', '4-6-7', 'V2h1', { unarmed: true }), [['V2'], ['V2'], ['U3']]],
    ['a prisoner', german('g', '4-6-7', 'V2', { guard: 'r' }), [['V2'], ['V2'], ['U3']]],
  ])('A26.11 A26.13 A26.14 an enemy denies only what he shares, if armed: %s', (_, enemy, gained) => {
    expect(holdings(building([russian('r', '4-4-7', 'V2'), enemy]), 'allied')).toEqual(gained);
  });

  test('A26.1 A26.11 Control is gained in passing, and lasts until the enemy gains it', () => {
    const passed = building([german('g', '4-6-7', 'H4')], {
      phase: 'movement',
    })
      .when(axis('move', { units: ['g'], path: ['H5', 'H6'] }))
      .expectEvents({ type: 'control-gained', side: 'axis', of: 'hexes', places: ['H5'] })
      .expectUnit('g', { location: 'H6' });
    expect(holdings(passed.passUntil({ turn: 2 }), 'axis')).toEqual([['H5'], ['H5'], []]);
    expect(holdings(building([russian('r', '4-4-7', 'H5')], {}, GERMAN_HELD), 'axis')[1]).toEqual(HEXES);
  });

  test('A26.11 A26.14 an enemy in Bypass of a building is not in it, and no longer denies it', () => {
    const shared = building([russian('r', '4-4-7', 'V2h1'), german('g', '8-0', 'U3')], { phase: 'movement' });
    const after = (step) => holdings(shared.when(axis('move', { units: ['g'], path: [step] })), 'allied')[2];
    expect([after('V3'), after({ to: 'V3', bypass: ['U4'] })]).toEqual([[], ['U3']]);
  });

  test('A26.11 nothing is gained in Bypass', () => {
    const victory = { conditions: [wins('axis', goal(1, held('hexes', 'H5')))] };
    const trial = at({
      terrain: { 'wooden-building': 'H5' },
      units: [german('g', '4-6-7', 'H4')],
      phase: 'movement',
      scenario: { victory },
    })
      .when(axis('move', { units: ['g'], path: [{ to: 'H5', bypass: ['I5'] }, 'I6'] }))
      .expectUnit('g', { location: 'I6' });
    expect(holdings(trial, 'axis')).toEqual(NOTHING);
  });

  const force = (side, type, columns) => ({ id: side, side, units: [{ id: type, type }], setUp: [{ columns }] });

  test('A26.11 a side starts with its set-up area, but for what both may set up in', () => {
    const forces = [force('axis', 'german-4-6-7', ['A', 'U']), force('allied', 'russian-4-4-7', ['U', 'GG'])];
    const trial = building([], {}, { start: {}, forces });
    expect(holdings(trial, 'axis')).toEqual([['H5'], ['H5'], []]);
    expect(holdings(trial, 'allied')).toEqual([['V2', 'V2h1', 'V3', 'V3h1'], ['V2', 'V3'], []]);
  });

  test('A26.11 a side that alone sets up on the map starts with all of it', () => {
    const trial = building([], {}, { start: {}, forces: [force('axis', 'german-4-6-7', ['A', 'B'])] });
    expect(holdings(trial, 'axis').slice(1)).toEqual([['H5', ...HEXES], ['U3']]);
  });

  test('A2.3 a hex that is half on another board does not count as one of a board’s', () => {
    const map = { boards: [{ board: town }, { board: farmland }], terrain: terrainChart };
    const victory = { conditions: [wins('axis', goal(1, { type: 'hexes', in: [{ boards: ['1'] }] }))] };
    const units = [german('a', '4-6-7', '1B0'), german('b', '4-6-7', '1B10')];
    expect(holdings(at({ units, scenario: { map, victory } }), 'axis')[1]).toEqual(['1B0']);
  });
});

describe('the building of the worked example', () => {
  test('A26.14-1 a squad gains each Location that it enters, but a hex only from the ground', () => {
    const entered = building(
      [russian('r', '4-4-7', 'W2')],
      { phase: 'movement', attacker: 'allied' },
      GERMAN_HELD,
    ).when(allied('move', { units: ['r'], path: ['V2'], doubleTime: true }));
    expect(holdings(entered, 'allied')).toEqual([['V2'], ['V2'], ['U3']]);
    const upstairs = entered.when(allied('move', { path: ['V2h1', 'V3h1'] }));
    expect(holdings(upstairs, 'allied')).toEqual([['V2', 'V2h1', 'V3h1'], ['V2'], ['U3']]);
  });

  /** The Russian has been through V2 and both upper Locations, and lies broken in one of them. */
  const afterRout = (attacker, more) =>
    building([russian('r', '4-4-7', 'V2h1', { broken: true }), attacker], more, {
      control: { allied: [{ locations: ['V2', 'V2h1', 'V3h1'] }], axis: [{ locations: ['U3', 'U3h1', 'V3'] }] },
    });

  test.each([{}, { rowhouses: [HEXES] }])(
    'A26.14-2 a broken squad denies hex and building until it dies: %j',
    (more) => {
      const trial = afterRout(german('g', '5-4-8', 'V2'), more);
      expect(holdings(trial, 'axis')).toEqual([['U3', 'U3h1', 'V2', 'V3'], ['U3', 'V3'], []]);
      const killed = trial
        .dice([1, 2], [6, 6])
        .when(axis('fire', { firers: ['g'], target: 'V2h1' }))
        .expectUnit('r', null);
      expect(holdings(killed, 'axis')).toEqual([['U3', 'U3h1', 'V2', 'V3'], HEXES, ['U3']]);
      expect(holdings(killed, 'allied')).toEqual([['V2h1', 'V3h1'], [], []]);
    },
  );

  test.each([
    [{}, []],
    [{ rowhouses: [HEXES] }, ['V3h1']],
  ])('A26.14-3 Mopping Up wins a whole building, but one house of a row: %j', (more, left) => {
    const trial = afterRout(german('g', '5-4-8', 'V2'), more)
      .when(axis('mop-up', { units: ['g'] }))
      .expectUnit('r', { guard: 'g' });
    expect(holdings(trial, 'allied')).toEqual([left, [], []]);
    expect(holdings(trial, 'axis').slice(1)).toEqual([HEXES, ['U3']]);
  });
});

describe('concealed units', () => {
  const seen = ({ state }, side) => [asl.view(state, side), score(state, side)];

  test('A26.15 what a concealed squad gains is secret until the end', () => {
    const [real, sham] = [russian('r', '4-4-7', 'V2', { concealed: true }), dummy('r', 'allied', 'V2')].map((unit) =>
      building([unit], LAST_PHASE),
    );
    expect(holdings(real, 'allied')).toEqual([['V2'], ['V2'], ['U3']]);
    expect(seen(real, 'axis')).toEqual(seen(sham, 'axis'));
    const end = playedOut(real).expectEvents({ type: 'control-gained', rule: 'A26.15' }, { type: 'game-ended' });
    expect(holdings(end, 'allied', 'axis')).toEqual([['V2'], ['V2'], ['U3']]);
    expect([end, playedOut(sham)].map(({ state }) => state.outcome.winner)).toEqual(['allied', 'axis']);
  });

  test('A26.15 it is declared when the squad shows itself', () => {
    building([russian('r', '4-4-7', 'V2', { concealed: true })], LAST_PHASE)
      .when(allied('reveal', { unit: 'r' }))
      .expectEvents({ type: 'control-gained', side: 'allied', of: 'buildings' });
  });

  test('A26.15 a hidden unit denies Control in secret, and a Dummy does not deny it', () => {
    const against = (enemy) => building([russian('r', '4-4-7', 'V2'), enemy], LAST_PHASE, GERMAN_HELD);
    const hidden = against(german('g', '8-0', 'U3h1', { hidden: true }));
    expect([holdings(hidden, 'allied')[2], holdings(hidden, 'allied', 'allied')[2]]).toEqual([[], ['U3']]);
    expect(asl.view(hidden.state, 'allied').control.buildings).toEqual({ U3: 'allied' });
    expect(holdings(playedOut(hidden), 'axis', 'allied')[2]).toEqual(['U3']);
    expect(holdings(against(dummy('g', 'axis', 'U3h1')), 'allied')[2]).toEqual(['U3']);
  });
});

describe('Victory Points', () => {
  const points = ({ state }) => score(state, 'spectator');
  const exits = [{ side: 'axis', edge: 'north', along: [{ columns: ['A', 'M'] }] }];
  const victory = { exits, conditions: [wins('axis', goal(99, EXITS))] };
  const leaving = (units, scenario = { victory }) =>
    at({ units, phase: 'movement', scenario }).when(axis('move', { units: [units[0].id], path: [{ exit: true }] }));

  /** 8 FP at point-blank range, with a Final DR of 2 or less. */
  const shotAt = (victim, more?) =>
    at({ units: [german('g', '8-3-8', 'C4'), german('l', '10-3', 'C4'), ...[victim].flat()], ...more });
  const kill = (trial) => trial.dice([1, 2]).when(axis('fire', { firers: ['g', 'l'], target: 'C5' }));

  test.each([
    ['4-4-7', 2],
    ['crew-2-2-8', 2],
    ['2-3-7', 1],
    ['hero', 1],
    ['6+1', 1],
    ['8-0', 1],
    ['9-1', 2],
    ['10-3', 4],
  ])('A26.211 A26.22 A26.221 eliminating a %s is worth %i', (type, value) => {
    const trial = kill(shotAt(russian('r', type, 'C5'))).expectUnit('r', null);
    expect(points(trial).casualtyPoints).toEqual({ axis: value, allied: 0 });
  });

  test('A26.211 a wounded leader is worth as much as ever', () => {
    expect(points(kill(shotAt(russian('r', '9-2', 'C5', { wounded: true })))).casualtyPoints.axis).toBe(3);
  });

  const checking = (victim, roll, more?) =>
    at({ units: [german('g', '4-6-7', 'C2'), victim], ...more })
      .dice([2, 4], roll)
      .when(axis('fire', { firers: ['g'], target: 'C5' }));

  test('A26.221 breaking a squad is worth nothing, and reducing it 1', () => {
    const broken = checking(russian('r', '4-4-7', 'C5'), [4, 5]).expectUnit('r', { broken: true });
    const reduced = checking(russian('r', '4-4-7', 'C5', { broken: true }), [4, 5]);
    expect([broken, reduced].map((trial) => points(trial).casualtyPoints.axis)).toEqual([0, 1]);
  });

  test('A26.21 a leader who has been Replaced is worth what he now is', () => {
    const units = [german('g', '4-6-7', 'C2'), german('h', '8-3-8', 'C6'), german('l', '10-3', 'C6')];
    const trial = at({ units: [...units, russian('r', '8-1', 'C5', { elr: 0 })] })
      .dice([2, 4], [5, 6])
      .when(axis('fire', { firers: ['g'], target: 'C5' }))
      .expectUnit('r', { type: 'russian-8-0' })
      .dice([1, 2])
      .when(axis('fire', { firers: ['h', 'l'], target: 'C5' }));
    expect(points(trial).casualtyPoints.axis).toBe(1);
  });

  const prisoners = [german('g', '4-6-7', 'C1'), russian('r', '4-4-7', 'C1', { guard: 'g' })];

  test('A26.222 prisoners count once during play, and double at the end', () => {
    const conditions = [wins('allied', goal(4, { type: 'losses' }), 'immediately')];
    const trial = at({ units: prisoners, ...LAST_PHASE, scenario: { victory: { conditions } } });
    expect([trial.state.outcome, points(trial).casualtyPoints.axis]).toEqual([null, 2]);
    expect(points(playedOut(trial)).casualtyPoints.axis).toBe(4);
  });

  test('A26.22 A26.222 each side scores what it eliminates, and prisoners whom their captors kill count once', () => {
    const units = [
      german('g', '4-6-7', 'C1', { melee: true }),
      russian('r', '4-4-7', 'C1', { guard: 'g' }),
      russian('m', '2-3-7', 'C1', { melee: true }),
      german('a', '8-3-8', 'C2'),
      german('l', '10-3', 'C2'),
    ];
    const trial = at({ units })
      .dice([1, 2])
      .when(axis('fire', { firers: ['a', 'l'], target: 'C1' }));
    expect(points(trial).casualtyPoints).toEqual({ axis: 3, allied: 2 });
  });

  test('A26.222 prisoners whom their own side kills count double at once', () => {
    const units = [...prisoners, american('a', '7-4-7', 'C2'), american('l', '10-3', 'C2')];
    const trial = at({ units, attacker: 'allied' })
      .dice([1, 2])
      .when(allied('fire', { firers: ['a', 'l'], target: 'C1' }))
      .expectUnit('r', null);
    expect(points(trial).casualtyPoints).toEqual({ axis: 4, allied: 2 });
  });

  test.each([
    ['4-6-7', 2],
    ['9-2', 3],
    ['hero', 0],
  ])('A26.23 A26.211 a %s that leaves by the exit area earns %i', (type, value) => {
    const trial = leaving([german('g', type, 'C1')]).expectUnit('g', null);
    expect(points(trial)).toMatchObject({ exitPoints: { axis: value }, casualtyPoints: { allied: 0 } });
  });

  test('A26.221 a unit that leaves anywhere else counts as eliminated', () => {
    for (const hex of ['Q1', 'C10']) {
      const trial = leaving([german('g', '4-6-7', hex)]).expectEvents({ type: 'left-map', rule: 'A26.221', lost: 2 });
      expect(points(trial)).toMatchObject({ exitPoints: { axis: 0 }, casualtyPoints: { allied: 2 } });
    }
  });

  test('A26.221 a Guard who takes prisoners off is not lost, and they stay captured', () => {
    const trial = leaving(prisoners.map((unit) => ({ ...unit, location: 'Q1' }))).expectUnit('r', null);
    expect(points(trial)).toMatchObject({ exitPoints: { axis: 0 }, casualtyPoints: { axis: 2, allied: 0 } });
  });

  test('A26.23 prisoners taken through the exit area count once, and double at the end', () => {
    const trial = leaving(prisoners, { victory, turns: 1, halfTurn: true });
    expect([trial, playedOut(trial)].map((each) => points(each).exitPoints.axis)).toEqual([4, 6]);
  });

  test('A26.23 a Dummy that leaves is worth nothing', () => {
    const trial = leaving([dummy('d', 'axis', 'C1')]).expectUnit('d', null);
    expect(points(trial)).toMatchObject({ exitPoints: { axis: 0 }, casualtyPoints: { allied: 0 } });
  });

  test('A26.23 an immediate condition ends the game as the unit leaves', () => {
    leaving([german('g', '4-6-7', 'C1')], {
      victory: { exits, conditions: [wins('axis', goal(2, EXITS), 'immediately')] },
    })
      .expectState({ phase: 'movement', outcome: { winner: 'axis', rule: 'A26.23' } })
      .expectEvents({ type: 'game-ended', winner: 'axis' });
  });

  test.each([
    [2, { winner: 'axis', rule: 'A26.22' }],
    [3, null],
  ])('A26.22 a cap of %i is reached, or not, by the loss of a squad', (cap, outcome) => {
    const capped = { conditions: [wins('allied', goal(1, CASUALTIES))], caps: { allied: cap } };
    const trial = kill(shotAt(russian('r', '4-4-7', 'C5'), { scenario: { victory: capped } }));
    expect(trial.state.outcome).toEqual(outcome);
  });
});

describe('the end of the game', () => {
  const units = [german('a', '4-6-7', 'C4', { hidden: true }), german('b', '4-6-7', 'C5', { hidden: true })];
  const game = (scenario, options?) => at({ units, scenario: { turns: 2, ...scenario } }, options);
  const ending = (conditions, more?) => playedOut(game({ victory: { conditions, ...more } })).state;
  const hexes = (atLeast, ...names) => goal(atLeast, held('hexes', ...names));
  const [met, unmet] = [hexes(2, 'C4', 'C5', 'C6'), hexes(3, 'C4', 'C5', 'C6')];

  test('A3.9 the game ends after the last Player Turn, which in a half turn is the first', () => {
    expect(playedOut(game({})).state).toMatchObject({ turn: 2, attacker: 'allied', outcome: { winner: null } });
    expect(playedOut(game({ halfTurn: true })).state).toMatchObject({ turn: 2, attacker: 'axis' });
  });

  test('A26.3 a side with no conditions wins by denying the enemy his', () => {
    expect(ending([wins('axis', met)]).outcome).toEqual({ winner: 'axis', rule: 'A26.1' });
    expect(ending([wins('axis', unmet)]).outcome).toEqual({ winner: 'allied', rule: 'A26.3' });
  });

  test('A26.3 if both have conditions and neither meets them, it is a draw unless the scenario says', () => {
    const conditions = [wins('axis', unmet), wins('allied', met)];
    expect(ending(conditions).outcome.winner).toBeNull();
    expect(ending(conditions, { otherwise: 'axis' }).outcome.winner).toBe('axis');
  });

  test.each([
    [{ all: [met, unmet] }, 'allied'],
    [{ any: [unmet, met] }, 'axis'],
    [{ all: [met], any: [unmet] }, 'allied'],
    [{ all: [goal(4, { ...held('hexes', 'C4'), worth: 3 }, held('locations', 'C5', 'C6'))] }, 'axis'],
    [{ all: [{ count: [held('hexes', 'C4', 'C5')], atMost: 1 }] }, 'allied'],
  ])('A26.2 goals are summed and combined: %#', (condition, winner) => {
    expect(ending([{ side: 'axis', ...condition }]).outcome.winner).toBe(winner);
  });

  test.each([
    ['player-turn-end', 1, 'axis'],
    ['game-turn-end', 1, 'allied'],
    ['game-end', 2, 'allied'],
  ])('A26.1 a condition for the %s is judged only then', (when, turn, attacker) => {
    expect(ending([wins('axis', met, when)])).toMatchObject({ turn, attacker, outcome: { winner: 'axis' } });
  });

  test('A26.4 only the side that is given the Balance has its provision', () => {
    const scenario = {
      victory: { conditions: [wins('axis', unmet)] },
      balance: {
        axis: { summary: 'Two hexes will do.', victory: { conditions: [wins('axis', met)] } },
        allied: { summary: 'The German ELR is 2.', elr: { axis: 2 } },
      },
    };
    const results = ['none', 'axis', 'allied'].map((balance) => playedOut(game(scenario, { balance })).state);
    expect(results.map(({ outcome, elr }) => [outcome.winner, elr.axis])).toEqual([
      ['allied', 5],
      ['axis', 5],
      ['allied', 2],
    ]);
  });

  test.each([
    [{ side: 'axis' }, '', 'needs goals'],
    [wins('axis', { count: [CASUALTIES] }), '.all[0]', 'atLeast'],
    [wins('axis', hexes(2, 'C4')), '.all[0].atLeast', 'only 1'],
    [wins('axis', hexes(1, 'C44')), '.all[0].count[0].in[0].hexes[0]', 'C44'],
    [wins('axis', goal(1, held('buildings', 'C4'))), '.all[0].count[0].in', 'no buildings'],
    [wins('axis', goal(1, EXITS)), '.all[0].count[0]', 'exits'],
  ])('a condition that cannot be judged or met is refused: %#', (condition, path, words) => {
    const scenario = asl.sketch({ scenario: { victory: { conditions: [condition] } } }).right;
    expect(asl.setup(scenario, { seed: 's' }).left).toMatchObject([
      { path: `victory.conditions[0]${path}`, message: expect.stringContaining(words) },
    ]);
  });
});
