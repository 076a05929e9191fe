// 9.11 and 10.10.3: getting on and off vehicles.
import { bar, refusal } from '../../../../core/citation.js';
import { flag, listOf, type Values } from '../../../../core/codec.js';
import { idsOf, inWords, sum, unique } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { CommandOf } from '../../commands.js';
import { cardOf } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import { Id } from '../../terms.js';
import { ask, type Bar, type Play, step } from '../../types.js';
import { eliminate } from '../elimination.js';
import { reaction } from '../fire/reaction.js';
import {
  alter,
  findUnit,
  friendsIn,
  has,
  isHalf,
  isInfantry,
  isTrackedArmour,
  isVehicle,
  mark,
  passengersOf,
} from '../units.js';
import { isAmong, movesInto, shift } from './moving.js';
import { limitBroken } from './limits.js';
import { emptyNeighbours, markerOnArrival } from './terrain.js';

const RIDERS = 4;

/** Damage markers count for nothing, but a counter's half side does (9.11). */
const loadOf = (state: State, unit: Unit): number => cardOf(state, unit).strength / (isHalf(state, unit) ? 2 : 1);

/** Tracked armour without the trait takes infantry on its back (9.11.1). */
const takesRiders = (state: State, carrier: Unit): boolean =>
  isTrackedArmour(state, carrier) && !has(state, carrier, 'transport');

export function isRider(state: State, unit: Unit): boolean {
  const carrier = findUnit(state, unit.carrier);
  return carrier !== undefined && takesRiders(state, carrier);
}

export function barsBoarding(state: State, unit: Unit, carrier: Unit): Bar | undefined {
  const { name, marker, morale, immobilised, melee } = carrier;
  if (isVehicle(state, unit) || !isVehicle(state, carrier))
    return bar('no-transport', '9.11', `cannot be carried by ${name}`);
  if (takesRiders(state, carrier) && !isInfantry(state, unit))
    return bar('riders-only', '9.11.1', `cannot ride on ${name}, as only infantry can`);
  const capacity = takesRiders(state, carrier)
    ? RIDERS
    : has(state, carrier, 'transport')
      ? (cardOf(state, carrier).capacity ?? 0)
      : 0;
  const load = sum([unit, ...passengersOf(state, carrier)].map((each) => loadOf(state, each)));
  if (load > capacity)
    return bar(
      'no-room',
      takesRiders(state, carrier) ? '9.11.1' : '9.11',
      `would make a load of ${load}, and ${name} carries ${capacity}`,
    );
  const isUnfit = marker === 'delayed' || marker === 'fast' || morale !== null || immobilised || melee !== null;
  return isUnfit ? bar('unfit-carrier', '9.11.2', `cannot board ${name} while it has that marker`) : undefined;
}

export const carriersFor = (state: State, unit: Unit, hex: string): Unit[] =>
  isVehicle(state, unit)
    ? []
    : friendsIn(state, unit, hex).filter((carrier) => isVehicle(state, carrier) && !barsBoarding(state, unit, carrier));

export function board(play: Play, unit: Unit, carrier: Unit): void {
  alter(play, unit, { carrier: carrier.id });
  play.emit({
    type: 'boarded',
    rule: '9.11.2',
    unit: unit.id,
    name: unit.name,
    carrier: carrier.id,
    carrierName: carrier.name,
  });
  mark(play, unit, '9.11.2', { marker: 'loaded' });
}

/** A suppressed rider keeps that marker (10.10.3). */
export function alight(
  play: Play,
  unit: Unit,
  to: string,
  rule: RuleId,
  marker = markerOnArrival(play.state, unit, to),
): void {
  shift(play, unit, to, rule);
  if (!unit.morale) mark(play, unit, rule, { marker: to === unit.hex ? 'fast' : marker });
  play.later(reaction({ id: unit.id, hex: to }));
}

const Evacuation = { ids: listOf(Id), mayStay: flag };
type Evacuation = Values<typeof Evacuation>;

const ruleOf = ({ mayStay }: Evacuation): RuleId => (mayStay ? '12.10' : '10.10.3');

const stillAboard = (state: State, { ids }: Evacuation): Unit[] =>
  ids.flatMap((id) => findUnit(state, id) ?? []).filter(({ carrier }) => carrier !== null);

/** One infantry unit may stay to fight beside its vehicle (12.10). */
const exits = (state: State, evacuation: Evacuation): CommandOf<'move'>[] =>
  stillAboard(state, evacuation).flatMap((unit) => {
    const stays = evacuation.mayStay && isInfantry(state, unit) && !limitBroken(state, unit, unit.hex, true);
    return movesInto(unit, [...emptyNeighbours(state, unit), ...(stays ? [unit.hex] : [])]);
  });

/** The owner picks the order, which settles who is lost when there are too few hexes. */
const unloading: MakeTask<Evacuation> = ask('unloading', Evacuation, {
  side: (state, evacuation) => stillAboard(state, evacuation)[0]?.side ?? 'german',
  rule: (_, evacuation) => ruleOf(evacuation),
  isOpen: (state, evacuation) => exits(state, evacuation).length > 0,
  about: (state, evacuation) => ({
    units: idsOf(stillAboard(state, evacuation)),
    hexes: unique(exits(state, evacuation).flatMap(({ path }) => path)),
  }),
  options: exits,
  on: {
    move: {
      check(state, command, evacuation) {
        if (isAmong(exits(state, evacuation), command)) return undefined;
        const aboard = stillAboard(state, evacuation);
        const names = inWords(
          aboard.map(({ name }) => name),
          'or',
        );
        return refusal(
          'no-exit',
          ruleOf(evacuation),
          `${names} must get off into an empty neighbouring hex that it can enter`,
          { units: idsOf(aboard) },
        );
      },
      answer(play, { unit: id, path: [to = ''] }, evacuation) {
        const unit = findUnit(play.state, id);
        if (unit) alight(play, unit, to, ruleOf(evacuation));
        play.later(bailOut(evacuation));
      },
    },
  },
});

export const bailOut: MakeTask<Evacuation> = step('bail-out', Evacuation, (play, evacuation) => {
  if (exits(play.state, evacuation).length > 0) return play.later(unloading(evacuation));
  for (const unit of stillAboard(play.state, evacuation)) eliminate(play, unit, ruleOf(evacuation));
});
