import { describe, expect, test } from 'vitest';
import { axis, german, russian, weapon } from './positions.js';
import { broken, declining, DM, ended, pass, position, rout, routing } from './routs.js';

const squad = (id, location, more?) => german(id, '4-6-7', location, more);

/** Whether a step from E5 to E6 is Interdicted, which play and the preview must agree on. */
function isInterdicted(enemies, sketch = {}, more = {}) {
  const start = routing({ units: [broken('r', 'E5'), ...enemies], ...sketch });
  const order = rout('r', 'E6', more);
  const isForeseen = start.preview(order).totals.interdictions === 1;
  if (isForeseen) start.dice([1, 2]).when(order).expectEvents({ type: 'interdicted', location: 'E6' });
  else start.when(order).expectNoEvent({ type: 'interdicted' });
  return isForeseen;
}

describe('Interdiction', () => {
  const crossing = (...more) =>
    routing({
      terrain: { woods: 'E8' },
      units: [broken('r', 'E5'), squad('a', 'E2'), squad('b', 'E2', { fired: 'final' }), ...more],
    });

  test('A10.53 each Open Ground hex brings one NMC, which leaves the others there alone', () => {
    crossing(russian('by', '4-4-7', 'E6'))
      .dice([4, 4])
      .when(rout('r', 'E6'))
      .expectEvents({ type: 'interdicted', by: ['a', 'b'] }, { type: 'morale-check', rule: 'A10.53', morale: 7 })
      .expectUnit('by', { broken: undefined, pinned: undefined })
      .dice([2, 3])
      .when(rout('r', 'E7'))
      .when(rout('r', 'E8'))
      .expectUnit('r', { type: 'russian-2-3-7', location: 'E8' });
  });

  test('A10.53 A10.31 an Original 12 eliminates it', () => {
    crossing().dice([6, 6]).when(rout('r', 'E6')).expectUnit('r', null);
  });

  test('A10.53 the preview gives the cost of each step and the odds of the first NMC', () => {
    const { steps, totals, outcomes } = crossing().preview(rout('r', 'E6 E7 E8'));
    expect(steps.map(({ hex, cost }) => `${hex} ${cost}`)).toEqual(['E6 1', 'E7 1', 'E8 2']);
    expect(totals).toEqual({ mf: 4, interdictions: 2, morale: 7, drm: 0 });
    const ways = Object.fromEntries(
      outcomes.map(({ result, probability }) => [result.effect, Math.round(probability * 36)]),
    );
    expect(ways).toEqual({ unharmed: 15, pinned: 6, reduced: 14, eliminated: 1 });
  });

  test('A10.531-1 grain, brush, orchard, SMOKE, a Hindrance or any TEM defeats it', () => {
    const watcher = [squad('g', 'E2')];
    expect(isInterdicted(watcher)).toBe(true);
    for (const terrain of ['grain', 'brush', 'orchard'])
      expect(isInterdicted(watcher, { terrain: { [terrain]: 'E6' } })).toBe(false);
    for (const location of ['E4', 'E6']) expect(isInterdicted(watcher, { smoke: [{ location, drm: 1 }] })).toBe(false);
    expect(isInterdicted(watcher, { terrain: { grain: 'E3' } })).toBe(false);
    expect(isInterdicted([...watcher, squad('clear', 'A4')], { terrain: { grain: 'E3' } })).toBe(true);
    expect(isInterdicted(watcher, { hedges: ['E5-E6'] })).toBe(false);
    expect(isInterdicted(watcher, { wrecks: ['E6'] })).toBe(false);
  });

  test('A10.531-1 shellholes and foxholes defeat it only if their MF are paid', () => {
    const [watcher, holes, dug] = [
      [squad('g', 'E2')],
      { terrain: { shellholes: 'E6' } },
      { foxholes: [{ location: 'E6', squads: 1 }] },
    ];
    expect([isInterdicted(watcher, holes), isInterdicted(watcher, holes, { bare: ['E6'] })]).toEqual([false, true]);
    expect([isInterdicted(watcher, dug, { foxholes: ['E6'] }), isInterdicted(watcher, dug)]).toEqual([false, true]);
  });

  test('A10.532 it takes Normal Range, and fire that is neither halved nor penalised', () => {
    expect(isInterdicted([squad('g', 'E2', { fired: 'final' })])).toBe(true);
    for (const marker of [{ cx: true }, { pinned: true }, DM])
      expect(isInterdicted([squad('g', 'E2', marker)])).toBe(false);
    expect(isInterdicted([squad('g', 'E2')], { encircled: [{ location: 'E2', side: 'axis' }] })).toBe(false);
    expect(isInterdicted([squad('g', 'E2', { melee: true }), russian('m', '4-4-7', 'E2', { melee: true })])).toBe(
      false,
    );
    expect(isInterdicted([german('g', '4-3-6', 'E2')])).toBe(false);
    expect(isInterdicted([german('g', '9-1', 'E2')])).toBe(false);
    const lmg = (more?) => [german('g', '4-3-6', 'E2', { weapons: [weapon('mg', 'german-lmg', more)] })];
    expect([isInterdicted(lmg()), isInterdicted(lmg({ malfunctioned: true }))]).toEqual([true, false]);
  });

  test('A10.53 A7.212 a unit with a Known enemy in its own Location cannot Interdict', () => {
    const sharing = (more) => [squad('g', 'E2'), russian('x', '4-4-7', 'E2', more)];
    expect([isInterdicted(sharing({ concealed: true })), isInterdicted(sharing({}))]).toEqual([true, false]);
  });

  test('A20.21 A7.212 the enemy whose Location it leaves is free to Interdict it, so it surrenders', () => {
    ended(routing({ units: [broken('r', 'E5'), squad('g', 'E5')] })).expectUnit('r', { guard: 'g' });
  });

  test('A10.532 A15.23 a lone hero Interdicts with his own firepower, and with a MG only if he has help', () => {
    const hero = (location) => german('h', 'hero', location, { weapons: [weapon('mg', 'german-mmg')] });
    const cases = [[hero('E2')], [hero('E1')], [hero('E1'), german('l', '8-0', 'E1')]];
    expect(cases.map((enemies) => isInterdicted(enemies))).toEqual([true, false, true]);
  });

  test('A10.51 A10.531 with no cover to make for, it may rout into the foxholes of its own hex', () => {
    const dig = rout('r', 'E5', { foxholes: ['E5'] });
    const start = (enemy, terrain = {}) =>
      routing({ units: [broken('r', 'E5'), enemy], foxholes: [{ location: 'E5', squads: 1 }], terrain });
    const open = start(squad('g', 'E2'));
    expect(open.legal()).toContainEqual(dig);
    open.when(rout('r', 'E5')).expectRefusal('A10.5', 'foxholes');
    ended(open.when(dig).expectEvents({ type: 'routed', mf: 1 })).expectUnit('r', { location: 'E5', entrenched: true });
    start(squad('g', 'E2'), { woods: 'E8' }).when(dig).expectRefusal('A10.51', 'E8');
    start(squad('g', 'E4', { cx: true }))
      .when(dig)
      .expectRefusal('A10.5', 'ADJACENT');
  });

  test('A20.52 a guard who is outnumbered by his prisoners cannot Interdict', () => {
    const guarding = (type) => [german('g', '2-4-7', 'E2'), russian('p', type, 'E2', { unarmed: true, guard: 'g' })];
    expect([isInterdicted(guarding('2-3-7')), isInterdicted(guarding('4-4-7'))]).toEqual([true, false]);
  });
});

