// The Rally Phase (A3.1): the ATTACKER's units act, then the DEFENDER's, and then DM comes off.
import type { Handler, Handlers, Task } from '../../../../core/tasks.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Side } from '../../terms.js';
import { ask, type Asl, type Play, type Refusal, step } from '../../types.js';
import { note, sweep } from '../changes.js';
import { barsShirking, finishRallying, withoutShirking } from '../nations/compulsory-rally.js';
import { isSquad, mayDeploy, typeOf } from '../personnel.js';
import { custodyHandlers, custodyOptions } from '../prisoners/custody.js';
import { settle } from '../settle.js';
import { allWhere, bearersOf, captivesOf, defenderOf, markedWith, ownWeapon } from '../units.js';
import { barsAction, barsStep, isPast, listWithLeaders, partyOf, reachStep, refused, stackedWith } from './actions.js';
import { barsDeploying, barsRecombining, deploy, needsLeaderToDeploy, recombine } from './deployment.js';
import { areTwins, barsRecovery, barsTransfer, recoveryOptions, transfer, transferOptions } from './possession.js';
import { barsKeepingDm, barsRally, keepDm, rally, removeDm } from './rallying.js';
import { attemptRecovery } from './recovery.js';
import { barsRepair, repair } from './repair.js';
import type { Action } from './terms.js';

const barsAll = (units: readonly Unit[], ...same: readonly Action['kind'][]): Refusal | undefined =>
  units.map((unit) => refused(unit, barsAction(unit, ...same))).find(Boolean);

const barsEarlyRecovery = (state: State, command: CommandOf<'recover'>): Refusal | undefined =>
  barsRecovery(state, command) ??
  barsAll(partyOf(state, command.side, [command.unit])) ??
  barsStep(state, 'start', 'A4.44');

function recoverEarly(play: Play, command: CommandOf<'recover'>): void {
  for (const unit of partyOf(play.state, command.side, [command.unit])) {
    note(play, unit, { action: { kind: 'recover' } });
  }
  attemptRecovery(play, command);
}

/** Those whose action a Transfer takes: both units, unless they are sharing out a Deployed squad's weapons (A1.31). */
function occupiedBy(state: State, { side, weapon, to }: CommandOf<'transfer'>): Unit[] {
  const [giver, taker] = partyOf(state, side, [ownWeapon(state, side, weapon)?.unit.id, to]);
  return giver && taker && !areTwins(giver, taker) ? [giver, taker] : [];
}

function barsHandingOver(state: State, command: CommandOf<'transfer'>): Refusal | undefined {
  const units = occupiedBy(state, command);
  const found = barsTransfer(state, command) ?? barsAll(units, 'transfer');
  return found ?? (units.length > 0 ? barsStep(state, 'weapons', 'A3.1') : undefined);
}

function handOver(play: Play, command: CommandOf<'transfer'>): void {
  const units = occupiedBy(play.state, command);
  for (const unit of units) note(play, unit, { action: { kind: 'transfer' } });
  if (units.length > 0) reachStep(play, 'weapons');
  transfer(play, command);
}

const halvesOf = allWhere((unit, state) => typeOf(state, unit).kind === 'half-squad');
const squadsOf = allWhere((unit, state) => isSquad(state, unit));
const deployersOf = allWhere((unit, state) => isSquad(state, unit) && mayDeploy(state, unit));

function listRecombinations(commands: PlayerCommand[], state: State, side: Side): void {
  for (const unit of halvesOf(state, side)) {
    for (const { id, type } of stackedWith(state, unit)) {
      if (type !== unit.type) continue;
      listWithLeaders(commands, state, unit, { type: 'recombine', side, unit: unit.id, other: id }, barsRecombining);
    }
  }
}

