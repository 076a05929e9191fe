import { infantry, leader, rifles, supplyCentre, zoc } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axisCombat, columnOf, fight, position, sovietCombat, stavka, worth } from './combat.js';
import { axis, soviet } from './commands.js';

const ALLIES = ['romanian', 'hungarian', 'italian', 'slovak'];
const corps = (nation, id, hex, strength = 6) => infantry(id, hex, worth(strength, { nation }));

describe('the northern limit', () => {
  const border = { firstRow: 21 };

  test.each(ALLIES)('16.1 %s units may enter row 27, and not row 26', (nation) => {
    position({ ...border, units: [corps(nation, 'A', '0328')] })
      .when(axis.move('A', '0327'))
      .when(axis.move('A', '0326'))
      .expectRefusal('16.1');
  });

  test.each(['german', 'finnish'])('16.1 %s units are not bound', (nation) => {
    position({ ...border, units: [corps(nation, 'A', '0327')] })
      .when(axis.move('A', '0326 0325'))
      .expectUnit('A', { hex: '0325' });
  });

  test('16.1 an ally may attack into row 26, and not advance there', () => {
    const units = [corps('italian', 'A', '0327'), infantry('IX', '0327'), rifles('5th', '0326')];
    fight(axisCombat({ ...border, result: '0/2', units }), axis.attack('A IX', '0326'))
      .when(axis.advance('A', '0326'))
      .expectRefusal('16.1')
      .when(axis.advance('IX', '0326'))
      .expectUnit('IX', { hex: '0326' });
  });

  test('16.1 an ally may not retreat into row 26', () => {
    const units = [corps('italian', 'A', '0428'), rifles('5th', '0429')];
    fight(sovietCombat({ ...border, result: '0/0R', units }), soviet.attack('5th', '0428'))
      .when(axis.retreat('A', '0427 0426'))
      .expectRefusal('16.1')
      .when(axis.retreat('A', '0427 0327'))
      .expectUnit('A', { hex: '0327' });
  });
});

