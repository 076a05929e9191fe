// Stand-ins, after the air forces of 1985. The book gives the escadres (19.2), and the errata 1ADD and 3ADD.
import type { AircraftCounter } from '../counters.js';
import { wings } from './rows.js';

export const aircraft: readonly AircraftCounter[] = [
  wings(
    'us',
    `
    F15         36TFW | 1TFW 33TFW
    F16         50TFW 86TFW | 388TFW
    F4          52TFW | 4TFW
    F111        20TFW 48TFW | 27TFW
    A10         81TFW | 354TFW
    RF4         26TRW
    C141        | 60MAW 62MAW 436MAW 437MAW 438MAW
  `,
  ),
  wings(
    'west-germany',
    `
    F4          JG-71 JG-74 JBG-36
    Tornado     JBG-31 JBG-32
    F104        JBG-34
    AlphaJet    JBG-41 JBG-49
    RF4         AG-51
  `,
  ),
  wings(
    'uk',
    `
    F4          UK-Wildenrath-Wing
    Tornado     UK-Laarbruch-Wing | UK-Marham-Wing
    Jaguar      UK-Bruggen-Wing
    Harrier     UK-Gutersloh-Wing | UK-Wittering-Wing
  `,
  ),
  wings('canada', 'F18 CA-1Wg'),
  wings(
    'belgium',
    `
    F16         BE-1Wg
    Mirage5     BE-3Wg
  `,
  ),
  wings(
    'netherlands',
    `
    F16         NL-Volkel-Wing
    F5          NL-Twenthe-Wing
  `,
  ),
  wings('denmark', 'F16 DK-Skrydstrup-Wing'),
  wings(
    'france',
    `
    Mirage2000  | FR-Escadre-2
    Mirage3     | FR-Escadre-3 FR-Escadre-4
    Mirage5     | FR-Escadre-13
    MirageF1    | FR-Escadre-5 FR-Escadre-12 FR-Escadre-30 FR-Escadre-33R
    Jaguar      | FR-Escadre-7 FR-Escadre-11
    Mirage4     | FR-Escadre-91 FR-Escadre-94
  `,
  ),
  wings(
    'ussr',
    `
    MiG23       6GFD 16GFD 126FD 131FD 239FD | 95FD
    MiG25       787FD
    MiG29       | 9FD
    MiG27       105FBD | 1FBD
    Su17        125FBD 289FBD
    Su24        149BD 132BD | 32BD
    Su25        357ADD | 368ADD
    Tu22        13BD | 22BD
  `,
  ),
  wings(
    'east-germany',
    `
    MiG23       EG-1ADD
    MiG27       EG-3ADD
  `,
  ),
  wings(
    'poland',
    `
    MiG21       PL-4FD
    Su17        PL-2FBD | PL-3FBD
  `,
  ),
  wings(
    'czechoslovakia',
    `
    MiG21       CZ-1FD
    Su17        CZ-34FBD
  `,
  ),
].flat();
