// What pointing some counters at a hex could mean, in each decision.
import { agendaOf } from '../../../core/agenda.js';
import { refusal } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import type { CommandOf, PlayerCommand } from '../commands.js';
import { coursesThrough } from '../rules/fire/lane-course.js';
import { noSuchLocation, noSuchUnit } from '../rules/modifiers.js';
import { whyNotFor } from '../rules/movement/reach.js';
import { movingStack } from '../rules/movement/stack.js';
import { POSTURES } from '../rules/set-up/placing.js';
import { reserveOf } from '../rules/set-up/reserve.js';
import { boardOf, placeAt } from '../rules/units.js';
import type { State } from '../state.js';
import type { Side } from '../terms.js';
import { pickedBy, type Question, questionOf, unitsBehind } from './asked.js';
import { attacking, firing } from './combat-attempts.js';
import { label } from './labels.js';
import { advancing, moving, routing } from './movement-attempts.js';
import { type Meaning, type Pointing, tried } from './pointing.js';

/** The picked weapons go to the first picked unit or, without one, to a unit that is there already. */
function settingUp({ state, side, names, labels }: Pointing): Meaning[] {
  const { counters, placed } = reserveOf(state);
  const picked = names.length > 0 ? names : pickedBy(state, side);
  const weapons = picked.filter((name) => counters.some(({ id, kind }) => id === name && kind === 'weapon'));
  const others = picked.filter((name) => !weapons.includes(name));
  const inTurn = (commands: readonly PlayerCommand[]): Meaning => ({
    label: commands.map((command) => label(state, command)).join('; '),
    commands,
  });
  if (picked.length === 0) return [refusal('nothing-selected', 'A2.9', 'Pick the counter that is to be placed')];
  return labels.flatMap((location) => {
    const placing = (unit: string): CommandOf<'place'> => ({ type: 'place', side, unit, location });
    if (others.length > 0) {
      const armed = (i: number): object => (i === 0 && weapons.length > 0 ? { weapons } : {});
      return POSTURES.map((posture) =>
        inTurn(others.map((unit, i) => ({ ...placing(unit), ...armed(i), ...posture }))),
      );
    }
    const bearers = idsOf(placed.filter((unit) => unit.location === location));
    return [
      ...bearers.map((unit) => inTurn(weapons.map((weapon) => ({ type: 'equip', side, unit, weapon })))),
      inTurn(weapons.map(placing)),
    ];
  });
}

type Reading = (pointing: Pointing) => Meaning[];

/** For a decision whose answer is a single command that names a Location. */
const naming =
  (commandsAt: (side: Side, location: string, units: readonly string[]) => PlayerCommand[]): Reading =>
  ({ state, side, units, labels }) =>
    tried(
      state,
      labels.flatMap((location) => commandsAt(side, location, idsOf(units))),
    );

const withdrawing = naming((side, to, units) =>
  units.slice(0, 1).flatMap((unit) => [
    { type: 'withdraw', side, unit, to },
    { type: 'withdraw', side, unit, to, foxhole: true },
  ]),
);

/** A lane along a hexspine may run by either hand (A9.221). Any other has just one way. */
function layingLane({ state, side, place }: Pointing): Meaning[] {
  const lane = { type: 'lay-lane', side, to: place.hex } as const;
  const { from, target } = agendaOf(state).tasks.at(-1)?.payload as { readonly from: string; readonly target: string };
  const courses = coursesThrough(state, placeAt(state, from), placeAt(state, target));
  return tried(
    state,
    courses.map(({ clock, hand }) => (clock % 2 === 1 ? { ...lane, hand } : lane)),
  );
}

const isWhereItHappens = (state: State, labels: readonly string[]): boolean =>
  movingStack(state).some(({ location }) => labels.includes(location));

const READINGS: Readonly<Partial<Record<Question, Reading>>> = {
  'set-up': settingUp,
  move: moving,
  advance: advancing,
  rout: routing,
  'rout-on': routing,
  fire: firing,
  'first-fire': firing,
  'close-combat-attack': attacking,
  withdrawal: withdrawing,
  infiltration: withdrawing,
  'ambush-withdrawal': withdrawing,
  impulse: naming((side, to, units) => (units.length > 0 ? [{ type: 'move', side, units, path: [to] }] : [])),
  grenades: naming((side, to, units) =>
    units.flatMap((unit) => [
      { type: 'smoke', side, unit, to },
      { type: 'smoke', side, unit, to, wp: true },
    ]),
  ),
  overrun: ({ state, side, labels }) =>
    isWhereItHappens(state, labels)
      ? tried(state, [
          { type: 'overrun', side },
          { type: 'overrun', side, each: true },
        ])
      : [],
  'lane-snap-shot': ({ state, side, labels }) =>
    isWhereItHappens(state, labels) ? tried(state, [{ type: 'snap-shot', side }]) : [],
  // These are answered from the list alone, and nobody who is asked them is trying to move.
  residual: () => [],
  'lane-order': () => [],
  'overrun-flight': naming((side, to) => [{ type: 'drive-off', side, to }]),
  'close-combat': naming((side, location) => [{ type: 'fight', side, location }]),
  'sniper-cover': naming((side, location) => [{ type: 'show-foxhole', side, location }]),
  'sniper-target': naming((side, location) => [
    { type: 'snipe', side, location },
    { type: 'snipe', side, location, sniper: true },
  ]),
  'sniper-placement': ({ state, side, place }) => tried(state, [{ type: 'place-sniper', side, hex: place.hex }]),
  'fire-lane': layingLane,
  unsearched: ({ state, side, place }) => tried(state, [{ type: 'leave-unsearched', side, hex: place.hex }]),
};

/** In any other decision, a player who points his units at a hex is most likely trying to move them. */
const outOfTime: Reading = ({ state, side, units, place }) =>
  units.length > 0 ? [whyNotFor(state, side, idsOf(units), place.label) ?? []].flat() : [];

/** These take no units, so whatever else is picked does not matter. */
const FOR_ANYONE: readonly (Question | undefined)[] = [
  'set-up',
  'overrun-flight',
  'close-combat',
  'sniper-cover',
  'sniper-target',
  'sniper-placement',
  'fire-lane',
  'unsearched',
];

export function attempts(state: State, side: Side, names: readonly string[], hex: string): Meaning[] {
  const [board, question] = [boardOf(state), questionOf(state)];
  const place = board.place(hex);
  if (!place) return [noSuchLocation(hex)];
  const stranger = names.find((name) => unitsBehind(state, side, [name]).length === 0);
  if (stranger !== undefined && !FOR_ANYONE.includes(question)) return [noSuchUnit('A3', stranger)];
  const labels = (place.storey === 0 ? board.storeys(place) : [place]).map((each) => each.label);
  const read = (question && READINGS[question]) ?? outOfTime;
  return read({ state, side, names, units: unitsBehind(state, side, names), place, labels });
}
