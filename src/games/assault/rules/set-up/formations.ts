// 5.6: which formation cards a force can have, and those that lie face down while the enemy sets up.
import { idsOf, tally, without } from '../../../../core/lists.js';
import { battleOf, cardOf, formationOf, sideOf } from '../../theatre.js';
import type { Force } from '../../scenario.js';
import type { State } from '../../state.js';
import { Count, type Side } from '../../terms.js';
import type { Play, RollingPlay } from '../../types.js';
import { askToChoose } from '../choice.js';

type FormationForce = Extract<Force, { type: 'formation' }>;
type Wanted = Pick<FormationForce, 'deck' | 'kinds' | 'withoutClasses'>;

export const fitting = (
  state: Pick<State, 'scenario'>,
  side: Side,
  { deck, kinds, withoutClasses = [] }: Wanted,
): string[] =>
  idsOf(
    state.scenario.components.formations.cards.filter(
      (each) =>
        each.side === side &&
        each.deck === deck &&
        (kinds?.includes(each.kind) ?? true) &&
        each.units.every((card) => !withoutClasses.includes(cardOf(state, { card }).class)),
    ),
  );

/** A card is used once. If none of the kind is left, the nearest thing is one of those again (5.3). */
export function available(state: State, side: Side, wanted: Wanted): string[] {
  const all = fitting(state, side, wanted);
  const used = [
    ...state.formations,
    ...state.faceDown.flatMap(({ cards }) => cards),
    ...(state.campaign?.retired ?? []),
  ];
  const unused = all.filter((id) => !used.includes(id));
  return unused.length > 0 ? unused : all;
}

export const howGot = (state: Pick<State, 'agreed'>, { how }: FormationForce): State['agreed']['formations'] =>
  how === 'agreed' ? state.agreed.formations : how;

export const isFaceDown = ({ areas, arrives }: Force): boolean => areas.length > 1 && arrives === undefined;

export const forceAt = (state: State, index: number): Force | undefined => battleOf(state).forces[index];

/** The fields by which an event tells of a formation. */
export const namingFormation = (state: State, formation: string): { formation: string; name: string } => ({
  formation,
  name: formationOf(state, formation)?.name ?? formation,
});

const colourSide = (state: State, force: number): Side => sideOf(state, forceAt(state, force)?.colour ?? 'blue');
const cardsOf = (state: State, force: number): readonly string[] =>
  state.faceDown.find((each) => each.force === force)?.cards ?? [];

function setCards(play: Play, force: number, cards: readonly string[]): void {
  const others = play.state.faceDown.filter((each) => each.force !== force);
  play.set({ faceDown: [...others, { side: colourSide(play.state, force), force, cards }] });
}

function keep(play: Play, force: number, formation: string): void {
  setCards(play, force, [formation, ...without(cardsOf(play.state, force), formation)]);
  const side = colourSide(play.state, force);
  play.emit({
    type: 'formation-laid',
    rule: '5.6',
    seenBy: [side],
    side,
    force,
    ...namingFormation(play.state, formation),
  });
}

/** The offer is read from the state, since a task's payload is open to both sides. */
const whichFaceDown = askToChoose(
  'face-down',
  { force: Count },
  {
    side: (state, { force }) => colourSide(state, force),
    rule: '5.6',
    among(state, { force: index }) {
      const [force, dealt] = [forceAt(state, index), cardsOf(state, index)];
      return dealt.length > 0 || force?.type !== 'formation'
        ? dealt
        : available(state, colourSide(state, index), force);
    },
    answer: (play, formation, { force }) => keep(play, force, formation),
  },
);

/** So many of these cards, or all if there are fewer. `draw` is an open draw or a secret one. */
export function drawFormations(
  side: Side,
  from: readonly string[],
  count: number,
  draw: (weights: Map<string, number>, subject: string) => string,
): string[] {
  const drawn: string[] = [];
  while (drawn.length < Math.min(count, from.length))
    drawn.push(draw(tally(from.filter((id) => !drawn.includes(id))), `a ${side} formation`));
  return drawn;
}

export function layFaceDown(play: RollingPlay, side: Side, index: number, force: FormationForce): void {
  const how = howGot(play.state, force);
  if (how === 'choose') return play.later(whichFaceDown({ force: index }));
  const from = available(play.state, side, force);
  const drawn = drawFormations(side, from, how === 'draw' ? 1 : 2, (...of) => play.drawSecretly('5.6', ...of));
  if (drawn.length < 2) return keep(play, index, drawn[0] ?? '');
  setCards(play, index, drawn);
  play.later(whichFaceDown({ force: index }));
}
