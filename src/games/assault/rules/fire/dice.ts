// 4.5 and 10.7: the four colours of dice, and pools of them.
import { sum, tally } from '../../../../core/lists.js';
import { modified } from '../../../../systems/fire/volley.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { Face } from '../../terms.js';
import type { Modifier, RollingPlay } from '../../types.js';

const COLOURS = { R: 'red', Y: 'yellow', G: 'green', B: 'blue' };
type Die = keyof typeof COLOURS;
const ORDER = Object.keys(COLOURS);

/** The most that a roll can hold is 40 dice. */
const MOST_OF_A_COLOUR = 10;

export const eachDie = (dice: string): Die[] => [...dice] as Die[];

export const strongestFirst = (dice: string): string =>
  [...dice].sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)).join('');

/** A rough worth, for saying which of two sets of dice is the weaker (10.9.3). */
export const diceValue = (dice: string): number => sum([...dice].map((die) => ORDER.length - ORDER.indexOf(die)));

export const facesOf = (state: State, die: Die): readonly Face[] => state.scenario.components.dice[die];

/** Chance is asked for the symbols that come up, a die at a time. */
export const rollDice = (play: RollingPlay, rule: RuleId, dice: string, role: string): Face[] =>
  eachDie(dice).map((die, i) => {
    const face = play.draw(
      rule,
      tally(facesOf(play.state, die)),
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
    for (const [die, count] of tally(eachDie(dice))) this.note(die, count, rule, reason, label);
    return this;
  }

  lose(holds: boolean, which: 'weakest' | 'strongest', rule: RuleId, reason: string, keeps = 0): this {
    const dice = eachDie(this.dice);
    const die = holds && dice.length > keeps ? (which === 'weakest' ? dice.pop() : dice.shift()) : undefined;
    if (!die) return this;
    this.held = dice.join('');
    this.note(die, -1, rule, reason);
    return this;
  }

  private note(die: Die, value: number, rule: RuleId, reason: string, label?: string): void {
    this.modifiers.push({
      rule,
      reason,
      of: `${COLOURS[die]} ${this.role} dice`,
      op: 'add',
      value,
      ...(label && { label }),
    });
  }
}
