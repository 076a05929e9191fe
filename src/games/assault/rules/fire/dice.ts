// 4.5 and 10.7: the four colours of dice, and pools of them.
import { tally } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { modified } from '../../../../systems/fire/volley.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { Face } from '../../terms.js';
import type { Modifier, RollingPlay } from '../../types.js';

const COLOURS = { R: 'red', Y: 'yellow', G: 'green', B: 'blue' };
type Die = keyof typeof COLOURS;
const ORDER = Object.keys(COLOURS) as Die[];

/** The most that a roll can hold is 40 dice. */
const MOST_OF_A_COLOUR = 10;

export const eachDie = (dice: string): Die[] => [...dice] as Die[];

function countOf(dice: string, die: Die): number {
  let count = 0;
  for (let i = 0; i < dice.length; i++) if (dice[i] === die) count++;
  return count;
}

export const strongestFirst = (dice: string): string =>
  dice.length < 2 ? dice : ORDER.reduce((sorted, die) => sorted + die.repeat(countOf(dice, die)), '');

/** A rough worth, for saying which of two sets of dice is the weaker (10.9.3). */
export const diceValue = (dice: string): number =>
  ORDER.reduce((value, die, rank) => value + countOf(dice, die) * (ORDER.length - rank), 0);

export const facesOf = (state: State, die: Die): readonly Face[] => state.scenario.components.dice[die];

const weightsOf = memo(tally<Face>);

/** Chance is asked for the symbols that come up, a die at a time. */
export const rollDice = (play: RollingPlay, rule: RuleId, dice: string, role: string): Face[] =>
  eachDie(dice).map((die, i) => {
    const face = play.draw(
      rule,
      weightsOf(facesOf(play.state, die)),
      `${role} die ${i + 1}, ${COLOURS[die]}`,
      `${role}, ${COLOURS[die]}`,
    );
    return Face.is(face) ? face : '-';
  });

/** A pool of dice in the making. Every die is added before any is taken away. */
export class Pool {
  readonly modifiers: Modifier[] = [];
  private held = '';

  constructor(private readonly role: 'attack' | 'defence') {}

  /** The pool that these modifiers add up to. Each is `of` a colour and a pool, such as `red attack dice`. */
  static of(role: 'attack' | 'defence', modifiers: readonly Modifier[]): Pool {
    const pool = new Pool(role);
    pool.modifiers.push(...modifiers.filter(({ of }) => of.endsWith(` ${role} dice`)));
    for (const [die, colour] of Object.entries(COLOURS)) {
      const count = Math.floor(modified(`${colour} ${role} dice`, 0, modifiers));
      pool.held += die.repeat(Math.max(0, Math.min(MOST_OF_A_COLOUR, count)));
    }
    return pool;
  }

  get dice(): string {
    return strongestFirst(this.held);
  }

  add(dice: string | false | undefined, rule: RuleId, reason: string, label?: string): this {
    if (!dice) return this;
    this.held += dice;
    for (let i = 0; i < dice.length; i++) {
      const die = dice[i] as Die;
      if (dice.indexOf(die) === i) this.note(die, countOf(dice, die), rule, reason, label);
    }
    return this;
  }

  lose(holds: boolean, which: 'weakest' | 'strongest', rule: RuleId, reason: string, keeps = 0): this {
    if (!holds || this.held.length <= keeps) return this;
    const { dice } = this;
    const die = dice.at(which === 'weakest' ? -1 : 0) as Die;
    this.held = dice.replace(die, '');
    this.note(die, -1, rule, reason);
    return this;
  }

  private note(die: Die, value: number, rule: RuleId, reason: string, label?: string): void {
    const modifier: Modifier = { rule, reason, of: `${COLOURS[die]} ${this.role} dice`, op: 'add', value };
    this.modifiers.push(label ? { ...modifier, label } : modifier);
  }
}
