import { aircraft, brigade, division } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import { armed, attackOf, CITY, decided, fight, front, HEX, pair, playOn, ready, terrain } from './support.js';

const face = (modifier) => ({ die: 6, modifier, support: 'A', advance: 0 });
const cups = (count = 1) => ({
  chits: {
    origin: 'stand-in',
    light: ['a', 'b', 'c'].map((id, i) => ({ id, count, meeting: face(i), hasty: face(i + 3) })),
    heavy: [{ id: 'h', count: 1, prepared: face(6), deliberate: face(7) }],
  },
});
const twoFronts = [...pair(), division('39', '0608'), brigade('2', '0508', { size: 4, spent: true })];
const second = { unit: '39', hex: '0508' };
const offered = (trial) => trial.legal().filter(({ type }) => type === 'attack');

describe('declaring', () => {
  test('7.4.3 the combat hex must hold an enemy unit, and be next to the attacker', () => {
    const trial = ready(front({ units: twoFronts }));
    trial.when(attackOf({ hex: '0604' })).expectRefusal('7.4.3', 'no enemy unit');
    trial.when(attackOf({ hex: '0205' })).expectRefusal('7.4.3', 'no enemy unit');
    trial.when(attackOf({ hex: '0508' })).expectRefusal('7.4.3', 'not next to');
  });

  test('7.4.3 the combat hex must be one that the attacker could enter', () => {
    const trial = ready(armed({ hexsides: { lake: '0505|0605' } }));
    trial.when(attackOf()).expectRefusal('7.4.3', 'could not enter');
    expect(offered(trial)).toEqual([]);
  });

  test('7.4.4 a hasty attack puts a chit on the hex, and waits for the combat segment', () => {
    ready(front({ units: twoFronts }), { also: ['39'] })
      .when(attackOf())
      .expectState({ chits: [{ hex: HEX, unit: '79', attack: 'hasty' }], combat: null })
      .expectPending('pact', 'movement');
  });

  test('7.4.4 a meeting engagement is fought at once, and then the other units move', () => {
    const trial = fight(front({ units: twoFronts }), {
      also: ['39'],
      attack: 'meeting',
      dice: [3, 2],
      orders: [{ type: 'spend-size', side: 'nato', unit: '1' }],
      until: 'chit-returned',
    });
    trial.expectUnit('1', { sizeLoss: 1 }).expectState({ chits: [], engaged: ['79'] });
    trial.when({ type: 'move', side: 'pact', unit: '39', path: ['0708'] }).expectUnit('39', { hex: '0708' });
    playOn(trial, { until: 'hq-activation' }).expectState({ engaged: [] });
  });

  test('7.7.1 a hex holds one chit at a time, and may be attacked again once that is resolved', () => {
    const start = front({ units: [...pair(), division('39', '0604')] });
    ready(start, { also: ['39'] })
      .when(attackOf(), attackOf({ unit: '39' }))
      .expectRefusal('7.7.1', 'chit already');
    const orders = [{ type: 'spend-size', side: 'nato', unit: '1' }];
    fight(start, { also: ['39'], attack: 'meeting', dice: [3, 2], orders, until: 'chit-returned' })
      .when(attackOf({ unit: '39' }))
      .expectEvents({ type: 'chit-placed', unit: '39', hex: HEX });
  });

  test('11.2 a routed unit cannot attack', () => {
    ready(front({ units: pair({ morale: 'routed' }) }))
      .when(attackOf())
      .expectRefusal('11.2');
  });

  test('11.3 low morale forbids prepared and deliberate attacks, and no others', () => {
    const trial = ready(front({ units: pair({ lowMorale: true }) }));
    for (const attack of ['prepared', 'deliberate']) trial.when(attackOf({ attack })).expectRefusal('11.3');
    for (const attack of ['meeting', 'hasty']) trial.when(attackOf({ attack })).expectAccepted();
  });

  test('13.1.2 a unit whose radio is out cannot attack', () => {
    ready(front({ units: pair({ snafus: ['radio-out'] }) }))
      .when(attackOf())
      .expectRefusal('13.1.2');
  });

  test('a special rule may forbid all attacks, or one kind', () => {
    const forbidding = (action) => ready(front({ special: [{ type: 'prohibition', label: 'Orders', action }] }));
    forbidding('attack').when(attackOf()).expectRefusal('special', 'Orders');
    forbidding('hasty').when(attackOf()).expectRefusal('special', 'hasty');
    forbidding('hasty')
      .when(attackOf({ attack: 'prepared' }))
      .expectAccepted();
  });

  test('7.4.3 7.7.4.1 no unit fights for a hex that a special rule forbids it to enter', () => {
    const units = [...pair(), division('39', '0605'), division('27', '0604'), division('57', '0506')];
    const barring = (...ids) =>
      front({ units, special: [{ type: 'prohibition', label: 'Orders', action: 'move', when: { units: ids } }] });
    ready(barring('79')).when(attackOf()).expectRefusal('special', 'Orders');
    fight(barring('39', '27'), { until: 'pact participants' })
      .expectEvents({ type: 'combat-began', attackers: ['79'] })
      .when({ type: 'join-combat', side: 'pact', unit: '27' })
      .expectRefusal('special', 'Orders');
  });

  test('14.5 a chit on a city makes refugees, wherever its defenders stand, while markers last', () => {
    const after = (sketch) => ready(armed(sketch)).when(attackOf()).state.refugees;
    expect(after(CITY)).toEqual({ waiting: 1, unused: 7 });
    expect(after({})).toEqual({ waiting: 0, unused: 8 });
    expect(after({ ...CITY, refugees: { waiting: 2, unused: 0 } })).toEqual({ waiting: 2, unused: 0 });
  });

  test('13.6 a chit turns up the objective in its hex', () => {
    ready(front({ objectives: [{ hex: HEX }] }))
      .draws('3')
      .when(attackOf())
      .expectState({ objectives: [{ hex: HEX, value: 3 }] });
  });
});

