import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, at, axis, dummy, german, russian } from './positions.js';
import { repainted } from './terrain.js';

const squad = (id, location, more?) => german(id, '4-6-7', location, more);
const rifles = (id, location, more?) => russian(id, '4-4-7', location, more);
const [CONCEALED, HIDDEN] = [{ concealed: true }, { hidden: true }];
const INFLICT = allied('inflict-casualties');

describe('Searching', () => {
  const AROUND = ['C4', 'C5', 'D3', 'D5', 'E4', 'E5'];
  const terrain = { woods: ['D4', 'D6', ...AROUND] };
  const leave = (hex) => axis('leave-unsearched', { hex });
  const mph = (units, more?) => at({ phase: 'movement', units, terrain, ...more });

  /** The Axis units pay for a Search of D4, nobody fires at them, and they roll. */
  function searching(units, die, more?) {
    const start = mph(units, more);
    const stack = units.filter(({ side }) => side === 'axis').map(({ id }) => axis('select', { counter: id }));
    return start.dice(die).when(...stack, axis('search'), ...(isWatched(units) ? [allied('pass')] : []));
  }

  test('a save whose Search names a hex that is not on the map is refused', () => {
    const save = JSON.parse(asl.save(searching([squad('a', 'D4')], 4).state));
    const top = save.agenda.tasks.length - 1;
    save.agenda.tasks[top].payload.others[2] = 'Z99';
    expect(asl.load(JSON.stringify(save)).left).toEqual([
      {
        code: 'no-such-hex',
        path: `agenda.tasks[${top}].payload.others`,
        message: 'there is no Location "Z99" on the map',
      },
    ]);
  });
  const isWatched = (units) => units.some(({ side, broken }) => side === 'allied' && !broken);

  test('A12.152 the Final dr is the number of hexes that the searchers choose to leave out, and they become TI', () => {
    const units = [squad('s', 'D4'), rifles('r', 'D5', CONCEALED), rifles('x', 'D3', CONCEALED)];
    searching([...units, rifles('far', 'D6', CONCEALED)], 3)
      .expectEvents({ type: 'search-roll', drm: -1 })
      .expectUnit('s', { ti: true })
      .when(leave('D4'))
      .expectRefusal('A12.152')
      .when(leave('D3'), leave('C4'))
      .expectEvents({ type: 'searched', hexes: ['D4', 'E4', 'E5', 'D5', 'C5'] })
      .expectUnit('r', { concealed: undefined })
      .expectUnit('x', CONCEALED)
      .expectUnit('far', CONCEALED);
  });

  test('A12.152 a hidden unit comes on to the map under a "?", and a Dummy is removed', () => {
    const units = [squad('s', 'D4'), rifles('r', 'D5', HIDDEN), dummy('d', 'allied', 'D3')];
    searching(units, 1).expectUnit('r', { concealed: true, hidden: undefined }).expectUnit('d', null);
  });

  test('A12.152 a Search finds a hidden foxhole that cannot be seen for SMOKE', () => {
    const smoke = ['D4', 'D5'].map((location) => ({ location, drm: 3 }));
    const foxholes = [{ location: 'D5', squads: 1, hiddenBy: 'allied' }];
    searching([squad('s', 'D4')], 1, { smoke, foxholes })
      .expectEvents({ type: 'foxhole-revealed', rule: 'A12.152', location: 'D5' })
      .expectState({ foxholes: [{ hiddenBy: undefined }] });
  });

  test('A12.152 the upper levels of a hex are searched with it', () => {
    const house = { terrain: repainted(terrain, { 'stone-building': 'D5' }), storeys: { D5: 1 } };
    searching([squad('s', 'D4'), rifles('r', 'D5h1', CONCEALED)], 1, house).expectUnit('r', { concealed: undefined });
  });

  test('A12.152 with a Final dr of 6 only their own hex is searched', () => {
    searching([german('h', '2-4-7', 'D4')], 6).expectEvents({ type: 'searched', hexes: ['D4'] });
  });

  test('A12.152 numbers, stealth and a leader help, and Laxness and CX hinder', () => {
    const drmOf = (...units) => searching(units, 6).events.find(({ type }) => type === 'search-roll').drm;
    expect(drmOf(squad('s', 'D4'), squad('t', 'D4'), german('l', '9-2', 'D4'))).toBe(-5);
    expect(drmOf(squad('s', 'D4', { stealthy: true }))).toBe(-2);
    expect(drmOf(squad('s', 'D4', { lax: true }))).toBe(0);
    mph([squad('s', 'D4')])
      .dice(6)
      .when(axis('double-time', { unit: 's' }), axis('search'))
      .expectEvents({ type: 'search-roll', drm: 0 });
  });

  test('A12.152 a leader cannot Search without a MMC', () => {
    mph([german('l', '9-2', 'D4')])
      .when(axis('select', { counter: 'l' }), axis('search'))
      .expectRefusal('A12.152', 'MMC');
  });

  test('A12.154 the DEFENDER may roll, with the drm of those who were concealed, and a Final 1 reduces a searcher', () => {
    const units = [squad('s', 'D4'), rifles('r', 'D5', { ...CONCEALED, stealthy: true }), rifles('open', 'D3')];
    const found = searching(units, 1).expectPending('allied', 'search-casualties');
    expect(found.preview(INFLICT).totals.drm).toBe(-2);
    found.dice(3).when(INFLICT).expectUnit('s', { type: 'german-2-4-7' });
    found.dice(4).when(INFLICT).expectUnit('s', { type: 'german-4-6-7' });
    found.when(allied('pass')).expectNoEvent({ type: 'casualty-roll' });
  });

  test('A12.154 a leader alone gives no drm, and a Lax unit gives +1', () => {
    const drmOf = (defender) => searching([squad('s', 'D4'), defender], 1).preview(INFLICT).totals.drm;
    expect(drmOf(russian('k', '9-2', 'D5', CONCEALED))).toBe(0);
    expect(drmOf(russian('h', '2-3-7', 'D5', { ...CONCEALED, lax: true }))).toBe(1);
  });

  test('A12.154 a broken unit inflicts no casualties, but Residual FP does', () => {
    const units = [squad('s', 'D4'), rifles('r', 'D5', { broken: true })];
    expect(searching(units, 1).legal('allied')).not.toContainEqual(INFLICT);
    const residual = [{ location: 'D3', firepower: 2 }];
    searching(units, 1, { residual }).dice(1).when(INFLICT).expectUnit('s', { type: 'german-2-4-7' });
  });
});

