// 3.12, 3.13: the turn, phase by phase.
import type { MakeTask, Task } from '../../core/tasks.js';
import { goOn } from '../../core/tasks.js';
import type { RuleId } from './citations.js';
import { activationPhase } from './rules/activation/phase.js';
import { refreshPhase } from './rules/activation/refresh.js';
import { airAllocation } from './rules/air/allocation.js';
import { airResolution } from './rules/air/resolution.js';
import { communicationsPhase } from './rules/logistics/contact.js';
import { reinforcementPhase } from './rules/logistics/reinforcements.js';
import { supplyPhase } from './rules/logistics/supply.js';
import { weatherCheck } from './rules/logistics/weather.js';
import { eliminationPhase } from './rules/politics/elimination.js';
import { politicsPhase } from './rules/politics/phase.js';
import { victoryCheck } from './rules/politics/victory.js';
import { spetsnazPlacement } from './rules/weapons/spetsnaz.js';
import { ssmPhase } from './rules/weapons/ssm.js';
import { Phase, PHASES } from './terms.js';
import { ask, step } from './types.js';

const SEQUENCE: Readonly<Record<Phase, readonly [RuleId, () => Task]>> = {
  'set-up': ['2.0', () => spetsnazPlacement()],
  weather: ['4.1.1', () => weatherCheck()],
  communications: ['4.2.1', () => communicationsPhase()],
  reinforcement: ['4.3', () => reinforcementPhase()],
  'air-allocation': ['10.1', () => airAllocation()],
  ssm: ['4.5', () => ssmPhase()],
  supply: ['4.6', () => supplyPhase()],
  'air-resolution': ['4.7', () => airResolution()],
  'nato-refresh': ['5.1', () => refreshPhase({ side: 'nato' })],
  'pact-activation': ['5.2', () => activationPhase({ side: 'pact' })],
  'pact-refresh': ['6.1', () => refreshPhase({ side: 'pact' })],
  'nato-activation': ['6.2', () => activationPhase({ side: 'nato' })],
  elimination: ['8.1', () => eliminationPhase()],
  victory: ['8.2.6', () => victoryCheck()],
  politics: ['17.0', () => politicsPhase()],
};

export const beginPhase: MakeTask<{ phase: Phase }> = step('phase', { phase: Phase }, (play, { phase }) => {
  const [rule, work] = SEQUENCE[phase];
  const next = PHASES[PHASES.indexOf(phase) + 1];
  play.set({ phase });
  play.emit({ type: 'phase-began', rule, turn: play.state.turn, phase });
  play.later(work(), next ? beginPhase({ phase: next }) : nextTurn());
});

/** 8.3 */
const nextTurn: MakeTask = step('next-turn', {}, (play) => {
  play.set({ turn: play.state.turn + 1 });
  play.later(beginPhase({ phase: 'weather' }));
});

export const opening = ask(
  'opening',
  {},
  {
    side: 'pact',
    rule: '3.13',
    options: () => [{ type: 'begin', side: 'pact' }],
    on: { begin: goOn },
  },
);
