// 10.3.5, 18.2: what a nuclear weapon does to each kind of target.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { type Base, Count, enemyOf, type Nation, Side, sideOf, SIDES } from '../../terms.js';
import { NUCLEAR_MARKERS } from '../../tracks.js';
import { ask, type Play } from '../../types.js';
import { aircraftIn, changeAirfields, moveAircraft, removeAirfields } from '../air/aircraft.js';
import { capabilityOf } from '../air/ratings.js';
import { eliminate } from '../bookkeeping/boxes.js';
import { addRefugees, moveTrack, score } from '../bookkeeping/tracks.js';
import { hqsIn, unitsIn } from '../forces.js';
import { displacement } from '../movement/displacement.js';
import { provokeFrance } from '../politics/invasion.js';
import { noteAttack } from './targets.js';
import type { Delivery, Target } from './terms.js';

/** What a strike gives the enemy. */
export const STRIKE_POINTS = 2;

const LOST = { airfields: 2, aircraft: 2, infrastructure: 4 };

/** A Reforger transport is never lost for good (10.3.6), so it cannot stand for a loss. */
const grounded = (state: State, side: Side): Aircraft[] =>
  [...aircraftIn(state, side, 'available'), ...aircraftIn(state, side, 'damaged')].filter(
    (aircraft) => !capabilityOf(state.scenario, aircraft).reforger,
  );

const nuclearLosses: MakeTask<{ side: Side; left: number }> = ask(
  'nuclear-losses',
  { side: Side, left: Count },
  {
    side: (_, { side }) => side,
    rule: '18.2',
    isOpen: (state, { side, left }) => left > 0 && grounded(state, side).length > 0,
    options: (state, { side }) => grounded(state, side).map(({ id }) => ({ type: 'write-off', side, aircraft: id })),
    on: {
      'write-off': {
        check: (state, { side, aircraft }) =>
          grounded(state, side).some(({ id }) => id === aircraft)
            ? undefined
            : refusal(
                'not-grounded',
                '18.2',
                `${quote(aircraft)} is not one of the combat aircraft in your available or damaged box`,
              ),
        answer(play, { aircraft }, { side, left }) {
          moveAircraft(play, aircraft, 'removed', '18.2');
          play.later(nuclearLosses({ side, left: left - 1 }));
        },
      },
    },
  },
);

function strikeAirfields(play: Play, base: Base, rule: RuleId): void {
  const side = sideOf(base);
  removeAirfields(play, base, LOST.airfields, 'intact', rule); // as the striker would choose
  changeAirfields(play, base, { fallout: play.state.airfields[base].fallout + 1 }, rule);
  const exposed = grounded(play.state, side);
  if (exposed.length > LOST.aircraft) play.later(nuclearLosses({ side, left: LOST.aircraft }));
  else for (const { id } of exposed) moveAircraft(play, id, 'removed', rule);
}

/** An HQ is never eliminated (12.3), and cannot stand in fallout. */
function strikeHex(play: Play, striker: Side, hex: string, rule: RuleId): void {
  const { fallout } = play.state;
  if (!fallout.includes(hex)) play.set({ fallout: [...fallout, hex] });
  for (const unit of SIDES.flatMap((side) => unitsIn(play.state, side, hex))) eliminate(play, unit, rule);
  for (const hq of SIDES.flatMap((side) => hqsIn(play.state, side, hex))) {
    play.later(displacement({ hq: hq.id }));
    if (striker === 'pact' && hq.nation === 'france') provokeFrance(play); // 19.1
  }
}

/** Uses up a released weapon. Nothing is rolled, and no SAM fires. */
export function detonate(play: Play, nation: Nation, delivery: Delivery, target: Target): void {
  const { warheads, detonations } = play.state;
  const used = warheads.findIndex((each) => each.nation === nation && each.delivery === delivery);
  if (used < 0 || detonations >= NUCLEAR_MARKERS) return;
  const [side, rule] = [sideOf(nation), delivery === 'aircraft' ? '10.3.5' : '18.2'] as const;
  play.set({ warheads: warheads.toSpliced(used, 1), detonations: detonations + 1 });
  play.emit({ type: 'detonated', rule, side, nation, delivery, target });
  noteAttack(play, target); // first, so that French aircraft are among those that can be lost
  if (target.type === 'airfields') strikeAirfields(play, target.base, rule);
  if (target.type === 'hex') strikeHex(play, side, target.hex, rule);
  if (target.type === 'infrastructure') moveTrack(play, enemyOf(side), 'infrastructure', -LOST.infrastructure, rule);
  score(play, enemyOf(side), STRIKE_POINTS, '18.2');
  addRefugees(play);
}