describe('allies in the south', () => {
  const south = { firstRow: 31 };
  const defence = [rifles('5th', '0535', worth(4)), leader('HQ', '0535', 0)];
  const columnWith = (...attackers) =>
    columnOf(
      axisCombat({ ...south, units: [...attackers, ...defence] }),
      axis.attack(attackers.map(({ id }) => id).join(' '), '0535'),
    );

  test.each(ALLIES)('16.2 %s units that attack alone lose a column', (nation) => {
    expect(columnWith(corps(nation, 'A', '0435', 12))).toBe('2-1');
  });

  test('16.2 two allied nations together lose one column, and an ally with a German none', () => {
    const ally = corps('romanian', 'A', '0435');
    expect(columnWith(ally, corps('hungarian', 'B', '0434'))).toBe('2-1');
    expect(columnWith(ally, corps('german', 'B', '0434'))).toBe('3-1');
  });

  test('16.2 a German in the stack who does not attack is no help', () => {
    const units = [corps('romanian', 'A', '0435', 12), infantry('IX', '0435'), ...defence];
    expect(columnOf(axisCombat({ ...south, units }), axis.attack('A', '0535'))).toBe('2-1');
  });

  test('16.2 allies defend without a shift', () => {
    const units = [corps('romanian', 'A', '0435', 2), ...defence];
    expect(columnOf(sovietCombat({ ...south, units }), soviet.attack('5th', '0435'))).toBe('2-1');
  });

  const joining = (nation) =>
    position({ ...south, units: [corps('romanian', 'A', '0335'), corps(nation, 'B', '0334')] });

  test.each(ALLIES)('16.3 %s units stack with their own nation and with Germans, and with no other ally', (nation) => {
    const mayJoin = (other) =>
      position({ ...south, units: [corps(nation, 'A', '0335'), corps(other, 'B', '0334')] }).when(
        axis.move('B', '0335'),
        axis.endPhase,
      ).decision.kind !== 'overstacking';
    expect([...ALLIES, 'german'].filter(mayJoin)).toEqual([nation, 'german']);
  });

  test('16.3 of two allied nations in a hex as the phase ends, one unit is lost', () => {
    const crowded = joining('hungarian')
      .when(axis.move('B', '0335'), axis.endPhase)
      .expectPending('axis', 'overstacking');
    crowded
      .when(axis.eliminate('B'))
      .expectUnit('B', null)
      .expectUnit('A', { hex: '0335' })
      .expectState({ phase: 'axis-combat' });
  });

  test('16.3 one ally may pass through another', () => {
    joining('hungarian').when(axis.move('B', '0335 0336'), axis.endPhase).expectState({ phase: 'axis-combat' });
  });

  test('16.3 an ally may not end an advance with another', () => {
    const units = [corps('romanian', 'A', '0435'), corps('hungarian', 'B', '0434'), rifles('5th', '0535')];
    const advanced = fight(axisCombat({ ...south, result: '0/2', units }), axis.attack('A B', '0535')).when(
      axis.advance('A', '0535'),
    );
    const passing = advanced.when(axis.advance('B', '0535'));
    expect(passing.legal()).not.toContainEqual(axis.decline);
    expect(passing.legal()).toContainEqual(axis.advance('B', '0635'));
  });

  test('16.3 a retreat goes on past the hex of another ally', () => {
    const onto = (nation) =>
      fight(
        sovietCombat({
          ...south,
          result: '0/0R',
          units: [corps('romanian', 'A', '0435'), corps(nation, 'B', '0235'), ...defence],
        }),
        soviet.attack('5th', '0435'),
      ).when(axis.retreat('A', '0335 0235'));
    onto('hungarian').expectPending('axis', 'retreat');
    onto('german').expectPending('soviet', 'advance');
  });

  const bessarabia = { ...south, regions: { 'romanian-limit': '0231:0440' }, places: { Odessa: '0439' } };
  const beyond = axis.move('A', '0435 0535');

  test('16.4.1 Romanians may move up to their limit, and not over it', () => {
    position({ ...bessarabia, units: [corps('romanian', 'A', '0335')] })
      .when(axis.move('A', '0435'))
      .when(axis.move('A', '0535'))
      .expectRefusal('16.4.1');
  });

  test('16.4.1 the limit does not keep Romanians out of an Axis country', () => {
    position({ ...bessarabia, units: [corps('romanian', 'A', '0235')] })
      .when(axis.move('A', '0135'))
      .expectUnit('A', { hex: '0135' });
  });

  test.each(['german', 'hungarian'])('16.4.1 the limit does not bind a %s unit', (nation) => {
    position({ ...bessarabia, units: [corps(nation, 'A', '0335')] })
      .when(beyond)
      .expectUnit('A', { hex: '0535' });
  });

  test('16.4.1 the limit goes when an Axis unit enters Odessa, and not before', () => {
    const start = position({ ...bessarabia, units: [corps('romanian', 'A', '0335'), infantry('IX', '0239')] });
    start.when(axis.move('IX', '0339'), beyond).expectRefusal('16.4.1');
    start
      .when(axis.move('IX', '0339 0439'), beyond)
      .expectEvents({ type: 'limit-lifted', nation: 'romanian' })
      .expectUnit('A', { hex: '0535' });
  });

  test('16.4.1 Romanians may attack over the limit, and not advance over it', () => {
    const units = [corps('romanian', 'A', '0435'), infantry('IX', '0435'), rifles('5th', '0535')];
    fight(axisCombat({ ...bessarabia, result: '0/2', units }), axis.attack('A IX', '0535'))
      .when(axis.advance('A', '0535'))
      .expectRefusal('16.4.1');
  });

  test('16.4.1 the limit is gone in a game that opens with Odessa in Axis hands', () => {
    position({ ...bessarabia, control: ['0439'], units: [corps('romanian', 'A', '0335')] })
      .when(beyond)
      .expectUnit('A', { hex: '0535' });
  });

  test('16.4.1 a supply centre in Odessa lifts the limit only when control passes', () => {
    position({
      ...bessarabia,
      phase: 'start',
      terrain: { town: '0339' },
      units: [corps('romanian', 'A', '0335'), supplyCentre('South', '0339')],
    })
      .dice(1, 1)
      .when(axis.begin, axis.move('South', '0439'), axis.endPhase)
      .when(beyond)
      .expectRefusal('16.4.1')
      .dice(1, 1)
      .passUntil({ turn: 4, phase: 'axis-first-movement' })
      .when(beyond)
      .expectUnit('A', { hex: '0535' });
  });
});

