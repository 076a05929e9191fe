import { barbarossa, commandRange, infantry, leader, rifles, score, tanks, untried } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axisCombat, fight, position } from './combat.js';
import { axis, soviet } from './commands.js';

const restore = (unit, by = 'HQ') => ({ type: 'restore', side: 'soviet', leader: by, unit });
const rebuild = (hex, points) => ({ type: 'rebuild', side: 'soviet', leader: 'HQ', hex, points });
const placeLeader = (hex) => ({ type: 'place-leader', side: 'soviet', hex });

const reduced = (id, hex, more = {}) => rifles(id, hex, { strengths: [4, 2], steps: 1, ...more });
const lost = (id, more = {}) => rifles(id, { strengths: [4, 2], eliminated: true, ...more });
const HQ = (rating) => leader('HQ', '0605', rating);

/** A second leader, far off with a corps to restore, keeps the decision open whatever the first can do. */
const reorganising = (units, sketch = {}) =>
  position({
    phase: 'soviet-reinforcement',
    units: [...units, leader('Rear', '1010', 1), reduced('Depot', '1010')],
    ...sketch,
  });

describe('reorganisation', () => {
  test('11.3.3 a leader has as many replacement steps as its rating', () => {
    reorganising([HQ(2), reduced('5th', '0605'), reduced('6th', '0605'), reduced('7th', '0606')])
      .when(restore('5th'), restore('6th'), restore('7th'))
      .expectRefusal('11.3.3', '0 replacement points left');
  });

  test('11.3.3 a leader rated 0 has no replacement steps', () => {
    reorganising([HQ(0), reduced('5th', '0605')])
      .when(restore('5th'))
      .expectRefusal('11.3.3');
  });

  test('11.3.3 the steps come anew each turn, and are not saved up', () => {
    const units = [HQ(1), reduced('5th', '0605'), reduced('6th', '0605'), reduced('7th', '0606')];
    const nextTurn = (...spending) =>
      reorganising(units)
        .dice(1, 1)
        .when(...spending, soviet.decline, ...Array(3).fill(axis.endPhase), ...Array(3).fill(soviet.endPhase))
        .expectState({ turn: 4, phase: 'soviet-reinforcement' });
    nextTurn(restore('5th')).when(restore('6th')).expectUnit('6th', { steps: 2 });
    nextTurn().when(restore('6th'), restore('7th')).expectRefusal('11.3.3');
  });

  test('11.5.1 a leader restores a rifle corps at the limit of its range, and not beyond', () => {
    reorganising([HQ(2), reduced('5th', '0607'), reduced('6th', '0608')])
      .when(restore('6th'))
      .expectRefusal('11.5.1', 'command range')
      .when(restore('5th'))
      .expectUnit('5th', { steps: 2 });
  });

  test('11.5.1 an untried leader restores nobody', () => {
    reorganising([untried('HQ', '0605', 2), reduced('5th', '0605')])
      .when(restore('5th'))
      .expectRefusal('11.5.1', 'not a face-up leader');
  });

  test('11.5.1 a corps that has lost nothing gains nothing, starred or not', () => {
    const start = reorganising([HQ(2), rifles('5th', '0605'), rifles('6th', '0605', { strengths: [3] })]);
    start.when(restore('5th')).expectRefusal('11.5.1', 'full strength');
    start.when(restore('6th')).expectRefusal('11.5.1', 'full strength');
  });

  test('11.5.1 restoring and rebuilding draw on the same steps', () => {
    reorganising([HQ(2), reduced('5th', '0605'), lost('6th')])
      .when(restore('5th'), rebuild('0606', 2))
      .expectRefusal('11.3.3', '1 replacement point left')
      .when(rebuild('0606', 1))
      .expectUnit('6th', { hex: '0606' });
  });

  test('11.5.1 each leader spends its own steps', () => {
    reorganising([HQ(1), reduced('5th', '0605')])
      .dice(1, 1)
      .when(restore('5th'), restore('Depot', 'Rear'))
      .expectUnit('5th', { steps: 2 })
      .expectUnit('Depot', { steps: 2 });
  });

  test('11.5.2 one point rebuilds a corps reduced, and two at full strength', () => {
    const start = reorganising([HQ(2), lost('5th')]);
    start.when(rebuild('0606', 1)).expectUnit('5th', { hex: '0606', steps: 1 }).expectState({ eliminated: [] });
    start.when(rebuild('0606', 2)).expectUnit('5th', { hex: '0606', steps: 2 });
  });

  test('11.5.2 a corps at full strength uses up both points', () => {
    reorganising([HQ(2), lost('5th'), reduced('6th', '0605')])
      .when(rebuild('0606', 2), restore('6th'))
      .expectRefusal('11.3.3');
  });

  const unseen = () => reorganising([HQ(2), lost('5th', { strengths: [4, 1] }), lost('6th', { strengths: [4] })]);

  test.each([1, 2])('11.5.2 a corps that costs %i is drawn without a look at its back', (points) => {
    const { outcomes } = unseen().preview(rebuild('0606', points));
    expect(outcomes.map(({ result, probability }) => [result.unit, probability])).toEqual([
      ['5th', 0.5],
      ['6th', 0.5],
    ]);
  });

  test('11.5.2-1 a corps drawn for one point comes on with the strength on its back', () => {
    unseen()
      .draws('5th')
      .when(rebuild('0606', 1))
      .expectUnit('5th', { strengths: [4, 1], steps: 1 });
  });

  test('11.5.2-1 a starred corps drawn for one point stays dead, and the point is gone', () => {
    unseen()
      .draws('6th')
      .when(rebuild('0606', 1))
      .expectUnit('6th', null)
      .expectState({ eliminated: ['5th', '6th'] })
      .when(rebuild('0606', 2))
      .expectRefusal('11.3.3', '1 replacement point left');
  });

  test('11.5.2 a starred corps drawn for two points comes back', () => {
    unseen().draws('6th').when(rebuild('0606', 2)).expectUnit('6th', { hex: '0606', steps: 1 });
  });

  test('11.5.3 a rebuilt corps appears within the range of its leader', () => {
    reorganising([HQ(2), lost('5th')])
      .when(rebuild('0608', 1))
      .expectRefusal('11.5.3', 'command range')
      .when(rebuild('0607', 1))
      .expectUnit('5th', { hex: '0607' });
  });

  test('11.5.3 a rebuilt corps appears in an enemy zone only beside a friend', () => {
    reorganising([HQ(2), lost('5th'), infantry('IX', '0405'), rifles('6th', '0506')])
      .when(rebuild('0505', 1))
      .expectRefusal('11.5.3', 'enemy zone')
      .when(rebuild('0506', 1))
      .expectUnit('5th', { hex: '0506' });
  });

  test('11.5.3 a rebuilt corps does not appear in terrain that it could not enter', () => {
    const hexes = {
      clear: { costs: [1, 1, 1, 1] },
      city: { costs: [1, 1, 1, 1], settlement: 'city' },
      forest: { costs: [2, 'prohibited', 2, 'prohibited'] },
      glacier: { costs: Array(4).fill('prohibited') },
    };
    const terrain = { origin: 'stand-in', hexes, road: [1, 1, 1, 1], river: { costs: [1, 1, 1, 1], defence: 1 } };
    const start = reorganising([HQ(2), lost('5th')], {
      terrain: { glacier: '0606', sea: '0705', forest: '0604' },
      charts: { terrain },
    });
    start.when(rebuild('0606', 1)).expectRefusal('11.5.3');
    start.when(rebuild('0705', 1)).expectRefusal('11.5.3');
    start.when(rebuild('0604', 1)).expectUnit('5th', { hex: '0604' });
  });

  test('11.5.4 a rebuilt corps may be the second combat unit in a hex, and not the third', () => {
    reorganising([HQ(2), lost('5th'), lost('6th'), rifles('7th', '0605')])
      .draws('5th')
      .when(rebuild('0605', 1))
      .expectUnit('5th', { hex: '0605' })
      .when(rebuild('0605', 1))
      .expectRefusal('11.5.4');
  });

  const KINDS = ['far-east', 'tank', 'cavalry', 'militia'];

  test.each(KINDS)('11.5.5 a %s unit is not restored', (kind) => {
    const unit = reduced('X', '0605', { kind, ...(kind === 'militia' && { home: 'Moscow' }) });
    reorganising([HQ(2), unit], { places: { Moscow: '0605' } })
      .when(restore('X'))
      .expectRefusal('11.5.5');
  });

  test.each(KINDS)('11.5.5 a %s unit is not rebuilt', (kind) => {
    reorganising([HQ(2), lost('X', { kind })])
      .when(rebuild('0606', 2))
      .expectRefusal('11.5.5');
  });

  test('11.5.5 the draw is among rifle corps alone', () => {
    const start = reorganising([HQ(2), lost('5th'), tanks('1st', { strengths: [4, 2], eliminated: true })]);
    const { outcomes } = start.preview(rebuild('0606', 2));
    expect(outcomes).toMatchObject([{ result: { unit: '5th' }, probability: 1 }]);
    expect(barbarossa.describeResult(outcomes[0].result)).toMatch(/^5th Rifle Corps returns/);
  });
});

