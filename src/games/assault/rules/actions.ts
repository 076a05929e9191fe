// 4.4, 6.3 and 6.4: which unit may be activated, and for what.
import { bar } from '../../../core/citation.js';
import { latest } from '../../../core/memo.js';
import { specialBar } from '../../../core/special.js';
import type { Activation, Played, State, Unit } from '../state.js';
import { type Action, CARD_NAMES } from '../terms.js';
import type { Bar } from '../types.js';
import { CARDS } from './cards/catalogue.js';
import { hasCard } from './cards/effects.js';
import { barsPoint } from './command-points.js';
import { directTargets, indirectTargets } from './fire/scanning.js';
import { hasSmokeHex } from './fire/smoke.js';
import { overruns } from './movement/overrun.js';
import { type Mover, type Stance, stanceOf } from './movement/stance.js';
import { emptyNeighbours } from './movement/terrain.js';
import { leadsTo, mayEnd } from './movement/ways.js';
import { specialRules } from './special.js';
import { altered, has, hexOf, isActivated, isArtillery, isInfantry, isVehicle, rangeBetween } from './units.js';

const ENCORES: readonly Action[] = ['normal', 'fast', 'move-fire'];
const SHOTS: readonly Action[] = ['fire', 'move-fire', 'fire-move', 'indirect', 'smoke'];

/** These are the actions of the support phase, and the only ones that can use an observer (7.1, 7.2, 7.5). */
export const isSupporting = (action: Action): boolean => action === 'indirect' || action === 'smoke';

export const newActivation = ({ id }: Unit, action: Action, observer: string | null = null): Activation => ({
  unit: id,
  action,
  penalty: 0,
  spent: 0,
  path: [],
  reversed: false,
  turned: false,
  fired: false,
  over: action === 'dig-in' || action === 'resume',
  observer,
});

/** The card, if any, with which the side opened its go. */
export const leadCard = ({ go }: State): Played | undefined =>
  go?.cards.length ? go.cards.find(({ side, card }) => side === go.side && card !== 'miscommunication') : undefined;

export function isFree(state: State, unit: Unit): boolean {
  const lead = leadCard(state);
  return state.go?.encore === unit.id || (lead !== undefined && CARDS[lead.card].isFree === true);
}

export function activationsLeft(state: State): number {
  const lead = leadCard(state);
  return ((lead && CARDS[lead.card].activations) ?? 1) - (state.go?.activated.length ?? 0);
}

export function barsProhibited(state: State, unit: Unit, action: Action): Bar | undefined {
  if (!state.scenario.special) return undefined;
  const rule = specialRules(state, 'prohibition', unit, hexOf(state, unit)).find((each) => each.action === action);
  return rule && specialBar(rule, `may not take a ${action} action`);
}

/** Whether nothing but a rule about the action itself could stop the unit from being activated. */
export const isAvailable = (state: State, unit: Unit): boolean =>
  state.go?.encore
    ? state.go.encore === unit.id
    : !isActivated(unit) && (isFree(state, unit) || !barsPoint(state, unit));

function barsGo(state: State, unit: Unit, action: Action): Bar | undefined {
  const encore = state.go?.encore;
  if (encore) {
    return encore === unit.id && ENCORES.includes(action) && !unit.morale
      ? undefined
      : bar(
          'encore',
          'trait-fast-disembark',
          'cannot: only the unit that has just got off may act, to move or to move and fire',
        );
  }
  if (isActivated(unit))
    return bar(
      'already-activated',
      unit.morale ? '13.3' : '6.4',
      unit.morale ? 'cannot be activated while it has a morale marker' : 'has been activated this turn',
    );
  const lead = leadCard(state);
  const isOutside =
    lead &&
    ((lead.units.length > 0 && !lead.units.includes(unit.id)) || CARDS[lead.card].actions?.includes(action) === false);
  if (isOutside)
    return bar('not-by-this-card', `card-${lead.card}`, `cannot be activated that way under ${CARD_NAMES[lead.card]}`);
  return isFree(state, unit) ? undefined : barsPoint(state, unit);
}

export function barsObserver(state: State, firer: Unit, observer: Unit): Bar | undefined {
  const isFit =
    observer.side === firer.side &&
    !isVehicle(state, observer) &&
    observer.carrier === null &&
    observer.melee === null &&
    !isActivated(observer);
  if (!isFit || rangeBetween(state, firer, observer) !== 1)
    return bar(
      'bad-observer',
      '7.2',
      'needs an observer that is friendly infantry or artillery, next to it and not yet activated',
    );
  return (
    barsPoint(state, observer, firer) &&
    bar('no-command-point', '6.2.2', `has an observer, ${observer.name}, with no unused command point`)
  );
}

