// Stand-ins: the West German forces, in their places for the campaign. The formations follow the order of battle of
// 1985, loosely for the reserves. Sizes, qualities and places are invented. `forces` explains the columns.
import type { Counter } from '../counters.js';
import { forces } from './rows.js';

const fieldArmy = forces(
  'west-germany',
  `
    LANDJUT    corps                         22.05
    CDR/6PG    cadre    2  Marder/Leopard-1  24.06
    16/6PG     brigade  2  Marder/Leopard-1  26.10
    17/6PG     brigade  2  Marder/Leopard-1  26.08
    18/6PG     brigade  2  Leopard-1/Marder  28.07
    I-Korps    corps                         21.16
    27Lft      brigade  1  -                 19.16  elite
    CDR/1PzD   cadre    2  Leopard-2/Marder  26.18
    1/1PzD     brigade  2  Marder/Leopard-1  28.19
    2/1PzD     brigade  2  Leopard-2/Marder  30.19
    3/1PzD     brigade  2  Leopard-2/Marder  29.18
    CDR/3PzD   cadre    2  Leopard-2/Marder  26.14
    7/3PzD     brigade  2  Marder/Leopard-1  28.12
    8/3PzD     brigade  2  Leopard-2/Marder  30.13
    9/3PzD     brigade  2  Leopard-2/Marder  28.14
    CDR/7PzD   cadre    2  Leopard-2/Marder  17.19
    19/7PzD    brigade  2  Marder/Leopard-1  19.19
    20/7PzD    brigade  2  Leopard-2/Marder  18.18
    21/7PzD    brigade  2  Leopard-2/Marder  19.17
    CDR/11PG   cadre    2  Marder/Leopard-1  25.16
    31/11PG    brigade  2  Marder/Leopard-1  28.15
    32/11PG    brigade  2  Marder/Leopard-1  28.16
    33/11PG    brigade  2  Leopard-2/Marder  29.17
    III-Korps  corps                         16.33
    26Lft      brigade  1  -                 12.30  elite
    CDR/2PG    cadre    2  Marder/Leopard-1  21.28
    4/2PG      brigade  2  Marder/Leopard-1  24.27
    5/2PG      brigade  2  Marder/Leopard-1  24.29
    6/2PG      brigade  2  Leopard-1/Marder  22.29
    CDR/5PzD   cadre    2  Leopard-2/Marder  16.31
    13/5PzD    brigade  2  Marder/Leopard-1  19.30
    14/5PzD    brigade  2  Leopard-2/Marder  18.29
    15/5PzD    brigade  2  Leopard-2/Marder  12.34
    CDR/12PzD  cadre    2  Leopard-2/Marder  25.38
    34/12PzD   brigade  2  Leopard-1/Marder  27.37
    35/12PzD   brigade  2  Marder/Leopard-1  25.36
    36/12PzD   brigade  2  Leopard-2/Marder  26.35
    II-Korps   corps                         35.50
    25Lft      brigade  1  -                 25.53  elite
    CDR/4PG    cadre    2  Marder/Leopard-1  38.44
    10/4PG     brigade  2  Marder/Leopard-1  40.41
    11/4PG     brigade  2  Marder/Leopard-1  43.46
    12/4PG     brigade  2  Leopard-2/Marder  40.43
    CDR/10PzD  cadre    2  Leopard-1/Marder  31.50
    28/10PzD   brigade  2  Leopard-1/Marder  33.49
    29/10PzD   brigade  2  Leopard-1/Marder  29.50
    30/10PzD   brigade  2  Marder/Leopard-1  26.49
    CDR/1GD    cadre    2  Marder/Leopard-1  42.50
    22/1GD     brigade  2  Marder/Leopard-1  45.49
    23/1GD     brigade  2  M113              44.48  elite
    24/1GD     brigade  2  Leopard-1/Marder  48.50
  `,
);

const territorials = forces(
  'west-germany',
  `
    51Bde   brigade  2  M113/M48  27.06
    52Heim  brigade  2  M113/M48  -
    53Heim  brigade  2  M113/M48  -
    54Heim  brigade  2  M113/M48  -
    55Heim  brigade  2  M113/M48  -
    56Heim  brigade  2  M113/M48  -
    61Heim  brigade  1  M48       -          poor
    62Heim  brigade  1  M48       -          poor
    63Heim  brigade  1  M48       -          poor
    64Heim  brigade  1  M48       -          poor
    65Heim  brigade  1  M48       -          poor
    66Heim  brigade  1  M48       -          poor
    1VKK    vkk      0  -         24.09
    2VKK    vkk      0  -         21.27
    3VKK    vkk      0  -         available
    4VKK    vkk      0  -         available
    5VKK    vkk      0  -         available
    6VKK    vkk      0  -         available
    7VKK    vkk      0  -         available
    8VKK    vkk      0  -         available
    9VKK    vkk      0  -         available
    10VKK   vkk      0  -         available
  `,
);

const battalions = forces(
  'west-germany',
  `
    WG-1Bn       battalion  1  Leopard-2  available
    WG-2Bn       battalion  1  Leopard-2  available
    WG-3Bn       battalion  1  Leopard-1  available
    WG-4Bn       battalion  1  Marder     available
    WG-5Bn       battalion  1  Marder     available
    WG-6Bn       battalion  1  Marder     available
    WG-251AbnBn  battalion  1  -          airfield:west-germany  elite
    WG-271AbnBn  battalion  1  -          airfield:west-germany  elite
  `,
);

export const westGermans: readonly Counter[] = [fieldArmy, territorials, battalions].flat();
