import type { Applied, Preview } from '../../core/contract.js';
import { sum } from '../../core/lists.js';
import { totalSteps } from '../../systems/close-combat/losses.js';
import { combatChances } from '../../systems/close-combat/table.js';
import type { CommandOf, PlayerCommand } from './commands.js';
import type { Event } from './events.js';
import { canSupport } from './rules/air.js';
import { assess, engage } from './rules/combat/odds.js';
import { identitiesIn } from './rules/leaders/cups.js';
import { lostRifles, stepsRebuilt } from './rules/leaders/replacements.js';
import { leadersMet, mayReveal } from './rules/leaders/reveal.js';
import { moverOf, progressOf } from './rules/movement/mover.js';
import { specialCosts } from './rules/special.js';
import { overstacksIn } from './rules/stacking.js';
import { findUnit, hexOf, isUntried, ownUnit } from './rules/units.js';
import type { Combat, State } from './state.js';
import { boardOf, theatreOf } from './theatre.js';
import type { Barbarossa } from './types.js';

type Part = Partial<Preview<Barbarossa>>;
type Assumption = Preview<Barbarossa>['assumes'][number];

const assuming = (holds: boolean, rule: Assumption['rule'], reason: string): Assumption[] =>
  holds ? [{ rule, reason }] : [];

const noReveal = (state: State, who = 'untried leader'): Assumption[] =>
  assuming(mayReveal(state) && state.units.soviet.some(isUntried), '11.2.2', `no ${who} is revealed`);

/** A leader that is turned over on the way ends a whole command there, whatever the rating (11.2.6). */
function contactOn({ state, events }: Applied<State, Event>): Assumption[] {
  const arrivals = events.flatMap((event) => {
    if (event.type !== 'moved' && event.type !== 'retreated' && event.type !== 'advanced') return [];
    const unit = findUnit(state, event.type === 'moved' ? (event.units[0] ?? '') : event.unit);
    return unit ? [{ ...unit, hex: event.to }] : [];
  });
  const met = arrivals.slice(0, -1).find((unit) => leadersMet(state, unit, hexOf(state, unit)).length > 0);
  return met
    ? [
        {
          rule: '11.2.6',
          reason: `an untried leader is turned over, and the rest of the path will be dropped, at ${met.hex}`,
        },
      ]
    : [];
}

function ofCombat(state: State, combat: Combat, isAirOpen: boolean, more: readonly Assumption[] = []): Part {
  const { attackers, table, modifiers, odds } = assess(state, combat);
  return {
    modifiers,
    totals: {
      attack: odds.attack,
      defence: odds.defence,
      shift: sum(modifiers.map(({ value }) => value)),
      column: odds.column,
    },
    outcomes: combatChances(table, odds, totalSteps(attackers)).map(({ result, probability }) => ({
      result: { type: 'combat', ...result },
      probability,
    })),
    assumes: [
      ...more,
      ...assuming(isAirOpen && !combat.air && canSupport(state, combat.hexes), '10.4.5', 'no air unit is committed'),
      ...noReveal(state),
    ],
  };
}

function ofAttack(state: State, { side, units }: CommandOf<'attack'>): Part {
  const attack = state.attacks.find((each) => each.units.includes(units[0] ?? ''));
  if (!attack) return {};
  return ofCombat(state, engage(state, side, attack, false), true, [
    ...assuming(true, '10.3.2', 'no other unit joins the attack'),
    ...assuming(
      state.attacks[0] !== attack,
      '4.5',
      'the attacks declared before it leave its units, lines and command as they are',
    ),
  ]);
}

function ofMove(foreseen: Applied<State, Event>): Part {
  const { state, events } = foreseen;
  const mover = moverOf(state);
  const steps = events.flatMap((event) =>
    event.type === 'moved' ? [{ hex: event.to, cost: event.cost, rule: event.rule }] : [],
  );
  const cost = sum(events.map((event) => ('cost' in event ? event.cost : 0)));
  const begun = events.find((event) => event.type === 'move-begun');
  if (!mover) return { steps, totals: { cost } };
  const { allowance, spent, hex } = progressOf(state, mover);
  const [unit] = mover.units;
  const isPaid = mover.move.mode !== 'rail' && mover.move.mode !== 'sea';
  const surcharges = isPaid ? steps.flatMap((step) => specialCosts(state, unit, boardOf(state).hex(step.hex))) : [];
  const byHouse = events.flatMap((event) => (event.type === 'moved' ? (event.modifiers ?? []) : []));
  const contact = contactOn(foreseen);
  return {
    steps,
    modifiers: [...(begun?.modifiers ?? []), ...surcharges, ...byHouse],
    totals: isPaid
      ? { cost, allowance, left: Math.max(0, allowance - spent) }
      : { cost, railPoints: begun?.railPoints ?? 0 },
    assumes: [
      ...contact,
      ...(unit.side === 'axis' ? noReveal(state, contact.length > 0 ? 'other untried leader' : undefined) : []),
      ...assuming(
        overstacksIn(state, unit.side).some((stack) => stack.hex === hex),
        '6.6',
        `${hex} is no longer overstacked when the phase ends, or units will be lost`,
      ),
    ],
  };
}

function ofReveal(state: State, id: string): Part {
  const { roster } = theatreOf(state);
  const identities = identitiesIn(state.leaders.cups, ownUnit(state, 'soviet', id)?.cup ?? -1);
  return {
    outcomes: [...identities].map(([leader, probability]) => ({
      result: {
        type: 'leader',
        leader,
        name: roster.get(leader)?.name ?? leader,
        rating: roster.get(leader)?.rating ?? '*',
      },
      probability,
    })),
  };
}

function ofRebuild(state: State, { points, strength }: CommandOf<'rebuild'>): Part {
  const lost = lostRifles(state, strength);
  return {
    totals: { points },
    outcomes: lost.map((corps) => ({
      result: { type: 'rebuilt', unit: corps.id, name: corps.name, steps: stepsRebuilt(corps, points) },
      probability: 1 / lost.length,
    })),
  };
}

export function preview(command: PlayerCommand, foreseen: Applied<State, Event>): Part {
  const { state } = foreseen;
  const unrolled = state.combat?.owed === null ? state.combat : undefined;
  switch (command.type) {
    case 'move':
      return ofMove(foreseen);
    case 'overrun': {
      const [move, combat] = [ofMove(foreseen), unrolled ? ofCombat(state, unrolled, true) : {}];
      return {
        ...combat,
        modifiers: [...(move.modifiers ?? []), ...(combat.modifiers ?? [])],
        totals: { ...move.totals, ...combat.totals },
      };
    }
    case 'attack':
      return ofAttack(state, command);
    case 'support':
    case 'decline':
      return unrolled ? ofCombat(state, unrolled, false) : {};
    case 'retreat':
    case 'advance':
      return { assumes: contactOn(foreseen) };
    case 'reveal':
      return ofReveal(state, command.unit);
    case 'rebuild':
      return ofRebuild(state, command);
    default:
      return {};
  }
}