describe('Mopping Up', () => {
  const mop = (units, more?) => axis('mop-up', { units, ...more });
  const house = (hexes, units, more?) =>
    at({
      units,
      terrain: { 'stone-building': hexes },
      buildings: [hexes],
      ...more,
    });
  const example = (...others) =>
    house(['F5', 'F6', 'G6'], [squad('a', 'F5'), squad('b', 'F6'), rifles('r', 'F6h1', { broken: true }), ...others], {
      storeys: { F5: 1, F6: 1, G6: 1 },
    });

  test('A12.153-1 A12.153 the squad becomes TI, and a broken enemy surrenders to the unit that the ATTACKER picks', () => {
    example()
      .when(mop(['a']))
      .expectUnit('a', { ti: true })
      .expectUnit('b', { ti: undefined })
      .when(axis('pass'))
      .expectRefusal('A12.153')
      .when(axis('round-up', { guard: 'b' }))
      .expectUnit('r', { guard: 'b', location: 'F6' })
      .expectState({ control: { buildings: { F5: 'axis' } } })
      .when(mop(['b']))
      .expectRefusal('A12.153', 'has been Mopped Up');
  });

  test('A12.153-2 A12.154 hidden units appear under a "?", save the broken squad, and roll at -2', () => {
    const met = example(rifles('h', 'G6', HIDDEN), russian('k', '9-1', 'G6', HIDDEN))
      .when(mop(['a']))
      .expectUnit('h', { concealed: true, hidden: undefined })
      .expectUnit('r', { guard: undefined });
    met
      .dice(3)
      .when(INFLICT)
      .expectEvents({ type: 'casualty-roll', drm: -2 })
      .expectUnit('a', { type: 'german-2-4-7' })
      .expectUnit('k', CONCEALED);
    met.dice(4).when(INFLICT).expectUnit('a', { type: 'german-4-6-7' });
  });

  test('A12.153 Dummies are removed, and do not save the building', () => {
    example(dummy('d', 'allied', 'G6'))
      .when(mop(['a']))
      .expectUnit('d', null)
      .expectEvents({ type: 'mopped-up', secured: true });
  });

  test('A12.153 it takes an armed, unpinned MMC, in a large building with no unbroken enemy in view', () => {
    const tried = (units, hexes = ['F5', 'F6']) => house(hexes, units).when(mop(['a']));
    tried([german('a', '9-1', 'F5')]).expectRefusal('A12.153', 'MMC');
    tried([squad('a', 'F5', { pinned: true })]).expectRefusal('A12.153', 'unpinned');
    tried([squad('a', 'F5', { fired: 'prep' })]).expectRefusal('A4.8');
    tried([squad('a', 'F5')], ['F5']).expectRefusal('A12.153', 'several');
    tried([squad('a', 'F5'), rifles('r', 'F6')]).expectRefusal('A12.153', 'unbroken enemy');
  });

  test('A12.153 a side that has given No Quarter may not Mop Up', () => {
    const after = (side) => house(['F5', 'F6'], [squad('a', 'F5')], { noQuarter: [side] }).when(mop(['a']));
    after('allied').expectRefusal('A12.153', 'No Quarter');
    after('axis').expectUnit('a', { ti: true });
  });

  test('A12.153 every ground-level Location must be within two hexes of one of the units', () => {
    const hexes = ['F2', 'F3', 'F4', 'F5', 'F6', 'F7'];
    const start = house(hexes, [squad('a', 'F2'), squad('b', 'F7'), rifles('r', 'F4', { broken: true })]);
    start.when(mop(['a'])).expectRefusal('A12.153', 'within two hexes of F5');
    const listed = start.legal().filter(({ type }) => type === 'mop-up');
    expect(listed).toEqual([mop(['a'], { more: true }), mop(['b'], { more: true })]);
    const picked = start
      .when(listed[0], axis('pass'))
      .expectRefusal('A12.153')
      .when(mop(['b']));
    expect(picked.expectUnit('a', { ti: true }).state.units).toEqual(start.when(mop(['a', 'b'])).state.units);
  });

  test('A12.153 in a building that the side Controls, the distance does not matter', () => {
    house(['F2', 'F3', 'F4', 'F5', 'F6', 'F7'], [squad('a', 'F2'), rifles('r', 'F7', HIDDEN)])
      .when(mop(['a']))
      .expectUnit('r', { concealed: true, hidden: undefined });
  });

  test('A12.153 each rowhouse is Mopped Up by itself', () => {
    const units = [squad('a', 'F5'), rifles('r', 'F6', HIDDEN)];
    house(['F5', 'F6'], units, { buildings: [], rowhouses: [['F5', 'F6']] })
      .when(mop(['a']))
      .expectUnit('r', HIDDEN);
  });
});

test('A12.152 marsh is not Accessible, and so is not searched', () => {
  const units = [german('a', '4-6-7', 'D4'), german('b', '4-6-7', 'D4')];
  const { events } = at({ phase: 'movement', terrain: { marsh: 'D5' }, units })
    .dice(1)
    .when(axis('search', { units: ['a', 'b'] }));
  expect(events.find(({ type }) => type === 'searched').hexes.toSorted()).toEqual(['C4', 'C5', 'D3', 'D4', 'E4', 'E5']);
});
