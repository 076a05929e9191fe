// The DC that lie on the map: checking them, hiding them and finding them (A23.7, A23.72).
import { quote } from '../../../../core/codec.js';
import type { Findings } from '../../../../core/findings.js';
import { checkLocation, checkType } from '../../check-counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Play } from '../../types.js';
import { changed } from '../changes.js';
import { isCharge } from '../flame/stores.js';
import { countersOf } from '../set-up/order-of-battle.js';
import type { SetCharge } from './terms.js';

export function checkCharges(
  findings: Findings,
  scenario: Scenario,
  field: string,
  charges: readonly SetCharge[] = [],
): void {
  charges.forEach((charge, i) => {
    const path = `${field}[${i}]`;
    checkLocation(findings, scenario, `${path}.location`, charge.location);
    if (!checkType(findings, scenario, `${path}.type`, 'weapon', charge.type)) return;
    findings.insist(isCharge({ scenario }, charge), 'wrong-kind', `${path}.type`, `${quote(charge.type)} is not a DC`);
  });
}

export function checkSetCharges(findings: Findings, scenario: Scenario): void {
  checkCharges(findings, scenario, 'setCharges', scenario.setCharges);
  scenario.setCharges?.forEach(({ side, by }, i) => {
    const ids = countersOf(scenario, side).map(({ id }) => id);
    if (!ids.includes(by)) findings.unknown(`setCharges[${i}].by`, `that side has no unit ${quote(by)}`, by, ids);
  });
}

/** The enemy sees no hidden DC, and must remember for himself who Set the others. */
export const seenCharges = ({ setCharges }: State, knows: (side: Side) => boolean): SetCharge[] =>
  setCharges.flatMap((charge) =>
    knows(charge.side) ? charge : charge.hidden ? [] : changed(charge, { by: undefined }),
  );

/** Brings to light a side's hidden DC in these Locations. */
export function findCharges(play: Play, side: Side, locations: readonly string[], rule: 'A23.7' | 'A23.72'): void {
  const { setCharges } = play.state;
  const found = setCharges.filter((each) => each.hidden && each.side === side && locations.includes(each.location));
  if (found.length === 0) return;
  play.set({
    setCharges: setCharges.map((each) => (found.includes(each) ? changed(each, { hidden: undefined }) : each)),
  });
  for (const { id, location } of found) play.emit({ type: 'dc-found', rule, weapon: id, location });
}
