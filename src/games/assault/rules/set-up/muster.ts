// 5.6, 5.7 and C1.2: how each of a battle's forces becomes counters.
import { listOf, oneOf, text } from '../../../../core/codec.js';
import { idsOf, unique, without } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { Formation } from '../../components.js';
import { battleOf, formationOf, sideOf } from '../../theatre.js';
import type { Classed, Force } from '../../scenario.js';
import type { Recruit, State } from '../../state.js';
import { Arm, Count, Id, Side } from '../../terms.js';
import { type Play, type RollingPlay, step } from '../../types.js';
import { askToChoose } from '../choice.js';
import { gainPoints } from '../command-points.js';
import { isArtillery } from '../units.js';
import { available, drawFormations, forceAt, howGot, isFaceDown, layFaceDown, namingFormation } from './formations.js';
import { cardsOfClass, newRecruit } from './recruits.js';

/** The rule under which a formation is got for one battle. */
const formationRule = (state: State, index: number): RuleId =>
  state.campaign ? 'C2.1' : forceAt(state, index)?.arrives === undefined ? '5.6' : '5.7';

function enlist(play: Play, rule: RuleId, fields: Omit<Recruit, 'id' | 'name'>): void {
  const recruit = newRecruit(
    play,
    rule,
    forceAt(play.state, fields.force)?.sappers ? { ...fields, sapper: true } : fields,
  );
  play.set({ reserve: [...play.state.reserve, recruit] });
}

const drawOpenly = (play: RollingPlay, rule: RuleId, side: Side, from: readonly string[], count: number): string[] =>
  drawFormations(side, from, count, (...of) => {
    const id = play.draw(rule, ...of);
    play.emit({ type: 'formation-drawn', rule, side, ...namingFormation(play.state, id) });
    return id;
  });

const Purpose = oneOf(['force', 'core', 'field-core']);
const Offer = { side: Side, force: Count, purpose: Purpose, offered: listOf(Id, 1), count: Count };
interface Offer {
  readonly side: Side;
  readonly force: number;
  /** A formation for one battle; one for the campaign's core; or one of that core, to fight in this battle. */
  readonly purpose: 'force' | 'core' | 'field-core';
  readonly offered: readonly string[];
  readonly count: number;
  /** For a card that is turned up, which leaves nothing to ask. */
  readonly shown?: boolean;
}

const offerRule = (state: State, { purpose, force }: Offer): RuleId =>
  purpose === 'force' ? formationRule(state, force) : purpose === 'core' ? 'C1.2' : 'C1.3';

function take(play: Play, { id, name, side, units, experience, commandPoints }: Formation, terms: Offer): void {
  const { campaign, formations } = play.state;
  const [{ purpose, force }, rule] = [terms, offerRule(play.state, terms)];
  play.emit({ type: 'formation-taken', rule, side, formation: id, name, ...(terms.shown && { shown: true }) });
  if (purpose === 'core' && campaign) {
    // The core starts Regular, whatever its cards say (C4.2).
    return play.set({
      campaign: {
        ...campaign,
        core: [
          ...campaign.core,
          ...units.map((card) => ({ side, formation: id, card, experience: 'regular' as const })),
        ],
      },
    });
  }
  play.set({ formations: unique([...formations, id]) });
  gainPoints(play, side, commandPoints, '4.9.2');
  if (purpose === 'force') for (const card of units) enlist(play, '5.8', { side, card, experience, force });
  else
    campaign?.core.forEach(
      (member, core) =>
        member.formation === id &&
        enlist(play, 'C4.4', { side, card: member.card, experience: member.experience, force, core }),
    );
}

/** The owner is asked only when there is a choice. */
function offer(play: Play, terms: Offer): void {
  if (terms.count === 0) return;
  if (terms.offered.length > terms.count) return play.later(whichFormation(terms));
  for (const formation of terms.offered.flatMap((id) => formationOf(play.state, id) ?? []))
    take(play, formation, terms);
}

const whichFormation: MakeTask<Offer> = askToChoose('formation', Offer, {
  side: (_, { side }) => side,
  rule: offerRule,
  among: (_, { offered }) => offered,
  answer(play, id, terms) {
    offer(play, { ...terms, offered: [id], count: 1 });
    offer(play, { ...terms, offered: without(terms.offered, id), count: terms.count - 1 });
  },
});

export const chooseCore = step('choose-core', { side: Side, deck: Arm }, (play, { side, deck }) => {
  const offered = drawOpenly(play, 'C1.2', side, available(play.state, side, { deck }), 2);
  const { campaign } = play.state;
  if (campaign) play.set({ campaign: { ...campaign, retired: [...campaign.retired, ...offered] } });
  offer(play, { side, force: 0, purpose: 'core', offered, count: 1 });
});

const Single = { side: Side, force: Count, classes: listOf(text, 1) };

