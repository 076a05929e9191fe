import { army, brigade, cadre, corps, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import {
  activate,
  activateHq,
  activating,
  askedOnTheWay,
  finish,
  hqOf,
  natoTurn,
  pactTurn,
  pass,
  position,
} from './support.js';

const eighth = [army('8', '1503'), division('79', '1403'), division('27', '1404')];
const fifth = [corps('V', '0303'), brigade('11', '0403'), brigade('2', '0404')];

describe('choosing an HQ', () => {
  test('7.1 an activated HQ is spent at once, and cannot be activated again', () => {
    const trial = pactTurn({ units: eighth }).expectPending('pact', 'hq-activation').when(activateHq('pact', '8'));
    expect(hqOf(trial, '8')).toMatchObject({ spent: true });
    finish(trial).when(activateHq('pact', '8')).expectRefusal('7.1', 'is spent');
  });

  test('7.1 an HQ needs a line of communication', () => {
    pactTurn({ units: [army('8', '1503'), division('79', '1403')], sites: { sourceRange: 4 } })
      .when(activateHq('pact', '8'))
      .expectRefusal('7.1', 'no line of communication');
  });

  test('7.1 one activation is completed before the next begins', () => {
    pactTurn({ units: eighth }).when(activateHq('pact', '8'), activateHq('pact', 'idle HQ')).expectRefusal('7.1');
  });

  test.each(['79', 'V', 'nobody'])('7.1 %s is no HQ of the side', (id) => {
    pactTurn({ units: [...eighth, ...fifth] })
      .when(activateHq('pact', id))
      .expectRefusal('7.1', 'There is no HQ');
  });

  test('19.0 French forces are not activated until France enters the war', () => {
    const french = { nation: 'france' } as const;
    const units = [
      corps('II', '0303', french),
      brigade('3', '0403', french),
      brigade('5', '0404', { ...french, outOfContact: true }),
    ];
    const neutral = natoTurn({ units });
    neutral.when(activateHq('nato', 'II')).expectRefusal('19.0');
    neutral.when(activate('nato', '5')).expectRefusal('19.0');
    neutral.when({ type: 'relocate-hq', side: 'nato', hq: 'II' }).expectRefusal('19.0');
    activating(natoTurn({ units, franceEntered: 1 }), 'nato', 'II', '3').expectState({ activated: ['3'] });
  });
});

describe('the end of the phase', () => {
  test('7.1 12.0 it ends when no fresh HQ is left', () => {
    finish(
      activating(
        position({ columns: 20, units: [...eighth, corps('V', '0303', { outOfContact: true }), fifth[1]] }),
        'pact',
        '8',
        '79',
      ),
    ).expectState({ phase: 'nato-activation' });
  });

  test('7.1 it ends when no fresh unit is left, though an HQ is fresh', () => {
    const units = [army('8', '1503'), division('79', '1403', { spent: true }), ...fifth];
    position({ columns: 20, units }).expectPending('nato', 'hq-activation');
  });

  test('5.2 6.2 a side goes from HQ to HQ until it passes', () => {
    const next = finish(activating(pactTurn({ units: [...eighth, ...fifth] }), 'pact', '8', '79'));
    next.expectPending('pact', 'hq-activation');
    expect(next.legal()).toContainEqual(activateHq('pact', 'idle HQ'));
    const nato = next.when(pass('pact')).expectState({ phase: 'nato-activation' });
    activating(nato, 'nato', 'V', '11').expectPending('nato', 'movement');
  });
});

describe('the sequence', () => {
  test('7.0 initial movement, reserves, bonus movement and the HQ come in that order', () => {
    let trial = activating(
      pactTurn({ units: [...eighth, ...fifth], tracks: { pact: { supply: 2 } } }),
      'pact',
      '8',
      '79',
    );
    trial = trial.when({ type: 'move', side: 'pact', unit: '79', path: ['1303'] });
    const asked = askedOnTheWay(trial).map(({ side, rule }) => `${side} ${rule}`);
    expect([...new Set(asked)]).toEqual(['pact 7.4.1', 'nato 7.5.1', 'pact 7.6', 'pact 7.10']);
  });

  test('7.2 3.3.1 activated units turn spent at the end of the activation, moved or not', () => {
    const trial = activating(pactTurn({ units: eighth }), 'pact', '8', '79').expectUnit('79', { spent: undefined });
    finish(trial)
      .expectUnit('79', { spent: true })
      .expectUnit('27', { spent: undefined })
      .expectState({ activated: [] });
  });

  test('5.6 activated Warsaw Pact units move 5 MP, and then 3 more in bonus movement', () => {
    const move = (...path) => ({ type: 'move', side: 'pact', unit: '79', path }) as const;
    const trial = activating(pactTurn({ units: eighth }), 'pact', '8', '79');
    trial.when({ ...move('1304'), unit: '27' }).expectRefusal('7.4.1');
    const path = ['1303', '1203', '1103', '1003', '0903'];
    trial.when(move(...path, '0803')).expectRefusal('7.4.1');
    const moved = trial.when(move(...path), pass('pact'));
    expect(moved.decision.rule).toBe('7.6');
    moved.when(move('0803', '0703', '0603', '0503')).expectRefusal('7.6');
    moved.when(move('0803', '0703', '0603')).expectUnit('79', { hex: '0603' });
  });

  test('7.11 a unit that has not deployed bivouacs in the clear when the activation ends', () => {
    const trial = activating(
      pactTurn({ units: eighth, terrain: { forest: '1303 1304' } }),
      'pact',
      '8',
      '79',
      '27',
    ).when(
      { type: 'move', side: 'pact', unit: '27', path: ['1304'] },
      { type: 'deploy', side: 'pact', unit: '27', terrain: 'forest' },
      { type: 'move', side: 'pact', unit: '79', path: ['1303'], mode: 'road-column' },
    );
    finish(trial.expectUnit('79', { mode: 'road-column' }))
      .expectEvents({ type: 'marked', rule: '7.11', id: '79' })
      .expectUnit('79', { mode: undefined, terrain: undefined })
      .expectUnit('27', { terrain: 'forest' });
  });

  test('7.0 a game saved while units are being chosen plays on the same', () => {
    const { state } = pactTurn({ units: eighth }).when(activateHq('pact', '8'), activate('pact', '79'));
    const loaded = doomsday.load(doomsday.save(state)).right;
    expect(doomsday.legal(loaded, 'pact')).toEqual([activate('pact', '27'), activate('pact', 'idle'), pass('pact')]);
  });
});

describe.each([
  ['pact', '5.7', pactTurn, division, brigade, army],
  ['nato', '6.7', natoTurn, brigade, division, corps],
] as const)('a unit out of contact, for %s', (side, rule, turn, own, enemy, hq) => {
  const lost = { outOfContact: true } as const;
  const units = [own('A', '0903', lost), own('B', '0906', lost), own('C', '0908', { ...lost, spent: true })];
  const alone = (...more) => turn({ units: [...units, ...more] }).when(activate(side, 'A'));
  const move = (...path) => ({ type: 'move', side, unit: 'A', path }) as const;

  test('5.7 6.7 it is activated alone, moves 5 MP with no bonus movement, and is then spent', () => {
    const path = ['1003', '1103', '1203', '1303', '1403'];
    alone()
      .when(move(...path, '1503'))
      .expectRefusal('7.1');
    alone()
      .expectEvents({ type: 'unit-activated', rule, unit: 'A', by: null })
      .when(move(...path), pass(side))
      .expectUnit('A', { hex: '1403', spent: true, mode: undefined })
      .expectPending(side, 'hq-activation');
  });

  test('5.7 6.7 it places no combat chit', () => {
    const attack = { type: 'attack', side, unit: 'A', hex: '0902', attack: 'hasty' } as const;
    const trial = alone(enemy('E', '0902'));
    expect(trial.legal().filter(({ type }) => type === 'attack')).toEqual([]);
    trial.when(attack).expectRefusal('13.4', 'cannot attack');
  });

  test('7.1 nor does one that has no line and no marker', () => {
    turn({ units: [own('A', '0903'), enemy('E', '0902')], sites: { sourceRange: 1 } })
      .when(activate(side, 'A'), { type: 'attack', side, unit: 'A', hex: '0902', attack: 'hasty' })
      .expectRefusal('7.1', 'cannot attack');
  });

  test('7.1 one such unit is a whole activation, and the next may follow it', () => {
    alone().when(activate(side, 'B')).expectRefusal('7.2');
    finish(alone())
      .when(activate(side, 'B'))
      .expectState({ activated: ['B'] });
  });

  test('5.7 6.7 it must be fresh, and needs no fresh HQ', () => {
    turn({ units }).when(activate(side, 'C')).expectRefusal(rule, 'is spent');
    const phase = `${side}-activation` as const;
    const trial = position({ phase, units: [own('A', '0503', lost), hq('HQ', '0505', { spent: true })] });
    expect(trial.legal()).toEqual([activate(side, 'A'), pass(side)]);
  });

  test('7.0 it is the want of a line that counts, marker or not', () => {
    const unmarked = [own('A', '1001')];
    turn({ units: unmarked }).when(activate(side, 'A')).expectRefusal('7.0', 'has a line');
    turn({ units: unmarked, sites: { sourceRange: 1 } })
      .when(activate(side, 'A'))
      .expectState({ activated: ['A'] });
  });
});

describe('refreshing', () => {
  const spent = { spent: true } as const;
  const tired = [
    corps('V', '0303', spent),
    brigade('11', '0403', { ...spent, morale: 'disrupted' }),
    brigade('cut off', '0404', { ...spent, outOfContact: true }),
    brigade('1/3', '0405', { ...spent, division: '3ID' }),
    army('8', '1503', spent),
    division('79', '1403', spent),
    division('lost', '1404', { ...spent, outOfContact: true }),
  ];

  test("5.1 NATO's spent units turn fresh before the Warsaw Pact's phase, and no HQ or enemy does", () => {
    const trial = pactTurn({ phase: 'nato-refresh', units: tired })
      .expectUnit('11', { spent: undefined })
      .expectUnit('79', spent);
    expect(hqOf(trial, 'V')).toMatchObject(spent);
  });

  test("6.1 the Warsaw Pact's spent units turn fresh before NATO's phase, if they have a line", () => {
    const trial = natoTurn({ phase: 'pact-refresh', units: tired })
      .expectUnit('79', { spent: undefined })
      .expectUnit('lost', spent)
      .expectUnit('11', spent);
    expect(hqOf(trial, '8')).toMatchObject(spent);
  });

  test('3.6.2 5.1 a unit without a line stays spent, marker or not', () => {
    pactTurn({ phase: 'nato-refresh', units: tired }).expectUnit('cut off', spent).expectUnit('1/3', spent);
    pactTurn({ phase: 'nato-refresh', units: [...tired, cadre('CDR', '0406', { division: '3ID' })] }).expectUnit(
      '1/3',
      {
        spent: undefined,
      },
    );
  });

  test('11.1 a disrupted unit stays so when it turns fresh', () => {
    pactTurn({ phase: 'nato-refresh', units: tired }).expectUnit('11', { morale: 'disrupted' });
  });
});
