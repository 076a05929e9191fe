import { asl, unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import { broken, declining, DM, ended, pass, rout, routing, steps } from './routs.js';

const squad = (id, location, more?) => german(id, '4-6-7', location, more);
const NO_QUARTER = { noQuarter: ['allied'] };
const accept = (id, guard, more?) => axis('accept-surrender', { unit: id, guard, ...more });
const refuse = axis('refuse-surrender');

describe('surrender in the Rout Phase', () => {
  const cornered = (units, more?) => routing({ units: [...units, squad('g', 'E4')], ...more });

  test('A20.21 it surrenders if it could leave only under Interdiction or by Low Crawl', () => {
    cornered([broken('r', 'E5')]).expectPending('axis', 'surrender');
    cornered([broken('r', 'E5')], { terrain: { woods: 'E6' } }).expectPending('allied', 'rout');
  });

  test('A20.21 the whole way to its destination must be safe, and then it may take any way', () => {
    const terrain = { brush: 'D5', woods: 'H6' };
    cornered([broken('r', 'E5')], { terrain }).expectPending('axis', 'surrender');
    cornered([broken('r', 'E5')], { terrain: { woods: 'E6' } })
      .dice([1, 2])
      .when(rout('r', 'D5'))
      .expectEvents({ type: 'interdicted' });
  });

  test('A20.21 an Interdictor of whom it does not know does not make it surrender', () => {
    // The only way to cover is by E6, which the far squad sees even when woods hide it from E5.
    const units = [broken('r', 'E5'), squad('g', 'E4', { cx: true }), squad('far', 'A7')];
    const sketch = {
      scenario: { special: [{ label: 'Cliffs', when: { hex: ['D5', 'F5'] }, forbid: 'enter' }] },
      units,
    };
    routing({ ...sketch, terrain: { woods: 'E7' } }).expectPending('axis', 'surrender');
    routing({ ...sketch, terrain: { woods: 'E7 C5 D5 D4' } })
      .dice([1, 2])
      .when(rout('r', 'E6'))
      .expectEvents({ type: 'interdicted', by: ['far'] });
  });

  test('A20.21 A20.24 the captor picks the guard, and the prisoner keeps neither weapons nor markers', () => {
    const start = cornered([
      broken('r', 'E5', { weapons: [weapon('mg', 'russian-lmg')] }),
      squad('h', 'F4'),
      squad('far', 'E1'),
    ]);
    start.when(accept('r', 'far')).expectRefusal('A20.21');
    const { state } = start.when(accept('r', 'h'));
    expect(state.units.allied[0]).toEqual({
      id: 'r',
      side: 'allied',
      type: 'russian-4-4-7',
      location: 'F4',
      weapons: [],
      unarmed: true,
      guard: 'h',
    });
    expect(state.weapons).toMatchObject([{ location: 'E5', weapon: { id: 'mg' } }]);
  });

  test('A20.21 a stack is accepted or refused as one', () => {
    const start = cornered([broken('a', 'E5'), broken('b', 'E5')]);
    start.when(accept('a', 'g'), refuse).expectRefusal('A20.21', 'as one');
    start.when(refuse).expectUnit('a', null).expectUnit('b', null);
  });

  test('A20.51 a guard holds five times his US#, and the excess goes free unarmed', () => {
    const start = routing({
      units: [
        broken('a', 'E5'),
        russian('b', '2-3-7', 'E5', DM),
        broken('c', 'E5'),
        german('l', '8-0', 'E4'),
        squad('far', 'E2'),
      ],
    });
    start.when(accept('a', 'l'), accept('c', 'l')).expectRefusal('A20.51');
    start
      .when(accept('a', 'l'), accept('b', 'l'), axis('pass'))
      .expectUnit('b', { guard: 'l' })
      .expectUnit('c', { location: 'E5', unarmed: true, guard: undefined, broken: undefined });
  });

  test('A20.21 A10.8 Fanatics, Commissars, Partisans and SS facing Russians rout instead', () => {
    for (const stubborn of [
      broken('r', 'E5', { fanatic: true }),
      russian('r', 'commissar-9-0', 'E5', DM),
      unit('r', 'partisan-3-3-7', 'E5', DM),
    ])
      cornered([stubborn])
        .when(rout('r', 'E6', { lowCrawl: true }))
        .expectUnit('r', { location: 'E6' });
    const facing = (type) => routing({ units: [unit('g', type, 'E5', DM), russian('r', '4-4-7', 'E4')] });
    facing('ss-6-5-8').expectPending('axis', 'rout');
    facing('german-4-6-7').expectPending('allied', 'surrender');
  });

  test('A20.21 A20.2 nobody surrenders to the berserk or to a Melee, and even the Disrupted must rout from them', () => {
    const terrain = { woods: 'E5 E6' };
    const beaten = broken('r', 'E5', { disrupted: true });
    const melee = [squad('g', 'E4', { melee: true }), russian('m', '4-4-7', 'E4', { melee: true })];
    for (const enemies of [[squad('g', 'E4', { berserk: true })], melee]) {
      const start = routing({ terrain, units: [beaten, ...enemies] });
      start.when(pass).expectRefusal('A10.5', 'must rout');
      start.when(rout('r', 'E6')).expectUnit('r', { location: 'E6' });
    }
  });

  test("A10.5-8 it cannot crawl out of an enemy's Location, so it surrenders to the squad next door", () => {
    const units = [broken('r', 'L8'), squad('in', 'L8', { berserk: true }), squad('g', 'M9')];
    routing({ terrain: { 'stone-building': 'M7' }, units })
      .when(accept('r', 'g'))
      .expectUnit('r', { location: 'M9' });
    const unsparing = routing({ terrain: { 'stone-building': 'M7' }, units, ...NO_QUARTER });
    expect(steps(unsparing)).toEqual(['L7']);
    unsparing.when(rout('r', 'L7', { lowCrawl: true })).expectRefusal('A10.52');
  });

  test('A10.5-11 an Encircled unit surrenders although it could rout, unless No Quarter is in force', () => {
    const sketch = {
      terrain: { 'stone-building': 'R6 Q6' },
      storeys: { R6: 1 },
      units: [broken('r', 'R6'), squad('g', 'S7')],
    };
    const encircled = [{ location: 'R6', side: 'allied' }];
    routing(sketch).expectPending('allied', 'rout');
    routing({ ...sketch, encircled })
      .when(accept('r', 'g'))
      .expectUnit('r', { guard: 'g' });
    expect(steps(routing({ ...sketch, encircled, ...NO_QUARTER }))).toEqual(expect.arrayContaining(['Q6', 'R6h1']));
  });

  test('A10.5-16 a German drops his LMG and surrenders, and even a Russian guard may Deploy', () => {
    const units = [
      squad('g', 'E5', { ...DM, weapons: [weapon('mg', 'german-lmg')] }),
      russian('r', '4-4-7', 'E4'),
      ...['E8', 'A5', 'I5'].map((hex) => russian(hex, '4-4-7', hex)),
    ];
    const sketch = { terrain: { woods: 'E5' }, units };
    const taken = routing(sketch)
      .when(allied('accept-surrender', { unit: 'g', guard: 'r', deploy: true }))
      .expectState({ weapons: [{ location: 'E5' }] })
      .expectUnit('g', { guard: 'r' });
    expect(taken.state.units.allied.filter(({ location }) => location === 'E4').map(({ type }) => type)).toEqual([
      'russian-2-3-7',
      'russian-2-3-7',
    ]);
    ended(routing({ ...sketch, noQuarter: ['axis'] })).expectUnit('g', null);
  });

  test('A20.3 after a refusal the rest of that side crawl away, and the other side still surrenders', () => {
    const units = [broken('a', 'E5'), broken('b', 'E3'), squad('beaten', 'Y5', DM), russian('captor', '4-4-7', 'Y4')];
    cornered(units)
      .when(refuse)
      .expectEvents({ type: 'eliminated', rule: 'A20.3', unit: 'a' }, { type: 'no-quarter', side: 'allied' })
      .when(rout('b', 'E2', { lowCrawl: true }))
      .expectPending('allied', 'surrender');
  });
});

describe('Disrupted units', () => {
  const disrupted = (location) => broken('d', location, { disrupted: true });
  const beside = (more?) =>
    routing({
      terrain: { woods: 'Q2 P2' },
      units: [broken('other', 'A9'), disrupted('Q2'), squad('g', 'R1')],
      ...more,
    });

  test('A19.12 A10.5-5 it surrenders before anyone routs, although it has a way out', () => {
    beside()
      .when(accept('d', 'g'))
      .expectUnit('d', { type: 'russian-4-4-7', unarmed: true, guard: 'g', disrupted: undefined })
      .expectPending('allied', 'rout');
    beside()
      .when(refuse)
      .expectUnit('d', null)
      .expectState({ noQuarter: ['allied'] });
  });

  test('A19.12 A20.3 under No Quarter it routs, and may crawl', () => {
    beside(NO_QUARTER)
      .when(rout('d', 'P2', { lowCrawl: true }))
      .expectUnit('d', { location: 'P2' });
  });

  test('A19.12 it routs only from Open Ground, and not by Low Crawl', () => {
    const units = [disrupted('E5'), broken('other', 'Z5'), squad('g', 'E1')];
    routing({ terrain: { woods: 'E5 E6' }, units })
      .when(rout('d', 'E6'))
      .expectRefusal('A19.12');
    const open = routing({ terrain: { woods: 'E6' }, units });
    open.when(rout('d', 'E6', { lowCrawl: true })).expectRefusal('A19.12');
    open.when(rout('d', 'E6')).expectUnit('d', { location: 'E6' });
  });

  test('A19.12 in any phase it surrenders to a Known Good Order enemy in its Location', () => {
    const met = (enemy) => declining(at({ phase: 'prep-fire', units: [disrupted('E5'), enemy] }), 'opening');
    met(squad('g', 'E5')).when(accept('d', 'g')).expectUnit('d', { guard: 'g' });
    expect(met(squad('g', 'E4')).decision).not.toMatchObject({ kind: 'surrender' });
    met(squad('g', 'E5', { concealed: true }))
      .when(axis('reveal', { unit: 'g' }))
      .expectPending('axis', 'surrender');
  });
});

describe('guards', () => {
  const prisoner = (location) => squad('p', location, { unarmed: true, guard: 'r' });

  test('A20.53 prisoners go with a guard who routs', () => {
    routing({ units: [broken('r', 'E5'), prisoner('E5')] })
      .when(rout('r', 'E6 E7'))
      .expectUnit('p', { location: 'E7', guard: 'r' });
  });

  const guardDies = (...others) =>
    routing({ units: [broken('r', 'E5'), prisoner('E5'), squad('g', 'E1'), ...others] })
      .dice([6, 6])
      .when(rout('r', 'E6'));

  test("A20.5 a dead guard's prisoners pass to another unit there, or go free", () => {
    guardDies(russian('heir', '4-4-7', 'E6')).expectUnit('p', { guard: 'heir' });
    guardDies()
      .expectEvents({ type: 'freed', rule: 'A20.5' }, { type: 'rearmed', rule: 'A20.551' })
      .expectUnit('p', { location: 'E6', guard: undefined, unarmed: undefined });
  });

  const handTo = (to) => allied('transfer-prisoner', { unit: 'p', to });

  test('A20.5 his side picks the unit that takes over, in any phase', () => {
    const others = [russian('x', '4-4-7', 'E6'), russian('y', '2-3-7', 'E6'), russian('far', '4-4-7', 'E9')];
    const asked = guardDies(...others).expectPending('allied', 'new-guard');
    expect(asked.legal()).toContainEqual(handTo('y'));
    expect(right(asl.load(asl.save(asked.state)))).toEqual(asked.state);
    asked.when(handTo('y')).expectUnit('p', { guard: 'y' });
    asked.when(allied('pass')).expectUnit('p', { guard: 'x' });
    asked.when(handTo('far')).expectRefusal('A20.5');
  });

  test('A20.5 of two concealed units only the one that takes over is revealed', () => {
    const asked = guardDies(...['x', 'y'].map((id) => russian(id, '4-4-7', 'E6', { concealed: true })));
    expect(JSON.stringify([asl.view(asked.state, 'axis'), asl.redact(asked.events, 'axis')])).not.toMatch(/"[xy]"/);
    asked.when(handTo('y')).expectUnit('x', { concealed: true }).expectUnit('y', { concealed: undefined });
    asked.when(allied('pass')).expectUnit('x', { concealed: undefined }).expectUnit('y', { concealed: true });
  });

  test('A20.5 a guard who surrenders loses his prisoners, and the game can be saved meanwhile', () => {
    const half = routing({ units: [broken('r', 'E5'), broken('s', 'E5'), prisoner('E5'), squad('g', 'E4')] }).when(
      accept('r', 'g'),
    );
    expect(right(asl.load(asl.save(half.state)))).toEqual(half.state);
    half.when(accept('s', 'g')).expectUnit('p', { location: 'E5', guard: undefined });
  });
});
