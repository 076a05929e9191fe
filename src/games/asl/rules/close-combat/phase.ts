import { step } from '../../types.js';
export const closeCombatPhase = step('close-combat-phase', {}, () => undefined);
