// The decision: who is asked what under which rule, and a button for every legal command.
import { button, type Child, fill, h } from '../dom.js';
import type { Send } from '../connect.js';
import { capitalised, citation, ruleTitle, sideName } from '../words.js';
import { choiceButton, type Hands } from './hands.js';
import type { Choice, Knowledge } from './knowledge.js';
import { isAbout } from './meaning.js';

/** A list gets a filter when it is longer than the first, and is shown so many at a time. */
const [SHORT, PAGE] = [8, 60];

export class Orders {
  private readonly prompt = h('div', { className: 'prompt', ariaLive: 'polite' });
  private readonly filter = h('input', {
    type: 'search',
    ariaLabel: 'Filter the commands',
    oninput: () => this.list(),
  });
  private readonly buttons = h('div', 'choices');
  private readonly decline = h('div', 'decline');
  readonly element = h('section', 'orders', this.prompt, this.filter, this.buttons, this.decline);
  private choices: readonly Choice[] = [];
  private picked: readonly string[] = [];
  private known: Knowledge | undefined;

  constructor(
    private readonly hands: Hands,
    private readonly send: Send,
  ) {}

  /** The commands of the picked counters come first. */
  show(known: Knowledge, picked: readonly string[]): void {
    if (known !== this.known) this.filter.value = '';
    [this.known, this.picked] = [known, picked];
    const declining = known.decision?.decline && known.choiceOf(known.decision.decline);
    this.choices = known.listed
      .filter(({ label }) => label !== declining?.label)
      .sort((one, other) => Number(isAbout(other, picked)) - Number(isAbout(one, picked)));
    fill(this.prompt, ...this.question(known));
    fill(this.decline, declining && choiceButton(declining, this.hands, 'primary'));
    this.filter.hidden = this.choices.length <= SHORT;
    this.filter.placeholder = `Filter ${this.choices.length} commands`;
    this.list();
    this.buttons.scrollTop = 0;
  }

  private question({ setting: { game }, state, decision, position }: Knowledge): Child[] {
    const heading = (words: string): HTMLElement => h('h2', '', capitalised(words));
    const under = (rule: string): HTMLElement => h('div', 'faint', citation(game, rule), ' ', ruleTitle(game, rule));
    const outcome = game.outcome(state);
    if (outcome)
      return [
        heading(outcome.winner === null ? 'A draw' : `Victory for ${sideName(game, outcome.winner)}`),
        under(outcome.rule),
      ];
    if (decision)
      return [heading(sideName(game, decision.side)), under(decision.rule), h('p', '', game.prompt(state, decision))];
    const [other] = game.pending(state);
    if (!other) return [];
    const hurry =
      position.called === null && button('Hurry', () => this.send({ type: 'hurry' }), { className: 'hurry' });
    return [heading(`Waiting for ${sideName(game, other.side)}`), under(other.rule), hurry];
  }

  private list(most = PAGE): void {
    const words = this.filter.value.toLowerCase().split(/\s+/);
    const found = this.choices.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
    fill(
      this.buttons,
      ...found
        .slice(0, most)
        .map((choice) => choiceButton(choice, this.hands, isAbout(choice, this.picked) ? 'picked' : '')),
      found.length > most && button(`${found.length - most} more…`, () => this.list(most * 4)),
      found.length === 0 && this.choices.length > 0 && h('p', 'faint', 'No command has those words.'),
    );
  }
}
