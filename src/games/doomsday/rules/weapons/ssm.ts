// 4.5, 16.2: the SSM phase. A side picks a missile and then its target, as often as it likes.
import { refusal } from '../../../../core/citation.js';
import { listOf, text } from '../../../../core/codec.js';
import { capitalised } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { Nation, NATION_NAMES, Side, SIDE_NAMES, sideOf } from '../../terms.js';
import { ask, type Refusal, step } from '../../types.js';
import { decontamination, weatherChemicals } from './chemicals.js';
import { ssmFlight } from './missile.js';
import { released } from './nuclear.js';
import { refusesSupport } from './support.js';
import { nuclearTargets, POWERS, refusesNuclearTarget, refusesSsmTarget, ssmTargets } from './targets.js';
import { type Target, targetName, Warhead, WARHEADS } from './terms.js';

/** The targets that the side has had its one try at in this phase. */
const Tried = listOf(text);
type Tried = readonly string[];

const keyOf = (target: Target): string => `${target.type} ${targetName(target)}`;

function targetsLeft(state: State, side: Side, warhead: Warhead, tried: Tried): Target[] {
  const all = warhead === 'nuclear' ? nuclearTargets(state, side) : ssmTargets(state, side);
  return tried.length === 0 ? all : all.filter((target) => !tried.includes(keyOf(target)));
}

/** The infrastructure is always a target, which mostly saves listing the others. */
const hasTarget = (state: State, side: Side, warhead: Warhead, tried: Tried): boolean =>
  !tried.includes(keyOf({ type: 'infrastructure' })) || targetsLeft(state, side, warhead, tried).length > 0;

function refusesWarhead(state: State, nation: Nation, warhead: Warhead): Refusal | undefined {
  if (warhead === 'chemical' && sideOf(nation) !== 'pact')
    return refusal('no-chemicals', '18.1', 'Only the Warsaw Pact uses chemical weapons');
  if (warhead !== 'nuclear') return undefined;
  return released(state, nation, 'ssm') > 0
    ? refusesSupport(state, nation, 'nuclear')
    : refusal('no-warhead', '18.2', `${capitalised(NATION_NAMES[nation])} has released no nuclear weapon for an SSM`);
}

function refusesMissile(state: State, side: Side, nation: Nation, warhead: Warhead, tried: Tried): Refusal | undefined {
  if (!POWERS[side].includes(nation))
    return refusal('no-ssm', '16.2', `${capitalised(NATION_NAMES[nation])} fires no SSMs for ${SIDE_NAMES[side]}`);
  return (
    refusesSupport(state, nation, 'ssm') ??
    refusesWarhead(state, nation, warhead) ??
    (hasTarget(state, side, warhead, tried)
      ? undefined
      : refusal('no-target', '16.2', 'Every target has been attacked in this phase'))
  );
}

const ssmAttack: MakeTask<{ side: Side; tried: Tried }> = ask(
  'ssm-attack',
  { side: Side, tried: Tried },
  {
    side: (_, { side }) => side,
    rule: '16.2',
    isOpen: (state, { side, tried }) =>
      POWERS[side].some((nation) => WARHEADS.some((warhead) => !refusesMissile(state, side, nation, warhead, tried))),
    decline: 'pass',
    options: (state, { side, tried }) =>
      POWERS[side].flatMap((nation) =>
        WARHEADS.filter((warhead) => !refusesMissile(state, side, nation, warhead, tried)).map(
          (warhead) => ({ type: 'fire-ssm', side, nation, warhead }) as const,
        ),
      ),
    picks(_, command) {
      if (command.type !== 'fire-ssm' || !command.target) return undefined;
      const { target, ...missile } = command;
      return [missile, { type: 'aim', side: command.side, target }];
    },
    on: {
      'fire-ssm': {
        check: (state, { nation, warhead }, { side, tried }) => refusesMissile(state, side, nation, warhead, tried),
        answer: (play, { nation, warhead }, { tried }) => play.later(ssmTarget({ nation, warhead, tried })),
      },
      pass: goOn,
    },
  },
);

const ssmTarget: MakeTask<{ nation: Nation; warhead: Warhead; tried: Tried }> = ask(
  'ssm-target',
  { nation: Nation, warhead: Warhead, tried: Tried },
  {
    side: (_, { nation }) => sideOf(nation),
    rule: (_, { warhead }) => (warhead === 'nuclear' ? '18.2' : '16.2'),
    isOpen: (state, { nation, warhead, tried }) => !refusesMissile(state, sideOf(nation), nation, warhead, tried),
    options: (state, { warhead, tried }, side) =>
      targetsLeft(state, side, warhead, tried).map((target) => ({ type: 'aim', side, target })),
    on: {
      aim: {
        check(state, { side, target }, { warhead, tried }) {
          if (tried.includes(keyOf(target)))
            return refusal('same-target', '16.2', `Only one SSM may be aimed at ${targetName(target)} in a phase`);
          return warhead === 'nuclear'
            ? refusesNuclearTarget(state, side, target, '18.2')
            : refusesSsmTarget(state, side, target);
        },
        answer(play, { side, target }, { nation, warhead, tried }) {
          play.emit({ type: 'ssm-aimed', rule: '16.2', nation, warhead, target });
          play.later(ssmFlight({ nation, warhead, target }), ssmAttack({ side, tried: [...tried, keyOf(target)] }));
        },
      },
    },
  },
);

export const ssmPhase = step('ssm-phase', {}, (play) => {
  play.later(
    weatherChemicals(),
    ssmAttack({ side: 'pact', tried: [] }),
    ssmAttack({ side: 'nato', tried: [] }),
    decontamination(),
  );
});
