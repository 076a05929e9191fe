// Each command in a few words.
import type { CommandOf, PlayerCommand } from '../commands.js';
import { movingStack } from '../rules/movement/stack.js';
import type { State } from '../state.js';
import { PHASE_NAMES } from '../terms.js';
import { pickedBy, type Question, questionOf } from './asked.js';
import { COMBAT_LABELS } from './combat-labels.js';
import { MOVEMENT_LABELS } from './movement-labels.js';
import { type Labels, type Namer, namerFor, phrase } from './words.js';

const endPhase = ({ phase }: State): string => `End the ${PHASE_NAMES[phase]} Phase`;

/** What a `pass` gives up, or leaves to the rules' first choice. */
const PASSES: Readonly<Record<Question, string | ((state: State) => string)>> = {
  opening: 'Begin',
  commissars: 'Appoint no more Commissars',
  'set-up': 'Finish setting up',
  rally: 'Finish rallying',
  salvage: 'Leave the weapons where they lie',
  move: (state) => (movingStack(state).length > 0 ? 'Stop here' : endPhase(state)),
  advance: endPhase,
  overrun: 'Fall back without an overrun',
  'overrun-reaction': 'Stand against the overrun',
  'overrun-flight': 'Do not drive the SMC off',
  impulse: 'End the Impulse',
  grenades: 'Throw no more grenades',
  'berserk-load': 'Drop the last weapon',
  fire: endPhase,
  'first-fire': 'Hold fire',
  residual: 'Keep the rate of fire',
  'fire-lane': 'Lay the Fire Lane as far as it goes',
  'lane-order': 'Attack with the oldest Fire Lane first',
  'lane-snap-shot': 'Take no Snap Shot',
  'battle-hardening': 'Refuse Battle Hardening',
  'voluntary-break': 'Break no more units',
  rout: 'Finish routing',
  'rout-on': 'Stop the rout here',
  'rout-watch': 'Stay concealed',
  surrender: 'Accept, with the first Guards that have room',
  'new-guard': 'Leave the prisoner with this Guard',
  escape: 'Make no more escape attempts',
  rearming: 'Rearm the first unit',
  'close-combat': 'Take the first Location',
  pairing: 'Leave the other SMC to fight alone',
  'melee-withdrawal': 'Declare no more withdrawals',
  'hand-to-hand': 'Do not fight Hand-to-Hand',
  commitment: 'Stay concealed, and do not attack',
  'close-combat-attack': 'Declare no more attacks',
  infiltration: 'Stay in the Close Combat',
  'ambush-withdrawal': 'Stay in the Close Combat',
  withdrawal: 'Withdraw no more units',
  captive: 'Give up no unit',
  captor: 'Give the prisoner to the first Guard',
  observe: 'Show no unit',
  lookout: 'Stay hidden',
  conceal: 'Conceal no more units',
  unsearched: 'Leave out no hex',
  'search-casualties': 'Leave the searchers unharmed',
  'mopping-up': 'Mop Up with those chosen',
  'round-up': 'Give the prisoner to the first Guard',
  'sniper-placement': 'Place the Sniper near the most enemies',
  'sniper-attack': 'Make the Sniper attack',
  'sniper-cover': 'Show no foxhole',
  'sniper-target': 'Take the first target',
  'sniper-victim': 'Take the first target',
  'sniper-check': 'Make no Sniper Check',
};

function passLabel(state: State): string {
  const question = questionOf(state);
  const words = question ? PASSES[question] : 'Pass';
  return typeof words === 'string' ? words : words(state);
}

function placeLabel(command: CommandOf<'place'>, { state, one, all }: Namer): string {
  const { side, location, unit = pickedBy(state, side)[0], weapons = [] } = command;
  return phrase(
    `Set up ${unit === undefined ? 'the counter' : one(unit)} in ${location}`,
    weapons.length > 0 && `with ${all(weapons)}`,
    command.concealed && 'concealed',
    command.hidden && 'hidden',
    command.entrenched && 'in the foxhole',
    command.dismounted && 'dismounted',
    command.dismantled && 'dismantled',
  );
}

