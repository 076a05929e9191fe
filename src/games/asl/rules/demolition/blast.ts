// What a DC does when it goes off, however it got there (A23.1, A23.4).
import type { Task } from '../../../../core/tasks.js';
import { modified } from '../../../../systems/fire/volley.js';
import type { RuleId } from '../../citations.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import type { Modifier, Play, RollingPlay } from '../../types.js';
import { mayInspect, unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import type { Cover } from '../cover.js';
import { land } from '../fire/effects.js';
import { isEncircled } from '../fire/encirclement.js';
import { movementDrm, type Strength } from '../fire/shot.js';
import { type Blow, blowsOn, inPublicOrder } from '../fire/victims.js';
import { drm, specialModifiers, times, totalOf } from '../modifiers.js';
import { outwardly } from '../set-up/fortifications.js';
import { rollAttack } from '../snipers/activation.js';
import { overstacking } from '../stacking.js';
import { prisonersOf, refOf, unconcealedAt, unitsAt } from '../units.js';

/** The attack of a DC on one Location. */
export interface Blast {
  readonly weapon: string;
  readonly side: Side;
  readonly rule: RuleId;
  readonly to: Place;
  readonly firepower: number;
  /** The Original DR from which it is a dud. */
  readonly dudOn: number;
  /** The DRM that are the same for every victim. */
  readonly modifiers: readonly Modifier[];
  readonly coverOf: (victim?: Unit) => Cover;
  /** By default, whoever is concealed now. */
  readonly isConcealed?: (victim: Unit) => boolean;
}

/** The DRM that a unit brings to its own DC. Neither a leader nor a hero adds any (A23.1, A23.4). */
export const bearerDrm = (state: State, unit: Unit, to: Place): Modifier[] => [
  ...drm(unit.cx && 1, 'A23.4', 'CX'),
  ...drm(isEncircled(state, unit) && 1, 'A7.7', 'bearer Encircled'),
  ...specialModifiers(state, 'fire', unit, to),
];

/** A DC spares no friend. In the Movement Phase it spares the ATTACKER's units that are not moving (A8.1). */
function victimsOf(state: State, { side, to }: Blast): Unit[] {
  const free = [enemyOf(side), side]
    .flatMap((each) => inPublicOrder(unitsAt(state, each, to.label)))
    .filter((unit) => state.phase !== 'movement' || unit.side === side || unit.exposed);
  return [...free, ...free.flatMap((unit) => prisonersOf(state, unit))];
}

/** What the DC's side can see of them. */
export const seenVictimsOf = (state: State, blast: Blast): Unit[] =>
  victimsOf(state, blast).flatMap((unit) =>
    unit.side === blast.side ? unit : unit.hidden ? [] : outwardly(state, unit),
  );

/** With no victim, it is reckoned as if on a concealed unit. With `isForeseen`, from what the DC's side can count. */
export function strengthOf(state: State, blast: Blast, victim?: Unit, isForeseen = false): Strength {
  const { side, to } = blast;
  const stackOf = (own: Side): readonly Unit[] =>
    isForeseen && own !== side
      ? unconcealedAt(state, own, to.label).filter((unit) => mayInspect(state, side, unit))
      : unitsAt(state, own, to.label);
  const isConcealed = !victim || (blast.isConcealed?.(victim) ?? victim.concealed === true);
  const area = times(isConcealed && 0.5, 'A23.1', 'concealed target');
  const cover = blast.coverOf(victim);
  const crowd = victim && victim.guard === undefined ? stackOf(victim.side) : [];
  const roll = [
    ...cover.modifiers,
    ...movementDrm(state, victim, cover.isOpen),
    ...overstacking(state, crowd, 'target'),
    ...blast.modifiers,
  ];
  return { firepower: modified('firepower', blast.firepower, area), modifiers: [...area, ...roll], drm: totalOf(roll) };
}

export const blowsOf = (state: State, blast: Blast): Blow[] =>
  blowsOn(victimsOf(state, blast), (victim) => strengthOf(state, blast, victim));

/** Rolls for a blast, which never cowers (A7.9). Returns the tasks that finish it, or nothing if it is a dud. */
export function explode(play: RollingPlay, blast: Blast): Task[] | undefined {
  const { weapon, side, rule, to, dudOn } = blast;
  const roll = rollAttack(play, side, rule, to.label);
  const dud = roll.total >= dudOn;
  play.emit({ type: 'dc-rolled', rule: dud ? 'A23.4' : rule, weapon, location: to.label, dice: roll.dice, dud });
  const { state } = play;
  const strengthOn = (victim: Unit): Strength => strengthOf(state, blast, victim);
  return dud ? undefined : land(play, rule, to.label, blowsOf(state, blast), roll, 0, strengthOn);
}

/** Announces what a unit does with a DC. Like a firer, one that keeps its "?" must show what it is (A12.14). */
export function announce(
  play: Play,
  stale: Unit,
  rule: RuleId,
  told: { readonly weapon: string; readonly location: string; readonly manner: 'place' | 'throw' | 'set' },
): Task[] {
  const unit = unhide(play, stale, 'A12.141');
  play.emit({ type: 'dc-declared', rule, unit: refOf(unit), ...told });
  if (unit.concealed) {
    play.emit({ type: 'shown', rule: 'A12.14', unit: refOf(unit), unitType: unit.type, location: unit.location });
  }
  return riskConcealment([unit], 'near', 'A12.141');
}
