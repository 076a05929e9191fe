// Exchanging leaders for Commissars before play (A25.22).
import { refusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { State } from '../../state.js';
import { Side } from '../../terms.js';
import { ask, type Refusal } from '../../types.js';
import { noSuchUnit } from '../modifiers.js';
import { nationNamed, typeOf } from '../personnel.js';
import { forcesOf } from '../set-up/order-of-battle.js';
import type { Recruit } from '../set-up/terms.js';

const commissarFor = (state: State, recruit: Recruit): string | undefined =>
  nationNamed(state, typeOf(state, recruit).nation).commissars?.find(({ type }) => type === recruit.type)?.to;

/** A unit of an order of battle, as it is to be set up. */
export const asAppointed = (state: State, recruit: Recruit): Recruit =>
  state.commissars.includes(recruit.id) ? { ...recruit, type: commissarFor(state, recruit) ?? recruit.type } : recruit;

/** With the reinforcements. */
const recruitsOf = ({ scenario, options }: State, side: Side): Recruit[] =>
  forcesOf(scenario, options.balance).flatMap((force) => (force.side === side ? force.units : []));

function barsAppointing(state: State, { side, unit: name }: CommandOf<'appoint-commissar'>): Refusal | undefined {
  const recruits = recruitsOf(state, side);
  const recruit = recruits.find(({ id }) => id === name);
  if (!recruit) return noSuchUnit('A25.22', name);
  const refuse = (code: string, message: string): Refusal => refusal(code, 'A25.22', message, { units: [name] });
  if (commissarFor(state, recruit) === undefined) {
    return refuse('not-exchangeable', `${name} is not a leader who may be exchanged for a Commissar`);
  }
  const rank = typeOf(state, recruit).name;
  if (recruits.some((other) => state.commissars.includes(other.id) && typeOf(state, other).name === rank)) {
    return refuse('already-exchanged', `Only one ${rank} may be exchanged for a Commissar`);
  }
  const standing = (state.scenario.start?.units ?? []).filter((unit) => unit.side === side);
  const others = [
    ...recruits.filter((other) => other !== recruit).map((other) => asAppointed(state, other)),
    ...standing,
  ]
    .map((other) => typeOf(state, other))
    .filter(({ kind }) => kind === 'leader');
  const commissars = others.filter(({ commissar }) => commissar).length;
  if (commissars + 1 <= others.length - commissars) return undefined;
  return refuse('too-many-commissars', 'Commissars may not outnumber the other leaders');
}

const appointmentsOpen = (state: State, side: Side): CommandOf<'appoint-commissar'>[] =>
  recruitsOf(state, side)
    .filter((recruit) => commissarFor(state, recruit) !== undefined)
    .map(({ id }) => ({ type: 'appoint-commissar', side, unit: id }) as const)
    .filter((command) => !barsAppointing(state, command));

/** The exchange amends the order of battle, which both sides know. */
export const appointments = ask(
  'commissars',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A25.22',
    isOpen: (state, { side }) => appointmentsOpen(state, side).length > 0,
    decline: 'pass',
    options: (state, { side }) => appointmentsOpen(state, side),
    on: {
      pass: { answer: () => undefined },
      'appoint-commissar': {
        check: barsAppointing,
        answer(play, { side, unit }): void {
          play.set({ commissars: [...play.state.commissars, unit] });
          for (const recruit of recruitsOf(play.state, side).filter(({ id }) => id === unit)) {
            const unitType = asAppointed(play.state, recruit).type;
            play.emit({ type: 'commissar-appointed', rule: 'A25.22', unit, unitType });
          }
          play.later(appointments({ side }));
        },
      },
    },
  },
);