describe('the cups', () => {
  const start = (sketch = {}, count = 1) =>
    ready(front({ units: twoFronts, charts: { terrain, ...cups(count) }, ...sketch }), { also: ['39'] });

  test('13.5 7.7.3 each kind of attack reads its own face of a chit from its own cup', () => {
    const drawn = (attack, ...draws) =>
      start()
        .draws(...draws)
        .when(attackOf({ attack })).state.chits[0];
    expect(drawn('meeting', 'b')).toMatchObject({ chit: 'b', face: { modifier: 1 } });
    expect(drawn('hasty', 'b')).toMatchObject({ chit: 'b', face: { modifier: 4 } });
    expect(drawn('prepared')).toMatchObject({ chit: 'h', face: { modifier: 6 } });
    expect(drawn('deliberate')).toMatchObject({ chit: 'h', face: { modifier: 7 } });
  });

  test('13.5 a chit on the map is out of its cup', () => {
    const trial = start().draws('b').when(attackOf());
    expect(() => trial.draws('b').when(attackOf(second))).toThrow('does not fit');
    trial.draws('c').when(attackOf(second)).expectAccepted();
    start()
      .when(attackOf({ attack: 'prepared' }), attackOf({ ...second, attack: 'deliberate' }))
      .expectRefusal('13.5');
  });

  test('7.7.13 the chit goes back to its cup after the combat, and may be drawn again', () => {
    const orders = [attackOf({ attack: 'meeting' }), { type: 'spend-size', side: 'nato', unit: '1' }];
    playOn(start(), { dice: ['a', 3, 2], orders, until: 'chit-returned' })
      .expectEvents({ type: 'chit-returned', rule: '7.7.13', chit: 'a' })
      .draws('a')
      .when(attackOf(second))
      .expectState({ chits: [{ chit: 'a', hex: '0508' }] });
  });

  const aggressive = { posture: 'aggressive' };
  const keep = (side, chit) => ({ type: 'choose-chit', side, chit });

  test.each([
    ['attacker', 'gsfg', 'pact'],
    ['defender', 'centag', 'nato'],
  ])('14.4 an aggressive %s draws two chits and keeps one', (_, command, side) => {
    start({ commanders: { [command]: aggressive } })
      .draws('a', 'c')
      .when(attackOf())
      .expectPending(side, 'chit-choice')
      .when(keep(side, 'b'))
      .expectRefusal('14.4', 'not drawn')
      .when(keep(side, 'c'))
      .expectState({ chits: [{ chit: 'c' }] });
  });

  test('14.4 there is no extra draw for two aggressive commanders, a defensive one, or one in the other sector', () => {
    for (const commanders of [
      { gsfg: aggressive, centag: aggressive },
      { gsfg: { posture: 'defensive' } },
      { northag: aggressive },
    ]) {
      start({ commanders })
        .draws('a')
        .when(attackOf())
        .expectState({ chits: [{ chit: 'a' }] });
    }
  });

  test('14.4 nobody is asked to choose between two copies of a chit', () => {
    start({ commanders: { gsfg: aggressive } }, 2)
      .draws('a', 'a')
      .when(attackOf())
      .expectState({ chits: [{ chit: 'a' }] });
  });

  const scouted = (commanders) => {
    const trial = front({
      units: twoFronts,
      charts: cups(),
      commanders,
      phase: 'air-resolution',
      aircraft: [aircraft('scout', 'us', 'RF4', { box: 'reconnaissance' })],
    });
    const orders = [{ type: 'reconnoitre', side: 'nato', aircraft: 'scout', hex: HEX }];
    return ready(playOn(trial, { orders, until: 'hq-activation' }), { also: ['39'] });
  };

  test('10.4.4 reconnaissance gives NATO a second chit in that hex, and a third under an aggressive commander', () => {
    const two = scouted({}).draws('a', 'b').when(attackOf()).expectPending('nato', 'chit-choice');
    expect(two.decision.rule).toBe('10.4.4');
    scouted({}).draws('a').when(attackOf(second)).expectPending('pact', 'movement');
    const three = scouted({ centag: aggressive }).draws('a', 'b').when(attackOf());
    expect(three.legal('nato').map(({ chit }) => chit)).toEqual(['a', 'b', 'c']);
  });

  test("10.4.4 reconnaissance cancels the Warsaw Pact's extra draw", () => {
    scouted({ gsfg: aggressive })
      .draws('a')
      .when(attackOf())
      .expectState({ chits: [{ chit: 'a' }] });
  });
});

