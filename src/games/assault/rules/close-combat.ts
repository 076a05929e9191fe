// Section 12: how a round of close combat comes about. Its dice are in fire/melee.ts.
import { flag, listOf, shape } from '../../../core/codec.js';
import { idsOf } from '../../../core/lists.js';
import { cornerToward } from '../../../hex/facing.js';
import { boardOf } from '../theatre.js';
import { type Clash, clashFields, type State, type Unit } from '../state.js';
import { enemyOf, Id, Label } from '../terms.js';
import { type Play, step } from '../types.js';
import { cardWindow } from './cards/playing.js';
import { askToChoose } from './choice.js';
import { eliminate, inflict } from './elimination.js';
import { fight, newStrike } from './fire/fight.js';
import { resultOf } from './fire/results.js';
import { turn } from './movement/moving.js';
import { bailOut } from './movement/transport.js';
import { enemiesIn, findUnit, hexOf, isInfantry, isVehicle, mark, passengersOf } from './units.js';

const Round = { clash: shape(clashFields) };
const Duel = { ...Round, opponent: Id };

const opponentsOf = (state: State, { mover }: Clash): Unit[] => {
  const unit = findUnit(state, mover);
  return unit ? enemiesIn(state, unit, unit.hex) : [];
};

const RULES = { start: '12.1', reinforce: '12.2', resume: '12.3' } as const;

/** Those who were drawn in have now acted, and a vehicle turns to face the way that its enemy came (12.7.3). */
const afterRound = step('after-round', { ...Duel, drawnIn: listOf(Id) }, (play, { clash, opponent, drawnIn }) => {
  const board = boardOf(play.state);
  for (const id of drawnIn) {
    const unit = findUnit(play.state, id);
    if (!unit || unit.morale === 'fallback') continue;
    mark(play, unit, RULES[clash.how], { melee: 'active', marker: null });
    if (id === opponent && clash.how !== 'resume' && isVehicle(play.state, unit) && !unit.immobilised)
      turn(play, unit, cornerToward(board, hexOf(play.state, unit), board.hex(clash.from)), '12.7.3');
  }
});

/** The infantry, whichever side it is on, that faces a vehicle in this round. */
function tankHunter(state: State, { clash, opponent }: { clash: Clash; opponent: string }): Unit | undefined {
  const pair = [findUnit(state, clash.mover), findUnit(state, opponent)].filter((unit) => unit !== undefined);
  return pair.some((unit) => isVehicle(state, unit)) ? pair.find((unit) => isInfantry(state, unit)) : undefined;
}

function strikeTogether(play: Play, clash: Clash, opponent: string, runningGearBy?: string): void {
  const blow = (by: string, at: string): ReturnType<typeof newStrike> =>
    newStrike(by === runningGearBy ? 'running-gear' : 'melee', by, at);
  // A new close combat takes in both a carrier and its passenger, whichever of them is attacked (12.10).
  const drawnIn = clash.how === 'start' ? idsOf(opponentsOf(play.state, clash)) : [opponent];
  fight(play, [blow(clash.mover, opponent), blow(opponent, clash.mover)], clash);
  play.later(afterRound({ clash, opponent, drawnIn }));
}

const aim = askToChoose('aim', Duel, {
  side: (state, duel) => tankHunter(state, duel)?.side ?? 'german',
  rule: '12.9',
  about: (_, { clash, opponent }) => ({ units: [clash.mover, opponent] }),
  among: (state, duel) => (tankHunter(state, duel) ? ['hull', 'running-gear'] : []),
  answer: (play, option, duel) =>
    strikeTogether(
      play,
      duel.clash,
      duel.opponent,
      option === 'running-gear' ? tankHunter(play.state, duel)?.id : undefined,
    ),
});

function engage(play: Play, clash: Clash, opponent: string): void {
  if (tankHunter(play.state, { clash, opponent })) play.later(aim({ clash, opponent }));
  else strikeTogether(play, clash, opponent);
}

const whichOpponent = askToChoose('opponent', Round, {
  side: (state, { clash }) => findUnit(state, clash.mover)?.side ?? 'german',
  rule: (_, { clash }) => RULES[clash.how],
  about: (_, { clash }) => ({ units: [clash.mover] }),
  among: (state, { clash }) => idsOf(opponentsOf(state, clash)),
  answer: (play, opponent, { clash }) => engage(play, clash, opponent),
});

export const round = step('close-combat-round', Round, (play, { clash }) => {
  const [only, other] = opponentsOf(play.state, clash);
  if (other) play.later(whichOpponent({ clash }));
  else if (only) engage(play, clash, only.id);
});

const Assault = { mover: Id, from: Label, hex: Label, fast: flag };

/** A suppressed unit does not wait for the blow, and one that has fallen back cannot get away (12.0). */
function scatter(play: Play, enemy: Unit): void {
  if (enemy.morale === 'fallback') return eliminate(play, enemy, '12.0');
  const result = resultOf(play.state, newStrike('melee', null, enemy.id), enemy, { C: 0, D: 0, S: 1 }, null);
  inflict(play, enemy, result, '12.0');
}

const meet = step('meet', { ...Assault, passengers: listOf(Id) }, (play, { mover, from, hex, fast, passengers }) => {
  const unit = findUnit(play.state, mover);
  if (unit?.hex !== hex) return;
  const enemies = enemiesIn(play.state, unit, hex);
  const how = enemies.some(({ melee }) => melee) ? 'reinforce' : 'start';
  mark(play, unit, RULES[how], { melee: 'active', marker: null });
  for (const enemy of enemies) {
    if (enemy.morale) scatter(play, enemy);
    // It has not acted yet (12.8.1), but from now on it cannot fire, even at an attacker that breaks and runs.
    else if (!enemy.melee) mark(play, enemy, '12.0', { melee: 'inactive' });
  }
  play.later(round({ clash: { how, mover, from, fast, exposed: passengers } }));
});

/** Passengers get off before the fight, and their vehicle turns to meet it (12.10). */
export const closeIn = step('close-in', Assault, (play, assault) => {
  const unit = findUnit(play.state, assault.mover);
  if (unit?.hex !== assault.hex) return;
  const board = boardOf(play.state);
  const loaded = enemiesIn(play.state, unit, unit.hex).filter((enemy) => passengersOf(play.state, enemy).length > 0);
  const passengers = idsOf(loaded.flatMap((carrier) => passengersOf(play.state, carrier)));
  for (const carrier of loaded.filter(({ immobilised }) => !immobilised))
    turn(play, carrier, cornerToward(board, board.hex(unit.hex), board.hex(assault.from)), '12.10');
  play.later(
    cardWindow({ side: enemyOf(unit.side), moment: 'assault' }),
    bailOut({ ids: passengers, mayStay: true }),
    meet({ ...assault, passengers }),
  );
});
