// Who stands with whom before attacks are declared: SMC with their partners (A11.14), and the concealed (A11.19).
import { refusal } from '../../../../core/citation.js';
import { goOn } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { Side } from '../../terms.js';
import { ask, type Refusal, step } from '../../types.js';
import { reveal } from '../concealment/covering.js';
import { noSuchUnit } from '../modifiers.js';
import { isSmc } from '../personnel.js';
import { findUnits, refOf, refsOf } from '../units.js';
import { aboutFight, fightersOf, fightOf, groupOf, isCalled, isJoined, ownFighter, record } from './fight.js';

function barsPair(state: State, unit: Unit, partner: Unit): Refusal | undefined {
  const { pairs } = fightOf(state);
  const refuse = (code: string, message: string): Refusal =>
    refusal(code, 'A11.14', message, { units: [unit.id, partner.id] });
  if (!isSmc(state, unit) || unit.id === partner.id) return refuse('not-a-pair', 'Only a SMC can join another unit');
  if (pairs.some((pair) => isCalled(unit, pair.unit) || isCalled(unit, pair.with)))
    return refuse('already-paired', `${unit.id} already fights beside another unit`);
  if (pairs.some((pair) => isCalled(partner, pair.unit)))
    return refuse('already-paired', `${partner.id} has joined another unit: name that one`);
  if (unit.escaping !== partner.escaping)
    return refuse('not-a-pair', 'An escaping prisoner fights apart from those who were at liberty');
  if (unit.concealed !== partner.concealed)
    return refuse('partly-concealed', 'A concealed unit and a Known one cannot defend together');
  return undefined;
}

function pairsOpen(state: State, side: Side): (readonly [Unit, Unit])[] {
  const fighters = fightersOf(state, side);
  return fighters.flatMap((unit) =>
    fighters.filter((partner) => !barsPair(state, unit, partner)).map((partner) => [unit, partner] as const),
  );
}

/** A SMC could also pair off by giving up his own concealment or his partner's. */
function mayPair(state: State, side: Side): boolean {
  const fighters = fightersOf(state, side).map((unit): Unit => ({ ...unit, concealed: true }));
  return fighters.some((unit) => fighters.some((partner) => !barsPair(state, unit, partner)));
}

/** A SMC who is not paired when his side passes stands alone. */
export const pairing = ask(
  'pairing',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A11.14',
    isOpen: (state, { side }) => isJoined(state) && mayPair(state, side),
    about: aboutFight,
    decline: 'pass',
    options: (state, { side }) =>
      pairsOpen(state, side).map(([unit, partner]) => ({ type: 'pair', side, unit: unit.id, with: partner.id })),
    on: {
      pass: goOn,
      pair: {
        check(state, { side, unit: name, with: other }) {
          const [unit, partner] = [ownFighter(state, side, name), ownFighter(state, side, other)];
          return unit && partner ? barsPair(state, unit, partner) : noSuchUnit('A11.14', unit ? other : name);
        },
        answer(play, { side, unit: name, with: other }) {
          const [unit, partner] = findUnits(play.state, [name, other]);
          if (!unit || !partner) return;
          const pair = { unit: refOf(unit), with: refOf(partner) };
          record(play, { pairs: [...fightOf(play.state).pairs, pair] });
          play.emit({ type: 'paired', rule: 'A11.14', ...pair });
          play.later(pairing({ side }));
        },
      },
    },
  },
);

const concealedOf = (state: State, side: Side): Unit[] => fightersOf(state, side).filter(({ concealed }) => concealed);

/** The ATTACKER declares first, yet his odds depend on whether a concealed DEFENDER will attack. */
export const commitment = ask(
  'commitment',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: 'A11.19',
    isOpen: (state, { side }) => isJoined(state) && concealedOf(state, side).length > 0,
    about: aboutFight,
    decline: 'pass',
    options: (state, { side }) => concealedOf(state, side).map(({ id }) => ({ type: 'commit', side, unit: id })),
    on: {
      pass: { answer: (play, { side }) => play.later(abstain({ side })) },
      commit: {
        check: (state, { side, unit }) =>
          ownFighter(state, side, unit)?.concealed ? undefined : noSuchUnit('A11.19', unit),
        answer(play, { side, unit: name }) {
          const unit = ownFighter(play.state, side, name);
          for (const each of unit ? groupOf(play.state, unit) : []) reveal(play, each, 'A11.19');
          play.later(commitment({ side }));
        },
      },
    },
  },
);

const abstain = step('abstain', { side: Side }, (play, { side }) =>
  record(play, { abstaining: refsOf(concealedOf(play.state, side)) }),
);
