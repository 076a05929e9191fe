// Counters laid out to be picked: those beside the map, and a stack spread out.
import type { Face } from 'hexcounter';
import { button, type Child, fill, h } from '../dom.js';
import { describeFace } from './card.js';
import type { Hands } from './hands.js';
import type { Knowledge } from './knowledge.js';

/** What has neither a picture nor figures is known by its name alone. */
const isCard = ({ emblem, figures }: Face): boolean => emblem === 'unknown' && figures === '';

function counterButton(
  known: Knowledge,
  face: Face,
  picked: readonly string[],
  onclick: (event: MouseEvent) => void,
): HTMLElement {
  const name = describeFace(face);
  return h('button', {
    type: 'button',
    ...(isCard(face)
      ? { className: 'playing-card', textContent: name }
      : { className: 'counter', innerHTML: known.setting.paint.face(face) }),
    title: name,
    ariaLabel: name,
    ariaPressed: String(picked.includes(face.id)),
    onclick,
  });
}

export class Trays {
  readonly element = h('section', 'trays');
  /** The trays that the player has opened or shut. The rest are open when a command concerns what is in them. */
  private readonly wishes = new Map<string, boolean>();

  constructor(private readonly hands: Hands) {}

  show(known: Knowledge, picked: readonly string[]): void {
    const wanted = new Set(known.listed.flatMap(({ concern }) => concern.units));
    const isWanted = (counters: readonly Face[]): boolean => counters.some(({ id }) => wanted.has(id));
    const trays = known.scene.trays
      .filter(({ counters }) => counters.length > 0)
      .sort((one, other) => Number(isWanted(other.counters)) - Number(isWanted(one.counters)));
    fill(
      this.element,
      ...trays.map(({ name, counters }) => {
        const isOpen = this.wishes.get(name) ?? isWanted(counters);
        const toggle = (): void => {
          this.wishes.set(name, !isOpen);
          this.show(known, picked);
        };
        const laid = (face: Face): HTMLElement =>
          h(
            'label',
            '',
            counterButton(known, face, picked, ({ shiftKey }) => this.hands.pick(face.id, shiftKey)),
            face.figures === '' && !isCard(face) && face.name,
          );
        return h(
          'div',
          'tray',
          button(`${name} (${counters.length})`, toggle, { ariaExpanded: String(isOpen) }),
          isOpen && h('div', 'laid', ...counters.map(laid)),
        );
      }),
    );
  }
}

/** The picked counters and all that are stacked with them. A click adds one to the pick, or takes it out. */
export function spreadStack(known: Knowledge, picked: readonly string[], hands: Hands): Child[] {
  const stacked = known.hexesOf({ units: picked, hexes: [] }).flatMap((hex) => known.stackIn(hex));
  const faces = new Set([...picked.flatMap((id) => (known.placeOf(id) ? [] : (known.face(id) ?? []))), ...stacked]);
  return [...faces].map((face) =>
    h(
      'label',
      '',
      counterButton(known, face, picked, () => hands.pick(face.id, true)),
      !isCard(face) && describeFace(face),
    ),
  );
}
