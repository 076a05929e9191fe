import { armour, infantry, leader, rifles, untried } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import {
  axisCombat,
  columnOf,
  combatsOf,
  fight,
  position,
  sovietCombat,
  stavka,
  terrainChart,
  worth,
} from './combat.js';
import { axis, soviet } from './commands.js';

const german = (strength) => infantry('IX', '0405', worth(strength));
const russian = (strength) => rifles('5th', '0505', worth(strength));
const [onRussian, onGerman] = [axis.attack('IX', '0505'), soviet.attack('5th', '0405')];

const axisAt = (attack, defence, sketch = {}) =>
  axisCombat({ units: [german(attack), russian(defence), stavka], ...sketch });
const sovietAt = (attack, defence, sketch = {}) =>
  sovietCombat({ units: [russian(attack), german(defence), stavka], ...sketch });
const axisColumn = (...odds) => columnOf(axisAt(...odds), onRussian);
const sovietColumn = (...odds) => columnOf(sovietAt(...odds), onGerman);

/** Six lines of thirteen cells, from 1-4 to 10-1. */
const table = (cell) =>
  [1, 2, 3, 4, 5, 6].map((die) => Array.from({ length: 13 }, (_, column) => cell(die, column)).join(' '));
const results = (forAxis, forSoviets) => ({
  charts: { results: { origin: 'stand-in', axis: table(forAxis), soviet: table(forSoviets) } },
});

const river = { hexsides: { river: '0405|0505' } };

describe('the results tables', () => {
  test('10.3.1 each side attacks on its own table', () => {
    const tables = results(
      () => '0/1',
      () => '1/0',
    );
    const resultOf = (trial, attack) => combatsOf(fight(trial, attack))[0].result;
    expect(resultOf(axisAt(4, 4, tables), onRussian)).toEqual({ attacker: 0, defender: 1, retreat: false });
    expect(resultOf(sovietAt(4, 4, tables), onGerman)).toEqual({ attacker: 1, defender: 0, retreat: false });
  });

  test('10.3.6 each side adds up the strengths that its counters show', () => {
    const units = [
      german(7),
      armour('XL', '0404', { strengths: [12, 9, 6, 3], steps: 3 }),
      russian(3),
      rifles('6th', '0505', { strengths: [4, 2], steps: 1 }),
      stavka,
    ];
    fight(axisCombat({ units }), axis.attack('IX XL', '0505')).expectEvents({
      type: 'combat-resolved',
      attack: 16,
      defence: 5,
      column: '3-1',
    });
  });

  test.each([
    [11, 4, '2-1'],
    [12, 4, '3-1'],
    [4, 9, '1-3'],
    [4, 8, '1-2'],
    [7, 4, '1-1'],
    [4, 5, '1-2'],
  ])('10.3.6-2 %i against %i is %s, whoever attacks', (attack, defence, column) => {
    expect([axisColumn(attack, defence), sovietColumn(attack, defence)]).toEqual([column, column]);
  });

  test('10.3.6-2 1-4 is rolled, but at 1-5 every attacker is lost with no roll', () => {
    const against = (defence) =>
      axisCombat({ units: [german(2), infantry('X', '0404', worth(2)), russian(defence), stavka] });
    const attack = axis.attack('IX X', '0505');
    fight(against(16), attack).expectEvents({ type: 'combat-resolved', column: '1-4' }).expectUnit('IX', { steps: 2 });
    against(17)
      .when(attack, axis.endPhase)
      .expectEvents({ type: 'combat-resolved', rule: '10.3.6', die: null })
      .expectUnit('IX', null)
      .expectUnit('X', null)
      .expectUnit('5th', { steps: 2 });
  });

  test('10.3.6 a shift down to 1-5 destroys the attacker', () => {
    sovietAt(2, 8, river).when(onGerman, soviet.endPhase).expectUnit('5th', null);
  });

  test('10.3.6 a shift rescues an attack at 1-5, but not one at 1-6', () => {
    const fromTown = { terrain: { town: '0505' } };
    expect(sovietColumn(2, 10, fromTown)).toBe('1-4');
    sovietAt(2, 12, fromTown).when(onGerman, soviet.endPhase).expectUnit('5th', null);
  });

  test('10.3.6 odds above 10-1 are rolled as 10-1', () => {
    expect([18, 20, 22, 60].map((attack) => axisColumn(attack, 2))).toEqual(['9-1', '10-1', '10-1', '10-1']);
  });

  test('10.3.6-1 a city shifts the true ratio, so 24 to 1 stays at 10-1', () => {
    const city = { terrain: { city: '0505' } };
    expect([24, 12, 11, 10].map((attack) => axisColumn(attack, 1, city))).toEqual(['10-1', '10-1', '9-1', '8-1']);
  });

  // The only cell with a result is the seventh, 4-1, in the line for a 3.
  const oneCell = (die, column) => (die === 3 && column === 6 ? '1/2R' : '0/0');

  test('10.3.7 the result is where the die meets the column', () => {
    const resultAt = (attack, die) =>
      combatsOf(axisAt(attack, 2, results(oneCell, oneCell)).dice(die).when(onRussian, axis.endPhase))[0].result;
    const nothing = { attacker: 0, defender: 0, retreat: false };
    expect(resultAt(8, 3)).toEqual({ attacker: 1, defender: 2, retreat: true });
    expect([resultAt(8, 2), resultAt(8, 4), resultAt(6, 3), resultAt(10, 3)]).toEqual(Array(4).fill(nothing));
  });

  test('10.3.7 one die is rolled, so a cell comes up one time in six', () => {
    const { outcomes } = axisAt(8, 2, results(oneCell, oneCell)).preview(onRussian);
    expect(outcomes.find(({ result }) => result.retreat).probability).toBeCloseTo(1 / 6);
  });

  test('10.3.7 the attacker pays the first figure and the defender the second, and R calls for a retreat', () => {
    fight(axisAt(6, 4, { result: '1/0' }), onRussian)
      .expectUnit('IX', { steps: 1 })
      .expectUnit('5th', { steps: 2 });
    fight(axisAt(6, 4, { result: '0/1R' }), onRussian)
      .expectUnit('IX', { steps: 2 })
      .expectUnit('5th', { steps: 1 })
      .expectPending('soviet', 'retreat');
  });
});

