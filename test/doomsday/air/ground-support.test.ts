import { aircraft, type AircraftCounter, type PlayerCommand, type Sketch } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { fight, front, HEX, type Order, playOn, ready, attackOf, type Script } from '../combat/support.js';
import { type Game, pass } from '../support.js';
import { air, boxesOf, intercept, oddsOf, planeOf, sams, shoot, sky, soviet, us } from './support.js';

const BOX = 'ground-support';
const pair = [soviet('three', 'attack-3', BOX), soviet('four', 'attack-4', BOX)];
const call = { type: 'call-aircraft', side: 'pact', nation: 'ussr' } as const;
const send = (id: string, side: 'pact' | 'nato' = 'pact') => ({ type: 'send-aircraft', side, aircraft: id }) as const;
const over = (planes: AircraftCounter[], more?: Sketch) => front({ charts: { air }, aircraft: planes, ...more });

const calling = (planes: AircraftCounter[], orders: PlayerCommand[], script: Script & Order, more?: Sketch) =>
  fight(over(planes, more), { ...script, orders: [call, ...orders] });

/** What the aircraft added to the combat roll. */
const added = (trial: Game) =>
  trial.events
    .flatMap((event) => (event.type === 'combat-decided' ? event.modifiers : []))
    .filter(({ rule }) => rule === '7.7.4.4')
    .map(({ value }) => value);

describe('ground support', () => {
  test("7.7.4.4 a D10 at the nation's value or less brings one aircraft's tactical rating at level A", () => {
    const trial = calling(pair, [send('four')], { dice: [7, 3, 3] });
    expect(added(trial)).toEqual([4]);
    expect(boxesOf(trial, 'three', 'four')).toEqual([BOX, 'available']);
  });

  test('7.7.4.4 a failed roll brings nothing, and costs neither an aircraft nor a point', () => {
    const trial = calling(pair, [], { dice: [8, 3, 3] }).expectState({ groundSupport: { ussr: 7 } });
    expect(added(trial)).toEqual([]);
    expect(boxesOf(trial, 'three', 'four')).toEqual([BOX, BOX]);
  });

  test('7.7.4.4 10.2.7 level C brings two aircraft, and using them does not lower the value', () => {
    const trial = calling(pair, [send('four'), send('three')], { dice: [7, 3, 3] }, { chit: { support: 'C' } });
    expect(added(trial)).toEqual([7]);
    trial.expectState({ groundSupport: { ussr: 7 } });
  });

  test.each([
    ['meeting', 5],
    ['hasty', 7],
  ] as const)('7.7.4.4 against a %s attack the defender adds %i', (attack, total) => {
    const planes = [us('five', 'attack-5', BOX), us('two', 'attack-2', BOX)];
    const sends = [send('five', 'nato'), ...(attack === 'hasty' ? [send('two', 'nato')] : [])];
    const orders = [{ type: 'call-aircraft', side: 'nato', nation: 'us' } as const, ...sends];
    expect(added(fight(over(planes), { attack, orders, dice: [7, 3, 3] }))).toEqual([total]);
  });

  test('7.7.4.4 at least one aircraft goes, each once, and all of the nation that was called', () => {
    const planes = [...pair, aircraft('pole', 'poland', 'attack-3', { box: BOX })];
    calling(planes, [], { dice: [1], until: 'ground-support-aircraft' }, { chit: { support: 'D' } })
      .when(pass('pact'))
      .expectRefusal('7.7.4.4')
      .when(send('pole'))
      .expectRefusal('7.7.4.4', 'only one nation')
      .when(send('three'), send('three'))
      .expectRefusal('7.7.4.4', 'sent already')
      .dice(3, 3)
      .when(pass('pact'))
      .expectEvents({ type: 'ground-support-given', aircraft: ['three'], value: 3 });
  });

  test('7.7.4.4 3.11 4.1.1 13.3.3 rain and an ace change what an aircraft adds, and reduction does not', () => {
    const planes = [soviet('it', 'attack-4', BOX, { ace: true, reduced: true })];
    expect(added(calling(planes, [], { dice: [3, 3, 3] }, { weather: 'rain' }))).toEqual([4]);
  });

  test('7.7.4.4 10.5 SAMs fire at each aircraft, and only the survivors count', () => {
    const more = { chit: { support: 'C' }, ...sams('nato', 18) } as const;
    const asked = calling(pair, [], { dice: [1], until: 'ground-support-aircraft' }, more);
    expect(oddsOf(asked.preview(send('four')))).toEqual({ success: 0.8, 'shot-down': 0.2 });
    const trial = asked.dice(2, 3, 3, 3).when(send('four'), send('three'));
    expect(added(trial)).toEqual([3]);
    expect(boxesOf(trial, 'three', 'four')).toEqual(['available', 'damaged']);
  });
});