const LABELS: Labels<PlayerCommand['type']> = {
  ...MOVEMENT_LABELS,
  ...COMBAT_LABELS,
  begin: () => 'Begin',
  pass: (_, { state }) => passLabel(state),
  select: ({ side, counter }, { state, one }) =>
    `${state.selected[side].length > 0 ? 'Add' : 'Select'} ${one(counter)}`,

  'appoint-commissar': ({ unit }) => `Exchange ${unit} for a Commissar`,
  place: placeLabel,
  equip: ({ side, unit, weapon, dismantled }, { state, all, one }) =>
    phrase(
      `Give ${all(weapon === undefined ? pickedBy(state, side) : [weapon]) || 'the weapon'} to ${one(unit)}`,
      dismantled && 'dismantled',
    ),
  predeploy: ({ unit }, { one }) => `Deploy ${one(unit)} into half-squads`,

  rally: ({ unit, leader }, { one }) =>
    leader === undefined ? `Self-Rally ${one(unit)}` : `Rally ${one(unit)} with ${one(leader)}`,
  deploy: ({ unit, leader }, { one }) => phrase(`Deploy ${one(unit)}`, leader && `directed by ${one(leader)}`),
  recombine: ({ unit, other, leader }, { one }) =>
    phrase(`Recombine ${one(unit)} with ${one(other)}`, leader && `directed by ${one(leader)}`),
  repair: ({ weapon }, { one }) => `Try to repair ${one(weapon)}`,
  'keep-dm': ({ unit }, { one }) => `Keep ${one(unit)} under DM`,
  drop: ({ weapon }, { state, one }) => (state.muster ? `Leave ${one(weapon)} unpossessed` : `Drop ${one(weapon)}`),
  transfer: ({ weapon, to }, { one }) => `Hand ${one(weapon)} to ${one(to)}`,
  recover: ({ unit, weapon }, { one }) => `Have ${one(unit)} Recover ${one(weapon)}`,
  harden: () => 'Accept Battle Hardening',
  smoke: ({ unit, to, wp, assault }, { one }) =>
    phrase(`Have ${one(unit)} place ${wp ? 'WP' : 'smoke'} in ${to}`, assault && 'by Assault Movement'),

  reveal: ({ unit, concealed }, { one }) =>
    concealed ? `Put ${one(unit)} on the map under a "?"` : `Reveal ${one(unit)}`,
  show: ({ unit }, { one }) => `Show that ${one(unit)} is real`,
  conceal: ({ unit }, { one }) => `Conceal ${one(unit)}`,
  'leave-unsearched': ({ hex }) => `Leave ${hex} unsearched`,
  'inflict-casualties': () => 'Roll for casualties among the searchers',
  'mop-up': ({ units, more }, { all }) => phrase(`Mop Up with ${all(units)}`, more && 'and add more'),
  'round-up': ({ guard }, { one }) => `Give the prisoner to ${one(guard)}`,

  break: ({ unit }, { one }) => `Break ${one(unit)}`,
  'accept-surrender': ({ unit, guard, deploy }, { one }) =>
    phrase(`Have ${one(guard)} take ${one(unit)} prisoner`, deploy && 'and then Deploy'),
  'refuse-surrender': () => 'Refuse the surrender, and bring on No Quarter',
  'transfer-prisoner': ({ unit, to }, { one }) => `Hand prisoner ${one(unit)} to ${one(to)}`,
  'abandon-prisoner': ({ unit }, { one }) => `Abandon prisoner ${one(unit)}`,
  'exchange-prisoners': ({ unit, other }, { one }) =>
    other === undefined ? `Split prisoner ${one(unit)} in two` : `Join prisoners ${one(unit)} and ${one(other)}`,
  massacre: ({ unit, target }, { one }) => `Massacre ${one(target)} with ${one(unit)}`,
  escape: ({ unit }, { one }) => `Have ${one(unit)} try to escape`,
  rearm: ({ unit }, { one }) => `Rearm ${one(unit)}`,
  scrounge: ({ unit }, { one }) => `Have ${one(unit)} Scrounge for arms`,
};

export function label(state: State, command: PlayerCommand): string {
  const words = LABELS[command.type] as (command: PlayerCommand, namer: Namer) => string;
  return words(command, namerFor(state, command.side));
}
