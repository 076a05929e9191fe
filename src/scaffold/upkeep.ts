// The two systems that judge a whole side at a set moment.
import { isLeft } from 'fp-ts/lib/Either.js';
import { text } from '../core/codec.js';
import { idsOf } from '../core/lists.js';
import type { MakeTask, Procedures } from '../core/tasks.js';
import { type Overstack, overstacks, reduceStacking, type StackingPolicy } from '../systems/stacking/stacking.js';
import { reduceSupply, type SupplyPolicy } from '../systems/supply/supply.js';
import { insistOnDriver } from './arguments.js';
import { byReducer, replaceUnits, stockOf, stockPolicy } from './drive.js';
import { unitsOf } from './position.js';
import type { Stock } from './stock.js';
import type { OpenTypes, OpenUnit } from './terms.js';

/** Adds the step `supply`, which sets or clears `unsupplied` on each of a side's units. */
export function driveSupply<T extends OpenTypes>(
  register: Procedures<T>,
  ownPolicy: (state: T['state']) => SupplyPolicy<T['unit'], T['rule']>,
): MakeTask<{ readonly side: T['side'] }> {
  insistOnDriver('driveSupply', register, ownPolicy);
  const policyOf = stockPolicy<SupplyPolicy<OpenUnit>>(ownPolicy);
  return stockOf(register).step('supply', { side: text }, (play, { side }) => {
    const pieces = unitsOf(play.state);
    const before = { pieces, unsupplied: idsOf(pieces.filter(({ unsupplied }) => unsupplied)) };
    const checked = reduceSupply(policyOf(play.state), before, { type: 'check', side });
    if (isLeft(checked)) return;
    const { state, events } = checked.right;
    for (const { piece, ...event } of events) play.emit({ ...event, unit: piece });
    const changed = pieces.filter(({ id }) => events.some(({ piece }) => piece === id));
    const marked = changed.map(({ unsupplied, ...unit }) =>
      state.unsupplied.includes(unit.id) ? { ...unit, unsupplied: true } : unit,
    );
    replaceUnits(play, changed, marked);
  });
}

/** Adds the question `overstack`, in which a side eliminates a unit at a time until it keeps every limit. */
export function driveStacking<T extends OpenTypes>(
  register: Procedures<T>,
  ownPolicy: (state: T['state']) => StackingPolicy<T['unit'], T['rule']>,
): MakeTask<{ readonly side: T['side'] }> {
  insistOnDriver('driveStacking', register, ownPolicy);
  type State = Stock['state'];
  const policyOf = stockPolicy<StackingPolicy<OpenUnit>>(ownPolicy);
  const ownUnits = (state: State, side: string): OpenUnit[] => unitsOf(state).filter((unit) => unit.side === side);
  const excess = (state: State, side: string): Overstack[] => overstacks(policyOf(state).limits, ownUnits(state, side));
  const offenders = (state: State, side: string): string[] => excess(state, side).flatMap(({ pieces }) => pieces);

  const trimming: MakeTask<{ readonly side: string }> = stockOf(register).ask(
    'overstack',
    { side: text },
    {
      side: (_, { side }) => side,
      rule: (state) => policyOf(state).rule,
      isOpen: (state, { side }) => excess(state, side).length > 0,
      about: (state, { side }) => ({ units: offenders(state, side), hexes: excess(state, side).map(({ hex }) => hex) }),
      options: (state, { side }) => offenders(state, side).map((unit) => ({ type: 'eliminate', side, unit })),
      on: {
        eliminate: byReducer(
          (state, { side, unit }) =>
            reduceStacking(policyOf(state), { pieces: ownUnits(state, side) }, { type: 'eliminate', piece: unit }),
          (play, { state, events }, { side }) => {
            for (const event of events) {
              if (event.type === 'eliminated') play.emit({ type: 'eliminated', rule: event.rule, unit: event.piece });
            }
            replaceUnits(play, ownUnits(play.state, side), state.pieces);
            play.later(trimming({ side }));
          },
        ),
      },
    },
  );
  return trimming;
}
