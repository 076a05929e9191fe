import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, at, axis, dummy, german, russian, weapon } from './positions.js';
import { repainted } from './terrain.js';

const sans = (axisSan, alliedSan) => ({
  sides: { axis: { name: 'Axis', elr: 5, san: axisSan }, allied: { name: 'Allied', elr: 5, san: alliedSan } },
});
const fire = (firers, target, side = axis) => side('fire', { firers: firers.split(' '), target });
const count = (trial, type) => trial.events.filter((event) => event.type === type).length;
const south = (hexes) => [4, hexes];
/** A DR that leaves a 4 FP attack at +3 without effect, and is the Allied SAN. */
const SAN = [4, 3];

/** A German squad far off fires for nothing, and wakes the Allied Sniper in P2. The Axis Sniper is in GG10. */
const range = (units, { terrain, snipers, scenario, ...more }: Record<string, object> = {}) =>
  at({
    terrain: repainted({ 'stone-building': 'A4' }, terrain),
    units: [german('f', '4-6-7', 'A1'), german('f2', '4-6-7', 'B6'), russian('t', '4-4-7', 'A4'), ...units],
    snipers: { allied: 'P2', axis: 'GG10', ...snipers },
    scenario: { ...sans(3, 7), ...scenario },
    ...more,
  });
const woken = (die, units, more?) => range(units, more).dice(SAN, die).when(fire('f', 'A4'));
/** The Sniper goes through with his attack, and the Random Location is P5. */
const sniped = (die, units, more?, ...rolls) =>
  woken(die, units, more)
    .dice(south(3), ...rolls)
    .when(allied('pass'));
const squad = (id = 'g', location = 'P5', more?) => german(id, '4-6-7', location, more);
const movedTo = (trial) => trial.events.find(({ type }) => type === 'sniper-moved')?.location;

