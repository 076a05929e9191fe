import { aircraft, army, brigade, corps, division, doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { showsItself } from '../support/display.js';
import { right } from '../support/play.js';
import { attackOf, front, HEX, pair, ready } from './combat/support.js';
import { beaten } from './losses/support.js';
import { randomPosition } from './random.js';
import { position } from './support.js';

describe('in the bundled scenarios', () => showsItself(doomsday, doomsday.scenarios, { most: 700, every: 150 }));

describe('in crowded positions, under the other readings', () => {
  const readings = { exploitation: 'may-attack', objectives: 'at-once', randomEvents: 'in-combat' };
  const scenarios = [1, 2, 3, 4, 5, 6].map((seed) => right(doomsday.sketch(randomPosition(seed))));
  showsItself(doomsday, scenarios, { most: 400, every: 100, options: { readings } });
});

const promptOf = ({ state, decision }) => doomsday.prompt(state, decision);
const labelsOf = (trial) => trial.legal().map((command) => doomsday.label(trial.state, command));
const sceneOf = ({ state }, viewer = 'nato') => right(doomsday.scene(state.scenario, doomsday.view(state, viewer)));
const faceOf = (trial, id) => sceneOf(trial).counters.find((face) => face.id === id);
const click = ({ state, decision }, units, hex) => doomsday.plans(state, decision.side, units, hex);
const plansOf = (...aim) => right(click(...aim));
const shade = ({ state }, query, side = 'pact') => doomsday.overlay(state, side, query);
const cells = (overlay) => Object.fromEntries(right(overlay).hexes.map(({ hex, ...cell }) => [hex, cell]));

/** The division is two hexes from the brigade. */
const apart = (sketch = {}, marks = {}) => front({ units: pair({ hex: '0705', ...marks }), ...sketch });

describe('words', () => {
  test('7.4.1 a move is prompted with the points that are left', () => {
    const trial = ready(apart());
    expect(promptOf(trial)).toBe('Initial movement: 79 has 5 MP. Move it, or end the segment.');
    const moved = trial.when({ type: 'move', side: 'pact', unit: '79', path: ['0706', '0707'] });
    expect(promptOf(moved)).toBe('Initial movement: 79 has 3 of 5 MP left. Go on, or end the segment.');
    expect(labelsOf(moved)).toEqual(
      expect.arrayContaining(['Move to 0708 cross-country (1 MP)', 'End initial movement']),
    );
  });

  test('7.4.3 each attack is labelled with its price', () => {
    expect(labelsOf(ready(front())).filter((label) => label.includes(HEX))).toEqual([
      'Meeting engagement on 0505 (1 MP)',
      'Meeting engagement on 0505 from road column (1/2 MP)',
      'Hasty attack on 0505 (2 MP)',
      'Hasty attack on 0505 from road column (1 MP)',
      'Prepared attack on 0505 (3 MP)',
      'Prepared attack on 0505 from road column (2 MP)',
      'Deliberate attack on 0505 (5 MP)',
    ]);
  });

  test('7.7.10 losses say what is owed, and what each way pays', () => {
    const trial = beaten(2, { fieldworks: [{ hex: HEX, side: 'nato', kind: 'dug-in' }] });
    expect(promptOf(trial)).toBe('You have 2 losses to pay in 0505. Choose how to pay the next.');
    expect(labelsOf(trial)).toEqual(
      expect.arrayContaining([
        'Give up the Dug In marker (2 losses)',
        'Retreat 1 to 0305 by way of 0404 (2 losses)',
        'Spend a victory point (1 loss)',
      ]),
    );
  });

  test('counters that share a name are told apart', () => {
    const units = ['0605', '0604'].map((hex, i) => division(`${i}TD`, hex, { name: 'Tanks' }));
    const trial = front({ units }).when({ type: 'activate-hq', side: 'pact', hq: '8GA' });
    expect(labelsOf(trial)).toEqual(expect.arrayContaining(['Activate Tanks 0TD', 'Activate Tanks 1TD']));
  });

  test('a result names the winner and the spread', () => {
    const words = doomsday.describeResult({ effect: 'attacker-wins', winner: 'pact', spread: 3 });
    expect([words, doomsday.describeResult({ effect: 'shot-down' })]).toEqual([
      'The Warsaw Pact wins by 3',
      'Shot down',
    ]);
  });

  test('a missile concerns its target, and the hex that the target is in', () => {
    const aim = { type: 'aim', side: 'pact', target: { type: 'unit', id: '1' } };
    expect(doomsday.concerns(front().state, aim)).toEqual({ units: ['1'], hexes: [HEX] });
  });
});

describe('pictures', () => {
  test('the atlas has the ground before what stands on it, and the borders', () => {
    const { scenario } = front({ terrain: { 'town+hills': ['0303'], city: ['0304'] } }).state;
    const { hexes, hexsides } = right(doomsday.atlas(scenario));
    const terrainOf = (label) => hexes.find(({ hex }) => hex === label).terrain;
    expect(['0303', '0304', '0305'].map(terrainOf)).toEqual([['hills', 'town'], ['clear', 'city'], ['clear']]);
    const columns = hexsides.map(({ kind, from, to }) =>
      [kind, ...[from, to].map((hex) => hex.slice(0, 2)).sort()].join(),
    );
    expect(new Set(columns)).toEqual(new Set(['border,09,10']));
  });

  test('a unit shows its present size and every marker', () => {
    const marks = { primary: 'T80', primaryLoss: 3, sizeLoss: 2, quality: 'elite', spent: true, snafus: ['low-fuel'] };
    const face = faceOf(front({ units: pair(marks) }), '79');
    expect(face).toMatchObject({ hex: '0605', emblem: 'armour', size: 'XX', figures: '4', spent: true });
    expect(face.badges.map(({ text }) => text)).toEqual(['-2', 'P½', 'LF', 'GU']);
  });

  test('every counter of the campaign is on the table, and its words fit', () => {
    const { campaign } = doomsday.scenarios;
    const { counters, trays } = sceneOf({ state: right(doomsday.setup(campaign, { seed: 'table' })) });
    const faces = [...counters, ...trays.flatMap((tray) => tray.counters)];
    const { units, hqs, aircraft: wings } = campaign.counters;
    expect(faces).toHaveLength(units.length + hqs.length + wings.length);
    expect(faces.filter(({ designation, figures }) => designation.length > 6 || figures.length > 9)).toEqual([]);
    const designationOf = (id) => faces.find((face) => face.id === id).designation;
    expect(['CDR/3AD', '1/3AD', 'V-Corps', '27GMRD'].map(designationOf)).toEqual(['3AD', '1/3AD', 'V', '27GMRD']);
  });

  test('a declared attack points at its target', () => {
    const { markers } = sceneOf(ready(front()).when(attackOf()));
    expect(markers.filter(({ kind }) => kind === 'attack')).toMatchObject([
      { hex: '0605', toward: [HEX], side: 'pact' },
    ]);
  });

  test('8.2 nobody is shown the value of a face-down objective', () => {
    const trial = front({ objectives: [{ hex: '0303' }, { hex: '0304', value: 2 }] });
    for (const viewer of ['pact', 'nato', 'referee']) {
      const objectives = sceneOf(trial, viewer).markers.filter(({ kind }) => kind === 'objective');
      expect(objectives.map(({ text, side }) => `${text} ${side}`)).toEqual(['? nato', '2 nato']);
    }
  });

  test('aircraft lie in the trays of their boxes, and the tracks show both sides', () => {
    const wings = [aircraft('36', 'us', 'F15', { box: 'damaged', reduced: true })];
    const { trays, tracks } = sceneOf(front({ aircraft: wings, tracks: { pact: { supply: 7 }, nato: { supply: 3 } } }));
    expect(trays).toMatchObject([{ name: 'NATO aircraft: damaged', counters: [{ id: '36', flipped: true }] }]);
    expect(tracks).toContainEqual({ name: 'Supply', value: 'Warsaw Pact 7, NATO 3' });
    expect(tracks).toContainEqual({ name: 'Phase', value: 'Warsaw Pact activation phase' });
  });
});

describe('overlays', () => {
  const reach = { type: 'reach', units: ['79'] };

  test('7.4.2 reach has the cost, and warns where only a road column gets', () => {
    const road = ['0705', '0704', '0703', '0702', '0701', '0601', '0501', '0401'].join(' ');
    const shaded = cells(shade(ready(apart({ routes: { road } })), reach));
    expect(shaded['0703']).toEqual({ tone: 'good', text: '2' });
    expect(shaded['0401']).toEqual({ tone: 'good', text: '5' });
    expect(shaded['0301']).toEqual({ tone: 'warning', text: '4½' });
  });

  test('reach is the same before the activation as after it', () => {
    expect(right(shade(apart(), reach))).toEqual(right(shade(ready(apart()), reach)));
  });

  test('13.1.2 a unit that cannot move has a refusal for its reach', () => {
    expect(shade(apart({}, { snafus: ['no-fuel'] }), reach).left).toMatchObject({ rule: '13.1.2' });
  });

  test('3.7.2 an enemy zone is bad, but for where a friend negates it', () => {
    const shaded = cells(shade(front(), { type: 'zoc', of: 'nato' }));
    expect(Object.keys(shaded).sort()).toEqual(['0404', '0405', '0504', '0506', '0604', '0605']);
    expect([shaded['0604'].tone, shaded['0605'].tone]).toEqual(['bad', 'warning']);
  });

  test('3.6 a line runs to a source, and a unit without one is marked', () => {
    const overlay = shade(front({ units: pair({ outOfContact: true }) }), { type: 'supply', of: 'pact' });
    expect([cells(overlay)['0605'].tone, cells(overlay)['0905'].tone]).toEqual(['bad', 'good']);
    expect(
      right(overlay)
        .lines.find(({ hexes }) => hexes[0] === '0905')
        .hexes.at(-1),
    ).toMatch(/^10/);
  });
});

describe('plans', () => {
  test('7.1 a move before the activation says what it gives up, and can be carried out', () => {
    const [plan] = plansOf(apart(), ['79'], '0707');
    expect(plan.label).toBe('8GA activates only 79. Move to 0707 cross-country (2 MP)');
    expect(plan.preview.steps.map(({ hex }) => hex)).toEqual(['0706', '0707']);
    apart()
      .when(...plan.commands)
      .expectUnit('79', { hex: '0707' });
  });

  test('a stack moves together', () => {
    const trial = front({ units: [division('A', '0705'), division('B', '0705')] });
    const [{ commands }] = plansOf(trial, ['A', 'B'], '0707');
    trial
      .when(...commands)
      .expectUnit('A', { hex: '0707' })
      .expectUnit('B', { hex: '0707' });
  });

  test('7.4.2 a move may end by deploying in the terrain', () => {
    const trial = ready(apart({ terrain: { forest: ['0706'] } }));
    const plan = plansOf(trial, [], '0706').find(({ label }) => label.includes('Deploy in the forest'));
    trial.when(...plan.commands).expectUnit('79', { hex: '0706', terrain: 'forest' });
  });

  test('7.4.3 an attack from afar goes next to its target first, so is not deliberate', () => {
    const plans = plansOf(ready(apart()), ['79'], HEX);
    const kinds = plans.map(({ commands }) => commands.at(-1).attack);
    expect(kinds).toContain('hasty');
    expect(kinds).not.toContain('deliberate');
    for (const { commands, preview } of plans) {
      expect(commands.map(({ type }) => type)).toEqual(['move', 'attack']);
      expect(preview.outcomes.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1);
    }
  });

  test.each([
    ['13.1.2', { snafus: ['radio-out'] }, ['79'], HEX],
    ['7.2', { spent: true }, ['79'], '0706'],
    ['7.4.1', {}, ['1'], '0706'],
  ])('%s says why not', (rule, marks, units, hex) => {
    expect(click(front({ units: pair(marks) }), units, hex).left).toMatchObject({ rule });
  });

  test('5.5 a unit too far from every HQ is told so', () => {
    const units = [army('8GA', '2001'), division('79', '0305'), corps('V', '0101'), brigade('1', '0101')];
    expect(click(position({ columns: 20, units }), ['79'], '0306').left).toMatchObject({ rule: '5.5' });
  });

  test('7.7.10 a retreat goes by each way to the hex, and no further than three hexes', () => {
    const paths = plansOf(beaten(2), [], '0305').map(({ commands }) => commands[0].path);
    expect(paths.sort()).toEqual([
      ['0404', '0305'],
      ['0405', '0305'],
    ]);
    expect(click(beaten(5), ['1'], '0105').left).toMatchObject({ code: 'too-far', rule: '7.7.10' });
  });

  test('14.3 a Spetsnaz unit is placed from its tray, with its chance', () => {
    const spetsnaz = division('Spz', { kind: 'spetsnaz', size: 0, box: 'available' });
    const trial = front({ turn: 1, phase: 'set-up', units: [...pair(), spetsnaz] });
    const [{ label, preview }] = plansOf(trial, ['Spz'], '0202');
    expect([label, preview.outcomes[0].probability]).toEqual(['Infiltrate 0202', 4 / 6]);
    expect(click(trial, ['Spz'], HEX).left).toMatchObject({ rule: '14.3', message: 'Hex 0505 holds an enemy unit' });
  });
});
