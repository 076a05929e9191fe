// Section 6: the sequence of play, and the way from one battle of a campaign to the next.
import { goOn, type MakeTask, type Task } from '../../core/tasks.js';
import type { RuleId } from './citations.js';
import { battleOf, sideOf } from './theatre.js';
import { closeBattle } from './rules/campaign.js';
import { discarding, fillHand, setCards } from './rules/cards/decks.js';
import { cardWindow } from './rules/cards/playing.js';
import { allocation, poolOf, setPoints } from './rules/command-points.js';
import { nextGo } from './rules/goes.js';
import { rollInitiative } from './rules/initiative.js';
import { organise } from './rules/organisation.js';
import { deploy, inTurn } from './rules/set-up/deployment.js';
import { assignAreas, callReinforcements, chooseCore, muster } from './rules/set-up/muster.js';
import { endGame, verdictOf } from './rules/victory.js';
import { battleStart } from './start.js';
import type { State } from './state.js';
import { ARMS, enemyOf, Phase, type Side, SIDES } from './terms.js';
import { ask, step } from './types.js';

const gatherPoints = step('gather-points', {}, (play) => {
  for (const side of SIDES)
    setPoints(play, side, { free: poolOf(play.state.commandPoints[side]), unused: [], used: [] });
});

const setUp = (state: State): Task[] => [
  ...battleOf(state).forces.flatMap(({ arrives }, force) => (arrives === undefined ? [muster({ force })] : [])),
  assignAreas(),
  deploy(),
];

const newHand = (side: Side): Task[] => [discarding({ side }), fillHand({ side })];

const planning = ({ initiative }: State): Task[] => [
  ...newHand(initiative),
  ...newHand(enemyOf(initiative)),
  gatherPoints(),
  allocation(),
];

const PHASES: Readonly<
  Record<Phase, { readonly rule: RuleId; readonly tasks: (state: State) => readonly Task[]; readonly next?: Phase }>
> = {
  'set-up': { rule: '5.8', tasks: setUp, next: 'initiative' },
  initiative: {
    rule: '6.1',
    tasks: () => [cardWindow({ side: 'soviet', moment: 'initiative' }), rollInitiative()],
    next: 'planning',
  },
  planning: { rule: '6.2', tasks: planning, next: 'support' },
  support: { rule: '6.3', tasks: ({ initiative }) => [nextGo({ side: initiative })], next: 'action' },
  action: { rule: '6.4', tasks: ({ initiative }) => [nextGo({ side: initiative })], next: 'organisation' },
  organisation: { rule: '6.5', tasks: () => [organise(), checkVictory()] },
  reinforcements: {
    rule: '6.7',
    tasks: ({ initiative }) => [callReinforcements(), assignAreas(), ...inTurn('main', initiative), nextTurn()],
  },
};

const beginPhase: MakeTask<{ phase: Phase }> = step('begin-phase', { phase: Phase }, (play, { phase }) => {
  const { rule, tasks, next } = PHASES[phase];
  const { id, title } = battleOf(play.state);
  play.set({ phase, passed: [], turnedGuns: [], passes: 0 });
  if (phase === 'set-up')
    play.emit({ type: 'battle-begun', rule: play.state.campaign ? 'C2.0' : '5.5', battle: id, title });
  play.emit({ type: 'phase-begun', rule, turn: play.state.turn, phase });
  play.later(...tasks(play.state), ...(next ? [beginPhase({ phase: next })] : []));
});

/** 6.6, and then C4.5. */
const checkVictory: MakeTask = step('check-victory', {}, (play) => {
  const [verdict, { scenario, agreed, campaign }] = [verdictOf(play.state), play.state];
  if (!verdict) return play.later(beginPhase({ phase: 'reinforcements' }));
  if (!campaign) return endGame(play, verdict, '6.6');
  closeBattle(play, campaign, verdict);
  if (verdict.next === undefined) return;
  play.set(battleStart({ scenario, battle: verdict.next, agreed }));
  play.later(beginPhase({ phase: play.state.phase }));
});

const nextTurn: MakeTask = step('next-turn', {}, (play) => {
  for (const side of SIDES) setCards(play, side, { barred: [] });
  play.set({ turn: play.state.turn + 1, lasting: [] });
  play.later(beginPhase({ phase: 'initiative' }));
});

export const firstTasks = ({ campaign, phase }: Pick<State, 'campaign' | 'phase'>): Task[] => [
  ...(campaign ? SIDES.flatMap((side) => ARMS.map((deck) => chooseCore({ side, deck }))) : []),
  beginPhase({ phase }),
];

export const opening = ask(
  'begin',
  {},
  {
    side: (state) => sideOf(state, 'blue'),
    rule: ({ phase }) => PHASES[phase].rule,
    options: (_state, _payload, side) => [{ type: 'begin', side }],
    on: { begin: goOn },
  },
);