describe('terrain', () => {
  test('10.4.1 the chart gives the Soviets one shift for defending a hex and another for attacking from it', () => {
    const hills = { costs: [1, 1, 1, 1], defence: 3, attack: 2 };
    const sketch = {
      terrain: { hills: '0505' },
      charts: { terrain: { ...terrainChart, hexes: { ...terrainChart.hexes, hills } } },
    };
    expect(axisColumn(10, 2, sketch)).toBe('2-1');
    expect(sovietColumn(10, 2, sketch)).toBe('7-1');
  });

  test('10.4.1-1 a 1-2 attack out of Moscow is rolled at 1-1', () => {
    expect(sovietColumn(4, 8)).toBe('1-2');
    expect(sovietColumn(4, 8, { places: { Moscow: '0505' } })).toBe('1-1');
  });

  test('10.4.1-2 a 3-1 attack on a city is rolled at 1-1', () => {
    expect(axisColumn(12, 4)).toBe('3-1');
    expect(axisColumn(12, 4, { terrain: { city: '0505' } })).toBe('1-1');
  });

  const fromTwoHexes = (terrain, more = {}) =>
    columnOf(
      sovietCombat({ units: [german(4), russian(4), rifles('6th', '0506', worth(4)), stavka], terrain, ...more }),
      soviet.attack('5th 6th', '0405'),
    );

  test('10.4.2-1 an attack from forest and town gains one column', () => {
    expect(fromTwoHexes({ forest: '0505', town: '0506' })).toBe('3-1');
  });

  test('10.4.2-1 one clear hex among the attackers forfeits the shift', () => {
    expect([fromTwoHexes({ forest: '0505' }), fromTwoHexes({ town: '0506' })]).toEqual(['2-1', '2-1']);
  });

  test('10.4.2 of two shifts the smaller counts', () => {
    const hills = { costs: [1, 1, 1, 1], attack: 3 };
    const charts = { terrain: { ...terrainChart, hexes: { ...terrainChart.hexes, hills } } };
    expect(fromTwoHexes({ hills: '0505 0506' }, { charts })).toBe('5-1');
    expect(fromTwoHexes({ hills: '0505', town: '0506' }, { charts })).toBe('3-1');
  });

  test.each(['town', 'city'])('10.4.3 a %s does nothing for the Axis, in attack or in defence', (name) => {
    const sketch = { terrain: { [name]: '0405' } };
    expect([axisColumn(12, 4, sketch), sovietColumn(12, 4, sketch)]).toEqual(['3-1', '3-1']);
  });

  test('10.4.3 a river protects an Axis defender', () => {
    expect(sovietColumn(12, 4, river)).toBe('2-1');
  });

  test('10.4.4 a river adds to the terrain of a Soviet defender', () => {
    expect(axisColumn(20, 4, river)).toBe('4-1');
    expect(axisColumn(20, 4, { ...river, terrain: { city: '0505' } })).toBe('2-1');
  });

  test('10.4.4 a river is set against the terrain of a Soviet attacker', () => {
    expect(sovietColumn(12, 4, { ...river, terrain: { forest: '0505' } })).toBe('3-1');
  });

  test('10.4.4 a river counts only if every attacker is across it', () => {
    const units = [german(6), infantry('X', '0404', worth(6)), russian(4), stavka];
    const behind = (sides) => columnOf(axisCombat({ units, hexsides: { river: sides } }), axis.attack('IX X', '0505'));
    expect([behind('0405|0505 0404|0505'), behind('0405|0505')]).toEqual(['2-1', '3-1']);
  });
});

