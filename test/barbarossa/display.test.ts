import { armour, barbarossa, infantry, leader, rifles, supplyCentre, untried } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { showsItself } from '../support/display.js';
import { right } from '../support/play.js';
import { axisCombat, position, sovietCombat, stavka } from './combat.js';
import { axis, soviet } from './commands.js';

const { campaign, teaching } = barbarossa.scenarios;

describe('the bundled scenarios', () => showsItself(barbarossa, { campaign, teaching }, { most: 900, every: 150 }));
describe('free set-up', () =>
  showsItself(barbarossa, { teaching }, { most: 400, every: 40, options: { setUp: 'free' } }));

const moving = (units, more) => position({ phase: 'axis-first-movement', units, ...more });
const promptOf = ({ state }) => barbarossa.prompt(state, barbarossa.pending(state)[0]);
const labelsOf = (trial) => trial.legal().map((command) => barbarossa.label(trial.state, command));
const sceneOf = ({ state }, viewer = 'axis') => right(barbarossa.scene(state.scenario, barbarossa.view(state, viewer)));
const counter = (trial, id, viewer) => sceneOf(trial, viewer).counters.find((each) => each.id === id);
const shading = ({ state }, query) => barbarossa.overlay(state, 'axis', query);
const plansOf = ({ state }, units, hex, side = 'axis') => right(barbarossa.plans(state, side, units, hex));
const refusalOf = ({ state }, units, hex, side = 'axis') => barbarossa.plans(state, side, units, hex).left;

const IX = infantry('IX', '0304', { name: 'IX Corps', strengths: [6, 3], movement: 5 });
const panzers = (id, hex = '0204') => armour(id, hex, { strengths: [8, 6, 4, 2], movement: 8 });
const fifth = (hex = '0404', more = {}) => rifles('5th', hex, { strengths: [3, 1], ...more });

describe('words', () => {
  test('a move tells the points that are left', () => {
    const trial = moving([IX]).when(axis.move('IX', '0305 0306'));
    expect(promptOf(trial)).toBe('IX Corps has 3 of 5 movement points left. Move on, or stop.');
    expect(labelsOf(trial)).toEqual(expect.arrayContaining(['Move IX Corps to 0307', 'Stop here']));
  });

  test('10.2 the Soviets are told which attacks they must make', () => {
    expect(promptOf(sovietCombat({ units: [IX, fifth(), stavka] }))).toBe(
      'Declare your attacks: 5th Rifle Corps must attack, and 0304 must be attacked.',
    );
  });

  test('14.1 air support is offered with the odds as they stand', () => {
    const trial = axisCombat({ units: [IX, fifth(), stavka], air: 2 }).when(axis.attack('IX', '0404'), axis.endPhase);
    expect(promptOf(trial)).toBe('The combat in 0404 stands at 2-1. Will you commit an air unit, of 2 left?');
    expect(labelsOf(trial)).toEqual(['Commit an air unit', 'Commit no air unit']);
  });

  test.each([
    [{ attacker: 0, defender: 0, retreat: false }, 'No effect'],
    [{ attacker: 0, defender: 0, retreat: true }, 'Defender retreats or loses a step'],
    [
      { attacker: 2, defender: 1, retreat: true },
      'Attacker loses 2 steps; defender loses 1 step, then retreats or loses another',
    ],
  ])('the result %o', (result, words) => expect(barbarossa.describeResult({ type: 'combat', ...result })).toBe(words));

  test('11.2 a leader who may be turned over goes by his name', () => {
    const result = { type: 'leader', leader: 'zhukov', name: 'Zhukov', rating: 3 };
    expect(barbarossa.describeResult(result)).toBe('Zhukov, rated 3');
  });

  test('a command that names nothing real is given as it was written', () => {
    expect(barbarossa.label(moving([IX]).state, axis.move('ghost', '9999'))).toBe('Move ghost to 9999');
  });
});

