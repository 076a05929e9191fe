// The faults in a saved state or a view that its codec cannot see: references to what is not there.
import { agendaOf } from '../../core/agenda.js';
import { Findings } from '../../core/findings.js';
import { idsOf } from '../../core/lists.js';
import type { Problem } from '../../core/problem.js';
import { startingUnit } from './rules/deployment.js';
import { LATER_CUP, STARTING_CUP } from './rules/leaders/cups.js';
import { POOL_ID } from './rules/leaders/pool.js';
import { MOVEMENT_RULES } from './rules/movement/phase.js';
import { isLeader, isUntried } from './rules/units.js';
import { isLeftOut } from './sequence.js';
import type { State } from './state.js';
import { phasing, SIDES } from './terms.js';
import { theatreOf } from './theatre.js';

const isIssued = ({ leaders }: State, id: string): boolean =>
  POOL_ID.test(id) && Number(id.split('-')[1]) <= leaders.issued;

function checkUnits(found: Findings, state: State): void {
  const { board, counters, roster } = theatreOf(state);
  const axisHexes = new Set(state.units.axis.map(({ hex }) => hex));
  for (const side of SIDES) {
    state.units[side].forEach((unit, i) => {
      const path = `units.${side}[${i}]`;
      const insist = (holds: boolean, field: string, message: string): boolean =>
        found.insist(holds, 'bad-unit', `${path}.${field}`, message);
      const printed = startingUnit(state.scenario, unit.id);
      found.onBoard(`${path}.hex`, board, unit.hex);
      insist(
        printed
          ? printed.kind === unit.kind && printed.nation === unit.nation
          : isIssued(state, unit.id) && isLeader(unit),
        'id',
        `the scenario has no ${unit.nation} ${unit.kind} counter ${unit.id}`,
      );
      insist(
        unit.side === side && (unit.nation === 'soviet') === (side === 'soviet'),
        'side',
        `${unit.name} is listed with the wrong side`,
      );
      insist(unit.steps <= unit.strengths.length, 'steps', `${unit.name} has only ${unit.strengths.length} steps`);
      insist(side === 'axis' || !axisHexes.has(unit.hex), 'hex', `${unit.name} shares ${unit.hex} with the enemy`);
      insist(
        Number(isUntried(unit)) + Number(unit.leader !== undefined) === Number(isLeader(unit)),
        'kind',
        'a leader, and only a leader, has either a cup or a name from the roster',
      );
      if (unit.leader) found.oneOf(`${path}.leader.id`, 'leader', unit.leader.id, [...roster.keys()]);
    });
  }
  const posts = idsOf(state.scenario.counters.leaders.posts);
  for (const field of ['undeployed', 'waiting', 'eliminated'] as const) {
    const known = [...counters.keys(), ...(field === 'undeployed' ? posts : [])];
    state[field].forEach((id, i) => found.oneOf(`${field}[${i}]`, 'counter', id, known));
  }
  found.distinct(
    [
      ...idsOf(state.units.axis),
      ...idsOf(state.units.soviet),
      ...state.undeployed,
      ...state.waiting,
      ...state.eliminated,
    ],
    () => 'units',
  );
}

/** These lists may name a unit that has since left the map, but never one that the game does not have. */
function checkMentions(found: Findings, state: State): void {
  const { idle, cutOff, unsupplied, moved, replacementsSpent, attacks } = state;
  const lists = [
    ...Object.entries({ idle, cutOff, unsupplied, moved, replacementsSpent }),
    ...attacks.map(({ units }, i) => [`attacks[${i}].units`, units] as const),
  ];
  for (const [path, ids] of lists) {
    ids.forEach((id, i) => {
      const isKnown = startingUnit(state.scenario, id) !== undefined || isIssued(state, id);
      found.insist(isKnown, 'unknown-name', `${path}[${i}]`, `the scenario has no counter ${id}`);
    });
  }
}

