// 9.10.3: armour drives over a gun, which has one last shot at it.
import { bar } from '../../../../core/citation.js';
import { frontOf } from '../../../../hex/facing.js';
import { boardOf, cardOf, theatreOf } from '../../theatre.js';
import type { Unit } from '../../state.js';
import { Count, enemyOf, Id } from '../../terms.js';
import { type Bar, type Play, step } from '../../types.js';
import { cardWindow } from '../cards/playing.js';
import { askToChoose } from '../choice.js';
import { eliminate } from '../elimination.js';
import { fight, newStrike } from '../fire/fight.js';
import { hasLastShot } from '../fire/reckoning.js';
import {
  enemiesIn,
  findUnit,
  friendsIn,
  hexOf,
  isArtillery,
  isInfantry,
  isTrackedArmour,
  passengersOf,
} from '../units.js';
import { isHeld } from '../whereabouts.js';
import { pointsOf } from './allowance.js';
import { enter, setActivation } from './moving.js';
import type { Mover } from './stance.js';
import { terrainCost } from './terrain.js';

const barring = (code: string, reason: string): Bar => bar(code, '9.10.3', reason);

/** What forbids an overrun, whatever is ahead. */
function barsOverrunning({ state, unit, activation }: Mover): Bar | undefined {
  if (!isTrackedArmour(state, unit) || unit.immobilised)
    return barring('not-armour', 'cannot overrun: only mobile tracked armour can');
  if (passengersOf(state, unit).some((each) => isInfantry(state, each)))
    return barring('loaded', 'cannot overrun while it carries infantry');
  return activation.action === 'fast' ? undefined : barring('wrong-action', 'can overrun only in a fast action');
}

/** It is a fast action, but without the extra point. */
export function priceOverrun(mover: Mover, label: string): number | Bar {
  const unfit = barsOverrunning(mover);
  if (unfit) return unfit;
  const { state, unit, activation } = mover;
  const board = boardOf(state);
  const from = hexOf(state, unit);
  const to = board.hex(label);
  if (!frontOf(unit.facing).some((way) => way === board.direction(from, to)))
    return barring('not-ahead', 'can overrun only into a hex ahead of it');
  const [gun, other] = [...enemiesIn(state, unit, label), ...friendsIn(state, unit, label)];
  if (!gun || other || gun.side === unit.side || !isArtillery(state, gun))
    return barring('no-gun', 'can overrun only enemy artillery that is alone in its hex');
  const cost = terrainCost(state, unit, from, to);
  if (typeof cost !== 'number') return cost;
  if (theatreOf(state).terrain(to).damage || cost > cardOf(state, unit).movement)
    return barring('bad-ground', 'cannot overrun into terrain that is difficult or could damage it');
  const plain = pointsOf({ ...mover, activation: { ...activation, action: 'normal' } }, activation.reversed);
  return activation.spent + cost <= plain
    ? cost
    : barring(
        'out-of-points',
        `needs ${cost} of its ${plain} movement points, with no extra for speed, and has spent ${activation.spent}`,
      );
}

/** The hexes that it can overrun now. */
export function overruns(mover: Mover): string[] {
  if (barsOverrunning(mover)) return [];
  const { state, unit } = mover;
  const board = boardOf(state);
  return board
    .neighbours(hexOf(state, unit))
    .filter((hex) => isHeld(state, enemyOf(unit.side), hex))
    .map(board.label)
    .filter((hex) => typeof priceOverrun(mover, hex) === 'number');
}

const Charge = { id: Id, gun: Id };

/** It is free, and open even to a gun that has acted. */
const lastShot = askToChoose('last-shot', Charge, {
  side: (state, { id }) => enemyOf(findUnit(state, id)?.side ?? 'german'),
  rule: '9.10.3',
  about: (_, { id, gun }) => ({ units: [gun, id] }),
  among(state, { id, gun: gunId }) {
    const unit = findUnit(state, id);
    const gun = findUnit(state, gunId);
    return unit && gun && hasLastShot(state, gun, unit) ? ['fire', 'hold'] : [];
  },
  answer(play, option, { id, gun }) {
    if (option === 'fire') fight(play, [newStrike('last-shot', gun, id)]);
  },
});

const crush = step('crush', { ...Charge, cost: Count }, (play, { id, gun: gunId, cost }) => {
  const unit = findUnit(play.state, id);
  const gun = findUnit(play.state, gunId);
  if (!unit || !gun || unit.morale || unit.immobilised) return;
  eliminate(play, gun, '9.10.3');
  enter(play, unit, gun.hex, '9.10.3', cost);
});

export function overrun(play: Play, unit: Unit, hex: string, cost: number): void {
  const gun = enemiesIn(play.state, unit, hex)[0]?.id ?? '';
  setActivation(play, { over: true, overrunning: gun });
  play.later(
    cardWindow({ side: enemyOf(unit.side), moment: 'overrun' }),
    lastShot({ id: unit.id, gun }),
    crush({ id: unit.id, gun, cost }),
  );
}
