// 3.4, 3.7.3, 7.4.2: what a step costs, in sixths of a point, and where it cannot be taken.
import { bar } from '../../../../core/citation.js';
import { houseAdditions, houseKey } from '../../../../core/house.js';
import { joined } from '../../../../core/lists.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Direction } from '../../../../hex/layout.js';
import { type MovementPolicy, type MovementState, shortOfPoints } from '../../../../systems/movement/movement.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { enemyOf, inPoints, type Mode, MP } from '../../terms.js';
import { theatreOf, waysNow } from '../../theatre.js';
import { type Bar, type Doomsday, type Modifier, swap } from '../../types.js';
import type { Post } from '../posts.js';
import { prohibited, specialCosts } from '../special.js';
import { costToLeave } from '../weapons/chemicals.js';
import { hqPresence, isInEnemyZone, unitPresence } from '../zoc.js';
import type { Mover } from './mover.js';
import { SEGMENT_RULES } from './terms.js';

export type Policy = MovementPolicy<RuleId>;

const NEUTRAL = bar('neutral', '17.0', 'cannot enter Switzerland or Austria');
const PROHIBITED = bar('prohibited-terrain', '3.4.3', 'cannot enter or cross prohibited terrain');
const ENEMY_UNIT = bar('enemy-occupied', '3.4.1', 'cannot enter a hex that holds an enemy unit');
const ENEMY_HQ = bar('enemy-occupied', '12.3', 'cannot enter the hex of an enemy HQ, which only a unit displaces');
const BONUS_ZONE = bar('enemy-zone', '7.6', 'cannot enter an enemy zone of control in bonus movement');
const ZONE_TO_ZONE = bar(
  'zone-to-zone',
  '3.4.3',
  'lacks the points, and has no one-hex move from one enemy zone to another',
);
const NO_DEPLOYMENT = bar(
  'no-deployment',
  '3.4.3',
  'lacks the points, and has no one-hex move to where it cannot deploy',
);
const INTO_FALLOUT = bar('fallout', '10.3.5', 'is displaced if it enters fallout');
const PAST_THE_FRONT = {
  nato: bar('past-the-front', '7.5.4', 'cannot move east of the easternmost NATO force in reserve movement'),
  pact: bar('past-the-front', '7.5.4', 'cannot move west of the westernmost Warsaw Pact force in reserve movement'),
};

const ACTIONS = { 'cross-country': ['move'], 'road-column': ['move', 'road-column'] } as const;

export const isFallout = (state: State, hex: Hex): boolean => waysNow(state).fallout[hex] === 1;

export function costsIn(state: State, mode: Mode): Uint8Array {
  const { overland, inColumn } = waysNow(state);
  return mode === 'road-column' ? inColumn : overland;
}

/** The cost of a step by the map alone, or what bars it whatever the segment. */
export function groundFor(state: State, force: Post, mode: Mode): Policy['step'] {
  const { isNeutral } = theatreOf(state);
  const costs = costsIn(state, mode);
  const enemies = unitPresence(state, enemyOf(force.side));
  const enemyHqs = force.isHq ? hqPresence(state, enemyOf(force.side)) : undefined;
  const hasSpecial = state.scenario.special !== undefined;
  return (from, direction, to) => {
    const cost = costs[from * 6 + direction];
    if (!cost) return isNeutral(to) ? NEUTRAL : PROHIBITED;
    if (enemies.holds(to)) return ENEMY_UNIT;
    if (enemyHqs?.holds(to)) return ENEMY_HQ;
    return (hasSpecial ? prohibited(state, force, to, ACTIONS[mode]) : undefined) ?? cost;
  };
}

/** 11.3 */
export const isSluggish = ({ force, segment }: Mover): boolean =>
  force.lowMorale === true && segment.kind === 'exploitation';

/** 18.1 */
export const chemicalCost = (state: State, force: Post, hex: Hex): number =>
  force.isHq || state.chemicals.length === 0 ? 0 : costToLeave(state, theatreOf(state).board.label(hex));