describe('the Finns', () => {
  const karelia = { regions: { 'finnish-limit': '0201:0410' } };
  const finn = (hex, strength) => corps('finnish', 'F', hex, strength);
  const beyond = axis.move('F', '0505');

  test('16.5.1 Finns may move up to their limit, and not over it', () => {
    position({ ...karelia, units: [finn('0305')] })
      .when(axis.move('F', '0405'))
      .when(beyond)
      .expectRefusal('16.5.1');
  });

  test('16.5.1 Finns may attack inside their limit, and not over it', () => {
    axisCombat({ ...karelia, units: [finn('0405'), rifles('5th', '0505'), rifles('6th', '0406')] })
      .when(axis.attack('F', '0505'))
      .expectRefusal('16.5.1')
      .when(axis.attack('F', '0406'))
      .expectAccepted();
  });

  const zoneOf = (trial) =>
    zoc(trial.state, 'axis')
      .map(({ hex }) => hex)
      .sort();

  test('16.5.1 a Finnish zone of control stops at the limit', () => {
    expect(zoneOf(position({ ...karelia, units: [finn('0405')] }))).toEqual(['0305', '0306', '0404', '0406']);
  });

  test('16.5.1 Soviet units march past Finns who are behind their limit', () => {
    const past = (finnsFree) =>
      position({ ...karelia, finnsFree, phase: 'soviet-movement', units: [finn('0405'), rifles('5th', '0504')] }).when(
        soviet.move('5th', '0505 0506 0507'),
      );
    past(false).expectUnit('5th', { hex: '0507' });
    past(true).expectRefusal('7.1.1');
  });

  test('16.5.2 a Soviet attack on Finns lifts the limit', () => {
    const start = sovietCombat({ ...karelia, units: [finn('0405'), rifles('5th', '0505')] });
    expect(zoneOf(start.when(soviet.endPhase))).toHaveLength(4);
    const provoked = fight(start, soviet.attack('5th', '0405')).expectEvents({
      type: 'limit-lifted',
      nation: 'finnish',
    });
    expect(zoneOf(provoked)).toHaveLength(6);
    provoked.when(axis.endPhase, axis.attack('F', '0505')).expectAccepted();
  });

  test('16.5.2 neither an attack on Germans nor an attack by the Finns lifts it', () => {
    const units = [finn('0402'), infantry('IX', '0405'), rifles('5th', '0505')];
    fight(sovietCombat({ ...karelia, units }), soviet.attack('5th', '0405')).expectState({ finnsFree: false });
    fight(
      axisCombat({ ...karelia, units: [finn('0405'), rifles('5th', '0406')] }),
      axis.attack('F', '0406'),
    ).expectState({
      finnsFree: false,
    });
  });

  test('16.5.2 Tikhvin lifts the limit when control passes, in the end phase', () => {
    const nextTurn = (trial) =>
      trial.dice(1, 1).when(...Array(3).fill(axis.endPhase), ...Array(3).fill(soviet.endPhase));
    const start = position({ ...karelia, places: { Tikhvin: '0608' }, units: [finn('0405'), infantry('IX', '0508')] });
    const entered = start.when(axis.move('IX', '0608'));
    entered.when(beyond).expectRefusal('16.5.1');
    nextTurn(start).when(beyond).expectRefusal('16.5.1');
    nextTurn(entered).when(beyond).expectUnit('F', { hex: '0505' });
  });

  test('16.5.2 the fall of Leningrad lifts the limit at once', () => {
    const start = position({
      ...karelia,
      places: { Leningrad: '0608' },
      units: [finn('0405'), infantry('IX', '0408')],
    });
    start.when(axis.move('IX', '0508'), beyond).expectRefusal('16.5.1');
    start.when(axis.move('IX', '0508 0608'), beyond).expectUnit('F', { hex: '0505' });
  });

  test('16.5.2-1 freed Finns may go as far south as they like', () => {
    const start = (finnsFree) =>
      position({
        rows: 45,
        regions: { 'finnish-limit': '0201:0403' },
        finnsFree,
        units: [{ ...finn('0303'), movement: 45 }],
      });
    const south = axis.move('F', Array.from({ length: 42 }, (_, i) => `03${String(i + 4).padStart(2, '0')}`).join(' '));
    start(false).when(south).expectRefusal('16.5.1');
    start(true).when(south).expectUnit('F', { hex: '0345' });
  });

  const fifth = (strength) => rifles('5th', '0505', worth(strength));

  test('16.5.3 Finns who attack alone lose no column', () => {
    expect(columnOf(axisCombat({ units: [finn('0405', 12), fifth(4), stavka] }), axis.attack('F', '0505'))).toBe('3-1');
  });

  test('16.5.3 Finns who attack with another ally lose it', () => {
    const units = [
      finn('0435'),
      corps('italian', 'A', '0434'),
      rifles('5th', '0535', worth(4)),
      leader('HQ', '0535', 0),
    ];
    expect(columnOf(axisCombat({ firstRow: 31, units }), axis.attack('F A', '0535'))).toBe('2-1');
  });

  const snow = { weather: 'snow' };

  test('16.5.4 snow does not halve Finnish movement', () => {
    const allowance = (nation) =>
      position({ ...snow, units: [infantry('A', '0205', { nation, movement: 6 })] }).preview(axis.move('A', '0305'))
        .totals.allowance;
    expect([allowance('finnish'), allowance('german')]).toEqual([6, 3]);
  });

  test('16.5.4 snow does not halve the range of Finnish supply', () => {
    // Eight hexes from Poland.
    const units = [finn('0905'), infantry('IX', '0905')];
    position({ ...snow, units }).expectState({ cutOff: ['IX'] });
  });

  test('16.5.4 in snow, Finns attack without a shift only if they are alone', () => {
    const start = axisCombat({
      ...snow,
      units: [finn('0405', 12), infantry('IX', '0404', worth(12)), fifth(4), stavka],
    });
    expect(columnOf(start, axis.attack('F', '0505'))).toBe('3-1');
    expect(columnOf(start, axis.attack('F IX', '0505'))).toBe('5-1');
  });

  test('16.5.4 in snow, Finns defend without a shift only if they are alone', () => {
    const column = (...defenders) =>
      columnOf(sovietCombat({ ...snow, units: [...defenders, fifth(12), stavka] }), soviet.attack('5th', '0405'));
    expect(column(finn('0405', 4))).toBe('3-1');
    expect(column(finn('0405', 2), infantry('IX', '0405', worth(2)))).toBe('4-1');
  });

  test.each(['Tikhvin', 'Leningrad'])(
    '16.5.2 the limit is gone in a game that opens with %s in Axis hands',
    (place) => {
      const start = (control) => position({ ...karelia, places: { [place]: '0808' }, control, units: [finn('0405')] });
      start([]).when(beyond).expectRefusal('16.5.1');
      start(['0808']).when(beyond).expectUnit('F', { hex: '0505' });
    },
  );

  test('16.5.2 an attack frees the Finns even if Germans defend beside them', () => {
    const units = [finn('0405'), infantry('IX', '0405'), rifles('5th', '0505'), stavka];
    fight(sovietCombat({ ...karelia, units }), soviet.attack('5th', '0405')).expectEvents({
      type: 'limit-lifted',
      nation: 'finnish',
    });
  });
});
