import { isRight } from 'fp-ts/lib/Either.js';
import { doomsdayBot, randomBot } from 'hexcounter/bots';
import {
  army,
  brigade,
  corps,
  division,
  doomsday,
  type Side,
  type Sketch,
  type State,
  supply,
} from 'hexcounter/doomsday';
import { askBot, playMatch, seatAt } from 'hexcounter/tools';
import { expect, test } from 'vitest';

const fuldaGap = doomsday.scenarios['fulda-gap'];
const BOTH = { pact: doomsdayBot, nato: doomsdayBot };

function valueOf(result) {
  if (!isRight(result)) throw new Error(JSON.stringify(result.left));
  return result.right;
}

/** The bots play a sketch until its phase is over. */
function playPhase(sketch: Sketch) {
  const start: State = valueOf(doomsday.setup(valueOf(doomsday.sketch(sketch)), { seed: 'bot' }));
  const turns = [];
  for (const turn of playMatch(doomsday, start, BOTH, 'bot')) {
    turns.push(turn);
    if (turn.state.phase !== start.phase) break;
  }
  const state: State = turns.at(-1).state;
  const commands = turns.map(({ command }) => command);
  return {
    state,
    commands,
    attacks: commands.filter(({ type }) => type === 'attack'),
    unit: (id: string) => [...state.units.pact, ...state.units.nato].find((unit) => unit.id === id),
  };
}

function playOut(bots, seed: string) {
  const start: State = valueOf(doomsday.setup(fuldaGap, { seed }));
  const match = playMatch(doomsday, start, bots, seed);
  let [state, next] = [start, match.next()];
  for (; !next.done; next = match.next()) state = next.value.state;
  expect(next.value).toBeUndefined();
  return state;
}

const tanks = (id: string, hex: string, more = {}) => division(id, hex, { hq: 'Army', primary: 'T80', ...more });

test('a division takes an empty objective', () => {
  const { unit } = playPhase({ units: [army('Army', '0905'), tanks('A', '0805')], objectives: [{ hex: '0403' }] });
  expect(unit('A').hex).toBe('0403');
});

test('two divisions take two objectives, and do not overstack', () => {
  const { unit } = playPhase({
    units: [army('Army', '0905'), tanks('A', '0805'), tanks('B', '0806')],
    objectives: [{ hex: '0505' }, { hex: '0508' }],
  });
  expect([unit('A').hex, unit('B').hex].sort()).toEqual(['0505', '0508']);
});

test('a division stops short of an objective where it would have no line', () => {
  const { state, unit } = playPhase({
    units: [army('Army', '1005', { range: 3 }), tanks('A', '0905')],
    objectives: [{ hex: '0405' }],
    sites: { sourceRange: 1 },
  });
  expect(unit('A').hex).toMatch(/^07/);
  expect(supply(state, 'pact').map(({ cutOff }) => cutOff)).not.toContain(true);
});

test('a division attacks a weak brigade on an objective', () => {
  const { attacks } = playPhase({
    units: [army('Army', '0905'), tanks('A', '0605'), brigade('X', '0505', { size: 1 })],
    objectives: [{ hex: '0505' }],
  });
  expect(attacks).toMatchObject([{ unit: 'A', hex: '0505', attack: 'deliberate' }]);
});

test('a brigade does not attack a division of three times its size', () => {
  const { attacks, commands } = playPhase({
    phase: 'nato-activation',
    units: [corps('V', '0105'), brigade('X', '0505', { size: 2 }), division('A', '0605')],
    objectives: [{ hex: '0605' }],
  });
  expect(commands).toContainEqual({ type: 'activate', side: 'nato', unit: 'X' });
  expect(attacks).toEqual([]);
});

test('a brigade garrisons a threatened city, and deploys in it', () => {
  const { unit } = playPhase({
    phase: 'nato-activation',
    places: { Fulda: '0505' },
    units: [corps('V', '0105'), brigade('X', '0305'), division('A', '0805')],
    objectives: [{ hex: '0505' }],
  });
  expect(unit('X')).toMatchObject({ hex: '0505', terrain: 'city' });
});

test('a disrupted division rallies', () => {
  const { commands } = playPhase({ units: [army('Army', '0905'), tanks('A', '0805', { morale: 'disrupted' })] });
  expect(commands).toContainEqual({ type: 'rally', side: 'pact', unit: 'A' });
});

test.each<Side>(['pact', 'nato'])('as %s it beats the random bot in the Fulda Gap', { timeout: 60_000 }, (side) => {
  const bots = { pact: randomBot, nato: randomBot, [side]: doomsdayBot };
  expect(['a', 'b', 'c'].map((seed) => playOut(bots, seed).outcome?.winner)).toEqual([side, side, side]);
});

test('its commands are accepted in the positions that random play leaves it', { timeout: 60_000 }, () => {
  const fitful = (seat) => (seat.random() < 0.3 ? randomBot(seat) : doomsdayBot(seat));
  expect(playOut({ pact: fitful, nato: fitful }, 'fitful').outcome).not.toBeNull();
});

test('with only the view it gives the commands that it gives at the host’s table', { timeout: 60_000 }, () => {
  let state: State = valueOf(doomsday.setup(fuldaGap, { seed: 'view' }));
  const kinds = new Set<string>();
  for (const turn of playMatch(doomsday, state, BOTH, 'view')) {
    const { side } = turn.command;
    const view = JSON.parse(JSON.stringify(doomsday.view(state, side)));
    expect(valueOf(askBot(doomsdayBot, { game: doomsday, scenario: fuldaGap, view, side }, 'view'))).toEqual(
      turn.command,
    );
    kinds.add(seatAt(doomsday, state, side, 'view').decision.kind);
    state = turn.state;
    if (state.turn > 1) break;
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['air-allocation', 'supply', 'movement', 'combat-support']));
});
