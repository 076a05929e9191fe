// 17.0: the politics tables, by which a losing side's smaller nations leave the war.
import { refusal } from '../../../../core/citation.js';
import { counted, idsOf, joined, without } from '../../../../core/lists.js';
import type { Task } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { BOXES, Count, enemyOf, Nation, NATION_NAMES, sideOf } from '../../terms.js';
import { ask, type Modifier, type Play, step } from '../../types.js';
import { moveAircraft } from '../air/aircraft.js';
import { putInBox } from '../bookkeeping/boxes.js';
import { score } from '../bookkeeping/tracks.js';
import { totalOf } from '../combat/modifiers.js';
import { postsOf } from '../muster.js';
import { facesIn } from '../posts.js';

interface Band {
  /** The enemy's victory points from which it holds. */
  readonly from: number;
  readonly leavesOn: number | 'always';
  /** The most victory points that may be spent on the roll. */
  readonly most: number;
  /** Each of these that has left takes 1 off the roll. */
  readonly follows?: readonly Nation[];
}

/** In the order of the rolls, with each nation's highest band first. */
const TABLES: Readonly<Partial<Record<Nation, readonly Band[]>>> = {
  poland: [
    { from: 15, leavesOn: 5, most: 5 },
    { from: 9, leavesOn: 4, most: 4 },
  ],
  czechoslovakia: [
    { from: 15, leavesOn: 5, most: 5, follows: ['poland'] },
    { from: 9, leavesOn: 4, most: 4, follows: ['poland'] },
  ],
  denmark: [
    { from: 16, leavesOn: 'always', most: 0 },
    { from: 11, leavesOn: 5, most: 3 },
    { from: 6, leavesOn: 3, most: 3 },
  ],
  netherlands: [
    { from: 16, leavesOn: 5, most: 3, follows: ['belgium'] },
    { from: 11, leavesOn: 3, most: 3, follows: ['denmark'] },
  ],
  belgium: [
    { from: 16, leavesOn: 5, most: 3, follows: ['netherlands'] },
    { from: 11, leavesOn: 2, most: 3, follows: ['denmark', 'netherlands'] },
  ],
};

export function bandOf(state: State, nation: Nation): Band | undefined {
  if (state.withdrawn.includes(nation)) return undefined;
  return TABLES[nation]?.find(({ from }) => state.tracks[enemyOf(sideOf(nation))].victoryPoints >= from);
}

export function loyaltyModifiers(state: State, nation: Nation, paid: number): Modifier[] {
  const add = (value: number, reason: string): Modifier[] =>
    value === 0 ? [] : [{ rule: '17.0', reason, of: 'roll', op: 'add', value }];
  const gone = bandOf(state, nation)?.follows?.filter((other) => state.withdrawn.includes(other)) ?? [];
  return [
    ...add(paid, `${counted(paid, 'victory point')} spent`),
    ...gone.flatMap((other) => add(-1, `${NATION_NAMES[other]} has left the war`)),
    ...add(Number(state.invaded.includes(nation)), 'the Warsaw Pact has entered the country'),
  ];
}

function withdraw(play: Play, nation: Nation): void {
  const { state } = play;
  const faces = facesIn(state.scenario);
  play.set({ withdrawn: [...state.withdrawn, nation] });
  play.emit({ type: 'nation-withdrew', rule: '17.0', nation });
  const onMap = idsOf(postsOf(state, sideOf(nation)));
  const boxed = without(BOXES, 'removed').map((box) => state.boxes[box]);
  for (const id of joined([onMap, ...boxed])) {
    if (faces.get(id)?.nation === nation) putInBox(play, id, 'removed', '17.0');
  }
  for (const aircraft of state.aircraft[sideOf(nation)]) {
    if (aircraft.nation === nation && aircraft.box !== 'removed') moveAircraft(play, aircraft.id, 'removed', '17.0');
  }
}

/** The band is that of the totals at the moment of the roll, after any payment. */
const loyaltyRoll = step('loyalty-roll', { nation: Nation, paid: Count }, (play, { nation, paid }) => {
  const { leavesOn } = bandOf(play.state, nation) ?? {};
  if (leavesOn === undefined) return;
  if (leavesOn === 'always') return withdraw(play, nation);
  const die = play.roll('17.0', '1d6', NATION_NAMES[nation]).total;
  const modifiers = loyaltyModifiers(play.state, nation, paid);
  play.emit({ type: 'loyalty-rolled', rule: '17.0', nation, die, modifiers, leavesOn });
  if (die + totalOf(modifiers) <= leavesOn) withdraw(play, nation);
});

const mostFor = (state: State, nation: Nation): number => bandOf(state, nation)?.most ?? 0;

const loyalty = ask(
  'loyalty',
  { nation: Nation },
  {
    side: (_, { nation }) => sideOf(nation),
    rule: '17.0',
    about: (state, { nation }) => ({
      units: idsOf(postsOf(state, sideOf(nation)).filter((force) => force.nation === nation)),
    }),
    decline: 'pass',
    options: (state, { nation }, side) =>
      Array.from({ length: mostFor(state, nation) }, (_, i) => ({ type: 'reassure', side, points: i + 1 })),
    on: {
      pass: { answer: (play, _, { nation }) => play.later(loyaltyRoll({ nation, paid: 0 })) },
      reassure: {
        check: (state, { points }, { nation }) =>
          points > mostFor(state, nation)
            ? refusal(
                'too-many-points',
                '17.0',
                `At most ${mostFor(state, nation)} victory points may be spent on ${NATION_NAMES[nation]}`,
              )
            : undefined,
        answer(play, { side, points }, { nation }) {
          score(play, side, -points, '17.0');
          play.later(loyaltyRoll({ nation, paid: points }));
        },
      },
    },
  },
);

const wavering = step('wavering', { nation: Nation }, (play, { nation }) => {
  if (mostFor(play.state, nation) === 0) return play.later(loyaltyRoll({ nation, paid: 0 }));
  play.emit({ type: 'nation-wavers', rule: '17.0', nation });
  play.later(loyalty({ nation }));
});

export const withdrawalChecks = (): Task[] => (Object.keys(TABLES) as Nation[]).map((nation) => wavering({ nation }));
