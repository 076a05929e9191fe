// The counters, and the markers that they bear.
import { capitalised } from '../../../core/lists.js';
import type { Badge, Emblem, Face } from '../../../core/display/picture.js';
import type { WeaponKind } from '../components.js';
import type { FireMarker } from '../counters.js';
import type { Horse } from '../rules/cavalry/terms.js';
import { nationNamed, type Profile, typeOf, weaponTypeOf } from '../rules/personnel.js';
import { countersOf } from '../rules/set-up/order-of-battle.js';
import type { State, Weapon } from '../state.js';
import type { Side } from '../terms.js';
import type { SeenUnit } from '../view.js';

const DESIGNATION = 6;
const LEADERS = new Map(
  Object.entries({ corporal: 'cpl', sergeant: 'sgt', lieutenant: 'lt', captain: 'capt', major: 'maj', colonel: 'col' }),
);

/** The start of each word of an id, less a side's initial, and what ends it: "r-guards-12" is "Guar12". */
function designationOf(id: string): string {
  if (id.length <= DESIGNATION) return id;
  const [, head = id, tail = ''] = /^(.*?)(\d[\d/]*|-.)$/.exec(id) ?? [];
  const end = tail.replace('-', '').slice(-DESIGNATION + 1);
  const words = head
    .replace(/^.-(?=.)/, '')
    .split('-')
    .filter(Boolean)
    .map((word) => LEADERS.get(word) ?? word);
  const room = DESIGNATION - end.length;
  const shortened = words.map((word) => capitalised(word.slice(0, Math.max(1, Math.floor(room / words.length)))));
  return shortened.join('').slice(0, room) + end;
}

export const badge = (text: string, name: string): Badge => ({ text, name });

type Badges<Piece> = { readonly [Mark in keyof Piece]?: Badge };

const badgesOf = <Piece extends object>(piece: Piece, table: Badges<Piece>): Badge[] =>
  Object.entries<Badge | undefined>(table).flatMap(([mark, shown]) =>
    shown && piece[mark as keyof Piece] !== undefined ? shown : [],
  );

const FIRED: Readonly<Record<FireMarker, Badge>> = {
  prep: badge('Prep', 'Prep Fire'),
  first: badge('1st', 'First Fire'),
  final: badge('Fin', 'Final Fire'),
};

const STATUSES: Badges<SeenUnit> = {
  hidden: badge('HIP', 'hidden'),
  broken: badge('Brk', 'broken'),
  dm: badge('DM', 'Desperation Morale'),
  disrupted: badge('Dis', 'disrupted'),
  berserk: badge('Bsk', 'berserk'),
  pinned: badge('Pin', 'pinned'),
  cx: badge('CX', 'exhausted'),
  ti: badge('TI', 'Temporarily Immobilized'),
  melee: badge('Mel', 'in Melee'),
  opportunity: badge('Opp', 'Opportunity Fire'),
  wounded: badge('Wnd', 'wounded'),
  heroic: badge('Hero', 'heroic'),
  fanatic: badge('Fan', 'Fanatic'),
  stealthy: badge('Stl', 'Stealthy'),
  lax: badge('Lax', 'Lax'),
  entrenched: badge('Fox', 'in a foxhole'),
  mounted: badge('Cav', 'mounted'),
  offboard: badge('Off', 'offboard, waiting to enter here'),
  unarmed: badge('Una', 'unarmed'),
  hazardous: badge('Haz', 'in Hazardous Movement'),
  surge: badge('Wave', 'in a wave'),
  trapped: badge('FTR', 'facing Failure to Rout'),
};

const WEAPON_STATUSES: Badges<Weapon> = {
  malfunctioned: badge('Malf', 'malfunctioned'),
  dismantled: badge('dm', 'dismantled'),
};

const UNIT_EMBLEMS: Readonly<Record<Profile['kind'], Emblem>> = {
  squad: 'squad',
  'half-squad': 'half-squad',
  crew: 'crew',
  leader: 'leader',
  hero: 'leader',
  dummy: 'unknown',
};

const WEAPON_EMBLEMS: Readonly<Record<WeaponKind, Emblem>> = {
  lmg: 'machine-gun',
  mmg: 'machine-gun',
  hmg: 'machine-gun',
  ft: 'weapon',
  dc: 'weapon',
};

