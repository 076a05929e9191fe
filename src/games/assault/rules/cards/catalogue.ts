// The 42 command cards: when each is played, on what, and what it does at once. One that changes dice or movement is
// looked for there, with `hasCard`.
import { idsOf, lessOne, unique } from '../../../../core/lists.js';
import type { Use } from '../../commands.js';
import { fieldOf, usesPoints } from '../../field.js';
import type { State, Unit } from '../../state.js';
import { type Action, type Card, enemyOf, type Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { barsPoint, setPoints, spendPoint } from '../command-points.js';
import { wound } from '../elimination.js';
import { announce, fightOf, newStrike, resolveAtOnce, setFight } from '../fire/fight.js';
import { directStrike } from '../fire/firing.js';
import { freshDice, reRoll, strikeBy } from '../fire/re-rolls.js';
import { isShot } from '../fire/results.js';
import { barsDirect } from '../fire/targets.js';
import {
  enemiesIn,
  findUnit,
  has,
  hexOf,
  isActivated,
  isInfantry,
  isTank,
  isVehicle,
  mark,
  rangeBetween,
} from '../units.js';
import { partisanUses, raid, raisePartisans } from './raids.js';

/** `support` and `action` are the start of a side's own go in that phase. The rest are windows. */
export type Moment =
  'support' | 'action' | 'reaction' | 'initiative' | 'before-roll' | 'after-roll' | 'assault' | 'counter';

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

type Test = (state: State, unit: Unit) => boolean;
const anyUnit: Test = () => true;
const GO: readonly Moment[] = ['support', 'action'];

const own = (state: State, side: Side, test: Test): Unit[] => state.units[side].filter((unit) => test(state, unit));
const onEach = (units: readonly Unit[]): Use[] => idsOf(units).map((unit) => ({ unit }));
const isFresh: Test = (_, unit) => !isActivated(unit) && unit.carrier === null;
const isReady: Test = (state, unit) => isFresh(state, unit) && !barsPoint(state, unit);
const canHurry: Test = (state, unit) =>
  !has(state, unit, 'slow') && !unit.immobilised && (!unit.winded || isVehicle(state, unit));
const isMobileVehicle: Test = (state, unit) => isVehicle(state, unit) && !unit.immobilised;
const isShaken: Test = (_, unit) => unit.morale !== null && unit.flight === null;

const withUnit =
  (effect: (play: Play, unit: Unit, use: Use, card: Card) => void): CardRules['effect'] =>
  (play, use, _side, card) => {
    const unit = findUnit(play.state, use.unit);
    if (unit) effect(play, unit, use, card);
  };

/** A card played on a unit that is about to be activated. */
const before = (actions: readonly Action[], test: Test = anyUnit, more: Partial<CardRules> = {}): CardRules => ({
  moments: ['action'],
  uses: (state, side) => onEach(own(state, side, (_, unit) => isReady(state, unit) && test(state, unit))),
  actions,
  ...more,
});

const FIRING: readonly Action[] = ['fire', 'move-fire', 'fire-move'];
const CLOSING: readonly Action[] = ['normal', 'fast', 'resume'];
const ON_THE_MOVE: readonly Action[] = ['move-fire', 'fire-move'];

/** It serves any shot: direct, indirect or in reaction. */
const aiming = before(
  [...FIRING, 'indirect'],
  (state, unit) => state.phase === 'action' || has(state, unit, 'indirect-fire'),
  { moments: [...GO, 'reaction'] },
);

/** Two units for one command point, which comes from the card of the first. */
const pair = (test: Test, actions?: readonly Action[], range = Infinity): CardRules => ({
  moments: ['action'],
  uses(state, side) {
    const fit = own(state, side, (_, unit) => isFresh(state, unit) && test(state, unit));
    const partners = (unit: Unit): Unit[] =>
      fit.filter((other) => other !== unit && rangeBetween(state, unit, other) <= range);
    return fit
      .filter((unit) => !barsPoint(state, unit))
      .flatMap((unit) => partners(unit).map((other) => ({ unit: unit.id, other: other.id })));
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
const restoring = (
  ailments: readonly [Ailment, ...Ailment[]],
  test: Test = anyUnit,
  then?: (play: Play, unit: Unit, use: Use) => void,
): CardRules => ({
  moments: GO,
  uses: (state, side) =>
    ailments.flatMap((remove) =>
      onEach(own(state, side, (_, unit) => test(state, unit) && SUFFERS[remove](state, unit))).map((use) =>
        ailments.length > 1 ? { ...use, remove } : use,
      ),
    ),
  isCounterable: true,
  effect: withUnit((play, unit, use, card) => {
    cure(play, unit, use.remove ?? ailments[0], card);
    then?.(play, unit, use);
  }),
});

/** A morale marker or a close combat already says that the unit has acted. */
function spend(play: Play, unit: Unit, card: Card, marker: 'normal' | 'fast'): void {
  if (!unit.morale && !unit.melee) mark(play, unit, `card-${card}`, { marker });
}

/** The side's units that the fight in hand strikes at. */
const underAttack = (state: State, side: Side, onlyShots: boolean): Unit[] =>
  (fightOf(state)?.strikes ?? [])
    .filter((strike) => !onlyShots || isShot(strike))
    .flatMap(({ target }) => findUnit(state, target) ?? [])
    .filter((unit) => unit.side === side);

const shelter = (test: Test = anyUnit, onlyShots = true): CardRules => ({
  moments: ['before-roll'],
  uses: (state, side) => onEach(underAttack(state, side, onlyShots).filter((unit) => test(state, unit))),
});

function firerAt(state: State): Unit | undefined {
  const [strike, answer] = fightOf(state)?.strikes ?? [];
  return strike?.kind === 'direct' && !answer ? findUnit(state, strike.attacker) : undefined;
}

function canAnswer(state: State, unit: Unit): boolean {
  const firer = firerAt(state);
  return firer !== undefined && unit.morale === null && !barsDirect(state, unit, firer);
}

function shootBack(play: Play, unit: Unit): void {
  const firer = firerAt(play.state);
  if (!firer) return;
  const strike = directStrike(play.state, unit, firer);
  mark(play, unit, 'card-heroism', { marker: 'firing' });
  setFight(play, { strikes: [...(fightOf(play.state)?.strikes ?? []), strike] });
  announce(play, strike);
}

const rollingAgain = (whose: (side: Side) => Side, onlyShots: boolean): CardRules => ({
  moments: ['after-roll'],
  uses(state, side) {
    const strike = strikeBy(state, whose(side));
    return strike && (!onlyShots || isShot(strike)) ? freshDice(strike).map((die) => ({ die })) : [];
  },
  effect: (play, { die = 0 }, side, card) => play.later(reRoll({ side: whose(side), die, rule: `card-${card}` })),
});

const forTheTurn = (moments: readonly Moment[]): CardRules => ({
  moments,
  uses: () => [{}],
  effect: (play, _use, _side, card) => play.set({ lasting: [...play.state.lasting, card] }),
});

const raiding: CardRules = {
  moments: ['support'],
  uses: (state, side) => (state.cards[enemyOf(side)].hand.length > 0 ? [{}] : []),
  activations: 0,
  effect: (play, _use, side, card) => play.later(raid({ side, card })),
};

export const CARDS: Readonly<Record<Card, CardRules>> = {
  allrounder: {
    ...restoring(['damage'], isTank, (play, _, { other }) => {
      const helper = findUnit(play.state, other);
      if (helper) wound(play, helper, 1, 'card-allrounder');
    }),
    uses: (state, side) =>
      own(state, side, (_, tank) => isTank(state, tank) && tank.damage > 0).flatMap((tank) =>
        own(state, side, (_, other) => isInfantry(state, other) && rangeBetween(state, tank, other) <= 3).map(
          (other) => ({ unit: tank.id, other: other.id }),
        ),
      ),
  },
  'elite-spotter': forTheTurn(GO),
  engineering: restoring(['immobilised', 'damage'], anyUnit, (play, unit, { remove }) => {
    if (remove === 'immobilised') spend(play, unit, 'engineering', 'normal');
  }),
  gunner: aiming,
  indoctrinated: restoring(['morale']),
  'intense-fire': pair((_, { melee }) => melee === null, ['fire'], 1),
  panzerjager: before(CLOSING),
  'panzer-marsch': pair(isVehicle),
  'ranged-fire-training': before(FIRING),
  'recon-patrol': raiding,
  'tactical-training': shelter(),
  'tough-fighters': before(CLOSING),
  vorwarts: pair(canHurry, ['fast']),
  'well-drilled': aiming,

  'camouflage-master': shelter((state, unit) => fieldOf(state).terrain(hexOf(state, unit)).hiding !== undefined),
  'careful-aim': aiming,
  'commissars-speech': {
    moments: ['action'],
    uses: (state, side) => onEach(own(state, side, (_, unit) => isFresh(state, unit) && canHurry(state, unit))),
    actions: ['fast'],
    isFree: true,
  },
  'comrade-commissar': {
    moments: ['action'],
    uses: (state, side) =>
      onEach(
        own(state, side, (_, { marker, melee, morale }) => (marker !== null || melee === 'active') && morale === null),
      ).flatMap((use) =>
        usesPoints(state) ? unique(state.commandPoints[side].unused).map((unitCard) => ({ ...use, unitCard })) : [use],
      ),
    isFree: true,
    effect: withUnit((play, unit, { unitCard = '' }) => {
      const { unused, used } = play.state.commandPoints[unit.side];
      if (unused.includes(unitCard))
        setPoints(play, unit.side, { unused: lessOne(unused, unitCard), used: [...used, unitCard] });
      mark(play, unit, 'card-comrade-commissar', { marker: null, melee: unit.melee && 'inactive' });
    }),
  },
  'getting-it-together': { ...restoring(['morale']), moments: ['action'], actions: ['fast'], isFree: true },
  improvisation: before(CLOSING),
  mechanic: {
    ...restoring(['damage'], isVehicle, (play, unit) => spend(play, unit, 'mechanic', 'fast')),
    activations: 0,
  },
  partisans: {
    moments: ['support'],
    uses: partisanUses,
    activations: 0,
    effect: (play, use, side) => raisePartisans(play, side, use),
  },
  rasputiza: forTheTurn(['initiative']),
  sabotage: raiding,
  'steel-waltz': before(ON_THE_MOVE),
  'tank-commander': pair(isMobileVehicle, ['normal', 'fast', ...ON_THE_MOVE]),
  uraaaah: {
    moments: ['action'],
    uses: (state, side) => (own(state, side, isReady).length > 0 ? [{}] : []),
    activations: 2,
  },
  'well-prepared': before(['fire'], (state, unit) => isInfantry(state, unit) && unit.melee === null, {
    isFree: true,
    effect: withUnit((play, unit) => spendPoint(play, unit)),
  }),

  'armor-piercing': aiming,
  'attack-pressed': rollingAgain((side) => side, false),
  daredevil: {
    moments: ['before-roll'],
    uses: (state, side) => (fightOf(state)?.clash ? onEach(underAttack(state, side, false)) : []),
    isCounterable: true,
    effect: withUnit((play, { id }) => {
      const blow = fightOf(play.state)?.strikes.find(({ attacker }) => attacker === id);
      if (blow) resolveAtOnce(play, newStrike('daredevil', id, blow.target));
    }),
  },
  'fanatical-resistance': restoring(['morale', 'damage']),
  'field-post-arrived': shelter(anyUnit, false),
  heroism: { ...shelter(canAnswer), isCounterable: true, effect: withUnit(shootBack) },
  illusion: rollingAgain(enemyOf, true),
  maintenance: restoring(['immobilised', 'damage'], isVehicle),
  medic: restoring(['damage']),
  miscommunication: {
    moments: ['counter'],
    uses: () => [{}],
    effect: (play) => play.set({ go: play.state.go && { ...play.state.go, countered: true } }),
  },
  'motivating-speech': {
    ...restoring(['morale']),
    moments: [...GO, 'before-roll', 'assault'],
    uses(state, side, moment) {
      const isThreatened: Test = (_, unit) => moment !== 'assault' || enemiesIn(state, unit, unit.hex).length > 0;
      return onEach(
        (moment === 'before-roll' ? underAttack(state, side, false) : own(state, side, isThreatened)).filter((unit) =>
          isShaken(state, unit),
        ),
      );
    },
  },
  'quick-reaction': before(['fire'], (state, unit) => !isInfantry(state, unit) && !unit.immobilised),
  'skilled-advance': before(ON_THE_MOVE),
  'take-cover': shelter(),
};