describe('placing leaders', () => {
  const placing = (sketch = {}) =>
    position({ phase: 'soviet-reinforcement', pool: [1, 2], terrain: { town: '0505 0809', city: '0802' }, ...sketch });

  test.each(['0505', '0802'])('11.6.1 a leader goes from the pool to the town or city in %s, untried', (hex) => {
    const placed = placing()
      .when(placeLeader(hex))
      .expectUnit('leader-1', { hex })
      .expectNoEvent({ type: 'leader-revealed' });
    expect(commandRange(placed.state, 'leader-1')).toEqual([]);
    expect(placed.state.leaders.pool).toHaveLength(1);
  });

  test('11.6.1 a leader is not placed in open country', () => {
    placing().when(placeLeader('0605')).expectRefusal('11.6.1', 'town or city');
  });

  test('11.6.1 a leader is not placed in a town that the Axis controls', () => {
    placing({ control: ['0505'] })
      .when(placeLeader('0505'))
      .expectRefusal('11.6.1', 'control');
  });

  const walledIn = { sea: '0505|0504 0505|0506 0505|0404 0505|0405 0505|0604 0505|0605' };

  test('11.6.1 a leader is not placed in a town with no line of communication', () => {
    placing({ hexsides: walledIn }).when(placeLeader('0505')).expectRefusal('11.6.1', 'line of communication');
  });

  test('11.6.1 a port needs a line to the east edge like any other town', () => {
    const places = { Odessa: '0505' };
    placing({ places }).when(placeLeader('0505')).expectAccepted();
    placing({ places, hexsides: walledIn }).when(placeLeader('0505')).expectRefusal('11.6.1', 'east edge');
  });

  test('11.6.1 a leader goes to a town in an enemy zone only if a friend is there', () => {
    const IX = infantry('IX', '0405');
    placing({ units: [IX] })
      .when(placeLeader('0505'))
      .expectRefusal('11.6.1');
    placing({ units: [IX, rifles('5th', '0505')] })
      .when(placeLeader('0505'))
      .expectUnit('leader-1', { hex: '0505' });
  });

  test('11.6.1 leaders may be left in the pool', () => {
    const { state } = placing().dice(1, 1).when(soviet.decline).expectState({ turn: 4 });
    expect(state.leaders.pool).toHaveLength(2);
  });
});