/** Only a Guard Deploys out of its turn, against the custom of its nation, or without a leader that it needs. */
function listDeployments(commands: PlayerCommand[], state: State, side: Side): void {
  const hasGuards = captivesOf(state, enemyOf(side)).length > 0;
  if (!hasGuards && (side !== state.attacker || isPast(state, 'deploy'))) return;
  for (const unit of (hasGuards ? squadsOf : deployersOf)(state, side)) {
    if (!hasGuards && needsLeaderToDeploy(state, unit) && stackedWith(state, unit).length === 0) continue;
    listWithLeaders(commands, state, unit, { type: 'deploy', side, unit: unit.id }, barsDeploying);
  }
}

function listRepairs(commands: PlayerCommand[], state: State, side: Side): void {
  for (const { weapons } of bearersOf(state, side)) {
    for (const { id, malfunctioned } of weapons) {
      const command = malfunctioned && ({ type: 'repair', side, weapon: id } as const);
      if (command && !barsRepair(state, command)) commands.push(command);
    }
  }
}

function listRallies(commands: PlayerCommand[], state: State, side: Side): void {
  for (const unit of markedWith(state, side, 'broken')) {
    if (!unit.action) listWithLeaders(commands, state, unit, { type: 'rally', side, unit: unit.id }, barsRally);
  }
}

/** In the order of the phase's steps. */
function optionsFor(state: State, side: Side): PlayerCommand[] {
  const commands: PlayerCommand[] = [];
  if (!isPast(state, 'start')) {
    listRecombinations(commands, state, side);
    for (const command of recoveryOptions(state, side)) if (!barsEarlyRecovery(state, command)) commands.push(command);
  }
  listDeployments(commands, state, side);
  listRepairs(commands, state, side);
  for (const command of transferOptions(state, side)) if (!barsHandingOver(state, command)) commands.push(command);
  listRallies(commands, state, side);
  commands.push(...custodyOptions(state, side));
  for (const { id } of markedWith(state, side, 'dm')) {
    const command = { type: 'keep-dm', side, unit: id } as const;
    if (!barsKeepingDm(state, command)) commands.push(command);
  }
  return commands;
}

/** The side is asked again once its action has been resolved. */
const action = <Command extends PlayerCommand>(
  check: (state: State, command: Command) => Refusal | undefined,
  answer: (play: Play, command: Command) => void,
): Handler<Asl, Command, { readonly side: Side }> => ({
  check: (state, command) => check(state, command) ?? barsShirking(state, command),
  answer(play, command, payload): void {
    answer(play, command);
    play.later(rallyQuestion(payload));
  },
});

const handlers: Handlers<Asl, { readonly side: Side }> = {
  pass: { answer: (play, { side }) => play.later(finishRallying({ side })) },
  recombine: action(barsRecombining, recombine),
  recover: action(barsEarlyRecovery, recoverEarly),
  deploy: action(barsDeploying, deploy),
  repair: action(barsRepair, repair),
  transfer: action(barsHandingOver, handOver),
  rally: action(barsRally, rally),
  ...custodyHandlers((payload: { readonly side: Side }): Task => rallyQuestion(payload)),
  'keep-dm': action(barsKeepingDm, keepDm),
};

const rallyQuestion = ask(
  'rally',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A3.1',
    decline: 'pass',
    options: (state, _, side) => withoutShirking(state, side, optionsFor(state, side)),
    on: handlers,
  },
);

const beginRallying = step('begin-rallying', { side: Side }, (play, { side }) => {
  play.set({ rallying: { side, step: 'start', hasMmcTried: false } });
  play.later(rallyQuestion({ side }));
});

const endRallyPhase = step('end-rally-phase', {}, (play) => {
  removeDm(play);
  sweep(play, ['action', 'keepsDm'], ['handed', 'tended']);
  play.later(settle());
});

export const rallyPhase = step('rally-phase', {}, (play) => {
  const { state } = play;
  sweep(play, ['sought'], ['handed']);
  play.later(beginRallying({ side: state.attacker }), beginRallying({ side: defenderOf(state) }), endRallyPhase());
});
