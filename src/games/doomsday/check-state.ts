import { Findings } from '../../core/findings.js';
import type { Problem } from '../../core/problem.js';
import type { State } from './state.js';
import type { Section } from './types.js';

export function checkState(state: State, sections: readonly Section[]): readonly Problem[] {
  const findings = new Findings();
  for (const { check } of sections) check?.(state, findings);
  return findings.problems;
}
