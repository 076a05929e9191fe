// Stand-ins: the East Germans, Poles and Czechoslovaks, placed for the campaign. The formations follow the order of
// battle of 1985, loosely for the reserves. Sizes, qualities and places are invented. `forces` explains the columns.
import type { Counter } from '../counters.js';
import { forces } from './rows.js';

const eastGermanSouth = forces(
  'east-germany',
  `
    EG-3A     army                    31.25
    EG-7TD    division  6  T72/BMP    30.25
    EG-4MRD   division  6  BMP/T55    27.27
    EG-11MRD  division  6  BTR60/T55  28.25
    EG-6MRD   division  5  BTR60/T55  -      poor
    EG-10MRD  division  5  BTR60/T55  -      poor
    EG-17MRD  division  5  BTR60/T55  -      poor
  `,
  'GSFG',
);

const eastGermanNorth = forces(
  'east-germany',
  `
    EG-5A     army                    34.08
    EG-9TD    division  6  T72/BMP    33.09
    EG-1MRD   division  6  BMP/T55    44.18
    EG-8MRD   division  6  BTR60/T55  30.08
    EG-19MRD  division  5  BTR60/T55  -      poor
    EG-20MRD  division  5  BTR60/T55  -      poor
  `,
  'NGF',
);

const poles = forces(
  'poland',
  `
    PL-Front  army-group               56.15
    PL-6Abn   regiment    2  -         airfield:poland  elite
    PL-1A     army                     53.10
    PL-16TD   division    6  T55/BMP   -
    PL-20TD   division    6  T55/BMP   57.10
    PL-8MD    division    6  BMP/T55   55.10
    PL-12MD   division    6  BMP/T55   52.10
    PL-15MD   division    6  OT64/T55  -
    PL-2A     army                     -
    PL-5TD    division    6  T55/BMP   -
    PL-10TD   division    6  T55/BMP   -
    PL-11TD   division    6  T55/BMP   -
    PL-2MD    division    6  OT64/T55  -
    PL-4MD    division    6  OT64/T55  -
    PL-4A     army                     -
    PL-1MD    division    6  OT64/T55  -
    PL-3MD    division    5  OT64/T55  -                poor
    PL-9MD    division    5  OT64/T55  -                poor
  `,
  'PL-Front',
);

const czechoslovaks = forces(
  'czechoslovakia',
  `
    CZ-WMD    army-group               53.41
    CZ-1A     army                     48.40
    CZ-1TD    division    6  T55/BMP   46.40
    CZ-20MRD  division    6  BMP/T55   41.38
    CZ-2MRD   division    6  OT64/T55  45.44
    CZ-19MRD  division    6  OT64/T55  43.41
    CZ-4A     army                     51.46
    CZ-4TD    division    6  T55/BMP   53.45
    CZ-9TD    division    6  T55/BMP   47.44
    CZ-3MRD   division    6  OT64/T55  -
    CZ-15MRD  division    6  OT64/T55  50.47
    CZ-EMD    army                     -
    CZ-13TD   division    5  T55/OT64  -      poor
    CZ-14TD   division    5  T55/OT64  -      poor
  `,
  'CZ-WMD',
);

export const pactAllies: readonly Counter[] = [eastGermanSouth, eastGermanNorth, poles, czechoslovaks].flat();
