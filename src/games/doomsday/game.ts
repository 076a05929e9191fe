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
import { SECTIONS } from './rules/index.js';
import { FORMAT, Scenario } from './scenario.js';
import { beginPhase, opening } from './sequence.js';
import { sketch } from './sketch.js';
import { startingPosition } from './start.js';
import { State } from './state.js';
import { SIDE_NAMES, SIDES } from './terms.js';
import { definitions, type Doomsday, type Refusal } from './types.js';
import { View } from './view.js';

function misplaced(_: State, { type }: PlayerCommand): Refusal | undefined {
  const timing = SECTIONS.map((section) => section.timing?.[type]).find(Boolean);
  return timing && refusal('wrong-time', ...timing);
}

/** The Doomsday Project, episode one: The Battle for Germany. */
export const doomsday: BundledGame<Doomsday, keyof typeof scenarios> = bundled(
  defineGame<Doomsday>({
    id: 'doomsday',
    format: FORMAT,
    sides: SIDES,
    sideNames: SIDE_NAMES,
    rules,
    readings,
    scenarios,
    codecs: { scenario: Scenario, options: Options, state: State, command: PlayerCommand, event: Event, view: View },
    copy,
    tasks: definitions,
    policies: ['movement', 'zoc', 'stacking', 'supply', 'closeCombat'],
    checkScenario,
    checkState,
    start: (scenario, options) => ({
      position: startingPosition(scenario, options),
      tasks: [beginPhase({ phase: scenario.start.phase })],
    }),
    opening: opening(),
    misplaced,
    dropped: (side, picks) => ({ type: 'remainder-dropped', rule: '7.4.1', seenBy: [side], side, picks }),
    preview: (command, foreseen) => SECTIONS.map(({ preview }) => preview?.(command, foreseen)).find(Boolean) ?? {},
    view: ({ scenario, agenda, dice, ...position }) => position,
    imagine: (scenario, { pending, agenda, ...position }) => ({ ...position, scenario }),
    describe,
    rank,
    hasPrivateViews: false,
    sketch,
    diagram,
    display,
  }),
  scenarios,
);
