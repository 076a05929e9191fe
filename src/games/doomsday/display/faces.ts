// The counters, each with the markers that it bears.
import { badge, spaced } from '../../../core/display/display.js';
import type { Badge, Emblem, Face } from '../../../core/display/picture.js';
import type { Aircraft, Counter, Force, Hq, Unit } from '../counters.js';
import { partsOf } from '../data/names.js';
import { capabilityOf } from '../rules/air/ratings.js';
import { isHq, sizeOf } from '../rules/forces.js';
import { FACE_NAMES } from '../rules/losses/terms.js';
import type { State } from '../state.js';
import { sideOf, type Snafu } from '../terms.js';

const LONGEST_DESIGNATION = 6;

/** The fullest form of an id that fits: `34/12PzD` is "34/12", `CDR/3AD` is "3AD" and `V-Corps` is "V". */
function designationOf(id: string): string {
  const { designation, division } = partsOf(id);
  const own = designation.replace(/(?<=.)-Corps$/, '');
  const whole = own === 'CDR' && division ? division : [own, division].filter(Boolean).join('/');
  const forms = [whole, whole.replace(/(?<=\d)[^\d/]+$/, ''), own === 'CDR' ? whole : own];
  return forms.find(({ length }) => length <= LONGEST_DESIGNATION) ?? whole.slice(0, LONGEST_DESIGNATION);
}

const ECHELONS: Readonly<Record<Counter['kind'], string>> = {
  'army-group': 'XXXXX',
  army: 'XXXX',
  corps: 'XXX',
  division: 'XX',
  cadre: 'XX',
  brigade: 'X',
  regiment: 'III',
  vkk: 'III',
  battalion: 'II',
  spetsnaz: 'I',
};

function emblemOf({ scenario }: State, counter: Counter): Emblem {
  if (isHq(counter)) return 'headquarters';
  if (counter.kind === 'spetsnaz') return 'reconnaissance';
  if (counter.base) return 'airborne';
  if (!counter.primary) return 'infantry';
  return scenario.charts.support.models[counter.primary] === 'tank' ? 'armour' : 'mechanised';
}

/** A unit's size, and in brackets the range of a cadre or an HQ. */
const figuresOf = (size: number | undefined, range: number | undefined): string =>
  [size, range && `(${range})`].filter((figure) => figure !== undefined).join(' ');

/** A counter as it is printed, which is how it lies in a box. */
export const printedFace = (state: State, counter: Counter): Face => ({
  id: counter.id,
  side: sideOf(counter.nation),
  nation: counter.nation,
  name: counter.name,
  designation: designationOf(counter.id),
  emblem: emblemOf(state, counter),
  size: ECHELONS[counter.kind],
  figures: figuresOf(isHq(counter) ? undefined : counter.size, counter.range),
  badges: [],
});

const LOSS_TEXTS = ['', '-1', '-2', '½', '0'];
const LOSS_NAMES = ['', '-1', '-2', 'Half', 'none left'];

const lossBadge = (level = 0, letter: string, what: string): Badge[] =>
  badge(level, `${letter}${LOSS_TEXTS[level]}`, `${what}: ${LOSS_NAMES[level]}`);

const SNAFU_TEXTS: Readonly<Record<Snafu, string>> = {
  'low-fuel': 'LF',
  'no-fuel': 'NF',
  'low-ammo': 'LA',
  'no-ammo': 'NA',
  'great-leader': 'GL',
  'poor-leader': 'PL',
  'radio-out': 'RO',
};

const QUALITIES = { nato: { elite: 'Elite', poor: 'Poor' }, pact: { elite: 'Guards', poor: 'Penal' } } as const;

function unitBadges(state: State, unit: Unit): Badge[] {
  const { mode, terrain = '', morale, quality } = unit;
  const grade = quality ? QUALITIES[unit.side][quality] : '';
  return [
    ...badge(state.activated.includes(unit.id), 'ACT', 'activated'),
    ...badge(morale === 'disrupted', 'DIS', 'disrupted'),
    ...badge(morale === 'routed', 'ROUT', 'routed'),
    ...badge(mode === 'cross-country', 'XC', 'cross-country'),
    ...badge(mode === 'road-column', 'RC', 'in road column'),
    ...badge(
      terrain,
      terrain === 'forest' ? 'FRST' : terrain.slice(0, 4).toUpperCase(),
      `deployed in ${spaced(terrain)} terrain`,
    ),
    ...badge(unit.sizeLoss, `-${unit.sizeLoss}`, `${unit.sizeLoss} below its size of ${unit.size}`),
    ...lossBadge(unit.primaryLoss, 'P', `primary equipment (${unit.primary})`),
    ...lossBadge(unit.secondaryLoss, 'S', `secondary equipment (${unit.secondary})`),
    ...badge(unit.lowMorale, 'LM', 'low morale'),
    ...(unit.snafus ?? []).map((snafu) => ({ text: SNAFU_TEXTS[snafu], name: FACE_NAMES[snafu] })),
    ...badge(grade, grade.slice(0, 2).toUpperCase(), grade),
  ];
}

const hqBadges = (hq: Hq): Badge[] => [
  ...badge(hq.interdicted, 'INT', 'interdicted'),
  ...lossBadge(hq.artilleryLoss, 'A', 'artillery'),
];

export function forceFace(state: State, force: Force, printed: Counter = force): Face {
  const own = isHq(force) ? hqBadges(force) : unitBadges(state, force);
  return {
    ...printedFace(state, printed),
    figures: figuresOf(isHq(force) ? undefined : sizeOf(force), force.range),
    ...(force.spent && { spent: true }),
    badges: [...badge(force.outOfContact, 'OOC', 'out of contact'), ...own],
  };
}

/** Its figures are its air-to-air, tactical and strategic ratings. */
export function aircraftFace({ scenario }: State, aircraft: Aircraft): Face {
  const { id, side, nation, name, model, reduced, ace } = aircraft;
  const { airToAir, tactical, strategic } = capabilityOf(scenario, aircraft);
  return {
    id,
    side,
    nation,
    name: `${name} (${model})`,
    designation: designationOf(id),
    emblem: 'aircraft',
    figures: [airToAir, tactical, strategic].map((rating) => rating ?? '•').join('-'),
    ...(reduced && { flipped: true }),
    badges: badge(ace, 'ACE', 'ace'),
  };
}
