// The faults that horses can have, in a scenario or in a save.
import { quote } from '../../../../core/codec.js';
import type { Findings } from '../../../../core/findings.js';
import { checkLocation } from '../../check-counters.js';
import { DUMMY } from '../../counters.js';
import { mapOf } from '../../map/index.js';
import type { Scenario, Standing } from '../../scenario.js';
import { canLeadAll, carries } from './horses.js';
import { isClosedToHorses } from './pace.js';
import type { Horse } from './terms.js';

/** For a save, in which a loss may not yet have had its effect on the horses. */
export function checkHorseCounters(
  findings: Findings,
  scenario: Scenario,
  path: string,
  horses: readonly Horse[],
): void {
  horses.forEach(({ location }, i) => checkLocation(findings, scenario, `${path}[${i}].location`, location));
}

export function checkHorses(findings: Findings, scenario: Scenario): void {
  const { units = [], horses = [] } = scenario.start ?? {};
  const { place } = mapOf(scenario.map);
  const isWith = (horse: Horse, unit: Standing): boolean =>
    horse.side === unit.side && place(horse.location) === place(unit.location) && unit.type !== DUMMY;
  const insist = (holds: unknown, path: string, message: string): boolean =>
    findings.insist(Boolean(holds), 'impossible-unit', `start.${path}`, message);
  checkHorseCounters(findings, scenario, 'start.horses', horses);
  units.forEach((unit, i) => {
    if (unit.mounted === undefined) return;
    const path = `units[${i}].mounted`;
    const isThere = horses.some((horse) => horse.id === unit.mounted && isWith(horse, unit));
    insist(isThere, path, `it is a Dummy, or its side has no horses ${quote(unit.mounted)} in its Location`);
    const isGrounded = unit.broken ?? unit.pinned ?? unit.entrenched ?? unit.melee ?? unit.guard;
    insist(!isGrounded, path, 'Cavalry cannot be broken, pinned, entrenched, in Melee or prisoners');
  });
  horses.forEach((horse, i) => {
    const [path, at] = [`horses[${i}]`, place(horse.location)];
    const riders = units.filter(({ mounted }) => mounted === horse.id);
    insist(!at || !isClosedToHorses({ scenario }, at), `${path}.location`, 'horses cannot enter that Location');
    insist(carries({ scenario }, horse.size, riders), `${path}.size`, 'it has more riders than it can carry');
    if (horse.ledBy === undefined) return;
    const leader = units.find((unit) => unit.id === horse.ledBy && isWith(horse, unit) && !unit.broken);
    const led = horses.filter(({ ledBy }) => ledBy === horse.ledBy);
    insist(leader, `${path}.ledBy`, `its side has no unbroken unit ${quote(horse.ledBy)} in its Location`);
    insist(riders.length === 0, `${path}.ledBy`, 'horses are either ridden or led');
    insist(!leader || canLeadAll({ scenario }, leader, led), `${path}.ledBy`, 'that unit cannot lead so many');
  });
  const hasHorses = horses.length > 0 || scenario.forces?.some(({ cavalry }) => cavalry);
  const { columns, vehicleLine } = scenario.components.fire;
  findings.insist(
    vehicleLine ? vehicleLine.length === columns.length : !hasHorses,
    'hole-in-table',
    'components.fire.vehicleLine',
    `fire at horses needs a Kill Number for each of the ${columns.length} columns`,
  );
}
