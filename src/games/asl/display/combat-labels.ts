// The labels of fire, Demolition Charges, Snipers and Close Combat.
import { isLeft } from 'fp-ts/lib/Either.js';
import { capitalised } from '../../../core/lists.js';
import type { CommandOf } from '../commands.js';
import type { commands as closeCombat } from '../rules/close-combat/terms.js';
import type { commands as demolition } from '../rules/demolition/terms.js';
import { foreseenShot, seenVictims } from '../rules/fire/aiming.js';
import { order } from '../rules/fire/orders.js';
import { firepowerOn } from '../rules/fire/shot.js';
import type { commands as fire } from '../rules/fire/terms.js';
import type { commands as snipers } from '../rules/snipers/terms.js';
import { placeAt } from '../rules/units.js';
import type { State } from '../state.js';
import { cornerName, type Labels, type Namer, phrase } from './words.js';

/** Against the first target, as in the preview. */
function firepowerOf(state: State, command: CommandOf<'fire'>): number | undefined {
  const ordered = order(state, command);
  if (isLeft(ordered)) return undefined;
  const { group, aiming } = ordered.right;
  const shot = foreseenShot(state, group, aiming, placeAt(state, aiming.target));
  return firepowerOn(state, shot, seenVictims(state, shot)[0]);
}

function fireLabel(command: CommandOf<'fire'>, { state, one, all }: Namer): string {
  const { firers, target, spray, snapShot, vertex, lanes, arc, mol } = command;
  const firepower = firepowerOf(state, command);
  const words = [
    snapShot ? 'Snap Shot' : spray === undefined ? 'Fire' : 'Spray',
    firers && `${snapShot ? 'by ' : ''}${all(firers)}`,
    `at ${target}`,
    spray && `and ${spray}`,
    firepower !== undefined && `with ${Math.round(firepower * 100) / 100} FP`,
  ];
  return phrase(
    words.filter(Boolean).join(' '),
    vertex !== undefined && `aimed at its ${vertex === 'centre' ? vertex : `${cornerName(vertex)} vertex`}`,
    arc !== undefined && `facing ${cornerName(arc)}`,
    lanes && `laying a Fire Lane with ${all(lanes)}`,
    mol && `adding a MOL from ${one(mol)}`,
  );
}

function attackLabel(command: CommandOf<'attack'>, { state, one, all }: Namer): string {
  const { side, attackers = state.selected[side], defenders = state.fight?.engaged ?? [], leader, capture } = command;
  return phrase(
    `${capture ? 'Try to capture' : 'Attack'} ${all(defenders) || 'the enemy'} with ${all(attackers) || 'nobody'}`,
    leader && `directed by ${one(leader)}`,
  );
}

type Covered = keyof typeof fire | keyof typeof demolition | keyof typeof snipers | keyof typeof closeCombat;

export const COMBAT_LABELS: Labels<Covered> = {
  fire: fireLabel,
  'opportunity-fire': ({ unit }, { one }) => `Mark ${one(unit)} for Opportunity Fire`,
  'handle-weapon': ({ weapon, action }, { one }) => `${capitalised(action)} ${one(weapon)}`,
  'leave-residual': ({ weapon }, { one }) => `Give up the ROF of ${one(weapon)} for Residual FP`,
  'lay-lane': ({ to, hand }) => phrase(`End the Fire Lane in ${to}`, hand && `by the ${hand}-hand hexes`),
  'resolve-lane': ({ weapon }, { one }) => `Attack next with the Fire Lane of ${one(weapon)}`,
  'snap-shot': () => 'Take the Snap Shot',

  'place-dc': ({ weapon, target, assault }, { one }) =>
    phrase(`Place ${one(weapon)} in ${target}`, assault && 'by Assault Movement'),
  'set-dc': ({ weapon, leader }, { one }) => phrase(`Set ${one(weapon)}`, leader && `directed by ${one(leader)}`),
  'throw-dc': ({ weapon, target }, { one }) => `Throw ${one(weapon)} into ${target}`,
  detonate: ({ weapon, unit }, { one }) => `Detonate ${weapon}${unit === undefined ? '' : ` with ${one(unit)}`}`,

  'sniper-column': ({ column }) => `Place the Sniper in column ${column}`,
  'place-sniper': ({ hex }) => `Place the Sniper in ${hex}`,
  'reposition-sniper': () => 'Give up the attack, and move the Sniper',
  'show-foxhole': ({ location }) => `Show the foxhole in ${location}`,
  snipe: ({ location, sniper }) => `Snipe at ${sniper ? 'the enemy Sniper in ' : ''}${location}`,
  'snipe-first': ({ target }, { one }) => `Hit ${target === '?' ? 'the concealed stack' : one(target)} first`,
  'sniper-check': () => 'Make the Sniper Check',

  fight: ({ location }) => `Resolve the Close Combat in ${location}`,
  pair: ({ unit, with: partner }, { one }) => `Have ${one(unit)} fight beside ${one(partner)}`,
  withdraw: ({ unit, to, foxhole }, { one }) =>
    to === undefined
      ? `Declare that ${one(unit)} withdraws`
      : `Withdraw ${one(unit)} to ${foxhole ? 'the foxhole in ' : ''}${to}`,
  'hand-to-hand': () => 'Fight Hand-to-Hand',
  commit: ({ unit }, { one }) => `Give up the concealment of ${one(unit)}, to attack`,
  engage: ({ unit }, { one }) => `Target ${one(unit)}`,
  attack: attackLabel,
  'give-up': ({ unit }, { one }) => `Give up ${one(unit)} as a prisoner`,
  'take-captive': ({ guard, deploy }, { one }) =>
    phrase(`Give the prisoner to ${one(guard)}`, deploy && 'which then Deploys'),
};
