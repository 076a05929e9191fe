// Stand-ins: the British, Dutch, Belgians and Danes, placed for the campaign. The formations follow the order of
// battle of 1985, loosely for the reserves. Sizes, qualities and places are invented. `forces` explains the columns.
import type { Counter } from '../counters.js';
import { forces } from './rows.js';

const northag = forces(
  'uk',
  `
    NORTHAG  army-group      10.21  northag
  `,
);

const british = forces(
  'uk',
  `
    UK-I-Corps  corps                          18.21
    UK-CDR/1AD  cadre    2  Chieftain/FV-432   24.20
    UK-7/1AD    brigade  2  Challenger/FV-432  28.21
    UK-12/1AD   brigade  2  Chieftain/FV-432   26.21
    UK-22/1AD   brigade  2  Chieftain/FV-432   29.20
    UK-CDR/3AD  cadre    2  Chieftain/FV-432   16.23
    UK-4/3AD    brigade  2  Challenger/FV-432  17.22
    UK-6/3AD    brigade  2  FV-432/Chieftain   18.23
    UK-33/3AD   brigade  2  Chieftain/FV-432   16.22
    UK-CDR/4AD  cadre    2  Chieftain/FV-432   23.22
    UK-11/4AD   brigade  2  Chieftain/FV-432   27.22
    UK-19/4AD   brigade  2  FV-432             25.22
    UK-20/4AD   brigade  2  Chieftain/FV-432   25.23
    UK-CDR/2ID  cadre    2  FV-432/Centurion   -
    UK-15/2ID   brigade  2  -                  -
    UK-24/2ID   brigade  2  FV-432             -
    UK-49/2ID   brigade  2  -                  -
  `,
);

const britishIndependents = forces(
  'uk',
  `
    UK-Berlin-Brigade  brigade    1  FV-432/Chieftain  46.17
    UK-1Bn             battalion  1  Chieftain         available
    UK-2Bn             battalion  1  Chieftain         available
    UK-3Bn             battalion  1  FV-432            available
    UK-4Bn             battalion  1  FV-432            available
    UK-2AbnBn          battalion  1  -                 airfield:uk  elite
  `,
);

const dutch = forces(
  'netherlands',
  `
    NL-I-Corps   corps                          18.12
    NL-101IB     brigade  2  YP-408/Centurion   -      poor
    NL-CDR/1Div  cadre    2  YPR-765/Leopard-1  03.17
    NL-11/1Div   brigade  2  YPR-765/Leopard-1  02.21
    NL-12/1Div   brigade  2  YPR-765/Leopard-1  04.17
    NL-13/1Div   brigade  2  Leopard-1/YPR-765  03.18
    NL-CDR/4Div  cadre    2  YPR-765/Leopard-1  23.12
    NL-41/4Div   brigade  2  Leopard-2/YPR-765  27.12
    NL-42/4Div   brigade  2  YPR-765/Leopard-1  25.13
    NL-43/4Div   brigade  2  Leopard-2/YPR-765  25.11
    NL-CDR/5Div  cadre    2  YP-408/Centurion   -
    NL-51/5Div   brigade  2  Centurion/YP-408   -
    NL-52/5Div   brigade  2  YP-408/Centurion   -
    NL-53/5Div   brigade  2  YP-408/Centurion   -
  `,
);

const belgians = forces(
  'belgium',
  `
    BE-I-Corps    corps                       16.26
    BE-CDR/1Div   cadre    1  M113/Leopard-1  01.33
    BE-1/1Div     brigade  2  M113/Leopard-1  02.32
    BE-7/1Div     brigade  2  M113/Leopard-1  03.32
    BE-12/1Div    brigade  2  M113            -      poor
    BE-CDR/16Div  cadre    1  M113/Leopard-1  21.25
    BE-4/16Div    brigade  2  M113/Leopard-1  24.25
    BE-10/16Div   brigade  2  M113/Leopard-1  -      poor
    BE-17/16Div   brigade  2  Leopard-1/M113  23.26
  `,
);

const danes = forces(
  'denmark',
  `
    DK-Jutland-Command  corps                       20.02
    DK-CDR/Jutland      cadre    1  M113/Leopard-1  20.03
    DK-1/Jutland        brigade  2  M113/Leopard-1  20.01
    DK-2/Jutland        brigade  2  M113/Leopard-1  21.04
    DK-3/Jutland        brigade  2  M113/Leopard-1  20.04
  `,
);

export const northernAllies: readonly Counter[] = [
  northag,
  british,
  britishIndependents,
  dutch,
  belgians,
  danes,
].flat();
