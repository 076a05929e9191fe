// Personnel counters. Their figures follow players' copies of the published counters, and agree with all that the
// rulebook shows. The Basic Point Values are stand-ins. Where no chart was to hand, the rules supply the rest: the
// Partisan half-squad's broken morale (A1.122), and the steps down from underscored squads (A19.13, A19.132).
// The order of the Finnish ladder is a stand-in too, and so is each type that is marked as one.
import type { Components, UnitClass, UnitKind, UnitType } from '../components.js';
import { SAME_COUNTERS } from './nations.js';
import { sharedOut, wordsOf } from './rows.js';

const NONE = '-';
const CLASSES: Readonly<Record<string, UnitClass>> = {
  E: 'elite',
  1: 'first',
  2: 'second',
  G: 'green',
  C: 'conscript',
};

/**
 * A squad and its half-squad, each with its broken morale and BPV. The marks are the underscores: A for Assault Fire,
 * S for Spraying Fire and U for morale. `down` and `up` are the squads that Replace and Battle Harden it, after their
 * nation if that differs; a half-squad becomes the half-squad of those. A letter after the figures tells apart two
 * types of a nation that print the same ones. A * among the marks is for figures that are partly stand-ins.
 */
const PRINTED_SQUADS = wordsOf(`
  nation    class  squad  broken  BPV  smoke  marks  half   broken  BPV  down          up
  german    E      8-3-8  8       16   3      ASU    3-3-8  7       6    4-3-6         -
  german    E      5-4-8  8       13   2      AS     2-3-8  7       5    4-4-7         -
  german    E      4-6-8  8       13   2      S      2-4-8  7       5    4-6-7         -
  german    1      4-6-7  7       10   1      S      2-4-7  6       4    4-4-7         4-6-8
  german    2      4-4-7  7       7    -      S      2-3-7  6       3    4-3-6         4-6-7
  german    C      4-3-6  5       5    -      S      2-3-6  4       2    -             4-4-7

  ss        E      8-3-8  9       17   3      ASU    3-3-8  8       7    german-4-3-6  -
  ss        E      6-5-8  9       15   2      SU     3-4-8  8       6    german-4-4-7  -
  ss        E      5-4-8  9       14   2      ASU    2-3-8  8       6    german-4-4-7  -
  ss        E      4-6-8  9       14   2      SU     2-4-8  8       6    german-4-6-7  -

  russian   E      6-2-8  8       12   -      AS     3-2-8  7       5    5-2-7         -
  russian   E      4-5-8  8       11   -      -      2-4-8  7       5    4-4-7         -
  russian   1      5-2-7  7       7    -      AS     2-2-7  6       3    4-2-6         6-2-8
  russian   1      4-4-7  7       7    -      -      2-3-7  6       3    4-2-6         4-5-8
  russian   C      4-2-6  5       4    -      -      2-2-6  4       1    -             5-2-7

  partisan  -      3-3-7  6       6    -      -      1-2-7  5       2    -             -

  american  E      7-4-7  8       14   3      ASU    3-3-7  7       6    5-4-6         -
  american  E      6-6-7  8       14   3      A      3-4-7  7       6    6-6-6         -
  american  1      6-6-6  8       11   3      A      3-4-6  7       4    5-4-6         6-6-7
  american  2      5-4-6  7       7    2      A      2-3-6  6       3    5-3-6         6-6-6
  american  G      5-3-6  7       6    2      A      2-2-6  6       2    -             5-4-6

  british   E      6-4-8  8       14   2      ASU    3-3-8  7       6    4-4-7         -
  british   E      4-5-8  8       13   2      -      2-4-8  7       5    4-5-7         -
  british   1      4-5-7  7       10   2      -      2-4-7  6       4    4-4-7         4-5-8
  british   2      4-4-7  7       9    -      -      2-3-7  6       4    4-3-6         4-5-7
  british   G      4-3-6  6       5    -      -      2-2-6  5       2    -             4-4-7

  french    E      4-5-8  7       12   1      -      2-4-8  6       5    4-5-7         -
  french    1      4-5-7  6       9    -      -      2-3-7  5       3    4-3-7         4-5-8
  french    G      4-3-7  6       6    -      -      2-2-7  5       2    -             4-5-7

  italian   E      4-4-7  7       8    1      -      2-4-7  6       4    3-4-6         -
  italian   1      3-4-7  6       6    -      -      1-3-7  5       3    3-3-6         4-4-7
  italian   1      3-4-6  5       5    -      -      1-3-6  4       2    3-3-6         4-4-7
  italian   C      3-3-6  5       3    -      -      1-2-6  4       1    -             3-4-6

  eritrean  1      3-4-7  6       6    -      *      1-3-7  5       3    2-3-7         -
  eritrean  2      2-3-7  6       4    -      *      1-2-7  5       2    -             3-4-7

  finnish   E      8-3-8  8       18   -      ASU    3-3-8  7       7    5-3-8         -
  finnish   1      6-4-8  8       16   -      AS     2-4-8  7       6    5-3-8         -
  finnish   G      5-3-8  8       11   -      AS     2-3-8  7       5    4-3-7         6-4-8
  finnish   C      4-3-7  6       6    -      *      2-2-7  5       2    -             5-3-8

  axis-minor    E  4-4-7  7       8    1      -      2-4-7  6       4    3-4-7         -
  axis-minor    1  5-3-7  6       8    1      A      2-2-7  5       3    3-3-6         -
  axis-minor    1  3-4-7  6       6    -      -      1-3-7  5       3    3-3-6         4-4-7
  axis-minor    C  3-3-6  5       3    -      -      1-2-6  4       1    -             3-4-7

  allied-minor  E  4-5-8  7       11   1      -      2-4-8  6       5    4-5-7         -
  allied-minor  1  4-5-7  6       8    -      -      2-3-7  5       3    4-3-7         4-5-8
  allied-minor  G  4-3-7  6       5    -      -      2-2-7  5       2    -             4-5-7

  ethiopian E      3-4-7  6       6    -      *      1-3-6  5       3    3-3-7         -
  ethiopian 1      3-3-7  6       5    -      *      1-2-6  5       2    2-2-6         3-4-7
  ethiopian 1      2-3-7  6       4    -      *      1-2-6b 5       2    2-2-6         3-4-7
  ethiopian C      2-2-6  5       2    -      *      1-2-5  4       1    -             2-3-7
`);

