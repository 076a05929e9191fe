import { asl } from 'hexcounter/asl';
import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { beginHistory, openHistory, playMatch, randomBot } from 'hexcounter/tools';
import { describe, expect, test } from 'vitest';
import { allied, german, russian } from '../asl/positions.js';
import { mutate, randomFrom, right } from '../support/play.js';

const after = (history, ...commands) => commands.reduce((now, command) => right(now.apply(command)), history);
const viaJson = (value) => JSON.parse(JSON.stringify(value));

const units = [infantry('IX', '0304'), infantry('XX', '0307'), rifles('5th', '0504')];
const small = (sketch = {}, options = { seed: 'history' }) =>
  right(beginHistory(barbarossa, right(barbarossa.sketch({ units, ...sketch })), options));
const move = (unit, ...path) => ({ type: 'move', side: 'axis', unit, path });
const endPhase = (side) => ({ type: 'end-phase', side });

/** A whole random game: its history, and the state after each move. */
function played(game, scenario) {
  let history = right(beginHistory(game, scenario, { seed: 'long' }));
  const states = [history.state];
  const bots = Object.fromEntries(game.sides.map((side) => [side, randomBot]));
  for (const { command, state } of playMatch(game, history.state, bots, 'long')) {
    history = right(history.apply(command));
    states.push(state);
  }
  return { history, states };
}
const long = played(barbarossa, barbarossa.scenarios.teaching);

describe('going to a move', () => {
  test('every earlier state can be had again, from the history or from its record', () => {
    const opened = right(openHistory(barbarossa, JSON.stringify(long.history.record())));
    expect(long.history.length).toBeGreaterThan(101);
    for (const at of [0, 1, 49, 50, 51, 101, long.history.length]) {
      expect(right(long.history.stateAt(at))).toEqual(long.states[at]);
      expect(right(opened.stateAt(at))).toEqual(long.states[at]);
    }
    expect(right(opened.replay())).toEqual(long.history.state);
  });

  test('going back keeps the later moves, to go forward again', () => {
    const back = right(long.history.goTo(10));
    expect([back.length, back.state]).toEqual([10, long.states[10]]);
    expect(right(back.goTo(70)).state).toEqual(long.states[70]);
    expect(right(back.redo()).state).toEqual(long.states[11]);
  });

  test.each([-1, 0.5, 1e9, NaN, '3', undefined])('there is no move %s', (at) => {
    expect([long.history.stateAt(at).left.code, long.history.goTo(at).left.code]).toEqual([
      'no-such-move',
      'no-such-move',
    ]);
  });
});

describe('undo', () => {
  test('a move is taken back and given again, and the earlier history is untouched', () => {
    const start = small();
    const moved = after(start, move('IX', '0305'));
    const undone = right(moved.undo('axis'));
    expect([undone.state, undone.length, moved.length]).toEqual([start.state, 0, 1]);
    expect(right(undone.redo()).state).toEqual(moved.state);
    expect(undone.undo('axis').left.code).toBe('nothing-to-undo');
  });

  test('another command leaves nothing to redo, and a refused one changes nothing', () => {
    const undone = right(after(small(), move('IX', '0305')).undo('axis'));
    expect(undone.apply(move('IX', '0909')).left.rule).toBeDefined();
    expect(after(undone, move('XX', '0308')).redo().left.code).toBe('nothing-to-redo');
  });

  const facing = { phase: 'axis-combat', units: [infantry('IX', '0304'), rifles('5th', '0404')] };
  const attack = { type: 'attack', side: 'axis', units: ['IX'], hexes: ['0404'] };

  test('it is refused once a seeded die was rolled', () => {
    expect(after(small(facing), attack, endPhase('axis')).undo('axis').left.code).toBe('die-rolled');
  });

  test('with manual dice, it is allowed until chance answers', () => {
    const waiting = after(small(facing, { dice: 'manual' }), attack, endPhase('axis'));
    expect(right(waiting.undo('axis')).length).toBe(1);
    expect(after(waiting, { type: 'roll', side: 'chance', dice: [3] }).undo('axis').left.code).toBe('die-rolled');
  });

  const front = (sketch) =>
    right(beginHistory(asl, right(asl.sketch({ phase: 'movement', attacker: 'allied', ...sketch })), { seed: 'x' }));
  const step = allied('move', { units: ['r'], path: ['D6'] });

  test('it is refused once the opponent has decided', () => {
    const moved = after(front({ units: [german('a', '4-6-7', 'D1'), russian('r', '4-4-7', 'D7')] }), step);
    expect(right(moved.undo('allied')).length).toBe(0);
    expect(after(moved, asl.pending(moved.state)[0].decline).undo('allied').left.code).toBe('opponent-decided');
  });

  test('it is refused once a secret was shown', () => {
    const start = front({ units: [german('a', '4-6-7', 'D1'), russian('r', '4-4-7', 'D7', { concealed: true })] });
    expect(after(start, step).undo('allied').left).toMatchObject({
      code: 'secret-shown',
      message: expect.stringContaining('4-4-7'),
    });
  });
});

