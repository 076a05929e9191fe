// The Prep Fire, Defensive Fire and Advancing Fire Phases, which differ only in who fires and with what effect.
import { refusal } from '../../../../core/citation.js';
import { pushAll } from '../../../../core/lists.js';
import type { Handler, Handlers, MakeTask } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import { ask, type Asl, type Refusal } from '../../types.js';
import { destroying, destroyingOptions } from '../cavalry/leading.js';
import { moppingOptions, moppingUp } from '../concealment/mopping-up.js';
import { barsDetonation, detonate, detonationOptions } from '../demolition/detonation.js';
import { barsThrow, throwCharge, throwOptions } from '../demolition/throwing.js';
import { barsMassacre, massacre, massacreOptions } from '../prisoners/massacre.js';
import { defenderOf, selectionOf } from '../units.js';
import { barsHandling, barsOpportunity, handle, holdFire, listHandling } from './handling.js';
import { fireOptions, firing, unfinished } from './orders.js';

type AnyHandler = Handler<Asl, PlayerCommand, object>;

/** Something done between attacks, after which the phase goes on. */
function aside({ check, answer }: AnyHandler): AnyHandler {
  return {
    check: (state, command, payload) => unfinished(state, command.side) ?? check?.(state, command, payload),
    answer(play, command, payload) {
      answer(play, command, payload);
      play.later(firePhase());
    },
  };
}

const outsidePrep = ({ phase }: State): Refusal | undefined =>
  phase === 'prep-fire' ? undefined : refusal('wrong-time', 'A12.153', 'Mopping Up is done in the Prep Fire Phase');

const ASIDES: Handlers<Asl, object> = {
  'opportunity-fire': { check: barsOpportunity, answer: holdFire },
  'throw-dc': { check: barsThrow, answer: throwCharge },
  detonate: { check: barsDetonation, answer: detonate },
  'handle-weapon': { check: barsHandling, answer: handle },
  'destroy-horses': destroying,
  massacre: { check: barsMassacre, answer: massacre },
  'mop-up': {
    check: (state, command, payload) => outsidePrep(state) ?? moppingUp['mop-up']?.check?.(state, command, payload),
    answer: (play, command, payload) => moppingUp['mop-up']?.answer(play, command, payload),
  },
};

function optionsOf(state: State, side: Side): PlayerCommand[] {
  const commands = fireOptions(state, side);
  if (selectionOf(state, side).length > 0) return commands;
  pushAll(commands, throwOptions(state, side));
  pushAll(commands, detonationOptions(state, side));
  listHandling(state, side, commands);
  pushAll(commands, destroyingOptions(state, side));
  pushAll(commands, massacreOptions(state, side));
  if (state.phase === 'prep-fire') pushAll(commands, moppingOptions(state, side));
  return commands;
}

export const firePhase: MakeTask = ask(
  'fire',
  {},
  {
    side: (state) => (state.phase === 'defensive-fire' ? defenderOf(state) : state.attacker),
    rule: ({ phase }) => (phase === 'prep-fire' ? 'A3.2' : phase === 'defensive-fire' ? 'A3.4' : 'A3.5'),
    decline: 'pass',
    options: (state, _, side) => optionsOf(state, side),
    on: {
      ...firing(() => firePhase()),
      ...Object.fromEntries(Object.entries(ASIDES).map(([type, handler]) => [type, aside(handler as AnyHandler)])),
      pass: { check: (state, { side }) => unfinished(state, side), answer: () => undefined },
    },
  },
);
