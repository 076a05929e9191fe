// 17.0: the politics phase, in the order of the expanded sequence of play.
import { step } from '../../types.js';
import { nuclearRequests } from '../weapons/nuclear.js';
import { frenchEntry } from './france.js';
import { freeRelief } from './relief.js';
import { withdrawalChecks } from './withdrawal.js';

export const politicsPhase = step('politics-phase', {}, (play) =>
  play.later(nuclearRequests(), freeRelief('nato'), freeRelief('pact'), ...withdrawalChecks(), frenchEntry()),
);
