import { bundled, type BundledGame } from '../../core/bundled.js';
import { refusal } from '../../core/citation.js';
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
import { Options } from './options.js';
import { rank } from './rank.js';
import { readings } from './readings.js';
import { preview } from './preview.js';
import { Scenario } from './scenario.js';
import { firstTasks, opening } from './sequence.js';
import { sketch } from './sketch.js';
import { startingPosition } from './start.js';
import { FORMAT, State } from './state.js';
import { CARD_NAMES, SIDE_NAMES, SIDES } from './terms.js';
import { type Assault, definitions } from './types.js';
import { imagine, View, view } from './view.js';

const SHOWING = new Set<Event['type']>(['card-drawn', 'card-played', 'card-discarded', 'hand-shown', 'point-spent']);

/** Assault: Red Horizon '41, with its optional rules, scenarios and campaign. */
export const assault: BundledGame<Assault, keyof typeof scenarios> = bundled(
  defineGame<Assault>({
    id: 'assault',
    format: FORMAT,
    sides: SIDES,
    sideNames: SIDE_NAMES,
    rules,
    readings,
    scenarios,
    codecs: { scenario: Scenario, options: Options, state: State, command: PlayerCommand, event: Event, view: View },
    copy,
    tasks: definitions,
    policies: ['movement', 'stacking', 'fire', 'closeCombat'],
    checkScenario,
    checkState,
    start(scenario, options) {
      const position = startingPosition(scenario, options);
      return { position, tasks: firstTasks(position) };
    },
    opening: opening(),
    misplaced: (_, command) =>
      command.type === 'play'
        ? refusal('wrong-time', '4.9.1', `This is not the time for ${CARD_NAMES[command.card]}`)
        : undefined,
    dropped: (side, picks) => ({ type: 'remainder-dropped', rule: '8.4', seenBy: [side], side, picks }),
    preview,
    view,
    imagine,
    showsSecret: (event) => SHOWING.has(event.type) || ('shown' in event && event.shown === true),
    describe,
    rank,
    sketch,
    diagram,
    display,
  }),
  scenarios,
);
