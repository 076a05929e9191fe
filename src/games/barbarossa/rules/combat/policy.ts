// Section 10 as a policy of the close combat system. The roll, the losses, retreats and advances all consult it.
import { bar } from '../../../../core/citation.js';
import { houseKey } from '../../../../core/house.js';
import { isFull } from '../../../../systems/close-combat/losses.js';
import type { CloseCombatPolicy } from '../../../../systems/close-combat/state.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { boardOf, theatreOf } from '../../theatre.js';
import { type Bar, type Barbarossa, swap } from '../../types.js';
import { barsEntry } from '../entry.js';
import { barsStacking } from '../stacking.js';
import { costFor } from '../terrain.js';
import { isCombatUnit } from '../units.js';
import { isOpenTo } from '../zoc.js';
import { shifts } from './shifts.js';

export type Policy = CloseCombatPolicy<Unit, RuleId>;
type Terms = Barbarossa['policies']['closeCombat']['subject'];
type Ground = ReturnType<Policy['ground']>;

const ENEMY_ZONE: Bar = bar(
  'enemy-zone',
  '10.6.4',
  'cannot retreat into an enemy zone of control with no friend in it',
);

function retreatGround(state: State, unit: Unit): Ground {
  const cost = costFor(state, unit);
  return {
    bars(from, direction, to) {
      const terrain = cost(from, direction, to);
      return typeof terrain === 'number'
        ? (barsEntry(state, unit, to) ?? (isOpenTo(state, unit.side, to) ? undefined : ENEMY_ZONE))
        : { ...terrain, rule: '10.6.5' };
    },
    barsStop: (hex) => barsStacking(state, unit, hex, '10.6.3'),
  };
}

/** Zones of control play no part (10.7.5). */
function advanceGround(state: State, unit: Unit): Ground {
  const cost = costFor(state, unit);
  return {
    bars(from, direction, to) {
      const terrain = cost(from, direction, to);
      return typeof terrain === 'number' ? barsEntry(state, unit, to) : { ...terrain, rule: '10.7.4' };
    },
    barsStop: (hex) => barsStacking(state, unit, hex, '6.3'),
  };
}

/** Combat units that have lost nothing go first (10.5.2). After them a leader may be given up, but need not be. */
const isFresh = (unit: Unit): boolean => isCombatUnit(unit) && isFull(unit);

const ADVANCE: Policy['advanceLength'] = { retreated: 1, eliminated: 2 }; // 10.7.1
const CITE: Policy['cite'] = { roll: '10.3.7', losses: '10.5.1', retreat: '10.6.2', advance: '10.7.1' };

const bookCombat = (state: State, terms: Terms): Policy => ({
  board: boardOf(state),
  table: theatreOf(state).results[terms.side], // 10.3.1
  shifts: ({ attackers, defenders }) => shifts(state, terms, attackers, defenders),
  ground: (unit, { stage }) => (stage === 'advance' ? advanceGround : retreatGround)(state, unit),
  losesFirst: isFresh,
  mayHold: true, // 10.6.1
  retreatLength: 2, // 10.6.2
  advanceLength: ADVANCE,
  cite: CITE,
});

export const combatPolicy = (state: State, terms: Terms): Policy =>
  swap(state, 'closeCombat', bookCombat(state, terms), terms);

/** The book's rule for a term of the policy, unless a house rule has changed that term. */
export function ruleOn(state: State, terms: Terms, term: keyof Policy, rule: RuleId): RuleId {
  if (!houseKey(state)) return rule;
  const book = bookCombat(state, terms);
  return swap(state, 'closeCombat', book, terms)[term] === book[term] ? rule : 'house';
}
