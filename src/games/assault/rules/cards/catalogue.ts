// The 42 command cards: when each is played, on what, and what it does at once. One that changes dice or movement is
// looked for there, with `hasCard`.
import { unique } from '../../../../core/lists.js';
import { theatreOf, usesPoints } from '../../theatre.js';
import { type Action, type Card, enemyOf } from '../../terms.js';
import { spendPoint } from '../command-points.js';
import { wound } from '../elimination.js';
import { setGo } from '../go.js';
import { findUnit, has, hexOf, isInfantry, isTank, isVehicle, mark, rangeBetween } from '../units.js';
import {
  anyUnit,
  before,
  canHurry,
  type CardRules,
  forTheTurn,
  GO,
  isFresh,
  isMobileVehicle,
  isReady,
  onEach,
  own,
  pair,
  restoring,
  spend,
  withUnit,
} from './builders.js';
import { daredevil, heroism, motivatingSpeech, orLastShot, rollingAgain, shelter } from './combat.js';
import { partisans, raiding } from './raids.js';

const FIRING: readonly Action[] = ['fire', 'move-fire', 'fire-move'];
const CLOSING: readonly Action[] = ['normal', 'fast', 'resume'];
const ON_THE_MOVE: readonly Action[] = ['move-fire', 'fire-move'];

/** It serves any shot: direct, indirect, in reaction or at an overrun. */
const aiming = orLastShot(
  before([...FIRING, 'indirect'], (state, unit) => state.phase === 'action' || has(state, unit, 'indirect-fire'), {
    moments: [...GO, 'reaction'],
  }),
);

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

  'camouflage-master': shelter((state, unit) => theatreOf(state).terrain(hexOf(state, unit)).hiding !== undefined),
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
      spendPoint(play, { ...unit, card: unitCard });
      mark(play, unit, 'card-comrade-commissar', { marker: null, melee: unit.melee && 'inactive' });
    }),
  },
  'getting-it-together': { ...restoring(['morale'], canHurry), moments: ['action'], actions: ['fast'], isFree: true },
  improvisation: before(CLOSING),
  mechanic: {
    ...restoring(['damage'], isVehicle, (play, unit) => spend(play, unit, 'mechanic', 'fast')),
    activations: 0,
  },
  partisans,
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
  daredevil,
  'fanatical-resistance': restoring(['morale', 'damage']),
  'field-post-arrived': shelter(anyUnit, false),
  heroism,
  illusion: rollingAgain(enemyOf, true),
  maintenance: restoring(['immobilised', 'damage'], isVehicle),
  medic: restoring(['damage']),
  miscommunication: {
    moments: ['counter'],
    uses: () => [{}],
    effect: (play) => setGo(play, { countered: true }),
  },
  'motivating-speech': motivatingSpeech,
  'quick-reaction': before(['fire'], (state, unit) => !isInfantry(state, unit) && !unit.immobilised),
  'skilled-advance': before(ON_THE_MOVE),
  'take-cover': shelter(),
};
