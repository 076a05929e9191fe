// Units and leaders that come on to the map, and leaders that leave it.
import type { PlayerCommand } from '../../../games/barbarossa/commands.js';
import { findUnit, unitOf } from '../../../games/barbarossa/rules/units.js';
import type { State } from '../../../games/barbarossa/state.js';
import { boardOf, theatreOf } from '../../../games/barbarossa/theatre.js';
import { appealTo } from './appeal.js';
import { best, ofType } from '../choosing.js';
import { leaderAppeal } from './soviet.js';
import { distanceFrom, isCity, strengthIn } from './survey.js';

/** The pick in the hex where a leader would most like to be. */
function nearTheFront<Pick extends { readonly hex: string }>(state: State, picks: readonly Pick[]): Pick | undefined {
  const appeal = leaderAppeal(state);
  return best(picks, ({ hex }) => appeal(boardOf(state).hex(hex)));
}

/** Every unit that is due is placed at once. */
export function place(state: State, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const sites = ofType(legal, 'place');
  if (!sites[0]) return ofType(legal, 'select')[0];
  const counter = theatreOf(state).counters.get(sites[0].unit);
  if (!counter) return nearTheFront(state, sites);
  const appeal = appealTo(state, unitOf(counter, ''));
  return best(sites, ({ hex }) => appeal(hex));
}

export const placeLeader = (state: State, legal: readonly PlayerCommand[]): PlayerCommand | undefined =>
  nearTheFront(state, ofType(legal, 'place-leader'));

/** Restoring comes first. A corps is rebuilt whole if it can be, since one point may buy nothing (11.5.2). */
export function reorganise(state: State, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const rebuilds = ofType(legal, 'rebuild');
  const whole = rebuilds.filter(({ points }) => points === 2);
  return (
    ofType(legal, 'restore')[0] ??
    ofType(legal, 'select')[0] ??
    nearTheFront(state, whole.length > 0 ? whole : rebuilds)
  );
}

/** A lost leader scores for the Axis (19.3), so one leaves when it is in contact outside a city, or alone near the enemy. */
export function withdraw(state: State, legal: readonly PlayerCommand[]): PlayerCommand | undefined {
  const [friends, toEnemy] = [strengthIn(state, 'soviet'), distanceFrom(state, 'axis')];
  return ofType(legal, 'withdraw').find(({ unit }) => {
    const hex = boardOf(state).hex(findUnit(state, unit)?.hex ?? '');
    return friends(hex) > 0 ? toEnemy(hex) === 1 && !isCity(state, hex) : toEnemy(hex) <= 4;
  });
}
