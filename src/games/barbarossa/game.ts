import { bundled, type BundledGame } from '../../core/bundled.js';
import { defineGame } from '../../core/game.js';
import { checkScenario } from './check-scenario.js';
import { checkState } from './check-state.js';
import { rules } from './citations.js';
import { PlayerCommand } from './commands.js';
import { copy } from './copy.js';
import { campaign } from './data/campaign.js';
import { teaching } from './data/teaching.js';
import { describe } from './describe.js';
import { diagram } from './diagram.js';
import { display } from './display/index.js';
import { Event } from './events.js';
import { misplaced } from './misplaced.js';
import { Options } from './options.js';
import { rank } from './rank.js';
import { readings } from './readings.js';
import { preview } from './preview.js';
import { revealing } from './rules/leaders/reveal.js';
import { Scenario } from './scenario.js';
import { opening } from './sequence.js';
import { sketch } from './sketch.js';
import { start } from './start.js';
import { FORMAT, State } from './state.js';
import { SIDE_NAMES, SIDES } from './terms.js';
import { type Barbarossa, definitions } from './types.js';
import { imagine, View, view } from './view.js';

const scenarios = { campaign, teaching };

/** Shin Barbarossa, by its second-edition rules with their errata and Q&A. */
export const barbarossa: BundledGame<Barbarossa, keyof typeof scenarios> = bundled(
  defineGame<Barbarossa>({
    id: 'barbarossa',
    format: FORMAT,
    sides: SIDES,
    sideNames: SIDE_NAMES,
    rules,
    readings,
    scenarios,
    codecs: { scenario: Scenario, options: Options, state: State, command: PlayerCommand, event: Event, view: View },
    copy,
    tasks: definitions,
    anytime: revealing,
    policies: ['movement', 'zoc', 'stacking', 'lines', 'supply', 'closeCombat'],
    checkScenario,
    checkState,
    start,
    opening: opening(),
    misplaced,
    dropped: (side, picks) => ({
      type: 'remainder-dropped',
      rule: picks[0]?.type === 'retreat' ? '10.6.6' : picks[0]?.type === 'advance' ? '10.7.1' : '8.0',
      seenBy: [side],
      side,
      picks,
    }),
    preview,
    view,
    imagine,
    showsSecret: ({ type }) => type === 'leader-revealed',
    describe,
    rank,
    hasPrivateViews: false,
    sketch,
    diagram,
    display,
  }),
  scenarios,
);
