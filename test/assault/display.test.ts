import { assault } from 'hexcounter/assault';
import { describe, expect, test } from 'vitest';
import { showsItself } from '../support/display.js';
import { randomPlay, right } from '../support/play.js';
import { german, soviet } from './commands.js';
import { acted, holding } from './hands.js';
import { de, position, su } from './plain.js';
import { asking, playOn, sit } from './sitting.js';

const { scenarios } = assault;

describe('the bundled scenarios', () => showsItself(assault, scenarios, { most: 160, every: 80 }));
describe('the other options', () =>
  showsItself(
    assault,
    { door: scenarios['door-knocker'], campaign: scenarios.campaign },
    { most: 400, every: 80, options: { reversed: true, formations: 'better-of-two', commandPoints: false } },
  ));

const promptOf = ({ state }) => assault.prompt(state, assault.pending(state)[0]);
const labelsOf = (trial) => trial.legal().map((command) => assault.label(trial.state, command));
const sceneOf = ({ state }, viewer = 'german') => right(assault.scene(state.scenario, assault.view(state, viewer)));
const shading = ({ state }, query) => assault.overlay(state, 'german', query);
const plansOf = ({ state }, units, hex, side = 'german') => right(assault.plans(state, side, units, hex));
const refusalOf = ({ state }, units, hex, side = 'german') => assault.plans(state, side, units, hex).left;
const wordsOf = (plans) => plans.map(({ label }) => label);

const A = de.infantry('A', '0303');
const B = (hex = '0305', more = acted) => su.infantry('B', hex, more);
const field = (units, more) => holding({}, units, more);

