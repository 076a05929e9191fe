// What has happened, as the viewer saw it, each line under its rule.
import { button, fill, h } from '../dom.js';
import type { AnyGame } from '../games.js';
import type { GameEvent, Position } from '../messages.js';
import { citation } from '../words.js';

/** A campaign has tens of thousands of lines, so only the last are in the page until more are asked for. */
const PAGE = 150;

export class Log {
  private readonly lines = h('div', { className: 'lines', role: 'log', tabIndex: 0 });
  private readonly details = h('input', { type: 'checkbox', checked: true, onchange: () => this.show() });
  readonly element = h(
    'section',
    'log',
    h('header', '', h('h2', '', 'Log'), h('label', 'faint', this.details, 'Details')),
    this.lines,
  );
  private events: readonly GameEvent[] = [];

  constructor(
    private readonly game: AnyGame,
    private readonly narrate: (event: GameEvent) => string,
  ) {}

  take({ kept, events }: Position['log']): void {
    this.events = [...this.events.slice(0, kept), ...events];
  }

  show(most = PAGE): void {
    const { game, lines, narrate } = this;
    const shown: HTMLElement[] = [];
    const stoppedAt = this.events.findLastIndex((event) => {
      const rank = game.rank(event);
      if (rank === 'noise' || (rank === 'detail' && !this.details.checked)) return false;
      return (
        shown.push(h('div', `row ${rank}`, citation(game, event.rule), h('span', 'words', narrate(event)))) >= most
      );
    });
    const fromEnd = most > PAGE ? lines.scrollHeight - lines.scrollTop : 0;
    fill(lines, stoppedAt > 0 && button('Earlier…', () => this.show(most * 4)), ...shown.reverse());
    lines.scrollTop = lines.scrollHeight - fromEnd;
  }
}
