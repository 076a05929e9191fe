// Every command in a few words.
import type { PlayerCommand } from '../commands.js';
import { SegmentKind } from '../rules/movement/terms.js';
import type { State } from '../state.js';
import { asked, type Question, questionOf } from './asked.js';
import { airLabels } from './labels-air.js';
import { combatLabels } from './labels-combat.js';
import { logisticsLabels } from './labels-logistics.js';
import { movementLabels } from './labels-movement.js';
import { SEGMENT_NAMES, type Labels } from './words.js';

/** What is given up by passing, for each question that may be declined. */
const DECLINES: Readonly<Partial<Record<Question, string>>> = {
  'air-resupply': 'Resupply no more units',
  rebuilding: 'Rebuild no more units',
  'cadre-transfer': 'Make no more transfers',
  'airfield-repair': 'Make no more repairs',
  supply: 'Spend no more supply',
  refugees: 'Give no points, and lose the infrastructure',

  'air-allocation': 'Assign no more aircraft',
  'spare-fighters': 'Keep the rest in air superiority',
  'clear-bounce-box': 'Let the rest stay',
  'free-attack-box': 'Make no free attack',
  'free-attack': 'Hold fire',
  interdiction: 'Do not interdict',
  interception: 'Send no more interceptors',
  'ground-support-aircraft': 'Send no more aircraft',
  reconnaissance: 'Fly no reconnaissance now',

  'ssm-attack': 'Fire no more SSMs',
  decontamination: 'Do not decontaminate',
  'nuclear-request': 'Ask for no nuclear weapon',
  'nuclear-target': 'Hold back the weapon',
  airmobile: 'Fly no more units in',
  spetsnaz: 'Give up the remaining Spetsnaz',

  'hq-activation': 'End the activation phase',
  'reserve-activation': 'Move no reserves',
  'unit-activation': 'Activate no more units',
  'hq-refresh': 'Do not refresh, and move instead',

  'night-battle': 'Do not place the marker',
  participants: 'Bring in no more units',
  'combat-support': 'Call no more support',
  'leader-reroll': 'Let the dice stand',
  pressing: 'Do not press the attack',
  advance: 'Advance no more units',

  elimination: 'Keep every force on the map',
  recall: 'Take no more off the map',
  objectives: 'Claim no more objectives',
  relief: 'Keep the commanders',
  loyalty: 'Spend nothing on the roll',
  'french-entry': 'Do not roll for France',
};

function decline(state: State): string {
  const [question, segment] = [questionOf(state), asked(state, 'kind', SegmentKind)];
  return segment ? `End ${SEGMENT_NAMES[segment]}` : ((question && DECLINES[question]) ?? 'Pass');
}

const LABELS: Labels<PlayerCommand['type']> = {
  begin: () => 'Begin the game',
  pass: decline,
  ...logisticsLabels,
  ...airLabels,
  ...movementLabels,
  ...combatLabels,
};

export const label = (state: State, command: PlayerCommand): string =>
  (LABELS[command.type] as (state: State, command: PlayerCommand) => string)(state, command);
