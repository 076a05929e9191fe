import { readdirSync, readFileSync } from 'node:fs';
import { describeProblem, houseBar } from 'hexcounter';
import { given } from 'hexcounter/testing';
import { beginHistory, odds, openHistory, playMatch, randomBot } from 'hexcounter/tools';
import { describe, expect, test } from 'vitest';
import { game } from '../../examples/own-game/game.js';
import { keepsTheContract } from '../support/contract.js';
import { right } from '../support/play.js';

const { millRace } = game.scenarios;

const foot = (side) => (id, hex, more) => ({
  id,
  side,
  hex,
  strengths: [4, 2],
  steps: 2,
  movement: 3,
  range: 1,
  ...more,
});
const [red, blue] = [foot('red'), foot('blue')];
const select = (unit, side = 'red') => ({ type: 'select', side, unit });
const move = (to) => ({ type: 'move', side: 'red', to });
const fire = (target) => ({ type: 'fire', side: 'red', target });
const assault = (hex) => ({ type: 'assault', side: 'red', hex });
const pass = (side) => ({ type: 'pass', side });
const lose = (side, unit) => ({ type: 'lose', side, unit });
const retreat = (unit, to) => ({ type: 'retreat', side: 'blue', unit, path: [to] });

/** Red's first unit waits for its order. */
const ordering = (units, more, options) => given(game, { units, ...more }, options).when(select(units[0].id));
const chancesIn = ({ outcomes }) => Object.fromEntries(outcomes.map((each) => [each.result, each.probability]));

describe('the contract', () => {
  const melee = right(
    game.sketch({
      columns: 5,
      rows: 4,
      lastTurn: 3,
      terrain: { mill: '0402', wood: '0303', lake: '0301' },
      units: [
        ...['0202', '0202', '0202', '0203'].map((hex, i) => red(`R${i}`, hex, { movement: 1 })),
        ...['0302', '0302', '0303'].map((hex, i) => blue(`B${i}`, hex, { movement: 1, range: 2 })),
      ],
    }),
  );
  keepsTheContract(game, { millRace, melee }, 2);

  test('random games cite every rule that an event can, and each side wins some', () => {
    const [cited, winners] = [new Set(), new Set()];
    for (let seed = 0; seed < 60; seed++) {
      const start = right(game.setup(seed % 2 ? millRace : melee, { seed: `${seed}` }));
      const turns = [...playMatch(game, start, { red: randomBot, blue: randomBot }, `${seed}`)];
      for (const { rule } of turns.flatMap(({ events }) => events)) cited.add(rule);
      winners.add(game.outcome(turns.at(-1).state).winner);
    }
    expect([...cited].sort().join(' ')).toBe('1.1 1.2 1.3 2.1 3.1 4.1 5.1 6.1 7.1 7.2 7.3 7.4');
    expect([...winners].sort()).toEqual(['blue', 'red']);
  });

  test.each([
    [[red('A', '0102'), blue('B', '0102')], 'units[0]: A shares a hex with the enemy'],
    [[red('A', '0101')], 'units[0]: A is in a lake'],
    [[red('A', '1111')], 'units[0].hex: there is no hex "1111" on the map'],
    [[red('A', '0102'), blue('A', '0505')], 'units[1].id: "A" is given twice'],
  ])('set-up refuses an impossible unit (%#)', (units, fault) => {
    const scenario = right(game.sketch({ units, terrain: { lake: '0101' } }));
    expect(game.setup(scenario, { seed: 'x' }).left.map(describeProblem)).toContain(fault);
  });
});