describe('air support', () => {
  const answered = (trial, answer) =>
    combatsOf(trial.expectPending('axis', 'air-support').dice(1).when(answer))[0].column;

  test('10.4.5 an air unit adds a column to an Axis attack, if the Axis commits it', () => {
    const asked = axisAt(12, 4, { air: 1 }).when(onRussian, axis.endPhase);
    expect([answered(asked, axis.support), answered(asked, axis.decline)]).toEqual(['4-1', '3-1']);
  });

  test('10.4.5 an air unit takes a column from a Soviet attack', () => {
    const asked = sovietAt(12, 4, { air: 1 }).when(onGerman, soviet.endPhase);
    expect([answered(asked, axis.support), answered(asked, axis.decline)]).toEqual(['2-1', '3-1']);
  });

  test('10.4.5 an air unit adds a column to an overrun', () => {
    const asked = position({ air: 1, units: [armour('XL', '0405', worth(12)), russian(4), stavka] }).when(
      axis.overrun('XL', '0505'),
    );
    expect([answered(asked, axis.support), answered(asked, axis.decline)]).toEqual(['4-1', '3-1']);
  });

  test('10.4.5 a combat takes one air unit, however many are left', () => {
    axisAt(12, 4, { air: 3 })
      .dice(1)
      .when(onRussian, axis.endPhase, axis.support)
      .expectEvents({ type: 'combat-resolved', column: '4-1' })
      .expectState({ air: 2, phase: 'axis-second-movement' });
  });

  const withUntried = (air) =>
    axisCombat({ air, units: [german(12), russian(4), untried('HQ', '0605', 1)] }).when(onRussian, axis.endPhase);

  test('10.4.5 the Axis may think again about an air unit once a leader is revealed', () => {
    withUntried(1)
      .when(axis.decline, soviet.reveal('HQ'))
      .expectPending('axis', 'air-support')
      .dice(1)
      .when(axis.support)
      .expectEvents({ type: 'combat-resolved', column: '4-1' });
  });

  test('10.4.5 a revealed leader does not let a second air unit into the combat', () => {
    withUntried(2)
      .dice(1)
      .when(axis.support, soviet.reveal('HQ'))
      .expectEvents({ type: 'combat-resolved', column: '4-1' })
      .expectState({ air: 1 });
  });
});

