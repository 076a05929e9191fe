import { armour, barbarossa, infantry, rifles, untried } from 'hexcounter/barbarossa';
import { army, division, doomsday } from 'hexcounter/doomsday';
import { given, givenSave, givenScenario } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';

const units = [infantry('IX', '0304'), rifles('5th', '0404'), infantry('XX', '0207')];
const moving = given(barbarossa, { units });
const fighting = given(barbarossa, { phase: 'axis-combat', result: '0/1', units });
const doubting = given(barbarossa, {
  units: [armour('IX', '0204'), rifles('5th', '0405'), untried('HQ', '0605', 2, '*')],
}).when({ type: 'move', side: 'axis', unit: 'IX', path: ['0304', '0404', '0504'] });

const LEGAL = { type: 'move', side: 'axis', unit: 'XX', path: ['0208'] };
const ILLEGAL = { type: 'move', side: 'axis', unit: 'IX', path: ['0204'] };
const END = { type: 'end-phase', side: 'axis' };
const ATTACK = [{ type: 'attack', side: 'axis', units: ['IX'], hexes: ['0404'] }, END];

function thrownBy(act) {
  try {
    act();
  } catch (error) {
    expect(Object.getPrototypeOf(error)).toBe(Error.prototype);
    return error.message;
  }
  return expect.unreachable('Nothing was thrown');
}

/** It throws a plain Error, with the cause on the first line and the board beneath. */
function expectFailure(act, cause) {
  const [first, ...rest] = thrownBy(act).split('\n');
  expect(first).toMatch(cause);
  expect(rest.join('\n')).toMatch(/\[IX\][^]*\(5th\)/);
}

describe('the script', () => {
  test('answers a roll', () => {
    const { events } = fighting.dice(4).when(...ATTACK);
    expect(events.find(({ type }) => type === 'combat-resolved').die).toBe(4);
  });

  test('answers rolls in order, given as numbers or lists, in one call or several', () => {
    const two = given(barbarossa, { phase: 'axis-combat', result: '0/0', units: [...units, rifles('6th', '0307')] });
    const commands = [ATTACK[0], { type: 'attack', side: 'axis', units: ['XX'], hexes: ['0307'] }, END];
    const rolled = (trial) => trial.when(...commands).events.flatMap(({ die }) => die ?? []);
    expect(rolled(two.dice(2, [5]))).toEqual([2, 5]);
    expect(rolled(two.dice(6).dice(1))).toEqual([6, 1]);
  });

  test('answers a draw', () => {
    const drawn = (value) => doubting.draws(value).when({ type: 'reveal', side: 'soviet', unit: 'HQ' }).events;
    expect(drawn('HQ:2')).toContainEqual(expect.objectContaining({ type: 'leader-revealed', rating: 2 }));
    expect(drawn('HQ:*')).toContainEqual(expect.objectContaining({ type: 'leader-revealed', rating: '*' }));
  });

  test.each([
    ['a missing roll', () => fighting.when(...ATTACK), /A roll for the attack on 0404 \(10\.3\.7\) is needed/],
    ['a missing draw', () => doubting.when({ type: 'reveal', side: 'soviet', unit: 'HQ' }), /A draw .* is needed/],
    ['an unused roll', () => fighting.dice(4, 5).when(...ATTACK), /never used: 5$/],
    ['an unused draw', () => moving.draws('HQ:2').when(LEGAL), /never used: HQ:2$/],
    [
      'a roll left over by a refusal',
      () => moving.dice([1, 2]).when(ILLEGAL).expectRefusal('7.1.6'),
      /never used: 1\+2$/,
    ],
    ['a roll with no command after it', () => moving.dice(3).expectUnit('IX', {}), /never used: 3$/],
    ['a face that the die lacks', () => fighting.dice(7).when(...ATTACK), /does not fit.*1d6/],
    ['too many dice', () => fighting.dice([1, 2]).when(...ATTACK), /does not fit.*1d6/],
    [
      'a draw in the place of a roll',
      () =>
        fighting
          .draws('HQ:2')
          .dice(1)
          .when(...ATTACK),
      /does not fit.*1d6/,
    ],
  ])('fails on %s', (_, act, cause) => expectFailure(act, cause));
});

