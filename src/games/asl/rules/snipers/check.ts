// The Sniper Check (A14.4).
import { bar, barred, refusal } from '../../../../core/citation.js';
import type { Values } from '../../../../core/codec.js';
import { sum } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Label, Refs, Side } from '../../terms.js';
import { ask, type Bar, type Modifier, type Previewer, type Refusal, step } from '../../types.js';
import { inPrivate, mark, select, setSelection } from '../changes.js';
import { unhide } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { diceOutcomes, rollDice } from '../dice.js';
import { drm, noSuchUnit, totalOf } from '../modifiers.js';
import { canLead, leadershipOf } from '../morale/levels.js';
import { hasFired, isArmed, isGoodOrder, isHero, isMmc, isSquad } from '../personnel.js';
import { findUnits, ownUnit, refsOf, seenAt, selectedUnits, unitsAt } from '../units.js';
import { eliminateSniper, pinSniper } from './counter.js';

const fields = { side: Side, location: Label };
type Attacked = Values<typeof fields>;

/** What shows even under a "?". */
function barsOpenly(unit: Unit): Bar | undefined {
  if (unit.pinned ?? unit.ti) return bar('unfit', 'A14.4', 'is pinned or TI');
  const hasActed = unit.moved ?? unit.firedEarlier ?? hasFired(unit);
  return hasActed ? bar('busy', 'A14.4', 'has moved or fired in this Player Turn') : undefined;
}

const barsChecker = (unit: Unit): Bar | undefined =>
  isGoodOrder(unit) && isArmed(unit) ? barsOpenly(unit) : bar('unfit', 'A14.4', 'is not an armed Good Order unit');

function barsJoining(state: State, name: string, { side, location }: Attacked): Refusal | undefined {
  const unit = ownUnit(state, side, name);
  if (!unit) return noSuchUnit('A14.4', name);
  if (state.selected[side].includes(unit.id))
    return refusal('already-selected', 'A14.4', `${name} is selected already`);
  const isThere = unitsAt(state, side, location).includes(unit);
  const found = isThere
    ? barsChecker(unit)
    : bar('elsewhere', 'A14.4', `is not in ${location}, which the Sniper attacked`);
  return found && barred(found, name, { units: [name] });
}

/** A heroic leader counts as a hero or as a leader, whichever does more (A15.21). */
function checkModifiers(state: State, party: readonly Unit[]): Modifier[] {
  const leadership = party
    .filter((unit) => canLead(state, unit))
    .flatMap((leader) =>
      party
        .filter((led) => led !== leader)
        .map((led) => leadershipOf(state, leader, led) + Number(isHero(state, leader))),
    );
  const halfSquads = party.filter((unit) => isMmc(state, unit)).map((unit) => (isSquad(state, unit) ? 2 : 1));
  const hasHeroicLeader = party.some((unit) => canLead(state, unit) && isHero(state, unit));
  return [
    ...drm(leadership.length > 0 && Math.min(...leadership, hasHeroicLeader ? 0 : Infinity), 'A14.4', 'leadership'),
    ...drm(-party.filter((unit) => isHero(state, unit)).length, 'A14.4', 'heroes'),
    ...drm(-sum(halfSquads), 'A14.4', 'crews and half-squads, or their equivalent'),
  ];
}

const resultOf = (finalDr: number): 'eliminated' | 'pinned' | 'failed' =>
  finalDr <= 2 ? 'eliminated' : finalDr === 3 ? 'pinned' : 'failed';

const checkRoll = step('sniper-check-roll', { side: Side, units: Refs }, (play, { side, units: refs }) => {
  const party = findUnits(play.state, refs);
  const units = refsOf(party);
  const modifiers = checkModifiers(play.state, party);
  const { dice, total } = rollDice(play, 'A14.4', units.join(' '));
  const result = resultOf(total + totalOf(modifiers));
  const secrecy = inPrivate(party.find(({ concealed }) => concealed));
  play.emit({
    type: 'sniper-check-roll',
    rule: 'A14.4',
    units,
    dice,
    modifiers,
    drm: totalOf(modifiers),
    result,
    ...secrecy,
  });
  if (result !== 'failed') (result === 'eliminated' ? eliminateSniper : pinSniper)(play, enemyOf(side), 'A14.4');
});

export const checking: MakeTask<Attacked> = ask('sniper-check', fields, {
  side: (_, { side }) => side,
  rule: 'A14.4',
  isOpen: (state, { side, location }) =>
    state.snipers[enemyOf(side)] !== null &&
    (state.hiding.includes(side) ||
      seenAt(state, side, location).some((unit) => !(unit.concealed ? barsOpenly : barsChecker)(unit))),
  about: (_, { location }) => ({ hexes: [location] }),
  decline: 'pass',
  options: (state, attacked, side): PlayerCommand[] => [
    ...unitsAt(state, side, attacked.location)
      .filter(({ id }) => !barsJoining(state, id, attacked))
      .map(({ id }) => ({ type: 'select', side, counter: id }) as const),
    ...(state.selected[side].length > 0 ? [{ type: 'sniper-check', side } as const] : []),
  ],
  picks(_, command) {
    if (command.type !== 'sniper-check') return undefined;
    const { units = [], ...pick } = command;
    return [...units.map((counter) => ({ type: 'select', side: pick.side, counter }) as const), pick];
  },
  on: {
    pass: { answer: (play, { side }) => setSelection(play, side, []) },
    select: {
      check: (state, { counter }, attacked) => barsJoining(state, counter, attacked),
      answer(play, command, attacked): void {
        select(play, command);
        play.later(checking(attacked));
      },
    },
    'sniper-check': {
      check: (state, { side }) =>
        state.selected[side].length > 0
          ? undefined
          : refusal('nothing-selected', 'A14.4', 'Select the units that are to make the Sniper Check'),
      answer(play, { side }): void {
        const party = selectedUnits(play.state, side).map((unit) => unhide(play, unit, 'A12.141'));
        setSelection(play, side, []);
        const units = refsOf(party).sort();
        play.emit({ type: 'sniper-check-declared', rule: 'A14.4', units });
        for (const unit of party) mark(play, unit, 'A14.4', { ti: true });
        play.later(...riskConcealment(party, 'near', 'A12.141'), checkRoll({ side, units }));
      },
    },
  },
});

export const previewSniperCheck: Previewer = (_, { state, events }) => {
  const declared = events.find((event) => event.type === 'sniper-check-declared');
  if (!declared) return undefined;
  const modifiers = checkModifiers(state, findUnits(state, declared.units));
  const total = totalOf(modifiers);
  return { modifiers, totals: { drm: total }, outcomes: diceOutcomes((roll) => resultOf(roll.total + total)) };
};
