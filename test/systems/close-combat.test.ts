import fc from 'fast-check';
import { beginCombat, combatCommands, combatOdds, parseResultsTable, reduceCloseCombat } from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { boardOf, boards, check, pick } from '../hex/boards.js';
import { accepted, bar, expectJunkHandled, guarded } from './reducers.js';

const reduce = guarded(reduceCloseCombat);
const unitsOf = ({ attackers, defenders }) => [...attackers, ...defenders];

/** Nobody enters a lake or an enemy's hex. Nobody stops in a forest, or with another unit. */
const policyOn = (board, cell, more = {}) => ({
  board,
  table: parseResultsTable([Array(9).fill(cell).join(' ')], -4, 4).right,
  shifts: () => [],
  ground: (unit, state) => {
    const others = (hex) => unitsOf(state).filter((each) => each.id !== unit.id && each.hex === board.label(hex));
    return {
      bars: (_from, _way, to) => {
        if (board.terrain(to) === 'lake') return bar('water', 'lakes');
        return others(to).some(({ side }) => side !== unit.side) ? bar('enemy', 'enemies') : undefined;
      },
      barsStop: (hex) =>
        board.terrain(hex) === 'forest' || others(hex).length > 0 ? bar('full', 'stacks') : undefined,
    };
  },
  mayHold: false,
  retreatLength: 2,
  advanceLength: { retreated: 1, eliminated: 2 },
  cite: { roll: 'roll', losses: 'losses', retreat: 'retreat', advance: 'advance' },
  ...more,
});

const ROLL = { type: 'roll', die: 1 };
const END = { type: 'end' };
const NOTHING = { attacker: 0, defender: 0, retreat: false };
const lose = (unit) => ({ type: 'lose', unit });
const retreat = (unit, ...path) => ({ type: 'retreat', unit, path });
const advance = (unit, ...path) => ({ type: 'advance', unit, path });