describe('records', () => {
  const recorded = () => viaJson(after(small(), move('IX', '0305'), move('XX', '0308')).record());

  test('one that a corrected rule would play differently still opens and plays on, and its replay names the move', () => {
    const record = recorded();
    record.moves[1].events.find(({ type }) => type === 'moved').cost += 1;
    const opened = right(openHistory(barbarossa, record));
    expect(opened.replay().left).toMatchObject({ code: 'different-events', move: 2, command: move('XX', '0308') });
    expect(right(opened.stateAt(1)).units.axis[0].hex).toBe('0305');
    expect(opened.moves()).toEqual(record.moves);
    expect(right(after(opened, move('XX', '0309')).undo('axis')).state).toEqual(opened.state);
  });

  test('a replay names the first command that is now refused, with its rule', () => {
    const record = recorded();
    record.moves[0].command = move('IX', '0404', '0405');
    const opened = right(openHistory(barbarossa, record));
    expect(opened.replay().left).toMatchObject({
      code: 'refused',
      move: 1,
      refusal: { rule: expect.stringMatching(/^7\.1/) },
    });
    expect(opened.undo('axis').left.code).toBe('diverged');
  });

  test('a replay notices a save that its moves do not lead to', () => {
    const record = recorded();
    record.save.units.soviet[0].steps = 1;
    expect(right(openHistory(barbarossa, record)).replay().left.code).toBe('save');
  });

  test('a record keeps what was undone', () => {
    const moved = after(small(), move('IX', '0305'));
    const opened = right(openHistory(barbarossa, JSON.stringify(right(moved.undo('axis')).record())));
    expect(right(opened.redo()).state).toEqual(moved.state);
  });

  test.each([
    ['', 'not JSON', () => '{"kind":'],
    ['kind', 'a save', () => barbarossa.save(small().state)],
    ['kind', "one side's copy", () => right(small().copyFor('axis'))],
    ['format', 'upgrade', () => ({ ...recorded(), format: 2 })],
    ['game', 'found "asl"', () => ({ ...recorded(), game: 'asl' })],
    ['moves[0].command', 'a command', () => ({ ...recorded(), moves: [{ command: 7, events: [] }] })],
    ['save.turn', 'whole number', () => ({ ...recorded(), save: { ...recorded().save, turn: 'third' } })],
  ])('a file is refused at "%s": %s', (path, words, source) => {
    expect(openHistory(barbarossa, source()).left[0]).toMatchObject({ path, message: expect.stringContaining(words) });
  });

  test('a damaged record is refused or opened, and nothing throws', () => {
    const random = randomFrom(7);
    const codes = new Set();
    for (let i = 0; i < 300; i++) {
      const record = recorded();
      mutate(record, random);
      const opened = openHistory(barbarossa, record);
      codes.add(opened._tag);
      if (opened._tag === 'Right') for (const call of ['replay', 'redo', 'undo', 'copyFor']) opened.right[call]('axis');
    }
    expect(codes.size).toBe(2);
  });
});

describe('play by email', () => {
  const sketch = {
    phase: 'movement',
    attacker: 'allied',
    units: [
      german('ambusher', '4-6-7', 'D1', { concealed: true }),
      russian('r', '4-4-7', 'D8'),
      russian('s', '4-4-7', 'H8'),
    ],
  };
  const start = right(beginHistory(asl, right(asl.sketch(sketch)), { seed: 'email' }));
  const run = allied('move', { units: ['r'], path: ['D7', 'D6', 'D5', 'D4'] });
  const ordered = (order) => right(start.withOrders('axis', [{ decline: ['first-fire'], ...order }]));
  const stop = (history) => [history.state.units.allied[0].location, asl.pending(history.state)[0].side];

  test('without orders, the defender is asked at the first step', () => {
    expect(stop(after(start, run))).toEqual(['D7', 'axis']);
  });

  test('standing orders decline until a unit enters one of their hexes', () => {
    expect(stop(after(ordered({ unless: { hexes: ['D5'] } }), run))).toEqual(['D5', 'axis']);
    expect(stop(after(ordered({ unless: { hexes: ['A1'] } }), run))).toEqual(['D4', 'allied']);
    expect(stop(after(ordered({ unless: { units: ['r'] } }), run))).toEqual(['D7', 'axis']);
  });

  test('orders hold only during their turn and phase, and outlast a save', () => {
    expect(stop(after(ordered({ during: { turn: 9 } }), run))).toEqual(['D7', 'axis']);
    const opened = right(openHistory(asl, JSON.stringify(ordered({ during: { phase: 'movement' } }).record())));
    expect(stop(after(opened, run))).toEqual(['D4', 'allied']);
  });

  test('orders that are left while the side is being asked answer at once', () => {
    expect(stop(right(after(start, run).withOrders('axis', [{ decline: ['first-fire'] }])))).toEqual(['D4', 'allied']);
  });

  test("a side's copy has its first view and the events that it saw, and neither orders nor secrets", () => {
    const history = after(ordered({ unless: { hexes: ['J9'] } }), run);
    const copy = right(history.copyFor('allied'));
    expect(copy.first).toEqual(asl.view(start.state, 'allied'));
    expect(copy.events.filter(({ type }) => type === 'moved')).toHaveLength(4);
    expect(JSON.stringify(copy)).not.toMatch(/ambusher|J9|email|"s0"/);
    expect(history.undo('allied').left.code).toBe('opponent-decided');
  });

  test('bad orders are refused at their place', () => {
    expect(start.withOrders('axis', [{ decline: 'first-fire' }]).left[0].path).toBe('orders[0].decline');
    expect(start.withOrders('nato', []).left[0].path).toBe('side');
  });
});

test('a history is not changed by edits to what it gave out or was opened from', () => {
  const history = right(after(small(), move('IX', '0404'), move('XX', '0407')).undo('axis'));
  const before = viaJson(history.record());
  const source = viaJson(before);
  const opened = right(openHistory(barbarossa, source));
  for (const record of [history.record(), source]) {
    record.moves[0].events.pop();
    record.undone[0].path.pop();
    record.options.seed = 'other';
  }
  history.moves()[0].command.path.pop();
  right(history.copyFor('axis')).events[0].rule = 'other';
  expect([history.record(), opened.record()]).toEqual([before, before]);
});
