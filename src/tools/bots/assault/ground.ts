// What a hex is worth to a unit: how near its goal it is, what it could hit from there, and what could hit it.
import { sum } from '../../../core/lists.js';
import { boardOf, cardOf } from '../../../games/assault/theatre.js';
import { diceValue } from '../../../games/assault/rules/fire/dice.js';
import { coverOf } from '../../../games/assault/rules/fire/spotting.js';
import { enemiesIn, hexOf, isArtillery, rangeBetween } from '../../../games/assault/rules/units.js';
import type { State, Unit } from '../../../games/assault/state.js';
import { enemyOf } from '../../../games/assault/terms.js';
import { type Goal, turnsLeft, turnsTo } from './goals.js';
import { meleeWorth, threat } from './odds.js';
import { best } from '../choosing.js';

// All in point values, as shots are.
const A_TURN_NEARER = { take: 3, dig: 8, cross: 12, support: 2 };
const ARRIVING = { take: 4, dig: 8, cross: 20, support: 0 };
/** For standing where a friend has to go, and for being held in close combat on the way to a crossing. */
const [IN_THE_WAY, HELD_UP] = [6, 8];
/** With no turn to spare, getting there counts so many times more. */
const HASTE = 3;
const [FIELD_OF_FIRE, DANGER, COVER] = [0.5, 0.35, 0.1];
/** A supporting unit is content within so many hexes of its goal. */
const NEAR = { gun: 6, other: 2 };

const enemiesOf = (state: State, { side }: Pick<Unit, 'side'>): Unit[] =>
  state.units[enemyOf(side)].filter(({ carrier }) => carrier === null);

export const nearestEnemy = (state: State, unit: Unit): Unit | undefined =>
  best(enemiesOf(state, unit), (enemy) => -rangeBetween(state, unit, enemy));

export const bestThreat = (state: State, unit: Unit, enemies = enemiesOf(state, unit)): number =>
  enemies.reduce((most, enemy) => (enemy.melee ? most : Math.max(most, threat(state, unit, enemy))), 0);

/** The worst shot counts in full. The others have other targets too. */
function danger(state: State, unit: Unit, enemies: readonly Unit[]): number {
  const shots = enemies.map((enemy) => (enemy.melee ? 0 : threat(state, enemy, unit)));
  return (3 * Math.max(0, ...shots) + sum(shots)) / 4;
}

export type Ground = (label: string) => number;

/** The worth of any hex to a unit that has this goal. */
export function groundFor(state: State, unit: Unit, { hex: goal, task, reserved = [] }: Goal): Ground {
  const [board, enemies, turnsFrom] = [boardOf(state), enemiesOf(state, unit), turnsTo(state, unit, goal)];
  const near = task === 'support' ? NEAR[isArtillery(state, unit) ? 'gun' : 'other'] / cardOf(state, unit).movement : 0;
  const spare = turnsLeft(state) - turnsFrom(hexOf(state, unit));
  const haste = spare < 2 && !isArtillery(state, unit) ? HASTE : 1;
  return (label) => {
    const [hex, there] = [board.hex(label), { ...unit, hex: label }];
    const progress = (hex === goal ? ARRIVING[task] : 0) - A_TURN_NEARER[task] * Math.max(near, turnsFrom(hex));
    const opponents = enemiesIn(state, unit, label);
    const fighting =
      opponents.length > 0
        ? Math.min(...opponents.map((enemy) => meleeWorth(state, unit, enemy)))
        : FIELD_OF_FIRE * bestThreat(state, there, enemies) - DANGER * danger(state, there, enemies);
    const isHeldUp = opponents.length > 0 && task === 'cross' && hex !== goal;
    const nuisance = isHeldUp ? HELD_UP : opponents.length === 0 && reserved.includes(hex) ? IN_THE_WAY : 0;
    return haste * progress + fighting - nuisance + COVER * diceValue(coverOf(state, there));
  };
}
