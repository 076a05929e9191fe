// How a Close Combat ends: the fate of the broken (A11.16), and Melee (A11.15).
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side, SIDES } from '../../terms.js';
import { step } from '../../types.js';
import { mark, note } from '../changes.js';
import { calmAfterFight } from '../heat-of-battle/berserk.js';
import { eliminate } from '../morale/casualties.js';
import { nationOf } from '../personnel.js';
import { settle } from '../settle.js';
import { findUnits, prisonersOf, rebelsAt, unconcealedAt } from '../units.js';
import { fightersOf, fightOf } from './fight.js';

/** The units that are not concealed, and face an enemy who is not. */
const heldIn = (state: State): Unit[] =>
  SIDES.flatMap((side) => fightersOf(state, side)).filter(
    ({ concealed, side, location }) =>
      !concealed && [unconcealedAt, rebelsAt].some((foesAt) => foesAt(state, enemyOf(side), location).length > 0),
  );

/** Only those that were in the Melee before this phase have had their chance to leave it. */
export const failToWithdraw = step('fail-to-withdraw', {}, (play) => {
  const { state } = play;
  for (const unit of heldIn(state).filter(({ melee, broken }) => melee && broken)) {
    if (unit.disrupted) eliminate(play, unit, 'A19.12');
    else if (prisonersOf(state, unit).length === 0) eliminate(play, unit, 'A11.16');
  }
  play.later(settle());
});

/** Unarmed men who have been let go, and whom nobody has come to blows with, stay free to move (A20.5). */
function isTruce(state: State): boolean {
  const { only, attacks } = fightOf(state);
  const isHarmless = (side: Side): boolean =>
    fightersOf(state, side).every(({ unarmed, escaping }) => unarmed && !escaping);
  return !only && attacks.length === 0 && SIDES.some(isHarmless);
}

export const endFight = step('end-fight', {}, (play) => {
  const { location, handToHand } = fightOf(play.state);
  const held = heldIn(play.state).filter(({ melee }) => melee ?? !isTruce(play.state));
  const elsewhere = play.state.handToHand.filter((each) => each !== location);
  // The prisoners who stood by are drawn in with those who rose against the same Guard (A20.55).
  const guards = findUnits(
    play.state,
    held.flatMap(({ guard }) => guard ?? []),
  );
  const drawnIn = guards
    .flatMap((guard) => prisonersOf(play.state, guard))
    .filter((unit) => !nationOf(play.state, unit).neverEscapes);
  for (const unit of SIDES.flatMap((side) => fightersOf(play.state, side))) note(play, unit, { escaping: undefined });
  // Cavalry holds Infantry in Melee, and is not held itself (A11.71).
  for (const unit of [...held, ...drawnIn].filter(({ mounted }) => !mounted))
    mark(play, unit, 'A11.15', { melee: true });
  calmAfterFight(play);
  play.set({ fight: null, handToHand: handToHand && held.length > 0 ? [...elsewhere, location] : elsewhere });
  play.later(settle());
});
