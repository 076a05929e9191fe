// The French forces, in their places for the campaign. 19.2 names those that come after entry; RdI is its "RdL", and
// CDR/8ID its "CDR/18ID". The rest, and all sizes, are stand-ins. `forces` explains the columns.
import type { Counter } from '../counters.js';
import { forces } from './rows.js';

/** 42RdI is detached so that it has a line of communication before its cadre arrives. */
const corps = forces(
  'france',
  `
    FR-2e-Corps     corps                      13.48
    FR-CDR/1AD      cadre    1  AMX-10/AMX-30  05.41
    FR-1RdC/1AD     brigade  1  AMX-30         06.42
    FR-6RdD/1AD     brigade  1  AMX-30         06.40
    FR-8GdC/1AD     brigade  1  AMX-10/AMX-30  06.38
    FR-151RdI/1AD   brigade  1  AMX-10/AMX-30  -
    FR-CDR/3AD      cadre    1  AMX-10/AMX-30  -
    FR-3RdC/3AD     brigade  1  AMX-30         -
    FR-19GdC/3AD    brigade  1  AMX-10/AMX-30  -
    FR-42RdI/3AD    brigade  1  VAB            11.51  detached
    FR-CDR/5AD      cadre    1  AMX-10/AMX-30  12.45
    FR-2RdC/5AD     brigade  1  AMX-30         11.44
    FR-4RdC/5AD     brigade  1  AMX-30         10.45
    FR-2GdC/5AD     brigade  1  AMX-10/AMX-30  12.43
    FR-24GdC/5AD    brigade  1  AMX-10/AMX-30  13.46
    FR-1er-Corps    corps                      -
    FR-12LAD        brigade  3  VAB/AMX-30     -
    FR-14LAD        brigade  3  VAB/AMX-30     -
    FR-CDR/7AD      cadre    1  AMX-10/AMX-30  -
    FR-1RdD/7AD     brigade  1  AMX-30         -
    FR-3RdC/7AD     brigade  1  AMX-30         -
    FR-5RdD/7AD     brigade  1  AMX-30         -
    FR-35RdI/7AD    brigade  1  AMX-10/AMX-30  -
    FR-170RdI/7AD   brigade  1  AMX-10/AMX-30  -
    FR-CDR/15ID     cadre    1  VAB            -
    FR-5RdC/15ID    brigade  1  AMX-30         -
    FR-92RdI/15ID   brigade  1  VAB            -
    FR-99RdI/15ID   brigade  1  VAB            -
    FR-126RdI/15ID  brigade  1  VAB            -
    FR-3e-Corps     corps                      -
    FR-CDR/2AD      cadre    1  AMX-10/AMX-30  -
    FR-2RdD/2AD     brigade  1  AMX-30         -
    FR-6RdC/2AD     brigade  1  AMX-30         -
    FR-501RdC/2AD   brigade  1  AMX-30         -
    FR-5RdI/2AD     brigade  1  AMX-10/AMX-30  -
    FR-39RdI/2AD    brigade  1  VAB            -
    FR-RMT/2AD      brigade  1  AMX-10/AMX-30  -
    FR-CDR/8ID      cadre    1  VAB            -
    FR-7RdCh/8ID    brigade  1  AMX-30         -
    FR-8RdI/8ID     brigade  1  VAB            -
    FR-67RdI/8ID    brigade  1  VAB            -
    FR-94RdI/8ID    brigade  1  VAB            -
    FR-CDR/10AD     cadre    1  AMX-10/AMX-30  -
    FR-2RdCh/10AD   brigade  1  AMX-30         -
    FR-4RdD/10AD    brigade  1  AMX-30         -
    FR-503RdC/10AD  brigade  1  AMX-30         -
    FR-1GdC/10AD    brigade  1  AMX-10/AMX-30  -
    FR-150RdI/10AD  brigade  1  AMX-10/AMX-30  -
    FR-151RdI/10AD  brigade  1  VAB            -
  `,
);

const independents = forces(
  'france',
  `
    FR-Berlin-Brigade  brigade    1  VAB/AMX-30  45.17
    FR-1Bn             battalion  1  AMX-30      -
    FR-2Bn             battalion  1  AMX-30      -
    FR-3Bn             battalion  1  AMX-10      -
    FR-4Bn             battalion  1  AMX-10      -
    FR-5Bn             battalion  1  VAB         -
    FR-6Bn             battalion  1  VAB         -
    FR-1AbnBn          battalion  1  -           reinforcements:france  elite
    FR-2AbnBn          battalion  1  -           reinforcements:france  elite
    FR-3AbnBn          battalion  1  -           reinforcements:france  elite
  `,
);

export const french: readonly Counter[] = [corps, independents].flat();