type Printed = Pick<Face, 'nation' | 'name' | 'emblem' | 'figures'>;

/** A counter that cannot be seen takes the colours of the first nation in its side's order of battle. */
function printedOn(state: State, { id, side, type, concealed }: SeenUnit): Printed {
  const nation = typeOf(state, countersOf(state.scenario, side)[0] ?? { type: '' }).nation;
  if (type === null) {
    return {
      nation,
      name: `${concealed ? 'Concealed' : 'Uninspected'} counter ${id}`,
      emblem: 'unknown',
      figures: '?',
    };
  }
  const profile = typeOf(state, { type });
  if (profile.kind === 'dummy') return { nation, name: `Dummy ${id}`, emblem: 'unknown', figures: 'Dummy' };
  const kind = profile.commissar ? 'Commissar' : profile.kind;
  return {
    nation: profile.nation,
    name: `${nationNamed(state, profile.nation).name} ${profile.name} ${kind} ${id}`,
    emblem: UNIT_EMBLEMS[profile.kind],
    figures: profile.name,
  };
}

function markersOn(state: State, unit: SeenUnit): Badge[] {
  const { type, concealed, hidden, handle, fired, guard, march, broken } = unit;
  const morale = broken && type !== null && typeOf(state, { type }).brokenMorale;
  return [
    ...(concealed && !hidden && type !== null ? [badge('?', `concealed, as ${handle ?? unit.id}`)] : []),
    ...badgesOf(unit, morale ? { ...STATUSES, broken: badge('Brk', `broken, with morale ${morale}`) } : STATUSES),
    ...(fired ? [FIRED[fired]] : []),
    ...(guard === undefined ? [] : [badge('POW', `prisoner of ${guard}`)]),
    ...(march?.stance?.bypass ? [badge('Byp', 'in Bypass')] : []),
  ];
}

export function unitFace(state: State, unit: SeenUnit): Face {
  const { id, side, concealed, handle = id, broken, march, fired, routed, hasAdvanced } = unit;
  const isSpent = march?.done ?? routed ?? hasAdvanced ?? (fired === 'prep' || fired === 'final');
  return {
    id,
    ...(concealed && handle !== id && { alias: handle }),
    side,
    ...printedOn(state, unit),
    designation: designationOf(id),
    ...(broken && { flipped: true }),
    ...(isSpent && { spent: true }),
    badges: markersOn(state, unit),
  };
}

const SIXTH = 60;

/** `holder` is the unit that possesses it. A fixed arc is centred on a corner (A9.21). */
export function weaponFace(state: State, weapon: Weapon, side: Side | null, holder?: string): Face {
  const { id, malfunctioned, fired, arc } = weapon;
  const { name, nation, kind, firepower, range } = weaponTypeOf(state, weapon);
  return {
    id,
    side,
    nation,
    name: `${nationNamed(state, nation).name} ${name} ${id}${holder === undefined ? '' : `, with ${holder}`}`,
    designation: designationOf(id),
    emblem: WEAPON_EMBLEMS[kind],
    size: kind.toUpperCase(),
    figures: `${firepower}-${range}`,
    ...(malfunctioned && { flipped: true }),
    ...((fired === 'prep' || fired === 'final') && { spent: true }),
    ...(typeof arc === 'number' && { facing: (arc + 0.5) * SIXTH }),
    badges: [
      ...badgesOf(weapon, WEAPON_STATUSES),
      ...(fired ? [FIRED[fired]] : []),
      ...(typeof arc === 'string' ? [badge(capitalised(arc), `fixed ${arc}stairs`)] : []),
    ],
  };
}

export const horseFace = ({ id, side, size, cx, ledBy }: Horse): Face => ({
  id,
  side,
  name: `Horses ${id}, for a ${size === 'smc' ? 'SMC' : size}`,
  designation: designationOf(id),
  emblem: 'cavalry',
  figures: { squad: 'Squad', 'half-squad': 'HS', smc: 'SMC' }[size],
  badges: [...(cx ? [badge('CX', 'exhausted')] : []), ...(ledBy ? [badge('Led', `led by ${ledBy}`)] : [])],
});