describe('the table', () => {
  test('the atlas has the places, rivers and railways', () => {
    const { state } = moving([IX], { places: { Minsk: '0505' }, hexsides: { river: ['0304|0404'] } });
    const { hexes, hexsides, routes } = right(barbarossa.atlas(state.scenario));
    expect(hexes.find(({ hex }) => hex === '0505')).toMatchObject({ name: 'Minsk', terrain: ['city'] });
    expect(hexsides).toEqual([{ kind: 'river', from: '0304', to: '0404' }]);
    expect(routes).toHaveLength(9);
  });

  test('a counter shows its present side, and whether it has moved', () => {
    const trial = moving([IX, { ...panzers('LVI-Pz'), steps: 3 }]).when(axis.move('IX', '0305'), axis.stop);
    expect(counter(trial, 'IX')).toMatchObject({ hex: '0305', figures: '6-5', emblem: 'infantry', spent: true });
    expect(counter(trial, 'LVI-Pz')).toMatchObject({
      designation: 'LVI',
      figures: '6-8',
      flipped: true,
      badges: [{ text: '3/4' }],
    });
  });

  test('11.1.4 an untried leader shows no rating to anyone', () => {
    const trial = moving([IX, untried('HQ', '0808', 4)]);
    for (const viewer of ['axis', 'soviet']) expect(counter(trial, 'HQ', viewer).figures).toBe('?-8');
  });

  test('19.3 a city shows its worth and its owner, and a declared attack its target', () => {
    const trial = axisCombat({ units: [IX, fifth()], places: { Leningrad: '0808' } }).when(axis.attack('IX', '0404'));
    expect(sceneOf(trial).markers).toMatchObject([
      { hex: '0808', kind: 'objective', side: 'soviet', text: '15' },
      { hex: '0304', kind: 'attack', side: 'axis', toward: ['0404'] },
    ]);
  });

  test('reinforcements and losses lie in trays', () => {
    const trial = moving([IX, rifles('late', { arrives: 5 }), rifles('dead', { eliminated: true })]);
    expect(sceneOf(trial).trays).toMatchObject([
      { name: 'Soviet reinforcements, turn 5', counters: [{ id: 'late' }] },
      { name: 'Soviet losses', counters: [{ id: 'dead' }] },
    ]);
  });

  test('19.1 the result heads the tracks once the game is over', () => {
    const trial = moving([IX], { places: { Moscow: '0305' } }).when(axis.move('IX', '0305'));
    expect(sceneOf(trial).tracks[0]).toEqual({ name: 'Result', value: 'A decisive victory for the Axis' });
  });
});

describe('overlays', () => {
  test('reach gives the cost of each hex, and a stack goes no further than its slowest unit', () => {
    const trial = moving([panzers('A'), { ...panzers('B'), movement: 2 }], { terrain: { town: '0205' } });
    const far = (units) =>
      right(shading(trial, { type: 'reach', units })).hexes.filter(
        ({ hex, tone }) => tone === 'good' && /^020[67]/.test(hex),
      );
    expect(far(['A'])).toMatchObject([
      { hex: '0206', text: '2' },
      { hex: '0207', text: '3' },
    ]);
    expect(far(['A', 'B'])).toMatchObject([{ hex: '0206', text: '2' }]);
  });

  test('8.0 a unit that has moved has a refusal for its reach', () => {
    const trial = moving([IX, panzers('A')]).when(axis.move('IX', '0305'), axis.stop);
    expect(shading(trial, { type: 'reach', units: ['IX'] }).left).toMatchObject({ rule: '8.0', code: 'has-moved' });
  });

  test('7.2 a zone that stops armour is set apart', () => {
    const tones = (units) => right(shading(moving(units), { type: 'zoc', of: 'axis' })).hexes.map(({ tone }) => tone);
    expect(tones([IX])).toEqual(Array(6).fill('warning'));
    const { hexes } = right(
      shading(moving([IX, leader('HQ', '0707', 2), rifles('5th', '0707')]), { type: 'zoc', of: 'soviet' }),
    );
    expect(hexes.map(({ tone }) => tone)).toEqual(Array(6).fill('bad'));
  });

  test('4.1 a surrounded unit is marked, and another has its line', () => {
    const trial = moving([
      infantry('lost', '0606'),
      rifles('N', '0605'),
      rifles('S', '0607'),
      infantry('safe', '0202'),
    ]);
    const { hexes, lines } = right(shading(trial, { type: 'supply', of: 'axis' }));
    expect(hexes).toMatchObject([
      { hex: '0606', tone: 'bad', text: 'LOC' },
      { hex: '0202', tone: 'good' },
    ]);
    expect(lines).toMatchObject([{ hexes: ['0202', expect.stringMatching(/^01/)], tone: 'good' }]);
    expect(counter(trial, 'lost').badges).toEqual([{ text: 'LOC', name: 'no line of communication' }]);
  });
});

