// National traits, all from the rulebook (A15.1, A18.2 and A25).
import type { Nation, UnitClass } from '../components.js';

/** The lesser powers, each with leaders and weapons of its own. Slovaks and Croats, or Dutch and Danes, go unnamed. */
export const MINORS = {
  'axis-minor': ['romanian', 'hungarian', 'bulgarian'],
  'allied-minor': ['polish', 'belgian', 'greek', 'yugoslav'],
};

/** The nations whose Personnel counters have the figures of another's. */
export const SAME_COUNTERS = { british: ['anzac', 'gurkha', 'free-french'], french: ['vichy'], ...MINORS };

type Traits = Omit<Nation, 'id' | 'name' | 'variations'>;
type Variation = NonNullable<Nation['variations']>[number];

const EVERY_CLASS: readonly UnitClass[] = ['elite', 'first', 'second', 'green', 'conscript', 'none'];
const allBut = (exception: UnitClass): UnitClass[] => EVERY_CLASS.filter((each) => each !== exception);

const ids = (nation: string, ...names: readonly string[]): string[] => names.map((name) => `${nation}-${name}`);

const exchanges = (nation: string, pairs: Readonly<Record<string, string>>): NonNullable<Nation['hardening']> =>
  Object.entries(pairs).map(([type, to]) => ({ type: `${nation}-${type}`, to: `${nation}-${to}` }));

const commissars = (nation: string, variant?: string): Variation => ({
  when: { until: '1942-10', ...(variant !== undefined && { variant }) },
  traits: { commissars: exchanges(nation, { '8-0': 'commissar-9-0', '8-1': 'commissar-10-0' }) },
});

const AMERICAN_GUNS = ids('american', 'lmg', 'mmg', 'hmg', '50-cal');
const RUSSIAN_HEAVY_GUNS = ids('russian', 'mmg', 'hmg');

const BRITISH: Traits = { heatOfBattle: -1, leaderCreation: -1, familiarWeapons: AMERICAN_GUNS };
const COMMONWEALTH: Traits = { ...BRITISH, neverCowers: ['elite', 'first'] };
const BRITISH_VARIATIONS: readonly Variation[] = [{ when: { from: '1944-01' }, traits: { whitePhosphorus: true } }];

const FRENCH: Traits = { heatOfBattle: 1, unsharedWeapons: true };

const ITALIAN: Traits = {
  deploys: 'if-elite',
  easilyCaptured: allBut('elite'),
  neverEscapes: true,
  heatOfBattle: 3,
  nonEliteSurrenderOn: 10,
  leaderCreation: 1,
};

const AXIS_MINOR: Traits = { neverEscapes: true, heatOfBattle: 3, nonEliteSurrenderOn: 10 };
const AT_HOME: readonly Variation[] = [
  { when: { variant: 'at-home', notAgainst: ['german', 'partisan'] }, traits: { steadierBroken: ['first'] } },
  { when: { variant: 'at-home', against: ['russian'] }, traits: { neverEscapes: false } },
];

/** The Hungarians and the Romanians against each other (A25.8). */
const feud = (enemy: string): Variation => ({
  when: { against: [enemy] },
  traits: { steadierBroken: EVERY_CLASS, noQuarter: 'both-sides', nonEliteSurrenderOn: 12 },
});

const ALLIED_MINOR: Traits = { heatOfBattle: 2 };
const WELL_ARMED: Variation = { when: { variant: 'assault-fire' }, traits: { assaultFire: ['elite', 'first'] } };
const AGAINST_ITALIANS: Variation = { when: { onlyAgainst: ['italian'] }, traits: { steadierBroken: EVERY_CLASS } };

