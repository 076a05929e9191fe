// Where each unit is wanted, read from the Victory Conditions.
import { groupBy, unique } from '../../../core/lists.js';
import { memo, memoWith } from '../../../core/memo.js';
import type { Place } from '../../../games/asl/map/index.js';
import { isGoodOrder, isMmc, isSmc } from '../../../games/asl/rules/personnel.js';
import { placesAlong, placesIn } from '../../../games/asl/rules/set-up/areas.js';
import { boardOf, placeOf, unitsOf } from '../../../games/asl/rules/units.js';
import { goalsOf, nameOf, objectivesOf, victoryOf } from '../../../games/asl/rules/victory/objectives.js';
import type { Holding, Victory } from '../../../games/asl/rules/victory/terms.js';
import type { Scenario } from '../../../games/asl/scenario.js';
import type { State, Unit } from '../../../games/asl/state.js';
import { enemyOf, type Side } from '../../../games/asl/terms.js';
import { best } from '../choosing.js';
import { distance } from './ground.js';

/** A building, hex or Location whose Control counts. */
export interface Site {
  readonly of: Holding;
  readonly name: string;
  readonly places: readonly Place[];
}

export interface Aim {
  /** To `take` is to close with whoever is there. To `hold` is to stay under cover in or near the place. */
  readonly kind: 'take' | 'hold' | 'exit' | 'join';
  readonly places: readonly Place[];
}

/** The hexes by which a unit may be off the enemy's straight way out, and still be in it. */
const DETOUR = 3;
/** An objective is left unguarded while no enemy is within so many MF. */
const THREAT_MF = 9;
/** The MF that infantry makes good in a turn, with its advance. */
const PACE = 4;

const sitesIn = memoWith((victory: Victory, scenario: Scenario): readonly Site[] =>
  victory.conditions
    .flatMap(goalsOf)
    .flatMap(({ count }) => count)
    .flatMap((tally) => {
      if (!('in' in tally)) return [];
      const named = groupBy(boardOf({ scenario }).places, (place) => nameOf(tally.type, place));
      return objectivesOf(tally, scenario).map((name) => ({ of: tally.type, name, places: named.get(name) ?? [] }));
    }),
);

export function sitesOf(state: State): readonly Site[] {
  const victory = victoryOf(state);
  return victory ? sitesIn(victory, state.scenario) : [];
}

export const exitsOf = (state: State, side: Side): Place[] =>
  (victoryOf(state)?.exits ?? []).flatMap((exit) => (exit.side === side ? placesAlong(state.scenario, exit) : []));

/** Where a side is, or failing that where it will come from. */
export function whereabouts(state: State, side: Side): Place[] {
  const present = state.units[side].filter(({ guard }) => guard === undefined).map((unit) => placeOf(state, unit));
  if (present.length > 0) return unique(present);
  return (state.scenario.forces ?? [])
    .filter((force) => force.side === side)
    .flatMap(({ setUp = [], entry }) => (entry ? placesAlong(state.scenario, entry) : placesIn(state.scenario, setUp)));
}

export const isHeld = (state: State, side: Side, { of, name }: Site): boolean =>
  state.declaredControl[of][name] === side;

/** Whether it is for this side to attack: the enemy wins unless it does. */
export function mustAttack(state: State, side: Side): boolean {
  const victory = victoryOf(state);
  return !victory || (victory.otherwise !== side && victory.conditions.some((each) => each.side === side));
}

/** Casualty VP win the game for it, and a prisoner counts double (A26.222). */
export const wantsPrisoners = (state: State, side: Side): boolean =>
  (victoryOf(state)?.conditions ?? [])
    .filter((condition) => condition.side === side)
    .flatMap(goalsOf)
    .some(({ count }) => count.some(({ type }) => type === 'casualties'));

/** The Player Turns in which the side has yet to move, with the present one. */
export function turnsLeft({ scenario, turn }: State, side: Side): number {
  return scenario.turns - turn + (scenario.halfTurn && side !== scenario.movesFirst ? 0 : 1);
}

/** An enemy inside denies Control, so it is he who must be reached (A26.14). */
function aimAt(state: State, side: Side, site: Site): Aim {
  const occupied = site.places.filter((place) =>
    unitsOf(state, enemyOf(side)).some((it) => it.location === place.label),
  );
  const doors = site.places.filter(({ storey }) => storey === 0 || site.of === 'locations');
  if (!isHeld(state, side, site)) return { kind: 'take', places: occupied.length > 0 ? occupied : doors };
  return { kind: 'hold', places: doors };
}