describe('activation', () => {
  test('A14.01 a side has a Sniper only with a SAN of 2 or more, and he is no unit', () => {
    at({ units: [squad()], scenario: sans(1, 0) }).expectState({ snipers: { axis: null, allied: null } });
    range([squad('g', 'P3')], { phase: 'movement' })
      .when(axis('move', { units: ['g'], path: ['P2'] }))
      .expectUnit('g', { location: 'P2' })
      .expectState({ snipers: { allied: { san: 7, hex: 'P2' } }, units: { allied: [{ id: 't' }] } });
  });

  test("A14.1 an Original DR that is the enemy's SAN activates his Sniper, and a dr of 3 or more does nothing", () => {
    range([]).dice([4, 5]).when(fire('f', 'A4')).expectNoEvent({ type: 'sniper-activated' });
    range([], { scenario: sans(7, 6) })
      .dice(SAN)
      .when(fire('f', 'A4'))
      .expectNoEvent({ type: 'sniper-activated' });
    woken(3, [])
      .expectEvents({ type: 'sniper-activated', side: 'allied' }, { type: 'sniper-roll', effective: false })
      .expectPending('axis', 'fire');
  });

  const duel = (units, more?) => at({ units, snipers: { axis: 'D2', allied: 'P2' }, scenario: sans(4, 5), ...more });
  const pair = [squad('g', 'D4'), russian('a', '4-4-7', 'D6'), russian('b', '4-4-7', 'D6')];

  test('A14.1 Snipers wait for the whole attack, and then roll in the order of their activation', () => {
    duel(pair)
      .dice([3, 2], [1, 3], [3, 1], 3, 4, 5)
      .when(fire('g', 'D6'))
      .expectEvents(
        { type: 'morale-check', unit: 'b' },
        { type: 'sniper-roll', side: 'allied', die: 3 },
        { type: 'sniper-roll', side: 'axis', die: 4 },
        { type: 'sniper-roll', side: 'axis', die: 5 },
      );
  });

  test('A14.1 a TC activates him, but not in the Rally Phase, and nor does a MC in the Rout Phase', () => {
    expect(count(duel(pair).dice([5, 2], [1, 3], [1, 2], 6).when(fire('g', 'D6')), 'sniper-roll')).toBe(1);
    duel([squad('g', 'D4'), german('l', '8-0', 'D4')], { phase: 'rally' })
      .dice([3, 2])
      .when(axis('deploy', { unit: 'g', leader: 'l' }))
      .expectEvents({ type: 'task-check' })
      .expectNoEvent({ type: 'sniper-activated' });
    duel([squad('g', 'D4', { broken: true, dm: true }), pair[1]], { phase: 'rout', terrain: { woods: 'D2' } })
      .dice([3, 2])
      .when(axis('rout', { unit: 'g', path: ['D3', 'D2'] }))
      .expectEvents({ type: 'morale-check' })
      .expectNoEvent({ type: 'sniper-activated' });
  });

  test('A14.1 A15.1 he waits for the Heat of Battle that the same DR brings, and for the choice that it gives', () => {
    duel([squad('g', 'D4'), russian('a', '4-4-7', 'D6')], { scenario: sans(2, 0), snipers: { axis: 'D2' } })
      .dice([3, 2], [1, 1], [2, 3])
      .when(fire('g', 'D6'))
      .expectEvents({ type: 'sniper-activated' }, { type: 'heat-of-battle', results: ['hardening'] })
      .expectNoEvent({ type: 'sniper-roll' })
      .dice(3)
      .when(allied('harden'))
      .expectEvents({ type: 'sniper-roll', side: 'axis' });
  });

  test("A14.1 A15.41 a berserk leader's TC is part of the attack, and may wake him again", () => {
    const units = [squad('g', 'D4'), russian('l', '8-0', 'D6'), russian('a', '4-4-7', 'D6')];
    duel(units, { scenario: sans(2, 0), snipers: { axis: 'D2' } })
      .dice([3, 2], [1, 1], [4, 5], [1, 2], [1, 1], 3, 4)
      .when(fire('g', 'D6'))
      .expectEvents(
        { type: 'task-check', rule: 'A15.41', unit: 'a' },
        { type: 'sniper-roll', die: 3 },
        { type: 'sniper-roll', die: 4 },
      );
  });

  test('A14.1 A23.7 the NTC to detonate a Set DC wakes him at once, even if it fails', () => {
    const setCharges = [{ id: 'dc', type: 'german-dc', location: 'D4', side: 'axis', by: 'g' }];
    const units = [german('g', '2-3-6', 'D7'), russian('a', '4-4-7', 'D4')];
    duel(units, { terrain: { 'stone-building': 'D4' }, scenario: { ...sans(4, 7), setCharges } })
      .dice(SAN, 3)
      .when(axis('detonate', { weapon: 'dc', unit: 'g' }))
      .expectEvents({ type: 'task-check', passed: false }, { type: 'sniper-roll', side: 'allied' });
  });

  test('A14.1 A4.15 so does the NTC of an OVR, whether it is passed or failed', () => {
    const overrun = (terrain) =>
      duel([squad('g', 'D4'), russian('l', '8-0', 'D5')], { phase: 'movement', terrain, scenario: sans(4, 7) })
        .dice(SAN, 3)
        .when(axis('move', { units: ['g'], path: [{ to: 'D5', overrun: true }] }));
    overrun({}).expectEvents({ type: 'task-check', passed: true }, { type: 'sniper-roll' });
    overrun({ woods: 'D5' }).expectEvents({ type: 'task-check', passed: false }, { type: 'sniper-roll' });
  });

  test('A14.3 A4.152 a squad that he breaks on its way into an OVR does not fight', () => {
    const more = { phase: 'movement', snipers: { allied: 'D2' }, scenario: sans(0, 7) };
    duel([squad('g', 'D4'), russian('l', '8-0', 'D5')], more)
      .dice(SAN, 1)
      .when(axis('move', { units: ['g'], path: [{ to: 'D5', overrun: true }] }))
      .dice(south(3))
      .when(allied('pass'))
      .passUntil({ phase: 'defensive-fire' })
      .expectUnit('g', { broken: true, melee: undefined })
      .expectUnit('l', { location: 'D5' });
  });

  test("A14.1 a prisoner's check activates no Sniper", () => {
    duel([russian('r', '4-4-7', 'D4'), squad('guard', 'D6'), russian('p', '4-4-7', 'D6', { guard: 'guard' })], {
      attacker: 'allied',
    })
      .dice([4, 2], [1, 2], [1, 3])
      .when(fire('r', 'D6', allied))
      .expectEvents({ type: 'morale-check', unit: 'p', dice: [1, 3] })
      .expectNoEvent({ type: 'sniper-activated' });
  });

  test('A14.1 A9.5 he waits for both Locations of Spraying Fire', () => {
    const gunner = german('g', '4-6-7', 'D3', { weapons: [weapon('mg', 'german-hmg')] });
    duel([gunner, russian('a', '4-4-7', 'D6'), russian('b', '4-4-7', 'D7')])
      .dice([3, 2], [1, 2], [2, 1], 6)
      .when({ ...fire('mg', 'D6'), spray: 'D7' })
      .expectEvents({ type: 'morale-check', unit: 'b' }, { type: 'sniper-roll' });
  });

  test('A14.1 A7.52 the DR of a blocked line wakes him, and what he leaves of the group then fires', () => {
    const units = [squad('blind', 'D2'), squad('a', 'E3'), german('b', '4-4-7', 'E3'), russian('r', '4-4-7', 'D6')];
    duel(units, { terrain: { woods: 'D3' }, snipers: { axis: 'P2', allied: 'E1' } })
      .dice([3, 2], 1)
      .when(fire('blind a b', 'D6'))
      .dice(south(2), 6, 1)
      .when(allied('pass'))
      .expectUnit('a', { broken: true })
      .dice([6, 5])
      .when(axis('pass'))
      .expectEvents({ type: 'fire-rolled', firers: ['b'] }, { type: 'fire-result', firepower: 4 });
  });

  const crossing = () =>
    at({
      phase: 'movement',
      units: [squad('g', 'D4'), squad('h', 'D4'), russian('r', '4-4-7', 'D8'), russian('l', '9-1', 'D8')],
      snipers: { axis: 'D6', allied: 'D2' },
      scenario: sans(6, 4),
    }).when(axis('move', { units: ['g', 'h'], path: ['D5'] }));

  test('A14.1 A8.1 a MC under Defensive First Fire wakes a Sniper, who stops one mover while the other goes on', () => {
    const struck = crossing()
      .dice([5, 3], [1, 3], [1, 2], 1)
      .when(fire('r', 'D5', allied))
      .expectEvents({ type: 'morale-check', unit: 'h' }, { type: 'residual-placed' }, { type: 'sniper-roll' })
      .expectState({ ordeal: null })
      .dice(south(3), 6, 1)
      .when(allied('pass'))
      .expectUnit('g', { broken: true })
      .expectPending('allied', 'first-fire');
    struck
      .when(allied('pass'))
      .expectEvents({ type: 'move-ended', units: ['g'] })
      .when(axis('move', { path: ['E5'] }))
      .expectUnit('h', { location: 'E5' })
      .expectUnit('g', { location: 'D5' });
  });

  test("A14.3 A10.2 in the Movement Phase a sniped leader's LLMC falls on those who are not moving too", () => {
    const units = [german('l', '9-1', 'D4'), squad('still', 'D5'), russian('r', '4-4-7', 'D8')];
    at({ phase: 'movement', units, snipers: { axis: 'P2', allied: 'D2' }, scenario: sans(2, 4) })
      .when(axis('move', { units: ['l'], path: ['D5'] }))
      .dice([5, 3], [1, 3], 1)
      .when(fire('r', 'D5', allied))
      .dice(south(3), 6, 1, [4, 4])
      .when(allied('pass'))
      .expectUnit('l', null)
      .expectUnit('still', { broken: true });
  });

  test("A14.1 A8.2 the DR of Residual FP is the DEFENDER's, and wakes the ATTACKER's Sniper", () => {
    const more = {
      phase: 'movement',
      terrain: { 'stone-building': 'D5' },
      residual: [{ location: 'D5', firepower: 1 }],
    };
    duel(pair, more)
      .dice([1, 3], 5)
      .when(axis('move', { units: ['g'], path: ['D5'] }))
      .expectEvents({ type: 'sniper-roll', side: 'axis' });
  });
});

