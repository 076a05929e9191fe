// Stand-ins: the US and Canadian forces, in their places for the campaign. The formations follow the order of battle of
// 1985, loosely for the reserves. Sizes, qualities and places are invented. `forces` explains the columns.
import type { Counter } from '../counters.js';
import { forces } from './rows.js';

const centag = forces(
  'us',
  `
    CENTAG  army-group      16.43  centag
  `,
);

const corps = forces(
  'us',
  `
    V-Corps    corps                 17.36
    11ACR      brigade  3  M1/M2     23.37  elite
    CDR/3AD    cadre    3  M1/M2     20.31
    1/3AD      brigade  2  M1/M2     23.31
    2/3AD      brigade  2  M1/M2     22.31
    3/3AD      brigade  2  M60/M113  21.32
    CDR/8ID    cadre    3  M60/M113  20.34
    1/8ID      brigade  2  M113/M60  22.33
    2/8ID      brigade  2  M113/M60  23.33
    3/8ID      brigade  2  M60/M113  22.35
    CDR/4ID    cadre    3  M60/M113  -
    1/4ID      brigade  2  M113/M60  -
    2/4ID      brigade  2  M113/M60  -
    3/4ID      brigade  2  M60/M113  -
    VII-Corps  corps                 28.44
    2ACR       brigade  3  M1/M113   37.36  elite
    CDR/1AD    cadre    3  M60/M113  34.40
    1/1AD      brigade  2  M60/M113  36.38
    2/1AD      brigade  2  M60/M113  32.38
    3/1AD      brigade  2  M60/M113  35.37
    CDR/3ID    cadre    3  M1/M2     24.40
    1/3ID      brigade  2  M1/M2     26.39
    2/3ID      brigade  2  M1/M2     29.38
    3/3ID      brigade  2  M2/M1     27.38
    CDR/1ID    cadre    3  M60/M113  -
    1/1ID      brigade  2  M60/M113  -
    2/1ID      brigade  2  M113/M60  -
    3/1ID      brigade  2  M113/M60  -
    3/1ID-Fw   brigade  2  M113/M60  22.50  detached
    III-Corps  corps                 13.13
    3ACR       brigade  3  M60/M113  -      elite
    CDR/2AD    cadre    3  M1/M2     -
    1/2AD      brigade  2  M1/M2     -
    2/2AD      brigade  2  M1/M2     -
    3/2AD      brigade  2  M1/M2     -
    3/2AD-Fw   brigade  2  M1/M2     16.12  detached
    CDR/1Cav   cadre    3  M1/M2     -
    1/1Cav     brigade  2  M1/M2     -
    2/1Cav     brigade  2  M1/M2     -
    CDR/5ID    cadre    3  M60/M113  -
    1/5ID      brigade  2  M113/M60  -
    2/5ID      brigade  2  M60/M113  -
  `,
);

const independents = forces(
  'us',
  `
    US-Berlin-Brigade  brigade    1  M113/M60  46.17
    US-1Bn             battalion  1  M1        available
    US-2Bn             battalion  1  M1        available
    US-3Bn             battalion  1  M2        available
    US-4Bn             battalion  1  M2        available
    US-5Bn             battalion  1  M113      available
    US-6Bn             battalion  1  M113      available
    US-509AbnBn        battalion  1  -         airfield:west-germany  elite
    US-504AbnBn        battalion  1  -         reinforcements:uk      elite
    US-505AbnBn        battalion  1  -         reinforcements:uk      elite
  `,
);

const canadians = forces(
  'canada',
  `
    CA-Forces-Europe  corps                       11.52
    CA-4Bde           brigade  2  M113/Leopard-1  11.53  elite
  `,
);

export const northAmericans: readonly Counter[] = [centag, corps, independents, canadians].flat();
