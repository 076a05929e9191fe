import { aircraft, brigade, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { pass } from '../support.js';
import { armed, attackOf, CITY, equip, fight, front, guns, helicopters, HEX, join, pair, ready } from './support.js';

const rounded = (entries) => Object.fromEntries([...entries].map(([key, chance]) => [key, Number(chance.toFixed(9))]));
const foretold = ({ outcomes }) =>
  rounded(outcomes.map(({ result, probability }) => [`${result.winner} ${result.spread}`, probability]));

/** Plays out every roll and draw after a command, with nothing added and the D10 taken, and adds up the verdicts. */
function playedOut(start, first) {
  const found = new Map();
  const walk = (before, command, probability) => {
    const { state, events } = doomsday.apply(before, command).right;
    const verdict = events.find(({ type }) => type === 'combat-decided');
    if (verdict) {
      const key = `${verdict.winner} ${verdict.spread}`;
      return void found.set(key, (found.get(key) ?? 0) + probability);
    }
    const [now] = doomsday.pending(state);
    if (now.side !== 'chance') return walk(state, now.decline ?? doomsday.legal(state, now.side)[0], probability);
    for (const chance of doomsday.chances(state)) walk(state, chance.command, probability * chance.probability);
  };
  walk(start.state, first, 1);
  return rounded(found);
}

const expectExact = (trial, command) => expect(foretold(trial.preview(command))).toEqual(playedOut(trial, command));

describe('previews', () => {
  test('an attack shows its cost, its modifiers, and the chance of each winner and spread', () => {
    const preview = ready(front({ units: pair({}, { size: 3 }) })).preview(attackOf());
    expect(preview.totals).toEqual({ attack: 1, defence: 0, attackSize: 6, defenceSize: 3, cost: 2, left: 3 });
    expect(preview.modifiers).toMatchObject([{ rule: '7.7.4.1', of: 'attack', value: 1 }]);
    // Of the 36 throws, 6 against 1 wins by 6 with the new Elite and Poor markers, and 5 ties and 4 losses by 1 count alike.
    expect(foretold(preview)).toMatchObject(
      rounded([
        ['pact 6', 1 / 36],
        ['pact 1', 6 / 36],
        ['nato 1', 9 / 36],
        ['nato 4', 1 / 36],
      ]),
    );
    expect(preview.assumes.map(({ rule }) => rule)).toEqual(['7.5.1', '7.7.2']);
  });

  test("an attack's chances are exact over the whole cup, with a fresh defender and new quality", () => {
    const face = (die, modifier) => ({ die, modifier, support: 'A', advance: 0 });
    const light = [
      { id: 'a', count: 1, meeting: face(6, 0), hasty: face(6, 0) },
      { id: 'b', count: 3, meeting: face(10, 3), hasty: face(6, 0) },
    ];
    const chits = {
      origin: 'stand-in',
      light,
      heavy: [{ id: 'h', count: 1, prepared: face(6, 0), deliberate: face(6, 0) }],
    };
    const trial = ready(front({ charts: { chits }, units: pair({ quality: 'poor' }, { spent: undefined }) }));
    expectExact(trial, attackOf({ attack: 'meeting' }));
    expect(trial.preview(attackOf({ attack: 'meeting' })).assumes.map(({ rule }) => rule)).toContain('7.7.6');
  });

  test('an attack on a stack assumes the defender in the best terrain, and says so', () => {
    const units = [...pair(), brigade('2', HEX, { terrain: 'city' })];
    const preview = ready(armed({ ...CITY, units, chit: { event: 'A' } })).preview(attackOf());
    expect(preview.totals.defence).toBe(3);
    expect(preview.assumes).toContainEqual({ rule: '7.4.3', reason: '2 defends' });
    expect(preview.assumes.map(({ rule }) => rule)).toContain('7.7.5');
  });

  test('adding a unit, equipment or artillery shows the new chances', () => {
    const units = [...pair({ primary: 'T80' }, { hq: 'V' }), division('39', '0604')];
    expectExact(fight(armed({ units }), { until: 'participants' }), join('pact', '39'));
    const trial = fight(armed({ units }), { until: 'pact combat-support' });
    expect(trial.preview(equip('pact', '79')).totals).toMatchObject({ value: 8, chance: 0.8, bonus: 6 });
    expectExact(trial.when(equip('pact', '79'), pass('pact')), guns('nato', 'V'));
    expect(trial.preview(helicopters('pact', 'ussr')).totals).toMatchObject({ value: 7, chance: 0.7 });
  });

  test('two calls on the engineers allow for the first failing', () => {
    const engineers = (against) => ({ type: 'call-engineers', side: 'pact', nation: 'ussr', against });
    const sketch = { ...CITY, hexsides: { canal: '0505|0605' }, units: pair({}, { terrain: 'city' }) };
    expectExact(
      fight(armed(sketch), { orders: [engineers('river')], until: 'pact combat-support' }),
      engineers('city'),
    );
  });

  test('each die of a fresh defender, and a re-roll, show their chances', () => {
    const fresh = fight(front({ units: pair({}, { spent: undefined }) }), { until: 'defence-die' });
    for (const die of [6, 10]) expectExact(fresh, { type: 'choose-die', side: 'nato', die });
    const led = fight(front({ units: pair({ snafus: ['great-leader'] }), chit: { modifier: 3 } }), {
      dice: [2, 1],
      until: 'leader-reroll',
    });
    expectExact(led, { type: 'reroll', side: 'pact', roller: 'pact' });
  });

  test('pressing the attack shows the rolls that it leaves', () => {
    const trial = fight(armed({ units: pair({ primary: 'T80' }), chit: { modifier: -7 } }), {
      orders: [equip('pact', '79')],
      dice: [1, 3, 3],
      until: 'pressing',
    });
    expect(trial.preview({ type: 'press-attack', side: 'pact', steps: 2 }).totals).toEqual({
      attack: 6,
      defence: 3,
      spread: 3,
    });
  });

  test('brushing aside shows each spread up to the maximum', () => {
    const preview = ready(front({ units: pair({}, { size: 0 }) })).preview({
      type: 'brush-aside',
      side: 'pact',
      unit: '79',
      hex: HEX,
      die: 10,
    });
    expect(foretold(preview)).toEqual({ 'pact 1': 0.1, 'pact 2': 0.1, 'pact 3': 0.1, 'pact 4': 0.1, 'pact 5': 0.6 });
  });
});

describe('saves', () => {
  const { state } = fight(front(), { until: 'pact combat-support' });
  const faultsAfter = (changes) => doomsday.load(doomsday.save({ ...state, ...changes })).left?.map(({ path }) => path);

  test('a chit or a combat that could not be is refused', () => {
    const [chit] = state.chits;
    expect(faultsAfter({})).toBeUndefined();
    expect(faultsAfter({ chits: [{ ...chit, chit: 'heavy' }] })).toEqual(['chits[0].chit']);
    expect(faultsAfter({ chits: [chit, chit] })).toEqual(['chits[1].hex']);
    expect(faultsAfter({ chits: [chit, { ...chit, hex: '9999', unit: '1' }] })).toEqual([
      'chits[1].unit',
      'chits[1].hex',
    ]);
    expect(faultsAfter({ chits: [] })).toEqual(['combat.hex']);
    const defender = { ...state.combat.defender, units: ['79'], die: 9 };
    expect(faultsAfter({ combat: { ...state.combat, defender } })).toEqual([
      'combat.defender.units[0]',
      'combat.defender.lead',
      'combat.defender.die',
    ]);
  });

  test('random play through crowded combats never sticks, and every moment previews, reads and saves', () => {
    const soviet = { primary: 'T80', secondary: 'BMP', hq: '1GTA' };
    const american = { primary: 'M1', secondary: 'M2', hq: 'V' };
    const { scenario } = armed({
      ...CITY,
      chit: undefined,
      commanders: { gsfg: { posture: 'aggressive' } },
      hexsides: { 'minor-river': '0505|0605' },
      aircraft: [
        aircraft('jet', 'us', 'A10', { box: 'ground-support' }),
        aircraft('su', 'ussr', 'Su25', { box: 'interdiction' }),
      ],
      units: [
        ...['0605', '0605', '0604', '0606'].map((hex, i) =>
          division(`S${i}`, hex, { ...soviet, ...(i === 0 && { snafus: ['great-leader'] }) }),
        ),
        ...[HEX, HEX, '0506', '0504', '0404'].map((hex, i) => brigade(`A${i}`, hex, { ...american, size: i })),
      ],
    }).state;
    let fought = 0;
    for (let seed = 0; seed < 25; seed++) {
      const readings = {
        exploitation: seed % 2 ? 'may-attack' : 'move-only',
        randomEvents: seed % 3 ? 'on-draw' : 'in-combat',
      };
      let now = doomsday.setup(scenario, { seed: `${seed}`, readings }).right;
      for (let turn = 0, luck = seed + 1; now.phase.endsWith('activation') && turn < 150; turn++) {
        const [{ side }] = doomsday.pending(now);
        const legal = doomsday.legal(now, side);
        const keen = legal.filter(({ type }) => ['attack', 'activate', 'activate-hq', 'advance'].includes(type));
        const choices = keen.length > 0 ? keen : legal;
        luck = (luck * 48271) % 2147483647;
        const command = choices[luck % choices.length];
        const { outcomes } = doomsday.preview(now, command).right;
        if (outcomes.length > 0) expect(outcomes.reduce((total, each) => total + each.probability, 0)).toBeCloseTo(1);
        const { state: next, events } = doomsday.apply(now, command).right;
        for (const event of events) expect(doomsday.describe(event)).not.toMatch(/undefined|NaN/);
        fought += events.filter(({ type }) => type === 'combat-decided').length;
        if (next.combat) expect(doomsday.load(doomsday.save(next)).left).toBeUndefined();
        now = next;
      }
    }
    expect(fought).toBeGreaterThan(25);
  });
});
