// 11.1, 11.2, 15.2, 16.1.1: what an activated unit may do to recover.
import { bar } from '../../../../core/citation.js';
import { EMPTY, without } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { PlayerCommand } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { NATION_NAMES, type Slot, SLOTS } from '../../terms.js';
import type { Bar, Play, RollingPlay } from '../../types.js';
import { loseEquipment } from '../bookkeeping/attrition.js';
import { mark } from '../bookkeeping/markers.js';
import { barsSupport, rollSupport } from '../bookkeeping/support.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { hasLine } from '../communications/chain.js';
import { lossOf } from '../forces.js';
import { removeSnafu } from '../losses/snafu.js';
import { unitPost } from '../muster.js';
import { type Activation, type Recovery, type Shortage, SHORTAGES } from './terms.js';

const moraleRule = ({ morale }: Unit): Recovery['rule'] => (morale === 'routed' ? '11.2' : '11.1');

const notChosen = ({ chosen }: Activation, { id }: Unit, rule: RuleId): Bar | undefined =>
  chosen.includes(id) ? undefined : bar('not-activated', rule, 'has not been activated');

const ONLY_MOVES = bar('in-reserve', '7.5.1', 'is activated as a reserve, which may only move');

/** A unit that has rallied or re-equipped does nothing else in that activation, not even lend its size to an attack. */
export function barsRecovering({ recovering }: State, { id }: Unit): Bar | undefined {
  const rule = recovering.find(({ unit }) => unit === id)?.rule;
  return rule && bar('busy', rule, `${rule === '15.2' ? 'is re-equipping' : 'has rallied'}, and may do nothing else`);
}

function setAside(play: Play, { id: unit }: Unit, rule: Recovery['rule']): void {
  const { activated, recovering } = play.state;
  if (!activated.includes(unit)) return;
  play.set({ activated: without(activated, unit), recovering: [...recovering, { unit, rule }] });
}

export function barsRally(state: State, activation: Activation, unit: Unit): Bar | undefined {
  const rule = moraleRule(unit);
  if (!unit.morale) return bar('in-good-order', rule, 'is neither disrupted nor routed');
  if (activation.reserve) return ONLY_MOVES;
  if (activation.hq === null) return bar('no-hq', rule, 'can rally only when an HQ activates it');
  return barsRecovering(state, unit) ?? notChosen(activation, unit, rule);
}

export function rally(play: Play, unit: Unit): void {
  setAside(play, unit, moraleRule(unit));
  mark(play, unit.id, moraleRule(unit), { morale: null, spent: true });
  if (unit.morale === 'routed') mark(play, unit.id, '11.3', { lowMorale: true });
}

export function barsReEquipping(state: State, activation: Activation, unit: Unit, slot: Slot): Bar | undefined {
  if (lossOf(unit, slot) === 0) return bar('no-loss', '15.2', `has lost no ${slot} equipment`);
  if (unit.kind !== 'division' && unit.kind !== 'cadre')
    return bar('wrong-kind', '15.2', 'is neither a division nor a cadre, which alone re-equip with replacement points');
  if (activation.reserve) return ONLY_MOVES;
  const busy = barsRecovering(state, unit);
  if (busy && busy.rule !== '15.2') return busy;
  if (state.tracks[unit.side].replacements === 0)
    return bar('no-replacements', '15.2', 'cannot re-equip, as no replacement point is left');
  return (
    notChosen(activation, unit, '15.2') ??
    (hasLine(state, unit) ? undefined : bar('no-line', '15.2', 'has no line of communication'))
  );
}

export function reEquip(play: Play, unit: Unit, slot: Slot): void {
  const { id, side } = unit;
  setAside(play, unit, '15.2');
  moveTrack(play, side, 'replacements', -1, '15.2');
  loseEquipment(play, id, slot, -1, '15.2');
  mark(play, id, '15.2', { spent: true });
}

const spaced = (marker: Shortage): string => marker.replace('-', ' ');

/** Each marker gets one roll in an activation. */
export function barsSupplies(state: State, activation: Activation, unit: Unit, marker: Shortage): Bar | undefined {
  const held = unit.snafus?.filter((each) => each === marker).length ?? 0;
  if (held === 0) return bar('no-marker', '16.1.1', `has no ${spaced(marker)} marker`);
  if (activation.missed.filter((miss) => miss.unit === unit.id && miss.marker === marker).length >= held)
    return bar('already-tried', '16.1.1', `has had its roll for ${spaced(marker)} in this activation`);
  const grounded = barsSupport(state, unit.nation, 'transport');
  return grounded
    ? { ...grounded, reason: `gets no supplies by air: ${NATION_NAMES[unit.nation]} ${grounded.reason}` }
    : notChosen(activation, unit, '16.1.1');
}

export const penaltyFor = (marker: Shortage): number => (marker === 'no-fuel' || marker === 'no-ammo' ? 1 : 0);

/** Says whether the supplies arrived. */
export function flyInSupplies(play: RollingPlay, { id, nation }: Unit, marker: Shortage): boolean {
  const modifier = penaltyFor(marker);
  const arrived = rollSupport(play, { nation, asset: 'transport', rule: '16.1.1', subject: id, modifier });
  if (arrived) removeSnafu(play, id, marker, '16.1.1');
  return arrived;
}

export function recoveries(state: State, activation: Activation): PlayerCommand[] {
  const { side } = activation;
  const found: PlayerCommand[] = [];
  for (const unit of activation.chosen) {
    const own = unitPost(state, unit);
    if (own?.side !== side) continue;
    if (own.morale && !barsRally(state, activation, own)) found.push({ type: 'rally', side, unit });
    for (const slot of (own.primaryLoss ?? own.secondaryLoss) ? SLOTS : EMPTY) {
      if (lossOf(own, slot) > 0 && !barsReEquipping(state, activation, own, slot))
        found.push({ type: 're-equip', side, unit, slot });
    }
    for (const marker of own.snafus ? SHORTAGES : EMPTY) {
      if (!barsSupplies(state, activation, own, marker)) found.push({ type: 'fly-in-supplies', side, unit, marker });
    }
  }
  return found;
}
