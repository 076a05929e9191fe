// The Close Combat that an Infantry OVR brings on in the Movement Phase (A4.152, A20.54).
import { Label, Refs } from '../../terms.js';
import { step } from '../../types.js';
import { reveal } from '../concealment/covering.js';
import { defenderOf, findUnits, refsOf, unconcealedAt } from '../units.js';
import { declareAttacks } from './attacks.js';
import { beginFight } from './fight.js';
import { endFight } from './melee.js';
import { pairing } from './pairing.js';
import { resolveAttacks } from './resolution.js';

/** Only these attackers take part, against the Known enemy there. If both sides have survivors, they are in Melee. */
export const overrunCombat = step(
  'overrun-combat',
  { location: Label, attackers: Refs },
  (play, { location, attackers }) => {
    const sides = [play.state.attacker, defenderOf(play.state)];
    const defenders = unconcealedAt(play.state, defenderOf(play.state), location);
    const entering = findUnits(play.state, attackers).filter((unit) => unit.location === location);
    if (defenders.length === 0 || entering.length === 0) return;
    beginFight(play, 'A4.152', location, refsOf([...entering, ...defenders]));
    for (const unit of entering) reveal(play, unit, 'A12.14');
    play.later(
      ...sides.map((side) => pairing({ side })),
      ...sides.map((side) => declareAttacks({ side })),
      resolveAttacks(),
      endFight(),
    );
  },
);
