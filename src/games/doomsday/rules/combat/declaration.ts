// SEAM: a placeholder, to be replaced by its owner.
import { oneOf } from '../../../../core/codec.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { Attack, Id, Label, Side } from '../../terms.js';
import { type Bar, step } from '../../types.js';
/** Every bar to this attack but its cost, the unit's mode and having moved, which are for movement. */
export const barsAttack = (_state: State, _unit: Unit, _hex: string, _attack: Attack): Bar | undefined => undefined;
/** 7.4.4: once the unit has paid and is in its mode: draws the chit and, for a meeting engagement, fights it to its end. */
export const declareAttack = step('declare-attack', { unit: Id, hex: Label, attack: Attack }, () => undefined);
/** 7.7.4.1: the bars, but for its cost, to the special attack on defenders of size 0. */
export const barsBrushingAside = (_state: State, _unit: Unit, _hex: string): Bar | undefined => undefined;
export const brushAside = step('brush-aside', { unit: Id, hex: Label, die: oneOf([6, 10]) }, () => undefined);
/** Whether this unit has placed a chit that is still to be resolved. */
export const hasDeclared = (_state: State, _id: string): boolean => false;
/** 7.7, 7.8: resolves every declared combat, in the order that the attacker likes, and empties state.engaged. */
export const combatSegment = step('combat-segment', { side: Side }, () => undefined);
