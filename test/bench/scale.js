// How costs grow with the size of a game, and with its length.
import * as barbarossa from 'hexcounter/barbarossa';
import * as doomsday from 'hexcounter/doomsday';
import { playOut, replay, right, statesOf } from './games.js';
import { finding, rounded, sideBySide } from './measure.js';
import { positionOf, sizesOf, TURNS } from './positions.js';

const SUPPLY = { barbarossa: barbarossa.supply, doomsday: doomsday.supply };
const MOVERS = 10;

function worksAt(game, size) {
  const { scenario, options, opening, steps } = positionOf(game, size);
  const start = replay(game, { start: right(game.setup(scenario, options)), commands: opening });
  const { side } = game.pending(start)[0];
  // Each move ends with its step, and has whatever selection or activation must come before it.
  const moves = steps.slice(0, MOVERS).map(({ unit, hex }) => {
    const [{ commands }] = right(game.plans(start, side, [unit], hex));
    const before = commands.slice(
      0,
      commands.findLastIndex(({ type }) => type === 'move'),
    );
    return [before.reduce((state, command) => right(game.apply(state, command)).state, start), commands[before.length]];
  });
  let made = 0;
  const fresh = () => ({
    ...start,
    units: Object.fromEntries(game.sides.map((each) => [each, [...start.units[each]]])),
  });
  return {
    'a move': () => moves.map(([state, command]) => right(game.apply(state, command))).length,
    // A new title makes it a new scenario, which is checked and compiled afresh.
    'set-up': () => (right(game.setup({ ...scenario, title: `Bench ${made++}` }, options)), 1),
    'a save': () => (game.save(start), 1),
    ...(SUPPLY[game.id] && { supply: () => (SUPPLY[game.id](fresh(), side), 1) }),
  };
}

export function size(game) {
  const [small, large] = sizesOf(game).map((each) => worksAt(game, each));
  return Object.keys(small).map((work) => {
    const [, { us, times }] = sideBySide([small[work], large[work]], 150);
    const most = work === 'a move' ? 3 : 12;
    const figure = `${rounded(times)}× (${rounded(us)} µs)`;
    return finding(`Ten times the hexes and units: ${work}`, game.id, figure, `${most}× or less`, times <= most);
  });
}

const [EARLY, LATE, WINDOW] = [100, 20_000, 100];
/** Positions differ as a game goes on, so equal costs are taken to be those within this ratio. */
const ALIKE = 1.5;

const MARCHING = new Set(['move', 'select', 'activate', 'activate-hq', 'refresh-hq']);

/** The armies march for as long as they can and fight only when they must, so that the game lasts. */
function marching(legal, { decline }) {
  const marches = legal.filter(({ type }) => MARCHING.has(type));
  return marches.length > 0 ? marches : decline ? [decline] : legal;
}

/** A few units make too few commands in ASL's 99 turns, and Doomsday's units move only as their many HQs are activated. */
const longGameOf = (game) =>
  game.id === 'doomsday'
    ? {
        scenario: { ...game.scenarios.campaign, victory: { origin: 'stand-in', lastTurn: TURNS } },
        options: { seed: 'bench' },
      }
    : positionOf(game, sizesOf(game)[game.id === 'asl' ? 1 : 0]);

export function length(game) {
  const { scenario, options } = longGameOf(game);
  const start = right(game.setup(scenario, options));
  const commands = playOut(game, start, 'long', LATE + 10 * WINDOW, marching);
  const states = statesOf(game, { start, commands });
  const moves = commands.flatMap(({ type }, at) => (type === 'move' ? [at] : []));
  const [early, late] = [moves.filter((at) => at >= EARLY).slice(0, WINDOW), moves.slice(-WINDOW)];
  const applying = (some) => () => some.map((at) => game.apply(states[at], commands[at])).length;
  const [, { times }] = sideBySide([applying(early), applying(late)], 150);
  const figure = `${rounded(times)}× (by command ${commands.length.toLocaleString('en')})`;
  return [
    finding(
      'A late move, to an early one',
      game.id,
      figure,
      `1×, within ${ALIKE}×`,
      times <= ALIKE && commands.length >= LATE,
    ),
  ];
}
