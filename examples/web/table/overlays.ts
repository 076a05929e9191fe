// The switches for zones of control, supply and sight, and the shading that they and the picked counters call for.
import type { Overlay, OverlayQuery, Refusal } from 'hexcounter';
import { button, h } from '../dom.js';
import type { AnyGame } from '../games.js';
import { sideName } from '../words.js';
import type { Knowledge } from './knowledge.js';
import { isOpenTo } from './meaning.js';

const NAMES = { zoc: 'ZOC', supply: 'Supply' } as const;

/** The hexes that the legal commands name, such as where to retreat or to set up; none if that is most of the map. */
function openings(known: Knowledge, actors: readonly string[]): Overlay {
  const choices = known.listed.filter((choice) => isOpenTo(known, choice, actors));
  const hexes = known.hexesOf({ units: [], hexes: choices.flatMap(({ concern }) => concern.hexes) });
  const telling = hexes.length < known.setting.atlas.hexes.length * 0.75 ? hexes : [];
  return { type: 'reach', hexes: telling.map((hex) => ({ hex, tone: 'good' })), lines: [] };
}

export class Overlays {
  readonly element: HTMLElement;
  private readonly shown = new Set<OverlayQuery | 'sight'>();
  private readonly answers = new WeakMap<Knowledge, Map<string, Overlay | Refusal>>();

  constructor(game: AnyGame, onChange: () => void) {
    const toggle = (name: string, query: OverlayQuery | 'sight', title = ''): HTMLElement => {
      const flip = (): void => {
        if (!this.shown.delete(query)) this.shown.add(query);
        element.ariaPressed = String(this.shown.has(query));
        onChange();
      };
      const element = button(name, flip, { ariaPressed: 'false', title });
      return element;
    };
    const switches = game.overlays.flatMap((type) => {
      if (type === 'reach') return [];
      if (type === 'sight') return [toggle('Sight', type, 'Shades what the picked counter can see')];
      return game.sides.map((of) => toggle(`${NAMES[type]}: ${sideName(game, of).replace(/^the /, '')}`, { type, of }));
    });
    this.element = h('div', 'switches', ...switches);
  }

  get showsSight(): boolean {
    return this.shown.has('sight');
  }

  /** What lies under the counters. Sight takes the place of reach, since both are about the picked counters. */
  shading(known: Knowledge, actors: readonly string[], from: string | undefined): Overlay[] {
    const answer = (query: OverlayQuery): Overlay[] => {
      const overlay = this.ask(known, query);
      return overlay && 'lines' in overlay ? [overlay] : [];
    };
    const switched = [...this.shown].filter((query) => query !== 'sight').flatMap(answer);
    if (this.showsSight && from !== undefined) return [...switched, ...answer({ type: 'sight', from })];
    const [reach] = known.decision && actors.length > 0 ? answer({ type: 'reach', units: actors }) : [];
    return [...switched, reach && reach.hexes.length > 0 ? reach : openings(known, actors)];
  }

  ask(known: Knowledge, query: OverlayQuery): Overlay | Refusal | undefined {
    const { game } = known.setting;
    if (!game.sides.includes(known.side)) return undefined;
    const answers = this.answers.get(known) ?? new Map<string, Overlay | Refusal>();
    this.answers.set(known, answers);
    const key = JSON.stringify(query);
    if (!answers.has(key)) {
      const answer = game.overlay(known.state, known.side, query);
      answers.set(key, answer._tag === 'Right' ? answer.right : answer.left);
    }
    return answers.get(key);
  }
}