describe('placement', () => {
  const line = (rows) => rows.map((row) => russian(`r${row}`, '4-4-7', `P${row}`));
  const placing = (units) => at({ units, scenario: sans(3, 0) });
  const put = (hex, side = axis) => side('place-sniper', { hex });

  test('A14.2 the counter goes in an empty hex within six of six enemy hexes, the DEFENDER first', () => {
    placing(line([1, 2, 3, 4, 5, 6, 7]))
      .when(put('P4'))
      .expectRefusal('A14.2', 'not empty')
      .when(put('P9'))
      .expectRefusal('A14.2', '6 hexes')
      .when(put('P8'))
      .expectState({ snipers: { axis: { hex: 'P8' } } })
      .expectPending('axis', 'fire');
    at({ scenario: sans(3, 3) })
      .expectPending('allied', 'sniper-placement')
      .when(put('A1', allied), put('GG10'))
      .expectPending('axis', 'fire');
  });

  test('A14.2 where six cannot be had it needs as many as can, of which a "?" is one and a hidden unit is not', () => {
    const start = placing([...line([1]), dummy('d', 'allied', 'P9'), russian('h', '4-4-7', 'P2', { hidden: true })]);
    start.when(put('P8')).expectRefusal('A14.2', '2 hexes');
    expect(start.legal().length).toBeLessThan(15);
    const column = start.when(axis('sniper-column', { column: 'P' }));
    expect(column.legal().flatMap(({ hex }) => hex ?? [])).toEqual(['P3', 'P4', 'P5', 'P6', 'P7']);
  });

  test('A14.2 he may give up an effective dr to reposition', () => {
    woken(1, [squad()])
      .when(allied('reposition-sniper'))
      .when(put('P8', allied))
      .expectRefusal('A14.2')
      .when(put('B3', allied))
      .expectNoEvent({ type: 'random-location' })
      .expectState({ snipers: { allied: { hex: 'B3' } } })
      .expectPending('axis', 'fire');
  });

  test('A14.1 A26.4 a Balance may change a SAN, and a counter needs a SAN and a hex', () => {
    at({ scenario: { balance: { axis: { summary: 'A Sniper', san: { axis: 4 } } } } }, { balance: 'axis' }).expectState(
      {
        snipers: { axis: { san: 4 } },
      },
    );
    const faults = (sketch) => asl.setup(asl.sketch(sketch).right, { seed: 's' }).left.map(({ path }) => path);
    expect(faults({ snipers: { axis: 'D4' } })).toEqual(['start.snipers.axis']);
    expect(faults({ snipers: { axis: 'D44' }, scenario: sans(2, 2) })).toEqual(['start.snipers.axis']);
  });
});