describe('refusals', () => {
  const refused = moving.when(ILLEGAL);

  test('are matched by rule and by text or pattern, and play goes on from before', () => {
    const pattern = /zone of control/g;
    for (const words of [undefined, 'IX Corps cannot leave', pattern, pattern]) {
      expect(refused.expectRefusal('7.1.6', words).state).toBe(moving.state);
    }
    refused.expectRefusal('7.1.6').when(LEGAL).expectUnit('XX', { hex: '0208' });
  });

  test('keep what the commands before them did', () => {
    expect(moving.when(LEGAL, ILLEGAL).expectRefusal('7.1.6').state).toEqual(moving.when(LEGAL).state);
  });

  test.each([
    ['the wrong rule', () => refused.expectRefusal('8.0'), /under 8\.0, but it was 7\.1\.6: IX Corps/],
    ['the wrong words', () => refused.expectRefusal('7.1.6', 'mud'), /that says "mud", but it was 7\.1\.6/],
    ['the wrong pattern', () => refused.expectRefusal('7.1.6', /mud/), /that says \/mud\/, but/],
    ['an acceptance', () => moving.when(LEGAL).expectRefusal('7.1.6'), /the command was accepted/],
    ['a malformed command', () => moving.when({ type: 'fly' }).expectRefusal('7.1.6'), /it was malformed/],
  ])('fail on %s', (_, act, cause) => expectFailure(act, cause));

  test.each(
    Object.entries({
      'a later command of the same call': () => moving.when(ILLEGAL, LEGAL),
      when: () => refused.when(LEGAL),
      dice: () => refused.dice(1),
      state: () => refused.state,
      events: () => refused.events,
      decision: () => refused.decision,
      legal: () => refused.legal('axis'),
      preview: () => refused.preview(LEGAL),
      expectAccepted: () => refused.expectAccepted(),
      expectEvents: () => refused.expectEvents(),
      expectNoEvent: () => refused.expectNoEvent({ type: 'moved' }),
      expectState: () => refused.expectState({}),
      expectUnit: () => refused.expectUnit('IX', {}),
      expectPending: () => refused.expectPending('axis', 'movement'),
    }),
  )('that were not expected fail at %s', (_, act) => expectFailure(act, /was refused under 7\.1\.6: IX Corps/));
});

describe('expectations', () => {
  const fought = fighting.dice(4).when(...ATTACK);
  const routed = given(barbarossa, {
    phase: 'axis-combat',
    result: '0/2',
    units: [infantry('IX', '0304'), rifles('6th', '0404'), rifles('5th', '0808')],
  })
    .dice(4)
    .when(...ATTACK);

  test('pass on any part of the truth', () => {
    const checked = fought
      .expectAccepted()
      .expectEvents({ type: 'attack-declared' }, { type: 'step-lost', unit: '5th' })
      .expectEvents({ result: { defender: 1 }, hexes: ['0404'] })
      .expectNoEvent({ type: 'step-lost', unit: 'IX' })
      .expectState({ turn: 3, units: { soviet: [{ id: '5th' }] } })
      .expectUnit('5th', { steps: 1 })
      .expectPending('axis', 'movement');
    expect(checked.state).toBe(fought.state);
    routed.expectUnit('6th', null);
  });

  test.each([
    ['a missing event', () => fought.expectEvents({ type: 'retreated' }), /an event like \{"type":"retreated"\}$/],
    ['a near event', () => fought.expectEvents({ type: 'combat-resolved', die: 5 }), /its\.die is 4, not 5/],
    [
      'events out of order',
      () => fought.expectEvents({ type: 'step-lost' }, { type: 'attack-declared' }),
      /attack-declared/,
    ],
    ['one event asked for twice', () => fought.expectEvents({ type: 'step-lost' }, { type: 'step-lost' }), /step-lost/],
    [
      'an event of an earlier call',
      () => moving.when(LEGAL).when({ type: 'stop', side: 'axis' }).expectEvents({ type: 'moved' }),
      /an event like .*moved/,
    ],
    ['an unwanted event', () => fought.expectNoEvent({ type: 'step-lost' }), /no event like .* 5th Rifle Corps/],
    ['a wrong field', () => fought.expectState({ turn: 4 }), /^state\.turn is 3, not 4$/],
    ['a misspelt field', () => fought.expectState({ trun: 3 }), /^state\.trun is undefined, not 3$/],
    ['a list of another length', () => fought.expectState({ units: { soviet: [] } }), /^state\.units\.soviet is/],
    [
      'a list in another order',
      () => fought.expectUnit('IX', { strengths: [3, 6] }),
      /^IX\.strengths\[0\] is 6, not 3$/,
    ],
    ['a unit that is not there', () => routed.expectUnit('6th', {}), /^6th is null/],
    ['a unit that is still there', () => fought.expectUnit('5th', null), /^5th is .*, not null$/],
    ['the wrong side', () => fought.expectPending('soviet', 'movement'), /movement decision .* soviet/],
    ['the wrong decision', () => fought.expectPending('axis', 'attacks'), /attacks decision .* axis/],
    ['the preview of an illegal command', () => moving.preview(ILLEGAL), /No preview .* under 7\.1\.6/],
  ])('fail on %s', (_, act, cause) => expectFailure(act, cause));

  test('a failure lists the events with their rules, and who is to act', () => {
    expect(thrownBy(() => fighting.when(...ATTACK))).toMatch(
      /Events:\n {2}\[10\.3\.2\] IX Corps .*\nPending: roll for chance/,
    );
  });

  test('the board has each label above its contents, and the even columns lower', () => {
    const lines = thrownBy(() => moving.expectState({ turn: 4 })).split('\n');
    const find = (words) => {
      const y = lines.findIndex((line) => line.includes(words));
      return { x: lines[y].indexOf(words), y };
    };
    const [here, below, east] = ['0304', '0305', '0404'].map(find);
    expect(find('[IX]')).toEqual({ x: here.x, y: here.y + 1 });
    expect(find('(5th)')).toEqual({ x: east.x, y: east.y + 1 });
    expect(below.x).toBe(here.x);
    expect(east.x).toBeGreaterThan(here.x);
    expect(east.y).toBe((here.y + below.y) / 2);
  });
});

