// 7.4.3, 7.4.4: declaring an attack, and the order in which those declared are fought.
import { bar, refusal } from '../../../../core/citation.js';
import { listOf, quote } from '../../../../core/codec.js';
import { idsOf, inWords, sum, unique } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { Attack, enemyOf, Id, Label, Side } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import { ask, type Bar, type Play, step } from '../../types.js';
import { addRefugees } from '../bookkeeping/tracks.js';
import { effectiveSize, findUnit, hasSnafu, unitsIn } from '../forces.js';
import { takeLosses } from '../losses/payment.js';
import { revealObjectives } from '../politics/objectives.js';
import { prohibited } from '../special.js';
import { unitPresence } from '../zoc.js';
import { cleanUp } from './aftermath.js';
import { chitIn, cupOf, extraDraws, isCupEmpty } from './chits.js';
import { fight } from './fight.js';
import { barsApproach, boundAttackers } from './participants.js';
import { isEventDue, randomEvent } from './random-events.js';
import { maximumSpread } from './spread.js';
import { type Chit, Faces } from './terms.js';

const NO_ENEMY = bar('no-target', '7.4.3', 'has no enemy unit to attack in that hex');
const CHIT_THERE = bar('chit-in-hex', '7.7.1', 'cannot attack a hex that has a combat chit already');
const DECLARED = bar('already-declared', '7.7.1', 'is bound to the attack that it has declared');
export const OUT_OF_CONTACT = bar('out-of-contact', '13.4', 'is out of contact, and cannot attack');
const ROUTED = bar('routed', '11.2', 'is routed, and cannot attack');
const RADIO_OUT = bar('radio-out', '13.1.2', 'has its radio out, and can fight only in its own hex');
const LOW_MORALE = bar('low-morale', '11.3', 'has low morale, and cannot make a prepared or deliberate attack');
const EMPTY_CUP = bar('no-chit', '13.5', 'cannot make that attack: its cup has no chit left');
const SIZED_ENEMY = bar('not-size-zero', '7.7.4.1', 'can brush aside only defenders whose total size is 0');
const NO_SIZE = bar('no-size', '7.7.4.1', 'needs a size of 1 or more to brush defenders aside');

const toFight = ({ chits }: State): Chit[] => chits.filter(({ fought }) => !fought);

/** Whether this unit has placed a chit that is still to be resolved. */
export const hasDeclared = ({ chits }: State, id: string): boolean =>
  chits.some(({ unit, fought }) => unit === id && !fought);

function barsAnyAttack(state: State, unit: Unit, hex: string): Bar | undefined {
  const at = boardOf(state).hex(hex);
  if (!unitPresence(state, enemyOf(unit.side)).holds(at)) return NO_ENEMY;
  if (hasDeclared(state, unit.id)) return DECLARED;
  if (unit.outOfContact) return OUT_OF_CONTACT;
  if (unit.morale === 'routed') return ROUTED;
  if (hasSnafu(unit, 'radio-out')) return RADIO_OUT;
  return (
    barsApproach(state, unit, hex, '7.4.3') ??
    (chitIn(state, hex) ? CHIT_THERE : prohibited(state, unit, at, ['attack']))
  );
}

/** Every bar to this attack but its cost, the unit's mode and having moved, which are for movement. */
export function barsAttack(state: State, unit: Unit, hex: string, attack: Attack): Bar | undefined {
  const barred = barsAnyAttack(state, unit, hex);
  if (barred) return barred;
  if (unit.lowMorale && (attack === 'prepared' || attack === 'deliberate')) return LOW_MORALE;
  return isCupEmpty(state, attack) ? EMPTY_CUP : prohibited(state, unit, boardOf(state).hex(hex), [attack]);
}

const declared = { unit: Id, hex: Label, attack: Attack };
type Declared = Pick<Chit, keyof typeof declared>;

function placeChit(play: Play, { unit, hex, attack }: Declared, chit: string): void {
  const side = findUnit(play.state, unit)?.side;
  const face = cupOf(play.state, attack).find(({ id }) => id === chit)?.face;
  const { board, isCity } = theatreOf(play.state);
  if (!side || !face || board.hex(hex) < 0 || chitIn(play.state, hex)) return;
  const placed = { side, unit, hex, attack, chit, face };
  play.set({ chits: [...play.state.chits, placed] });
  play.emit({ type: 'chit-placed', rule: '7.4.4', ...placed });
  if (isCity(board.hex(hex))) addRefugees(play);
  play.later(revealObjectives({ hex }));
  if (isEventDue(play.state, face, 'on-draw')) play.later(randomEvent({ hex }));
  if (attack === 'meeting') play.later(fight({ hex }));
}

