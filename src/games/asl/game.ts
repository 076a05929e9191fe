import { bundled, type BundledGame } from '../../core/bundled.js';
import { defineGame } from '../../core/game.js';
import { checkScenario } from './check-scenario.js';
import { checkState } from './check-state.js';
import { rules } from './citations.js';
import { PlayerCommand } from './commands.js';
import { copy } from './copy.js';
import { scenarios } from './data/scenarios.js';
import { describe } from './describe.js';
import { diagram } from './diagram.js';
import { display } from './display/index.js';
import { Event } from './events.js';
import { misplaced } from './misplaced.js';
import { Options } from './options.js';
import { rank } from './rank.js';
import { readings } from './readings.js';
import { previewCloseCombat } from './rules/close-combat/preview.js';
import { revealing } from './rules/concealment/loss.js';
import { previewDemolition } from './rules/demolition/preview.js';
import { previewFire } from './rules/fire/preview.js';
import { previewMovement } from './rules/movement/preview.js';
import { guardDeploying } from './rules/prisoners/deployment.js';
import { previewPrisoners } from './rules/prisoners/preview.js';
import { previewRally } from './rules/rally/preview.js';
import { previewRout } from './rules/rout/preview.js';
import { previewSniperCheck } from './rules/snipers/check.js';
import { previewSmoke } from './rules/smoke/preview.js';
import { FORMAT, Scenario } from './scenario.js';
import { firstTasks, opening } from './sequence.js';
import { sketch } from './sketch.js';
import { startingPosition } from './start.js';
import { State } from './state.js';
import { SIDE_NAMES, SIDES } from './terms.js';
import { type Asl, definitions } from './types.js';
import { imagine, View, view } from './view.js';

const PREVIEWERS = [
  previewSniperCheck,
  previewRally,
  previewMovement,
  previewSmoke,
  previewFire,
  previewDemolition,
  previewRout,
  previewPrisoners,
  previewCloseCombat,
];

const SHOWING = new Set<Event['type']>([
  // Who is under a "?", and what is hidden (A12).
  'revealed',
  'unhidden',
  'shown',
  'strength-shown',
  'dummy-removed',
  'targets-declared',
  'foxhole-revealed',
  'dc-found',
  // These tell as much when they find nobody.
  'searched',
  'mopped-up',
  // A line of sight is a secret until it is tried (A6.11), and a set-up until it is over (A2.9).
  'line-blocked',
  'line-clear',
  'set-up-ended',
]);

/** Advanced Squad Leader, chapter A: the infantry game. */
export const asl: BundledGame<Asl, keyof typeof scenarios> = bundled(
  defineGame<Asl>({
    id: 'asl',
    format: FORMAT,
    sides: SIDES,
    sideNames: SIDE_NAMES,
    rules,
    readings,
    scenarios,
    codecs: {
      scenario: Scenario,
      options: Options,
      state: State,
      command: PlayerCommand,
      event: Event,
      view: View,
    },
    copy,
    tasks: definitions,
    anytime: {
      options: (state, side) => revealing.options(state, side).concat(guardDeploying.options(state, side)),
      on: { ...revealing.on, ...guardDeploying.on },
    },
    policies: ['movement', 'stacking', 'fire', 'closeCombat'],
    checkScenario,
    checkState,
    start(scenario, options) {
      const position = startingPosition(scenario, options);
      return { position, tasks: firstTasks(position) };
    },
    opening: opening(),
    misplaced,
    dropped: (side, picks) => ({
      type: 'remainder-dropped',
      rule: 'A8.1',
      seenBy: [side],
      side,
      picks,
    }),
    preview: (command, foreseen) => PREVIEWERS.map((each) => each(command, foreseen)).find(Boolean) ?? {},
    view,
    imagine,
    showsSecret: ({ type }) => SHOWING.has(type),
    describe,
    rank,
    sketch,
    diagram,
    display,
  }),
  scenarios,
);