describe('withdrawing leaders', () => {
  const withdrawing = (units, sketch = {}) => position({ phase: 'leader-withdrawal', units, ...sketch });

  test('11.7.1 any leader may be withdrawn, tried or not, even from an enemy zone', () => {
    const { state } = withdrawing([leader('HQ', '0505', 2), untried('New', '0805', 1), infantry('IX', '0405')])
      .when(soviet.withdraw('HQ'), soviet.withdraw('New'))
      .expectNoEvent({ type: 'leader-revealed' })
      .expectState({ units: { soviet: [] } });
    expect(state.leaders.pool).toHaveLength(2);
  });

  test('11.7.1 a combat unit may not be withdrawn', () => {
    withdrawing([rifles('5th', '0505')])
      .when(soviet.withdraw('5th'))
      .expectRefusal('11.7.1', 'not a leader');
  });

  test('11.7.1 a leader is not withdrawn in the movement phase', () => {
    position({ phase: 'soviet-movement', units: [HQ(2)] })
      .when(soviet.withdraw('HQ'))
      .expectRefusal('11.7.1');
  });

  test('11.7.1 a leader with no line must go, and one with a line may stay', () => {
    // The two corps close every hex around 0505.
    const units = [leader('Cut', '0505', 2), infantry('IX', '0405'), infantry('X', '0604'), leader('HQ', '0808', 2)];
    position({ phase: 'soviet-movement', units })
      .when(soviet.endPhase, soviet.endPhase)
      .expectEvents({ type: 'leader-withdrawn', rule: '11.7.1', unit: 'Cut' })
      .expectState({ phase: 'soviet-combat', leaders: { pool: ['Cut'], eliminated: [] } })
      .expectUnit('HQ', { hex: '0808' });
  });

  test('11.7.1-1 a leader killed in combat scores its rating and never returns; a withdrawn one scores nothing', () => {
    const units = [infantry('IX', '0405'), leader('Dead', '0505', 2), leader('HQ', '0808', 3)];
    const { state } = fight(
      axisCombat({ result: '0/1', units, terrain: { town: '0802 0805' } }),
      axis.attack('IX', '0505'),
    )
      .when(axis.decline, axis.endPhase, soviet.endPhase, soviet.withdraw('HQ'), soviet.endPhase, soviet.endPhase)
      .expectState({ leaders: { pool: ['HQ'], eliminated: ['Dead'] } })
      .dice(1, 1)
      .when(placeLeader('0802'))
      .expectState({ turn: 4, leaders: { pool: [], eliminated: ['Dead'] } });
    expect(score(state).leaders).toBe(2);
  });

  test('11.7.1 a leader whose line is lost by the withdrawal of another must go too', () => {
    // The way east is 0505, which lies in the zone of IX Corps.
    const start = position({
      phase: 'leader-withdrawal',
      terrain: { sea: '0501:0504 0506:0510' },
      units: [leader('Near', '0505', 1), leader('Far', '0405', 1), infantry('IX', '0404')],
    });
    start.when(soviet.endPhase).expectUnit('Far', { hex: '0405' });
    start
      .when(soviet.withdraw('Near'), soviet.endPhase)
      .expectEvents({ type: 'leader-withdrawn', rule: '11.7.1', unit: 'Far' })
      .expectUnit('Far', null);
  });
});