const whichCard = askToChoose('unit-type', Single, {
  side: (_, { side }) => side,
  rule: '5.7',
  among: (state, { side, classes }) => cardsOfClass(state, side, classes),
  answer: (play, card, { side, force }) => enlist(play, '5.7', { side, card, experience: 'regular', force }),
});

function enlistByClass(play: Play, side: Side, force: number, { classes, count }: Classed): void {
  const [card, other] = cardsOfClass(play.state, side, classes);
  for (let i = 0; i < count; i++) {
    if (other) play.later(whichCard({ side, force, classes }));
    else if (card) enlist(play, '5.7', { side, card, experience: 'regular', force });
  }
}

const whichArea = askToChoose(
  'area',
  { side: Side, force: Count },
  {
    side: (_, { side }) => side,
    rule: '5.8',
    among: (state, { force }) => forceAt(state, force)?.areas ?? [],
    about: (state, { force }) => ({ units: idsOf(state.reserve.filter((recruit) => recruit.force === force)) }),
    answer(play, area, { side, force }) {
      play.set({ assignments: [...play.state.assignments, { side, force, area }] });
      play.emit({ type: 'assigned', rule: '5.8', side, force, area });
    },
  },
);

function raise(play: RollingPlay, side: Side, index: number, force: Force): void {
  const { state } = play;
  switch (force.type) {
    case 'formation': {
      if (isFaceDown(force)) return layFaceDown(play, side, index, force);
      const how = howGot(state, force);
      const from = available(state, side, force);
      const offered =
        how === 'choose' ? from : drawOpenly(play, formationRule(state, index), side, from, how === 'draw' ? 1 : 2);
      if (how === 'better-of-two') play.set({ formations: unique([...state.formations, ...offered]) });
      return offer(play, { side, force: index, purpose: 'force', offered, count: 1 });
    }
    case 'core': {
      const offered = unique(
        state.campaign?.core.filter((member) => member.side === side).map(({ formation }) => formation) ?? [],
      );
      return offer(play, { side, force: index, purpose: 'field-core', offered, count: force.count });
    }
    case 'named':
      for (const card of force[side]) enlist(play, '5.7', { side, card, experience: 'regular', force: index });
      return;
    case 'units':
      return enlistByClass(play, side, index, (state.agreed.reversed && force.reversed) || force);
    case 'per-gun':
      return enlistByClass(play, side, index, {
        classes: force.classes,
        count: [...state.reserve, ...state.units[side]].filter((unit) => unit.side === side && isArtillery(state, unit))
          .length,
      });
    case 'rolled': {
      const die = play.roll('C2.1', '1d6', `extra ${side} units`).total;
      play.emit({ type: 'force-rolled', rule: 'C2.1', side, die });
      for (const units of force.table.find(({ upTo }) => die <= upTo)?.units ?? [])
        enlistByClass(play, side, index, units);
    }
  }
}

export const muster = step('muster', { force: Count }, (play, { force: index }) => {
  const force = forceAt(play.state, index);
  if (!force) return;
  const side = sideOf(play.state, force.colour);
  play.set({ arrived: [...play.state.arrived, index] });
  gainPoints(play, side, force.commandPoints ?? 0, '4.9.2');
  raise(play, side, index, force);
});

/** Asked once every force is known, since the owner shares out the whole among the areas. */
export const assignAreas = step('assign-areas', {}, (play) => {
  const { reserve, faceDown, assignments } = play.state;
  battleOf(play.state).forces.forEach(({ areas }, force) => {
    const side = [...reserve, ...faceDown].find((each) => each.force === force)?.side;
    if (side && areas.length > 1 && !assignments.some((each) => each.force === force))
      play.later(whichArea({ side, force }));
  });
});

export const turnUp = step('turn-up', { side: Side }, (play, { side }) => {
  const { faceDown, formations } = play.state;
  const own = faceDown.filter((each) => each.side === side);
  play.set({
    faceDown: faceDown.filter((each) => each.side !== side),
    formations: unique([...formations, ...own.flatMap(({ cards }) => cards)]),
  });
  for (const { force, cards } of own)
    offer(play, { side, force, purpose: 'force', offered: cards.slice(0, 1), count: 1, shown: true });
});

/** 6.7. Forces that wait on the same roll come together. */
export const callReinforcements = step('call-reinforcements', {}, (play) => {
  const { turn, arrived } = play.state;
  const rolls = new Map<string, boolean>();
  battleOf(play.state).forces.forEach(({ arrives, needs: first, colour }, force) => {
    if (arrives === undefined || arrives > turn || arrived.includes(force)) return;
    const key = `${colour} ${arrives} ${first}`;
    if (first !== undefined && !rolls.has(key)) {
      const [side, needs] = [sideOf(play.state, colour), Math.max(1, first - (turn - arrives))];
      const die = play.roll('6.7', '1d6', `${side} reinforcements`).total;
      rolls.set(key, die >= needs);
      play.emit({ type: 'force-rolled', rule: '6.7', side, die, needs });
    }
    if (rolls.get(key) ?? true) play.later(muster({ force }));
  });
});
