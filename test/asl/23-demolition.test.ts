import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import { blows, defence, fire, gun, halt, hold, moving, residual, roll, shoot, walk } from './shots.js';

const dc = (nation = 'german') => weapon('dc', `${nation}-dc`);
const sappers = (location, more?, type = '5-4-8') => german('a', type, location, { weapons: [dc()], ...more });
const place = (target, more?) => axis('place-dc', { weapon: 'dc', target, ...more });
const hurl = (target) => axis('throw-dc', { weapon: 'dc', target });
const set = (more?) => axis('set-dc', { weapon: 'dc', ...more });
const detonate = (unit?) => axis('detonate', { weapon: 'dc', ...(unit && { unit }) });
const toAdvancingFire = (trial) => trial.passUntil({ phase: 'advancing-fire' });
const dr = (total) => (total > 7 ? [6, total - 6] : [total - 1, 1]);
const NINE = dr(9);
const isDud = (trial) => trial.events.find(({ type }) => type === 'dc-rolled').dud;

describe('a Placed DC', () => {
  const street = (more?, enemy?, sketch?, type?) =>
    at({
      phase: 'movement',
      terrain: { 'wooden-building': 'Y7', 'stone-building': 'X5' },
      storeys: { X5: 1 },
      units: [
        sappers('Y7', more, type),
        russian('r', '5-2-7', 'X5', enemy),
        russian('up', '4-4-7', 'X5h1', { ti: true }),
      ],
      ...sketch,
    });
  const beside = (...given) => hold(walk(street(...given), 'a', 'Y6'));
  const placed = (...given) => hold(beside(...given).when(place('X5')));
  const blown = (trial, dice = NINE) => roll(toAdvancingFire(trial), detonate(), dice);

  test('A23.3-1 A23.3 A23.1 it costs the 2 MF of the building, and attacks with 30 FP at +3 in Advancing Fire', () => {
    beside()
      .when(place('X5'))
      .expectEvents({ type: 'mf-spent', location: 'Y6', mf: 2 })
      .expectPending('allied', 'first-fire');
    const trial = placed().expectUnit('a', { location: 'Y6', weapons: [] });
    trial.when(moving(trial, 'a', 'Y7')).expectRefusal('A4.11');
    const home = walk(trial, 'a', 'Y7', { doubleTime: true }).expectUnit('a', { location: 'Y7', cx: true });
    expect(blows(blown(home))).toEqual([[30, 3]]);
    blown(home).expectEvents({ type: 'weapon-lost', weapon: 'dc' }).expectState({ placedCharges: [] });
  });

  test('A23.3-2 it goes only where its bearer could step', () => {
    beside().when(place('X5h1')).expectRefusal('A23.3', 'ADJACENT');
    const inside = at({
      phase: 'movement',
      terrain: { 'stone-building': 'X5' },
      storeys: { X5: 1 },
      units: [sappers('X5'), russian('r', '5-2-7', 'X5h1')],
    });
    inside.when(place('X5h1')).expectEvents({ type: 'mf-spent', mf: 1 });
  });

  test('A23.3-3 A23.4 (a) a bearer who is CX as he Places it adds 1', () => {
    const tired = hold(walk(street(), 'a', 'Y6', { doubleTime: true }));
    expect(blows(blown(hold(tired.when(place('X5')))))).toEqual([[30, 4]]);
  });

  test('A23.3-3 A23.1 (b) it is halved against a unit that was concealed then, even if it is no longer', () => {
    const trial = placed({}, { concealed: true }).passUntil({ phase: 'defensive-fire' });
    blown(trial.when(allied('reveal', { unit: 'r' }))).expectEvents({
      type: 'fire-result',
      firepower: 15,
      column: 12,
      drm: 3,
    });
  });

  test('A23.3-3 (c) a special rule stands for the Fortified Location', () => {
    const special = [{ label: 'Fortified', when: { hex: ['X5'] }, add: { to: 'fire', value: 1 } }];
    expect(blows(blown(placed({}, {}, { scenario: { special } })))).toEqual([[30, 4]]);
  });

  test('A23.1 A7.9 no wall, SMOKE or leader modifies it, and it never cowers', () => {
    const trial = at({
      phase: 'movement',
      walls: ['D4-D5'],
      smoke: [{ location: 'D5', drm: 2 }],
      units: [sappers('D4'), german('l', '9-2', 'D4'), russian('r', '4-4-7', 'D5')],
    })
      .when(axis('select', { counter: 'l' }), place('D5'))
      .expectEvents({ type: 'mf-spent', units: ['l', 'a'], mf: 3 });
    blown(trial, [5, 5]).expectEvents({ type: 'fire-result', column: 30, drm: 0 });
  });

  test.each([
    ['pinned', [4, 4]],
    ['broken', [5, 4]],
  ])('A23.3 a bearer who is %s by the fire that it draws keeps his DC', (fate, check) => {
    const shot = allied('fire', { firers: ['r'], target: 'Y6' });
    const trial = hold(roll(beside().when(place('X5')), shot, [6, 4], check)).expectUnit('a', { [fate]: true });
    expect([trial.state.placedCharges, gun(trial, 'dc')?.id]).toEqual([[], 'dc']);
  });

  test('A23.3 what befalls him afterwards does not stop it, and it explodes unasked as the phase ends', () => {
    const final = placed().passUntil({ phase: 'defensive-fire' });
    const hit = roll(final, allied('fire', { firers: ['r'], target: 'Y6' }), [4, 3], [4, 4]);
    expect(blows(roll(toAdvancingFire(hit.expectUnit('a', { broken: true })), axis('pass'), NINE))).toEqual([[30, 3]]);
  });

  test('A23.3 not by a unit that has Prep Fired, is pinned, is berserk or lacks the MF', () => {
    const from = (more) => at({ phase: 'movement', units: [sappers('D4', more), russian('r', '4-4-7', 'D5')] });
    from({ fired: 'prep' }).when(place('D5')).expectRefusal('A4.1');
    from({ pinned: true }).when(place('D5')).expectRefusal('A23.3');
    from({ berserk: true }).when(place('D5')).expectRefusal('A15.431');
    const far = hold(walk(hold(walk(beside(), 'a', 'Z5')), 'a', 'Y6'));
    far.when(place('X5')).expectRefusal('A4.11');
  });

  test('A23.3 A4.61 it may be Placed from a foxhole, by Assault Movement', () => {
    const trial = at({
      phase: 'movement',
      foxholes: [{ location: 'D4', squads: 1 }],
      units: [sappers('D4', { entrenched: true }), russian('r', '4-4-7', 'D5')],
    }).when(place('D5', { assault: true }));
    expect(trial.preview(allied('fire', { firers: ['r'], target: 'D4' })).totals.roll).toBe(2);
  });

  test('A23.2 in the phase that it explodes a squad still has its own firepower, and a half-squad has not', () => {
    expect(blows(shoot(toAdvancingFire(placed()), 'a', 'X5'))).toEqual([[6, 3]]);
    toAdvancingFire(placed({}, {}, {}, '2-3-8'))
      .when(fire('a', 'X5'))
      .expectRefusal('A7.1');
  });

  test.each([
    ['elite', '5-4-8', 'german', 12],
    ['not elite', '4-6-7', 'german', 10],
    ['elite with a captured DC', '5-4-8', 'russian', 10],
    ['not elite with a captured DC', '4-6-7', 'russian', 8],
  ])('A23.2 A23.4 %s: from its X# up it is removed without exploding', (_, type, nation, number) => {
    const trial = placed({ weapons: [dc(nation)] }, {}, {}, type);
    expect(blows(blown(trial, dr(number - 1)))).toEqual([[30, 3]]);
    expect(blows(blown(trial, dr(number)).expectState({ placedCharges: [] }))).toEqual([]);
  });

  test('A23.4 it waits for the Advancing Fire Phase, and its preview has the cost and the chance of a dud', () => {
    const { totals, outcomes } = beside().preview(place('X5'));
    expect(totals).toMatchObject({ cost: 2, firepower: 30, roll: 3, dud: 12 });
    expect(outcomes.find(({ result }) => result.effect === 'dud').probability).toBeCloseTo(1 / 36);
    expect(placed().passUntil({ phase: 'defensive-fire' }).state.placedCharges).toHaveLength(1);
  });
});

