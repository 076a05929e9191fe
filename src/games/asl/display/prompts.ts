// Each decision in a sentence or two.
import type { Decision } from '../../../core/contract.js';
import { counted, inWords } from '../../../core/lists.js';
import { duties } from '../rules/fire/duties.js';
import { allowanceOf, hasKeptToRoad } from '../rules/movement/allowance.js';
import { marchOf, movingStack } from '../rules/movement/stack.js';
import { currentCourse, mfLeft } from '../rules/rout/course.js';
import { barsStopping } from '../rules/rout/strides.js';
import { reserveOf } from '../rules/set-up/reserve.js';
import type { State } from '../state.js';
import { PHASE_NAMES, type Side } from '../terms.js';
import type { Asl } from '../types.js';
import { actorsOf, pickedBy, type Question } from './asked.js';
import { allNamed } from './words.js';

interface Asking {
  readonly state: State;
  readonly side: Side;
  /** The units and the Locations that the decision is about, and the counters already picked, in words. */
  readonly who: string;
  readonly where: string;
  readonly picked: string;
}

function settingUp({ state, picked }: Asking): string {
  const { picked: counter, counters, muster } = reserveOf(state);
  if (counter?.kind === 'weapon' && !muster.unpossessed) return `Give ${picked} to a unit, or leave it unpossessed.`;
  if (counter) return `Choose where ${picked} ${counter.force.entry ? 'waits to enter' : 'sets up'}.`;
  const left = counters.filter(({ kind }) => kind === 'unit' || kind === 'weapon').length;
  if (left > 0) return `Pick a counter to set up: ${counted(left, 'is', 'are')} left.`;
  return counters.length > 0
    ? 'Place a Dummy or a foxhole, or finish setting up.'
    : 'All is placed. Finish setting up.';
}

function moving({ state, side, picked }: Asking): string {
  const stack = movingStack(state);
  const [first] = stack;
  if (picked) return `Move ${picked}, or add to the stack.`;
  if (!first) return 'Pick the units to move next, or end the Movement Phase.';
  const who = allNamed(state, side, actorsOf(state, side));
  const { spent, halted } = marchOf(first);
  if (stack.every((unit) => marchOf(unit).halted ?? halted)) return `${who} can spend no more MF.`;
  const mf = Math.min(...stack.map((unit) => allowanceOf(state, unit, stack, hasKeptToRoad(unit)).value));
  return `${who} ${stack.length > 1 ? 'have' : 'has'} ${Math.max(0, mf - spent)} of ${mf} MF left. Move on, or stop.`;
}

const aiming = (picked: string): string => `Choose a target for ${picked}, or add to the Fire Group.`;

function firstFire({ state, side, who, where, picked }: Asking): string {
  if (picked) return aiming(picked);
  const spent = `The enemy has spent ${state.exposure?.spent ?? 0} MF in ${where} with ${who}`;
  return `${spent}. ${duties(state, side).length > 0 ? 'Your units there must fire' : 'Fire, or hold fire'}.`;
}

function routingOn({ state, who }: Asking): string {
  const course = currentCourse(state);
  if (!course) return 'Rout on, or stop.';
  const { destination } = course.rout;
  const left = `${who} has ${mfLeft(course)} MF left${destination ? ` on its way to ${destination}` : ''}`;
  return `${left}. ${barsStopping(course) ? 'It must rout on' : 'Rout on, or stop'}.`;
}

function attacking({ state, side, where, picked }: Asking): string {
  const targets = allNamed(state, side, state.fight?.engaged ?? []);
  if (targets) return `Declare the attack of ${picked} on ${targets}, or add to it.`;
  return picked ? `Choose a target for ${picked}.` : `Declare your attacks in the Close Combat in ${where}.`;
}

