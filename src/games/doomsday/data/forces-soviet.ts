// Stand-ins: the Soviet forces, in their places for the campaign. The formations follow the order of battle of
// 1985, loosely for the reserves. Sizes, qualities and places are invented. `forces` explains the columns.
import type { Counter } from '../counters.js';
import { forces } from './rows.js';

const germany = forces(
  'ussr',
  `
    GSFG    army-group              44.21
    3CAA    army                    35.20
    7GTD    division    6  T64/BMP  31.22
    10GTD   division    6  T64/BMP  32.20  elite
    12GTD   division    6  T64/BMP  34.17
    47GTD   division    6  T64/BMP  32.18
    8GA     army                    31.30
    79GTD   division    6  T80/BMP  29.30
    27GMRD  division    6  BMP/T80  27.33
    39GMRD  division    6  BMP/T80  26.30  elite
    57GMRD  division    6  BMP/T80  25.32
    1GTA    army                    37.31
    9TD     division    6  T80/BMP  38.30
    11GTD   division    6  T80/BMP  35.30
    20GMRD  division    6  BMP/T80  39.34
    20GA    army                    43.19
    25TD    division    6  T64/BMP  41.18
    32GTD   division    6  T64/BMP  42.22
    90GTD   division    6  T64/BMP  39.19
    35MRD   division    6  BMP/T64  47.18
    5GTA    army                    -
    8GTD    division    6  T72/BMP  -
    29TD    division    6  T72/BMP  -
    193TD   division    6  T72/BMP  -
    7TA     army                    -
    3GTD    division    6  T72/BMP  -
    34TD    division    6  T72/BMP  -
    37GTD   division    6  T72/BMP  -
  `,
  'GSFG',
);

const north = forces(
  'ussr',
  `
    NGF     army-group              43.11
    20TD    division    6  T80/BMP  54.23
    6GMRD   division    6  BMP/T80  49.11
    2GTA    army                    36.13
    16GTD   division    6  T64/BMP  34.11
    21MRD   division    6  BMP/T64  32.12
    94GMRD  division    6  BMP/T64  31.09
    207MRD  division    6  BMP/T64  32.15
    11GA    army                    -
    1TD     division    6  T72/BMP  -
    40GTD   division    6  T72/BMP  -
    1GMRD   division    6  BMP/T62  -
    26GMRD  division    6  BMP/T62  -
  `,
  'NGF',
);

const south = forces(
  'ussr',
  `
    CGF     army-group              54.37
    15GTD   division    6  T72/BMP  50.37
    31TD    division    6  T72/BMP  -
    18GMRD  division    6  BMP/T72  44.36
    30GMRD  division    6  BMP/T62  -
    48MRD   division    6  BMP/T62  -
    28CAA   army                    -
    6GTD    division    6  T72/BMP  -
    28TD    division    6  T72/BMP  -
    50GMRD  division    6  BMP/T72  -
    13CAA   army                    -
    17GMRD  division    6  BMP/T62  -
    97GMRD  division    6  BMP/T62  -
    161MRD  division    5  BMP/T62  -      poor
  `,
  'CGF',
);

const independents = forces(
  'ussr',
  `
    1TR     regiment  3  T80  available
    2TR     regiment  3  T80  available
    3TR     regiment  3  T64  available
    4TR     regiment  3  T64  available
    5MRR    regiment  3  BMP  available
    6MRR    regiment  3  BMP  available
    7MRR    regiment  3  BMP  available
    8MRR    regiment  3  BMP  available
    35Abn   regiment  3  -    airfield:east-germany  elite
    108Abn  regiment  3  BMP  airfield:poland        elite
    119Abn  regiment  3  BMP  airfield:poland        elite
    104Abn  regiment  3  BMP  reinforcements:poland  elite
    234Abn  regiment  3  BMP  reinforcements:poland  elite
    1Spz    spetsnaz  0  -    available              elite
    2Spz    spetsnaz  0  -    available              elite
    3Spz    spetsnaz  0  -    available              elite
    4Spz    spetsnaz  0  -    available              elite
    5Spz    spetsnaz  0  -    available              elite
    6Spz    spetsnaz  0  -    available              elite
  `,
);

export const soviets: readonly Counter[] = [germany, north, south, independents].flat();