describe('the comprehensive example', () => {
  test('A10.5-7 CX, Height Advantage and a lone leader leave K5 free of Interdiction', () => {
    const start = (marker) =>
      routing({
        terrain: { 'stone-building': 'J4 L4' },
        levels: { J5: 1, K5: 1, K6: 1, L4: 1, L5: 1 },
        storeys: { L4: 1 },
        units: [
          broken('r', 'J4'),
          russian('l', '7-0', 'J4'),
          squad('k6', 'K6', marker),
          squad('k3', 'K3'),
          german('j6', '8-0', 'J6', { pinned: true }),
        ],
      });
    const climbed = start({ cx: true })
      .when(rout('r', 'K5', { leaders: ['l'] }))
      .expectNoEvent({ type: 'interdicted' });
    climbed.when(pass).expectRefusal('A10.5', 'ADJACENT');
    climbed
      .when(rout('r', 'L4'))
      .expectState({ rout: { spent: 4 } })
      .when(rout('r', 'L4h1'))
      .expectEvents({ type: 'routed', mf: 1 })
      .expectUnit('l', { location: 'L4h1' });
    start({})
      .dice([1, 2])
      .when(rout('r', 'K5'))
      .expectEvents({ type: 'interdicted', by: ['k6'] });
  });

  test('A10.53 pinned beside an unbroken enemy, it is eliminated and does not surrender', () => {
    const start = routing({
      terrain: { 'stone-building': 'J4 L4' },
      levels: { J5: 1, K5: 1, K6: 1, L4: 1, L5: 1 },
      units: [broken('r', 'J4'), squad('k6', 'K6')],
    });
    ended(start.dice([3, 4]).when(rout('r', 'K5'))).expectUnit('r', null);
  });

  const houses = (sketch = {}, ...more) =>
    routing({
      rowhouses: [['R3', 'S3']],
      units: [broken('r', 'S3'), squad('r1', 'R1'), ...more],
      ...sketch,
      terrain: { 'wooden-building': 'R3 S3 P2', shellholes: 'Q3', ...sketch.terrain },
    });

  test('A10.5-12 with 3 MF left it takes the shellholes and stops short, or risks Interdiction to go on', () => {
    const round = houses().when(rout('r', 'R3')).expectEvents({ type: 'routed', mf: 3 });
    const covered = round
      .when(rout('r', 'Q3'))
      .expectEvents({ type: 'routed', mf: 2 })
      .expectNoEvent({ type: 'interdicted' });
    covered.when(rout('r', 'P2')).expectRefusal('A10.5', 'needs 2 MF');
    const hurry = rout('r', 'Q3', { bare: ['Q3'] });
    round.dice([2, 4]).when(hurry, rout('r', 'P2')).expectUnit('r', { location: 'P2' });
    ended(round.dice([3, 4]).when(hurry)).expectUnit('r', { location: 'Q3', pinned: true });
  });

  test('A10.531 the way round a rowhouse can be Interdicted at its vertex, unless grain hinders', () => {
    const south = squad('s5', 'S5');
    expect(houses({}, south).preview(rout('r', 'R3')).totals.interdictions).toBe(1);
    expect(houses({ terrain: { grain: 'S4' } }, south).preview(rout('r', 'R3')).totals.interdictions).toBe(0);
  });

  test('A10.51 on the shortest way it may take to shellholes and fall short of its destination', () => {
    const start = routing({ terrain: { woods: 'E6', shellholes: 'E2 D1' }, units: [broken('r', 'E1')] });
    start.when(rout('r', 'D1')).expectRefusal('A10.51', 'E6');
    start.when(rout('r', 'E2', { bare: ['E2'] }), pass).expectRefusal('A10.51');
    ended(start.when(rout('r', 'E2'))).expectUnit('r', { location: 'E2' });
  });

  test("A10.51 it leaves an enemy's Location by a hex beside him, and goes upstairs to be clear", () => {
    const left = routing({
      terrain: { 'stone-building': 'S3' },
      storeys: { S3: 1 },
      units: [broken('r', 'S2'), squad('g', 'S2')],
    }).when(rout('r', 'S3'));
    left.when(pass).expectRefusal('A10.5', 'ADJACENT');
    ended(left.when(rout('r', 'S3h1'))).expectUnit('r', { location: 'S3h1' });
  });

  const underHmg = (...crew) =>
    position({
      terrain: { 'stone-building': 'M2', 'wooden-building': 'M9' },
      storeys: { M2: 2 },
      wrecks: ['K8', 'L8'],
      units: [
        russian('hero', 'hero', 'M2h2', { weapons: [weapon('hmg', 'russian-hmg')] }),
        ...crew,
        squad('a', 'J6', DM),
        squad('b', 'J6', DM),
        german('half', '2-4-7', 'J6', DM),
        german('l', '8-0', 'J6', { pinned: true }),
      ],
    });
  const mate = russian('mate', '9-1', 'M2h2');
  const flee = (unit, path, more?) => axis('rout', { unit, path: path.split(' '), ...more });
  const started = (...crew) => declining(underHmg(...crew), 'voluntary-break');

  test('A10.5-17 one SMC with a HMG forces the rout, and two can Interdict it', () => {
    for (const start of [started(), started(mate)]) {
      start.when(axis('pass')).expectRefusal('A10.5', 'a, b and half must rout');
      start.when(flee('a', 'J7', { leaders: ['l'] })).expectRefusal('A10.711', 'pinned');
    }
    expect([started(), started(mate)].map((start) => start.preview(flee('a', 'J7')).totals.interdictions)).toEqual([
      0, 1,
    ]);
    underHmg(mate)
      .when(axis('break', { unit: 'l' }), flee('l', 'J7', { lowCrawl: true }))
      .expectUnit('l', { location: 'J7' });
  });

  test('A10.5-18 a 7 pins the first squad, an 11 reduces the second, and the half-squad crawls', () => {
    const done = started(mate)
      .dice([3, 4])
      .when(flee('a', 'J7'))
      .dice([5, 6])
      .when(flee('b', 'J7'))
      .when(flee('b', 'K8 L8 M9'), flee('half', 'J7', { lowCrawl: true }));
    ended(done)
      .expectUnit('a', { location: 'J7', pinned: true, type: 'german-4-6-7' })
      .expectUnit('b', { location: 'M9', type: 'german-2-4-7' })
      .expectUnit('half', { location: 'J7', pinned: undefined });
  });
});