describe('a Thrown DC', () => {
  const facing = (from, to, sketch?, more?, type?) =>
    at({ units: [sappers(from, more, type), russian('r', '4-4-7', to)], ...sketch });
  /** Both DR are an 11, and each Location's one check is passed. */
  const thrown = (trial, target) => {
    const ask = (state, rolls) => {
      const [decision] = asl.pending(state);
      if (decision.side !== 'chance') return rolls;
      const dice = decision.rule === 'A23.6' ? [6, 5] : [1, 2];
      return ask(asl.apply(state, { type: 'roll', side: 'chance', dice }).right.state, [...rolls, dice]);
    };
    return trial.dice(...ask(asl.apply(trial.state, hurl(target)).right.state, [])).when(hurl(target));
  };
  const TOWER = { terrain: { 'stone-building': 'D4' }, storeys: { D4: 2 } };

  test('A23.6 it attacks the target at +2 and the thrower at +3, each with its own DR and TEM', () => {
    const trial = thrown(facing('D4', 'D5', { terrain: { woods: 'D4', 'wooden-building': 'D5' } }), 'D5');
    trial.expectEvents(
      { type: 'dc-rolled', location: 'D5' },
      { type: 'fire-result', units: ['r'], firepower: 30, drm: 4 },
      { type: 'dc-rolled', location: 'D4' },
      { type: 'fire-result', units: ['a'], firepower: 30, drm: 4 },
    );
    expect(gun(trial, 'dc')).toBeUndefined();
  });

  test('A23.1 A23.4 a wall shields both, CX hinders both, and SMOKE counts for nothing', () => {
    const sketch = { walls: ['D4-D5'], smoke: [{ location: 'D5', drm: 2 }] };
    expect(blows(thrown(facing('D4', 'D5', sketch, { cx: true }), 'D5'))).toEqual([
      [30, 5],
      [30, 6],
    ]);
  });

  test('A23.4 a dud attacks nobody, and the second DR is never one', () => {
    expect(blows(roll(facing('D4', 'D5'), hurl('D5'), [6, 6]))).toEqual([]);
    const second = roll(facing('D4', 'D5', { terrain: { 'stone-building': 'D5' } }), hurl('D5'), [6, 5], [6, 6]);
    second.expectEvents({ type: 'dc-rolled', location: 'D4', dud: false }, { type: 'fire-result', units: ['a'] });
  });

  test('A23.4 A19.131 an Ammunition Shortage does not lower its X#', () => {
    const sides = { axis: { name: 'Axis', elr: 5, ammunitionShortage: true }, allied: { name: 'Allied', elr: 5 } };
    expect(isDud(thrown(facing('D4', 'D5', { scenario: { sides } }), 'D5'))).toBe(false);
  });

  test('A23.6 it goes neither up a level nor beyond the next hex', () => {
    facing('D4', 'D5', { levels: { D5: 1 } })
      .when(hurl('D5'))
      .expectRefusal('A23.6');
    facing('D4', 'D4h1', TOWER).when(hurl('D4h1')).expectRefusal('A23.6');
    facing('D4', 'D6').when(hurl('D6')).expectRefusal('A23.6');
    facing('D4', 'D5', {}, { pinned: true }).when(hurl('D5')).expectRefusal('A23.6', 'pinned');
  });

  test('A23.6 it is dropped down the stairs or to the ground, and from two levels up spares the thrower', () => {
    const struck = (from, to) =>
      thrown(facing(from, to, TOWER), to).events.flatMap((event) => (event.type === 'dc-rolled' ? event.location : []));
    expect(struck('D4h2', 'D4h1')).toEqual(['D4h1', 'D4h2']);
    expect(struck('D4h1', 'D5')).toEqual(['D5', 'D4h1']);
    expect(struck('D4h2', 'D5')).toEqual(['D5']);
    expect(struck('D4h2', 'D4')).toEqual(['D4']);
  });

  test('A23.6 A23.2 it is the use of a SW, and joins no Fire Group', () => {
    facing('D4', 'D5').when(fire('a dc', 'D5')).expectRefusal('A23.1');
    expect(blows(shoot(thrown(facing('D4', 'D5'), 'D5'), 'a', 'D5'))).toEqual([[10, 0]]);
    thrown(facing('D4', 'D5', {}, {}, '2-3-8'), 'D5')
      .when(fire('a', 'D5'))
      .expectRefusal('A7.1');
  });

  test("A23.61 it is neither Thrown nor Placed in its bearer's own Location", () => {
    facing('D4', 'D4').when(hurl('D4')).expectRefusal('A23.61');
    facing('D4', 'D4', { phase: 'movement' }).when(place('D4')).expectRefusal('A23.61');
  });

  test('A23.62 Advancing Fire adds 1 to both, except for an Opportunity Firer', () => {
    const drms = (more?) => blows(thrown(facing('D4', 'D5', { phase: 'advancing-fire' }, more), 'D5'));
    expect(drms().flat()).toEqual([30, 3, 30, 4]);
    expect(drms({ opportunity: true }).flat()).toEqual([30, 2, 30, 3]);
  });

  test("A23.6 A14.1 either DR wakes the enemy's Sniper, who waits until both Locations have been attacked", () => {
    const sides = { axis: { name: 'Axis', elr: 5 }, allied: { name: 'Allied', elr: 5, san: 7 } };
    const terrain = { 'stone-building': 'D4 D5' };
    const start = facing('D4', 'D5', { terrain, scenario: { sides }, snipers: { allied: 'P2' } });
    const [SAN, ELEVEN, PASSES, MISSES] = [[4, 3], [6, 5], [1, 2], 6];
    const story = (...dice) =>
      start
        .dice(...dice)
        .when(hurl('D5'))
        .events.map(({ type }) => type)
        .filter((type) => ['dc-rolled', 'sniper-roll'].includes(type));
    expect(story(SAN, PASSES, ELEVEN, MISSES)).toEqual(['dc-rolled', 'dc-rolled', 'sniper-roll']);
    expect(story(ELEVEN, SAN, PASSES, MISSES)).toEqual(['dc-rolled', 'dc-rolled', 'sniper-roll']);
    expect(story(ELEVEN, ELEVEN)).toEqual(['dc-rolled', 'dc-rolled']);
  });

  const approached = (more?) =>
    walk(defence([sappers('D4', more), russian('r', '4-4-7', 'D6'), russian('s', '4-4-7', 'D5')]), 'r', 'D5');

  test('A23.6 A8.1 in First Fire it hits only those who move, with FFNAM and FFMO, and leaves Residual FP', () => {
    expect(approached().legal()).toContainEqual(hurl('D5'));
    const trial = thrown(approached(), 'D5').expectEvents({ type: 'fire-result', units: ['r'], drm: 0 });
    expect(residual(trial)).toEqual({ D5: 6 });
  });

  test('A23.63 a unit that is marked for First Fire cannot Throw one', () => {
    for (const fired of ['first', 'final']) approached({ fired }).when(hurl('D5')).expectRefusal('A23.63');
    approached({ fired: 'first' }).passUntil({ phase: 'defensive-fire' }).when(hurl('D5')).expectRefusal('A23.63');
  });
});

