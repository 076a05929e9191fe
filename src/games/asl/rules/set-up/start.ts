import type { Findings } from '../../../../core/findings.js';
import type { Position } from '../../../../core/rulebook.js';
import type { Agreed } from '../../options.js';
import type { Scenario } from '../../scenario.js';
import type { Side } from '../../terms.js';
import type { Asl } from '../../types.js';
export const startSetUp = (position: Position<Asl>): Position<Asl> => position;
export const hidingSides = (_scenario: Scenario, _options: Agreed): Side[] => [];
export const forceIds = (_scenario: Scenario): { id: string; path: string }[] => [];
export function checkForces(_findings: Findings, _scenario: Scenario): void {}
