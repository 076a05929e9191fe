// What the rules of a card consist of, and the patterns that the cards of a side's own go share.
import type { Use } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import type { Action, Card, Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { barsPoint, spendPoint } from '../command-points.js';
import { findUnit, has, isActivated, isVehicle, mark, rangeBetween } from '../units.js';
import { unitsOf } from '../whereabouts.js';

/** `support` and `action` are the start of a side's own go in that phase. The rest are windows. */
export type Moment =
  'support' | 'action' | 'reaction' | 'initiative' | 'before-roll' | 'after-roll' | 'assault' | 'overrun' | 'counter';

export interface CardRules {
  readonly moments: readonly Moment[];
  readonly uses: (state: State, side: Side, moment: Moment) => readonly Use[];
  /** The only actions that its units may be activated for. */
  readonly actions?: readonly Action[];
  /** How many activations its go has, if not one. */
  readonly activations?: number;
  /** Its units' activations cost no further command point. */
  readonly isFree?: boolean;
  /** It attacks, or restores damage or morale, so Miscommunication can cancel it. */
  readonly isCounterable?: boolean;
  readonly effect?: (play: Play, use: Use, side: Side, card: Card) => void;
}

export type Test = (state: State, unit: Unit) => boolean;
export const anyUnit: Test = () => true;
export const GO: readonly Moment[] = ['support', 'action'];

export const own = (state: State, side: Side, test: Test): Unit[] =>
  unitsOf(state, side).filter((unit) => test(state, unit));
export const onEach = (units: readonly Unit[]): Use[] => units.map(({ id }) => ({ unit: id }));
export const isFresh: Test = (_, unit) => !isActivated(unit) && unit.carrier === null;
export const isReady: Test = (state, unit) => isFresh(state, unit) && !barsPoint(state, unit);
export const canHurry: Test = (state, unit) =>
  !has(state, unit, 'slow') && !unit.immobilised && (!unit.winded || isVehicle(state, unit));
export const isMobileVehicle: Test = (state, unit) => isVehicle(state, unit) && !unit.immobilised;
export const isShaken: Test = (_, unit) => unit.morale !== null && unit.flight === null;

export const withUnit =
  (effect: (play: Play, unit: Unit, use: Use, card: Card) => void): CardRules['effect'] =>
  (play, use, _side, card) => {
    const unit = findUnit(play.state, use.unit);
    if (unit) effect(play, unit, use, card);
  };

/** A card played on a unit that is about to be activated. */
export const before = (actions: readonly Action[], test: Test = anyUnit, more: Partial<CardRules> = {}): CardRules => ({
  moments: ['action'],
  uses: (state, side) => onEach(own(state, side, (_, unit) => isReady(state, unit) && test(state, unit))),
  actions,
  ...more,
});

/** Two units for one command point, which comes from the card of the first. */
export const pair = (test: Test, actions?: readonly Action[], range = Infinity): CardRules => ({
  moments: ['action'],
  uses(state, side) {
    const fit = own(state, side, (_, unit) => isFresh(state, unit) && test(state, unit));
    const partners = (unit: Unit): Unit[] =>
      fit.filter((other) => other !== unit && rangeBetween(state, unit, other) <= range);
    const uses: Use[] = [];
    for (const unit of fit)
      if (!barsPoint(state, unit)) for (const other of partners(unit)) uses.push({ unit: unit.id, other: other.id });
    return uses;
  },
  actions,
  activations: 2,
  isFree: true,
  effect: withUnit((play, unit) => spendPoint(play, unit)),
});

type Ailment = NonNullable<Use['remove']>;

const SUFFERS: Readonly<Record<Ailment, Test>> = {
  damage: (_, { damage }) => damage > 0,
  immobilised: (_, { immobilised }) => immobilised,
  morale: isShaken,
};

function cure(play: Play, unit: Unit, ailment: Ailment, card: Card): void {
  const cured = { damage: { damage: unit.damage - 1 }, immobilised: { immobilised: false }, morale: { morale: null } };
  mark(play, unit, `card-${card}`, cured[ailment]);
}

/** With several ailments to choose from, a use says which. */
export const restoring = (
  ailments: readonly [Ailment, ...Ailment[]],
  test: Test = anyUnit,
  then?: (play: Play, unit: Unit, use: Use) => void,
): CardRules => ({
  moments: GO,
  uses(state, side) {
    const uses: Use[] = [];
    for (const remove of ailments) {
      for (const { id: unit } of own(state, side, (_, each) => SUFFERS[remove](state, each) && test(state, each)))
        uses.push(ailments.length > 1 ? { unit, remove } : { unit });
    }
    return uses;
  },
  isCounterable: true,
  effect: withUnit((play, unit, use, card) => {
    cure(play, unit, use.remove ?? ailments[0], card);
    then?.(play, unit, use);
  }),
});

/** Uses up a unit's activation. A morale marker has done so already, and a close combat has its own marker for it. */
export function spend(play: Play, unit: Unit, card: Card, marker: 'normal' | 'fast'): void {
  if (!unit.morale) mark(play, unit, `card-${card}`, unit.melee ? { melee: 'active' } : { marker });
}

export const forTheTurn = (moments: readonly Moment[]): CardRules => ({
  moments,
  uses: () => [{}],
  effect: (play, _use, _side, card) => play.set({ lasting: [...play.state.lasting, card] }),
});