/** The infantry crew is elite, and the vehicle crew is not (A1.123). */
const PRINTED_CREWS = wordsOf(`
  nation    class  crew   broken  BPV  marks
  german    E      2-2-8  8       7
  german    -      1-2-7  7       4
  russian   E      2-2-8  8       7
  russian   -      1-2-7  7       4
  american  E      2-2-7  8       6
  american  -      1-2-6  7       3
  british   E      2-2-8  8       7
  british   -      1-2-7  7       4
  french    E      2-2-8  7       6
  french    -      1-2-7  6       3
  italian   E      2-2-7  7       5
  italian   -      1-2-6  5       2
  finnish   E      2-2-8  8       8
  finnish   -      1-2-7  7       4
  axis-minor    E  2-2-7  7       5
  axis-minor    -  1-2-6  5       2
  allied-minor  E  2-2-8  7       6
  allied-minor  -  1-2-7  6       3
  ethiopian E      1-2-7  6       3    *
`);

/** Each nation here has a hero too. The ranks go from worst to best, and only Partisan SMC are not elite (A1.11). */
const PRINTED_LEADERS = wordsOf(`
  nation    class  ranks                              commissars
  german    E      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
  russian   E      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  9-0,10-0
  partisan  -      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  9-0,10-0
  american  E      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
  british   E      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
  french    E      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
  italian   E      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
  finnish   E      8+1,8-0,9-0,9-1,10-0,10-1          -
  axis-minor    E  6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
  allied-minor  E  6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
  ethiopian E      6+1,7-0,8-0,8-1,9-1,9-2,10-2,10-3  -
`);

const SQUADS = sharedOut(PRINTED_SQUADS, SAME_COUNTERS);
/** SS crews and SMC have the German figures, but are SS all the same (A25.11). */
const SAME_CADRES = { ...SAME_COUNTERS, german: ['ss'] };
const CREWS = sharedOut(PRINTED_CREWS, SAME_CADRES);
const LEADERS = sharedOut(PRINTED_LEADERS, SAME_CADRES);

