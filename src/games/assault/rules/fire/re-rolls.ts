// Rolling an attack die again, by a trait or a card. The new face stands, so no die is rolled a third time.
import { refusal } from '../../../../core/citation.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { RuleId } from '../../citations.js';
import type { State, Strike } from '../../state.js';
import { Count, Side } from '../../terms.js';
import { ask, step } from '../../types.js';
import { cardHandler, cardOptions, couldPlay } from '../cards/playing.js';
import { findUnit } from '../units.js';
import { rollDice } from './dice.js';
import { fightOf, setFight } from './fight.js';

export const strikeBy = (state: State, side: Side): Strike | undefined =>
  fightOf(state)?.strikes.find(({ attacker, roll }) => roll !== null && findUnit(state, attacker)?.side === side);

/** The places of the dice that have been rolled only once. */
export const freshDice = (strike: Strike | undefined): number[] =>
  strike?.roll?.faces.map((_, i) => i).filter((i) => !strike.roll?.rerolled.includes(i)) ?? [];

const freeDice = (state: State, side: Side): number[] =>
  strikeBy(state, side)?.roll?.rerolls.length ? freshDice(strikeBy(state, side)) : [];

/** `side` is the one whose attack die it is. */
export const reRoll = step('roll-again', { side: Side, die: Count, rule: RuleId }, (play, { side, die, rule }) => {
  const strike = strikeBy(play.state, side);
  const was = strike?.roll?.faces[die];
  if (!strike?.roll || !was) return;
  const [face = was] = rollDice(play, rule, strike.roll.dice.charAt(die), 'the repeated attack');
  const { faces, rerolled, rerolls } = strike.roll;
  const roll = {
    ...strike.roll,
    faces: faces.with(die, face),
    rerolled: [...rerolled, die],
    rerolls: rerolls[0] === rule ? rerolls.slice(1) : rerolls,
  };
  setFight(play, {
    strikes: fightOf(play.state)?.strikes.map((each) => (each === strike ? { ...each, roll } : each)) ?? [],
  });
  play.emit({ type: 're-rolled', rule, die, was, face });
});

export const reRolling: MakeTask<{ side: Side }> = ask(
  're-roll',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: (state, { side }) => strikeBy(state, side)?.roll?.rerolls[0] ?? '8.3',
    isOpen: (state, { side }) => freeDice(state, side).length > 0 || couldPlay(state, side, 'after-roll'),
    about: (state) => ({ units: fightOf(state)?.strikes.map(({ target }) => target) }),
    decline: 'decline',
    options: (state, _, side) => [
      ...freeDice(state, side).map((die) => ({ type: 're-roll' as const, side, die })),
      ...cardOptions(state, side, 'after-roll'),
    ],
    on: {
      decline: goOn,
      play: {
        check: (state, command) => cardHandler.check(state, command, 'after-roll'),
        answer(play, command) {
          cardHandler.answer(play, command);
          play.later(reRolling({ side: command.side }));
        },
      },
      're-roll': {
        check: (state, { side, die }) =>
          freeDice(state, side).includes(die)
            ? undefined
            : refusal('no-re-roll', '10.8.2', 'No trait or card lets that die be rolled again'),
        answer: (play, { side, die }) =>
          play.later(
            reRoll({ side, die, rule: strikeBy(play.state, side)?.roll?.rerolls[0] ?? '10.8.2' }),
            reRolling({ side }),
          ),
      },
    },
  },
);
