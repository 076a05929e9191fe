// What a UI draws, besides the queries that live with their rules.
import { type Controlled, zone } from '../../systems/zoc/zoc.js';
import { controllerOf } from './rules/control.js';
import { type SnafuCup, snafuCup as countSnafus } from './rules/losses/cup.js';
import { zocPolicy } from './rules/zoc.js';
import { isState, type State } from './state.js';
import { Side } from './terms.js';
import { boardOf } from './theatre.js';

/** Every hex in a side's zones of control, with the units that exert them (3.7.1). An enemy unit there negates it. */
export const zoc = (state: State, side: Side): Controlled[] =>
  isState(state) && Side.is(side) ? zone(zocPolicy(state, side), state.units[side]) : [];

/** Who controls a hex (3.9); `undefined` if there is no such hex. */
export const control = (state: State, hex: string): { readonly controller: Side } | undefined =>
  isState(state) && boardOf(state).hex(hex) >= 0 ? { controller: controllerOf(state, hex) } : undefined;

/** How many of each SNAFU marker are in the cup (13.1). */
export const snafuCup = (state: State): Partial<SnafuCup> => (isState(state) ? countSnafus(state) : {});
