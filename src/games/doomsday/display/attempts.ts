// What a click on a hex means in each decision. The core tries every attempt, and keeps those that the rules allow.
import { barred, refusal } from '../../../core/citation.js';
import { idsOf } from '../../../core/lists.js';
import { NOWHERE } from '../../../hex/grid.js';
import type { PlayerCommand } from '../commands.js';
import { aircraftIn } from '../rules/air/aircraft.js';
import { findUnit, forcesOf, hqsIn, isHq, unitsIn } from '../rules/forces.js';
import { barsPath } from '../rules/losses/ground.js';
import { beaten } from '../rules/losses/means.js';
import { paymentsOf } from '../rules/losses/picks.js';
import { FieldworkKind } from '../rules/losses/terms.js';
import { noSuchHex, POWERS } from '../rules/weapons/targets.js';
import { type Target, Warhead, WARHEADS } from '../rules/weapons/terms.js';
import type { State } from '../state.js';
import { enemyOf, Id, Ids, Label, Mark, type Side } from '../terms.js';
import { boardOf } from '../theatre.js';
import type { Refusal } from '../types.js';
import { asked, type Question, questionOf } from './asked.js';
import { label } from './labels.js';
import { marches, type Tried } from './marches.js';
import { nameOf } from './words.js';

interface Click {
  readonly state: State;
  readonly side: Side;
  readonly units: readonly string[];
  readonly hex: string;
}

/** Each command is an attempt by itself, and each list of them is one attempt. */
type Meaning = (click: Click) => readonly (PlayerCommand | readonly PlayerCommand[] | Refusal)[];

const there =
  (type: 'infiltrate' | 'land' | 'arrive' | 'place-night' | 'resolve-combat' | 'claim'): Meaning =>
  ({ side, hex }) => [{ type, side, hex }];

/** The counters that are picked; without any, the one that the question names in this field, or else these. */
function picked({ state, units }: Click, field: string, others: readonly string[] = []): readonly string[] {
  const named = asked(state, field, Id);
  return units.length > 0 ? units : named === undefined ? others : [named];
}

/** A way to a hex that heeds nothing on the map, for the rules to find fault with. */
function beeline(state: State, from: string, to: string): string[] {
  const board = boardOf(state);
  const left = board.distance(board.hex(from), board.hex(to));
  const next = board.hexes.find(
    (each) => board.distance(board.hex(from), each) === 1 && board.distance(each, board.hex(to)) < left,
  );
  return next === undefined ? [] : [board.label(next), ...beeline(state, board.label(next), to)];
}

const retreats: Meaning = ({ state, side, units, hex }) => {
  const { bill } = state;
  if (!bill) return [];
  if (boardOf(state).hex(hex) === NOWHERE) return [noSuchHex('7.7.10', hex)];
  const ways = paymentsOf(state, bill).filter((each) => each.type === 'retreat');
  return (units.length > 0 ? units : idsOf(beaten(state, bill))).flatMap((id): (PlayerCommand | Refusal)[] => {
    const listed = ways.filter(({ unit, path }) => unit === id && path.at(-1) === hex);
    if (listed.length > 0) return listed;
    const unit = findUnit(state, id);
    const path = unit ? beeline(state, unit.hex, hex) : [hex];
    if (path.length === 0) return [refusal('no-retreat', '7.7.10', `${nameOf(state, id)} is in ${hex} already`)];
    const obstacle = unit && bill.units.includes(id) ? barsPath(state, bill, unit, path) : undefined;
    return [
      obstacle ? barred(obstacle, nameOf(state, id), { units: [id] }) : { type: 'retreat', side, unit: id, path },
    ];
  });
};

/** The picked units together or, with none picked, each of those that might by itself. */
const inCombatHex =
  (type: 'advance' | 'join-combat', rule: '7.7.11.1' | '7.7.4.1'): Meaning =>
  ({ state, side, units, hex }) => {
    const fought = state.combat?.hex ?? asked(state, 'hex', Label);
    if (hex !== fought) return [refusal('wrong-hex', rule, `The combat is in ${fought}`, { units, hexes: [hex] })];
    const ordered = (ids: readonly string[]): PlayerCommand[] => ids.map((unit) => ({ type, side, unit }));
    return units.length > 0 ? [ordered(units)] : ordered(asked(state, 'units', Ids) ?? []);
  };

