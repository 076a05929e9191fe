// The eight phases of a Player Turn, and the turns of a game (A3).
import { oneOf } from '../../core/codec.js';
import type { Position } from '../../core/rulebook.js';
import { goOn, type Task } from '../../core/tasks.js';
import type { RuleId } from './citations.js';
import { sweep } from './rules/changes.js';
import { closeCombatPhase } from './rules/close-combat/phase.js';
import { gainConcealment } from './rules/concealment/gain.js';
import { armCharges, blowCharges, ripenCharges } from './rules/demolition/detonation.js';
import { endPrepFire, releaseArcs, sweepFire } from './rules/fire/markers.js';
import { firePhase } from './rules/fire/phase.js';
import { endCharges } from './rules/heat-of-battle/berserk.js';
import { readyCharges } from './rules/heat-of-battle/loads.js';
import { advancePhase } from './rules/movement/advance-phase.js';
import { movementPhase } from './rules/movement/phase.js';
import { berserkMassacre } from './rules/prisoners/massacre.js';
import { rallyPhase } from './rules/rally/phase.js';
import { routPhase } from './rules/rout/phase.js';
import { arrivals, setUp } from './rules/set-up/phase.js';
import { settle } from './rules/settle.js';
import { rememberFirers, restSnipers } from './rules/snipers/counter.js';
import { placeSnipers } from './rules/snipers/placement.js';
import { clearGrenades, weatherSmoke } from './rules/smoke/weather.js';
import { judgeGame, judgePlayerTurn } from './rules/victory/conditions.js';
import { enemyOf, PHASES } from './terms.js';
import { ask, type Asl, type Play, step } from './types.js';

interface Stage {
  readonly rule: RuleId;
  readonly tasks: () => readonly Task[];
  /** The markers that come off at its end (A.12). */
  readonly tidy?: (play: Play) => void;
}

const STAGES: Readonly<Record<(typeof PHASES)[number], Stage>> = {
  rally: { rule: 'A3.1', tasks: () => [arrivals(), rallyPhase()] },
  'prep-fire': { rule: 'A3.2', tasks: () => [berserkMassacre(), firePhase()], tidy: endPrepFire },
  movement: {
    rule: 'A3.3',
    tasks: () => [readyCharges(), movementPhase(), endCharges()],
    tidy(play) {
      sweep(play, ['exposed', 'suffered']);
      play.set({ exposure: null, residual: [], lanes: [] });
      clearGrenades(play);
    },
  },
  'defensive-fire': {
    rule: 'A3.4',
    tasks: () => [berserkMassacre(), firePhase()],
    tidy(play) {
      rememberFirers(play);
      sweepFire(play, 'defender');
    },
  },
  'advancing-fire': {
    rule: 'A3.5',
    tasks: () => [armCharges(), berserkMassacre(), firePhase(), blowCharges()],
    tidy: (play) => sweepFire(play, 'attacker'),
  },
  rout: { rule: 'A3.6', tasks: () => [routPhase()] },
  advance: { rule: 'A3.7', tasks: () => [advancePhase()] },
  'close-combat': {
    rule: 'A3.8',
    tasks: () => [closeCombatPhase(), settle(), gainConcealment()],
    tidy: (play) => sweep(play, ['pinned', 'ti', 'moved', 'hazardous', 'waved', 'elated'], ['carried']),
  },
};

const PhaseOfTurn = oneOf(PHASES);

const beginPhase = step('begin-phase', { phase: PhaseOfTurn }, (play, { phase }) => {
  const { turn, attacker } = play.state;
  const { rule, tasks } = STAGES[phase];
  play.set({ phase, volleys: [], crossfire: null });
  play.emit({ type: 'phase-began', rule, turn, attacker, phase });
  weatherSmoke(play);
  play.later(settle(), ...tasks(), endPhase({ phase }));
});

const endPhase = step('end-phase', { phase: PhaseOfTurn }, (play, { phase }) => {
  STAGES[phase].tidy?.(play);
  releaseArcs(play);
  const next = PHASES[PHASES.indexOf(phase) + 1];
  if (next) play.later(beginPhase({ phase: next }));
  else play.later(judgePlayerTurn(), nextPlayerTurn());
});

/** A3.9 */
const nextPlayerTurn = step('next-player-turn', {}, (play) => {
  const { turn, attacker, scenario } = play.state;
  const isSecond = attacker !== scenario.movesFirst;
  if (turn >= scenario.turns && (isSecond || scenario.halfTurn)) return play.later(judgeGame());
  restSnipers(play);
  ripenCharges(play);
  play.set({ turn: isSecond ? turn + 1 : turn, attacker: enemyOf(attacker) });
  play.later(beginPhase({ phase: 'rally' }));
});

export const opening = ask(
  'opening',
  {},
  {
    side: ({ attacker }) => attacker,
    rule: 'A3',
    decline: 'begin',
    on: { begin: goOn },
  },
);

export const firstTasks = ({ phase, attacker, snipers }: Position<Asl>): Task[] => [
  ...(phase === 'set-up' ? [setUp()] : []),
  ...placeSnipers({ attacker, snipers }),
  beginPhase({ phase: phase === 'set-up' ? 'rally' : phase }),
];

const LAST_TASKS = ['begin-phase', 'end-phase', 'next-player-turn', 'judge-game'];

/** Whether this task, at the bottom of an agenda, keeps the game going to its end. */
export const carriesOn = (task: Task | undefined): boolean => LAST_TASKS.includes(task?.task ?? '');