/** One MMC for each objective that is empty or threatened, the nearest pairs first. */
function garrisons(state: State, side: Side, troops: readonly Unit[]): Map<Unit, Aim> {
  const enemies = unitsOf(state, enemyOf(side)).filter(({ broken }) => !broken);
  const isThreatened = ({ places }: Site): boolean =>
    enemies.some((enemy) => distance(state, placeOf(state, enemy), places) <= THREAT_MF);
  const isEmpty = ({ places }: Site): boolean => !enemies.some((enemy) => places.includes(placeOf(state, enemy)));
  const isAttacking = mustAttack(state, side);
  const wanted = sitesOf(state).filter((site) =>
    isHeld(state, side, site) ? !isAttacking || isThreatened(site) : isEmpty(site),
  );
  const pairs = wanted
    .map((site) => aimAt(state, side, site))
    .flatMap((aim) => troops.map((unit) => ({ aim, unit, mf: distance(state, placeOf(state, unit), aim.places) })))
    .filter(({ mf }) => mf <= 2 * THREAT_MF)
    .sort((one, other) => one.mf - other.mf);
  const posted = new Map<Unit, Aim>();
  for (const { aim, unit } of pairs)
    if (!posted.has(unit) && ![...posted.values()].includes(aim)) posted.set(unit, aim);
  return posted;
}

/** A unit stays while it is in the way of the enemy who is nearest to leaving, and otherwise makes for his exit. */
function barring(state: State, unit: Unit, exits: readonly Place[]): Aim {
  const { range } = boardOf(state);
  const here = placeOf(state, unit);
  const leader = best(whereabouts(state, enemyOf(unit.side)), (place) => -distance(state, place, exits)) ?? here;
  const exit = best(exits, (place) => -distance(state, leader, [place])) ?? here;
  const isInTheWay = range(leader, here) + range(here, exit) <= range(leader, exit) + DETOUR;
  return { kind: 'hold', places: [(isInTheWay || range(leader, here) <= DETOUR) && !unit.offboard ? here : exit] };
}

function troopAims(state: State, side: Side): (unit: Unit) => Aim {
  const [exits, escapes] = [exitsOf(state, side), exitsOf(state, enemyOf(side))];
  const leaving: Aim = { kind: 'exit', places: exits };
  if (exits.length > 0) return () => leaving;
  const troops = state.units[side].filter((unit) => isGoodOrder(unit) && isMmc(state, unit));
  const posted = garrisons(state, side, troops);
  const aims = sitesOf(state).map((site) => aimAt(state, side, site));
  const [lost, isAttacking] = [aims.filter(({ kind }) => kind === 'take'), mustAttack(state, side)];

  const hunt: Aim = { kind: 'take', places: unique(unitsOf(state, enemyOf(side)).map((it) => placeOf(state, it))) };
  const isHunting = isAttacking && hunt.places.length > 0 && (wantsPrisoners(state, side) || aims.length === 0);
  const open = [...(isAttacking && lost.length > 0 ? lost : isHunting ? [] : aims), ...(isHunting ? [hunt] : [])];
  return (unit) =>
    posted.get(unit) ??
    best(open, ({ places }) => -distance(state, placeOf(state, unit), places)) ??
    (escapes.length > 0 ? barring(state, unit, escapes) : { kind: 'hold', places: [placeOf(state, unit)] });
}

/** A leader goes to the broken who are near, and otherwise keeps with a MMC. */
function leaderAim(state: State, leader: Unit, aimOfTroops: (unit: Unit) => Aim): Aim {
  const here = placeOf(state, leader);
  const troops = state.units[leader.side].filter(
    (unit) => isMmc(state, unit) && unit.guard === undefined && !unit.melee,
  );
  const need = (unit: Unit): number => (unit.broken ? 6 : 0) - distance(state, here, [placeOf(state, unit)]);
  const own = aimOfTroops(leader);
  const isLeaving = own.kind === 'exit';
  const chosen = best(isLeaving ? troops.filter(({ location }) => location === here.label) : troops, need);
  if (!chosen || (isLeaving && turnsLeft(state, leader.side) <= 2)) return own;
  const isWith = chosen.location === here.label && !chosen.broken && !chosen.march && !chosen.hasAdvanced;
  return isWith || (isLeaving && !chosen.broken)
    ? aimOfTroops(chosen)
    : { kind: 'join', places: [placeOf(state, chosen)] };
}

const aimsOfSide = memoWith((state: State, side: Side) => memo(troopAims(state, side)));

export function aimOf(state: State, unit: Unit): Aim {
  const aimOfTroops = aimsOfSide(state, unit.side);
  return isSmc(state, unit) ? leaderAim(state, unit, aimOfTroops) : aimOfTroops(unit);
}

/** The turns that a unit can spend standing still, and yet get there. */
export function turnsToSpare(state: State, unit: Unit): number {
  const { kind, places } = aimOf(state, unit);
  const pace = unit.mounted === undefined ? PACE : 2 * PACE;
  const toFight = kind === 'take' ? 1 : 0;
  return turnsLeft(state, unit.side) - toFight - distance(state, placeOf(state, unit), places) / pace;
}
