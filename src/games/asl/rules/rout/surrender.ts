// Surrender, and No Quarter (A19.12, A20.21, A20.3).
import { refusal } from '../../../../core/citation.js';
import { flag } from '../../../../core/codec.js';
import { groupBy, idsOf } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import { RuleId } from '../../citations.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Refs, Side } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { dropWeapon } from '../changes.js';
import { noSuchUnit } from '../modifiers.js';
import { eliminate, split } from '../morale/casualties.js';
import { isDefiant, isGoodOrder, isSquad, nationOf, typeOf } from '../personnel.js';
import { noteNoQuarter } from '../prisoners/quarter.js';
import { claimSpoils } from '../prisoners/rearming.js';
import { settle } from '../settle.js';
import { findUnits, isBorne, onBothSides, ownUnit, unitsAt, unitsOf, unitsWith } from '../units.js';
import { leaveWeapons } from './loads.js';
import { canGuard, capture, replaceGuards, setFree } from './prisoners.js';
import { enemiesBeside } from './threats.js';

/** A10.8, A20.21, A20.3 */
export const neverSurrenders = (state: State, unit: Unit): boolean =>
  state.noQuarter.includes(unit.side) ||
  Boolean(unit.fanatic ?? typeOf(state, unit).commissar ?? nationOf(state, unit).neverSurrenders) ||
  isDefiant(state, unit);

/** The Known, armed, Good Order enemies to whom it could surrender. */
const captorsOf = (state: State, unit: Unit): Unit[] => enemiesBeside(state, unit).filter(isGoodOrder);

export const canSurrender = (state: State, unit: Unit): boolean =>
  !neverSurrenders(state, unit) && captorsOf(state, unit).length > 0;

interface Offer {
  /** The side that is offered the surrender. */
  readonly side: Side;
  readonly units: readonly string[];
}

const offered = (state: State, { side, units }: Offer): Unit[] =>
  unitsOf(state, enemyOf(side)).filter(({ id }) => units.includes(id));

function barsAccepting(state: State, command: CommandOf<'accept-surrender'>, offer: Offer): Refusal | undefined {
  const unit = offered(state, offer).find(({ id }) => id === command.unit);
  if (!unit) return refusal('not-surrendering', 'A20.21', `${command.unit} is not among those who are surrendering`);
  const guard = ownUnit(state, offer.side, command.guard);
  if (!guard) return noSuchUnit('A20.21', command.guard);
  const about = { units: [unit.id, guard.id] };
  if (!captorsOf(state, unit).includes(guard)) {
    return refusal('not-a-captor', 'A20.21', `${guard.id} is not a Known Good Order unit beside ${unit.id}`, about);
  }
  if (!canGuard(state, guard, [unit])) {
    return refusal('too-many-prisoners', 'A20.51', `${guard.id} has no room for ${unit.id}`, about);
  }
  if (command.deploy && !(isSquad(state, guard) && typeOf(state, guard).halfSquad)) {
    return refusal('not-a-squad', 'A20.5', `${guard.id} is not a squad, and cannot Deploy`, about);
  }
  return undefined;
}

/** A stack is accepted or refused as one. To pass is to accept, with the first guards that have room. */
const surrender = ask(
  'surrender',
  { side: Side, units: Refs, rule: RuleId, isAccepted: flag },
  {
    side: (_, { side }) => side,
    rule: (_, { rule }) => rule,
    isOpen: (state, offer) => offered(state, offer).length > 0,
    about: (_, { units }) => ({ units }),
    decline: 'pass',
    options: (state, offer, side) => [
      ...offered(state, offer)
        .flatMap((unit) =>
          captorsOf(state, unit).flatMap((guard): CommandOf<'accept-surrender'>[] => [
            { type: 'accept-surrender', side, unit: unit.id, guard: guard.id },
            { type: 'accept-surrender', side, unit: unit.id, guard: guard.id, deploy: true },
          ]),
        )
        .filter((command) => !barsAccepting(state, command, offer)),
      ...(offer.isAccepted ? [] : [{ type: 'refuse-surrender', side } as const]),
    ],
    on: {
      pass: {
        answer(play, _, offer) {
          for (const unit of offered(play.state, offer)) {
            const guard = captorsOf(play.state, unit).find((each) => canGuard(play.state, each, [unit]));
            if (guard) capture(play, unit, guard, offer.rule);
            else setFree(play, unit, 'A20.21');
          }
        },
      },
      'accept-surrender': {
        check: barsAccepting,
        answer(play, command, offer) {
          const [unit, guard] = findUnits(play.state, [command.unit, command.guard]);
          if (!unit || !guard) return;
          capture(play, unit, guard, offer.rule);
          if (command.deploy) split(play, guard, 'A20.5');
          play.later(surrender({ ...offer, isAccepted: true }));
        },
      },
      'refuse-surrender': {
        check: (_state, _command, { isAccepted }) =>
          isAccepted ? refusal('already-accepted', 'A20.21', 'A stack is accepted or refused as one') : undefined,
        answer(play, _, offer) {
          for (const unit of offered(play.state, offer)) eliminate(play, unit, 'A20.3');
          noteNoQuarter(play, enemyOf(offer.side));
        },
      },
    },
  },
);

const giveUp = step('give-up', { side: Side, units: Refs, rule: RuleId }, (play, offer) => {
  const units = offered(play.state, offer).filter((unit) => canSurrender(play.state, unit));
  const [first] = units;
  if (!first) return;
  const { side, location } = first;
  const weapons = idsOf(units.flatMap((unit) => unit.weapons));
  play.emit({ type: 'surrendered', rule: offer.rule, units: idsOf(units), location });
  for (const id of weapons) dropWeapon(play, id, 'A20.24');
  play.later(
    surrender({ ...offer, units: idsOf(units), isAccepted: false }),
    ...leaveWeapons(side, location, weapons),
    settle(),
  );
});

/** The tasks by which these units surrender, a stack at a time, if they still can when their turn comes. */
export const surrenders = (units: readonly Unit[], rule: RuleId): Task[] =>
  [...groupBy(units, ({ side, location }) => `${side} ${location}`).values()].flatMap((stack) =>
    stack.slice(0, 1).map(({ side }) => giveUp({ side: enemyOf(side), units: idsOf(stack), rule })),
  );

const disruptedOf = unitsWith('disrupted', ({ melee }) => !melee);

export const disruptedUnits = (state: State): readonly Unit[] => onBothSides(state, disruptedOf);

/** Prisoners need a guard (A20.5), and the Disrupted give up to a Good Order enemy in their Location (A19.12). */
export function settleSurrenders(play: Play): void {
  if (isBorne(play.state, 'guard')) replaceGuards(play);
  const rearming = claimSpoils(play);
  if (rearming.length > 0) return play.later(...rearming, settle());
  const { state } = play;
  if (!isBorne(state, 'disrupted')) return;
  const overrun = disruptedUnits(state).filter(
    (unit) =>
      unitsAt(state, enemyOf(unit.side), unit.location).length > 0 &&
      !neverSurrenders(state, unit) &&
      captorsOf(state, unit).some(({ location }) => location === unit.location),
  );
  if (overrun.length > 0) play.later(...surrenders(overrun, 'A19.12'));
}