const hasGone = (mover: Mover, stance: Stance): boolean => stance.steps > 0 && mayEnd(mover, stance);

export function canGoSomewhere(mover: Mover, from: Stance = stanceOf(mover)): boolean {
  if (leadsTo(mover, from, hasGone)) return true;
  const { state, unit, activation } = mover;
  return (
    activation.action === 'fast' &&
    overruns({ state, unit: altered(unit, { facing: from.facing }), activation: { ...activation, spent: from.spent } })
      .length > 0
  );
}

/** A fast action must enter a hex, and so must each of Tank Commander's. */
export const mustMove = (state: State, unit: Unit, action: Action): boolean =>
  action === 'fast' || hasCard(state, unit, 'tank-commander');

function barsMoving(state: State, unit: Unit, action: Action): Bar | undefined {
  if (unit.immobilised) return bar('immobilised', '13.1', 'is immobilised');
  if (action === 'fast' && has(state, unit, 'slow')) return bar('slow', 'trait-slow', 'is too slow for a fast action');
  if (action === 'fast' && unit.winded && !isVehicle(state, unit))
    return bar('winded', '9.2', 'cannot take a fast action in two turns running');
  if (action !== 'fast' && action !== 'normal' && isArtillery(state, unit))
    return bar('artillery', '9.3', 'is artillery, which cannot both move and fire');
  const isStuck =
    mustMove(state, unit, action) && !canGoSomewhere({ state, unit, activation: newActivation(unit, action) });
  return isStuck ? bar('cannot-move', '9.0', 'has no hex that it can move to') : undefined;
}

/** What bars an action whatever its target. */
export function barsAction(state: State, unit: Unit, action: Action): Bar | undefined {
  const isSupport = isSupporting(action);
  if (isSupport !== (state.phase === 'support')) {
    return isSupport
      ? bar('wrong-time', '7.1', 'can fire indirectly or lay smoke only in the support phase')
      : bar('wrong-time', '7.0', 'cannot do that in the support phase');
  }
  const barring = barsGo(state, unit, action) ?? barsProhibited(state, unit, action);
  if (barring) return barring;
  if ((action === 'unload') !== (unit.carrier !== null))
    return bar(
      'passenger',
      '9.11.3',
      action === 'unload' ? 'is not being carried' : 'is being carried, and can only get off',
    );
  if (unit.melee && action !== 'fast' && action !== 'resume')
    return bar(
      'in-close-combat',
      SHOTS.includes(action) ? '10.0' : '12.6',
      'is in close combat, and can only fight on or leave by a fast action',
    );
  switch (action) {
    case 'unload':
      return emptyNeighbours(state, unit).length > 0
        ? undefined
        : bar('no-exit', '9.11.3', 'has no empty hex to get off into');
    case 'resume':
      if (isArtillery(state, unit)) return bar('artillery', '12.0', 'is artillery, which cannot resume a close combat');
      return unit.melee ? undefined : bar('not-in-close-combat', '12.3', 'is not in close combat');
    case 'dig-in':
      return isInfantry(state, unit) && !state.trenches.includes(unit.hex)
        ? undefined
        : bar('cannot-dig', '9.8.1', 'cannot dig in: only infantry can, where there is no trench yet');
    case 'indirect':
      return has(state, unit, 'indirect-fire') ? undefined : bar('no-such-trait', '7.1', 'cannot fire indirectly');
    case 'smoke':
      return has(state, unit, 'smoke') ? undefined : bar('no-such-trait', '7.5', 'cannot lay smoke');
    case 'fire':
      return undefined;
    default:
      return barsMoving(state, unit, action);
  }
}

/** Two actions ask this of each unit. */
const hasDirectTarget = latest(
  (state: State, unit: Unit) => directTargets(state, unit, hasCard(state, unit, 'quick-reaction'), 1).length > 0,
);

function hasTarget(state: State, unit: Unit, action: Action, eyes: Unit): boolean {
  if (action === 'smoke') return hasSmokeHex(state, unit, eyes);
  if (action === 'indirect') return indirectTargets(state, unit, eyes, 1).length > 0;
  return (action !== 'fire' && action !== 'fire-move') || hasDirectTarget(state, unit);
}

export function barsActivating(state: State, unit: Unit, action: Action, observer?: Unit): Bar | undefined {
  if (observer && !isSupporting(action))
    return bar('bad-observer', '7.2', 'can use an observer only for indirect fire or smoke');
  const barring = barsAction(state, unit, action) ?? (observer && barsObserver(state, unit, observer));
  return (
    barring ??
    (hasTarget(state, unit, action, observer ?? unit)
      ? undefined
      : bar('no-target', action === 'smoke' ? '7.5' : action === 'indirect' ? '7.1' : '10.0', 'has nothing to fire at'))
  );
}