describe('brushing aside', () => {
  const brush = (die) => ({ type: 'brush-aside', side: 'pact', unit: '79', hex: HEX, die });
  const start = (attacker = {}, defender = {}, sketch = {}) =>
    ready(front({ units: pair(attacker, { size: 0, ...defender }), ...sketch }));

  test('7.7.4.1-2 a roll of 4 or more eliminates a unit of size 0, and the attacker moves on without advancing', () => {
    const trial = start({}, {}, { tracks: { nato: { victoryPoints: 5, replacements: 5 } } }).dice(4);
    trial
      .when(brush(6))
      .expectEvents({ type: 'points-spent', cost: 1, left: 4 }, { type: 'brushed-aside', spread: 4 })
      .expectNoEvent({ type: 'chit-placed' })
      .expectUnit('1', null)
      .expectUnit('79', { hex: '0605' })
      .when({ type: 'move', side: 'pact', unit: '79', path: [HEX, '0405'] })
      .expectUnit('79', { hex: '0405' });
  });

  test('7.7.4.1-2 a lower roll is paid only by retreat, and a 1 changes no quality', () => {
    const trial = start({}, {}, { tracks: { nato: { victoryPoints: 5 } } })
      .dice(1)
      .when(brush(10))
      .expectEvents({ type: 'points-spent', cost: 2 })
      .expectUnit('79', { quality: undefined });
    expect(trial.legal('nato').map(({ type }) => type)).toContain('retreat');
    expect(trial.legal('nato').map(({ type }) => type)).not.toContain('spend-victory-point');
  });

  test('7.7.4.1 the spread of the special attack has the usual maximum, and a 10 changes no quality', () => {
    start()
      .dice(10)
      .when(brush(10))
      .expectEvents({ type: 'brushed-aside', spread: 5 })
      .expectUnit('79', { quality: undefined });
    start({ quality: 'poor' }, { quality: 'elite' })
      .dice(9)
      .when(brush(10))
      .expectEvents({ type: 'brushed-aside', spread: 3 });
  });

  test('11.3 7.7.4.1 the special attack is a combat won, and so ends low morale', () => {
    start({ lowMorale: true }).dice(4).when(brush(6)).expectUnit('79', { lowMorale: undefined });
  });

  test('7.7.4.1 the special attack needs defenders of size 0, as the disrupted are, and an attacker with size', () => {
    start({}, { size: 1 }).when(brush(6)).expectRefusal('7.7.4.1', 'total size is 0');
    start({ size: 0 }).when(brush(6)).expectRefusal('7.7.4.1', 'size of 1');
    start({}, { size: 4, morale: 'disrupted' }).dice(1).when(brush(6)).expectEvents({ type: 'brushed-aside' });
  });
});