/** A nuclear weapon is aimed at a hex, and any other at a force in it. */
function targetsIn({ state, side, hex }: Click, warhead: Warhead | undefined): Target[] {
  const forces = warhead === 'nuclear' ? [] : forcesOf(state, enemyOf(side)).filter((force) => force.hex === hex);
  const named = forces.map((force): Target => ({ type: isHq(force) ? 'hq' : 'unit', id: force.id }));
  return named.length > 0 ? named : [{ type: 'hex', hex }];
}

const aiming = (click: Click, warhead: Warhead | undefined): PlayerCommand[] =>
  targetsIn(click, warhead).map((target) => ({ type: 'aim', side: click.side, target }));

const scouting: Meaning = (click) => {
  const { state, side, hex } = click;
  const scouts = picked(click, 'aircraft', idsOf(aircraftIn(state, side, 'reconnaissance')));
  return scouts.map((aircraft) => ({ type: 'reconnoitre', side, aircraft, hex }));
};

const interdicting: Meaning = (click) => {
  const { state, side, hex } = click;
  const targets = forcesOf(state, enemyOf(side)).filter((force) => force.hex === hex);
  return picked(click, 'aircraft', idsOf(aircraftIn(state, side, 'interdiction'))).flatMap((aircraft) =>
    targets.map(({ id }) => ({ type: 'interdict', side, aircraft, target: id }) as const),
  );
};

const rebuilding: Meaning = (click) => {
  const { state, side, hex } = click;
  const isReduced = asked(state, 'reduced', Mark);
  return picked(click, 'unit').flatMap((unit) =>
    hqsIn(state, side, hex).flatMap(({ id: hq }): PlayerCommand[] => {
      const whole = { type: 'rebuild', side, unit, hq } as const;
      return [...(isReduced ? [] : [whole]), { ...whole, reduced: true }];
    }),
  );
};

const fortifying: Meaning = ({ state, side, units, hex }) => {
  const ordered = asked(state, 'kind', FieldworkKind);
  const stack = idsOf(unitsIn(state, side, hex)).filter((id) => units.length === 0 || units.includes(id));
  return (ordered ? [ordered] : (['dug-in', 'entrenched'] as const)).flatMap((kind) =>
    stack.map((unit) => ({ type: 'fortify', side, kind, unit }) as const),
  );
};

const MEANINGS: Readonly<Partial<Record<Question, Meaning>>> = {
  spetsnaz: there('infiltrate'),
  'landing-zone': there('land'),
  'arrival-source': there('arrive'),
  'night-battle': there('place-night'),
  'combat-order': there('resolve-combat'),
  objectives: there('claim'),
  airmobile: (click) =>
    picked(click, 'unit', click.state.boxes.airfield).map((unit) => ({
      type: 'fly-in',
      side: click.side,
      unit,
      hex: click.hex,
    })),
  displacement: (click) =>
    picked(click, 'hq').map((hq) => ({ type: 'displace', side: click.side, hq, hex: click.hex })),
  reconnaissance: scouting,
  'reconnaissance-hex': scouting,
  interdiction: interdicting,
  'interdiction-target': interdicting,
  rebuilding,
  'rebuilding-hq': rebuilding,
  supply: fortifying,
  fieldworks: fortifying,
  losses: retreats,
  advance: inCombatHex('advance', '7.7.11.1'),
  participants: inCombatHex('join-combat', '7.7.4.1'),
  decontamination: ({ side, hex }) => [{ type: 'decontaminate', side, place: { type: 'hex', hex } }],
  'nuclear-target': (click) => aiming(click, 'nuclear'),
  'ssm-target': (click) => aiming(click, asked(click.state, 'warhead', Warhead)),
  'ssm-attack': (click) =>
    POWERS[click.side].flatMap((nation) =>
      WARHEADS.flatMap((warhead) =>
        targetsIn(click, warhead).map(
          (target) => ({ type: 'fire-ssm', side: click.side, nation, warhead, target }) as const,
        ),
      ),
    ),
};

export function attempts(state: State, side: Side, units: readonly string[], hex: string): Tried[] {
  if (state.outcome) return [];
  const question = questionOf(state);
  const meaning = question && MEANINGS[question];
  if (!meaning) return marches(state, side, units, hex);
  return meaning({ state, side, units, hex }).map((meant) => {
    if ('code' in meant) return meant;
    const commands = [meant].flat();
    return { label: commands.map((command) => label(state, command)).join('. '), commands };
  });
}