/** Every face-down counter must have someone to turn out to be, and nobody may be in two places. */
function checkLeaders(found: Findings, state: State): void {
  const { cups, pool, unarrived, eliminated } = state.leaders;
  const undealt = state.undeployed.flatMap((id) => startingUnit(state.scenario, id) ?? []);
  const posted = [...state.units.soviet, ...undealt];
  const counters = [
    ...cups.flat(),
    ...pool,
    ...eliminated,
    ...posted.flatMap(({ cup, leader }) => cup ?? leader?.id ?? []),
  ];
  const named = counters.filter((counter) => typeof counter === 'string');
  for (const id of named) found.oneOf('leaders', 'leader', id, [...theatreOf(state).roster.keys()]);
  found.distinct(named, () => 'leaders');
  for (const cup of new Set([STARTING_CUP, LATER_CUP, ...counters.filter((counter) => typeof counter === 'number')])) {
    const out = counters.filter((counter) => counter === cup).length + (cup === LATER_CUP ? unarrived : 0);
    found.insist(
      out <= (cups[cup]?.length ?? 0),
      'too-few-leaders',
      `leaders.cups[${cup}]`,
      `${out} counters came from this cup, which has fewer leaders`,
    );
  }
  cups.forEach((cup, i) => {
    const isOrdered = cup.every((counter) => typeof counter === 'string' || counter < i);
    found.insist(isOrdered, 'out-of-order', `leaders.cups[${i}]`, 'a cup can hold counters only from earlier cups');
  });
}

function checkProcedures(found: Findings, state: State): void {
  const { board } = theatreOf(state);
  const { move, combat, attacks, phase } = state;
  const labels = {
    control: state.control,
    taken: state.taken,
    interdicted: state.interdicted,
    move: move ? [move.from, ...move.path] : [],
    attacks: attacks.flatMap(({ hexes }) => hexes),
    combat: combat ? [...combat.hexes, ...[...combat.attackers, ...combat.defenders].map(({ hex }) => hex)] : [],
    'combat.advancePath': combat?.advancePath ?? [],
  };
  for (const [path, hexes] of Object.entries(labels)) for (const label of hexes) found.onBoard(path, board, label);
  const own = idsOf(state.units[phasing(phase)]);
  move?.units.forEach((id, i) => found.oneOf(`move.units[${i}]`, 'unit of the moving side', id, own));
  found.insist(
    state.turn <= state.scenario.victory.lastTurn,
    'too-late',
    'turn',
    `the game ends after turn ${state.scenario.victory.lastTurn}`,
  );
  found.insist(
    !isLeftOut(state.scenario, state.turn, phase),
    'too-late',
    'phase',
    'the last turn has no reinforcement phase (5.4)',
  );
}

const PLACING = ['set-up', 'reinforcements', 'militia'];

/** Whatever is half done must have the task that will finish it, and the agenda must fit the phase. */
function checkAgenda(found: Findings, state: State): void {
  if (state.outcome) return;
  const { phase, move, combat, attacks, selected, waiting, undeployed } = state;
  const tasks = agendaOf(state).tasks.map(({ task }) => task);
  const [last, next = ''] = [tasks[0], tasks.at(-1)];
  const insist = (holds: boolean, path: string, message: string): boolean =>
    found.insist(holds, 'out-of-step', path, message);
  insist(
    !last || last === 'end-phase' || last === 'begin-phase',
    'agenda',
    'nothing on it leads on to the rest of the game',
  );
  insist(!tasks.includes('movement') || phase in MOVEMENT_RULES, 'phase', `no unit moves in the ${phase} phase`);
  insist(
    !tasks.includes('attacks') || phase.endsWith('combat'),
    'phase',
    `no attack is declared in the ${phase} phase`,
  );
  insist(!move || (tasks.includes('move') && tasks.includes('movement')), 'move', 'the agenda has no move in progress');
  insist(!combat || tasks.includes('end-combat'), 'combat', 'the agenda has no combat in progress');
  insist(
    attacks.length === 0 || tasks.includes('attacks') || tasks.includes('next-attack'),
    'attacks',
    'the agenda has no attacks to resolve',
  );
  const selectable =
    next === 'reorganisation' ? idsOf(state.units.soviet) : PLACING.includes(next) ? [...waiting, ...undeployed] : [];
  insist(
    selected === null || selectable.includes(selected),
    'selected',
    `${selected} cannot be selected in the ${next} decision`,
  );
}

export function checkState(state: State): readonly Problem[] {
  const found = new Findings();
  checkUnits(found, state);
  checkMentions(found, state);
  checkLeaders(found, state);
  checkProcedures(found, state);
  checkAgenda(found, state);
  return found.problems;
}
