// The odds of the Rally Phase's rolls, of Recovery in any phase, and of the concealment and casualty dr.
import type { Preview } from '../../../../core/contract.js';
import type { CommandOf } from '../../commands.js';
import type { State } from '../../state.js';
import type { Asl, Modifier, Previewer } from '../../types.js';
import { concealmentModifiers, gainsConcealment, prospectOf } from '../concealment/gain.js';
import { awaitedCasualties, inflictsCasualties } from '../concealment/search.js';
import { diceOutcomes, dieOutcomes, type Outcome } from '../dice.js';
import { totalOf } from '../modifiers.js';
import { moraleOf } from '../morale/levels.js';
import { ownUnit, ownWeapon } from '../units.js';
import { partyOf } from './actions.js';
import { deployModifiers, isGuard } from './deployment.js';
import { rallyModifiers, rallyResult } from './rallying.js';
import { recovers, recoveryModifiers } from './recovery.js';
import { repairResult } from './repair.js';

type Part = Partial<Preview<Asl>> | undefined;

const certainly = (effect: string): Part => ({ outcomes: [{ result: { effect }, probability: 1 }] });

const odds = (modifiers: readonly Modifier[], outcomes: readonly Outcome[], totals = {}): Part => ({
  modifiers,
  totals: { drm: totalOf(modifiers), ...totals },
  outcomes,
});

const oneDie = (modifiers: readonly Modifier[], succeeds: (finalDr: number) => boolean, effect: string): Part =>
  odds(
    modifiers,
    dieOutcomes((die) => (succeeds(die + totalOf(modifiers)) ? effect : 'failed')),
  );

function ofRally(state: State, command: CommandOf<'rally'>): Part {
  const [unit, leader] = partyOf(state, command.side, [command.unit, command.leader]);
  if (!unit) return undefined;
  const outcomes = diceOutcomes(({ total }) => rallyResult(state, unit, leader, total));
  return odds(rallyModifiers(state, unit, leader), outcomes, { morale: moraleOf(state, unit) });
}

function ofDeploying(state: State, command: CommandOf<'deploy'>): Part {
  const [squad, leader] = partyOf(state, command.side, [command.unit, command.leader]);
  if (!squad || isGuard(state, squad)) return certainly('deployed');
  const [morale, modifiers] = [moraleOf(state, squad), deployModifiers(state, squad, leader)];
  const outcomes = diceOutcomes(({ total }) => (total + totalOf(modifiers) <= morale ? 'deployed' : 'failed'));
  return odds(modifiers, outcomes, { morale });
}

function ofRepair(state: State, { side, weapon }: CommandOf<'repair'>): Part {
  const held = ownWeapon(state, side, weapon);
  return held && { outcomes: dieOutcomes((die) => repairResult(state, held.weapon, die)) };
}

function ofRecovery(state: State, { side, unit: name }: CommandOf<'recover'>): Part {
  const unit = ownUnit(state, side, name);
  return unit && oneDie(recoveryModifiers(unit), recovers, 'recovered');
}

function ofConcealment(state: State, { side, unit: name }: CommandOf<'conceal'>): Part {
  const unit = ownUnit(state, side, name);
  if (!unit || prospectOf(state, unit) === 'certain') return certainly('concealed');
  return oneDie(concealmentModifiers(state, unit), gainsConcealment, 'concealed');
}

export const previewRally: Previewer = (command, { state }) => {
  if (command.type === 'rally') return ofRally(state, command);
  if (command.type === 'deploy') return ofDeploying(state, command);
  if (command.type === 'repair') return ofRepair(state, command);
  if (command.type === 'recover') return ofRecovery(state, command);
  if (command.type === 'conceal') return ofConcealment(state, command);
  if (command.type === 'inflict-casualties') return oneDie(awaitedCasualties(state), inflictsCasualties, 'reduced');
  return undefined;
};
