// The faults in a position that a codec cannot see.
import { agendaOf } from '../../core/agenda.js';
import { Findings } from '../../core/findings.js';
import { idsOf, tally } from '../../core/lists.js';
import type { Problem } from '../../core/problem.js';
import type { Counter, Force } from './counters.js';
import { hqMarks, unitMarks } from './counters.js';
import { forcesOf, isHq, unitsIn } from './rules/forces.js';
import { SECTIONS } from './rules/index.js';
import type { State } from './state.js';
import { BOXES, enemyOf, type Side, sideOf, SIDES } from './terms.js';
import { theatreOf } from './theatre.js';
import { NUCLEAR_MARKERS, REFUGEE_MARKERS } from './tracks.js';

/** What can be wrong with a force on the map, whether a scenario or a save puts it there. */
export function checkForce(state: State, findings: Findings, path: string, force: Force): void {
  const { board, terrains, isNeutral, isClosed } = theatreOf(state);
  if (!findings.onBoard(`${path}.hex`, board, force.hex)) return;
  const hex = board.hex(force.hex);
  findings.insist(
    !isClosed(hex) && !isNeutral(hex),
    'prohibited-hex',
    `${path}.hex`,
    `no force may stand in ${force.hex}`,
  );
  if (isHq(force)) return;
  const enemy = unitsIn(state, enemyOf(force.side), force.hex)[0];
  findings.insist(!enemy, 'enemy-hex', `${path}.hex`, `${force.id} shares ${force.hex} with the enemy ${enemy?.id}`);
  if (force.terrain !== undefined) {
    findings.oneOf(
      `${path}.terrain`,
      `terrain to deploy in at ${force.hex} called`,
      force.terrain,
      terrains(hex).map(({ name }) => name),
    );
  }
  findings.insist(
    (force.sizeLoss ?? 0) < Math.max(1, force.size),
    'malformed',
    `${path}.sizeLoss`,
    `so many losses would eliminate a unit of size ${force.size}`,
  );
}

/** The markers on the map and on the tracks. A scenario holds them under `start`. */
export function checkMarkers(state: State, findings: Findings, prefix: string): void {
  const { board } = theatreOf(state);
  for (const name of ['captured', 'fallout', 'overrun'] as const) {
    state[name].forEach((hex, i) => findings.onBoard(`${prefix}${name}[${i}]`, board, hex));
    findings.distinct(state[name], (i) => `${prefix}${name}[${i}]`);
  }
  for (const name of ['fieldworks', 'objectives', 'chemicals'] as const) {
    state[name].forEach(({ hex }, i) => findings.onBoard(`${prefix}${name}[${i}].hex`, board, hex));
  }
  if (state.night !== null) findings.onBoard(`${prefix}night`, board, state.night);
  const { refugees, warheads, detonations } = state;
  findings.insist(
    refugees.waiting + refugees.unused <= REFUGEE_MARKERS,
    'beyond-the-mix',
    `${prefix}refugees`,
    `there are only ${REFUGEE_MARKERS} refugee markers`,
  );
  findings.insist(
    warheads.length + detonations <= NUCLEAR_MARKERS,
    'beyond-the-mix',
    `${prefix}warheads`,
    `there are only ${NUCLEAR_MARKERS} nuclear attack markers`,
  );
  const { lastTurn } = state.scenario.victory;
  findings.insist(state.turn <= lastTurn, 'malformed', `${prefix}turn`, `the last turn is ${lastTurn}`);
}

const UNPRINTED = new Set(['side', 'hex', 'box', 'base', ...Object.keys({ ...unitMarks, ...hqMarks })]);

function checkFace(findings: Findings, path: string, force: Force, counter: Counter, side: Side): void {
  findings.insist(
    force.side === side && sideOf(force.nation) === side,
    'wrong-side',
    `${path}.side`,
    `${force.id} is in the wrong side's list`,
  );
  const [has, printed]: readonly Readonly<Record<string, unknown>>[] = [force, counter];
  const differs = Object.keys({ ...has, ...printed }).find(
    (name) => !UNPRINTED.has(name) && has?.[name] !== printed?.[name],
  );
  findings.insist(
    differs === undefined,
    'altered-counter',
    `${path}.${differs}`,
    "this is not what the scenario's counter says",
  );
}

function checkCounters(state: State, findings: Findings): void {
  const { counters } = theatreOf(state);
  const unknown = (path: string, id: string): boolean =>
    findings.unknown(path, `the scenario has no counter ${id}`, id, counters.keys());
  for (const side of SIDES) {
    for (const list of ['units', 'hqs'] as const) {
      state[list][side].forEach((force, i) => {
        const counter = counters.get(force.id);
        if (counter) checkFace(findings, `${list}.${side}[${i}]`, force, counter, side);
        else unknown(`${list}.${side}[${i}].id`, force.id);
        checkForce(state, findings, `${list}.${side}[${i}]`, force);
      });
    }
  }
  for (const box of BOXES) {
    state.boxes[box].forEach((id, i) => counters.has(id) || unknown(`boxes.${box}[${i}]`, id));
  }
  const places = tally([
    ...SIDES.flatMap((side) => idsOf(forcesOf(state, side))),
    ...BOXES.flatMap((box) => state.boxes[box]),
  ]);
  for (const id of counters.keys()) {
    findings.insist(
      places.get(id) === 1,
      'misplaced-counter',
      'boxes',
      `${id} is in ${places.get(id) ?? 0} places, and must be in one`,
    );
  }
  for (const side of SIDES) {
    const printed = state.scenario.counters.aircraft.filter(({ nation }) => sideOf(nation) === side);
    const isWhole =
      printed.length === state.aircraft[side].length &&
      state.aircraft[side].every(
        (each, i) =>
          each.side === side &&
          each.id === printed[i]?.id &&
          each.model === printed[i].model &&
          each.nation === printed[i].nation,
      );
    findings.insist(isWhole, 'altered-counter', `aircraft.${side}`, "these are not the scenario's aircraft");
  }
}

export function checkState(state: State): readonly Problem[] {
  const findings = new Findings();
  checkCounters(state, findings);
  checkMarkers(state, findings, '');
  const last = agendaOf(state).tasks[0]?.task;
  const goesOn = state.outcome !== null || last === 'phase' || last === 'next-turn';
  findings.insist(goesOn, 'stuck', 'agenda.tasks[0]', 'no phase is to follow this one');
  // The sections' checks may take the counters and the map for sound.
  if (findings.problems.length === 0) for (const { check } of SECTIONS) check?.(state, findings);
  return findings.problems;
}
