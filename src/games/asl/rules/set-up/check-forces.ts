// The faults of an order of battle that its codec cannot see.
import type { Findings } from '../../../../core/findings.js';
import { idsOf, sum, unique } from '../../../../core/lists.js';
import { checkType, NO_VEHICLES } from '../../check-counters.js';
import { catalogue } from '../../catalogue.js';
import { DUMMY } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import { enemyOf, SIDES } from '../../terms.js';
import { type Load } from '../stacking.js';
import { placeAt } from '../units.js';
import { checkAreas, checkBorder } from './areas.js';
import { groundsOf, needsOf } from './ground.js';
import {
  type Balance,
  BALANCES,
  dummiesName,
  dummyIds,
  forcesOf,
  foxholesName,
  provisionOf,
  setsUpFirst,
  waveOf,
} from './order-of-battle.js';
import { canAllFit, CLOSED, loadsOf } from './room.js';
import type { Force } from './terms.js';

type Strength = Partial<Pick<Force, 'units' | 'weapons' | 'vehicles' | 'guns'>>;

/** Every list of counters in the scenario's forces and its Balance, with its path. */
const strengthsOf = ({ forces = [], balance }: Scenario): (readonly [string, Strength])[] => [
  ...forces.map((force, i) => [`forces[${i}]`, force] as const),
  ...SIDES.map((side) => [`balance.${side}.add`, balance?.[side]?.add ?? {}] as const),
];

/** Every id that the forces use, those made for their Dummies and foxholes too. */
export function forceIds(scenario: Scenario): { id: string; path: string }[] {
  const given = strengthsOf(scenario).flatMap(([path, strength]) =>
    (['units', 'weapons'] as const).flatMap((field) =>
      idsOf(strength[field] ?? []).map((id, i) => ({ id, path: `${path}.${field}[${i}].id` })),
    ),
  );
  const made = (scenario.forces ?? []).flatMap((force, i) => {
    const dummies = unique(BALANCES.flatMap((balance) => dummyIds(forcesOf(scenario, balance)[i] ?? force)));
    return [dummiesName(force), foxholesName(force), ...dummies].map((id) => ({ id, path: `forces[${i}].id` }));
  });
  return [...made, ...given];
}

function checkStrength(findings: Findings, scenario: Scenario, path: string, strength: Strength): void {
  for (const field of ['vehicles', 'guns'] as const) {
    findings.insist(
      !strength[field]?.length,
      'unsupported',
      `${path}.${field}`,
      `these cannot be played: ${NO_VEHICLES}`,
    );
  }
  strength.units?.forEach(({ type }, i) => {
    const at = `${path}.units[${i}].type`;
    checkType(findings, scenario, at, 'unit', type);
    findings.insist(type !== DUMMY, 'malformed', at, 'Dummies are made from the "?" counters given as `concealment`');
  });
  strength.weapons?.forEach(({ type, dismantled }, i) => {
    const at = `${path}.weapons[${i}]`;
    checkType(findings, scenario, `${at}.type`, 'weapon', type);
    const known = catalogue(scenario.components).weapon(type);
    if (dismantled && known)
      findings.insist(
        known.dismantles === true,
        'malformed',
        `${at}.dismantled`,
        `a ${type} cannot be dismantled (A9.8)`,
      );
  });
}

function checkArrival(findings: Findings, scenario: Scenario, path: string, { side, setUp, entry }: Force): void {
  const { turns, halfTurn, movesFirst, start = {} } = scenario;
  findings.insist(!setUp !== !entry, 'malformed', path, 'a force needs either a `setUp` area or an `entry`, not both');
  if (setUp) {
    checkAreas(findings, scenario, `${path}.setUp`, setUp);
    findings.insist(!start.phase, 'malformed', `${path}.setUp`, 'there is no set-up when `start.phase` is given');
  }
  if (!entry) return;
  checkBorder(findings, scenario, `${path}.entry`, entry);
  const due = 2 * entry.turn + Number(side !== movesFirst);
  const opening = 2 * (start.turn ?? 1) + Number((start.attacker ?? movesFirst) !== movesFirst);
  const first = opening + Number((start.phase ?? 'rally') !== 'rally');
  const isPlayed = due >= first && due <= 2 * turns + Number(!halfTurn);
  findings.insist(isPlayed, 'out-of-range', `${path}.entry.turn`, `its side has no Rally Phase in turn ${entry.turn}`);
}

