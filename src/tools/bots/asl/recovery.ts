// Routing the broken, and rallying them.
import type { CommandOf, PlayerCommand } from '../../../games/asl/commands.js';
import { leadershipOf } from '../../../games/asl/rules/morale/levels.js';
import { isGoodOrder, isLeader, isMmc } from '../../../games/asl/rules/personnel.js';
import { boardOf, ownUnit, placeAt, placeOf, unitsAt, unitsOf } from '../../../games/asl/rules/units.js';
import type { State } from '../../../games/asl/state.js';
import { enemyOf, type Side } from '../../../games/asl/terms.js';
import { best, ofType } from '../choosing.js';
import { dangerAt } from './danger.js';

/** The most that a step in the open can cost: one Morale Check (A10.53). */
const INTERDICTION = 0.5;

/** Weapons are picked up and mended first, since the rallies close the phase. Leaders rally before their men. */
export function rally(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const isEmptyHanded = ({ unit: id }: CommandOf<'recover'>): boolean => {
    const unit = ownUnit(state, side, id);
    return unit !== undefined && isMmc(state, unit) && unit.weapons.length === 0;
  };
  const promise = (command: CommandOf<'rally'>): number => {
    const [unit, leader] = [command.unit, command.leader].map((id) => ownUnit(state, side, id ?? ''));
    if (!unit) return 0;
    return (isLeader(state, unit) ? 20 : 0) + (leader ? 10 - leadershipOf(state, leader) : 0) - (unit.dm ? 4 : 0);
  };
  return (
    ofType(legal, 'recover').find(isEmptyHanded) ?? ofType(legal, 'repair')[0] ?? best(ofType(legal, 'rally'), promise)
  );
}

/** A step of a rout: away from fire and towards a leader, crawling across Open Ground that is swept. */
export function rout(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const { range } = boardOf(state);
  const enemies = unitsOf(state, enemyOf(side)).filter(({ broken }) => !broken);
  const safety = (label: string): number => {
    const place = placeAt(state, label);
    const isLed = unitsAt(state, side, label).some((unit) => isLeader(state, unit) && isGoodOrder(unit));
    const isCornered = enemies.some((enemy) => range(place, placeOf(state, enemy)) <= 1);
    return (isLed ? 0.4 : 0) + (place.tem > 0 ? 0.3 : 0) - (isCornered ? 1 : 0) - dangerAt(state, side, place).still;
  };
  const gainOf = ({ unit, path: [step = ''], to = step, lowCrawl }: CommandOf<'rout'>): number => {
    const place = placeAt(state, step);
    const exposure = place.tem > 0 ? 0 : dangerAt(state, side, place).still;
    const from = ownUnit(state, side, unit)?.location ?? step;
    return (lowCrawl ? safety(step) - 0.05 : safety(to) - Math.min(INTERDICTION, exposure)) - safety(from);
  };
  const mayStay = ofType(legal, 'pass').length > 0;
  return best(ofType(legal, 'rout'), gainOf, mayStay ? 0.1 : -Infinity);
}