describe('targets', () => {
  test.each([
    [1, 'P3'],
    [2, 'R4'],
    [3, 'R6'],
    [4, 'P7'],
    [5, 'N6'],
    [6, 'N4'],
  ])('A14.2 a Random Location DR with a coloured %i takes the counter two hexes, from P5 to %s', (way, hex) => {
    const ring = ['P3', 'R4', 'R6', 'P7', 'N6', 'N4'].map((each) => squad(each, each));
    woken(2, ring, { snipers: { allied: 'P5' } })
      .dice([way, 2])
      .when(allied('pass'))
      .expectState({ snipers: { allied: { hex } } })
      .expectUnit(hex, { pinned: true });
  });

  test('A14.2 he picks the Location in a hex that has several', () => {
    sniped(1, [squad(), squad('up', 'P5h1')], { terrain: { 'stone-building': 'P5' }, storeys: { P5: 1 } })
      .when(allied('snipe', { location: 'A1' }))
      .expectRefusal('A14.2')
      .when(allied('snipe', { location: 'P5h1' }))
      .expectUnit('up', { broken: true })
      .expectUnit('g', { broken: undefined });
  });

  test('A14.2 of those who tie in Random Selection he picks one for his dr, and rolls afresh for the rest', () => {
    const tied = sniped(1, [squad('a'), squad('b'), squad('c'), squad('d')], {}, 5, 5, 5, 4);
    tied.when(allied('snipe-first', { target: 'd' })).expectRefusal('A14.2');
    tied
      .dice(2, 3)
      .when(allied('snipe-first', { target: 'c' }))
      .expectUnit('c', { broken: true })
      .expectUnit('a', { pinned: true })
      .expectUnit('b', { pinned: undefined, broken: undefined });
  });

  test('A14.21 from an empty hex he goes to the nearest target, whatever its TEM, even from off the map', () => {
    const units = [squad('near', 'P7'), squad('far', 'P8'), squad('north', 'P0')];
    expect(movedTo(sniped(2, units, { terrain: { 'stone-building': 'P7' } }))).toBe('P7');
    const offMap = woken(2, [squad('a', 'P1'), squad('b', 'N0')])
      .dice([1, 6])
      .when(allied('pass'));
    expect(offMap.legal().flatMap(({ location }) => location ?? [])).toEqual(['N0', 'P1']);
  });

  test('A14.21 between equally near hexes the lowest TEM and SMOKE decide, and then the player', () => {
    const units = [squad('a', 'P4'), squad('b', 'P6')];
    const chosen = (more, all = units) => movedTo(sniped(2, all, more));
    expect(chosen({ terrain: { woods: 'P4' } })).toBe('P6');
    expect(chosen({ terrain: { woods: 'P4' }, smoke: [{ location: 'P6', drm: 2 }] })).toBe('P4');
    const dug = { terrain: { woods: 'P4' }, foxholes: [{ location: 'P6', squads: 1 }] };
    expect(chosen(dug, [units[0], squad('b', 'P6', { entrenched: true })])).toBe('P4');
    sniped(2, units, { levels: { P4: 1 } })
      .when(allied('snipe', { location: 'P4' }))
      .expectUnit('a', { pinned: true });
  });

  test('A14.21 A12.14 a hidden foxhole may be shown to turn him away, but no "?" may be given up meanwhile', () => {
    const units = [squad('a', 'P4'), squad('b', 'P6', { entrenched: true, concealed: true })];
    const more = {
      terrain: { woods: 'P4 P6 B4 B3' },
      foxholes: [{ location: 'P6', squads: 1, hiddenBy: 'axis' }],
    };
    const asked = sniped(2, units, more).expectPending('axis', 'sniper-cover');
    asked.when(axis('reveal', { unit: 'b' })).expectRefusal('A12.14');
    asked.when(axis('pass')).expectPending('allied', 'sniper-target');
    expect(movedTo(asked.when(axis('show-foxhole', { location: 'P6' }), axis('pass')))).toBe('P4');
  });

  test('A14.22 he passes over friends, prisoners, hidden units and the inside of a building', () => {
    const block = ['P5', 'P4', 'P6', 'O5', 'O6', 'Q5', 'Q6'];
    const building = { terrain: { 'stone-building': block }, buildings: [block] };
    const chosen = (units, more?) => movedTo(sniped(2, [squad('far', 'P9'), ...units], more));
    expect(chosen([squad()])).toBe('P5');
    expect(chosen([squad('g', 'P5', { hidden: true })])).toBe('P9');
    expect(chosen([russian('r', '4-4-7', 'P5'), squad('g', 'P5', { guard: 'r' })])).toBe('P9');
    expect(chosen([squad()], building)).toBe('P9');
  });

  test('A14.23 a concealed stack is one target, and then only its real units count', () => {
    const covered = [
      squad('a', 'P5', { concealed: true }),
      squad('b', 'P5', { concealed: true }),
      dummy('d', 'axis', 'P5'),
    ];
    sniped(1, [squad(), ...covered], {}, 6, 5)
      .expectUnit('g', { broken: true })
      .expectNoEvent({ type: 'targets-declared' });
    sniped(1, [squad(), ...covered], {}, 1, 5, 2, 4)
      .expectEvents({ type: 'targets-declared', count: 2 })
      .expectUnit('a', { concealed: true })
      .expectUnit('b', { broken: true })
      .expectUnit('d', { concealed: true });
  });

  test.each([1, 2])('A14.23 A14.3 a dr of %i removes a whole Dummy stack', (die) => {
    sniped(die, [dummy('a', 'axis', 'P5'), dummy('b', 'axis', 'P5')])
      .expectUnit('a', null)
      .expectUnit('b', null);
  });

  test('A14.23 A12.14 a unit that he pins loses its "?" only in the sight of a Good Order enemy', () => {
    const hiding = [squad('g', 'P5', { concealed: true })];
    sniped(2, [...hiding, russian('r', '4-4-7', 'P9')]).expectUnit('g', { pinned: true, concealed: undefined });
    sniped(2, hiding, { terrain: { woods: 'B3 B4' } }).expectUnit('g', { pinned: true, concealed: true });
  });
});

