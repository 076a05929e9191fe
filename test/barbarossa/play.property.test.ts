import { isDeepStrictEqual } from 'node:util';
import { barbarossa, Command, Event, State, View } from 'hexcounter/barbarossa';
import { expect, test } from 'vitest';
import { around, forGames, LABELS, optionsOf, right } from './positions.js';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const unitsOf = (state) => [...state.units.axis, ...state.units.soviet];
const other = (side) => (side === 'axis' ? 'soviet' : 'axis');

test('every listed command is accepted, can be previewed, and is listed once', () => {
  forGames(25, 120, (moments) => {
    for (const { state, options } of moments) {
      expect(new Set(options.map((each) => JSON.stringify(each))).size).toBe(options.length);
      for (const command of options) {
        right(barbarossa.apply(state, command));
        const { outcomes } = right(barbarossa.preview(state, command));
        if (outcomes.length > 0) expect(outcomes.reduce((sum, each) => sum + each.probability, 0)).toBeCloseTo(1, 9);
      }
    }
  });
});

/** A command that a careless player might give: mostly about real units and nearby hexes, and mostly illegal. */
function guess(state, side, random) {
  const pick = (items) => items[random(items.length)];
  const own = state.units[side];
  const active = own.filter(({ id }) => barbarossa.pending(state)[0].units.includes(id));
  const { id: unit, hex: from } = pick(active.length > 0 && random(3) > 0 ? active : own) ?? {
    id: 'nobody',
    hex: '0125',
  };
  const mate = pick(own.filter(({ hex }) => hex === from))?.id ?? unit;
  const path = Array.from({ length: 1 + random(3) })
    .reduce((way) => [...way, pick(around(way.at(-1)))], [from])
    .slice(1);
  const [hex] = path;
  const stack = mate === unit ? {} : { with: [mate] };
  return {
    side,
    ...pick([
      { type: pick(['end-phase', 'decline', 'stop', 'support', 'begin']) },
      { type: pick(['select', 'join', 'drop', 'lose', 'eliminate', 'reveal', 'withdraw']), unit },
      { type: 'move', unit, path, ...stack },
      { type: 'move', unit, path, mode: pick(['strategic', 'rail']) },
      { type: 'move', unit, path: ['0931'], mode: 'sea' },
      { type: 'overrun', unit, hex, ...stack },
      {
        type: 'attack',
        units: [...new Set([unit, mate])],
        hexes: [...new Set([hex, pick([hex, pick(around(from))])])],
      },
      { type: pick(['retreat', 'advance']), unit, path: path.slice(random(6) === 0 ? path.length : 0) },
      { type: 'place', unit: pick(['fresh', 'levy', 'reserve', 'dead']), hex: pick(LABELS) },
      { type: pick(['place-leader', 'interdict']), hex: pick(LABELS) },
      { type: 'restore', leader: pick(own)?.id ?? unit, unit },
      { type: 'rebuild', leader: unit, hex, points: 1 + random(2), strength: pick([3, 4]) },
    ]),
  };
}

/** The docs' account of whole commands, written out again. */
function picksOf(state, command) {
  const { type, side, unit } = command;
  const moving = state.move && !state.combat ? state.move.units : [];
  const stop = moving.length > 0 ? [{ type: 'stop', side }] : [];
  const select = (id) => (state.selected === id ? [] : [{ type: 'select', side, unit: id }]);
  if (type === 'move' || type === 'overrun') {
    const isMoving = moving.includes(unit);
    const lead = isMoving ? moving[0] : unit;
    const mode = command.mode ?? (isMoving ? state.move.mode : null) ?? 'normal';
    const joins = (command.with ?? []).filter((id) => !(isMoving && moving.includes(id)));
    return [
      ...(isMoving ? [] : [...stop, ...select(unit)]),
      ...joins.map((id) => ({ type: 'join', side, unit: id })),
      ...(type === 'overrun'
        ? [{ type, side, unit: lead, hex: command.hex }]
        : command.path.map((hex) => ({ type, side, unit: lead, path: [hex], ...(mode !== 'normal' && { mode }) }))),
    ];
  }
  if (type === 'select' || type === 'end-phase') return [...stop, command];
  if (type === 'place') return [...select(unit), command];
  if ((type === 'retreat' || type === 'advance') && command.path.length > 0)
    return command.path.map((hex) => ({ ...command, path: [hex] }));
  if (type === 'rebuild') return [...select(command.leader), command];
  if (type !== 'attack') return [command];
  const isLeader = (id) => unitsOf(state).find((each) => each.id === id).kind === 'leader';
  return [
    ...command.units.filter((id) => !isLeader(id)).flatMap((id) => command.hexes.map((hex) => [id, hex])),
    ...command.units.filter(isLeader).map((id) => [id, command.hexes[0]]),
  ].map(([id, hex]) => ({ type, side, units: [id], hexes: [hex] }));
}