function bookPolicy(state: State, mover: Mover, mode: Mode): Policy {
  const { force, segment } = mover;
  const { kind, front, side } = segment;
  const { board, column, terrains } = theatreOf(state);
  const ground = groundFor(state, force, mode);
  const morale = isSluggish(mover) ? MP : 0;
  const hasSpecial = state.scenario.special !== undefined;
  return {
    board,
    inPoints,
    cite: { step: '3.4.1', allowance: SEGMENT_RULES[kind], map: '1.1' },
    step(from, direction, to) {
      let cost = ground(from, direction, to);
      if (typeof cost !== 'number') return cost;
      if (front !== null && (side === 'nato' ? column(to) > front : column(to) < front)) return PAST_THE_FRONT[side];
      if (isInEnemyZone(state, side, to, force.id)) {
        if (kind === 'bonus') return BONUS_ZONE;
        cost += MP;
      }
      if (hasSpecial) for (const { value } of specialCosts(state, force, to)) cost += value * MP;
      return cost + morale + chemicalCost(state, force, from);
    },
    halts: (hex) => (force.isHq && isFallout(state, hex) ? INTO_FALLOUT : undefined),
    minimumMove: kind !== 'exploitation',
    barsMinimumMove(from, to) {
      if (isInEnemyZone(state, side, from, force.id) && isInEnemyZone(state, side, to, force.id)) return ZONE_TO_ZONE;
      const rows = terrains(to);
      return rows.length > 0 && rows.every(({ noDeployment }) => noDeployment) ? NO_DEPLOYMENT : undefined;
    },
  };
}

export function policyOf(state: State, mover: Mover, mode: Mode): Policy {
  const policy = bookPolicy(state, mover, mode);
  return houseKey(state) ? swap(state, 'movement', policy, { ...mover.force.stored, mode }) : policy;
}

function houseCosts(state: State, mover: Mover, mode: Mode, from: Hex, direction: Direction, to: Hex): Modifier[] {
  if (!houseKey(state)) return [];
  const priced = (policy: Policy): number | undefined => {
    const cost = policy.step(from, direction, to);
    return typeof cost === 'number' ? cost / MP : undefined;
  };
  return houseAdditions<Doomsday, 'movement'>(
    state,
    'movement',
    bookPolicy(state, mover, mode),
    { ...mover.force.stored, mode },
    'cost',
    priced,
  );
}

export const progressOf = ({ force, segment, move }: Mover): MovementState<RuleId> => ({
  name: force.name,
  hex: force.hex,
  allowance: segment.allowance,
  spent: move.spent,
  begun: move.spent > 0,
  halted: null,
});

export const barsPaying = ({ segment, move }: Mover, rule: RuleId, cost: number): Bar | undefined =>
  shortOfPoints({ cite: { allowance: rule }, inPoints }, { allowance: segment.allowance, spent: move.spent }, cost);

/** The road that a step goes by, in sixths; 0 if it goes by none. */
export const roadCost = (state: State, mode: Mode, from: Hex, direction: Direction): number =>
  mode === 'road-column' ? (waysNow(state).roads[from * 6 + direction] ?? 0) : 0;

/** What a river or canal adds to a step, which is nothing on a bridge. */
export const riverCost = (state: State, mode: Mode, from: Hex, direction: Direction): number =>
  (costsIn(state, mode)[from * 6 + direction] ?? 0) - (roadCost(state, mode, from, direction) || MP);

export const surcharge = (rule: RuleId, reason: string, sixths: number): Modifier[] =>
  sixths === 0 ? [] : [{ rule, reason, of: 'cost', op: 'add', value: sixths / MP }];

/** The rules behind what `policyOf` adds to the hex or the road, in movement points. Only a step that is taken needs them. */
export function surchargesOf(state: State, mover: Mover, mode: Mode, direction: Direction): Modifier[] {
  const { force } = mover;
  const { board, river } = theatreOf(state);
  const from = force.at;
  const to = board.neighbour(from, direction);
  const crossing = riverCost(state, mode, from, direction);
  return joined([
    crossing > 0 ? surcharge('3.4.1', river(from, direction)?.replace('-', ' ') ?? 'river', crossing) : [],
    surcharge('3.7.3', 'enemy zone of control', isInEnemyZone(state, force.side, to, force.id) ? MP : 0),
    surcharge('11.3', 'low morale', isSluggish(mover) ? MP : 0),
    surcharge('18.1', 'chemicals', chemicalCost(state, force, from)),
    specialCosts(state, force, to),
    houseCosts(state, mover, mode, from, direction, to),
  ]);
}