describe('its interception', () => {
  const guards = [us('one', 'fighter-5', 'bounce'), us('two', 'fighter-5', 'bounce', { ace: true })];
  const flown = () =>
    calling(
      [...pair, ...guards],
      [send('three'), send('four')],
      { dice: [1], until: 'interception' },
      { chit: { support: 'C' } },
    );

  test('10.4.3.1 any number of aircraft in the bounce box may intercept, each once', () => {
    expect(flown().legal()).toEqual([intercept('nato', 'one'), intercept('nato', 'two'), pass('nato')]);
    flown().when(intercept('nato', 'one'), intercept('nato', 'one')).expectRefusal('10.4.3.1');
    const trial = flown().dice(3, 3).when(pass('nato'));
    expect([added(trial), boxesOf(trial, 'one', 'two')]).toEqual([[7], ['bounce', 'bounce']]);
  });

  test('10.4.3.2 each names its target, an aircraft that is hit adds nothing, and the interceptors go home', () => {
    expect(oddsOf(flown().preview(intercept('nato', 'two')))).toEqual({ hit: 0.7, miss: 0.3 });
    const trial = flown()
      .when(intercept('nato', 'one'), intercept('nato', 'two'))
      .dice(6, 7, 3, 3)
      .when(shoot('nato', 'one', 'three'), shoot('nato', 'two', 'four'))
      .expectState({ groundSupport: { ussr: 7 } });
    expect(added(trial)).toEqual([3]);
    expect(planeOf(trial, 'four')).toMatchObject({ box: 'damaged', reduced: true });
    expect(boxesOf(trial, 'one', 'two', 'three')).toEqual(['available', 'available', 'available']);
  });
});

describe('reconnaissance', () => {
  const scout = us('scout', 'scout', 'reconnaissance');
  const look = (hex?: string) =>
    ({ type: 'reconnoitre', side: 'nato', aircraft: 'scout', ...(hex && { hex }) }) as const;

  test('10.4.4 an aircraft reconnoitres any hex, with no roll and no SAM fire', () => {
    const start = sky({ aircraft: [scout], ...sams('pact', 40) })
      .when(look('9999'))
      .expectRefusal('10.4.4');
    expect(start.when(look()).legal()).toHaveLength(100);
    const trial = start.when(look(), look('1010')).expectState({ reconnoitred: ['1010'] });
    expect(boxesOf(trial, 'scout')).toEqual(['available']);
  });

  test('10.4.4 it must survive interception', () => {
    const declared = sky({ aircraft: [scout, soviet('mig', 'fighter-5', 'bounce')] }).when(look(HEX));
    declared
      .dice(6)
      .when(intercept('pact', 'mig'))
      .expectState({ reconnoitred: [HEX] });
    const trial = declared.dice(5).when(intercept('pact', 'mig')).expectState({ reconnoitred: [] });
    expect(boxesOf(trial, 'scout', 'mig')).toEqual(['damaged', 'available']);
  });

  test('10.4.4 10.2.6 NATO may hold it back, and is asked again before the next activation', () => {
    const held = over([scout]).expectPending('nato', 'reconnaissance').when(pass('nato'));
    playOn(ready(held), { until: 'reconnaissance' })
      .expectState({ phase: 'pact-activation' })
      .expectPending('nato', 'reconnaissance');
  });

  test('10.4.4 NATO picks from two chits in a combat in that hex, and in no other', () => {
    const attacked = (hex: string) => ready(over([scout], { chit: undefined }).when(look(hex)));
    const [first, second] = attacked(HEX).state.scenario.charts.chits.light.filter(({ hasty }) => !hasty.event);
    attacked(HEX).draws(first.id, second.id).when(attackOf()).expectPending('nato', 'chit-choice');
    attacked('0101').draws(first.id).when(attackOf()).expectEvents({ type: 'chit-placed', chit: first.id });
  });

  test('10.4.4 it lapses at the next allocation', () => {
    sky({ aircraft: [scout], airfields: { uk: { intact: 1 } } })
      .when(look(HEX))
      .dice(1, 1)
      .passUntil({ turn: 3, phase: 'air-allocation' })
      .expectState({ reconnoitred: [] });
  });
});
