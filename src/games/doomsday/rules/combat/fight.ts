// 7.7.2: one combat, from step 3 to step 13.
import { idsOf, unique } from '../../../../core/lists.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import { resolveOpposedRoll } from '../../../../systems/close-combat/opposed.js';
import { Label } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { findUnit, unitsNamed } from '../forces.js';
import { advanceAfterCombat } from '../losses/advance.js';
import { takeLosses } from '../losses/payment.js';
import { winObjectives } from '../politics/objectives.js';
import { cleanUp, wearOf } from './aftermath.js';
import { combatSupport } from './calls.js';
import { chitIn } from './chits.js';
import { combatDice, defenceDie, diceOf, leaderReroll, pressing, unitQuality } from './dice.js';
import { barsApproach, defendingUnit, openCombat, participants } from './participants.js';
import { combatStep, opponentOf, type PartyTask } from './procedure.js';
import { isEventDue, randomEvent } from './random-events.js';
import { contestOf, maximumSpread, modifiersOf } from './spread.js';
import {
  aircraftSupport,
  artillerySupport,
  closeDeclarations,
  equipmentSupport,
  helicopterSupport,
  sizeAndTerrain,
} from './support.js';
import { type Combat, type Role, ROLES } from './terms.js';

/** The attacker, and then the defender. */
const both = (task: PartyTask): Task[] => ROLES.map((role) => task({ role }));

/** The combat is no longer in hand, though its chit stays out of the cup until the clean-up. */
function close(play: Play, hex: string): void {
  const chits = play.state.chits.map((chit) => (chit.hex === hex ? { ...chit, fought: true as const } : chit));
  play.set({ chits, combat: null });
}

const advance = ({ hex, face, attacker: { side, units } }: Combat): Task =>
  advanceAfterCombat({ side, hex, units, exploitation: face.advance });

/** An earlier combat, or the artillery in this one, has left a side with nobody. An empty hex is there for the taking. */
function lapse(play: Play, hex: string, absent: Role, combat?: Combat): void {
  play.emit({ type: 'combat-lapsed', rule: '7.7.1', hex, absent });
  close(play, hex);
  if (combat && absent === 'defender') play.later(advance(combat));
  play.later(cleanUp({ hex, winners: [], wear: combat ? wearOf(play.state, combat) : [] }));
}

const BARRAGES = { A: 'normal', B: 'normal', C: 'barrage', D: 'heavy-barrage' } as const;

const verdict = combatStep('combat-verdict', (play, combat) => {
  const { state } = play;
  const { hex, attack, face } = combat;
  const [contest, dice] = [contestOf(state, combat, 'placed'), diceOf(combat)];
  const { winner: role, spread } = resolveOpposedRoll(contest, dice);
  const [winner, loser] = [combat[role], combat[opponentOf(role)]];
  const [winners, losers] = [unitsNamed(state, winner.units), unitsNamed(state, loser.units)];
  play.emit({
    type: 'combat-decided',
    rule: '7.7.9',
    hex,
    winner: winner.side,
    attack: dice.attacker + contest.attacker.modifier,
    defence: dice.defender + contest.defender.modifier,
    most: maximumSpread(winners, losers),
    spread,
    modifiers: modifiersOf(combat),
  });
  close(play, hex);
  if (attack === 'meeting') {
    const fighters = combat.attacker.units.filter((id) => state.activated.includes(id));
    play.set({ engaged: unique([...state.engaged, ...fighters]) });
  }
  winObjectives(play, winner.side, hex);
  play.later(
    takeLosses({
      side: loser.side,
      role: opponentOf(role),
      hex,
      attack,
      units: idsOf(losers),
      spread,
      artillery: loser.artillery ?? null,
      shelled: winner.fired ?? false,
      terms: role === 'attacker' && winner.fired ? BARRAGES[face.support] : 'normal',
    }),
    ...(role === 'attacker' ? [advance(combat)] : []),
    cleanUp({ hex, winners: idsOf(winners), wear: wearOf(state, combat) }),
  );
});

const afterArtillery = combatStep('after-artillery', (play, combat) => {
  if (unitsNamed(play.state, combat.attacker.units).length === 0) return lapse(play, combat.hex, 'attacker', combat);
  play.later(
    ...both(aircraftSupport),
    ...both(helicopterSupport),
    defenceDie({ role: 'defender' }),
    combatDice(),
    ...both(leaderReroll),
    ...both(unitQuality),
    pressing({ role: 'attacker' }),
    verdict(),
  );
});

export const fight: MakeTask<{ hex: string }> = step('fight', { hex: Label }, (play, { hex }) => {
  const chit = chitIn(play.state, hex);
  if (!chit || chit.fought) return;
  const declarer = findUnit(play.state, chit.unit);
  // An earlier combat may have eliminated it, driven it off, or routed it (11.2).
  if (!declarer || declarer.morale === 'routed' || barsApproach(play.state, declarer, hex, '7.4.3'))
    return lapse(play, hex, 'attacker');
  const combat = openCombat(play.state, declarer, chit);
  const [attackers, defenders] = [combat.attacker.units, combat.defender.units];
  if (defenders.length === 0) return lapse(play, hex, 'defender', combat);
  play.set({ combat });
  play.emit({
    type: 'combat-began',
    rule: '7.7.2',
    hex,
    attack: chit.attack,
    attackers,
    defenders,
    night: combat.night,
  });
  play.later(
    defendingUnit({ role: 'defender' }),
    ...both(participants),
    ...(isEventDue(play.state, chit.face, 'in-combat') ? [randomEvent({ hex })] : []),
    ...both(combatSupport),
    closeDeclarations(),
    sizeAndTerrain(),
    ...both(equipmentSupport),
    artillerySupport(),
    afterArtillery(),
  );
});