const PROMPTS: Readonly<Record<Question, (asking: Asking) => string>> = {
  opening: () => 'Begin the game.',
  commissars: () => 'You may exchange leaders for Commissars before you set up.',
  'set-up': settingUp,
  rally: () => 'Rally broken units, repair or pass weapons, Deploy or Recombine, and then finish.',
  salvage: ({ where }) => `A SMC may try to Recover a weapon that was left in ${where}.`,

  move: moving,
  advance: ({ picked }) =>
    picked ? `Advance ${picked}, or add to the stack.` : 'Pick the units to advance next, or end the Advance Phase.',
  overrun: ({ who }) => `A lone enemy SMC stands in the way of ${who}. Overrun him, or fall back?`,
  'overrun-reaction': ({ who }) => `${who} is being overrun. Give way, or stand?`,
  'overrun-flight': ({ who }) => `Choose where ${who} is driven off to.`,
  impulse: ({ who }) => `Move ${who} in this Impulse of the wave.`,
  grenades: () => 'Another squad of the stack may place SMOKE for the same MF.',
  'berserk-load': ({ who }) => `${who} is berserk and carries too much. Choose a weapon to drop.`,

  fire: ({ state, picked }) =>
    picked ? aiming(picked) : `Pick the units to fire next, or end the ${PHASE_NAMES[state.phase]} Phase.`,
  'first-fire': firstFire,
  residual: ({ where }) => `A weapon may give up its rate of fire, to leave more Residual FP in ${where}.`,
  'fire-lane': ({ where }) => `Choose where the Fire Lane through ${where} ends.`,
  'lane-order': ({ where }) => `Several Fire Lanes cross ${where}. Choose which attacks next.`,
  'lane-snap-shot': ({ where }) => `A Fire Lane may take a Snap Shot at the units entering ${where}.`,
  'battle-hardening': ({ who }) => `${who} may be Battle Hardened. Accept, or refuse?`,

  'voluntary-break': () => 'You may break units that the enemy threatens, so that they can rout.',
  rout: ({ who, picked }) =>
    picked ? `Choose the rout that ${picked} will join.` : `Choose the next rout, of ${who}.`,
  'rout-on': routingOn,
  'rout-watch': ({ who }) => `You may reveal a concealed unit, to hinder the rout of ${who || 'the enemy'}.`,
  surrender: ({ who }) => `Answer the surrender of ${who}.`,
  'new-guard': ({ who }) => `Choose a new Guard for ${who}.`,
  escape: ({ who }) => `${who} may try to escape.`,
  rearming: ({ where }) => `Choose who takes up the arms left in ${where}.`,

  'close-combat': () => 'Choose the Location whose Close Combat comes next.',
  pairing: ({ where }) => `Choose the unit that each SMC in ${where} fights beside.`,
  'melee-withdrawal': ({ where }) => `Declare who will try to withdraw from the Melee in ${where}.`,
  'hand-to-hand': ({ where }) => `Will you fight Hand-to-Hand in ${where}?`,
  commitment: ({ where }) => `Your concealed units in ${where} must give up their "?" if they are to attack.`,
  'close-combat-attack': attacking,
  infiltration: ({ who, where }) => `${who} may slip out of ${where} by Infiltration.`,
  'ambush-withdrawal': ({ who, where }) => `After the Ambush, ${who} may withdraw from ${where}.`,
  withdrawal: ({ who, where }) => `Withdraw ${who} from ${where}.`,
  captive: ({ who }) => `One of ${who} is captured. Choose which.`,
  captor: ({ who }) => `Choose a Guard for ${who}.`,

  observe: ({ who }) => `You may show that a concealed unit is real, to take the "?" from ${who || 'the enemy'}.`,
  lookout: () => 'You may put a hidden unit on the map, to deny the enemy a "?".',
  conceal: () => 'Choose the units that take a "?", or roll for one.',
  unsearched: () => 'The Search falls short. Choose a hex to leave out.',
  'search-casualties': ({ who }) => `You may roll for casualties among ${who || 'the searchers'}.`,
  'mopping-up': ({ picked }) => `Add to ${picked}, or begin Mopping Up.`,
  'round-up': ({ who }) => `Choose the unit to which ${who} surrenders.`,

  'sniper-placement': () => 'Place your Sniper.',
  'sniper-attack': () => 'Your Sniper may attack, or give that up and move to another hex.',
  'sniper-cover': ({ where }) => `The enemy Sniper is choosing among ${where}. You may show a hidden foxhole there.`,
  'sniper-target': ({ where }) => `Choose your Sniper's target among ${where}.`,
  'sniper-victim': ({ where }) => `Choose whom your Sniper hits first in ${where}.`,
  'sniper-check': ({ where }) => `Units in ${where} may make a Sniper Check, and so become TI.`,
};

export function prompt(state: State, { side, kind, units, hexes }: Decision<Asl> & { readonly side: Side }): string {
  if (kind === 'roll' || kind === 'draw') return 'Wait for the dice.';
  const [who, picked] = [allNamed(state, side, units), allNamed(state, side, pickedBy(state, side))];
  return PROMPTS[kind]({ state, side, who, where: inWords(hexes), picked });
}
