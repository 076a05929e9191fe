// The cards that are played in the middle of a shot or a close combat.
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { announce, fightOf, newStrike, resolveAtOnce, setFight } from '../fire/fight.js';
import { directStrike } from '../fire/firing.js';
import { hasLastShot } from '../fire/reckoning.js';
import { freshDice, reRoll, strikeBy } from '../fire/re-rolls.js';
import { isShot } from '../fire/results.js';
import { barsDirect } from '../fire/targets.js';
import { enemiesIn, findUnit, mark } from '../units.js';
import { findOwn } from '../whereabouts.js';
import {
  anyUnit,
  type CardRules,
  GO,
  isShaken,
  type Moment,
  onEach,
  own,
  restoring,
  type Test,
  withUnit,
} from './builders.js';
import { cardWindow } from './playing.js';

/** The side's units that the fight in hand strikes at. There are none once a card has broken up a close combat. */
function underAttack(state: State, side: Side, onlyShots: boolean): Unit[] {
  const { strikes = [], clash } = fightOf(state) ?? {};
  const struck: Unit[] = [];
  for (const strike of strikes) {
    const target = findOwn(state, side, strike.target);
    if (!target) continue;
    if (clash ? !onlyShots && findUnit(state, strike.attacker)?.hex === target.hex : isShot(strike))
      struck.push(target);
  }
  return struck;
}

export const shelter = (test: Test = anyUnit, onlyShots = true): CardRules => ({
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
  // The firer is now under fire itself, and its side may still have its card to play.
  play.later(cardWindow({ side: firer.side, moment: 'before-roll' }));
}

export const heroism: CardRules = { ...shelter(canAnswer), isCounterable: true, effect: withUnit(shootBack) };

export const daredevil: CardRules = {
  moments: ['before-roll'],
  uses: (state, side) => (fightOf(state)?.clash ? onEach(underAttack(state, side, false)) : []),
  isCounterable: true,
  effect: withUnit((play, { id }) => {
    const blow = fightOf(play.state)?.strikes.find(({ attacker }) => attacker === id);
    if (blow) resolveAtOnce(play, newStrike('daredevil', id, blow.target));
  }),
};

const overrunGun = (state: State, side: Side): Unit[] =>
  own(state, side, (_, { id }) => id === state.activation?.overrunning);

/** Lets a card that improves a shot serve a gun's last one too (9.10.3). */
export const orLastShot = (rules: CardRules): CardRules => ({
  ...rules,
  moments: [...rules.moments, 'overrun'],
  uses(state, side, moment) {
    if (moment !== 'overrun') return rules.uses(state, side, moment);
    const vehicle = findUnit(state, state.activation?.unit);
    return onEach(overrunGun(state, side).filter((gun) => vehicle && hasLastShot(state, gun, vehicle)));
  },
});

function threatened(state: State, side: Side, moment: Moment): Unit[] {
  if (moment === 'before-roll') return underAttack(state, side, false);
  if (moment === 'overrun') return overrunGun(state, side);
  return own(state, side, (_, unit) => moment !== 'assault' || enemiesIn(state, unit, unit.hex).length > 0);
}

export const motivatingSpeech: CardRules = {
  ...restoring(['morale']),
  moments: [...GO, 'before-roll', 'assault', 'overrun'],
  uses: (state, side, moment) => onEach(threatened(state, side, moment).filter((unit) => isShaken(state, unit))),
};

export const rollingAgain = (whose: (side: Side) => Side, onlyShots: boolean): CardRules => ({
  moments: ['after-roll'],
  uses(state, side) {
    const strike = strikeBy(state, whose(side));
    return strike && (!onlyShots || isShot(strike)) ? freshDice(strike).map((die) => ({ die })) : [];
  },
  effect: (play, { die = 0 }, side, card) => play.later(reRoll({ side: whose(side), die, rule: `card-${card}` })),
});