describe('the combat segment', () => {
  const both = (units = twoFronts, other = second) =>
    playOn(ready(front({ units }), { also: ['39'] }), { orders: [attackOf(), attackOf(other)], until: 'combat-order' });
  const resolve = (hex) => ({ type: 'resolve-combat', side: 'pact', hex });

  test('7.7.1 7.7.2 every declared combat is fought, each to its end, in the order that the attacker likes', () => {
    const trial = both();
    expect(trial.legal()).toEqual([resolve(HEX), resolve('0508')]);
    trial.when(pass('pact')).expectRefusal('7.7.2');
    trial.when(resolve('0101')).expectRefusal('7.7.2', 'No combat');
    const orders = [
      resolve('0508'),
      { type: 'spend-size', side: 'nato', unit: '2' },
      { type: 'spend-size', side: 'nato', unit: '1' },
    ];
    playOn(trial, { dice: [3, 2, 4, 3], orders, until: 'hq-activation' }).expectEvents(
      { type: 'combat-decided', hex: '0508' },
      { type: 'chit-returned', hex: '0508' },
      { type: 'combat-began', hex: HEX },
      { type: 'chit-returned', hex: HEX },
    );
  });

  const neighbours = [...pair(), division('39', '0605'), brigade('2', '0506', { size: 4, spent: true })];

  test('7.4.3 a unit under a combat chit cannot join the combat next to it', () => {
    const trial = both([...neighbours, brigade('3', '0404')], { unit: '39', hex: '0506' });
    playOn(trial, { orders: [resolve(HEX)], until: 'nato participants' })
      .when({ type: 'join-combat', side: 'nato', unit: '2' })
      .expectRefusal('7.4.3', 'under a combat chit');
  });

  test('7.7.1 an attack lapses if its unit was lost in an earlier combat', () => {
    const orders = [resolve(HEX), { type: 'eliminate-all', side: 'pact' }];
    const trial = playOn(both(neighbours, { unit: '39', hex: '0506' }), {
      dice: [2, 5],
      orders,
      until: 'hq-activation',
    });
    expect(decided(trial).hex).toBe(HEX);
    trial.expectEvents({ type: 'combat-lapsed', hex: '0506', absent: 'attacker' }).expectState({ chits: [] });
  });

  test('11.2 an attack lapses if its unit has been routed since it declared', () => {
    const units = [
      division('79', '0605'),
      brigade('1', '0505', { size: 4, spent: true }),
      division('39', '0605'),
      brigade('2', '0706', { size: 4, spent: true }),
    ];
    const sketch = { units, commanders: { gsfg: { posture: 'aggressive' } } };
    const orders = [
      attackOf(),
      attackOf({ unit: '39', hex: '0706' }),
      resolve(HEX),
      { type: 'retreat', side: 'pact', unit: '39', path: ['0705', '0805'] },
    ];
    const dice = [2, 6, 4, 'nato-fuel', 'nato-fuel'];
    playOn(ready(front(sketch), { also: ['39'] }), { dice, orders, until: 'hq-activation' })
      .expectUnit('39', { hex: '0805', morale: 'routed' })
      .expectEvents({ type: 'combat-lapsed', hex: '0706', absent: 'attacker' });
  });

  test('7.7.1 a unit cannot escape its own declared attack by advancing after another', () => {
    const orders = [resolve(HEX), { type: 'eliminate-all', side: 'nato' }];
    playOn(both(neighbours, { unit: '39', hex: '0506' }), { dice: [4, 2], orders, until: 'advance' })
      .when({ type: 'advance', side: 'pact', unit: '39' })
      .expectRefusal('7.7.1');
  });

  test('7.7.1 a hex that its defenders have left is taken without a roll', () => {
    const units = pair({ snafus: ['no-ammo'] }, { spent: undefined });
    const orders = [
      { type: 'activate-hq', side: 'nato', hq: 'V' },
      { type: 'activate', side: 'nato', unit: '1' },
      { type: 'move', side: 'nato', unit: '1', path: ['0405', '0305'] },
      { type: 'advance', side: 'pact', unit: '79' },
    ];
    fight(front({ units }), { orders, until: 'chit-returned' })
      .expectEvents({ type: 'combat-lapsed', absent: 'defender' })
      .expectUnit('79', { hex: HEX });
  });
});
