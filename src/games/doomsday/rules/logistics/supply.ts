// 4.6, 9.0: the supply and infrastructure phase.
import { refusal } from '../../../../core/citation.js';
import { flag } from '../../../../core/codec.js';
import { counted } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { Side, SIDES } from '../../terms.js';
import { ask, type Play, type Refusal, step } from '../../types.js';
import { moveTrack, score } from '../bookkeeping/tracks.js';
import { buy, checkPurchase, type Purchase, wares } from './purchases.js';

interface Spending {
  readonly side: Side;
  /** Whether it has improved its infrastructure in this phase. */
  readonly improved: boolean;
}

/** NATO spends first (9.1). The refugees strike after the reset, so they leave this turn's supply alone (9.2). */
export const supplyPhase = step('supply-phase', {}, (play) => {
  play.later(
    spending({ side: 'nato', improved: false }),
    spending({ side: 'pact', improved: false }),
    resetSupply(),
    refugees(),
  );
});

const check = (state: State, purchase: Purchase, { improved }: Spending): Refusal | undefined =>
  improved && purchase.type === 'improve-infrastructure'
    ? refusal('once-a-phase', '9.2', 'Infrastructure may be improved only once in a phase')
    : checkPurchase(state, purchase);

function answer(play: Play, purchase: Purchase, { side, improved }: Spending): void {
  buy(play, purchase);
  play.later(spending({ side, improved: improved || purchase.type === 'improve-infrastructure' }));
}

const spending: MakeTask<Spending> = ask(
  'supply',
  { side: Side, improved: flag },
  {
    side: (_, { side }) => side,
    rule: '9.1',
    isOpen: (state, soFar) =>
      state.tracks[soFar.side].supply > 0 &&
      // A Dug In marker can nearly always be bought, which saves listing the rest.
      (!check(state, { type: 'fortify', side: soFar.side, kind: 'dug-in' }, soFar) ||
        wares(state, soFar.side).some((each) => !check(state, each, soFar))),
    decline: 'pass',
    options: (state, soFar) => wares(state, soFar.side).filter((each) => !check(state, each, soFar)),
    on: {
      'refresh-hq': { check, answer },
      'clear-refugees': { check, answer },
      'improve-infrastructure': { check, answer },
      fortify: { check, answer },
      'restore-sam': { check, answer },
      'end-shortage': { check, answer },
      pass: goOn,
    },
  },
);

const resetSupply = step('reset-supply', {}, (play) => {
  for (const side of SIDES) {
    const { infrastructure, supply } = play.state.tracks[side];
    moveTrack(play, side, 'supply', infrastructure - supply, '4.6');
  }
});

const pairsOf = (state: State): number => Math.floor(state.refugees.waiting / 2);

function sufferRefugees(play: Play, points: number): void {
  score(play, 'pact', points, '9.2');
  moveTrack(play, 'nato', 'infrastructure', points - pairsOf(play.state), '14.5');
}

const refugees = ask(
  'refugees',
  {},
  {
    side: 'nato',
    rule: '9.2',
    isOpen: (state) => pairsOf(state) > 0,
    decline: 'pass',
    options: (state) =>
      Array.from({ length: pairsOf(state) }, (_, i) => ({ type: 'concede-for-refugees', side: 'nato', points: i + 1 })),
    on: {
      'concede-for-refugees': {
        check: (state, { points }) =>
          points > pairsOf(state)
            ? refusal('too-many', '9.2', `The refugee box holds only ${counted(pairsOf(state), 'pair')} of markers`)
            : undefined,
        answer: (play, { points }) => sufferRefugees(play, points),
      },
      pass: { answer: (play) => sufferRefugees(play, 0) },
    },
  },
);