/** Applies a command, and has the Soviets decline any chance to interrupt an Axis move or retreat. */
function uninterrupted(state, command) {
  const result = right(barbarossa.apply(state, command));
  const [decision] = barbarossa.pending(result.state);
  const isInRetreat = decision?.kind === 'reveal' && result.state.combat?.retreating.length > 0;
  if (decision?.rule !== '11.2.7' && !isInRetreat) return result;
  const rest = uninterrupted(result.state, decision.decline);
  return { state: rest.state, events: [...result.events, ...rest.events] };
}

test('whatever is accepted can be done with listed picks, and the other side cannot tell the difference', () => {
  const accepted = new Set();
  forGames(60, 150, (moments) => {
    for (const {
      state,
      command: { side },
      random,
    } of moments) {
      for (let tries = 0; tries < 12 && side !== 'chance'; tries++) {
        const command = guess(state, side, random);
        const answer = barbarossa.apply(state, command);
        expect(barbarossa.preview(state, command)._tag).toBe(answer._tag);
        if (answer._tag === 'Left') continue;
        accepted.add(command.type);
        const whole = uninterrupted(state, command);
        const dropped = whole.events.find(({ type }) => type === 'remainder-dropped')?.picks.length ?? 0;
        const picks = picksOf(state, command);
        let now = state;
        for (const pick of picks.slice(0, picks.length - dropped)) {
          if (barbarossa.pending(now)[0].side === 'chance') break;
          const listed = barbarossa.legal(now, side);
          // A rebuild is listed without its strength when all the lost corps have the same.
          const { strength, ...anyStrength } = pick;
          if (!listed.some((each) => [pick, anyStrength].some((form) => isDeepStrictEqual(each, form)))) {
            expect(listed).toContainEqual(pick);
          }
          now = uninterrupted(now, pick).state;
        }
        expect(barbarossa.view(now, other(side))).toEqual(barbarossa.view(whole.state, other(side)));
      }
    }
  });
  expect([...accepted]).toEqual(
    expect.arrayContaining(['move', 'overrun', 'attack', 'retreat', 'advance', 'place', 'rebuild']),
  );
});

test('no step appears, vanishes or changes hex without an event that says so', () => {
  forGames(60, 400, (moments, scenario) => {
    const fullSteps = (id) => scenario.counters.units.find((each) => each.id === id)?.strengths.length ?? 1;
    for (const { state, result } of moments) {
      const told = new Map(unitsOf(state).map(({ id, hex, steps }) => [id, { hex, steps }]));
      const change = (id, changes) => told.set(id, { ...told.get(id), ...changes });
      for (const event of result.events) {
        const { type, unit, hex } = event;
        if (type === 'moved') for (const id of event.units) change(id, { hex: event.to });
        if (type === 'retreated' || type === 'advanced') change(unit, { hex: event.to });
        if (type === 'step-lost') change(unit, { steps: told.get(unit).steps - 1 });
        if (type === 'restored') change(unit, { steps: told.get(unit).steps + 1 });
        if (type === 'eliminated' || type === 'leader-withdrawn') expect(told.delete(unit)).toBe(true);
        if (type === 'placed') change(unit, { hex, steps: fullSteps(unit) });
        if (type === 'rebuilt' && event.steps > 0) change(unit, { hex, steps: event.steps });
      }
      const { waiting, eliminated } = result.state;
      const onMap = unitsOf(result.state);
      expect(new Map(onMap.map(({ id, hex, steps }) => [id, { hex, steps }]))).toEqual(told);
      const everyCounter = [
        ...onMap.filter(({ kind }) => kind !== 'leader').map(({ id }) => id),
        ...waiting,
        ...eliminated,
      ];
      expect(everyCounter.sort()).toEqual(scenario.counters.units.map(({ id }) => id).sort());
    }
  });
});

