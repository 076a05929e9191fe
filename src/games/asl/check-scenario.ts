// The faults of a scenario that its codec cannot see.
import { Findings } from '../../core/findings.js';
import { type Problem, under } from '../../core/problem.js';
import { checkId, checkLocation, checkMarkers, checkType, checkUnit } from './check-counters.js';
import { checkComponents } from './check-components.js';
import { checkMap } from './map/index.js';
import { checkHorses } from './rules/cavalry/check-horses.js';
import { checkSetCharges } from './rules/demolition/charges.js';
import { checkMolotovs } from './rules/flame/molotov.js';
import { checkVariants } from './rules/nations/check-variants.js';
import { checkForces, checkStrengths, forceIds } from './rules/set-up/check-forces.js';
import { checkSniperStart } from './rules/snipers/counter.js';
import { checkSmoke } from './rules/smoke/check-smoke.js';
import { checkVictory } from './rules/victory/check-victory.js';
import type { Scenario } from './scenario.js';

function checkStart(findings: Findings, scenario: Scenario): void {
  const { start = {}, turns } = scenario;
  const { units = [], weapons = [], turn = 1 } = start;
  findings.insist(turn <= turns, 'out-of-range', 'start.turn', `the scenario has only ${turns} turns`);
  units.forEach((unit, i) => checkUnit(findings, scenario, `start.units[${i}]`, unit, units));
  weapons.forEach(({ type }, i) => checkType(findings, scenario, `start.weapons[${i}].type`, 'weapon', type));
  checkMarkers(findings, scenario, 'start.', start);
}

function checkIds(findings: Findings, scenario: Scenario): void {
  const { start = {} } = scenario;
  const { units = [], weapons = [] } = start;
  const ids = [
    ...units.flatMap(({ id, weapons: held = [] }, i) => [
      { id, path: `start.units[${i}].id` },
      ...held.map((weapon, j) => ({
        id: weapon.id,
        path: `start.units[${i}].weapons[${j}].id`,
      })),
    ]),
    ...weapons.map(({ id }, i) => ({ id, path: `start.weapons[${i}].id` })),
    ...(start.horses ?? []).map(({ id }, i) => ({ id, path: `start.horses[${i}].id` })),
    ...forceIds(scenario),
    ...(scenario.setCharges ?? []).map(({ id }, i) => ({ id, path: `setCharges[${i}].id` })),
  ];
  for (const { id, path } of ids) checkId(findings, path, id);
  findings.distinct(
    ids.map(({ id }) => id),
    (i) => ids[i]?.path ?? '',
  );
}

function checkSpecial(findings: Findings, scenario: Scenario): void {
  const nations = scenario.components.nations.map(({ id }) => id);
  scenario.special?.forEach(({ when, add, forbid }, i) => {
    const path = `special[${i}]`;
    findings.insist(Boolean(add ?? forbid), 'malformed', path, 'a special rule must `add` or `forbid` something');
    const isWhole = !add || add.to === 'cost' || add.to === 'allowance' || Number.isInteger(add.value);
    findings.insist(isWhole, 'malformed', `${path}.add.value`, 'a DRM must be a whole number');
    when?.hex?.forEach((label, j) => checkLocation(findings, scenario, `${path}.when.hex[${j}]`, label));
    when?.nation?.forEach((id, j) => findings.oneOf(`${path}.when.nation[${j}]`, 'nation', id, nations));
  });
}

export function checkScenario(scenario: Scenario): Problem[] {
  const ofMap = under('map', checkMap(scenario.map));
  const basic = [...ofMap, ...under('components', checkComponents(scenario.components))];
  const findings = new Findings();
  if (ofMap.length === 0) checkStart(findings, scenario);
  checkIds(findings, scenario);
  // The other checks play with the map and the components, and so need both to be sound.
  if (basic.length > 0) {
    checkStrengths(findings, scenario);
    return [...basic, ...findings.problems];
  }
  checkSniperStart(findings, scenario);
  checkHorses(findings, scenario);
  checkSpecial(findings, scenario);
  checkMolotovs(findings, scenario);
  checkSetCharges(findings, scenario);
  checkVariants(findings, scenario);
  checkForces(findings, scenario);
  checkSmoke(findings, scenario);
  checkVictory(findings, scenario);
  return findings.problems;
}