describe('rulings', () => {
  test('1.2 a unit acts once a turn', () => {
    ordering([red('A', '0303'), red('B', '0505')])
      .when(move('0304'), select('A'))
      .expectRefusal('1.2');
  });

  test.each([
    ['0505', 'red'],
    ['0504', 'blue'],
  ])('1.3 with the mill in 0505 and Red in %s, %s wins', (hex, winner) => {
    given(game, { turn: 5, terrain: { mill: '0505' }, units: [red('A', hex), blue('B', '0909')] })
      .when(pass('red'))
      .expectState({ outcome: null })
      .when(pass('blue'))
      .expectState({ outcome: { winner, rule: '1.3' } });
  });

  test('2.1 a wood costs two points, and 2.2 a lake or an enemy is closed', () => {
    const terrain = { wood: '0102', lake: '0201:0205' };
    const trial = ordering([red('A', '0101'), blue('B', '0909')], { terrain });
    expect(trial.preview(move('0103')).steps.map(({ cost }) => cost)).toEqual([2, 1]);
    trial.when(move('0104')).expectRefusal('2.1').when(move('0201')).expectRefusal('2.2', 'lake');
    trial.when(move('0101')).expectRefusal('2.1', 'already');
    ordering([red('A', '0303'), blue('B', '0304')])
      .when(move('0304'))
      .expectRefusal('2.2', 'enemy');
  });

  test('3.1 a move ends in an enemy zone, which does not reach into a wood', () => {
    const units = [red('A', '0102'), blue('B', '0203')];
    const lake = '0201:0202';
    ordering(units, { terrain: { lake } }).when(move('0104')).expectRefusal('3.1');
    ordering(units, { terrain: { lake, wood: '0103' } })
      .when(move('0104'))
      .expectEvents({ type: 'halted', rule: '3.1', hex: '0104' });
  });

  test('4.1 the owner chooses the unit that a stack of three loses', () => {
    given(game, { units: [red('A', '0303'), red('B', '0303'), red('C', '0303'), red('D', '0505')] })
      .when(pass('red'))
      .expectPending('red', 'overstack')
      .when({ type: 'eliminate', side: 'red', unit: 'D' })
      .expectRefusal('4.1')
      .when({ type: 'eliminate', side: 'red', unit: 'B' })
      .expectUnit('B', null)
      .expectState({ turn: 2 })
      .expectPending('red', 'selection');
  });

  test('5.2 a unit that is cut off has half its movement and cannot fire', () => {
    const trial = ordering([red('A', '0303'), blue('B', '0304')], { terrain: { lake: '0201:0210' } });
    expect(trial.preview(move('0302'))).toMatchObject({ totals: { allowance: 2 }, modifiers: [{ rule: '5.2' }] });
    trial.when(fire('B')).expectRefusal('5.2');
  });

  test('5.1 an enemy zone cuts a line, and supply comes back when the enemy leaves', () => {
    given(game, { terrain: { lake: '0201:0202 0204:0210' }, units: [red('A', '0606'), blue('B', '0303')] })
      .expectUnit('A', { unsupplied: true })
      .when(pass('red'), select('B', 'blue'), { type: 'move', side: 'blue', to: '0602' })
      .expectEvents({ type: 'supply-restored', rule: '5.1', unit: 'A' });
  });

  test('5.1 a friend holds a zone open under one reading, and not under the other', () => {
    const units = [red('A', '0303'), blue('B', '0403')];
    const isCutOff = (readings) => given(game, { units }, { readings }).state.units.red[0].unsupplied === true;
    expect([isCutOff({}), isCutOff({ friendsInZones: 'closed' })]).toEqual([false, true]);
  });

  test('6.1 a firepower of 4 hits on an 8, and 6.3 cover makes that a 9', () => {
    const units = [red('A', '0303'), blue('B', '0304')];
    const [open, covered] = [ordering(units), ordering(units, { terrain: { wood: '0304' } })];
    open.dice([4, 4]).when(fire('B')).expectUnit('B', { steps: 1 });
    covered.dice([4, 4]).when(fire('B')).expectUnit('B', { steps: 2 });
    expect(chancesIn(open.preview(fire('B'))).hit).toBeCloseTo(15 / 36);
    expect(chancesIn(covered.preview(fire('B'))).hit).toBeCloseTo(10 / 36);
  });

  test('6.2 fire needs the range and a clear line', () => {
    const units = [red('A', '0301', { range: 2 }), blue('B', '0303', { steps: 1 }), blue('C', '0304')];
    ordering(units).when(fire('C')).expectRefusal('6.2', 'range').dice([6, 6]).when(fire('B')).expectUnit('B', null);
    ordering(units, { terrain: { wood: '0302' } })
      .when(fire('B'))
      .expectRefusal('6.2', 'line of sight');
  });

  test('7.1 a stack assaults a neighbour together, and 6.3 cover costs it a column', () => {
    const units = [red('A', '0303'), red('C', '0303'), blue('B', '0304'), blue('D', '0306')];
    const trial = ordering(units, { terrain: { mill: '0304' } });
    expect(trial.preview(assault('0304')).totals).toEqual({ attack: 8, defence: 4, column: 0 });
    trial
      .when(assault('0306'))
      .expectRefusal('7.1', 'not next to')
      .when(assault('0302'))
      .expectRefusal('7.1', 'no enemy');
    trial
      .dice(1)
      .when(assault('0304'))
      .expectState({ acted: ['A', 'C'] })
      .expectPending('red', 'combat');
  });

  test('7.2 to 7.4 the defender loses a step and retreats, and the attacker may advance', () => {
    const retreated = ordering([red('A', '0303'), blue('B', '0304')])
      .dice(6)
      .when(assault('0304'), pass('blue'))
      .expectRefusal('7.2');
    const advancing = retreated
      .when(lose('blue', 'B'), retreat('B', '0403'))
      .expectRefusal('7.3')
      .when(retreat('B', '0305'))
      .expectUnit('B', { hex: '0305', steps: 1 });
    advancing.when(pass('red')).expectUnit('A', { hex: '0303' });
    advancing.when({ type: 'advance', side: 'red', unit: 'A', path: ['0304'] }).expectUnit('A', { hex: '0304' });
  });

  test('7.3 a unit with no retreat is lost, and 7.4 its hex is free at once', () => {
    ordering([red('A', '0303'), red('C', '0305'), blue('B', '0304')])
      .dice(4)
      .when(assault('0304'))
      .expectEvents({ type: 'eliminated', rule: '7.3', unit: 'B' })
      .when({ type: 'advance', side: 'red', unit: 'A', path: ['0304'] })
      .expectUnit('A', { hex: '0304' });
  });

  test('a house rule swaps the movement policy, and its saves open only with it', () => {
    const name = 'Woods are closed';
    const housed = game.withHouseRules({
      name,
      movement: (policy) => ({
        ...policy,
        step: (from, way, to) =>
          policy.board.terrain(to) === 'wood' ? houseBar(name, 'cannot enter a wood') : policy.step(from, way, to),
      }),
    });
    const { state } = given(housed, { terrain: { wood: '0304' }, units: [red('A', '0303')] })
      .when(select('A'), move('0304'))
      .expectRefusal('house');
    expect(right(housed.load(housed.save(state)))).toEqual(state);
    expect(game.load(housed.save(state)).left).toMatchObject([{ code: 'house-rules' }]);
  });
});

