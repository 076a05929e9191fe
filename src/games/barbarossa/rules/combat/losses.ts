// 10.5: the attacker pays, and then the defender.
import { refusal } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { MakeTask } from '../../../../core/tasks.js';
import { losers, payer } from '../../../../systems/close-combat/choices.js';
import { totalSteps } from '../../../../systems/close-combat/losses.js';
import { combatWith } from '../../copy.js';
import type { State, Unit } from '../../state.js';
import { ask, type Play, step } from '../../types.js';
import { loseStep } from '../elimination.js';
import { checkOwn, namesOf, ownUnit } from '../units.js';
import { fightOf } from './odds.js';
import { combatPolicy, ruleOn } from './policy.js';

interface Debt {
  readonly role: 'attacker' | 'defender';
  readonly steps: number;
  readonly units: readonly Unit[];
  /** Those of them that may take the next loss. */
  readonly takers: readonly Unit[];
}

const debtOf = latest((state: State): Debt | undefined => {
  const { combat } = state;
  if (!combat?.owed || combat.owed.attacker + combat.owed.defender === 0) return undefined;
  const fight = fightOf(state, combat, 'losses');
  const role = payer(fight);
  if (!role) return undefined;
  const units = role === 'attacker' ? fight.attackers : fight.defenders;
  return { role, steps: combat.owed[role], units, takers: losers(combatPolicy(state, combat), fight) };
});

function pay(play: Play, { role, steps }: Debt, unit: Unit): void {
  const { combat } = play.state;
  if (!combat?.owed) return;
  const { attacker, defender, retreat } = combat.owed;
  const owed =
    role === 'attacker' ? { attacker: steps - 1, defender, retreat } : { attacker, defender: steps - 1, retreat };
  play.set({
    combat: combatWith(combat, { owed, hurt: combat.hurt || role === 'defender' }),
  });
  loseStep(play, unit, combatPolicy(play.state, combat).cite.losses);
}

/** The owner is asked only when there is a choice to make. */
export const payLosses: MakeTask = step('pay-losses', {}, (play) => {
  for (let debt = debtOf(play.state); debt?.takers[0]; debt = debtOf(play.state)) {
    if (debt.takers.length > 1 && debt.steps < totalSteps(debt.units)) return play.later(losses(), payLosses());
    pay(play, debt, debt.takers[0]);
  }
});

const losses: MakeTask = ask(
  'losses',
  {},
  {
    side: (state) => debtOf(state)?.units[0]?.side ?? 'axis',
    rule: '10.5.1',
    isOpen: (state) => debtOf(state) !== undefined,
    about: (state) => ({ units: idsOf(debtOf(state)?.takers ?? []), hexes: state.combat?.hexes }),
    options: (state, _, side) => idsOf(debtOf(state)?.takers ?? []).map((unit) => ({ type: 'lose', side, unit })),
    on: {
      lose: {
        check: (state, command) =>
          checkOwn(state, command, '10.5.1', (unit) => {
            const { units = [], takers = [] } = debtOf(state) ?? {};
            if (takers.includes(unit)) return undefined;
            return state.combat && units.includes(unit)
              ? refusal(
                  'loss-order',
                  ruleOn(state, state.combat, 'losesFirst', '10.5.2'),
                  `${namesOf(takers)} must lose a step before ${unit.name}`,
                  {
                    units: idsOf([unit, ...takers]),
                  },
                )
              : refusal('not-in-combat', '10.5.1', `${unit.name} is not in this combat`, { units: [unit.id] });
          }),
        answer(play, { side, unit: id }) {
          const [debt, unit] = [debtOf(play.state), ownUnit(play.state, side, id)];
          if (debt && unit) pay(play, debt, unit);
        },
      },
    },
  },
);
