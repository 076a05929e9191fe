// The one loop that works through an agenda.
import { type Agenda, agendaOf } from './agenda.js';
import { cast, type Cup, cupOf, diceIn, putDown, type Request, satisfies } from './chance.js';
import type { Refusal } from './citation.js';
import type { Applied, ChanceCommand, GameTypes } from './contract.js';
import { type Asked, askedBy, askedOf, checkPick, handlerIn, partyOf } from './decisions.js';
import { withPartsDetached } from './detached.js';
import { EMPTY, sum } from './lists.js';
import { type Draft, overlaid } from './records.js';
import { copyOf, type Rulebook } from './rulebook.js';
import type { Roll, RollingPlay, Task } from './tasks.js';

/** Unwinds a step that met a roll with no answer. It never leaves this file. */
const UNANSWERED = new Error('chance has not answered');

const keyOf = ({ rule, subject }: Request): string => `${rule} ${subject}`;

function valuesOf(weights: ReadonlyMap<string, number>): { value: string; weight: number }[] {
  const values: { value: string; weight: number }[] = [];
  weights.forEach((weight, value) => values.push({ value, weight }));
  return values;
}

export class Run<T extends GameTypes> implements RollingPlay<T> {
  state: T['state'];
  private readonly events: T['event'][] = [];
  private readonly tasks: Task[];
  private readonly answered: number[];
  private awaiting: Agenda['awaiting'];
  private answers: Agenda['answers'];
  private remainder: readonly T['command'][];
  /** Whether the running step has called on chance, and the manual answers that it has used. */
  private hasRolled = false;
  private used: readonly object[] = EMPTY;
  private cup: Cup | undefined = undefined;

  constructor(
    private readonly book: Rulebook<T>,
    private readonly given: T['state'],
  ) {
    const agenda = agendaOf(given);
    this.state = given;
    this.tasks = agenda.tasks.slice();
    this.answered = agenda.answered.slice();
    this.awaiting = agenda.awaiting;
    this.answers = agenda.answers;
    this.remainder = agenda.remainder as readonly T['command'][];
  }

  set(changes: Partial<T['state']>): void {
    this.state = overlaid(copyOf(this.book, this.state), changes);
  }

  emit(event: T['event']): void {
    this.events.push(withPartsDetached(event));
  }

  later(...tasks: readonly Task[]): void {
    for (let i = 0; i < tasks.length; i++) this.tasks.push(tasks[i] as Task);
  }

  roll(rule: T['rule'], dice: `${number}d${number}`, subject: string): Roll {
    const { count, faces } = diceIn(dice);
    if (faces === 1) return { dice: new Array<number>(count).fill(1), total: count };
    const answer = this.consult({ type: 'roll', rule, subject, count, faces });
    const rolled = answer.type === 'roll' ? answer.dice : [];
    return { dice: rolled, total: sum(rolled) };
  }

  draw(rule: T['rule'], weights: ReadonlyMap<string, number>, subject: string, pool?: string): string {
    const values = valuesOf(weights);
    this.hasRolled = true;
    if (values.length <= 1) return values[0]?.value ?? '';
    const answer = this.consult(
      pool === undefined ? { type: 'draw', rule, subject, values } : { type: 'draw', rule, subject, values, pool },
    );
    return answer.type === 'draw' ? answer.value : '';
  }

  /** Chance is asked even for a single value, since not asking would tell everyone that there is only one. */
  drawSecretly(rule: T['rule'], weights: ReadonlyMap<string, number>, subject: string): string {
    const answer = this.consult({ type: 'draw', rule, subject, values: valuesOf(weights), secret: true });
    return answer.type === 'draw' ? answer.value : '';
  }

  /** Takes a side's answer. Any but a decline spoils what another side had planned. */
  answer(now: Asked<T>, picks: readonly T['command'][]): void {
    const pick = picks[0];
    if (!pick) return;
    const isWhole = picks.length > 1;
    const planner = this.remainder.length > 0 ? this.remainder[0]?.side : undefined;
    if (planner && (pick.type !== now.question.decline || pick.side === planner || isWhole)) this.drop();
    if (isWhole) this.remainder = picks.slice(1);
    this.take(now, pick);
  }

  /** Takes chance's answer, so that the waiting step can run again. */
  answerChance({ decision, ...answer }: ChanceCommand): void {
    if (!this.awaiting) return;
    const copy = answer.type === 'roll' ? { ...answer, dice: [...answer.dice] } : answer;
    const pool = this.awaiting.type === 'draw' ? this.awaiting.pool : undefined;
    this.answers = [...this.answers, { key: keyOf(this.awaiting), answer: copy, ...(pool !== undefined && { pool }) }];
    this.awaiting = null;
    this.count('chance');
  }