describe('the tools', () => {
  const duel = [red('A', '0303'), blue('B', '0304')];

  test('exact odds agree with the table and the preview', () => {
    const trial = ordering(duel);
    const results = right(
      odds(game, trial.state, assault('0304'), (_, [rolled]) => rolled.result.retreat, {
        keep: ({ type }) => type === 'combat-rolled',
      }),
    );
    expect(results.outcomes.find(({ value }) => value).probability).toBeCloseTo(3 / 6);
    expect(chancesIn(trial.preview(assault('0304')))).toEqual({
      '1/0': 2 / 6,
      '1/1': 1 / 6,
      '0/0R': 2 / 6,
      '0/1R': 1 / 6,
    });
    const steps = right(odds(game, trial.state, fire('B'), ({ units }) => units.blue[0].steps));
    expect(steps.outcomes.find(({ value }) => value === 1).probability).toBeCloseTo(15 / 36);
  });

  test('a history takes back a selection but not a shot, and replays from its record', () => {
    const begun = right(beginHistory(game, right(game.sketch({ units: duel })), { seed: 'mill' }));
    const selected = right(begun.apply(select('A')));
    expect(right(selected.undo('red')).state).toEqual(begun.state);
    const fired = right(selected.apply(fire('B')));
    expect(fired.undo('red').left.code).toBe('die-rolled');
    expect(right(right(openHistory(game, JSON.stringify(fired.record()))).replay())).toEqual(fired.state);
  });
});

describe('the source', () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  const files = readdirSync(new URL('../../examples/own-game', import.meta.url)).filter((name) => name.endsWith('.ts'));
  const source = files.map((name) => read(`examples/own-game/${name}`)).join('');
  const unindented = (code) => code.replace(/^ +/gm, '');

  test('it is short, and has only public imports', () => {
    const imported = new Set([...source.matchAll(/from '([^']+)'/g)].map(([, name]) => name));
    expect([...imported].sort()).toEqual(['./policies.js', './terms.js', 'hexcounter', 'hexcounter/systems']);
    expect(source.split('\n').length).toBeLessThan(335);
  });

  test('every excerpt on its page is in it', () => {
    const excerpts = [...read('docs/own-game.md').matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
    expect(excerpts.length).toBeGreaterThan(4);
    for (const code of excerpts) expect(unindented(source)).toContain(unindented(code));
  });
});