test('6.6 stacking holds whenever a phase has ended, and enemies never share a hex', () => {
  let ended = 0;
  forGames(60, 400, (moments) => {
    for (const { result } of moments) {
      const { axis, soviet } = result.state.units;
      expect(axis.filter(({ hex }) => soviet.some((enemy) => enemy.hex === hex))).toEqual([]);
      const [last, ...earlier] = result.events.filter(({ type }) => type === 'phase-begun').reverse();
      // A position may start overstacked, and its first phase begins with the opening command.
      if (
        !last ||
        (earlier.length === 0 &&
          last.turn === result.state.scenario.start.turn &&
          last.phase === result.state.scenario.start.phase)
      )
        continue;
      ended++;
      for (const label of LABELS) {
        const stack = [...axis, ...soviet].filter(({ hex }) => hex === label);
        const others = stack.filter(({ kind }) => kind === 'leader' || kind === 'supply-centre');
        const allies = new Set(
          stack.map(({ nation }) => nation).filter((nation) => nation !== 'german' && nation !== 'soviet'),
        );
        if (stack.length - others.length > 2 || others.length > 1 || allies.size > 1)
          expect.fail(`${label} is overstacked`);
      }
    }
  });
  expect(ended).toBeGreaterThan(500);
});

test('a save at any moment opens, and plays on the same', () => {
  forGames(12, 200, (moments) => {
    for (const { state, command, result } of moments) {
      const loaded = right(barbarossa.load(barbarossa.save(state)));
      expect(JSON.stringify(right(barbarossa.apply(loaded, viaJson(command))))).toBe(JSON.stringify(result));
      expect(State.is(result.state) && Command.is(command) && result.events.every(Event.is)).toBe(true);
    }
  });
});

test('a state imagined from a view gives the same view, commands and previews, and holds other dice', () => {
  forGames(12, 150, (moments, scenario) => {
    for (const { state, command } of moments) {
      for (const side of barbarossa.sides) {
        const view = viaJson(barbarossa.view(state, side));
        const imagined = right(barbarossa.imagine(scenario, view, 'imagined'));
        const seen = (each) =>
          JSON.stringify([barbarossa.view(each, side), optionsOf(each), barbarossa.preview(each, command)]);
        expect(seen(imagined)).toBe(seen(state));
        expect(View.is(view)).toBe(true);
        expect(JSON.stringify(view)).not.toMatch(/secret-|"dice":\{|"s0"|"legend"/);
      }
    }
  });
});

test('no sequence of listed commands comes back to a position, and every game ends', () => {
  forGames(15, 20_000, (moments, _, start) => {
    const seen = new Set();
    let last = start;
    for (const { result } of moments) {
      const { pending, agenda, ...position } = barbarossa.view((last = result.state), 'referee');
      const key = JSON.stringify([position, agenda.tasks, agenda.answers]);
      expect(seen.has(key)).toBe(false);
      seen.add(key);
    }
    expect(barbarossa.outcome(last)).toBeDefined();
  });
});

test('a seeded game goes exactly as a manual one that is given the same rolls', () => {
  forGames(30, 200, (moments, scenario, start) => {
    if (barbarossa.save(start).includes('"manual"')) return;
    let manual = right(barbarossa.setup(scenario, { dice: 'manual' }));
    for (const { command, result } of moments) {
      /** Every way in which chance could answer, as far as the events agree with the seeded game's. */
      const ways = ({ state, events }) => {
        if (!isDeepStrictEqual(events, result.events.slice(0, events.length))) return [];
        if (barbarossa.pending(state)[0]?.side !== 'chance')
          return events.length === result.events.length ? [state] : [];
        return optionsOf(state).flatMap((answer) => {
          const next = right(barbarossa.apply(state, answer));
          return ways({ state: next.state, events: [...events, ...next.events] });
        });
      };
      const positionOf = ({ agenda, dice, scenario: _, ...position }) => position;
      manual = ways(right(barbarossa.apply(manual, command))).find((each) =>
        isDeepStrictEqual(positionOf(each), positionOf(result.state)),
      );
      expect(manual).toBeDefined();
    }
  });
});