const chitChoice = ask(
  'chit-choice',
  { ...declared, side: Side, chits: listOf(Id, 2, 3) },
  {
    side: (_, { side }) => side,
    rule: (state, { hex }) => extraDraws(state, hex).rule,
    about: (_, { unit, hex }) => ({ units: [unit], hexes: [hex] }),
    options: (_, { side, chits }) => chits.map((chit) => ({ type: 'choose-chit', side, chit })),
    on: {
      'choose-chit': {
        check(state, { chit }, { hex, chits }) {
          const message = `Chit ${quote(chit)} was not drawn: keep ${inWords(chits, 'or')}`;
          return chits.includes(chit) ? undefined : refusal('not-drawn', extraDraws(state, hex).rule, message);
        },
        answer: (play, { chit }, payload) => placeChit(play, payload, chit),
      },
    },
  },
);

/** 7.4.4: once the unit has paid and is in its mode: draws the chit and, for a meeting engagement, fights it to its end. */
export const declareAttack: MakeTask<Declared> = step('declare-attack', declared, (play, payload) => {
  const { hex, attack } = payload;
  const unit = findUnit(play.state, payload.unit);
  if (!unit || barsAttack(play.state, unit, hex, attack)) return;
  const { side, count, rule } = extraDraws(play.state, hex);
  const drawn: string[] = [];
  for (let i = 0; i <= count; i++) {
    const cup = new Map(cupOf(play.state, attack, drawn).map((copies) => [copies.id, copies.count]));
    if (cup.size > 0) drawn.push(play.draw('7.4.4', cup, `${['the', 'a second', 'a third'][i]} chit for ${hex}`));
  }
  if (drawn.length > 1) play.emit({ type: 'chits-drawn', rule, side, hex, chits: drawn });
  const chits = unique(drawn);
  if (chits.length > 1) play.later(chitChoice({ ...payload, side, chits }));
  else placeChit(play, payload, chits[0] ?? '');
});

/** 7.7.4.1: the bars, but for its cost, to the special attack on defenders of size 0. */
export function barsBrushingAside(state: State, unit: Unit, hex: string): Bar | undefined {
  const barred = barsAnyAttack(state, unit, hex);
  if (barred) return barred;
  if (unitsIn(state, enemyOf(unit.side), hex).some((each) => effectiveSize(each) > 0)) return SIZED_ENEMY;
  return sum(boundAttackers(state, unit, hex).map(effectiveSize)) > 0 ? undefined : NO_SIZE;
}

/** The roll is the spread, up to the usual maximum (7.7.4.1). */
export const brushingSpread = (state: State, unit: Unit, hex: string, die: number): number =>
  Math.min(die, maximumSpread(boundAttackers(state, unit, hex), unitsIn(state, enemyOf(unit.side), hex)));

export const brushAside: MakeTask<{ unit: string; hex: string; die: Faces }> = step(
  'brush-aside',
  { unit: Id, hex: Label, die: Faces },
  (play, { unit: id, hex, die: faces }) => {
    const unit = findUnit(play.state, id);
    if (!unit || barsBrushingAside(play.state, unit, hex)) return;
    const die = play.roll('7.7.4.1', `1d${faces}`, `the attack of ${unit.name} on ${hex}`).total;
    const spread = brushingSpread(play.state, unit, hex, die);
    play.emit({ type: 'brushed-aside', rule: '7.7.4.1', unit: id, hex, faces, die, spread });
    const side = enemyOf(unit.side);
    const units = idsOf(unitsIn(play.state, side, hex));
    const winners = idsOf(boundAttackers(play.state, unit, hex));
    const terms = { attack: 'meeting', artillery: null, shelled: false, terms: 'retreat-only' } as const;
    play.later(
      takeLosses({ side, role: 'defender', hex, units, spread, ...terms }),
      cleanUp({ hex, winners, wear: [] }),
    );
  },
);

const combatOrder: MakeTask<{ side: Side }> = ask(
  'combat-order',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '7.7.2',
    isOpen: (state) => toFight(state).length > 0,
    about: (state) => ({ units: toFight(state).map(({ unit }) => unit), hexes: toFight(state).map(({ hex }) => hex) }),
    options: (state, { side }) => toFight(state).map(({ hex }) => ({ type: 'resolve-combat', side, hex })),
    on: {
      'resolve-combat': {
        check: (state, { hex }) =>
          toFight(state).some((chit) => chit.hex === hex)
            ? undefined
            : refusal('no-combat', '7.7.2', `No combat is waiting to be fought in ${quote(hex)}`),
        answer: (play, { hex }, { side }) => play.later(fight({ hex }), combatSegment({ side })),
      },
    },
  },
);

/** 7.7, 7.8: resolves every declared combat, in the order that the attacker likes, and empties state.engaged. */
export const combatSegment: MakeTask<{ side: Side }> = step('combat-segment', { side: Side }, (play, { side }) => {
  const [first, second] = toFight(play.state);
  if (second) play.later(combatOrder({ side }));
  else if (first) play.later(fight({ hex: first.hex }), combatSegment({ side }));
  else if (play.state.engaged.length > 0) play.set({ engaged: [] });
});
