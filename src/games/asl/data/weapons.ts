// Support weapons, as players' copies of the published counters show them. Partisans have the Russian ones.
import type { Components, WeaponKind, WeaponType } from '../components.js';
import { MINORS } from './nations.js';
import { sharedOut, wordsOf } from './rows.js';

/**
 * Under `dm`, `yes` is a gun that can be dismantled, and `lmg` one that then fires as its nation's LMG (A9.8). A gun
 * that ends in `-a` is American-made, and one in `-r` Russian-made (A25.35, A25.75). From the French on, the R# and
 * `dm` columns follow the pattern of the rest, as no chart was to hand. The Ethiopian guns are stand-ins.
 */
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
  british   mmg-a   4   10     2    3   12  2   yes
  british   hmg-a   6   12     3    5   12  3   yes
  british  50-cal-a 8   16     3    5   12  3   yes

  french    lmg     2   6      1    1   11  1   no
  french    mmg     4   11     2    4   12  2   yes
  french    hmg     6   12     3    5   11  3   yes

  italian   lmg     2   5      1    1   11  1   no
  italian   mmg     4   10     2    4   11  2   yes
  italian   hmg     6   12     3    5   11  3   yes

  finnish   lmg     3   8      1    1   12  1   no
  finnish   mmg     5   12     2    3   12  2   yes
  finnish   hmg     7   16     3    4   12  3   yes
  finnish   lmg-r   2   6      1    1   11  1   no
  finnish   mmg-r   4   10     2    5   11  2   no
  finnish   hmg-r   6   12     3    5   12  3   no

  axis-minor    lmg     2   7      1    1   11  1   no
  axis-minor    mmg     4   10     2    4   11  2   yes
  axis-minor    hmg     6   12     3    5   11  3   yes

  allied-minor  lmg     2   6      1    1   11  1   no
  allied-minor  mmg     4   11     2    4   12  2   yes
  allied-minor  hmg     6   12     3    5   12  3   yes
  allied-minor  50-cal  8   14     2    5   12  3   yes

  ethiopian     lmg     2   6      1    1   11  1   no   *
  ethiopian     mmg     4   11     2    4   12  2   yes  *
  ethiopian     hmg     6   12     3    5   12  3   yes  *
`);

function machineGun([nation = '', gun = '', ...figures]: string[]): WeaponType {
  const [firepower, range, rof, portage, breakdown, repair, dm, standIn] = figures;
  const [model, maker] = gun.split(/-(?=[ar]$)/);
  const kind: WeaponKind = model === 'lmg' || model === 'mmg' ? model : 'hmg';
  return {
    id: `${nation}-${gun}`,
    name: `${model === '50-cal' ? '.50 cal HMG' : kind.toUpperCase()}${maker ? `(${maker})` : ''}`,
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
    ...(standIn !== undefined && { origin: 'stand-in' }),
  };
}

const MACHINE_GUN_TYPES = sharedOut(MACHINE_GUNS, MINORS).map(machineGun);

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
