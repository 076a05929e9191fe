// Section 5: the sequence of play.
import { latest } from '../../core/memo.js';
import { goOn, type MakeTask, type Task } from '../../core/tasks.js';
import type { RuleId } from './citations.js';
import { interdiction } from './rules/air.js';
import { liftLimitsOnControl } from './rules/allies.js';
import { settle } from './rules/arrival.js';
import { declaration } from './rules/combat/declaration.js';
import { markControl } from './rules/control.js';
import { leaderPlacement, leadersArrive } from './rules/leaders/pool.js';
import { reorganisation } from './rules/leaders/reorganisation.js';
import { revealWindow } from './rules/leaders/windows.js';
import { withdrawal, withdrawCutOff } from './rules/leaders/withdrawal.js';
import { raiseMilitia } from './rules/levy.js';
import { movement } from './rules/movement/phase.js';
import { judgeOrders, rollOrder } from './rules/orders.js';
import { reinforcements } from './rules/reinforcements.js';
import { deployment, finishSetUp } from './rules/set-up.js';
import { overstacking } from './rules/stacking.js';
import { judgeLines } from './rules/supply.js';
import { judgeVictory } from './rules/victory.js';
import { rollWeather, updateWeather } from './rules/weather.js';
import type { Scenario } from './scenario.js';
import type { State } from './state.js';
import { AXIS_TURN, Phase, SOVIET_TURN } from './terms.js';
import { ask, step } from './types.js';

/** The Soviets move first from this turn on (5.5.3). */
const SWAP_TURN = 7;

/** 8.3.2. */
export const RAIL_POINTS: State['railPoints'] = { axis: 2, soviet: 5 };

const endOfTurn = step('end-of-turn', {}, (play) => {
  markControl(play);
  liftLimitsOnControl(play);
  judgeOrders(play);
  judgeVictory(play);
});

const axisMovement = (): Task[] => [revealWindow({ before: 'lines' }), judgeLines(), movement()];

const PHASES: Readonly<Record<Phase, readonly [RuleId, () => readonly Task[]]>> = {
  'soviet-set-up': ['2.1.1', () => [deployment()]],
  'axis-set-up': ['2.2.1', () => [deployment()]],
  start: ['5.1', () => [rollWeather(), rollOrder(), settleWeather(), judgeLines(), movement()]],
  'axis-first-movement': ['5.2.1', axisMovement],
  'axis-combat': ['5.2.2', () => [declaration()]],
  'axis-second-movement': ['5.2.3', axisMovement],
  'soviet-movement': ['5.3.1', () => [judgeLines(), interdiction(), movement()]],
  'leader-withdrawal': ['5.3.2', () => [withdrawCutOff(), withdrawal()]],
  'soviet-combat': ['5.3.3', () => [declaration()]],
  'soviet-reinforcement': [
    '5.4.1',
    () => [reorganisation(), reinforcements(), leadersArrive(), leaderPlacement(), raiseMilitia()],
  ],
  'axis-reinforcement': ['5.4.2', () => [reinforcements()]],
  end: ['5.5', () => [endOfTurn()]],
};

/** A lake that freezes lets zones across. */
const settleWeather = step('settle-weather', {}, settle);

const AXIS_FIRST = [...AXIS_TURN, ...SOVIET_TURN];
const SOVIETS_FIRST = [...SOVIET_TURN, ...AXIS_TURN];

const playerTurns = (turn: number): readonly Phase[] => (turn < SWAP_TURN ? AXIS_FIRST : SOVIETS_FIRST);

const REINFORCEMENT_PHASES: readonly Phase[] = ['soviet-reinforcement', 'axis-reinforcement'];

/** The last turn has no reinforcement phase (5.4). */
export const isLeftOut = ({ victory }: Scenario, turn: number, phase: Phase): boolean =>
  turn === victory.lastTurn && REINFORCEMENT_PHASES.includes(phase);

const phasesOf = latest((turn: number, scenario: Scenario): Phase[] =>
  (['start', ...playerTurns(turn), ...REINFORCEMENT_PHASES, 'end'] as const).filter(
    (phase) => !isLeftOut(scenario, turn, phase),
  ),
);

const isSetUp = (phase: Phase): boolean => phase === 'soviet-set-up' || phase === 'axis-set-up';

const beginPhase: MakeTask<{ phase: Phase }> = step('begin-phase', { phase: Phase }, (play, { phase }) => {
  const [rule, tasks] = PHASES[phase];
  const { turn } = play.state;
  play.set({ phase });
  play.emit({ type: 'phase-begun', rule, turn, phase });
  if (isSetUp(phase)) return play.later(...tasks());
  if (phase !== 'start') updateWeather(play);
  settle(play);
  play.later(...tasks());
  play.later(overstacking());
  if (phase === playerTurns(turn).at(-1)) play.later(revealWindow({ before: 'reinforcements' }));
  play.later(endPhase());
});

const endPhase: MakeTask = step('end-phase', {}, (play) => {
  const { phase, turn } = play.state;
  play.set({ cutOff: [], unsupplied: [], moved: [], interdicted: [], replacementsSpent: [] });
  if (phase === 'end') {
    // Air units and rail points that were not used are lost (8.3.2, 14.4).
    play.set({ turn: turn + 1, air: 0, railPoints: RAIL_POINTS, seaMoveUsed: false, idle: [] });
    return play.later(beginPhase({ phase: 'start' }));
  }
  const phases = phasesOf(turn, play.state.scenario);
  play.later(beginPhase({ phase: phases[phases.indexOf(phase) + 1] ?? 'end' }));
});

/** A game's first tasks: any set-up, the Soviets first (2.1, 2.2), and then the scenario's own phase. */
export const firstTasks = (setUps: readonly Phase[], first: Phase): Task[] => [
  ...setUps.map((phase) => beginPhase({ phase })),
  finishSetUp(),
  beginPhase({ phase: isSetUp(first) ? 'start' : first }),
];

export const opening = ask(
  'begin',
  {},
  {
    side: 'axis',
    rule: ({ phase }) => PHASES[phase][0],
    options: () => [{ type: 'begin', side: 'axis' }],
    on: { begin: goOn },
  },
);
