import { type Problem, problemsOf } from '../../core/problem.js';
import type { Scenario } from './scenario.js';
import { parseTheatre } from './theatre.js';

export const checkScenario = (scenario: Scenario): readonly Problem[] => problemsOf(parseTheatre(scenario));
