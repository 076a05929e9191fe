// What each of the six systems needs to know of Mill Race.
import { bar, boardOf, describeProblem, enemiesOf, halve, shift, traceSight, unitsOf, when } from 'hexcounter';
import type { Bar, Checked, Hex, Obstacle, Reckoning } from 'hexcounter';
import { atMost, byTable, controllers, parseFireTable, parseResultsTable, strengthOf } from 'hexcounter/systems';
import type * as systems from 'hexcounter/systems';
import { type Rule, type State, swapped, type Unit } from './terms.js';

function valid<A>(table: Checked<A>): A {
  if (table._tag === 'Left') throw new Error(table.left.map(describeProblem).join('\n'));
  return table.right;
}

/** Two dice, from 7 or less to 10 or more, against a firepower of 1, 2 or 4. */
const FIRE_TABLE = valid(
  parseFireTable({ dice: [6, 6], columns: [1, 2, 4], firstRow: 7, rows: ['- - -', '- - H', '- H H', 'H H H'] }),
);

/** A line for each face of the die, from 1-2 to 3-1: the attacker's losses, the defender's, and R for a retreat. */
const ASSAULTS = [
  '2/0  1/0  1/0  1/1',
  '1/0  1/0  1/1  0/0R',
  '1/0  1/1  0/0R 0/1R',
  '1/0  0/0R 0/1R 0/1R',
  '1/1  0/0R 0/1R 0/2R',
  '0/0R 0/1R 0/2R 0/2R',
];
const ASSAULT_TABLE = valid(parseResultsTable(ASSAULTS, -1, 2));

const LAKE = bar('lake', '2.2', 'cannot enter a lake');
const ENEMY = bar('enemy-occupied', '2.2', 'cannot enter an enemy hex');
const STOP = bar('enemy-zone', '3.1', 'must stop in an enemy zone of control');
const NO_SHELLS = bar('out-of-supply', '5.2', 'cannot fire while out of supply');
const NO_RETREAT = bar('enemy-zone', '7.3', 'cannot retreat into an enemy zone of control');

const isCover = (state: State, hex: Hex): boolean => ['wood', 'mill'].includes(boardOf(state).terrain(hex));

function zoc(state: State): systems.ZocPolicy<Unit, Rule> {
  const board = boardOf(state);
  return { board, rule: '3.1', projects: (_unit, _from, _direction, to) => board.terrain(to) !== 'wood' };
}

const isInEnemyZone = (state: State, side: string, hex: Hex): boolean =>
  controllers(zoc(state), enemiesOf(state, side), boardOf(state).label(hex)).length > 0;

function barsEntry(state: State, side: string, hex: Hex): Bar<Rule> | undefined {
  const board = boardOf(state);
  if (board.terrain(hex) === 'lake') return LAKE;
  return enemiesOf(state, side).some((enemy) => enemy.hex === board.label(hex)) ? ENEMY : undefined;
}

export const allowance = (_: State, unit: Unit): Reckoning<Rule> =>
  halve('allowance', unit.movement, [when(unit.unsupplied === true, '5.2', 'out of supply')]);

export function movement(state: State, unit: Unit): systems.MovementPolicy<Rule> {
  const board = boardOf(state);
  const policy: systems.MovementPolicy<Rule> = {
    board,
    step: (_from, _direction, to) => barsEntry(state, unit.side, to) ?? (board.terrain(to) === 'wood' ? 2 : 1),
    halts: (hex) => (isInEnemyZone(state, unit.side, hex) ? STOP : undefined),
    cite: { step: '2.1', allowance: '2.1', map: '2.2' },
  };
  return swapped(state, 'movement', policy, unit);
}

export const stacking = (state: State): systems.StackingPolicy<Unit, Rule> => ({
  board: boardOf(state),
  rule: '4.1',
  limits: [atMost('4.1', 'two units', 2, () => 1)],
});

export function supply(state: State): systems.SupplyPolicy<Unit, Rule> {
  const board = boardOf(state);
  // Any unit in a hex that `barsEntry` allows is a friend.
  const isHeldOpen = (hex: Hex): boolean =>
    state.readings.friendsInZones === 'open' && unitsOf(state).some((unit) => unit.hex === board.label(hex));
  const network = (side: string): systems.SupplyNetwork => ({
    sources: board.hexes.filter((hex) => hex % board.columns === (side === 'red' ? 0 : board.columns - 1)),
    isOpen: (hex) => !barsEntry(state, side, hex) && (isHeldOpen(hex) || !isInEnemyZone(state, side, hex)),
    step: () => 1,
  });
  return { board, rule: '5.1', network };
}

export function fire(state: State): systems.FirePolicy<Unit, systems.TableResult<Rule>, systems.Band, Rule> {
  const board = boardOf(state);
  const cover = { rule: '6.3', reason: 'cover', of: 'roll', op: 'add', value: -1 } as const;
  const obstacle = (hex: Hex): Obstacle => ({ height: 0, blocks: isCover(state, hex), hindrance: 0 });
  return {
    board,
    weapon: ({ range }) => ({ bands: [{ upTo: range }] }),
    sight: (from, to) => traceSight({ board, eye: () => 0, obstacle, blockedAt: 1 }, from, to),
    bars: ({ unsupplied }) => (unsupplied ? NO_SHELLS : undefined),
    resolve: (aims, target) =>
      byTable<Rule>({
        table: FIRE_TABLE,
        firers: aims.map(({ firer }) => ({ firepower: strengthOf(firer) })),
        modifiers: isCover(state, board.hex(target.hex)) ? [cover] : [],
      }),
    affect: (target, { cell }) =>
      cell === 'H'
        ? { effect: 'hit', rule: '6.1', target: target.steps > 1 ? { ...target, steps: target.steps - 1 } : null }
        : { effect: 'miss', rule: '6.1', target },
    cite: { fire: '6.1', range: '6.2', sight: '6.2', roll: '6.1' },
  };
}

export function assault(state: State): systems.CloseCombatPolicy<Unit, Rule> {
  const board = boardOf(state);
  return {
    board,
    table: ASSAULT_TABLE,
    shifts: ({ hex }) => shift(-1, when(isCover(state, board.hex(hex)), '6.3', 'cover')),
    ground: ({ side }) => ({
      bars: (_from, _direction, to) =>
        barsEntry(state, side, to) ??
        (side !== state.phasing && isInEnemyZone(state, side, to) ? NO_RETREAT : undefined),
      barsStop: () => undefined,
    }),
    mayHold: false,
    retreatLength: 1,
    advanceLength: { retreated: 1, eliminated: 1 },
    cite: { roll: '7.2', losses: '7.2', retreat: '7.3', advance: '7.4' },
  };
}