describe('plans', () => {
  test('a move is offered in each mode that gets there', () => {
    const trial = moving([IX], { routes: { railway: '0304 0305 0306' } });
    const plans = plansOf(trial, ['IX'], '0306');
    expect(plans[0]).toMatchObject({
      label: 'Move IX Corps to 0306, for 2 movement points',
      commands: [axis.move('IX', '0305 0306')],
    });
    expect(plans.at(-1)).toMatchObject({ label: 'Move IX Corps to 0306 by rail', commands: [{ mode: 'rail' }] });
  });

  test('with nothing picked, the moving unit goes on', () => {
    const trial = moving([IX]).when(axis.move('IX', '0305'));
    expect(plansOf(trial, [], '0306')).toMatchObject([{ commands: [axis.move('IX', '0306')] }]);
  });

  test('7.1.6 infantry is told why it cannot leave a zone', () => {
    expect(refusalOf(moving([IX, fifth()]), ['IX'], '0204')).toMatchObject({ rule: '7.1.6' });
  });

  test('9.1 a stack drives up and overruns, for the way, the terrain and three more', () => {
    const trial = moving([panzers('A'), panzers('B'), fifth('0207')]);
    const [{ label, commands, preview }] = plansOf(trial, ['A', 'B'], '0207');
    expect(label).toBe('Overrun 0207 with A Panzer Corps and B Panzer Corps, from 0206');
    expect(preview.totals).toMatchObject({ cost: 6, attack: 16, defence: 3 });
    expect(preview.outcomes.length).toBeGreaterThan(0);
    trial
      .dice(1)
      .when(...commands)
      .expectEvents({ type: 'overrun-declared', units: ['A', 'B'] });
  });

  test('9.1 an overrun that the approach leaves no points for is refused, though a leader is met on the way', () => {
    const trial = moving([panzers('A', '0201'), fifth('0207'), untried('HQ', '0207', 1)]);
    expect(refusalOf(trial, ['A'], '0207')).toMatchObject({ rule: '9.1' });
  });

  test('10.3.3 an attack counts those already declared on the hex', () => {
    const trial = axisCombat({ units: [IX, panzers('A', '0403'), fifth(), stavka] }).when(axis.attack('IX', '0404'));
    expect(plansOf(trial, ['IX', 'A'], '0404')).toMatchObject([
      { commands: [axis.attack('A', '0404')], preview: { totals: { attack: 14, defence: 3 } } },
    ]);
  });

  const fought = (result) =>
    axisCombat({ units: [infantry('IX', '0403', { strengths: [9, 4] }), fifth(), stavka], result })
      .dice(1)
      .when(axis.attack('IX', '0404'), axis.endPhase);

  test('10.6.2 a retreat is planned whole, and no longer than it may be', () => {
    expect(plansOf(fought('0/0R'), [], '0406', 'soviet')).toMatchObject([
      { commands: [soviet.retreat('5th', '0405 0406')] },
    ]);
    expect(refusalOf(fought('0/0R'), [], '0407', 'soviet')).toMatchObject({ rule: '10.6.2' });
  });

  test('10.7.1 an advance goes through the emptied hex, even to a neighbour of its start', () => {
    expect(plansOf(fought('0/2'), ['IX'], '0504').map(({ label }) => label)).toEqual([
      'Advance IX Corps to 0504 through 0404',
    ]);
  });

  test('5.4.1 a reinforcement is placed from its tray, on a railway', () => {
    const trial = position({ phase: 'soviet-reinforcement', units: [IX, rifles('new', { arrives: 3 })] });
    expect(plansOf(trial, ['new'], '1005', 'soviet')).toMatchObject([{ commands: [soviet.place('new', '1005')] }]);
    expect(refusalOf(trial, ['new'], '0705', 'soviet')).toMatchObject({ rule: '5.4.1' });
  });

  test('13.3 a supply centre may step where it cannot stop, but not plan to end there', () => {
    const trial = position({ phase: 'start', units: [supplyCentre('S', '0202')], terrain: { town: '0202 0205' } })
      .dice(1, 1)
      .when(axis.begin);
    expect(plansOf(trial, ['S'], '0203').map(({ label }) => label)).toEqual([
      'Move S Supply Centre to 0203, to go on from there',
    ]);
    expect(refusalOf(trial, ['S'], '0204')).toMatchObject({ rule: '13.3' });
  });

  test("the enemy's counters take no orders", () => {
    expect(refusalOf(moving([IX, fifth('0808')]), ['5th'], '0807')).toMatchObject({
      code: 'no-such-unit',
      message: expect.stringContaining('belongs to the other side'),
    });
  });
});