describe('words', () => {
  test('9.2 a fast action counts its extra point', () => {
    const trial = field([A]).when(german.move('A', '0304', 'fast'));
    expect(promptOf(trial)).toBe("Rifle '41 A has 2 of 3 movement points left. Move on, or stop.");
  });

  test('8.2 reaction fire names the mover, and declining holds fire', () => {
    const trial = field([A, B('0306', {})]).when(german.move('A', '0304'));
    expect(promptOf(trial)).toBe("Rifle '41 A has entered 0304. Will you fire at it?");
    expect(labelsOf(trial)).toEqual(["Fire at Rifle '41 A with Rifle '41 B", 'Hold fire']);
  });

  test('a card is named with its use, and is the first thing that it concerns', () => {
    const { state } = holding({ german: ['medic'] }, [de.infantry('A', '0303', { damage: 1 })]);
    const play = assault.legal(state, 'german').find(({ type }) => type === 'play');
    expect(assault.label(state, play)).toMatch(/^Play Medic! on Rifle '41 A/);
    expect(assault.concerns(state, play).units).toEqual(['german:medic', 'A']);
  });

  test('unit cards of one name are told apart', () => {
    const { state } = field([A]);
    expect(assault.label(state, german.allocate('de-rifle:A'))).toBe("Put a point on Rifle '41 (de-rifle:A)");
  });

  test.each([
    [{}, 'No effect'],
    [{ eliminated: true, damage: 4 }, 'Eliminated'],
    [{ damage: 2, immobilised: true, morale: 'suppressed' }, '2 damage, immobilised and suppressed'],
  ])('the result %o', (result, words) =>
    expect(assault.describeResult({ eliminated: false, damage: 0, morale: null, immobilised: false, ...result })).toBe(
      words,
    ),
  );
});

describe('the table', () => {
  test('a counter bears its model', () => expect(sceneOf(field([A])).counters[0].size).toBe('Rifle'));

  test('9.6.1 the atlas has hills at level 1', () => {
    const { state } = field([A], { terrain: { forest: '0505' }, regions: { hill: '0505' } });
    const raised = right(assault.atlas(state.scenario)).hexes.filter(({ level }) => level);
    expect(raised).toMatchObject([{ hex: '0505', terrain: ['forest'], level: 1 }]);
  });

  test("a campaign's later battle brings its own map", () => {
    const { campaign } = scenarios;
    const view = assault.view(right(assault.setup(campaign, { seed: 'maps' })), 'german');
    const { id, title } = campaign.battles[1];
    expect(right(assault.scene(campaign, view)).atlas).toBeUndefined();
    expect(right(assault.scene(campaign, { ...view, battle: id })).atlas.title).toBe(title);
  });

  test('4.3 a counter shows its half side, its markers and its facing', () => {
    const trial = field([de.tank('T', '0303', { facing: 1, damage: 2, immobilised: true, morale: 'suppressed' })]);
    expect(sceneOf(trial).counters.find(({ id }) => id === 'T')).toMatchObject({
      emblem: 'armour',
      figures: '2-4',
      flipped: true,
      spent: true,
      facing: 90,
      badges: [{ text: 'SUP' }, { text: '-2' }, { text: 'IMM' }],
    });
  });

  test('objectives, trenches and smoke are marked', () => {
    const trial = field([A], {
      battle: { objectives: ['0505'] },
      control: { '0505': 'soviet' },
      trenches: ['0303'],
      smoke: ['0606', '0606'],
    });
    expect(sceneOf(trial).markers).toMatchObject([
      { hex: '0505', kind: 'objective', side: 'soviet' },
      { hex: '0303', kind: 'works' },
      { hex: '0606', kind: 'smoke', text: '2' },
    ]);
  });
});

describe('secrets', () => {
  test("4.9.1 a hand is on its owner's table alone", () => {
    const trial = holding({ german: ['medic'], soviet: ['sabotage'] }, [A]);
    expect(sceneOf(trial).trays).toMatchObject([{ name: 'German hand', counters: [{ name: 'Medic!' }] }]);
    expect(sceneOf(trial, 'spectator').trays).toEqual([]);
  });

  test('4.9.2 where the enemy has put its command points shows in neither scene, reach nor plans', () => {
    const shown = (card) => {
      const trial = position({
        units: [A, B('0808', {}), su.tank('T', '0909')],
        initiative: 'soviet',
        commandPoints: { soviet: [card] },
      });
      return [sceneOf(trial), shading(trial, { type: 'reach', units: ['B'] }), refusalOf(trial, ['B'], '0807')];
    };
    expect(shown('su-rifle:B')).toEqual(shown('su-bt7:T'));
  });

  test('5.8 what is placed behind a screen is still in its tray for the enemy', () => {
    const scenario = Object.values(scenarios).find(({ battles }) => battles[0].setUp === 'secret');
    const { command, result } = [
      ...randomPlay(assault).playFrom(right(assault.setup(scenario, { seed: 'screen' })), 1, 60),
    ].find((moment) => moment.command.type === 'place' && moment.result.state.screened && moment.state.screened);
    const [own, enemy] = [command.side, command.side === 'german' ? 'soviet' : 'german'].map((side) =>
      sceneOf(result, side),
    );
    const ids = (faces) => faces.map(({ id }) => id);
    expect(ids(own.counters)).toContain(command.unit);
    expect(ids(enemy.counters)).not.toContain(command.unit);
    expect(enemy.trays.flatMap(({ counters }) => ids(counters))).toContain(command.unit);
  });
});

describe('overlays', () => {
  test('a unit that fires and then moves has no reach until it has fired', () => {
    const trial = field([A, B()]).when({ type: 'activate', side: 'german', unit: 'A', action: 'fire-move' });
    const reached = (now) => right(shading(now, { type: 'reach', units: ['A'] })).hexes.map(({ hex }) => hex);
    expect(reached(trial)).toEqual([]);
    const fired = playOn(right(assault.apply(trial.state, german.fire('A', 'B'))).state, {
      until: asking('activation'),
    });
    expect(reached(fired)).toContain('0302');
    for (const hex of reached(fired)) expect(plansOf(fired, ['A'], hex)).not.toEqual([]);
  });

  test('5.8 a counter from the tray is shown just the hexes where it may be placed', () => {
    const { state, decision } = sit(scenarios['door-knocker'], { until: asking('deployment') });
    const [select] = assault.legal(state, decision.side);
    const listed = assault
      .legal(right(assault.apply(state, select)).state, decision.side)
      .flatMap(({ hex }) => hex ?? []);
    const { hexes } = right(assault.overlay(state, decision.side, { type: 'reach', units: [select.unit] }));
    expect(new Set(hexes.map(({ hex }) => hex))).toEqual(new Set(listed));
  });

  test('9.2 reach sets apart what only a fast action gets to', () => {
    const { hexes } = right(shading(field([A]), { type: 'reach', units: ['A'] }));
    expect(hexes.filter(({ hex }) => /^030[5-7]/.test(hex))).toEqual([
      { hex: '0305', tone: 'good', text: '2' },
      { hex: '0306', tone: 'warning', text: '3' },
    ]);
  });

  test('10.4 sight shows what blocks it', () => {
    const trial = field([A], { terrain: { forest: '0305' } });
    expect(right(shading(trial, { type: 'sight', from: '0303', to: '0307' }))).toMatchObject({
      hexes: [{ hex: '0305', tone: 'bad' }],
      lines: [{ hexes: ['0303', '0307'], tone: 'bad' }],
    });
    const seen = right(shading(trial, { type: 'sight', from: '0303' })).hexes.map(({ hex }) => hex);
    expect(seen.filter((hex) => /^030[4-7]/.test(hex))).toEqual(['0304', '0305']);
    expect(shading(trial, { type: 'sight', from: '9999' }).left).toMatchObject({ rule: '4.8' });
  });
});

describe('plans', () => {
  test('an empty hex is offered by each action that gets there', () => {
    expect(wordsOf(plansOf(field([A]), ['A'], '0304'))).toEqual([
      "Move Rifle '41 A to 0304, for 1 movement point",
      "Move Rifle '41 A to 0304 by a fast action, for 1 movement point",
      "Move Rifle '41 A to 0304, to fire from there, for 1 movement point",
    ]);
    expect(plansOf(field([A]), ['A'], '0306')).toMatchObject([
      { commands: [german.move('A', '0304 0305 0306', 'fast')] },
    ]);
    expect(refusalOf(field([A]), ['A'], '0307')).toMatchObject({
      rule: '9.2',
      message: "Rifle '41 A has too few movement points to get to 0307",
    });
  });

  test.each([[[]], [['error-prone']]])(
    '9.10 a vehicle with traits %j turns on its way, and the preview has the whole move',
    (traits) => {
      const trial = field([de.tank('T', '0303', { facing: 1, with: { traits } })]);
      const [{ commands, preview }] = plansOf(trial, ['T'], '0305');
      expect(commands.map(({ type }) => type)).toEqual(['activate', 'turn', 'move']);
      expect(preview).toMatchObject({ steps: [{ hex: '0304' }, { hex: '0305' }], totals: { cost: 2, left: 2 } });
    },
  );

  test('an enemy can be shot at or closed with, each with its chances', () => {
    const plans = plansOf(field([A, B()]), ['A'], '0305');
    expect(wordsOf(plans)).toEqual([
      "Fire at Rifle '41 B with Rifle '41 A",
      "Fire at Rifle '41 B with Rifle '41 A, and then move",
      "Move Rifle '41 A into close combat in 0305, for 2 movement points",
      "Move Rifle '41 A into close combat in 0305 by a fast action, for 2 movement points",
    ]);
    for (const { preview } of plans)
      expect(preview.outcomes.reduce((all, { probability }) => all + probability, 0)).toBeCloseTo(1);
  });

  test('12.7.1 the chances of a close combat are those of its blow, and count a trench', () => {
    const trial = field([A, su.tank('T', '0304', acted)]);
    const { preview } = plansOf(trial, ['A'], '0304').find(({ label }) => label.includes('close combat'));
    expect(preview.outcomes).toEqual(trial.when(german.move('A', '0304')).preview(german.choose('hull')).outcomes);
    const dug = (trenches) => field([A, B('0304')], { trenches }).preview(german.move('A', '0304')).totals.defenceDice;
    expect(dug(['0304'])).toBe(dug([]) + 1);
  });

  test('a shot out of sight is refused for that, whatever a mishap might bring', () => {
    const trial = field(
      [
        de.tank('T', '0301', { facing: 2, with: { traits: ['error-prone'], movement: 2 } }),
        B('0307'),
        su.infantry('C', '0501'),
      ],
      { terrain: { forest: '0305' } },
    );
    expect(refusalOf(trial, ['T'], '0307')).toMatchObject({ code: 'no-line-of-sight' });
  });

  test('9.10.3 a tank runs up to a gun and overruns it', () => {
    const trial = field([de.tank('T', '0303', { facing: 2 }), su.gun('G', '0306', acted)]);
    expect(plansOf(trial, ['T'], '0306').find(({ label }) => label === 'Overrun the gun in 0306').commands).toEqual([
      german.move('T', '0304 0305', 'fast'),
      german.overrun('T', '0306'),
    ]);
  });

  test('9.11.2 a move to a truck boards it', () => {
    const trial = field([A, de.truck('L', '0304')]);
    trial.when(...plansOf(trial, ['A'], '0304')[0].commands).expectUnit('A', { carrier: 'L' });
  });

  test('8.2 with nothing picked, every unit that can react is offered', () => {
    const trial = field([A, B('0306', {}), su.infantry('C', '0505')]).when(german.move('A', '0304'));
    expect(plansOf(trial, [], '0304', 'soviet').map(({ commands }) => commands)).toEqual([
      [soviet.fire('B', 'A')],
      [soviet.fire('C', 'A')],
    ]);
  });

  test('8.2 a side can react in its own go, at a unit that falls back', () => {
    const trial = field([A, de.infantry('C', '0403'), B('0305', { morale: 'suppressed' })])
      .draws('S', '-', '-', '-')
      .when(german.fire('A', 'B'), soviet.move('B', '0306'));
    expect(plansOf(trial, ['C'], '0306')).toMatchObject([{ commands: [german.fire('C', 'B')] }]);
  });

  test('7.1 a mortar in the support phase fires indirectly, lays smoke or turns', () => {
    const mortar = de.gun('M', '0303', {
      facing: 3,
      with: { traits: ['indirect-fire', 'smoke'], support: { least: 2, most: 8, dice: 'Y' } },
    });
    const plans = plansOf(field([mortar, B('0306', {})], { phase: 'support' }), ['M'], '0306');
    expect(plans.map(({ commands }) => commands.at(-1).type).slice(0, 2)).toEqual(['fire', 'smoke']);
    expect(wordsOf(plansOf(field([mortar], { phase: 'support' }), ['M'], '0503'))).toEqual([
      'Turn 3.7 cm Pak 36 M to face east',
    ]);
  });

  test('a card from the hand is played on the unit in a hex', () => {
    const trial = holding({ german: ['medic'] }, [de.infantry('A', '0303', { damage: 1 }), de.infantry('C', '0505')]);
    expect(plansOf(trial, ['german:medic'], '0303')).toMatchObject([{ commands: [{ card: 'medic', unit: 'A' }] }]);
    expect(refusalOf(trial, ['german:medic'], '0505')).toMatchObject({ rule: 'card-medic' });
  });
});
