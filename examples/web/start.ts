// The start screen. It lies over any game in progress, which goes on unless another one opens.
import { describeProblem } from 'hexcounter';
import { readGameFile } from 'hexcounter/tools';
import { button, type Child, fill, h } from './dom.js';
import { GAMES, loadGame } from './games.js';
import type { Opening } from './messages.js';
import { capitalised, sideName } from './words.js';

/** Of a file's problems. */
const MOST_SHOWN = 12;

const field = (name: string, control: Child): HTMLElement => h('label', 'field', h('span', '', name), control);
const option = (value: string, words: string): HTMLElement => h('option', { value }, words);
const titleOf = (scenario: object): string | undefined =>
  'title' in scenario && typeof scenario.title === 'string' ? scenario.title : undefined;

export class StartScreen {
  readonly element = h('dialog', 'start');
  private readonly scenario = h('select', { name: 'scenario' });
  private readonly side = h('select', { name: 'side' });
  private readonly seed = h('input', { name: 'seed', placeholder: 'A secret one, unless you give it' });
  private readonly options = h('input', { name: 'options', placeholder: 'None, or JSON: { "readings": { … } }' });
  private readonly file = h('input', { type: 'file', accept: '.json', onchange: () => void this.read() });
  private readonly problems = h('div', { className: 'problems', role: 'alert' });
  private readonly begin = h('button', { className: 'primary', disabled: true }, 'Start');
  private readonly back = button('Back to the game', () => this.element.close(), { hidden: true });
  private readonly games = new Map<string, HTMLInputElement>();
  private game: string | undefined;
  private own: { readonly name: string; readonly text: string } | undefined;

  constructor(private readonly open: (opening: Opening) => void) {
    const cards = Object.entries(GAMES).map(([id, { name, about }]) => {
      const radio = h('input', { type: 'radio', name: 'game', onchange: () => void this.choose(id) });
      this.games.set(id, radio);
      return h('label', 'game', radio, h('b', '', name), h('span', 'faint', about));
    });
    const form = h(
      'form',
      { onsubmit: (event) => this.submit(event) },
      h('h1', '', 'hexcounter'),
      h('div', 'games', ...cards),
      field('Scenario', this.scenario),
      field('Or a save or scenario', this.file),
      field('Players', this.side),
      field('Seed', this.seed),
      field('Options', this.options),
      this.problems,
      h(
        'footer',
        '',
        h('span', 'faint', 'Unofficial. The maps and most counters are stand-ins.'),
        this.back,
        this.begin,
      ),
    );
    this.element.append(form);
    this.element.addEventListener('cancel', (event) => this.back.hidden && event.preventDefault());
    void this.choose(Object.keys(GAMES)[0] ?? '');
  }

  show(): void {
    fill(this.problems);
    this.element.showModal();
  }

  /** Shows the screen, and asks for a file at once. */
  showForFile(): void {
    this.show();
    this.file.click();
  }

  hide(): void {
    this.back.hidden = false;
    this.element.close();
  }

  complain(problems: readonly string[], what = this.scenario.selectedOptions[0]?.text): void {
    const more = problems.length - MOST_SHOWN;
    const lines = [...problems.slice(0, MOST_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])];
    fill(this.problems, h('b', '', `Cannot open ${what ?? 'the game'}`), ...lines.map((line) => h('div', '', line)));
  }

  private async choose(id: string, own?: StartScreen['own']): Promise<void> {
    const radio = this.games.get(id);
    if (radio) radio.checked = true;
    this.own = own;
    this.begin.disabled = true;
    fill(this.problems);
    const game = await loadGame(id);
    if (!radio?.checked || own !== this.own) return;
    const { value } = this.side;
    const bundled = Object.entries(game.scenarios).map(([key, each]) => option(key, titleOf(each) ?? key));
    fill(this.scenario, ...(own ? [option('', own.name)] : []), ...bundled);
    fill(
      this.side,
      ...game.sides.map((side) => option(side, `${capitalised(sideName(game, side))}, against the bot`)),
      option('', 'Both sides at one screen'),
    );
    if (this.game && [...game.sides, ''].includes(value)) this.side.value = value;
    this.game = id;
    this.begin.disabled = false;
  }

  /** A file says which game it is for, and so which sides there are to choose from. */
  private async read(): Promise<void> {
    const [file] = this.file.files ?? [];
    if (!file) return;
    try {
      const text = await file.text();
      const read = readGameFile(text, [...this.games.keys()]);
      if (read._tag === 'Right') await this.choose(read.right.game, { name: file.name, text });
      else this.complain(read.left.map(describeProblem), file.name);
    } catch (error) {
      this.complain([String(error)], file.name);
    }
    this.file.value = '';
  }

  private submit(event: Event): void {
    event.preventDefault();
    const { game = '', own } = this;
    const scenario = this.scenario.value;
    let options: object;
    try {
      options = { seed: this.seed.value || crypto.randomUUID(), ...(JSON.parse(this.options.value || '{}') as object) };
    } catch (error) {
      return this.complain([`The options are not JSON: ${String(error)}`]);
    }
    const source = own && scenario === '' ? { file: own.text } : { game, scenario };
    this.open({ type: 'open', source, options, side: this.side.value || null });
  }
}
