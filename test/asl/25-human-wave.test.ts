import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, american, axis, dummy, german, russian, weapon } from './positions.js';
import { blows, defence, fire, guns } from './shots.js';

const dr = (total) => [Math.ceil(total / 2), Math.floor(total / 2)];
const squads = (ids, hex, more?) => ids.split(' ').map((id) => russian(id, '4-4-7', hex, more));
const step = (ids, to, more?) => allied('move', { units: ids.split(' '), path: [to], ...more });
const wave = (units, heading) => allied('wave', { units: units.split(' '), ...heading });

/** The DEFENDER declines until the ATTACKER is asked, or until he is himself asked about `hex`. */
function hold(trial, hex?) {
  const { side, kind, hexes, decline } = trial.decision;
  return side === 'allied' || (kind === 'first-fire' && hexes[0] === hex) ? trial : hold(trial.when(decline), hex);
}

const waysOf = (trial, id) =>
  trial
    .legal()
    .flatMap(({ type, units, path }) => (type === 'move' && units[0] === id ? path : []))
    .sort();

describe('a wave against O3', () => {
  const ALL = 'a b c d e f l g h';
  const start = (more = []) =>
    defence(
      [
        ...squads('a b', 'O1'),
        ...squads('c d', 'P1'),
        ...squads('e f', 'Q2'),
        russian('l', '8-0', 'Q2'),
        ...squads('g h', 'R2'),
        german('s', '4-6-7', 'O3', guns('mmg')),
        german('k', '8-1', 'O3'),
        ...more,
      ],
      { hedges: ['Q2-P2', 'R2-Q3'] },
    );
  const declared = () => start().when(wave(ALL, { target: 'O3', clock: 7, hand: 'left' }));
  const firstImpulse = () =>
    declared().when(step('a b', 'N1'), step('c d', 'O2'), step('e f l', 'P2'), step('g h', 'Q3'));
  const spray = fire('mmg k', 'O2', { spray: 'P2' });
  const firstShot = () => firstImpulse().dice([5, 4]).when(fire('s', 'N1'));
  const secondShot = () => hold(firstShot(), 'O2').dice([2, 6], dr(7), dr(7), dr(9), dr(7), dr(7)).when(spray);
  const thirdShot = () =>
    hold(secondShot(), 'O2').dice([2, 3], 3, 3, 1, 1, 6, 5, dr(6), dr(5), dr(6), dr(7), dr(7)).when(spray);
  const secondImpulse = () =>
    hold(thirdShot()).when(step('e', 'O3'), step('c', 'O3'), step('d a b', 'N2'), step('g h', 'P3'));

  test('A25.231-1 five lines pass through the chain and the target', () => {
    const picked = start().when(...ALL.split(' ').map((counter) => allied('select', { counter })));
    const headings = picked.legal().flatMap(({ type, clock, hand }) => (type === 'wave' ? [[clock, hand]] : []));
    expect(headings).toEqual([
      [6, undefined],
      [7, 'left'],
      [7, 'right'],
      [8, undefined],
      [9, 'right'],
    ]);
    picked.when(allied('wave', { target: 'O3', clock: 5 })).expectRefusal('A25.231');
  });

  test('A25.2311-1 an Alternate Hex Grain has two Forward hexes and two Side hexes, and a Hex Grain three and none', () => {
    const units = [...squads('a b', 'P2'), ...squads('c d', 'P1'), ...squads('e f', 'Q2'), russian('l', '8-0', 'P1')];
    const heading = (clock, hand?) =>
      defence([...units, german('s', '4-6-7', 'N3'), german('t', '4-6-7', 'O4')]).when(
        wave('a b c d e f l', { target: clock === 7 ? 'O4' : 'N3', clock, hand }),
      );
    expect(waysOf(heading(7, 'right'), 'a')).toEqual(['O3', 'P3']);
    expect(waysOf(heading(8), 'a')).toEqual(['O2', 'O3', 'P3']);
  });

  test('A25.232 A25.2321 all move before any is fired on, all pay the highest MF, and those who stray take Range counters', () => {
    const trial = firstImpulse()
      .expectEvents({ type: 'range-counter', unit: 'a', on: true }, { type: 'impulse-made', number: 1, mf: 2 })
      .expectUnit('a', { march: { spent: 2 }, surge: { ranged: true } })
      .expectUnit('c', { surge: { ranged: true } })
      .expectUnit('e', { surge: { ranged: undefined } });
    expect(trial.decision).toMatchObject({ kind: 'first-fire', hexes: ['N1'] });
  });

  test('A25.23-1 a PTC does nothing to a wave', () => {
    const trial = firstShot()
      .expectEvents({ type: 'fire-result', result: 'PTC' })
      .expectNoEvent({ type: 'task-check' });
    expect(blows(trial)).toEqual([[4, -2]]);
    trial.expectUnit('s', { fired: 'first' });
  });

  test('A25.23-2 Spraying Fire hits two of its Locations, its morale is one higher, and it takes no LLTC', () => {
    const trial = secondShot()
      .expectEvents(
        { type: 'morale-check', unit: 'c', morale: 8, passed: true },
        { unit: 'l', morale: 9, passed: false },
      )
      .expectNoEvent({ type: 'task-check' })
      .expectUnit('l', { broken: true })
      .expectUnit('e', { pinned: undefined });
    expect(blows(trial)).toEqual([
      [5, -3],
      [5, -3],
    ]);
  });

  test('A25.23-3 a broken unit has lost the morale, and two shots are all that a MG has in an Impulse of 2 MF', () => {
    const trial = thirdShot()
      .expectEvents(
        { type: 'fire-result', result: 'K/2' },
        { type: 'morale-check', rule: 'A10.2', unit: 'f', morale: 7, passed: true },
      )
      .expectNoEvent({ rule: 'A10.2', unit: 'e' })
      .expectUnit('c', { type: 'russian-2-3-7', broken: undefined })
      .expectUnit('d', { type: 'russian-2-3-7', broken: undefined })
      .expectUnit('l', null)
      .expectUnit('f', { broken: true })
      .expectUnit('s', { weapons: [{ fired: undefined }] });
    hold(trial, 'P2').when(fire('mmg k', 'P2')).expectRefusal('A25.232');
  });

  test('A25.233-1 one unit must enter the enemy Location, which frees the rest, and the enemy must fire on those who do', () => {
    const trial = hold(thirdShot()).expectUnit('f', { surge: undefined });
    expect(waysOf(trial, 'd')).toEqual(['O3']);
    trial.when(step('d', 'N2')).expectRefusal('A25.233');
    expect(waysOf(trial.when(step('e', 'O3')), 'd')).toEqual(['N2', 'O3']);
    const entered = hold(secondImpulse(), 'O3').expectUnit('d', { surge: { ranged: true } });
    for (const id of ['a', 'b', 'c']) entered.expectUnit(id, { surge: { ranged: undefined } });
    expect(entered.decision.units).toEqual(['c', 'e']);
    entered.when(axis('pass')).expectRefusal('A8.312');
  });

  test('A25.2322-1 A25.234 those among the enemy have finished, and the rest go on without turning back', () => {
    const trial = hold(hold(secondImpulse(), 'O3').dice([6, 3], dr(3), dr(3)).when(fire('s mmg', 'O3')));
    expect(trial.decision).toMatchObject({ kind: 'impulse', units: ['a', 'b', 'd', 'g', 'h'] });
    trial.when(allied('pass')).expectRefusal('A25.232');
    expect(waysOf(trial, 'g')).toEqual(['O3', 'O4', 'P4']);
    expect(waysOf(trial, 'a')).toEqual(['M3', 'N3', 'O3']);
    expect(waysOf(trial, 'd')).toEqual(['N3']);
    trial.when(step('d', 'M3')).expectRefusal('A25.2321').when(step('d', 'O3')).expectRefusal('A25.2322');
    const third = trial.dice([6, 6]).when(step('a', 'M3'), step('b d', 'N3'), step('g', 'O3'), step('h', 'P4'));
    third.expectUnit('a', { surge: { ranged: true } });
    const last = hold(third, 'O3').dice([3, 1]).when(fire('s', 'O3'));
    last.expectEvents({ type: 'fire-result', firepower: 13.5, units: ['g'] });
    expect(waysOf(hold(last), 'd')).toEqual(['M4', 'N4']);
  });
});

