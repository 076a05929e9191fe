import { quote } from '../../../../core/codec.js';
import type { Findings } from '../../../../core/findings.js';
import { unique } from '../../../../core/lists.js';
import type { Scenario } from '../../scenario.js';

/** A misspelt variant would otherwise change nothing, and say nothing. */
export function checkVariants(findings: Findings, { variants = {}, components: { nations } }: Scenario): void {
  const ids = nations.map(({ id }) => id);
  for (const [id, names] of Object.entries(variants)) {
    const path = `variants.${id}`;
    if (!findings.oneOf(path, 'nation', id, ids)) continue;
    const { variations = [] } = nations.find((nation) => nation.id === id) ?? {};
    const known = unique(variations.flatMap(({ when }) => when.variant ?? []));
    for (const [i, name] of names.entries())
      findings.oneOf(`${path}[${i}]`, `variant of ${quote(id)} named`, name, known);
  }
}
