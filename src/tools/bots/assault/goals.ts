// Where each unit is making for. It is worked out afresh from the position, and so changes as objectives fall.
import { memo } from '../../../core/memo.js';
import { battleOf, boardOf, cardOf, colourOf, type Theatre, theatreOf } from '../../../games/assault/theatre.js';
import { isClosed } from '../../../games/assault/rules/movement/terrain.js';
import {
  hexOf,
  isArtillery,
  isInfantry,
  isTank,
  passengersOf,
  standingIn,
} from '../../../games/assault/rules/units.js';
import type { State, Unit } from '../../../games/assault/state.js';
import { enemyOf, type Side } from '../../../games/assault/terms.js';
import type { Hex } from '../../../hex/grid.js';
import { cheapest, type Found } from '../../../hex/search.js';
import { best } from '../choosing.js';
import { kept } from './kept.js';

export interface Goal {
  readonly hex: Hex;
  /** To stand in the hex, to fight near it, to dig in there, or to go through it and so score. */
  readonly task: 'take' | 'support' | 'dig' | 'cross';
  /** The hexes to leave free for others. */
  readonly reserved?: readonly Hex[];
}

/** Where there is no way, a hex as the crow flies counts as so many movement points. */
const NO_WAY = 10;
/** An objective needs a guard while an enemy is within so many turns of it. */
const WARNING = 2;

const routesOf = memo<Theatre, Map<string, Found>>(() => new Map());

/** How many turns a unit would take from any hex to the goal, by the ground alone. */
export function turnsTo(state: State, unit: Pick<Unit, 'card'>, goal: Hex): (from: Hex) => number {
  const theatre = theatreOf(state);
  const { gait, movement } = cardOf(state, unit);
  const routes = kept(routesOf(theatre), `${gait} ${goal}`, () =>
    cheapest(theatre.board, [goal], (nearer, _way, further) => {
      const cost = theatre.terrain(nearer).costs[gait];
      return theatre.terrain(further).costs[gait] === 'closed' ? Infinity : cost === 'closed' ? 1 : cost;
    }),
  );
  return (from) => (routes.reaches(from) ? routes.cost(from) : NO_WAY * theatre.board.distance(from, goal)) / movement;
}

export const turnsLeft = (state: State): number => battleOf(state).turns - Math.max(1, state.turn) + 1;

export const isLeaving = (state: State, side: Side): boolean => {
  const { victory } = battleOf(state);
  return victory.type === 'exit' && victory.of === colourOf(state, side);
};

/** The hexes that the battle is about. Without any, it is about the enemy. */
export function keyHexes(state: State, side: Side): Hex[] {
  const { victory, objectives } = battleOf(state);
  const labels =
    victory.type === 'exit' ? [victory.hex] : victory.type === 'bridge' ? [victory.bridge, victory.beyond] : objectives;
  return (labels.length > 0 ? labels : state.units[enemyOf(side)].map(({ hex }) => hex)).map(boardOf(state).hex);
}

function isSafe(state: State, side: Side, hex: Hex): boolean {
  const label = boardOf(state).label(hex);
  return (
    state.control.some((held) => held.hex === label && held.side === side) &&
    state.units[enemyOf(side)].every((enemy) => turnsTo(state, enemy, hex)(hexOf(state, enemy)) > WARNING)
  );
}

/** Gives each hex a unit of its own, the quickest pairs first. */
function pairOff(state: State, units: readonly Unit[], hexes: readonly Hex[], task: Goal['task']): [string, Goal][] {
  const pairs = units
    .flatMap((unit) =>
      hexes
        .filter((hex) => !isClosed(state, unit, hex))
        .map((hex) => ({ id: unit.id, hex, turns: turnsTo(state, unit, hex)(hexOf(state, unit)) })),
    )
    .sort((one, other) => one.turns - other.turns);
  const given: [string, Goal][] = [];
  for (const { id, hex } of pairs)
    if (given.every(([other, goal]) => other !== id && goal.hex !== hex)) given.push([id, { hex, task }]);
  return given;
}

/** The units that an exit or a bridge gives work of their own (3.1). */
function errands(state: State, side: Side, units: readonly Unit[]): [string, Goal][] {
  const [{ victory }, board] = [battleOf(state), boardOf(state)];
  const crossing = (label: string, those: readonly Unit[]): [string, Goal][] =>
    those
      .filter(
        (unit) =>
          !unit.immobilised && turnsTo(state, unit, board.hex(label))(hexOf(state, unit)) <= turnsLeft(state) + 1,
      )
      .map(({ id }) => [id, { hex: board.hex(label), task: 'cross' }]);
  if (victory.type === 'exit' && isLeaving(state, side)) return crossing(victory.hex, units);
  if (victory.type !== 'bridge') return [];
  if (colourOf(state, side) === 'blue')
    return crossing(
      victory.beyond,
      units.filter((unit) => isTank(state, unit)),
    );
  const sappers = units.filter((unit) => unit.sapper && isInfantry(state, unit));
  const banks = board
    .neighbours(board.hex(victory.bridge))
    .filter((hex) => standingIn(state, side, board.label(hex)).every((unit) => !isArtillery(state, unit)));
  return pairOff(state, sappers, banks, 'dig');
}

export type Goals = (unit: Unit) => Goal;

export function goalsOf(state: State, side: Side): Goals {
  const board = boardOf(state);
  const units = state.units[side].filter(({ carrier }) => carrier === null);
  const goals = new Map(errands(state, side, units));
  const all = keyHexes(state, side);
  const open = all.filter((hex) => !isSafe(state, side, hex));
  // Nobody garrisons the side's own crossing, or a hex in which a sapper has to dig.
  const isKeptClear = (hex: Hex): boolean =>
    [...goals.values()].some((goal) => goal.task === 'cross' || goal.hex === hex);
  const takers = units.filter(
    (unit) =>
      !goals.has(unit.id) &&
      (all.includes(hexOf(state, unit)) ||
        !(isArtillery(state, unit) || unit.immobilised || passengersOf(state, unit).length > 0)),
  );
  for (const [id, goal] of pairOff(
    state,
    takers,
    open.filter((hex) => !isKeptClear(hex)),
    'take',
  ))
    goals.set(id, goal);
  const unmanned = open.filter(
    (hex) =>
      standingIn(state, side, board.label(hex)).length === 0 ||
      standingIn(state, enemyOf(side), board.label(hex)).length > 0,
  );
  const fronts = [unmanned, open, all].find((hexes) => hexes.length > 0) ?? [];
  const reserved = [...goals.values()].map(({ hex }) => hex);
  return (unit) => {
    const here = hexOf(state, unit);
    return (
      goals.get(unit.carrier ?? unit.id) ?? {
        hex: best(fronts, (hex) => -turnsTo(state, unit, hex)(here)) ?? here,
        task: 'support',
        reserved,
      }
    );
  };
}