function checkBalance(findings: Findings, { forces = [], balance }: Scenario): void {
  const counters = forces.flatMap(({ units, weapons = [] }) => idsOf([...units, ...weapons]));
  for (const side of SIDES) {
    const { add, remove = [] } = balance?.[side] ?? {};
    if (add) findings.oneOf(`balance.${side}.add.force`, 'force', add.force, idsOf(forces));
    remove.forEach((id, i) => findings.oneOf(`balance.${side}.remove[${i}]`, 'unit or weapon', id, counters));
  }
}

/** Whatever the side that sets up first does, the other must still find room. */
function hasRoom(scenario: Scenario, forces: readonly Force[], { side, entry }: Force): boolean {
  const grounds = groundsOf(scenario, forces);
  const needs = needsOf(scenario, waveOf(forces, side, entry?.turn), grounds);
  if (entry) return canAllFit(needs, new Map());
  const standing = (scenario.start?.units ?? [])
    .filter(({ offboard, guard }) => !offboard && guard === undefined)
    .map((unit) => ({ ...unit, location: placeAt({ scenario }, unit.location).label }));
  const taken: Map<string, Load> = loadsOf({ scenario }, standing);
  for (const unit of standing) if (unit.side !== side) taken.set(unit.location, CLOSED);
  const earlier = side === setsUpFirst(scenario) ? [] : waveOf(forces, enemyOf(side), undefined);
  // A squad may Deploy, and so take two Locations.
  const mostTaken = taken.size + sum(earlier.map(({ units, concealment = 0 }) => 2 * units.length + concealment));
  for (const force of earlier) for (const label of grounds.get(force) ?? []) taken.set(label, CLOSED);
  return canAllFit(
    needs.filter(({ ground }) => ground.size - mostTaken < needs.length),
    taken,
  );
}

function checkPlayable(findings: Findings, scenario: Scenario, balance: Balance): void {
  const forces = forcesOf(scenario, balance);
  const under = balance === 'none' ? '' : `, under the ${balance} Balance`;
  forces.forEach((force, i) => {
    const insist = (holds: boolean, code: string, field: string, message: string): boolean =>
      findings.insist(holds, code, `forces[${i}].${field}`, message + under);
    insist(force.units.length > 0 || !force.weapons?.length, 'malformed', 'weapons', 'it has no unit to carry these');
    for (const field of ['hip', 'foxholes'] as const) {
      insist(!force.entry || !force[field], 'malformed', field, 'only a force that sets up on the map can have this');
    }
    if (waveOf(forces, force.side, force.entry?.turn)[0] !== force) return;
    const message = 'the units that set up with this force might not all fit without overstacking (A2.9)';
    insist(hasRoom(scenario, forces, force), 'no-room', force.entry ? 'entry' : 'setUp', message);
  });
}

/** The part of `checkForces` that needs no map. */
export function checkStrengths(findings: Findings, scenario: Scenario): void {
  for (const [path, strength] of strengthsOf(scenario)) checkStrength(findings, scenario, path, strength);
}

export function checkForces(findings: Findings, scenario: Scenario): void {
  checkStrengths(findings, scenario);
  scenario.forces?.forEach((force, i) => checkArrival(findings, scenario, `forces[${i}]`, force));
  checkBalance(findings, scenario);
  for (const balance of BALANCES) {
    if (findings.problems.length > 0) return;
    if (balance === 'none' || provisionOf(scenario, balance)) checkPlayable(findings, scenario, balance);
  }
}