describe('down one column, from 0101 against 0102', () => {
  const red = (id, steps = 2, hex = '0101') => ({ id, side: 'red', hex, strengths: [6, 3], steps });
  const blue = (id, steps = 2) => ({ id, side: 'blue', hex: '0102', strengths: [4, 2], steps });

  function fight(cell, commands, { marks = '......', attackers = [red('a')], defenders = [blue('x')], ...more } = {}) {
    const policy = policyOn(boardOf({ rows: [...marks] }), cell, more);
    const { state, events } = commands.reduce((now, command) => accepted(reduce(policy, now.state, command)), {
      state: beginCombat(attackers, defenders),
    });
    const refusal = (command) => reduce(policy, state, command).left;
    return { policy, state, events, refusal, legal: combatCommands(policy, state) };
  }

  test('the roll reads present strengths, the shifts and the row of the die', () => {
    const modifiers = [{ rule: 'towns', reason: 'a town', of: 'odds', op: 'shift', value: -1 }];
    const table = parseResultsTable(['1/0 2/0 3/0 4/0', '0/1 0/2 0/3 0/4'], 0, 3).right;
    const setting = { attackers: [red('a'), red('b', 1)], defenders: [blue('x', 1)], table, shifts: () => modifiers };
    const odds = { attack: 9, defence: 2, ratio: '4-1', column: 2 };
    const { policy, state, legal, refusal } = fight('0/0', [], setting);
    expect(combatOdds(policy, state)).toEqual(odds);
    expect(legal).toEqual([ROLL, { type: 'roll', die: 2 }]);
    expect(refusal({ type: 'roll', die: 3 })).toMatchObject({ code: 'impossible-chance', rule: 'roll' });
    expect(fight('0/0', [{ type: 'roll', die: 2 }], setting).events).toEqual([
      { type: 'rolled', rule: 'roll', odds, die: 2, result: { ...NOTHING, defender: 3 }, modifiers },
    ]);
  });

  test('below the table the attackers owe every step', () => {
    const shifts = () => [{ rule: 'forts', reason: 'a fort', of: 'odds', op: 'shift', value: -5 }];
    expect(fight('0/1', [ROLL], { shifts }).state.owed).toEqual({ ...NOTHING, attacker: 2 });
  });

  test('no effect ends the combat', () => {
    expect(fight('0/0', [ROLL])).toMatchObject({ state: { stage: 'over' }, legal: [] });
  });

  test('each command has its stage', () => {
    expect(fight('1/0', []).refusal(lose('a'))).toMatchObject({ code: 'wrong-command', rule: 'roll' });
    expect(fight('1/0', [ROLL]).refusal(END)).toMatchObject({ code: 'wrong-command', rule: 'losses' });
    expect(fight('0/0', [ROLL]).refusal(ROLL).code).toBe('wrong-command');
  });

  test('the attacker pays first, with units at full strength before the others', () => {
    const attackers = [red('a', 1), red('b')];
    const rolled = fight('2/1', [ROLL], { attackers });
    expect(rolled.legal).toEqual([lose('b')]);
    expect(['a', 'x', 'z'].map((id) => rolled.refusal(lose(id)).code)).toEqual([
      'loss-order',
      'loss-order',
      'no-such-unit',
    ]);
    expect(fight('2/1', [ROLL, lose('b')], { attackers })).toMatchObject({
      events: [{ type: 'step-lost', rule: 'losses', unit: 'b' }],
      legal: [lose('a'), lose('b')],
    });
    expect(fight('2/1', [ROLL, lose('b'), lose('a')], { attackers })).toMatchObject({
      events: [{ type: 'eliminated', rule: 'losses', unit: 'a' }],
      legal: [lose('x')],
    });
    expect(fight('2/1', [ROLL], { attackers, losesFirst: ({ id }) => id === 'a' }).legal).toEqual([lose('a')]);
  });

  test('losses beyond the last step lapse', () => {
    expect(fight('5/0', [ROLL, lose('a'), lose('a')]).state).toMatchObject({ stage: 'over', owed: NOTHING });
  });

  test('a retreat goes its length, and no less or more', () => {
    const { legal, refusal } = fight('0/0R', [ROLL]);
    expect(legal).toEqual([retreat('x', '0103', '0104')]);
    const codes = {
      'too-short': retreat('x', '0103'),
      'too-far': retreat('x', '0103', '0104', '0105'),
      'not-away': retreat('x', '0103', '0102'),
      'no-such-hex': retreat('x', '0103', '0909'),
      enemy: retreat('x', '0101'),
      'not-retreating': retreat('a', '0102'),
      'cannot-hold': lose('x'),
    };
    expect(Object.values(codes).map((command) => refusal(command).code)).toEqual(Object.keys(codes));
  });

  test('a retreat goes on past a hex where the unit may not stop', () => {
    expect(fight('0/0R', [ROLL, retreat('x', '0103', '0104')], { defenders: [blue('x'), blue('y')] })).toMatchObject({
      events: [{ type: 'retreated', rule: 'retreat', unit: 'x', path: ['0103', '0104'] }],
      legal: [retreat('y', '0103', '0104', '0105')],
    });
  });

  test('a retreat of no length still leaves the hex', () => {
    expect(fight('0/0R', [ROLL, retreat('x', '0103')], { retreatLength: 0 }).state.stage).toBe('advance');
  });

  test('an attacker in the defended hex does not retreat', () => {
    const { refusal } = fight('0/0R', [ROLL], { attackers: [red('a', 2, '0102')] });
    expect(refusal(retreat('a', '0103', '0104')).code).toBe('not-retreating');
  });

  test('a unit with no way back is eliminated, also when a friend has taken the last place', () => {
    const eliminated = (unit) => ({ type: 'eliminated', rule: 'retreat', unit });
    expect(fight('0/0R', [ROLL], { marks: '...~..' }).events.at(-1)).toEqual(eliminated('x'));
    const crowded = { marks: '....', defenders: [blue('x'), blue('y')] };
    expect(fight('0/0R', [ROLL, retreat('x', '0103', '0104')], crowded).events.at(-1)).toEqual(eliminated('y'));
  });

  test("any defender's step holds the hex, until the first unit goes", () => {
    const setting = { mayHold: true, defenders: [blue('x'), blue('y', 1)] };
    expect(fight('0/0R', [ROLL, lose('y')], setting)).toMatchObject({
      state: { stage: 'over', owed: NOTHING, defenders: [blue('x')] },
      events: [{ type: 'eliminated', rule: 'retreat', unit: 'y' }],
    });
    expect(fight('0/0R', [ROLL], setting).refusal(lose('a')).code).toBe('cannot-hold');
    expect(fight('0/0R', [ROLL, retreat('x', '0103', '0104')], setting).refusal(lose('y')).code).toBe('cannot-hold');
    expect(fight('0/0R', [ROLL], { ...setting, marks: '..' }).legal).toEqual([lose('x'), lose('y')]);
  });

  test('an advance starts into the emptied hex, and goes further after an elimination', () => {
    const retreated = fight('0/0R', [ROLL, retreat('x', '0103', '0104')]);
    expect(retreated).toMatchObject({ state: { owed: NOTHING }, legal: [advance('a', '0102'), END] });
    const codes = {
      'too-far': advance('a', '0102', '0103'),
      'not-vacated': advance('a', '0103'),
      'not-advancing': advance('x', '0102'),
      'no-such-hex': advance('a', '0909'),
    };
    expect(Object.values(codes).map((command) => retreated.refusal(command).code)).toEqual(Object.keys(codes));
    expect(fight('0/2', [ROLL, lose('x'), lose('x'), advance('a', '0102', '0103')])).toMatchObject({
      state: { stage: 'over', attackers: [{ hex: '0103' }] },
      events: [{ type: 'advanced', rule: 'advance', unit: 'a', path: ['0102', '0103'] }],
    });
  });

  test('the advance may be declined, and is not offered when nobody can make it', () => {
    const won = [ROLL, lose('x'), lose('x')];
    expect(fight('0/2', [...won, END]).state).toMatchObject({ stage: 'over', attackers: [{ hex: '0101' }] });
    expect(fight('0/2', won, { advanceLength: { retreated: 0, eliminated: 0 } }).state.stage).toBe('over');
    expect(fight('0/2', won, { marks: '.~..' }).state.stage).toBe('over');
  });

  test('junk is handled at every stage', () => {
    const commands = [ROLL, lose('x'), retreat('x', '0103', '0104'), advance('a', '0102')];
    const stages = [0, 1, 2, 3, 4].map((count) => fight('0/1R', commands.slice(0, count)));
    expect(stages.map(({ state }) => state.stage)).toEqual(['roll', 'losses', 'retreat', 'advance', 'over']);
    expectJunkHandled(
      reduce,
      stages[0].policy,
      stages.map(({ state }) => state),
      commands,
    );
  });
});

