import { brigade, cadre, corps, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { activating, hqOf, pass } from '../support.js';
import { at, begin, cupOf, nextTurn, sources, statusIn } from './support.js';

describe('weather', () => {
  test.each([
    ['clear', 6, 'clear'],
    ['clear', 7, 'rain'],
    ['rain', 5, 'clear'],
    ['rain', 6, 'rain'],
    ['rain', 10, 'rain'],
  ])('4.1.1 after %s a %i brings %s', (before, die, weather) => {
    at('weather', { weather: before })
      .dice(die)
      .when(begin)
      .expectEvents({ type: 'weather-rolled', rule: '4.1.1', die, modifier: before === 'rain' ? 1 : 0, weather })
      .expectState({ weather });
  });

  test('4.1.1 there is no roll in the first turn', () => {
    at('weather', { turn: 1, weather: 'rain' }).expectState({ phase: 'pact-activation', weather: 'rain' });
  });
});

const phase = (units, transport = 0, more = {}) =>
  at('communications', { sites: sources('0105'), values: { us: { transport } }, units, ...more });

describe('the communications phase', () => {
  test('4.2.1 3.6.4 every unit and HQ that cannot trace is marked, on both sides', () => {
    const units = [
      corps('V', '0105'),
      corps('VII', '0505'),
      brigade('A', '0205', { hq: 'V' }),
      brigade('B', '0505', { hq: 'VII' }),
    ];
    const trial = phase([...units, division('79', '0110')], 0, {
      values: { us: { transport: 0 }, ussr: { transport: 0 } },
    });
    trial.expectUnit('A', { outOfContact: undefined }).expectUnit('B', { outOfContact: true });
    trial.expectUnit('79', { outOfContact: true });
    expect([hqOf(trial, 'V').outOfContact, hqOf(trial, 'VII').outOfContact]).toEqual([undefined, true]);
  });

  test('4.2.1 13.4 a whole chain that can trace again loses its markers together', () => {
    const trial = phase([
      brigade('A', '0305', { hq: 'V', outOfContact: true }),
      corps('V', '0105', { outOfContact: true }),
    ]);
    trial.expectUnit('A', { outOfContact: undefined });
    expect(hqOf(trial, 'V').outOfContact).toBeUndefined();
  });

  test('4.2.1 13.4 the enemy draws one SNAFU marker for each unit, marked already or not, and none for an HQ', () => {
    const units = [corps('VII', '0505'), brigade('A', '0505'), brigade('B', '0505', { outOfContact: true })];
    const trial = phase(units, 1, { charts: cupOf({ 'radio-out': 3 }) }).when(pass('nato'));
    expect(trial.events.filter(({ type }) => type === 'snafu-drawn')).toMatchObject([
      { side: 'pact' },
      { side: 'pact' },
    ]);
    trial.expectUnit('A', { snafus: ['radio-out'] }).expectUnit('B', { snafus: ['radio-out'] });
  });

  test('12.2.2 a division without its cadre is marked, even on a source', () => {
    phase([
      corps('V', '0105'),
      cadre('3ID', { box: 'replacements', division: '3ID' }),
      brigade('1/3', '0105', { division: '3ID', hq: 'V' }),
    ]).expectUnit('1/3', { outOfContact: true });
  });

  test('19.0 French forces are not checked until France enters', () => {
    const french = (franceEntered) =>
      phase([brigade('3RdC', '0505', { nation: 'france' })], 0, {
        franceEntered,
        values: { france: { transport: 0 } },
      });
    french(null).expectUnit('3RdC', { outOfContact: undefined });
    french(1).expectUnit('3RdC', { outOfContact: true });
  });

  test('4.2.2 a spent HQ stays spent, line or no line', () => {
    expect(hqOf(phase([corps('V', '0105', { spent: true })]), 'V').spent).toBe(true);
  });

  test('3.6-3 a marker stays until the next communications phase, though the unit could trace', () => {
    const units = [corps('V', '0105'), brigade('A', '0205', { hq: 'V', outOfContact: true, spent: true })];
    const trial = at('nato-refresh', { sites: sources('0105'), units }).expectUnit('A', { spent: true });
    expect(statusIn(trial, 'A').broken).toMatchObject({ rule: '13.4' });
    trial.passUntil({ phase: 'elimination' }).expectUnit('A', { outOfContact: true });
    nextTurn(trial).expectUnit('A', { outOfContact: undefined, spent: undefined });
  });

  test('3.6-3 3.6.2 a trace that fails at another time bars the action, and brings no marker', () => {
    const trial = at('nato-refresh', { sites: sources('0105'), units: [brigade('A', '0505', { spent: true })] });
    trial.expectUnit('A', { spent: true, outOfContact: undefined });
    expect(statusIn(trial, 'A').cutOff).toBe(true);
  });

  test('3.6.4 a line is traced afresh whenever it is needed', () => {
    const trial = at('pact-activation', {
      sites: {
        ...sources('0101', 9),
        sources: [
          { hex: '0801', nations: ['us'] },
          { hex: '1001', nations: ['ussr'] },
        ],
      },
      units: [brigade('A', '0505')],
    });
    expect(statusIn(trial, 'A').cutOff).toBe(false);
    const moved = activating(trial, 'pact', 'stop', 'stopper').when({
      type: 'move',
      side: 'pact',
      unit: 'stopper',
      path: ['0901', '0801'],
    });
    expect(statusIn(moved, 'A').cutOff).toBe(true);
  });
});

describe('air resupply', () => {
  const fly = (unit) => ({ type: 'resupply-by-air', side: 'nato', unit });
  const stranded = (more = {}) =>
    phase([brigade('A', '0505'), brigade('B', '0507', { outOfContact: true }), brigade('C', '0105')], 6, {
      charts: cupOf({ 'radio-out': 3 }),
      ...more,
    });

  test('16.1.1 a successful roll spares a unit the marker and the draw', () => {
    const trial = stranded().expectPending('nato', 'air-resupply');
    expect(trial.legal()).toEqual(expect.arrayContaining([fly('A'), fly('B'), pass('nato')]));
    expect(trial.preview(fly('A')).outcomes[0]).toEqual({ result: { effect: 'success' }, probability: 0.6 });
    trial
      .dice(6)
      .when(fly('A'), pass('nato'))
      .expectUnit('A', { outOfContact: undefined, snafus: undefined })
      .expectUnit('B', { outOfContact: true })
      .expectState({ support: { us: { transport: 6 } } });
  });

  test('16.1.1 13.4 it takes off a marker from an earlier turn', () => {
    stranded().dice(1).when(fly('B')).expectUnit('B', { outOfContact: undefined });
  });

  test('16.1.1 a failure lowers the value and marks the unit, which has no second roll', () => {
    stranded()
      .dice(7)
      .when(fly('A'))
      .expectUnit('A', { outOfContact: true, snafus: ['radio-out'] })
      .expectState({ support: { us: { transport: 5 } } })
      .when(fly('A'))
      .expectRefusal('16.1.1');
  });

  test('16.1.1 once the value is 0, the rest are marked unasked', () => {
    stranded({ values: { us: { transport: 1 } } })
      .dice(2)
      .when(fly('A'))
      .expectUnit('B', { snafus: ['radio-out'] })
      .expectState({ phase: 'pact-activation' });
  });

  test('16.1.1 it is not for NATO units in Berlin, for units with a line, or for another time', () => {
    const trial = stranded({ regions: { berlin: '0505' } });
    expect(trial.legal()).not.toContainEqual(fly('A'));
    trial.when(fly('A')).expectRefusal('16.1.1', 'Berlin').when(fly('C')).expectRefusal('16.1.1', 'has a line');
    trial.when(fly('nobody')).expectRefusal('16.1.1').when(pass('nato'), fly('B')).expectRefusal('16.1.1', 'only as');
  });
});
