// What the table's panels may ask of it.
import { button } from '../dom.js';
import type { Choice } from './knowledge.js';

export interface Hands {
  readonly play: (choice: Choice) => void;
  /** Shows what a choice concerns and what would come of it, beside its button; with no choice, stops showing that. */
  readonly consider: (choice?: Choice, beside?: DOMRect) => void;
  /** Picks a counter or puts it down. Unless it is `added`, it takes the place of those that were picked. */
  readonly pick: (id: string, added: boolean) => void;
}

export function choiceButton(choice: Choice, hands: Hands, className = ''): HTMLButtonElement {
  const consider = (): void => hands.consider(choice, element.getBoundingClientRect());
  const leave = (): void => hands.consider();
  const element = button(choice.label, () => hands.play(choice), {
    className: `choice ${className}`,
    onpointerenter: consider,
    onfocus: consider,
    onpointerleave: leave,
    onblur: leave,
  });
  return element;
}