describe('results', () => {
  test.each([
    [1, '4-6-7', {}, [], { broken: true, dm: true, type: 'german-4-6-7' }],
    [1, '4-6-7', { broken: true }, [], { type: 'german-2-4-7', dm: true }],
    [1, '4-6-7', { berserk: true }, [], { type: 'german-2-4-7', broken: undefined }],
    [1, '9-1', {}, [], null],
    [1, 'hero', {}, [], null],
    [2, '4-6-7', {}, [], { pinned: true }],
    [2, '4-6-7', { broken: true }, [], { type: 'german-4-6-7', pinned: undefined, dm: true }],
    [2, '9-1', {}, [4], { wounded: true, pinned: undefined }],
    [2, '9-1', {}, [5], null],
  ])('A14.3 a dr of %i against a %s that is %j', (die, type, markers, rolls, after) => {
    sniped(die, [german('g', type, 'P5', markers)], {}, ...rolls).expectUnit('g', after);
  });

  test('A14.3 every broken unit in the Location comes under DM, whoever is hit', () => {
    sniped(2, [squad(), squad('b', 'P5', { broken: true })], {}, 6, 1).expectUnit('b', { dm: true });
  });

  test('A14.3 a Sniper whom the LLMC wakes attacks before the first attack may be answered', () => {
    const units = [german('l', '10-2', 'P5'), german('m', '9-1', 'P5'), german('hero', 'hero', 'P5'), squad('n', 'P9')];
    const nested = sniped(1, units, {}, 6, 1, 1, [3, 4], [1, 2], 2)
      .expectEvents({ type: 'morale-check', unit: 'm', drm: 2 }, { type: 'sniper-roll', die: 2 })
      .dice(south(4))
      .when(allied('pass'))
      .expectUnit('n', { pinned: true });
    expect(nested.decision).toMatchObject({ kind: 'sniper-check', hexes: ['P5'] });
  });

  test('A14.31 he may pick the enemy Sniper before any unit, and a 1 lowers that SAN', () => {
    sniped(1, [squad()], { snipers: { axis: 'P5' } })
      .when(allied('snipe', { location: 'P5', sniper: true }))
      .expectState({ snipers: { axis: { san: 2, hex: 'P5' } } })
      .expectUnit('g', { broken: undefined });
    sniped(1, [], { snipers: { axis: 'P6' }, scenario: sans(2, 7) }).expectState({ snipers: { axis: null } });
  });

  test('A14.31 a 2 pins the enemy Sniper, who does nothing more in that Player Turn', () => {
    sniped(2, [], { snipers: { axis: 'P5' } })
      .passUntil({ phase: 'defensive-fire' })
      .expectState({ snipers: { axis: { pinned: true } } })
      .dice([1, 2], [1, 2])
      .when(fire('t', 'B6', allied))
      .expectNoEvent({ type: 'sniper-activated' })
      .passUntil({ attacker: 'allied' })
      .expectState({ snipers: { axis: { pinned: undefined } } });
  });

  test('A14.32 in a Melee he hits only the enemy', () => {
    sniped(1, [squad('g', 'P5', { melee: true }), russian('r', '4-4-7', 'P5', { melee: true })])
      .expectUnit('g', { broken: true })
      .expectUnit('r', { broken: undefined });
  });
});