describe('lines and command', () => {
  // Sea on the five sides of 0405 that do not face 0505, and the other way about.
  const germanWalledIn = { hexsides: { sea: '0405|0404 0405|0406 0405|0305 0405|0306 0405|0506' } };
  const russianWalledIn = { hexsides: { sea: '0505|0504 0505|0506 0505|0604 0505|0605 0505|0404' } };
  const withLeader = leader('HQ', '0505', 0);

  test('10.4.6 Axis units with no line lose a column, in attack and in defence', () => {
    expect([axisColumn(12, 4, germanWalledIn), sovietColumn(12, 4, germanWalledIn)]).toEqual(['2-1', '4-1']);
  });

  test('10.4.6 Soviet units with no line lose a column, in attack and in defence', () => {
    const cutOff = (units) => ({ ...russianWalledIn, units: [...units, withLeader] });
    expect(columnOf(sovietCombat(cutOff([russian(12), german(4)])), onGerman)).toBe('2-1');
    expect(columnOf(axisCombat(cutOff([german(12), russian(4)])), onRussian)).toBe('4-1');
  });

  test('10.4.6 one attacker with a line saves the column', () => {
    const start = axisCombat({
      ...germanWalledIn,
      units: [german(6), infantry('X', '0404', worth(6)), russian(2), stavka],
    });
    expect(columnOf(start, onRussian)).toBe('2-1');
    expect(columnOf(start, axis.attack('IX X', '0505'))).toBe('6-1');
  });

  test('10.4.6 one defender with a line saves the column', () => {
    const units = [russian(12), withLeader, german(2), infantry('X', '0404', worth(2))];
    const start = sovietCombat({ ...germanWalledIn, units });
    expect(columnOf(start, soviet.attack('5th', '0404 0405'))).toBe('3-1');
  });

  test('10.4.7 one Soviet attacker in command saves the column', () => {
    const start = sovietCombat({ units: [russian(6), withLeader, rifles('6th', '0506', worth(6)), german(4)] });
    expect(columnOf(start, soviet.attack('5th 6th', '0405'))).toBe('3-1');
  });

  test.each(['always', 'attack-only'])('10.4.7 a Soviet attack out of command loses a column (%s)', (commandShift) => {
    const column = (...more) =>
      columnOf(sovietCombat({ units: [russian(12), german(4), ...more] }, { readings: { commandShift } }), onGerman);
    expect([column(), column(withLeader)]).toEqual(['2-1', '3-1']);
  });

  test('10.4.7 by default Soviet defenders out of command give up a column', () => {
    const column = (...more) => columnOf(axisCombat({ units: [german(12), russian(4), ...more] }), onRussian);
    expect([column(), column(withLeader)]).toEqual(['4-1', '3-1']);
  });

  test('10.4.7 on the reading "attack-only", defenders out of command give up nothing', () => {
    const start = axisCombat({ units: [german(12), russian(4)] }, { readings: { commandShift: 'attack-only' } });
    expect(columnOf(start, onRussian)).toBe('3-1');
  });

  test('10.4.8 shifts in one direction add up', () => {
    // From 6-1: the river, no line, no command and the air unit.
    sovietCombat({ ...river, routes: { railway: '' }, air: 1, units: [russian(24), german(4)] })
      .dice(1)
      .when(onGerman, soviet.endPhase, axis.support)
      .expectEvents({ type: 'combat-resolved', ratio: '6-1', column: '2-1' });
  });

  test('10.4.8 opposite shifts cancel, and each cites its rule', () => {
    const fought = axisCombat({ ...river, terrain: { city: '0505' }, air: 1, units: [german(12), russian(4)] })
      .dice(1)
      .when(onRussian, axis.endPhase, axis.support);
    const [{ column, modifiers }] = combatsOf(fought);
    expect(column).toBe('2-1');
    expect(Object.fromEntries(modifiers.map(({ rule, value }) => [rule, value]))).toEqual({
      '10.4.1': -2,
      '10.4.4': -1,
      '10.4.5': 1,
      '10.4.7': 1,
    });
  });

  test('10.4.8 shifts are netted before the limits of the table apply', () => {
    // The river alone would take 1-4 off the table.
    expect(sovietColumn(2, 8, { ...river, terrain: { town: '0505' } })).toBe('1-4');
  });

  test('10.4.6 defenders lose a column only if every one of them is cut off', () => {
    // In snow, supply reaches Finns this far east, and not Germans.
    const columnAgainst = (nation) =>
      columnOf(
        sovietCombat({
          weather: 'snow',
          finnsFree: true,
          units: [
            infantry('IX', '0705', worth(2)),
            infantry('X', '0705', worth(2, { nation })),
            rifles('5th', '0805', worth(8)),
            stavka,
          ],
        }),
        soviet.attack('5th', '0705'),
      );
    expect(['finnish', 'german'].map(columnAgainst)).toEqual(['3-1', '4-1']);
  });
});
