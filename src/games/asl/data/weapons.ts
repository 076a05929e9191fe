// Support weapons, as players' copies of the published counters show them. Partisans have the Russian ones.
import type { Components, WeaponKind, WeaponType } from '../components.js';
import { wordsOf } from './rows.js';

/** Under `dm`, `yes` is a gun that can be dismantled, and `lmg` one that then fires as its nation's LMG (A9.8). */
const MACHINE_GUNS = wordsOf(`
  nation    gun     FP  range  ROF  PP  B#  R#  dm
  german    lmg     3   8      1    1   12  1   no
  german    mmg     5   12     2    3   12  2   lmg
  german    hmg     7   16     3    4   12  3   lmg

  russian   lmg     2   6      1    1   11  1   no
  russian   mmg     4   10     2    5   11  2   no
  russian   hmg     6   12     3    5   12  3   no
  russian   50-cal  8   16     3    5   12  3   yes

  partisan  lmg     2   6      1    1   11  1   no
  partisan  mmg     4   10     2    5   11  2   no
  partisan  hmg     6   12     3    5   12  3   no

  american  lmg     2   6      1    1   11  1   no
  american  mmg     4   10     2    3   12  2   yes
  american  hmg     6   12     3    5   12  3   yes
  american  50-cal  8   16     3    5   12  3   yes

  british   lmg     2   7      1    1   12  1   no
  british   mmg     4   12     2    4   12  2   yes
  british   hmg     6   14     3    5   12  3   yes
`);

function machineGun([nation = '', gun, firepower, range, rof, portage, breakdown, repair, dm]: string[]): WeaponType {
  const kind: WeaponKind = gun === 'lmg' || gun === 'mmg' ? gun : 'hmg';
  return {
    id: `${nation}-${gun}`,
    name: gun === '50-cal' ? '.50 cal HMG' : kind.toUpperCase(),
    nation,
    kind,
    firepower: Number(firepower),
    range: Number(range),
    rof: Number(rof),
    portage: Number(portage),
    breakdown: Number(breakdown),
    repair: Number(repair),
    ...(dm !== 'no' && { dismantles: true }),
    ...(dm === 'lmg' && { dismantledAs: `${nation}-lmg` }),
  };
}

const MACHINE_GUN_TYPES = MACHINE_GUNS.map(machineGun);

/** Every nation's flamethrower and Demolition Charge have the same figures (A22.1, A22.5, A23.1, A23.4). */
function engineerStores(nation: string): WeaponType[] {
  const alike = { nation, range: 1, rof: 0, portage: 1, repair: 0 };
  return [
    { id: `${nation}-ft`, name: 'FT', kind: 'ft', firepower: 24, breakdown: 10, ...alike },
    { id: `${nation}-dc`, name: 'DC', kind: 'dc', firepower: 30, breakdown: 12, ...alike },
  ];
}

const NATIONS = [...new Set(MACHINE_GUN_TYPES.map(({ nation }) => nation))];

export const weapons: Components['weapons'] = {
  origin: 'published',
  types: [...MACHINE_GUN_TYPES, ...NATIONS.flatMap(engineerStores)],
};