describe('any combat, played at random', () => {
  const stacks = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 });
  const combats = fc
    .record({
      board: boards('........~f', 3, 5),
      place: fc.nat(),
      attacking: stacks,
      defending: stacks,
      cell: fc.constantFrom('0/0R', '0/0R', '1/1R', '0/2R', '4/0R', '2/0', '1/4', '0/9'),
      rules: fc.record({
        mayHold: fc.boolean(),
        retreatLength: fc.nat(3),
        advanceLength: fc.record({ retreated: fc.nat(2), eliminated: fc.nat(3) }),
      }),
      choices: fc.array(fc.nat(), { minLength: 30, maxLength: 30 }),
    })
    .map(({ board, place, attacking, defending, cell, rules, choices }) => {
      const hex = pick(board.hexes, place);
      const unit = (side, at) => (steps, i) => ({
        id: side + i,
        side,
        hex: board.label(at(i)),
        strengths: [4, 3, 3],
        steps,
      });
      const attackers = attacking.map(unit('red', (i) => pick(board.neighbours(hex), place + i)));
      const defenders = defending.map(unit('blue', () => hex));
      return { policy: policyOn(board, cell, rules), start: beginCombat(attackers, defenders), choices };
    });

  /** Plays listed commands until there are none. A roll, 18 losses and 6 moves are the most that there can be. */
  function play({ policy, start, choices }) {
    const states = [start];
    const events = [];
    for (const number of choices) {
      const legal = combatCommands(policy, states.at(-1));
      if (legal.length === 0) break;
      const result = accepted(reduce(policy, states.at(-1), pick(legal, number)));
      states.push(JSON.parse(JSON.stringify(result.state)));
      events.push(...result.events);
    }
    return { states, events, end: states.at(-1) };
  }
  const stepsOf = (units) => units.reduce((total, { steps }) => total + steps, 0);

  test('is never stuck, and ends with nothing owed', () => {
    check(
      fc.property(combats, (combat) => {
        expect(play(combat).end).toMatchObject({ stage: 'over', owed: NOTHING });
      }),
      200,
    );
  });

  test('costs each side what the result says, and its events tell every change', () => {
    check(
      fc.property(combats, (combat) => {
        const { start } = combat;
        const { events, end } = play(combat);
        const { result } = events[0];
        const paid = (side) => events.filter(({ rule, unit }) => rule === 'losses' && unit.startsWith(side)).length;
        expect(paid('red')).toBe(Math.min(result.attacker, stepsOf(start.attackers)));
        expect(paid('blue')).toBe(Math.min(result.defender, stepsOf(start.defenders)));
        expect(stepsOf(end.attackers)).toBe(stepsOf(start.attackers) - paid('red'));
        if (!result.retreat) expect(stepsOf(end.defenders)).toBe(stepsOf(start.defenders) - paid('blue'));

        const units = new Map(unitsOf(start).map((unit) => [unit.id, { ...unit }]));
        for (const { type, rule, unit, path } of events.slice(1)) {
          if (rule === 'losses') expect(type).toBe(units.get(unit).steps > 1 ? 'step-lost' : 'eliminated');
          if (type === 'eliminated') units.delete(unit);
          else if (type === 'step-lost') units.get(unit).steps--;
          else units.get(unit).hex = path.at(-1);
        }
        expect(unitsOf(end)).toEqual([...units.values()]);
      }),
      200,
    );
  });

  test('retreats lead straight away, over open ground, to a free hex far enough off', () => {
    check(
      fc.property(combats, (combat) => {
        const { board, retreatLength, mayHold } = combat.policy;
        const { events, end } = play(combat);
        const retreats = events.filter(({ type }) => type === 'retreated');
        for (const { path } of retreats) {
          const hexes = path.map(board.hex);
          expect(hexes.map((hex) => board.distance(board.hex(end.hex), hex))).toEqual(hexes.map((_, i) => i + 1));
          expect(hexes.length).toBeGreaterThanOrEqual(retreatLength);
          expect(hexes.map(board.terrain)).not.toContain('lake');
          expect(board.terrain(hexes.at(-1))).toBe('clear');
          expect(unitsOf(end).filter(({ hex }) => hex === path.at(-1))).toHaveLength(1);
        }
        const mustLeave = retreats.length > 0 || (events[0].result.retreat && !mayHold);
        expect(end.defenders.filter(({ hex }) => mustLeave && hex === end.hex)).toEqual([]);
      }),
      200,
    );
  });

  test('lists one command for each outcome that the reducer allows', () => {
    const outcomeOf = ({ type, unit, path }) => `${type} ${unit} ${path?.at(-1)}`;
    /** Every retreat, since those lead outward, and every other path of up to three steps. */
    function pathsFrom(board, origin, type, path = []) {
      const goesOn = (to) => (type === 'retreat' ? board.distance(origin, to) > path.length : path.length < 3);
      const longer = board
        .neighbours(path.at(-1) ?? origin)
        .filter(goesOn)
        .map((to) => [...path, to]);
      return [...longer, ...longer.flatMap((each) => pathsFrom(board, origin, type, each))];
    }
    check(
      fc.property(combats, (combat) => {
        const { policy } = combat;
        const { board } = policy;
        for (const state of play(combat).states) {
          const type = state.stage;
          const walks = ({ id, hex }) =>
            type === 'retreat' || type === 'advance'
              ? pathsFrom(board, board.hex(hex), type).map((path) => ({ type, unit: id, path: path.map(board.label) }))
              : [];
          const isAllowed = (command) => reduceCloseCombat(policy, state, command)._tag === 'Right';
          const tried = [ROLL, END, ...unitsOf(state).flatMap((unit) => [lose(unit.id), ...walks(unit)])];
          const legal = combatCommands(policy, state);
          expect(legal.filter((command) => !isAllowed(command))).toEqual([]);
          expect(legal.map(outcomeOf).sort()).toEqual([...new Set(tried.filter(isAllowed).map(outcomeOf))].sort());
        }
      }),
      60,
    );
  });
});
