// The faults that counters can have wherever they are listed: in a scenario or in a save.
import { quote } from '../../core/codec.js';
import type { Findings } from '../../core/findings.js';
import { catalogue } from './catalogue.js';
import { DUMMY } from './counters.js';
import { mapOf } from './map/index.js';
import type { Scenario, Standing } from './scenario.js';

const OUT_OF_SCOPE = /vehicle|afv|tank|truck|halftrack|gun|mortar|ordnance/i;

export function checkLocation(findings: Findings, scenario: Scenario, path: string, label: string): boolean {
  const isThere = mapOf(scenario.map).place(label) !== undefined;
  return findings.insist(isThere, 'no-such-hex', path, `there is no Location ${quote(label)} on the map`);
}

export function checkType(
  findings: Findings,
  scenario: Scenario,
  path: string,
  what: 'unit' | 'weapon',
  type: string,
): boolean {
  if (catalogue(scenario.components)[what](type) || (what === 'unit' && type === DUMMY)) return true;
  return OUT_OF_SCOPE.test(type)
    ? findings.insist(false, 'unsupported', path, `${quote(type)} cannot be played: ${NO_VEHICLES}`)
    : findings.unknown(
        path,
        `the components have no ${what} type ${quote(type)}`,
        type,
        catalogue(scenario.components).ids(what),
      );
}

export const NO_VEHICLES =
  'vehicles and guns need chapters C and D, and this game has only the infantry rules of chapter A';

/** The engine makes names with these characters, for handles and for counters that come from others. */
export const checkId = (findings: Findings, path: string, id: string): boolean =>
  findings.insist(!/[?/]/.test(id), 'malformed', path, `an id may hold no "?" or "/", and this is ${quote(id)}`);

export function checkUnit(
  findings: Findings,
  scenario: Scenario,
  path: string,
  unit: Standing,
  all: readonly Standing[],
  isInPlay = false,
): void {
  const { type, weapons = [], broken, guard } = unit;
  const insist = (holds: unknown, field: string, message: string): boolean =>
    findings.insist(Boolean(holds), 'impossible-unit', `${path}.${field}`, message);
  checkLocation(findings, scenario, `${path}.location`, unit.location);
  checkType(findings, scenario, `${path}.type`, 'unit', type);
  weapons.forEach((weapon, i) => checkType(findings, scenario, `${path}.weapons[${i}].type`, 'weapon', weapon.type));
  const isCovered = unit.concealed ?? unit.hidden ?? type === DUMMY;
  insist(type !== DUMMY || weapons.length === 0, 'weapons', 'a Dummy holds nothing');
  insist(
    !isCovered || !(broken ?? unit.berserk ?? unit.melee ?? guard),
    'concealed',
    'only a Good Order unit can be concealed',
  );
  insist(broken ?? !unit.dm, 'dm', 'only a broken unit can be under DM');
  insist(broken ?? !unit.disrupted, 'disrupted', 'only a broken unit can be Disrupted');
  insist(!broken || !unit.berserk, 'berserk', 'a unit cannot be both broken and berserk');
  // In play, a prisoner whose guard has just died or been taken waits for the dust to settle (A20.5).
  if (guard === undefined || (isInPlay && !all.some(({ id, unarmed }) => id === guard && !unarmed))) return;
  const isGuarded = all.some(
    (other) => other.id === guard && other.side !== unit.side && other.location === unit.location,
  );
  insist(isGuarded, 'guard', `no enemy unit ${quote(guard)} is in its Location`);
  insist(!all.some(({ id, hidden }) => id === guard && hidden), 'guard', 'a Guard cannot be hidden');
}

interface Located {
  readonly location: string;
}

type Markers = Partial<Record<'smoke' | 'foxholes' | 'residual' | 'encircled' | 'weapons', readonly Located[]>>;

export function checkMarkers(
  findings: Findings,
  scenario: Scenario,
  prefix: string,
  markers: Markers & { readonly wrecks?: readonly string[] },
): void {
  for (const kind of ['smoke', 'foxholes', 'residual', 'encircled', 'weapons'] as const) {
    markers[kind]?.forEach(({ location }, i) =>
      checkLocation(findings, scenario, `${prefix}${kind}[${i}].location`, location),
    );
  }
  markers.wrecks?.forEach((label, i) => checkLocation(findings, scenario, `${prefix}wrecks[${i}]`, label));
}
