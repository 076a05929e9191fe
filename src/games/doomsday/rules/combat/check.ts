// What could be wrong with the chits and the combat of a loaded state.
import type { Findings } from '../../../../core/findings.js';
import { idsOf } from '../../../../core/lists.js';
import type { State } from '../../state.js';
import { type Side, sideOf } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { chitIn, cupOf, mixOf } from './chits.js';
import { type Combat, ROLES } from './terms.js';

function hasCounter(state: State, side: Side, id: string): boolean {
  const counter = theatreOf(state).counters.get(id);
  return counter !== undefined && sideOf(counter.nation) === side;
}

function checkChits(state: State, findings: Findings): void {
  const { board } = theatreOf(state);
  const hexes = state.chits.map(({ hex }) => hex);
  findings.distinct(hexes, (i) => `chits[${i}].hex`);
  state.chits.forEach(({ side, unit, hex, attack, chit }, i) => {
    findings.insist(
      hasCounter(state, side, unit),
      'unknown-name',
      `chits[${i}].unit`,
      `the chit's side has no counter ${unit}`,
    );
    findings.onBoard(`chits[${i}].hex`, board, hex);
    if (!findings.oneOf(`chits[${i}].chit`, 'chit', chit, idsOf(mixOf(state, attack)))) return;
    const isLeft = idsOf(cupOf({ ...state, chits: state.chits.slice(0, i) }, attack)).includes(chit);
    findings.insist(isLeft, 'beyond-the-mix', `chits[${i}].chit`, `the cup has no more of chit ${chit}`);
  });
}

function checkCombat(state: State, findings: Findings, combat: Combat): void {
  const chit = chitIn(state, combat.hex);
  const isDeclared = chit !== undefined && !chit.fought && chit.side === combat.attacker.side;
  findings.insist(isDeclared, 'malformed', 'combat.hex', `the attacker has no chit to fight for in ${combat.hex}`);
  const isOpposed = combat.attacker.side !== combat.defender.side;
  findings.insist(isOpposed, 'wrong-side', 'combat.defender.side', 'a side cannot fight itself');
  for (const role of ROLES) {
    const { side, lead, units, faces, die = 1 } = combat[role];
    const path = `combat.${role}`;
    units.forEach((id, i) => {
      findings.insist(
        hasCounter(state, side, id),
        'unknown-name',
        `${path}.units[${i}]`,
        `the ${role} has no counter ${id}`,
      );
    });
    findings.distinct(units, (i) => `${path}.units[${i}]`);
    findings.oneOf(`${path}.lead`, 'unit in the combat called', lead, units);
    findings.insist(die <= faces, 'malformed', `${path}.die`, `a D${faces} cannot show ${die}`);
  }
}

export function check(state: State, findings: Findings): void {
  checkChits(state, findings);
  if (state.combat) checkCombat(state, findings, state.combat);
}
