// What lies over the map for a while: a refusal, the curtain between two players, and the result.
import type { Send } from '../connect.js';
import { button, fill, h } from '../dom.js';
import type { AnyGame } from '../games.js';
import { citation, ruleTitle, sideName } from '../words.js';
import { aboutRefusal } from './card.js';
import type { Knowledge } from './knowledge.js';

export class Notices {
  private readonly notice = h('div', { className: 'notice', role: 'alert' });
  private readonly banner = h('div', '');
  readonly elements = [this.banner, this.notice];

  constructor(
    private readonly game: AnyGame,
    private readonly send: Send,
  ) {}

  refuse(refusal: Parameters<typeof aboutRefusal>[1]): void {
    fill(
      this.notice,
      aboutRefusal(this.game, refusal),
      button('×', () => this.clear(), { ariaLabel: 'Dismiss' }),
    );
  }

  clear(): void {
    fill(this.notice);
  }

  /** Behind the curtain there is only the spectator's view, so nothing depends on how well it covers the page. */
  show({ position: { called }, state }: Knowledge): void {
    const { game } = this;
    const outcome = game.outcome(state);
    if (called !== null) {
      const name = sideName(game, called);
      const sit = button(`Show the view of ${name}`, () => this.send({ type: 'sit' }), { className: 'primary' });
      const words = h('p', 'faint', 'Until then, the table shows only what both sides know.');
      fill(this.banner, h('div', 'curtain', h('div', 'banner', h('h2', '', `Pass the screen to ${name}`), words, sit)));
    } else if (outcome) {
      const { winner, rule } = outcome;
      const heading = h('h2', '', winner === null ? 'A draw' : `Victory for ${sideName(game, winner)}`);
      const close = button('Look at the map', () => fill(this.banner));
      fill(
        this.banner,
        h('div', 'banner result', heading, h('p', '', citation(game, rule), ' ', ruleTitle(game, rule)), close),
      );
    } else fill(this.banner);
  }
}