describe('a trial', () => {
  test('branches without changing its source or its siblings', () => {
    const saved = barbarossa.save(moving.state);
    const [south, north] = ['0208', '0206'].map((hex) => moving.when({ ...LEGAL, path: [hex] }));
    south.expectUnit('XX', { hex: '0208' }).expectNoEvent({ to: '0206' });
    north.expectUnit('XX', { hex: '0206' }).expectNoEvent({ to: '0208' });
    expect([barbarossa.save(moving.state), moving.events]).toEqual([saved, []]);
  });

  test('gives each branch the whole of a shared script', () => {
    const scripted = fighting.dice(4);
    scripted.dice(5);
    expect(scripted.when(...ATTACK).events).toEqual(scripted.when(...ATTACK).events);
  });

  test('shows the decision, the legal commands and previews', () => {
    expect(moving.decision).toMatchObject({ side: 'axis', kind: 'movement' });
    expect(moving.legal()).toContainEqual(expect.objectContaining(END));
    expect(moving.legal('soviet')).toEqual([]);
    expect(moving.preview(LEGAL).steps).toMatchObject([{ hex: '0208', cost: 1 }]);
  });

  test('starts from a whole scenario, with options and manual dice', () => {
    const { teaching } = barbarossa.scenarios;
    const options = { readings: { missedOrders: 'once' } };
    const { right } = barbarossa.setup(teaching, { ...options, dice: 'manual' });
    expect(givenScenario(barbarossa, teaching, options).state).toEqual(right);
  });
});

describe('a bad sketch', () => {
  test.each([
    [{ units: [infantry('IX', '9999')] }, /units\[0\]\.hex: there is no hex "9999"/],
    [{ units: [infantry('IX', '0304'), infantry('IX', '0305')] }, /units\[1\]\.id: "IX" is given twice/],
    [{ units: [infantry('IX', '0304'), rifles('5th', '0304')] }, /enemies, and both start in 0304/],
    [{ phase: 'lunch' }, /phase: expected one of .* found "lunch"/],
    [{ unit: [] }, /unit: unknown field/],
    [{ terrain: { forest: '9999' } }, /forest\[0\]: there is no hex "9999"/],
    [{ terrain: { forst: '0303' } }, /there is no terrain "forst"/],
    [{ hexsides: { river: '0101|0303' } }, /river\[0\]: 0101 and 0303 are not neighbours/],
    [{ result: 'DE' }, /result: expected a result .*, found "DE"/],
  ])('case %# is named with its cause', (sketch, cause) => {
    const message = thrownBy(() => given(barbarossa, sketch));
    expect(message).toMatch(/^The position is not valid:\n/);
    expect(message).toMatch(cause);
  });

  test('a seed is refused, since a trial scripts its dice', () => {
    expect(thrownBy(() => given(barbarossa, {}, { seed: 'x' }))).toMatch(/options: .*seed/);
  });
});

describe('an expectation that could never fail is itself a failure', () => {
  test('an id that the game has never had is not taken for a unit that is gone', () => {
    expect(thrownBy(() => moving.expectUnit('XI', null))).toContain('There has been no unit "XI"');
  });

  test('an HQ is found, though its game lists it apart from the units', () => {
    const position = given(doomsday, { units: [army('h', '0905'), division('a', '0705')] });
    position.expectUnit('h', { hex: '0905' });
    expect(thrownBy(() => position.expectUnit('h', null))).toContain('not null');
  });

  test('a misspelt option of a save is refused', () => {
    expect(thrownBy(() => givenSave(barbarossa, moving.state, { reading: {} }))).toContain('did you mean "readings"');
  });
});
