// What a blow is worth, in the point values of the units that it may be expected to destroy.
import { sum } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Components } from '../../../games/assault/components.js';
import { cardOf, type Theatre, theatreOf } from '../../../games/assault/theatre.js';
import { eachDie, strongestFirst } from '../../../games/assault/rules/fire/dice.js';
import { newStrike } from '../../../games/assault/rules/fire/fight.js';
import { directStrike } from '../../../games/assault/rules/fire/firing.js';
import { poolsOf } from '../../../games/assault/rules/fire/pools.js';
import { armourOf, closeDice } from '../../../games/assault/rules/fire/reckoning.js';
import { hindranceDice, sightBetween } from '../../../games/assault/rules/fire/sight.js';
import { chanceToSpot, coverOf, spottingOf } from '../../../games/assault/rules/fire/spotting.js';
import { bandsAgainst } from '../../../games/assault/rules/fire/targets.js';
import { hexOf, isInfantry, isVehicle, passengersOf } from '../../../games/assault/rules/units.js';
import type { State, Unit } from '../../../games/assault/state.js';
import type { Action } from '../../../games/assault/terms.js';
import type { Hex } from '../../../hex/grid.js';
import { bandAt } from '../../../systems/fire/range.js';
import { opposedChances, poolChances } from '../../../systems/fire/symbols.js';
import { kept } from './kept.js';

/** A suppression counts as half a point of damage, and a critical hit as two. */
const SYMBOLS = { C: 2, D: 1, S: 0.5 };

/** The damage to expect from attack dice against defence dice. */
const damageTable = memo((faces: Components['dice']) => {
  const rolls = new Map<string, ReturnType<typeof poolChances>>();
  const roll = (dice: string): ReturnType<typeof poolChances> =>
    kept(rolls, dice, () => poolChances(eachDie(dice).map((die) => faces[die])));
  const known = new Map<string, number>();
  const expected = (attack: string, defence: string): number =>
    kept(known, `${attack} ${defence}`, () =>
      defence !== strongestFirst(defence)
        ? expected(attack, strongestFirst(defence))
        : sum(
            opposedChances(roll(attack), roll(defence)).map(
              ({ value: { C, D, S }, probability }) => probability * (C * SYMBOLS.C + D * SYMBOLS.D + S * SYMBOLS.S),
            ),
          ),
    );
  return expected;
});

function harm(state: State, attack: string, defence: string, target: Unit): number {
  const { points, strength } = cardOf(state, target);
  const damage = damageTable(state.scenario.components.dice)(attack, defence);
  return (points[0] ?? 0) * Math.min(1, damage / (strength - target.damage));
}

/** A shot that can be fired now, with every die that the rules give it. */
export function shotWorth(state: State, firer: Unit, target: Unit, action: Action, eyes = firer): number {
  const strike =
    action === 'indirect' ? newStrike('indirect', firer.id, target.id) : directStrike(state, firer, target, action);
  const worthIf = (spotted: boolean): number => {
    const pools = poolsOf(state, { strikes: [strike], clash: null, cards: [] }, { ...strike, spotted });
    if (!pools) return 0;
    const hit = [target, ...passengersOf(state, target)];
    return sum(hit.map((each) => harm(state, pools.attack.dice, pools.defence.dice, each)));
  };
  const seen = chanceToSpot(spottingOf(state, eyes, target));
  return seen * worthIf(true) + (seen === 1 || isVehicle(state, target) ? 0 : (1 - seen) * worthIf(false));
}

const linesOf = memo<Theatre, Map<number, string | null>>(() => new Map());

/** The dice that hinder a line once any smoke has cleared; `null` if it is blocked. */
function screenBetween(state: State, from: Hex, to: Hex): string | null {
  const theatre = theatreOf(state);
  return kept(linesOf(theatre), from * theatre.board.size + to, () => {
    const clear = { ...state, smoke: [] };
    const { blocked, hindering } = sightBetween(clear, from, to);
    return blocked ? null : hindering.map((hex) => hindranceDice(clear, hex, from, to)).join('');
  });
}

/** A quick guess at a shot between places where the units need not be yet. It leaves out facing and markers. */
export function threat(state: State, firer: Unit, target: Unit): number {
  const [from, to] = [hexOf(state, firer), hexOf(state, target)];
  const dice = bandAt(bandsAgainst(state, firer, target), theatreOf(state).board.distance(from, to))?.dice;
  const screen = dice && from !== to ? screenBetween(state, from, to) : null;
  if (!dice || screen === null) return 0;
  return harm(state, dice, armourOf(state, target, ['front']) + coverOf(state, target) + screen, target);
}

/** What a round of close combat would cost the enemy, less what it would cost the unit that goes in. */
export function meleeWorth(state: State, unit: Unit, enemy: Unit): number {
  const blow = (by: Unit, at: Unit, cover: string): number =>
    harm(state, closeDice(state, by, at), armourOf(state, at, [isInfantry(state, by) ? 'top' : 'front']) + cover, at);
  const cover = isVehicle(state, enemy) || enemy.melee ? '' : coverOf(state, enemy);
  return blow(unit, enemy, cover) - (enemy.morale ? 0 : blow(enemy, unit, ''));
}
