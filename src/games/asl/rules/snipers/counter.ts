// The Sniper counter: how it starts, and what can befall it (A14.01, A14.31, A14.4).
import type { Findings } from '../../../../core/findings.js';
import type { Position } from '../../../../core/rulebook.js';
import { checkLocation } from '../../check-counters.js';
import type { RuleId } from '../../citations.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { eachSide, type Side, SIDES } from '../../terms.js';
import type { Asl, Play } from '../../types.js';
import { changed, type Changes, noteEach, sweep } from '../changes.js';
import { hasFired } from '../personnel.js';
import { provisionOf } from '../set-up/order-of-battle.js';
import { defenderOf, placeAt, unitsOf } from '../units.js';
import { hasSnipers } from './activation.js';
import { LEAST_SAN, type Sniper } from './terms.js';

export function startSnipers(position: Position<Asl>): Position<Asl> {
  const { scenario, options } = position;
  const snipers = eachSide((side): Sniper | null => {
    const san = provisionOf(scenario, options.balance)?.san?.[side] ?? scenario.sides[side].san ?? 0;
    const label = scenario.start?.snipers?.[side];
    return san < LEAST_SAN ? null : { san, hex: label === undefined ? null : placeAt(position, label).hex };
  });
  return { ...position, snipers };
}

export function checkSniperStart(findings: Findings, scenario: Scenario): void {
  for (const side of SIDES) {
    const [label, path] = [scenario.start?.snipers?.[side], `start.snipers.${side}`];
    if (label === undefined) continue;
    checkLocation(findings, scenario, path, label);
    const hasSniper = (scenario.sides[side].san ?? 0) >= LEAST_SAN;
    findings.insist(hasSniper, 'malformed', path, `there is no Sniper unless \`sides.${side}.san\` is 2 or more`);
  }
}

export function checkSnipers(findings: Findings, { scenario, snipers }: State): void {
  for (const side of SIDES) {
    const hex = snipers[side]?.hex;
    if (typeof hex === 'string') checkLocation(findings, scenario, `snipers.${side}.hex`, hex);
  }
}

export function noteSniper(play: Play, side: Side, changes: Changes<Sniper>): void {
  const { snipers } = play.state;
  const sniper = snipers[side];
  if (sniper) play.set({ snipers: { ...snipers, [side]: changed(sniper, changes) } });
}

/** He neither attacks nor repositions for the rest of the Player Turn (A14.31). */
export function pinSniper(play: Play, side: Side, rule: RuleId): void {
  noteSniper(play, side, { pinned: true });
  play.emit({ type: 'sniper-pinned', rule, side });
}

/** Another takes his place at a SAN one lower, until that would be 1 (A14.4). */
export function eliminateSniper(play: Play, side: Side, rule: RuleId): void {
  const { snipers } = play.state;
  const san = (snipers[side]?.san ?? 1) - 1;
  if (san >= LEAST_SAN) noteSniper(play, side, { san });
  else play.set({ snipers: { ...snipers, [side]: null } });
  play.emit({ type: 'sniper-eliminated', rule, side, san });
}

/** The DEFENDER's fire markers come off before the Advancing Fire Phase, in which they still bar a Sniper Check. */
export function rememberFirers(play: Play): void {
  const { state } = play;
  if (!hasSnipers(state)) return;
  const side = defenderOf(state);
  noteEach(play, side, unitsOf(state, side).filter(hasFired), (unit) => changed(unit, { firedEarlier: true }));
}

/** For the end of a Player Turn. */
export function restSnipers(play: Play): void {
  sweep(play, ['firedEarlier']);
  for (const side of SIDES) if (play.state.snipers[side]?.pinned) noteSniper(play, side, { pinned: undefined });
}
