import { aircraft, brigade, cadre, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { right } from '../../support/play.js';
import { front, HEX, pair, playOn, ready } from '../combat/support.js';
import {
  beaten,
  giveUp,
  owed,
  point,
  replacement,
  repulsed,
  retreat,
  shelled,
  size,
  typesOf,
  work,
} from './support.js';

const stocked = { tracks: { nato: { replacements: 5, victoryPoints: 4 }, pact: { replacements: 5 } } };
const works = (...kinds) => ({ fieldworks: kinds.map((kind) => ({ hex: HEX, side: 'nato', kind })) });
const stack = (second = {}) => [...pair(), brigade('2', HEX, { spent: true, ...second })];
const pinned = { snafus: ['no-fuel'] };
const NO_SOURCE = { sites: { sources: [{ hex: '1005', nations: ['ussr'] }] } };

describe('the ways of paying', () => {
  test('7.7.10 the beaten side owes the spread, and may mix its ways of paying', () => {
    const trial = beaten(5, stocked).expectPending('nato', 'losses');
    expect(owed(trial)).toBe(5);
    trial
      .when(replacement(), size('1'), size('1'), point(), retreat('1', '0404'))
      .expectUnit('1', { hex: '0404', sizeLoss: 2 })
      .expectState({ bill: null, tracks: { nato: { replacements: 4, victoryPoints: 3 } } });
  });

  test('7.7.10 a beaten attacker pays in the same ways', () => {
    repulsed(2, stocked)
      .expectPending('pact', 'losses')
      .when(size('79', 'pact'), replacement(undefined, 'pact'))
      .expectUnit('79', { sizeLoss: 1 })
      .expectState({ bill: null, tracks: { pact: { replacements: 4 } } });
  });

  test('7.7.10 losses cannot be declined, or paid by the winner, or paid outside a combat', () => {
    beaten(2)
      .when({ type: 'pass', side: 'nato' })
      .expectRefusal('7.7.10')
      .when(size('79', 'pact'))
      .expectRefusal('7.7.10');
    front().when(size('79', 'pact')).expectRefusal('7.7.10', 'just lost');
  });

  test('7.7.10 only a unit in the combat pays', () => {
    beaten(2, { units: [...pair(), brigade('2', '0404')] })
      .when(size('2'))
      .expectRefusal('7.7.10', 'not in the combat')
      .when(retreat('2', '0304'))
      .expectRefusal('7.7.10', 'not in the combat')
      .when(size('79'))
      .expectRefusal('7.7.10', 'no unit')
      .when(size('nobody'))
      .expectRefusal('7.7.10', 'no unit');
  });

  test.each([
    ['meeting', 1],
    ['hasty', 1],
    ['prepared', 2],
    ['deliberate', 2],
  ])('7.7.10 B: in a %s attack, %i replacement points may be spent', (attack, most) => {
    const spent = beaten(4, stocked, { attack }).when(...Array(most).fill(replacement()));
    expect(owed(spent)).toBe(4 - most);
    spent
      .expectState({ tracks: { nato: { replacements: 5 - most } } })
      .when(replacement())
      .expectRefusal('7.7.10', 'Only');
  });

  test('7.7.10 B: an empty track pays nothing', () => {
    beaten(2).when(replacement()).expectRefusal('7.7.10', 'no replacement points');
  });

  test('3.6.2 replacements need a line of communication', () => {
    beaten(2, { ...stocked, ...NO_SOURCE })
      .when(replacement())
      .expectRefusal('3.6.2');
    beaten(2, { ...stocked, units: pair({}, { outOfContact: true }) })
      .when(replacement())
      .expectRefusal('3.6.2');
  });

  test("7.7.10 B: the line may be any defender's in the combat hex, but not a supporter's", () => {
    const cutOff = pair({}, { outOfContact: true });
    expect(owed(beaten(2, { ...stocked, units: [...cutOff, brigade('2', HEX)] }).when(replacement()))).toBe(1);
    beaten(2, { ...stocked, units: [...cutOff, brigade('2', '0404')] }, { joining: ['2'] })
      .when(replacement())
      .expectRefusal('3.6.2');
  });

  test.each([{ size: 0 }, { morale: 'disrupted' }])('7.7.10 B: a unit of size 0 takes no replacements: %o', (marks) => {
    beaten(2, { ...stocked, units: pair({}, marks) })
      .when(replacement())
      .expectRefusal('7.7.10', 'size 0');
  });

  test('7.7.10 D: a Dug In marker pays 2 losses, and an Entrenched marker 3', () => {
    const trial = beaten(5, works('dug-in', 'entrenched'));
    expect(owed(trial.when(work('dug-in')).expectState({ fieldworks: [{ kind: 'entrenched' }] }))).toBe(3);
    expect(owed(trial.when(work('entrenched')).expectState({ fieldworks: [{ kind: 'dug-in' }] }))).toBe(2);
    trial.when(work('dug-in'), work('entrenched')).expectState({ bill: null }).expectUnit('1', { hex: HEX });
  });

  test('13.4 a marker goes when it is used, even for 1 loss, and another of its kind stays', () => {
    const paid = beaten(1, works('dug-in', 'dug-in')).when(work('dug-in'));
    paid.expectEvents({ type: 'losses-paid', means: 'dug-in', losses: 1, owed: 0 });
    expect(paid.state.fieldworks).toHaveLength(1);
  });

  test('13.4 fieldworks that are not used go when the hex is given up', () => {
    expect(beaten(1, works('entrenched')).when(retreat('1', '0404')).state.fieldworks).toEqual([]);
  });

  test("7.7.10 D: only the side's own markers in the combat hex pay", () => {
    beaten(2, works('dug-in')).when(work('entrenched')).expectRefusal('7.7.10', 'no Entrenched marker');
    repulsed(2, works('dug-in')).when(work('dug-in', 'pact')).expectRefusal('7.7.10', 'no Dug In marker');
    const behind = {
      units: [...pair(), brigade('2', '0404')],
      fieldworks: [{ hex: '0404', side: 'nato', kind: 'dug-in' }],
    };
    beaten(2, behind, { joining: ['2'] })
      .when(work('dug-in'))
      .expectRefusal('7.7.10', 'no Dug In marker');
  });

  test('7.7.10 F: one victory point may be spent, and the enemy does not gain it', () => {
    beaten(3, stocked)
      .when(point())
      .expectState({ bill: { owed: 2 }, tracks: { nato: { victoryPoints: 3 }, pact: { victoryPoints: 0 } } })
      .when(point())
      .expectRefusal('7.7.10', 'Only 1 victory point');
  });

  test('8.2.1 a victory point that the side does not have goes to its enemy', () => {
    beaten(1)
      .when(point())
      .expectState({ tracks: { nato: { victoryPoints: 0 }, pact: { victoryPoints: 1 } } });
  });

  test('7.7.10 F: by the other reading, a victory point may pay for each loss', () => {
    beaten(3, stocked, { readings: { pointsForLosses: 'any' } })
      .when(point(), point(), point())
      .expectState({ bill: null, tracks: { nato: { victoryPoints: 1 } } });
  });

  test('7.7.10 G: eliminating every unit in the combat pays for everything', () => {
    beaten(1, { units: [...stack(), brigade('3', '0404'), brigade('4', '0405')] }, { joining: ['3'] })
      .when(giveUp())
      .expectState({ bill: null, boxes: { replacements: ['1', '2', '3'] } })
      .expectUnit('4', { hex: '0405' });
  });
});

describe('paying the whole', () => {
  test('7.7.10 a side that cannot pay loses all its units, and nothing else', () => {
    const units = pair({}, pinned);
    beaten(5, { ...stocked, units }).expectPending('nato', 'losses'); // 3 steps, a replacement and a victory point
    beaten(5, { units, tracks: { nato: { victoryPoints: 4 } } })
      .expectEvents({ type: 'losses-unpayable', owed: 5 })
      .expectState({ bill: null, boxes: { replacements: ['1'] }, tracks: { nato: { victoryPoints: 4 } } });
  });

  test('7.7.10 a retreat is refused if it would leave too little to pay with', () => {
    const trial = beaten(5, { units: pair({}, { size: 1 }), ...works('dug-in') });
    trial.when(retreat('1', '0404')).expectRefusal('7.7.10', 'could not then pay the other 4 losses');
    expect(
      trial
        .legal()
        .filter(({ type }) => type === 'retreat')
        .every(({ path }) => path.length === 3),
    ).toBe(true);
    trial.when(work('dug-in'), retreat('1', '0404')).expectState({ bill: { owed: 2 } });
  });

  test("7.7.10 a unit's last step is refused while its retreat is needed", () => {
    const units = [...pair({}, { size: 1 }), brigade('2', HEX, { size: 1, ...pinned })];
    const trial = beaten(5, { units });
    trial.when(size('1')).expectRefusal('7.7.10', 'could not then pay');
    expect(trial.legal()).not.toContainEqual(size('1'));
    expect(trial.legal()).toContainEqual(size('2'));
  });

  test('7.7.10 every listed pick is accepted, and none leads to a forced elimination', () => {
    const units = [...pair({}, { size: 1 }), brigade('2', HEX, { size: 1, ...pinned })];
    const seen = new Set();
    const explore = (state) => {
      const key = JSON.stringify([state.bill, state.units.nato, state.fieldworks]);
      if (!state.bill || seen.has(key)) return;
      seen.add(key);
      for (const command of doomsday.legal(state, 'nato')) {
        const after = right(doomsday.apply(state, command));
        expect(after.events.map(({ type }) => type)).not.toContain('losses-unpayable');
        explore(after.state);
      }
    };
    explore(beaten(5, { units, ...works('dug-in') }).state);
    expect(seen.size).toBeGreaterThan(20);
  });

  test('a preview gives what a pick pays and what is left', () => {
    const trial = beaten(4, works('entrenched'));
    expect(trial.preview(work('entrenched')).totals).toEqual({ paid: 3, owed: 1 });
    expect(trial.preview(giveUp()).totals).toEqual({ paid: 4, owed: 0 });
  });

  test('a game saved in the middle of a payment loads, unless its bill names no hex', () => {
    const { state } = beaten(4, stocked).when(replacement(), retreat('1', '0404'));
    expect(right(doomsday.load(doomsday.save(state)))).toEqual(state);
    const spoilt = doomsday.load(doomsday.save({ ...state, bill: { ...state.bill, hex: '9999' } }));
    expect(spoilt).toMatchObject({ left: [{ code: 'no-such-hex' }] });
  });
});

describe('artillery', () => {
  test('7.7.4.3 at levels A and B the defender pays as it likes', () => {
    for (const level of ['A', 'B'])
      shelled(level, 2)
        .expectUnit('1', { sizeLoss: undefined })
        .expectState({ bill: { owed: 2 } });
  });

  test('7.7.4.3 at level C the first loss is a size step, and the rest are free', () => {
    shelled('C', 3, stocked)
      .expectEvents({ type: 'losses-paid', rule: '7.7.4.3', means: 'size', unit: '1', owed: 2 })
      .when(replacement(), point())
      .expectUnit('1', { hex: HEX, sizeLoss: 1 })
      .expectState({ bill: null });
  });

  test('7.7.4.3 the owner picks the unit in the combat hex that loses that step', () => {
    const trial = shelled('C', 2, { ...stocked, units: [...stack(), brigade('3', '0404')] }, { joining: ['3'] });
    expect(trial.legal()).toEqual([size('1'), size('2'), giveUp()]);
    for (const command of [size('3'), point(), replacement(), retreat('1', '0404')])
      trial.when(command).expectRefusal('7.7.4.3');
    trial.when(size('2'), size('3')).expectState({ bill: null });
  });

  test('7.7.4.3 at level D the rest is paid only by retreat', () => {
    const trial = shelled('D', 2, stocked).expectUnit('1', { sizeLoss: 1 });
    expect(typesOf(trial)).toEqual(['retreat', 'eliminate-all']);
    for (const command of [size('1'), point(), replacement()])
      trial.when(command).expectRefusal('7.7.4.3', 'only by retreating');
  });

  test('7.7.4.3 at level D no more than 3 losses follow the size step', () => {
    expect(owed(shelled('D', 5))).toBe(3);
  });

  test('7.7.4.3 by the other reading, level D eliminates a defender that cannot retreat for them all', () => {
    const readings = { heavyBarrage: 'eliminates' };
    shelled('D', 5, {}, { readings }).expectUnit('1', null);
    expect(owed(shelled('D', 4, {}, { readings }))).toBe(3);
  });

  test('7.7.4.3 at level D a defender that cannot retreat is eliminated by a second loss', () => {
    shelled('D', 1, { units: pair({}, pinned) }).expectUnit('1', { sizeLoss: 1 });
    shelled('D', 2, { ...stocked, units: pair({}, pinned) }).expectUnit('1', null);
  });
});

describe('commanders', () => {
  const under = (posture, command = 'centag') => ({ ...stocked, commanders: { [command]: { posture } } });

  test('14.4 an aggressive commander pays no victory points, by either reading', () => {
    for (const pointsForLosses of ['one', 'any'])
      beaten(2, under('aggressive'), { readings: { pointsForLosses } }).when(point()).expectRefusal('14.4');
  });

  test('14.4 a defensive commander may pay 2', () => {
    beaten(3, under('defensive')).when(point(), point(), point()).expectRefusal('14.4', 'Only 2');
  });

  test('14.4 a NATO commander has no say outside his sector', () => {
    expect(owed(beaten(2, under('aggressive', 'northag')).when(point()))).toBe(1);
  });
});

describe('cadres', () => {
  const divisional = (hex = '0305', more = {}) => [
    ...pair({}, { division: '3ID' }),
    cadre('CDR', hex, { division: '3ID', range: 3, spent: true, ...more }),
  ];

  test('12.2.1 a cadre gives a size step in place of a replacement point', () => {
    beaten(2, { ...stocked, units: divisional() })
      .when(replacement('CDR'))
      .expectUnit('CDR', { sizeLoss: 1 })
      .expectState({ bill: { owed: 1 }, tracks: { nato: { replacements: 5 } } });
  });

  test('12.2.1 a cadre does not raise the limit on replacements', () => {
    const trial = beaten(3, { ...stocked, units: divisional() });
    trial.when(replacement(), replacement('CDR')).expectRefusal('12.2.1', 'Only 1');
    trial.when(replacement('CDR'), replacement()).expectRefusal('7.7.10', 'Only 1');
    expect(
      owed(beaten(3, { units: divisional() }, { attack: 'prepared' }).when(replacement('CDR'), replacement('CDR'))),
    ).toBe(1);
  });

  test('12.2.1 a cadre must trace a line to the combat hex, though not to a source', () => {
    expect(owed(beaten(2, { ...NO_SOURCE, units: divisional('0205') }).when(replacement('CDR')))).toBe(1);
    beaten(2, { units: divisional('0105') })
      .when(replacement('CDR'))
      .expectRefusal('12.2.1', 'no line');
    beaten(2, { units: divisional('0305', { outOfContact: true }) })
      .when(replacement('CDR'))
      .expectRefusal('12.2.1', 'no line');
  });

  test('12.2.1 a cadre helps only its own division', () => {
    beaten(2, { units: divisional('0305', { division: '8ID' }) })
      .when(replacement('CDR'))
      .expectRefusal('12.2.1');
    beaten(2, { units: divisional() }).when(replacement('1')).expectRefusal('12.2.1', 'no cadre');
  });

  test.each([{ sizeLoss: 2 }, { size: 1 }])('12.2.1 a cadre keeps its last step: %o', (marks) => {
    beaten(2, { units: divisional('0305', marks) })
      .when(replacement('CDR'))
      .expectRefusal('12.2.1', 'last step');
  });

  test.each(['disrupted', 'routed'])('12.2.1 11.1 11.2 a %s cadre is of size 0, and has none to give', (morale) => {
    const trial = beaten(2, { units: divisional('0305', { morale }) });
    expect(trial.legal()).not.toContainEqual(replacement('CDR'));
    trial.when(replacement('CDR')).expectRefusal('12.2.1', 'no size');
  });

  test('12.2.1 a cadre helps a beaten attacker too', () => {
    const units = [
      brigade('1', '0405', { division: '3ID' }),
      cadre('CDR', '0305', { division: '3ID' }),
      division('79', HEX, { spent: true }),
    ];
    repulsed(2, { phase: 'nato-activation', units }, { side: 'nato', unit: '1' })
      .when(replacement('CDR'))
      .expectUnit('CDR', { sizeLoss: 1 });
  });
});

describe('interdiction', () => {
  const watched = (more = {}) => ({
    ...stocked,
    models: { Raider: { tactical: 3 } },
    aircraft: ['A', 'B'].map((id) => aircraft(id, 'ussr', 'Raider', { box: 'interdiction' })),
    ...more,
  });
  const interdict = { type: 'interdict', side: 'pact', aircraft: 'A' } as const;
  const struck = (trial, die, call = replacement()) =>
    playOn(trial, { orders: [call, interdict], dice: [die], until: 'losses' });

  test('10.4.2 interdicted replacements are not spent, and none may be in that combat', () => {
    struck(beaten(3, watched(), { attack: 'prepared' }), 3)
      .expectState({ bill: { owed: 3 }, tracks: { nato: { replacements: 5 } } })
      .when(replacement())
      .expectRefusal('10.4.2');
  });

  test('10.4.2 replacements that escape are spent, and the enemy has no second try', () => {
    const escaped = struck(beaten(3, watched(), { attack: 'prepared' }), 4).expectState({ bill: { owed: 2 } });
    escaped
      .when(replacement())
      .expectPending('nato', 'losses')
      .expectState({ bill: { owed: 1 } });
  });

  test('10.4.2 a side that needed its interdicted replacement is eliminated', () => {
    const trial = beaten(5, watched({ units: pair({}, pinned) }));
    expect(trial.preview(replacement()).assumes).toMatchObject([{ rule: '10.4.2' }]);
    playOn(trial, { orders: [replacement(), interdict], dice: [1], until: 'losses-unpayable' }).expectUnit('1', null);
  });
});

describe('defenders of size 0 that are brushed aside', () => {
  const brushed = (die) =>
    ready(front({ ...stocked, units: pair({}, { size: 0 }) }))
      .dice(die)
      .when({ type: 'brush-aside', side: 'pact', unit: '79', hex: HEX, die: 6 });

  test('7.7.4.1 they pay only by retreating', () => {
    const trial = brushed(2);
    expect(trial.legal().filter(({ type }) => type !== 'retreat')).toEqual([giveUp()]);
    trial.when(point()).expectRefusal('7.7.4.1').when(retreat('1', '0404')).expectRefusal('7.7.10', 'could not');
  });

  test('7.7.4.1-2 a roll of 4 eliminates, and a roll of 3 need not', () => {
    brushed(3).expectPending('nato', 'losses');
    brushed(4).expectUnit('1', null);
  });
});