describe('a Set DC', () => {
  const working = (type = '5-4-8', ...others) =>
    at({ phase: 'movement', units: [sappers('D4', {}, type), russian('r', '4-4-7', 'D8'), ...others] });
  const attempt = (trial, die, more?) => trial.when(set(more)).dice(die).when(allied('pass'));
  const isSet = (trial) => trial.state.setCharges.length === 1;

  test('A23.7 it takes all MF and a dr of at most the Unit Size Number, less a helping leader', () => {
    working().when(set()).expectEvents({ type: 'mf-spent', mf: 4 });
    expect([3, 4].map((die) => isSet(attempt(working(), die)))).toEqual([true, false]);
    expect([2, 3].map((die) => isSet(attempt(working('2-3-8'), die)))).toEqual([true, false]);
    const led = working('5-4-8', german('l', '9-1', 'D4'));
    expect([4, 5].map((die) => isSet(attempt(led, die, { leader: 'l' })))).toEqual([true, false]);
    expect(led.preview(set({ leader: 'l' })).outcomes[0]).toMatchObject({ probability: expect.closeTo(4 / 6) });
    hold(walk(working(), 'a', 'D3'))
      .when(set())
      .expectRefusal('A23.7');
    const done = halt(attempt(working(), 4));
    done.when(moving(done, 'a', 'D3')).expectRefusal('A4.2');
  });

  test('A23.7 A4.62 it is Hazardous Movement, in Final Fire too, and a pin stops it', () => {
    const shot = allied('fire', { firers: ['r'], target: 'D4' });
    const trial = working().when(set()).expectUnit('a', { hazardous: true });
    expect(trial.preview(shot).modifiers).toMatchObject([{ rule: 'A4.62', value: -2 }]);
    expect(attempt(working(), 1).passUntil({ phase: 'defensive-fire' }).preview(shot).totals.roll).toBe(-2);
    expect(isSet(hold(roll(trial, shot, [5, 3], [4, 4]).expectUnit('a', { pinned: true })))).toBe(false);
  });

  test('A23.7 it is detonated in a later Player Turn, by a unit that has got clear', () => {
    const laid = attempt(working(), 1);
    toAdvancingFire(laid).when(detonate('a')).expectRefusal('A23.7', 'Player Turn');
    const next = laid.passUntil({ turn: 2, phase: 'movement' });
    const clear = toAdvancingFire(walk(walk(next, 'a', 'D3'), 'a', 'D2'));
    expect(clear.legal()).toContainEqual(detonate('a'));
    expect(asl.view(clear.state, 'allied').setCharges[0]).not.toHaveProperty('by');
    clear.dice([4, 4], NINE).when(detonate('a')).expectState({ setCharges: [] });
  });

  const charge = { id: 'dc', type: 'german-dc', location: 'D4', side: 'axis', by: 'a' };
  const mined = (location, units = [russian('r', '4-4-7', 'D4')], sketch = {}, more = {}) =>
    at({
      terrain: { 'stone-building': 'D4' },
      units: [german('a', '5-4-8', location), ...units],
      scenario: { setCharges: [{ ...charge, ...more }] },
      ...sketch,
    });

  test('A23.7 only its setter detonates it, from 2 to 6 hexes, with a line of sight and a NTC', () => {
    for (const location of ['D5', 'K4']) mined(location).when(detonate('a')).expectRefusal('A23.7', '2 to 6');
    mined('J4')
      .dice([5, 4])
      .when(detonate('a'))
      .expectNoEvent({ type: 'dc-rolled' })
      .when(detonate('a'))
      .expectRefusal('A22.3');
    mined('D6', [german('b', '5-4-8', 'D6')])
      .when(detonate('b'))
      .expectRefusal('A23.7', 'did not Set');
    mined('D6', [], { terrain: { woods: 'D5' } })
      .when(detonate('a'))
      .expectEvents({ type: 'line-blocked' })
      .expectState({ setCharges: [{ id: 'dc' }] });
  });

  test('A23.7 either half of its squad may detonate it', () => {
    const halves = mined('D6', [german('l', '9-1', 'D6')], { phase: 'rally' })
      .dice([1, 2])
      .when(axis('deploy', { unit: 'a', leader: 'l' }))
      .passUntil({ phase: 'prep-fire' });
    expect(halves.legal().filter(({ type }) => type === 'detonate')).toEqual([detonate('a'), detonate('a/1')]);
  });

  test('A23.71 it has 36 FP at -3 and no TEM, and 18 FP against the concealed', () => {
    const units = [russian('r', '4-4-7', 'D4'), russian('s', '4-4-7', 'D4', { concealed: true })];
    const trial = mined('D6', units);
    expect(trial.preview(detonate('a')).totals).toMatchObject({ firepower: 36, roll: -3, dud: 10 });
    roll(trial, detonate('a'), [1, 2], NINE).expectEvents(
      { type: 'fire-result', units: ['r'], column: 36, drm: -3 },
      { type: 'fire-result', firepower: 18, column: 16, drm: -3 },
    );
  });

  test('A23.7 A23.72 each enemy unit there makes a dud likelier, and a dud is removed', () => {
    expect(isDud(roll(mined('D6', []), detonate('a'), [1, 2], dr(11)))).toBe(false);
    expect(isDud(roll(mined('D6'), detonate('a'), [1, 2], dr(11)).expectState({ setCharges: [] }))).toBe(true);
  });

  test('A23.72 it cannot be Recovered, and a Search finds a hidden one', () => {
    const sketch = { phase: 'movement', attacker: 'allied' };
    mined('J4', undefined, sketch)
      .when(allied('recover', { unit: 'r', weapon: 'dc' }))
      .expectRefusal('A4.44');
    const trial = mined('J4', undefined, sketch, { hidden: true });
    expect(asl.view(trial.state, 'allied').setCharges).toEqual([]);
    const searched = trial
      .when(allied('search', { units: ['r'] }))
      .dice(1)
      .when(axis('pass'))
      .expectEvents({ type: 'dc-found', weapon: 'dc' });
    expect(asl.view(searched.state, 'allied').setCharges).toMatchObject([{ location: 'D4' }]);
  });

  test('A23.7 a scenario is told what is wrong with a DC that it Sets', () => {
    const setCharges = [{ ...charge, type: 'german-lmg', location: 'ZZ9', by: 'nobody' }];
    const problems = asl.setup({ ...mined('D6').state.scenario, setCharges }, { seed: '1' }).left;
    expect(problems.map(({ path }) => path)).toEqual(
      ['location', 'type', 'by'].map((field) => `setCharges[0].${field}`),
    );
  });
});
