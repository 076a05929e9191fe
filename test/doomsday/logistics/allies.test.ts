import { aircraft, brigade, cadre, corps } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { hqOf } from '../support.js';
import { boxOf, exposed, models, phase, raid, SPARE } from './schedules.js';
import { at, nextTurn } from './support.js';

describe('France', () => {
  const french = { nation: 'france' };
  const second = ['151 RdL/1AD', '35RdL/7AD', 'CDR/3AD', '3RdC/3AD'];
  const sketch = {
    victory: { france: true },
    units: [
      corps('1er', french),
      ...second.map((id) => brigade(id, french)),
      brigade('Bn', { ...french, kind: 'battalion' }),
    ],
    models,
    aircraft: [aircraft('Escadre 2', 'france', 'fighter', { box: 'reinforcements' })],
    schedule: [
      { type: 'forces', afterEntry: 2, ids: ['1er', ...second], hex: '0104' },
      { type: 'points', afterEntry: 2, side: 'nato', replacements: 6 },
      { type: 'aircraft', afterEntry: 0, ids: ['Escadre 2'] },
      { type: 'box', afterEntry: 0, ids: ['Bn'], box: 'available' },
    ],
  };

  test('19.2-1 if France enters in turn 3, the second row comes in turn 5', () => {
    const fourth = at('reinforcement', { ...sketch, turn: 4, franceEntered: 3 });
    fourth.expectState({ units: { nato: [] }, hqs: { nato: [] }, tracks: { nato: { replacements: 0 } } });
    const fifth = nextTurn(fourth).expectState({ turn: 5, tracks: { nato: { replacements: 6 } } });
    expect([hqOf(fifth, '1er'), ...fifth.state.units.nato].map(({ id, hex }) => `${id} ${hex}`)).toEqual(
      ['1er', ...second].map((id) => `${id} 0104`),
    );
  });

  test('19.2 aircraft and battalions come at the moment of entry, and nothing before', () => {
    const trial = at('reinforcement', { ...sketch, regions: { france: '0901' } }).expectState({
      boxes: { available: [] },
    });
    const entered = raid(trial, '0901').expectState({
      franceEntered: 2,
      boxes: { available: ['Bn'] },
      hqs: { nato: [] },
    });
    expect([boxOf(trial, 'Escadre 2'), boxOf(entered, 'Escadre 2')]).toEqual(['reinforcements', 'available']);
  });
});

describe('Reforger', () => {
  const line = (name, pomcus, turn = 2) => ({
    type: 'reforger',
    turn,
    division: name,
    ids: [name, `1/${name}`],
    pomcus,
    transport: 'C141',
  });
  const formation = (name, more = {}) => [
    cadre(name, { division: name, ...more }),
    brigade(`1/${name}`, { division: name, ...more }),
  ];
  const airlift = (box) => ({
    models,
    aircraft: [aircraft('C141', 'us', 'transport', { box })],
    airfields: { 'west-germany': { intact: 1 } },
  });
  const inTransit = (box, ...names) =>
    at('air-resolution', {
      schedule: names.map((name, i) => line(name, ['0901', '0308'][i])),
      units: [SPARE, ...names.flatMap((name) => formation(name, { box: 'reforger' }))],
      ...airlift(box),
    });

  test('15.1.2 a division that the schedule gives in two lines lands whole, without a question', () => {
    at('air-resolution', {
      schedule: [
        { ...line('1ID', '0305'), ids: ['1ID'] },
        { ...line('1ID', '0308'), ids: ['1/1ID'] },
      ],
      units: formation('1ID', { box: 'reforger' }),
      ...airlift('reforger'),
    })
      .expectUnit('1ID', { hex: '0305' })
      .expectUnit('1/1ID', { hex: '0308' });
  });

  test('15.1.2 a division that is due goes to the Reforger box, and its transport becomes available', () => {
    const trial = phase([line('1ID', '0305')], formation('1ID'), airlift('reinforcements'));
    trial.expectState({ boxes: { reforger: ['1ID', '1/1ID'] } }).expectUnit('1ID', null);
    expect(trial.legal('nato')).toContainEqual(expect.objectContaining({ type: 'assign-mission', aircraft: 'C141' }));
  });

  test('15.1.2 a flight puts the whole division, fresh, on its POMCUS site, and the transport leaves play', () => {
    const trial = inTransit('reforger', '1ID');
    trial.expectUnit('1ID', { hex: '0901', spent: undefined }).expectUnit('1/1ID', { hex: '0901' });
    expect(boxOf(trial, 'C141')).toBe('reinforcements');
  });

  test('15.1.2 without a flight the division waits, and the transport leaves all the same', () => {
    const trial = inTransit('damaged', '1ID').expectState({ boxes: { reforger: ['1ID', '1/1ID'] } });
    expect(boxOf(trial, 'C141')).toBe('reinforcements');
  });

  test('15.1.2 one division lands in a turn, which NATO chooses', () => {
    const land = (name) => ({ type: 'land-division', side: 'nato', division: name });
    const trial = inTransit('reforger', '1ID', '4ID');
    expect(trial.legal()).toEqual([land('1ID'), land('4ID')]);
    trial.when(land('5ID')).expectRefusal('15.1.2');
    trial
      .when(land('4ID'))
      .expectUnit('4ID', { hex: '0308' })
      .expectState({ phase: 'pact-activation', boxes: { reforger: ['1ID', '1/1ID'] } });
  });

  test('15.1.2 an overrun site costs the division, and brings 4 replacements when it falls due', () => {
    const trial = exposed({
      schedule: [line('1ID', '0901', 3)],
      units: formation('1ID'),
      ...airlift('reinforcements'),
    });
    const raided = raid(trial, '0901', '0801').expectState({
      boxes: { removed: ['1ID', '1/1ID'] },
      tracks: { nato: { replacements: 0 } },
    });
    nextTurn(raided).expectState({ boxes: { reforger: [] }, tracks: { nato: { replacements: 4 } } });
  });

  test('15.1.2 a division that is overdue brings them at once, and only once', () => {
    const raided = raid(inTransit('damaged', '1ID'), '0901', '0801', '0901');
    raided.expectState({ boxes: { removed: ['1ID', '1/1ID'] }, tracks: { nato: { replacements: 4 } } });
    nextTurn(raided).expectState({ tracks: { nato: { replacements: 4 } } });
  });
});
