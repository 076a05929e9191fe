// The faults in a scenario's SMOKE and weather that its codec cannot see.
import type { Findings } from '../../../../core/findings.js';
import type { Scenario } from '../../scenario.js';

export function checkSmoke(findings: Findings, { start, weather, turns }: Scenario): void {
  start?.smoke?.forEach(({ drm, wp, source }, i) => {
    const path = `start.smoke[${i}]`;
    findings.insist(!wp || drm <= 2, 'out-of-range', `${path}.drm`, 'WP hinders by +2 at most (A24.5)');
    findings.insist(source === undefined, 'malformed', `${path}.source`, 'give only the source, marked `trailing`');
  });
  weather?.gusts?.forEach(({ turn }, i) =>
    findings.insist(turn <= turns, 'out-of-range', `weather.gusts[${i}].turn`, `the scenario has only ${turns} turns`),
  );
}