export const nations: readonly Nation[] = [
  { id: 'german', name: 'German', leaderCreation: -1 },
  {
    id: 'ss',
    name: 'SS',
    kin: 'german',
    defies: ['russian'],
    massacres: true,
    variations: [{ when: { from: '1944-01' }, traits: { assaultFire: ['elite'] } }],
    leaderCreation: -1,
  },
  {
    id: 'russian',
    name: 'Russian',
    massacres: true,
    deploys: 'never',
    humanWave: true,
    heatOfBattle: 2,
    leaderCreation: 1,
    familiarWeapons: ids('finnish', 'lmg-r', 'mmg-r', 'hmg-r'),
    variations: [
      {
        when: { until: '1940-12', without: ids('russian', '6-2-8', '5-2-7') },
        traits: { hardening: exchanges('russian', { '4-2-6': '4-4-7', '2-2-6': '2-3-7' }) },
      },
      { when: { variant: 'early-war-doctrine' }, traits: { haplessConscripts: true } },
      commissars('russian'),
    ],
  },
  {
    id: 'partisan',
    name: 'Partisan',
    stealthy: ['none'],
    massacres: true,
    neverDisrupted: true,
    neverSurrenders: true,
    elr: 5,
    irregular: true,
    variations: [commissars('partisan', 'russian')],
    heatOfBattle: 1,
  },
  {
    id: 'american',
    name: 'American',
    whitePhosphorus: true,
    familiarWeapons: ids('british', 'mmg-a', 'hmg-a', '50-cal-a'),
    leaderCreation: -1,
  },
  {
    id: 'british',
    name: 'British',
    ...COMMONWEALTH,
    variations: [...BRITISH_VARIATIONS, { when: { variant: 'home-guard' }, traits: { greenAreConscripts: true } }],
  },
  {
    id: 'anzac',
    name: 'ANZAC',
    kin: 'british',
    ...COMMONWEALTH,
    stealthy: allBut('green'),
    variations: BRITISH_VARIATIONS,
  },
  {
    id: 'gurkha',
    name: 'Gurkha',
    kin: 'british',
    ...COMMONWEALTH,
    // They are Commandos, of which chapter A tells only that they are Stealthy (A11.17).
    stealthy: allBut('green'),
    handToHand: true,
    neverDisrupted: true,
    neverSurrenders: true,
    variations: BRITISH_VARIATIONS,
  },
  {
    id: 'free-french',
    name: 'Free French',
    kin: 'british',
    ...BRITISH,
    familiarWeapons: [...AMERICAN_GUNS, ...ids('french', 'lmg', 'mmg', 'hmg', 'ft', 'dc')],
    variations: [...BRITISH_VARIATIONS, { when: { from: '1943-12' }, traits: { assaultFire: EVERY_CLASS } }],
  },
  { id: 'french', name: 'French', ...FRENCH },
  { id: 'vichy', name: 'Vichy French', kin: 'french', ...FRENCH },
  { id: 'italian', name: 'Italian', ...ITALIAN, lax: allBut('elite') },
  { id: 'eritrean', name: 'Eritrean', kin: 'italian', ...ITALIAN },
  {
    id: 'finnish',
    name: 'Finnish',
    deploys: 'freely',
    createsNoLeaders: true,
    sappers: ['first'],
    selfRallies: allBut('conscript'),
    neverCowers: allBut('conscript'),
    stealthy: ['elite', 'first'],
    heatOfBattle: -1,
    familiarWeapons: ['russian-lmg', ...RUSSIAN_HEAVY_GUNS],
    variations: [{ when: { until: '1939-12' }, traits: { familiarWeapons: RUSSIAN_HEAVY_GUNS } }],
  },
  { id: 'axis-minor', name: 'Axis Minor', ...AXIS_MINOR, variations: AT_HOME },
  { id: 'romanian', name: 'Romanian', ...AXIS_MINOR, variations: [...AT_HOME, feud('hungarian')] },
  { id: 'hungarian', name: 'Hungarian', ...AXIS_MINOR, variations: [...AT_HOME, feud('romanian')] },
  { id: 'bulgarian', name: 'Bulgarian', ...AXIS_MINOR, variations: AT_HOME },
  { id: 'allied-minor', name: 'Allied Minor', ...ALLIED_MINOR },
  { id: 'polish', name: 'Polish', ...ALLIED_MINOR, variations: [WELL_ARMED] },
  { id: 'belgian', name: 'Belgian', ...ALLIED_MINOR, variations: [WELL_ARMED] },
  { id: 'greek', name: 'Greek', ...ALLIED_MINOR, variations: [AGAINST_ITALIANS] },
  { id: 'yugoslav', name: 'Yugoslav', ...ALLIED_MINOR, variations: [AGAINST_ITALIANS] },
  {
    id: 'ethiopian',
    name: 'Ethiopian',
    ...ALLIED_MINOR,
    deploys: 'if-elite',
    onlyEliteFireGroups: true,
    handToHand: true,
    humanWave: true,
    untrainedGunners: allBut('elite'),
    noQuarter: 'own-side',
    leaderCreation: 1,
    variations: [
      { when: { from: '1935-11' }, traits: { noQuarter: 'both-sides' } },
      {
        when: { without: ['ethiopian-2-3-7'] },
        traits: { hardening: exchanges('ethiopian', { '2-2-6': '3-3-7', '1-2-5': '1-2-6' }) },
      },
    ],
  },
];
