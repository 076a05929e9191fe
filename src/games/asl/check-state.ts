// The faults of a save that its codec cannot see.
import { agendaOf } from '../../core/agenda.js';
import { quote, text } from '../../core/codec.js';
import { Findings } from '../../core/findings.js';
import type { Problem } from '../../core/problem.js';
import { checkLocation, checkMarkers, checkType, checkUnit } from './check-counters.js';
import { DUMMY } from './counters.js';
import { checkHorseCounters } from './rules/cavalry/check-horses.js';
import { checkCharges } from './rules/demolition/charges.js';
import { checkSnipers } from './rules/snipers/counter.js';
import { ownUnit, ownWeapon } from './rules/units.js';
import { carriesOn } from './sequence.js';
import type { State } from './state.js';
import { SIDES } from './terms.js';

/** The fields in which tasks keep the Locations that they are about. */
const PLACES = ['location', 'locations', 'hex', 'hexes', 'others'];

function checkTasks(findings: Findings, state: State): void {
  agendaOf(state).tasks.forEach(({ payload }, i) => {
    for (const [field, labels] of Object.entries(payload).filter(([name]) => PLACES.includes(name))) {
      for (const label of [labels].flat().filter(text.is))
        checkLocation(findings, state.scenario, `agenda.tasks[${i}].payload.${field}`, label);
    }
  });
}

export function checkState(state: State): Problem[] {
  const findings = new Findings();
  const { scenario } = state;
  const all = [...state.units.axis, ...state.units.allied];
  findings.insist(
    state.turn <= scenario.turns,
    'out-of-range',
    'turn',
    `the scenario has only ${scenario.turns} turns`,
  );
  const goesOn = state.outcome !== null || carriesOn(agendaOf(state).tasks[0]);
  findings.insist(goesOn, 'stuck', 'agenda.tasks[0]', 'nothing here takes the game on to its next phase');
  checkTasks(findings, state);
  for (const side of SIDES) {
    state.units[side].forEach((unit, i) => {
      const path = `units.${side}[${i}]`;
      checkUnit(findings, scenario, path, unit, all, true);
      findings.insist(unit.side === side, 'impossible-unit', `${path}.side`, `it is listed among the ${side} units`);
      const isCovered = unit.concealed ? Boolean(unit.hidden ?? unit.handle) : !unit.hidden && unit.type !== DUMMY;
      findings.insist(
        isCovered,
        'impossible-unit',
        path,
        'a Dummy or a hidden unit is concealed, and a "?" has a handle',
      );
    });
    state.selected[side].forEach((id, i) => {
      const isOwn = Boolean(ownUnit(state, side, id) ?? ownWeapon(state, side, id));
      findings.insist(isOwn, 'unknown-name', `selected.${side}[${i}]`, `that side has no counter ${quote(id)}`);
    });
  }
  state.weapons.forEach(({ weapon }, i) =>
    checkType(findings, scenario, `weapons[${i}].weapon.type`, 'weapon', weapon.type),
  );
  checkMarkers(findings, scenario, '', state);
  checkHorseCounters(findings, scenario, 'horses', state.horses);
  for (const field of ['placedCharges', 'setCharges'] as const) checkCharges(findings, scenario, field, state[field]);
  checkSnipers(findings, state);
  if (state.exposure) checkLocation(findings, scenario, 'exposure.location', state.exposure.location);
  state.lanes.forEach(({ from }, i) => checkLocation(findings, scenario, `lanes[${i}].from`, from));
  const counters = [...all, ...all.flatMap(({ weapons }) => weapons), ...state.weapons.map(({ weapon }) => weapon)];
  findings.distinct(
    [...counters.map(({ id }) => id), ...all.flatMap(({ id, handle }) => (handle === id ? [] : (handle ?? [])))],
    () => 'units',
  );
  return findings.problems;
}
