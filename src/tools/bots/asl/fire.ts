// Choosing a whole Fire Group and its target.
import { isLeft } from 'fp-ts/lib/Either.js';
import { idsOf, sum } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../../../games/asl/commands.js';
import type { Place } from '../../../games/asl/map/index.js';
import { foreseenShot, seenVictims } from '../../../games/asl/rules/fire/aiming.js';
import { order } from '../../../games/asl/rules/fire/orders.js';
import { reckon } from '../../../games/asl/rules/fire/shot.js';
import { isFlamethrower } from '../../../games/asl/rules/flame/stores.js';
import { isLeader, isMachineGun, isSmc } from '../../../games/asl/rules/personnel.js';
import { boardOf, placeAt, placeOf, stacksOf, unitsAt, unitsOf } from '../../../games/asl/rules/units.js';
import type { State, Unit } from '../../../games/asl/state.js';
import { enemyOf, type Side } from '../../../games/asl/terms.js';
import { aimOf, turnsToSpare, wantsPrisoners } from './aims.js';
import { best, firstOf, ofType } from '../choosing.js';
import { armsFor, firepowerAt, harm } from './danger.js';
import { distance, obstruction } from './ground.js';

type Fire = CommandOf<'fire'>;

/** The least that a shot must be worth: any at all, one that costs a "?", and one that costs a move. */
const [WORTH_A_ROLL, WORTH_SHOWING, WORTH_STAYING] = [0.04, 0.15, 0.3];
/** First Fire is held for a better shot, since Final Fire is still to come. */
const WORTH_FIRST_FIRE = 0.15;

const weightOf = (state: State, unit: Unit): number =>
  (unit.broken ? (wantsPrisoners(state, enemyOf(unit.side)) ? 0 : 0.35) : 1) *
  (unit.concealed || isSmc(state, unit) ? 0.7 : 1);

/** The harm to be expected of an attack, by the game's own reckoning; nothing if it would be refused. */
function worthOf(state: State, command: Fire): number {
  const ordered = order(state, command);
  if (isLeft(ordered)) return 0;
  const { group, aiming } = ordered.right;
  const to = placeAt(state, command.target);
  const shot = foreseenShot(state, group, aiming, to);
  const victims = seenVictims(state, shot);
  if (victims.length === 0 || victims.some(({ side }) => side === command.side)) return 0;
  const { firepower, drm } = reckon(state, shot, victims[0]);
  const hindrance = shot.isTraced ? 0 : Math.max(...group.places.map((from) => obstruction(state, from, to)));
  return harm(state, firepower, drm + hindrance) * Math.sqrt(sum(victims.map((unit) => weightOf(state, unit))));
}

/** Machine guns come first, since a unit may not have hands for everything, and those who direct come last. */
const partsOf = (state: State, units: readonly Unit[]): string[] => [
  ...units.flatMap(({ weapons }) => idsOf(weapons.filter((weapon) => isMachineGun(state, weapon)))),
  ...idsOf(units.filter((unit) => !isLeader(state, unit))),
  ...idsOf(units.filter((unit) => isLeader(state, unit))),
];

/** The attack with as many of these as may join it. */
function joined(state: State, attack: Fire, names: readonly string[]): Fire {
  const adding = (to: Fire, more: readonly string[]): Fire | undefined => {
    const larger = { ...to, firers: [...(to.firers ?? []), ...more] };
    return isLeft(order(state, larger)) ? undefined : larger;
  };
  return adding(attack, names) ?? names.reduce((so, name) => adding(so, [name]) ?? so, attack);
}

function targetsFor(state: State, side: Side, units: readonly Unit[], from: Place): Place[] {
  const labels = state.exposure ? [state.exposure.location] : [...stacksOf(state, enemyOf(side)).keys()];
  const arms = units.flatMap((unit) => armsFor(state, unit));
  const promise = (to: Place): number => {
    const firepower = Math.max(1, firepowerAt(arms, boardOf(state).range(from, to)));
    const weight = sum(unitsAt(state, enemyOf(side), to.label).map((unit) => weightOf(state, unit)));
    return harm(state, firepower, to.tem + obstruction(state, from, to) - 2) * weight;
  };
  return labels
    .map((label) => placeAt(state, label))
    .map((to) => ({ to, worth: promise(to) }))
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth)
    .slice(0, 3)
    .map(({ to }) => to);
}