const originOf = (marks = NONE): Pick<UnitType, 'origin'> => (marks.includes('*') ? { origin: 'stand-in' } : {});

const classOf = (letter = NONE): UnitClass => CLASSES[letter] ?? 'none';

/** A type from its three Strength Factors (A1.2). */
function counter(id: string, nation: string, kind: UnitKind, letter: string, factors: string): UnitType {
  const name = factors.replace(/[a-z]$/, '');
  const [firepower = 0, range = 0, morale = 0] = name.split('-').map(Number);
  return { id, name, nation, kind, class: classOf(letter), firepower, range, morale, brokenMorale: morale };
}

const brokenSide = (morale?: string, bpv?: string): Pick<UnitType, 'brokenMorale' | 'bpv'> => ({
  brokenMorale: Number(morale),
  bpv: Number(bpv),
});

const steps = (replacedBy?: string, hardensTo?: string): Pick<UnitType, 'replacedBy' | 'hardensTo'> => ({
  ...(replacedBy !== undefined && { replacedBy }),
  ...(hardensTo !== undefined && { hardensTo }),
});

const HALVES = new Map<string | undefined, string>(
  SQUADS.map(([nation, , squad, , , , , half]) => [`${nation}-${squad}`, `${nation}-${half}`]),
);

function squadAndHalf([nation = '', letter = NONE, squad = '', ...rest]: string[]): UnitType[] {
  const [broken, bpv, smoke, marks = NONE, half = '', halfBroken, halfBpv, ...ladder] = rest;
  const [down, up] = ladder.map((step) => (step === NONE ? undefined : /^\d/.test(step) ? `${nation}-${step}` : step));
  const underscored = marks.includes('U') && { underscored: true };
  return [
    {
      ...counter(`${nation}-${squad}`, nation, 'squad', letter, squad),
      ...brokenSide(broken, bpv),
      ...(smoke !== NONE && { smoke: Number(smoke) }),
      ...(marks.includes('A') && { assaultFire: true }),
      ...(marks.includes('S') && { sprayingFire: true }),
      ...underscored,
      halfSquad: `${nation}-${half}`,
      ...steps(down, up),
      ...originOf(marks),
    },
    {
      ...counter(`${nation}-${half}`, nation, 'half-squad', letter, half),
      ...brokenSide(halfBroken, halfBpv),
      ...underscored,
      ...steps(HALVES.get(down), HALVES.get(up)),
      ...originOf(marks),
    },
  ];
}

const crew = ([nation = '', letter = NONE, factors = '', broken, bpv, marks]: string[]): UnitType => ({
  ...counter(`${nation}-crew-${factors}`, nation, 'crew', letter, factors),
  ...brokenSide(broken, bpv),
  selfRally: true,
  ...originOf(marks),
});

/** A Commissar is never Replaced (A19.11). */
function leaders(nation: string, letter: string, ranks: string, commissar: boolean): UnitType[] {
  const names = ranks === NONE ? [] : ranks.split(',');
  const idOf = (name: string): string => `${nation}-${commissar ? 'commissar-' : ''}${name}`;
  const ids = names.map(idOf);
  return names.map((name, i) => {
    const [morale = 0, leadership = 0] = name.split(/(?=[+-])/).map(Number);
    return {
      ...counter(idOf(name), nation, 'leader', letter, `0-0-${morale}`),
      name,
      // The 0 of an 8-0 is read as -0, which JSON would not keep.
      leadership: leadership + 0,
      selfRally: true,
      ...(commissar && { commissar }),
      ...steps(commissar ? undefined : ids[i - 1], ids[i + 1]),
    };
  });
}

const singleMen = ([nation = '', letter = NONE, ranks = NONE, commissars = NONE]: string[]): UnitType[] => [
  ...leaders(nation, letter, ranks, false),
  ...leaders(nation, letter, commissars, true),
  counter(`${nation}-hero`, nation, 'hero', letter, '1-4-9'),
];

export const units: Components['units'] = {
  origin: 'published',
  bpvOrigin: 'stand-in',
  types: [...SQUADS.flatMap(squadAndHalf), ...CREWS.map(crew), ...LEADERS.flatMap(singleMen)],
};