describe('the Sniper Check', () => {
  const party = [german('l', '8-1', 'P5'), german('h', '2-4-7', 'P5'), squad('s'), german('hero', 'hero', 'P5')];
  const answering = (units = party, more?) => sniped(2, [squad(), ...units], more, 6, ...units.map(() => 1));
  const check = (...units) => axis('sniper-check', { units });

  test.each([
    [['l'], 0],
    [['l', 'h'], -2],
    [['l', 'h', 's'], -4],
    [['hero', 's'], -3],
  ])('A14.4-1 A14.4 a check by %j has a DRM of %i', (units, drm) => {
    expect(answering().preview(check(...units)).totals.drm).toBe(drm);
  });

  test('A14.4 a Final 2 lowers the SAN and a 3 pins the Sniper, and all who take part are TI', () => {
    const after = (dice) =>
      answering()
        .dice(dice)
        .when(check('l', 'h', 's'));
    after([3, 3]).expectState({ snipers: { allied: { san: 6, pinned: undefined } } });
    after([3, 4])
      .expectState({ snipers: { allied: { san: 7, pinned: true } } })
      .expectNoEvent({ type: 'sniper-activated' });
    after([4, 4])
      .expectState({ snipers: { allied: { san: 7, pinned: undefined } } })
      .expectUnit('s', { ti: true })
      .expectUnit('hero', { ti: undefined });
    expect(answering().preview(check('l', 'h', 's')).outcomes).toContainEqual({
      result: { effect: 'eliminated' },
      probability: expect.closeTo(15 / 36),
    });
  });

  test.each([{ pinned: true }, { ti: true }, { broken: true }, { unarmed: true }, { moved: true }, { fired: 'prep' }])(
    'A14.4 a unit that is %j takes no part, and nor does one elsewhere',
    (markers) => {
      const asked = answering([squad('a', 'P5', markers), squad('b')]);
      asked.when(check('a')).expectRefusal('A14.4').when(check('f2')).expectRefusal('A14.4', 'not in P5');
      expect(asked.legal()).toEqual([axis('select', { counter: 'b' }), axis('pass')]);
    },
  );

  test('A14.4 a DEFENDER who has fired takes no part, even after his marker has come off', () => {
    const units = [
      squad('g', 'P5'),
      squad('fired', 'P5', { fired: 'final' }),
      squad('fresh'),
      russian('r', '4-4-7', 'P8'),
    ];
    const more = { phase: 'defensive-fire', attacker: 'allied', snipers: { axis: 'A1', allied: 'P2' } };
    at({ units, ...more, scenario: sans(2, 4) })
      .when(axis('pass'))
      .dice([1, 4], [1, 3], [1, 2], [1, 2], 2)
      .when(fire('r', 'P5', allied))
      .dice(south(3), 6, 1, 1)
      .when(allied('pass'))
      .when(check('fired'))
      .expectRefusal('A14.4', 'fired');
  });
});
