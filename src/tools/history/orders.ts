// Standing orders: a side's secret instructions to decline, so that play by email takes few exchanges.
import { integer, listOf, shape, text, type TypeOf } from '../../core/codec.js';
import type { Decision, GameTypes } from '../../core/contract.js';

/** Declines some kinds of decision for an absent player, so that play by email takes fewer letters. */
export const StandingOrder = shape(
  {
    /** The kinds of decision to decline. */
    decline: listOf(text, 1),
  },
  {
    /** The side is asked after all when the decision concerns one of these. A hex takes in all its Locations. */
    unless: shape({}, { hexes: listOf(text), units: listOf(text) }),
    /** Without it, the order holds until it is replaced. */
    during: shape({}, { turn: integer(0, 9999), phase: text }),
  },
);
export type StandingOrder = TypeOf<typeof StandingOrder>;

/** `1F5h1` lies in `1F5`, and `1F50` does not. */
const liesIn = (place: string, hex: string): boolean => place.startsWith(hex) && !/^\d/.test(place.slice(hex.length));

function isInForce({ during = {} }: StandingOrder, state: object): boolean {
  const { turn, phase } = state as { readonly turn?: number; readonly phase?: string };
  return (during.turn ?? turn) === turn && (during.phase ?? phase) === phase;
}

const isExcepted = (
  { unless = {} }: StandingOrder,
  { hexes, units }: Pick<Decision<GameTypes>, 'hexes' | 'units'>,
): boolean =>
  hexes.some((place) => unless.hexes?.some((hex) => liesIn(place, hex))) ||
  units.some((unit) => unless.units?.includes(unit));

/** The decline that these orders give. One order's exception outweighs another's consent, since asking does no harm. */
export function orderedAnswer<T extends GameTypes>(
  orders: readonly StandingOrder[],
  state: T['state'],
  decision: Decision<T>,
): T['command'] | undefined {
  const apt = orders.filter((order) => order.decline.includes(decision.kind) && isInForce(order, state));
  return apt.length > 0 && !apt.some((order) => isExcepted(order, decision)) ? decision.decline : undefined;
}