  /** Runs on until someone must decide, or the game is over. */
  proceed(): void {
    for (let task = this.tasks.at(-1); task && !this.state.outcome; task = this.tasks.at(-1)) {
      const definition = this.book.tasks.get(task.task);
      if (definition && !definition.question) {
        if (!this.runStep(definition.run, task)) return;
        continue;
      }
      if (!definition || !this.isOpen(task, definition.question)) {
        this.tasks.pop();
        continue;
      }
      if (this.remainder.length === 0 || !this.goOnWith(askedOf(this.state, task, definition.question))) return;
    }
    this.tasks.length = 0;
    this.drop();
  }

  /** Makes the next pick of a whole command, if its side is asked and may still make it. */
  private goOnWith(now: Asked<T>): boolean {
    const pick = this.remainder[0];
    if (!pick || !now.sides.includes(pick.side)) return false;
    if (checkPick(this.book, this.state, now, pick)) {
      this.drop();
      return false;
    }
    this.remainder = this.remainder.slice(1);
    this.take(now, pick);
    return true;
  }

  /** Makes the picks as their side would foresee them: no step runs and nobody interrupts. */
  rehearse(first: Asked<T>, picks: readonly T['command'][]): Refusal<T['rule']> | undefined {
    let now = first;
    for (const [i, pick] of picks.entries()) {
      if (i > 0) now = this.skipTo(pick.side) ?? now;
      const refused = checkPick(this.book, this.state, now, pick);
      if (refused) return refused;
      this.take(now, pick);
    }
    return undefined;
  }

  finish(): Applied<T['state'], T['event']> {
    const { tasks, answered, awaiting, answers, remainder } = this;
    const agenda: Agenda = { tasks, answered, awaiting, answers, remainder };
    // No rule reads the agenda or the dice, so a state that this run made can take them and keep what is cached for it.
    const state: Draft<T['state']> = this.state === this.given ? copyOf(this.book, this.state) : this.state;
    state.agenda = agenda;
    if (this.cup) state.dice = putDown(this.cup);
    return { state, events: this.events };
  }

  private isOpen(task: Task, question: Asked<T>['question']): boolean {
    return question.isOpen?.(this.state, task.payload) ?? true;
  }

  /** In a rehearsal, the next question that a side is asked. */
  skipTo(side: T['side']): Asked<T> | undefined {
    for (let task = this.tasks.at(-1); task; this.tasks.pop(), task = this.tasks.at(-1)) {
      const now = askedBy(this.book, this.state, task);
      if (now?.sides.includes(side) && this.isOpen(task, now.question)) return now;
    }
    return undefined;
  }

  private take(now: Asked<T>, pick: T['command']): void {
    const own = handlerIn(now.question.on, pick);
    if (own) this.tasks.pop();
    const waiting = this.tasks.length;
    (own ?? handlerIn(this.book.anytime?.on, pick))?.answer(this, pick, now.task.payload);
    this.count(pick.side);
    this.turnOver(waiting);
  }

  /** A step commits whole, or not at all. */
  private runStep(run: (play: RollingPlay<T>, payload: object) => void, task: Task): boolean {
    const before = this.state;
    const told = this.events.length;
    this.tasks.pop();
    const waiting = this.tasks.length;
    this.hasRolled = false;
    this.used = EMPTY;
    try {
      run(this, task.payload);
    } catch (error) {
      if (error !== UNANSWERED) throw error;
      this.state = before;
      this.events.length = told;
      this.tasks.splice(waiting, Infinity, task);
      return false;
    }
    this.turnOver(waiting);
    if (this.hasRolled) {
      if (this.answers.length > 0) this.answers = [];
      this.drop();
    }
    return true;
  }

  /** Answers are found by rule and subject, so a save outlives a change in the order of a step's rolls. */
  private consult(request: Request): ChanceCommand {
    this.hasRolled = true;
    const given = this.answers.length > 0 ? this.answerTo(request) : undefined;
    if (given) {
      this.used = [...this.used, given];
      return given.answer;
    }
    this.cup ??= cupOf(this.state.dice);
    if (this.cup) return cast(request, this.cup);
    this.awaiting = request;
    throw UNANSWERED;
  }

  private answerTo(request: Request): Agenda['answers'][number] | undefined {
    return this.answers.find(
      (each) => each.key === keyOf(request) && !this.used.includes(each) && satisfies(each.answer, request),
    );
  }

  /** `later` stacks its tasks as they come, above so many that were waiting, and the first must end on top. */
  private turnOver(waiting: number): void {
    const { tasks } = this;
    for (let low = waiting, high = tasks.length - 1; low < high; low++, high--) {
      const first = tasks[low] as Task;
      tasks[low] = tasks[high] as Task;
      tasks[high] = first;
    }
  }

  private count(side: string): void {
    const party = partyOf(this.book, side);
    this.answered[party] = (this.answered[party] ?? 0) + 1;
  }

  private drop(): void {
    const first = this.remainder.length > 0 && this.remainder[0];
    if (!first) return;
    this.emit(this.book.dropped(first.side, this.remainder));
    this.remainder = [];
  }
}
