// Where the Soviets want their units: in the threatened cities, and in a screen before them that keeps out of contact.
import { strength } from '../../../games/barbarossa/queries.js';
import { claimantOf } from '../../../games/barbarossa/rules/control.js';
import { linesOf } from '../../../games/barbarossa/rules/lines.js';
import { isLeader } from '../../../games/barbarossa/rules/units.js';
import { groundOf } from '../../../games/barbarossa/rules/weather.js';
import type { State, Unit } from '../../../games/barbarossa/state.js';
import { boardOf } from '../../../games/barbarossa/theatre.js';
import type { Hex } from '../../../hex/grid.js';
import { best } from '../choosing.js';
import { type Appeal, citiesOf, distanceFrom, isCity, strengthIn, sumAround, worthOf } from './survey.js';

/** Armour this near to a city could be in it within a turn. */
const THREAT_RANGE = 14;
/** The odds at which it pays to come into contact, and so be bound to attack (10.2). */
const COUNTERATTACK_ODDS = 3;

const isHeld = (state: State, city: Hex): boolean => claimantOf(state, city) === 'soviet';

/** The city that most needs a unit in this hex: near, valuable, threatened and thinly covered. */
function wardOf(state: State, unit: Unit): Hex | undefined {
  const board = boardOf(state);
  const here = board.hex(unit.hex);
  const [friends, toEnemy] = [strengthIn(state, 'soviet', unit), distanceFrom(state, 'axis')];
  const cover = (city: Hex): number => board.within(city, 3).reduce<number>((total, hex) => total + friends(hex), 0);
  const away = (city: Hex): number => (unit.hex === '' ? 0 : board.distance(here, city));
  return best(
    citiesOf(state).filter((city) => isHeld(state, city)),
    (city) => worthOf(state, city) / 2 - toEnemy(city) - away(city) - cover(city) / 3,
  );
}

function combatAppeal(state: State, unit: Unit): Appeal {
  const [board, { terrain }, ward] = [boardOf(state), groundOf(state), wardOf(state, unit)];
  const [friends, enemies] = [strengthIn(state, 'soviet', unit), strengthIn(state, 'axis')];
  const toEnemy = distanceFrom(state, 'axis');
  const garrison = (hex: Hex): number => {
    if (!isCity(state, hex)) return 0;
    const need = !isHeld(state, hex) || toEnemy(hex) <= THREAT_RANGE ? 10 + worthOf(state, hex) : 0;
    return friends(hex) > 0 ? need / 2 : need;
  };
  const contact = (hex: Hex): number => {
    const allies = (target: Hex): number => (enemies(target) > 0 ? sumAround(state, target, friends) : 0);
    const odds = (strength(unit) + sumAround(state, hex, allies)) / Math.max(1, sumAround(state, hex, enemies));
    return odds >= COUNTERATTACK_ODDS ? 2 : -6;
  };
  const screen = (hex: Hex): number =>
    (toEnemy(hex) === 1 ? contact(hex) : -toEnemy(hex) / 2) - (ward === undefined ? 0 : board.distance(hex, ward));
  const lines = linesOf(state, 'soviet');
  return (hex) => garrison(hex) + screen(hex) + (terrain[hex]?.defence ?? 0) - (lines.reaches(hex) ? 0 : 3);
}

/** A leader stays with the troops near the front, where it commands the most, but out of contact. */
export function leaderAppeal(state: State, rating = 1): Appeal {
  const board = boardOf(state);
  const [friends, toEnemy] = [strengthIn(state, 'soviet'), distanceFrom(state, 'axis')];
  const posts = state.units.soviet.filter(isLeader).map(({ hex }) => board.hex(hex));
  const commanded = (hex: Hex): number =>
    board.within(hex, rating).filter((each) => friends(each) > 0 && !posts.includes(each)).length;
  return (hex) =>
    (friends(hex) > 0 ? 6 + commanded(hex) / 2 + (isCity(state, hex) ? 2 : 0) : 0) -
    (toEnemy(hex) === 1 ? 8 : Math.abs(toEnemy(hex) - 3) / 2);
}

export const sovietAppeal = (state: State, unit: Unit): Appeal =>
  isLeader(unit) ? leaderAppeal(state, unit.leader?.rating) : combatAppeal(state, unit);