/** What a shot must be worth for this unit to take it now. */
function priceOf(state: State, unit: Unit): number {
  const least = Math.max(unit.concealed ? WORTH_SHOWING : WORTH_A_ROLL, state.exposure ? WORTH_FIRST_FIRE : 0);
  if (state.phase !== 'prep-fire') return least;
  const { kind, places } = aimOf(state, unit);
  const here = placeOf(state, unit);
  const isClose = kind === 'take' && places.some((place) => boardOf(state).crossing(here, place));
  if (isClose || (kind !== 'exit' && distance(state, here, places) === 0)) return least;
  const spare = turnsToSpare(state, unit);
  return spare < 1 ? Infinity : spare < 2 ? WORTH_STAYING : WORTH_STAYING / 1.5;
}

function attackFrom(state: State, side: Side, from: Place, isReady: (name: string) => boolean): Fire | undefined {
  // Final Protective Fire is as likely to break the firer as his target (A8.31).
  const isWilling = (unit: Unit): boolean =>
    unit.fired !== 'final' && [unit, ...unit.weapons].some(({ id }) => isReady(id));
  const units = unitsAt(state, side, from.label).filter(isWilling);
  const targets = units.length > 0 ? targetsFor(state, side, units, from) : [];
  if (targets.length === 0) return undefined;
  const price = Math.min(
    ...units.map((unit) => (isLeader(state, unit) && units.length > 1 ? Infinity : priceOf(state, unit))),
  );
  if (price === Infinity) return undefined;
  const namesOf = (those: readonly Unit[]): string[] =>
    partsOf(state, those).filter((name) => isReady(name) || those.some((it) => it.id === name && isLeader(state, it)));
  const flames = units.flatMap(({ weapons }) =>
    weapons.filter((each) => isFlamethrower(state, each) && isReady(each.id)),
  );
  const attacks = targets.flatMap((to): Fire[] => {
    const aimed: Fire = { type: 'fire', side, target: to.label };
    const alone = joined(state, aimed, namesOf(units));
    const neighbours = unitsOf(state, side).filter((unit) => {
      const place = placeOf(state, unit);
      const isBeside = place !== from && boardOf(state).range(from, place) <= 1 && isWilling(unit);
      return isBeside && obstruction(state, place, to) <= obstruction(state, from, to) && priceOf(state, unit) <= price;
    });
    // A group of several Locations is worth making only of those too weak to do much apart.
    const isWeak = alone.firers && neighbours.length > 0 && worthOf(state, alone) < WORTH_STAYING;
    return [
      ...flames.map(({ id }) => ({ ...aimed, firers: [id] })),
      alone,
      ...(isWeak ? [joined(state, alone, namesOf(neighbours))] : []),
    ];
  });
  const attack = best(attacks, (each) => worthOf(state, each), price);
  return attack && (withMolotov(state, attack, units) ?? attack);
}

const withMolotov = (state: State, attack: Fire, units: readonly Unit[]): Fire | undefined =>
  state.scenario.molotovs &&
  units.map(({ id }) => ({ ...attack, mol: id })).find((each) => !isLeft(order(state, each)));

/** The first Location that has a shot worth taking fires at its best target. */
export function fire(state: State, side: Side, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  if (state.selected[side].length > 0) return best(ofType(legal, 'fire'), (each) => worthOf(state, each));
  const ready = new Set(ofType(legal, 'select').map(({ counter }) => counter));
  return firstOf(stacksOf(state, side).keys(), (label) =>
    attackFrom(state, side, placeAt(state, label), (name) => ready.has(name)),
  );
}