describe('a wave down column D', () => {
  const LINE = 'a b c d e f l';
  const chain = (more?) => [
    ...squads('a b', 'C2', more),
    ...squads('c d', 'D1'),
    ...squads('e f', 'E2'),
    russian('l', '8-0', 'D1'),
  ];
  const far = german('s', '4-6-7', 'D9', { broken: true });
  const south = { target: 'D9', clock: 6 };
  const launched = (units, sketch?) => defence(units, sketch).when(wave(LINE, south));
  const onward = (trial, row) =>
    trial.when(step('a b', `C${row + 1}`), step('c d l', `D${row}`), step('e f', `E${row + 1}`));
  const run = (trial, ...rows) => rows.reduce((each, row) => hold(onward(each, row)), trial);

  test('A25.23 it needs three linked hexes, two MMC a hex, a leader, and an enemy in sight within eight hexes', () => {
    const trial = defence([...chain(), ...squads('x y', 'H2'), russian('m', '7-0', 'B1'), far]);
    trial.when(wave('a b c d l', south)).expectRefusal('A25.23', '3 or more hexes');
    trial.when(wave('a b c d x y l', south)).expectRefusal('A25.23', 'a chain');
    trial.when(wave('a b c d e l', south)).expectRefusal('A25.23', 'on average');
    trial.when(wave('a b c d e f', south)).expectRefusal('A25.23', 'a leader');
    trial.when(wave(LINE, { ...south, target: 'D8' })).expectRefusal('A25.23', 'No unit');
    defence([...chain(), { ...far, location: 'D10' }])
      .when(wave(LINE, { ...south, target: 'D10' }))
      .expectRefusal('A25.23', 'in reach');
  });

  test.each([
    ['pinned', chain({ pinned: true }), 'A25.23'],
    ['broken', chain({ broken: true }), 'A25.23'],
    ['ADJACENT to the enemy', [...chain(), german('t', '4-6-7', 'B2')], 'A25.23'],
    ['American', [american('a', '6-6-6', 'C2'), ...chain().slice(1)], 'A25.23'],
    [
      'over its IPC',
      [russian('a', '4-4-7', 'C2', { weapons: [weapon('mg', 'russian-hmg')] }), ...chain().slice(1)],
      'A25.232',
    ],
  ])('A25.23 a unit that is %s cannot join', (_, units, rule) => {
    launched([...units, far]).expectRefusal(rule);
  });

  test('A25.23 units of several hexes can be selected only while a wave could still be made of them', () => {
    const picks = (units) =>
      defence([...units, far])
        .when(allied('select', { counter: 'a' }))
        .legal()
        .flatMap(({ counter }) => counter ?? []);
    expect(picks([...chain(), ...squads('x', 'F2'), ...squads('y z', 'K2')])).toEqual(['b', 'c', 'd', 'e', 'f', 'l']);
    expect(picks([...chain(), ...squads('x', 'F2'), ...squads('y z w', 'G2')])).toContain('x');
    expect(picks(chain().slice(0, -1))).toEqual(['b']);
  });

  test('A25.23 its units lose concealment, and make no Heat of Battle DR', () => {
    const trial = launched([...chain({ concealed: true }), german('s', '4-6-7', 'D9')]).expectUnit('a', {
      concealed: undefined,
    });
    onward(trial, 2)
      .dice([4, 3], [1, 1], [1, 1])
      .when(fire('s', 'C3'))
      .expectEvents({ type: 'morale-check', unit: 'a', dice: [1, 1] })
      .expectNoEvent({ type: 'heat-of-battle' });
  });

  test('A25.232 A25.234 it has 8 MF, even by road, and when they are spent it is over and its units may advance', () => {
    const road = ['D1', 'D2', 'D3', 'D4', 'D5', 'D6', 'D7', 'D8', 'D9', 'D10'];
    const trial = launched([...chain(), far], { roads: [road], terrain: { brush: 'C3' } });
    trial
      .when(step('a', 'C3', { assault: true }))
      .expectRefusal('A25.232')
      .when(step('a', 'C1'))
      .expectRefusal('A25.232');
    const over = run(trial, 2, 3, 4, 5, 6, 7, 8).expectState({ wave: null }).expectPending('allied', 'move');
    over.when(step('c', 'D9')).expectRefusal('A4.2');
    over
      .passUntil({ phase: 'advance' })
      .when(allied('advance', { units: ['a'], to: 'C10' }))
      .expectUnit('a', { waved: true, elated: true });
  });

  test('A25.23 its units are Lax, and one higher in morale, until the end of the Player Turn', () => {
    const units = [...chain(), german('s', '4-6-7', 'D9', { concealed: true }), german('t', '4-6-7', 'G10')];
    const over = run(launched(units, { terrain: { brush: 'C3', woods: 'D9' } }), 2, 3, 4, 5, 6, 7, 8);
    const shot = over.passUntil({ phase: 'defensive-fire' }).dice([4, 2], dr(3), dr(3)).when(fire('t', 'E9'));
    shot.expectEvents({ type: 'morale-check', unit: 'e', morale: 8 });
    const ambush = shot.passUntil({ phase: 'advance' }).when(allied('advance', { units: ['c'], to: 'D9' }));
    const rolled = ambush.dice(3, 3).passUntil({ fight: { location: 'D9' } });
    expect(JSON.stringify(rolled.events)).toContain('Lax');
    over.passUntil({ attacker: 'axis' }).expectUnit('a', { waved: undefined, elated: undefined });
  });

  test('A25.232 a wounded SMC holds nobody back, and ends pinned and CX if the Impulse costs more than he has', () => {
    const units = [...chain().slice(0, -1), russian('l', '8-0', 'D1', { wounded: true }), far];
    run(launched(units, { terrain: { brush: 'C3 C4' } }), 2, 3)
      .expectUnit('l', { location: 'D3', pinned: true, cx: true, surge: undefined })
      .expectPending('allied', 'impulse');
  });

  test('A25.232 Residual FP attacks all who enter its Location in an Impulse, before any First Fire', () => {
    const units = [...chain(), ...squads('x', 'E4'), german('t', '8-3-8', 'D6'), far];
    const baited = defence(units).when(step('x', 'E3')).dice([6, 5]).when(fire('t', 'E3'));
    const trial = hold(hold(baited).when(allied('pass'))).when(wave(LINE, south));
    onward(trial.dice([6, 5]), 2).expectEvents({ type: 'fire-result', rule: 'A8.2', units: ['e', 'f'] });
  });

  test('A25.233 a lone SMC is overrun at the usual cost, with no NTC and no flight', () => {
    const fight = run(launched([...chain(), far, german('k', '8-0', 'D3')]), 2)
      .when(step('c d l', 'D3'), step('a b', 'C4'), step('e f', 'E4'))
      .expectEvents({ type: 'impulse-made', mf: 1 })
      .passUntil({ fight: { location: 'D3' } })
      .expectNoEvent({ type: 'task-check' });
    fight
      .when(allied('pass'), allied('attack', { attackers: ['c', 'd'], defenders: ['k'] }))
      .dice([2, 3])
      .when(axis('pass'))
      .expectUnit('k', null)
      .expectUnit('c', { surge: { began: 'D3' } })
      .expectPending('allied', 'impulse');
  });

  test('A25.233 A12.15 a SMC who is found first is not overrun if a concealed squad is with him', () => {
    const lurking = [german('k', '8-0', 'D3', { concealed: true }), german('t', '4-6-7', 'D3', { concealed: true })];
    const met = run(launched([...chain(), far, ...lurking]), 2)
      .when(step('c d l', 'D3'), step('a b', 'C4'))
      .dice(6, 1)
      .when(step('e f', 'E4'))
      .expectUnit('k', { concealed: undefined })
      .expectUnit('t', { concealed: true });
    hold(met).expectUnit('t', { concealed: undefined }).expectPending('allied', 'impulse');
  });

  test('A25.233 A12.15 it stays among a concealed enemy that it finds, and runs on through a Dummy', () => {
    const lurking = [dummy('q', 'axis', 'C4'), german('t', '4-6-7', 'E4', { concealed: true })];
    const met = onward(run(launched([...chain(), far, ...lurking]), 2), 3).expectUnit('q', null);
    const after = hold(hold(met, 'E4').dice([6, 5], dr(3), dr(3)).when(fire('t', 'E4')));
    after.expectUnit('e', { location: 'E4', surge: undefined });
    expect(after.decision.units).toEqual(['a', 'b', 'c', 'd', 'l']);
  });

  test('A25.232 a game saved in the middle of an Impulse goes on as it would have', () => {
    const { state } = launched([...chain(), far]).when(step('a', 'C3'));
    const loaded = asl.load(asl.save(state)).right;
    expect(asl.legal(loaded, 'allied')).toEqual(asl.legal(state, 'allied'));
  });
});
